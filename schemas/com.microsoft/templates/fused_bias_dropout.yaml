# A dropout between a bias and a residual.
use: fused_dropout

inputs:
  - name: data
  - name: bias
    type: T
    description: >-
      What is added first: a vector along the last axis, or a tensor in the shape of `data`.
  - name: residual
    type: T
    optional: true
    description: What is added last, in the shape of `data`. Without it, 0.
  - name: ratio
  - name: training_mode

require:
  bias-shape:
    that: bias.shape in (data.shape, data.shape[-1:])
    message: The bias has shape {bias.shape}, which is neither {data.shape} nor its last dim.
  residual-shape:
    that: residual is None or residual.shape == data.shape
    message: The residual has shape {residual.shape}, but data has {data.shape}.
