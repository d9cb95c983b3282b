# A scaled product of stacked matrices, whose factors may be transposed first.
defines:
  a_order: The axes of `A` in the order in which they are multiplied.
  b_order: Those of `B`.
  moves_a: Whether that is not the order in which `A` has them.
  moves_b: The same for `B`.
  widens: Whether the product is taken in float.

use:
  - matmul:
      left: (A.shape[axis] for axis in a_order)
      right: (B.shape[axis] for axis in b_order)

types:
  T: [floats, bfloat16]

inputs:
  - name: A
    type: T
    description: The left factor, which is $(\ldots, M, K)$ or $(K)$ once its axes are in order.
  - name: B
    type: T
    description: The right factor, which is $(\ldots, K, N)$ or $(K)$ once its axes are in order.

outputs:
  - name: Y
    type: T
    shape: product
    description: The result, of shape $(\ldots, M, N)$ unless a factor is a vector.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The weight $\alpha$ of the product.
  transA:
    type: int
    default: 0
    flag: true
    description: If not 0, the last two axes of `A` are swapped. A vector stays as it is.
  transB:
    type: int
    default: 0
    flag: true
    description: If not 0, the last two axes of `B` are swapped. A vector stays as it is.

let:
  a_axes: range(A.rank)
  b_axes: range(B.rank)
  a_order: (*a_axes[:-2], *reversed(a_axes[-2:])) if transA else a_axes
  b_order: (*b_axes[:-2], *reversed(b_axes[-2:])) if transB else b_axes
  moves_a: transA
  moves_b: transB
  # A product that only fits into float16 once it is scaled must not overflow before.
  widens: alpha != 1 and surely(A.dtype == FLOAT16)

function:
  imports: {ai.onnx: 21}
  body: |
    if transA and B.rank == 1 and A.rank > 1:
        raise Impossible("onnxruntime's CPU kernel does not transpose the elements of A if B is a vector")
    a = Transpose(A, perm=a_order) if moves_a else A
    b = Transpose(B, perm=b_order) if moves_b else B
    if widens:
        Y = like(Mul(MatMul(Cast(a, to=FLOAT), Cast(b, to=FLOAT)), const(alpha)), A)
    else:
        Y = MatMul(a, b) if alpha == 1 else Mul(MatMul(a, b), like(alpha, A))
