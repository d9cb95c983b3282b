extends: 12
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: scores
    differentiable: true
  - name: labels
    differentiable: false
  - name: weights
    differentiable: false

outputs:
  - name: output
    differentiable: true
  - name: log_prob
    differentiable: true

function:
  body: |
    log_prob = LogSoftmax(scores, axis=1)
    # NegativeLogLikelihoodLoss accepts bfloat16 only from opset 22.
    widens = opset < 22 and surely(scores.dtype == BFLOAT16)
    loss = NegativeLogLikelihoodLoss(
        Cast(log_prob, to=FLOAT) if widens else log_prob,
        labels,
        Cast(weights, to=FLOAT) if widens and weights is not None else weights,
        ignore_index=ignore_index,
        reduction=reduction,
    )
    output = Cast(loss, to=BFLOAT16) if widens else loss
