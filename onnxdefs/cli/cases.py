"""`onnxdefs cases`"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from onnxdefs.cli import options, terminal
from onnxdefs.generators.output import Output
from onnxdefs.registry import Registry
from onnxdefs.registry.names import resolve_operator
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.schema.domains import domain_name

if TYPE_CHECKING:
    from onnxdefs.conformance.cases import Written

_MANIFEST = ".onnxdefs-cases"
_SHOWN = 3


@click.command("cases")
@click.argument("operators", nargs=-1)
@click.option("--domain", help="The domain. Without operators named, the default is ai.onnx.")
@click.option("--opset", type=int, help="The opset of the models. The default is the domain's last release.")
@click.option(
    "--count", type=click.IntRange(min=1), default=20, show_default=True, help="The most for each operator."
)
@click.option("--seed", type=int, default=0, show_default=True, help="Another seed gives other cases.")
@click.option("--runtime", metavar="NAME", help="Only what it should run: NAME, NAME@RELEASE or a folder.")
@options.output_option("The folder to write. The cases of an earlier run in it are replaced.", required=True)
@options.format_option()
@options.folders_option
def command(
    operators: Sequence[str],
    domain: str | None,
    opset: int | None,
    count: int,
    seed: int,
    runtime: str | None,
    output: str,
    form: str,
    folders: Sequence[str],
) -> None:
    """Write test cases for backends, with outputs that the oracles agree on."""
    try:
        import onnxruntime  # noqa: F401

        from onnxdefs.conformance.cases import OperatorAt, Wishes, suites_for
        from onnxdefs.running import BackendError
    except ImportError as error:
        raise terminal.Unusable(f"To write cases, run `pip install 'onnxdefs[run]'`: {error}.") from None
    if Path(output).is_file():
        raise terminal.Unusable(f"{output} is a file; choose a folder as the output.")
    registry = options.registry_with(folders)
    loaded = under.opsets if (under := registry.under(runtime).runtime) else {}
    chosen = [OperatorAt(*each) for each in _chosen(registry, operators, domain, opset, loaded)]
    with options.refusing(BackendError):
        results = suites_for(chosen, Wishes(count, seed, runtime, folders))
        pairs = zip(terminal.with_progress(chosen, "Drawing cases"), results, strict=True)
        suites = sorted((suite for _, suite in pairs), key=lambda suite: chosen.index(suite.operator))
    if files := {path: content for suite in suites for path, content in suite.files.items()}:
        with options.refusing(ValueError):
            Output(Path(output), files, _MANIFEST).write()
    if form == "json":
        terminal.print_json({"operators": list(map(_entry, suites))})
    else:
        terminal.say(
            *_disputes(suites), *_lacks(suites), *_slips([each for each in suites if each.cases], output)
        )
    if not files:
        raise SystemExit(1)


def _chosen(
    registry: Registry,
    operators: Sequence[str],
    domain: str | None,
    opset: int | None,
    loaded: Mapping[str, Sequence[int]],
) -> Iterator[tuple[str, int, str]]:
    """Each name, with the opset of its models and its domain. `loaded` are the opsets of the runtime."""

    def opset_of(name: str) -> int:
        known = registry.domain(name)
        at = min([known.last_release, *loaded.get(known.name, ())[-1:]]) if opset is None else opset
        known.require_opset(at)
        return at

    if not operators:
        schemas = registry.opset(at := opset_of(domain or ""), domain or "")
        yield from ((each.name, at, each.domain) for each in schemas if not each.deprecated)
    for name, home in dict.fromkeys(resolve_operator(registry, each, domain) for each in operators):
        if (schema := registry.get_schema(name, at := opset_of(home), home)).deprecated:
            raise terminal.Unusable(
                f"{name} is deprecated from opset {schema.since_version} on; give an earlier --opset."
            )
        yield name, at, home


def _entry(suite: Written) -> dict[str, object]:
    return {
        **suite.operator._replace(domain=domain_name(suite.operator.domain))._asdict(),
        "cases": suite.cases,
        "lack": suite.lack,
        "uncaught": [{"kind": point.kind.name.lower(), "what": str(point)} for point in suite.uncaught],
        "disputes": [{"node": node, "difference": text} for node, text in suite.disputes],
    }


def _disputes(suites: Sequence[Written]) -> Iterator[str]:
    if any(suite.disputes for suite in suites):
        yield "Disputed, and so not written:"
    for suite in suites:
        yield from (line for node, text in suite.disputes[:_SHOWN] for line in (f"  {node}", f"    {text}"))
        if more := suite.disputes[_SHOWN:]:
            yield f"  and {len(more)} more of {suite.operator.name}, which --format json lists"


def _lacks(suites: Sequence[Written]) -> Iterator[str]:
    for lack in dict.fromkeys(suite.lack for suite in suites if suite.lack):
        yield f"No case for {', '.join(each.operator.name for each in suites if each.lack == lack)}: {lack}."


def _slips(suites: Sequence[Written], output: str) -> Iterator[str]:
    from onnxdefs.conformance.cases.points import SLIPS

    if missing := [suite for suite in suites if suite.uncaught]:
        yield "Slips that no case is shown to catch:"
        yield from (f"  {suite.operator.name}: {', '.join(map(str, suite.uncaught))}" for suite in missing)
    if suites:
        total = counted(sum(len(suite.cases) for suite in suites), "case")
        yield f"Wrote {total} for {counted(len(suites), 'operator')} to {output}."
    for kind, words in SLIPS.items():
        if slips := sum(point.kind is kind for suite in suites for point in suite.slips):
            missed = sum(point.kind is kind for suite in suites for point in suite.uncaught)
            yield f"  {words}: {slips - missed} of {slips} caught"
