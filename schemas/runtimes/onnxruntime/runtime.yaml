# How onnxruntime departs from the standard. Its releases, versions and kernels are in kernels.yaml, and the
# limits that a probe found in measured.yaml. Of an operator that has rules here, that file keeps none.
description: onnxruntime, on its CPU provider.

casts: {float16: float}
inlines_functions: [ai.onnx]
folds_constants: true
sorts_nodes: true

# It reads every type and feature under any IR version, and its quantizer counts on that. Of two values of
# one name, it takes the inner.
relax: [ir-version, initializer-not-input, shadowed-value]

tolerate:
  declared-shape: []
  duplicate-value-info: []
  duplicate-metadata: []
  duplicate-value: [initializer]
  invalid-type: [input, output]
  missing-name: [graph, value_info]
  opset-import: [node]

refuse:
  tensor-data: store the elements in raw_data, or one byte of them in each item.
  tensor-surplus: cut the data to the size of the tensor's shape, or mend the shape.

operators:
  # It computes these by their kernels alone.
  Affine: &kernel_only {inlined_in: []}
  Crop: *kernel_only
  DynamicSlice: *kernel_only
  ImageScaler: *kernel_only
  MeanVarianceNormalization:
    - {versions: [1], inlined_in: []}
    - versions: [9, 13]
      require:
        no-doubles:
          that: X.dtype != DOUBLE
          message: It inlines a body that mixes floats with the doubles of X.
        no-halves:
          that: X.dtype != FLOAT16
          message: It inlines a body that mixes floats with the float16 of X.
          until: "1.16"
        halves-in-some-opsets:
          that: X.dtype != FLOAT16 or opset not in (9, 10, 13, 18)
          message: In opset {opset} it inlines a body that mixes floats with the float16 of X.
          since: "1.17"
  MemcpyFromHost: *kernel_only
  MemcpyToHost: *kernel_only
  ParametricSoftplus: *kernel_only
  Scale: *kernel_only
  ScaledTanh: *kernel_only
  SimplifiedLayerNormalization: {inlined_in: [], counterpart: RMSNormalization}

  # It inlines a body only in opsets where the body's operators have the versions that it was written for.
  Elu: &opset_18 {inlined_in: [18]}
  HardSigmoid: *opset_18
  Relu: *opset_18
  Selu: *opset_18
  Shrink: *opset_18
  Softplus: *opset_18
  Softsign: *opset_18
  ThresholdedRelu: *opset_18
  LeakyRelu: {inlined_in: [16, 17, 18]}
  PRelu: {inlined_in: [16, 17, 18]}
  Swish: {inlined_in: [24]}

  # These are the functions among its own operators.
  com.microsoft.FastGelu: {inlined_in: [1], since: "1.21"}
  com.microsoft.QuickGelu: {inlined_in: [1], since: "1.31"}

  # It turns the shape of a tensor with fixed dims into a constant, whatever the element type.
  Shape: {relax: [runtime-type]}

  GRU: &recurrent
    - require:
        stated-hidden-size:
          that: given(hidden_size)
          message: It needs the attribute hidden_size, although the weights tell that it is {hidden}.
      instead:
        - {when: not given(hidden_size) and known(hidden), set: {hidden_size: hidden}}
    - versions: [14, 22]
      require:
        sequence-first:
          that: layout == 0
          message: onnxruntime takes sequences only by step and then by item, which is layout 0.
          hint: set layout to 0, and put a Transpose before and after the node.
  LSTM: *recurrent
  RNN: *recurrent

  Conv: &convolution
    require:
      dilated-same:
        that: not is_same or all(gap == 1 for gap in default(dilations, ()))
        message: It cannot work out {auto_pad} padding for the dilations {dilations}.
        hint: spell the padding out in pads, as `onnxdefs convert --runtime` does.
  QLinearConv: *convolution
  ConvInteger:
    - *convolution
    - require:
        one-weight-zero-point:
          that: w_zero_point is None or w_zero_point.size == 1
          message: It takes one zero point for all filters, and not {w_zero_point.size}.
  QLinearMatMul:
    require:
      result-like-a:
        that: a.dtype == y_zero_point.dtype
        message: It needs a and the result in one type.
      signed-weights:
        that: a.dtype != INT8 or b.dtype != UINT8
        message: It does not multiply int8 by uint8.
        until: "1.23"
  MatMulInteger:
    require:
      one-row-zero-point:
        that: a_zero_point is None or a_zero_point.size == 1
        message: It takes one zero point for all rows of A, and not {a_zero_point.size}.

  # Its output_shape could start with the batch and the channels.
  ConvTranspose:
    until: "1.27"
    relax: [ConvTranspose/spatial-output]
    in_standard:
      when: output_shape is not None and len(output_shape) == k + 2
      body: Y = Self(X, W, B, output_shape=output_shape[2:])

  MaxPool:
    - &pool
      require:
        pad-below-kernel: &pad_below_kernel
          that: all(pad < length for pad, length in zip((*before, *after), (*kernel, *kernel)))
          message: Each pad must be smaller than the kernel {kernel}, but the pads are {pads}.
          hint: put the padding in a Pad before the node, as `onnxdefs convert --runtime` does.
        some-channel:
          that: not surely(c == 0 and n != 0)
          message: It pools an empty tensor only if the batch is what is empty.
        three-spatial-axes: &three_axes
          that: len(size) <= 3
          message: It pools over at most 3 axes, and not over {len(size)}.
    - versions: [10, 11, 12, 22]
      until: "1.20"
      let: &rounded_up
        rounded_up: (ceil_div(free, step) + 1 for free, step in zip(room, stride))
      require: &window_past_data
        window-past-data:
          that: not ceil_mode or is_same or not surely(rounded_up != ceiled)
          message: With ceil_mode it keeps a last window that starts past the data, and gives {rounded_up}.
          outcome: differs
      output_shapes:
        Y: &every_window (n, c, *(rounded_up if ceil_mode and not is_same else positions))
        Indices: *every_window
    - versions: [10, 11, 12, 22]
      since: "1.21"
      output_shapes:
        Y: &ceiled (n, c, *(ceiled if ceil_mode and not is_same else positions))
        Indices: *ceiled
    - versions: [10, 11, 12, 22]
      require:
        valid-rounds-up: &valid_rounds_up
          that: not (ceil_mode and auto_pad == "VALID" and surely(floored != ceiled))
          message: It heeds ceil_mode under VALID padding, and gives {ceiled} where the standard has {floored}.
          outcome: differs
          severity: warning
        dilated-same: &dilated_same
          that: not is_same or span == kernel
          message: It works out {auto_pad} padding without the dilations {dilations}, and loses positions.
          hint: spell the padding out in pads, as `onnxdefs convert --runtime` does.
          outcome: differs
    # Only its fastest kernel minds, and with 16 channels or a multiple the optimizer may pick another.
    - versions: [10, 11, 12, 22]
      since: "1.30"
      require:
        same-skips-elements:
          that: >-
            not is_same or X.dtype not in (FLOAT, FLOAT16) or wanted(Indices) or storage_order or ceil_mode
            or any(gap > 1 for gap in default(gaps, ()))
            or (k == 2 and not surely(c % 8 != 0))
            or all((ceil_div(d, s) - 1) * s + n >= d for d, s, n in zip(size, stride, span))
          message: &skips The windows end before the data {size}, and it fails on the negative {auto_pad} padding.
          hint: leave auto_pad out.
    - versions: [1]
      since: "1.30"
      let: {is_spared: false}
      require: &same_skips_elements
        same-skips-elements:
          that: >-
            not is_same or is_spared or (k == 2 and not surely(c % 8 != 0))
            or all((ceil_div(d, s) - 1) * s + n >= d for d, s, n in zip(size, stride, span))
          message: *skips
          hint: leave auto_pad out.
    - versions: [8]
      since: "1.30"
      let: {is_spared: X.dtype == DOUBLE or wanted(Indices) or storage_order}
      require: *same_skips_elements
  AveragePool:
    - *pool
    - versions: [10, 11, 19, 22]
      until: "1.20"
      let: *rounded_up
      require: *window_past_data
      output_shapes: {Y: *every_window}
    - {versions: [10, 11, 19, 22], since: "1.21", output_shapes: {Y: *ceiled}}
    - {versions: [10, 11, 19, 22], require: {valid-rounds-up: *valid_rounds_up}}
    - {versions: [19, 22], require: {dilated-same: *dilated_same}}
    - {versions: [7], since: "1.30", let: {is_spared: false}, require: *same_skips_elements}
    - {versions: [10, 11], since: "1.30", let: {is_spared: ceil_mode}, require: *same_skips_elements}
    - versions: [10, 11]
      until: "1.28"
      require: &counted_overhang
        counted-overhang:
          that: not (count_include_pad and ceil_mode) or is_same or not surely(floored != ceiled)
          message: With count_include_pad it also counts what a last window of ceil_mode reaches past the padding.
          outcome: differs
    - {versions: [19], until: "1.20", require: *counted_overhang}
    - versions: [19, 22]
      since: "1.21"
      until: "1.24"
      let:
        padding: same_pads if is_same else (*before, *after)
        reach: ((m - 1) * s + n - b - d for m, s, n, b, d in zip(positions, stride, span, padding[:k], size))
      require:
        counted-end-pads:
          that: >-
            not count_include_pad or all(
              padding[2 * i + 1] == padding[k + i] or min(past, padding[2 * i + 1]) == min(past, padding[k + i])
              for i, past in enumerate(reach)
            )
          message: It mixes up the pads {padding} when it counts those at the end of an axis.
          outcome: differs
  LpPool:
    - *pool
    - versions: [18, 22]
      until: "1.20"
      let: *rounded_up
      require: *window_past_data
      output_shapes: {Y: *every_window}
    - {versions: [18, 22], since: "1.21", output_shapes: {Y: *ceiled}}
    - {versions: [18, 22], require: {valid-rounds-up: *valid_rounds_up, dilated-same: *dilated_same}}
  GlobalAveragePool: &global_pool
    require:
      three-spatial-axes: *three_axes
      spatial-axis:
        that: len(size) >= 1
        message: It needs an axis to pool over, and {X.shape} has none after the channels.
  GlobalLpPool: *global_pool
  GlobalMaxPool: *global_pool

  Pad:
    - let:
        # Of an axis that is cropped, it mirrors what is left.
        fits_mirror: >-
          mode != "reflect" or all(
            max(b, e) <= 0 or max(b, e) < data.shape[a] + min(b, 0) + min(e, 0) for a, b, e in sides
          )
      require:
        some-axis:
          that: data.rank > 0
          message: It cannot pad a scalar.
        short-reflection:
          that: fits_mirror
          message: It mirrors less than an axis holds, and cannot pad {data.shape} by {amounts}.
          since: "1.25"
        overrun-reflection:
          that: fits_mirror
          message: To pad {data.shape} by {amounts}, it mirrors what lies outside the axis.
          outcome: differs
          until: "1.23"
    - versions: [18, 19, 21, 23, 24, 25]
      require:
        long-axes:
          that: axes is None or axes.dtype == INT64 or not is_constant(axes)
          message: It takes constant axes only in int64.
      instead:
        - {when: axes is not None and known(at), set: {axes: const(at)}}
    - versions: [19, 21, 23, 24, 25]
      until: "1.30"
      require:
        long-wrap:
          that: mode != "wrap" or all(b <= data.shape[a] for a, b, _ in sides)
          message: To pad {data.shape} by {amounts}, it wraps what lies outside the axis.
          outcome: differs
    # After a Relu, the zeros are the least elements, so it is all one whether a MaxPool sees them.
    - versions: [11, 13, 18, 19, 21, 23, 24, 25]
      since: "1.20"
      until: "1.31"
      require:
        zeros-before-max-pool:
          that: >-
            consumers != ("MaxPool",) or producers[0] == "Relu" or mode != "constant" or input_count > 3
            or not surely(constant_value is None or constant_value.item == 0)
            or not surely(all(p >= 0 for p in amounts) and sum(amounts) > 0)
          message: Its optimizer merges this Pad into the MaxPool, which then passes over the zeros.
          outcome: differs
          severity: warning
      instead:
        - when: mode == "constant" and at == range(data.rank) and data.dtype not in (BOOL, STRING)
          body: |
            padded = Self(data, pads, constant_value)
            output = Max(padded, padded)

  # It multiplies in 32 bits, so that 10 times 0.7 is 7.
  Upsample:
    - let:
        in_floats: &in_floats (floor(cast(d * f, FLOAT)) for d, f in zip(size, factors))
      output_shapes: {Y: in_floats}
    - versions: [7, 9]
      let: &kept_by_factors
        kept: (f == 1 for f in factors)
      require: &linear_axes
        linear-axes:
          that: >-
            mode != "linear" or X.rank in (2, 3) or X.rank == 4 and kept[0] and (kept[1] or kept[3])
            or X.rank == 5 and kept[0] and kept[1]
          message: >-
            It interpolates linearly at rank 2 or 3, or else if the batch and the channels of a rank of 4 or 5 keep
            their size. The input is {X.shape}.
          hint: move the axes with a Transpose, as `onnxdefs convert --runtime` does.
  Resize:
    - {versions: [10], let: {in_floats: *in_floats}, output_shapes: {Y: in_floats}}
    - {versions: [10], let: *kept_by_factors, require: *linear_axes}
    - versions: [11, 13, 18, 19]
      let: {in_floats: *in_floats}
      output_shapes:
        Y: replace(old_dims, at, targets if by_sizes else in_floats)
    - versions: [11, 13]
      let:
        smooths: false
        kept: &kept >-
          replace(repeat(True, rank), at,
          (n == d for n, d in zip(targets, size)) if by_sizes else (f == 1 for f in factors))
        grows: &grows all(n >= d for n, d in zip(targets, size)) if by_sizes else all(f >= 1 for f in factors)
      require: &cubic_axes
        cubic-axes:
          that: >-
            mode != "cubic" or X.rank == 2
            or X.rank == 4 and kept[0] and (kept[1] or kept[3] and (smooths or grows))
          message: >-
            It interpolates cubically at rank 2, or in images of rank 4. Those with their channels last must not shrink.
            The input is {X.shape}.
          hint: move the axes with a Transpose, as `onnxdefs convert --runtime` does.
        cubic-channels-last:
          that: not (mode == "cubic" and X.rank == 4 and kept[0] and not kept[1] and kept[3] and grows and not smooths)
          message: It interpolates cubically only in images that have their channels first.
          hint: move the axes with a Transpose, as `onnxdefs convert --runtime` does.
          until: "1.21"
    - {versions: [18, 19], let: {smooths: antialias, kept: *kept, grows: *grows}, require: *cubic_axes}
    - {versions: [11, 13, 18, 19], let: {kept: *kept}, require: *linear_axes}
    - versions: [11, 13, 18, 19]
      let:
        grows: *grows
        is_between: mode == "cubic" and X.rank == 4 and producers[0] == "Transpose" and consumers == ("Transpose",)
        is_fixed: is_constant(sizes if by_sizes else scales)
      require:
        fixed-between-transposes:
          that: not (is_between and is_fixed)
          message: &cancels Its optimizer cancels Transposes to and from channels last, and then fails on this node.
          severity: warning
          since: "1.17"
          until: "1.21"
        shrinking-between-transposes:
          that: not (is_between and is_fixed) or grows
          message: *cancels
          severity: warning
          since: "1.22"
        cubic-between-transposes:
          that: not is_between
          message: *cancels
          until: "1.16"
        float-region:
          that: not crops or roi.dtype == FLOAT or roi.dtype == X.dtype == FLOAT16
          message: It takes the region in roi as floats, and not in {roi.dtype}.
      instead:
        - when: mode == "cubic" and X.rank == 4
          body: Y = Self(Reshape(Flatten(X), Shape(X)), roi, scales, sizes)
    - versions: [11, 13]
      require:
        idle-exclude-outside:
          that: not exclude_outside or mode == "cubic"
          message: &idle_exclude It refuses exclude_outside with the mode {mode}.
    - versions: [18, 19]
      let: {kept: *kept}
      require:
        idle-exclude-outside:
          that: not exclude_outside or mode == "cubic" or mode == "linear" and antialias
          message: *idle_exclude
        smoothed-nearest:
          that: not antialias or mode != "nearest"
          message: It refuses antialias with the mode nearest.
        smoothed-matrix:
          that: not (antialias and mode == "cubic" and X.rank == 2 and not kept[0])
          message: It crashes on a cubic antialias along the rows of a matrix.
          outcome: crashes
          until: "1.17"
        axes-from-front:
          that: all(axis >= 0 for axis in default(axes, ()))
          message: It fails or crashes on axes that count from the end, as {axes} do.
          outcome: crashes
          until: "1.26"
        aspect-axes-from-front:
          that: keep_aspect_ratio_policy == "stretch" or not by_sizes or all(axis >= 0 for axis in default(axes, ()))
          message: While it keeps the aspect ratio, it leaves out those of the axes {axes} that count from the end.
          outcome: differs
          since: "1.27"
      instead:
        - {when: "known(at) and any(axis < 0 for axis in default(axes, ()))", set: {axes: at}}
        - {when: antialias and mode == "nearest", set: {antialias: null}}

  ConstantOfShape:
    require:
      vector-value:
        that: value is None or value.rank == 1
        message: It takes a value of shape (1,), and not {value.shape}.

  Clip:
    - versions: [6]
      require:
        ordered-bounds:
          that: low <= high
          message: It refuses a min of {low} above the max of {high}.
    - versions: [11, 12, 13]
      require:
        after-relu:
          that: >-
            producers[0] != "Relu" or shared[0] or min is None or not is_constant(min)
            or input.dtype in (FLOAT, FLOAT16, BFLOAT16)
          message: Its optimizer merges a Relu into this Clip, and fails on a constant min of {input.dtype}.
          hint: use Max and Min, as `onnxdefs convert --runtime` does.
        wide-integers:
          that: >-
            input.dtype != INT64
            or not surely(any(abs(bound) >= 2 ** 31 for bound in (default(low, 0), default(high, 0))))
          message: &wide It may compare integers wrongly that differ by 2 ** 31 or more.
          outcome: differs
          severity: warning
          since: "1.21"
          until: "1.31"
  Max: &extreme
    versions: [12, 13]
    since: "1.21"
    until: "1.31"
    require:
      wide-integers:
        that: >-
          not surely(any(x.dtype == INT64 and any(abs(end) >= 2 ** 31 for end in x.extremes) for x in data_0))
        message: *wide
        outcome: differs
        severity: warning
  Min: *extreme

  DequantizeLinear:
    - versions: [13, 19]
      until: "1.16"
      require:
        copied-without-axis:
          that: is_single or at == 1 or len(consumers) <= 1
          message: Its optimizer copies this node for each reader, and the copies lose the axis {axis}.
    - &one_block
      versions: [21, 23, 24, 25, 28]
      require:
        no-blocks:
          that: not block_size or step.size == 1
          message: It has no scales for blocks.
          until: "1.18"
        one-block:
          that: not block_size or not surely(step.size == 1 and step.rank <= 1)
          message: With a single scale, it refuses a block_size.
      instead:
        - {when: block_size and step.size == 1, set: {block_size: null}}
  QuantizeLinear:
    - *one_block
    - versions: [23, 24, 25]
      until: "1.31"
      require:
        one-type:
          that: x.dtype == y_scale.dtype
          message: It needs x and y_scale in one type, and they are {x.dtype} and {y_scale.dtype}.
    - versions: [21, 23, 24, 25, 28]
      require:
        saturated-blocks:
          that: saturate or not block_size or is_integer(outputs[0].dtype)
          message: With a scale for each block, it saturates although saturate is 0.
          outcome: differs
          severity: warning

  ReduceSum:
    - &reduction
      until: "1.16"
      require:
        empty-axis:
          that: not surely(any(data.shape[axis] == 0 for axis in at))
          message: It has no result for reducing an empty axis of {data.shape}.
    - versions: [13]
      require:
        vector-axes: &vector_axes
          that: axes is None or axes.rank == 1
          message: It takes the axes as a vector, and not as a scalar.
        idle-without-axes: &idle_without_axes
          that: not noop_with_empty_axes or axes is not None or data.size <= 1
          message: It heeds noop_with_empty_axes only if there is an input axes.
          until: "1.23"
  ReduceMean: &plain_reduction
    - *reduction
    - versions: [18]
      require: &plain_axes
        vector-axes: *vector_axes
        idle-without-axes: *idle_without_axes
        idle-ignored:
          that: not noop_with_empty_axes or axes is None or axes.size > 0 or data.size <= 1
          message: It ignores noop_with_empty_axes, and reduces all axes.
          outcome: differs
          until: "1.16"
  ReduceProd: *plain_reduction
  ReduceLogSumExp:
    - *reduction
    - {versions: [18, 28], require: *plain_axes}
  ReduceMin:
    - *reduction
    - {versions: [18, 20], require: *plain_axes}
    - &empty_booleans
      versions: [20]
      require:
        empty-booleans:
          that: data.dtype != BOOL or not surely(data.size == 0 and any(data.shape[axis] == 0 for axis in at))
          message: It has no result for reducing an empty axis of booleans.
  ReduceMax:
    - until: "1.20"
      require:
        empty-axis:
          that: not surely(any(data.shape[axis] == 0 for axis in at))
          message: It has no result for reducing an empty axis of {data.shape}.
    - {versions: [18, 20], require: *plain_axes}
    - {<<: *empty_booleans, since: "1.21"}
  ReduceL1: &mapping_reduction
    - *reduction
    - versions: [18]
      require: &mapped_axes
        vector-axes: *vector_axes
        idle-without-axes: *idle_without_axes
        idle-unmapped:
          that: not noop_with_empty_axes or axes is None or axes.size > 0
          message: With noop_with_empty_axes it leaves out what the operator does to each element, too.
          outcome: differs
          until: "1.23"
  ReduceL2: *mapping_reduction
  ReduceLogSum:
    - *reduction
    - {versions: [18, 28], require: *mapped_axes}
  ReduceSumSquare: *mapping_reduction

  LayerNormalization:
    - {versions: [1], inlined_in: [11, 12, 13, 14, 15, 16]}
    - versions: [17]
      until: "1.23"
      require:
        whole-scale:
          that: >-
            axis % X.rank == 2 and X.rank == 3
            or all(each is None or each.size == prod(X.shape[axis:]) for each in (Scale, B))
          message: It does not stretch a scale or a bias to the normalized dims {X.shape[axis:]}.
  GroupNormalization: {versions: [18], relax: [deprecated-operator]}
  RMSNormalization:
    require:
      one-type:
        that: X.dtype == scale.dtype
        message: It needs X and scale in one type, and they are {X.dtype} and {scale.dtype}.
  CenterCropPad:
    require:
      long-shape:
        that: shape.dtype == INT64
        message: It inlines a body that takes the shape only in int64.
  InstanceNormalization:
    require:
      spatial-axis:
        that: input.rank >= 3
        message: It needs an axis after the channels, and {input.shape} has none.
  LRN:
    require:
      images:
        that: X.rank == 4
        message: It takes only images of rank 4, and not {X.shape}.
      odd-size:
        that: size % 2 == 1
        message: It takes only an odd size, and not {size}.

  BatchNormalization:
    - versions: [14, 15]
      require:
        whole-training:
          that: not training_mode or wanted(running_mean) and wanted(running_var)
          message: In training it crashes unless the node has both running statistics as outputs.
          outcome: crashes
    - until: "1.20"
      require:
        channel-axis:
          that: X.rank > 1
          message: It crashes on an input without an axis of channels.
          outcome: crashes

  # Its kernel is for float and float16. Any other node goes by the body that onnx gives it.
  Attention:
    - versions: [23, 24]
      let: &by_kernel
        by_kernel: Q.dtype in (FLOAT, FLOAT16)
      require: &attention_kernel
        present-for-past:
          that: not by_kernel or past_key is None or wanted(present_key) and wanted(present_value)
          message: With a past, it needs the outputs present_key and present_value.
        full-mask:
          that: not by_kernel or attn_mask is None or attn_mask.shape[-2:] == (queries, total)
          message: The mask {attn_mask.shape} must have a row for each query and a column for each key.
        one-query-after-past:
          that: not (by_kernel and is_causal and past_key is not None and surely(queries == 1 and keys > 1))
          message: With is_causal it lets a single query see all {keys} new keys.
          outcome: differs
        finite-masked-scores:
          that: >-
            not (by_kernel and wanted(qk_matmul_output) and qk_matmul_output_mode == 2)
            or not surely(is_causal and keys > 1
            or attn_mask is not None and attn_mask.dtype == BOOL and not all(attn_mask.value))
          message: It gives the lowest finite number for a masked score, and not minus infinity.
          outcome: differs
          since: "1.24"
    - {versions: [25], until: "1.31", let: *by_kernel, require: *attention_kernel}
    - until: "1.27"
      let:
        <<: *by_kernel
        hides: attn_mask is not None or is_causal or real_keys is not None
        is_boolean: attn_mask is not None and attn_mask.dtype == BOOL
        rows: chunks(attn_mask.value, attn_mask.shape[-1])
        blinds_a_query: >-
          is_boolean and known(attn_mask.value) and attn_mask.shape[-2:] == (queries, total) and any(
            not any(row[:total - keys + i % queries + 1] if is_causal and real_keys is None else row)
            for i, row in enumerate(rows)
          )
      require:
        past-for-present:
          that: not by_kernel or past_key is not None or not (wanted(present_key) or wanted(present_value))
          message: It gives present_key and present_value only if there is a past.
          until: "1.23"
        grouped-mask:
          that: not by_kernel or attn_mask is None or attn_mask.rank < 4 or attn_mask.shape[1] in (1, kv_heads)
          message: It takes a mask for each of the {kv_heads} key heads, and not for each query head.
          until: "1.24"
        ignored-lengths:
          that: >-
            not by_kernel or real_keys is None
            or surely(all(length == (queries if is_causal and queries > 1 else keys) for length in real_keys.value))
          message: It ignores nonpad_kv_seqlen.
          outcome: differs
          until: "1.24"
        causal-from-start:
          that: >-
            real_keys is None or not is_causal or not surely(queries > 1)
            or surely(all(length == queries for length in real_keys.value))
          message: With nonpad_kv_seqlen it lines the queries up with the first keys, and not with the last.
          outcome: differs
          since: "1.25"
        one-query:
          that: >-
            not (by_kernel and is_causal and past_key is None and real_keys is None)
            or not surely(queries == 1 and keys > 1)
          message: With is_causal it lets a single query see all {keys} keys.
          outcome: differs
        cap-after-mask:
          that: not (softcap and hides) or surely(total == 1)
          message: It applies softcap after the mask, and not before it.
          outcome: differs
          until: "1.26"
        other-scores:
          that: not (wanted(qk_matmul_output) and qk_matmul_output_mode == 1 and (softcap or hides))
          message: For qk_matmul_output_mode 1 it gives the masked scores, and not the capped ones.
          outcome: differs
          until: "1.26"
        blind-query:
          that: not surely(blinds_a_query)
          message: &blind A query from which the mask hides every key does not give zeros.
          outcome: differs
        unknown-mask:
          that: not is_boolean or known(attn_mask.value)
          message: *blind
          outcome: differs
          severity: warning
    - versions: [25]
      until: "1.31"
      require:
        no-window:
          that: not (given(left_window_size) or given(right_window_size))
          message: It does not know the attributes left_window_size and right_window_size.
  RotaryEmbedding:
    require:
      stated-heads:
        that: not rotary_embedding_dim or given(num_heads)
        message: With rotary_embedding_dim it needs num_heads, whatever the rank.
        until: "1.23"
      long-caches:
        that: position_ids is None or steps <= cos_cache.shape[0]
        message: It needs caches with a row for each of the {steps} steps, whichever positions they have.
  LinearAttention:
    versions: [27]
    require:
      idle-inputs:
        that: (is_gated or decay is None) and (is_delta or beta is None)
        message: It refuses a decay or a beta that the rule {update_rule} does not read.

  CumSum:
    since: "1.27"
    require: &plain_flags
      plain-flags:
        that: exclusive in (0, 1) and reverse in (0, 1)
        message: It takes only 0 and 1 for exclusive and reverse, and they are {exclusive} and {reverse}.
    instead: &flags_as_ones
      - when: exclusive not in (0, 1) or reverse not in (0, 1)
        set: {exclusive: 1 if exclusive else 0, reverse: 1 if reverse else 0}
  CumProd: {require: *plain_flags, instead: *flags_as_ones}
  Cast:
    - versions: [19, 21, 23, 24, 25, 28]
      let:
        is_narrow: to in (FLOAT8E4M3FN, FLOAT8E4M3FNUZ, FLOAT8E5M2, FLOAT8E5M2FNUZ, FLOAT8E8M0)
      require:
        idle-saturate:
          that: saturate or is_narrow
          message: It refuses a saturate of 0 unless the target is a float of 8 bits.
      instead:
        - {when: not saturate and bits(to) != 8, set: {saturate: null}}
    - versions: [24, 25, 28]
      require:
        idle-round-mode:
          that: round_mode == "up" or to == FLOAT8E8M0
          message: It refuses the round_mode {round_mode} unless the target is float8e8m0.
      instead:
        - {when: given(round_mode) and to != FLOAT8E8M0, set: {round_mode: null}}
  Col2Im:
    until: "1.27"
    require:
      padded-planes:
        that: image_shape.size == 2 or all(pad == 0 for pad in default(pads, ()))
        message: It misplaces the blocks under the pads {pads}, unless there are two spatial axes.
        outcome: differs
      strided-line:
        that: image_shape.size != 1 or stride == (1,)
        message: Over one axis it misplaces the blocks under a stride.
        outcome: differs
  TfIdfVectorizer:
    require:
      counted-lengths:
        that: max_gram_length <= len(ngram_counts)
        message: It needs an entry of ngram_counts for each length up to {max_gram_length}.
  # What a probe finds here comes of the drawn bodies, which declare no shapes.
  Loop: {require: {}}
  OneHot:
    require:
      some-axis:
        that: indices.rank > 0
        message: It does not take a scalar as the indices.
  RandomUniform: &uniform
    require:
      ordered-bounds:
        that: low <= high
        message: It crashes on a low of {low} above the high of {high}.
        outcome: crashes
  RandomUniformLike: *uniform
  EyeLike:
    require:
      half-from-half:
        that: outputs[0].dtype != FLOAT16 or input.dtype == FLOAT16
        message: It gives float16 only for an input of float16.
  Flatten:
    versions: [1, 9]
    require:
      axis-from-front:
        that: axis >= 0
        message: Before opset 11 it refuses an axis that counts from the end, as {axis} does.
  MaxUnpool:
    require:
      pad-below-kernel: *pad_below_kernel
      three-spatial-axes: *three_axes
      full-output:
        that: output_shape is None or all(wish >= least for wish, least in zip(output_shape.value[2:], fitting))
        message: It needs an output_shape of at least {fitting} on the spatial axes, and not {output_shape.value}.
  DeformConv:
    require:
      images:
        that: X.rank == 4
        message: It takes only images of rank 4, and not {X.shape}.

  GridSample:
    versions: [20, 22]
    require:
      planes-and-volumes:
        that: X.rank == 4 or X.rank == 5 and mode != "cubic"
        message: It samples planes, and volumes unless the mode is cubic. The input is {X.shape}.

  ScatterElements: &scatter
    versions: [16, 18]
    require:
      half-reduction:
        that: data.dtype != FLOAT16 or reduction not in ("add", "mul")
        message: It has no reduction {reduction} in float16.
  ScatterND: *scatter
  Squeeze:
    versions: [13, 21, 23, 24, 25]
    require:
      vector-axes: *vector_axes
  Scan:
    versions: [9, 11, 16, 19, 21, 23, 24, 25]
    require:
      some-step:
        that: not surely(initial_state_and_scan_inputs[-1].shape[0] == 0 and not given(scan_input_axes))
        message: It cannot scan an empty axis.
  StringNormalizer:
    require:
      english-locale:
        that: given(locale) or case_change_action == "NONE" and (is_case_sensitive or not stopwords)
        message: It fails unless the machine has the locale en_US.UTF-8.
        severity: warning
  Gather:
    require:
      string-slices:
        that: data.dtype != STRING or not surely(prod(data.shape[at + 1:]) > 1 and indices.size > 0)
        message: It copies only the first string of each slice of {data.shape[at + 1:]}.
        outcome: differs
  Split:
    versions: [18]
    until: "1.31"
    require:
      enough-to-split:
        that: num_outputs is None or not surely(total < num_outputs)
        message: It cannot split {total} elements into {num_outputs} parts.
  Softmax: &softmax
    versions: [13]
    until: "1.16"
    require:
      halves-before-18:
        that: input.dtype != FLOAT16 or opset < 18
        message: For float16 it inlines a body that does not hold in opset {opset}.
  LogSoftmax: *softmax
  ReverseSequence:
    until: "1.27"
    require:
      some-step:
        that: all(length != 0 for length in sequence_lens.value)
        message: It leaves an item of length 0 unwritten.
        outcome: differs
  MatMul:
    require:
      empty-stack:
        that: not any(surely(0 in dims and 1 in dims) for dims in zip(reversed(A.shape[:-2]), reversed(B.shape[:-2])))
        message: It cannot broadcast one matrix over a stack of none.
        until: "1.31"
      transposed-doubles:
        that: A.dtype != DOUBLE or "Transpose" not in producers
        message: Its optimizer fuses the Transpose into a FusedMatMul, which has no kernel for doubles.
        until: "1.25"
    instead:
      - when: A.dtype == DOUBLE
        body: Y = Self(Neg(A), Neg(B))
  Gemm:
    until: "1.19"
    require:
      some-terms:
        that: not surely(A.shape[0 if transA else 1] == 0)
        message: It cannot multiply over an empty axis.

  DFT:
    require:
      no-half-spectrum:
        that: not gives_real
        message: It cannot make a real signal from half a spectrum.
        until: "1.26"
      whole-half-spectrum:
        that: not gives_real or not surely(n // 2 + 1 != size[at])
        message: It does not cut or pad half a spectrum to the length that dft_length needs.
        outcome: differs
        since: "1.27"
  # A real signal may do without its last axis.
  STFT:
    require:
      complex-frames:
        that: signal.rank == 2 or not surely(parts == 2 and n + frame_step.item <= samples)
        message: It takes the later frames of a complex signal from the wrong places.
        outcome: differs
        until: "1.27"
    shapes:
      signal: (batch, samples) if surely(signal.rank == 2) else (batch, samples, parts)
    in_standard:
      when: surely(signal.rank == 2)
      body: output = Self(Unsqueeze(signal, const((2,))), frame_step, window, frame_length)

  ai.onnx.ml.TreeEnsembleClassifier: &trees
    versions: [3]
    require:
      table-of-samples:
        that: X.rank == 2
        message: It takes even one sample only as a table of rank 2.
  ai.onnx.ml.TreeEnsembleRegressor: *trees

  com.microsoft.BeamSearch:
    require:
      beam-settings: &beams
        that: min_length is not None and length_penalty is not None
        message: Its beam search needs min_length and length_penalty, although both are optional.
  com.microsoft.WhisperBeamSearch:
    require:
      beam-settings: *beams
      at-most-14-inputs:
        that: input_count <= 14
        message: The node lists {input_count} inputs, of which it knows 14.
        until: "1.17"
  com.microsoft.GreedySearch: &decoder_alone
    require:
      decoder-alone:
        that: model_type == 0
        message: It runs this search only on a decoder alone, which is model_type 0.
  com.microsoft.Sampling: *decoder_alone

  com.microsoft.MoE:
    require:
      interleaved-swiglu: &interleaved
        that: activation_type != "swiglu" or swiglu_fusion == 1
        message: It computes swiglu only from interleaved rows, and swiglu_fusion is {swiglu_fusion}.
        hint: let the gates and the values alternate in the first matrices, and set swiglu_fusion to 1.
      expert-activation: &activation
        that: activation_type not in ("geglu", "relu2")
        message: Its experts have no {activation_type}.
      no-swiglu-limit-after-activation:
        that: not given(swiglu_limit_after_activation)
        message: It does not know the attribute swiglu_limit_after_activation.
        until: "1.31"
  com.microsoft.QMoE:
    require:
      interleaved-swiglu: *interleaved
      expert-activation: *activation
      one-code-width:
        that: all(each == expert_weight_bits for each in stated_bits)
        message: It needs codes of {expert_weight_bits} bits in all layers, not {stated_bits}.
      two-layers:
        that: fc3_experts_weights is None
        message: It takes no third matrices.
      no-three-bits:
        that: expert_weight_bits != 3
        message: It takes no codes of 3 bits.
        until: "1.31"
      three-bit-zero-points:
        that: expert_weight_bits != 3 or all(each is None for each in zero_points)
        message: It takes no zero points for codes of 3 bits.
        since: "1.32"
      no-quant-type:
        that: not given(quant_type)
        message: It does not know the attribute quant_type.
        until: "1.26"
      no-weights-prepacked:
        that: not given(weights_prepacked)
        message: It does not know the attribute weights_prepacked.
        until: "1.27"
      no-accuracy-level:
        that: >-
          not (given(accuracy_level) or given(fc1_expert_weight_bits)
          or given(fc2_expert_weight_bits) or given(fc3_expert_weight_bits))
        message: >-
          It does not know the attributes accuracy_level, fc1_expert_weight_bits, fc2_expert_weight_bits
          and fc3_expert_weight_bits.
        until: "1.30"
      no-swiglu-limit-after-activation:
        that: not given(swiglu_limit_after_activation)
        message: It does not know the attribute swiglu_limit_after_activation.
        until: "1.31"
      at-most-11-inputs:
        that: input_count <= 11
        message: The node lists {input_count} inputs, of which it knows 11.
        until: "1.23"
      at-most-14-inputs:
        that: input_count <= 14
        message: The node lists {input_count} inputs, of which it knows 14.
        since: "1.24"
        until: "1.24"
      at-most-15-inputs:
        that: input_count <= 15
        message: The node lists {input_count} inputs, of which it knows 15.
        since: "1.25"
        until: "1.26"

  com.microsoft.CausalConvWithState:
    require:
      plain-state:
        that: not is_extended
        message: The options for channels and for the state, and the output state_update, are only for CUDA.
      no-state-window:
        that: not given(state_window)
        message: It does not know the attribute state_window.
        until: "1.28"
      no-channels-last:
        that: not (given(channels_last) or given(dilation))
        message: It does not know the attributes channels_last and dilation.
        until: "1.29"
      no-input-channel-offset:
        that: >-
          not (given(input_channel_offset) or given(input_channels) or given(state_channels_last)
          or given(state_length) or given(state_update_capacity))
        message: >-
          It does not know the attributes input_channel_offset, input_channels, state_channels_last, state_length
          and state_update_capacity.
        until: "1.31"
      at-most-2-outputs:
        that: output_count <= 2
        message: The node lists {output_count} outputs, of which it knows 2.
        until: "1.31"
  com.microsoft.VarlenCausalConvWithState:
    require:
      plain-filters:
        that: group_size == 1 and delta_offset == 0
        message: group_size and delta_offset are only for CUDA.
  com.microsoft.SparseAttention:
    require:
      shared-buffers:
        that: not wanted(present_key)
        severity: warning
        message: It runs only if each present output is bound to the buffer of its past input.

  # These gained attributes, inputs and outputs from release to release, and kept their version.
  com.microsoft.Attention:
    require:
      no-rotary-embedding-dim:
        that: not given(rotary_embedding_dim)
        message: It does not know the attribute rotary_embedding_dim.
        until: "1.16"
  com.microsoft.EngramGate:
    require:
      at-most-5-inputs:
        that: input_count <= 5
        message: The node lists {input_count} inputs, of which it knows 5.
        until: "1.30"
      at-most-1-outputs:
        that: output_count <= 1
        message: The node lists {output_count} outputs, of which it knows 1.
        until: "1.30"
  com.microsoft.GatedAdd:
    require:
      at-most-3-inputs:
        that: input_count <= 3
        message: The node lists {input_count} inputs, of which it knows 3.
        until: "1.31"
  com.microsoft.GatedRMSNorm:
    require:
      no-activation:
        that: not given(activation)
        message: It does not know the attribute activation.
        until: "1.30"
  com.microsoft.GatherBlockQuantized:
    require:
      no-bits:
        that: not given(bits)
        message: It does not know the attribute bits.
        until: "1.22"
  com.microsoft.GroupQueryAttention:
    require:
      no-smooth-softmax:
        that: not given(smooth_softmax)
        message: It does not know the attribute smooth_softmax.
        until: "1.18"
      no-softcap:
        that: not given(softcap)
        message: It does not know the attribute softcap.
        until: "1.19"
      no-qk-output:
        that: not given(qk_output)
        message: It does not know the attribute qk_output.
        until: "1.22"
      no-kv-cache-bit-width:
        that: not (given(kv_cache_bit_width) or given(k_quant_type) or given(v_quant_type))
        message: It does not know the attributes kv_cache_bit_width, k_quant_type and v_quant_type.
        until: "1.24"
      no-qk-norm-epsilon:
        that: not given(qk_norm_epsilon)
        message: It does not know the attribute qk_norm_epsilon.
        until: "1.27"
      no-sliding-window-cache:
        that: not given(sliding_window_cache)
        message: It does not know the attribute sliding_window_cache.
        until: "1.28"
      no-causal:
        that: not given(causal)
        message: It does not know the attribute causal.
        until: "1.29"
      no-q-norm-epsilon:
        that: not (given(q_norm_epsilon) or given(k_norm_epsilon))
        message: It does not know the attributes q_norm_epsilon and k_norm_epsilon.
        until: "1.31"
      at-most-9-inputs:
        that: input_count <= 9
        message: The node lists {input_count} inputs, of which it knows 9.
        until: "1.21"
      at-most-11-inputs:
        that: input_count <= 11
        message: The node lists {input_count} inputs, of which it knows 11.
        since: "1.22"
        until: "1.22"
      at-most-12-inputs:
        that: input_count <= 12
        message: The node lists {input_count} inputs, of which it knows 12.
        since: "1.23"
        until: "1.24"
      at-most-14-inputs:
        that: input_count <= 14
        message: The node lists {input_count} inputs, of which it knows 14.
        since: "1.25"
        until: "1.27"
      at-most-16-inputs:
        that: input_count <= 16
        message: The node lists {input_count} inputs, of which it knows 16.
        since: "1.28"
        until: "1.31"
      at-most-3-outputs:
        that: output_count <= 3
        message: The node lists {output_count} outputs, of which it knows 3.
        until: "1.22"
    instead:
      - {when: given(softcap) and softcap == 0, set: {softcap: null}}
      - {when: given(smooth_softmax) and smooth_softmax != 1, set: {smooth_softmax: null}}
      # It counts the inputs with empty names at the end too.
      - {when: query_seqlens is None, set: {query_seqlens: null}}
  com.microsoft.LinearAttention:
    require:
      no-state-window:
        that: not given(state_window)
        message: It does not know the attribute state_window.
        until: "1.28"
  com.microsoft.MatMulBnb4:
    require:
      no-transb:
        that: not (given(transB) or given(training_mode))
        message: It does not know the attributes transB and training_mode.
        until: "1.16"
  com.microsoft.MatMulNBits:
    require:
      indexed-nibbles:
        that: g_idx is None or bits == 4
        message: With g_idx and codes of {bits} bits, it fails or gives other numbers in each run.
        outcome: differs
      stated-bits:
        that: given(bits)
        message: It needs the attribute bits.
        until: "1.22"
      no-accuracy-level:
        that: not given(accuracy_level)
        message: It does not know the attribute accuracy_level.
        until: "1.16"
      no-weight-prepacked:
        that: not given(weight_prepacked)
        message: It does not know the attribute weight_prepacked.
        until: "1.27"
      at-most-4-inputs:
        that: input_count <= 4
        message: The node lists {input_count} inputs, of which it knows 4.
        until: "1.17"
      at-most-5-inputs:
        that: input_count <= 5
        message: The node lists {input_count} inputs, of which it knows 5.
        since: "1.18"
        until: "1.18"
    instead:
      - {when: given(accuracy_level) and accuracy_level <= 1, set: {accuracy_level: null}}
      - {when: not given(bits), set: {bits: bits}}
  com.microsoft.MultiHeadAttention:
    require:
      no-unidirectional:
        that: not given(unidirectional)
        message: It does not know the attribute unidirectional.
        until: "1.16"
      at-most-8-inputs:
        that: input_count <= 8
        message: The node lists {input_count} inputs, of which it knows 8.
        until: "1.21"
      at-most-3-outputs:
        that: output_count <= 3
        message: The node lists {output_count} outputs, of which it knows 3.
        until: "1.21"
    instead:
      - {when: given(unidirectional) and not unidirectional, set: {unidirectional: null}}
  com.microsoft.NGramHashMapping:
    require:
      no-reset-on-eos:
        that: not given(reset_on_eos)
        message: It does not know the attribute reset_on_eos.
        until: "1.30"
      at-most-4-inputs:
        that: input_count <= 4
        message: The node lists {input_count} inputs, of which it knows 4.
        until: "1.30"
  com.microsoft.RotaryEmbedding:
    require:
      no-num-heads:
        that: not (given(num_heads) or given(rotary_embedding_dim))
        message: It does not know the attributes num_heads and rotary_embedding_dim.
        until: "1.16"
      no-is-packed-batching:
        that: not given(is_packed_batching)
        message: It does not know the attribute is_packed_batching.
        until: "1.18"
