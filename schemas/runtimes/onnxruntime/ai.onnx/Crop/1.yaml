category: image
summary: Cuts one rectangle out of each image.
description: |
  The rectangle starts at the left and the top border. It has the size `scale`, or without that it ends at
  the right and the bottom border.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    shape: (batch, channels, height, width)
    description: The images.

outputs:
  - name: output
    type: T
    shape: (batch, channels, rows, columns)
    description: The rectangles.

attributes:
  border:
    type: ints
    required: true
    min: 0
    description: How much to cut off on the left, at the top, on the right and at the bottom.
  scale:
    type: ints
    min: 0
    description: The height and the width of the rectangle.

let:
  is_sized: scale is not None and len(scale) > 0
  left: border[0]
  top: border[1]
  rows: scale[0] if is_sized else height - top - border[3]
  columns: scale[1] if is_sized else width - left - border[2]

require:
  entries:
    that: len(border) == 4 and (not is_sized or len(scale) == 2)
    message: border takes 4 entries and scale 2, but they are {border} and {scale}.
  inside:
    that: not is_sized or (top + rows <= height and left + columns <= width)
    message: A rectangle of {scale} at row {top} and column {left} leaves an image of {(height, width)}.

function:
  body: |
    margins = (border[3], border[2])
    ends = (top + rows, left + columns) if is_sized else (-m if m else 2**63 - 1 for m in margins)
    output = Slice(input, starts=(top, left), ends=ends, axes=(2, 3))

examples:
  - title: By its borders
    attributes: {border: [1, 0, 0, 1]}
    inputs:
      input: {type: float, data: [[[[1, 2, 3], [4, 5, 6]]]]}
    outputs:
      output: {type: float, data: [[[[2, 3]]]]}
  - title: By its size
    attributes: {border: [1, 0, 0, 0], scale: [2, 1]}
    inputs:
      input: {type: float, data: [[[[1, 2, 3], [4, 5, 6]]]]}
    outputs:
      output: {type: float, data: [[[[2], [5]]]]}
  - title: There are four borders
    attributes: {border: [1, 1]}
    inputs:
      input: {type: float, shape: [N, 3, 8, 8]}
    breaks: entries
  - title: The rectangle sticks out
    attributes: {border: [4, 4, 0, 0], scale: [6, 2]}
    inputs:
      input: {type: float, shape: [N, 3, 8, 8]}
    breaks: inside
