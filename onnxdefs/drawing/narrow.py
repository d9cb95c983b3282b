"""The floats of 8 bits and fewer, which are few enough to list."""

from __future__ import annotations

from onnxdefs.values.elements import ElementType as E


def _codes(exponent_bits: int, mantissa_bits: int, bias: int, reserved: int) -> dict[float, int]:
    """The code of each finite number. The `reserved` greatest magnitudes are infinities and NaNs."""
    sign, unit = 1 << exponent_bits + mantissa_bits, 1 << mantissa_bits
    codes: dict[float, int] = {}
    for code in range(sign - reserved):
        exponent, mantissa = divmod(code, unit)
        number = (mantissa / unit + bool(exponent)) * 2.0 ** (max(exponent, 1) - bias)
        codes |= {number: code, -number: code | sign} if code else {0.0: 0}
    return dict(sorted(codes.items()))


NARROW_CODES = {
    E.FLOAT8E4M3FN: _codes(4, 3, 7, 1),
    E.FLOAT8E4M3FNUZ: _codes(4, 3, 8, 0),
    E.FLOAT8E5M2: _codes(5, 2, 15, 4),
    E.FLOAT8E5M2FNUZ: _codes(5, 2, 16, 0),
    E.FLOAT8E8M0: {2.0 ** (code - 127): code for code in range(255)},
    E.FLOAT6E2M3: _codes(2, 3, 1, 0),
    E.FLOAT6E3M2: _codes(3, 2, 3, 0),
    E.FLOAT4E2M1: _codes(2, 1, 1, 0),
}
