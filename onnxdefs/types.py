"""Element types, and the types of the values that operators take and give."""

from __future__ import annotations

from collections import abc
from types import EllipsisType
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    Protocol,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    overload,
)

from onnxdefs.proto.value_types import dim_param
from onnxdefs.values.elements import ElementType
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    E = TypeVar("E", bound="Element", covariant=True, default=Any)
    V = TypeVar("V", bound="Value", covariant=True, default=Any)
else:
    from typing import TypeVar

    E, V = TypeVar("E", covariant=True), TypeVar("V", covariant=True)


class _Numbered(type):
    """An element type is a class, so that it can stand in an annotation. It equals its number."""

    def __index__(cls) -> int:
        return int(ElementType.__members__.get(cls.__name__, 0))

    def __eq__(cls, other: object) -> bool:
        return cls is other or (isinstance(other, int) and other == int(cls))

    def __hash__(cls) -> int:
        return int(cls)

    def __repr__(cls) -> str:
        return cls.__name__


class Element(metaclass=_Numbered):
    """The base of the element types."""


# fmt: off
class FLOAT(Element): ...
class UINT8(Element): ...
class INT8(Element): ...
class UINT16(Element): ...
class INT16(Element): ...
class INT32(Element): ...
class INT64(Element): ...
class STRING(Element): ...
class BOOL(Element): ...
class FLOAT16(Element): ...
class DOUBLE(Element): ...
class UINT32(Element): ...
class UINT64(Element): ...
class COMPLEX64(Element): ...
class COMPLEX128(Element): ...
class BFLOAT16(Element): ...
class FLOAT8E4M3FN(Element): ...
class FLOAT8E4M3FNUZ(Element): ...
class FLOAT8E5M2(Element): ...
class FLOAT8E5M2FNUZ(Element): ...
class UINT4(Element): ...
class INT4(Element): ...
class FLOAT4E2M1(Element): ...
class FLOAT8E8M0(Element): ...
class UINT2(Element): ...
class INT2(Element): ...
class FLOAT6E2M3(Element): ...
class FLOAT6E3M2(Element): ...
# fmt: on


_ELEMENTS: dict[Any, Any] = {int(each): each for each in Element.__subclasses__()}

_Real = TypeVar("_Real", bound="FLOAT | DOUBLE | FLOAT16 | BFLOAT16")
_Whole = TypeVar("_Whole", INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, UINT64)


class _Array(Protocol):
    def tobytes(self) -> bytes: ...


# Two levels are spelled out, since a recursive alias derails mypy's inference of nested calls.
Ints: TypeAlias = int | abc.Sequence[SupportsIndex | abc.Sequence[Any]] | _Array
Numbers: TypeAlias = float | abc.Sequence[SupportsFloat | abc.Sequence[Any]] | _Array
_Index: TypeAlias = "SupportsIndex | Tensor[INT32 | INT64] | slice | EllipsisType | None"


class Value:
    """A value of a graph that is being built. Values come from `graph` and from operators."""

    __slots__ = ("_known", "_source", "_index")

    def __init__(self, known: ValueType, source: Any, index: int = 0) -> None:
        self._known, self._source, self._index = known, source, index

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._known}>"

    def __bool__(self) -> bool:
        raise TypeError(
            "a value of a graph is neither true nor false until the model runs; use the operator If"
        )


