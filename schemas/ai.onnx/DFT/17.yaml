category: signal
summary: Computes the discrete Fourier transform along one axis, or its inverse.
known_as:
  pytorch: [fft, ifft, rfft, irfft]
  numpy: [fft, ifft, rfft, irfft]
  tensorflow: [fft, ifft, rfft, irfft]
description: |
  The last axis holds one real number, or the real and the imaginary part of a complex one. A signal $x$
  is cut, or padded with zeros, to the length $n$, and gives

  $$y_k = \sum_{t < n} x_t \, e^{-2 \pi i k t / n}$$

  The inverse has the opposite sign in the exponent, and divides by $n$.

  In the spectrum of a real signal, $y_{n-k}$ is the complex conjugate of $y_k$, so the first
  $\lfloor n / 2 \rfloor + 1$ values say all. With `onesided`, the transform takes a real signal and gives
  just those. The inverse cuts or pads its input to that many values, fills in the conjugates, and gives the
  real part of the signal.

types:
  T1: [floats, bfloat16]
  T2: [int32, int64]

inputs:
  - name: input
    type: T1
    shape: (*size, parts)
    differentiable: false
    description: The signals, with a last dim of 1 or 2.
  - name: dft_length
    type: T2
    optional: true
    shape: ()
    differentiable: false
    description: >-
      The length $n$, as a scalar. Without it, the dim $d$ of the axis, or $2 (d - 1)$ for the one-sided
      inverse.

outputs:
  - name: output
    type: T1
    shape: (*lengths, 1 if gives_real else 2)
    description: >-
      The transforms: complex, except for the one-sided inverse.

attributes:
  axis:
    type: int
    default: 1
    description: >-
      The axis along which a signal runs. A negative one counts from the last. It cannot be the last.
  inverse:
    type: int
    default: 0
    flag: true
    description: Unless it is 0, the inverse transform is computed.
  onesided:
    type: int
    default: 0
    description: Whether only half of the spectrum is stored.
    values:
      0: No.
      1: Yes.

let:
  chosen: axis
  at: 0 if surely(len(size) == 1) and not known(chosen) else normalize_axis(chosen, input.rank)
  gives_real: onesided and inverse
  n: dft_length.item if dft_length is not None else 2 * (size[at] - 1) if gives_real else size[at]
  lengths: >-
    size if dft_length is None and not onesided and not known(at)
    else replace(size, (at,), (n // 2 + 1 if onesided and not inverse else n,))

require:
  signal-axis:
    that: at < len(size)
    message: Axis {chosen} of {input.shape} holds the parts of a number, not a signal.
  number-parts:
    that: parts in ((2 if inverse else 1,) if onesided else (1, 2))
    message: >-
      The last dim is 1 for real numbers and 2 for complex ones, and {parts} does not suit this transform.
  one-length:
    that: dft_length is None or dft_length.item > 0
    message: dft_length must be positive, not {dft_length.item}.

draw:
  parts:
    among: (1, 2)
  size: {min: 1, that: input.rank >= 3 and input.size <= 256}
  dft_length: {min: 2, max: 8}
  axis:
    among: (*range(-input.rank, -1), *range(input.rank - 1))

tolerance: 1.0e-3

rulings:
  onnxruntime-other-length:
    wrong: [onnxruntime]
    when: gives_real and n // 2 + 1 != size[at]
    reason: It does not cut or pad half a spectrum to the length that `dft_length` needs.

examples:
  - title: Half the spectrum of a cosine
    attributes: {onesided: 1}
    inputs:
      input: {type: float, data: [[[1], [0], [-1], [0]]]}
    outputs:
      output: {type: float, data: [[[0, 0], [2, 0], [0, 0]]]}
  - title: The last axis is no signal
    attributes: {axis: 2}
    inputs:
      input: {type: float, shape: [N, 8, 1]}
    breaks: signal-axis
  - title: Half a spectrum needs a real signal
    attributes: {onesided: 1}
    inputs:
      input: {type: float, shape: [N, 8, 2]}
    breaks: number-parts
  - title: The length is positive
    inputs:
      input: {type: float, shape: [N, 8, 1]}
      dft_length: {type: int64, data: 0}
    breaks: one-length
