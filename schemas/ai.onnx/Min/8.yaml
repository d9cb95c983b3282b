extends: 6
use: elementwise_any_shapes
changes: The inputs broadcast as in NumPy.

outputs:
  - name: min
    description: The minima, in the shape to which all inputs broadcast as in NumPy.

migrate:
  down_in_words: If the shapes may differ, first subtract zeros of the common shape from each input.
  down:
    - when: not surely(all(each.shape == data_0[0].shape for each in data_0))
      body: |
        # Subtracting zeros broadcasts and keeps every value, where adding them would turn -0 into 0.
        zeros = like(0, data_0[0])
        for each in data_0:
            zeros = Add(zeros, like(Greater(each, each), each))
        min = Self(*(Sub(each, zeros) for each in data_0))

examples:
  add:
    - title: A column against a row
      inputs:
        data_0:
          - {type: float, data: [[2], [4]]}
          - {type: float, data: [1, 2, 3]}
      outputs:
        min: {type: float, data: [[1, 2, 2], [1, 2, 3]]}
