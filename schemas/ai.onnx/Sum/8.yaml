extends: 6
use: elementwise_any_shapes
changes: The inputs broadcast as in NumPy.

outputs:
  - name: sum
    description: The sums, in the shape to which all inputs broadcast as in NumPy.

migrate:
  down_in_words: If the shapes may differ, use a chain of Add.
  down:
    - when: not surely(all(shape == shapes[0] for shape in shapes))
      body: |
        sum = data_0[0]
        for each in data_0[1:]:
            sum = Add(sum, each)

instead:
  - body: |
      total = data_0[0]
      for term in data_0[1:]:
          total = Add(total, term)
      sum = total

examples:
  add:
    - title: A column against a row
      inputs:
        data_0:
          - {type: float, data: [[2], [4]]}
          - {type: float, data: [1, 2, 3]}
      outputs:
        sum: {type: float, data: [[3, 4, 5], [5, 6, 7]]}
