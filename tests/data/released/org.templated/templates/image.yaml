needs: [kernel]
use: [window, auto_pad]
category: image
types:
  T: [floats]
inputs:
  - {name: X, type: T, shape: "(items, *size)", description: The images.}
outputs:
  - {name: Y, type: T, shape: "(items, *positions)", description: The result.}
