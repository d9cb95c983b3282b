extends: 1
use: [elementwise_numpy_broadcast, migrate_numpy_broadcast]
changes: Both inputs broadcast as in NumPy, so `broadcast` and `axis` are gone.

outputs:
  - name: C
    description: The verdicts, in the shape to which `A` and `B` broadcast as in NumPy.

examples:
  add:
    - title: A column against a row
      inputs:
        A: {type: float, data: [[2], [3]]}
        B: {type: float, data: [1, 2, 3]}
      outputs:
        C: {type: bool, data: [[true, false, false], [true, true, false]]}
