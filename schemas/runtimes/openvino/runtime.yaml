# How OpenVINO departs from the standard. Its releases, versions and kernels are in measured.yaml, with the limits
# that a probe found. Of an operator that has rules here, that file keeps none.
description: OpenVINO, on its CPU device with `f32` precision.

dialect: onnxruntime

kernels:
  Affine: {}
  Crop: {}
  ImageScaler: {}
  LayerNormalization: {}
  MeanVarianceNormalization: {}
  Mod: {}
  SimplifiedLayerNormalization: {since: "2026.5"}
  ThresholdedRelu: {}
  com.microsoft.GatherBlockQuantized: {since: "2026.5"}
  com.microsoft.SkipLayerNormalization: {}
  # It resolves sequences while it loads the model, so a probe of single nodes cannot feed or read one.
  ConcatFromSequence: &sequences {since: "2026.5"}
  SequenceAt: *sequences
  SequenceConstruct: *sequences
  SequenceEmpty: *sequences
  SequenceInsert: *sequences
  SequenceLength: *sequences
  SplitToSequence: *sequences

require:
  no-functions:
    that: not in_function
    message: OpenVINO does not call the functions of a model.
    hint: inline them, as `onnxdefs convert --runtime` does.
  inner-sequences:
    that: >-
      op_type == "Identity" and (in_subgraph or inputs[0].kind == "optional")
      or all(x is None or x.kind == "tensor" or producer != "" for x, producer in zip(inputs, producers))
      and (len(consumers) > 0 or all(x.kind == "tensor" for x in outputs))
    message: The inputs and outputs of its graphs are tensors only.
  filled-initializers:
    that: >-
      op_type == "Concat" or not any(x is not None and is_constant(x) and producer == ""
      and surely(x.rank > 1 and x.size == 0) for x, producer in zip(inputs, producers))
    message: It makes a scalar of an empty initializer that is stored as raw data, as exporters do.
    outcome: differs
    since: "2026.5"

