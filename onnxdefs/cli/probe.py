"""`onnxdefs probe`"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, TypeVar

import click

from onnxdefs.cli import options, terminal
from onnxdefs.generators.output import Output
from onnxdefs.registry import Registry
from onnxdefs.registry.names import resolve_operator
from onnxdefs.reporting.diagnostics import counted, listed
from onnxdefs.schema.runtimes import Runtime

if TYPE_CHECKING:
    from onnxdefs.conformance.probing import Audited, Described, ProbePlan, Records

Done = TypeVar("Done", "Audited", "Described")

_WIDTH, _MEMORY = 300, 8 << 30


def _plain_name(_: object, __: object, given: str | None) -> str | None:
    if given is not None and not re.fullmatch(r"\w[\w.+-]*", given):
        raise click.BadParameter(f"{given!r} must be letters and digits, with any of . _ + - among them.")
    return given


@click.command("probe")
@click.argument("backend")
@click.argument("operators", nargs=-1)
@click.option("--domain", "domains", multiple=True, help="Only this domain's operators. May be repeated.")
@click.option(
    "--opset", type=int, help="Only this opset of ai.onnx. The default is every version of an operator."
)
@click.option("--python", metavar="PATH", help="The Python that has the backend, if not this one.")
@click.option("--name", callback=_plain_name, help="The runtime's name. The default is the backend's.")
@click.option("--release", callback=_plain_name, help="Add what is found to the runtime, as this release.")
@click.option("--against", metavar="RUNTIME", help="Say where this description is untrue, and write none.")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    default=16,
    show_default=True,
    help="How many nodes to draw for each input and attribute of an operator.",
)
@click.option("--seed", type=int, help="Another seed gives other nodes. It is 0, or 1 with --against.")
@click.option(
    "--timeout",
    type=click.FloatRange(0.01, 1e6),
    default=10.0,
    show_default=True,
    help="The seconds after which a backend counts as hung.",
)
@click.option(
    "--jobs", type=click.IntRange(min=1), help="How many processes. The default is one for each core."
)
@click.option(
    "--brief",
    is_flag=True,
    help="Keep the findings of the neighbouring release wherever a sample of its cases fares the same.",
)
@click.option("--fresh", is_flag=True, help="Forget what earlier probes of this release found.")
@options.output_option("The folder in which to write runtimes/NAME/, or the cases of --against.")
@options.folders_option
def command(
    backend: str,
    operators: Sequence[str],
    domains: Sequence[str],
    opset: int | None,
    python: str | None,
    name: str | None,
    release: str | None,
    against: str | None,
    count: int,
    seed: int | None,
    timeout: float,
    jobs: int | None,
    brief: bool,
    fresh: bool,
    output: str | None,
    folders: Sequence[str],
) -> None:
    """Run drawn nodes on a backend, and write a runtime that describes it.

    BACKEND is onnxruntime, opencv, openvino, or a module with onnx's backend interface. An interrupted probe
    goes on when it is started again. It needs the extra `run`.
    """
    if against and (name or release or fresh):
        raise click.UsageError("--name, --release and --fresh do not go with --against.")
    if not (against or output):
        raise click.UsageError("Give -o to write a runtime, or --against to test one.")
    if output and Path(output).is_file():
        raise terminal.Unusable(f"{output} is a file; choose a folder as the output.")
    try:
        import onnxruntime  # noqa: F401

        from onnxdefs.conformance.probing import ProbeError, ProbePlan, Records
        from onnxdefs.running import Backend, BackendError
    except ImportError as error:
        raise terminal.Unusable(f"To probe, run `pip install 'onnxdefs[run]'`: {error}.") from None
    registry = options.registry_with(folders)
    chosen = _chosen(registry, operators, domains, opset, registry.under(against).runtime)
    target = Backend(backend, python or sys.executable, memory=_MEMORY)
    plan = ProbePlan(
        target, registry, opset, count, int(bool(against)) if seed is None else seed, timeout, jobs, brief
    )
    with options.refusing(ProbeError, BackendError, BrokenExecutor):
        if against:
            raise SystemExit(_audit(plan, chosen, against, output))
        folder = Path(output or "", "runtimes", name or re.split(r"\W", backend)[-1])
        _describe(plan, chosen, Records(folder, release or ""), fresh)


def _chosen(
    registry: Registry,
    operators: Sequence[str],
    domains: Sequence[str],
    opset: int | None,
    runtime: Runtime | None,
) -> list[str]:
    """As a runtime's files name them. Of a runtime, those that it has."""
    if opset is not None:
        registry.domain("").require_opset(opset)
    only = [registry.domain(each).name for each in domains] or ([""] if opset else list(registry.domains))
    named = [
        resolve_operator(registry, each, domains[0] if len(domains) == 1 else None) for each in operators
    ]
    for op_type, domain in named:
        registry.get_schema(op_type, None if domain else opset, domain)
    every = ((op_type, domain) for domain in only for op_type in registry.names(domain))
    pairs = named or [each for each in every if runtime is None or runtime.knows(each[::-1])]
    return list(dict.fromkeys(f"{domain}.{op_type}" if domain else op_type for op_type, domain in pairs))


