# Named sets of types. A released set never changes: a new element type gets a new set.

signed: [int8, int16, int32, int64]
unsigned: [uint8, uint16, uint32, uint64]
integers: [signed, unsigned]
wide_integers: [int32, int64, uint32, uint64]
floats: [float16, float, double]
numbers: [integers, floats]
complex: [complex64, complex128]
float8s: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]

# Every element type of an IR version.
all_ir3: [numbers, complex, bool, string]
all_ir4: [all_ir3, bfloat16]
all_ir9: [all_ir4, float8s]
all_ir10: [all_ir9, int4, uint4]
all_ir11: [all_ir10, float4e2m1]
all_ir12: [all_ir11, float8e8m0]
all_ir13: [all_ir12, int2, uint2]
all_ir14: [all_ir13, float6e2m3, float6e3m2]
