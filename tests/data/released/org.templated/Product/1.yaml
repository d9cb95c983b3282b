use: matmul
summary: Multiplies a matrix by the transpose of another.
description: Also gives the length of the rows that meet.
types:
  T: [floats]
inputs:
  - {name: P, type: T, description: The first factor.}
  - {name: Q, type: T, shape: "(_, _)", description: The second factor.}
outputs:
  - {name: Y, type: T, shape: product, description: The product.}
  - {name: Z, type: T, shape: "(*rows, depth)", description: The rows that met.}
let:
  left: P.shape
  right: reversed(Q.shape)
