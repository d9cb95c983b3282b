# A residual sum, normalized over its last axis.
parameters:
  centers: Whether the mean is taken off.
  shift: The input that is added at the end, or None.

defines:
  width: The last dim.

category: normalization

types:
  T: [bfloat16, float, float16]
  U: [float]

inputs:
  - name: input
    type: T
    shape: (*outer, length, width)
    description: The values, by item, position and feature, or only by position and feature.
  - name: skip
    type: T
    shape: (*copies, length, width)
    description: >-
      The residual, in the shape of `input`. If all items share one, its first axis may be 1 or left out.
  - name: gamma
    type: T
    shape: (width,)
    description: The factor $\gamma$ of each feature.
  - name: bias
    type: T
    optional: true
    shape: (width,)
    description: One bias for each feature, which is added before the normalization. Without it, 0.

outputs:
  - name: output
    type: T
    shape: (*outer, length, width)
    description: The values $y$, in the shape of `input`.
  - name: mean
    type: U
    optional: true
    shape: (*outer, length, 1)
    description: The mean $\mu$ at each position.
  - name: inv_std_var
    type: U
    optional: true
    shape: (*outer, length, 1)
    description: The factor $1 / \sqrt{\sigma^2 + \epsilon}$ at each position.
  - name: input_skip_bias_sum
    type: T
    optional: true
    shape: (*outer, length, width)
    description: The sums $s$, which the next layer takes as its residual.

attributes:
  epsilon:
    type: float
    default: 1.0e-12
    min: 0
    description: The number $\epsilon$, which keeps the divisor away from zero.

let:
  # onnxruntime goes round the items of `skip`, however many there are.
  cycles: known((outer, copies)) and copies not in ((), (1,), outer)

require:
  ranks:
    that: input.rank <= 3 and skip.rank <= input.rank
    message: >-
      input takes 2 or 3 axes and skip no more than it, but their shapes are {input.shape} and {skip.shape}.

function:
  imports: {ai.onnx: 21}
  body: |
    residual = Gather(skip, const((i % copies[0] for i in range(outer[0])))) if cycles else skip
    is_float = surely(input.dtype == FLOAT)
    s = Add(input, residual) if is_float else Add(Cast(input, to=FLOAT), Cast(residual, to=FLOAT))
    if bias is not None:
        s = Add(s, bias if is_float else Cast(bias, to=FLOAT))
    last, features = const((-1,)), Cast(Size(gamma), to=FLOAT)
    if centers:
        mean = Div(ReduceSum(s, last), features)
    centered = Sub(s, mean) if centers else s
    variance = Div(ReduceSum(Mul(centered, centered), last), features)
    if not centers:
        mean = ConstantOfShape(Shape(variance))
    deviation = Sqrt(Add(variance, const(epsilon)))
    inv_std_var = Reciprocal(deviation)
    y = Mul(Div(centered, deviation), gamma if is_float else Cast(gamma, to=FLOAT))
    if shift is not None:
        y = Add(y, shift if is_float else Cast(shift, to=FLOAT))
    output = y if is_float else like(y, input)
    input_skip_bias_sum = s if is_float else like(s, input)

draw:
  copies:
    among: (outer, (), outer[:0] if len(outer) == 0 else (1,))
  width: {min: 1}

tolerance: 1.0e-3
