"""`--ignore CODE` and `--ignore CODE:NODE`."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

from onnxdefs.registry import Registry
from onnxdefs.registry.names import resolve_operator
from onnxdefs.reporting.codes import CODES
from onnxdefs.reporting.diagnostics import Diagnostic, did_you_mean
from onnxdefs.schema import rule_code


class Ignored(NamedTuple):
    code: str
    node: str | None
    """A name or a glob. None stands for every place, node or not."""

    def covers(self, found: Diagnostic) -> bool:
        if found.code != self.code or self.node is None:
            return found.code == self.code
        # A name such as "layers[0]" is no glob for itself.
        return found.op_type is not None and (
            found.node == self.node or fnmatchcase(found.node or "", self.node)
        )


def read_ignored(entries: Iterable[str], registry: Registry) -> list[Ignored]:
    """Each entry may list several, with commas between. Raises ValueError."""
    return [_ignored(each.strip(), registry) for entry in entries for each in entry.split(",")]


def _ignored(text: str, registry: Registry) -> Ignored:
    code, colon, node = (part.strip() for part in text.partition(":"))
    if colon and not node:
        raise ValueError(f"{text!r} names no node after its colon.")
    known = {name: name for name in CODES}
    if "/" in code:
        known |= _rule_codes(code.rpartition("/")[0], registry) | _runtime_codes(
            code.partition("/")[0], registry
        )
    if code not in known:
        hint = did_you_mean(code, known.values())
        raise ValueError(f"there is no code {code!r}{f'; {hint}' if hint else '.'}")
    return Ignored(known[code], node or None)


def _rule_codes(operator: str, registry: Registry) -> dict[str, str]:
    """The code that each `operator/rule-id` stands for. Of namesakes with one rule, the first counts."""
    op_type, domain = resolve_operator(registry, operator)
    homes = reversed(registry.domains_with(operator) or [domain])
    schemas = [schema for home in homes for schema in registry.history(op_type, home)]
    return {
        f"{operator}/{rule.id}": rule_code(schema, rule.id)
        for schema in schemas
        for rule in schema.rules.require
    }


def _runtime_codes(name: str, registry: Registry) -> dict[str, str]:
    """A project may ignore the codes of several runtimes, and check under one at a time."""
    from onnxdefs.registry.runtimes import open_runtime  # Few checks name a runtime's code.

    folders = registry.runtimes | (
        {registry.runtime.name: registry.runtime.folder} if registry.runtime else {}
    )
    return {code: code for code in open_runtime(folders[name]).codes} if name in folders else {}
