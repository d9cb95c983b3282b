# Measured by `onnxdefs probe`. Do not edit it: runtime.yaml overrides it, rule by rule.

operators:
  CausalConvWithState:
    - versions: [27]
      require:
        # CausalConvWithState-27(input: float[1, 1, 1]=(0.625), weight: float[1, 1, 1]=(-2.6875)) -> output, present_state
        # failed to load: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for CausalConvWithState(27) node with name ''
        shape-input-not-fixed-and-shape-weight-not-fixed:
          that: known(input.shape) or known(weight.shape)
          message: onnxruntime fails where the shape of input is not fixed and the shape of weight is not fixed.
  Multinomial:
    - versions: [7]
      require:
        # Multinomial-7(input: float[1, 1]=(3.9375), sample_size=0) -> output
        # failed to run: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running Multinomial node. Name:'' Status Message: num_samples is < 1
        sample-size-below-1:
          that: sample_size >= 1
          message: onnxruntime fails where sample_size is below 1.
  Optional:
    - versions: [15]
      until: '1.16'
      require:
        # Optional-15(input: const float[]=(0.625)) -> output
        # failed to load: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Exception during initialization: GetDeleteFunc is not implemented
        input-constant:
          that: input is None or not is_constant(input)
          message: onnxruntime fails where input is a constant.
  Range:
    - versions: [27]
      require:
        # Range-27(start: bfloat16[]=(1.5), limit: const bfloat16[]=(-2.4375), delta: const bfloat16[]=(-1), stash_type=2) -> output
        # failed to load: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Range(27) node with name ''
        stash-type-not-double-and-stash-type-not-float-and-type-start-bfloat16:
          that: stash_type == DOUBLE or stash_type == FLOAT or start.dtype != BFLOAT16
          message: onnxruntime fails where stash_type is not double and stash_type is not float and the type of start is bfloat16.
  Reshape:
    - versions: [1]
      require:
        # Reshape-1(data: float[]=(0.4375)) -> reshaped
        # failed to load: [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: /onnxruntime_src/onnxruntime/core/providers/cpu/tensor/reshape.h:49 onnxruntime::Reshape_1::Reshape_1(const onnxruntime::OpKernelInfo&) status.IsOK() was false. Attribute shape is not set.
        shape-not-given:
          that: given(shape)
          message: onnxruntime fails where shape is not given.
  Shape:
    - versions: [21]
      since: '1.23'
      require:
        # Shape-21(data: int4[1]=(-5)) -> shape
        # failed to load: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Shape(21) node with name ''
        shape-data-not-fixed-and-type-data-among-uint4-int4-float4e2m1-float8e8m0-uint2-int2:
          that: known(data.shape) or data.dtype not in (UINT4, INT4, FLOAT4E2M1, FLOAT8E8M0, UINT2, INT2)
          message: onnxruntime fails where the shape of data is not fixed and the type of data is among (uint4, int4, float4e2m1, float8e8m0, uint2, int2).
    - versions: [23, 24, 25]
      require:
        # Shape-21(data: int4[1]=(-5)) -> shape
        # failed to load: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Shape(21) node with name ''
        shape-data-not-fixed-and-type-data-among-uint4-int4-float4e2m1-float8e8m0-uint2-int2:
          that: known(data.shape) or data.dtype not in (UINT4, INT4, FLOAT4E2M1, FLOAT8E8M0, UINT2, INT2)
          message: onnxruntime fails where the shape of data is not fixed and the type of data is among (uint4, int4, float4e2m1, float8e8m0, uint2, int2).
    - versions: [23]
      until: '1.23'
      require:
        # Shape-23(data: float4e2m1[]=(1.5)) -> shape
        # failed to load: [ONNXRuntimeError] : 1 : FAIL : Exception during loading: MLDataType for: tensor(float4e2m1) is not currently registered or supported
        data-not-constant-and-type-data-float4e2m1:
          that: is_constant(data) or data.dtype != FLOAT4E2M1
          message: onnxruntime fails where data is not a constant and the type of data is float4e2m1.
  SoftmaxCrossEntropyLoss:
    - versions: [12, 13]
      require:
        # SoftmaxCrossEntropyLoss-12(scores: float[0, 1], labels: int32[0]) -> output
        # failed to load: [ONNXRuntimeError] : 1 : FAIL : Node () Op (Reshape) [ShapeInferenceError] Invalid Target shape product of 0
        scores-empty:
          that: not surely(scores.size == 0)
          message: onnxruntime fails where scores is empty.
  SplitToSequence:
    - versions: [11]
      since: '1.21'
      require:
        # SplitToSequence-11(input: float[2]=(2.1875, -1.5), split: int64[]=(2), keepdims=0) -> output_sequence
        # failed to run: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running SplitToSequence node. Name:'' Status Message: /onnxruntime_src/include/onnxruntime/core/framework/tensor.h:272 void onnxruntime::Tensor::Reshape(const onnxruntime::TensorShape&) shape_.Size() == new_shape.Size() was false. Tensor size (2) != new size (1)
        keepdims-below-1-and-rank-split-below-1-and-lengths-above-1:
          that: keepdims >= 1 or split is None or split.rank >= 1 or all(i <= 1 for i in lengths)
          message: onnxruntime fails where keepdims is below 1 and the rank of split is below 1 and an entry of lengths is above 1.
    - versions: [24]
      require:
        # SplitToSequence-11(input: float[2]=(2.1875, -1.5), split: int64[]=(2), keepdims=0) -> output_sequence
        # failed to run: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running SplitToSequence node. Name:'' Status Message: /onnxruntime_src/include/onnxruntime/core/framework/tensor.h:272 void onnxruntime::Tensor::Reshape(const onnxruntime::TensorShape&) shape_.Size() == new_shape.Size() was false. Tensor size (2) != new size (1)
        keepdims-below-1-and-rank-split-below-1-and-lengths-above-1:
          that: keepdims >= 1 or split is None or split.rank >= 1 or all(i <= 1 for i in lengths)
          message: onnxruntime fails where keepdims is below 1 and the rank of split is below 1 and an entry of lengths is above 1.
