category: arithmetic
summary: Adds two tensors, with a factor for each row of the second.
description: |
  A row runs along the last axis. With the gate $g$ of a row, its elements become

  $$z = x + g \, y$$

  The gate is given directly, or comes from a row of features $a$ as the sigmoid of $a \cdot w$. Every step
  rounds to the element type, so the result is that of separate operators. onnxruntime has the second form
  only on CUDA, for `bfloat16`.

types:
  T: [bfloat16, float, float16]

inputs:
  - name: X
    type: T
    shape: (*lead, width)
    description: The values $x$.
  - name: Y
    type: T
    shape: (*lead, width)
    description: The values $y$, in the shape of `X`.
  - name: gate
    type: T
    shape: (*lead, 1) if gate_weight is None else (*lead, gate_features)
    description: >-
      For each row, its gate $g$, or with `gate_weight` its features $a$. The leading dims do not stretch.
  - name: gate_weight
    type: T
    optional: true
    shape: (gate_features, 1)
    description: The weights $w$, as one column.

outputs:
  - name: output
    type: T
    shape: (*lead, width)
    description: The sums $z$, in the shape of `X`.

require:
  empty-rows:
    that: width > 0
    message: X has shape {X.shape}, but a row needs at least one element.

function:
  imports: {ai.onnx: 21}
  body: |
    g = Cast(gate, to=FLOAT)
    if gate_weight is not None:
        logit = Cast(like(MatMul(g, Cast(gate_weight, to=FLOAT)), X), to=FLOAT)
        g = Cast(like(Sigmoid(logit), X), to=FLOAT)
    gated = Cast(like(Mul(Cast(Y, to=FLOAT), g), X), to=FLOAT)
    output = like(Add(Cast(X, to=FLOAT), gated), X)

examples:
  - title: A gate for each row
    inputs:
      X: {type: float, data: [[1, 2], [3, 4]]}
      Y: {type: float, data: [[10, 20], [30, 40]]}
      gate: {type: float, data: [[0.5], [0]]}
    outputs:
      output: {type: float, data: [[6, 12], [3, 4]]}
  - title: Gates from features
    inputs:
      X: {type: bfloat16, shape: [N, S, 64]}
      Y: {type: bfloat16, shape: [N, S, 64]}
      gate: {type: bfloat16, shape: [N, S, 16]}
      gate_weight: {type: bfloat16, shape: [16, 1]}
    outputs:
      output: {type: bfloat16, shape: [N, S, 64]}
  - title: Rows without elements
    inputs:
      X: {type: float, shape: [N, 0]}
      Y: {type: float, shape: [N, 0]}
      gate: {type: float, shape: [N, 1]}
    breaks: empty-rows
