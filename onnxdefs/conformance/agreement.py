"""Whether two results of a drawn node are the same, within its operator's tolerance."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from onnxdefs.conformance.comparison.differences import arrays_in, fitted
from onnxdefs.conformance.comparison.feeds import Array
from onnxdefs.drawing import DrawnNode
from onnxdefs.drawing.values import element_type_of
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.values.elements import ElementType
from onnxdefs.values.value_types import show

_COARSE_TYPES = {ElementType.FLOAT16: 5e-3, ElementType.BFLOAT16: 4e-2}
"""A few steps between neighbouring numbers."""
_LARGEST_SCALE = 256
"""A number beyond it, such as one that stands for minus infinity, must not hide errors in the others."""


class Allowance(NamedTuple):
    """As in `numpy.isclose`."""

    rtol: float
    atol: float


def allowance(node: DrawnNode, expected: Sequence[object]) -> Allowance:
    """Errors grow with the largest number in a result, and with the coarsest type that the node names."""
    arrays = [each for each in arrays_in(list(expected)) if _is_inexact(each)]
    named = [value for name, value in node.attributes.items() if node.schema.attributes[name].is_element_type]
    named += [element_type_of(value.type_string) or 0 for value in node.inputs if value]
    is_named = {
        dtype: dtype in named or any(a.dtype.name == str(dtype) for a in arrays) for dtype in _COARSE_TYPES
    }
    share = max(
        [node.schema.tolerance, *(share for dtype, share in _COARSE_TYPES.items() if is_named[dtype])]
    )
    sizes = (np.abs(each.astype(complex)) for each in arrays)
    scale = max((float(each[np.isfinite(each)].max(initial=1)) for each in sizes), default=1)
    return Allowance(share, share * min(scale, _LARGEST_SCALE))


def mismatch(
    node: DrawnNode, expected: Sequence[object], got: Sequence[object], is_lenient: bool = False
) -> str | None:
    """What `got` has in place of `expected`, in words, or None if they agree.

    With `is_lenient`, element types and axes of 1 do not count, which some backends do not keep.
    """
    if len(got) != len(expected):
        return f"{counted(len(got), 'output')} in place of {len(expected)}"
    allowed = allowance(node, expected)
    for name, wanted, found in zip(filter(None, node.output_names), expected, got, strict=False):
        ours, theirs = list(arrays_in(wanted)), list(arrays_in(found))
        if len(ours) != len(theirs):
            return f"{counted(len(theirs), 'tensor')} in place of {len(ours)} in {name}"
        for old, new in zip(ours, theirs, strict=True):
            if text := _of_arrays(old, fitted(new, old) if is_lenient else new, allowed):
                return f"{text} in {name}"
    return None


def _of_arrays(expected: Array, got: Array, allowed: Allowance) -> str | None:
    if got.shape != expected.shape:
        return f"the shape {show(got.shape)} in place of {show(expected.shape)}"
    if got.dtype != expected.dtype:
        return f"{got.dtype} in place of {expected.dtype}"
    if _is_inexact(expected):
        with np.errstate(all="ignore"):
            agree = np.isclose(got.astype(complex), expected.astype(complex), *allowed, equal_nan=True)
    else:
        agree = (got == expected) | ((got != got) & (expected != expected))
    for index in np.argwhere(~np.asarray(agree)).tolist():
        place = f" at {index}" if index else ""
        return f"{show(got.item(*index))} in place of {show(expected.item(*index))}{place}"
    return None


def _is_inexact(array: Array) -> bool:
    """A float of 8 bits or fewer is a code, which must be the right one."""
    return (array.dtype.kind in "fc" or array.dtype.name == "bfloat16") and array.dtype.itemsize > 1
