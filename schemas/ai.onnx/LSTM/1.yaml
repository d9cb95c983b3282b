use:
  - recurrent:
      gates: "4"
      slots: "3"
summary: Runs one layer of long short-term memory over a batch of sequences.
known_as: {pytorch: [LSTM], tensorflow: [LSTM]}
description: |
  The weights and biases hold four gates, in the order $i$, $o$, $u$, $n$: input, output, forget and
  candidate. Beside the hidden state $h$ there is a cell state $c$. With $\odot$ as the elementwise
  product, one step is

  $$
  \begin{aligned} i &= f(W_i x_t + R_i h_{t-1} + p_i \odot c_{t-1} + b_i + b'_i) \\ u &= f(W_u x_t + R_u
  h_{t-1} + p_u \odot c_{t-1} + b_u + b'_u) \\ n &= g(W_n x_t + R_n h_{t-1} + b_n + b'_n) \\ c_t &= u
  \odot c_{t-1} + i \odot n \\ o &= f(W_o x_t + R_o h_{t-1} + p_o \odot c_t + b_o + b'_o) \\ h_t &= o
  \odot k(c_t) \end{aligned}
  $$

  PyTorch stores its gates in another order: input, forget, candidate, output. onnxruntime applies `clip`
  to the arguments of $f$ and $g$, but not to that of $k$.

inputs:
  - name: initial_c
    type: T
    optional: true
    shape: (directions, batch, width)
    description: The cell state before the first step. Without it, 0.
  - name: P
    type: T
    optional: true
    shape: (directions, 3 * hidden)
    description: For each direction, the peephole weights $p_i$, $p_o$ and $p_u$. Without it, 0.

outputs:
  - name: Y_c
    type: T
    optional: true
    shape: state
    description: The cell state after the last step of each direction.

attributes:
  activations:
    type: strings
    computed_default: (f for _ in range(directions) for f in ("Sigmoid", "Tanh", "Tanh"))
    description: >-
      The functions $f$, $g$ and $k$ for each direction, from those that RNN knows. Without it, Sigmoid,
      Tanh and Tanh.
  input_forget:
    type: int
    default: 0
    flag: true
    description: If 1, the forget gate is $u = 1 - i$, and its own weights are not used.

draw:
  P: {min: -1, max: 1}
  steps: {is: 1 if clip is not None else None}

open:
  clipped-cell:
    when: clip is not None and (steps > 1 or initial_c is not None or given(activations))
    reason: Whether the cell is clipped before its own activation.

rulings:
  reference-coupled-gates:
    wrong: [reference]
    when: input_forget
    reason: It passes over `input_forget`.

examples:
  - title: One unit over two steps
    attributes: {hidden_size: 1}
    inputs:
      X: {type: float, data: [[[1]], [[0]]]}
      W: {type: float, data: [[[0], [0], [0], [1]]]}
      R: {type: float, data: [[[0], [0], [0], [1]]]}
    outputs:
      Y: {type: float, data: [[[[0.1817]]], [[[0.1366]]]]}
      Y_h: {type: float, data: [[[0.1366]]]}
      Y_c: {type: float, data: [[[0.2803]]]}
  - title: Both directions
    attributes: {hidden_size: 16, direction: bidirectional}
    inputs:
      X: {type: float, shape: [T, N, 8]}
      W: {type: float, shape: [2, 64, 8]}
      R: {type: float, shape: [2, 64, 16]}
    outputs:
      Y: {type: float, shape: [T, 2, N, 16]}
  - title: The weights hold only three gates
    inputs:
      X: {type: float, shape: [T, N, 8]}
      W: {type: float, shape: [1, 48, 8]}
      R: {type: float, shape: [1, 48, 16]}
    breaks: hidden-size
  - title: An unknown function
    attributes: {activations: [Sigmoid, Gelu, Tanh]}
    inputs:
      X: {type: float, shape: [T, N, 8]}
      W: {type: float, shape: [1, 64, 8]}
      R: {type: float, shape: [1, 64, 16]}
    breaks: activation-names
  - title: A function is missing
    attributes: {activations: [Sigmoid, Tanh]}
    inputs:
      X: {type: float, shape: [T, N, 8]}
      W: {type: float, shape: [1, 64, 8]}
      R: {type: float, shape: [1, 64, 16]}
    breaks: activation-count
  - title: An item is longer than the input
    inputs:
      X: {type: float, shape: [5, 1, 8]}
      W: {type: float, shape: [1, 64, 8]}
      R: {type: float, shape: [1, 64, 16]}
      sequence_lens: {type: int32, data: [6]}
    breaks: lengths-fit
