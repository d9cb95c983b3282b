category: convolution
summary: Convolves each channel over its recent past, and carries that past from call to call.
description: |
  The state and the input are joined in time, into $P$. With a filter of $k$ taps, the state holds $k - 1$
  steps, and

  $$
  \text{output}[n, c, t] = f\left(\text{bias}[c] + \sum_{j < k} \text{weight}[c, 0, j] \; P[n, c, t +
  j]\right)
  $$

  So no output depends on a later step. The end of $P$ is the next state, and a sequence gives the same
  result whether it comes whole or in pieces.
deterministic: unknown

types:
  T: [bfloat16, float, float16]

inputs:
  - name: input
    type: T
    shape: (batch, channels, steps)
    differentiable: true
    description: The new steps, by item, channel and time.
  - name: weight
    type: T
    shape: (channels, 1, taps)
    differentiable: true
    description: One filter for each channel, as a depthwise Conv stores it.
  - name: bias
    type: T
    optional: true
    shape: (channels,)
    differentiable: true
    description: One bias for each channel. Without it, 0.
  - name: past_state
    type: T
    optional: true
    shape: (batch, channels, memory)
    differentiable: false
    description: The steps just before the input. Without it, zeros.

outputs:
  - name: output
    type: T
    shape: (batch, channels, steps)
    differentiable: true
    description: The filtered steps, in the shape of `input`.
  - name: present_state
    type: T
    shape: (batch, channels, same(memory, reach))
    differentiable: false
    description: The last steps of $P$, unfiltered, for the next call.

attributes:
  activation:
    type: string
    default: none
    description: The function $f$.
    values:
      none: The identity.
      silu: $f(x) = x / (1 + e^{-x})$.
      swish: Another name for `silu`.

let:
  gap: "1"
  reach: (taps - 1) * gap

require:
  state-length:
    that: taps >= 1 and memory == reach
    message: A filter of {taps} taps needs a state of {reach} steps, not {memory}.

function:
  body: |
    time = const((2,))
    length = Shape(input, start=2)
    tap_count = Shape(weight, start=2)
    kept = Mul(Sub(tap_count, const(1)), const(gap))
    if past_state is None:
        history = Pad(input, Concat(kept, const((0,)), axis=0), None, time)
    else:
        history = Concat(past_state, input, axis=2)
    present_state = Slice(history, length, Add(length, kept), time)
    starts = Unsqueeze(Range(const(0), Squeeze(length), const(1)), const((1,)))
    offsets = Mul(Range(const(0), Squeeze(tap_count), const(1)), const(gap))
    windows = Gather(Cast(history, to=FLOAT), Add(starts, offsets), axis=2)
    total = ReduceSum(Mul(windows, Cast(weight, to=FLOAT)), const((3,)), keepdims=0)
    if bias is not None:
        total = Add(total, Unsqueeze(Cast(bias, to=FLOAT), const((1,))))
    output = like(total if activation == "none" else Mul(total, Sigmoid(total)), input)

draw:
  taps: {min: 1}
  memory: {is: reach}

examples:
  - title: Differences, continued from the last call
    inputs:
      input: {type: float, data: [[[4, 8]]]}
      weight: {type: float, data: [[[-1, 1]]]}
      past_state: {type: float, data: [[[1]]]}
    outputs:
      output: {type: float, data: [[[3, 4]]]}
      present_state: {type: float, data: [[[8]]]}
  - title: The state is one step shorter than the filter
    inputs:
      input: {type: float, shape: [N, 8, T]}
      weight: {type: float, shape: [8, 1, 4]}
      past_state: {type: float, shape: [N, 8, 4]}
    breaks: state-length
