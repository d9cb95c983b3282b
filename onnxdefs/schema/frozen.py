"""A base for immutable records.

It stands in for `dataclasses`, whose import alone takes about 15 ms, and so would double a lookup's time.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn, Self


class Frozen:
    """Fields are the names in `__slots__`. Those that start with `_` take no part in comparisons."""

    __slots__: tuple[str, ...] = ()

    def __init__(self, *values: object) -> None:
        self._assign(**dict(zip(self.__slots__, values, strict=True)))

    def _assign(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def _replace(self, **fields: object) -> Self:
        copy = object.__new__(type(self))
        copy._assign(**{name: getattr(self, name) for name in self.__slots__} | fields)
        return copy

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__slots__ if name[0] != "_"}

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable; cannot set {name!r}")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable; cannot delete {name!r}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((type(self), getattr(self, self.__slots__[0])))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__slots__}

    def __setstate__(self, state: dict[str, object]) -> None:
        self._assign(**state)


class FrozenDict(dict):  # type: ignore[type-arg]
    """A dict that refuses changes."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this mapping belongs to a schema, which is immutable")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenDict, (dict(self),)


class FrozenList(list):  # type: ignore[type-arg]
    """A list that refuses changes. onnx gives lists, and programs compare and add them as such."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this list belongs to a schema, which is immutable")

    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenList, (list(self),)


def freeze(data: object) -> object:
    """JSON data with tuples for lists and FrozenDicts for dicts."""
    if isinstance(data, list):
        return tuple(map(freeze, data))
    if isinstance(data, dict):
        return FrozenDict({key: freeze(value) for key, value in data.items()})
    return data
