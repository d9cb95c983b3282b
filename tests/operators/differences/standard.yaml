# The deliberate differences in the standard's operators. ../oracle_differences.py describes the format.

- kind: stricter
  operators: [BlackmanWindow, DFT, HammingWindow, HannWindow, STFT, Unique]
  where: {code: attribute-value, spoiled: [periodic, inverse, onesided, sorted]}
  reason: The standard lists the values of these flags. Runtimes read any other number as one of them.
- kind: stricter
  operators: [ReverseSequence]
  where: {code: attribute-value, spoiled: [batch_axis, time_axis]}
  reason: The standard allows only the axes 0 and 1. Runtimes compute with a negative one too.
- kind: stricter
  operators: [BlackmanWindow, HammingWindow, HannWindow]
  where: {code: type-constraint, spoiled: output_datatype}
  rare: true
  reason: The standard's type constraint excludes the output type, and runtimes cast to it all the same.
- kind: stricter
  operators: [Softmax, LogSoftmax, Hardmax]
  where: {code: split-point, empty.input: true}
  rare: true
  reason: Runtimes return an empty input before they look at the axis.
- kind: stricter
  operators: [GroupNormalization]
  where: {code: [dim-mismatch, rank-mismatch], spoiled: [X, scale, bias, num_groups]}
  reason: &weights >-
    The standard gives the shapes of these weights. Runtimes compute through operators that broadcast or
    index, and so take others too.
- kind: stricter
  operators: [NegativeLogLikelihoodLoss, SoftmaxCrossEntropyLoss]
  where: {code: dim-mismatch, spoiled: [input, scores, weight, weights]}
  rare: true
  reason: *weights
- kind: stricter
  operators: [PRelu]
  where: {code: slope-shape}
  reason: The slopes must stretch to X. Runtimes stretch X to the slopes too.
- kind: stricter
  operators: [QLinearMatMul]
  where: {code: paired-parameters}
  reason: The standard gives a scale and its zero point one shape. Runtimes stretch each by itself.
- kind: stricter
  operators: [NegativeLogLikelihoodLoss, SoftmaxCrossEntropyLoss]
  where: {code: label-range, spoiled: [target, labels, ignore_index]}
  rare: true
  reason: The standard's classes start at 0. Runtimes count a negative label from the end.
- kind: stricter
  operators: [NonMaxSuppression]
  where: {code: single-numbers}
  reason: &scalar The standard asks for a scalar. Runtimes read the first element of a longer tensor.
- kind: stricter
  operators: [SequenceInsert]
  where: {code: one-position}
  reason: *scalar
- kind: stricter
  operators: [QuantizeLinear]
  versions: [10]
  where: {code: scale-shape}
  rare: true
  reason: A scale for each position came in version 13. Runtimes use one kernel for both versions.
- kind: stricter
  operators: [Resize, Expand]
  where: {code: rank-mismatch, spoiled: [sizes, shape]}
  rare: true
  reason: The standard asks for a list of sizes. Runtimes read the elements of a tensor of any rank.
- kind: stricter
  operators: [ArgMax, ArgMin]
  where: {code: axis-out-of-range, rank.data: 0}
  rare: true
  reason: The standard's range of axes is empty for a scalar. Runtimes return a 0.
- kind: stricter
  operators: [Attention]
  where: {code: mask-shape}
  rare: true
  reason: The mask must stretch to the scores. Runtimes that use the function body stretch the scores too.
- kind: stricter
  operators: [Attention]
  where: {code: dim-mismatch, has_two_batch_sizes: true}
  rare: true
  reason: The standard gives all inputs one batch size. Runtimes stretch a batch of 1.
- kind: stricter
  operators: [Attention]
  where: {code: attribute-value, spoiled: qk_matmul_output_mode}
  rare: true
  reason: The standard lists the modes. Runtimes do not look at the mode unless that output is asked for.
- kind: stricter
  operators: [STFT]
  where: {code: number-parts, spoiled: [onesided, signal]}
  rare: true
  reason: The standard has no one-sided result for a complex signal. Runtimes drop half of the spectrum.
- kind: stricter
  operators: [Squeeze]
  where: {code: duplicate-axis}
  rare: true
  reason: The runtimes give different ranks for an axis that is named twice.
- kind: stricter
  operators: [SVMRegressor]
  where: {code: attribute-value, spoiled: n_supports}
  rare: true
  reason: A count cannot be negative. Runtimes read a negative one as 0.
- kind: stricter
  operators: [TreeEnsembleRegressor]
  where: {code: node-lists, spoiled: nodes_missing_value_tracks_true}
  reason: The standard has a flag for each node. Runtimes take those that are missing as 0.

- kind: laxer
  operators: [Loop]
  where: {given.cond: false}
  reason: Without `cond`, onnx has no type for the body's second input, which a drawn body does not declare.
- kind: laxer
  operators: [OneHot]
  where: {rank.indices: 0}
  rare: true
  reason: The standard gives the indices any rank. onnx's inference refuses a scalar.
- kind: laxer
  operators: [Pad]
  where: {type.axes: int32}
  rare: true
  reason: The standard allows axes of int32. onnx's inference reads only int64.
