"""Reading the keys that a class declares from a document, each by the type of its field."""

from __future__ import annotations

import collections.abc
import sys
import typing
from enum import Enum
from functools import cache
from types import NoneType, SimpleNamespace, UnionType
from typing import Any, TypeVar, get_args, get_origin

from onnxdefs.compiler.documents import Table, Text, plain
from onnxdefs.reporting.codes import Severity
from onnxdefs.schema.behaviour import Sentence, Snippet
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.frozen import NO_DEFAULT, Frozen, FrozenDict, freeze

F = TypeVar("F", bound=Frozen)
S = TypeVar("S", bound=Snippet)

# What the modules of the classes import only for type checkers.
_NAMES = vars(typing) | vars(collections.abc) | {"Severity": Severity}


@cache
def field_types(kind: type[Frozen]) -> dict[str, Any]:
    """The type of each field that is not internal."""
    hints = {name: hint for name, hint in kind.__annotations__.items() if name in kind._declared}
    public = {name: hint for name, hint in hints.items() if kind._declared[name].role}
    names = _NAMES | vars(sys.modules[kind.__module__])
    return typing.get_type_hints(SimpleNamespace(__annotations__=public), names)


def without_none(hint: Any) -> Any:
    if get_origin(hint) not in (UnionType, typing.Union):
        return hint
    [kind] = (each for each in get_args(hint) if each is not NoneType)
    return kind


def stated(kind: type[Frozen], table: Table, **given: object) -> dict[str, Any]:
    """The fields whose keys the table has, and the `given` ones, which are not read."""
    for name, field in kind._declared.items():
        if field.role == "key" and name not in given and table.get(field.name) is not None:
            given[name] = _value(without_none(field_types(kind)[name]), table, field.name)  # type: ignore[arg-type]
    return given


def read(kind: type[F], table: Table, **given: object) -> F | None:
    """None if a key without a default is missing, which validation reports."""
    fields = stated(kind, table, **given)
    is_whole = all(name in fields or each.default is not NO_DEFAULT for name, each in kind._declared.items())
    return kind(**fields) if is_whole else None


def snippet(kind: type[S], table: Any, key: str | int) -> S:
    """Rule text with its place. YAML reads a rule such as `1` or `true` as a value, so that is undone."""
    value = table[key]
    if not isinstance(value, Text):
        return kind(repr(value), *table.places[key])
    return kind(str(value) if kind is Sentence else value.source, *value.place)


def _value(hint: Any, parent: Any, key: str | int) -> object:
    value, kind = parent[key], get_origin(hint) or hint
    if value is None and kind is not Snippet:
        return None
    if kind is collections.abc.Mapping:
        name = domain_key if key == "imports" else str
        entries = ((name(str(each)), _value(get_args(hint)[1], value, each)) for each in value)
        return FrozenDict(entry for entry in entries if entry[1] is not None)
    if kind is tuple:
        items = (_value(get_args(hint)[0], value, index) for index in range(len(value)))
        return tuple(each for each in items if each is not None)
    if isinstance(kind, type) and issubclass(kind, Frozen):
        return snippet(kind, parent, key) if issubclass(kind, Snippet) else read(kind, value)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind[value.upper()]
    return str(value).strip() if kind is str else int(value) if kind is int else freeze(plain(value))
