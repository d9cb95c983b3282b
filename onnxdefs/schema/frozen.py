"""Immutable classes whose fields are declared once, by an annotation with a docstring below it.

It stands in for `dataclasses`, whose import alone takes about 15 ms, and so would double a lookup's time.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, ClassVar, Literal, NoReturn, Self, dataclass_transform
else:

    def dataclass_transform(**options):
        return lambda cls: cls


NO_DEFAULT: Any = object()


class Field:
    """How a field is declared. One that comes from neither `key` nor `derived` is internal."""

    role = only = name = ""
    matters: bool | Callable[[Any], object] = False
    limits: Mapping[str, object] = {}

    def __init__(self, default: object, **options: object) -> None:
        self.default = default
        vars(self).update(options)


def key(
    *,
    default: object = NO_DEFAULT,
    name: str = "",
    matters: bool | Callable[[Any], object] = True,
    only: Literal["", "input", "output"] = "",
    **limits: object,
) -> Any:
    """A key of the YAML files, which is also exported. Its `name` there is the field's, unless given.

    It `matters` if it bears on which nodes are valid, or on what is inferred of them. A function picks the
    part that does. A parameter's key may be `only` for one side. `limits` are keywords of JSON Schema.
    """
    return Field(default, role="key", name=name, matters=matters, only=only, limits=limits)


def derived(*, default: object = NO_DEFAULT, name: str = "", matters: bool = True) -> Any:
    """What the compiler works out. It is exported, and is no key of the files."""
    return Field(default, role="derived", name=name, matters=matters)


class _Declaring(type):
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> type:
        hints, fields = namespace.get("__annotations__", {}), {}
        for each in [each for each in hints if not hints[each].startswith("ClassVar")]:
            stated = namespace.pop(each, NO_DEFAULT)
            field = fields[each] = stated if isinstance(stated, Field) else Field(stated)
            field.name = field.name or each
        declared = {**getattr(bases[0] if bases else None, "_declared", {}), **fields}
        own = {"__slots__": tuple(fields), "__match_args__": tuple(declared), "_declared": declared}
        return super().__new__(cls, name, bases, namespace | own)


@dataclass_transform(frozen_default=True, field_specifiers=(key, derived))
class Frozen(metaclass=_Declaring):
    """The constructor takes the fields in order. Those that start with `_` take no part in comparisons."""

    _declared: ClassVar[dict[str, Field]]
    _classes: ClassVar[dict[str, type[Frozen]]] = {}
    """Those of this part, which records name."""

    def __init_subclass__(cls) -> None:
        if cls.__module__.startswith("onnxdefs.schema."):
            Frozen._classes[cls.__name__] = cls

    def __init__(self, *values: object, **named: object) -> None:
        if len(values) == len(self._declared) and not named:  # As for the thousands of nodes of rule trees.
            for name, value in zip(self._declared, values, strict=True):
                object.__setattr__(self, name, value)
            return
        given = dict(zip(self._declared, values, strict=False), **named)
        if len(given) < len(values) + len(named) or not given.keys() <= self._declared.keys():
            raise TypeError(f"{type(self).__name__} takes {', '.join(self._declared)}")
        self.__setstate__(given)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._declared}

    def __setstate__(self, state: Mapping[str, object]) -> None:
        for name, field in self._declared.items():
            if (value := state.get(name, field.default)) is NO_DEFAULT:
                raise TypeError(f"{type(self).__name__} lacks {name!r}")
            object.__setattr__(self, name, value)

    def _assign(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def _replace(self, **fields: object) -> Self:
        copy = object.__new__(type(self))
        copy._assign(**Frozen.__getstate__(self) | fields)
        return copy

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._declared if name[0] != "_"}

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable; cannot set {name!r}")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable; cannot delete {name!r}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((type(self), getattr(self, next(iter(self._declared)))))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"


class FrozenDict(dict):  # type: ignore[type-arg]
    """A dict that refuses changes."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this mapping belongs to a schema, which is immutable")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenDict, (dict(self),)


EMPTY = FrozenDict()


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
