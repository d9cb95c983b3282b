"""What a runtime's files say of operators, against the schemas of those operators."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from onnxdefs.registry.hints import Catalogue, explain_absence
from onnxdefs.reporting.codes import CODES
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, did_you_mean, listed, quoted
from onnxdefs.rules.migrations import RouteProgram
from onnxdefs.rules.terms import migrating_by, terms_program
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.naming import rule_code
from onnxdefs.schema.runtimes import Kernel, Runtime, Terms, operator_named


class Schemas(Catalogue, Protocol):
    """A registry that has the runtime's additions."""

    def history(self, op_type: str, domain: str) -> list[OpSchema]: ...


def runtime_faults(runtime: Runtime, registry: Schemas) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    for entry in (
        each for table in (runtime.kernels, runtime.terms) for all_ in table.values() for each in all_
    ):
        if entry.operator is None:
            found += _terms_faults(entry, [], registry) if isinstance(entry, Terms) else ()
        elif fault := _operator_fault(entry.operator, entry.versions, runtime, registry):
            found.append(fault)
        else:
            domain, op_type = operator_named(entry.operator.text)
            history = registry.history(op_type, domain)
            schemas = [each for each in history if each.since_version in entry.versions] or history
            if isinstance(entry, Kernel):
                found += _kernel_faults(entry, schemas)
            elif schemas:
                found += _terms_faults(entry, schemas, registry)
            else:
                message = f"No schemas are loaded for {quoted(domain)}, so its nodes can have no rules."
                found.append(_fault(entry.operator, message, "give a folder of its schemas with --schemas."))
    return list(dict.fromkeys(found))


def _fault(place: Snippet, message: str, hint: str | None = None) -> Diagnostic:
    return Problem("bad-runtime", message, hint).in_file(place.file, place.line, place.column)


def _operator_fault(
    name: Snippet, versions: Sequence[int], runtime: Runtime, registry: Schemas
) -> Diagnostic | None:
    domain, op_type = operator_named(name.text)
    if not any(domain in runtime.at(release).opsets for release in reversed(runtime.releases)):
        return _fault(name, f'The domain {quoted(domain_name(domain))} is not among the "opsets".')
    if not registry.names(domain):
        return None  # A kernel needs no schema, and its nodes are then known by name alone.
    if not (known := registry.versions(op_type, domain)):
        return _fault(name, *explain_absence(registry, op_type, None, domain))
    if absent := [version for version in versions if version not in known]:
        hint = f"its versions are {listed(known, 'and')}."
        return _fault(name, f"{op_type} has no version {listed(absent)}.", hint)
    return None


def _kernel_faults(kernel: Kernel, schemas: Sequence[OpSchema]) -> Iterator[Diagnostic]:
    variables = [each.type_param_str for schema in schemas for each in schema.type_constraints]
    names = {*variables, *(each.name for schema in schemas for each in (*schema.inputs, *schema.outputs))}
    for key in [key for key in kernel.types if schemas and key not in names]:
        message = f"{schemas[0].name} has no type variable, input or output {quoted(key)}."
        yield _fault(
            kernel.operator, message, f"its type variables are {listed(dict.fromkeys(variables), 'and')}."
        )


def _terms_faults(terms: Terms, schemas: Sequence[OpSchema], registry: Schemas) -> Iterator[Diagnostic]:
    """Without `schemas`, the terms are those for every node."""
    for code in terms.relax:
        if code.text not in CODES and code.text not in (codes := _rule_codes(code.text, schemas, registry)):
            yield _fault(code, f"There is no code {quoted(code.text)}.", _code_hint(code.text, codes))
    targets: Sequence[OpSchema | None] = schemas or [None]
    # Most faults are the same in every version, so those of the first version to have any are enough.
    yield from next(filter(None, (list(_rule_faults(terms, schema)) for schema in targets)), ())


def _rule_faults(terms: Terms, schema: OpSchema | None) -> Iterator[Diagnostic]:
    inputs, outputs = (schema.inputs, schema.outputs) if schema else ((), ())
    for kind, shapes, formals in (("input", terms.shapes, inputs), ("output", terms.output_shapes, outputs)):
        known = [each.name for each in formals]
        for name in [name for name in shapes if name not in known]:
            yield _fault(shapes[name], f"There is no {kind} {quoted(name)}.", did_you_mean(name, known))
    errors = [*terms_program(terms, schema).all_faults()]
    for case in filter(None, (terms.in_standard, *(form.case for form in terms.instead))):
        errors += RouteProgram(migrating_by(case, schema), schema).faults if schema else ()
    yield from (error.finding("bad-rule", f"In {schema.label}: " if schema else "") for error in errors)


def _rule_codes(code: str, schemas: Sequence[OpSchema], registry: Schemas) -> set[str]:
    """Those of the schemas, or else of the operator that the code names, as the standard has them."""
    op_type = schemas[0].name if schemas else code.rpartition("/")[0].rpartition(".")[2]
    owners = (each for domain in registry.domains_with(op_type) for each in registry.history(op_type, domain))
    return {rule_code(schema, rule.id) for schema in owners for rule in schema.rules.require}


def _code_hint(code: str, rule_codes: Collection[str]) -> str | None:
    exact = [each for each in rule_codes if each.endswith(f"/{code}")]
    return did_you_mean(code, [*rule_codes, *CODES]) if not exact else f"did you mean {quoted(exact[0])}?"
