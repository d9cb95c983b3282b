use:
  - recurrent:
      gates: "3"
      slots: "2"
summary: Runs one layer of gated recurrent units over a batch of sequences.
known_as: {pytorch: [GRU], tensorflow: [GRU]}
description: |
  The weights and biases hold three gates, in the order $z$, $r$, $n$: update, reset and candidate. With
  $\odot$ as the elementwise product, one step is

  $$
  \begin{aligned} z &= f(W_z x_t + R_z h_{t-1} + b_z + b'_z) \\ r &= f(W_r x_t + R_r h_{t-1} + b_r + b'_r)
  \\ n &= g(W_n x_t + R_n (r \odot h_{t-1}) + b_n + b'_n) \\ h_t &= (1 - z) \odot n + z \odot h_{t-1}
  \end{aligned}
  $$

outputs:
  - name: Y_h
    optional: null

attributes:
  activations:
    type: strings
    computed_default: (f for _ in range(directions) for f in ("Sigmoid", "Tanh"))
    description: >-
      The functions $f$ and $g$ for each direction, from those that RNN knows. Without it, Sigmoid and Tanh.
  direction:
    default: foward
    values:
      foward: The default, as this version misspells it. It means `forward`.

examples:
  - title: One unit over two steps
    attributes: {hidden_size: 1}
    inputs:
      X: {type: float, data: [[[1]], [[0]]]}
      W: {type: float, data: [[[0], [0], [1]]]}
      R: {type: float, data: [[[0], [0], [1]]]}
    outputs:
      Y: {type: float, data: [[[[0.3808]]], [[[0.2845]]]]}
      Y_h: {type: float, data: [[[0.2845]]]}
