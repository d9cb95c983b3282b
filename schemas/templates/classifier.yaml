# A predictor that picks a label.
parameters:
  X: The input that holds the samples.
  classlabels_strings: The labels as strings, or None.
  integer_labels: The labels as integers, or None.

defines:
  classes: The number of labels.
  label_type: Their element type.

use: predictor

let:
  classes: len(default(classlabels_strings, integer_labels))
  label_type: STRING if classlabels_strings else INT64

require:
  one-label-list:
    that: (classlabels_strings is None) != (integer_labels is None)
    message: The class labels must be given either as strings or as integers.
