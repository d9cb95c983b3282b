use:
  - classification_loss:
      n: n
      classes: classes
      size: size
      chosen: labels.value
summary: Scores raw class scores against the true classes.
known_as:
  pytorch: [cross_entropy, CrossEntropyLoss]
  tensorflow: [sparse_softmax_cross_entropy_with_logits]
description: |
  A sample is one position on all axes but the classes. With its scores $x$, its true class $c$ and that
  class's weight $w_c$, its loss is

  $$\ell = -w_c \ln \frac{e^{x_c}}{\sum_j e^{x_j}}$$

types:
  T: [floats]
  Tind: [int32, int64]

inputs:
  - name: scores
    type: T
    shape: (n, classes, *size)
    description: The scores, with the classes on axis 1.
  - name: labels
    type: Tind
    shape: (n, *size)
    description: The true class of each sample, counted from 0.
  - name: weights
    type: T
    optional: true
    shape: (classes,)
    description: The weight of each class. Without it, 1.

outputs:
  - name: output
    type: T
    shape: result
    description: A scalar, or the loss of each sample.
  - name: log_prob
    type: T
    optional: true
    shape: (n, classes, *size)
    description: The logarithm of each class's probability, in the shape of `scores`.

function:
  body: |
    shifted = Sub(scores, ReduceMax(scores, axes=(1,)))
    logarithms = Sub(shifted, Log(ReduceSum(Exp(shifted), axes=(1,))))
    output = NegativeLogLikelihoodLoss(
        logarithms, labels, weights, ignore_index=ignore_index, reduction=reduction
    )
    if wanted(log_prob):
        log_prob = logarithms

draw:
  labels:
    among: (*range(classes), default(ignore_index, 0))
    that: labels.size <= 256
  weights: {min: 0.25}

examples:
  - title: A sure and an unsure sample
    attributes: {reduction: none}
    inputs:
      scores: {type: float, data: [[5, 0], [1, 1]]}
      labels: {type: int64, data: [0, 1]}
    outputs:
      output: {type: float, data: [0.0067, 0.6931]}
      log_prob: {type: float, data: [[-0.0067, -5.0067], [-0.6931, -0.6931]]}
  - title: A label is no class
    inputs:
      scores: {type: float, shape: [1, 10]}
      labels: {type: int64, data: [10]}
    breaks: label-range
