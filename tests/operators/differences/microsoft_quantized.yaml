# The deliberate differences in the quantized operators of com.microsoft.

- kind: stricter
  operators: [com.microsoft.QLinearSoftmax]
  where: {code: per-tensor, valid: false}
  reason: The scales and zero points are documented as scalars. The kernel reads the first of several.
- kind: stricter
  operators: [com.microsoft.MatMulIntegerToFloat, com.microsoft.DynamicQuantizeMatMul]
  where: {code: scale-shape, valid: false}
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
  reason: The kernel runs, but does not give the groups' scales to codes of 2 bits.
- kind: body-stays
  operators: [com.microsoft.MatMulNBits]
  where: {given.g_idx: true, type.zero_points: uint8}
  reason: The kernel runs, but takes the default zero point in place of the packed ones.
- kind: body-stays
  operators: [com.microsoft.NhwcMaxPool]
  where: {attribute.auto_pad: [SAME_UPPER, SAME_LOWER], dilated: true}
  reason: The kernel pads as if the window were not dilated, and so gives fewer positions than MaxPool.