operators:
  # It holds int64 in 32 bits, and takes some integers through floats.
  Add: &wide
    require:
      short-integers:
        that: >-
          is_constant(A) and is_constant(B) or not is_integer(A.dtype) or all(abs(i) < 2 ** 31 for i in (*A.extremes,
          *B.extremes))
        message: It computes integers in 32 bits.
        outcome: differs
        severity: warning
  Sub: *wide
  Mul: *wide
  BitwiseAnd: *wide
  BitwiseOr: *wide
  BitwiseXor: *wide
  Div:
    - &quotient
      require:
        small-dividend:
          that: >-
            not is_integer(A.dtype) or bits(A.dtype) < 32 or is_constant(A) and is_constant(B)
            or (is_constant(A) or surely(all(follows_sizes(i) for i in A.extremes)))
            and not surely(any(abs(i) > 2 ** 24 for i in A.extremes))
          message: It divides integers as floats, which rounds those above 2 ** 24.
          outcome: differs
          severity: warning
    - let:
        reductions: ("ReduceSum", "ReduceProd", "ReduceMax", "ReduceMin", "ReduceMean", "ReduceL1", "ReduceSumSquare")
      require:
        reduced-divisor:
          that: >-
            not is_integer(A.dtype) or not surely(A.size == 1 and known(A.value)) or known(B.value)
            or producers[1] == "Sub" or not any(each in reductions for each in (producers[1], *ancestors[1]))
          message: Its optimizer may give 0 for an integer constant that is divided by the result of a reduction.
          outcome: differs
          severity: warning
      instead:
        - body: C = Self(A, Sub(Add(B, B), B))
  Mod:
    - *quotient
    - versions: [28]
      require:
        truncated-floats:
          that: fmod != 0 or is_integer(A.dtype)
          message: It takes floats only with fmod=1.
    - require:
        small-quotient:
          that: is_integer(A.dtype) or is_constant(A) and is_constant(B)
          message: It goes by way of the quotient, and so is off where that is large or the divisor infinite.
          outcome: differs
          severity: warning
  BitShift:
    require:
      some-axis:
        that: outputs[0].rank > 0
        message: Of scalars it makes a vector.
        outcome: differs
        severity: warning
      bits-fall-off:
        that: direction == "RIGHT" and X.dtype in (UINT8, UINT16)
        message: It shifts by way of floats or in 32 bits, and saturates where bits would fall off the left.
        outcome: differs
        severity: warning
      shifted-weights:
        that: not (is_constant(X) and is_constant(Y))
        message: It may shift constants wrongly where the weights of a MatMul come from them.
        outcome: differs
        severity: warning
    instead:
      # Its products of int32 wrap around, and a float holds each half of the bits.
      - when: X.dtype == INT32
        body: |
          distance = Cast(Y, to=FLOAT)
          distance = Cast(Where(Less(distance, const(0.0)), const(32.0), Min(distance, const(32.0))), to=INT32)
          if direction == "LEFT":
              Z = Mul(X, Gather(const((*(2 ** n for n in range(31)), -2 ** 31, 0), INT32), distance))
          else:
              factor = Gather(const(1 / 2 ** n for n in range(33)), distance)
              halves = (Cast(BitwiseAnd(X, const(mask, INT32)), to=FLOAT) for mask in (-65536, 65535))
              Z = Add(*(Cast(Floor(Mul(each, factor)), to=INT32) for each in halves))
  Constant:
    - versions: [12]
      require:
        stated-tensor:
          that: given(value)
          message: In opset 12 it reads only the attribute value.
    - versions: [13, 19, 21, 23, 24, 25]
      require:
        no-strings:
          that: outputs[0].dtype != STRING
          message: It reads no strings from a Constant node.
    - since: "2026.5"
      require:
        some-element:
          that: outputs[0].rank <= 1 or outputs[0].size > 0 or surely(consumers == ("Concat",))
          message: It makes a scalar of an empty tensor in a Constant node.
          outcome: differs
      instead:
        # An empty initializer cannot be the output of a graph.
        - when: value is not None and value.size == 0 and value.dtype != STRING
          body: output = Expand(like(0, value), const(value.shape, INT64))
  Clip:
    versions: [1, 6]
    require:
      ordered-bounds:
        that: low is None or high is None or low <= high
        message: It refuses a lower bound above the upper one.
  Cast: &narrow_floats
    require:
      finite-doubles:
        that: is_constant(input) or (input.dtype == DOUBLE) == (outputs[0].dtype == DOUBLE)
        message: It holds doubles as floats, and makes the greatest float of an infinity.
        outcome: differs
        severity: warning
      whole-bytes:
        that: outputs[0].dtype not in (FLOAT8E4M3FN, FLOAT8E5M2, FLOAT8E8M0, FLOAT4E2M1, INT4, UINT4)
        message: It gives other numbers where it casts to {outputs[0].dtype}.
        outcome: differs
  CastLike: *narrow_floats
  Erf: &fractions
    require:
      no-integers:
        that: not is_integer(input.dtype)
        message: It rounds a result to the nearest integer and not toward 0.
        outcome: differs
        severity: warning
  Shrink: *fractions

  # The rank of every value must follow from the shapes alone.
  If:
    require:
      one-rank:
        that: is_constant(cond) or all(known(x.rank) for x in outputs if x.kind == "tensor")
        message: It needs both branches to give each output the same rank.
        hint: decide the branch with `onnxdefs convert --static`.
  Loop:
    require:
      carried-tensors:
        that: all(x.kind == "tensor" for x in v_initial)
        message: It carries only tensors through a Loop.
  Scan:
    - versions: [8]
      require:
        whole-sequences:
          that: sequence_lens is None
          message: It takes no sequence_lens.
    - require:
        some-step:
          that: not any(surely(x.size == 0) for x in initial_state_and_scan_inputs)
          message: It scans no empty tensor.
  Reshape:
    - versions: [1]
      require:
        stated-shape:
          that: given(shape)
          message: It needs the attribute shape.
    - versions: [5, 13, 14, 19, 21, 23, 24, 25]
      require:
        fixed-rank:
          that: known(shape.shape)
          message: It needs the length of the shape when it loads the model.
  Squeeze:
    - require:
        fixed-rank:
          that: axes is not None or known(data.shape)
          message: Without axes it needs the sizes when it loads the model.
    - versions: [13, 21, 23, 24, 25]
      require:
        fixed-axis-count:
          that: axes is None or is_constant(axes) or surely(axes.size <= 1)
          message: It takes only one axis that is no constant.
  Unsqueeze:
    versions: [13, 21, 23, 24, 25]
    require:
      constant-axes:
        that: is_constant(axes)
        message: It needs the axes as a constant.
  Transpose:
    let:
      long_axes: (a for a in order if data.shape[a] != 1)
    require:
      empty-axis-stays:
        that: >-
          not surely(data.size == 0 and long_axes == sorted(long_axes)
          and any(new == 0 and old != 0 for new, old in zip(outputs[0].shape, data.shape)))
        message: Where an empty axis changes places only with axes of length 1, it gives elements.
        outcome: differs
    instead:
      - when: data.size == 0 and known(data.shape) and data.dtype != STRING
        body: transposed = Expand(like(0, data), const((data.shape[a] for a in order), INT64))
  Split:
    versions: [18]
    until: "2024.6"
    require:
      even-parts:
        that: split is not None or total % output_count == 0
        message: It cannot make {output_count} parts of {total} elements.
  Shape:
    until: "2024.6"
    require:
      some-axis:
        that: data.rank == 0 or not surely(outputs[0].size == 0)
        message: It crashes where start and end leave no axis.
        outcome: crashes
  GatherND: &gather_nd
    require:
      fixed-depth:
        that: known(indices.shape[-1])
        message: It needs the last dim of the indices when it loads the model.
      indices-from-front: &from_front
        that: all(i >= 0 for i in indices.extremes)
        message: It gives other numbers for negative indices.
        outcome: differs
        until: "2024.6"
  com.microsoft.GatherND: *gather_nd
  Gather:
    require:
      some-index:
        that: not surely(indices.size == 0)
        message: It crashes or gives an element where there are no indices.
        outcome: crashes
  Tile:
    versions: [6, 13]
    require:
      two-repeated-axes:
        that: >-
          known(repeats.value) or input.rank < 4
          or sum(not surely(times == 1 or d == 1) for times, d in zip(repeats.value, input.shape)) <= 2
        message: With repeats that are no constant, it may give garbage where it repeats three axes or more.
        outcome: differs
        severity: warning
    instead:
      - body: |
          output, choices = input, Concat(repeats, const((1,)), axis=0)
          for along in range(input.rank):
              output = Self(output, Gather(choices, const(replace(repeat(-1, input.rank), (along,), (along,)))))
  GatherElements: {require: {indices-from-front: *from_front}}
  ScatterElements:
    versions: [29]
    require:
      no-mean:
        that: reduction != "mean"
        message: It lacks the reduction mean.
  Range:
    require:
      toward-limit:
        that: not surely(span * delta.item < 0)
        message: It gives an element where the step leads away from the limit.
        outcome: differs
  TopK:
    require:
      tied-indices:
        that: not wanted(Indices)
        message: Among equal elements it may pick other indices.
        outcome: differs
        severity: warning
  Pad:
    - require:
        some-axis:
          that: data.rank > 0
          message: It cannot pad a scalar.
        short-cropping:
          that: all(-min(b, e) <= data.shape[a] for a, b, e in sides)
          message: It crashes where it crops more from one end than the axis holds.
          outcome: crashes
        no-wrap:
          that: mode != "wrap"
          message: It lacks the mode wrap.
        short-reflection:
          that: mode != "reflect" or all(max(b, e) <= 0 or max(b, e) < data.shape[a] for a, b, e in sides)
          message: It mirrors less than an axis holds, and cannot pad {data.shape} by {amounts}.
    - versions: [18, 19, 21, 23, 24, 25]
      until: "2024.6"
      require:
        all-axes:
          that: axes is None or data.rank == 1
          message: It does not know the input axes.

  ReduceSum: &reduction
    let:
      has_fed_axes: input_count > 1 and axes is not None and not is_constant(axes)
    require:
      fixed-rank:
        that: not has_fed_axes or known(axes.shape) and (keepdims or axes.size <= 1)
        message: It takes fed axes only if their number is fixed, and several only with keepdims.
      few-axes:
        that: len(listed) <= data.rank
        message: It refuses more axes than the data have.
  ReduceProd: *reduction
  ReduceMax: &extreme
    - *reduction
    - require:
        some-element:
          that: data.dtype == BOOL or not surely(data.size == 0 and outputs[0].size > 0)
          message: It gives other numbers for an empty axis.
          outcome: differs
  ReduceMin: *extreme
  ReduceMean: *extreme
  ReduceL1: &mapped
    - *reduction
    - require: &some_axis
        some-axis:
          that: everything or len(listed) != 0
          message: With no axis to reduce, it gives other numbers.
          outcome: differs
  ReduceL2: *mapped
  ReduceLogSum: [*reduction, {since: "2026.5", require: *some_axis}]
  ReduceLogSumExp: &once_mapped [*reduction, {until: "2024.6", require: *some_axis}]
  ReduceSumSquare: *once_mapped
  Softmax:
    versions: [1, 11]
    until: "2024.6"
    require:
      one-axis:
        that: opset < 11 or not surely(prod(input.shape[axis:][1:]) > 1)
        message: It works along axis {axis} alone, and not along those behind it too.
        outcome: differs

  Conv:
    require: &filters
      three-spatial-axes: &three_axes
        that: len(size) <= 3
        message: It works over at most 3 axes, and not over {len(size)}.
      fixed-weights:
        that: known(window)
        message: It needs the shape of the weights when it loads the model.
  com.microsoft.FusedConv:
    - require: *filters
    - until: "2024.6"
      require:
        stated-activation:
          that: given(activation)
          message: It needs the attribute activation.
  ConvInteger:
    - require: *filters
    - require:
        both-zero-points:
          that: w_zero_point is None or x_zero_point is not None
          message: It takes w_zero_point only beside x_zero_point.
  QLinearConv:
    - require: *filters
    - require:
        one-scale:
          that: w_scale.size == 1
          message: It fails or gives other numbers with a scale for each filter.
  ConvTranspose:
    require:
      three-spatial-axes: *three_axes
      even-cropping:
        that: >-
          not (is_same or output_shape)
          or not any(surely(max((d - 1) * s + n + e - wish, 0) % 2 == 1)
          for d, s, n, e, wish in zip(size, stride, span, extra, positions))
        message: Where it must crop one element more at one end, it takes the other end.
        outcome: differs
        until: "2024.6"
      output-shape-fits:
        that: group == 1 or output_shape is None or all(least <= wish for least, wish in zip(fitting, output_shape))
        message: With groups, it crops to output_shape at the wrong ends.
        outcome: differs
  MatMulInteger:
    require:
      both-zero-points:
        that: b_zero_point is None or a_zero_point is not None
        message: It takes b_zero_point only beside a_zero_point.
  MatMul:
    require:
      some-element:
        that: not any(is_constant(x) and surely(x.size == 0) for x in (A, B))
        message: It takes no empty constant.
  Gemm:
    require:
      some-element:
        that: not any(is_constant(x) and surely(x.size == 0) for x in (A, B))
        message: It takes no empty constant.
  MaxPool:
    - &pool {require: {three-spatial-axes: *three_axes}}
    - versions: [10, 11, 12, 22]
      require: &valid_rounds_up
        valid-rounds-up:
          that: not (ceil_mode and auto_pad == "VALID" and surely(floored != ceiled))
          message: It heeds ceil_mode under VALID padding, and gives {ceiled} where the standard has {floored}.
          outcome: differs
      output_shapes:
        Y: &ceiled (n, c, *(ceiled if ceil_mode and auto_pad == "VALID" else positions))
        Indices: *ceiled
    - versions: [10, 11, 12, 22]
      require: &past_data
        window-past-data:
          that: auto_pad != "NOTSET" or not drops_a_window
          message: With ceil_mode it keeps a last window that starts past the data.
          outcome: differs
    - versions: [8, 10, 11, 12, 22]
      require:
        row-major-indices:
          that: not wanted(Indices) or storage_order == 0 or X.rank == 3
          message: It ignores storage_order.
          outcome: differs
  AveragePool:
    - *pool
    - {versions: [10, 11, 19, 22], require: *valid_rounds_up, output_shapes: {Y: *ceiled}}
    - {versions: [10, 11, 19, 22], until: "2024.6", require: *past_data}
    - versions: [7, 10, 11, 19, 22]
      require:
        pad-below-kernel:
          that: count_include_pad or all(max(b, e) < n for b, e, n in zip(before, after, span))
          message: It refuses a window that holds nothing but padding.
    - versions: [10, 11, 19, 22]
      require:
        counted-overhang:
          that: not (ceil_mode and count_include_pad and (any(before) or any(after)) and surely(floored != ceiled))
          message: It counts what a last window has beyond the padding.
          outcome: differs
    - versions: [19, 22]
      until: "2024.6"
      require:
        no-dilations:
          that: all(gap == 1 or n == 1 for gap, n in zip(default(dilations, ()), kernel))
          message: It ignores dilations.
          outcome: differs
  LpPool:
    - *pool
    - versions: [1]
      require:
        stated-kernel:
          that: given(kernel_shape)
          message: It needs the attribute kernel_shape.
    - versions: [18, 22]
      require:
        whole-windows:
          that: not (ceil_mode and surely(floored != ceiled))
          message: It gives other numbers for a last window that ceil_mode cuts short.
          outcome: differs

  Upsample:
    - let:
        kept: (f == 1 for f in factors)
      require: &spatial_axes
        spatial-axes:
          that: X.rank not in (4, 5) or kept[0] and (kept[1] or X.rank == 4) or mode == "cubic" and X.rank == 5
          message: It resizes no batch, and at rank 5 no channels either.
          since: "2026.5"
        only-spatial-axes:
          that: X.rank not in (3, 4, 5) or kept[0] and kept[1] or mode == "cubic" and X.rank == 5
          message: It resizes neither the batch nor the channels.
          until: "2024.6"
        cubic-channels:
          that: mode != "cubic" or X.rank not in (3, 4) or kept[0] and kept[1]
          message: It gives other numbers where it resizes the channels cubically.
          outcome: differs
          since: "2026.5"
        five-axes:
          that: X.rank <= 5 or mode != "linear"
          message: It crashes on more than 5 axes in the mode linear.
          outcome: crashes
          since: "2026.5"
  Resize:
    - versions: [10]
      let:
        kept: (f == 1 for f in factors)
      require: *spatial_axes
    - versions: [11, 13, 18, 19]
      let:
        kept: >-
          replace(repeat(True, rank), at,
          (n == d for n, d in zip(targets, size)) if by_sizes else (f == 1 for f in factors))
      require: *spatial_axes
    - versions: [11, 13, 18, 19]
      require:
        known-mapping:
          that: coordinate_transformation_mode not in ("half_pixel_symmetric", "tf_crop_and_resize")
          message: It lacks the mapping {coordinate_transformation_mode}.
        no-exclude-outside:
          that: not exclude_outside or mode != "cubic"
          message: It ignores exclude_outside.
          outcome: differs
    - versions: [18, 19]
      let:
        grows: >-
          all(n >= d for n, d in zip(targets, size)) if by_sizes else all(f >= 1 for f in factors)
      require:
        no-antialias:
          that: not antialias or not surely(not grows)
          message: It smooths in another way than antialias asks for.
          outcome: differs
        no-antialias-of-open-sizes:
          that: not antialias or known(grows)
          message: Where it shrinks an axis, it smooths in another way than antialias asks for.
          outcome: differs
          severity: warning
        stretch-only:
          that: keep_aspect_ratio_policy == "stretch" or not by_sizes
          message: It ignores keep_aspect_ratio_policy.
          outcome: differs
        all-axes:
          that: not axes or len(axes) == X.rank
          message: It does not know the attribute axes.
          until: "2024.6"
      instead:
        - when: axes and by_scales and known(factors) and not crops and known(X.rank)
          body: Y = Self(X, None, const(replace(repeat(1.0, X.rank), at, factors), FLOAT), axes=None)
        - when: axes and by_sizes and keep_aspect_ratio_policy == "stretch" and known((X.shape, targets)) and not crops
          body: Y = Self(X, None, None, const(replace(X.shape, at, targets)), axes=None)
  GridSample:
    - require:
        images:
          that: X.rank == 4
          message: It samples only tensors of rank 4.
        float-images:
          that: mode == "nearest" or X.dtype != BOOL and not is_integer(X.dtype)
          message: It rounds in another way between integers.
          outcome: differs
          severity: warning
    - versions: [20, 22]
      until: "2024.6"
      require:
        old-mode-names:
          that: mode == "nearest" or not given(mode)
          message: It knows the modes only by their names in opset 16.
  RoiAlign:
    require:
      fixed-regions:
        that: known(rois.shape[1])
        message: It needs the width of rois when it loads the model.
      average-only:
        that: mode != "max"
        message: In the mode max it interpolates in another way.
        outcome: differs

  BatchNormalization:
    - require:
        channel-axis:
          that: X.rank > 1
          message: It needs an axis of channels.
        number-per-channel:
          that: scale.rank == 1
          message: It takes one scale for each channel and no more.
        one-output:
          that: output_count == 1
          message: It does not train, and gives no statistics.
          until: "2024.6"
    - versions: [14, 15]
      require:
        one-type:
          that: X.dtype == scale.dtype == input_var.dtype
          message: It needs all inputs in one type.
        no-training:
          that: training_mode == 0
          message: It does not train.
          until: "2024.6"
  LayerNormalization:
    require:
      whole-scale:
        that: Scale.rank >= len(covered)
        message: It needs a scale with an axis for each that it normalizes.
        since: "2026.5"
      no-statistics:
        that: output_count == 1
        message: It gives no statistics.
        until: "2024.6"
  LRN:
    require:
      five-axes:
        that: X.rank <= 5
        message: It normalizes only tensors of rank 5 or less.
  MeanVarianceNormalization:
    - versions: [9, 13, 29]
      require:
        few-axes:
          that: len(axes) <= X.rank
          message: It refuses more axes than X has.
    - versions: [29]
      require:
        usual-epsilon:
          that: not given(epsilon)
          message: It ignores epsilon.
          outcome: differs
          severity: warning
  Attention:
    - require:
        one-type:
          that: Q.dtype == V.dtype
          message: It needs Q and V in one type.
        causal-cache:
          that: not (is_causal and past_key is not None and surely(queries != keys))
          message: With a cache, it aligns the causal mask to the last key.
          outcome: differs
    - versions: [25]
      require:
        no-window:
          that: left_window_size < 0 and right_window_size < 0
          message: It ignores left_window_size and right_window_size.
          outcome: differs
  DFT:
    - require:
        no-length:
          that: dft_length is None
          message: It takes no dft_length.
          until: "2024.6"
    - versions: [17]
      require:
        axis-from-front:
          that: axis >= 0
          message: It miscounts an axis from the end.
          outcome: differs
      instead:
        - {when: axis < 0 and known(at), set: {axis: at}}
    - versions: [20]
      require:
        second-axis:
          that: at == 1
          message: It ignores the input axis, and works along axis 1.
          outcome: differs
        known-axis:
          that: axis is None or known(axis.item)
          message: It works along axis 1, whatever axis is fed.
          outcome: differs
          severity: warning
      instead:
        - when: input.rank > 2 and (known(at) or not onesided and dft_length is None)
          body: |
            output = None
            for along in (at,) if known(at) else range(input.rank - 1):
                swapped = replace(range(input.rank), (1, along), (along, 1))
                turned = Self(input if along == 1 else Transpose(input, perm=swapped), dft_length, const(1))
                result = turned if along == 1 else Transpose(turned, perm=swapped)
                if output is not None:
                    is_named = Or(Equal(axis, const(along)), Equal(axis, const(along - input.rank)))
                    result = Where(is_named, result, output)
                output = result

  GRU: &recurrent
    - &gates
      require:
        stated-hidden-size:
          that: given(hidden_size)
          message: It needs the attribute hidden_size.
        plain-activations:
          that: all(lower(name) in ("sigmoid", "tanh", "relu") for name in default(activations, ()))
          message: It lacks some of the activations {activations}.
        activations-alike:
          that: directions == 1 or not given(activations) or activations[:slots] == activations[slots:]
          message: It uses the activations of the forward direction for both.
          outcome: differs
      instead:
        - {when: not given(hidden_size) and known(hidden), set: {hidden_size: hidden}}
    - &layout
      versions: [14, 22]
      until: "2024.6"
      require:
        sequence-first:
          that: layout == 0
          message: It fails or gives other numbers in layout 1.
  RNN: *recurrent
  LSTM:
    - *gates
    - *layout
    - require:
        plain-gates:
          that: P is None and input_forget == 0
          message: It fails or gives other numbers with peepholes or input_forget.
          outcome: differs

  QuantizeLinear:
    # A pair with DequantizeLinear is only a hint, which every runtime fuses and rounds in a way of its own.
    - require: &odd_zero_point
        even-zero-point:
          that: >-
            y_zero_point is None or "DequantizeLinear" in consumers
            or not any(surely(p % 2 == 1) for p in y_zero_point.value)
          message: It adds the zero point before it rounds, and so rounds a half the other way.
          outcome: differs
          severity: warning
    - versions: [21, 23, 24, 25, 28]
      require:
        whole-blocks: &whole_blocks
          that: not block_size or is_single or x.shape[at] % block_size == 0
          message: It needs whole blocks.
        zero-point-for-blocks:
          that: not block_size or is_single or y_zero_point is not None
          message: It quantizes blocks only with a zero point.
        no-blocks:
          that: not block_size or is_single
          message: It quantizes no blocks.
          until: "2024.6"
        whole-bytes:
          that: is_integer(code) and bits(code) >= 8
          message: It gives other numbers where it quantizes to {code}.
          outcome: differs
  com.microsoft.QuantizeLinear: {require: *odd_zero_point}
  DequantizeLinear:
    versions: [21, 23, 24, 25, 28]
    require:
      whole-blocks: *whole_blocks
      blocks-of-rows:
        that: not block_size or is_single or x.rank == 2 and at == 0
        message: It dequantizes blocks only along the first axis of a matrix.
        until: "2024.6"
  com.microsoft.QLinearSigmoid: &misquantized
    require:
      right-result:
        that: "False"
        message: It fails or gives other numbers.
        outcome: differs
  com.microsoft.QLinearSoftmax: *misquantized
  com.microsoft.QLinearAdd: &quantized
    require:
      stated-parameters:
        that: all(x is not None for x in parameters)
        message: It needs every scale and zero point.
  com.microsoft.QLinearMul: *quantized
  com.microsoft.QLinearLeakyRelu:
    - *quantized
    - require:
        stated-alpha: &stated_alpha
          that: given(alpha)
          message: It needs the attribute alpha.
      instead: &state_alpha
        - {when: not given(alpha), set: {alpha: alpha}}
  com.microsoft.QuickGelu: {until: "2024.6", require: {stated-alpha: *stated_alpha}, instead: *state_alpha}
  com.microsoft.EmbedLayerNormalization:
    require:
      stated-epsilon:
        that: given(epsilon)
        message: It needs the attribute epsilon.
      no-sum:
        that: not wanted(embedding_sum)
        message: It gives no embedding_sum.
    instead:
      - {when: not given(epsilon), set: {epsilon: epsilon}}
  com.microsoft.Attention:
    require:
      stated-bias:
        that: bias is not None
        message: It crashes without a bias.
        outcome: crashes
      usual-scale:
        that: not given(scale)
        message: It ignores scale.
        outcome: differs
        severity: warning
  com.microsoft.MultiHeadAttention:
    require:
      growing-cache:
        that: past_sequence_length is None and cache_indirection is None
        message: It has no cache that is changed in place.
  SimplifiedLayerNormalization:
    require:
      last-axis:
        that: len(covered) == 1
        message: It normalizes only over the last axis.
      one-type:
        that: X.dtype == scale.dtype
        message: It needs X and the scale in one type.
  com.microsoft.SkipLayerNormalization:
    require:
      stated-epsilon:
        that: given(epsilon)
        message: It needs the attribute epsilon.
        until: "2024.6"
      beta-before-bias:
        that: beta is not None or bias is None
        message: It takes a bias only beside beta.
    instead:
      - {when: not given(epsilon), set: {epsilon: epsilon}}
  com.microsoft.GatherBlockQuantized:
    require:
      constant-table:
        that: is_constant(data) and is_constant(scales)
        message: It needs the data and the scales as constants.
  com.microsoft.GroupNorm:
    require:
      one-type:
        that: X.dtype == gamma.dtype
        message: It needs X and gamma in one type.
  SpaceToDepth:
    versions: [28]
    require:
      depth-first:
        that: mode != "CRD"
        message: It ignores the mode CRD.
        outcome: differs
  Col2Im:
    require:
      images:
        that: axis_count == 2
        message: It makes only images with a height and a width.
  Unique:
    require:
      sorted-or-indexed:
        that: sorted or output_count > 1
        message: It fails or sorts the elements if they are its only output.
        outcome: differs
  QLinearMatMul:
    require:
      matrices:
        that: a.rank > 1 and b.rank > 1
        message: It multiplies no vectors.
      one-scale:
        that: b_scale.size == 1
        message: It takes only one scale for b.
  CenterCropPad:
    require:
      all-axes:
        that: not given(axes)
        message: It does not know the attribute axes.
        until: "2024.6"
  NonMaxSuppression:
    require:
      single-threshold:
        that: iou_threshold is None or known(iou_threshold.shape)
        message: It needs the shape of iou_threshold when it loads the model.
  com.microsoft.RotaryEmbedding:
    require:
      stated-interleaved:
        that: given(interleaved)
        message: It needs the attribute interleaved.
      fixed-cache:
        that: known(cos_cache.shape[1])
        message: It needs the width of the caches when it loads the model.
    instead:
      - {when: not given(interleaved), set: {interleaved: interleaved}}
  RandomUniform: &uniform
    require:
      ordered-bounds:
        that: low < high
        message: It needs low below high.
  RandomUniformLike: *uniform

  # The rules that a probe proposes for these follow from the data of a few nodes, so none is kept.
  And: &unfounded {require: {}}
  BitwiseNot: *unfounded
  IsInf: *unfounded
  LeakyRelu: *unfounded
  ArgMax: *unfounded
  ArgMin: *unfounded
  DynamicQuantizeLinear: *unfounded
  Einsum: *unfounded
  Hardmax: *unfounded
  Less: *unfounded
  OneHot: *unfounded
  Or: *unfounded
  PRelu: *unfounded
  ReverseSequence: *unfounded
  STFT: *unfounded
  com.microsoft.DynamicQuantizeMatMul: *unfounded
  com.microsoft.QLinearConcat: *unfounded
  com.microsoft.Trilu: *unfounded
