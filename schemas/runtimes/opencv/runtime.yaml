# How OpenCV departs from the standard. Its releases, versions and kernels are in measured.yaml, with the limits
# that a probe found. Of an operator that has rules here, that file keeps none.
description: OpenCV's dnn module, on the CPU. Release 5 is described on its own engine, `ENGINE_OPENCV`.

opsets:
  com.microsoft: {max: 1, since: "4.14"}

dialect: onnxruntime

kernels:
  ImageScaler: {}
  LayerNormalization: {since: "4.14"}
  ThresholdedRelu: {}
  SimplifiedLayerNormalization: {since: "5.1"}
  Resize:
    - {versions: [10], types: {T: &resized [floats, int8, int32, int64, uint8]}}
    - {versions: [11, 13, 18, 19], types: {T1: *resized}}
  # Release 4 makes constants of these, and a probe of single nodes finds no way to read a constant.
  Constant: {}
  ConstantOfShape: {}
  Range: {since: "4.14"}
  Shape: {}
  Unsqueeze: {}
  # It runs these only behind a QuantizeLinear.
  QLinearConv: &quantized {since: "4.14"}
  com.microsoft.QGemm: *quantized
  com.microsoft.QLinearAdd: *quantized
  com.microsoft.QLinearConcat: *quantized
  com.microsoft.QLinearGlobalAveragePool: *quantized
  com.microsoft.QLinearLeakyRelu: *quantized
  com.microsoft.QLinearMul: *quantized
  com.microsoft.QLinearSigmoid: *quantized
  com.microsoft.QLinearSoftmax: *quantized

let:
  stored: >-
    (x.dtype for x, producer in zip(inputs, producers)
    if x is not None and producer in ("", "Constant", "ConstantOfShape") and is_constant(x))

require:
  no-functions:
    that: not in_function
    message: OpenCV does not call the functions of a model.
    hint: inline them, as `onnxdefs convert --runtime` does.
  constant-types:
    that: all(each in (FLOAT, FLOAT16, DOUBLE, INT8, UINT8, INT32, INT64) for each in stored)
    message: It reads constants only of float, float16, double, int8, uint8, int32 and int64.
    until: "4.14"
  no-half-constants:
    that: FLOAT16 not in stored
    message: It reads no constants of float16.
    until: "4.6"
  computed-outputs:
    that: len(consumers) > 0 or op_type in ("Constant", "Identity") or not all(is_constant(x) for x in inputs)
    message: It gives no constant as an output of the graph.
    until: "4.14"
  no-empty-tensors:
    that: all(is_constant(x) or not surely(x.size == 0) for x in (*inputs, *outputs))
    message: It computes with no empty tensor.
    until: "4.14"

