# How onnxruntime departs from the standard. Its versions and kernels are in kernels.yaml.
description: onnxruntime, on its CPU provider.

casts: {float16: float}
inlines_functions: [ai.onnx]
folds_constants: true

refuse:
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
  ThresholdedRelu: {versions: [1], inlined_in: []}

  Swish: {inlined_in: [24]}

  GRU: &recurrent
    versions: [14, 22]
    require:
      sequence-first:
        that: layout == 0
        message: onnxruntime takes sequences only by step and then by item, which is layout 0.
        hint: set layout to 0, and put a Transpose before and after the node.
  LSTM: *recurrent
  RNN: *recurrent

  STFT:
    shapes:
      signal: (batch, samples) if surely(signal.rank == 2) else (batch, samples, parts)
