use: cosine_window
summary: Makes a Hamming window, a raised cosine that does not reach zero.
known_as: {pytorch: [hamming_window], numpy: [hamming], tensorflow: [hamming_window]}
description: |
  The weight at position $t$ is

  $$w_t = \frac{25}{46} - \frac{21}{46} \cos\frac{2 \pi t}{p}$$

  NumPy and PyTorch use the rounded coefficients 0.54 and 0.46 instead.

function:
  body: |
    length = Cast(size, to=FLOAT)
    period = Add(Sub(length, const(1.0)), const(periodic, FLOAT))
    angles = Mul(Range(const(0.0), length, const(1.0)), Div(const(6.283185307179586), period))
    output = Cast(Sub(const(25 / 46), Mul(const(21 / 46), Cos(angles))), to=output_datatype)

examples:
  - title: A symmetric window of five
    attributes: {periodic: 0}
    inputs:
      size: {type: int64, data: 5}
    outputs:
      output: {type: float, data: [0.087, 0.5435, 1, 0.5435, 0.087]}
