# The deliberate differences in the attention operators of com.microsoft.

- kind: stricter
  operators: [com.microsoft.QEmbedLayerNormalization]
  where: {code: granularity, valid: false}
  rare: true
  reason: >-
    A scale is one number. The kernel checks that of most, but reads the first element of a longer
    gamma_scale.

- kind: body-stays
  operators: [com.microsoft.GroupQueryAttention]
  where: {attribute.kv_cache_bit_width: [4, 8]}
  reason: &quantized Kernels differ in whether they attend to new keys before or after quantizing them.
- kind: body-stays
  operators: [com.microsoft.GroupQueryAttention]
  where: {attribute.v_quant_type: [PER_TENSOR, PER_CHANNEL]}
  rare: true
  reason: *quantized
- kind: body-stays
  operators: [com.microsoft.GroupQueryAttention]
  where: {attribute.sliding_window_cache: 1}
  rare: true
  reason: The rows of a sliding cache after its newest step are not defined.
- kind: body-stays
  operators: [com.microsoft.GroupQueryAttention]
  where: {given.query_seqlens: true}
  reason: The outputs for padding are not defined.
- kind: body-stays
  operators: [com.microsoft.MultiHeadAttention]
  where: {given.cache_indirection: true}
  reason: Its cache is a buffer that is changed in place.

- kind: example
  operators: [com.microsoft.MultiHeadAttention]
  where: {case: The scores show the bias and the mask}
  reason: onnxruntime cannot infer the type of qk, and the model of an example does not declare it.
