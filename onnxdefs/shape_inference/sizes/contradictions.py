"""The finding for a model that no size of its inputs fits."""

from __future__ import annotations

from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.reporting.diagnostics import Problem, listed, printable
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.demands import Conditions, on_inputs
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.sizes.plain_conditions import text_of
from onnxdefs.shape_inference.sizes.simplifying import Contradiction, System
from onnxdefs.shape_inference.symbols import Bindings
from onnxdefs.values.substitution import mentioned

EXACT_FORMULAS = Trust(plain_formulas=False)


def contradiction_in(conditions: Conditions, least: int = 1) -> Conditions | None:
    """Conditions that no sizes from `least` up meet together. Without the last, some do."""
    try:
        System(conditions, least)
    except Contradiction as found:
        return found.conditions
    return None


def check_sizes(model: BoundModel, bindings: Bindings, demanded: Conditions, findings: Findings) -> None:
    """A contradiction among what plain formulas demand counts only if exact formulas confirm it."""
    if contradiction_in(demanded):
        walk = walk_model(model, Findings(), bindings, EXACT_FORMULAS)
        report_contradiction(on_inputs(walk.demands.sure), findings)


def report_contradiction(conditions: Conditions, findings: Findings) -> None:
    if (causes := contradiction_in(conditions)) is None:
        return
    *earlier, (last, origin) = causes.items()
    message = f"This node needs {text_of(last)}"
    if premises := System(dict(earlier)).statements():
        needs = (f"{each.path} needs {text_of(premise)}" for premise, each in premises.items())
        message += f", but {listed(needs, 'and')}"
    if contradiction_in(conditions, least=0):
        problem = Problem("no-size-fits", printable(f"{message}. No size of the inputs fits."))
    else:
        names = listed((symbol.text for symbol in mentioned(last)), "or") if last else "a dim"
        problem = Problem("only-empty-fits", printable(f"{message}. That holds only if {names} is 0."))
    findings.add(origin.path, problem, origin.node.proto)
