extends: 1
use: migrate_consumed_inputs
changes:
  - note: The defaults of `alpha` and `gamma` have the full precision of a float.
    alters_result_when: not (given(alpha) and given(gamma))
  - Drops `consumed_inputs`.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  consumed_inputs: null
  alpha:
    default: 1.6732632
  gamma:
    default: 1.050701

function:
  body: |
    unit = Elu(X, alpha=alpha)
    Y = Mul(unit, like(gamma, X), broadcast=1) if opset < 7 else Mul(unit, like(gamma, X))

migrate:
  down_in_words: Write out `alpha` and `gamma`, whose defaults had fewer digits.
  down:
    - set: {alpha: alpha, gamma: gamma}
