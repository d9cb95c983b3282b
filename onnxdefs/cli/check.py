"""`onnxdefs check`"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence

import click

from onnxdefs.checker import check
from onnxdefs.cli import options, terminal
from onnxdefs.registry import Registry
from onnxdefs.registry.names import resolve_operator
from onnxdefs.reporting.codes import CODES
from onnxdefs.reporting.diagnostics import Problem, Report, counted, did_you_mean
from onnxdefs.schema import rule_code
from onnxdefs.shape_inference.bindings import BindingError, Dims, Shapes

_UNREADABLE = "unreadable-model"


@click.command("check")
@click.argument("models", nargs=-1, required=True)
@click.option("--ignore", metavar="CODE", multiple=True, help="Leave out the findings with this code.")
@options.size_options
@options.format_option("github")
@options.folders_option
def command(
    models: Sequence[str],
    ignore: Sequence[str],
    dims: Dims,
    shapes: Shapes,
    form: str,
    folders: Sequence[str],
) -> None:
    """Check models against the whole standard.

    A folder stands for all the .onnx files below it.
    """
    registry = options.registry_with(folders)
    ignored = {_known_code(code.strip(), registry) for each in ignore for code in each.split(",")}
    ignored.discard(_UNREADABLE)
    reports = [
        (
            path,
            Report(
                found
                for found in _check(path, registry, dims, shapes).diagnostics
                if found.code not in ignored
            ),
        )
        for path in terminal.with_progress(list(_files(models)), "Checking")
    ]
    if form == "json":
        files = [
            {"path": path, "ok": report.ok, "diagnostics": [found.to_json() for found in report.diagnostics]}
            for path, report in reports
        ]
        terminal.print_json({"files": files})
    else:
        _print(reports, form)
    statuses = (terminal.UNUSABLE if _is_unreadable(report) else int(not report.ok) for _, report in reports)
    raise SystemExit(max(statuses))


def _known_code(code: str, registry: Registry) -> str:
    known = {name: name for name in CODES}
    if "/" in code:
        known |= _rule_codes(code.rpartition("/")[0], registry)
    if code not in known:
        hint = did_you_mean(code, known.values())
        raise click.BadParameter(
            f"there is no code {code!r}{f'; {hint}' if hint else '.'}", param_hint="--ignore"
        )
    return known[code]


def _rule_codes(operator: str, registry: Registry) -> dict[str, str]:
    """The code that each `operator/rule-id` stands for. Of namesakes with one rule, the first counts."""
    op_type, domain = resolve_operator(registry, operator)
    return {
        f"{operator}/{rule.id}": rule_code(schema, rule.id)
        for home in reversed(registry.domains_with(operator) or [domain])
        for schema in registry.history(op_type, home)
        for rule in schema.rules.require
    }


def _files(paths: Sequence[str]) -> Iterator[str]:
    for path in paths:
        inside = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)
        yield from sorted(os.path.normpath(each) for each in inside if each.lower().endswith(".onnx")) or [
            path
        ]


def _check(path: str, registry: Registry, dims: Dims, shapes: Shapes) -> Report:
    if os.path.isdir(path):
        return Report([Problem(_UNREADABLE, "this folder holds no .onnx file").at("")])
    try:
        return check(path, dims=dims, shapes=shapes, registry=registry)
    except BindingError as error:
        raise terminal.Unusable(f"{path}: {error}") from None


def _is_unreadable(report: Report) -> bool:
    return any(found.code == _UNREADABLE for found in report.diagnostics)


def _print(reports: Sequence[tuple[str, Report]], form: str) -> None:
    for path, report in reports:
        if form == "github":
            for found in report.diagnostics:
                terminal.print_annotation(found, path)
        elif _is_unreadable(report):
            terminal.say(f"{path}: {report.diagnostics[0].message}", err=True)
        else:
            for found in report.diagnostics:
                terminal.print_diagnostic(found, path)
            terminal.say(f"{path}: {terminal.tally(report.diagnostics)}")
    if len(reports) > 1:
        terminal.say(f"{sum(report.ok for _, report in reports)} of {counted(len(reports), 'model')} passed.")
