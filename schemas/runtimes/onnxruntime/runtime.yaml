# How onnxruntime departs from the standard. Its versions and kernels are in kernels.yaml.
description: onnxruntime, on its CPU provider.

casts: {float16: float}
inlines_functions: [ai.onnx]
folds_constants: true
sorts_nodes: true

# It reads every type and feature under any IR version, and its quantizer counts on that. Of two values of
# one name, it takes the inner.
relax: [ir-version, initializer-not-input, shadowed-value]

tolerate:
  declared-shape: []
  duplicate-value-info: []
  duplicate-metadata: []
  duplicate-value: [initializer]
  invalid-type: [input, output]
  missing-name: [graph, value_info]
  opset-import: [node]

refuse:
  tensor-data: store the elements in raw_data, or one byte of them in each item.
  tensor-surplus: cut the data to the size of the tensor's shape, or mend the shape.

operators:
  # It computes these by their kernels alone.
  Affine: &kernel_only {inlined_in: []}
  Crop: *kernel_only
  DynamicSlice: *kernel_only
  ImageScaler: *kernel_only
  MeanVarianceNormalization: {versions: [1], inlined_in: []}
  MemcpyFromHost: *kernel_only
  MemcpyToHost: *kernel_only
  ParametricSoftplus: *kernel_only
  Scale: *kernel_only
  ScaledTanh: *kernel_only
  SimplifiedLayerNormalization: {inlined_in: [], counterpart: RMSNormalization}

  # It inlines a body only in opsets where the body's operators have the versions that it was written for.
  Elu: &opset_18 {inlined_in: [18]}
  HardSigmoid: *opset_18
  Relu: *opset_18
  Selu: *opset_18
  Shrink: *opset_18
  Softplus: *opset_18
  Softsign: *opset_18
  ThresholdedRelu: *opset_18
  LayerNormalization: {versions: [1], inlined_in: [11, 12, 13, 14, 15, 16]}
  LeakyRelu: {inlined_in: [16, 17, 18]}
  PRelu: {inlined_in: [16, 17, 18]}
  Swish: {inlined_in: [24]}

  # These are the functions among its own operators.
  com.microsoft.FastGelu: {inlined_in: [1]}
  com.microsoft.QuickGelu: {inlined_in: [1]}

  # It turns the shape of a tensor with fixed dims into a constant, whatever the element type.
  Shape: {relax: [runtime-type]}

  GRU: &recurrent
    versions: [14, 22]
    require:
      sequence-first:
        that: layout == 0
        message: onnxruntime takes sequences only by step and then by item, which is layout 0.
        hint: set layout to 0, and put a Transpose before and after the node.
  LSTM: *recurrent
  RNN: *recurrent

  com.microsoft.BeamSearch: &beams
    require:
      beam-settings:
        that: min_length is not None and length_penalty is not None
        message: Its beam search needs min_length and length_penalty, although both are optional.
  com.microsoft.WhisperBeamSearch: *beams
  com.microsoft.GreedySearch: &decoder_alone
    require:
      decoder-alone:
        that: model_type == 0
        message: It runs this search only on a decoder alone, which is model_type 0.
  com.microsoft.Sampling: *decoder_alone

  com.microsoft.MoE:
    require:
      interleaved-swiglu: &interleaved
        that: activation_type != "swiglu" or swiglu_fusion == 1
        message: It computes swiglu only from interleaved rows, and swiglu_fusion is {swiglu_fusion}.
        hint: let the gates and the values alternate in the first matrices, and set swiglu_fusion to 1.
      expert-activation: &activation
        that: activation_type not in ("geglu", "relu2")
        message: Its experts have no {activation_type}.
  com.microsoft.QMoE:
    require:
      interleaved-swiglu: *interleaved
      expert-activation: *activation
      one-code-width:
        that: all(each == expert_weight_bits for each in stated_bits)
        message: It needs codes of {expert_weight_bits} bits in all layers, not {stated_bits}.
      two-layers:
        that: fc3_experts_weights is None
        message: It takes no third matrices.
      three-bit-zero-points:
        that: expert_weight_bits != 3 or all(each is None for each in zero_points)
        message: It takes no zero points for codes of 3 bits.

  com.microsoft.CausalConvWithState:
    require:
      plain-state:
        that: not is_extended
        message: The options for channels and for the state, and the output state_update, are only for CUDA.
  com.microsoft.VarlenCausalConvWithState:
    require:
      plain-filters:
        that: group_size == 1 and delta_offset == 0
        message: group_size and delta_offset are only for CUDA.
  com.microsoft.SparseAttention:
    require:
      shared-buffers:
        that: not wanted(present_key)
        severity: warning
        message: It runs only if each present output is bound to the buffer of its past input.

  # A real signal may do without its last axis.
  STFT:
    shapes:
      signal: (batch, samples) if surely(signal.rank == 2) else (batch, samples, parts)
    in_standard:
      when: surely(signal.rank == 2)
      body: output = Self(Unsqueeze(signal, const((2,))), frame_step, window, frame_length)
