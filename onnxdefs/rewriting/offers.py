"""What a pass sees of a node, and what it answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from onnxdefs.bodies.building import BodyDeclines, BodyError, Ports, body_opsets, nodes_for
from onnxdefs.bodies.migrating import Operands
from onnxdefs.model.forms import Form
from onnxdefs.model.nodes import Binder, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, NodeProto
from onnxdefs.proto.attributes import copy_named
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.reporting.limits import MAX_DETOURS
from onnxdefs.rewriting.neighbourhoods import Around, Neighbourhood
from onnxdefs.values.conditions import Condition

Arguments = Mapping[str, AttributeProto] | None
"""The attributes of the call, in a function."""

Caveat = str | Condition
"""A warning, or a premise on the sizes of the inputs."""


class Site(NamedTuple):
    """A node among the values around it. In a function, `form` is the one that it has in this call."""

    node: BoundNode
    form: Form
    operands: Operands
    binder: Binder
    values: Values
    arguments: Arguments
    evaded: frozenset[str]
    """What the offers that brought the node here set out to avoid."""
    around: Around
    neighbourhood: Neighbourhood | None
    """That and `around` are worked out only for a runtime."""

    def detours(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """Those that are still open. No way is tried for the nodes that it gives itself."""
        if len(self.evaded) <= MAX_DETOURS:
            yield from (each for each in offers if each.evades not in self.evaded)


class Offer(NamedTuple):
    """Nodes that stand for a node, in opsets that need not be the goal's yet."""

    form: Form
    """The node, under the version that the offer starts from."""
    opsets: Mapping[str, int] | None
    """None if the nodes can stand in the result as they are."""
    write: Callable[[Form, Ports], list[NodeProto]]
    """It gets `form`, whose subgraphs are in `opsets` by then. Raises BodyError."""
    subject: str
    """Where it comes from, to start a sentence with."""
    change: str = ""
    """What happens to the node, for a report. By default that names the operators which it becomes."""
    caveats: tuple[Caveat, ...] = ()
    evades: str = ""
    """A name for this way round a runtime's lack."""
    is_fallback: bool = False
    """Whether it is tried only if no other offer serves."""


class Refusal(NamedTuple):
    """Why a node cannot stay."""

    reason: str
    is_fault: bool = False
    """Whether a schema file is to blame."""
    causes: Sequence[Diagnostic] = ()
    """For a call, the nodes of its function that stand in the way."""


Answer = Offer | Refusal


class Pass(Protocol):
    is_local: bool
    """Whether its answers follow from the node's form, its operands and the facts `around` it alone."""

    def concerns(self, node: BoundNode) -> bool:
        """Whether the node is worth a look, whatever its operands."""

    def answers(self, site: Site) -> Iterable[Answer]:
        """None if the node may stay. The driver takes the smallest offer that meets the goal."""


def refusal_for(error: BodyError, subject: str) -> Refusal:
    if isinstance(error, BodyDeclines):
        return Refusal(f"{error.cause[:1].upper()}{error.cause[1:]}.")
    return Refusal(f"{subject} fails: {error.cause}.", is_fault=True)


def body_offers(form: Form, operands: Operands, target: int, is_fallback: bool = False) -> list[Offer]:
    """The operator's body, if it has one, in the opset nearest to the target in which it can be built."""
    assert form.signature is not None
    schema = form.signature.schema
    if schema.body is None:
        return []
    opset = min(schema.body.opsets, key=lambda each: abs(each - target))
    signature = Signature(schema, form.signature.registry, opset)

    def write(form: Form, ports: Ports) -> list[NodeProto]:
        return nodes_for(form.under(signature), operands.inputs, *ports)

    opsets, subject = body_opsets(schema, opset), f"The body of {schema.label}"
    return [Offer(form, opsets, write, subject, "replaced by its body", is_fallback=is_fallback)]


def literal_node(node: BoundNode, form: Form, ports: Ports) -> NodeProto:
    """The node in this form, with the values of its attributes in place of any references."""
    proto = NodeProto(op_type=node.op_type, domain=node.domain or None, overload=node.proto.overload or None)
    proto.input[:], proto.output[:] = ports.inputs, ports.outputs
    while form.signature and len(proto.input) > form.signature.schema.min_input and not proto.input[-1]:
        del proto.input[-1]
    proto.attribute.extend(copy_named(attribute, name) for name, attribute in form.listed)
    return proto
