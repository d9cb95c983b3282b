extends: 13
changes: Allows either value of `fmod` with every type, so floats can take the sign of the divisor.
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a - q \, b$$

  where $q$ is $a / b$ rounded to an integer in the way that `fmod` selects. The two ways differ only
  where $a$ and $b$ have opposite signs.

  Integers have no defined result for $b = 0$. For floats, the result is NaN if $a$ is infinite, $b$
  is zero or either is NaN. The other special cases depend on `fmod`:

  | Case | `fmod` = 0 | `fmod` = 1 |
  |---|---|---|
  | $a$ is a zero | A zero with the sign of $b$ | $a$; either zero if $a = -0$ and $b > 0$ |
  | $b$ is infinite, $a$ is not a zero | $a$ if their signs agree, else $b$ | $a$ |

require:
  floats-need-fmod: null

migrate:
  down_in_words: >-
    For floats without `fmod`, take the remainder with `fmod`, and add the divisor where their signs differ.
  down:
    - when: not fmod and not is_integer(A.dtype)
      body: |
        # Seen from the side of the divisor, a negative remainder is one divisor short.
        side = Sign(B)
        rest = Mul(Mod(A, B, fmod=1), side)
        C = Mul(Where(Less(rest, like(0, A)), Add(rest, Abs(B)), Abs(rest)), side)

examples:
  remove:
    - Floats need fmod
  add:
    - title: Floats with the sign of the divisor
      inputs:
        A: {type: float, data: [7.5, -7.5]}
        B: {type: float, data: 3}
      outputs:
        C: {type: float, data: [1.5, 1.5]}
