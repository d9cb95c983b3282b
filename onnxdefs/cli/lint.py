"""`onnxdefs lint`"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from onnxdefs.authoring.lint import lint
from onnxdefs.authoring.lint.memory import Memory
from onnxdefs.authoring.lint.released import ExportError, read_export
from onnxdefs.authoring.lint.sampling import NODES, NODES_IF_SETTLED
from onnxdefs.authoring.lint.watching import changes
from onnxdefs.cli import options, terminal
from onnxdefs.registry.names import split_operator
from onnxdefs.reporting.diagnostics import Report, counted, listed, quoted
from onnxdefs.schema import SchemaError, layout
from onnxdefs.schema.domains import domain_name, is_standard_domain

if TYPE_CHECKING:
    from onnxdefs.authoring.lint.running import LintRunner
    from onnxdefs.running import Pool


@click.command("lint")
@click.argument("paths", nargs=-1, metavar="[DIR]...")
@click.option(
    "--against", metavar="EXPORT", help="Report changes to the versions that this export has released."
)
@click.option("--run", is_flag=True, help="Also check numbers. It needs the extra `run`.")
@click.option(
    "--nodes",
    type=click.IntRange(0),
    metavar="N",
    help=f"How many nodes to draw of each version: {NODES}, or {NODES_IF_SETTLED} of those that are shipped.",
)
@click.option("--watch", is_flag=True, help="Lint again what changes, until Ctrl-C.")
@options.format_option("github")
@options.folders_option
def command(
    paths: Sequence[str],
    against: str | None,
    run: bool,
    nodes: int | None,
    watch: bool,
    form: str,
    folders: Sequence[str],
) -> None:
    """Find every fault in schema files, and try their bodies and migrations on examples and drawn nodes.

    DIR is a folder of domains, one domain, one operator's folder or file, or a name such as
    com.acme.ScaledNorm. The default is the folders of --schemas and of pyproject.toml, or else ./schemas,
    or else the standard's own.
    """
    with options.refusing(ExportError):
        released = read_export(against) if against else None
    targets: dict[str, set[str]] = {}
    roots = folders or ["schemas" if os.path.isdir("schemas") else layout.STANDARD]
    for path in [_located(each, roots) for each in paths] or roots:
        folder, operator = _target(os.path.abspath(path))
        targets.setdefault(folder, set()).add(operator)

    def once(pool: Pool | None, memory: Memory | None = None) -> bool:
        runner, found = _runner(pool) if pool else None, []
        for folder, operators in targets.items():
            others = options.registry_with(
                [each for each in folders if not _are_nested(Path(each), Path(folder))]
            )
            only = () if "" in operators else operators
            found += lint(folder, others, only, released, runner, nodes, memory).diagnostics
        _print(report := Report(dict.fromkeys(found)), targets, runner, form)
        return report.ok

    with _pool() if run else nullcontext() as pool:
        if watch:
            _watch([*targets, *folders], partial(once, pool))
        raise SystemExit(0 if once(pool) else terminal.FINDINGS)


def _print(report: Report, targets: Iterable[str], runner: LintRunner | None, form: str) -> None:
    if form == "json":
        result = {"ok": report.ok, "diagnostics": [each.to_json() for each in report.diagnostics]}
        runs = {"ran": runner.ran, "not_run": runner.passed_over, "ran_drawn": runner.drawn} if runner else {}
        terminal.print_json(result | runs)
        return
    for each in report.diagnostics:
        (terminal.print_annotation if form == "github" else terminal.print_diagnostic)(each)
    if runner:
        terminal.say(*_coverage(runner))
    terminal.say(f"{', '.join(map(terminal.nearby, targets))}: {terminal.tally(report.diagnostics)}")


def _watch(folders: Sequence[str], once: Callable[[Memory], object]) -> None:
    """A domain's type sets and templates may stand beside its folder."""
    for folder in folders:
        os.listdir(folder)  # To wait for a folder that is misspelled would help nobody.
    memory, shared = Memory(), [each for folder in folders for each in layout.library_folders(folder)]
    for changed in changes(folders, shared):
        memory.start()
        if changed:
            terminal.say("", f"Changed: {_some(list(map(terminal.nearby, changed)))}", err=True)
        try:
            once(memory)
        except (SchemaError, OSError) as error:
            terminal.say(*str(error).split("\n"), err=True)
        linted = f"Linted {_some(memory.linted)}. " if memory.linted else ""
        terminal.say(f"{linted}Watching for changes; Ctrl-C ends.", err=True)


def _some(names: Sequence[str]) -> str:
    return listed(names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"], "and")


@contextmanager
def _pool() -> Iterator[Pool]:
    try:
        import onnx  # noqa: F401
        import onnxruntime  # noqa: F401

        from onnxdefs.running import Pool
    except ImportError as error:
        raise terminal.Unusable(f"--run needs `pip install 'onnxdefs[run]'`: {error}.") from None
    with Pool() as pool:
        yield pool


def _runner(pool: Pool) -> LintRunner:
    from onnxdefs.authoring.lint.running import LintRunner

    return LintRunner(pool)


def _are_nested(a: Path, b: Path) -> bool:
    return a.is_relative_to(b) or b.is_relative_to(a)


def _coverage(runner: LintRunner) -> Iterator[str]:
    ran, left = f"Ran {counted(runner.ran, 'example')}.", runner.passed_over
    yield f"{ran} No runtime could run {left.total()}, of {listed(left, 'and')}." if left else ran
    if runner.drawn:
        yield f"Compared the results of {counted(runner.drawn, 'drawn node')}."


def _located(argument: str, roots: Sequence[str]) -> str:
    """The folder of the operator that an argument names, or the argument if it is a path.

    It looks at folders rather than in a registry, which a domain with faults cannot enter.
    """
    if os.path.exists(argument) or os.path.dirname(argument):
        return argument
    op_type, domain = split_operator(argument)
    places = [
        (home, folder)
        for root in filter(os.path.isdir, (*roots, layout.STANDARD))
        for parent in layout.domain_folders(root)
        if (home := os.path.basename(parent)) == domain_name(domain or "") or domain is None
        if op_type and os.path.isdir(folder := os.path.join(parent, op_type))
    ]
    places.sort(key=lambda place: not is_standard_domain(place[0]))
    if not places:
        raise terminal.Unusable(f"There is no folder or operator {quoted(argument)}.")
    return places[0][1]


def _target(path: str) -> tuple[str, str]:
    """The folder to lint for a path, and the operator that the path belongs to, or "" for all of them."""
    folder = os.path.dirname(path) if os.path.isfile(path) else path
    parent, name = os.path.split(folder)
    if name == "templates":
        return parent, ""
    is_operator = (
        os.path.isdir(folder)
        and layout.find_yaml(parent, "domain")
        and not layout.find_yaml(folder, "domain")
    )
    if (
        folder != path
        and not is_operator
        and layout.stem(path) not in ("domain", "types", "runtime", "kernels", "measured")
    ):
        raise terminal.Unusable(
            f"{terminal.nearby(path)} is not in a domain, as DOMAIN/Operator/1.yaml would be."
        )
    return (parent, name) if is_operator else (folder, "")