- kind: laxer
  operators: [TreeEnsembleClassifier, TreeEnsembleRegressor]
  where: {rank.X: 1}
  reason: A vector is one sample, as in version 1. onnx's inference refuses it from version 3 on.

- kind: shape
  operators: [SVMClassifier]
  where: {ran: reference, attribute.prob_a: null}
  rare: true
  reason: For two classes onnx.reference gives one score, and onnxruntime one for each class.
- kind: shape
  operators: [PRelu]
  versions: [1, 6]
  where: {ran: reference}
  reason: onnx.reference stretches X and the slopes as in NumPy, even before opset 7.
- kind: shape
  operators: [Add, And, Div, Equal, Greater, Less, Mul, Or, Sub, Xor]
  versions: [1, 6]
  where: {ran: reference, attribute.broadcast: 1}
  rare: true
  reason: onnx.reference broadcasts as in NumPy even before opset 7, and ignores `axis`.
- kind: shape
  operators: [Optional]
  versions: [28]
  where: {ran: reference}
  reason: onnx.reference returns an optional as a list, and onnxruntime lacks this version.

- kind: vaguer
  operators: [MaxPool, AveragePool, LpPool]
  where: {attribute.auto_pad: VALID, sets_ceil_mode: true}
  rare: true
  reason: The standard ignores ceil_mode with VALID padding, and onnxruntime does not.
- kind: vaguer
  operators: [MaxPool]
  where: {window_exceeds_axis: true}
  reason: For a window that is larger than its axis, onnxruntime gives one position and onnx.reference none.
- kind: vaguer
  operators: [ConvTranspose]
  where: {attribute.auto_pad: [SAME_UPPER, SAME_LOWER], stride_exceeds_filter: true}
  reason: With a stride above the filter's span, onnxruntime gives less than the dim times the stride.
- kind: vaguer
  operators: [Slice]
  where: {goes_back_to_the_largest_integer: true}
  rare: true
  reason: Going backward to the largest integer takes nothing by the standard, and all in onnxruntime.
- kind: vaguer
  operators: [DFT]
  where: {constant.dft_length: false}
  rare: true
  reason: onnx passes over a length that it does not know, which is right only by luck.
- kind: vaguer
  operators: [NonZero]
  where: {rank.X: 0}
  rare: true
  reason: For a scalar, the standard gives no rows and onnxruntime gives one.
- kind: vaguer
  operators: [Pad, Slice]
  where: {constant.axes: false}
  rare: true
  reason: onnx reads axes that it does not know as the default ones, which is right only by luck.
- kind: vaguer
  operators: [Slice]
  where: {constant.steps: false}
  rare: true
  reason: onnx reads steps that it does not know as 1, which is right only by luck.
- kind: vaguer
  operators: [Range]
  where: {has_fractional_step: true}
  rare: true
  reason: The length of a range of floats can depend on the precision of the division, which is not specified.
- kind: vaguer
  operators: [Einsum]
  where: {has_ellipsis: true, static: false}
  rare: true
  reason: onnx takes a dim under an ellipsis as final, although it may be a 1 that another input stretches.

- kind: example
  operators: [Add]
  versions: [1, 6]
  where: {case: One term for each row}
  reason: &old No runtime has this old version, and the example uses what sets it apart from the later ones.
- kind: example
  operators: [BatchNormalization]
  versions: [1]
  where: {case: With stored statistics}
  reason: *old
- kind: example
  operators: [Cast]
  versions: [1]
  where: {case: Fractions are dropped}
  reason: *old
- kind: example
  operators: [Dropout]
  versions: [1, 6]
  where: {case: "Outside training, nothing changes"}
  reason: *old
- kind: example
  operators: [Tile]
  versions: [1]
  where: {case: Two copies side by side}
  reason: *old
- kind: example
  operators: [Upsample]
  versions: [1]
  where: {case: Each pixel becomes a block}
  reason: *old
- kind: example
  operators: [Gradient]
  where: {case: A value with respect to itself}
  reason: &training Only a training runtime has this operator.
- kind: no-runtime
  operators: [Gradient]
  reason: *training

# These name no case, since an unseeded draw now and then equals the expected one, and would look stale.
- kind: body-case
  operators: [Bernoulli]
  where: {opset: [22, 29]}
  reason: &draw >-
    The expected numbers are one random draw. The example, with probabilities of 0 and 1, is checked.
- kind: relabelled
  operators: [Bernoulli]
  where: {opset: 15}
  reason: *draw

- kind: relabelled
  operators: [AveragePool]
  where:
    opset: 1
    case:
      - test_averagepool_2d_pads
      - test_averagepool_2d_precomputed_pads
      - test_averagepool_2d_precomputed_same_upper
      - test_averagepool_2d_same_lower
      - test_averagepool_2d_same_upper
  reason: At version 1, onnx.reference counts the padding, which the standard excludes. onnxruntime lacks it.
- kind: relabelled
  operators: [If]
  where: {case: test_if_opt, opset: 29}
  reason: onnx.reference returns an optional as a list, and onnxruntime lacks the latest Optional.