class Tensor(Value, Generic[E]):
    """A tensor with elements of the type `E`.

    Python's operators and basic indexing work as in NumPy, but `==` and `!=` compare the objects.
    """

    __slots__ = ()
    __array_ufunc__ = None  # NumPy then leaves `array + tensor` to the tensor.
    __iter__ = None  # Python would otherwise iterate by index, and without end over a symbolic dim.
    _evaluator: ClassVar[abc.Callable[[str, tuple[object, ...]], Tensor]]
    """Set by `onnxdefs.graph`, which makes all values and stands on this module."""

    @property
    def dtype(self) -> type[E]:
        """The element type. It is `Element` itself in the rare case that no rule gives it."""
        dtype: type[E] = _ELEMENTS.get(self._known.dtype, Element)
        return dtype

    @property
    def shape(self) -> tuple[int | str | None, ...] | None:
        """Each dim as a number, a formula over the inputs' symbols, or None. None if the rank is unknown."""
        dims = self._known.shape
        return None if dims is UNKNOWN else tuple(dim if type(dim) is int else dim_param(dim) for dim in dims)

    def __add__(self, other: Tensor[E] | Numbers) -> Tensor[E]:
        return _evaluate("a + b", self, other)

    def __radd__(self, other: Numbers) -> Tensor[E]:
        return _evaluate("a + b", other, self)

    def __sub__(self, other: Tensor[E] | Numbers) -> Tensor[E]:
        return _evaluate("a - b", self, other)

    def __rsub__(self, other: Numbers) -> Tensor[E]:
        return _evaluate("a - b", other, self)

    def __mul__(self, other: Tensor[E] | Numbers) -> Tensor[E]:
        return _evaluate("a * b", self, other)

    def __rmul__(self, other: Numbers) -> Tensor[E]:
        return _evaluate("a * b", other, self)

    @overload
    def __truediv__(self: Tensor[_Real], other: Tensor[_Real] | Numbers) -> Tensor[_Real]: ...
    @overload
    def __truediv__(self: Tensor[_Whole], other: Tensor[_Whole] | Numbers) -> Tensor[DOUBLE]: ...
    def __truediv__(self, other: object) -> Tensor:
        return _evaluate("a / b", self, other)

    @overload
    def __rtruediv__(self: Tensor[_Real], other: Numbers) -> Tensor[_Real]: ...
    @overload
    def __rtruediv__(self: Tensor[_Whole], other: Numbers) -> Tensor[DOUBLE]: ...
    def __rtruediv__(self, other: object) -> Tensor:
        return _evaluate("a / b", other, self)

    def __floordiv__(self, other: Tensor[E] | Numbers) -> Tensor[E]:
        return _evaluate("a // b", self, other)

    def __rfloordiv__(self, other: Numbers) -> Tensor[E]:
        return _evaluate("a // b", other, self)

    def __mod__(self, other: Tensor[E] | Numbers) -> Tensor[E]:
        return _evaluate("a % b", self, other)

    def __rmod__(self, other: Numbers) -> Tensor[E]:
        return _evaluate("a % b", other, self)

    def __pow__(self, other: Tensor[E] | Numbers) -> Tensor[E]:
        return _evaluate("a ** b", self, other)

    def __rpow__(self, other: Numbers) -> Tensor[E]:
        return _evaluate("a ** b", other, self)

    def __matmul__(self, other: Tensor[E] | Numbers) -> Tensor[E]:
        return _evaluate("a @ b", self, other)

    def __rmatmul__(self, other: Numbers) -> Tensor[E]:
        return _evaluate("a @ b", other, self)

    def __and__(self, other: Tensor[E] | Ints) -> Tensor[E]:
        return _evaluate("a & b", self, other)

    def __rand__(self, other: Ints) -> Tensor[E]:
        return _evaluate("a & b", other, self)

    def __or__(self, other: Tensor[E] | Ints) -> Tensor[E]:
        return _evaluate("a | b", self, other)

    def __ror__(self, other: Ints) -> Tensor[E]:
        return _evaluate("a | b", other, self)

    def __xor__(self, other: Tensor[E] | Ints) -> Tensor[E]:
        return _evaluate("a ^ b", self, other)

    def __rxor__(self, other: Ints) -> Tensor[E]:
        return _evaluate("a ^ b", other, self)

    def __lt__(self, other: Tensor[E] | Numbers) -> Tensor[BOOL]:
        return _evaluate("a < b", self, other)

    def __le__(self, other: Tensor[E] | Numbers) -> Tensor[BOOL]:
        return _evaluate("a <= b", self, other)

    def __gt__(self, other: Tensor[E] | Numbers) -> Tensor[BOOL]:
        return _evaluate("a > b", self, other)

    def __ge__(self, other: Tensor[E] | Numbers) -> Tensor[BOOL]:
        return _evaluate("a >= b", self, other)

    def __neg__(self) -> Tensor[E]:
        return _evaluate("-a", self)

    def __pos__(self) -> Tensor[E]:
        return _evaluate("+a", self)

    def __abs__(self) -> Tensor[E]:
        return _evaluate("abs(a)", self)

    def __invert__(self) -> Tensor[E]:
        return _evaluate("~a", self)

    def __getitem__(self, key: _Index | tuple[_Index, ...]) -> Tensor[E]:
        return _evaluate("a[b]", self, key)


def _evaluate(expression: str, *operands: object) -> Tensor:
    return Tensor._evaluator(expression, operands)


class Sequence(Value, Generic[V]):
    """A sequence of values of the type `V`."""

    __slots__ = ()


class Optional(Value, Generic[V]):
    """A value of the type `V`, or nothing."""

    __slots__ = ()


class Map(Value, Generic[E, V]):
    """A map from keys of the element type `E` to values of the type `V`."""

    __slots__ = ()
