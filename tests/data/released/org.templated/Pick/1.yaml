use: index_tuples
summary: Picks slices of each item.
description: The tuples address the axes after the first.
types:
  T: [floats]
inputs:
  - {name: data, type: T, description: The items.}
  - {name: indices, type: int64, shape: "(*lead, k)", description: The tuples.}
outputs:
  - {name: Y, type: T, shape: "(data.shape[0], *lead, *rest)", description: The slices.}
let:
  first: "1"
