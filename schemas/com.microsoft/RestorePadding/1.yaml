category: attention
summary: Puts a list of tokens back into a padded batch.
description: |
  This undoes `RemovePadding`. Let $o_i$ be element $i$ of `token_offset`, read as one list, and $n$ its
  number of steps. Row $i$ of the input becomes step $o_i \bmod n$ of item $\lfloor o_i / n \rfloor$. All
  other steps are zeros.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  M: [int32]

inputs:
  - name: input
    type: T
    shape: (tokens, features)
    description: A row for each real token.
  - name: token_offset
    type: M
    shape: (batch, steps)
    description: The places of the real tokens, and then those of the padding.

outputs:
  - name: output
    type: T
    shape: (batch, steps, features)
    description: The tokens, by item, step and feature.

require:
  room:
    that: tokens <= batch * steps
    message: >-
      {tokens} tokens do not fit into {batch} items of {steps} steps.

draw:
  token_offset: {is: range(batch * steps)}
  tokens: {is: batch * steps}

examples:
  - title: Back to a batch
    inputs:
      input: {type: float, shape: [T, 64]}
      token_offset: {type: int32, shape: [N, S]}
    outputs:
      output: {type: float, shape: [N, S, 64]}
  - title: More tokens than places
    inputs:
      input: {type: float, shape: [13, 64]}
      token_offset: {type: int32, shape: [3, 4]}
    breaks: room
