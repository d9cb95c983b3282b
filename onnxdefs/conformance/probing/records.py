"""What the probes of a runtime have found so far, by release, in a hidden folder beside its files."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from onnxdefs.conformance.probing.conditions import Condition
from onnxdefs.conformance.probing.header import Header
from onnxdefs.conformance.probing.results import Finding, VersionSupport
from onnxdefs.conformance.probing.rules import Fate, ProbeRule
from onnxdefs.conformance.probing.terms import Term
from onnxdefs.proto.storage import write_atomically
from onnxdefs.values.elements import ElementType

_PREFIX = "release-"


class Build(NamedTuple):
    """The backend as a probe met it."""

    label: str
    """Its name and its version."""
    stamp: str
    """It changes with the backend's files."""
    header: Header


class Records(NamedTuple):
    runtime_folder: Path
    release: str
    """Empty for a runtime that names none."""

    @property
    def folder(self) -> Path:
        return self.runtime_folder / ".probe" / f"{_PREFIX}{self.release}"

    @property
    def findings_folder(self) -> Path:
        return self.runtime_folder / "findings" / self.release

    def releases(self) -> list[Records]:
        """All that were probed, oldest first."""
        names = (
            path.parent.name.removeprefix(_PREFIX) for path in self.folder.parent.glob(f"{_PREFIX}*/build")
        )
        found = (self._replace(release=name) for name in sorted(names, key=_natural))
        return [each for each in found if each.build()]

    def neighbours(self) -> list[Records]:
        """The release before, and then the one after."""
        earlier = [each for each in self.releases() if _natural(each.release) < _natural(self.release)]
        later = [each for each in self.releases() if _natural(each.release) > _natural(self.release)]
        return earlier[-1:] + later[:1]

    def build(self) -> Build | None:
        found = _read(self.folder / "build")
        return found if isinstance(found, Build) else None

    def save_build(self, build: Build) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        _write(self.folder / "build", build)

    def journal(self, operator: str) -> Path:
        return self.folder / f"{operator}.journal"

    def supports(self, operator: str) -> dict[int, VersionSupport]:
        return {each.version: each for each in _read(self.folder / f"{operator}.json") or ()}

    def all_supports(self) -> list[VersionSupport]:
        return [
            each for path in sorted(self.folder.glob("*.json")) for each in self.supports(path.stem).values()
        ]

    def save_supports(self, operator: str, supports: list[VersionSupport]) -> None:
        """Those of the other versions stay."""
        merged = self.supports(operator) | {each.version: each for each in supports}
        _write(self.folder / f"{operator}.json", tuple(merged.values()))


def _natural(release: str) -> list[str]:
    return [part.rjust(20, "0") for part in re.findall(r"\d+|\D+", release)]


_CLASSES: dict[str, Any] = {
    each.__name__: each
    for each in (Build, Header, VersionSupport, Finding, ProbeRule, Condition, Term, Fate, ElementType)
}


def _write(path: Path, value: object) -> None:
    write_atomically(path, json.dumps(_encoded(value)).encode())


def _read(path: Path) -> Any:
    """What is damaged counts as not yet probed."""
    with suppress(OSError, LookupError, TypeError, ValueError):
        return _decoded(json.loads(path.read_bytes()))
    return None


def _encoded(value: object) -> object:
    if (name := type(value).__name__) in _CLASSES:
        return {name: list(map(_encoded, value)) if isinstance(value, tuple) else [value]}
    return list(map(_encoded, value)) if isinstance(value, tuple) else value


def _decoded(data: Any) -> Any:
    if isinstance(data, dict):
        [(name, fields)] = data.items()
        return _CLASSES[name](*map(_decoded, fields))
    return tuple(map(_decoded, data)) if isinstance(data, list) else data
