"""Reading and writing the elements of a tensor, without NumPy."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from google.protobuf.descriptor import FieldDescriptor

from onnxdefs.proto.messages import TensorProto
from onnxdefs.proto.payloads import CHUNK, MARK, Payload, with_data
from onnxdefs.values.elements import BITS, BY_NUMBER, INTEGER_RANGES
from onnxdefs.values.elements import ElementType as E

_STRUCT_CODES: dict[int, str] = {
    E.FLOAT: "f",
    E.DOUBLE: "d",
    E.FLOAT16: "e",
    E.BOOL: "?",
    E.INT8: "b",
    E.UINT8: "B",
    E.INT16: "h",
    E.UINT16: "H",
    E.INT32: "i",
    E.UINT32: "I",
    E.INT64: "q",
    E.UINT64: "Q",
}
_TYPED_FIELDS: dict[int, str] = {
    E.FLOAT: "float_data",
    E.COMPLEX64: "float_data",
    E.DOUBLE: "double_data",
    E.COMPLEX128: "double_data",
    E.INT64: "int64_data",
    E.UINT32: "uint64_data",
    E.UINT64: "uint64_data",
    E.STRING: "string_data",
}
DATA_FIELDS = frozenset((*_TYPED_FIELDS.values(), "int32_data", "raw_data"))
MAX_COUNT = 2**63 - 1
_FIELD = itemgetter(0)
_EXTERNAL = TensorProto.EXTERNAL
# The types that every IR version has, and that any bits fit.
_EVERYDAY_TYPES = _STRUCT_CODES.keys() - {E.BOOL}


def typed_field(element_type: int) -> str:
    """The field that holds elements of this type when `raw_data` does not."""
    return _TYPED_FIELDS.get(element_type, "int32_data")


def capped_product(dims: Iterable[int]) -> int:
    """The number of elements, or MAX_COUNT + 1 if there are more. It is 0 if a dim is negative."""
    count = 1
    for dim in dims:
        if dim <= 0:
            return 0
        if (count := count * dim) > MAX_COUNT:
            count = MAX_COUNT + 1
    return count


def is_plain_tensor(tensor: TensorProto) -> bool:
    """Whether it has just an everyday type, dims, their data and maybe a name. Nearly every tensor does."""
    fields = tensor.ListFields()
    if not (layout := _plain_layout(tensor.data_type, *map(_FIELD, fields))):
        return False
    has_dims, position, length = layout
    if type(data := fields[position][1]) is bytes and data.startswith(MARK):
        return False
    return 0 < len(data) == (length * capped_product(fields[0][1][:]) if has_dims else length)


@lru_cache(maxsize=256)
def _plain_layout(element_type: int, *fields: FieldDescriptor) -> tuple[bool, int, int] | None:
    """Whether there are dims, which of the fields has the data, and the length of an element there.

    The cache also keeps the descriptors alive, which protobuf would otherwise make anew for each tensor.
    """
    names = [field.name for field in fields]
    match [name for name in names if name not in ("dims", "data_type", "name")]:
        case ["raw_data" as name] if element_type in _EVERYDAY_TYPES:
            length = BITS[E(element_type)] // 8
        case [name] if element_type in _EVERYDAY_TYPES - {E.FLOAT16} and name == typed_field(element_type):
            length = 1
        case _:
            return None
    return "dims" in names, names.index(name), length


def stored_lengths(tensor: TensorProto) -> dict[str, int]:
    """The length of each data field that is not empty, wherever its payload is."""
    lengths = {}
    for field, value in tensor.ListFields():
        if (name := field.name) in DATA_FIELDS and value:
            if name == "raw_data" and value.startswith(MARK) and (payload := Payload.noted_in(value)):
                return {payload.field: payload.items}
            lengths[name] = len(value)
    return lengths


def raw_bytes(tensor: TensorProto) -> bytes:
    """The elements as `raw_data` holds them. Empty for strings, and for items that do not fit their type."""
    dtype = BY_NUMBER.get(tensor.data_type)
    if (raw := tensor.raw_data) or dtype is None or dtype not in BITS:
        return raw
    items, bits = getattr(tensor, field := typed_field(dtype)), BITS[dtype]
    if bits == 6:
        return pack_bits(items[:], bits)
    if field in ("float_data", "double_data"):
        code = field[0]
    elif dtype in _STRUCT_CODES and dtype is not E.FLOAT16:
        code = _STRUCT_CODES[dtype]
    else:  # An item holds the bits of a narrow float, or one byte of packed elements.
        code = "H" if bits == 16 else "B"
    try:
        chunks = (items[start : start + CHUNK] for start in range(0, len(items), CHUNK))
        return b"".join(struct.pack(f"<{len(chunk)}{code}", *chunk) for chunk in chunks)
    except struct.error:
        return b""


def read_elements(tensor: TensorProto, count: int) -> tuple[Any, ...] | None:
    """The `count` elements in row-major order; None if they are external, damaged or of a rare type."""
    element_type = tensor.data_type
    if (code := _STRUCT_CODES.get(element_type)) is None:
        return _read_strings(tensor, count) if element_type == E.STRING else None
    if tensor.data_location == _EXTERNAL:
        return None
    try:
        if (raw := tensor.raw_data).startswith(MARK):
            return read_elements(with_data(tensor), count)
        if raw:
            return struct.unpack(f"<{count}{code}", raw)
        stored = getattr(tensor, typed_field(element_type))[:]
        if element_type == E.FLOAT16:
            return struct.unpack(f"<{count}e", struct.pack(f"<{count}H", *stored))
    except struct.error:
        return None
    if len(stored) != count:
        return None
    return tuple(map(bool, stored) if element_type == E.BOOL else stored)


def _read_strings(tensor: TensorProto, count: int) -> tuple[str, ...] | None:
    strings = tuple(item.decode(errors="surrogateescape") for item in tensor.string_data)
    return strings if len(strings) == count else None


def make_tensor(element_type: E, dims: Sequence[int], elements: Sequence[Any], name: str = "") -> TensorProto:
    """A tensor of the given elements, in row-major order. Raises ValueError if they do not fit it."""
    if len(elements) != math.prod(dims):
        raise ValueError(f"{len(elements)} elements do not fill the shape {list(dims)}")
    tensor = TensorProto(dims=dims, name=name or None)
    tensor.data_type = element_type
    try:
        if element_type == E.STRING:
            tensor.string_data.extend(e if isinstance(e, bytes) else e.encode() for e in elements)
        else:
            tensor.raw_data = _encode(element_type, elements)
    except (struct.error, TypeError, AttributeError, OverflowError):
        raise ValueError(f"the elements are not all {element_type} values") from None
    return tensor


def _encode(element_type: E, elements: Sequence[Any]) -> bytes:
    if element_type in INTEGER_RANGES:
        elements = [_as_integer(element, element_type) for element in elements]
    elif element_type in (E.COMPLEX64, E.COMPLEX128):
        parts = [part for element in elements for part in (element.real, element.imag)]
        return _encode(E.FLOAT if element_type == E.COMPLEX64 else E.DOUBLE, parts)
    elif element_type == E.BOOL and any(element not in (0, 1) for element in elements):
        raise TypeError
    if code := _STRUCT_CODES.get(element_type):
        if code in "ef":
            elements = [round_float(element, element_type) for element in elements]
        return struct.pack(f"<{len(elements)}{code}", *elements)
    if element_type == E.BFLOAT16:
        return struct.pack(f"<{len(elements)}H", *map(_bfloat16_bits, elements))
    if element_type in INTEGER_RANGES:
        return pack_bits(elements, BITS[element_type])
    raise ValueError(f"{element_type} elements cannot be made from Python numbers; cast a float tensor")


def _as_integer(element: Any, element_type: E) -> int:
    number = int(element)
    if number != element or number not in INTEGER_RANGES[element_type]:
        raise ValueError(f"{element!r} does not fit {element_type}")
    return number


def _bfloat16_bits(number: float) -> int:
    if math.isnan(number):
        return 0x7FC0
    bits = int.from_bytes(struct.pack("<f", round_float(number, E.FLOAT)), "little")
    return (bits + 0x7FFF + (bits >> 16 & 1)) >> 16


def pack_bits(numbers: Sequence[int], bits: int) -> bytes:
    """The low bits of the numbers, end to end. Eight numbers always fill whole bytes."""
    mask, groups = (1 << bits) - 1, (numbers[start : start + 8] for start in range(0, len(numbers), 8))
    words = (sum((number & mask) << bits * i for i, number in enumerate(group)) for group in groups)
    return b"".join(word.to_bytes(bits, "little") for word in words)[: -(-len(numbers) * bits // 8)]


def round_float(number: float, element_type: E) -> float:
    """The nearest value of float16, float or double."""
    layout = "<" + _STRUCT_CODES[element_type]
    try:
        return float(struct.unpack(layout, struct.pack(layout, number * 1.0))[0])
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def shortest_float(number: float) -> float:
    """The decimal with the fewest digits that is the same 32-bit float: 0.1 for 0.10000000149."""
    exact = round_float(number, E.FLOAT)
    candidates = (float(f"{number:.{digits}g}") for digits in range(1, 10))
    return next((short for short in candidates if round_float(short, E.FLOAT) == exact), number)
