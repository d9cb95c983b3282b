use:
  - state_convolution: {taps: taps}
category: convolution
summary: Filters each channel over the present and earlier steps, and carries those steps to the next call.
description: |
  Each channel has a filter $w$ of $K$ taps. Its value at step $t$ becomes

  $$y_t = f\left(b + \sum_{j=0}^{K-1} w_j \, x_{t - (K - 1 - j) d}\right)$$

  The $(K - 1) d$ steps before the first come from the state. So a sequence gives the same result whole or
  in pieces. With several spatial axes, the last is that of the steps.

  `input_channels`, `input_channel_offset`, `state_length`, `state_channels_last` and
  `state_update_capacity` need a channels-last input of rank 3, and no window. onnxruntime has them, and
  the window, only on CUDA.

types:
  T: [bfloat16, float, float16]

inputs:
  - name: input
    type: T
    shape: (batch, steps, *features) if channels_last else (batch, channels, *others, steps)
    description: The values $x$, by batch, channel and step, or as `channels_last` says.
  - name: weight
    type: T
    shape: (channels, 1, *other_taps, taps)
    description: The filters $w$, by channel, an axis of 1, and tap.
  - name: bias
    type: T
    optional: true
    shape: (channels,)
    description: The bias $b$ of each channel. Without it, 0.
  - name: past_state
    type: T
    optional: true
    description: The steps before this call, in the shape of `present_state`. Without it, zeros.

outputs:
  - name: output
    type: T
    shape: (batch, steps, channels) if is_sliced else input.shape
    description: The values $y$, in the layout of `input`.
  - name: present_state
    type: T
    shape: state_shape
    description: The last steps of the state and the input together, in the layout of `input`.
  - name: state_update
    type: T
    optional: true
    shape: (batch, state_update_capacity, channels)
    description: The first steps of the input, by batch, step and channel. Zeros follow a short input.

attributes:
  channels_last:
    type: int
    default: 0
    description: The layout of `input`.
    values:
      0: By batch, channel and the spatial axes.
      1: By batch, step, and one or more axes that together hold the channels.
  input_channel_offset:
    type: int
    default: 0
    min: 0
    description: The first channel of `input` that is used.
  input_channels:
    type: int
    default: 0
    min: 0
    description: How many channels of `input` are used, or 0 for all.
  ndim:
    type: int
    default: 1
    min: 1
    max: 3
    description: The number of spatial axes.
  state_channels_last:
    type: int
    default: -1
    description: The layout of the state.
    values:
      -1: That of `input`.
      0: By batch, channel and step.
      1: By batch, step and channel.
  state_length:
    type: int
    default: 0
    min: 0
    description: How many steps the state keeps. At 0, as many as a filter reaches back.
  state_update_capacity:
    type: int
    default: 0
    min: 0
    max: 8
    description: How many steps `state_update` has room for.
  state_window:
    type: int
    default: 0
    min: 0
    max: 8
    description: >-
      If positive, the states get a first axis of this length, with the state after each of the last steps.
      Only the last slot of `past_state` is read. Slots from before this call become zeros.

let:
  is_sliced: input_channels > 0 or input_channel_offset > 0
  is_extended: is_sliced or state_length > 0 or state_channels_last != -1 or state_update_capacity > 0
  history: state_length if state_length else reach
  plain_slot: (batch, history, *features) if channels_last else (batch, channels, *others, history)
  extended_slot: (batch, history, channels) if state_channels_last else (batch, channels, history)
  slot: extended_slot if is_extended else plain_slot
  state_shape: (state_window, *slot) if state_window else slot
  used_channels: input_channels if input_channels else prod(features)

