use:
  - recurrent:
      gates: "4"
      slots: "3"
summary: Runs an LSTM that attends to a memory at each step.
description: |
  At the step $t$, the cell of the standard's LSTM reads $x_t$ followed by the attention state $a_{t-1}$,
  which starts at 0. Its new hidden state $h_t$ then weighs the entries $m_j$ of the memory:

  $$w_j = \operatorname{softmax}_j\left(V \cdot \tanh(m_j \, MW + h_t \, QW)\right), \qquad
  u_t = \sum_j w_j \, m_j$$

  The attention state $a_t$ is the context $u_t$. With `AW`, it is $[h_t, u_t] \, AW$ instead.

types:
  T: [double, float]

inputs:
  - name: W
    shape: (directions, rows, columns)
    description: >-
      For each direction, the weights of the gates $i$, $o$, $f$ and $c$, one below the other. Their columns
      are for the input and then for the attention state.
  - name: initial_c
    type: T
    optional: true
    shape: (directions, batch, width)
    description: The cell state before the first step. Without it, 0.
  - name: P
    type: T
    optional: true
    shape: (directions, 3 * hidden)
    description: For each direction, the peephole weights of the gates $i$, $o$ and $f$. Without it, 0.
  - name: QW
    type: T
    optional: true
    shape: (directions, width, units)
    description: For each direction, the weights that make a query of the hidden state.
  - name: MW
    type: T
    optional: true
    shape: (directions, depth, units)
    description: For each direction, the weights that make a key of an entry of the memory.
  - name: V
    type: T
    optional: true
    shape: (directions, units)
    description: For each direction, the weights that make a score of a query and a key.
  - name: M
    type: T
    optional: true
    shape: (batch, _, depth)
    description: The memory, by item, entry and feature.
  - name: memory_seq_lens
    type: T1
    optional: true
    shape: (batch,)
    description: The number of entries that each item's memory really has. Without it, all of them.
  - name: AW
    type: T
    optional: true
    shape: (directions, depth + width, attention_width)
    description: >-
      For each direction, the weights that make the attention state. Without it, that is the context.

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
      For each direction, the functions of the gates, of the candidate and of the output. Without it,
      Sigmoid, Tanh and Tanh.
  input_forget:
    type: int
    default: 0
    flag: true
    description: If 1, the forget gate is one minus the input gate.
  output_sequence: null

let:
  attended: depth if AW is None else attention_width

require:
  input-weights:
    that: columns == features + attended
    message: >-
      W has {columns} columns, but {features} features and an attention state of {attended} need their sum.
  has-attention:
    that: all(each is not None for each in (QW, MW, V, M))
    message: onnxruntime cannot run the node without QW, MW, V and M.
    severity: warning

draw:
  columns: {is: features + attended}
  memory_seq_lens:
    min: 1
    max: M.shape[1]

examples:
  - title: The second step reads the memory
    attributes: {hidden_size: 1}
    inputs:
      X: {type: float, data: [[[0]], [[0]]]}
      W: {type: float, data: [[[0, 0], [0, 0], [0, 0], [0, 1]]]}
      R: {type: float, data: [[[0], [0], [0], [0]]]}
      QW: {type: float, data: [[[0]]]}
      MW: {type: float, data: [[[0]]]}
      V: {type: float, data: [[1]]}
      M: {type: float, data: [[[0], [2]]]}
    outputs:
      Y: {type: float, data: [[[[0]]], [[[0.1817]]]]}
  - title: The weights lack the columns of the attention state
    attributes: {hidden_size: 2}
    inputs:
      X: {type: float, shape: [S, N, 3]}
      W: {type: float, shape: [1, 8, 3]}
      R: {type: float, shape: [1, 8, 2]}
      QW: {type: float, shape: [1, 2, 7]}
      MW: {type: float, shape: [1, 5, 7]}
      V: {type: float, shape: [1, 7]}
      M: {type: float, shape: [N, L, 5]}
    breaks: input-weights
  - title: There is no memory
    attributes: {hidden_size: 2}
    inputs:
      X: {type: float, shape: [S, N, 3]}
      W: {type: float, shape: [1, 8, 8]}
      R: {type: float, shape: [1, 8, 2]}
    breaks: has-attention
