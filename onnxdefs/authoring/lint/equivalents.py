"""Holding what a migration or an equal form makes of drawn nodes against those nodes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from onnxdefs.authoring.lint.replacements import (
    can_be_equal,
    declare_subgraphs,
    infer_in_place_of,
    read_drawn,
)
from onnxdefs.authoring.lint.sampling import Doubt, DrawnSample, Fault, Run, is_settled
from onnxdefs.bodies.building import BodyDeclines, BodyError, Ports
from onnxdefs.bodies.migrating import Operands, Step
from onnxdefs.compiler.documents import FilePosition
from onnxdefs.drawing import DrawnNode
from onnxdefs.drawing.examples import ReadExample
from onnxdefs.model.names import Names, defined_in
from onnxdefs.model.reading import model_opsets
from onnxdefs.model.signature import Signature
from onnxdefs.proto import ModelProto, NodeProto
from onnxdefs.proto.files import copy_of
from onnxdefs.reporting.diagnostics import Diagnostic, quoted
from onnxdefs.rewriting.headers import set_imports
from onnxdefs.rewriting.offers import Refusal
from onnxdefs.rewriting.steps import first_change, operands_of
from onnxdefs.rules.migrations import CaseProgram
from onnxdefs.schema import OpSchema
from onnxdefs.schema.comparison import differ_beyond_types
from onnxdefs.schema.equivalents import EqualForm
from onnxdefs.values.value_types import without_value

_MARK_IT = "if that is meant, give a change `alters_result_when`, and `migrate` a case for it."
_BAR_IT = "mend the case, or put an `impossible` one before it."


def try_step(sample: DrawnSample, other: OpSchema | None, run: Run | None) -> list[Diagnostic]:
    """The way from the sample's version to the next or the previous."""
    step = Step(sample.schema, other, sample.registry)
    if sample.schema.deprecated or not ((step.route and step.route.cases) or _may_alter_results(step)):
        return []
    return sample.faults(_StepTrial(sample, step, run, is_form=False))


def try_form(sample: DrawnSample, form: EqualForm, run: Run | None, opset: int = 0) -> list[Diagnostic]:
    """`opset` is the one in which the form is written, if not the operator's version."""
    step = Step.in_place(form.case, Signature(sample.schema, sample.registry, sample.opset), opset)
    return sample.faults(_StepTrial(sample, step, run, is_form=True))


def _may_alter_results(step: Step) -> bool:
    """Without cases, the way up shows all that the way down would."""
    old, new = step.source, step.newer
    if not step.is_up or new.deprecated:
        return False
    bodies = [each.body and (each.body.source.text, each.body.imports) for each in (old, new)]
    if is_settled(new, step.registry):
        return all(bodies) and bodies[0] != bodies[1]
    return bodies[0] != bodies[1] or differ_beyond_types(old, new) or _texts(old) != _texts(new)


def _texts(schema: OpSchema) -> list[str]:
    return [each.text for each in schema.rules.expressions()]


