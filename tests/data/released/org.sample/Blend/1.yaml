category: other
summary: Averages two tensors.
description: The result is $(A + B) / 2$, with broadcasting.

types:
  T: [floats]

inputs:
  - {name: A, type: T, description: The first tensor.}
  - {name: B, type: T, description: The second tensor.}

outputs:
  - name: Y
    type: T
    shape: broadcast(A.shape, B.shape)
    description: The mean.

require:
  same-rank:
    that: A.rank == B.rank
    message: A has rank {A.rank}, but B has rank {B.rank}.

function:
  imports: {ai.onnx: 18}
  body: |
    Y = Mean(A, B)

examples:
  - title: The ranks differ
    inputs:
      A: {type: float, shape: [2, 3]}
      B: {type: float, shape: [3]}
    breaks: same-rank
