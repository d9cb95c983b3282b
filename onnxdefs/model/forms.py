"""The form of a node: all of it but its names. About three nodes in four repeat an earlier form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from onnxdefs.model.attribute_values import value_problems
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto
from onnxdefs.proto.attributes import stored_type
from onnxdefs.proto.value_types import read_attributes
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.rules.program import FixedOperands
from onnxdefs.rules.scope import Scope
from onnxdefs.values.value_types import ValueType

Inputs = Sequence[ValueType | None]
"""The types of a node's inputs. One that is left out is None."""

_GRAPH_TYPES = (AttributeProto.GRAPH, AttributeProto.GRAPHS)


class Form:
    """An operator, which of its inputs and outputs are there, and its attributes.

    `signature` is None where the opset has no such operator. What follows from a form is worked out once.
    """

    def __init__(
        self,
        signature: Signature | None,
        present: tuple[bool, ...],
        wanted: tuple[bool, ...],
        listed: Sequence[tuple[str, AttributeProto]] = (),
        are_plain: bool = False,
    ) -> None:
        """`are_plain` is what the binder saw of the attributes. Only the checker needs it."""
        self.signature, self.present, self.wanted, self.listed = signature, present, wanted, listed
        kinds, self.has_graphs = [], False
        for name, attribute in listed:
            kind = attribute.type or stored_type(attribute)
            self.has_graphs |= kind in _GRAPH_TYPES
            kinds.append((name, kind))
        self.kinds: tuple[tuple[str, int], ...] = tuple(kinds)
        self._is_plain = are_plain
        fits = signature is not None and (present, wanted, self.kinds) in signature.fitting
        self.is_routine = are_plain and fits
        """Whether its attributes are plain and it is known to fit its schema, so all is well."""
        self.stand_in: Signature | None = None
        """Without a signature, that of an operator which some runtime adds under this name."""
        self._values: dict[str, object] | None = None
        self._operands: FixedOperands | None = None
        self._problems: Sequence[Problem] | None = None
        self._misfits: Sequence[Problem] | None = None if signature and not fits else ()

    def with_attributes(self, listed: Sequence[tuple[str, AttributeProto]], are_plain: bool = False) -> Form:
        form = Form(self.signature, self.present, self.wanted, listed, are_plain)
        form.stand_in = self.stand_in
        return form

    @property
    def attributes(self) -> dict[str, AttributeProto]:
        """Those that the node sets, as they are stored."""
        return dict(self.listed)

    @property
    def values(self) -> dict[str, object]:
        """Those that the node sets, as rules see them."""
        if self._values is None:
            self._values = read_attributes(self.listed)
        return self._values

    @property
    def misfits(self) -> Sequence[Problem]:
        """Where the counts, or the attributes' names and types, depart from the schema."""
        if self._misfits is None:
            assert self.signature is not None
            self._misfits = self.signature.check(self.present, self.wanted, self.kinds)
            self.is_routine = (
                self._is_plain and (self.present, self.wanted, self.kinds) in self.signature.fitting
            )
        return self._misfits

    @property
    def value_problems(self) -> Sequence[Problem]:
        """The attributes with a value outside their enumeration or range, in a form without misfits."""
        if self._problems is None:
            if self.signature is None or not self.signature.restricted:
                return ()
            self._problems = value_problems(self.signature, self.values)
        return self._problems

    def scope(self, inputs: Inputs) -> Scope:
        """What the schema's rules see of a node with these inputs."""
        assert self.signature is not None
        program = self.signature.program
        if self._operands is None:
            self._operands = program.operands(self.values, self.wanted)
        return program.with_inputs(self._operands, inputs)

    def under(self, signature: Signature) -> Form:
        """The same node, read as another version of its operator."""
        other = Form(signature, self.present, self.wanted, self.listed)
        other._values = self._values
        return other

    def called_with(self, inputs: Inputs, arguments: Mapping[str, AttributeProto]) -> Form:
        """The form in one call of its function, which may leave inputs out and gives references values."""
        present = tuple([known is not None for known in inputs])
        if present == self.present and not any(each.ref_attr_name for _, each in self.listed):
            return self
        resolved = (
            (name, arguments.get(each.ref_attr_name) if each.ref_attr_name else each)
            for name, each in self.listed
        )
        given = [(name, each) for name, each in resolved if each is not None]
        return Form(self.signature, present, self.wanted, given)
