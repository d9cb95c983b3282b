"""What `compare` and `convert --verify` share: their options, and a comparison in words."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from onnxdefs.cli import terminal
from onnxdefs.cli.options import F
from onnxdefs.proto import ModelProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import counted, listed, quoted
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.bindings import BindingError

if TYPE_CHECKING:
    from onnxdefs.conformance.comparison import ComparisonReport, ComparisonWishes
    from onnxdefs.conformance.comparison.differences import Deviation
    from onnxdefs.running import Backend

_WIDTH, _MOST_BRANCHES = 200, 5


def comparison_options(function: F) -> F:
    """Passes `inputs`, `tolerance` and `python`."""
    inputs = click.option(
        "--inputs",
        metavar="FILE.npz",
        help="Run on these arrays, named as the inputs, and not on made-up ones.",
    )
    tolerance = click.option(
        "--tolerance",
        type=click.FloatRange(min=0),
        callback=lambda _, __, given: _number(given),
        help="What is allowed, as a share of an output's largest value. It is 0.001, or 0.01 for float16.",
    )
    python = click.option(
        "--python", metavar="PATH", help="The Python that has the backend, if not this one."
    )
    return inputs(tolerance(python(function)))


def _number(given: float | None) -> float | None:
    if given and math.isnan(given):
        raise click.BadParameter("It must be a number.")
    return given


@contextmanager
def refusing(verb: str, *last_words: str) -> Iterator[None]:
    """Turn whatever keeps two models from being compared into a message."""
    try:
        import onnxruntime  # noqa: F401

        from onnxdefs.conformance.comparison import ComparisonError
        from onnxdefs.running import BackendError
    except ImportError as error:
        raise terminal.Unusable(f"To {verb}, run `pip install 'onnxdefs[run]'`: {error}.") from None
    try:
        yield
    except (ComparisonError, BackendError, BindingError) as error:
        raise terminal.Unusable(f"Cannot {verb}: {str(error).rstrip('.')}.", *last_words) from None


def verified(
    original: ModelProto,
    converted: ModelProto,
    path: str,
    registry: Registry,
    python: str | None,
    wishes: ComparisonWishes,
) -> ComparisonReport:
    """The result runs on the runtime that it is meant for, where that is installed."""
    from onnxdefs.conformance.comparison import Contender, compare

    backend = _backend_of(registry.runtime, python)
    first, second = (
        Contender(original, path, "the original model"),
        Contender(converted, path, "the converted model", backend),
    )
    return compare(first, second, registry, wishes)


def _backend_of(runtime: Runtime | None, python: str | None) -> Backend:
    from onnxdefs.running import ONNXRUNTIME, Backend, BackendError, Runner

    backend = Backend(runtime.name if runtime else ONNXRUNTIME.name, python or sys.executable)
    if runtime is None or (backend == ONNXRUNTIME and runtime.label == runtime.name):
        return backend
    try:
        with Runner(backend) as runner:
            version = runner.version
    except BackendError:
        if python:
            raise
        terminal.say(f"warning: {runtime.name} is not installed, so --verify uses onnxruntime.", err=True)
        return ONNXRUNTIME
    if runtime.release and not f"{version}.".startswith(f"{runtime.release}."):
        if python and runtime.label != runtime.name:
            raise BackendError(f"{python} has {runtime.name} {version}, and not {runtime.release}.")
        told = f"{runtime.name} {runtime.release} is not installed, so --verify uses {version}"
        terminal.say(f"warning: {told}. --python names another environment.", err=True)
    return backend


def status(found: ComparisonReport) -> int:
    return terminal.FINDINGS if found.differs else 0 if found.is_conclusive else terminal.UNUSABLE


def report(found: ComparisonReport) -> Iterator[str]:
    yield from _what_was_tried(found)
    for operator, quantizer in found.roundings:
        yield (
            f"One model computes {operator} by its body, whose rounding feeds the quantizer at {quantizer}. "
            "There the least difference can become a whole step."
        )
    yield from _how_they_part(found) if found.differs else _how_they_agree(found)


def _what_was_tried(found: ComparisonReport) -> Iterator[str]:
    backends = " and ".join(dict.fromkeys(found.backends))
    sizes = [each for each in dict.fromkeys(map(_shapes, found.runs)) if each]
    times = "once" if len(found.runs) == 1 else f"{len(found.runs)} times"
    yield f"Ran both models in {backends}, {times}{', on:' if sizes else '.'}"
    yield from (f"  {each}" for each in sizes)
    if spans := [f"{name} from {low} to {high}" for name, (low, high) in found.integers.items()]:
        yield f"The integers: {shorten(', '.join(spans), _WIDTH, placeholder=' ...')}."
    if found.refuses_extremes:
        yield f"On the extreme integers, such as negative indices, only {found.names[0]} runs."
    if found.by_body:
        yield f"Run by its body: {listed(found.by_body, 'and')}."
    if found.branches:
        missed = [each for each, is_taken in found.branches.items() if not is_taken]
        share = f"{len(found.branches) - len(missed)} of the" if missed else "all"
        yield f"The runs took {share} {len(found.branches)} branches of Ifs{', and not:' if missed else '.'}"
        yield from (
            f"  the {each.label} that gives {quoted(each.output)}" for each in missed[:_MOST_BRANCHES]
        )


def _shapes(run: Mapping[str, tuple[int, ...]]) -> str:
    return shorten(
        ", ".join(f"{name} {list(shape)}" for name, shape in run.items()), _WIDTH, placeholder=" ..."
    )


def _how_they_agree(found: ComparisonReport) -> Iterator[str]:
    doubts = [f"{quoted(name)} {doubt}" for name, doubt in found.doubts.items()]
    told = shorten(listed(doubts, "and"), _WIDTH, placeholder=" ...") if doubts else "there is no output"
    if not found.is_conclusive:
        yield f"The runs are inconclusive: {told}. Give real inputs with --inputs."
        return
    if doubts:
        yield f"The runs say little of {counted(len(doubts), 'output')}: {told}."
    where = f", in {quoted(found.largest.name)}" if found.largest.size else ""
    yield f"The largest difference is {found.largest.size:.3g}{where}."


def _how_they_part(found: ComparisonReport) -> Iterator[str]:
    first, second = found.names
    if len(found.runs) > 1:
        yield f"They differ on {_shapes(found.runs[-1])}."
    if found.failure:
        yield f"There {first} runs, but {second} {found.failure.status}: {found.failure.error}"
    elif (largest := found.largest).remark:
        yield f"For {quoted(largest.name)}, {second} gives {largest.remark}."
    else:
        yield (
            f"The largest difference is {largest.size:.3g}, in {quoted(largest.name)}. "
            f"That is above the {largest.allowed:.3g} allowed."
        )
    if found.parting:
        yield f"They part at {found.parting.location} of {first}: {_told(found.parting.difference)}."
        if found.parting.is_quantizer:
            yield "That is a quantizer, which can make a whole step of a difference in rounding."
    if found.blames_optimizer:
        yield "With onnxruntime's optimizer off, they agree."


def _told(difference: Deviation) -> str:
    name = quoted(difference.name)
    return (
        f"{name} has {difference.remark}" if difference.remark else f"{name} differs by {difference.size:.3g}"
    )
