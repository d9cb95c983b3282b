use: fused_matmul_batches
summary: Multiplies matrices as FusedMatMul does, then applies an activation.
description: |
  With $A'$ and $B'$ as the factors once their axes are in order, and the activation $f$:

  $$Y = f(\alpha \, A' B')$$

  onnxruntime computes it with DirectML, and only for Softmax.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

attributes:
  activation:
    type: string
    required: true
    description: The function $f$, by the name of its standard operator.
  activation_alpha:
    type: float
    description: The attribute `alpha` of that operator, if it has one.
  activation_axis:
    type: int
    computed_default: softmax_axis
    description: The one axis that Softmax covers. Without it, the last.
  activation_beta:
    type: float
    description: The attribute `beta` of that operator, if it has one.
  activation_gamma:
    type: float
    description: The attribute `gamma` of that operator, if it has one.

let:
  softmax_axis: default(activation_axis, -1)

function:
  imports: {ai.onnx: 21}
  body: |
    if activation != "Softmax":
        raise Impossible("no kernel defines an activation other than Softmax")
    if softmax_axis >= 0 and A.rank != len(product):
        raise Impossible("activation_axis could count the axes of A or those of the product")
    a = Transpose(A, perm=a_order) if moves_a else A
    b = Transpose(B, perm=b_order) if moves_b else B
    if widens:
        x = like(Mul(MatMul(Cast(a, to=FLOAT), Cast(b, to=FLOAT)), const(alpha)), A)
    else:
        x = MatMul(a, b) if alpha == 1 else Mul(MatMul(a, b), like(alpha, A))
    Y = Softmax(x, axis=softmax_axis)

draw:
  activation:
    among: ("Relu", "Tanh", "Sigmoid", "Softmax")

examples:
  - title: Attention weights
    attributes: {activation: Softmax, activation_axis: -1, alpha: 0.5, transB: 1}
    inputs:
      A: {type: float, data: [[1, 1], [2, 0]]}
      B: {type: float, data: [[0, 1], [1, 0]]}
    outputs:
      Y: {type: float, data: [[0.5, 0.5], [0.2689, 0.7311]]}
