# A Fourier transform between real signals and the first halves of their spectra.
category: signal

types:
  T: [floats]

attributes:
  normalized:
    type: int
    default: 0
    flag: true
    description: Whether both directions are scaled by $1 / \sqrt{n}$. onnxruntime takes only 0.
  onesided:
    type: int
    default: 1
    flag: true
    description: Whether a spectrum has only its first half. onnxruntime takes only 1.
