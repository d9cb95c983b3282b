"""The schemas as a runtime sees them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Protocol

from onnxdefs.registry.domain_layers import DomainLayer
from onnxdefs.registry.runtime_faults import Schemas, runtime_faults
from onnxdefs.registry.runtimes import additions, dialect_folders, is_shipped
from onnxdefs.rules.terms import with_output_shapes
from onnxdefs.schema import OpSchema, SchemaError
from onnxdefs.schema.domains import Domain
from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.schema.naming import rule_code
from onnxdefs.schema.runtimes import Runtime, Terms, relaxed_by

_TermsFor = Callable[[OpSchema], Sequence[Terms]]
_OWN_RULES = "the rules before a runtime amended them"


class Layered(Schemas, Protocol):
    """A registry that is ours to change."""

    runtime: Runtime | None

    def _open(self, domain: Domain) -> DomainLayer: ...
    def _layer_with(self, op_type: str, domain: str) -> DomainLayer | None: ...


def overlay(registry: Layered, runtime: Runtime) -> None:
    """Lay a runtime over a registry. Raises SchemaError for a fault in its files."""
    registry.runtime, folder = runtime, runtime.folder
    for each in (folder, *dialect_folders(runtime)):
        add_operators(registry, each)
    if not is_shipped(folder) and (faults := runtime_faults(runtime, registry)):
        raise SchemaError(f"The runtime in {folder} has faults:", faults)
    reshaped = _operators_with(runtime, lambda terms: terms.output_shapes)
    _amend(registry, amended_operators(runtime) | reshaped, runtime.terms_for)


def drop_limits(registry: Layered) -> None:
    """Keep what the runtime lets pass, and give every node the meaning that the standard gives it."""
    if runtime := registry.runtime:
        lenient = registry.runtime = runtime._replace(is_lenient=True)
        _amend(registry, _operators_with(runtime, lambda terms: terms.output_shapes), lenient.terms_for)


def admit_rewritable(registry: Layered, runtime: Runtime) -> None:
    """Let those nodes pass that the runtime says how to write in the standard."""
    _amend(registry, rewritable_operators(runtime), runtime.rewriting_terms)


def _amend(registry: Layered, op_types: Iterable[str], terms_for: _TermsFor) -> None:
    """Each schema is amended when it is first asked for."""
    for op_type in op_types:
        for domain in registry.domains_with(op_type):
            if layer := registry._layer_with(op_type, domain):
                versions = layer.operators[op_type].items()
                layer.operators[op_type] = {v: partial(_amended, entry, terms_for) for v, entry in versions}


def add_operators(registry: Layered, folder: str) -> None:
    """Add those of the runtime in a folder, and none of its other terms."""
    for added in additions(folder):
        _add(registry, added)


def _add(registry: Layered, added: DomainLayer) -> None:
    """The schemas stay unread, and a known domain keeps its range. A version that is there already wins."""
    layer = registry._open(added.domain)
    for name, versions in added.copy().operators.items():
        layer.operators[name] = versions | layer.operators.get(name, {})


def amended_operators(runtime: Runtime) -> set[str]:
    """The names of those whose rules it relaxes."""
    named = _operators_with(runtime, lambda terms: terms.shapes or terms.relax)
    owners = (code.rpartition("/")[0] for code in runtime.relaxed(None) if "/" in code)
    return named | {owner.rpartition(".")[2] for owner in owners}


def rewritable_operators(runtime: Runtime) -> set[str]:
    """The names of those for which it says how the standard writes a node."""
    return _operators_with(runtime, lambda terms: terms.in_standard)


def _operators_with(runtime: Runtime, has: Callable[[Terms], object]) -> set[str]:
    return {operator[1] for operator in runtime.amending if any(map(has, runtime.terms[operator]))}


def _amended(entry: OpSchema | Callable[[], OpSchema], terms_for: _TermsFor) -> OpSchema:
    """The schema without the rules that the runtime relaxes, so that inference goes on past them."""
    schema = entry if isinstance(entry, OpSchema) else entry()
    own, entries = schema._derived.get(_OWN_RULES, schema.rules), terms_for(schema)
    relaxed, rules = relaxed_by(entries), own
    for terms in (each for each in entries if each.output_shapes):
        rules = with_output_shapes(rules._replace(let=FrozenDict({**rules.let, **terms.let})), terms)
    shapes = {name: shape for terms in entries for name, shape in terms.shapes.items()}
    require = tuple(each for each in rules.require if rule_code(schema, each.id) not in relaxed)
    attributes = schema.attributes
    if "attribute-value" in relaxed:
        free = {"values": FrozenDict(), "minimum": None, "maximum": None}
        attributes = FrozenDict({name: each._replace(**free) for name, each in attributes.items()})
    rules = rules._replace(patterns=FrozenDict({**rules.patterns, **shapes}), require=require)
    return schema._replace(rules=rules, attributes=attributes, _derived={_OWN_RULES: own})
