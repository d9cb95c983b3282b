use: fused_fourier
summary: Restores a real signal from the first half of its spectrum.
known_as: {pytorch: [irfft], numpy: [irfft], tensorflow: [irfft]}
description: |
  This undoes Rfft. A spectrum of $m$ frequencies gives $n = 2 (m - 1)$ samples. With the missing ones as the
  conjugates $X_{n-k} = \overline{X_k}$:

  $$y_t = \frac{1}{n} \sum_{k=0}^{n-1} X_k \, e^{2 \pi i k t / n}$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

inputs:
  - name: X
    type: T
    shape: (*outer, m, 2)
    description: The spectra, with the real and the imaginary part on the last axis.

outputs:
  - name: Y
    type: T
    shape: (*outer, 2 * (m - 1) if onesided else unknown)
    description: The signals.

attributes:
  signal_ndim:
    type: int
    required: true
    description: How many of the last axes of `Y` belong to one signal.

require:
  signal-axes:
    that: 1 <= signal_ndim < X.rank
    message: A spectrum cannot have {signal_ndim} of the axes of {X.shape} before the last.

examples:
  - title: Frames of 512 samples
    attributes: {signal_ndim: 1}
    inputs:
      X: {type: float, shape: [N, 257, 2]}
    outputs:
      Y: {type: float, shape: [N, 512]}
  - title: One spectrum is no image
    attributes: {signal_ndim: 2}
    inputs:
      X: {type: float, shape: [257, 2]}
    breaks: signal-axes
