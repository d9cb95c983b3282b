"""The domains that installed packages offer through an entry point."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from onnxdefs.registry.registry import Registry

GROUP = "onnxdefs.domains"


def load_plugins(registry: Registry) -> None:
    """A package at fault gives a warning, since it must not keep the standard from working."""
    if not any(map(_mentions_group, sys.path)):
        return
    from importlib.metadata import entry_points
    from warnings import warn

    for entry in entry_points(group=GROUP):
        try:
            registry.load(_folder(entry.load()))
        except Exception as error:
            warn(f"The schemas of the entry point {entry.value!r} were not loaded: {error}", stacklevel=2)


def _mentions_group(folder: str) -> bool:
    """A quick look that spares most processes the import of `importlib.metadata`."""
    try:
        names = [name for name in os.listdir(folder or ".") if name.endswith((".dist-info", ".egg-info"))]
    except OSError:
        return False
    for name in names:
        with suppress(OSError), open(os.path.join(folder, name, "entry_points.txt"), "rb") as stream:
            if GROUP.encode() in stream.read():
                return True
    return False


def _folder(target: object) -> str:
    """An entry point names a path, a function that gives one, or a package that holds the schemas."""
    for package in getattr(target, "__path__", ()):
        inner = os.path.join(package, "schemas")
        return inner if os.path.isdir(inner) else str(package)
    return str(target() if callable(target) else target)