def _with_progress(results: Iterable[Done], total: int) -> Iterator[Done]:
    for number, done in enumerate(results, 1):
        terminal.say(f"[{number}/{total}] {done.operator}: {counted(done.runs, 'run')}", err=True)
        yield done


def _write_cases(folder: Path, files: dict[str, bytes]) -> None:
    if files or folder.exists():
        with options.refusing(ValueError):
            Output(folder, files).write()


def _describe(plan: ProbePlan, operators: Sequence[str], records: Records, is_fresh: bool) -> None:
    from onnxdefs.conformance.probing import describe, write_runtime

    results = []
    for done in _with_progress(describe(plan, operators, records, is_fresh), len(operators)):
        if done.files is not None:
            _write_cases(records.findings_folder / done.operator, done.files)
            records.save_supports(done.operator, done.supports)
        results.append(done)
    results.sort(key=lambda each: operators.index(each.operator))
    terminal.say(*(line for done in results for line in _findings(done)), *_summary(results, records))
    if not any(each.last_opset for each in records.all_supports()):
        errors = (finding.error for done in results for each in done.supports for finding in each.findings)
        raise terminal.Unusable(
            f"No node ran, so no runtime was written. The first {next(errors, 'was not valid')}"
        )
    folder = write_runtime(records, str(plan.backend))
    terminal.say(f"Wrote {folder}, with the smallest cases in {records.findings_folder}.")


def _findings(done: Described) -> Iterator[str]:
    from onnxdefs.conformance.probing.describing import sentence

    told: dict[str, list[int]] = {}
    for support in sorted(done.supports, key=lambda each: each.version):
        lines = [sentence(each.rule, each.is_sure) for each in support.findings if each.rule]
        lines += [
            f"no short rule explains {each.id}: {each.node} {each.error}" for each in support.unexplained
        ]
        for line in lines:
            told.setdefault(line, []).append(support.version)
    for line, versions in told.items():
        yield shorten(f"{done.operator}-{','.join(map(str, versions))}: {line}", _WIDTH, placeholder=" ...")


def _summary(results: Sequence[Described], records: Records) -> Iterator[str]:
    build, supports = records.build(), [each for done in results for each in done.supports]
    assert build
    (_, last_ir), (first, last) = build.header
    yield f"{build.label} loads the opsets {first} to {last}, and IR versions up to {last_ir}."
    running = [each for each in supports if each.last_opset]
    limited = sum(bool(each.types) for each in running)
    total = counted(len(supports), "operator version")
    yield f"It runs {len(running)} of {total}, {limited} of them not in every type."
    if undrawn := [f"{each.operator}-{each.version}" for each in supports if not each.case_count]:
        yield f"No node could be drawn for {listed(undrawn, 'and')}."
    cases, runs = sum(each.case_count for each in supports), sum(done.runs for done in results)
    recalled = (
        f", of which an earlier probe ran {cases - runs}; --fresh runs all anew" if runs < cases else ""
    )
    yield f"That rests on {counted(cases, 'case')}{recalled}."


def _audit(plan: ProbePlan, operators: Sequence[str], runtime: str, output: str | None) -> int:
    from onnxdefs.conformance.probing import audit

    results = list(_with_progress(audit(plan, operators, runtime), len(operators) + 1))
    for done in sorted(results, key=lambda each: (each.operator in operators, each.operator)):
        if output:
            _write_cases(Path(output, done.operator), done.files)
        for subject, claim, fact, cases in done.untruths:
            others = f" So in {counted(cases - 1, 'other case')}." * (cases > 1)
            said = shorten(f"but it {fact}", _WIDTH, placeholder=" ...").rstrip(".")
            terminal.say(subject, f"  {runtime} says: {claim}", f"  {said}.{others}")
    count, runs = sum(len(done.untruths) for done in results), sum(done.runs for done in results)
    verdict = f"untrue in {counted(count, 'place')}" if count else "true"
    terminal.say(f"In {counted(runs, 'run')} of {plan.backend}, {runtime} was {verdict}.")
    return terminal.FINDINGS if count else 0
