"""Casts around a node for a runtime that lacks its types, and doing away with those that cancel."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, product

from onnxdefs.bodies.building import Ports
from onnxdefs.bodies.migrating import Operands
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import BoundNode
from onnxdefs.proto import AttributeProto, NodeProto
from onnxdefs.proto.attributes import make_attribute
from onnxdefs.rewriting.goals import Loader
from onnxdefs.rewriting.holding import can_hold, formal_at, is_cast, role_of
from onnxdefs.rewriting.offers import Offer, Site, literal_node
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import INTEGER_RANGES
from onnxdefs.values.elements import ElementType as E

_PREFERRED = (E.INT32, E.FLOAT, E.INT64, E.DOUBLE, E.UINT8, E.INT8)
_MOST_TRIED = 3
_FIRST_PLAIN_CAST = 6  # Before, Cast named its type in words.

Retyping = Mapping[str, E]
"""The new element type of some type variables."""


def cast_offers(site: Site, form: Form, loader: Loader) -> Iterator[Offer]:
    """The node in types that the runtime takes and that hold all its values, the fewest changes first."""
    assert form.signature is not None
    schema, opset = form.signature.schema, form.signature.opset
    if form.has_graphs or (not schema.domain and opset < _FIRST_PLAIN_CAST):
        return
    choices = {
        each.type_param_str: _carriers(site, form, each.type_param_str) for each in schema.type_constraints
    }
    picks = product(*([None, *carriers] for carriers in choices.values()))
    retypings = sorted(
        ({name: to for name, to in zip(choices, pick, strict=True) if to} for pick in picks), key=len
    )
    fitting = (
        each for each in retypings[1:] if not loader.misfit(form, _retyped(schema, site.operands, each))
    )
    opsets = {"": site.binder.opsets.get("", 13), schema.domain: opset}
    for retyping in islice(fitting, _MOST_TRIED):
        change = f"computed in {' and '.join(dict.fromkeys(map(str, retyping.values())))}, between Casts"
        write = partial(_between_casts, site, retyping)
        yield Offer(
            form, opsets, write, f"{schema.label} in another type", change, evades=f"{schema.label} types"
        )


def _carriers(site: Site, form: Form, variable: str) -> list[E]:
    """The other types in which the values of a type variable come out the same."""
    assert form.signature is not None
    schema, (inputs, outputs, _) = form.signature.schema, site.operands
    read, made = _places(schema.inputs, inputs, variable), _places(schema.outputs, outputs, variable)
    if not read or (role := role_of(form, inputs)) == "none":
        return []
    formals, own = (
        [formal_at(schema.inputs, i) for i in read],
        site.values.type_of(site.node.inputs[read[0]]).dtype,
    )
    held = [*(site.around.inputs[i].held for i in read), *(site.around.outputs[i].held for i in made)]
    is_index = all(each.name in schema.casting.indices for each in formals)

    def serves(other: E) -> bool:
        if own in INTEGER_RANGES and other in INTEGER_RANGES:
            return role != "rounds" or is_index
        return role in ("moves", "compares") or (isinstance(own, E) and can_hold(other, own))

    allowed = (each for each in _PREFERRED if each is not own and f"tensor({each})" in formals[0].types)
    return [other for other in allowed if serves(other) and all(can_hold(other, each) for each in held)]


def _places(formals: Sequence[OpSchema.FormalParameter], types: Inputs, variable: str) -> list[int]:
    return [i for i, known in enumerate(types) if known and formal_at(formals, i).type_str == variable]


def _retyped(schema: OpSchema, operands: Operands, retyping: Retyping) -> Operands:
    def side(formals: Sequence[OpSchema.FormalParameter], types: Inputs) -> Inputs:
        dtypes = (retyping.get(formal_at(formals, index).type_str) for index in range(len(types)))
        return [
            known._replace(dtype=to) if known and to else known
            for known, to in zip(types, dtypes, strict=True)
        ]

    return Operands(side(schema.inputs, operands.inputs), side(schema.outputs, operands.outputs))


def _between_casts(site: Site, retyping: Retyping, form: Form, ports: Ports) -> list[NodeProto]:
    assert form.signature is not None
    schema, before, after = form.signature.schema, [], []
    inputs, outputs = list(ports.inputs), list(ports.outputs)
    for variable, to in retyping.items():
        for i in _places(schema.inputs, site.operands.inputs, variable):
            inputs[i] = ports.fresh(f"{formal_at(schema.inputs, i).name}_{to}")
            before.append(_cast(ports.inputs[i], inputs[i], to))
        for i in _places(schema.outputs, site.operands.outputs, variable):
            outputs[i] = ports.fresh(f"{formal_at(schema.outputs, i).name}_{to}")
            after.append(_cast(outputs[i], ports.outputs[i], site.values.type_of(site.node.outputs[i]).dtype))
    return [*before, literal_node(site.node, form, Ports(inputs, outputs, ports.fresh)), *after]


def _cast(source: str, result: str, to: object) -> NodeProto:
    attribute = make_attribute("to", AttributeProto.INT, to)
    return NodeProto(op_type="Cast", input=[source], output=[result], attribute=[attribute])


class Recasting:
    """A Cast skips an exact Cast before it, and goes ahead of the `stuck` nodes that only move its input."""

    is_local = False

    def __init__(self, stuck: Collection[str]) -> None:
        """`stuck` has the outputs of the nodes that the runtime does not take."""
        self._stuck = stuck

    def concerns(self, node: BoundNode) -> bool:
        return is_cast(node.schema) and node.inputs[0] != ""

    def answers(self, site: Site) -> Iterator[Offer]:
        name = site.node.inputs[0]
        if self._before_casts(site, name) != name:
            yield Offer(
                site.form, None, partial(self._write, site), "The Cast", "joined with the Cast before it"
            )
        elif self._mover(site, name):
            yield Offer(site.form, None, partial(self._write, site), "The Cast", "moved ahead of other nodes")

    def _write(self, site: Site, form: Form, ports: Ports) -> list[NodeProto]:
        def cast(name: str, result: str) -> Iterator[NodeProto]:
            name = self._before_casts(site, name)
            if (found := self._mover(site, name)) is None:
                yield literal_node(site.node, form, Ports([name], [result], ports.fresh))
                return
            (mover, places), inputs = found, list(found[0].inputs)
            for index in places:
                inputs[index] = ports.fresh("cast")
                yield from cast(mover.inputs[index], inputs[index])
            yield literal_node(mover, mover.form, Ports(inputs, [result], ports.fresh))

        return list(cast(site.node.inputs[0], ports.outputs[0]))

    def _before_casts(self, site: Site, name: str) -> str:
        """A number's text depends on its type, so a Cast to strings skips nothing."""
        assert site.neighbourhood is not None
        while (
            (node := site.neighbourhood.producer(name))
            and is_cast(node.schema)
            and _target(site) is not E.STRING
        ):
            held, dtype = site.neighbourhood[node.inputs[0]].held, site.values.type_of(name).dtype
            # A float that is too large for an integer type does not wrap as an integer would.
            if not can_hold(dtype, held) or (isinstance(held, range) and not _keeps_kind(site, node, held)):
                break
            name = node.inputs[0]
        return name

    def _mover(self, site: Site, name: str) -> tuple[BoundNode, list[int]] | None:
        """The node that makes a value, with the inputs that it moves, if it can move them after the Cast."""
        assert site.neighbourhood is not None
        node = site.neighbourhood.producer(name) if name in self._stuck else None
        if not (node and node.schema and len(node.outputs) == 1) or _target(site) is E.STRING:
            return None
        formal, inputs = node.schema.outputs[0], site.values.of(node.inputs)
        if role_of(node.form, inputs) != "moves" or f"tensor({_target(site)})" not in formal.types:
            return None
        places = _places(node.schema.inputs, inputs, formal.type_str)
        return (node, places) if places and site.values.type_of(name).dtype is not E.STRING else None


def _target(site: Site) -> object:
    return site.values.type_of(site.node.outputs[0]).dtype


def _keeps_kind(site: Site, earlier: BoundNode, held: range) -> bool:
    before, between = (site.values.type_of(names[0]).dtype for names in (earlier.inputs, earlier.outputs))
    return (before in INTEGER_RANGES) == (between in INTEGER_RANGES) or can_hold(_target(site), held)
