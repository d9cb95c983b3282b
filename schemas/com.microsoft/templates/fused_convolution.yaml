# A convolution that goes on with a sum and an activation.
parameters:
  n: The number of items.
  c: The number of input channels.
  size: The spatial dims of the input.
  channels_last: Whether the channels come after those.

defines:
  m: The number of filters.
  c_per_group: The number of channels that a filter reads.
  window: The spatial dims of the weights.

use: [convolution, auto_pad]

inputs:
  - name: X
    type: T
  - name: W
    type: T
    shape: (m, c_per_group, *window)
    description: >-
      The filters: one for each output channel, over the input channels of one group.
  - name: B
    type: T
    optional: true
    shape: (m,)
    description: One bias for each output channel. Without it, 0.
  - name: Z
    type: T
    optional: true
    description: What is added before the activation, in the shape of `Y`. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: result if Z is None else same(result, Z.shape)

attributes:
  activation:
    type: string
    description: >-
      The function $f$, by the name of its standard operator. onnxruntime's CPU kernel knows Relu, Tanh,
      Sigmoid, HardSwish, LeakyRelu, HardSigmoid and Clip. Without it, $f(x) = x$.
  activation_params:
    type: floats
    description: >-
      The parameters of $f$: `alpha` for LeakyRelu, `alpha` and `beta` for HardSigmoid, and the lower and the
      upper bound for Clip.

let:
  result: (n, *positions, m) if channels_last else (n, m, *positions)
  parameters: default(activation_params, ())
  parameter_count: 1 if activation == "LeakyRelu" else 2 if activation in ("HardSigmoid", "Clip") else None

require:
  activation-parameters:
    that: parameter_count is None or len(parameters) == parameter_count
    message: The activation {activation} takes {parameter_count} activation_params, not {len(parameters)}.
  addend-shape:
    that: Z is None or Z.shape == result
    message: Z has shape {Z.shape}, but the convolution gives {result}.

function:
  imports: {ai.onnx: 21}
  body: |
    x = Transpose(X, perm=(0, k + 1, *range(1, k + 1))) if channels_last else X
    x = Conv(
        x, W, B,
        auto_pad=auto_pad, dilations=dilations, group=group, kernel_shape=kernel_shape, pads=pads,
        strides=strides,
    )
    if channels_last:
        x = Transpose(x, perm=(0, *range(2, k + 2), 1))
    if Z is not None:
        x = Add(x, Z)
    if activation is None:
        Y = x
    elif activation == "Relu":
        Y = Relu(x)
    elif activation == "Tanh":
        Y = Tanh(x)
    elif activation == "Sigmoid":
        Y = Sigmoid(x)
    elif activation == "HardSwish":
        Y = Mul(x, HardSigmoid(x, alpha=1 / 6.0, beta=0.5))
    elif activation == "LeakyRelu":
        Y = LeakyRelu(x, alpha=parameters[0])
    elif activation == "HardSigmoid":
        Y = HardSigmoid(x, alpha=parameters[0], beta=parameters[1])
    elif activation == "Clip":
        Y = Clip(x, like(parameters[0], X), like(parameters[1], X))
    else:
        raise Impossible("the activation is not one whose parameters are established")

draw:
  activation:
    among: ("Relu", "Tanh", "Sigmoid", "LeakyRelu", "Clip", "HardSigmoid")
  activation_params:
    length: parameter_count
    order: ascending
    among: (0.25, 0.5, 2)
  Z:
    shapes: (result,)
