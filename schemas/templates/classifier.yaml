# A predictor that picks a label. An operator names its integer labels `integer_labels`.
needs: [X, classlabels_strings, integer_labels]
use: predictor

let:
  classes: len(default(classlabels_strings, integer_labels))
  label_type: STRING if classlabels_strings else INT64

require:
  one-label-list:
    that: (classlabels_strings is None) != (integer_labels is None)
    message: The class labels must be given either as strings or as integers.
