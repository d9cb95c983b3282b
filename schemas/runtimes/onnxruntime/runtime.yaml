description: onnxruntime, on its CPU provider.

casts: {float16: float}
inlines_functions: [ai.onnx]
