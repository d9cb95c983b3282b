use: fused_bias_dropout
summary: Computes BiasDropout, with a mask of one bit for each element.
description: |
  In training, a mask $m$ is drawn with one entry for each element: 0 with the probability $r$, and else 1.

  $$y = \frac{m \, (x + \text{bias})}{1 - r} + \text{residual}$$

  Outside training, $m = 1$ and $r = 0$.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T3: [uint32]

outputs:
  - name: mask
    type: T3
    optional: true
    shape: (ceil_div(data.size, 32),)
    description: The mask $m$, with the bits of 32 elements in each word.

draw:
  bias:
    shapes: (data.shape, data.shape[-1:])
  residual:
    shapes: (data.shape,)

examples:
  - title: A hidden state
    inputs:
      data: {type: float, shape: [N, S, 768]}
      bias: {type: float, shape: [768]}
    outputs:
      output: {type: float, shape: [N, S, 768]}
