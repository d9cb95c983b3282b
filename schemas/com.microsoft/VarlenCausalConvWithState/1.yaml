use:
  - state_convolution: {taps: taps}
  - state_packed_sequences: {tokens: tokens, offsets: offsets}
  - state_capture
category: convolution
summary: Filters each channel over the present and earlier tokens, for sequences that lie end to end.
description: |
  Each channel has a filter $w$ of $K$ taps. Its value at token $t$ of a sequence becomes

  $$y_t = f\left(b + \sum_{j=0}^{K-1} w_j \, x_{t - (K - 1 - j) d}\right)$$

  The $(K - 1) d$ tokens before the first come from that sequence's state, never from its neighbour.

  With `kernel_delta`, a filter has two taps that change from token to token, and every operation rounds to
  the element type. onnxruntime has this form only on CUDA:

  $$y_t = (w_1 + \delta_{t,o}) \, x_t + m_t \, (w_0 + \delta_{t,o+1}) \, x_{t-1}$$

types:
  T: [bfloat16, float, float16]
  M: [int32]

inputs:
  - name: input
    type: T
    shape: (tokens, channels)
    description: The values $x$, by token and channel.
  - name: weight
    type: T
    shape: (channels, 1, taps)
    description: The filters $w$, by channel, an axis of 1, and tap.
  - name: cumulative_sequence_length
    type: M
    shape: (offsets,)
    description: Where each sequence starts, and then the number of tokens. No sequence is empty.
  - name: bias
    type: T
    optional: true
    shape: (channels,)
    description: The bias $b$ of each channel. Without it, 0.
  - name: initial_state
    type: T
    shape: (batch, channels, reach)
    description: The tokens before this call, by sequence, channel and token.
  - name: capture_count
    type: M
    optional: true
    shape: (batch,)
    description: How many tokens of each sequence to record, as far as it has them and there is room.
  - name: kernel_delta
    type: T
    optional: true
    shape: (tokens, delta_taps, groups)
    description: The changes $\delta$, by token, tap and group of channels.
  - name: previous_mask
    type: T
    optional: true
    shape: (tokens, 1)
    description: The factor $m$ of each token.

outputs:
  - name: output
    type: T
    shape: (tokens, channels)
    description: The values $y$, in the shape of `input`.
  - name: final_state
    type: T
    shape: same(initial_state.shape, (batch, channels, reach))
    description: The last tokens of each sequence, its state included, for the next call.
  - name: state_update
    type: T
    optional: true
    shape: (batch, state_update_capacity, channels)
    description: The recorded rows of `input` for each sequence, followed by zeros.

attributes:
  delta_offset:
    type: int
    default: 0
    min: 0
    description: The tap $o$ of `kernel_delta` that belongs to the present token.
  group_size:
    type: int
    default: 1
    min: 1
    description: How many neighbouring channels share a change.

let:
  is_dynamic: kernel_delta is not None

require:
  empty-channels:
    that: channels > 0
    message: input has shape {input.shape}, but needs at least one channel.
  dynamic-inputs:
    that: >-
      previous_mask is not None if is_dynamic else previous_mask is None and group_size == 1 and
      delta_offset == 0
    message: kernel_delta and previous_mask come together, and group_size and delta_offset need them.
  dynamic-filter:
    that: not is_dynamic or (taps == 2 and dilation == 1 and activation == "none" and bias is None)
    message: With kernel_delta, a filter has two taps, and no dilation, activation or bias.
  delta-shape:
    that: not is_dynamic or (groups * group_size == channels and delta_offset + 2 <= delta_taps)
    message: >-
      kernel_delta has shape {kernel_delta.shape}, but needs two taps from {delta_offset} on, for {channels}
      channels in groups of {group_size}.

examples:
  - title: Two sequences, each with its own past
    inputs:
      input: {type: float, data: [[1], [2], [3]]}
      weight: {type: float, data: [[[10, 1]]]}
      cumulative_sequence_length: {type: int32, data: [0, 2, 3]}
      initial_state: {type: float, data: [[[5]], [[7]]]}
    outputs:
      output: {type: float, data: [[51], [12], [73]]}
      final_state: {type: float, data: [[[2]], [[3]]]}
  - title: More sequences than tokens
    inputs:
      input: {type: float, data: [[1]]}
      weight: {type: float, data: [[[10, 1]]]}
      cumulative_sequence_length: {type: int32, data: [0, 2, 3]}
      initial_state: {type: float, data: [[[5]], [[7]]]}
    breaks: sequence-count
  - title: Room to record, but no counts
    attributes: {state_update_capacity: 2}
    inputs:
      input: {type: float, data: [[1], [2], [3]]}
      weight: {type: float, data: [[[10, 1]]]}
      cumulative_sequence_length: {type: int32, data: [0, 2, 3]}
      initial_state: {type: float, data: [[[5]], [[7]]]}
    breaks: capture-counts
  - title: No channels
    inputs:
      input: {type: float, shape: [3, 0]}
      weight: {type: float, shape: [0, 1, 2]}
      cumulative_sequence_length: {type: int32, data: [0, 2, 3]}
      initial_state: {type: float, shape: [2, 0, 1]}
    breaks: empty-channels
  - title: Taps that change with the token
    attributes: {group_size: 16}
    inputs:
      input: {type: float, shape: [T, 64]}
      weight: {type: float, shape: [64, 1, 2]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      initial_state: {type: float, shape: [4, 64, 1]}
      kernel_delta: {type: float, shape: [T, 2, 4]}
      previous_mask: {type: float, shape: [T, 1]}
    outputs:
      output: {type: float, shape: [T, 64]}
      final_state: {type: float, shape: [4, 64, 1]}
  - title: Changes without their mask
    attributes: {group_size: 16}
    inputs:
      input: {type: float, shape: [T, 64]}
      weight: {type: float, shape: [64, 1, 2]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      initial_state: {type: float, shape: [4, 64, 1]}
      kernel_delta: {type: float, shape: [T, 2, 4]}
    breaks: dynamic-inputs
  - title: Changing taps take no bias
    attributes: {group_size: 16}
    inputs:
      input: {type: float, shape: [T, 64]}
      weight: {type: float, shape: [64, 1, 2]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      bias: {type: float, shape: [64]}
      initial_state: {type: float, shape: [4, 64, 1]}
      kernel_delta: {type: float, shape: [T, 2, 4]}
      previous_mask: {type: float, shape: [T, 1]}
    breaks: dynamic-filter
  - title: The groups do not cover the channels
    attributes: {group_size: 8}
    inputs:
      input: {type: float, shape: [T, 64]}
      weight: {type: float, shape: [64, 1, 2]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      initial_state: {type: float, shape: [4, 64, 1]}
      kernel_delta: {type: float, shape: [T, 2, 4]}
      previous_mask: {type: float, shape: [T, 1]}
    breaks: delta-shape
