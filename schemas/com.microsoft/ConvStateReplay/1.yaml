use: state_replay
category: recurrent
summary: Advances a convolution's state by the first few of the tokens that were recorded.
description: |
  A speculative decoder uses this to keep only the $k$ tokens that it accepts. The old state $s$ is laid out
  by batch, channel and $W$ steps, and the record $r$ by batch, token and channel. For each batch and
  channel, step $p$ of the new state is

  $$s'_p = \begin{cases} s_{p+k} & p + k < W \\ r_{p+k-W} & \text{otherwise} \end{cases}$$

  Elements are copied bit for bit. onnxruntime has this operator only on WebGPU.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  TI: [int64]

inputs:
  - name: source_backing
  - name: capture_backing
    type: T
    shape: (_,)
    description: The flat buffer that holds the record $r$.
  - name: destination_backing
  - name: metadata
    type: TI
    shape: (8,)
    description: >-
      The offsets in bytes of the old state, the new state and the record. Then the batch size, the number
      of channels, $W$, the tokens that the record has room for, and $k$.

let:
  fields: metadata.value

require:
  metadata-range:
    that: all(field >= 0 for field in fields) and fields[4] > 0 and fields[7] <= fields[6]
    message: >-
      metadata is {fields}, but no field may be negative, there must be a channel, and the kept tokens must
      fit the record.

examples:
  - title: One of two tokens is kept
    inputs:
      source_backing: {type: float, shape: [3]}
      capture_backing: {type: float, shape: [2]}
      destination_backing: {type: float, shape: [3]}
      metadata: {type: int64, data: [0, 0, 0, 1, 1, 3, 2, 1]}
    outputs:
      destination_out: {type: float, shape: [3]}
  - title: More tokens kept than recorded
    inputs:
      source_backing: {type: float, shape: [3]}
      capture_backing: {type: float, shape: [2]}
      destination_backing: {type: float, shape: [3]}
      metadata: {type: int64, data: [0, 0, 0, 1, 1, 3, 2, 5]}
    breaks: metadata-range