require:
  spatial-axes:
    that: >-
      weight.rank == ndim + 2 and (ndim == 1 and input.rank >= 3 if channels_last else input.rank == ndim +
      2)
    message: >-
      input {input.shape} and weight {weight.shape} do not fit ndim {ndim} with channels_last
      {channels_last}.
  extended-layout:
    that: not is_extended or (channels_last == 1 and state_window == 0 and input.rank == 3)
    message: >-
      Choosing channels, reshaping the state and recording steps need a channels-last input of rank 3, and
      no state_window.
  channel-count:
    that: >-
      not channels_last or (used_channels == channels and input_channel_offset + channels <= prod(features))
    message: weight has {channels} filters, which does not match the channels taken from input {input.shape}.
  short-state:
    that: history >= reach
    message: The filters reach back {reach} steps, but state_length is {state_length}.
  state-shape:
    that: past_state is None or ndim > 1 or past_state.shape == state_shape
    message: past_state has shape {past_state.shape}, but must have {state_shape}.
  update-room:
    that: state_update_capacity > 0 or not wanted(state_update)
    message: The output state_update needs a positive state_update_capacity.

draw:
  taps: {min: 1}
  past_state:
    shapes: (state_shape,) if ndim == 1 else None

examples:
  - title: The first step reads the state
    inputs:
      input: {type: float, data: [[[1, 2, 3]]]}
      weight: {type: float, data: [[[10, 1]]]}
      past_state: {type: float, data: [[[5]]]}
    outputs:
      output: {type: float, data: [[[51, 12, 23]]]}
      present_state: {type: float, data: [[[3]]]}
  - title: A slice of the channels, with recorded steps
    attributes: {channels_last: 1, input_channels: 48, input_channel_offset: 16, state_update_capacity: 4}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weight: {type: float, shape: [48, 1, 4]}
    outputs:
      output: {type: float, shape: [N, S, 48]}
      present_state: {type: float, shape: [N, 3, 48]}
      state_update: {type: float, shape: [N, 4, 48]}
  - title: The state is too short for the filter
    attributes:
      channels_last: 1
      input_channels: 48
      input_channel_offset: 16
      state_update_capacity: 4
      state_length: 2
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weight: {type: float, shape: [48, 1, 4]}
    breaks: short-state
  - title: The slice runs past the channels
    attributes: {channels_last: 1, input_channels: 48, input_channel_offset: 32, state_update_capacity: 4}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weight: {type: float, shape: [48, 1, 4]}
    breaks: channel-count
  - title: A dilated filter keeps more steps
    attributes: {dilation: 2}
    inputs:
      input: {type: float, shape: [N, 64, S]}
      weight: {type: float, shape: [64, 1, 4]}
    outputs:
      output: {type: float, shape: [N, 64, S]}
      present_state: {type: float, shape: [N, 64, 6]}
  - title: The state ignores the dilation
    attributes: {dilation: 2}
    inputs:
      input: {type: float, shape: [N, 64, S]}
      weight: {type: float, shape: [64, 1, 4]}
      past_state: {type: float, shape: [N, 64, 3]}
    breaks: state-shape
  - title: One spatial axis where two are stated
    attributes: {dilation: 2, ndim: 2}
    inputs:
      input: {type: float, shape: [N, 64, S]}
      weight: {type: float, shape: [64, 1, 4]}
    breaks: spatial-axes
  - title: A longer state needs channels last
    attributes: {dilation: 2, state_length: 8}
    inputs:
      input: {type: float, shape: [N, 64, S]}
      weight: {type: float, shape: [64, 1, 4]}
    breaks: extended-layout
  - title: Recording without room
    attributes: {dilation: 2}
    inputs:
      input: {type: float, shape: [N, 64, S]}
      weight: {type: float, shape: [64, 1, 4]}
    outputs:
      output: {type: float, shape: [N, 64, S]}
      present_state: {type: float, shape: [N, 64, 6]}
      state_update: {type: float, shape: [N, 0, 64]}
    breaks: update-room
  - title: A filter without taps
    attributes: {dilation: 2}
    inputs:
      input: {type: float, shape: [N, 64, S]}
      weight: {type: float, shape: [64, 1, 0]}
    breaks: empty-filter
