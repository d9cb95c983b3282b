# What GroupQueryAttention and PagedAttention offer to the decoders of language models.
parameters:
  query_size: The number of features in the input of queries.
  key: The input of keys, or None if they stand beside the queries.
  value: The input of values, in the same way.

defines:
  quantizations: How the caches of keys and of values are quantized, in lower case.

use: attention_grouped

inputs:
  - name: head_sink
    type: T
    optional: true
    shape: (num_heads,)
    description: For each head, one more score in every softmax. It takes weight, and has no value.
  - name: q_norm_weight
    type: T
    optional: true
    shape: (width,)
    description: >-
      With it, each query head is divided by its root mean square and multiplied by these factors, before any
      rotary embedding.
  - name: k_norm_weight
    type: T
    optional: true
    shape: (width,)
    description: The same for the new keys.
  - name: k_scale
    type: T_KV_SCALE
    optional: true
    description: The factors that turn a quantized cache back into keys.
  - name: v_scale
    type: T_KV_SCALE
    optional: true
    description: The factors that turn a quantized cache back into values.

attributes:
  local_window_size:
    type: int
    default: -1
    description: How many keys a query sees, counting back from its own and including it. -1 is no limit.
  softcap:
    type: float
    computed_default: 0.0
    description: >-
      If it is some positive $c$, then $\operatorname{cap}(x) = c \tanh(x / c)$. Otherwise there is no cap.
  qk_norm_epsilon:
    type: float
    computed_default: 1e-6
    description: What `q_norm_weight` and `k_norm_weight` add to the mean square. Without it, 1e-6.
  k_quant_type:
    type: string
    default: NONE
    description: >-
      How cached keys are quantized: `NONE`, `PER_TENSOR` with one scale, or `PER_CHANNEL` with one for each
      feature of each head.
  v_quant_type:
    type: string
    default: NONE
    description: The same for cached values.

let:
  quantizations: (lower(k_quant_type), lower(v_quant_type))

require:
  norm-pair:
    that: (q_norm_weight is None) == (k_norm_weight is None)
    message: q_norm_weight and k_norm_weight must be given together.
  quantization-kind:
    that: all(each in ("none", "per_tensor", "per_channel") for each in quantizations)
    message: >-
      k_quant_type is {k_quant_type} and v_quant_type is {v_quant_type}, but each must be NONE, PER_TENSOR or
      PER_CHANNEL.
  quantization-scales:
    that: >-
      (quantizations[0] == "none" or k_scale is not None) and (quantizations[1] == "none" or v_scale is not
      None)
    message: A quantized cache needs its k_scale or v_scale.
