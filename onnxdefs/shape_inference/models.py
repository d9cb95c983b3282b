"""Inference over a whole model."""

from __future__ import annotations

from onnxdefs.model.findings import Findings
from onnxdefs.model.ir_versions import IR_WITH_INITIALIZERS
from onnxdefs.model.ordering import in_order
from onnxdefs.model.reading import BoundModel
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.shape_inference.declarations import Blame, Trust
from onnxdefs.shape_inference.demands import fit_a_common_size, on_inputs
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.premises import holds_from_one
from onnxdefs.shape_inference.symbols import UNBOUND, Bindings, Symbols
from onnxdefs.shape_inference.walk import FAULTS_OF_ANY_SHAPE, Walk


def walk_model(
    model: BoundModel,
    findings: Findings,
    bindings: Bindings = UNBOUND,
    trust: Trust | None = None,
    keeps_nodes: bool = False,
) -> Walk:
    """Infer every value, and leave the model as it is.

    A model that fails wherever the premises hold may still run elsewhere, so it gets exact formulas.
    """
    trust = trust or Trust()
    if 0 < model.proto.ir_version < IR_WITH_INITIALIZERS:  # Each had to be an input, and none could be fed.
        trust = trust._replace(defaults=True)
    if bindings != UNBOUND:
        trust = trust._replace(unbound=_faults_at_any_size(model, trust))
    walk, found = walk_once(model, bindings, trust, keeps_nodes)
    if not all(map(holds_from_one, walk.demands.premises)) and (size_errors(found) or _fits_no_size(walk)):
        walk, found = walk_once(model, bindings, trust._replace(only_premises=frozenset()), keeps_nodes)
    findings.absorb(found)
    return walk


def size_errors(findings: Findings) -> list[Diagnostic]:
    """The errors that other sizes might avert."""
    return [each for each in findings.errors if each.code not in (*FAULTS_OF_ANY_SHAPE, "declared-shape")]


def _fits_no_size(walk: Walk) -> bool:
    if fit_a_common_size(conditions := walk.demands.premises | on_inputs(walk.demands.sure)):
        return False
    from onnxdefs.shape_inference.solver.simplifying import contradiction_in  # Few models need the solver.

    return contradiction_in(conditions) is not None


def walk_once(
    model: BoundModel, bindings: Bindings, trust: Trust, keeps_nodes: bool = False, sorts: bool = False
) -> tuple[Walk, Findings]:
    """Nearly all models are in order, so the nodes are sorted only once a walk has come upon a sign."""
    symbols, findings = Symbols.of(model.proto.graph, bindings), Findings()
    symbols.shares_names, runtime_rules = trust.names, None
    if runtime := model.registry.runtime:
        from onnxdefs.shape_inference.terms import RuntimeRules  # Most checks name no runtime.

        runtime_rules = RuntimeRules(runtime)
    walk = Walk(
        symbols,
        model.functions,
        trust,
        model_path=model.path,
        names_dims=True,
        runtime_rules=runtime_rules,
        keeps_nodes=keeps_nodes,
        sorts=sorts,
    )
    walk.graph(model.graph, Frame(findings, {}, demands=walk.demands))
    blocks = {block for block, _ in walk.places.values()}
    if walk.met_untyped and not sorts and any(in_order(block) != block.nodes for block in blocks):
        return walk_once(model, bindings, trust, keeps_nodes, sorts=True)
    drop_relaxed(model, findings)
    return walk, findings


def drop_relaxed(model: BoundModel, findings: Findings) -> None:
    """Drop the findings that the model's runtime lets pass, everywhere or at the nodes of one operator."""
    if (runtime := model.registry.runtime) is None or not findings.diagnostics:
        return
    everywhere = runtime.relaxed(None)
    relaxed = ((node, runtime.relaxed(node.schema)) for _, node in model.walk())
    at_nodes = {node.path.steps: codes for node, codes in relaxed if codes != everywhere}
    findings.revise(lambda steps, found: None if found.code in at_nodes.get(steps, everywhere) else found)


def _faults_at_any_size(model: BoundModel, trust: Trust) -> Blame:
    visits = walk_model(model, findings := Findings(), UNBOUND, trust).visits.values()
    return Blame({name for visit in visits for name in visit.contradicted}, findings.places_with_errors())
