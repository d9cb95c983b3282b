extends: 6
use: [elementwise_numpy_broadcast, migrate_numpy_broadcast]
changes: Both inputs broadcast as in NumPy, so `broadcast` and `axis` are gone.

outputs:
  - name: C
    spread: spread_of_sum(A, B, -1)
    description: The differences, in the shape to which `A` and `B` broadcast as in NumPy.

examples:
  add:
    - title: A column against a row
      inputs:
        A: {type: float, data: [[10], [20]]}
        B: {type: float, data: [1, 2, 3]}
      outputs:
        C: {type: float, data: [[9, 8, 7], [19, 18, 17]]}
