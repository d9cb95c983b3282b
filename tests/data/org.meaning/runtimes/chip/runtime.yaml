description: A chip that has Max in place of Relu.
opsets:
  ai.onnx: {min: 13, max: 17}
kernels:
  Max: [{}]
operators:
  Relu:
    - instead:
        - body: Y = Max(X, like(0, X))
