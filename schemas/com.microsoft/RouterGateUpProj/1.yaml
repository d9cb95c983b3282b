category: linear algebra
summary: Computes a router's logits and a shared expert's hidden layer from one matrix product.
description: |
  The columns of $X W$ fall into three runs: `router_size` logits, then the gates $g$, then as many values
  $u$. The product is rounded to the element type, and the last two runs are joined as in SwiGLU:

  $$y = \frac{g}{1 + e^{-\alpha g}} \cdot (u + \beta)$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float16]

inputs:
  - name: X
    type: T
    shape: (*lead, features)
    description: The tokens $X$, with their features on the last axis.
  - name: W
    type: T
    shape: (features, columns)
    description: The matrix $W$, with a row for each feature.

outputs:
  - name: router
    type: T
    shape: (*lead, router_size)
    description: The logits of each token.
  - name: activated
    type: T
    shape: (*lead, (columns - router_size) // 2)
    description: The values $y$ of each token.

attributes:
  activation:
    type: string
    default: swiglu
    description: How gates and values are joined.
    values:
      swiglu: By the formula above.
  activation_alpha:
    type: float
    default: 1.0
    description: The sharpness $\alpha$ of the gate.
  activation_beta:
    type: float
    default: 0.0
    description: The shift $\beta$.
  limit:
    type: float
    default: 0.0
    description: If positive, an upper bound for $g$ and a bound for the magnitude of $u$.
  router_size:
    type: int
    required: true
    min: 1
    description: The number of logits.

require:
  two-halves:
    that: columns >= router_size and (columns - router_size) % 2 == 0
    message: W has {columns} columns, which are not {router_size} logits and two equal halves.

examples:
  - title: Eight experts
    attributes: {router_size: 8}
    inputs:
      X: {type: float16, shape: [N, S, 64]}
      W: {type: float16, shape: [64, 264]}
    outputs:
      router: {type: float16, shape: [N, S, 8]}
      activated: {type: float16, shape: [N, S, 128]}
  - title: The rest has no halves
    attributes: {router_size: 7}
    inputs:
      X: {type: float16, shape: [N, S, 64]}
      W: {type: float16, shape: [64, 264]}
    breaks: two-halves
