use:
  - recurrent:
      gates: "4"
      slots: "3"
summary: Runs an LSTM with 8-bit weights, and quantizes its input and hidden state as it goes.
description: |
  The gates and their order are those of LSTM, but the weights are stored transposed, and both matrix
  products are those of DynamicQuantizeMatMul. If DynamicQuantizeLinear turns a real $v$ into $q$ with the
  scale $s$ and the zero point $z$, then

  $$v \, W \approx s \, s_W \, (q - z) (W - z_W)$$

  The input has one range, over all items and all steps up to the longest length. The hidden state of each
  direction gets a new range at every step, over the whole batch. So an item's result depends slightly on the
  other items. With several threads, onnxruntime fits that range to each thread's share of the batch.

types:
  T: [float]
  T2: [int8, uint8]

inputs:
  - name: X
  - name: W
    type: T2
    shape: (directions, features, rows)
    description: For each direction, the quantized weights on the input, one gate beside the other.
  - name: R
    type: T2
    shape: (directions, width, rows)
    description: For each direction, the quantized weights on the hidden state, in the same order.
  - name: B
  - name: sequence_lens
  - name: initial_h
  - name: initial_c
    type: T
    optional: true
    shape: (directions, batch, width)
    description: The cell state before the first step. Without it, 0.
  - name: P
    type: T
    optional: true
    shape: (directions, 3 * hidden)
    description: >-
      For each direction, the peephole weights of the input, output and forget gates. Without it, 0.
  - name: W_scale
    type: T
    description: >-
      For each direction, the scale of `W`: one number, or one for each column.
  - name: W_zero_point
    type: T2
    description: The zero points of `W`, in the shape of `W_scale`. They do not vary between columns.
  - name: R_scale
    type: T
    description: >-
      For each direction, the scale of `R`: one number, or one for each column.
  - name: R_zero_point
    type: T2
    description: The zero points of `R`, in the shape of `R_scale`. They do not vary between columns.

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
      For each direction, the functions of the gates, the candidate and the cell state, from those that RNN
      knows. Without it, Sigmoid, Tanh and Tanh.
  input_forget:
    type: int
    default: 0
    flag: true
    description: If 1, the forget gate is one minus the input gate, and its own weights are not used.
  output_sequence: null

let:
  parameters: (W_scale, W_zero_point, R_scale, R_zero_point)
  names: (lower(name) for name in activations) if given(activations) else ("sigmoid", "tanh", "tanh")
  is_backward: (direction == "reverse" or d == 1 for d in range(directions))

require:
  hidden-size:
    message: >-
      A hidden state of {default(hidden_size, width)} needs weights with 4 times as many columns, but W is
      {W.shape} and R is {R.shape}.
  parameter-shapes:
    that: all(p.shape in ((directions,), (directions, rows)) for p in parameters)
    message: >-
      Each scale and zero point must have shape {(directions,)} or {(directions, rows)}, but they have
      {(p.shape for p in parameters)}.

