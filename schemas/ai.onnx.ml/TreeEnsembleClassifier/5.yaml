extends: 3
changes: Use TreeEnsemble for the scores, then ArgMax and LabelEncoder for the label.
deprecated: true

migrate:
  up:
    - impossible: TreeEnsemble lays out its trees in another way. Keep ai.onnx.ml at version 4 or below.
