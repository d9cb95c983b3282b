use: cosine_window
summary: Makes a Blackman window, whose second cosine lowers the side lobes.
known_as: {pytorch: [blackman_window], numpy: [blackman]}
description: |
  The weight at position $t$ is

  $$w_t = 0.42 - 0.5 \cos\frac{2 \pi t}{p} + 0.08 \cos\frac{4 \pi t}{p}$$

function:
  body: |
    length = Cast(size, to=FLOAT)
    period = Add(Sub(length, const(1.0)), const(periodic, FLOAT))
    angles = Mul(Range(const(0.0), length, const(1.0)), Div(const(6.283185307179586), period))
    raised = Sub(const(0.42), Mul(const(0.5), Cos(angles)))
    output = Cast(Add(raised, Mul(const(0.08), Cos(Add(angles, angles)))), to=output_datatype)

examples:
  - title: A symmetric window of five
    attributes: {periodic: 0}
    inputs:
      size: {type: int64, data: 5}
    outputs:
      output: {type: float, data: [0, 0.34, 1, 0.34, 0]}
