# A mixture of two-layer experts.
parameters:
  fc1_bits: The bits of a weight in the first layer. 8 stands for one weight in each element, of any type.
  fc2_bits: The same for the second layer.
  fc3_bits: The same for the third.

defines:
  lead: The dims of the input before its features.
  width: The number of features.
  experts: The number of experts.
  units: The number of hidden units in each.
  first_units: The number of outputs of its first layer.
  is_fused: Whether that layer gives the gates and the values together.

inputs:
  - name: input
    type: T
    shape: (*lead, width)
    description: The tokens $x$, by token and feature, or by batch, step and feature.
  - name: router_probs
    type: T
    shape: (prod(lead), experts)
    description: The router's logits, by token and expert.
  - name: fc1_experts_weights
    type: T
    shape: (experts, fc1_rows, fc1_columns)
    description: >-
      The matrices $W_1$, by expert, hidden unit and feature. A fused gate doubles the hidden units.
  - name: fc1_experts_bias
    type: T
    optional: true
    shape: (experts, first_units)
    description: The biases $b_1$, by expert and row of $W_1$.
  - name: fc2_experts_weights
    type: T
    shape: (experts, fc2_rows, fc2_columns)
    description: The matrices $W_2$, by expert, feature and hidden unit.
  - name: fc2_experts_bias
    type: T
    optional: true
    shape: (experts, width)
    description: The biases $b_2$, by expert and feature.
  - name: fc3_experts_weights
    type: T
    optional: true
    shape: (experts, fc3_rows, fc3_columns)
    description: >-
      The matrices that give the values $u$ where they are not fused into $W_1$, by expert, hidden unit and
      feature.
  - name: fc3_experts_bias
    type: T
    optional: true
    shape: (experts, units)
    description: The biases of the values $u$, by expert and hidden unit.

outputs:
  - name: output
    type: T
    shape: (*lead, width)
    description: The mixtures $y$, in the shape of `input`.

attributes:
  activation_alpha:
    type: float
    default: 1.0
    description: The sharpness $\alpha$ of `swiglu`.
  activation_beta:
    type: float
    default: 0.0
    description: The shift $\beta$ of `swiglu`.
  activation_type:
    type: string
    default: relu
    description: The function $f$.
    values:
      relu: $\max(z, 0)$.
      relu2: $\max(z, 0)^2$.
      gelu: The function of Gelu.
      silu: $z$ times its sigmoid.
      identity: $z$ itself.
      swiglu: $g \, (u + \beta) / (1 + e^{-\alpha g})$, of a gate and a value.
      geglu: $u$ times the tanh form of Gelu at $g$, with both fused into $W_1$.
  k:
    type: int
    default: 1
    min: 1
    description: How many experts each token visits.
  normalize_routing_weights:
    type: int
    default: 0
    flag: true
    description: If 1, the weights $p$ of a token's experts are scaled to a sum of 1.
  swiglu_fusion:
    type: int
    default: 0
    description: >-
      Where the gates $g$ and the values $u$ come from. At 0, the first and the third matrices give them. At
      1, the rows of $W_1$ alternate, starting with a gate. At 2, the gates are its first half. An
      activation without gates ignores it.
  swiglu_limit:
    type: float
    description: >-
      For `swiglu`, an upper bound for $g$ and a bound for the magnitude of $u$. Without it, there is none.
  swiglu_limit_after_activation:
    type: int
    default: 0
    flag: true
    description: If 1, the upper bound applies to the Swish of $g$ rather than to $g$.
  use_sparse_mixer:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, two experts are picked and weighted by the SparseMixer method. The CPU kernel of MoE routes as
      usual.

let:
  units: fc2_rows * fc2_columns * 8 // fc2_bits // width if width else unknown
  is_gated: activation_type in ("swiglu", "geglu")
  is_fused: is_gated and swiglu_fusion != 0 and fc3_experts_weights is None
  first_units: 2 * units if is_fused else either(units, 2 * units) if is_gated else units
  fc1_layouts: ((first_units, width * fc1_bits // 8), (width, first_units * fc1_bits // 8))
  fc2_layouts: ((width, units * fc2_bits // 8), (units, width * fc2_bits // 8))
  fc3_layouts: ((units, width * fc3_bits // 8), (width, units * fc3_bits // 8))

require:
  input-rank:
    that: input.rank in (2, 3)
    message: input has shape {input.shape}, but must have rank 2 or 3.
  expert-count:
    that: k <= experts
    message: A token cannot visit {k} of {experts} experts.
  mixer-pair:
    that: use_sparse_mixer != 1 or k == 2
    message: The sparse mixer picks 2 experts, but k is {k}.
  first-weights:
    that: (fc1_rows, fc1_columns) in fc1_layouts
    message: >-
      fc1_experts_weights has shape {fc1_experts_weights.shape}, but {width} features and {units} hidden
      units need {(experts, *fc1_layouts[0])}.
  second-weights:
    that: (fc2_rows, fc2_columns) in fc2_layouts
    message: fc2_experts_weights has shape {fc2_experts_weights.shape}, which does not give {width} features.
  third-weights:
    that: fc3_experts_bias is None if fc3_experts_weights is None else (fc3_rows, fc3_columns) in fc3_layouts
    message: A third layer needs fc3_experts_weights of shape {(experts, *fc3_layouts[0])}.

draw:
  input: {min: -1, max: 1}
  router_probs: {order: distinct, that: router_probs.size <= 64}
  k: {max: experts}
  swiglu_fusion:
    among: (0, 1, 2)

tolerance: 1.0e-3
