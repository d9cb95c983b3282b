"""What `list` and `show` say of one operator version under a runtime."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.cli.sections import Entry
from onnxdefs.reporting.diagnostics import printable
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.runtimes import Kernel, Runtime
from onnxdefs.values.typestrings import canonical_type, compact


def kernel_types(runtime: Runtime, schema: OpSchema) -> dict[str, list[str]]:
    """The types of each variable that one of its kernels takes, directly or through the runtime's casts."""
    each_kernel = [_types(runtime, schema, kernel) for kernel in runtime.kernels_for(schema)]
    return {
        name: sorted({each for types in each_kernel for each in types[name]})
        for name in next(iter(each_kernel), ())
    }


def _types(runtime: Runtime, schema: OpSchema, kernel: Kernel) -> dict[str, list[str]]:
    casts = {f"tensor({source})": f"tensor({target})" for source, target in runtime.casts.items()}
    found = {}
    for constraint in schema.type_constraints:
        variable = constraint.type_param_str
        names = [variable, *(p.name for p in (*schema.inputs, *schema.outputs) if p.type_str == variable)]
        limits = [kernel.types[name] for name in names if name in kernel.types]
        found[variable] = [
            each
            for each in map(canonical_type, constraint.allowed_type_strs)
            if all(each in taken or casts.get(each) in taken for taken in limits)
        ]
    return found


def in_words(types: dict[str, list[str]]) -> str:
    return "; ".join(f"{name}: {', '.join(compact(each))}" for name, each in types.items())


def unloaded(runtime: Runtime, domain: str, opset: int | None) -> str | None:
    """Why the runtime loads no model of this opset. None for the opset stands for any."""
    name = printable(domain_name(domain))
    if not (loaded := runtime.opsets.get(domain)):
        return f"{runtime.label} does not have the domain {name}."
    if opset is None or opset in loaded:
        return None
    return f"{runtime.label} loads opsets {loaded[0]} to {loaded[-1]} of {name}; give one of them as --opset."


def support(runtime: Runtime, schema: OpSchema, opset: int | None) -> Iterator[Entry]:
    """Its kernels, and then its limits. Without `opset`, the schema is the latest version."""
    newest = max(runtime.opsets.get(schema.domain, ()), default=0)
    opset = opset or max(newest, schema.since_version)
    if lack := unloaded(runtime, schema.domain, opset):
        yield (lack,)
        return
    kernels = runtime.kernels_for(schema)
    yield from ((f"kernel: {in_words(_types(runtime, schema, each)) or 'any node'}",) for each in kernels)
    if runtime.inlines(schema, opset):
        yield ("Where no kernel fits, it runs the function body.",)
    elif not kernels:
        yield ("It has no kernel.",)
    for limit in (each for terms in runtime.terms_for(schema) if terms.operator for each in terms.limits):
        rule = limit.rule
        yield runtime.code_of(limit), rule.that.text, f"{limit.outcome}: {rule.message.text}"