@dataclass(frozen=True)
class _StepTrial:
    sample: DrawnSample
    step: Step
    run: Run | None
    is_form: bool

    def __call__(self, node: DrawnNode) -> Iterator[Fault | Doubt]:
        read, case = read_drawn(self.sample.drawer, node), None
        declare_subgraphs(read)
        operands = operands_of(read.node, read.values, read.walk)
        try:
            case = (self.step.sure_case if self.is_form else self.step.case_for)(read.node.form, operands)
            nodes = self._nodes(read, operands, case)
        except BodyDeclines:
            if case and (name := self._left_over(node, case)):
                fault = self._fault(
                    case, f"reads {quoted(name)} but leaves it in place, so the node is refused"
                )
                yield fault._replace(hint=f"add `{name}: null`.")
            return
        except BodyError as error:
            yield self._fault(case, f"cannot be built: {error.cause}")
            return
        if nodes:
            yield from self._judged(node, read, nodes, case)

    def _left_over(self, node: DrawnNode, case: CaseProgram) -> str | None:
        """An attribute that the case carries over under another name, and that the other version lacks."""
        other, edits = self.step.other, case.case.edits
        kept = {*edits, *other.attributes, *(each.name for each in other.inputs)} if other else set()
        read = {word for edit in edits.values() for word in re.findall(r"\w+", edit.text)}
        return next((name for name in node.attributes if name in read - kept), None)

    def _nodes(self, read: ReadExample, operands: Operands, case: CaseProgram | None) -> list[NodeProto]:
        """What takes the node's place, or nothing if it has no way."""
        step, node = self.step, read.node
        ports = Ports(node.inputs, node.outputs, Names(defined_in(read.model.graph)).fresh)
        if case and case.body:
            return step.nodes(case, node.form, operands, ports)
        if case and case.edits:
            return step.restated(case, node.form, operands, ports).nodes
        if self.is_form:
            return []
        answer, _ = first_change([step], node.form, operands, doubts=True)
        return (
            [] if isinstance(answer, Refusal) else answer.write(node.form, ports) if answer else [node.proto]
        )

    def _judged(
        self, node: DrawnNode, read: ReadExample, nodes: list[NodeProto], case: CaseProgram | None
    ) -> Iterator[Fault | Doubt]:
        step, drawer = self.step, self.sample.drawer
        opsets = self._opsets(read.model, case)
        outputs, errors = infer_in_place_of(read, node.input_types, nodes, opsets, step.registry)
        if errors:
            first = errors[0]
            fault = self._fault(case, f"gives a node of {first.op_type} that is not valid: {first.message}")
            if case:
                yield fault if self._is_to_blame(errors) else Doubt(("valid", id(case)), fault)
            return
        yield Doubt(("valid", id(case)), None)
        for name, new, old in zip(read.node.outputs, outputs, drawer.outputs(node), strict=True):
            if name and not can_be_equal(new, old):
                types = f"{without_value(new)} in place of {without_value(old)}"
                yield self._fault(case, f"gives {quoted(name)} the type {types}")
                return
        if (
            self.run
            and (found := self.run.against_node(drawer, node, _with(read.model, nodes, opsets))).has_run
        ):
            differs = self._fault(case, found.difference) if found.difference else None
            if case and case.case.warning:
                yield Doubt(("numbers", id(case)), differs)
            elif differs:
                yield differs

    def _is_to_blame(self, errors: Sequence[Diagnostic]) -> bool:
        """Else the other version may just take fewer nodes, and `convert` rightly refuses this one."""
        codes = {each.code for each in errors}
        if "type-constraint" in codes:
            return False
        is_of_a_helper = errors[0].op_type != self.step.source.name
        return self.is_form or is_of_a_helper or (self.step.is_up and "attribute-value" in codes)

    def _opsets(self, model: ModelProto, case: CaseProgram | None) -> dict[str, int]:
        """Constants are the same in every opset, so the model's own serves where no operator is named."""
        before, written, domain = model_opsets(model), self.step.opsets(case), self.step.source.domain
        is_named = case is not None and (case.body or case.calls)
        return {**before, **written} if is_named else {**written, **before, domain: written[domain]}

    def _fault(self, case: CaseProgram | None, predicate: str) -> Fault:
        newer = self.step.newer
        if self.is_form:
            return Fault("bad-form", _place(newer, case, predicate), f"the equal form {predicate}")
        if case is None:
            statement = f"no change is marked as altering the result, but {newer.label} {predicate}"
            return Fault("unmarked-change", _place_of_change(self.step.source, newer), statement, _MARK_IT)
        way = "up to" if self.step.is_up else "down from"
        statement = f"the migration {way} {newer.label} {predicate}"
        return Fault("bad-migration", _place(newer, case, predicate), statement, _BAR_IT)


def _place(schema: OpSchema, program: CaseProgram | None, message: str) -> FilePosition:
    """Of several edits, the one that the message names."""
    case, words = program and program.case, re.findall(r"\w+", message)
    named = [edit for name, edit in case.edits.items() if name in words] if case else []
    texts = [*named, *case.edits.values(), case.body, case.when] if case else []
    text = next(filter(None, texts), None)
    return (
        FilePosition(text.file, text.line, text.column) if text else FilePosition(schema.file, schema.line, 1)
    )


def _place_of_change(old: OpSchema, new: OpSchema) -> FilePosition:
    """The first line of the body that is new, or else the file."""
    if old.body and new.body and (source := new.body.source).file != old.body.source.file:
        known = set(old.body.source.text.splitlines())
        offset = next((i for i, line in enumerate(source.text.splitlines()) if line not in known), 0)
        return FilePosition(source.file, source.line + offset, source.column)
    return FilePosition(new.file, new.line, 1)


def _with(model: ModelProto, nodes: list[NodeProto], opsets: dict[str, int]) -> ModelProto:
    result = copy_of(model)
    del result.graph.node[:]
    result.graph.node.extend(nodes)
    set_imports(result, opsets, opsets)
    return result
