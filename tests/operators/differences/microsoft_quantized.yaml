# The deliberate differences in the quantized operators of com.microsoft.

- kind: stricter
  operators: [com.microsoft.QLinearSoftmax]
  where: {code: per-tensor, valid: false}
  reason: The scales and zero points are documented as scalars. The kernel reads the first of several.
- kind: stricter
  operators: [com.microsoft.MatMulIntegerToFloat, com.microsoft.DynamicQuantizeMatMul]
  where: {code: scale-shape, valid: false}
  rare: true
  reason: The kernel stretches the product to a larger scale, but has room only for the product.
- kind: stricter
  operators: [com.microsoft.MatMulBnb4]
  where: {code: [weight-size, absmax-size], valid: false}
  reason: The lengths of B and absmax are documented. The kernel ignores a surplus, and so misreads the weights.

- kind: body-stays
  operators: [com.microsoft.MatMulBnb4]
  where: {attribute.transB: 0}
  reason: The kernel transposes the weights all the same, against its documentation.
- kind: body-stays
  operators: [com.microsoft.MatMulNBits]
  where: {given.g_idx: true, attribute.bits: 2}
  rare: true
  reason: The kernel runs, but does not give the groups' scales to codes of 2 bits.
- kind: body-stays
  operators: [com.microsoft.MatMulNBits]
  where: {given.g_idx: true, type.zero_points: uint8}
  rare: true
  reason: The kernel runs, but takes the default zero point in place of the packed ones.
- kind: body-stays
  operators: [com.microsoft.NhwcMaxPool]
  where: {attribute.auto_pad: [SAME_UPPER, SAME_LOWER], dilated: true}
  rare: true
  reason: The kernel pads as if the window were not dilated, and so gives fewer positions than MaxPool.
- kind: body-stays
  operators: [com.microsoft.MatMulIntegerToFloat]
  where: {given.bias: true, rank.B: 1, rank.b_scale: 2}
  reason: The kernel scales the bias too.
- kind: body-stays
  operators: [com.microsoft.MatMulIntegerToFloat, com.microsoft.DynamicQuantizeMatMul]
  where: {given.bias: true, static: false}
  reason: Whether the kernel scales the bias too depends on the shapes of the scales.
- kind: body-stays
  operators: [com.microsoft.MatMulNBits]
  where: {static.B: false}
  reason: The body needs to know whether the weights are empty.
- kind: body-stays
  operators: [com.microsoft.DynamicQuantizeLSTM]
  where: {chooses_activations: true}
  reason: The body has only Sigmoid, Tanh and Relu, alike in both directions.
- kind: body-stays
  operators: [com.microsoft.QGemm]
  where: {given.y_zero_point: true, given.y_scale: false}
  reason: onnxruntime defines no result for a zero point without its scale.
- kind: body-stays
  operators: [com.microsoft.MatMulIntegerToFloat]
  where: {static.a_zero_point: false}
  reason: The body needs to know that the zero point of A is one number.
- kind: body-stays
  operators: [com.microsoft.MatMulIntegerToFloat]
  where: {static.a_scale: false}
  reason: The body needs to know that the scale of A does not vary along A.
