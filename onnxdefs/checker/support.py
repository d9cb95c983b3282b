"""Where a model runs: the verdict of every release of every runtime, from one reading of the model."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from onnxdefs.checker.external_data import ExternalData
from onnxdefs.checker.judging import Judge
from onnxdefs.checker.loading import MetNode, header_problems, node_problems, read_as_runtime, subjects_of
from onnxdefs.checker.models import add_types, check_structure, read_model
from onnxdefs.checker.screening import suspects_in
from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.files import ModelSource
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.registry.runtimes import open_runtime
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.schema.runtimes import WRONG_RESULT, Releases, Runtime
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.symbols import Bindings


class Support(NamedTuple):
    """What the releases of one runtime make of a model."""

    runtime: Runtime
    causes: dict[str, Diagnostic | None]
    """For each release, oldest first, the first error that `check` gives there. None if it runs."""
    doubts: dict[str, Diagnostic]
    """For a release that runs it, the first warning that some values go wrong."""

    @property
    def runs(self) -> list[str]:
        """The releases that run the model."""
        return [release for release, cause in self.causes.items() if cause is None]

    @property
    def groups(self) -> list[tuple[str, Diagnostic | None, Diagnostic | None]]:
        """The releases that fare alike, in words, with the newest one's cause and doubt. Newest first."""
        groups: dict[object, list[str]] = {}
        for release, cause in reversed(self.causes.items()):
            found = cause or self.doubts.get(release)
            groups.setdefault(found and (found.severity, found.code, found.location), []).append(release)
        return [
            (self.runtime.span(alike), self.causes[alike[0]], self.doubts.get(alike[0]))
            for alike in groups.values()
        ]

    def to_json(self) -> dict[str, object]:
        releases = [
            {"release": release or None, "runs": cause is None, "cause": cause and cause.to_json()}
            for release, cause in self.causes.items()
        ]
        groups = [
            {"releases": span, "cause": cause and cause.to_json(), "doubt": doubt and doubt.to_json()}
            for span, cause, doubt in self.groups
        ]
        name, description = self.runtime.name, self.runtime.description
        return {"name": name, "description": description, "releases": releases, "groups": groups}


class _ReadModel(NamedTuple):
    model: BoundModel
    findings: Findings
    subjects: list[MetNode]
    """One for all the nodes that a runtime cannot tell apart."""


def runtimes(
    model: ModelSource,
    *,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    registry: Registry | None = None,
) -> list[Support]:
    """For each runtime, the releases that run a model, and what stops the others. None need be installed.

    `dims` and `shapes` are as for `check`. Raises ModelError for a file that is no model.
    """
    registry = registry or default_registry()
    proto, external = read_model(model)
    bindings = bind_sizes(proto.graph, dims, shapes)
    plain, found = _read(BoundModel(proto, registry, model), external, bindings), []
    is_standard = not plain.findings.errors and all(each.typed.node.schema for each in plain.subjects)
    for _, folder in sorted(registry.runtimes.items()):
        runtime, gravest = open_runtime(folder), dict[str, Diagnostic | None]()
        # What the standard refuses, a runtime may add or let pass.
        for alike in _lenient_alike(runtime, plain.findings.errors):
            reading = (
                plain
                if is_standard
                else _read(
                    BoundModel(proto, registry.under(f"{folder}@{alike[-1]}"), model), external, bindings
                )
            )
            gravest |= _gravest(reading, runtime, alike)
        doubts = {release: each for release, each in gravest.items() if each and each.severity != "error"}
        found.append(Support(runtime, gravest | dict.fromkeys(doubts), doubts))
    return found


def _lenient_alike(runtime: Runtime, errors: Iterable[Diagnostic]) -> list[Releases]:
    """The runs of releases that let the same pass at the operators with these errors."""
    faulty = {each.op_type for each in errors}
    own = (entries for operator, entries in runtime.terms.items() if operator and operator[1] in faulty)
    lenient = [terms for entries in own for terms in entries if terms.relax or terms.shapes]
    runs = groupby(runtime.releases, lambda release: [release in each.releases for each in lenient])
    return [tuple(run) for _, run in runs]


def _read(model: BoundModel, external: ExternalData, bindings: Bindings) -> _ReadModel:
    findings = check_structure(model, external, model.registry.schema_version_map(), is_full=True)
    distinct: dict[object, MetNode] = {}
    for subject in subjects_of(model, add_types(model, findings, bindings, None, keeps_nodes=True)):
        _, form, inputs, outputs, frame = subject.typed
        distinct.setdefault((form, tuple(inputs), tuple(outputs), frame.runs, subject.around), subject)
    return _ReadModel(model, findings, list(distinct.values()))


def _gravest(reading: _ReadModel, runtime: Runtime, releases: Releases) -> dict[str, Diagnostic | None]:
    (findings := Findings()).absorb(reading.findings)
    codes, judge = runtime.codes, Judge(runtime)
    findings.revise(lambda _, found: None if found.code in codes else found)  # These are of one release.
    read_as_runtime(reading.model, runtime, findings)
    suspects = suspects_in(reading.subjects, runtime, reading.model.registry)
    return {
        release: next(iter(findings.errors), None)
        or _first(reading.model, suspects[release], judge.at(release))
        for release in releases
    }


def _first(model: BoundModel, subjects: Iterable[MetNode], judge: Judge) -> Diagnostic | None:
    """The first error, or else the first warning of a wrong result."""
    for path, problem in header_problems(model, judge.runtime):
        return problem.at(str(path))
    found = Findings()
    for subject in subjects:
        node = subject.typed.node
        for problem in node_problems(subject, model, judge):
            counts = problem.level == "error" or (problem.code == WRONG_RESULT and not found.diagnostics)
            if counts and problem.code not in judge.runtime.relaxed(node.schema):
                found.add(subject.path, problem, node.proto)
        if found.errors:
            return found.errors[0]
    return next(iter(found.diagnostics), None)
