extends: 3
changes: Use TreeEnsemble for the scores, then ArgMax and LabelEncoder for the label.
deprecated: true
