"""The parts of a signature. `OpSchema` offers them as nested classes, as onnx does."""

from __future__ import annotations

from enum import IntEnum

from onnxdefs.schema.frozen import Frozen, FrozenDict, FrozenList, freeze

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

    __slots__ = (
        "name",
        "type_str",
        "description",
        "option",
        "is_homogeneous",
        "min_arity",
        "differentiation_category",
        "types",
    )
    name: str
    type_str: str
    description: str
    option: FormalParameterOption
    is_homogeneous: bool
    min_arity: int
    differentiation_category: DifferentiationCategory
    types: frozenset[str]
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
        super().__init__(
            name,
            type_str,
            description,
            FormalParameterOption(param_option),
            is_homogeneous,
            min_arity,
            DifferentiationCategory(differentiation_category),
            frozenset(),
        )

    @property
    def is_optional(self) -> bool:
        return self.option is FormalParameterOption.Optional

    @property
    def is_variadic(self) -> bool:
        return self.option is FormalParameterOption.Variadic

    def __str__(self) -> str:
        return f"{'*' * self.is_variadic}{self.name}{'?' * self.is_optional}: {self.type_str}"


class TypeConstraintParam(Frozen):
    """A type variable and the types it may stand for."""

    __slots__ = ("type_param_str", "allowed_type_strs", "description")
    type_param_str: str
    allowed_type_strs: Sequence[str]
    description: str

    def __init__(self, type_param_str: str, allowed_type_strs: Iterable[str], description: str = "") -> None:
        super().__init__(type_param_str, FrozenList(allowed_type_strs), description)


class Attribute(Frozen):
    """An attribute of an operator, made from its type or from an AttributeProto with its default."""

    __slots__ = (
        "name",
        "type",
        "description",
        "required",
        "default",
        "values",
        "minimum",
        "maximum",
        "is_element_type",
        "_serialized_default",
    )
    name: str
    type: AttrType
    description: str
    required: bool
    default: Any
    """The default as a Python value, as a schema file spells it. None if there is none."""
    values: Mapping[Any, str]
    """Each allowed value with its meaning. Empty if the attribute is no enumeration."""
    minimum: float | None
    maximum: float | None
    is_element_type: bool
    _serialized_default: bytes | None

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
        super().__init__(
            name, kind, description, required, default, FrozenDict(), None, None, False, serialized
        )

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
