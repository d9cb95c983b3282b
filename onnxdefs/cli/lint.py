"""`onnxdefs lint`"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from onnxdefs.authoring.lint import lint
from onnxdefs.authoring.lint.released import ExportError, read_export
from onnxdefs.cli import options, terminal
from onnxdefs.registry.names import split_operator
from onnxdefs.reporting.diagnostics import Report, counted, listed, quoted
from onnxdefs.schema import layout
from onnxdefs.schema.domains import domain_name, is_standard_domain

if TYPE_CHECKING:
    from onnxdefs.authoring.lint.running import Runner


@click.command("lint")
@click.argument("paths", nargs=-1, metavar="[DIR]...")
@click.option(
    "--against", metavar="EXPORT", help="Report changes to the versions that this export has released."
)
@click.option("--run", is_flag=True, help="Also check the examples' numbers. It needs the extra `run`.")
@options.format_option("github")
@options.folders_option
def command(paths: Sequence[str], against: str | None, run: bool, form: str, folders: Sequence[str]) -> None:
    """Find every fault in schema files, and hold their examples and bodies against their rules.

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
    found = []
    with _runner() if run else nullcontext() as runner:
        for folder, operators in targets.items():
            others = [each for each in folders if not _are_nested(Path(each), Path(folder))]
            only = () if "" in operators else operators
            found += lint(folder, options.registry_with(others), only, released, runner).diagnostics
    report = Report(dict.fromkeys(found))
    if form == "json":
        result = {"ok": report.ok, "diagnostics": [each.to_json() for each in report.diagnostics]}
        terminal.print_json(result | ({"ran": runner.ran, "not_run": runner.passed_over} if runner else {}))
    else:
        for each in report.diagnostics:
            (terminal.print_annotation if form == "github" else terminal.print_diagnostic)(each)
        if runner:
            terminal.say(_coverage(runner))
        terminal.say(f"{', '.join(map(terminal.nearby, targets))}: {terminal.tally(report.diagnostics)}")
    raise SystemExit(0 if report.ok else terminal.FINDINGS)


@contextmanager
def _runner() -> Iterator[Runner]:
    try:
        import onnxruntime  # noqa: F401

        from onnxdefs.authoring.lint.running import Runner
        from onnxdefs.running import Pool
    except ImportError as error:
        raise terminal.Unusable(f"--run needs `pip install 'onnxdefs[run]'`: {error}.") from None
    with Pool() as pool:
        yield Runner(pool)


def _are_nested(a: Path, b: Path) -> bool:
    return a.is_relative_to(b) or b.is_relative_to(a)


def _coverage(runner: Runner) -> str:
    ran, left = f"Ran {counted(runner.ran, 'example')}.", runner.passed_over
    return f"{ran} No runtime could run {left.total()}, of {listed(left, 'and')}." if left else ran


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
