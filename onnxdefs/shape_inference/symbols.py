"""The symbols of a model's inputs, and what each declared dim stands for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from onnxdefs.proto import GraphProto, TypeProto
from onnxdefs.proto.value_types import read_type
from onnxdefs.rules.builtins.shapes import follows_sizes
from onnxdefs.shape_inference.formulas import read_formula
from onnxdefs.values.polynomials import Expr, axis_symbol, fresh_symbol, symbol
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import Dim, ValueType


class Bindings(NamedTuple):
    """What a caller knows of the inputs beyond what the model declares."""

    sizes: Mapping[Expr, int] = MappingProxyType({})
    """The number of each bound symbol."""
    ranks: Mapping[str, int] = MappingProxyType({})
    """The ranks of inputs that declare no shape."""


UNBOUND = Bindings()
_SIGNS = frozenset("+-*/%(")


class Symbols:
    """What each `dim_param` of a model stands for. Only the names in its inputs are trusted."""

    def __init__(self, input_types: Iterable[TypeProto], bindings: Bindings = UNBOUND) -> None:
        self.bindings = bindings
        self._others: dict[str, Dim] = {}
        self.shares_names = False
        """Whether a name that no input has is one dim too."""
        self.names = frozenset(name for proto in input_types for name in names_in(proto))
        self.dims: dict[str, Dim] = {name: self._bound(symbol(name)) for name in self.names}
        """What each name in the inputs stands for."""
        self.inputs: dict[str, ValueType] = {}
        """The type of each input of the main graph, with a symbol or a number for every dim."""
        formulas = {name: self.formula(name) for name, dim in self.dims.items() if isinstance(dim, Expr)}
        self.dims.update({name: dim for name, dim in formulas.items() if dim is not UNKNOWN})

    @classmethod
    def of(cls, graph: GraphProto, bindings: Bindings = UNBOUND) -> Symbols:
        """Those of a main graph, in which a dim without a name of its own is named after its place."""
        infos = graph.input[:]
        symbols = cls((info.type for info in infos), bindings)
        symbols.inputs = {
            info.name: symbols._input(info.name, info.type) for info in infos if isinstance(info.name, str)
        }
        return symbols

    def _bound(self, dim: Expr) -> Dim:
        return self.bindings.sizes.get(dim, dim)

    def _input(self, name: str, proto: TypeProto) -> ValueType:
        known = self.read(proto)
        shape = (UNKNOWN,) * self.bindings.ranks[name] if name in self.bindings.ranks else known.shape
        if shape is UNKNOWN or UNKNOWN not in shape:
            return known._replace(shape=shape)
        dims = (self._bound(axis_symbol(name, i)) if dim is UNKNOWN else dim for i, dim in enumerate(shape))
        return known._replace(shape=tuple(dims))

    def formula(self, text: str) -> Dim:
        """The meaning of a name such as `past + new`, if it is arithmetic on the inputs' symbols."""
        return UNKNOWN if _SIGNS.isdisjoint(text) else read_formula(text, self.dims, self.inputs)

    def dim(self, name: str) -> Dim:
        return fresh_symbol(name) if (known := self._meaning(name)) is UNKNOWN else known

    def adds_nothing(self, proto: TypeProto, known: ValueType) -> bool:
        """Whether a declaration repeats a tensor's type, with at most invented names for definite dims."""
        claimed = read_type(proto, self._meaning)
        if known.kind != "tensor" or claimed[:2] != known[:2]:
            return False
        if claimed.shape is UNKNOWN or known.shape is UNKNOWN or len(claimed.shape) != len(known.shape):
            return claimed.shape is UNKNOWN
        pairs = zip(claimed.shape, known.shape, strict=True)
        return all(follows_sizes(dim) and claim in (dim, UNKNOWN) for claim, dim in pairs)

    def _meaning(self, name: str) -> Dim:
        """It is unknown for a name that the model's writer invented."""
        if name in self.dims:
            return self.dims[name]
        if name not in self._others:
            meaning = self.formula(name)
            is_shared = meaning is UNKNOWN and self.shares_names
            self._others[name] = fresh_symbol(name, is_lasting=True) if is_shared else meaning
        return self._others[name]

    def read(self, proto: TypeProto) -> ValueType:
        known = read_type(proto, self.dim)
        # An invented name in a sequence need not mean one number for all of its items.
        if known.element is UNKNOWN or self.shares_names:
            return known
        return read_type(proto, lambda name: self.dims.get(name, UNKNOWN))


def names_in(proto: TypeProto) -> list[str]:
    """The names that a type gives to its dims, at any depth."""
    names: list[str] = []

    def note(name: str) -> Dim:
        names.append(name)
        return UNKNOWN

    read_type(proto, note)
    return names
