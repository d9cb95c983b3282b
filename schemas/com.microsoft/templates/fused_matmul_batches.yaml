# Factors whose stack lies between the two axes of their matrices.
defines:
  moves_a: Whether the axes of `A` change their order before the product.
  moves_b: The same for `B`.

use: fused_matmul

attributes:
  transBatchA:
    type: int
    default: 0
    flag: true
    description: >-
      If not 0, the first axis of `A` moves to the place before the last. This comes before `transA`.
  transBatchB:
    type: int
    default: 0
    flag: true
    description: >-
      If not 0, the first axis of `B` moves to the place before the last. This comes before `transB`.

let:
  a_axes: (*range(1, A.rank - 1), 0, A.rank - 1) if transBatchA else range(A.rank)
  b_axes: (*range(1, B.rank - 1), 0, B.rank - 1) if transBatchB else range(B.rank)
  moves_a: transA or transBatchA
  moves_b: transB or transBatchB

require:
  stack-ranks:
    that: not (transBatchA or transBatchB) or (A.rank == B.rank and A.rank >= 3 and B.rank >= 3)
    message: transBatchA and transBatchB need factors of one rank, at least 3, not {A.shape} and {B.shape}.
