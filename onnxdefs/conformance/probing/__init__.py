"""Finding out what a backend runs, and describing it as a runtime. It needs the extra `run`."""

from __future__ import annotations

import shutil
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import yaml

from onnxdefs.conformance.probing.auditing import header_untruths
from onnxdefs.conformance.probing.describing import MARK, description
from onnxdefs.conformance.probing.header import Header, all_versions, measure_header
from onnxdefs.conformance.probing.prober import Audited, Described, ProbePlan, Prober, prober
from onnxdefs.conformance.probing.records import Build, Records
from onnxdefs.proto.storage import write_atomically
from onnxdefs.registry import Registry
from onnxdefs.running import Runner
from onnxdefs.running.workers import spread
from onnxdefs.schema import layout
from onnxdefs.schema.runtimes import operator_named

__all__ = ["Audited", "Described", "ProbeError", "ProbePlan", "Records", "audit", "describe", "write_runtime"]

HEADER = "The header"


class ProbeError(ValueError):
    """The probe cannot be made as it was asked for."""


def describe(
    plan: ProbePlan, operators: Sequence[str], records: Records, is_fresh: bool
) -> Iterator[Described]:
    """Each operator as it is done. The caller saves what it is given. Raises ProbeError or BackendError."""
    _refuse_misfit(records)
    build = _build(plan, operators, None if is_fresh else records.build())
    if is_fresh:
        shutil.rmtree(records.folder, ignore_errors=True)
    records.save_build(build)
    work = partial(prober, plan, build, partial(Prober.describe, records=records))
    return spread(work, _longest_first(operators, plan.registry), plan.jobs)


def _longest_first(operators: Sequence[str], registry: Registry) -> list[str]:
    """So that no core is left alone with a long one at the end."""

    def parts(operator: str) -> int:
        domain, name = operator_named(operator)
        return sum(len(each.inputs) + len(each.attributes) for each in registry.history(name, domain))

    return sorted(operators, key=parts, reverse=True)


def audit(plan: ProbePlan, operators: Sequence[str], name: str) -> Iterator[Audited]:
    """The header, and then each operator. Raises ProbeError or BackendError."""
    build, runtime = _build(plan, operators, None), plan.registry.under(name).runtime
    assert runtime
    yield Audited(HEADER, list(header_untruths(runtime, build.header, all_versions(plan.registry))), 0, {})
    # An untrue header must not make every node untrue.
    stated = runtime.ir_versions, runtime.opsets.get("", range(0))
    both = Header(*map(_shared, build.header, stated))
    work = partial(prober, plan, build._replace(header=both), partial(Prober.audit, runtime=name))
    yield from spread(work, operators, plan.jobs)


def _shared(ends: tuple[int, int], stated: range) -> tuple[int, int]:
    first, last = max(ends[0], stated.start), min(ends[1], stated.stop - 1)
    return (first, last) if first <= last else ends


def write_runtime(records: Records, backend: str) -> Path:
    """`measured.yaml`, and a `runtime.yaml` to start from if there is none."""
    folder = records.runtime_folder
    write_atomically(folder / "measured.yaml", description(records).encode())
    if not layout.find_yaml(str(folder), "runtime"):
        advice = (
            "# Yours to edit. A rule here takes the place of the measured one with the same operator and id."
        )
        write_atomically(
            folder / "runtime.yaml", f"{advice}\n{yaml.safe_dump({'description': backend})}".encode()
        )
    return folder


def _refuse_misfit(records: Records) -> None:
    path = (
        layout.find_yaml(str(records.runtime_folder), "measured") if records.runtime_folder.is_dir() else None
    )
    if path and not Path(path).read_bytes().removeprefix(BOM_UTF8).startswith(MARK.encode()):
        raise ProbeError(f"{path} was not written by a probe; move it, or choose another output.")
    if any(bool(each.release) != bool(records.release) for each in records.releases()):
        kind = "without" if records.release else "with"
        raise ProbeError(
            f"{records.runtime_folder} was probed {kind} --release; do so again, or choose another output."
        )


def _build(plan: ProbePlan, operators: Sequence[str], known: Build | None) -> Build:
    with Runner(plan.backend, plan.seconds) as runner:
        stamp = runner.stamp()
        if known is None or known.stamp != stamp:
            label = f"{plan.backend} {runner.version}".strip()
            known = Build(label, stamp, measure_header(runner, plan.registry, operators, plan.opset))
    first, last = known.header.opsets
    if plan.opset is not None and not first <= plan.opset <= last:
        raise ProbeError(f"{plan.backend} loads the opsets {first} to {last}, and not {plan.opset}.")
    return known
