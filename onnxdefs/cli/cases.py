"""`onnxdefs cases`"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from onnxdefs.cli import options, terminal
from onnxdefs.drawing import Drawer
from onnxdefs.drawing.shrinking import bulk
from onnxdefs.generators.output import Output
from onnxdefs.registry import Registry
from onnxdefs.registry.names import resolve_operator
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.schema import OpSchema

if TYPE_CHECKING:
    from onnxdefs.conformance.cases import Suite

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

        from onnxdefs.conformance.cases import choose, files_of
        from onnxdefs.conformance.oracles import Oracles
        from onnxdefs.running import BackendError, Pool
    except ImportError as error:
        raise terminal.Unusable(f"To write cases, run `pip install 'onnxdefs[run]'`: {error}.") from None
    if Path(output).is_file():
        raise terminal.Unusable(f"{output} is a file; choose a folder as the output.")
    registry = options.registry_with(folders)
    under = registry.under(runtime) if runtime else None
    drawers = [
        Drawer(each, registry, at, seed) for each, at in _chosen(registry, under, operators, domain, opset)
    ]
    with options.refusing(BackendError), Pool() as pool:
        results = pool.map(lambda drawer: choose(drawer, Oracles(pool), count, under), drawers)
        suites = [next(results) for _ in terminal.with_progress(drawers, "Drawing cases")]
    if cases := [case for suite in suites for case in suite.cases]:
        with options.refusing(ValueError):
            Output(Path(output), files_of(cases), _MANIFEST).write()
    if form == "json":
        terminal.print_json({"operators": list(map(_entry, suites))})
    else:
        terminal.say(*_summary(suites, output))
    if not cases:
        raise SystemExit(1)


def _chosen(
    registry: Registry,
    under: Registry | None,
    operators: Sequence[str],
    domain: str | None,
    opset: int | None,
) -> Iterator[tuple[OpSchema, int]]:
    """Each schema with the opset of its models."""

    def opset_of(name: str) -> int:
        known = registry.domain(name)
        loaded = under.runtime.opsets.get(known.name) if under and under.runtime else None
        at = opset if opset is not None else min([known.last_release, *(loaded or ())[-1:]])
        known.require_opset(at)
        return at

    if not operators:
        at = opset_of(domain or "")
        yield from ((each, at) for each in registry.opset(at, domain or "") if not each.deprecated)
    for name, its_domain in dict.fromkeys(resolve_operator(registry, each, domain) for each in operators):
        if (schema := registry.get_schema(name, at := opset_of(its_domain), its_domain)).deprecated:
            raise terminal.Unusable(
                f"{name} is deprecated from opset {schema.since_version} on; choose an earlier one."
            )
        yield schema, at


def _entry(suite: Suite) -> dict[str, object]:
    from onnxdefs.conformance.cases.layout import named

    return {
        "name": suite.schema.name,
        "version": suite.schema.since_version,
        "cases": list(named(suite.cases)),
        "lack": suite.lack,
        "uncaught": [{"kind": point.kind.name.lower(), "what": str(point)} for point in suite.uncaught],
        "disputes": [{"node": str(node), "difference": text} for node, text in suite.disputes.items()],
    }


def _summary(suites: Sequence[Suite], output: str) -> Iterator[str]:
    from onnxdefs.conformance.cases.points import SLIPS

    written = [suite for suite in suites if suite.cases]
    if disputed := [suite for suite in suites if suite.disputes]:
        yield "Disputed, and so not written:"
    for suite in disputed:
        nodes = sorted(suite.disputes, key=bulk)
        yield from (line for node in nodes[:_SHOWN] for line in (f"  {node}", f"    {suite.disputes[node]}"))
        if more := nodes[_SHOWN:]:
            yield f"  and {len(more)} more of {suite.schema.name}, which --format json lists"
    lacks = defaultdict(list)
    for suite in suites:
        lacks[suite.lack].append(suite.schema.name)
    yield from (f"No case for {', '.join(names)}: {lack}." for lack, names in lacks.items() if lack)
    if not written:
        return
    if missing := [suite for suite in written if suite.uncaught]:
        yield "Slips that no case catches:"
        yield from (f"  {suite.schema.name}: {', '.join(map(str, suite.uncaught))}" for suite in missing)
    total = counted(sum(len(suite.cases) for suite in written), "case")
    yield f"Wrote {total} for {counted(len(written), 'operator')} to {output}. They catch:"
    for kind, words in SLIPS.items():
        slips = sum(point.kind is kind for suite in written for point in suite.slips)
        missed = sum(point.kind is kind for suite in written for point in suite.uncaught)
        yield from [f"  {slips - missed} of {slips} {words}"] * bool(slips)
