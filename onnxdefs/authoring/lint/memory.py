"""What was found in each operator, kept until it or an operator that it uses changes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.schema import OpSchema, SchemaError
from onnxdefs.schema.records import to_record

_CALL = re.compile(r"(?<!\w)([A-Z]\w*)\s*\(")


class Memory:
    def __init__(self) -> None:
        self.linted: list[str] = []
        """The operators that had to be linted, since the last `start`."""
        self._findings: dict[str, tuple[dict[str, str], list[Diagnostic]]] = {}
        self._texts: dict[str, str] = {}

    def start(self) -> None:
        """Files may have changed."""
        self.linted, self._texts = [], {}

    def findings(
        self, schemas: Sequence[OpSchema], registry: Registry, lint: Callable[[], list[Diagnostic]]
    ) -> list[Diagnostic]:
        """`schemas` are the versions of one operator."""
        first = schemas[0]
        sources = self._reached(first.name, repr(list(map(to_record, schemas))), registry)
        if first.file not in self._findings or self._findings[first.file][0] != sources:
            self._findings[first.file] = sources, lint()
            self.linted.append(first.name)
        return self._findings[first.file][1]

    def _reached(self, name: str, text: str, registry: Registry) -> dict[str, str]:
        """The compiled text of an operator, of each that it may call, and of the domains."""
        reached, waiting = (
            {"": repr(list(registry.domains.values())), f"own {name}": text},
            _CALL.findall(text),
        )
        while waiting:
            if (callee := waiting.pop()) not in reached:
                if callee not in self._texts:
                    self._texts[callee] = repr(list(_records(callee, registry)))
                reached[callee] = self._texts[callee]
                waiting += _CALL.findall(reached[callee])
        return reached


def _records(name: str, registry: Registry) -> Iterator[object]:
    for domain in (each for each in registry.domains if registry.versions(name, each)):
        with suppress(SchemaError):
            yield from map(to_record, registry.history(name, domain))
