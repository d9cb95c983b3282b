"""The domains that installed packages offer through an entry point."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from onnxdefs.registry.registry import Registry

GROUP = "onnxdefs.domains"
_METADATA_FOLDERS = ("dist-info", "egg-info")


def load_plugins(registry: Registry) -> None:
    """A package at fault gives a warning, since it must not keep the standard from working."""
    if not any(map(_may_offer_domains, sys.path)):
        return
    from importlib.metadata import entry_points
    from warnings import warn

    for entry in entry_points(group=GROUP):
        try:
            registry.load(_folder(entry.load()))
        except Exception as error:
            warn(f"The schemas of the entry point {entry.value!r} were not loaded: {error}", stacklevel=2)


def _may_offer_domains(folder: str) -> bool:
    """A quick look at one entry of `sys.path`, which spares most processes `importlib.metadata`.

    Importing that takes some 50 ms: several times a whole lookup, and a fifth more for `onnxdefs check`.
    """
    try:
        names = [name for name in os.listdir(folder or ".") if name.lower().endswith(_METADATA_FOLDERS)]
    except OSError:
        return os.path.isfile(folder)  # An archive, which the library can read.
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
