category: other
summary: Gives its input, and carries an attribute of each kind.
description: The attributes have no effect.
types:
  T: [float, int64]
inputs:
  - {name: X, type: T, description: The values.}
  - {name: axes, type: int64, optional: true, description: Not read.}
outputs:
  - {name: Y, type: T, description: The same shape., shape: X.shape}
attributes:
  table: {type: tensor, description: A tensor.}
  sparse: {type: sparse_tensor, description: A sparse tensor.}
  body: {type: graph, description: A graph.}
  kind: {type: type_proto, description: A type.}
  sizes: {type: ints, description: Integers.}
examples:
  - title: A vector
    inputs: {X: {type: float, data: [1]}}
    outputs: {Y: {type: float, data: [1]}}
