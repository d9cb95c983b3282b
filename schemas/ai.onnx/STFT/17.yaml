category: signal
summary: Computes the spectra of overlapping frames of a signal.
known_as: {pytorch: [stft], tensorflow: [stft]}
description: |
  Frame $f$ is the $n$ samples from $f h$ on, where $h$ is the step. It is multiplied by the window $w$,
  and transformed as by DFT:

  $$y_{f, k} = \sum_{t < n} w_t \, x_{f h + t} \, e^{-2 \pi i k t / n}$$

  Nothing is padded, so a signal of $d$ samples has $\lfloor (d - n) / h \rfloor + 1$ frames.

types:
  T1: [floats, bfloat16]
  T2: [int32, int64]

inputs:
  - name: signal
    type: T1
    shape: (batch, samples, parts)
    differentiable: false
    description: The signals. The last dim is 1 for real ones, and 2 for complex ones.
  - name: frame_step
    type: T2
    differentiable: false
    description: The step $h$, as a scalar.
  - name: window
    type: T1
    optional: true
    shape: (width,)
    differentiable: false
    description: The window $w$. Without it, all ones.
  - name: frame_length
    type: T2
    optional: true
    shape: ()
    differentiable: false
    description: The length $n$, as a scalar. Without it, that of the window, or else of the signal.

outputs:
  - name: output
    type: T1
    shape: (batch, (samples - n) // frame_step.item + 1, n // 2 + 1 if onesided else n, 2)
    differentiable: false
    description: >-
      The spectra, by item, frame and frequency. The last axis holds the real and the imaginary part.

attributes:
  onesided:
    type: int
    default: 1
    description: >-
      Whether only the first $\lfloor n / 2 \rfloor + 1$ frequencies are kept, which say all about a real
      signal.
    values:
      0: No.
      1: Yes.

let:
  n: samples if window is None and frame_length is None else same(frame_length.item, width)

require:
  positive-scalars:
    that: all(x is None or (x.size == 1 and x.item > 0) for x in (frame_step, frame_length))
    message: frame_step and frame_length must each be one positive number.
  number-parts:
    that: parts in ((1,) if onesided else (1, 2))
    message: The last dim is 1 for real numbers, or without onesided 2 for complex ones, not {parts}.
  frame-fits:
    that: n <= samples
    message: A frame of {n} samples does not fit a signal of {samples}.

instead:
  - when: known(n) and signal.rank == 3
    opset: 17
    body: |
      step = Cast(Squeeze(frame_step), to=INT64)
      last = Sub(Gather(Shape(signal), const(1)), const(n - 1))
      starts = Unsqueeze(Range(const(0), last, step), const((1,)))
      frames = Gather(signal, Add(starts, Range(const(0), const(n), const(1))), axis=1)
      if window is not None:
          frames = Mul(frames, Unsqueeze(window, const((1,))))
      output = DFT(frames, axis=2, onesided=onesided)

draw:
  parts:
    among: (1, 2)
  samples: {min: 4, max: 16}
  frame_step:
    shapes: ((),)
    min: 1
    max: 4
  width: {min: 2, max: samples}
  frame_length:
    is: width if window is not None else None
    min: 2
    max: samples
    that: frame_length is not None or window is not None

tolerance: 1.0e-3

examples:
  - title: Sums and differences of neighbours
    inputs:
      signal: {type: float, data: [[[1], [2], [4]]]}
      frame_step: {type: int64, data: 1}
      window: {type: float, data: [1, 1]}
      frame_length: {type: int64, data: 2}
    outputs:
      output: {type: float, data: [[[[3, 0], [-1, 0]], [[6, 0], [-2, 0]]]]}
  - title: The step is positive
    inputs:
      signal: {type: float, shape: [N, 400, 1]}
      frame_step: {type: int64, data: 0}
    breaks: positive-scalars
  - title: Half a spectrum needs a real signal
    inputs:
      signal: {type: float, shape: [N, 400, 2]}
      frame_step: {type: int64, data: 1}
    breaks: number-parts
  - title: The signal is shorter than a frame
    inputs:
      signal: {type: float, shape: [N, 100, 1]}
      frame_step: {type: int64, data: 1}
      window: {type: float, shape: [400]}
    breaks: frame-fits
