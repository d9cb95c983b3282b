extends: 6
use: [elementwise_numpy_broadcast, migrate_numpy_broadcast]
changes: Both inputs broadcast as in NumPy, so `broadcast` and `axis` are gone.

outputs:
  - name: C
    spread: spread_of_sum(A, B, 1)
    description: The sums, in the shape to which `A` and `B` broadcast as in NumPy.

examples:
  remove:
    - One term for each row
  add:
    - title: A column against a row
      inputs:
        A: {type: float, data: [[10], [20]]}
        B: {type: float, data: [1, 2, 3]}
      outputs:
        C: {type: float, data: [[11, 12, 13], [21, 22, 23]]}
    - title: A bias for a symbolic batch
      inputs:
        A: {type: float, shape: [N, 3]}
        B: {type: float, shape: [3]}
      outputs:
        C: {type: float, shape: [N, 3]}
    - title: Only a dim of 1 stretches
      inputs:
        A: {type: float, shape: [2, 3]}
        B: {type: float, shape: [2]}
      breaks: not-broadcastable
