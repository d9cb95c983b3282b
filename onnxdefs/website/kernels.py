"""The section that says which runtimes have kernels for an operator version, and for which types."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from onnxdefs.reporting.diagnostics import listed
from onnxdefs.schema import OpSchema
from onnxdefs.schema.runtimes import Kernel, Runtime
from onnxdefs.values.typestrings import canonical_type
from onnxdefs.website.interface import type_lines
from onnxdefs.website.markup import code, plain, section, table
from onnxdefs.website.reference import Version


def runtimes(version: Version) -> str:
    """A runtime that lacks the domain is left out."""
    rows = (
        (plain(runtime.name), cell)
        for runtime in version.reference.runtimes
        if version.schema.domain in runtime.opsets
        for cell in _cells(runtime, version)
    )
    return section("## Runtimes", table(("Runtime", "Runs this version on"), rows))


def _cells(runtime: Runtime, version: Version) -> Iterator[str]:
    schema, loaded = version.schema, runtime.opsets[version.schema.domain]
    opsets = [opset for opset in range(schema.since_version, version.last_opset + 1) if opset in loaded]
    if not opsets:
        yield f"Nothing. It loads opsets {loaded[0]} to {loaded[-1]}."
        return
    kernels = ["<br>".join(_kernel_lines(kernel, schema, runtime)) for kernel in runtime.kernels_for(schema)]
    yield from kernels if all(kernels) else ["All types"]
    inlined = [opset for opset in opsets if runtime.inlines(schema, opset)]
    if inlined and all(kernels):
        where = "" if inlined == opsets else f", in opset {listed(inlined)}"
        yield f"{'Other types' if kernels else 'Types'} for which it can run the function body{where}"
    elif not kernels:
        yield "Nothing. It has no kernel."
    for rule in (rule for terms in runtime.terms_for(schema) if terms.operator for rule in terms.require):
        yield f"Only nodes with {code(rule.that.text)}"


def _kernel_lines(kernel: Kernel, schema: OpSchema, runtime: Runtime) -> Iterator[str]:
    """A line for each variable or parameter of which the kernel takes less than the schema allows."""
    spelled: dict[str, Iterable[str]] = {each.name: each.types for each in (*schema.inputs, *schema.outputs)}
    spelled |= {each.type_param_str: each.allowed_type_strs for each in schema.type_constraints}
    for name, types in kernel.types.items():
        allowed = set(map(canonical_type, spelled.get(name, ())))
        if lacking := allowed - types:
            casts = [
                f"{source} through {target}"
                for source, target in runtime.casts.items()
                if f"tensor({source})" in lacking and f"tensor({target})" in types
            ]
            yield f"{code(name)}: {plain('; '.join([*type_lines(list(types & allowed)), *casts]))}"
