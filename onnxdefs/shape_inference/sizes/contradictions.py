"""The finding for a model that no size of its inputs fits."""

from __future__ import annotations

from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.reporting.diagnostics import Problem, listed, printable
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.demands import Conditions, on_inputs
from onnxdefs.shape_inference.models import size_errors, walk_once
from onnxdefs.shape_inference.solver.plain_conditions import text_of
from onnxdefs.shape_inference.solver.simplifying import System, contradiction_in
from onnxdefs.shape_inference.symbols import Bindings
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.conditions import all_of
from onnxdefs.values.substitution import mentioned

_MOST_EMPTY_DIMS = 4


def excuse_if_empty_fits(model: BoundModel, walk: Walk, findings: Findings) -> None:
    """Formulas take for granted that no input is empty. Their errors are warnings if an empty one fits."""
    doubted, (sizes, ranks) = size_errors(findings), walk.symbols.bindings
    symbols = mentioned(all_of(walk.demands.premises))[:_MOST_EMPTY_DIMS] if doubted else []
    fitting = (s for s in symbols if _may_run(model, Bindings({**sizes, s.as_dim(): 0}, ranks), walk.trust))
    if symbol := next(fitting, None):
        hint = printable(f"the model runs only with an empty input, as where {symbol.text} is 0.")
        findings.revise(
            lambda _, each: each._replace(severity="warning", hint=hint) if each in doubted else each
        )


def _may_run(model: BoundModel, bindings: Bindings, trust: Trust) -> bool:
    walk, findings = walk_once(model, bindings, trust._replace(only_premises=frozenset()))
    if size_errors(findings) or any(found.code == "not-inferred" for found in findings.diagnostics):
        return False
    return not contradiction_in(on_inputs(walk.demands.sure))


def report_contradiction(conditions: Conditions, findings: Findings) -> None:
    if (causes := contradiction_in(conditions)) is None:
        return
    *earlier, (last, origin) = causes.items()
    message = f"This node needs {text_of(last)}"
    if needs_before := System(dict(earlier)).statements():
        needs = (f"{each.path} needs {text_of(need)}" for need, each in needs_before.items())
        message += f", but {listed(needs, 'and')}"
    if contradiction_in(conditions, least=0):
        problem = Problem("no-size-fits", printable(f"{message}. No size of the inputs fits."))
    else:
        names = listed((symbol.text for symbol in mentioned(last)), "or") if last else "a dim"
        problem = Problem("only-empty-fits", printable(f"{message}. That holds only if {names} is 0."))
    findings.add(origin.path, problem, origin.node.proto)
