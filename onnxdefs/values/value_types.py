"""What is known about one value of a graph, and how two such accounts combine."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias, TypeVar, overload

from onnxdefs.reporting.diagnostics import printable
from onnxdefs.values.arithmetic import Dim as Dim
from onnxdefs.values.arithmetic import Ratio, equal
from onnxdefs.values.elements import ElementType
from onnxdefs.values.polynomials import Expr, KnownDim
from onnxdefs.values.unknown import UNKNOWN, Unknown, Violation

Kind: TypeAlias = Literal["tensor", "sparse_tensor", "seq", "optional", "map", "opaque"]
Shape: TypeAlias = tuple[Dim, ...] | Unknown

T = TypeVar("T")

TENSOR_KINDS = ("tensor", "sparse_tensor")


class Spread(NamedTuple):
    """The least and the greatest element of an integer tensor, both of which occur unless it is empty."""

    least: KnownDim
    greatest: KnownDim
    step: int | Unknown = UNKNOWN
    """From each element to the next in row-major order, if that is one number."""
    corners: tuple[tuple[KnownDim, ...], tuple[KnownDim, ...]] | Unknown = UNKNOWN
    """The least element at each position of the last axis, and the greatest."""

    @property
    def first(self) -> Dim:
        return UNKNOWN if self.step is UNKNOWN else self.least if self.step >= 0 else self.greatest


class ValueType(NamedTuple):
    """A value's type, with its shape and content. Any field may be UNKNOWN, and so may any dim."""

    kind: Kind | Unknown = UNKNOWN
    dtype: ElementType | Unknown = UNKNOWN
    """A tensor's element type, or a map's key type."""
    shape: Shape = UNKNOWN
    value: Contents = UNKNOWN
    """A tensor's elements in row-major order."""
    element: ValueType | Unknown = UNKNOWN
    """What a sequence, optional or map holds."""
    spread: Spread | Unknown = UNKNOWN
    """What is known of a tensor's elements where `value` cannot list them."""
    length: Dim = UNKNOWN
    """The number of a sequence's items."""
    items: tuple[ValueType, ...] | Unknown = UNKNOWN
    """The type of each item of a sequence."""
    opaque_name: str | Unknown = UNKNOWN
    """An opaque type's domain and name, with a comma between them."""
    is_stored: Literal[True] | Unknown = UNKNOWN
    """Whether the model holds the elements, where `value` cannot list them."""

    @property
    def type_string(self) -> str | None:
        """The type as `FormalParameter.types` spells it, or None if a part of it is unknown."""
        if self.kind in TENSOR_KINDS:
            return None if self.dtype is UNKNOWN else _TYPE_STRINGS[self.kind, self.dtype]
        if self.kind == "opaque":
            return f"opaque({self.opaque_name})"
        inner = None if self.element is UNKNOWN else self.element.type_string
        if inner is None or self.kind != "map":
            return inner and f"{self.kind}({inner})"
        return None if self.dtype is UNKNOWN else f"map({self.dtype},{inner})"

    def __str__(self) -> str:
        if self.kind in TENSOR_KINDS:
            shape = "" if self.shape is UNKNOWN else f"[{', '.join(map(show, self.shape))}]"
            return f"{'sparse ' * (self.kind != 'tensor')}{self.dtype}{shape}"
        if self.kind == "map":
            return f"map({self.dtype}, {self.element})"
        if self.kind == "opaque":
            return f"opaque({show(self.opaque_name)})"
        return "?" if self.kind is UNKNOWN else f"{self.kind}({self.element})"


Item: TypeAlias = int | float | str | Expr | Ratio | Unknown
Contents: TypeAlias = tuple[Item, ...] | Unknown

ANYTHING = ValueType()
_TYPE_STRINGS = {(kind, dtype): f"{kind}({dtype})" for kind in TENSOR_KINDS for dtype in ElementType}
_SHOWN_ITEMS = 16


def shaped(kind: Kind | Unknown, dtype: ElementType | Unknown, shape: Shape, value: Contents) -> ValueType:
    """The same as `ValueType(kind, dtype, shape, value)`, and quicker. Nearly every node makes one."""
    return tuple.__new__(
        ValueType, (kind, dtype, shape, value, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN)
    )


def show(value: object) -> str:
    """A value of the rule language, for a message."""
    if type(value) is tuple:
        items = [*map(show, value[:_SHOWN_ITEMS]), *["..."] * (len(value) > _SHOWN_ITEMS)]
        return f"({', '.join(items)})"
    if isinstance(value, Expr):
        return printable(value.label or ("?" if value.is_anonymous else str(value)))
    return f"{value:.7g}" if isinstance(value, float) else printable(str(value))


