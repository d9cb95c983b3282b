extends: 1
use: [elementwise_numpy_broadcast, migrate_numpy_broadcast]
changes: Both inputs broadcast as in NumPy, so `broadcast` and `axis` are gone.

inputs:
  - name: A
    differentiable: false
  - name: B
    differentiable: false

outputs:
  - name: C
    differentiable: false
    description: The combined conditions, in the shape to which `A` and `B` broadcast as in NumPy.

instead:
  - opset: 13
    body: C = Greater(Mul(Cast(A, to=FLOAT), Cast(B, to=FLOAT)), const(0.5, FLOAT))

examples:
  add:
    - title: A column against a row
      inputs:
        A: {type: bool, data: [[false], [true]]}
        B: {type: bool, data: [false, true]}
      outputs:
        C: {type: bool, data: [[false, false], [false, true]]}
