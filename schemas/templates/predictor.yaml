# A fitted model that scores each sample.
parameters:
  X: The input, with a sample in each row.

defines:
  samples: The number of rows.
  features: The number of columns.

category: classical ml

attributes:
  post_transform:
    type: string
    default: NONE
    description: What is done to the scores of a sample at the end.
    values:
      NONE: Nothing.
      SOFTMAX: A softmax over them.
      LOGISTIC: The logistic function of each.
      SOFTMAX_ZERO: A softmax over those that are not zero. The zeros stay.
      PROBIT: Each becomes the point at which the standard normal distribution reaches it.

let:
  samples: 1 if X.rank == 1 else X.shape[0]
  features: X.shape[-1]

require:
  table:
    that: X.rank in (1, 2)
    message: X must be one sample or a table of them, but has the shape {X.shape}.

open:
  probit:
    when: post_transform == "PROBIT"
    reason: The probit of a score outside 0 to 1.
