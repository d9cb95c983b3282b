# One recurrent layer.
parameters:
  gates: The number of its gates.
  slots: The number of activation functions in one direction.
  activations: The attribute that names them.

defines:
  batch: The number of items.
  features: The length of an input at one step.
  directions: The number of passes, 1 or 2.
  rows: The number of rows in the weights of one direction.
  width: The number of columns of `R`.
  hidden: The length of the hidden state.
  state: The shape of a state.

category: recurrent

types:
  T: [floats]
  T1: [int32]

inputs:
  - name: X
    type: T
    shape: (steps, batch, features)
    description: The sequences, by step, item and feature.
  - name: W
    type: T
    shape: (directions, rows, features)
    description: For each direction, the weights $W$ of the gates on the input, one gate below the other.
  - name: R
    type: T
    shape: (directions, rows, width)
    description: For each direction, the weights $R$ of the gates on the hidden state, in the same order.
  - name: B
    type: T
    optional: true
    shape: (directions, 2 * gates * hidden)
    description: >-
      For each direction, the biases $b$ of all gates that go with $W$, then the biases $b'$ that go with
      $R$. Without it, 0.
  - name: sequence_lens
    type: T1
    optional: true
    shape: (batch,)
    description: The number of steps that each item really has. Without it, all of them.
  - name: initial_h
    type: T
    optional: true
    shape: (directions, batch, width)
    description: The hidden state before the first step. Without it, 0.

outputs:
  - name: Y
    type: T
    optional: true
    shape: (steps, directions, batch, hidden)
    description: >-
      The hidden state after every step. A backward pass stores it at the step that it read. Past the length
      of an item, it is 0.
  - name: Y_h
    type: T
    optional: true
    shape: state
    description: The hidden state after the last step of each direction.

attributes:
  activation_alpha:
    type: floats
    computed_default: >-
      (0.01 if f == "leakyrelu" else 0.2 if f == "hardsigmoid" else 1.0 for f in _with_alpha)
      if _have_defaults else None
    description: >-
      The parameter $\alpha$ of each activation function that has one, in their order. Without it, the
      default of the operator of that name.
  activation_beta:
    type: floats
    computed_default: (0.5 for f in _with_alpha if f == "hardsigmoid") if _have_defaults else None
    description: The parameter $\beta$ of each activation function that has one, in the same way.
  clip:
    type: float
    description: A bound on the magnitude of each activation function's argument. Without it, there is none.
  direction:
    type: string
    default: forward
    description: The order in which the steps are read.
    values:
      forward: From the first to the last.
      reverse: From the last to the first. With `sequence_lens`, an item starts at its own last step.
      bidirectional: Both ways, each with weights and state of its own. The forward pass comes first.
  hidden_size:
    type: int
    computed_default: hidden
    min: 1
    description: The length of the hidden state. It only repeats what the weights say.
  output_sequence:
    type: int
    default: 0
    flag: true
    description: If 0, a runtime need not produce `Y`.

let:
  _named: (lower(name) for name in default(activations, ()))
  _with_alpha: (f for f in _named if f in ("leakyrelu", "hardsigmoid", "elu"))
  # Affine and ScaledTanh are no operators, and onnxruntime does not take the default of ThresholdedRelu.
  _have_defaults: all(f not in ("affine", "scaledtanh", "thresholdedrelu") for f in _named)
  directions: 2 if direction == "bidirectional" else 1
  hidden: same(default(hidden_size, width), width, rows // gates)
  state: (directions, batch, hidden)
  functions: >-
    ("relu", "tanh", "sigmoid", "affine", "leakyrelu", "thresholdedrelu", "scaledtanh", "hardsigmoid",
    "elu", "softsign", "softplus")
  counts: (slots * directions,)

require:
  hidden-size:
    that: rows == gates * default(hidden_size, width) and default(hidden_size, width) == width
    message: >-
      A hidden state of {default(hidden_size, width)} needs weights with {gates} times as many rows, but W
      is {W.shape} and R is {R.shape}.
  activation-names:
    that: all(lower(name) in functions for name in default(activations, ()))
    message: The activations {activations} are not all known functions.
  activation-count:
    that: not given(activations) or len(activations) in counts
    message: The direction {direction} takes {counts[0]} activations, not {len(activations)}.
  lengths-fit:
    that: all(0 <= n <= steps for n in default(sequence_lens.value, ()))
    message: The lengths {sequence_lens.value} must lie from 0 to {steps}.
  positive-clip:
    that: clip is None or clip > 0
    message: A clip of {clip} leaves no range for the arguments.
    severity: warning

draw:
  width: {min: 1, max: 5}
  hidden_size: {is: width}
  rows: {is: gates * width}
  steps: {min: 1}
  X: {min: -2, max: 2}
  W: {min: -1, max: 1}
  R: {min: -1, max: 1}
  B: {min: -1, max: 1}
  sequence_lens: {min: 1, max: steps}
  activations:
    length: slots * directions
    among: ("Sigmoid", "Tanh", "Relu", "Softsign", "LeakyRelu", "HardSigmoid")
  activation_alpha:
    length: sum(name in ("LeakyRelu", "HardSigmoid") for name in default(activations, ()))
    among: (0.125, 0.25, 0.5)
    that: activation_alpha != ()
  activation_beta:
    length: count(default(activations, ()), "HardSigmoid")
    among: (0.25, 0.75)
    that: activation_beta != ()

tolerance: 1.0e-3

rulings:
  reference-options:
    wrong: [reference]
    when: given(activations) or clip is not None or any(n != steps for n in default(sequence_lens.value, ()))
    reason: It passes over `clip`, `sequence_lens` and most lists of `activations`.
