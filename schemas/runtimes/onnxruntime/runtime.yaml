# How onnxruntime departs from the standard. Its versions and kernels are in kernels.yaml.
description: onnxruntime, on its CPU provider.

casts: {float16: float}
inlines_functions: [ai.onnx]
folds_constants: true

refuse:
  tensor-surplus: cut the data to the size of the tensor's shape, or mend the shape.

operators:
  SimplifiedLayerNormalization: {counterpart: RMSNormalization, inlined_in: []}
  STFT:
    shapes:
      signal: (batch, samples) if surely(signal.rank == 2) else (batch, samples, parts)
