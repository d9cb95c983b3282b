extends: 10
changes: Accepts bfloat16, and defines the results for zeros, infinities and NaN.
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a - q \, b$$

  where $q$ is $a / b$ rounded to an integer in the way that `fmod` selects. The two ways differ only
  where $a$ and $b$ have opposite signs.

  Floats need `fmod` set to 1. The result is NaN if $a$ is infinite, $b$ is zero or either is NaN. An
  infinite $b$ leaves a finite $a$ as it is. For $a = -0$ and $b > 0$, a zero of either sign is right.

  Integers have no defined result for $b = 0$. The standard's text for this version keeps `fmod` = 1
  to floats, but its tests and the runtimes apply it to integers too.

types:
  T:
    add: [bfloat16]

inputs:
  - name: A
    differentiable: true
  - name: B
    differentiable: false

outputs:
  - name: C
    differentiable: true
