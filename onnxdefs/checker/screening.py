"""The releases of a runtime that may not run a node, from one look at the facts of all of them."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from onnxdefs.checker.kernels import releases_without_kernel
from onnxdefs.checker.loading import MetNode
from onnxdefs.model.forms import Inputs
from onnxdefs.model.signature import Signature
from onnxdefs.registry import Registry
from onnxdefs.schema.runtimes import Runtime, Terms
from onnxdefs.shape_inference.terms import CompiledTerms, compiled_terms, scope_for
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation

_FAILURES = (Violation, RuleFault, OverBudget)


def suspects_in(nodes: Iterable[MetNode], runtime: Runtime, registry: Registry) -> dict[str, list[MetNode]]:
    """For each release, the nodes that it must judge. It surely runs the others."""
    suspects: dict[str, list[MetNode]] = {release: [] for release in runtime.releases}
    screens = registry._once(_screens)
    if (screen := screens.get(runtime.folder)) is None or screen.runtime is not runtime:
        screen = screens[runtime.folder] = _Screen(runtime)
    for node in nodes:
        for release in screen.doubters(node):
            suspects[release].append(node)
    return suspects


def _screens(registry: Registry) -> dict[str, _Screen]:
    return {}


class _Screen:
    """What it keeps depends on operators and types alone, and so serves the next model too."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._rules: dict[Signature, list[CompiledTerms]] = {}
        self._lacking: dict[object, set[str]] = {}

    def doubters(self, node: MetNode) -> Collection[str]:
        _, form, inputs, outputs, _ = node.typed
        if (signature := form.signature) is None:
            return self.runtime.releases
        schema = signature.schema
        if (question := (signature, _bare(inputs), _bare(outputs))) not in self._lacking:
            self._lacking[question] = releases_without_kernel(self.runtime, schema, inputs, outputs)
        if signature not in self._rules:
            entries = _joined(self.runtime.all_terms_for(schema))
            self._rules[signature] = [compiled_terms(each, schema, self.runtime) for each in entries]
        return self._lacking[question].union(
            *(self._objectors(each, node) for each in self._rules[signature])
        )

    def _objectors(self, compiled: CompiledTerms, node: MetNode) -> set[str]:
        _, form, inputs, outputs, _ = node.typed
        scope, objectors = scope_for(compiled, form, inputs, outputs, node.around), set[str]()
        try:
            for expectation in compiled.program.match(scope).expectations:
                expectation.verify(scope)
            for requirement, holds, _ in compiled.program.checks:
                if truth(holds(scope)) is False:
                    objectors.update(*(each.releases for each in compiled.limits if each.rule is requirement))
        except _FAILURES:
            return set(self.runtime.releases)
        return objectors


def _joined(entries: Iterable[Terms]) -> list[Terms]:
    """Entries that add nothing but limits see the same names, so they can share one scope."""
    groups: dict[object, Terms] = {}
    for terms in (each for each in entries if each.limits):
        key = id(terms) if terms.let or terms.shapes else terms.operator is None
        groups[key] = terms._replace(limits=groups[key].limits + terms.limits) if key in groups else terms
    return list(groups.values())


def _bare(types: Inputs) -> tuple[str | None, ...]:
    return tuple([known and known.type_string for known in types])
