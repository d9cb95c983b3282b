# The deliberate differences in the standard's operators. ../oracle_differences.py describes the format.

- kind: stricter
  operators: [BlackmanWindow, DFT, HammingWindow, HannWindow, STFT, Unique, ReverseSequence, MaxPool,
              ConcatFromSequence, GRU, LSTM, RNN, LpNormalization, NonMaxSuppression]
  matching: error[attribute-value]
  reason: The standard lists the values of these flags. Runtimes read any other number as one of them.
- kind: stricter
  operators: [BlackmanWindow, HammingWindow, HannWindow, MelWeightMatrix]
  matching: error[type-constraint]
  reason: The standard's type constraint excludes the output type, and runtimes cast to it all the same.
- kind: stricter
  operators: [Softmax, LogSoftmax, Hardmax]
  matching: axis
  reason: Runtimes return an empty input before they look at the axis.
- kind: stricter
  operators: [GroupNormalization, NegativeLogLikelihoodLoss, SoftmaxCrossEntropyLoss, PRelu, QLinearMatMul]
  reason: >-
    The standard gives the shapes of these weights. Runtimes compute through operators that broadcast or
    index, and so take others too.
- kind: stricter
  operators: [NonMaxSuppression, SequenceAt, SequenceErase, SequenceInsert]
  matching: one number
  reason: The standard asks for a scalar. Runtimes read the first element of a longer tensor.
- kind: stricter
  operators: [QuantizeLinear, DequantizeLinear]
  versions: [10]
  matching: scale-shape
  reason: A scale for each position came in version 13. Runtimes use one kernel for both versions.
- kind: stricter
  operators: [Resize, Expand]
  matching: rank-mismatch
  reason: The standard asks for a list of sizes. Runtimes read the elements of a tensor of any rank.
- kind: stricter
  operators: [ArgMax, ArgMin]
  matching: at rank 0
  reason: The standard's range of axes is empty for a scalar. Runtimes return a 0.
- kind: stricter
  operators: [Attention]
  matching: mask-shape
  reason: The mask must stretch to the scores. Runtimes that use the function body stretch the scores too.
- kind: stricter
  operators: [Attention]
  matching: must agree on batch
  reason: The standard gives all inputs one batch size. Runtimes stretch a batch of 1.
- kind: stricter
  operators: [STFT]
  matching: without onesided
  reason: The standard has no one-sided result for a complex signal. Runtimes drop half of the spectrum.
- kind: stricter
  operators: [Squeeze]
  matching: duplicate-axis
  reason: The runtimes give different ranks for an axis that is named twice.
- kind: stricter
  operators: [SVMRegressor]
  matching: n_supports
  reason: A count cannot be negative. Runtimes read a negative one as 0.
- kind: stricter
  operators: [MaxPool, AveragePool, LpPool, Conv, ConvTranspose]
  matching: pads-or-auto-pad
  reason: The standard forbids the two together. Runtimes ignore one of them.

- kind: shape
  operators: [ConvTranspose]
  matching: cannot reshape array
  reason: >-
    With SAME padding and a filter of unknown size, we follow the standard. onnxruntime gives less if the stride
    is above the filter's span, and onnx.reference fails on groups.
- kind: shape
  operators: [Loop]
  versions: [1]
  reason: onnx.reference stacks scalars as rows, and onnxruntime lacks the body's operators at opset 1.
- kind: shape
  operators: [PRelu]
  versions: [1, 6]
  reason: onnx.reference broadcasts the slopes as in NumPy even before opset 7.
- kind: shape
  operators: [Add, And, Div, Equal, Greater, Less, Mul, Or, Pow, Sub, Xor]
  versions: [1, 6]
  matching: "broadcast: int = 1"
  reason: onnx.reference broadcasts as in NumPy even before opset 7, and ignores `axis`.
- kind: shape
  operators: [MaxPool, AveragePool, LpPool]
  matching: padding values must be non-negative
  reason: With a stride above the kernel, onnx.reference derives a negative SAME padding, and loses a window.
- kind: shape
  operators: [Optional]
  versions: [28]
  reason: onnx.reference returns an optional as a list, and onnxruntime lacks this version.

- kind: vaguer
  operators: [MaxPool, AveragePool, LpPool]
  matching: '"VALID"'
  reason: The standard ignores ceil_mode with VALID padding, and onnxruntime does not.
- kind: vaguer
  operators: [ConvTranspose]
  matching: SAME_
  reason: With a stride above the filter's span, onnxruntime gives less than the dim times the stride.
- kind: vaguer
  operators: [Slice]
  matching: "2147483647"
  reason: &backward Going backward to the largest integer takes nothing by the standard, and all in onnxruntime.
- kind: vaguer
  operators: [Slice]
  matching: "9223372036854775807"
  reason: *backward
- kind: vaguer
  operators: [DFT]
  matching: " x1) =>"
  reason: onnx passes over a length that it does not know, which is right only by luck.
- kind: vaguer
  operators: [NonZero]
  matching: "inputs: [()]"
  reason: For a scalar, the standard gives no rows and onnxruntime gives one.
- kind: vaguer
  operators: [Pad, Slice]
  matching: x3
  reason: onnx reads axes that it does not know as the default ones, which is right only by luck.
- kind: vaguer
  operators: [Einsum]
  matching: "..."
  reason: onnx takes a dim of 1 under an ellipsis as final, although another input may stretch it.
- kind: vaguer
  operators: [MaxPool, AveragePool, LpPool]
  matching: "valid: False"
  reason: For a window that is larger than its axis, onnxruntime gives one position and onnx.reference none.
- kind: vaguer
  operators: [Range]
  matching: float x2
  reason: The length of a range of floats can depend on the precision of the division, which is not specified.

- kind: example
  operators: [Add, BatchNormalization, Cast, Dropout, Tile, Upsample]
  versions: [1, 6]
  reason: No runtime has this old version, and the example uses what sets it apart from the later ones.
- kind: example
  operators: [Cast]
  matching: Four bits are rounded
  reason: onnx.reference drops the fraction. onnxruntime rounds, but cannot hand int4 back to Python.
- kind: example
  operators: [Gradient]
  reason: Only a training runtime has this operator.
- kind: no-runtime
  operators: [Gradient]
  reason: Only a training runtime has this operator.
- kind: body-case
  operators: [Bernoulli]
  matching: test_bernoulli
  reason: The expected numbers are one random draw. The example, with probabilities of 0 and 1, is checked.
- kind: relabelled
  operators: [Bernoulli]
  reason: The expected numbers are one random draw.
- kind: relabelled
  operators: [AveragePool]
  matching: at opset 1.
  reason: At version 1, onnx.reference counts the padding, which the standard excludes. onnxruntime lacks it.
- kind: relabelled
  operators: [If]
  matching: test_if_opt
  reason: onnx.reference returns an optional as a list, and onnxruntime lacks the latest Optional.
