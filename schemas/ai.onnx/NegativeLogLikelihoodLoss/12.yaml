use:
  - classification_loss:
      n: n
      classes: classes
      size: size
      chosen: target.value
summary: Scores log-probabilities against the true classes.
known_as: {pytorch: [nll_loss, NLLLoss]}
description: |
  A sample is one position on all axes but the classes. With its log-probabilities $x$, its true class $c$
  and that class's weight $w_c$, its loss is

  $$\ell = -w_c \, x_c$$

  For raw scores that are not yet log-probabilities, use SoftmaxCrossEntropyLoss.

types:
  T: [floats]
  Tind: [int32, int64]

inputs:
  - name: input
    type: T
    shape: (n, classes, *size)
    description: The log-probabilities, with the classes on axis 1.
  - name: target
    type: Tind
    shape: (n, *size)
    description: The true class of each sample, counted from 0.
  - name: weight
    type: T
    optional: true
    shape: (classes,)
    description: The weight of each class. Without it, 1.

outputs:
  - name: loss
    type: T
    shape: result
    description: A scalar, or the loss of each sample.

function:
  body: |
    labels = Cast(target, to=INT64)
    if ignore_index is not None:
        ignored = Equal(labels, const(ignore_index))
        labels = Where(ignored, const(0), labels)
    if opset < 13:
        picked = Squeeze(GatherElements(input, Unsqueeze(labels, axes=(1,)), axis=1), axes=(1,))
    else:
        second = const((1,))
        picked = Squeeze(GatherElements(input, Unsqueeze(labels, second), axis=1), second)
    factors = Expand(like(1.0, input), Shape(labels)) if weight is None else Gather(weight, labels)
    losses = Neg(Mul(picked, factors))
    if ignore_index is not None:
        factors = Where(ignored, like(0.0, input), factors)
        losses = Where(ignored, like(0.0, input), losses)
    if reduction == "none":
        loss = losses
    elif reduction == "sum":
        loss = ReduceSum(losses, keepdims=0)
    else:
        loss = Div(ReduceSum(losses, keepdims=0), ReduceSum(factors, keepdims=0))

draw:
  target:
    among: (*range(classes), default(ignore_index, 0))
    that: target.size <= 256
  weight: {min: 0.25}

examples:
  - title: The loss of each sample
    attributes: {reduction: none}
    inputs:
      input: {type: float, data: [[-0.1, -2.4], [-1.2, -0.4]]}
      target: {type: int64, data: [0, 0]}
    outputs:
      loss: {type: float, data: [0.1, 1.2]}
  - title: A weighted mean without the padding
    attributes: {ignore_index: -1}
    inputs:
      input: {type: float, data: [[-1, -2], [-3, -4], [-5, -6]]}
      target: {type: int64, data: [0, 1, -1]}
      weight: {type: float, data: [1, 3]}
    outputs:
      loss: {type: float, data: 3.25}
  - title: A label is no class
    inputs:
      input: {type: float, shape: [1, 10]}
      target: {type: int64, data: [10]}
    breaks: label-range
