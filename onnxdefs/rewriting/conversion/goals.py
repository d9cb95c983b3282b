"""What a conversion is asked for, and what that means for each node."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from onnxdefs.bodies.migrating import Operands
from onnxdefs.checker.loading import Kernels
from onnxdefs.model.forms import Form
from onnxdefs.registry import Registry
from onnxdefs.registry.overlay import add_operators
from onnxdefs.registry.runtimes import additions
from onnxdefs.reporting.diagnostics import printable
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name, is_standard_domain
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.nodes import Inferred
from onnxdefs.shape_inference.terms import RuntimeRules
from onnxdefs.values.value_types import ANYTHING

Version = tuple[str, str, int]
"""A domain, an operator's name, and one of its versions."""


class Loader:
    """Whether a runtime takes a node."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self._kernels, self._rules = runtime, Kernels(runtime), RuntimeRules(runtime)

    def misfit(self, form: Form, operands: Operands) -> str | None:
        assert form.signature is not None
        if (domain := form.signature.schema.domain) not in self.runtime.opsets:
            return f"{printable(self.runtime.name)} has no domain {printable(domain_name(domain))}."
        if problem := self._kernels.problem(form, operands.inputs, operands.outputs):
            return problem.message
        outputs = Inferred([each or ANYTHING for each in operands.outputs])
        problems = self._rules.apply(form, operands.inputs, outputs, []).problems
        return next((each.message for each in problems if each.level == "error"), None)


class Goal(NamedTuple):
    opsets: dict[str, int]
    """A domain that the model lacks joins these at the opset of the first node that needs it."""
    standard: bool = False
    loader: Loader | None = None
    additions: frozenset[Version] = frozenset()
    """What runtimes add. No migration leads from these versions to the standard's, or back."""

    def at(self, opsets: Mapping[str, int]) -> Goal:
        return self._replace(opsets={**self.opsets, **opsets})

    def is_addition(self, schema: OpSchema) -> bool:
        return (schema.domain, schema.name, schema.since_version) in self.additions

    def bars(self, domain: str) -> str | None:
        """Why no node of this domain may stay."""
        is_barred = self.standard and not is_standard_domain(domain)
        return f"The domain {printable(domain)} is outside the standard." if is_barred else None


def registry_for(registry: Registry, standard: bool) -> tuple[Registry, frozenset[Version]]:
    """The schemas by which the model is read, and those of them that runtimes add."""
    if registry.runtime or not standard:
        return registry, additions_to(registry)
    registry, folders = registry.copy(), registry.runtimes.values()
    for folder in folders:
        add_operators(registry, folder)
    return registry, _added_by(folders)


def additions_to(registry: Registry) -> frozenset[Version]:
    return _added_by([registry.runtime.folder] if registry.runtime else [])


def _added_by(folders: Iterable[str]) -> frozenset[Version]:
    return frozenset(
        (shelf.domain.name, name, version)
        for folder in folders
        for shelf in additions(folder)
        if is_standard_domain(shelf.domain.name)
        for name, versions in shelf.operators.items()
        for version in versions
    )
