# Measured by `onnxdefs probe`. Do not edit it: runtime.yaml overrides it, rule by rule.

releases: ["4.6", "4.14", "5.1"]

ir_versions: {max: 14}

opsets:
  ai.onnx: {max: 29}
  ai.onnx.preview: {max: 1, since: '5.1'}
  com.microsoft: {max: 1}

kernels:
  Abs:
    - {versions: [1, 6, 13]}
  Acos:
    - {versions: [7, 22]}
  Acosh:
    - {versions: [9, 22]}
  Add:
    - {versions: [1], types: {T: [float, float16]}, until: '4.6'}
    - {versions: [1, 6, 13], since: '4.14'}
    - {versions: [6, 13], types: {T: [float, int32, int64]}, until: '4.6'}
    - {versions: [7, 14]}
  AffineGrid:
    - {versions: [20], since: '5.1'}
  And:
    - {versions: [1, 7], since: '5.1'}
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
    - {versions: [23], types: {T1: [bfloat16, float, float16], T2: [bfloat16, float, float16]}, since: '5.1'}
    - {versions: [24, 25], types: {T1: [bfloat16, float, float16], T2: [bfloat16, float, float16], U: [integers, bfloat16, bool, float, float16]}, since: '5.1'}
  AveragePool:
    - {versions: [1, 7, 10, 11, 19, 22], until: '4.14'}
    - {versions: [1, 7, 10, 11, 19], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [22], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  BatchNormalization:
    - {versions: [1, 6, 7, 9], types: {T: [float]}, until: '4.6'}
    - {versions: [1, 6, 7, 9], since: '4.14', until: '4.14'}
    - {versions: [1, 6, 7, 9], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [14], types: {T: [float], U: [float]}, until: '4.6'}
    - {versions: [14], types: {T: [floats], U: [floats]}, since: '4.14', until: '4.14'}
    - {versions: [14], types: {T: [bfloat16, float, float16], U: [bfloat16, float, float16]}, since: '5.1'}
    - {versions: [15], types: {T1: [float], T2: [float]}, until: '4.6'}
    - {versions: [15], types: {T1: [floats], T2: [floats]}, since: '4.14', until: '4.14'}
    - {versions: [15], types: {T: [bfloat16, float, float16], T1: [bfloat16, float, float16], T2: [bfloat16, float, float16]}, since: '5.1'}
  BitCast:
    - {versions: [26], types: {T1: [integers, float8s, complex, bfloat16, bool, double, float, float4e2m1, float8e8m0, int4, uint4], T2: [numbers, complex, bfloat16, bool, float4e2m1, float8e4m3fn, float8e4m3fnuz, int4, uint4]}, since: '5.1'}
  BitShift:
    - {versions: [11, 28], since: '5.1'}
  BitwiseAnd:
    - {versions: [18], since: '5.1'}
  BitwiseNot:
    - {versions: [18], since: '5.1'}
  BitwiseOr:
    - {versions: [18], since: '5.1'}
  BitwiseXor:
    - {versions: [18], since: '5.1'}
  BlackmanWindow:
    - {versions: [17], since: '5.1'}
  Cast:
    - {versions: [1, 6, 9, 13, 19, 21, 23, 24, 25, 28], until: '4.14'}
    - {versions: [6], types: {T2: [signed, floats, bool, uint8, uint16]}, since: '5.1'}
    - {versions: [9], types: {T1: [numbers, bool], T2: [signed, floats, bool, uint8, uint16]}, since: '5.1'}
    - {versions: [13], types: {T1: [numbers, bfloat16, bool], T2: [signed, floats, bfloat16, bool, uint8, uint16]}, since: '5.1'}
    - {versions: [19], types: {T1: [numbers, float8s, bfloat16, bool], T2: [signed, float8s, floats, bfloat16, bool, uint8, uint16]}, since: '5.1'}
    - {versions: [21], types: {T1: [numbers, float8s, bfloat16, bool, int4, uint4], T2: [signed, float8s, floats, bfloat16, bool, int4, uint4, uint8, uint16]}, since: '5.1'}
    - {versions: [23], types: {T1: [numbers, float8s, bfloat16, bool, float4e2m1, int4, uint4], T2: [signed, float8s, floats, bfloat16, bool, float4e2m1, int4, uint4, uint8, uint16]}, since: '5.1'}
    - {versions: [24, 25, 28], types: {T1: [numbers, float8s, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4], T2: [signed, float8s, floats, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4, uint8, uint16]}, since: '5.1'}
  CastLike:
    - {versions: [15], types: {T1: [numbers, bfloat16, bool], T2: [signed, floats, bfloat16, bool, uint8, uint16]}, since: '5.1'}
    - {versions: [19], types: {T1: [numbers, float8s, bfloat16, bool], T2: [signed, float8s, floats, bfloat16, bool, uint8, uint16]}, since: '5.1'}
    - {versions: [21], types: {T1: [numbers, float8s, bfloat16, bool, int4, uint4], T2: [signed, float8s, floats, bfloat16, bool, int4, uint4, uint8, uint16]}, since: '5.1'}
    - {versions: [23], types: {T1: [numbers, float8s, bfloat16, bool, float4e2m1, int4, uint4], T2: [signed, float8s, floats, bfloat16, bool, float4e2m1, int4, uint4, uint8, uint16]}, since: '5.1'}
    - {versions: [24, 25], types: {T1: [numbers, float8s, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4], T2: [signed, float8s, floats, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4, uint8, uint16]}, since: '5.1'}
  CausalConvWithState:
    - {versions: [27, 29], since: '5.1'}
  Ceil:
    - {versions: [1, 6, 13]}
  Celu:
    - {versions: [12, 28]}
  CenterCropPad:
    - {versions: [18], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Clip:
    - {versions: [1, 6, 11]}
    - {versions: [12, 13], until: '4.6'}
    - {versions: [12, 13], since: '5.1'}
    - {versions: [12], types: {T: [floats, int8, int32, int64, uint8, uint32]}, since: '4.14', until: '4.14'}
    - {versions: [13], types: {T: [floats, int8, uint8, uint64]}, since: '4.14', until: '4.14'}
  Compress:
    - {versions: [9, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [28], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Concat:
    - {versions: [1]}
    - {versions: [4, 11, 13], until: '4.14'}
    - {versions: [4, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Constant:
    - {versions: [1, 9, 11, 12, 13, 19, 21, 23, 24, 25], since: '5.1'}
  ConstantOfShape:
    - {versions: [9, 20, 21, 23, 24, 25], since: '5.1'}
  Conv:
    - {versions: [1], until: '4.14'}
    - {versions: [1, 11], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [11, 22], types: {T: [float, float16]}, until: '4.6'}
    - {versions: [11], since: '4.14', until: '4.14'}
    - {versions: [22], types: {T: [floats]}, since: '4.14', until: '4.14'}
    - {versions: [22], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  ConvInteger:
    - {versions: [10], since: '5.1'}
  ConvTranspose:
    - {versions: [1, 11, 22], until: '4.14'}
    - {versions: [1, 11], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [22], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  Cos:
    - {versions: [7, 22]}
  Cosh:
    - {versions: [9, 22]}
  CumProd:
    - {versions: [26], since: '5.1'}
  CumSum:
    - {versions: [11, 14]}
  DFT:
    - {versions: [17, 20], since: '5.1'}
  DepthToSpace:
    - {versions: [1, 11, 13, 28], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, complex, int8, int64, uint8]}, since: '5.1'}
    - {versions: [13, 28], types: {T: [floats, complex, bfloat16, int8, int64, uint8]}, since: '5.1'}
  DequantizeLinear:
    - {versions: [10, 13]}
    - {versions: [19, 21, 23, 25], types: {T1: [int8, int32, uint8], T2: [float]}, until: '4.6'}
    - {versions: [19, 21, 23, 24], since: '4.14'}
    - {versions: [24, 28], types: {T1: [int8, int32, uint8], T2: [float, float8e8m0]}, until: '4.6'}
    - {versions: [25, 28], since: '4.14', until: '4.14'}
    - {versions: [25, 28], types: {T1: [float8s, float4e2m1, int4, int8, int16, int32, uint4, uint8, uint16]}, since: '5.1'}
  Det:
    - {versions: [11, 22], since: '5.1'}
  Div:
    - {versions: [1], types: {T: [float]}, until: '4.6'}
    - {versions: [1, 6, 13, 14], since: '4.14'}
    - {versions: [6, 13], types: {T: [float, int32, int64]}, until: '4.6'}
    - {versions: [7]}
    - {versions: [14], types: {T: [float, int32]}, until: '4.6'}
  Dropout:
    - {versions: [1, 6, 7, 10, 12, 13]}
    - {versions: [22], types: {T1: [floats, bfloat16, float8e5m2]}, until: '4.6'}
    - {versions: [22], since: '4.14'}
  DynamicQuantizeLinear:
    - {versions: [11], since: '4.14'}
  Einsum:
    - {versions: [12, 28], since: '4.14', until: '4.14'}
    - {versions: [12], types: {T: [floats]}, since: '5.1'}
    - {versions: [28], types: {T: [floats, bfloat16]}, since: '5.1'}
  Elu:
    - {versions: [1, 6, 22]}
  Equal:
    - {versions: [1, 7, 11, 13, 19], until: '4.14'}
    - {versions: [1, 7], types: {T: [int32, int64]}, since: '5.1'}
    - {versions: [11], types: {T: [numbers]}, since: '5.1'}
    - {versions: [13, 19], types: {T: [numbers, bfloat16]}, since: '5.1'}
  Erf:
    - {versions: [9], until: '4.14'}
    - {versions: [9], types: {T: [floats]}, since: '5.1'}
    - {versions: [13]}
  Exp:
    - {versions: [1, 6, 13]}
  Expand:
    - {versions: [8, 13], until: '4.14'}
    - {versions: [8], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  EyeLike:
    - {versions: [9], types: {T1: [signed, floats, bool, uint8, uint16], T2: [signed, floats, bool, uint8, uint16]}, since: '5.1'}
    - {versions: [22], types: {T1: [signed, floats, bfloat16, bool, uint8, uint16], T2: [signed, floats, bfloat16, bool, uint8, uint16]}, since: '5.1'}
  Flatten:
    - {versions: [1]}
    - {versions: [9, 11, 13, 21, 23, 24, 25], until: '4.14'}
    - {versions: [9, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [21], types: {T: [numbers, float8s, complex, bfloat16, bool, int4, uint4]}, since: '5.1'}
    - {versions: [23], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Floor:
    - {versions: [1, 6, 13]}
  GRU:
    - {versions: [1, 22], since: '5.1'}
    - {versions: [3, 7, 14, 22], types: {T: [float]}, until: '4.6'}
    - {versions: [3, 7, 14], since: '4.14'}
    - {versions: [22], types: {T: [floats]}, since: '4.14', until: '4.14'}
  Gather:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  GatherElements:
    - {versions: [11, 13], since: '4.14', until: '4.14'}
    - {versions: [11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  GatherND:
    - {versions: [11, 12], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13, 29], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Gelu:
    - {versions: [20], since: '4.14'}
  Gemm:
    - {versions: [1, 6, 9, 11, 13, 29], types: {T: [float]}, until: '4.6'}
    - {versions: [1, 6, 7], since: '4.14'}
    - {versions: [7], types: {T: [float, float16]}, until: '4.6'}
    - {versions: [9, 11, 13, 29], since: '4.14', until: '4.14'}
    - {versions: [9, 11], types: {T: [floats]}, since: '5.1'}
    - {versions: [13, 29], types: {T: [floats, bfloat16]}, since: '5.1'}
  GlobalAveragePool:
    - {versions: [1, 22], until: '4.14'}
    - {versions: [1], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [22], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  GlobalMaxPool:
    - {versions: [1, 22], until: '4.14'}
    - {versions: [1], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [22], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  Greater:
    - {versions: [1, 7, 9, 13]}
  GreaterOrEqual:
    - {versions: [12, 16], since: '4.14'}
  GridSample:
    - {versions: [16, 20], types: {T1: [complex, float, float16, uint8]}, since: '5.1'}
    - {versions: [22], types: {T1: [complex, bfloat16, float, float16, uint8], T2: [bfloat16, float, float16]}, since: '5.1'}
  GroupNormalization:
    - {versions: [21], since: '4.14'}
  HammingWindow:
    - {versions: [17, 29], since: '5.1'}
  HannWindow:
    - {versions: [17], since: '5.1'}
  HardSigmoid:
    - {versions: [1, 6, 22]}
  HardSwish:
    - {versions: [14, 22]}
  Hardmax:
    - {versions: [1, 11, 13], since: '5.1'}
  Identity:
    - {versions: [1, 13], until: '4.14'}
    - {versions: [1], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [14, 16], types: {V: [all_ir4]}, until: '4.14'}
    - {versions: [14], types: {V: [numbers, complex, bfloat16, bool, seq(all_ir3)]}, since: '5.1'}
    - {versions: [16], types: {V: [numbers, complex, bfloat16, bool, seq(all_ir3), optional(complex), optional(string), optional(seq(all_ir3))]}, since: '5.1'}
    - {versions: [19], types: {V: [all_ir9]}, until: '4.14'}
    - {versions: [19], types: {V: [numbers, float8s, complex, bfloat16, bool, seq(all_ir3), optional(all_ir3), optional(seq(all_ir3))]}, since: '5.1'}
    - {versions: [21], types: {V: [all_ir10]}, until: '4.14'}
    - {versions: [21], types: {V: [numbers, float8s, complex, bfloat16, bool, int4, uint4, seq(all_ir3), optional(complex), optional(string), optional(seq(all_ir3))]}, since: '5.1'}
    - {versions: [23], types: {V: [all_ir11]}, until: '4.14'}
    - {versions: [23], types: {V: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4, seq(all_ir3), optional(complex), optional(string), optional(seq(all_ir3))]}, since: '5.1'}
    - {versions: [24], types: {V: [all_ir12]}, until: '4.14'}
    - {versions: [24], types: {V: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4, seq(all_ir3), optional(complex), optional(string), optional(seq(all_ir3))]}, since: '5.1'}
    - {versions: [25], types: {V: [all_ir13]}, until: '4.14'}
    - {versions: [25], types: {V: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4, seq(all_ir3), optional(all_ir3), optional(seq(all_ir3))]}, since: '5.1'}
  If:
    - {versions: [1, 11, 13, 16, 19, 21, 23, 24, 25], since: '5.1'}
  ImageDecoder:
    - {versions: [20], since: '5.1'}
  InstanceNormalization:
    - {versions: [1, 6, 22], types: {T: [float]}, until: '4.6'}
    - {versions: [1, 6, 22], since: '4.14'}
  IsInf:
    - {versions: [10, 20], since: '5.1'}
  IsNaN:
    - {versions: [9, 13, 20], since: '5.1'}
  LRN:
    - {versions: [1, 13]}
  LSTM:
    - {versions: [1, 7, 14, 22], types: {T: [float]}, until: '4.6'}
    - {versions: [1, 7, 14], since: '4.14'}
    - {versions: [22], types: {T: [floats]}, since: '4.14', until: '4.14'}
    - {versions: [22], since: '5.1'}
  LayerNormalization:
    - {versions: [17], types: {T: [floats]}, since: '4.14', until: '4.14'}
    - {versions: [17], since: '5.1'}
  LeakyRelu:
    - {versions: [1, 6, 16]}
  Less:
    - {versions: [1, 7, 9, 13]}
  LessOrEqual:
    - {versions: [12, 16], since: '4.14'}
  LinearAttention:
    - {versions: [27, 29], since: '5.1'}
  Log:
    - {versions: [1, 6, 13]}
  LogSoftmax:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [13], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  Loop:
    - {versions: [1, 11, 16, 19, 21, 23, 25], since: '5.1'}
    - {versions: [13], types: {V: [numbers, complex, string, seq(all_ir3)]}, since: '5.1'}
    - {versions: [24], types: {V: [numbers, float8s, complex, bfloat16, float4e2m1, float8e8m0, int4, uint4, seq(all_ir12), optional(all_ir12), optional(seq(all_ir4))]}, since: '5.1'}
  LpNormalization:
    - {versions: [1, 22], since: '5.1'}
  LpPool:
    - {versions: [1, 2, 11, 18], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [22], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  MatMul:
    - {versions: [1, 9, 13]}
  MatMulInteger:
    - {versions: [10], since: '5.1'}
  Max:
    - {versions: [1, 6, 8], types: {T: [double, float]}, until: '4.6'}
    - {versions: [1, 6, 8], since: '4.14'}
    - {versions: [12, 13]}
  MaxPool:
    - {versions: [1, 8, 10, 11, 12, 22]}
  MaxUnpool:
    - {versions: [9, 11, 22]}
  Mean:
    - {versions: [1, 6, 8, 13], since: '4.14'}
  Min:
    - {versions: [1, 6, 12, 13]}
    - {versions: [8], types: {T: [float]}, until: '4.6'}
    - {versions: [8], since: '4.14'}
  Mish:
    - {versions: [18, 22]}
  Mod:
    - {versions: [10, 13, 28], since: '4.14'}
  Mul:
    - {versions: [1, 6, 7, 13, 14]}
  Neg:
    - {versions: [1]}
    - {versions: [6, 13], until: '4.14'}
    - {versions: [6], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
  NegativeLogLikelihoodLoss:
    - {versions: [12, 13, 22], since: '5.1'}
  NonMaxSuppression:
    - {versions: [10, 11], since: '5.1'}
  NonZero:
    - {versions: [9], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Not:
    - {versions: [1]}
  OneHot:
    - {versions: [9], types: {T1: [signed, floats, uint8, uint16, uint32], T2: [signed, floats, uint8, uint16, uint32], T3: [signed, floats, complex, uint8, uint16]}, since: '5.1'}
    - {versions: [11], types: {T2: [signed, floats, uint8, uint16, uint32], T3: [signed, floats, complex, uint8, uint16]}, since: '5.1'}
    - {versions: [28], types: {T1: [signed, floats, uint8, uint16, uint32], T2: [signed, floats, uint8, uint16, uint32], T3: [signed, floats, complex, bfloat16, uint8, uint16]}, since: '5.1'}
  Or:
    - {versions: [1, 7], since: '5.1'}
  PRelu:
    - {versions: [1, 6, 7], types: {T: [float]}, until: '4.6'}
    - {versions: [1, 6, 7], since: '4.14'}
    - {versions: [9, 16], types: {T: [float, int32, int64]}, until: '4.6'}
    - {versions: [9, 16], types: {T: [floats, int32, int64]}, since: '4.14', until: '4.14'}
    - {versions: [9, 16], since: '5.1'}
  Pad:
    - {versions: [1, 2]}
    - {versions: [11], types: {T: [float, int8, int32, int64, uint8]}, until: '4.6'}
    - {versions: [11], types: {T: [floats, int8, int32, int64, uint8]}, since: '4.14', until: '4.14'}
    - {versions: [11], types: {T: [signed, floats, uint8, uint16, uint32]}, since: '5.1'}
    - {versions: [13, 19, 23, 24, 25], types: {T: [float, int8, int32, int64, string, uint8]}, until: '4.6'}
    - {versions: [13, 18, 19, 21, 23, 24, 25], types: {T: [floats, int8, int32, int64, string, uint8]}, since: '4.14', until: '4.14'}
    - {versions: [13, 18, 19], types: {T: [signed, floats, complex, bfloat16, bool, uint8, uint16, uint32]}, since: '5.1'}
    - {versions: [18], types: {T: [bool, float, int8, int32, int64, string, uint8]}, until: '4.6'}
    - {versions: [21], types: {T: [float, float16, float8e4m3fnuz, int8, int32, int64, string, uint8]}, until: '4.6'}
    - {versions: [21], types: {T: [signed, float8s, floats, complex, bfloat16, bool, int4, uint4, uint8, uint16, uint32]}, since: '5.1'}
    - {versions: [23], types: {T: [signed, float8s, floats, complex, bfloat16, bool, float4e2m1, int4, uint4, uint8, uint16, uint32]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [signed, float8s, floats, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4, uint8, uint16, uint32]}, since: '5.1'}
  Pow:
    - {versions: [1, 7], types: {T: [float]}, until: '4.6'}
    - {versions: [1, 7, 12, 13, 15], since: '4.14'}
    - {versions: [12], types: {T: [float, int32, int64], T1: [float, int8, int32, int64, uint8]}, until: '4.6'}
    - {versions: [13], types: {T: [bfloat16, float, int32, int64], T1: [float, int8, int32, int64, uint8]}, until: '4.6'}
    - {versions: [15], types: {T1: [float, int8, int32, int64, uint8]}, until: '4.6'}
  QLinearConv:
    - {versions: [10], since: '5.1'}
  QLinearMatMul:
    - {versions: [10, 21], since: '5.1'}
  QuantizeLinear:
    - {versions: [10, 13], until: '4.14'}
    - {versions: [10, 13], types: {T1: [float]}, since: '5.1'}
    - {versions: [19, 21], types: {T1: [float, int32], T2: [int8, uint8]}, until: '4.6'}
    - {versions: [19, 23, 24, 25, 28], since: '4.14', until: '4.14'}
    - {versions: [19], types: {T1: [bfloat16, float, float16]}, since: '5.1'}
    - {versions: [21], since: '4.14'}
    - {versions: [23, 25], types: {T1: [float, int32], T2: [float, int32], T3: [int8, uint8]}, until: '4.6'}
    - {versions: [23], types: {T1: [bfloat16, float, float16], T2: [bfloat16, float, float16]}, since: '5.1'}
    - {versions: [24, 28], types: {T2: [float, int32], T3: [int8, uint8]}, until: '4.6'}
    - {versions: [24], types: {T2: [bfloat16, float, float16, float8e8m0]}, since: '5.1'}
    - {versions: [25, 28], types: {T1: [bfloat16, float, float16], T2: [bfloat16, float, float16, float8e8m0], T3: [float8s, float4e2m1, int4, int8, int16, uint4, uint8, uint16]}, since: '5.1'}
  RMSNormalization:
    - {versions: [23], since: '5.1'}
  RNN:
    - {versions: [1, 7, 14], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [22], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  RandomNormalLike:
    - {versions: [1], types: {T2: [double, float]}, since: '4.14', until: '4.14'}
    - {versions: [1], types: {T1: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [22], types: {T2: [bfloat16, double, float]}, since: '4.14', until: '4.14'}
    - {versions: [22], types: {T1: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Range:
    - {versions: [11, 27], since: '5.1'}
  Reciprocal:
    - {versions: [1, 6, 13]}
  ReduceL1:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
    - {versions: [18]}
  ReduceL2:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
    - {versions: [18]}
  ReduceLogSum:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
    - {versions: [18, 28]}
  ReduceLogSumExp:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
    - {versions: [18, 28]}
  ReduceMax:
    - {versions: [1, 11, 12, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [12], types: {T: [floats, int8, int32, int64, uint8]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int8, int32, int64, uint8]}, since: '5.1'}
    - {versions: [18, 20]}
  ReduceMean:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
    - {versions: [18]}
  ReduceMin:
    - {versions: [1, 11, 12, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [12], types: {T: [floats, int8, int32, int64, uint8]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int8, int32, int64, uint8]}, since: '5.1'}
    - {versions: [18, 20]}
  ReduceProd:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
    - {versions: [18]}
  ReduceSum:
    - {versions: [1, 11], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13]}
  ReduceSumSquare:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [floats, int32, int64]}, since: '5.1'}
    - {versions: [13], types: {T: [floats, bfloat16, int32, int64]}, since: '5.1'}
    - {versions: [18]}
  Relu:
    - {versions: [1, 6, 13]}
    - {versions: [14], until: '4.14'}
    - {versions: [14], types: {T: [floats, bfloat16]}, since: '5.1'}
  Reshape:
    - {versions: [1]}
    - {versions: [5, 13, 14, 19, 21, 23, 24, 25], until: '4.14'}
    - {versions: [5], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13, 14], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [19], types: {T: [numbers, float8s, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [21], types: {T: [numbers, float8s, complex, bfloat16, bool, int4, uint4]}, since: '5.1'}
    - {versions: [23], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Resize:
    - {versions: [10, 13, 18, 19], until: '4.14'}
    - {versions: [10], types: {T: [floats, complex, int8, int32, int64, uint8]}, since: '5.1'}
    - {versions: [11], until: '4.6'}
    - {versions: [11], types: {T1: [numbers, complex, bool], T2: [float, float16]}, since: '5.1'}
    - {versions: [13], types: {T1: [floats, complex, bfloat16, bool, int8, int32, int64, uint8]}, since: '5.1'}
    - {versions: [18], types: {T1: [unsigned, floats, complex, bfloat16, bool, int8, int16, int64], T2: [float, float16]}, since: '5.1'}
    - {versions: [19], types: {T1: [unsigned, floats, complex, bfloat16, bool, int8, int16, int64]}, since: '5.1'}
  RoiAlign:
    - {versions: [10, 16, 22], since: '5.1'}
  RotaryEmbedding:
    - {versions: [23], since: '5.1'}
  Round:
    - {versions: [11, 22]}
  Scan:
    - {versions: [9, 11, 16, 19, 21, 23, 25], since: '5.1'}
    - {versions: [24], types: {V: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Scatter:
    - {versions: [9], since: '4.14', until: '4.14'}
    - {versions: [9], types: {T: [numbers, complex, bool]}, since: '5.1'}
  ScatterElements:
    - {versions: [11, 13, 16, 18, 29], since: '4.14', until: '4.14'}
    - {versions: [11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13, 16, 18, 29], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  ScatterND:
    - {versions: [11, 13, 16, 18, 29], since: '4.14', until: '4.14'}
    - {versions: [11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13, 16, 18, 29], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Selu:
    - {versions: [1, 6, 22]}
  Shape:
    - {versions: [1], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13, 15], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [15, 25], until: '4.14'}
    - {versions: [19], types: {T: [numbers, float8s, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [21], until: '4.6'}
    - {versions: [21], types: {T: [numbers, float8s, complex, bfloat16, bool, int4, uint4]}, since: '5.1'}
    - {versions: [23], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Shrink:
    - {versions: [9], until: '4.14'}
    - {versions: [9], types: {T: [floats]}, since: '5.1'}
  Sigmoid:
    - {versions: [1, 6, 13]}
  Sign:
    - {versions: [9, 13]}
  Sin:
    - {versions: [7, 22]}
  Sinh:
    - {versions: [9, 22]}
  Size:
    - {versions: [1], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [19], types: {T: [numbers, float8s, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [21], types: {T: [numbers, float8s, complex, bfloat16, bool, int4, uint4]}, since: '5.1'}
    - {versions: [23], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Slice:
    - {versions: [1, 10, 11, 13], until: '4.14'}
    - {versions: [1, 10, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Softmax:
    - {versions: [1, 11, 13], until: '4.14'}
    - {versions: [1, 11], types: {T: [float, float16]}, since: '5.1'}
    - {versions: [13], types: {T: [bfloat16, float, float16]}, since: '5.1'}
  SoftmaxCrossEntropyLoss:
    - {versions: [12, 13], since: '5.1'}
  Softplus:
    - {versions: [1, 22]}
  Softsign:
    - {versions: [1, 22]}
  SpaceToDepth:
    - {versions: [1, 13, 28], until: '4.14'}
    - {versions: [1], types: {T: [floats, complex, int8, int64, uint8]}, since: '5.1'}
    - {versions: [13, 28], types: {T: [floats, complex, bfloat16, int8, int64, uint8]}, since: '5.1'}
  Split:
    - {versions: [1]}
    - {versions: [2, 11, 13, 18], until: '4.14'}
    - {versions: [2, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13, 18], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Sqrt:
    - {versions: [1, 6, 13]}
  Squeeze:
    - {versions: [1, 11], until: '4.14'}
    - {versions: [1, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13, 21, 23, 24, 25], since: '4.14', until: '4.14'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [21], types: {T: [numbers, float8s, complex, bfloat16, bool, int4, uint4]}, since: '5.1'}
    - {versions: [23], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Sub:
    - {versions: [1, 14]}
    - {versions: [6], types: {T: [float, float16, int32, int64]}, until: '4.6'}
    - {versions: [6, 7, 13], since: '4.14'}
    - {versions: [7], types: {T: [float, int32, int64, uint32]}, until: '4.6'}
    - {versions: [13], types: {T: [float, int32, int64]}, until: '4.6'}
  Sum:
    - {versions: [1]}
    - {versions: [6, 8, 13], types: {T: [float]}, until: '4.6'}
    - {versions: [6, 8, 13], since: '4.14'}
  Swish:
    - {versions: [24]}
  Tan:
    - {versions: [7, 22]}
  Tanh:
    - {versions: [1, 6, 13]}
  ThresholdedRelu:
    - {versions: [10, 22]}
  Tile:
    - {versions: [6, 13], since: '4.14', until: '4.14'}
    - {versions: [6], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  TopK:
    - {versions: [1, 10, 11, 24], since: '4.14'}
  Transpose:
    - {versions: [1, 13, 21, 23, 24, 25], until: '4.14'}
    - {versions: [1], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [21], types: {T: [numbers, float8s, complex, bfloat16, bool, int4, uint4]}, since: '5.1'}
    - {versions: [23], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Trilu:
    - {versions: [14], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
  Unique:
    - {versions: [11], types: {T: [numbers, complex]}, since: '5.1'}
    - {versions: [28], types: {T: [numbers, complex, bfloat16]}, since: '5.1'}
  Unsqueeze:
    - {versions: [1, 13, 21, 23, 24, 25], until: '4.14'}
    - {versions: [1, 11], types: {T: [numbers, complex, bool]}, since: '5.1'}
    - {versions: [13], types: {T: [numbers, complex, bfloat16, bool]}, since: '5.1'}
    - {versions: [21], types: {T: [numbers, float8s, complex, bfloat16, bool, int4, uint4]}, since: '5.1'}
    - {versions: [23], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, int4, uint4]}, since: '5.1'}
    - {versions: [24, 25], types: {T: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int4, uint4]}, since: '5.1'}
  Upsample:
    - {versions: [1, 9], until: '4.14'}
    - {versions: [1], types: {T: [floats, int64]}, since: '5.1'}
    - {versions: [9], types: {T: [floats, complex, int8, int64, uint8]}, since: '5.1'}
  Where:
    - {versions: [9, 16], since: '4.14', until: '4.14'}
    - {versions: [9], types: {T: [numbers, complex]}, since: '5.1'}
    - {versions: [16], types: {T: [numbers, complex, bfloat16]}, since: '5.1'}
  Xor:
    - {versions: [1, 7], since: '5.1'}
  ai.onnx.preview.FlexAttention:
    - {versions: [1], types: {T1: [bfloat16, float, float16]}, since: '5.1'}
  com.microsoft.Attention:
    - {versions: [1], types: {T: [float, float16]}, since: '4.14', until: '4.14'}
    - {versions: [1], since: '5.1'}
  com.microsoft.CausalConvWithState:
    - {versions: [1], since: '5.1'}
  com.microsoft.DequantizeLinear:
    - {versions: [1], since: '5.1'}
  com.microsoft.GatherND:
    - {versions: [1], types: {T: [numbers, complex, bool]}, since: '5.1'}
  com.microsoft.Gelu:
    - {versions: [1], since: '5.1'}
  com.microsoft.GridSample:
    - {versions: [1], types: {T1: [integers, complex, bool, float, float16, string], T2: [float, float16]}, since: '5.1'}
  com.microsoft.GroupQueryAttention:
    - {versions: [1], since: '5.1'}
  com.microsoft.LinearAttention:
    - {versions: [1], since: '5.1'}
  com.microsoft.MatMulNBits:
    - {versions: [1], since: '5.1'}
  com.microsoft.MultiHeadAttention:
    - {versions: [1], since: '5.1'}
  com.microsoft.QGemm:
    - {versions: [1], since: '5.1'}
  com.microsoft.QLinearAdd:
    - {versions: [1]}
  com.microsoft.QLinearAveragePool:
    - {versions: [1], since: '5.1'}
  com.microsoft.QLinearConcat:
    - {versions: [1], since: '5.1'}
  com.microsoft.QLinearConv:
    - {versions: [1], since: '5.1'}
  com.microsoft.QLinearGlobalAveragePool:
    - {versions: [1], since: '5.1'}
  com.microsoft.QLinearLeakyRelu:
    - {versions: [1], since: '5.1'}
  com.microsoft.QLinearMul:
    - {versions: [1]}
  com.microsoft.QLinearSigmoid:
    - {versions: [1], since: '5.1'}
  com.microsoft.QLinearSoftmax:
    - {versions: [1], since: '5.1'}
  com.microsoft.QuantizeLinear:
    - {versions: [1], since: '5.1'}
  com.microsoft.Range:
    - {versions: [1], since: '5.1'}
  com.microsoft.SkipSimplifiedLayerNormalization:
    - {versions: [1], since: '5.1'}
  com.microsoft.Trilu:
    - {versions: [1], since: '5.1'}
  com.microsoft.Unique:
    - {versions: [1], types: {T: [numbers, complex]}, since: '5.1'}

operators:
  CausalConvWithState:
    - versions: [27, 29]
      since: '5.1'
      require:
        # CausalConvWithState-27(input: float[1, 1, 1]=(1.875), weight: float[1, 1, 1]=(0.4375), activation=none) -> output, present_state
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        activation-none-and-activation-given:
          that: activation != "none" or not given(activation)
          message: opencv fails where activation is "none" and activation is given.
    - versions: [29]
      since: '5.1'
      require:
        # CausalConvWithState-29(input: float[1, 1, 1]=(1), weight: float[1, 1, 2]=(4, 0.5), dilation=2) -> output, present_state
        # gave the shape (1, 1, 1) in place of (1, 1, 2) in present_state
        dilation-above-1-and-taps-above-1:
          that: dilation <= 1 or taps <= 1
          message: opencv gives other numbers where dilation is above 1 and taps is above 1.
          outcome: differs
  CenterCropPad:
    - versions: [18]
      since: '5.1'
      require:
        # CenterCropPad-18(input_data: float[]=(2), shape: int64[0]) -> output_data
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/core/src/matrix.cpp:1489: error: (-215:Assertion failed) ranges in function 'Mat'
        inputs-not-all-have-elements:
          that: all(not surely(x.size == 0) for x in (input_data, shape))
          message: opencv fails where the inputs do not all have elements.
  ConvInteger:
    - versions: [10]
      since: '5.1'
      require:
        # ConvInteger-10(x: uint8[1, 1, 1, 4, 5, 7], w: uint8[1, 1, 1, 2, 3, 6]) -> y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/conv2_common.cpp:191: error: (-215:Assertion failed) 0 < nspatialdims && nspatialdims <= ConvState::MAX_CONV_DIMS in function 'initConv'
        rank-x-above-5:
          that: x.rank <= 5
          message: opencv fails where the rank of x is above 5.
  DFT:
    - versions: [17, 20]
      since: '5.1'
      require:
        # DFT-17(input: const float[1, 1, 2]=(1.75, -3.125), inverse=1, onesided=1) -> output
        # crashed: the process ended (Segmentation fault)
        result-empty:
          that: not surely(outputs[0].size == 0)
          message: opencv crashes where the result is empty.
          outcome: crashes
        # DFT-17(input: float[1, 2, 1]=(3, 3.5), inverse=1) -> output
        # gave -0.25 in place of 0 at [0, 0, 1] in output
        inverse-not-0-and-parts-below-2:
          that: inverse == 0 or parts >= 2
          message: opencv gives other numbers where inverse is not 0 and parts is below 2.
          outcome: differs
    - versions: [20]
      since: '5.1'
      require:
        # DFT-20(input: float[1, 1, 2, 1]=(-1.8125, 1.125)) -> output
        # gave -1.8125 in place of -0.6875 at [0, 0, 0, 0] in output
        axis-not-given-and-rank-input-above-3:
          that: axis is not None or input.rank <= 3
          message: opencv gives other numbers where axis is not given and the rank of input is above 3.
          outcome: differs
  DynamicQuantizeLinear:
    - versions: [11]
      since: '4.14'
      until: '4.14'
      require:
        # DynamicQuantizeLinear-11(x: float[]=(1.5)) -> y, y_scale, y_zero_point
        # gave 127 in place of 255 in y
        always:
          that: 'False'
          message: opencv always gives other numbers.
          outcome: differs
        # DynamicQuantizeLinear-11(x: const float[]=(1.5)) -> y, y_scale, y_zero_point
        # failed to load: OpenCV(4.14.0) /io/opencv/modules/dnn/src/onnx/onnx_importer.cpp:1064: error: (-2:Unspecified error) in function 'handleNode' > Node [DynamicQuantizeLinear@ai.onnx]:(onnx_node_output_0!y) parse error: OpenCV(4.14.0) /io/opencv/modules/dnn/src/int8layers/quantize_dynamic_layer.cpp:57: error: (-215:Assertion failed) inputs.size() == 1 in function 'getMemoryShapes' >
        x-constant:
          that: not is_constant(x)
          message: opencv fails where x is a constant.
        # DynamicQuantizeLinear-11(x: float[0]) -> y, y_scale, y_zero_point
        # failed to run: OpenCV(4.14.0) /io/opencv/modules/dnn/src/net_impl.cpp:570: error: (-215:Assertion failed) inp.total() in function 'allocateLayers'
        x-empty:
          that: not surely(x.size == 0)
          message: opencv fails where x is empty.
  GridSample:
    - versions: [20, 22]
      since: '5.1'
      require:
        # GridSample-20(X: float[1, 1, 2]=(-2, -2.9375), grid: float[1, 1, 1]=(-0.34375)) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/gridsample_layer.cpp:482: error: (-215:Assertion failed) x.size() == 4 || x.size() == 5 in function 'getMemoryShapes'
        rank-x-not-4-and-rank-x-not-5:
          that: X.rank == 4 or X.rank == 5
          message: opencv fails where the rank of X is not 4 and the rank of X is not 5.
        # GridSample-20(X: float[1, 1, 1, 2, 5], grid: const float[1, 4, 3, 1, 3], mode=cubic) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/gridsample_layer.cpp:422: error: (-213:The function/feature is not implemented) GridSample bicubic mode is not supported for 5D inputs in function 'gridSampleDispatch3D'
        mode-cubic-and-rank-x-not-4:
          that: mode != "cubic" or X.rank == 4
          message: opencv fails where mode is "cubic" and the rank of X is not 4.
        # GridSample-20(X: uint8[1, 1, 2, 2]=(8, 0, 3, 0), grid: float[1, 1, 2, 2]=(0, 0, 1, -1), mode=cubic) -> Y
        # gave 4 in place of 0 at [0, 0, 0, 0] in Y
        mode-cubic-and-type-x-uint8:
          that: mode != "cubic" or X.dtype != UINT8
          message: opencv gives other numbers where mode is "cubic" and the type of X is uint8.
          outcome: differs
    - versions: [22]
      since: '5.1'
      require:
        # GridSample-22(X: uint8[1, 1, 1, 1]=(2), grid: float[1, 1, 1, 2]=(-0.5, 0.9375)) -> Y
        # gave 1 in place of 0 at [0, 0, 0, 0] in Y
        mode-linear-and-type-x-uint8:
          that: mode != "linear" or X.dtype != UINT8
          message: opencv gives other numbers where mode is "linear" and the type of X is uint8.
          outcome: differs
  HammingWindow:
    - versions: [29]
      since: '5.1'
      require:
        # HammingWindow-29(size: int64[]=(5)) -> output
        # gave 0.0869565 in place of 0.08000001 at [0] in output
        always:
          that: 'False'
          message: opencv always gives other numbers.
          outcome: differs
  LpNormalization:
    - versions: [1]
      since: '5.1'
      require:
        # LpNormalization-1(input: double[1]=(-1.5)) -> output
        # gave 6.940412e-310 in place of -1 at [0] in output
        type-input-double:
          that: input.dtype != DOUBLE
          message: opencv gives other numbers for some values where the type of input is double.
          outcome: differs
          severity: warning
    - versions: [22]
      since: '5.1'
      require:
        # LpNormalization-22(input: double[1]=(-1.5)) -> output
        # gave 4.67794e-310 in place of -1 at [0] in output
        type-input-double:
          that: input.dtype != DOUBLE
          message: opencv gives other numbers where the type of input is double.
          outcome: differs
  LpPool:
    - versions: [1, 2, 11, 18, 22]
      since: '5.1'
      require:
        # LpPool-1(X: const float[1, 1, 1]=(3.25), kernel_shape=(1)) -> Y
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/lppool_layer.cpp:95: error: (-215:Assertion failed) cs.inpshape.layout == DATA_LAYOUT_BLOCK in function 'lpPoolSIMD'
        x-constant:
          that: not is_constant(X)
          message: opencv fails where X is a constant.
        # LpPool-1(X: float[1, 1, 3, 3, 2, 2], kernel_shape=(3, 3, 2, 2)) -> Y
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        rank-x-above-5:
          that: X.rank <= 5
          message: opencv fails where the rank of X is above 5.
    - versions: [1]
      since: '5.1'
      require:
        # LpPool-1(X: float[1, 1, 1]=(3.875)) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/conv2_common.cpp:70: error: (-215:Assertion failed) !wshape.empty() && wshape.dims == nspatialdims + 2 in function 'convInferShape'
        kernel-shape-not-given:
          that: given(kernel_shape)
          message: opencv fails where kernel_shape is not given.
  NonMaxSuppression:
    - versions: [10, 11]
      since: '5.1'
      require:
        # NonMaxSuppression-10(boxes: float[1, 3, 4], scores: const float[1, 1, 3]=(1, 0.09375, 0.9765625)) -> selected_indices
        # gave the shape (1, 3) in place of (0, 3) in selected_indices
        max-output-boxes-per-class-not-given:
          that: max_output_boxes_per_class is not None
          message: opencv gives other numbers where max_output_boxes_per_class is not given.
          outcome: differs
  OneHot:
    - versions: [9, 11, 28]
      since: '5.1'
      require:
        # OneHot-9(indices: float[0], depth: float16[]=(3), values: const float[2]=(-0.6875, 0.9375)) -> output
        # gave 0 tensors in place of 1 in output
        indices-empty:
          that: not surely(indices.size == 0)
          message: opencv gives other numbers where indices is empty.
          outcome: differs
        # OneHot-9(indices: float[0], depth: const float16[]=(3), values: const float[2]=(-0.6875, 0.9375)) -> output
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/onehot_layer.cpp:92: error: (-215:Assertion failed) !idxShape.empty() in function 'getMemoryShapes'
        depth-constant-and-indices-empty:
          that: not is_constant(depth) or not surely(indices.size == 0)
          message: opencv fails where depth is a constant and indices is empty.
    - versions: [9, 11]
      since: '5.1'
      require:
        # OneHot-9(indices: float[1]=(0), depth: const float[]=(2), values: const complex64[2]=(0, 1.5625)) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/onnx/onnx_graph_simplifier.cpp:2427: error: (-210:Unsupported format or combination of formats) Unsupported data type: in function 'getMatFromTensor'
        type-values-among-complex64-complex128:
          that: values.dtype not in (COMPLEX64, COMPLEX128)
          message: opencv fails where the type of values is among (complex64, complex128).
  RandomNormalLike:
    - versions: [1, 22]
      since: '4.14'
      until: '4.14'
      require:
        # RandomNormalLike-1(input: const int64[]=(1), dtype=1) -> output
        # failed to load: OpenCV(4.14.0) /io/opencv/modules/dnn/src/onnx/onnx_importer.cpp:1064: error: (-2:Unspecified error) in function 'handleNode' > Node [RandomNormalLike@ai.onnx]:(onnx_node_output_0!output) parse error: OpenCV(4.14.0) /io/opencv/modules/dnn/src/layers/randomnormallike_layer.cpp:48: error: (-2:Unspecified error) in function 'virtual bool ...
        input-constant:
          that: not is_constant(input)
          message: opencv fails where input is a constant.
  SoftmaxCrossEntropyLoss:
    - versions: [12, 13]
      since: '5.1'
      require:
        # SoftmaxCrossEntropyLoss-12(scores: float[0, 1], labels: int32[0]) -> output
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/softmax_cross_entropy_loss_layer.cpp:357: error: (-215:Assertion failed) idx1D.cols == 1 in function 'reduceSCEPerSample'
        scores-empty:
          that: not surely(scores.size == 0)
          message: opencv fails where scores is empty.
  Swish:
    - versions: [24]
      until: '4.14'
      require:
        # Swish-24(X: float[]=(3), alpha=3) -> Y
        # gave 2.857723 in place of 2.99963 in Y
        alpha-not-1-0:
          that: alpha == 1.0
          message: opencv gives other numbers where alpha is not 1.0.
          outcome: differs
        # Swish-24(X: const float[]=(0.75)) -> Y
        # failed to load: OpenCV(4.14.0) /io/opencv/modules/dnn/src/onnx/onnx_importer.cpp:1064: error: (-2:Unspecified error) in function 'handleNode' > Node [Swish@ai.onnx]:(onnx_node_output_0!Y) parse error: OpenCV(4.14.0) /io/opencv/modules/dnn/src/layers/elementwise_layers.cpp:260: error: (-215:Assertion failed) src.size == dst.size in function 'forward' >
        x-constant:
          that: not is_constant(X)
          message: opencv fails where X is a constant.
  Unique:
    - versions: [11, 28]
      since: '5.1'
      require:
        # Unique-11(X: float[]=(-1)) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/unique_layer.cpp:72: error: (-215:Assertion failed) Xin.dims >= 1 in function 'forward'
        rank-x-below-1:
          that: X.rank >= 1
          message: opencv fails where the rank of X is below 1.
  ai.onnx.preview.FlexAttention:
    - versions: [1]
      since: '5.1'
      require:
        # FlexAttention-1(Q: float[1, 1, 1, 1]=(1.65625), K: float[1, 1, 1, 1]=(-1.5), V: float[1, 1, 1, 1]=(2.875), softmax_precision=1) -> Y
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        softmax-precision-given:
          that: not given(softmax_precision)
          message: opencv fails where softmax_precision is given.
  com.microsoft.DequantizeLinear:
    - versions: [1]
      since: '5.1'
      require:
        # DequantizeLinear-1(x: int16[0], x_scale: const float16[]=(2)) -> y
        # crashed: the process ended (Segmentation fault)
        x-empty:
          that: not surely(x.size == 0)
          message: opencv crashes where x is empty.
          outcome: crashes
        # DequantizeLinear-1(x: int32[1]=(-6), x_scale: const float[]=(0.5), axis=2) -> y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/include/opencv2/dnn/shape_utils.hpp:250: error: (-2:Unspecified error) in function 'int cv::dnn::dnn5_v20261023::normalize_axis(int, int)' > : > 'axis >= -dims && axis <= dims' > where > 'axis' is 2
        rank-x-not-0-and-axis-above-rank-x:
          that: x.rank == 0 or axis is None or axis <= x.rank
          message: opencv fails where the rank of x is not 0 and axis is above the rank of x.
  com.microsoft.GridSample:
    - versions: [1]
      since: '5.1'
      require:
        # GridSample-1(X: const float[1, 1, 1, 1, 1]=(-2.75), Grid: float[1, 1, 1, 1, 3]=(1.21875, -1.28125, 0.21875), mode=bicubic) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/gridsample_layer.cpp:422: error: (-213:The function/feature is not implemented) GridSample bicubic mode is not supported for 5D inputs in function 'gridSampleDispatch3D'
        mode-bicubic-and-rank-x-above-4:
          that: mode != "bicubic" or X.rank <= 4
          message: opencv fails where mode is "bicubic" and the rank of X is above 4.
  com.microsoft.GroupQueryAttention:
    - versions: [1]
      since: '5.1'
      require:
        # GroupQueryAttention-1(query: float[1, 1, 24], seqlens_k: const int32[1]=(0), total_sequence_length: const int32[]=(1), num_heads=1, kv_num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        key-not-given:
          that: key is not None
          message: opencv fails where key is not given.
        # GroupQueryAttention-1(query: float[1, 1, 8], key: const float[1, 1, 8], value: const float[1, 1, 8], seqlens_k: const int32[1]=(0), total_sequence_length: const int32[]=(1), head_sink: float[1]=(-3.5625), num_heads=1, kv_num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        head-sink-given:
          that: head_sink is None
          message: opencv fails where head_sink is given.
        # GroupQueryAttention-1(query: float[1, 1, 8], key: const float[1, 1, 8], value: const float[1, 1, 8], seqlens_k: const int32[1]=(0), total_sequence_length: const int32[]=(1), v_scale: float[1]=(0.25), num_heads=1, kv_num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        v-scale-given:
          that: v_scale is None
          message: opencv fails where v_scale is given.
        # GroupQueryAttention-1(query: float[1, 1, 8], key: const float[1, 1, 8], value: const float[1, 1, 8], past_key: const float[1, 1, 3, 8], past_value: const float[1, 1, 3, 8], seqlens_k: const int32[1]=(3), total_sequence_length: const int32[]=(4), query_seqlens: int32[1]=(1), num_heads=1, kv_num_heads=1) -> output, present_key, present_value
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        query-seqlens-given:
          that: query_seqlens is None
          message: opencv fails where query_seqlens is given.
        # GroupQueryAttention-1(query: float[1, 1, 8], key: const float[1, 1, 8], value: const float[1, 1, 8], past_key: const float[1, 1, 3, 8], past_value: const float[1, 1, 3, 8], seqlens_k: const int32[1]=(3), total_sequence_length: const int32[]=(4), position_ids: int64[1, 1]=(1), num_heads=1, kv_num_heads=1) -> output, present_key, present_value
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        position-ids-given:
          that: position_ids is None
          message: opencv fails where position_ids is given.
        # GroupQueryAttention-1(query: float[1, 1, 32], key: const float[1, 1, 16], value: const float[1, 1, 16], past_key: const float[1, 2, 3, 8], past_value: const float[1, 2, 3, 8], seqlens_k: const int32[1]=(3), total_sequence_length: const int32[]=(4), k_scale: float[1]=(0.25), num_heads=4, kv_num_heads=2, k_quant_type=PER_TENSOR) -> output, present_key, present_value
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        k-scale-given:
          that: k_scale is None
          message: opencv fails where k_scale is given.
        # GroupQueryAttention-1(query: float[1, 1, 8], key: const float[1, 1, 8], value: const float[1, 1, 8], past_key: const float[1, 1, 3, 8], past_value: const float[1, 1, 3, 8], seqlens_k: const int32[1]=(3), total_sequence_length: const int32[]=(4), q_norm_weight: float[8], k_norm_weight: float[8], num_heads=1, kv_num_heads=1) -> output, present_key, present_value
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        q-norm-weight-given:
          that: q_norm_weight is None
          message: opencv fails where q_norm_weight is given.
        # GroupQueryAttention-1(query: float[1, 1, 8], key: const float[1, 1, 8], value: float[1, 1, 8], seqlens_k: const int32[1]=(0), total_sequence_length: const int32[]=(1), num_heads=1, kv_num_heads=1, smooth_softmax=1) -> output
        # gave -3.0625 in place of -1.53125 at [0, 0, 0] in output
        smooth-softmax-1:
          that: smooth_softmax != 1
          message: opencv gives other numbers where smooth_softmax is 1.
          outcome: differs
        # GroupQueryAttention-1(query: float[1, 3, 8], key: const float[1, 3, 8], value: const float[1, 3, 8], past_key: const float[1, 1, 3, 8], past_value: const float[1, 1, 3, 8], seqlens_k: const int32[1]=(5), total_sequence_length: const int32[]=(6), attention_bias: float[1, 1, 3, 6], num_heads=1, kv_num_heads=1, smooth_softmax=1) -> output, present_key, present_value
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        attention-bias-given:
          that: attention_bias is None
          message: opencv fails where attention_bias is given.
        # GroupQueryAttention-1(query: float[1, 1, 8], key: const float[1, 1, 8], value: const float[1, 1, 8], past_key: const float8e4m3fn[1, 1, 1, 8], past_value: const float8e4m3fn[1, 1, 1, 8], seqlens_k: const int32[1]=(1), total_sequence_length: const int32[]=(2), num_heads=1, kv_num_heads=1) -> output
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/attention_onnxai_layer.cpp:110: error: (-2:Unspecified error) in function 'virtual void cv::dnn::AttentionOnnxAiLayerImpl::getTypes(const std::vector<int>&, int, int, std::vector<int>&, std::vector<int>&) const' > : > 'inputs[map.past_k] == inputs[0]' > where > 'inputs[map.past_k]' is 13 (CV_8FC1)
        type-past-key-among-uint8-int8-float8e4m3fn:
          that: past_key is None or past_key.dtype not in (UINT8, INT8, FLOAT8E4M3FN)
          message: opencv fails where the type of past_key is among (uint8, int8, float8e4m3fn).
  com.microsoft.LinearAttention:
    - versions: [1]
      since: '5.1'
      require:
        # LinearAttention-1(query: float[2, 5, 1], key: const float[2, 5, 2], value: const float[2, 5, 4], scale=3, update_rule=linear, kv_num_heads=2, q_num_heads=1) -> output, present_state
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        kv-num-heads-above-q-num-heads:
          that: kv_num_heads <= q_num_heads
          message: opencv fails where kv_num_heads is above q_num_heads.
        # LinearAttention-1(query: float[1, 1, 2]=(3.75, -0.8125), key: float[1, 1, 1]=(-0.1875), value: float[1, 1, 2]=(1.5625, 2.5), update_rule=linear, kv_num_heads=2, q_num_heads=2) -> output, present_state
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/linear_attention_layer.cpp:91: error: (-2:Unspecified error) in function 'virtual bool cv::dnn::LinearAttentionLayerImpl::getMemoryShapes(const std::vector<cv::MatShape>&, int, std::vector<cv::MatShape>&, std::vector<cv::MatShape>&) const' > LinearAttention: key head_size must equal query head_size (expected: 'inputs[1][2] / ...
        kv-num-heads-above-1-and-key-width-reaches-k-packed:
          that: kv_num_heads <= 1 or key_width < k_packed
          message: opencv fails where kv_num_heads is above 1 and key_width reaches k_packed.
        # LinearAttention-1(query: float[0, 1, 1], key: const float[0, 1, 1], value: const float[0, 1, 1], update_rule=linear, kv_num_heads=1, q_num_heads=1) -> output, present_state
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/core/include/opencv2/core/mat.inl.hpp:103: error: (-215:Assertion failed) idx < (size_t)(dims > 0 ? dims : 1) in function 'operator[]'
        query-empty:
          that: not surely(query.size == 0)
          message: opencv fails where query is empty.
  com.microsoft.MultiHeadAttention:
    - versions: [1]
      since: '5.1'
      require:
        # MultiHeadAttention-1(query: float[1, 1, 1, 3, 1]=(0.3125, 0.25, -1.875), num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        value-not-given:
          that: value is not None
          message: opencv fails where value is not given.
        # MultiHeadAttention-1(query: float[1, 1, 1]=(0.75), key: float[1, 1, 1]=(-1.46875), value: float[1, 1, 1]=(-2.5), key_padding_mask: int32[1]=(1), num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        rank-key-padding-mask-not-2:
          that: key_padding_mask is None or key_padding_mask.rank == 2
          message: opencv fails where the rank of key_padding_mask is not 2.
        # MultiHeadAttention-1(query: float[1, 1, 1]=(0.75), key: float[1, 1, 1]=(-1.46875), value: float[1, 1, 1]=(-2.5), past_sequence_length: int32[1]=(7), num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        past-sequence-length-given:
          that: past_sequence_length is None
          message: opencv fails where past_sequence_length is given.
        # MultiHeadAttention-1(query: float[1, 1, 2]=(2, 0), key: float[1, 3, 2]=(0.625, 0.125, -2, -1.6875, -0.8125, 0.15625), value: float[1, 3, 1]=(10, 20, 30), key_padding_mask: int32[1, 3]=(1, 1, 0), cache_indirection: int32[3, 5, 4], num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        cache-indirection-given:
          that: cache_indirection is None
          message: opencv fails where cache_indirection is given.
        # MultiHeadAttention-1(query: float[1, 1, 2]=(2, 0), key: float[1, 3, 2]=(0.625, 0.125, -2, -1.6875, -0.8125, 0.15625), value: float[1, 3, 1]=(10, 20, 30), bias: float[5]=(1.8125, 2.9375, -1.375, -3.125, -3.75), past_key: float[1, 1, 99, 2], past_value: float[1, 1, 99, 2], num_heads=1) -> output
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        past-key-given:
          that: past_key is None
          message: opencv fails where past_key is given.
  com.microsoft.QLinearGlobalAveragePool:
    - versions: [1]
      since: '5.1'
      require:
        # QLinearGlobalAveragePool-1(X: int8[1, 1, 2]=(-3, 2), x_scale: float[]=(1), x_zero_point: int8[]=(-3), y_scale: float[]=(0.5), y_zero_point: int8[]=(2), channels_last=1) -> Y
        # gave the shape (1, 1, 1) in place of (1, 1, 2) in Y
        channels-last-not-0:
          that: channels_last == 0
          message: opencv gives other numbers where channels_last is not 0.
          outcome: differs
        # QLinearGlobalAveragePool-1(X: uint8[1, 1, 1, 1, 1, 1]=(0), x_scale: float[]=(1), x_zero_point: uint8[]=(10), y_scale: float[]=(0.5), y_zero_point: uint8[]=(0)) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/pooling_layer.cpp:1292: error: (-2:Unspecified error) in function 'virtual bool cv::dnn::PoolingLayerImpl::getMemoryShapes(const std::vector<cv::MatShape>&, int, std::vector<cv::MatShape>&, std::vector<cv::MatShape>&) const' > (expected: 'inpShape.size() <= isGlobalPooling.size()'), where > 'inpShape.size()' is 4 > must be less ...
        rank-x-above-5:
          that: X.rank <= 5
          message: opencv fails where the rank of X is above 5.
  com.microsoft.QLinearSoftmax:
    - versions: [1]
      since: '5.1'
      require:
        # QLinearSoftmax-1(X: int8[1]=(0), X_scale: float[]=(1), y_scale: float[]=(0.00390625), y_zero_point: int8[]=(3), opset=11) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/dequantizelinear_layer.cpp:560: error: (-215:Assertion failed) inputs[0] == inputs[2] || wideFp8Pair in function 'getTypes'
        x-zero-point-not-given-and-type-x-int8:
          that: x_zero_point is not None or X.dtype != INT8
          message: opencv fails where x_zero_point is not given and the type of X is int8.
        # QLinearSoftmax-1(X: int8[1, 0], X_scale: float[]=(0.125), x_zero_point: int8[]=(6), y_scale: float[]=(0.00390625), y_zero_point: int8[]=(5), axis=-2, opset=11) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl2.cpp:890: error: (-2:Unspecified error) in function 'void cv::dnn::dnn5_v20261023::Net::Impl::allocateLayerOutputs(const cv::Ptr<cv::dnn::dnn5_v20261023::LayerInfo>&, const std::vector<int>&, const std::vector<cv::MatShape>&, std::vector<int>&, std::vector<cv::MatShape>&, std::vector<std::pair<unsigned char*, long unsigned int> ...
        axis-below-minus-1-and-x-empty:
          that: axis >= -1 or not surely(X.size == 0)
          message: opencv fails where axis is below -1 and X is empty.
  com.microsoft.QuantizeLinear:
    - versions: [1]
      since: '5.1'
      require:
        # QuantizeLinear-1(x: float16[2, 0], y_scale: float16[2]=(1, 0.5), axis=0) -> y
        # crashed: the process ended (Segmentation fault)
        x-empty-and-shape-y-scale-above-1:
          that: not surely(x.size == 0) or all(i <= 1 for i in y_scale.shape)
          message: opencv crashes where x is empty and an entry of the shape of y_scale is above 1.
          outcome: crashes
        # QuantizeLinear-1(x: float[1]=(-0.8125), y_scale: const float[]=(0.25), axis=2) -> y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/include/opencv2/dnn/shape_utils.hpp:250: error: (-2:Unspecified error) in function 'int cv::dnn::dnn5_v20261023::normalize_axis(int, int)' > : > 'axis >= -dims && axis <= dims' > where > 'axis' is 2
        axis-above-1-and-rank-x-1:
          that: axis is None or axis <= 1 or x.rank != 1
          message: opencv fails where axis is above 1 and the rank of x is 1.
  com.microsoft.Range:
    - versions: [1]
      since: '5.1'
      require:
        # Range-1(start: int64[]=(2), limit: int64[]=(5)) -> Y
        # failed to run: OpenCV(5.1.0) /io/opencv/modules/dnn/src/layers/range_layer.cpp:82: error: (-215:Assertion failed) this->inputs.size() == 3 in function 'dynamicOutputShapes'
        delta-not-given:
          that: delta is not None
          message: opencv fails where delta is not given.
  com.microsoft.SkipSimplifiedLayerNormalization:
    - versions: [1]
      since: '5.1'
      require:
        # SkipSimplifiedLayerNormalization-1(input: float[1, 1]=(3.5625), skip: const float[1, 1]=(-0.375), gamma: const float[1]=(1.1875)) -> output, inv_std_var
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        output-inv-std-var-asked-for:
          that: not wanted(inv_std_var)
          message: opencv fails where the output inv_std_var is asked for.
        # SkipSimplifiedLayerNormalization-1(input: float[1, 1]=(3.5625), skip: const float[1, 1]=(-0.375), gamma: const float[1]=(1.1875)) -> output, mean
        # failed to load: OpenCV(5.1.0) /io/opencv/modules/dnn/src/net_impl.cpp:1588: error: (-2:Unspecified error) DNN/ONNX: the model cannot be loaded by the DNN engine. in function 'setInput'
        output-mean-asked-for:
          that: not wanted(mean)
          message: opencv fails where the output mean is asked for.
  com.microsoft.Unique:
    - versions: [1]
      since: '5.1'
      require:
        # Unique-1(x: float[1]=(0)) -> y, idx, counts
        # gave 0 in place of 1 at [0] in counts
        always:
          that: 'False'
          message: opencv always gives other numbers.
          outcome: differs
