"""The compiled form of a frozen object, which is plain JSON data. Only the code that wrote it reads it.

A tuple is an array. Anything else that JSON lacks is an object whose `@` names its class.
"""

from __future__ import annotations

import os
from enum import Enum
from functools import partial

from onnxdefs.schema.frozen import UNREAD, Frozen, FrozenDict, FrozenList
from onnxdefs.schema.parts import AttrType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    F = TypeVar("F", bound=Frozen)

Record = dict[str, "Any"]

_NESTED = (list, dict)
_OTHER_CLASSES = {each.__name__: each for each in (dict, frozenset, FrozenDict, FrozenList, AttrType)}


def to_record(frozen: Frozen) -> Record:
    """It leaves out the fields that have their default."""
    state, declared = frozen.__getstate__(), frozen._declared
    fields = {name: encoded(value) for name, value in state.items() if value is not declared[name].default}
    return {"@": type(frozen).__name__, **fields}


def from_record(kind: type[F], record: Record, root: str = "") -> F:
    """The names of files in the record are relative to `root`."""
    frozen = object.__new__(kind)
    state = vars(frozen)
    state.update(kind._defaults)
    state.update(record)
    del state["@"]
    for name, each in record.items():
        if type(each) not in _NESTED:
            continue
        if kind._declared[name].can_wait:
            state[UNREAD + name] = partial(decoded, state.pop(name), root)
        else:
            state[name] = decoded(each, root)
    if root and "file" in record:
        state["file"] = f"{root}{os.sep}{record['file']}"
    return frozen


def encoded(value: object) -> object:
    match value:
        case Frozen():
            return to_record(value)
        case tuple():
            return list(map(encoded, value))
        case dict():
            return {"@": type(value).__name__, "of": encoded(tuple(value.items()))}
        case list() | frozenset():
            items = value if isinstance(value, list) else sorted(value)
            return {"@": type(value).__name__, "of": encoded(tuple(items))}
        case Enum():
            return {"@": type(value).__name__, "of": value.value}
    return value


def decoded(data: Any, root: str) -> Any:
    if type(data) is list:
        return tuple([decoded(each, root) if type(each) in _NESTED else each for each in data])
    if type(data) is not dict:
        return data
    if kind := Frozen._classes.get(data["@"]):
        return from_record(kind, data, root)
    return _OTHER_CLASSES[data["@"]](data["of"] if data["@"] == "frozenset" else decoded(data["of"], root))
