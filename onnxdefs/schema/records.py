"""The compiled form of a schema, which is plain JSON data, and the way from it to an OpSchema.

A record is a resolved schema file: it has the same keys, with every type list written out, and
each piece of rule text as `[text, file, line, column]`.
"""

from __future__ import annotations

import os

from onnxdefs.schema import parts
from onnxdefs.schema.behaviour import (
    NO_MIGRATION,
    Body,
    Case,
    Change,
    Direction,
    Migration,
    Requirement,
    Rules,
    Snippet,
)
from onnxdefs.schema.frozen import FrozenDict, freeze
from onnxdefs.schema.op_schema import OpSchema

TYPE_CHECKING = False
if TYPE_CHECKING:
    from onnxdefs.schema.record_types import (
        AttributeRecord,
        BodyRecord,
        CaseRecord,
        ChangeRule,
        MigrationRecord,
        OutputRule,
        ParameterRecord,
        Record,
        RequirementRecord,
        SnippetRecord,
    )

CHANGE_RULES: tuple[ChangeRule, ...] = ("alters_result_when", "needed_when")
OUTPUT_RULES: tuple[OutputRule, ...] = ("like", "dtype", "shape", "value", "spread")

_DIFFERENTIATION = {
    None: parts.DifferentiationCategory.Unknown,
    True: parts.DifferentiationCategory.Differentiable,
    False: parts.DifferentiationCategory.NonDifferentiable,
}
_DETERMINISM = {
    "unknown": parts.NodeDeterminism.Unknown,
    True: parts.NodeDeterminism.Deterministic,
    False: parts.NodeDeterminism.NonDeterministic,
}


def schema_from_record(record: Record, root: str = "") -> OpSchema:
    """The schema of a record, whose file names are relative to `root`."""
    summary, description = record.get("summary", ""), record.get("description", "").strip()
    schema = OpSchema(
        record["name"],
        record["domain"],
        record["version"],
        f"{summary}\n\n{description}",
        inputs=map(_parameter, record.get("inputs", ())),
        outputs=map(_parameter, record.get("outputs", ())),
        type_constraints=[(name, types, "") for name, types in record.get("types", {}).items()],
        attributes=[_attribute(name, entry) for name, entry in record.get("attributes", {}).items()],
        node_determinism=_DETERMINISM[record.get("deterministic", True)],
    )
    schema._assign(
        input_counts=tuple(record.get("input_counts", ())),
        output_counts=tuple(record.get("output_counts", ())),
        allows_unchecked_attributes=record.get("unchecked_attributes", False),
        deprecated=record.get("deprecated", False),
        support_level=parts.SupportType(record.get("experimental", False)),
        category=record.get("category", "other"),
        summary=summary,
        description=description,
        changes=tuple(
            Change(change["note"].strip(), *(_snippet(change.get(key), root) for key in CHANGE_RULES))
            for change in record.get("changes", ())
        ),
        migration=_migration(record["migrate"], root) if "migrate" in record else NO_MIGRATION,
        rules=_rules(record, root),
        body=_body(record["function"], root) if "function" in record else None,
        examples=freeze(record.get("examples", [])),
        file=os.path.join(root, record["file"]),
        line=record["line"],
    )
    return schema


def _parameter(entry: ParameterRecord) -> parts.FormalParameter:
    option = "Variadic" if entry.get("variadic") else "Optional" if entry.get("optional") else "Single"
    return parts.FormalParameter(
        entry["name"],
        entry["type"],
        entry.get("description", "").strip(),
        param_option=parts.FormalParameterOption[option],
        is_homogeneous=entry.get("homogeneous", True),
        min_arity=entry.get("min_arity", 1),
        differentiation_category=_DIFFERENTIATION[entry.get("differentiable")],
    )


def _attribute(name: str, entry: AttributeRecord) -> parts.Attribute:
    kind, description = parts.AttrType[entry["type"].upper()], entry.get("description", "").strip()
    return parts.Attribute(name, kind, description, required=entry.get("required", False))._replace(
        default=freeze(entry.get("default")),
        values=FrozenDict(entry.get("values", ())),
        minimum=entry.get("min"),
        maximum=entry.get("max"),
        is_element_type=entry.get("element_type", False),
    )


def _snippet(entry: SnippetRecord | None, root: str) -> Snippet | None:
    return Snippet(entry[0], os.path.join(root, entry[1]), *entry[2:]) if entry else None


def requirements_from(entries: dict[str, RequirementRecord], root: str) -> tuple[Requirement, ...]:
    return tuple(
        Requirement(
            name,
            _snippet(entry.get("that"), root),
            _snippet(entry.get("message"), root),
            _snippet(entry.get("hint"), root),
            entry.get("severity", "error"),
        )
        for name, entry in entries.items()
    )


def _rules(record: Record, root: str) -> Rules:
    patterns = {p["name"]: _snippet(p["shape"], root) for p in record.get("inputs", ()) if "shape" in p}
    let = {name: _snippet(entry, root) for name, entry in record.get("let", {}).items()}
    require = requirements_from(record.get("require", {}), root)
    outputs = {
        output["name"]: FrozenDict(
            {key: _snippet(output[key], root) for key in OUTPUT_RULES if key in output}
        )
        for output in record.get("outputs", ())
        if not output.keys().isdisjoint(OUTPUT_RULES)
    }
    return Rules(record.get("native"), FrozenDict(patterns), FrozenDict(let), require, FrozenDict(outputs))


def _body(entry: BodyRecord, root: str) -> Body:
    source, imports = _snippet(entry["body"], root), FrozenDict(entry["imports"])
    return Body(
        source, imports, tuple(entry["opsets"]), tuple(entry["static_opsets"]), entry["prefers_imports"]
    )


def _migration(entry: MigrationRecord, root: str) -> Migration:
    up, down = _route(entry.get("up"), root), _route(entry.get("down"), root)
    return Migration(up, down, FrozenDict(entry.get("imports", {})))


def _route(entry: list[CaseRecord] | str | None, root: str) -> Direction | None:
    if isinstance(entry, str):
        return Direction((), entry)
    return None if entry is None else Direction(tuple(case_from(each, root) for each in entry), "")


def case_from(entry: CaseRecord, root: str) -> Case:
    return Case(
        _snippet(entry.get("when"), root),
        _snippet(entry.get("body"), root),
        FrozenDict({name: _snippet(each, root) for name, each in entry.get("set", {}).items()}),
        _snippet(entry.get("impossible"), root),
        entry.get("unchanged", ""),
        entry.get("warning", ""),
        entry.get("opset"),
    )
