"""The element types of tensors."""

from __future__ import annotations

from enum import IntEnum


class ElementType(IntEnum):
    """An element type, numbered as in the wire format. It prints as in a type string."""

    FLOAT = 1
    UINT8 = 2
    INT8 = 3
    UINT16 = 4
    INT16 = 5
    INT32 = 6
    INT64 = 7
    STRING = 8
    BOOL = 9
    FLOAT16 = 10
    DOUBLE = 11
    UINT32 = 12
    UINT64 = 13
    COMPLEX64 = 14
    COMPLEX128 = 15
    BFLOAT16 = 16
    FLOAT8E4M3FN = 17
    FLOAT8E4M3FNUZ = 18
    FLOAT8E5M2 = 19
    FLOAT8E5M2FNUZ = 20
    UINT4 = 21
    INT4 = 22
    FLOAT4E2M1 = 23
    FLOAT8E8M0 = 24
    UINT2 = 25
    INT2 = 26
    FLOAT6E2M3 = 27
    FLOAT6E3M2 = 28

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


BY_NAME = {str(element): element for element in ElementType}
BY_NUMBER = {int(element): element for element in ElementType}

_NAMES_BY_WIDTH = {
    2: "uint2 int2",
    4: "uint4 int4 float4e2m1",
    6: "float6e2m3 float6e3m2",
    8: "uint8 int8 bool float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0",
    16: "uint16 int16 float16 bfloat16",
    32: "uint32 int32 float",
    64: "uint64 int64 double complex64",
    128: "complex128",
}
BITS = {BY_NAME[name]: bits for bits, names in _NAMES_BY_WIDTH.items() for name in names.split()}

INTEGER_RANGES = {
    element: range(1 << bits) if element.name[0] == "U" else range(-(1 << bits - 1), 1 << bits - 1)
    for element, bits in BITS.items()
    if "INT" in element.name
}

# Element types are numbered in the order they came. These are the first that each IR version added.
_FIRST_ADDED = {
    4: ElementType.BFLOAT16,
    9: ElementType.FLOAT8E4M3FN,
    10: ElementType.UINT4,
    11: ElementType.FLOAT4E2M1,
    12: ElementType.FLOAT8E8M0,
    13: ElementType.UINT2,
    14: ElementType.FLOAT6E2M3,
}
FIRST_IR = {
    element: max((version for version, first in _FIRST_ADDED.items() if element >= first), default=1)
    for element in BY_NUMBER
}
