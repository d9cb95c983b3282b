use: fused_dropout
summary: Drops elements at random, and returns a mask of one bit for each.
description: |
  In training, a mask $m$ is drawn with one entry for each element: 0 with the probability $r$, and else 1.

  $$y = \frac{m \, x}{1 - r}$$

  Outside training, $y = x$.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T3: [uint32]

outputs:
  - name: mask
    type: T3
    optional: true
    shape: (ceil_div(data.size, 32),)
    description: The mask $m$, with the bits of 32 elements in each word.

examples:
  - title: Eighty elements take three words
    inputs:
      data: {type: float, shape: [2, 40]}
    outputs:
      output: {type: float, shape: [2, 40]}
      mask: {type: uint32, shape: [3]}
