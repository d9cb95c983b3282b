"""Tensors: their type, their dims and the amount of their data."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from onnxdefs.checker.setting import Setting
from onnxdefs.proto import SparseTensorProto, TensorProto
from onnxdefs.proto.payloads import with_data
from onnxdefs.proto.tensors import MAX_COUNT, capped_product, read_elements, stored_lengths, typed_field
from onnxdefs.reporting.diagnostics import Problem, counted, listed
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES
from onnxdefs.values.elements import BITS, BY_NUMBER, ElementType
from onnxdefs.values.value_types import show

_BIT_PATTERNS = {dtype for dtype, bits in BITS.items() if bits in (8, 16) and "FLOAT" in dtype.name}
_COMPLEX = (ElementType.COMPLEX64, ElementType.COMPLEX128)


def tensor_problems(tensor: TensorProto, setting: Setting) -> list[Problem]:
    dtype, dims = BY_NUMBER.get(tensor.data_type), tensor.dims[:]
    if dtype is None:
        given = f"the unknown element type {tensor.data_type}" if tensor.data_type else "no element type"
        return [Problem("tensor-type", f"The tensor has {given}.")]
    count = capped_product(dims)
    if count > MAX_COUNT or (not count and min(dims) < 0):
        fault = "more elements than 64 bits can count" if count else "a negative dim"
        return [Problem("tensor-shape", f"The shape {show(tuple(dims))} has {fault}.")]
    lengths = stored_lengths(tensor)
    if tensor.data_location != TensorProto.EXTERNAL:
        problem = _data_problem(tensor, dtype, count, lengths)
        if not problem and setting.is_full and count <= MAX_INTEGER_VALUES:
            problem = _encoding_problem(tensor, dtype)
    elif dtype is ElementType.STRING:
        problem = Problem("external-data", "A tensor of strings cannot be external.")
    elif lengths:
        problem = Problem("tensor-data", f"The tensor is external, but also has {listed(lengths, 'and')}.")
    else:
        problem = setting.external.problem(tensor, _needed(dtype, count, "raw_data"), setting.is_full)
    return [problem] if problem else []


def _needed(dtype: ElementType, count: int, field: str) -> int:
    """How long the field must be."""
    bits = BITS.get(dtype, 0)
    if field == "raw_data" or bits in (2, 4):
        return -(-count * bits // 8)
    return 2 * count if dtype in _COMPLEX else count


def _data_problem(
    tensor: TensorProto, dtype: ElementType, count: int, lengths: dict[str, int]
) -> Problem | None:
    if not count and not lengths:
        return None
    if not count or len(lengths) != 1:
        held = f"data in {listed(lengths, 'and')}" if lengths else "no data"
        return Problem("tensor-data", f"The tensor has {counted(count, 'element')}, and {held}.")
    [(field, length)] = lengths.items()
    if field != typed_field(dtype) and (field != "raw_data" or dtype is ElementType.STRING):
        return Problem(
            "tensor-data", f"Elements of type {dtype} belong in {typed_field(dtype)}, not {field}."
        )
    needed, bits = _needed(dtype, count, field), BITS.get(dtype)
    if bits == 6 and length >= needed and _has_stray_bits(tensor, count, needed):
        return Problem("tensor-data", f"The data has bits set that belong to no {dtype} element.")
    if length == needed or tensor.HasField("segment"):
        return None
    message = (
        f"{counted(count, 'element')} of type {dtype} {'takes' if count == 1 else 'take'} "
        f"{counted(needed, 'byte' if field == 'raw_data' else 'item')} in {field}, but it has {length}."
    )
    # Some writers fill all 32 bits of an item with small elements, where the standard uses the low 8.
    is_dense = bits in (2, 4) and field != "raw_data" and length * 4 >= needed
    if is_dense and length < needed:
        return Problem("tensor-data", message, severity="warning")
    return Problem("tensor-surplus" if length > needed else "tensor-data", message)


def _encoding_problem(tensor: TensorProto, dtype: ElementType) -> Problem | None:
    """Only for a small tensor, since the contents of a large one are not read."""
    if dtype is ElementType.BOOL and (byte := max(tensor.raw_data, default=0)) > 1:
        return Problem("tensor-data", f"A bool is stored as the byte 0 or 1, not {byte}.")
    for item in tensor.int32_data if dtype in _BIT_PATTERNS else ():
        if not 0 <= item < 1 << BITS[dtype]:
            message = f"A {dtype} is stored as its {BITS[dtype]} bits without a sign, which {item} is not."
            return Problem("tensor-data", message)
    return None


def _has_stray_bits(tensor: TensorProto, count: int, needed: int) -> bool:
    tensor = with_data(tensor)
    if raw := tensor.raw_data:
        return raw[needed - 1] >> (count * 6 % 8 or 8) != 0
    return any(not 0 <= item < 64 for item in tensor.int32_data)


def sparse_tensor_problems(sparse: SparseTensorProto, setting: Setting) -> list[Problem]:
    if not sparse.HasField("values"):
        return [Problem("sparse-tensor", "The sparse tensor has no values.")]
    problems = tensor_problems(sparse.values, setting)
    if sparse.HasField("indices"):
        for problem in tensor_problems(sparse.indices, setting):
            is_listed_surplus = problem.code == "tensor-surplus" and sparse.indices.int64_data  # As in onnx.
            problems.append(problem._replace(severity="error") if is_listed_surplus else problem)
    if all(problem.level == "warning" for problem in problems) and (fault := next(_faults(sparse), None)):
        problems.append(Problem("sparse-tensor", fault))
    return problems


def _faults(sparse: SparseTensorProto) -> Iterator[str]:
    """Only the first is meaningful."""
    dims, values, indices = tuple(sparse.dims), tuple(sparse.values.dims), sparse.indices
    if len(values) != 1:
        yield f"The values of a sparse tensor are a list, but these have the shape {show(values)}."
    if not dims or min(dims) <= 0 or capped_product(dims) > MAX_COUNT:
        yield f"A sparse tensor cannot have the shape {show(dims)}."
    if not sparse.HasField("indices"):
        if values[0]:
            yield f"The sparse tensor has {counted(values[0], 'value')}, but no indices."
        return
    if indices.data_type != ElementType.INT64:
        yield f"The indices of a sparse tensor are int64, not {BY_NUMBER[indices.data_type]}."
    if (shape := tuple(indices.dims)) not in (values, (*values, len(dims))):
        yield f"The indices have the shape {show(shape)}, not {show(values)} or {show((*values, len(dims)))}."
    bounds = dims if len(shape) == 2 else (capped_product(dims),)
    flat = read_elements(indices, capped_product(shape)) or ()
    positions = [flat[start : start + len(bounds)] for start in range(0, len(flat), len(bounds))]
    for position in positions:
        if not all(0 <= index < bound for index, bound in zip(position, bounds, strict=True)):
            yield f"The index {show(position)} lies outside the shape {show(dims)}."
    for earlier, later in pairwise(positions):
        if earlier >= later:
            yield f"The indices must ascend, but {show(later)} follows {show(earlier)}."
