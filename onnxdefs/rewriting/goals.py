"""What a conversion is asked for, and what that means for each node."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from onnxdefs.bodies.migrating import Operands
from onnxdefs.checker.judging import Judge
from onnxdefs.model.forms import Form
from onnxdefs.registry import Registry
from onnxdefs.registry.overlay import add_operators, admit_rewritable, drop_limits
from onnxdefs.registry.runtimes import additions, dialect_folders, open_runtime
from onnxdefs.reporting.diagnostics import Problem, printable
from onnxdefs.rules.terms import NO_SURROUNDINGS, Surroundings
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Case
from onnxdefs.schema.domains import domain_name, is_standard_domain
from onnxdefs.schema.runtimes import Runtime

Version = tuple[str, str, int]
"""A domain, an operator's name, and one of its versions."""


def version_of(schema: OpSchema) -> Version:
    return schema.domain, schema.name, schema.since_version


class Loader:
    """Whether a runtime takes a node."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self._judge = runtime, Judge(runtime)

    def doubt(self, form: Form, operands: Operands, around: Surroundings) -> str | None:
        """A misfit or a warning."""
        return next((each.message for each in self._problems(form, operands, around)), None)

    def misfit(self, form: Form, operands: Operands, around: Surroundings = NO_SURROUNDINGS) -> str | None:
        errors = (each for each in self._problems(form, operands, around) if each.level == "error")
        return next((each.message for each in errors), None)

    def _problems(self, form: Form, operands: Operands, around: Surroundings) -> list[Problem]:
        assert form.signature is not None
        if (domain := form.signature.schema.domain) not in self.runtime.opsets:
            lack = f"{self.runtime.label} has no domain {printable(domain_name(domain))}."
            return [Problem("runtime-domain", lack)]
        return self._judge.problems(form, operands.inputs, operands.outputs, around)


class Goal(NamedTuple):
    opsets: dict[str, int]
    """A domain that the model lacks joins these at the loadable opset nearest to that of the first node."""
    standard: bool = False
    loader: Loader | None = None
    additions: frozenset[Version] = frozenset()
    """What runtimes add. No migration leads from these versions to the standard's, or back."""
    barred: frozenset[Version] = frozenset()
    """Those of them that may not stay."""
    dialects: tuple[Runtime, ...] = ()
    """The runtimes whose departures from the standard's operators must go."""
    doubts: bool = True
    """Whether a type that is not known counts against a node."""
    folds: bool = False
    """Whether a node that reads only constants may stay, since it will be computed afterwards."""

    def at(self, opsets: Mapping[str, int]) -> Goal:
        return self._replace(opsets={**self.opsets, **opsets})

    def only_opsets(self, opsets: Mapping[str, int]) -> Goal:
        return Goal(dict(opsets), additions=self.additions, doubts=self.doubts)

    def loadable(self, domain: str, opset: int) -> int:
        """The nearest opset that the runtime has, if it has any."""
        span = self.loader and self.loader.runtime.opsets.get(domain)
        return min(max(opset, span[0]), span[-1]) if span else opset

    def rewritings(self, schema: OpSchema) -> list[Case]:
        cases = (terms.in_standard for each in self.dialects for terms in each.terms_for(schema))
        return list(filter(None, cases))

    def bars(self, domain: str) -> str | None:
        """Why no node of this domain may stay."""
        is_barred = self.standard and not is_standard_domain(domain)
        return f"The domain {printable(domain)} is outside the standard." if is_barred else None


def goal_under(registry: Registry, standard: bool) -> tuple[Registry, Goal]:
    """The schemas by which the model is read, and a goal that has no opsets yet."""
    runtime = registry.runtime
    if not (runtime or standard):
        return registry, Goal({})
    drop_limits(registry := registry.copy())
    others = [
        open_runtime(each) for each in registry.runtimes.values() if not runtime or each != runtime.folder
    ]
    for each in others:
        add_operators(registry, each.folder)
        admit_rewritable(registry, each)
    dialects = (*others, runtime) if runtime and standard else tuple(others)
    foreign, own = _added_by(each.folder for each in dialects), additions_to(registry)
    barred = foreign if standard else foreign - own
    return registry, Goal({}, standard, Loader(runtime) if runtime else None, foreign | own, barred, dialects)


def additions_to(registry: Registry) -> frozenset[Version]:
    runtime = registry.runtime
    return _added_by([runtime.folder, *dialect_folders(runtime)] if runtime else [])


def _added_by(folders: Iterable[str]) -> frozenset[Version]:
    return frozenset(
        (layer.domain.name, name, version)
        for folder in folders
        for layer in additions(folder)
        if is_standard_domain(layer.domain.name)
        for name, versions in layer.operators.items()
        for version in versions
    )