function:
  imports:
    ai.onnx: 21
  body: |
    if any(name not in ("sigmoid", "tanh", "relu") for name in names) or names[:3] != names[-3:]:
        raise Impossible("the steps are written only for Sigmoid, Tanh and Relu, alike in both directions")
    if directions == 2 and (W_scale.rank != W_zero_point.rank or R_scale.rank != R_zero_point.rank):
        raise Impossible("onnxruntime misreads zero points whose shape is not that of their scales")
    zero, front, second = const(0.0), const((0,)), const((1,))
    items, units = Gather(Shape(X), second), Gather(Shape(R), second)
    quarters = Concat(units, units, units, units, axis=0)
    w, w_scale, w_zero, r, r_scale, r_zero = (
        (Gather(each, const(d)) for d in range(directions))
        for each in (W, W_scale, W_zero_point, R, R_scale, R_zero_point)
    )

    # For each step and item, the number of steps that remain.
    x, remaining = X, ()
    if sequence_lens is not None:
        lengths = Cast(sequence_lens, to=INT64)
        step_at = Range(const(0), Gather(Shape(X), const(0)), const(1))
        step_at = Reshape(step_at, const((-1, 1, 1)))
        length_at = Unsqueeze(lengths, second)
        remaining = (Sub(length_at, step_at),)
        x = Where(Less(step_at, ReduceMax(lengths)), X, zero)
    else:
        lengths = Expand(Gather(Shape(X), front), items)

    # The part of the gates that comes from the input, by step, direction, item and gate.
    q, x_scale, x_zero = DynamicQuantizeLinear(x)
    projected = (
        Mul(Cast(MatMulInteger(q, w[d], x_zero, w_zero[d]), to=FLOAT), Mul(x_scale, w_scale[d]))
        for d in range(directions)
    )
    ordered = (ReverseSequence(p, lengths) if back else p for p, back in zip(projected, is_backward))
    driven = Concat(*(Unsqueeze(each, second) for each in ordered), axis=1)
    if B is not None:
        biases = ReduceSum(Reshape(B, const((directions, 2, -1))), second)
    if P is not None:
        p_i, p_o, p_u = Split(Unsqueeze(P, second), Concat(units, units, units, axis=0), axis=2)

    def advance(h, c, from_input, *left: len(remaining)):
        # Where Y is kept, an item that has ended adds nothing to the range of the hidden state.
        seen = Where(Less(left[0], const(0)), zero, h) if left and wanted(Y) else h
        quantized = (DynamicQuantizeLinear(Gather(seen, const(d)), _outputs=3) for d in range(directions))
        recurrent = (
            Mul(Cast(MatMulInteger(h_q, r[d], h_zero, r_zero[d]), to=FLOAT), Mul(h_scale, r_scale[d]))
            for d, (h_q, h_scale, h_zero) in enumerate(quantized)
        )
        total = Add(from_input, Concat(*(Unsqueeze(each, front) for each in recurrent), axis=0))
        i, o, u, n = Split(total if B is None else Add(total, biases), quarters, axis=2)
        if P is not None:
            i, u = Add(i, Mul(p_i, c)), Add(u, Mul(p_u, c))
        if clip is not None:
            i, u, n = (Clip(each, const(-clip), const(clip)) for each in (i, u, n))
        i, u, n = (
            Sigmoid(each) if name == "sigmoid" else Tanh(each) if name == "tanh" else Relu(each)
            for each, name in ((i, names[0]), (u, names[0]), (n, names[1]))
        )
        next_c = Add(Mul(Sub(const(1.0), i) if input_forget else u, c), Mul(i, n))
        if P is not None:
            o = Add(o, Mul(p_o, next_c))
        if clip is not None:
            o = Clip(o, const(-clip), const(clip))
        o, shown = (
            Sigmoid(each) if name == "sigmoid" else Tanh(each) if name == "tanh" else Relu(each)
            for each, name in ((o, names[0]), (next_c, names[2]))
        )
        next_h = Mul(o, shown)
        emitted = next_h
        if left:
            runs = Greater(left[0], const(0))
            emitted = Where(runs, next_h, zero)
            next_h, next_c = Where(runs, next_h, h), Where(runs, next_c, c)
        # This changes nothing, but onnxruntime runs a Scan only if its own inference finds these ranks.
        same = const((0, 0, 0))
        return Reshape(next_h, same), Reshape(next_c, same), Reshape(emitted, same)

    dims = Concat(const((directions,)), items, units, axis=0)
    first = (Expand(zero, dims) if each is None else each for each in (initial_h, initial_c))
    Y_h, Y_c, trail = Scan(*first, driven, *remaining, body=advance, num_scan_inputs=1 + len(remaining))
    if sequence_lens is not None:
        Y_h, Y_c = (Where(Equal(length_at, const(0)), zero, each) for each in (Y_h, Y_c))
    passes = (Gather(trail, const(d), axis=1) for d in range(directions))
    restored = (ReverseSequence(p, lengths) if back else p for p, back in zip(passes, is_backward))
    Y = Concat(*(Unsqueeze(each, second) for each in restored), axis=1)

draw:
  W_scale:
    shapes: ((directions,), (directions, rows))
    among: (0.125, 0.25)
  W_zero_point:
    shapes: (W_scale.shape,)
    among: (0,)
  R_scale:
    shapes: ((directions,), (directions, rows))
    among: (0.125, 0.25)
  R_zero_point:
    shapes: (R_scale.shape,)
    among: (0,)

tolerance: 0.02

examples:
  - title: One unit over two steps
    attributes: {hidden_size: 1}
    inputs:
      X: {type: float, data: [[[1]], [[0]]]}
      W: {type: int8, data: [[[0, 0, 0, 2]]]}
      R: {type: int8, data: [[[0, 0, 0, 2]]]}
      W_scale: {type: float, data: [0.5]}
      W_zero_point: {type: int8, data: [0]}
      R_scale: {type: float, data: [0.5]}
      R_zero_point: {type: int8, data: [0]}
    outputs:
      Y: {type: float, data: [[[[0.1817]]], [[[0.1366]]]]}
      Y_h: {type: float, data: [[[0.1366]]]}
      Y_c: {type: float, data: [[[0.2803]]]}
  - title: The weights are not transposed
    attributes: {hidden_size: 16}
    inputs:
      X: {type: float, shape: [T, N, 8]}
      W: {type: int8, shape: [1, 64, 8]}
      R: {type: int8, shape: [1, 64, 16]}
      W_scale: {type: float, shape: [1]}
      W_zero_point: {type: int8, shape: [1]}
      R_scale: {type: float, shape: [1]}
      R_zero_point: {type: int8, shape: [1]}
    breaks: dim-mismatch
  - title: The weights hold only three gates
    attributes: {hidden_size: 16}
    inputs:
      X: {type: float, shape: [T, N, 8]}
      W: {type: int8, shape: [1, 8, 48]}
      R: {type: int8, shape: [1, 16, 48]}
      W_scale: {type: float, shape: [1]}
      W_zero_point: {type: int8, shape: [1]}
      R_scale: {type: float, shape: [1]}
      R_zero_point: {type: int8, shape: [1]}
    breaks: hidden-size
  - title: Each direction has a scale
    attributes: {hidden_size: 16, direction: bidirectional}
    inputs:
      X: {type: float, shape: [T, N, 8]}
      W: {type: int8, shape: [2, 8, 64]}
      R: {type: int8, shape: [2, 16, 64]}
      W_scale: {type: float, shape: [1]}
      W_zero_point: {type: int8, shape: [1]}
      R_scale: {type: float, shape: [2]}
      R_zero_point: {type: int8, shape: [2]}
    breaks: parameter-shapes