@overload
def either(a: ValueType, b: ValueType) -> ValueType: ...
@overload
def either(a: T, b: T) -> T | Unknown: ...
def either(a: object, b: object) -> object:
    """What is true of a value that may be `a` or `b`."""
    if type(a) is ValueType and type(b) is ValueType:
        if a.is_stored is True:  # A choice between two constants is none.
            a = a._replace(is_stored=UNKNOWN)
        if a is b:
            return a
        if a.kind == b.kind == "seq" and a.type_string == b.type_string and () in (a.items, b.items):
            # Any shape is true of the items of an empty sequence.
            return (b if a.items == () else a)._replace(
                items=either(a.items, b.items), length=either(a.length, b.length)
            )
        return ValueType._make(map(either, a, b)) if a.kind == b.kind else ANYTHING
    if type(a) is tuple and type(b) is tuple:
        return tuple(map(either, a, b)) if len(a) == len(b) else UNKNOWN
    return a if a == b else UNKNOWN


@overload
def both(a: ValueType, b: ValueType) -> ValueType: ...
@overload
def both(a: T, b: T) -> T: ...
def both(a: object, b: object) -> object:
    """What is true of a value that is `a` and also `b`. Raises Violation if it cannot be."""
    if a is b or b is UNKNOWN:
        return a
    if a is UNKNOWN:
        return b
    if type(a) is ValueType and type(b) is ValueType:
        return ValueType._make(map(both, a, b))
    if type(a) is tuple and type(b) is tuple:
        if len(a) != len(b):
            raise Violation("rank-mismatch", f"{show(a)} and {show(b)} must have the same length.")
        try:
            return tuple(map(both, a, b))
        except Violation as violation:
            raise Violation(violation.problem.code, f"{show(a)} and {show(b)} must be equal.") from None
    if equal(a, b) is False:
        code = "type-mismatch" if isinstance(a, ElementType | str) else "dim-mismatch"
        raise Violation(code, f"{show(a)} and {show(b)} must be equal.")
    return b if _obscurity(b) < _obscurity(a) else a


def _obscurity(value: object) -> tuple[bool, int]:
    """A number says more than a named symbol, which says more than an anonymous one."""
    return (value.serial > 0, value.size) if isinstance(value, Expr) else (False, 0)


def map_dims(known: ValueType, change: Callable[[Dim], Dim]) -> ValueType:
    """The type with `change` applied to each dim, and each dim in its content, at every depth."""

    def visit(item: Item) -> Item:
        if isinstance(item, Ratio):
            above, below = map(change, item)
            return UNKNOWN if above is UNKNOWN or below is UNKNOWN else Ratio(above, below)
        return item if isinstance(item, (float, str)) else change(item)

    shape = UNKNOWN if known.shape is UNKNOWN else tuple(map(change, known.shape))
    value = UNKNOWN if known.value is UNKNOWN else tuple(map(visit, known.value))
    element = UNKNOWN if known.element is UNKNOWN else map_dims(known.element, change)
    spread = known.spread
    if spread is not UNKNOWN:
        least, greatest = change(spread.least), change(spread.greatest)
        spread = UNKNOWN if least is UNKNOWN or greatest is UNKNOWN else Spread(least, greatest, spread.step)
    length = UNKNOWN if known.length is UNKNOWN else change(known.length)
    items = UNKNOWN if known.items is UNKNOWN else tuple([map_dims(item, change) for item in known.items])
    return known._replace(
        shape=shape, value=value, element=element, spread=spread, length=length, items=items
    )


def forget_symbols(known: ValueType, after: int) -> ValueType:
    """The type without the anonymous symbols made since a mark, which mean nothing outside their run."""
    return map_dims(known, lambda dim: UNKNOWN if isinstance(dim, Expr) and dim.serial > after else dim)


def without_shape(known: ValueType) -> ValueType:
    """The bare type, as a type variable carries it."""
    element = known.element if known.element is UNKNOWN else without_shape(known.element)
    return ValueType(known.kind, known.dtype, UNKNOWN, UNKNOWN, element, opaque_name=known.opaque_name)


def without_value(known: ValueType) -> ValueType:
    element = known.element if known.element is UNKNOWN else without_value(known.element)
    return ValueType(known.kind, known.dtype, known.shape, UNKNOWN, element, opaque_name=known.opaque_name)


def element_count(shape: Shape, limit: int) -> int | None:
    """The number of elements, if the shape is all numbers and holds no more than `limit`."""
    if shape is UNKNOWN:
        return None
    count = 1
    for dim in shape:
        if type(dim) is not int or not 0 <= dim <= limit:
            return None
        count *= dim
    return count if count <= limit else None
