category: normalization
summary: Shifts and scales a batch of images to a mean of 0 and a variance of 1.
description: |
  The mean $\mu$ and the standard deviation $\sigma$ cover the batch, the height and the width. An element
  becomes

  $$y = \frac{x - \mu}{\sigma}$$

  The standard has an operator of this name from opset 9, which lists its axes instead.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: The images $x$, by item, channel, row and column.

outputs:
  - name: output
    type: T
    shape: input.shape
    description: The values $y$, in the shape of `input`.

attributes:
  across_channels:
    type: int
    default: 0
    description: Unless it is 0, the statistics cover the channels too.
  normalize_variance:
    type: int
    default: 1
    description: If it is 0, the mean is taken off and nothing is divided.

let:
  covered: (a for a in range(min(input.rank, 4)) if a != 1 or across_channels)

function:
  from_opset: 7
  body: |
    mean = ReduceMean(input, axes=covered) if opset < 18 else ReduceMean(input, const(covered))
    centered = Sub(input, mean)
    squares = Mul(centered, centered)
    variance = ReduceMean(squares, axes=covered) if opset < 18 else ReduceMean(squares, const(covered))
    output = Div(centered, Sqrt(variance)) if normalize_variance else centered

examples:
  - title: Each channel by itself
    inputs:
      input: {type: float, data: [[[[1, 3]], [[50, 10]]]]}
    outputs:
      output: {type: float, data: [[[[-1, 1]], [[1, -1]]]]}
  - title: Only the mean of all channels
    attributes: {across_channels: 1, normalize_variance: 0}
    inputs:
      input: {type: float, data: [[[[1, 3]], [[50, 10]]]]}
    outputs:
      output: {type: float, data: [[[[-15, -13]], [[34, -6]]]]}
