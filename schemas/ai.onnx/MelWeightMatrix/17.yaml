category: signal
summary: Makes the matrix of triangular filters that turns a spectrum into mel bands.
known_as: {tensorflow: [linear_to_mel_weight_matrix]}
description: |
  A frequency of $f$ hertz has the pitch

  $$\operatorname{mel}(f) = 2595 \, \log_{10}\left(1 + \frac{f}{700}\right)$$

  The standard leaves the rest to runtimes. For $m$ bands and edges at the pitches $l$ and $u$, they take
  $m + 2$ points, the last of which is one step short of $u$. Point $j$ has the frequency $f_j$ and the row
  $r_j$:

  $$
  \operatorname{mel}(f_j) = l + j \, \frac{u - l}{m + 2}, \qquad
  r_j = \left\lfloor \frac{(n + 1) \, f_j}{\text{sample\_rate}} \right\rfloor
  $$

  Column $j$ is 1 in row $r_{j+1}$, even if that is also $r_j$ or $r_{j+2}$. From there it falls in straight
  lines to 0 in the rows $r_j$ and $r_{j+2}$, and is 0 beyond them.

  A one-sided spectrogram, with a row for each frame, times this matrix is the mel spectrogram.

types:
  T1: [int32, int64]
  T2: [floats, bfloat16]
  T3: [numbers, bfloat16]

inputs:
  - name: num_mel_bins
    type: T1
    shape: ()
    differentiable: false
    description: The number $m$ of bands.
  - name: dft_length
    type: T1
    shape: ()
    differentiable: false
    description: The length $n$ of the transform that made the spectrum.
  - name: sample_rate
    type: T1
    differentiable: false
    description: The number of samples in one second of the signal.
  - name: lower_edge_hertz
    type: T2
    differentiable: false
    description: Where the first band starts.
  - name: upper_edge_hertz
    type: T2
    differentiable: false
    description: The frequency that no band passes.

outputs:
  - name: output
    type: T3
    dtype: output_datatype
    shape: (dft_length.item // 2 + 1, num_mel_bins.item)
    differentiable: false
    description: >-
      The weights, with a row for each of the $\lfloor n / 2 \rfloor + 1$ frequencies and a column for each
      band.

attributes:
  output_datatype:
    type: int
    default: 1
    element_type: true
    description: The element type of the result.

require:
  scalars:
    that: >-
      all(x.size == 1 for x in (num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz))
    message: Each input must be one number.

draw:
  num_mel_bins: {min: 1, max: 6}
  dft_length:
    among: (16, 30, 64)
  sample_rate:
    shapes: ((),)
    among: (8000, 11025, 16000)
  lower_edge_hertz:
    shapes: ((),)
    among: (0, 30, 310)
  upper_edge_hertz:
    shapes: ((),)
    among: (2100, 3300, 3900)

examples:
  - title: Two bands
    inputs:
      num_mel_bins: {type: int64, data: 2}
      dft_length: {type: int64, data: 16}
      sample_rate: {type: int64, data: 8000}
      lower_edge_hertz: {type: float, data: 0}
      upper_edge_hertz: {type: float, data: 4000}
    outputs:
      output:
        type: float
        data: [[1, 0], [0.5, 0.5], [0, 1], [0, 0.5], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
  - title: Each input is one number
    inputs:
      num_mel_bins: {type: int64, shape: []}
      dft_length: {type: int64, shape: []}
      sample_rate: {type: int64, shape: [2]}
      lower_edge_hertz: {type: float, shape: []}
      upper_edge_hertz: {type: float, shape: []}
    breaks: scalars
