"""Building a body for the examples and for drawn nodes, and holding it against the operator's own rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from onnxdefs.authoring.lint.examples import check_contents, confirms_shape, stated_type
from onnxdefs.authoring.lint.replacements import (
    can_be_equal,
    declare_subgraphs,
    infer_in_place_of,
    read_drawn,
)
from onnxdefs.authoring.lint.sampling import DrawnSample, Fault, Run
from onnxdefs.authoring.lint.tracing import BodyFault, TracedBody
from onnxdefs.bodies.building import BodyDeclines, BodyError, body_opsets
from onnxdefs.compiler.documents import FilePosition
from onnxdefs.drawing import DrawnNode
from onnxdefs.drawing.examples import Literal, ReadExample, named_values, read_example
from onnxdefs.model.forms import Inputs
from onnxdefs.model.names import Names, defined_in
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.nodes import infer_form
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, without_value

_NARROW_THE_RULES = "if such a node is not meant to be valid, add a rule that refuses it."


def try_body_on_examples(schema: OpSchema, registry: Registry) -> list[Diagnostic]:
    """The first fault of each line, at both ends of the body's range of opsets."""
    if schema.body is None:
        return []
    trials, found = _Trials(schema, registry), dict[object, Diagnostic]()
    for opset in sorted({schema.body.opsets[0], schema.body.opsets[-1]}):
        for example in (each for each in schema.examples if "breaks" not in each):
            for fault in trials.of_example(example, opset):
                found.setdefault(fault.place[:2], fault.of(f"the example {quoted(example.get('title', ''))}"))
    if trials.refusal and not (trials.was_built or found):
        hint = "add an example that the body expresses, so that lint can try it."
        return [Problem("bad-body", trials.refusal, hint, "warning").in_file(*trials.body.start)]
    return list(found.values())


def try_body_on_drawn_nodes(sample: DrawnSample, run: Run | None) -> list[Diagnostic]:
    schema, registry = sample.schema, sample.registry
    if schema.body is None:
        return []
    if sample.opset not in schema.body.opsets:
        sample = DrawnSample(schema, registry, sample.count, schema.body.opsets[0])
    trials = _Trials(schema, registry)
    return sample.faults(lambda node: trials.of_drawn(sample, node, run))


class _Trials:
    def __init__(self, schema: OpSchema, registry: Registry) -> None:
        assert schema.body is not None
        self.schema, self.body, self.registry = schema, TracedBody(schema, schema.body.source), registry
        self.refusal: str | None = None
        """Why the body first declined a valid node."""
        self.was_built = False
        self._is_in_doubt = False
        """Whether inference left a shape of the last body open, so that only a run can tell."""

    def of_example(self, example: Literal, opset: int) -> Iterator[Fault]:
        try:
            check_contents(self.schema, example)
            read = read_example(self.schema, example, self.registry, opset)
        except (ValueError, TypeError):
            return  # The lint of examples reports it.
        stated = named_values(self.schema, example, "outputs")
        claims = {name: stated_type(literal, read) for name, literal in stated if literal}
        yield from self._faults(read, read.inputs, opset, claims, is_retyped=False)

    def of_drawn(self, sample: DrawnSample, node: DrawnNode, run: Run | None) -> Iterator[Fault]:
        """The body is built from what a model tells, and judged with all the data."""
        read, self._is_in_doubt = read_drawn(sample.drawer, node), False
        for fault in self._faults(read, node.input_types, node.opset, {}, _is_retyped(node, sample.nodes[0])):
            yield fault._replace(hint=fault.hint or _NARROW_THE_RULES)
        if run and self._is_in_doubt and (text := run.against_rules(sample.drawer, node).difference):
            yield self._fault(self.body.start, text, node.opset)

    def _faults(
        self, read: ReadExample, inputs: Inputs, opset: int, claims: Mapping[str, ValueType], is_retyped: bool
    ) -> Iterator[Fault]:
        if (expected := self._by_the_rules(read, inputs)) is None:
            return
        declare_subgraphs(read)
        try:
            nodes = self.body.nodes(read.node, read.inputs, Names(defined_in(read.model.graph)))
        except BodyDeclines as refusal:
            self.refusal = self.refusal or str(refusal)
            return
        except BodyFault as fault:
            yield self._fault(fault.place, f"cannot be built: {fault}", opset, fault.hint)
            return
        except BodyError as error:
            yield self._fault(self.body.start, f"cannot be built: {error.__cause__ or error}", opset)
            return
        self.was_built = True
        outputs, errors = infer_in_place_of(
            read, inputs, nodes, body_opsets(self.schema, opset), self.registry
        )
        for each in errors:
            # An operator may take types for which the operators of its body do not exist.
            if each.code != "type-constraint" or not is_retyped:
                predicate = f"misuses {each.op_type}: {each.message}"
                yield self._fault(self.body.place(each.node), predicate, opset, each.hint)
        places = {name: self.body.place(node.name) for node in nodes for name in node.output}
        for name, given, ruled in () if errors else zip(read.node.outputs, outputs, expected, strict=True):
            gives = f"gives {quoted(name)} the type {without_value(given)}, but the rules give"
            claim = claims.get(name) if self.schema.rules.give_shapes else None
            if name and not can_be_equal(given, ruled):
                yield self._fault(
                    places[name], f"{gives} {without_value(ruled)}", opset, "mend one of the two."
                )
            elif claim and confirms_shape(given, claim) and not confirms_shape(ruled, claim):
                yield self._fault(
                    places[name], f"{gives} only {ruled}", opset, "let its `shape` say as much."
                )
            elif name and ruled.shape is not UNKNOWN and not confirms_shape(given, ruled):
                self._is_in_doubt = True

    def _by_the_rules(self, read: ReadExample, inputs: Inputs) -> list[ValueType] | None:
        """The outputs, or None if the node is not valid."""
        expected, problems = infer_form(read.node.form, tuple(inputs))
        if any(each.level == "error" or each.code == "not-inferred" for each in problems):
            return None
        if self.schema.rules.native:  # It takes the subgraphs' types, which only a walk finds.
            return None if read.findings.errors else list(map(read.values.type_of, read.node.outputs))
        return list(expected)

    def _fault(self, place: FilePosition, predicate: str, opset: int, hint: str | None = None) -> Fault:
        label = self.schema.label + (f" at opset {opset}" if opset != self.schema.since_version else "")
        return Fault("bad-body", place, f"the body of {label} {predicate}", hint)


def _is_retyped(node: DrawnNode, first: DrawnNode) -> bool:
    """Whether it has a type that the first example lacks."""
    return not _types_of(node) <= _types_of(first)


def _types_of(node: DrawnNode) -> set[tuple[str, object]]:
    inputs = ((node.parameter(at), value) for at, value in enumerate(node.inputs))
    chosen = {(each.type_str, value.type_string) for each, value in inputs if value and len(each.types) > 1}
    return {
        *chosen,
        *(each for each in node.attributes.items() if node.schema.attributes[each[0]].is_element_type),
    }
