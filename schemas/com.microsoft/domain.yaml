description: |
  The operators that onnxruntime adds. They are no part of the ONNX standard. Its optimizer, its quantizers and
  its model builders write them, so many published models hold some.

versions:
  min: 1
  max: 1

bodies_prefer_imports: true
