use:
  - experts_layer:
      fc1_bits: 8
      fc2_bits: 8
      fc3_bits: 8
category: linear algebra
summary: Sends each token through the few small networks that a router rates highest, and mixes their results.
description: |
  A softmax over a token's logits gives each expert a weight $p$. The $k$ experts with the greatest weights
  contribute:

  $$y = \sum_e p_e \left(W_{2,e} \, f(W_{1,e} \, x + b_{1,e}) + b_{2,e}\right)$$

  Tokens do not affect each other. Older models declare the weights with their last two dims swapped, over
  the same order in memory, and that is accepted too.

types:
  T: [bfloat16, float, float16]

examples:
  - title: The second expert wins, with a weight of 0.73
    inputs:
      input: {type: float, data: [[1]]}
      router_probs: {type: float, data: [[1, 2]]}
      fc1_experts_weights: {type: float, data: [[[1]], [[2]]]}
      fc2_experts_weights: {type: float, data: [[[1]], [[3]]]}
    outputs:
      output: {type: float, data: [[4.38635]]}
  - title: Gates and values in one matrix
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: float, shape: [8, 512, 64]}
      fc2_experts_weights: {type: float, shape: [8, 64, 256]}
    outputs:
      output: {type: float, shape: [N, S, 64]}
  - title: A fused matrix without its values
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: float, shape: [8, 256, 64]}
      fc2_experts_weights: {type: float, shape: [8, 64, 256]}
    breaks: first-weights
  - title: The experts give another width
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: float, shape: [8, 512, 64]}
      fc2_experts_weights: {type: float, shape: [8, 32, 512]}
    breaks: second-weights
  - title: A third bias without its weights
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: float, shape: [8, 512, 64]}
      fc2_experts_weights: {type: float, shape: [8, 64, 256]}
      fc3_experts_bias: {type: float, shape: [8, 256]}
    breaks: third-weights
  - title: Too few experts
    attributes: {k: 9, activation_type: swiglu, swiglu_fusion: 1}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: float, shape: [8, 512, 64]}
      fc2_experts_weights: {type: float, shape: [8, 64, 256]}
    breaks: expert-count
  - title: The sparse mixer with one expert
    attributes: {k: 1, activation_type: swiglu, swiglu_fusion: 1, use_sparse_mixer: 1}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: float, shape: [8, 512, 64]}
      fc2_experts_weights: {type: float, shape: [8, 64, 256]}
    breaks: mixer-pair
  - title: Tokens on three axes
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1}
    inputs:
      input: {type: float, shape: [N, S, 2, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: float, shape: [8, 512, 64]}
      fc2_experts_weights: {type: float, shape: [8, 64, 256]}
    breaks: input-rank
