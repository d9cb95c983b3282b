"""Made-up symbols for the dims that depend on the elements of a tensor, such as the count of NonZero."""

from __future__ import annotations

from collections.abc import Collection
from itertools import count

from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.values.polynomials import Expr, KnownDim, varying_symbol
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import Dim, ValueType


class DataDims:
    """One operator gives one symbol for the same attributes and the same values."""

    def __init__(self, taken: Collection[str] | None) -> None:
        """Without the names that are `taken`, the symbols stay anonymous."""
        self.names: set[str] = set()
        self.requests = 0
        self._taken, self._numbers = taken, count()
        self._names: dict[tuple[BoundNode, object], str] = {}
        self._made: dict[tuple[object, ...], Expr] = {}
        self._scopes: dict[int, Values] = {}  # Kept alive, so that no other gets the id of one.

    def dim(self, node: BoundNode, form: Form, values: Values, place: object, least: Dim, most: Dim) -> Dim:
        """The dim that one `place` in the node's rules gives."""
        self.requests += 1
        if least is not UNKNOWN and least == most:
            return least
        question = (place, *node.inputs, *[each.SerializeToString() for _, each in form.listed])
        scope: Values | None = values
        while scope is not None:
            if found := self._made.get((id(scope), *question)):
                return found
            scope = scope.outer
        name, self._scopes[id(values)] = self._name(node, place), values
        cap: KnownDim | None = None if most is UNKNOWN else most
        made = varying_symbol(name, 0 if least is UNKNOWN else least, cap)
        return self._made.setdefault((id(values), *question), made)

    def passed_on(self, known: ValueType, node: BoundNode, index: int, inputs: Inputs) -> ValueType:
        """An output with a name for each unknown dim, if the node was given a dim that depends on data."""
        if (
            not self.names
            or known.shape is UNKNOWN
            or UNKNOWN not in known.shape
            or not any(map(_has_name, inputs))
        ):
            return known
        dims = enumerate(known.shape)
        named = (
            varying_symbol(self._name(node, (index, axis))) if dim is UNKNOWN else dim for axis, dim in dims
        )
        return known._replace(shape=tuple(named))

    def _name(self, node: BoundNode, place: object) -> str | None:
        """A node in a loop or a function keeps its name from one visit to the next."""
        if self._taken is None:
            return None
        if (node, place) not in self._names:
            stem = node.op_type.lower() if node.op_type.isascii() and node.op_type.isidentifier() else "dim"
            names = (f"{stem}_{number}" for number in self._numbers)
            self._names[node, place] = next(name for name in names if name not in self._taken)
            self.names.add(self._names[node, place])
        return self._names[node, place]


def _has_name(known: ValueType | None) -> bool:
    """Whether a made-up name occurs in the shape or among the elements."""
    parts = (part for part in (known.shape, known.value) if part is not UNKNOWN) if known else ()
    return any(
        isinstance(dim, Expr) and dim.serial and not dim.is_anonymous for part in parts for dim in part
    )
