extends: 1
use: elementwise_numpy_broadcast
changes: Both inputs broadcast as in NumPy, so `broadcast` and `axis` are gone.

outputs:
  - name: Z
    description: The powers, in the shape to which `X` and `Y` broadcast as in NumPy.

examples:
  add:
    - title: A column against a row
      inputs:
        X: {type: float, data: [[2], [3]]}
        Y: {type: float, data: [0, 1, 2]}
      outputs:
        Z: {type: float, data: [[1, 2, 4], [1, 3, 9]]}
