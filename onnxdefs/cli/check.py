"""`onnxdefs check`"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import click

from onnxdefs.checker import check
from onnxdefs.cli import options, terminal
from onnxdefs.cli.ignoring import Ignored, read_ignored
from onnxdefs.cli.model_files import model_files
from onnxdefs.cli.project import Project, read_project
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, Report, counted
from onnxdefs.shape_inference.bindings import BindingError, Dims, Shapes

_UNREADABLE = "unreadable-model"


class _FileVerdict(NamedTuple):
    path: str
    diagnostics: list[Diagnostic]
    is_strict: bool

    @property
    def ok(self) -> bool:
        return not any(self.is_strict or found.severity == "error" for found in self.diagnostics)

    @property
    def status(self) -> int:
        if any(found.code == _UNREADABLE for found in self.diagnostics):
            return terminal.UNUSABLE
        return 0 if self.ok else terminal.FINDINGS

    def to_json(self) -> dict[str, object]:
        return {
            "path": self.path,
            "ok": self.ok,
            "diagnostics": [found.to_json() for found in self.diagnostics],
        }


@click.command("check")
@click.argument("models", nargs=-1, required=True)
@options.runtime_option
@click.option("--strict/--no-strict", default=None, help="Fail on warnings too.")
@click.option(
    "--ignore",
    metavar="CODE[:NODE]",
    multiple=True,
    help="Leave out the findings with this code, or just those at the nodes that a name or a glob matches.",
)
@options.size_options
@options.format_option("github")
@options.folders_option
def command(
    models: Sequence[str],
    runtime: str | None,
    strict: bool | None,
    ignore: Sequence[str],
    dims: Dims,
    shapes: Shapes,
    form: str,
    folders: Sequence[str],
) -> None:
    """Check models against the whole standard, or say whether a runtime loads them.

    A folder stands for all the .onnx files below it.
    """
    registry, project = options.registry_with(folders, runtime), read_project()
    ignored, verdicts = _all_ignored(ignore, project, registry), []
    for path, fault in terminal.with_progress(list(model_files(models)), "Checking"):
        report = (
            Report([Problem(_UNREADABLE, fault).at("")]) if fault else _check(path, registry, dims, shapes)
        )
        kept = [found for found in report.diagnostics if not any(each.covers(found) for each in ignored)]
        verdicts.append(_FileVerdict(path, kept, project.strict if strict is None else strict))
    if form == "json":
        terminal.print_json({"files": [verdict.to_json() for verdict in verdicts]})
    else:
        _print(verdicts, form)
    raise SystemExit(max(verdict.status for verdict in verdicts))


def _all_ignored(given: Sequence[str], project: Project, registry: Registry) -> list[Ignored]:
    try:
        ignored = read_ignored(given, registry)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--ignore") from None
    try:
        ignored += read_ignored(project.ignore, registry)
    except ValueError as error:
        raise terminal.Unusable(f'In {project.file}, under "ignore": {error}') from None
    return [each for each in ignored if each.code != _UNREADABLE]


def _check(path: str, registry: Registry, dims: Dims, shapes: Shapes) -> Report:
    try:
        return check(path, dims=dims, shapes=shapes, registry=registry)
    except BindingError as error:
        raise terminal.Unusable(f"{path}: {error}") from None


def _print(verdicts: Sequence[_FileVerdict], form: str) -> None:
    for verdict in verdicts:
        path, diagnostics, is_strict = verdict
        if form == "github":
            for found in diagnostics:
                terminal.print_annotation(found, path)
        elif verdict.status == terminal.UNUSABLE:
            terminal.say(f"{path}: {diagnostics[0].message}", err=True)
        else:
            terminal.print_findings(diagnostics, path)
            terminal.say(f"{path}: {terminal.tally(diagnostics, is_strict)}")
    if len(verdicts) > 1:
        terminal.say(
            f"{sum(verdict.ok for verdict in verdicts)} of {counted(len(verdicts), 'model')} passed."
        )
