# A loss over class labels.
parameters:
  n: The number of samples.
  classes: The number of classes.
  size: The dims of the scores after the axis of the classes.
  chosen: The elements of the labels.

defines:
  result: The shape of the loss.

category: loss

attributes:
  ignore_index:
    type: int
    description: >-
      A label that marks a sample to leave out. Its loss and its weight are 0, and it need not be a class.
  reduction:
    type: string
    default: mean
    description: How the losses of the samples are combined.
    values:
      none: >-
        Not at all: the result has the shape of the labels.
      sum: They are added up.
      mean: Their sum is divided by the sum of the samples' weights.

let:
  result: (n, *size) if reduction == "none" else ()
  strays: (c for c in chosen if surely(c != ignore_index and not 0 <= c < classes))

require:
  label-range:
    that: strays == ()
    message: The label {strays[0]} is not one of the {classes} classes.

draw:
  classes: {min: 1}
  ignore_index: {min: -1, max: classes - 1}

open:
  nothing:
    when: reduction == "mean" and all(label == ignore_index for label in chosen)
    reason: The mean of no losses.
