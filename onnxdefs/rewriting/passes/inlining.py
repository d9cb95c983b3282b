"""Replacing a call of a local function by the function's nodes, and an operator by its body."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from onnxdefs.bodies.building import Ports
from onnxdefs.model.forms import Form
from onnxdefs.model.names import defined_by, nodes_within, rename
from onnxdefs.model.nodes import BoundFunction, BoundNode
from onnxdefs.proto import AttributeProto, FunctionProto, NodeProto
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.offers import Answer, Offer, Refusal, Site, body_offers


class Expanding:
    is_local = True

    def __init__(self, goal: Goal, is_chosen: Callable[[BoundNode], bool]) -> None:
        self._goal, self._is_chosen = goal, is_chosen

    def concerns(self, node: BoundNode) -> bool:
        return self._is_chosen(node)

    def answers(self, site: Site) -> list[Offer] | list[Refusal]:
        misfits = [Refusal(problem.message, is_fault=True) for problem in site.form.misfits]
        return misfits or body_offers(site.form, site.operands, self._goal.opsets[site.node.domain])


class Inlining:
    is_local = False

    def __init__(self, goal: Goal, chosen: Callable[[BoundNode], BoundFunction | None]) -> None:
        self._goal, self._chosen = goal, chosen

    def concerns(self, node: BoundNode) -> bool:
        return self._chosen(node) is not None

    def answers(self, site: Site) -> Iterator[Answer]:
        function = self._chosen(site.node)
        assert function is not None
        proto, form, name = function.proto, site.form, quoted(function.proto.name)
        if len(form.present) > len(proto.input) or len(form.wanted) > len(proto.output):
            yield Refusal(f"A call of {name} has more inputs or outputs than the function.")
            return
        opsets = {"": site.binder.registry.domain().max_version, **function.binder.opsets}
        self._goal.opsets.update(opsets | self._goal.opsets)
        is_at_goal = opsets.items() <= self._goal.opsets.items()
        write = partial(inlined, proto)
        yield Offer(form, None if is_at_goal else opsets, write, f"The function {name}", "inlined")


def inlined(function: FunctionProto, call: Form, ports: Ports) -> list[NodeProto]:
    """Copies of the function's nodes, with the call's values and attributes."""
    nodes = [NodeProto.FromString(each.SerializeToString()) for each in function.node]
    names = dict.fromkeys(function.input, "") | dict(zip(function.input, ports.inputs, strict=False))
    copies, defined = [], set(defined_by(nodes))
    for formal, actual in zip(function.output, ports.outputs, strict=False):
        if actual and (
            formal in names or formal not in defined
        ):  # It returns what it reads, or a value twice.
            copies.append(NodeProto(op_type="Identity", input=[names.get(formal, formal)], output=[actual]))
        elif actual:
            names[formal] = actual
    names |= {name: ports.fresh(name) for name in defined_by(nodes) if name not in names}
    rename(nodes, lambda name: names.get(name, name))
    arguments = {each.name: each for each in function.attribute_proto} | call.attributes
    for node in list(nodes_within(nodes)):
        _pass_arguments(node, arguments)
    return nodes + copies


def _pass_arguments(node: NodeProto, arguments: Mapping[str, AttributeProto]) -> None:
    for attribute in [each for each in node.attribute if each.ref_attr_name]:
        name, argument = attribute.name, arguments.get(attribute.ref_attr_name)
        if argument is None:
            node.attribute.remove(attribute)
        else:
            attribute.ParseFromString(argument.SerializeToString())
            attribute.name = name
