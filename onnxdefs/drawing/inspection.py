"""Holding a node to its schema: how far it is from valid, and which names are to blame."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from onnxdefs.drawing.hints import Rule, hints_of, outcome
from onnxdefs.drawing.models import attribute_protos, inferred_in_model
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.values import Container, DrawnTensor, Value
from onnxdefs.model.forms import Form
from onnxdefs.model.signature import Signature
from onnxdefs.proto.tensors import capped_product
from onnxdefs.registry import Registry
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.nodes import infer_form
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ValueType

_MOST_FORMS = 512


class Assessment(NamedTuple):
    faults: int
    """0 for a valid node. Fewer is nearer to one."""
    blamed: frozenset[str] = frozenset()
    """The names, as rules spell them, that the broken rules read. It is empty if any may be the cause."""
    scope: Scope | None = None
    """With the names that the rules have worked out."""
    outputs: Sequence[ValueType] = ()
    warnings: Sequence[str] = ()


class Inspector:
    """Rules see all of a node's data, so they also judge what a model would only be fed."""

    def __init__(self, schema: OpSchema, registry: Registry, opset: int) -> None:
        self.schema, self.registry, self.hints = schema, registry, hints_of(schema)
        self._signature = Signature(schema, registry, opset)
        self.program = program = self._signature.program
        requirements = [each for each in program.checks if each.requirement.severity == "error"]
        self._rules = [Rule(each.holds, program.reached(each.reads)) for each in requirements]
        self._rules += self.hints.conditions.values()
        self._open = [(each.reason, rule) for each, rule in self.hints.open]
        for later in registry.history(schema.name, schema.domain):
            for change in later.changes if later.since_version > schema.since_version else ():
                if change.needed_when and (rule := self.hints.compile(change.needed_when)):
                    self._open.append((f"What only {later.label} specifies.", rule))
        self._forms: dict[object, Form] = {}

    def _form(self, node: DrawnNode) -> Form:
        present = tuple([value is not None for value in node.inputs])
        if (form := self._forms.get(key := (present, node.outputs, *node.attributes.items()))) is None:
            if len(self._forms) > _MOST_FORMS:
                self._forms.clear()
            listed = [(each.name, each) for each in attribute_protos(node, self.registry)]
            form = self._forms[key] = Form(self._signature, present, node.outputs, listed)
        return form

    def bare_scope(self, node: DrawnNode) -> Scope:
        """What rules see, but for the names of patterns."""
        return self._form(node).scope(node.input_types)

    def scope(self, node: DrawnNode) -> Scope:
        """Raises Violation if the inputs do not match their patterns."""
        self.program.match(scope := self.bare_scope(node))
        return scope

    def assess(self, node: DrawnNode, most_elements: int) -> Assessment:
        form, ceiling = self._form(node), len(self._rules) + 2
        excess = _excess((value.size for value in _tensors(node.inputs)), most_elements)
        try:
            if form.misfits or form.value_problems or not any(node.outputs):
                return Assessment(ceiling + excess)
            scope = self.scope(node)
        except (Violation, RuleFault, OverBudget):
            return Assessment(ceiling + excess)
        if broken := [rule.reads for rule in self._rules if _breaks(rule, scope)]:
            return Assessment(1 + len(broken) + excess, frozenset().union(*broken), scope)
        outputs, problems = self._infer(node, form)
        wanted = [output for output, is_wanted in zip(outputs, node.outputs, strict=True) if is_wanted]
        if any(is_fault for is_fault, _ in problems) or not all(each.type_string for each in wanted):
            return Assessment(1 + excess, self._read_by_failing_let(scope), scope)
        excess += _excess(map(_size, wanted), 4 * most_elements)
        return Assessment(excess, frozenset(), scope, outputs, [message for _, message in problems])

    def unmet_conditions(self, node: DrawnNode) -> set[str]:
        try:
            scope = self.scope(node)
        except (Violation, RuleFault, OverBudget):
            return set()
        return {name for name, rule in self.hints.conditions.items() if _breaks(rule, scope)}

    def _infer(self, node: DrawnNode, form: Form) -> tuple[Sequence[ValueType], list[tuple[bool, str]]]:
        """The outputs, and of each finding whether it is a fault and its message."""
        if self.program.is_partial or self.schema._inference_function:
            outputs, findings = inferred_in_model(node, self.registry)
            return outputs, [(_is_fault(each.code, each.severity), each.message) for each in findings]
        inferred, problems = infer_form(form, node.input_types)
        return inferred, [(_is_fault(each.code, each.level), each.message) for each in problems]

    def _read_by_failing_let(self, scope: Scope) -> frozenset[str]:
        """A builtin may refuse a node, as for an axis out of range. The innermost `let` says most."""
        failing = [name for name in self.program.lets if _is_refused(name, scope)]
        return frozenset(min((self.program.reached([name]) for name in failing), key=len, default=()))

    def open_results(self, node: DrawnNode, assessed: Assessment) -> dict[str, frozenset[str]]:
        """Each reason why the result of a valid node is not fixed, with the names on which it depends."""
        scope = self.scope(node)
        found = {message: frozenset[str]() for message in assessed.warnings}
        for reason, rule in self._open:
            if outcome(rule.evaluate, scope):
                found[reason] = frozenset(rule.reads)
        for name, value in node.attributes.items():
            if self.schema.attributes[name].is_flag and value not in (0, 1):
                found[f"The flag {name} is neither 0 nor 1."] = frozenset([name])
        if self.schema.deterministic is False and not self.hints.open and not self._form(node).has_graphs:
            found["The operator is not deterministic."] = frozenset()
        return found


def _is_refused(name: str, scope: Scope) -> bool:
    try:
        scope[name]
    except (Violation, RuleFault, OverBudget) as error:
        return isinstance(error, Violation)
    return False


def _breaks(rule: Rule, scope: Scope) -> bool:
    try:
        return truth(rule.evaluate(scope)) is False
    except (Violation, RuleFault, OverBudget):
        return True


def _is_fault(code: str, severity: str) -> bool:
    return severity == "error" or code == "not-inferred"


def _tensors(values: Iterable[Value | None]) -> Iterator[DrawnTensor]:
    for value in values:
        yield from _tensors(value.items) if isinstance(value, Container) else filter(None, [value])


def _size(output: ValueType) -> int:
    return 0 if output.shape is UNKNOWN else capped_product(d for d in output.shape if isinstance(d, int))


def _excess(sizes: Iterable[int], most: int) -> int:
    """How often the tensors must be halved to be small enough."""
    return sum(((size - 1) // most).bit_length() for size in sizes if size > most)
