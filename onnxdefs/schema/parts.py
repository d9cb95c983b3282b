"""The parts of a signature. `OpSchema` offers them as nested classes, as onnx does."""

from __future__ import annotations

from enum import IntEnum

from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.frozen import EMPTY, Frozen, FrozenList, derived, freeze, key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Any

    from onnxdefs.proto import AttributeProto


class _Named(IntEnum):
    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    __str__ = __repr__


class FormalParameterOption(_Named):
    Single = 0
    Optional = 1
    Variadic = 2


class DifferentiationCategory(_Named):
    Unknown = 0
    Differentiable = 1
    NonDifferentiable = 2


class NodeDeterminism(_Named):
    Unknown = 0
    NonDeterministic = 1
    Deterministic = 2


# How the files write the members of those two, in order.
_DIFFERENTIABLE = (None, True, False)
DETERMINISTIC = ("unknown", False, True)


class SupportType(_Named):
    COMMON = 0
    EXPERIMENTAL = 1


class AttrType(_Named):
    FLOAT = 1
    INT = 2
    STRING = 3
    TENSOR = 4
    GRAPH = 5
    FLOATS = 6
    INTS = 7
    STRINGS = 8
    TENSORS = 9
    GRAPHS = 10
    SPARSE_TENSOR = 11
    SPARSE_TENSORS = 12
    TYPE_PROTO = 13
    TYPE_PROTOS = 14


class FormalParameter(Frozen):
    """An input or output of an operator."""

    name: str = key()
    """Its name, by which rules read it."""
    type_str: str = key(name="type")
    """A type variable from `types`, an element type, or a type string."""
    description: str = key(matters=False)
    """What it holds, in Markdown."""
    is_optional: bool = key(default=False, name="optional")
    """Whether a node may leave it out."""
    is_variadic: bool = key(default=False, name="variadic")
    """Whether it stands for any number of values. Only the last entry may."""
    min_arity: int = key(default=1, minimum=0)
    """The least number of values of a variadic entry. The default is 1."""
    is_homogeneous: bool = key(default=True, name="homogeneous")
    """Whether the values of a variadic entry share one type. The default is true."""
    differentiable: bool | None = key(default=None, matters=False)
    """Whether gradients flow through it, if that is settled."""
    types: frozenset[str] = frozenset()
    """Every type it accepts. It is empty until the parameter is part of a schema."""

    def __init__(
        self,
        name: str,
        type_str: str,
        description: str = "",
        *,
        param_option: FormalParameterOption = FormalParameterOption.Single,
        is_homogeneous: bool = True,
        min_arity: int = 1,
        differentiation_category: DifferentiationCategory = DifferentiationCategory.Unknown,
    ) -> None:
        option = FormalParameterOption(param_option)
        super().__init__(
            name,
            type_str,
            description,
            is_optional=option is FormalParameterOption.Optional,
            is_variadic=option is FormalParameterOption.Variadic,
            min_arity=min_arity,
            is_homogeneous=is_homogeneous,
            differentiable=_DIFFERENTIABLE[DifferentiationCategory(differentiation_category)],
        )

    @property
    def option(self) -> FormalParameterOption:
        return FormalParameterOption(2 if self.is_variadic else int(self.is_optional))

    @property
    def differentiation_category(self) -> DifferentiationCategory:
        return DifferentiationCategory(_DIFFERENTIABLE.index(self.differentiable))

    def __str__(self) -> str:
        return f"{'*' * self.is_variadic}{self.name}{'?' * self.is_optional}: {self.type_str}"


class TypeConstraintParam(Frozen):
    """A type variable and the types it may stand for."""

    type_param_str: str
    allowed_type_strs: Sequence[str]
    description: str

    def __init__(self, type_param_str: str, allowed_type_strs: Iterable[str], description: str = "") -> None:
        super().__init__(type_param_str, FrozenList(allowed_type_strs), description)


class Attribute(Frozen):
    """An attribute of an operator.

    The constructor takes its type, or an AttributeProto with its default.
    """

    name: str = derived()
    """Its name."""
    type: AttrType = key()
    """The attribute's type."""
    description: str = key(matters=False)
    """What it controls, in Markdown."""
    required: bool = key(default=False)
    """Whether every node must set it."""
    default: Any = key(default=None)
    """The value of a node that does not set it. A tensor is written as in an example."""
    computed_default: Snippet | None = key(default=None)
    """In place of `default`: an expression for the value that a node without the attribute acts on. It gives
    `None` where no value would say the same, and the elements for a tensor of floats."""
    values: Mapping[Any, str] = key(default=EMPTY, matters=list)
    """Each allowed value, with its meaning, if the attribute is an enumeration."""
    minimum: float | None = key(default=None, name="min")
    """The least allowed number, for the value or each of its items."""
    maximum: float | None = key(default=None, name="max")
    """The greatest allowed number, for the value or each of its items."""
    is_element_type: bool = key(default=False, name="element_type")
    """Whether the integer is the number of an element type."""
    is_flag: bool = key(default=False, name="flag", matters=False)
    """Whether only 0 and 1 have a stated meaning. A node with another number is still valid."""
    _serialized_default: bytes | None = None

    def __init__(
        self,
        name: str,
        type: Any = None,
        description: str = "",
        *,
        required: bool = True,
        default_value: Any = None,
    ) -> None:
        default = serialized = None
        if hasattr(type, "SerializeToString"):
            default_value = type
        if default_value is not None:
            from onnxdefs.proto.literals import attribute_literal

            type, required = default_value.type, False
            default = freeze(attribute_literal(default_value))
            serialized = default_value.SerializeToString()
        kind = AttrType(getattr(type, "value", type))
        super().__init__(name, kind, description, required, default, _serialized_default=serialized)

    @property
    def default_value(self) -> AttributeProto:
        """The default as a new AttributeProto, which is empty if there is no default."""
        from onnxdefs.proto import AttributeProto  # A lookup does without protobuf.
        from onnxdefs.proto.literals import attribute_from_literal

        if self._serialized_default is not None or self.default is None:
            return AttributeProto.FromString(self._serialized_default or b"")
        return attribute_from_literal(self.name, self.type, self.default)

    def __str__(self) -> str:
        text = (
            f"{self.name}{'' if self.required or self.default is not None else '?'}: {self.type.name.lower()}"
        )
        return text if self.default is None else f"{text} = {self.default!r}"
