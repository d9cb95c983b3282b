extends: 3
changes: Use TreeEnsemble, which lists the leaves apart from the inner nodes.
deprecated: true

migrate:
  up:
    - impossible: TreeEnsemble lays out its trees in another way. Keep ai.onnx.ml at version 4 or below.
