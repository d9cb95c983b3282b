"""Names that must be unique."""

from __future__ import annotations

from collections.abc import Iterator


def repeated(names: list[str]) -> Iterator[str]:
    """Each name, whenever it occurs again."""
    if len(set(names)) == len(names):
        return
    seen: set[str] = set()
    for name in names:
        if name in seen:
            yield name
        seen.add(name)
