use: fused_fourier
summary: Computes the first half of the spectrum of a real signal.
known_as: {pytorch: [rfft], numpy: [rfft], tensorflow: [rfft]}
description: |
  For a signal $x$ of $n$ samples on the last axis, and $0 \le k \le \lfloor n / 2 \rfloor$:

  $$Y_k = \sum_{t=0}^{n-1} x_t \, e^{-2 \pi i k t / n}$$

  If the signal has further axes, they are transformed too, and keep all their frequencies.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

inputs:
  - name: X
    type: T
    shape: (*outer, n)
    description: The signals.

outputs:
  - name: Y
    type: T
    shape: (*outer, n // 2 + 1 if onesided else unknown, 2)
    description: The spectra, with the real and the imaginary part on a new last axis.

attributes:
  signal_ndim:
    type: int
    default: 1
    description: How many of the last axes belong to one signal.

require:
  signal-axes:
    that: 1 <= signal_ndim <= X.rank
    message: A signal cannot have {signal_ndim} of the axes of {X.shape}.

examples:
  - title: Frames of 512 samples
    inputs:
      X: {type: float, shape: [N, 512]}
    outputs:
      Y: {type: float, shape: [N, 257, 2]}
  - title: A vector is no image
    attributes: {signal_ndim: 2}
    inputs:
      X: {type: float, shape: [512]}
    breaks: signal-axes
