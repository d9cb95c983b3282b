category: attention
summary: Applies a rotary embedding to queries and keys, from its angles and their rearranged copies.
description: |
  The sines and cosines of the angles $\theta$ are rounded to the type of the queries, and serve every head:

  $$q \cos\theta + q' \sin\theta, \qquad k \cos\theta + k' \sin\theta$$

  This is a rotation if $q'$ is the negated second half of $q$ followed by its first half, and likewise $k'$.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float16]
  U: [float]

inputs:
  - name: emb
    type: U
    shape: (batch, steps, width)
    description: The angles $\theta$, by item, step and feature.
  - name: q
    type: T
    shape: (batch, heads, steps, width)
    description: The queries, by item, head, step and feature.
  - name: q_rot
    type: T
    shape: (batch, heads, steps, width)
    description: The copy $q'$.
  - name: k
    type: T
    shape: (batch, heads, steps, width)
    description: The keys, in the shape of the queries.
  - name: k_rot
    type: T
    shape: (batch, heads, steps, width)
    description: The copy $k'$.

outputs:
  - name: output1
    type: T
    shape: (batch, heads, steps, width)
    description: The turned queries.
  - name: output2
    type: T
    shape: (batch, heads, steps, width)
    description: The turned keys.

examples:
  - title: Eight heads
    inputs:
      emb: {type: float, shape: [N, S, 256]}
      q: {type: float16, shape: [N, 8, S, 256]}
      q_rot: {type: float16, shape: [N, 8, S, 256]}
      k: {type: float16, shape: [N, 8, S, 256]}
      k_rot: {type: float16, shape: [N, 8, S, 256]}
    outputs:
      output1: {type: float16, shape: [N, 8, S, 256]}
      output2: {type: float16, shape: [N, 8, S, 256]}
