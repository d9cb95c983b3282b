"""What a project sets under `[tool.onnxdefs]` in its `pyproject.toml`."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from onnxdefs.cli.terminal import Unusable
from onnxdefs.reporting.diagnostics import did_you_mean, listed, quoted
from onnxdefs.schema import layout

_FORMS = {
    "schemas": 'a list of folders: schemas = ["my_schemas"]',
    "runtime": 'a name or a folder: runtime = "onnxruntime"',
    "strict": "true or false",
    "ignore": 'a list of codes: ignore = ["unknown-domain", "Conv/channels:stem/*"]',
}


class Project(NamedTuple):
    """Its paths are absolute."""

    file: str = ""
    schemas: Sequence[str] = ()
    runtime: str | None = None
    strict: bool = False
    ignore: Sequence[str] = ()


def read_project() -> Project:
    """From the nearest `pyproject.toml`. Raises Unusable."""
    folder = os.getcwd()
    while not os.path.isfile(path := os.path.join(folder, "pyproject.toml")):
        if folder == (folder := os.path.dirname(folder)):
            return Project()
    table = _table(path)
    for key in table.keys() - _FORMS:
        hint = did_you_mean(key, _FORMS) or f"its keys are {listed(_FORMS, 'and')}."
        raise Unusable(f"In {path}, [tool.onnxdefs] has no key {quoted(key)}; {hint}")
    runtime, strict = table.get("runtime"), table.get("strict", False)
    if not isinstance(runtime, str | None):
        raise _misfit(path, "runtime")
    if not isinstance(strict, bool):
        raise _misfit(path, "strict")
    if runtime and (os.path.dirname(runtime) or layout.find_yaml(os.path.join(folder, runtime), "runtime")):
        runtime = os.path.join(folder, runtime)
    schemas = [os.path.join(folder, name) for name in _strings(table, "schemas", path)]
    return Project(path, schemas, runtime, strict, _strings(table, "ignore", path))


def _table(path: str) -> Mapping[str, object]:
    with open(path, "rb") as stream:
        content = stream.read()
    if b"onnxdefs" not in content:
        return {}
    import tomllib

    try:
        table = tomllib.loads(content.decode("utf-8-sig")).get("tool", {}).get("onnxdefs", {})
    except (ValueError, AttributeError) as error:
        raise Unusable(f"{path} is not valid TOML: {error}.") from None
    if not isinstance(table, dict):
        raise Unusable(f"In {path}, tool.onnxdefs must be a table, with the keys {listed(_FORMS, 'and')}.")
    return table


def _strings(table: Mapping[str, object], key: str, path: str) -> list[str]:
    given = table.get(key, [])
    names = [given] if isinstance(given, str) else given
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise _misfit(path, key)
    return names


def _misfit(path: str, key: str) -> Unusable:
    return Unusable(f"In {path}, {quoted(key)} under [tool.onnxdefs] takes {_FORMS[key]}.")
