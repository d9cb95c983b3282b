"""From the key `migrate` to a Migration, with every fault of its cases."""

from __future__ import annotations

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table
from onnxdefs.compiler.keys import stated
from onnxdefs.rules.migrations import RouteProgram
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Case, Direction, Migration
from onnxdefs.schema.domains import Domain

_ACTIONS = ("body", "set", "impossible", "unchanged")
_MARKS = {"as altered": "alters_result_when", "as needed": "needed_when"}


def with_migration(
    schema: OpSchema, entry: Table, older: OpSchema | None, domain: Domain, faults: Faults
) -> OpSchema:
    """`older` is the version before, if there is one."""
    if "up" in entry and not older:
        faults.add(entry.key_places["up"], "bad-migration", "There is no earlier version to come up from.")
    up = _direction(entry["up"], schema, domain, faults) if "up" in entry and older else None
    down = _direction(entry["down"], schema, domain, faults) if "down" in entry else None
    newer = schema._replace(migration=Migration(**stated(Migration, entry, up=up, down=down)), _derived={})
    for program in (RouteProgram(newer, older), *([RouteProgram(older, newer)] if older else ())):
        faults.extend(error.finding("bad-migration") for error in program.faults)
    return newer


def _direction(entry: Items | str, schema: OpSchema, domain: Domain, faults: Faults) -> Direction:
    if isinstance(entry, str):
        return Direction(reason=entry.strip())
    for unconditional in (each for each in entry[:-1] if "when" not in each):
        message = "This case has no `when`, so those after it never apply."
        faults.add(unconditional.place, "bad-migration", message)
    return Direction(tuple(_with_mark(_case(each, domain, faults), schema, faults) for each in entry))


def _case(entry: Table, domain: Domain, faults: Faults) -> Case:
    if sum(key in entry for key in _ACTIONS) != 1:
        message = "A case has exactly one of `body`, `set`, `impossible` and `unchanged`."
        faults.add(entry.place, "bad-migration", message)
    if "opset" in entry and not (
        "body" in entry and domain.min_version <= entry["opset"] <= domain.max_version
    ):
        message = "`opset` goes with a `body`, and names an opset of the operator's domain."
        faults.add(entry.places["opset"], "bad-migration", message)
    return Case(**stated(Case, entry))


def _with_mark(case: Case, schema: OpSchema, faults: Faults) -> Case:
    """`when` may stand for the condition with which a change of the version is marked."""
    if not (case.when and (key := _MARKS.get(case.when.text))):
        return case
    marks = [mark for change in schema.changes if (mark := getattr(change, key))]
    if len(marks) != 1:
        place = FilePosition(case.when.file, case.when.line, case.when.column)
        faults.add(place, "bad-migration", f"`{case.when.text}` needs exactly one change with `{key}`.")
    return case._replace(when=next(iter(marks), None))
