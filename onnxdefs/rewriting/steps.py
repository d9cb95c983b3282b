"""What a step between versions makes of one node: nothing, other nodes, or a refusal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from onnxdefs.bodies.building import BodyError
from onnxdefs.bodies.migrating import Operands, Restated, Step, stand_in_ports
from onnxdefs.bodies.restating import explicit_attributes, fits_as_it_is
from onnxdefs.model.forms import Form
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.rewriting import obstacles
from onnxdefs.rewriting.offers import Answer, Caveat, Offer, Refusal, refusal_for
from onnxdefs.rules.migrations import CaseProgram
from onnxdefs.schema import OpSchema
from onnxdefs.schema.comparison import differ_beyond_types
from onnxdefs.schema.naming import operator_name
from onnxdefs.shape_inference.premises import Grantor
from onnxdefs.shape_inference.typing_rules import bind_inputs
from onnxdefs.shape_inference.walk import Walk


def operands_of(node: BoundNode, values: Values, walk: Walk) -> Operands:
    results = {
        label: tuple(walk.values_in(graph).type_of(info.name) for info in graph.proto.output)
        for label, graph in node.graphs.items()
    }
    return Operands(values.of(node.inputs), values.of(node.outputs), results)


def only_types_differ(step: Step) -> bool:
    """Whether the two versions agree in all else that bears on a node."""
    other = step.other
    return other is not None and is_silent(step) and not differ_beyond_types(step.source, other)


def is_silent(step: Step) -> bool:
    """Whether it has neither cases nor marks."""
    has_cases = step.route and step.route.cases
    return not (has_cases or any(each.alters_result_when or each.needed_when for each in step.newer.changes))


def first_change(
    steps: Iterable[Step], form: Form, operands: Operands, doubts: bool
) -> tuple[Answer | None, list[Form]]:
    """The first answer on the way, and the node under each version that it reached before.

    With `doubts`, what is not known counts against the node.
    """
    forms = [form]
    for step in steps:
        try:
            answer = _take(step, forms[-1], operands, doubts)
        except BodyError as error:
            answer = refusal_for(error, _subject(step))
        if answer or step.signature is None:
            return answer, forms
        forms.append(form.under(step.signature))
    return None, forms


def _subject(step: Step) -> str:
    return f"The migration of {step.newer.label}"


def _take(step: Step, form: Form, operands: Operands, doubts: bool) -> Answer | None:
    source, other, types = step.source, step.other, operands.inputs
    if other and doubts and (doubt := next(obstacles.doubted_types(source, other, types), None)):
        return Refusal(doubt)
    case, caveats = _case_for(step, form, operands)
    if case and case.impossible:
        return Refusal(step.objection(case, form, operands))
    if case and case.body:
        successor = None if other is None or other.deprecated else other
        change = f"rewritten for {successor.label}" if successor else "rewritten with other operators"
        return Offer(
            form,
            step.opsets(case),
            lambda form, ports: step.nodes(case, form, operands, ports),
            _subject(step),
            change,
            caveats,
        )
    if other is None or step.signature is None:
        return Refusal(f"{operator_name(source)} was added in opset {source.since_version}.")
    stays = case.case.unchanged if case else only_types_differ(step) or fits_as_it_is(form, source, other)
    if not (stays or any(form.wanted)):
        return Offer(form, None, lambda form, ports: [], _subject(step), "dropped, as it has no output")
    ports = None if stays else stand_in_ports(form)
    moved = (
        step.restated(case, form, operands, ports)
        if ports
        else Restated([], form.under(step.signature), types)
    )
    if obstacle := next(_obstacles(step, case, form, operands, moved, doubts), None):
        return Refusal(obstacle)
    if not caveats and (ports is None or moved.equals(form, ports)):
        return None
    return Offer(
        form,
        step.opsets(case),
        lambda form, ports: step.restated(case, form, operands, ports).nodes,
        _subject(step),
        _restating(form, moved.form, source, other),
        caveats,
    )


def _case_for(step: Step, form: Form, operands: Operands) -> tuple[CaseProgram | None, tuple[Caveat, ...]]:
    """With its warning and its premises. Only an empty input may break one of those."""
    grantors: list[Grantor] = []

    def grantor() -> Grantor:
        grantors.append(wary := Grantor())
        wary.only = frozenset()
        return wary

    case = step.case_for(form, operands, grantor)
    return case, (*filter(None, [case.case.warning]), *grantors[-1].taken) if case else ()


def _obstacles(
    step: Step, case: CaseProgram | None, form: Form, operands: Operands, moved: Restated, doubts: bool
) -> Iterator[str]:
    source, other = step.source, step.other
    assert other is not None and step.signature is not None
    if is_plain := only_types_differ(step):
        yield from (problem.message for problem in bind_inputs(step.signature, moved.inputs).problems)
    else:
        yield from obstacles.errors_of(moved.form, moved.inputs)
    outputs = [each if doubts or (each and each.type_string) else None for each in operands.outputs]
    yield from obstacles.refused_outputs(source, other, outputs)
    if case or is_plain:
        return
    if doubts:
        yield from obstacles.doubted_rules(
            source, other, form.scope(operands.inputs), moved.form, moved.inputs
        )
    if step.is_up:
        form, operands = moved.form, operands._replace(inputs=moved.inputs)
    elif moved.nodes:
        listed = list(explicit_attributes(form, source, other).items())
        form = form.with_attributes(listed)
    yield from obstacles.marked_changes(step.newer, form, operands, step.opset)


def _restating(old: Form, new: Form, source: OpSchema, other: OpSchema) -> str:
    """What happened to the attributes, in words."""
    inputs = {each.name for each in chain(source.inputs, other.inputs)}
    before, after = old.values, new.values
    parts = [
        f"{name} {'became an input' if name in inputs else 'was dropped'}"
        for name in before
        if name not in after
    ]
    parts += [
        f"{name} {'became an attribute' if name in inputs else 'was set'}"
        for name in after
        if name not in before or before[name] != after[name]
    ]
    return ", ".join(sorted(parts)) or f"its inputs were arranged for {other.label}"
