# Measured by `onnxdefs probe`. Do not edit it: runtime.yaml overrides it, rule by rule.

releases: ["2024.6", "2026.5"]

ir_versions: {max: 14}

opsets:
  ai.onnx: {max: 29}
  ai.onnx.ml: {max: 5, since: '2026.5'}
  com.microsoft: {max: 1}

kernels:
  Abs:
    - {versions: [1, 6, 13]}
  Acos:
    - {versions: [7, 22]}
  Acosh:
    - {versions: [9, 22]}
  Add:
    - {versions: [1, 6, 7, 13, 14]}
  AffineGrid:
    - {versions: [20], types: {T1: [float]}, since: '2026.5'}
  And:
    - {versions: [1, 7]}
  ArgMax:
    - {versions: [1, 11, 12, 13]}
  ArgMin:
    - {versions: [1, 11, 12, 13]}
  Asin:
    - {versions: [7, 22]}
  Asinh:
    - {versions: [9, 22]}
  Atan:
    - {versions: [7, 22]}
  Atanh:
    - {versions: [9, 22]}
  Attention:
    - {versions: [23, 24, 25], since: '2026.5'}
  AveragePool:
    - {versions: [1, 7, 10, 11, 19, 22]}
  BatchNormalization:
    - {versions: [1, 6, 7, 9, 14, 15]}
  Bernoulli:
    - {versions: [15], types: {T1: [float]}, until: '2024.6'}
  BitShift:
    - {versions: [11, 28]}
  BitwiseAnd:
    - {versions: [18]}
  BitwiseNot:
    - {versions: [18]}
  BitwiseOr:
    - {versions: [18]}
  BitwiseXor:
    - {versions: [18]}
  BlackmanWindow:
    - {versions: [17]}
  Cast:
    - {versions: [6]}
    - {versions: [9], types: {T1: [numbers, bool], T2: [numbers, bool]}}
    - {versions: [13], types: {T1: [numbers, bfloat16, bool], T2: [numbers, bfloat16, bool]}}
    - {versions: [19], types: {T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}}
    - {versions: [21], types: {T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23, 24, 25, 28], types: {T1: [numbers, bfloat16, bool, int4, uint4], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}, until: '2024.6'}
    - {versions: [23], types: {T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4], T2: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [24, 25, 28], types: {T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4], T2: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  CastLike:
    - {versions: [15], types: {T1: [numbers, bfloat16, bool], T2: [numbers, bfloat16, bool]}}
    - {versions: [19], types: {T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}}
    - {versions: [21, 23], types: {T1: [numbers, bfloat16, bool, int4, uint4], T2: [numbers, bfloat16, bool, float8e5m2, int4, uint4]}, until: '2024.6'}
    - {versions: [21], types: {T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [23], types: {T1: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4], T2: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [24], types: {T1: [numbers, bfloat16, bool, int4, uint4], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}, until: '2024.6'}
    - {versions: [24, 25], types: {T1: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4], T2: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
    - {versions: [25], types: {T1: [numbers, bfloat16, bool, int4, uint4], T2: [numbers, bfloat16, bool, float8e4m3fn, int4, uint4]}, until: '2024.6'}
  Ceil:
    - {versions: [1, 6, 13]}
  Celu:
    - {versions: [12]}
    - {versions: [28], types: {T: [float]}}
  CenterCropPad:
    - {versions: [18], types: {T: [numbers, bfloat16, bool], Tind: [int64]}, until: '2024.6'}
    - {versions: [18], types: {T: [numbers, bfloat16, bool]}, since: '2026.5'}
  Clip:
    - {versions: [1, 6, 11, 12, 13]}
  Col2Im:
    - {versions: [18], types: {T: [numbers, bfloat16, bool]}, since: '2026.5'}
  Compress:
    - {versions: [9, 11], types: {T: [numbers, bool]}}
    - {versions: [28], types: {T: [numbers, bfloat16, bool]}}
  Concat:
    - {versions: [1]}
    - {versions: [4, 11], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
  Constant:
    - {versions: [1, 9, 11, 12, 13, 19, 21, 23, 24, 25]}
  ConstantOfShape:
    - {versions: [9, 20, 21, 23, 24, 25]}
  Conv:
    - {versions: [1, 11, 22]}
  ConvInteger:
    - {versions: [10]}
  ConvTranspose:
    - {versions: [1, 11, 22]}
  Cos:
    - {versions: [7, 22]}
  Cosh:
    - {versions: [9, 22]}
  CumSum:
    - {versions: [11, 14]}
  DFT:
    - {versions: [17, 20], types: {T1: [bfloat16, float, float16]}}
  DeformConv:
    - {versions: [19, 22], since: '2026.5'}
  DepthToSpace:
    - {versions: [1, 11], types: {T: [numbers, bool]}}
    - {versions: [13, 28], types: {T: [numbers, bfloat16, bool]}}
  DequantizeLinear:
    - {versions: [10, 13]}
    - {versions: [19], types: {T1: [int8, int32, uint8], T2: [float]}, until: '2024.6'}
    - {versions: [19], types: {T1: [float8e4m3fn, float8e5m2, int8, int32, uint8]}, since: '2026.5'}
    - {versions: [21, 23, 24, 25], types: {T1: [int4, int8, int16, int32, uint4, uint8, uint16], T2: [float]}, until: '2024.6'}
    - {versions: [21], types: {T1: [float8e4m3fn, float8e5m2, int4, int8, int16, int32, uint4, uint8, uint16]}, since: '2026.5'}
    - {versions: [23, 24, 28], types: {T1: [float4e2m1, float8e4m3fn, float8e5m2, int4, int8, int16, int32, uint4, uint8, uint16]}, since: '2026.5'}
    - {versions: [25], types: {T1: [float4e2m1, float8e4m3fn, float8e5m2, int4, int8, int16, int32, uint4, uint8, uint16], T2: [bfloat16, float, float16]}, since: '2026.5'}
    - {versions: [28], types: {T1: [int4, int8, int16, int32, uint4, uint8, uint16], T2: [float, float8e8m0]}, until: '2024.6'}
  Div:
    - {versions: [1, 6, 7, 13, 14]}
  Dropout:
    - {versions: [1, 6, 7, 10, 12, 13]}
    - {versions: [22], types: {T: [floats, bfloat16, float8e4m3fn, float8e5m2], T1: [floats, bfloat16, float8e4m3fn, float8e5m2]}}
  DynamicQuantizeLinear:
    - {versions: [11]}
  Einsum:
    - {versions: [12, 28]}
  Elu:
    - {versions: [1, 6, 22]}
  Equal:
    - {versions: [1, 7, 11, 13]}
    - {versions: [19], types: {T: [numbers, bfloat16, bool]}}
  Erf:
    - {versions: [9, 13]}
  Exp:
    - {versions: [1, 6, 13]}
  Expand:
    - {versions: [8], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
  EyeLike:
    - {versions: [9, 22]}
  Flatten:
    - {versions: [1]}
    - {versions: [9, 11], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [24, 25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [24, 25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Floor:
    - {versions: [1, 6, 13]}
  GRU:
    - {versions: [1, 3, 7, 14, 22]}
  Gather:
    - {versions: [1, 11], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
  GatherElements:
    - {versions: [11], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
  GatherND:
    - {versions: [11, 12], types: {T: [numbers, bool]}}
    - {versions: [13, 29], types: {T: [numbers, bfloat16, bool]}}
  Gelu:
    - {versions: [20]}
  Gemm:
    - {versions: [1, 6, 7, 9, 11, 13, 29]}
  GlobalAveragePool:
    - {versions: [1, 22]}
  GlobalLpPool:
    - {versions: [1, 2, 22]}
  GlobalMaxPool:
    - {versions: [1, 22]}
  Greater:
    - {versions: [1, 7, 9, 13]}
  GreaterOrEqual:
    - {versions: [12, 16]}
  GridSample:
    - {versions: [16, 20], types: {T1: [numbers, bool]}}
    - {versions: [22], types: {T1: [numbers, bfloat16, bool]}}
  GroupNormalization:
    - {versions: [21], types: {T: [floats]}, until: '2024.6'}
    - {versions: [21], since: '2026.5'}
  HammingWindow:
    - {versions: [17, 29]}
  HannWindow:
    - {versions: [17]}
  HardSigmoid:
    - {versions: [1, 6, 22]}
  HardSwish:
    - {versions: [14, 22]}
  Hardmax:
    - {versions: [1, 11, 13]}
  Identity:
    - {versions: [1], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [14, 16], types: {V: [numbers, bfloat16, bool]}, until: '2024.6'}
    - {versions: [14], types: {V: [numbers, bfloat16, bool, seq(numbers), seq(bool), seq(string)]}, since: '2026.5'}
    - {versions: [16], types: {V: [numbers, bfloat16, bool, seq(numbers), seq(bool), seq(string), optional(numbers), optional(bool), optional(seq(numbers)), optional(seq(bool)), optional(seq(string))]}, since: '2026.5'}
    - {versions: [19], types: {V: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}}
    - {versions: [21, 23, 24, 25], types: {V: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [21], types: {V: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4, seq(numbers), seq(bool), seq(string), optional(numbers), optional(bool), optional(seq(numbers)), optional(seq(bool)), optional(seq(string))]}, since: '2026.5'}
    - {versions: [23], types: {V: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4, seq(numbers), seq(bool), seq(string), optional(numbers), optional(bool), optional(seq(numbers)), optional(seq(bool)), optional(seq(string))]}, since: '2026.5'}
    - {versions: [24], types: {V: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4, seq(numbers), seq(bool), seq(string), optional(numbers), optional(bool), optional(seq(numbers)), optional(seq(bool)), optional(seq(string))]}, since: '2026.5'}
    - {versions: [25], types: {V: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4, seq(numbers), seq(bool), seq(string)]}, since: '2026.5'}
  If:
    - {versions: [1, 11, 13, 16, 19, 21, 23, 24, 25]}
  InstanceNormalization:
    - {versions: [1, 6, 22]}
  IsInf:
    - {versions: [10]}
    - {versions: [20], types: {T1: [floats, bfloat16]}}
  IsNaN:
    - {versions: [9, 13]}
    - {versions: [20], types: {T1: [floats, bfloat16]}}
  LRN:
    - {versions: [1, 13]}
  LSTM:
    - {versions: [1, 7, 14, 22]}
  LayerNormalization:
    - {versions: [17]}
  LeakyRelu:
    - {versions: [1, 6, 16]}
  Less:
    - {versions: [1, 7, 9, 13]}
  LessOrEqual:
    - {versions: [12, 16]}
  Log:
    - {versions: [1, 6, 13]}
  LogSoftmax:
    - {versions: [1, 11, 13]}
  Loop:
    - {versions: [1, 11, 13, 16, 21, 23]}
    - {versions: [19], types: {V: [all_ir9, seq(all_ir9), optional(all_ir9), optional(seq(bfloat16))]}, until: '2024.6'}
    - {versions: [19], types: {V: [all_ir9, seq(all_ir9), optional(all_ir9), optional(seq(numbers)), optional(seq(bfloat16)), optional(seq(bool))]}, since: '2026.5'}
    - {versions: [24], types: {V: [numbers, bfloat16, bool, int4, uint4, seq(all_ir12), optional(all_ir12), optional(seq(all_ir4))]}, until: '2024.6'}
    - {versions: [24], types: {V: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4, seq(all_ir12), optional(all_ir12), optional(seq(all_ir4))]}, since: '2026.5'}
    - {versions: [25], types: {V: [all_ir13, seq(all_ir13), optional(all_ir13), optional(seq(bfloat16))]}, until: '2024.6'}
    - {versions: [25], types: {V: [all_ir13, seq(all_ir13), optional(all_ir13), optional(seq(numbers)), optional(seq(bfloat16)), optional(seq(bool))]}, since: '2026.5'}
  LpNormalization:
    - {versions: [1, 22]}
  LpPool:
    - {versions: [1, 2, 11, 18, 22], since: '2026.5'}
  MatMul:
    - {versions: [1, 9, 13]}
  MatMulInteger:
    - {versions: [10]}
  Max:
    - {versions: [1, 6, 8, 12, 13]}
  MaxPool:
    - {versions: [1, 8, 10, 11, 12, 22]}
  MaxRoiPool:
    - {versions: [1]}
    - {versions: [22], types: {T: [floats]}}
  MaxUnpool:
    - {versions: [9, 11, 22], since: '2026.5'}
  Mean:
    - {versions: [1, 6, 8, 13]}
  MeanVarianceNormalization:
    - {versions: [9, 13, 29]}
  Min:
    - {versions: [1, 6, 8, 12, 13]}
  Mish:
    - {versions: [18, 22]}
  Mod:
    - {versions: [10, 13]}
    - {versions: [28], types: {T: [integers, float]}}
  Mul:
    - {versions: [1, 6, 7, 13, 14]}
  Multinomial:
    - {versions: [7, 22]}
  Neg:
    - {versions: [1, 6, 13]}
  NegativeLogLikelihoodLoss:
    - {versions: [12, 13, 22]}
  NonMaxSuppression:
    - {versions: [10, 11]}
  NonZero:
    - {versions: [9], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
  Not:
    - {versions: [1]}
  OneHot:
    - {versions: [9, 11], types: {T3: [numbers, bool]}}
    - {versions: [28], types: {T3: [numbers, bfloat16, bool]}}
  Or:
    - {versions: [1, 7]}
  PRelu:
    - {versions: [1, 6, 7, 9, 16]}
  Pad:
    - {versions: [1, 2, 11]}
    - {versions: [13, 18, 19], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [24], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}}
    - {versions: [25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Pow:
    - {versions: [1, 7, 12, 13, 15]}
  QLinearConv:
    - {versions: [10]}
  QLinearMatMul:
    - {versions: [10]}
    - {versions: [21], types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8], TS: [float]}, until: '2024.6'}
    - {versions: [21], types: {T1: [float8e4m3fn, float8e5m2, int8, uint8], T2: [float8e4m3fn, float8e5m2, int8, uint8], T3: [float8e4m3fn, float8e5m2, int8, uint8]}, since: '2026.5'}
  QuantizeLinear:
    - {versions: [10, 13]}
    - {versions: [19], types: {T2: [float8e4m3fn, float8e5m2, int8, uint8]}}
    - {versions: [21], types: {T2: [int8, int16, uint4, uint8, uint16]}, until: '2024.6'}
    - {versions: [21], types: {T2: [float8e4m3fn, float8e5m2, int4, int8, int16, uint4, uint8, uint16]}, since: '2026.5'}
    - {versions: [23], types: {T3: [float4e2m1, int8, int16, uint4, uint8, uint16]}, until: '2024.6'}
    - {versions: [23, 24, 25, 28], types: {T3: [float8e4m3fn, float8e5m2, int4, int8, int16, uint4, uint8, uint16]}, since: '2026.5'}
    - {versions: [24], types: {T2: [bfloat16, float, float16, int32], T3: [float4e2m1, int8, int16, uint4, uint8, uint16]}, until: '2024.6'}
    - {versions: [25], types: {T2: [bfloat16, float, float16, int32], T3: [float4e2m1, float8e4m3fn, int8, int16, uint4, uint8, uint16]}, until: '2024.6'}
    - {versions: [28], types: {T2: [bfloat16, float, float16, int32], T3: [float4e2m1, float8e5m2fnuz, int8, int16, uint4, uint8, uint16]}, until: '2024.6'}
  RMSNormalization:
    - {versions: [23], since: '2026.5'}
  RNN:
    - {versions: [1, 7, 14, 22]}
  RandomNormal:
    - {versions: [1, 22]}
  RandomNormalLike:
    - {versions: [1], types: {T1: [numbers, bool]}}
    - {versions: [22], types: {T1: [numbers, bfloat16, bool]}}
  RandomUniform:
    - {versions: [1, 22], types: {T: [float]}}
  RandomUniformLike:
    - {versions: [1], types: {T1: [numbers, bool], T2: [float]}}
    - {versions: [22], types: {T1: [numbers, bfloat16, bool], T2: [float]}}
  Range:
    - {versions: [11, 27]}
  Reciprocal:
    - {versions: [1, 6, 13]}
  ReduceL1:
    - {versions: [1, 11, 13, 18]}
  ReduceL2:
    - {versions: [1, 11, 13]}
    - {versions: [18], types: {T: [floats, bfloat16]}}
  ReduceLogSum:
    - {versions: [1, 11, 13]}
    - {versions: [18], types: {T: [wide_integers, floats]}}
    - {versions: [28], types: {T: [floats]}}
  ReduceLogSumExp:
    - {versions: [1, 11, 13]}
    - {versions: [18], types: {T: [wide_integers, floats]}}
    - {versions: [28], types: {T: [floats]}}
  ReduceMax:
    - {versions: [1, 11, 13]}
    - {versions: [12], types: {T: [wide_integers, floats]}}
    - {versions: [18], types: {T: [wide_integers, floats, int8, uint8]}}
    - {versions: [20], types: {T: [wide_integers, floats, bool, int8, uint8]}}
  ReduceMean:
    - {versions: [1, 11, 13]}
    - {versions: [18], types: {T: [wide_integers, floats]}}
  ReduceMin:
    - {versions: [1, 11, 13]}
    - {versions: [12], types: {T: [wide_integers, floats]}}
    - {versions: [18], types: {T: [wide_integers, floats, int8, uint8]}}
    - {versions: [20], types: {T: [wide_integers, floats, bool, int8, uint8]}}
  ReduceProd:
    - {versions: [1, 11, 13]}
    - {versions: [18], types: {T: [wide_integers, floats]}}
  ReduceSum:
    - {versions: [1, 11]}
    - {versions: [13], types: {T: [wide_integers, floats]}}
  ReduceSumSquare:
    - {versions: [1, 11, 13]}
    - {versions: [18], types: {T: [wide_integers, floats]}}
  Relu:
    - {versions: [1, 6, 13, 14]}
  Reshape:
    - {versions: [1]}
    - {versions: [5], types: {T: [numbers, bool]}}
    - {versions: [13, 14], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [19], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23, 24, 25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [24, 25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Resize:
    - {versions: [10], types: {T: [float, float16, int8, int32, int64, uint8]}, until: '2024.6'}
    - {versions: [10], types: {T: [floats, int8, int32, int64, uint8]}, since: '2026.5'}
    - {versions: [11], types: {T1: [float, float16, int8, int32, int64, uint8]}, until: '2024.6'}
    - {versions: [11], types: {T1: [floats, int8, int32, int64, uint8]}, since: '2026.5'}
    - {versions: [13], types: {T1: [bfloat16, float, float16, int8, int32, int64, uint8]}, until: '2024.6'}
    - {versions: [13, 18, 19], types: {T1: [floats, bfloat16, int8, int32, int64, uint8]}, since: '2026.5'}
    - {versions: [18, 19], types: {T1: [bfloat16, float, float16, int8, int32, int64, uint8], T2: [float, float16]}, until: '2024.6'}
  ReverseSequence:
    - {versions: [10], types: {T: [numbers, bool]}}
    - {versions: [28], types: {T: [numbers, bfloat16, bool]}}
  RoiAlign:
    - {versions: [10, 16, 22]}
  RotaryEmbedding:
    - {versions: [23], since: '2026.5'}
  Round:
    - {versions: [11, 22]}
  STFT:
    - {versions: [17], types: {T1: [bfloat16, float, float16]}, until: '2024.6'}
    - {versions: [17], since: '2026.5'}
  Scan:
    - {versions: [8, 9, 11, 16, 19, 21, 23, 25]}
    - {versions: [24], types: {V: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [24], types: {V: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Scatter:
    - {versions: [9], types: {T: [numbers, bool]}}
  ScatterElements:
    - {versions: [11], types: {T: [numbers, bool]}}
    - {versions: [13, 16, 18, 29], types: {T: [numbers, bfloat16, bool]}}
  ScatterND:
    - {versions: [11], types: {T: [numbers, bool]}}
    - {versions: [13, 16, 18, 29], types: {T: [numbers, bfloat16, bool]}}
  Selu:
    - {versions: [1, 6, 22]}
  Shape:
    - {versions: [1], types: {T: [numbers, bool]}}
    - {versions: [13, 15], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [19], types: {T: [numbers, bfloat16, bool]}, until: '2024.6'}
    - {versions: [19], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}, since: '2026.5'}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23, 24, 25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [24, 25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Shrink:
    - {versions: [9]}
  Sigmoid:
    - {versions: [1, 6, 13]}
  Sign:
    - {versions: [9, 13]}
  Sin:
    - {versions: [7, 22]}
  Sinh:
    - {versions: [9, 22]}
  Size:
    - {versions: [1], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [19], types: {T: [numbers, bfloat16, bool]}, until: '2024.6'}
    - {versions: [19], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}, since: '2026.5'}
    - {versions: [21, 23, 24, 25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [24, 25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Slice:
    - {versions: [1, 10, 11], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
  Softmax:
    - {versions: [1, 11, 13]}
  SoftmaxCrossEntropyLoss:
    - {versions: [12, 13]}
  Softplus:
    - {versions: [1, 22]}
  Softsign:
    - {versions: [1, 22]}
  SpaceToDepth:
    - {versions: [1], types: {T: [numbers, bool]}}
    - {versions: [13, 28], types: {T: [numbers, bfloat16, bool]}}
  Split:
    - {versions: [1]}
    - {versions: [2, 11], types: {T: [numbers, bool]}}
    - {versions: [13, 18], types: {T: [numbers, bfloat16, bool]}}
  Sqrt:
    - {versions: [1, 6, 13]}
  Squeeze:
    - {versions: [1, 11], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23, 25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}, since: '2026.5'}
    - {versions: [24], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}}
    - {versions: [25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Sub:
    - {versions: [1, 6, 7, 13, 14]}
  Sum:
    - {versions: [1, 6, 8, 13]}
  Swish:
    - {versions: [24], types: {T: [float]}, until: '2024.6'}
    - {versions: [24], since: '2026.5'}
  Tan:
    - {versions: [7, 22]}
  Tanh:
    - {versions: [1, 6, 13]}
  TensorScatter:
    - {versions: [24], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  ThresholdedRelu:
    - {versions: [10, 22]}
  Tile:
    - {versions: [6], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
  TopK:
    - {versions: [1, 10, 11, 24]}
  Transpose:
    - {versions: [1], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [24, 25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [24, 25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Trilu:
    - {versions: [14], types: {T: [numbers, bfloat16, bool]}}
  Unique:
    - {versions: [11], types: {T: [numbers, bool]}}
    - {versions: [28], types: {T: [numbers, bfloat16, bool]}}
  Unsqueeze:
    - {versions: [1, 11], types: {T: [numbers, bool]}}
    - {versions: [13], types: {T: [numbers, bfloat16, bool]}}
    - {versions: [21], types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [23], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, int4, uint4]}}
    - {versions: [24], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}}
    - {versions: [25], types: {T: [numbers, bfloat16, bool, int4, uint4]}, until: '2024.6'}
    - {versions: [25], types: {T: [numbers, bfloat16, bool, float4e2m1, float8e4m3fn, float8e5m2, float8e8m0, int4, uint4]}, since: '2026.5'}
  Upsample:
    - {versions: [1], types: {T: [float, float16, int32, int64]}, until: '2024.6'}
    - {versions: [1], types: {T: [floats, int32, int64]}, since: '2026.5'}
    - {versions: [7, 9], types: {T: [float, float16, int8, int32, int64, uint8]}, until: '2024.6'}
    - {versions: [7, 9], types: {T: [floats, int8, int32, int64, uint8]}, since: '2026.5'}
  Where:
    - {versions: [9], types: {T: [numbers, bool]}}
    - {versions: [16], types: {T: [numbers, bfloat16, bool]}}
  Xor:
    - {versions: [1, 7]}
  ai.onnx.ml.Normalizer:
    - {versions: [1], since: '2026.5'}
  com.microsoft.Attention:
    - {versions: [1]}
  com.microsoft.BiasAdd:
    - {versions: [1], since: '2026.5'}
  com.microsoft.BiasGelu:
    - {versions: [1]}
  com.microsoft.BifurcationDetector:
    - {versions: [1], since: '2026.5'}
  com.microsoft.DequantizeLinear:
    - {versions: [1], types: {T2: [float]}, until: '2024.6'}
    - {versions: [1], since: '2026.5'}
  com.microsoft.DynamicQuantizeLSTM:
    - {versions: [1], since: '2026.5'}
  com.microsoft.DynamicQuantizeMatMul:
    - {versions: [1], since: '2026.5'}
  com.microsoft.EmbedLayerNormalization:
    - {versions: [1]}
  com.microsoft.FastGelu:
    - {versions: [1], types: {T: [bfloat16, float, float16]}, since: '2026.5'}
  com.microsoft.FusedConv:
    - {versions: [1]}
  com.microsoft.FusedGemm:
    - {versions: [1]}
  com.microsoft.FusedMatMul:
    - {versions: [1], since: '2026.5'}
  com.microsoft.GatherND:
    - {versions: [1], types: {T: [numbers, bool]}}
  com.microsoft.Gelu:
    - {versions: [1]}
  com.microsoft.GroupNorm:
    - {versions: [1], since: '2026.5'}
  com.microsoft.GroupQueryAttention:
    - {versions: [1], types: {T_CACHE: [bfloat16, float, float16]}, since: '2026.5'}
  com.microsoft.MatMulIntegerToFloat:
    - {versions: [1], since: '2026.5'}
  com.microsoft.MatMulNBits:
    - {versions: [1], types: {T1: [float, float16], T3: [float, float16]}, until: '2024.6'}
    - {versions: [1], since: '2026.5'}
  com.microsoft.MultiHeadAttention:
    - {versions: [1], since: '2026.5'}
  com.microsoft.Pad:
    - {versions: [1]}
  com.microsoft.QLinearAdd:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearAveragePool:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearConcat:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearLeakyRelu:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearMul:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearReduceMean:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearSigmoid:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearSoftmax:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QLinearWhere:
    - {versions: [1], since: '2026.5'}
  com.microsoft.QuantizeLinear:
    - {versions: [1], types: {T2: [int8, int16, uint8, uint16]}, until: '2024.6'}
    - {versions: [1], since: '2026.5'}
  com.microsoft.QuickGelu:
    - {versions: [1], types: {T: [float]}}
  com.microsoft.Range:
    - {versions: [1], since: '2026.5'}
  com.microsoft.RotaryEmbedding:
    - {versions: [1], since: '2026.5'}
  com.microsoft.SkipLayerNormalization:
    - {versions: [1], since: '2026.5'}
  com.microsoft.SkipSimplifiedLayerNormalization:
    - {versions: [1], since: '2026.5'}
  com.microsoft.Trilu:
    - {versions: [1]}

operators:
  Abs:
    - versions: [1]
      require:
        # Abs-1(X: float[]=(2.4375), consumed_inputs=(0)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- Abs-5 with a message: Check '(!node.has_attribute("consumed_inputs"))' failed at ...
        consumed-inputs-above-minus-1:
          that: consumed_inputs is None or all(i <= -1 for i in consumed_inputs)
          message: openvino fails where an entry of consumed_inputs is above -1.
  AffineGrid:
    - versions: [20]
      since: '2026.5'
      require:
        # AffineGrid-20(theta: const float[1, 2, 3]=(1, 0, 0.5, 0, 1, 0), size: int64[4]=(1, 1, 2, 2)) -> grid
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- AffineGrid-20 with a message: While validating ONNX node '<Node(AffineGrid): grid>': Exception from ...
        shape-size-not-fixed:
          that: known(size.shape)
          message: openvino fails where the shape of size is not fixed.
  Bernoulli:
    - versions: [15]
      until: '2024.6'
      require:
        # Bernoulli-15(input: float[]=(0.7421875)) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:94: Check 'false' failed at src/frontends/onnx/frontend/src/frontend.cpp:161: FrontEnd API failed with GeneralFailure: Errors during ONNX translation: While validating ONNX node '<Node(RandomUniformLike): Func_Bernoulli0x7ffc12fc1f50X_random>': Exception from src/frontends/onnx/frontend/src/core/attribute.hpp:43: Invalid attribute ...
        seed-not-given:
          that: given(seed)
          message: openvino fails where seed is not given.
  Compress:
    - versions: [9, 11, 28]
      require:
        # Compress-9(input: float[0], condition: bool[0]) -> output
        # crashed: the process ended (Floating point exception)
        condition-empty:
          that: not surely(condition.size == 0)
          message: openvino crashes where condition is empty.
          outcome: crashes
        # Compress-9(input: float[1]=(3.875), condition: bool[1]=(1)) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:117: Exception from src/inference/src/dev/plugin.cpp:54: Check '!shape.rank().is_dynamic()' failed at src/plugins/intel_cpu/src/node.cpp:108: Unexpected: CPU plug-in doesn't support Squeeze operation with dynamic rank. Operation name: Squeeze_10791
        shape-input-not-fixed-and-axis-not-given:
          that: known(input.shape) or given(axis)
          message: openvino fails where the shape of input is not fixed and axis is not given.
  ConstantOfShape:
    - versions: [9, 20, 21, 23, 24, 25]
      require:
        # ConstantOfShape-9(input: int64[1]=(2)) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:117: Exception from src/inference/src/dev/plugin.cpp:54: Check '!shape.rank().is_dynamic()' failed at src/plugins/intel_cpu/src/node.cpp:108: Unexpected: CPU plug-in doesn't support Broadcast operation with dynamic rank. Operation name: output
        shape-input-not-fixed:
          that: known(input.shape)
          message: openvino fails where the shape of input is not fixed.
  Dropout:
    - versions: [1, 6]
      require:
        # Dropout-1(data: float[2]=(2.0625, -3.8125)) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- Dropout-5 with a message: Check '(!training_mode)' failed at src/frontends/onnx/frontend/src/op/dropout.cpp:17: While ...
        test-below-1:
          that: is_test >= 1
          message: openvino fails where is_test is below 1.
    - versions: [12, 13, 22]
      require:
        # Dropout-12(data: float[]=(-0.125), training_mode: bool[]=(0)) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- Dropout-12 with a message: Check '(ov::op::util::is_constant(ng_inputs.at(2).get_node_shared_ptr()))' failed at ...
        training-mode-not-constant:
          that: training_mode is None or is_constant(training_mode)
          message: openvino fails where training_mode is not a constant.
        # Dropout-12(data: float[]=(-2.5), training_mode: const bool[]=(1)) -> output, mask
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- Dropout-12 with a message: Check '(!training_mode)' failed at src/frontends/onnx/frontend/src/op/dropout.cpp:17: While ...
        training-mode-above-0:
          that: training_mode is None or all(i <= 0 for i in training_mode.value)
          message: openvino fails where an entry of training_mode is above 0.
  Expand:
    - versions: [8, 13]
      require:
        # Expand-8(input: const float[]=(-3.5625), shape: int64[1]=(2)) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:117: Exception from src/inference/src/dev/plugin.cpp:54: Check '!shape.rank().is_dynamic()' failed at src/plugins/intel_cpu/src/node.cpp:108: Unexpected: CPU plug-in doesn't support Broadcast operation with dynamic rank. Operation name: Broadcast_1226030
        shape-shape-not-fixed:
          that: known(shape.shape)
          message: openvino fails where the shape of shape is not fixed.
  GlobalLpPool:
    - versions: [1, 2, 22]
      require:
        # GlobalLpPool-1(X: float[1, 1, 1]=(2.6875)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- GlobalLpPool-1 with a message: While validating ONNX node '<Node(GlobalLpPool): Y>': Check 'data_shape[0].is_static()' failed ...
        shape-x-not-fixed:
          that: known(X.shape)
          message: openvino fails where the shape of X is not fixed.
  GroupNormalization:
    - versions: [21]
      until: '2024.6'
      require:
        # GroupNormalization-21(X: float[1, 2]=(-3.5625, 1.75), scale: float[2]=(4, 0.5), bias: float[2]=(2, -1), num_groups=1) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:94: Check 'false' failed at src/frontends/onnx/frontend/src/frontend.cpp:161: FrontEnd API failed with GeneralFailure: Errors during ONNX translation: While validating ONNX node '<Node(GroupNormalization): Y>': Check 'backward_compatible_check || in_out_elements_equal' failed at ...
        c-above-num-groups:
          that: c <= num_groups
          message: openvino fails where c is above num_groups.
  HammingWindow:
    - versions: [29]
      require:
        # HammingWindow-29(size: int64[]=(5)) -> output
        # gave 0.0869565 in place of 0.08000001 at [0] in output
        always:
          that: 'False'
          message: openvino always gives other numbers.
          outcome: differs
  MaxRoiPool:
    - versions: [1, 22]
      require:
        # MaxRoiPool-1(X: const float[1, 1, 1, 1]=(3.0625), rois: float[1, 5]=(0, 0.125, 0.5625, 2.25, 3), pooled_shape=(1, 1)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:117: Exception from src/inference/src/dev/plugin.cpp:54: Check 'dims[1] == 5' failed at src/plugins/intel_cpu/src/nodes/roi_pooling.cpp:466: ROIPooling node with name 'Y' has invalid shape on 1st input: [18446744073709551615,18446744073709551615]
        shape-rois-not-fixed:
          that: known(rois.shape)
          message: openvino fails where the shape of rois is not fixed.
  RMSNormalization:
    - versions: [23]
      since: '2026.5'
      require:
        # RMSNormalization-23(X: float[1]=(3.5), scale: double[1]=(0.75)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- RMSNormalization-23 with a message: While validating ONNX node '<Node(RMSNormalization): Y>': Check ...
        type-x-not-type-scale:
          that: X.dtype == scale.dtype
          message: openvino fails where the type of X is not the type of scale.
  RotaryEmbedding:
    - versions: [23]
      since: '2026.5'
      require:
        # RotaryEmbedding-23(X: const float[1, 1, 1, 2]=(2, 1), cos_cache: float[5, 1]=(-3.5, -2.9375, -2.625, -0.25, 0.5625), sin_cache: float[5, 1]=(-0.875, -2.625, 1.75, -2, 0.75), position_ids: int64[1, 1]=(3)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- RotaryEmbedding-23 with a message: Check '(cos_pshape.rank().is_static() && cos_pshape.rank().get_length() >= 2 && ...
        position-ids-given-and-later-dims-cos-cache-not-fixed:
          that: position_ids is None or known(cos_cache.shape[1:])
          message: openvino fails where position_ids is given and the later dims of cos_cache are not fixed.
  ScatterND:
    - versions: [29]
      until: '2024.6'
      require:
        # ScatterND-29(data: float[1]=(-3.25), indices: int64[1]=(0), updates: float[]=(2.8125), reduction=mean) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:94: Check 'false' failed at src/frontends/onnx/frontend/src/frontend.cpp:161: FrontEnd API failed with GeneralFailure: Errors during ONNX translation: Check '(reduction == "none")' failed at src/frontends/onnx/frontend/src/op/scatter_nd.cpp:25: While validating ONNX node '<Node(ScatterND): output>': Unsupported value of attribute: ...
        reduction-not-none:
          that: reduction == "none"
          message: openvino fails where reduction is not "none".
    - versions: [29]
      since: '2026.5'
      require:
        # ScatterND-29(data: float[1]=(-3.25), indices: int64[1]=(0), updates: float[]=(2.8125), reduction=mean) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- ScatterND-29 with a message: Check '(false)' failed at src/frontends/onnx/frontend/src/op/scatter_nd.cpp:53: While validating ...
        reduction-mean:
          that: reduction != "mean"
          message: openvino fails where reduction is "mean".
  Swish:
    - versions: [24]
      until: '2024.6'
      require:
        # Swish-24(X: float[]=(3), alpha=3) -> Y
        # gave 2.857722 in place of 2.99963 in Y
        alpha-not-1-0:
          that: alpha == 1.0
          message: openvino gives other numbers where alpha is not 1.0.
          outcome: differs
  TensorScatter:
    - versions: [24]
      since: '2026.5'
      require:
        # TensorScatter-24(past_cache: const int32[1, 1, 0], update: int32[1, 1, 0]) -> present_cache
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- TensorScatter-24 with a message: Check '(axis > 0 && axis < r)' failed at ...
        past-cache-constant-and-past-cache-empty:
          that: not is_constant(past_cache) or not surely(past_cache.size == 0)
          message: openvino fails where past_cache is a constant and past_cache is empty.
  ai.onnx.ml.Normalizer:
    - versions: [1]
      since: '2026.5'
      require:
        # Normalizer-1(X: float[1]=(-3.5)) -> Y
        # gave -1 in place of 1 at [0] in Y
        norm-max:
          that: norm != "MAX"
          message: openvino gives other numbers for some values where norm is "MAX".
          outcome: differs
          severity: warning
  com.microsoft.DynamicQuantizeLSTM:
    - versions: [1]
      since: '2026.5'
      require:
        # DynamicQuantizeLSTM-1(X: float[1, 1, 1]=(-0.5), W: int8[1, 1, 4]=(0, -1, 0, 1), R: int8[1, 1, 4]=(-1, 1, -1, 1), W_scale: float[1]=(0.25), W_zero_point: int8[1]=(0), R_scale: float[1]=(0.125), R_zero_point: int8[1]=(0)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.DynamicQuantizeLSTM with a message: While validating ONNX node '<Node(DynamicQuantizeLSTM): Y>': Check '_impl ...
        hidden-size-not-given:
          that: given(hidden_size)
          message: openvino fails where hidden_size is not given.
        # DynamicQuantizeLSTM-1(X: float[1, 1, 1]=(1.71875), W: const int8[1, 1, 4]=(0, 1, 0, 1), R: const int8[1, 1, 4]=(1, -1, 0, 0), P: float[1, 3]=(0.703125, 0.84375, -0.34375), W_scale: const float[1]=(0.25), W_zero_point: const int8[1]=(0), R_scale: const float[1]=(0.25), R_zero_point: const int8[1]=(0), hidden_size=1) -> Y_c
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.DynamicQuantizeLSTM with a message: Check '(!common::is_input_valid(node, 7))' failed at ...
        p-given:
          that: P is None
          message: openvino fails where P is given.
        # DynamicQuantizeLSTM-1(X: float[5, 1, 1]=(1.1875, 1.65625, 1.4375, -0.6875, 0.53125), W: int8[1, 1, 8], R: int8[1, 2, 8], B: float[1, 16], W_scale: float[1]=(0.125), W_zero_point: int8[1]=(0), R_scale: float[1]=(0.125), R_zero_point: int8[1]=(0), hidden_size=2, activations=(Relu, Sigmoid, LeakyRelu)) -> Y_c
        # failed to load: Exception from src/inference/src/cpp/core.cpp:117: Exception from src/inference/src/dev/plugin.cpp:54: Exception from src/core/src/pass/graph_rewrite.cpp:298: [ConvertLSTMSequenceToTensorIterator] END: node: opset5::LSTMSequence LSTMSequence_2167852 (opset1::Reshape Transpose_2167756[0]:f32[1,5,1], opset1::Constant Broadcast_2167840[0]:f32[1,1,2], opset1::Constant ...
        activations-given:
          that: not given(activations)
          message: openvino fails where activations is given.
  com.microsoft.FusedGemm:
    - versions: [1]
      require:
        # FusedGemm-1(A: float[1, 1]=(3), B: const float[1, 1]=(1.4375), activation=Softsign) -> Y
        # gave 4.3125 in place of 0.8117647 at [0, 0] in Y
        activation-among-celu-elu-hardsigmoid-parametricsoftplus-scaledtanh-selu-sigmoid-softplus-softsign-tanh:
          that: activation is None or activation not in ("Celu", "Elu", "HardSigmoid", "ParametricSoftplus", "ScaledTanh", "Selu", "Sigmoid", "Softplus", "Softsign", "Tanh")
          message: openvino gives other numbers where activation is among ("Celu", "Elu", "HardSigmoid", "ParametricSoftplus", "ScaledTanh", "Selu", "Sigmoid", "Softplus", "Softsign", "Tanh").
          outcome: differs
  com.microsoft.FusedMatMul:
    - versions: [1]
      since: '2026.5'
      require:
        # FusedMatMul-1(A: float[1, 2, 1]=(-3.875, -3.125), B: float[1, 1, 1]=(0), transBatchA=1) -> Y
        # gave the shape (1, 2, 1) in place of (2, 1, 1) in Y
        transbatcha-not-0:
          that: transBatchA == 0
          message: openvino gives other numbers where transBatchA is not 0.
          outcome: differs
        # FusedMatMul-1(A: float[1, 1, 64], B: float[2, 1, 64], transB=1, transBatchB=1) -> Y
        # gave the shape (2, 1, 1) in place of (1, 1, 2) in Y
        transbatchb-not-0:
          that: transBatchB == 0
          message: openvino gives other numbers where transBatchB is not 0.
          outcome: differs
  com.microsoft.GroupQueryAttention:
    - versions: [1]
      since: '2026.5'
      require:
        # GroupQueryAttention-1(query: float16[2, 2, 96], seqlens_k: int32[2]=(1, 1), total_sequence_length: int32[]=(2), num_heads=2, kv_num_heads=2, local_window_size=1, causal=0) -> output, present_key
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.GroupQueryAttention with a message: While validating ONNX node '<Node(GroupQueryAttention): output>': Check ...
        causal-below-1-and-local-window-size-above-minus-1:
          that: causal >= 1 or local_window_size <= -1
          message: openvino fails where causal is below 1 and local_window_size is above -1.
        # GroupQueryAttention-1(query: float16[2, 2, 96], seqlens_k: int32[2]=(1, 1), total_sequence_length: int32[]=(2), query_seqlens: int32[2]=(2, 2), num_heads=2, kv_num_heads=2, causal=0) -> output, present_key
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.GroupQueryAttention with a message: While validating ONNX node '<Node(GroupQueryAttention): output>': Check ...
        shape-query-seqlens-above-1:
          that: query_seqlens is None or all(i <= 1 for i in query_seqlens.shape)
          message: openvino fails where an entry of the shape of query_seqlens is above 1.
  com.microsoft.MatMulIntegerToFloat:
    - versions: [1]
      since: '2026.5'
      require:
        # MatMulIntegerToFloat-1(A: uint8[8], B: const int8[8], a_scale: const float[]=(0.125), b_scale: const float[1, 1]=(0.5)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.MatMulIntegerToFloat with a message: While validating ONNX node '<Node(MatMulIntegerToFloat): Y>': Check ...
        shape-a-fixed-and-rank-b-scale-2:
          that: not known(A.shape) or b_scale.rank != 2
          message: openvino fails where the shape of A is fixed and the rank of b_scale is 2.
        # MatMulIntegerToFloat-1(A: uint8[8], B: const int8[8], a_scale: const float[]=(0.125), b_scale: const float[1, 1]=(0.5)) -> Y
        # gave the shape (8) in place of () in Y
        rank-b-scale-2:
          that: b_scale.rank != 2
          message: openvino gives other numbers where the rank of b_scale is 2.
          outcome: differs
        # MatMulIntegerToFloat-1(A: uint8[1]=(1), B: int8[1]=(-4), a_scale: float[]=(0.5), b_scale: float[]=(0.25), bias: float[1]=(-3.75)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.MatMulIntegerToFloat with a message: Check '(b_shape.rank().is_static() && b_shape.rank().get_length() >= 2)' ...
        bias-given-and-rank-b-below-2:
          that: bias is None or B.rank >= 2
          message: openvino fails where bias is given and the rank of B is below 2.
  com.microsoft.MatMulNBits:
    - versions: [1]
      until: '2024.6'
      require:
        # MatMulNBits-1(A: float[16], B: const uint8[1, 1, 8], scales: const float[1]=(0.5), bias: float[1]=(1.5), K=16, N=1, block_size=16) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:94: Check 'false' failed at src/frontends/onnx/frontend/src/frontend.cpp:161: FrontEnd API failed with GeneralFailure: Errors during ONNX translation: Check '(zero_points.get_element_type() == ov::element::u8 || zero_points.get_element_type() == ov::element::i32 || zero_points.get_element_type() == ov::element::f32 || ...
        bias-given:
          that: bias is None
          message: openvino fails where bias is given.
        # MatMulNBits-1(A: float[48], B: uint8[2, 3, 8], scales: float[6]=(0.125, 0.125, 0.125, 0.5, 0.25, 0.125), K=48, N=2, block_size=16) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:94: Check 'false' failed at src/frontends/onnx/frontend/src/frontend.cpp:161: FrontEnd API failed with GeneralFailure: Errors during ONNX translation: Check '(dynamic_cast<v0::Constant*>(b_quantized.get_node()) != nullptr)' failed at src/frontends/onnx/frontend/src/op/com.microsoft/matmulnbits.cpp:55: While validating ONNX node ...
        b-not-constant:
          that: is_constant(B)
          message: openvino fails where B is not a constant.
        # MatMulNBits-1(A: float[16], B: const uint8[2, 1, 8], scales: const float[2, 1]=(0.25, 0.5), K=16, N=2, block_size=16) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:94: Check 'false' failed at src/frontends/onnx/frontend/src/frontend.cpp:161: FrontEnd API failed with GeneralFailure: Errors during ONNX translation: While validating ONNX node '<Node(MatMulNBits): Y>': Check 'TRShape::broadcast_merge_into(output_shape, input_shapes[1], autob)' failed at ...
        scales-shape-minus-2-above-1:
          that: scales.rank < 2 or scales.shape[-2] <= 1
          message: openvino fails where scales.shape[-2] is above 1.
        # MatMulNBits-1(A: float[4]=(1.4375, -3.9375, 2.625, -2.625), B: const uint8[1, 1, 8], scales: const float[1]=(0.125), g_idx: int32[4]=(0, 0, 0, 0), K=4, N=1, block_size=16) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:94: Check 'false' failed at src/frontends/onnx/frontend/src/frontend.cpp:161: FrontEnd API failed with GeneralFailure: Errors during ONNX translation: Check '(zero_points.get_element_type() == ov::element::u8 || zero_points.get_element_type() == ov::element::i32 || zero_points.get_element_type() == ov::element::f32 || ...
        g-idx-given:
          that: g_idx is None
          message: openvino fails where g_idx is given.
    - versions: [1]
      since: '2026.5'
      require:
        # MatMulNBits-1(A: const float[17, 2, 48], B: const uint8[2, 2, 8], scales: const float[4]=(0.25, 0.25, 0.125, 0.125), g_idx: const int32[48], K=48, N=2, bits=2, block_size=32) -> Y
        # crashed: the process ended (Aborted): malloc_consolidate(): invalid chunk size
        g-idx-given-and-bits-below-3-and-inputs-all-constants:
          that: g_idx is None or bits >= 3 or not all(is_constant(x) for x in (A, B, scales, zero_points, g_idx, bias) if x is not None)
          message: openvino crashes where g_idx is given and bits is below 3 and the inputs are all constants.
          outcome: crashes
  com.microsoft.Pad:
    - versions: [1]
      require:
        # Pad-1(data: float[1]=(1.5), pads: int64[2]=(2, 1), mode=wrap) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.Pad with a message: While validating ONNX node '<Node(Pad): output>': Exception from ...
        mode-wrap:
          that: mode != "wrap"
          message: openvino fails where mode is "wrap".
        # Pad-1(data: float[1]=(-0.75), pads: const int64[2]=(1, 0), value: float[1]=(9)) -> output
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.Pad with a message: While validating ONNX node '<Node(Pad): output>': Exception from ...
        shape-value-not-fixed:
          that: value is None or known(value.shape)
          message: openvino fails where the shape of value is not fixed.
    - versions: [1]
      until: '2024.6'
      require:
        # Pad-1(data: float[1]=(-0.75), pads: const int64[2]=(1, 0), value: float[1]=(9)) -> output
        # gave 0 in place of 9 at [0] in output
        pads-constant-and-value-not-constant:
          that: not is_constant(pads) or value is None or is_constant(value)
          message: openvino gives other numbers where pads is a constant and value is not a constant.
          outcome: differs
        # Pad-1(data: float[]=(1.9375), pads: int64[0]) -> output
        # failed to run: Exception from src/inference/src/cpp/infer_request.cpp:223: Exception from src/plugins/intel_cpu/src/graph.cpp:1365: Node output of type Pad Exception from src/plugins/intel_cpu/src/nodes/pad.cpp:402: Pad node with name 'output' has not compiled executor.
        pads-empty:
          that: not surely(pads.size == 0)
          message: openvino fails where pads is empty.
  com.microsoft.QLinearAveragePool:
    - versions: [1]
      since: '2026.5'
      require:
        # QLinearAveragePool-1(X: uint8[1, 1, 1]=(8), x_scale: float[]=(1), x_zero_point: uint8[]=(10), y_scale: float[]=(0.5), kernel_shape=(1)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.QLinearAveragePool with a message: While validating ONNX node '<Node(QLinearAveragePool): Y>': Check ...
        y-zero-point-not-given:
          that: y_zero_point is not None
          message: openvino fails where y_zero_point is not given.
        # QLinearAveragePool-1(X: uint8[1, 1, 4, 2, 1], x_scale: float[]=(1), x_zero_point: uint8[]=(10), y_scale: float[]=(0.5), y_zero_point: uint8[]=(0), strides=(2, 5, 1), kernel_shape=(3, 2, 2)) -> Y
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.QLinearAveragePool with a message: While validating ONNX node '<Node(QLinearAveragePool): Y>': Check ...
        later-dims-x-fixed-and-result-empty:
          that: not known(X.shape[1:]) or not surely(outputs[0].size == 0)
          message: openvino fails where the later dims of X are fixed and the result is empty.
  com.microsoft.QLinearReduceMean:
    - versions: [1]
      since: '2026.5'
      require:
        # QLinearReduceMean-1(data: uint8[1]=(6), data_scale: float[]=(0.125), reduced_scale: float[]=(1), axes=(0, 0), keepdims=0) -> reduced
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.QLinearReduceMean with a message: While validating ONNX node '<Node(QLinearReduceMean): reduced>': Check ...
        reduced-zero-point-not-given:
          that: reduced_zero_point is not None
          message: openvino fails where reduced_zero_point is not given.
        # QLinearReduceMean-1(data: uint8[]=(6), data_scale: float[]=(0.125), reduced_scale: float[]=(1), reduced_zero_point: uint8[]=(0), axes=(0, 0), keepdims=1) -> reduced
        # failed to load: Exception from src/inference/src/cpp/core.cpp:105: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- com.microsoft.QLinearReduceMean with a message: While validating ONNX node '<Node(QLinearReduceMean): reduced>': Exception ...
        rank-data-below-1:
          that: data.rank >= 1
          message: openvino fails where the rank of data is below 1.
  com.microsoft.Range:
    - versions: [1]
      since: '2026.5'
      require:
        # Range-1(start: float[]=(3), limit: float[]=(-3.5)) -> Y
        # gave the shape (7) in place of (0) in Y
        result-empty:
          that: not surely(outputs[0].size == 0)
          message: openvino gives other numbers where the result is empty.
          outcome: differs
  com.microsoft.SkipSimplifiedLayerNormalization:
    - versions: [1]
      since: '2026.5'
      require:
        # SkipSimplifiedLayerNormalization-1(input: float[1, 1]=(3.75), skip: float[1, 1]=(0.875), gamma: float[1]=(-0.25)) -> output, mean
        # gave 21.39062 in place of 0 at [0, 0] in mean
        output-mean-asked-for:
          that: not wanted(mean)
          message: openvino gives other numbers where the output mean is asked for.
          outcome: differs
