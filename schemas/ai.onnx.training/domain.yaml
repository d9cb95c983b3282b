description: |
  Reserved for training operators whose definitions are final. A model may import it, but it
  has no operators: those for training are in `ai.onnx.preview.training`.

versions:
  min: 1
  max: 1
  last_release: 1
