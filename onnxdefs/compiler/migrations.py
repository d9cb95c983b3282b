"""From the key `migrate` to its record, with every fault of its cases."""

from __future__ import annotations

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table, plain
from onnxdefs.compiler.lowering import snippet
from onnxdefs.rules.migrations import RouteProgram
from onnxdefs.rules.syntax import RuleError
from onnxdefs.schema.domains import Domain, domain_key
from onnxdefs.schema.record_types import CaseRecord, MigrationRecord, Record
from onnxdefs.schema.records import schema_from_record

_ACTIONS = ("body", "set", "impossible", "unchanged")


def compile_migration(
    entry: Table, record: Record, before: Record | None, domain: Domain, faults: Faults
) -> None:
    """Add the migration to `record`. `before` is that of the version before, if there is one."""
    imports = {domain_key(name): version for name, version in plain(entry.get("imports", {})).items()}
    migration = record["migrate"] = MigrationRecord(imports=imports)
    if "down" in entry:
        migration["down"] = _route(entry["down"], domain, faults)
    if "up" in entry and before:
        migration["up"] = _route(entry["up"], domain, faults)
    elif "up" in entry:
        faults.add(entry.key_places["up"], "bad-migration", "There is no earlier version to come up from.")
    newer, older = schema_from_record(record), schema_from_record(before) if before else None
    for program in (RouteProgram(newer, older), *([RouteProgram(older, newer)] if older else ())):
        for error in program.faults:
            faults.add(place_of(error), "bad-migration", error.message, error.hint)


def _route(entry: Items | str, domain: Domain, faults: Faults) -> list[CaseRecord] | str:
    if isinstance(entry, str):
        return entry.strip()
    for unconditional in (each for each in entry[:-1] if "when" not in each):
        message = "This case has no `when`, so those after it never apply."
        faults.add(unconditional.place, "bad-migration", message)
    return [_case(each, domain, faults) for each in entry]


def _case(entry: Table, domain: Domain, faults: Faults) -> CaseRecord:
    if sum(key in entry for key in _ACTIONS) != 1:
        message = "A case has exactly one of `body`, `set`, `impossible` and `unchanged`."
        faults.add(entry.place, "bad-migration", message)
    if "opset" in entry and not (
        "body" in entry and domain.min_version <= entry["opset"] <= domain.max_version
    ):
        message = "`opset` goes with a `body`, and names an opset of the operator's domain."
        faults.add(entry.places["opset"], "bad-migration", message)
    rules = {key: snippet(entry, key) for key in ("when", "body", "impossible") if key in entry}
    record: CaseRecord = plain(entry) | rules
    if "set" in entry:
        record["set"] = {str(name): snippet(entry["set"], name) for name in entry["set"]}
    return record


def place_of(error: RuleError) -> FilePosition:
    assert error.snippet is not None
    return FilePosition(
        error.snippet.file, error.snippet.line + error.line, error.snippet.column + error.column
    )
