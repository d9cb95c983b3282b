description: A runtime that uses every key.
ir_versions: {min: 7, max: 10}
opsets: {ai.onnx: {min: 13, max: 18}}
kernels:
  Add: {types: {T: [float]}}
  Mul: {}
  Twice: {}
  Transpose:
    - {versions: [13], types: {data: [floats]}}
  STFT: {}
casts: {float16: float}
inlines_functions: [ai.onnx]
sorts_nodes: true
folds_constants: true
let:
  most: 4
require:
  low-rank:
    that: all(x.rank <= most for x in inputs)
    message: The DSP takes ranks up to {most}.
relax: [ir-version]
refuse:
  tensor-surplus: cut the tensor.
operators:
  Transpose:
    let: {first: "perm[0] if perm else 0"}
    require:
      batch-stays: {that: first == 0, message: The first axis moves., hint: transpose on the host.}
      slow: {that: data.rank < 4, message: This is slow., severity: warning}
  HardSwish: {inlined_in: []}
  Twice: {counterpart: Add}
  STFT:
    versions: [17]
    shapes:
      signal: (batch, samples) if surely(signal.rank == 2) else (batch, samples, parts)
    in_standard:
      when: signal.rank == 2
      body: output = Self(Unsqueeze(signal, const((2,))), frame_step, window, frame_length)
