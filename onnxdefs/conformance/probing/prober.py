"""Probing one operator in all its versions. Each process of a probe has one prober."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from onnxdefs.conformance.arrays import feeds_of
from onnxdefs.conformance.cases.layout import model_files
from onnxdefs.conformance.oracles import FIRST_OPSET_THAT_RUNS, Oracles
from onnxdefs.conformance.probing.auditing import Untruth, untruths
from onnxdefs.conformance.probing.bench import Bench, Journal
from onnxdefs.conformance.probing.following import Precedent, fares_alike, precedent
from onnxdefs.conformance.probing.records import Build, Records
from onnxdefs.conformance.probing.results import VersionSupport
from onnxdefs.conformance.probing.stock import ProbeCase, Stock, seal_of
from onnxdefs.conformance.probing.study import Study, legacy_of, reads_alike
from onnxdefs.registry import Registry
from onnxdefs.running import Backend, Pool, Runner
from onnxdefs.schema import OpSchema
from onnxdefs.schema.runtimes import operator_named

R = TypeVar("R")

Files = dict[str, bytes]
_Studied = tuple[Study, VersionSupport]


class ProbePlan(NamedTuple):
    backend: Backend
    registry: Registry
    opset: int | None
    """Of the default domain. Without it, every version of an operator is probed."""
    nodes: int
    """How many to draw for each input and attribute of an operator."""
    seed: int
    seconds: float
    jobs: int | None
    is_brief: bool = False
    """Whether the findings of the neighbouring release stay where a sample of its cases fares the same."""


class Described(NamedTuple):
    operator: str
    supports: list[VersionSupport]
    runs: int
    files: Files | None = None
    """The smallest cases. None if an earlier probe has written them."""


class Audited(NamedTuple):
    operator: str
    untruths: list[Untruth]
    runs: int
    files: Files


@contextmanager
def prober(plan: ProbePlan, build: Build, task: Callable[[Prober, str], R]) -> Iterator[Callable[[str], R]]:
    with Pool() as oracles, Runner(plan.backend, plan.seconds) as runner:
        instance = Prober(plan, build, Bench(runner, build.header), Oracles(oracles))
        yield lambda operator: task(instance, operator)


class Prober(NamedTuple):
    plan: ProbePlan
    build: Build
    bench: Bench
    oracles: Oracles

    def describe(self, operator: str, records: Records) -> Described:
        stored = records.supports(operator)
        settings = {
            schema.since_version: self._settings(schema, at) for schema, at in self._versions(operator)
        }
        if all(version in stored and stored[version].settings == each for version, each in settings.items()):
            return Described(operator, [stored[version] for version in settings], 0)
        self.bench.turn_to(Journal(records.journal(operator), self.build.stamp))
        supports, files = [], Files()
        for study, support in self._studies(operator, precedent(records, operator, self.plan.is_brief)):
            supports.append(support)
            # The newest version's case stands for the others'.
            for finding in support.findings if study.evidence.trials else ():
                if f"{finding.id}/model.onnx" not in files and (case := study.stock.find(finding.cases[0])):
                    files |= self._files(finding.id, case, study.stock, finding.error)
        return Described(operator, supports, self.bench.runs, files)

    def audit(self, operator: str, runtime: str) -> Audited:
        """It trusts no earlier run."""
        self.bench.turn_to(Journal(None, ""))
        registry, found, files = self.plan.registry.under(runtime), list[Untruth](), Files()
        assert registry.runtime
        opsets = registry.runtime.opsets.get(operator_named(operator)[0])
        for study, _ in self._studies(operator, Precedent({}), opsets):
            for untruth, trial in untruths(study.evidence, registry):
                found.append(untruth)
                files |= self._files(f"untrue-{len(found)}", trial.case, study.stock, untruth.fact)
        return Audited(operator, found, self.bench.runs, files)

    def _versions(self, operator: str, within: range | None = None) -> Iterator[tuple[OpSchema, int]]:
        """Newest first, each with an opset that the backend loads."""
        domain, name = operator_named(operator)
        registry, (first, last) = self.plan.registry, self.build.header.opsets
        loaded = registry.domain(domain).opsets if domain else range(first, last + 1)
        wanted = [
            at for at in loaded if at in (within or loaded) and (domain or self.plan.opset in (None, at))
        ]
        for schema in reversed(registry.history(name, domain)):
            own = [at for at in wanted if registry.find(name, at, domain) is schema]
            if own and not schema.deprecated:
                usual = [at for at in own if domain or at >= FIRST_OPSET_THAT_RUNS]
                yield schema, (usual or own[-1:])[0]

    def _settings(self, schema: OpSchema, opset: int) -> str:
        plan = self.plan
        effort = plan.nodes, plan.seed, plan.seconds, plan.is_brief
        return f"{self.build.stamp} {seal_of(schema)} {opset} {effort}"

    def _studies(self, operator: str, earlier: Precedent, within: range | None = None) -> list[_Studied]:
        done: list[_Studied] = []
        for schema, opset in self._versions(operator, within):
            done.append(self._study(operator, schema, opset, earlier, done))
        # A backend may run so few nodes of an operator that only an older version's cases find one.
        first = next((index for index, (_, support) in enumerate(done) if support.last_opset), 0)
        for index, (study, _) in reversed(list(enumerate(done[:first]))):
            stock = study.stock
            done[index] = self._study(operator, stock.schema, stock.opset, earlier, done[:index:-1])
        return done

    def _study(
        self, operator: str, schema: OpSchema, opset: int, earlier: Precedent, done: list[_Studied]
    ) -> _Studied:
        """It starts from what is known of its version in another release, and of the last that ran."""
        stock = Stock(schema, opset, self.plan.registry, self.oracles, self.plan.seed)
        study, settings = Study(stock, self.bench, self.plan.nodes), self._settings(schema, opset)
        own = earlier.supports.get(schema.since_version)
        if own and earlier.journal and fares_alike(self.bench, stock, earlier.journal, own):
            return study, own._replace(settings=settings)
        legacies = [legacy_of(own, stock)] if own else []
        alike = None
        for guide, found in [each for each in done if each[1].last_opset][-1:]:
            legacies.append(legacy_of(found, guide.stock))
            alike = found if reads_alike(schema, guide.stock.schema) else None
        study.run(legacies, alike)
        support = study.support(operator, settings)
        stock.save()
        return study, support

    def _files(self, folder: str, case: ProbeCase, stock: Stock, error: str) -> Files:
        """All that a bug report needs."""
        model = self.build.header.stamped(stock.model(case), case.node)
        files = model_files(model, feeds_of(case.node), stock.expected(case))
        files["finding.txt"] = f"{case.node}\n{self.build.label} {error}\n".encode()
        return {f"{folder}/{name}": content for name, content in files.items()}
