use: fused_bias_dropout
summary: Adds a bias, drops elements at random, and adds a residual.
description: |
  In training, a mask $m$ is drawn with one entry for each element: 0 with the probability $r$, and else 1.

  $$y = \frac{m \, (x + \text{bias})}{1 - r} + \text{residual}$$

  Outside training, $m = 1$ and $r = 0$.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

outputs:
  - name: mask
    type: T2
    optional: true
    shape: data.shape
    description: The mask $m$, in the shape of `data`.

function:
  imports: {ai.onnx: 21}
  body: |
    r = None if ratio is None else Reshape(ratio, const(()))
    training = None if training_mode is None else Reshape(training_mode, const(()))
    kept, mask = Dropout(Add(data, bias), r, training, seed=seed)
    output = kept if residual is None else Add(kept, residual)

draw:
  bias:
    shapes: (data.shape, data.shape[-1:])
  residual:
    shapes: (data.shape,)

examples:
  - title: Outside training
    inputs:
      data: {type: float, data: [[1, 2]]}
      bias: {type: float, data: [10, 20]}
      residual: {type: float, data: [[100, 100]]}
    outputs:
      output: {type: float, data: [[111, 122]]}
      mask: {type: bool, data: [[true, true]]}
  - title: The bias has another width
    inputs:
      data: {type: float, shape: [2, 8]}
      bias: {type: float, shape: [4]}
    breaks: bias-shape
  - title: The residual does not broadcast
    inputs:
      data: {type: float, shape: [2, 8]}
      bias: {type: float, shape: [8]}
      residual: {type: float, shape: [8]}
    breaks: residual-shape
  - title: All elements share one ratio
    inputs:
      data: {type: float, shape: [2, 8]}
      bias: {type: float, shape: [8]}
      ratio: {type: float, shape: [8]}
    breaks: one-ratio
