"""A runtime as data: what it loads, and where it departs from the standard."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from onnxdefs.schema.behaviour import Case, Requirement, Snippet
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.op_schema import OpSchema
from onnxdefs.schema.records import case_from, requirements_from
from onnxdefs.values.elements import BY_NAME, ElementType

if TYPE_CHECKING:
    from onnxdefs.schema.record_types import SnippetRecord
    from onnxdefs.schema.runtime_records import RuntimeRecord, TermsRecord

RuntimeName = str | os.PathLike[str]
"""The name of a runtime, or the path of its folder."""

Operator = tuple[str, str]
"""A domain and a name."""


class Kernel(NamedTuple):
    operator: Snippet
    versions: tuple[int, ...]
    """The versions of the operator that it runs. None at all stands for every version."""
    types: Mapping[str, frozenset[str]]
    """What it takes for a type variable, an input or an output. One that is not named may have any type."""


class Terms(NamedTuple):
    """What a runtime asks of an operator beyond the standard, and what it lets pass."""

    operator: Snippet | None
    """None for the terms that hold for every node."""
    versions: tuple[int, ...]
    let: Mapping[str, Snippet]
    require: tuple[Requirement, ...]
    shapes: Mapping[str, Snippet]
    relax: tuple[Snippet, ...]
    inlined_in: tuple[int, ...] | None
    counterpart: str | None
    """For an operator that the runtime adds, the standard's operator that does the same."""
    in_standard: Case | None
    """The standard's nodes for one that only these terms let pass."""


def relaxed_by(entries: Sequence[Terms]) -> set[str]:
    return {code.text for terms in entries for code in terms.relax}


class Runtime:
    """What one runtime loads. `Registry.under(name).runtime` gives one."""

    def __init__(self, record: RuntimeRecord, folder: str, root: str = "") -> None:
        """The file names in the record are relative to `root`."""
        self.name, self.description, self.folder = record["name"], record["description"], folder
        self.ir_versions = _range(record["ir_versions"])
        self.opsets: Mapping[str, range] = {name: _range(span) for name, span in record["opsets"].items()}
        """The domains that it has. The default one is ""."""
        self.casts: Mapping[ElementType, ElementType] = {
            BY_NAME[source]: BY_NAME[target] for source, target in record["casts"].items()
        }
        self.inlines_functions = frozenset(record["inlines_functions"])
        """The domains whose function operators it inlines."""
        self.folds_constants = record["folds_constants"]
        self.sorts_nodes = record["sorts_nodes"]
        self.refuse: Mapping[str, str] = record["refuse"]
        """The way out for each warning that keeps it from loading a model, by code."""
        self.kernels: dict[Operator, list[Kernel]] = {}
        for entry in record["kernels"]:
            types = {key: frozenset(each) for key, each in entry["types"].items()}
            kernel = Kernel(_snippet(entry["operator"], root), tuple(entry["versions"]), types)
            self.kernels.setdefault(operator_named(kernel.operator.text), []).append(kernel)
        self.terms: dict[Operator | None, list[Terms]] = {}
        for terms in (_terms(each, root) for each in record["terms"]):
            operator = operator_named(terms.operator.text) if terms.operator else None
            self.terms.setdefault(operator, []).append(terms)

    def kernels_for(self, schema: OpSchema) -> list[Kernel]:
        kernels = self.kernels.get((schema.domain, schema.name), ())
        return [kernel for kernel in kernels if _covers(kernel.versions, schema)]

    def terms_for(self, schema: OpSchema | None) -> list[Terms]:
        """Those for every node, then those for this version of an operator."""
        own = self.terms.get((schema.domain, schema.name), ()) if schema else ()
        return self.terms[None] + [terms for terms in own if schema and _covers(terms.versions, schema)]

    def rewriting_terms(self, schema: OpSchema) -> list[Terms]:
        """Those that say how the standard writes what they let pass."""
        return [terms for terms in self.terms_for(schema) if terms.in_standard]

    def relaxed(self, schema: OpSchema | None) -> set[str]:
        """The codes of the findings that it lets pass at a node of this schema, or anywhere else."""
        return relaxed_by(self.terms_for(schema))

    def inlines(self, schema: OpSchema, opset: int) -> bool:
        """Whether it replaces such a node by the operator's body, if no kernel fits."""
        if not (schema.body and opset >= schema.body.opsets[0]):
            return False
        stated = [each.inlined_in for each in self.terms_for(schema) if each.inlined_in is not None]
        return all(opset in each for each in stated) if stated else schema.domain in self.inlines_functions

    def code(self, rule_id: str) -> str:
        """The code of a finding by one of its own rules."""
        return f"{self.name}/{rule_id}"

    @property
    def codes(self) -> set[str]:
        rules = (rule for entries in self.terms.values() for terms in entries for rule in terms.require)
        return set(map(self.code, [*self.refuse, *(rule.id for rule in rules)]))

    def __repr__(self) -> str:
        return f"<Runtime {self.name}>"


def operator_named(name: str) -> Operator:
    """`Conv` is in the default domain. Any other operator has its domain in front."""
    domain, _, op_type = name.rpartition(".")
    return domain_key(domain), op_type


def _covers(versions: Sequence[int], schema: OpSchema) -> bool:
    return not versions or schema.since_version in versions


def _range(span: tuple[int, int]) -> range:
    return range(span[0], span[1] + 1)


def _snippet(entry: SnippetRecord, root: str) -> Snippet:
    return Snippet(entry[0], os.path.join(root, entry[1]), *entry[2:])


def _terms(entry: TermsRecord, root: str) -> Terms:
    return Terms(
        _snippet(entry["operator"], root) if entry["operator"] else None,
        tuple(entry["versions"]),
        {name: _snippet(each, root) for name, each in entry["let"].items()},
        requirements_from(entry["require"], root),
        {name: _snippet(each, root) for name, each in entry["shapes"].items()},
        tuple(_snippet(each, root) for each in entry["relax"]),
        None if entry["inlined_in"] is None else tuple(entry["inlined_in"]),
        entry["counterpart"],
        case_from(entry["in_standard"], root) if entry["in_standard"] else None,
    )
