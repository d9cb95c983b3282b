extends: 17
changes:
  - note: The coefficients are attributes, whose defaults are 0.54 and 0.46 instead of 25/46 and 21/46.
    alters_result_when: "True"
description: |
  The weight at position $t$ is

  $$w_t = \alpha - \beta \cos\frac{2 \pi t}{p}$$

attributes:
  alpha:
    type: float
    default: 0.54
    description: The mean height $\alpha$.
  beta:
    type: float
    default: 0.46
    description: The amplitude $\beta$ of the cosine.

function:
  body: |
    length = Cast(size, to=FLOAT)
    period = Add(Sub(length, const(1.0)), const(periodic, FLOAT))
    angles = Mul(Range(const(0.0), length, const(1.0)), Div(const(6.283185307179586), period))
    output = Cast(Sub(const(alpha), Mul(const(beta), Cos(angles))), to=output_datatype)

migrate:
  up_in_words: Set `alpha` to 25/46 and `beta` to 21/46.
  up:
    - set: {alpha: 25 / 46, beta: 21 / 46}
  down_in_words: Drop `alpha` and `beta`, if they are 25/46 and 21/46.
  down:
    - when: (alpha, beta) == (cast(25 / 46, FLOAT), cast(21 / 46, FLOAT))
      set: {alpha: null, beta: null}
    - impossible: Before opset 29 the coefficients are 25/46 and 21/46.

examples:
  add:
    - title: A symmetric window of five
      attributes: {periodic: 0}
      inputs:
        size: {type: int64, data: 5}
      outputs:
        output: {type: float, data: [0.08, 0.54, 1, 0.54, 0.08]}
