category: linear algebra
summary: Multiplies two matrices, adds a bias and applies an activation.
description: |
  Let $A'$ be the $M \times K$ matrix that `A` is after `transA` is applied, and $B'$ the
  $K \times N$ matrix that `B` is after `transB`. With the activation $f$:

  $$Y = f(\alpha \, A' B' + \beta \, C)$$

  The parameters $a$, $b$ and $g$ of an activation have no defaults.

types:
  T: [wide_integers, floats]

inputs:
  - name: A
    type: T
    shape: (k, m) if transA else (m, k)
    description: The left factor, of shape $(M, K)$, or $(K, M)$ with `transA`.
  - name: B
    type: T
    shape: (n, k) if transB else (k, n)
    description: The right factor, of shape $(K, N)$, or $(N, K)$ with `transB`.
  - name: C
    type: T
    optional: true
    description: The bias, of any shape that stretches to $(M, N)$. Without it, nothing is added.

outputs:
  - name: Y
    type: T
    shape: (m, n)
    description: The result, of shape $(M, N)$.

attributes:
  activation:
    type: string
    description: The function $f$.
    values:
      Relu: $\max(x, 0)$.
      Sigmoid: $1 / (1 + e^{-x})$.
      Tanh: $\tanh x$.
      Softplus: $\ln(1 + e^x)$.
      Softsign: $x / (1 + \lvert x \rvert)$.
      LeakyRelu: $x$ if it is positive, and else $a x$.
      ThresholdedRelu: $x$ if it is above $a$, and else 0.
      Elu: $x$ if it is positive, and else $a (e^x - 1)$.
      Celu: $x$ if it is positive, and else $a (e^{x / a} - 1)$.
      Selu: $g x$ if $x$ is positive, and else $g a (e^x - 1)$.
      HardSigmoid: $a x + b$, held between 0 and 1.
      ScaledTanh: $a \tanh(b x)$.
      ParametricSoftplus: $a \ln(1 + e^{b x})$.
  activation_alpha:
    type: float
    description: The parameter $a$ of the activation.
  activation_beta:
    type: float
    description: The parameter $b$ of the activation.
  activation_gamma:
    type: float
    description: The parameter $g$ of the activation.
  alpha:
    type: float
    default: 1.0
    description: The weight $\alpha$ of the product.
  beta:
    type: float
    default: 1.0
    description: The weight $\beta$ of the bias.
  transA:
    type: int
    default: 0
    flag: true
    description: If not 0, the left factor is the transpose of `A`.
  transB:
    type: int
    default: 0
    flag: true
    description: If not 0, the right factor is the transpose of `B`.

let:
  takes_gamma: activation == "Selu"
  takes_beta: activation in ("HardSigmoid", "ScaledTanh", "ParametricSoftplus")
  takes_alpha: takes_beta or takes_gamma or activation in ("LeakyRelu", "ThresholdedRelu", "Elu", "Celu")

require:
  bias-shape:
    that: C is None or broadcasts_to(C.shape, (m, n))
    message: C has shape {C.shape}, which does not stretch to the product's shape {(m, n)}.
  activation-parameters:
    that: >-
      (given(activation_alpha) or not takes_alpha) and (given(activation_beta) or not takes_beta) and
      (given(activation_gamma) or not takes_gamma)
    message: The node does not set every parameter of the activation {activation}.
  has-activation:
    that: activation is not None
    message: The node names no activation, so onnxruntime cannot run it.
    severity: warning

function:
  imports: {ai.onnx: 21}
  body: |
    x = Gemm(A, B, C, alpha=alpha, beta=beta, transA=transA, transB=transB)
    if activation is None:
        Y = x
    elif activation == "Relu":
        Y = Relu(x)
    elif activation == "Sigmoid":
        Y = Sigmoid(x)
    elif activation == "Tanh":
        Y = Tanh(x)
    elif activation == "Softplus":
        Y = Softplus(x)
    elif activation == "Softsign":
        Y = Softsign(x)
    elif activation == "LeakyRelu":
        Y = LeakyRelu(x, alpha=activation_alpha)
    elif activation == "ThresholdedRelu":
        Y = ThresholdedRelu(x, alpha=activation_alpha)
    elif activation == "Elu":
        Y = Elu(x, alpha=activation_alpha)
    elif activation == "Celu":
        Y = Celu(x, alpha=activation_alpha)
    elif activation == "Selu":
        Y = Selu(x, alpha=activation_alpha, gamma=activation_gamma)
    elif activation == "HardSigmoid":
        Y = HardSigmoid(x, alpha=activation_alpha, beta=activation_beta)
    elif activation == "ScaledTanh":
        Y = Mul(like(activation_alpha, A), Tanh(Mul(like(activation_beta, A), x)))
    elif activation == "ParametricSoftplus":
        Y = Mul(like(activation_alpha, A), Softplus(Mul(like(activation_beta, A), x)))

draw:
  C:
    shapes: ((m, n), (n,), (m, 1), (1,))

examples:
  - title: A dense layer with LeakyRelu
    attributes: {activation: LeakyRelu, activation_alpha: 0.1, transB: 1}
    inputs:
      A: {type: float, data: [[1, 2]]}
      B: {type: float, data: [[1, 0], [0, 1], [1, 1]]}
      C: {type: float, data: [0, -12, 1]}
    outputs:
      Y: {type: float, data: [[1, -1, 4]]}
  - title: The bias has another width
    attributes: {activation: Relu}
    inputs:
      A: {type: float, shape: [N, 2]}
      B: {type: float, shape: [2, 3]}
      C: {type: float, shape: [2]}
    breaks: bias-shape
  - title: LeakyRelu needs its slope
    attributes: {activation: LeakyRelu}
    inputs:
      A: {type: float, shape: [N, 2]}
      B: {type: float, shape: [2, 3]}
    breaks: activation-parameters
  - title: Nothing is fused
    inputs:
      A: {type: float, shape: [N, 2]}
      B: {type: float, shape: [2, 3]}
    breaks: has-activation
