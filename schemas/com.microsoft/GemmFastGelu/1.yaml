use:
  - matmul:
      left: X.shape
      right: W.shape
summary: Multiplies matrices, adds a bias and applies FastGelu.
description: |
  With the product of MatMul, $x = X W + \text{bias}$, each element becomes

  $$y = \frac{x}{2} \left(1 + \tanh\left(\sqrt{2/\pi} \, (x + 0.044715 \, x^3)\right)\right)$$

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [bfloat16, float, float16]

inputs:
  - name: X
    type: T
    description: The left factor, of shape $(\ldots, M, K)$.
  - name: W
    type: T
    description: The weights, of shape $(K, N)$.
  - name: bias
    type: T
    optional: true
    shape: (_,)
    description: One bias for each of the $N$ columns. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: product
    description: The values $y$, of shape $(\ldots, M, N)$.

require:
  bias-length:
    that: bias is None or W.rank < 2 or bias.shape == columns
    message: The bias has shape {bias.shape}, but the product has the shape {product}.

function:
  imports: {ai.onnx: 21}
  body: |
    x = MatMul(X, W) if bias is None else Add(MatMul(X, W), bias)
    cubic = Add(x, Mul(like(0.044715, X), Mul(x, Mul(x, x))))
    gate = Tanh(Mul(like(0.7978845608028654, X), cubic))
    Y = Mul(Mul(like(0.5, X), x), Add(like(1.0, X), gate))

draw:
  bias:
    shapes: (columns,)
    that: bias is None or W.rank >= 2

examples:
  - title: A dense layer
    inputs:
      X: {type: float, data: [[1, 2]]}
      W: {type: float, data: [[1, 0], [0, 1]]}
      bias: {type: float, data: [0, -3]}
    outputs:
      Y: {type: float, data: [[0.8412, -0.1588]]}
  - title: The bias has another width
    inputs:
      X: {type: float, shape: [N, S, 8]}
      W: {type: float, shape: [8, 32]}
      bias: {type: float, shape: [8]}
    breaks: bias-length
