category: image
summary: Scales images, and shifts each channel by a constant of its own.
description: |
  Converters from Caffe and Core ML put this in front of a network. An element of channel $c$ becomes

  $$y = s x + b_c$$

types:
  T: [floats]

inputs:
  - name: input
    type: T
    shape: (batch, channels, height, width)
    description: The images $x$.

outputs:
  - name: output
    type: T
    shape: input.shape
    description: The values $y$, in the shape of `input`.

attributes:
  bias:
    type: floats
    required: true
    description: The shift $b_c$ of each channel.
  scale:
    type: float
    default: 1.0
    description: The factor $s$.

require:
  bias-length:
    that: len(bias) == channels
    message: bias has {len(bias)} entries, but the images have {channels} channels.

function:
  from_opset: 7
  body: |
    output = Add(Mul(input, like(scale, input)), like((((b,),) for b in bias), input))

examples:
  - title: Two channels
    attributes: {scale: 0.5, bias: [-1.0, 10.0]}
    inputs:
      input: {type: float, data: [[[[2, 4]], [[6, 8]]]]}
    outputs:
      output: {type: float, data: [[[[0, 1]], [[13, 14]]]]}
  - title: Each channel needs a shift
    attributes: {bias: [1.0]}
    inputs:
      input: {type: float, shape: [N, 3, 8, 8]}
    breaks: bias-length
