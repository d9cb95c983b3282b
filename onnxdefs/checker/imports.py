"""The opsets that a model or a function imports."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from onnxdefs.model.reading import read_opsets
from onnxdefs.proto import OperatorSetIdProto
from onnxdefs.reporting.diagnostics import Problem, printable
from onnxdefs.schema.domains import Domain, domain_key, domain_name


def overflowing_imports(imports: Sequence[OperatorSetIdProto]) -> Iterator[Problem]:
    """The file holds an opset in 64 bits, and onnx in 32."""
    for each in imports:
        if not -(2**31) <= each.version < 2**31:
            name = printable(domain_name(domain_key(each.domain)))
            yield Problem(
                "opset-import", f"{name} is imported at opset {each.version}, which exceeds 32 bits."
            )


def import_problems(
    imports: Sequence[OperatorSetIdProto], domains: Mapping[str, Domain]
) -> Iterator[Problem]:
    """Those of the `domains` are held to their known opsets."""
    opsets = read_opsets(imports)
    for each in imports:
        key = domain_key(each.domain)
        name, known = printable(domain_name(key)), domains.get(key)
        if not each.HasField("version"):
            yield Problem("opset-import", f"{name} is imported without a version.")
        elif each.version != opsets[key]:
            message = f"{name} is imported at opsets {each.version} and {opsets[key]}; the last one counts."
            yield Problem("duplicate-opset", message)
        elif known and not known.min_version <= each.version <= known.max_version:
            message = (
                f"{name} is imported at opset {each.version}, "
                f"but its known opsets are {known.min_version} to {known.max_version}."
            )
            is_later = each.version > known.max_version
            hint = f"its nodes are checked as in opset {known.max_version}." if is_later else None
            yield Problem("unknown-opset", message, hint)
