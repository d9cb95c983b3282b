description: |
  The operators that onnxruntime adds to the default domain. The standard lacks them in these opsets, so a
  model that uses one is valid only under that runtime.

versions:
  min: 1
  max: 29
