"""The schema folders that a project names in its `pyproject.toml`."""

from __future__ import annotations

import os

from onnxdefs.schema import SchemaError


def project_folders() -> list[str]:
    """Those under `[tool.onnxdefs]`, in the nearest `pyproject.toml`. Raises SchemaError."""
    folder = os.getcwd()
    while not os.path.isfile(path := os.path.join(folder, "pyproject.toml")):
        if folder == (folder := os.path.dirname(folder)):
            return []
    with open(path, "rb") as stream:
        content = stream.read()
    if b"onnxdefs" not in content:
        return []
    import tomllib

    try:
        table = tomllib.loads(content.decode("utf-8-sig")).get("tool", {}).get("onnxdefs", {})
    except (ValueError, AttributeError) as error:
        raise SchemaError(f"{path} is not valid TOML: {error}.") from None
    given = table.get("schemas", []) if isinstance(table, dict) and table.keys() <= {"schemas"} else None
    names = [given] if isinstance(given, str) else given
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise SchemaError(
            f'In {path}, [tool.onnxdefs] takes just a list of folders: schemas = ["my_schemas"].'
        )
    return [os.path.join(folder, name) for name in names]