operators:
  Constant:
    require:
      tensor-value:
        that: given(value)
        message: It reads a constant only from the attribute value.
        until: "4.14"
      long-integers:
        that: >-
          given(value) or outputs[0].dtype != INT64
          or not any(each in ("Add", "Sub", "Mul", "Div", "Equal", "Less", "Greater") for each in consumers)
        message: It reads value_int and value_ints as int32, and fails where they meet an int64.
        severity: warning
        since: "5.1"

  ConstantOfShape:
    until: "4.14"
    require:
      constant-shape:
        that: is_constant(input)
        message: It needs the shape as a constant.
  Range:
    until: "4.14"
    require:
      constant-bounds:
        that: all(is_constant(x) for x in (start, limit, delta))
        message: It makes a range only of constants.
      cast-integers:
        that: start.dtype == FLOAT or all(each == "Cast" for each in consumers)
        message: It computes with a range of integers only once that is cast.
        hint: make a constant of it with `onnxdefs convert --fold`.

  # Release 4 computes few operators of constants, and holds every other tensor in floats.
  Identity: &fed_until_4_6
    until: "4.6"
    require: &computed_input
      computed-input:
        that: not is_constant(input)
        message: It cannot apply this operator to a constant.
  Acos: *fed_until_4_6
  Acosh: *fed_until_4_6
  Asin: *fed_until_4_6
  Asinh: *fed_until_4_6
  Atan: *fed_until_4_6
  Atanh: *fed_until_4_6
  Cos: *fed_until_4_6
  Cosh: *fed_until_4_6
  Erf: *fed_until_4_6
  Exp: *fed_until_4_6
  Log: *fed_until_4_6
  Shrink: *fed_until_4_6
  Sign: *fed_until_4_6
  Sin: *fed_until_4_6
  Sinh: *fed_until_4_6
  Softsign: *fed_until_4_6
  Tan: *fed_until_4_6
  Tanh: {until: "4.14", require: *computed_input}
  Sqrt: &x_fed_until_4_6
    until: "4.6"
    require: &computed_x
      computed-input:
        that: not is_constant(X)
        message: It cannot apply this operator to a constant.
  Ceil: *x_fed_until_4_6
  Celu: *x_fed_until_4_6
  Floor: *x_fed_until_4_6
  HardSigmoid: *x_fed_until_4_6
  HardSwish: *x_fed_until_4_6
  Reciprocal: *x_fed_until_4_6
  Round: *x_fed_until_4_6
  Selu: *x_fed_until_4_6
  Sigmoid: *x_fed_until_4_6
  Softplus:
    - *x_fed_until_4_6
    - require:
        small-input:
          that: "False"
          message: It gives an infinity for inputs above 88.
          outcome: differs
          severity: warning
  ThresholdedRelu: *x_fed_until_4_6
  Abs: &x_fed {until: "4.14", require: *computed_x}
  Elu: *x_fed
  Gelu: *x_fed
  LeakyRelu: *x_fed
  Mish: *x_fed
  Neg: *x_fed
  Relu: *x_fed

  Cast:
    - until: "4.14"
      require:
        no-rounding:
          that: >-
            is_constant(input) or not is_integer(outputs[0].dtype) or input.dtype not in (FLOAT, FLOAT16, DOUBLE) or
            producers[0] in ("Floor", "Ceil", "Round")
          message: It does nothing for a Cast, so that fractions stay.
          outcome: differs
        no-truth:
          that: is_constant(input) or outputs[0].dtype != BOOL or input.dtype == BOOL
          message: It does nothing for a Cast, so that only 0 and 1 come out right.
          outcome: differs
          severity: warning
    - since: "5.1"
      require: &half_bytes
        no-half-bytes:
          that: outputs[0].dtype not in (INT4, UINT4)
          message: It gives other numbers where it casts to 4 bits.
          outcome: differs
          severity: warning
  CastLike: {require: *half_bytes}

  Add:
    - &binary
      let:
        fed: (not is_constant(x) or producer == "Identity" for x, producer in zip((A, B), producers))
        has_column: any(is_fed and x.rank == 1 for x, is_fed in zip((A, B), fed))
      since: "4.14"
      until: "4.14"
      require:
        no-fed-vector:
          that: not (has_column and surely(A.size > 1 and B.size > 1)) or A.rank == B.rank and all(fed)
          message: It holds a vector that is no constant as a column, and so cannot pair {A.shape} with {B.shape}.
    - &one_way
      until: "4.6"
      require:
        larger-operand-first:
          that: is_constant(A) or is_constant(B) or not surely(A.size < B.size)
          message: It broadcasts only the second operand.
    - &no_vectors
      until: "4.6"
      require:
        no-vectors:
          that: is_constant(A) or is_constant(B) or A.rank != 1
          message: It cannot combine two vectors.
    - &per_channel
      until: "4.6"
      require:
        per-channel-operand:
          that: is_constant(A) or is_constant(B) or not surely(B.size < A.size and A.rank > 2 and B.shape[-1] > 1)
          message: It broadcasts a computed operand only if that has one number for each channel.
  Sub:
    - *binary
    - *one_way
    - *no_vectors
    - *per_channel
    - since: "4.14"
      require:
        end-of-log-softmax:
          that: producers != ("Sub", "Log") or "ReduceSum" not in ancestors[1]
          message: Its optimizer may make a LogSoftmax of this, which fails on doubles and gives -inf for tiny shares.
          outcome: differs
          severity: warning
      instead:
        - {when: not is_integer(A.dtype), body: "C = Add(A, Neg(B))"}
  Mul:
    - *binary
    - *no_vectors
    - &scaling
      until: "4.6"
      require:
        per-channel-constant:
          that: >-
            not any(is_constant(a) and not is_constant(b) and surely(a.rank == 1 and a.size > 1 and b.rank > 2)
            for a, b in ((A, B), (B, A)))
          message: It scales only by one number, or by one for each channel.
    # This is how PyTorch's newer exporter spells out Gelu.
    - since: "4.14"
      require:
        half-of-gelu:
          that: >-
            consumers != ("Mul",) or not any(surely(x.size == 1 and x.item == 0.5) for x in (A, B))
            or not any(producer == "Add" and "Erf" in before for producer, before in zip(producers, ancestors))
          message: Its optimizer crashes on a Gelu that halves 1 + Erf before it multiplies by the input.
          outcome: crashes
      instead:
        - when: surely(A.size == 1 and A.item == 0.5) and B.rank >= A.rank
          body: C = Div(B, like(2, B))
        - when: surely(B.size == 1 and B.item == 0.5) and A.rank >= B.rank
          body: C = Div(A, like(2, A))
  Div:
    - *binary
    - *one_way
    - *no_vectors
    - *scaling
    - until: "4.14"
      require:
        no-integers:
          that: not is_integer(A.dtype) or is_constant(A) and is_constant(B)
          message: It keeps the fraction of a quotient of integers.
          outcome: differs
  Mod: *binary
  Pow:
    - since: "4.14"
      until: "4.14"
      require:
        no-fed-vector:
          that: X.rank != 1 or not is_constant(Y) or Y.size == 1
          message: It holds a vector that is no constant as a column, and so pairs the wrong elements.
          outcome: differs
    - until: "4.6"
      require:
        constant-exponent:
          that: is_constant(Y) and Y.size == 1 and not is_constant(X)
          message: It raises only a computed tensor, and only to one constant power.
  Equal: &comparison
    - *binary
    - until: "4.6"
      require:
        equal-ranks:
          that: A.rank == B.rank and not is_constant(A)
          message: It compares only a computed tensor with one of its rank.
  Greater: *comparison
  Less: *comparison
  GreaterOrEqual: *binary
  LessOrEqual: *binary
  Sum: &variadic
    until: "4.14"
    require:
      no-fed-vector:
        that: >-
          not any(x.rank == 1 and surely(x.size > 1) and not is_constant(x) for x in data_0)
          or all(x.rank == 1 and not is_constant(x) or x.size == 1 for x in data_0)
        message: It holds a vector that is no constant as a column, and so pairs the wrong elements.
  Mean: *variadic
  Max: &extreme
    - *variadic
    - until: "4.6"
      require:
        computed-alike:
          that: len(data_0) > 1 and all(not is_constant(x) and x.shape == result_shape and x.rank > 1 for x in data_0)
          message: It takes only several computed tensors of one shape, and no vectors.
  Min: *extreme

  BitShift:
    require:
      one-count-or-all:
        that: Y.size == 1 or X.shape == Y.shape
        message: It broadcasts only a single count.
      some-axis: &some_axis
        that: X.rank > 0
        message: Of a scalar it gives other numbers.
        outcome: differs
  IsNaN: {require: {some-axis: *some_axis}}
  IsInf:
    require:
      some-axis: *some_axis
      some-sign:
        that: detect_negative or detect_positive
        message: It needs detect_negative or detect_positive.

  Clip:
    - require:
        ordered-bounds:
          that: low is None or high is None or not surely(low > high)
          message: It refuses a lower bound above the upper one.
        computed-input:
          that: not is_constant(input)
          message: It cannot clip a constant.
          until: "4.14"
    - versions: [11, 12, 13]
      require:
        constant-bounds:
          that: all(x is None or is_constant(x) for x in (min, max))
          message: It needs the bounds as constants.
          until: "4.14"
        bounds-as-attributes:
          that: input_count == 1
          message: It reads the bounds only from attributes, as they were before opset 11.
          until: "4.6"
        stated-wide-bounds:
          that: input.dtype not in (UINT32, UINT64) or min is not None and max is not None
          message: It needs both bounds for {input.dtype}.
  PRelu:
    - until: "4.14"
      require:
        constant-slope:
          that: is_constant(slope) and not is_constant(X)
          message: It needs the slope as a constant, and X not as one.
        slope-per-channel:
          that: not surely(slope.size > 1 and slope.shape[-1] > 1 and X.rank > 2)
          message: It lays the slopes along axis 1, whatever their shape.
          outcome: differs
    - since: "5.1"
      require:
        constant-slope-in-float:
          that: not is_constant(slope) or slope.dtype in (FLOAT, DOUBLE)
          message: It misreads a constant slope of {slope.dtype}.

  Softmax:
    - &normalizing
      require:
        computed-input:
          that: not is_constant(input)
          message: It cannot apply this operator to a constant.
          until: "4.14"
        two-axes:
          that: input.rank > 1
          message: It holds a vector as a column, and normalizes each element alone.
          outcome: differs
          until: "4.14"
        some-element:
          that: input.rank == 1 or not surely(input.size == 0)
          message: It normalizes no empty tensor.
          since: "5.1"
    - &old_softmax
      versions: [1, 11]
      until: "4.14"
      require: &one_axis
        one-axis:
          that: not surely(prod(input.shape[axis:][1:]) > 1)
          message: It works along axis {axis} alone, and not along those behind it too.
          outcome: differs
    - &new_softmax
      versions: [13]
      until: "4.6"
      require:
        stated-axis:
          that: given(axis) or input.rank <= 2
          message: Without the attribute axis it works along axis 1.
          outcome: differs
      instead:
        - {when: not given(axis), set: {axis: axis}}
  LogSoftmax:
    - *normalizing
    - *old_softmax
    - *new_softmax
    - require:
        small-gaps:
          that: "False"
          message: It gives -inf for a score that lies more than about 87 below the greatest.
          outcome: differs
          severity: warning
  Hardmax: {versions: [1, 11], require: *one_axis}
  ArgMax: &position
    until: "4.14"
    require:
      computed-input:
        that: not is_constant(data)
        message: It crashes on a constant.
        outcome: crashes
      vector-axis:
        that: data.rank > 1 or axis == 0
        message: It holds a vector as a column, whose last axis has one element.
        outcome: differs
  ArgMin: *position
  TopK:
    - until: "4.14"
      require:
        computed-input:
          that: not is_constant(X)
          message: It crashes on a constant.
          outcome: crashes
        fixed-shape:
          that: known(X.shape[1:]) or producers[0] != ""
          message: It needs the sizes when it loads the model, but they are {X.shape}.
    - versions: [10, 11, 24]
      until: "4.14"
      require:
        constant-count:
          that: is_constant(K)
          message: It needs K as a constant.
    - versions: [11, 24]
      until: "4.14"
      require:
        sorted-results:
          that: sorted != 0
          message: It refuses sorted=0.
  CumSum:
    until: "4.14"
    require:
      computed-input:
        that: not is_constant(x)
        message: It cannot add up a constant.
      constant-axis:
        that: is_constant(axis)
        message: It ignores an axis that is fed.
        outcome: differs
        until: "4.6"
      vector-axis:
        that: x.rank > 1 or axis.item == 0
        message: It holds a vector as a column, whose last axis has one element.
        outcome: differs

  Concat: {require: {}}
  Transpose:
    until: "4.14"
    require:
      stated-order:
        that: given(perm) or not is_constant(data) or data.rank < 2
        message: Without perm it leaves a constant as it is.
        outcome: differs
  Flatten:
    require:
      some-axis:
        that: input.rank > 0
        message: It cannot flatten a scalar.
      axis-within:
        that: axis < input.rank
        message: It needs an axis behind the cut.
        until: "4.6"
  Reshape:
    - versions: [1]
      require:
        stated-shape:
          that: given(shape)
          message: It needs the attribute shape.
    - versions: [5, 13, 14, 19, 21, 23, 24, 25]
      until: "4.14"
      require:
        constant-shape:
          that: is_constant(shape)
          message: It needs the shape as a constant.
    - versions: [5, 13, 14, 19, 21, 23, 24, 25]
      since: "5.1"
      require:
        stated-heads:
          that: >-
            not (is_constant(shape) and data.rank == 3 and consumers == ("Transpose",) and "MatMul" in ancestors[0]
            and surely(len(entries) == 4 and entries[2] == -1))
          message: If its optimizer makes an attention of this, it takes the -1 for the number of heads.
          severity: warning
      instead:
        - when: len(entries) == 4 and entries[2] == -1 and known((entries, data.shape[2])) and entries[3] > 0
          body: |
            if not surely(data.rank == 3 and all(e in (0, d) for e, d in zip(entries[:2], data.shape[:2]))):
                raise Impossible("it does not only split the last axis")
            reshaped = Self(data, const((*entries[:2], data.shape[2] // entries[3], entries[3])))
    # This is how PyTorch spells out GroupNorm.
    - versions: [5, 13, 14, 19, 21, 23, 24, 25]
      since: "5.1"
      require:
        groups-of-images:
          that: data.rank == 4 or producers[0] != "Conv" or "InstanceNormalization" not in consumers
          message: Its optimizer makes a group normalization of this, which behind a Conv takes only tensors of rank 4.
      instead:
        - when: data.rank in (3, 5)
          body: reshaped = Self(Slice(data, const((0,)), Slice(Shape(data), const((0,)), const((1,)))), shape)
    - versions: [14, 19, 21, 23, 24, 25]
      require:
        zero-copies:
          that: not allowzero or not any(surely(entry == 0) for entry in entries)
          message: It ignores allowzero.
  Squeeze:
    - until: "4.14"
      require:
        computed-input:
          that: not is_constant(data)
          message: It cannot squeeze a constant.
    - versions: [1, 11]
      require:
        some-axes:
          that: axes is None or len(axes) > 0
          message: It refuses an empty list of axes.
        axes-from-front:
          that: given(axes) and all(axis >= 0 for axis in axes)
          message: It needs the attribute axes, counted from the front.
          until: "4.6"
    - versions: [13, 21, 23, 24, 25]
      until: "4.14"
      require: &constant_axes
        constant-axes:
          that: axes is None or is_constant(axes)
          message: It needs the axes as a constant.
  Unsqueeze:
    - until: "4.14"
      require:
        one-axis:
          that: is_constant(data) or len(listed) == 1 and data.rank > 0
          message: It adds only one axis at a time, and none to a scalar.
        axes-from-front:
          that: is_constant(data) or all(axis >= 0 for axis in listed)
          message: It counts the axes only from the front.
          until: "4.6"
    - {versions: [13, 21, 23, 24, 25], until: "4.14", require: *constant_axes}
  Expand:
    until: "4.14"
    require:
      constant-shape:
        that: is_constant(shape)
        message: It needs the shape as a constant.
  Tile:
    versions: [6, 13]
    until: "4.14"
    require:
      constant-repeats:
        that: is_constant(repeats)
        message: It needs the repeats as a constant.
      two-axes:
        that: input.rank > 1
        message: It tiles only tensors of rank 2 or more.
  Slice:
    versions: [10, 11, 13]
    until: "4.14"
    require:
      constant-bounds:
        that: all(x is None or is_constant(x) for x in (starts, ends, axes, steps))
        message: It needs the bounds, the axes and the steps as constants.
      forward-steps:
        that: is_constant(data) or all(step > 0 for step in strides)
        message: It takes no negative steps.
  Gather:
    until: "4.6"
    require:
      one-constant-index:
        that: is_constant(indices) and indices.size == 1
        message: It gathers only at one constant index, and so looks up no embeddings.
      from-front:
        that: is_constant(data) or axis >= 0 and indices.item >= 0
        message: It counts the axis and the index only from the front.
  GatherND: &gather_nd
    require:
      indices-from-front:
        that: all(i >= 0 for i in indices.extremes)
        message: It gives other numbers for negative indices.
        outcome: differs
      some-axis:
        that: outputs[0].rank > 0
        message: It cannot gather a single element as a scalar.
  com.microsoft.GatherND: *gather_nd
  ScatterND:
    - until: "4.14"
      require:
        fixed-indices:
          that: known(indices.shape) or producers[1] != ""
          message: It needs the shape of the indices when it loads the model.
    - versions: [29]
      require:
        no-mean:
          that: reduction != "mean"
          message: It lacks the reduction mean.
  DepthToSpace: &blocks
    until: "4.6"
    require:
      fixed-shape:
        that: known(input.shape[1:])
        message: It needs the sizes when it loads the model, but they are {input.shape}.
        hint: fix the sizes with `onnxdefs convert --static`.
  SpaceToDepth:
    - *blocks
    - versions: [28]
      until: "4.14"
      require:
        depth-first:
          that: mode != "CRD"
          message: It ignores the mode CRD.
          outcome: differs

  MatMul:
    until: "4.14"
    require:
      matrices:
        that: A.rank > 1 and (B.rank > 1 or is_constant(B))
        message: It multiplies no vectors.
      computed-operand:
        that: not (is_constant(A) and is_constant(B))
        message: It cannot multiply two constants.
      equal-ranks:
        that: not is_constant(A) and (B.rank == 2 if is_constant(B) else A.rank == B.rank)
        message: It multiplies a computed tensor only by one of its rank, or by a constant matrix.
        until: "4.6"
  Einsum:
    require:
      fixed-shapes:
        that: all(known(x.shape) or producer != "" for x, producer in zip(Inputs, producers))
        message: It needs the sizes when it loads the model.
        until: "4.14"

  Dropout:
    - require:
        no-mask:
          that: not wanted(mask) or len(consumers) > 0
          message: It gives no mask.
          until: "4.14"
        computed-input:
          that: not is_constant(data)
          message: It cannot copy a constant.
          until: "4.6"
    - versions: [7, 10]
      since: "5.1"
      require:
        no-old-mask:
          that: not wanted(mask) or len(consumers) > 0
          message: It gives another mask.
          outcome: differs

  BatchNormalization:
    - require:
        one-output:
          that: output_count == 1
          message: It does not train, and gives no statistics.
        channel-axis:
          that: X.rank > 1
          message: It needs an axis of channels.
        number-per-channel:
          that: scale.rank == 1
          message: It takes one scale for each channel and no more.
        constant-parameters:
          that: is_constant(scale) and is_constant(B) and not is_constant(X)
          message: It needs its parameters as constants, and X not as one.
          until: "4.14"
    - versions: [14, 15]
      require:
        no-training:
          that: training_mode == 0
          message: It does not train.
  LayerNormalization:
    require:
      whole-scale:
        that: Scale.rank > 1 or len(covered) == 1
        message: It does not broadcast the scale over the normalized axes.
      no-statistics:
        that: output_count == 1
        message: It gives no statistics.
        until: "4.14"
      both-statistics:
        that: wanted(InvStdDev) or not wanted(Mean)
        message: Without InvStdDev it gives another Mean.
        outcome: differs
        since: "5.1"
  RMSNormalization:
    require:
      whole-scale:
        that: scale.rank > 1 or len(covered) == 1
        message: It does not broadcast the scale over the normalized axes.
      no-wider-scale:
        that: scale.dtype != DOUBLE or X.dtype == DOUBLE
        message: It takes a scale of doubles only for doubles.
  LRN:
    require:
      odd-size:
        that: size % 2 == 1
        message: It needs an odd size.
      images:
        that: X.rank == 4
        message: It normalizes only tensors of rank 4.
      no-doubles:
        that: X.dtype != DOUBLE
        message: It gives other numbers for doubles.
        outcome: differs
        since: "5.1"

  RNN:
    require:
      plain-activations:
        that: all(lower(name) in ("sigmoid", "tanh", "relu") for name in default(activations, ()))
        message: It lacks some of the activations {activations}.
  GRU:
    - require:
        usual-activations:
          that: >-
            all(name == usual for name, usual in zip(default(activations, ()), ("Sigmoid", "Tanh", "Sigmoid",
            "Tanh")))
          message: It has only the usual activations, and not {activations}.
    - until: "4.14"
      require:
        all-constants:
          that: all(x is not None and is_constant(x) for x in (W, R, B, initial_h)) and not given(activations)
          message: It needs W, R, B and initial_h as constants, and no activations named.
        all-steps:
          that: not wanted(Y_h)
          message: It gives no Y_h.
        plain-run:
          that: direction == "forward" and clip is None and sequence_lens is None
          message: It ignores direction, clip and sequence_lens.
          outcome: differs
    - versions: [3, 7, 14, 22]
      until: "4.14"
      require:
        linear-first:
          that: linear_before_reset != 0
          message: It takes linear_before_reset to be 1.
          outcome: differs
    - versions: [14, 22]
      require:
        sequence-first:
          that: layout == 0 or not surely(batch > 1 and steps > 1)
          message: It takes sequences only by step and then by item, which is layout 0.
  LSTM:
    - require:
        usual-activations:
          that: all(name == ("Sigmoid", "Tanh", "Tanh")[i % 3] for i, name in enumerate(default(activations, ())))
          message: It has only the usual activations, and not {activations}.
        plain-gates:
          that: clip is None and input_forget == 0
          message: It gives other numbers with clip or input_forget.
          outcome: differs
        whole-sequences:
          that: sequence_lens is None or all(length == steps for length in sequence_lens.value)
          message: It fails or gives other numbers for a sequence that ends early.
          outcome: differs
        fed-lengths:
          that: sequence_lens is None or known((steps, sequence_lens.value))
          message: It gives other numbers if a sequence ends early.
          outcome: differs
          severity: warning
        both-states:
          that: wanted(Y_h) or not wanted(Y_c)
          message: It gives Y_c only beside Y_h.
          since: "5.1"
    - until: "4.14"
      require:
        constant-weights:
          that: all(x is None or is_constant(x) for x in (W, R, B, sequence_lens, initial_h, initial_c, P))
          message: It needs every input but X as a constant.
        stated-hidden-size:
          that: given(hidden_size)
          message: It needs the attribute hidden_size.
        no-peepholes:
          that: P is None
          message: It gives other numbers with peepholes.
          outcome: differs
      instead:
        - {when: not given(hidden_size) and known(hidden), set: {hidden_size: hidden}}
    - versions: [14, 22]
      until: "4.14"
      require:
        sequence-first:
          that: layout == 0
          message: It gives other numbers in layout 1.
          outcome: differs

  Loop:
    require:
      carried-value-is-read:
        that: len(v_initial) == 0 or len(consumers) > 0
        message: It fails where a carried value goes straight to an output of the graph.
    instead:
      - body: |
          ends = Self(M, cond, *v_initial, _outputs=output_count)
          v_final_and_scan_outputs = (Reshape(x, Shape(x)) for x in ends)

  Shape:
    - until: "4.14"
      require:
        # It takes an open batch as 1, but only in an input of rank 3 or more.
        fixed-shape:
          that: known(data.shape[1:]) and (known(data.shape) or data.rank > 2 or producers[0] != "")
          message: It reads shapes when it loads the model, and cannot do that for {data.shape}.
          hint: fix the sizes with `onnxdefs convert --static`.
    - versions: [15, 19, 21, 23, 24, 25]
      until: "4.14"
      require:
        whole-shape:
          that: len(dims) == data.rank
          message: It ignores start and end.
          outcome: differs
    - versions: [15, 19, 21, 23, 24, 25]
      since: "5.1"
      require:
        start-before-end:
          that: len(range(data.rank)[:start]) <= len(range(data.rank)[:end])
          message: It fails where start lies behind end.

  Split:
    - since: "5.1"
      require:
        stated-axis:
          that: given(axis) or input.rank == 1
          message: Without the attribute axis it splits along axis 1, and not 0.
          outcome: differs
      instead:
        - {when: not given(axis), set: {axis: 0}}
    - versions: [13, 18]
      require:
        constant-lengths:
          that: split is None or is_constant(split)
          message: It needs the lengths as a constant.
          until: "4.14"
        even-lengths:
          that: not surely(len(distinct(lengths)) > 1)
          message: It ignores the input split, and makes parts of one length.
          outcome: differs
          until: "4.6"
    - versions: [18]
      until: "4.14"
      require:
        whole-share:
          that: split is not None or total % output_count == 0
          message: It cannot make {output_count} parts of {total} elements.

  Scatter: &scatter
    require:
      axis-from-front:
        that: axis >= 0
        message: It counts the axis only from the front.
        since: "5.1"
      few-indices:
        that: not any(surely(many > there) for many, there in zip(indices.shape, data.shape))
        message: It takes no more indices along an axis than the data have elements there.
        since: "5.1"
    instead:
      - {when: axis < 0 and known(data.rank), set: {axis: axis + data.rank}}
  ScatterElements:
    - *scatter
    - versions: [29]
      require:
        no-mean:
          that: reduction != "mean"
          message: It lacks the reduction mean.

  Pad:
    - require:
        some-element:
          that: not surely(outputs[0].size == 0)
          message: It cannot crop a tensor to nothing.
          since: "5.1"
        five-axes:
          that: data.rank <= 5
          message: It pads at most 5 axes.
          since: "5.1"
        no-wrap:
          that: mode != "wrap"
          message: It lacks the mode wrap.
          until: "4.14"
        image-borders:
          that: mode == "constant" or (data.rank == 4 and not surely(outputs[0].shape[:2] != data.shape[:2]))
          message: In the mode {mode} it pads only the height and the width of a tensor of rank 4.
          until: "4.14"
    - versions: [11, 13, 18, 19, 21, 23, 24, 25]
      require:
        constant-pads:
          that: is_constant(pads) and len(amounts) == 2 * data.rank
          message: It needs the pads as a constant, and for every axis.
          until: "4.14"
        no-cropping:
          that: all(each >= 0 for each in amounts)
          message: It takes no negative pads.
          until: "4.14"
        wrap-or-crop:
          that: mode != "wrap" or all(each >= 0 for each in amounts)
          message: It gives other numbers where it both wraps and crops.
          outcome: differs
          severity: warning
          since: "5.1"
        int8-value:
          that: mode != "constant" or constant_value is None or data.dtype != INT8 or constant_value.item >= 0
          message: It misreads a negative int8 as the value to pad with.
          outcome: differs

  Conv:
    require:
      three-spatial-axes: &three_axes
        that: len(size) <= 3
        message: It works over at most 3 axes, and not over {len(size)}.
      fixed-channels:
        that: known(c) or producers[0] != ""
        message: It needs the number of channels when it loads the model, but that is {c}.
        hint: fix the sizes with `onnxdefs convert --static`.
        until: "4.14"
      same-lower: &same_lower
        that: >-
          auto_pad != "SAME_LOWER"
          or not any(surely(max((ceil_div(d, s) - 1) * s + n - d, 0) % 2 == 1) for d, s, n in zip(size, stride, span))
        message: It treats SAME_LOWER as SAME_UPPER.
        outcome: differs
        until: "4.14"
      fed-bias:
        that: B is None or is_constant(B) or producers[2] != "" or not is_constant(W)
        message: It gives other numbers where the bias is fed and the weights are not.
        outcome: differs
        until: "4.14"
      stated-kernel: &stated_kernel
        that: given(kernel_shape)
        message: It needs the attribute kernel_shape.
        until: "4.6"
      dilated-same:
        that: not is_same or all(gap == 1 for gap in default(dilations, ()))
        message: It works out {auto_pad} padding as if there were no dilations.
        outcome: differs
        until: "4.6"
    instead: &state_kernel
      - {when: not given(kernel_shape) and known(window), set: {kernel_shape: window}}

  ConvTranspose:
    - require:
        three-spatial-axes: *three_axes
        stated-kernel: *stated_kernel
      instead: *state_kernel
    - until: "4.14"
      require:
        images:
          that: len(size) == 2
          message: It works only over a height and a width.
        constant-weights:
          that: all(x is None or is_constant(x) or producer != "" for x, producer in zip((W, B), producers[1:]))
          message: It needs the weights and the bias as constants.
        no-dilations:
          that: all(gap == 1 for gap in default(dilations, ()))
          message: It gives other numbers with dilations.
          outcome: differs
        strided-same:
          that: not is_same or all(step == 1 for step in stride)
          message: It gives other numbers for {auto_pad} padding with strides.
          outcome: differs
        plain-output-shape:
          that: output_shape is None or not surely(positions != fitting) and not any(extra)
          message: It ignores output_shape.
          outcome: differs
          severity: warning

  GlobalAveragePool: &global_pool
    require:
      three-spatial-axes:
        that: X.rank <= 5
        message: It pools over at most 3 axes.
      two-spatial-axes:
        that: X.rank <= 4
        message: It pools over at most 2 axes.
        until: "4.14"
  GlobalMaxPool: *global_pool
  MaxUnpool:
    require:
      one-image:
        that: X.rank == 4 and n == 1
        message: It takes only one image at a time.
      one-channel:
        that: c == 1
        message: It fails on indices beyond the first channel.
        since: "5.1"
      no-output-shape:
        that: input_count == 2
        message: It takes no output_shape.
        since: "5.1"
      no-pads:
        that: not given(pads)
        message: It refuses the attribute pads.
      pooled-indices:
        that: producers[1] == "MaxPool"
        message: It takes the indices only from a MaxPool.
        until: "4.14"
  MaxPool:
    - &pool {require: {same-lower: *same_lower, three-spatial-axes: *three_axes}}
    - versions: [8, 10, 11, 12, 22]
      require:
        image-indices:
          that: not wanted(Indices) or X.rank == 4
          message: It gives indices only for tensors of rank 4.
    - versions: [10, 11, 12, 22]
      require: &ceil_mode
        valid-rounds-up:
          that: not (ceil_mode and auto_pad == "VALID" and surely(floored != ceiled))
          message: It heeds ceil_mode under VALID padding, and gives {ceiled} where the standard has {floored}.
          outcome: differs
          since: "5.1"
        window-past-data:
          that: auto_pad != "NOTSET" or any(before) or not drops_a_window
          message: With ceil_mode it keeps a last window that starts past the data.
          outcome: differs
          until: "4.14"
        no-dilations:
          that: all(gap == 1 for gap in default(gaps, ()))
          message: It ignores dilations.
          outcome: differs
          until: "4.14"
    - versions: [10, 11, 12, 22]
      since: "5.1"
      output_shapes:
        Y: &ceiled (n, c, *(ceiled if ceil_mode and not is_same else positions))
        Indices: *ceiled
    - versions: [8, 10, 11, 12, 22]
      until: "4.14"
      require:
        plane-indices:
          that: not wanted(Indices) or "MaxUnpool" in consumers or not (storage_order or surely(n * c != 1))
          message: Its indices count row by row, and start anew in each channel.
          outcome: differs
  AveragePool:
    - *pool
    - {versions: [10, 11, 19, 22], require: *ceil_mode}
    - {versions: [10, 11, 19, 22], since: "5.1", output_shapes: {Y: *ceiled}}
    - until: "4.14"
      require:
        counted-padding:
          that: not (is_same or any(before) or any(after))
          message: It ignores count_include_pad, and counts the padding only if the model's producer is pytorch.
          outcome: differs
          severity: warning

  Upsample:
    require:
      stated-mode: &stated_mode
        that: given(mode)
        message: It needs the attribute mode.
      images: &images
        that: X.rank == 4
        message: It resizes only tensors of rank 4.
      height-and-width: &height_and_width
        that: not surely(outputs[0].shape[:2] != X.shape[:2])
        message: It resizes only the height and the width, and leaves the first two axes as they are.
        outcome: differs
      nearest-only:
        that: mode == "nearest"
        message: It lacks the mode {mode}.
      whole-sizes: &whole_sizes
        that: not any(surely(d * f != floor(d * f)) for d, f in zip(size, factors))
        message: It takes the scales from the rounded sizes, and not as the {factors} that they are.
        outcome: differs
    instead: &state_mode
      - {when: not given(mode), set: {mode: mode}}
  Resize:
    - require: {stated-mode: *stated_mode, images: *images, height-and-width: *height_and_width}
      instead: *state_mode
    - versions: [10]
      require:
        whole-sizes: *whole_sizes
        nearest-only:
          that: mode == "nearest"
          message: In opset 10 it fails or gives other numbers in the mode {mode}.
    - versions: [11, 13, 18, 19]
      since: "5.1"
      require:
        fed-region:
          that: not (crops and is_constant(sizes if by_sizes else scales))
          message: It cannot crop where the scales or the sizes are constants.
    - versions: [18, 19]
      require:
        all-axes:
          that: not axes or len(axes) == 4 or (len(axes) == 2 and not is_constant(sizes if by_sizes else scales))
          message: It needs constant scales or sizes for all four axes, and fed ones for two or four.
        axes-in-order:
          that: not axes or len(axes) != 4 or at == (0, 1, 2, 3)
          message: It ignores the order of four axes.
          outcome: differs
        no-antialias:
          that: not antialias or not any(surely(new < old) for new, old in zip(outputs[0].shape, X.shape))
          message: It ignores antialias.
          outcome: differs
          until: "4.14"
        smoothed-border:
          that: >-
            not (antialias and exclude_outside) or mode == "nearest"
            or mode == "linear" and surely(all(new >= old for new, old in zip(outputs[0].shape, X.shape)))
          message: With antialias it ignores exclude_outside.
          outcome: differs
          since: "5.1"
      instead:
        - when: axes and by_scales and known(factors) and not crops and known(X.rank)
          body: Y = Self(X, None, const(replace(repeat(1.0, X.rank), at, factors), FLOAT), axes=None)
        - when: axes and by_sizes and keep_aspect_ratio_policy == "stretch" and known((X.shape, targets)) and not crops
          body: Y = Self(X, None, None, const(replace(X.shape, at, targets)), axes=None)
    - versions: [11, 13, 18, 19]
      until: "4.14"
      let:
        mapping: coordinate_transformation_mode
        own_rounding: '"floor" if mapping == "asymmetric" else "round_prefer_ceil"'
        has_other_rounding: mode == "nearest" and nearest_mode != own_rounding
        old: X.shape[2:]
        new: outputs[0].shape[2:]
        # Where the first pixels of each axis look, with the axis's length.
        sources: >-
          ((i * d / n if mapping == "asymmetric" else i * (d - 1) / max(n - 1, 1) if mapping == "align_corners"
          else (i + 0.5) * d / n - 0.5, d) for d, n in zip(old, new) for i in range(min(n, 32)))
        picks: >-
          ((min(max(floor(x) if rounding == "floor" else ceil(x) if rounding == "ceil"
          else floor(x + 0.5) if rounding == "round_prefer_ceil" else ceil(x - 0.5), 0), d - 1) for x, d in sources)
          for rounding in (nearest_mode, own_rounding))
      require:
        constant-sizes:
          that: is_constant(sizes if by_sizes else scales)
          message: It needs the scales or the sizes as a constant.
        no-cubic:
          that: mode != "cubic" and not crops
          message: It lacks the mode cubic, and tf_crop_and_resize.
        stated-mapping:
          that: mode != "linear" or given(coordinate_transformation_mode)
          message: In the mode linear it needs the attribute coordinate_transformation_mode.
        no-symmetric:
          that: mode != "linear" or mapping != "half_pixel_symmetric"
          message: It gives other numbers for half_pixel_symmetric.
          outcome: differs
        no-tf-half-pixel:
          that: mapping != "tf_half_pixel_for_nn"
          message: It lacks tf_half_pixel_for_nn.
          until: "4.6"
        stated-nearest-mapping:
          that: >-
            mode != "nearest" or given(coordinate_transformation_mode)
            or not any(surely(n % d != 0) for d, n in zip(old, new))
          message: Without the attribute coordinate_transformation_mode it takes that to be asymmetric.
          outcome: differs
        nearest-rounding:
          that: not has_other_rounding or not known((old, new)) or picks[0] == picks[1]
          message: It picks other neighbours than {nearest_mode} does under {mapping}.
          outcome: differs
        nearest-rounding-of-open-sizes:
          that: not has_other_rounding or known((old, new))
          message: For most sizes it picks other neighbours than {nearest_mode} does under {mapping}.
          outcome: differs
          severity: warning
        whole-sizes:
          that: >-
            not by_scales or mapping == "align_corners"
            or not any(surely(d * f != floor(d * f)) for d, f in zip(size, factors))
          message: It takes the scales from the rounded sizes, and not as the {factors} that they are.
          outcome: differs
      instead:
        - when: not given(coordinate_transformation_mode)
          set: {coordinate_transformation_mode: coordinate_transformation_mode}

  ReduceMax: &reduction
    let:
      has_fed_axes: input_count > 1 and axes is not None and not is_constant(axes)
    require:
      distinct-axes:
        that: len(distinct(at)) == len(at)
        message: It fails or gives other numbers where an axis is named twice.
        since: "4.14"
      some-element:
        that: has_fed_axes and not is_constant(data) or not surely(data.size == 0)
        message: It reduces an empty tensor only if that and the axes are fed.
      constant-axes:
        that: not has_fed_axes
        message: It needs the axes as a constant.
        until: "4.14"
      axes-attribute:
        that: input_count == 1 or not listed
        message: It reads the axes only from an attribute.
        until: "4.6"
      two-axes:
        that: data.rank >= 2
        message: It reduces only tensors of rank 2 or more.
        until: "4.6"
  ReduceLogSumExp: *reduction
  ReduceMean:
    - *reduction
    - require:
        no-integers:
          that: not is_integer(data.dtype)
          message: It does not round a mean of integers toward 0.
          outcome: differs
  ReduceMin: *reduction
  ReduceProd: *reduction
  ReduceSum: *reduction
  ReduceL1: &mapped_reduction
    - *reduction
    - require:
        some-axis:
          that: everything or len(listed) != 0
          message: With no axis to reduce, it returns the data unchanged.
          outcome: differs
  ReduceL2: *mapped_reduction
  ReduceLogSum: *mapped_reduction
  ReduceSumSquare: *mapped_reduction

  # Its optimizer lays out the results of these in blocks of channels, which it can normalize only in images.
  InstanceNormalization:
    since: "5.1"
    require:
      blocked-input:
        that: input.rank == 4 or producers[0] not in ("Conv", "ConvTranspose", "MaxPool")
        message: Behind a {producers[0]} it normalizes only tensors of rank 4.
  GroupNormalization:
    since: "5.1"
    require:
      blocked-input:
        that: X.rank == 4 or producers[0] != "Conv"
        message: Behind a Conv it normalizes only tensors of rank 4.

  Gemm:
    require:
      constant-operands:
        that: is_constant(B) and (C is None or is_constant(C))
        message: It needs B and C as constants.
        until: "4.6"
      plain-product:
        that: alpha == 1 and beta == 1 and not transA and transB
        message: It takes alpha, beta and transB to be 1, and transA to be 0.
        outcome: differs
        until: "4.6"
      constant-bias:
        that: C is None or is_constant(C) or C.rank > 1
        message: It gives other numbers where C is a vector and no constant.
        outcome: differs
        since: "4.14"
        until: "4.14"
      some-element:
        that: not surely(B.size == 0)
        message: It cannot multiply by an empty matrix.
        since: "5.1"
      matrices:
        that: A.rank == 2
        message: It fails or gives other numbers unless A is a matrix.
      quantized-bias:
        that: >-
          producers != ("DequantizeLinear", "DequantizeLinear", "DequantizeLinear") or consumers !=
          ("QuantizeLinear",)
        message: Its optimizer fails on a Gemm between quantizers whose bias is quantized too.
        since: "5.1"
      dequantized-bias:
        that: producers[2:] != ("DequantizeLinear",)
        message: It gives other numbers where the bias comes from a DequantizeLinear.
        outcome: differs
        until: "4.14"
    instead:
      - when: C is not None and beta == 1
        body: Y = Add(Self(A, B), C)
      - when: not transB
        body: Y = Self(A, Transpose(B, perm=(1, 0)), C, transB=1)

  QuantizeLinear:
    - until: "4.14"
      require:
        constant-scale:
          that: is_constant(y_scale)
          message: It needs the scale as a constant.
        right-scale:
          that: "False"
          message: It fails or gives other numbers when it quantizes.
          outcome: differs
          until: "4.6"
        signed-output:
          that: outputs[0].dtype != UINT8 or len(consumers) > 0
          message: It holds uint8 as int8, and hands it out so.
          outcome: differs
    - &axis_within
      versions: [13, 19, 21, 23, 24, 25, 28]
      require:
        axis-within:
          that: axis <= max(x.rank, 1)
          message: It refuses an axis beyond the rank, even for a single scale.
    - versions: [21, 23, 24, 25, 28]
      require:
        integer-blocks:
          that: block_size == 0 or is_integer(code)
          message: It quantizes blocks only to integers.
  DequantizeLinear:
    - until: "4.14"
      require:
        constant-scale:
          that: x_zero_point is None or is_constant(x_zero_point) == is_constant(x_scale)
          message: It needs the scale and the zero point both as constants, or neither.
        signed-input:
          that: x.dtype != UINT8 or is_constant(x) or not is_constant(x_scale) or producers[0] != ""
          message: It takes an input of uint8 for int8.
          outcome: differs
        computed-input:
          that: not is_constant(x) and is_constant(x_scale) and x_scale.size == 1 and x_zero_point is not None
          message: It dequantizes no constant, and needs one constant scale and one zero point.
          until: "4.6"
    - *axis_within
  QLinearConv:
    require:
      behind-quantizer:
        that: producers[0] != ""
        message: It takes quantized values only from another node.
        until: "4.14"
      constant-bias:
        that: B is None or is_constant(B)
        message: It gives other numbers where the bias is no constant.
        outcome: differs
      three-spatial-axes: *three_axes
  com.microsoft.QGemm:
    since: "5.1"
    require:
      quantized-output:
        that: y_scale is not None
        message: It crashes without y_scale.
        outcome: crashes
      no-bias:
        that: C is None
        message: It gives other numbers unless the bias is 0.
        outcome: differs
  com.microsoft.QLinearAdd: &quantized_operator
    require:
      constant-parameters:
        that: all(x is not None and is_constant(x) for x in parameters)
        message: It fails or crashes unless every scale and zero point is given, and a constant.
  com.microsoft.QLinearConcat: *quantized_operator
  com.microsoft.QLinearLeakyRelu: *quantized_operator
  com.microsoft.QLinearMul: *quantized_operator
  com.microsoft.QLinearSigmoid: *quantized_operator

  com.microsoft.Attention:
    require:
      plain-inputs:
        that: bias is not None and input_count == 3 and output_count == 1
        message: It takes an input, weights and a bias, and knows no mask and no cache.
      stated-sizes:
        that: given(qkv_hidden_sizes)
        message: It needs the attribute qkv_hidden_sizes.
      usual-scale:
        that: not given(scale)
        message: It ignores scale.
        outcome: differs
        since: "5.1"

  LinearAttention:
    - require:
        some-element:
          that: not surely(value.size == 0)
          message: It takes no empty values.
    - versions: [29]
      require:
        heads-alike:
          that: heads == kv_num_heads
          message: It ignores v_num_heads.
          outcome: differs
        last-state-only:
          that: not wanted(states)
          message: It gives only the last state.
  com.microsoft.CausalConvWithState:
    require:
      plain-outputs:
        that: not wanted(state_update)
        message: It gives no state_update.
      unnamed-identity:
        that: activation != "none" or not given(activation)
        message: It does not know the activation "none" by name.
      channels-first:
        that: input.rank == 3
        message: It takes only inputs of rank 3.
      no-dilation:
        that: dilation == 1
        message: It ignores dilation.
        outcome: differs
  com.microsoft.MatMulNBits:
    require:
      constant-weights:
        that: is_constant(B) and is_constant(scales)
        message: It needs the weights and the scales as constants.
      plain-inputs:
        that: zero_points is None and g_idx is None and bias is None
        message: It takes no zero_points, g_idx or bias.
      whole-nibbles:
        that: bits >= 4
        message: It takes no codes of {bits} bits.
  Attention:
    - require:
        computed-inputs:
          that: not any(is_constant(x) for x in (Q, K, V))
          message: It takes none of Q, K and V as a constant.
        some-query:
          that: not surely(Q.size == 0)
          message: It takes no empty query.
    - versions: [24, 25]
      require:
        whole-keys:
          that: nonpad_kv_seqlen is None
          message: It takes no nonpad_kv_seqlen.
  RotaryEmbedding:
    require:
      fed-caches:
        that: not all(x is None or is_constant(x) for x in (cos_cache, sin_cache, position_ids))
        message: It fails where the caches and the positions are all constants.
      stated-heads:
        that: X.rank == 3 or num_heads is None or num_heads == X.shape[1]
        message: It crashes where num_heads is not the number of heads in X.
        outcome: crashes
  com.microsoft.QLinearConv:
    require:
      right-layout:
        that: "False"
        message: It crashes or gives other numbers.
        outcome: differs

  # The rules that a probe proposes for these follow from the data of a few nodes, so none is kept.
  Trilu: &unfounded {require: {}}
  com.microsoft.QLinearAveragePool: *unfounded
  com.microsoft.Trilu: *unfounded
