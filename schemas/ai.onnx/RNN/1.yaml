use:
  - recurrent:
      gates: "1"
      slots: "1"
summary: Runs one plain recurrent layer over a batch of sequences.
known_as: {pytorch: [RNN], tensorflow: [SimpleRNN]}
description: |
  Each step turns the input $x_t$ and the hidden state before it into the next one:

  $$h_t = f(W x_t + R \, h_{t-1} + b + b')$$

  There is one gate, so `W` and `R` have one row for each hidden unit.

attributes:
  activations:
    type: strings
    default: [Tanh, Tanh]
    description: >-
      The function $f$ for each direction: Relu, Tanh or Sigmoid. A runtime may also know Affine
      ($\alpha x + \beta$), ScaledTanh ($\alpha \tanh \beta x$), LeakyRelu, ThresholdedRelu, HardSigmoid,
      Elu, Softsign and Softplus.

let:
  # The default has two, whatever the direction.
  counts: (directions, 2)

rulings:
  onnxruntime-default-parameters:
    wrong: [onnxruntime]
    when: >-
      ("LeakyRelu" in activations or "HardSigmoid" in activations) and activation_alpha is None or
      "HardSigmoid" in activations and activation_beta is None
    reason: It takes 0 for a parameter that is left out, and not the default of the activation's operator.

examples:
  - title: One unit over three steps
    attributes: {hidden_size: 1}
    inputs:
      X: {type: float, data: [[[1]], [[0]], [[0]]]}
      W: {type: float, data: [[[1]]]}
      R: {type: float, data: [[[0.5]]]}
    outputs:
      Y: {type: float, data: [[[[0.7616]]], [[[0.3634]]], [[[0.1797]]]]}
      Y_h: {type: float, data: [[[0.1797]]]}
  - title: The clip is negative
    attributes: {clip: -1.0}
    inputs:
      X: {type: float, shape: [5, 1, 3]}
      W: {type: float, shape: [1, 2, 3]}
      R: {type: float, shape: [1, 2, 2]}
    breaks: positive-clip
