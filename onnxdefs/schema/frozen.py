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
UNREAD = "unread "
"""Before the name of a field that can wait, the key of the function that gives its value."""


class Field:
    """How a field is declared. One that comes from neither `key` nor `derived` is internal."""

    attribute = role = only = name = ""
    matters: bool | Callable[[Any], object] = False
    can_wait = False
    """A check never reads it, so a record's data for it is decoded only on demand."""
    limits: Mapping[str, object] = {}

    def __init__(self, default: object, **options: object) -> None:
        self.default = default
        vars(self).update(options)

    def __get__(self, frozen: Frozen | None, kind: type) -> object:
        """Python asks this only while the object has no value for the field."""
        if frozen is None:
            return self
        state = vars(frozen)
        return state.setdefault(self.attribute, state[UNREAD + self.attribute]())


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
    return Field(
        default, role="key", name=name, matters=matters, can_wait=not matters, only=only, limits=limits
    )


def derived(*, default: object = NO_DEFAULT, name: str = "", matters: bool = True) -> Any:
    """What the compiler works out. It is exported, and is no key of the files."""
    return Field(default, role="derived", name=name, matters=matters)


@dataclass_transform(frozen_default=True, field_specifiers=(key, derived))
class Frozen:
    """The constructor takes the fields in order. Those that start with `_` take no part in comparisons."""

    _declared: ClassVar[dict[str, Field]] = {}
    _defaults: ClassVar[dict[str, object]] = {}
    _classes: ClassVar[dict[str, type[Frozen]]] = {}
    """Those of this part, which records name."""

    def __init_subclass__(cls) -> None:
        cls._declared = dict(cls._declared)
        for name in [name for name, hint in cls.__annotations__.items() if not hint.startswith("ClassVar")]:
            stated = vars(cls).get(name, NO_DEFAULT)
            field = cls._declared[name] = stated if isinstance(stated, Field) else Field(stated)
            field.attribute, field.name = name, field.name or name
            if name in vars(cls) and not field.can_wait:
                delattr(cls, name)
        fields = cls._declared.items()
        cls._defaults = {name: each.default for name, each in fields if each.default is not NO_DEFAULT}
        cls.__match_args__ = tuple(cls._declared)  # type: ignore[attr-defined, misc]
        if cls.__module__.startswith("onnxdefs.schema."):
            Frozen._classes[cls.__name__] = cls

    def __init__(self, *values: object, **named: object) -> None:
        state = vars(self)
        state.update(zip(self._declared, values, strict=False))
        if named or len(values) != len(self._declared):  # The thousands of nodes of rule trees need no more.
            is_repeated = len(state) < len(values) or not state.keys().isdisjoint(named)
            state.update(self._defaults | state | named)
            if is_repeated or state.keys() != self._declared.keys():
                raise TypeError(f"{type(self).__name__} takes {', '.join(self._declared)}")

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._declared}

    def _assign(self, **fields: object) -> None:
        if not fields.keys() <= self._declared.keys():
            raise AttributeError(f"{type(self).__name__} has only {', '.join(self._declared)}")
        vars(self).update(fields)

    def _replace(self, **fields: object) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self))
        copy._assign(**fields)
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
