use: cosine_window
summary: Makes a Hann window, one raised period of a cosine.
known_as: {pytorch: [hann_window], numpy: [hanning], tensorflow: [hann_window]}
description: |
  The weight at position $t$ is

  $$w_t = \frac{1}{2} - \frac{1}{2} \cos\frac{2 \pi t}{p}$$

function:
  body: |
    length = Cast(size, to=FLOAT)
    period = Add(Sub(length, const(1.0)), const(periodic, FLOAT))
    angles = Mul(Range(const(0.0), length, const(1.0)), Div(const(6.283185307179586), period))
    output = Cast(Sub(const(0.5), Mul(const(0.5), Cos(angles))), to=output_datatype)

examples:
  - title: A symmetric window of five
    attributes: {periodic: 0}
    inputs:
      size: {type: int64, data: 5}
    outputs:
      output: {type: float, data: [0, 0.5, 1, 0.5, 0]}
