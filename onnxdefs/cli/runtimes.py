"""`onnxdefs runtimes`"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import click

from onnxdefs.checker.support import Support, runtimes
from onnxdefs.cli import options, terminal
from onnxdefs.cli.model_files import model_files
from onnxdefs.proto.files import ModelError
from onnxdefs.registry import Registry
from onnxdefs.registry.runtimes import open_runtime
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.bindings import BindingError, Dims, Shapes


@click.command("runtimes")
@click.argument("models", nargs=-1)
@options.size_options
@options.format_option()
@options.folders_option
def command(models: Sequence[str], dims: Dims, shapes: Shapes, form: str, folders: Sequence[str]) -> None:
    """Say which releases of each runtime run a model, and what stops the others.

    Without a model, list the runtimes that are known. None of them need be installed. In JSON, `releases` has
    the verdict of each release, and `groups` the rows of the table.
    """
    registry = options.registry_with(folders)
    if not models:
        _list([open_runtime(folder) for _, folder in sorted(registry.runtimes.items())], form)
        return
    files = {path: _support(path, fault, registry, dims, shapes) for path, fault in model_files(models)}
    tables = {path: found for path, found in files.items() if not isinstance(found, str)}
    if form == "json":
        terminal.print_json({"files": [_entry(path, found) for path, found in files.items()]})
    else:
        for path, table in tables.items():
            terminal.say(*[""] * (path != next(iter(tables))), f"{path}:")
            terminal.print_table(
                [row for each in table for row in _rows(each)], ("runtime", "releases", "runs")
            )
    if faults := [f"{path}: {found}" for path, found in files.items() if isinstance(found, str)]:
        raise terminal.Unusable(*faults)


def _support(
    path: str, fault: str | None, registry: Registry, dims: Dims, shapes: Shapes
) -> list[Support] | str:
    """Or why the file cannot be used."""
    try:
        return fault or runtimes(path, dims=dims, shapes=shapes, registry=registry)
    except ModelError as error:
        return error.cause
    except BindingError as error:
        return str(error)


def _entry(path: str, found: list[Support] | str) -> dict[str, object]:
    if isinstance(found, str):
        return {"path": path, "error": found}
    return {"path": path, "runtimes": [each.to_json() for each in found]}


def _rows(support: Support) -> Iterator[tuple[str, str, str]]:
    for index, (span, cause, doubt) in enumerate(support.groups):
        found, verdict = cause or doubt, "no" if cause else "not for all values"
        yield support.runtime.name * (index == 0), span, f"{verdict}: {found.message}" if found else "yes"
        if found and found.op_type:
            yield "", "", f"    at {found.location}"


def _list(known: Sequence[Runtime], form: str) -> None:
    if form == "json":
        terminal.print_json({"runtimes": list(map(_described, known))})
    else:
        rows = [(each.name, each.span(each.releases), each.description) for each in known]
        terminal.print_table(rows, ("runtime", "releases", "description"))


def _described(runtime: Runtime) -> dict[str, object]:
    releases = [
        {
            "release": each.release or None,
            "ir_versions": [each.ir_versions[0], each.ir_versions[-1]],
            "opsets": {domain_name(name): [opsets[0], opsets[-1]] for name, opsets in each.opsets.items()},
        }
        for each in map(runtime.at, runtime.releases)
    ]
    return {"name": runtime.name, "description": runtime.description, "releases": releases}
