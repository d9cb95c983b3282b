use: state_replay
category: recurrent
summary: Advances one state of GatedDeltaNet by the first few of the tokens that were recorded.
description: |
  A speculative decoder uses this to keep only the tokens that it accepts. Each of them has left a decay
  factor $a$, a key $k$ and a corrected value $v$ in `state_update`. In their order, they change the matrix
  of each value head:

  $$S_{ij} \leftarrow a_j \, S_{ij} + v_i \, k_j$$

  There is one $a$ for each head, or one for each key feature if the decays take that much room before the
  keys. The old state must be the very one from which the record was made. onnxruntime has this operator
  only on WebGPU.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float]
  TI: [int64]

inputs:
  - name: source_backing
  - name: capsule_backing
    type: T
    shape: (_,)
    description: The flat buffer that holds the record.
  - name: destination_backing
  - name: metadata
    type: TI
    shape: (11,)
    description: >-
      The offsets in elements of the old state, the new state, the decays, the keys and the values. Then the
      numbers of value heads, value features, key features and key heads. Last, the tokens that the record
      has room for, and those to keep.

let:
  fields: metadata.value

require:
  metadata-range:
    that: >-
      all(offset >= 0 for offset in fields[:5]) and all(number > 0 for number in fields[5:]) and fields[10]
      <= fields[9]
    message: >-
      metadata is {fields}, but no offset may be negative, each count must be positive, and the kept tokens
      must fit the record.

examples:
  - title: One of two tokens is kept
    inputs:
      source_backing: {type: float, shape: [4]}
      capsule_backing: {type: float, shape: [10]}
      destination_backing: {type: float, shape: [4]}
      metadata: {type: int64, data: [0, 0, 0, 2, 6, 1, 2, 2, 1, 2, 1]}
    outputs:
      destination_out: {type: float, shape: [4]}
  - title: No token is kept
    inputs:
      source_backing: {type: float, shape: [4]}
      capsule_backing: {type: float, shape: [10]}
      destination_backing: {type: float, shape: [4]}
      metadata: {type: int64, data: [0, 0, 0, 2, 6, 1, 2, 2, 1, 2, 0]}
    breaks: metadata-range
