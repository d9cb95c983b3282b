# A product of complex numbers, each of which is a pair on the last axis.
category: signal

types:
  T: [floats]

inputs:
  - name: A
    type: T
    shape: (*left, 2)
    description: The numbers $a + b i$, with $a$ and $b$ on the last axis.
  - name: B
    type: T
    shape: (*right, 2)
    description: The numbers $c + d i$, in the same form. The other axes broadcast against those of `A`.

outputs:
  - name: C
    type: T
    shape: (*broadcast(left, right), 2)
    description: The products, in the same form.

examples:
  - title: One filter for a batch of spectra
    inputs:
      A: {type: float, shape: [N, 257, 2]}
      B: {type: float, shape: [257, 2]}
    outputs:
      C: {type: float, shape: [N, 257, 2]}
  - title: A number has two parts
    inputs:
      A: {type: float, shape: [N, 3]}
      B: {type: float, shape: [N, 3]}
    breaks: dim-mismatch
