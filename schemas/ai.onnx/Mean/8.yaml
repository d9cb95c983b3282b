extends: 6
use: elementwise_any_shapes
changes: The inputs broadcast as in NumPy.

outputs:
  - name: mean
    description: The averages, in the shape to which all inputs broadcast as in NumPy.

migrate:
  down_in_words: If the shapes may differ, use a chain of Add, and divide by the number of inputs.
  down:
    - when: not surely(all(shape == shapes[0] for shape in shapes))
      body: |
        total = data_0[0]
        for each in data_0[1:]:
            total = Add(total, each)
        mean = Div(total, like(len(data_0), data_0[0]))

instead:
  - body: mean = Div(Sum(*data_0), like(len(data_0), data_0[0]))

examples:
  add:
    - title: A column against a row
      inputs:
        data_0:
          - {type: float, data: [[2], [4]]}
          - {type: float, data: [1, 2, 3]}
      outputs:
        mean: {type: float, data: [[1.5, 2, 2.5], [2.5, 3, 3.5]]}
