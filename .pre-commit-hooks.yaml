- id: onnxdefs-check
  name: Check ONNX models
  description: Checks each changed model against the whole standard.
  entry: onnxdefs check
  language: python
  files: \.onnx$

- id: onnxdefs-lint
  name: Lint operator schemas
  description: Lints the schema folders that pyproject.toml names, or else ./schemas.
  entry: onnxdefs lint
  language: python
  files: \.ya?ml$
  pass_filenames: false
