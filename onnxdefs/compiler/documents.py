"""YAML data that remembers where each part of it was written."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from onnxdefs.reporting.diagnostics import Diagnostic, Problem


class FilePosition(NamedTuple):
    file: str
    line: int
    column: int


class Text(str):
    """A string. `source` keeps the line breaks that YAML folds, so that a fault in a rule finds its line."""

    place: FilePosition
    source: str


class Table(dict[str, Any]):
    """A mapping, with the places of its keys and of its values. JSON Schema checks the values' types."""

    def __init__(self, place: FilePosition) -> None:
        super().__init__()
        self.place = place
        self.key_places: dict[str, FilePosition] = {}
        self.places: dict[str, FilePosition] = {}

    def put(self, key: str, value: object, origin: Table) -> None:
        self[key] = value
        self.key_places[key], self.places[key] = origin.key_places[key], origin.places[key]


class Items(list[Any]):
    """A list, with the places of its items."""

    def __init__(self, place: FilePosition, entries: Iterable[tuple[object, FilePosition]] = ()) -> None:
        super().__init__()
        self.place = place
        self.places: list[FilePosition] = []
        for item, item_place in entries:
            self.add(item, item_place)

    def add(self, item: object, place: FilePosition) -> None:
        self.append(item)
        self.places.append(place)

    def entries(self) -> list[tuple[Any, FilePosition]]:
        return list(zip(self, self.places, strict=True))


Value: TypeAlias = Table | Items | Text | int | float | bool | None


class Faults:
    """The findings of one compilation. One that later versions inherit is kept once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.count = 0

    def add(self, place: FilePosition, code: str, message: str, hint: str | None = None) -> None:
        self.extend([Problem(code, message, hint).in_file(*place)])

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self._found[diagnostic] = None
            self.count += 1

    def sorted(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: (found.file, found.line, found.column))


def plain(data: object) -> Any:
    """The data as JSON would hold it."""
    if isinstance(data, dict):
        return {str(key): plain(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(plain, data))
    return str(data) if isinstance(data, str) else data
