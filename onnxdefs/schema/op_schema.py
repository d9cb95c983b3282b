"""One version of one operator."""

from __future__ import annotations

from onnxdefs.schema import parts
from onnxdefs.schema.behaviour import NO_MIGRATION, NO_RULES, Body, Change, Migration, Rules
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.schema.frozen import Frozen, FrozenDict, FrozenList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any, ClassVar, Protocol, TypeAlias, TypeVar

    from onnxdefs.proto import FunctionProto
    from onnxdefs.proto.files import Message

    T = TypeVar("T")
    InferenceFunction: TypeAlias = Callable[[Any], None]  # It gets our context or onnx's.

    class Engine(Protocol):
        """What runs a schema, for the methods that onnx's schemas have beyond their data."""

        def verify(self, schema: OpSchema, node: Message) -> None: ...
        def rules_as_function(self, schema: OpSchema) -> InferenceFunction: ...
        def static_function(self, schema: OpSchema, opset: int) -> FunctionProto: ...
        def function_for_node(
            self, schema: OpSchema, opset: int, node: bytes, input_types: Sequence[bytes]
        ) -> FunctionProto: ...


UNBOUNDED = 2**31 - 1


class OpSchema(Frozen):
    """One version of one operator, with the attributes of `onnx.defs.OpSchema`."""

    AttrType: TypeAlias = parts.AttrType
    Attribute: TypeAlias = parts.Attribute
    DifferentiationCategory: TypeAlias = parts.DifferentiationCategory
    FormalParameter: TypeAlias = parts.FormalParameter
    FormalParameterOption: TypeAlias = parts.FormalParameterOption
    NodeDeterminism: TypeAlias = parts.NodeDeterminism
    SupportType: TypeAlias = parts.SupportType
    TypeConstraintParam: TypeAlias = parts.TypeConstraintParam

    _engine: ClassVar[Callable[[], Engine]]
    """The package sets this, since what runs a schema is built on top of it."""

    __slots__ = (
        "name",
        "domain",
        "since_version",
        "doc",
        "inputs",
        "outputs",
        "type_constraints",
        "attributes",
        "min_input",
        "max_input",
        "min_output",
        "max_output",
        "input_counts",
        "output_counts",
        "allows_unchecked_attributes",
        "deprecated",
        "support_level",
        "node_determinism",
        "category",
        "summary",
        "description",
        "changes",
        "migration",
        "rules",
        "body",
        "examples",
        "file",
        "line",
        "_inference_function",
        "_derived",
    )
    name: str
    domain: str
    since_version: int
    doc: str
    inputs: Sequence[parts.FormalParameter]
    outputs: Sequence[parts.FormalParameter]
    type_constraints: Sequence[parts.TypeConstraintParam]
    attributes: Mapping[str, parts.Attribute]
    min_input: int
    max_input: int
    min_output: int
    max_output: int
    input_counts: tuple[int, ...]
    """The allowed numbers of inputs. Empty if every number from the least to the most is allowed."""
    output_counts: tuple[int, ...]
    allows_unchecked_attributes: bool
    deprecated: bool
    support_level: parts.SupportType
    node_determinism: parts.NodeDeterminism
    category: str
    summary: str
    description: str
    changes: tuple[Change, ...]
    migration: Migration
    rules: Rules
    body: Body | None
    examples: tuple[Mapping[str, Any], ...]
    file: str
    line: int
    _inference_function: InferenceFunction | None
    _derived: dict[object, Any]

    def __init__(
        self,
        name: str,
        domain: str,
        since_version: int,
        doc: str = "",
        *,
        inputs: Iterable[parts.FormalParameter] = (),
        outputs: Iterable[parts.FormalParameter] = (),
        type_constraints: Iterable[tuple[str, Sequence[str], str] | parts.TypeConstraintParam] = (),
        attributes: Iterable[parts.Attribute] = (),
        node_determinism: parts.NodeDeterminism | None = None,
    ) -> None:
        constraints = [
            given if isinstance(given, parts.TypeConstraintParam) else parts.TypeConstraintParam(*given)
            for given in type_constraints
        ]
        allowed = {each.type_param_str: each.allowed_type_strs for each in constraints}
        self._assign(
            name=name,
            domain=domain_key(domain),
            since_version=since_version,
            doc=doc,
            inputs=_with_types(inputs, allowed),
            outputs=_with_types(outputs, allowed),
            type_constraints=FrozenList(constraints),
            attributes=FrozenDict({attribute.name: attribute for attribute in attributes}),
            input_counts=(),
            output_counts=(),
            allows_unchecked_attributes=False,
            deprecated=False,
            support_level=parts.SupportType.COMMON,
            node_determinism=node_determinism,
            category="other",
            summary=doc.strip().partition("\n")[0],
            description=doc.strip().partition("\n")[2].strip(),
            changes=(),
            migration=NO_MIGRATION,
            rules=NO_RULES,
            body=None,
            examples=(),
            file="unknown",
            line=0,
            _inference_function=None,
            _derived={},
        )
        if node_determinism is None:  # A subgraph may hold any operator.
            has_graph = any(each.type.name.startswith("GRAPH") for each in self.attributes.values())
            kinds = parts.NodeDeterminism
            self._assign(node_determinism=kinds.NonDeterministic if has_graph else kinds.Deterministic)
        self._assign(min_input=_least(self.inputs), max_input=_most(self.inputs))
        self._assign(min_output=_least(self.outputs), max_output=_most(self.outputs))

    @staticmethod
    def is_infinite(v: int) -> bool:
        """Whether a `max_input` or `max_output` stands for "any number"."""
        return v == UNBOUNDED

    @property
    def non_deterministic(self) -> bool:
        """Whether the operator is not known to be deterministic."""
        return self.node_determinism is not parts.NodeDeterminism.Deterministic

    @property
    def label(self) -> str:
        """The name with the version, such as `Conv-22`."""
        return f"{self.name}-{self.since_version}"

    def verify(self, node: Message) -> None:
        """Check a NodeProto against this signature. Raises `checker.ValidationError`."""
        OpSchema._engine().verify(self, node)

    @property
    def has_type_and_shape_inference_function(self) -> bool:
        return bool(self._inference_function or self.rules.native or self.rules.outputs or self.body)

    @property
    def has_data_propagation_function(self) -> bool:
        return any("value" in rules or "like" in rules for rules in self.rules.outputs.values())

    def set_type_and_shape_inference_function(self, func: InferenceFunction) -> OpSchema:
        """Infer with `func`, which gets an `InferenceContext`. It is the one change a schema allows."""
        self._assign(_inference_function=func)
        return self

    def get_type_and_shape_inference_function(self) -> InferenceFunction:
        return self._inference_function or OpSchema._engine().rules_as_function(self)

    @property
    def function_opset_versions(self) -> list[int]:
        return list(self.body.static_opsets) if self.body else []

    @property
    def context_dependent_function_opset_versions(self) -> list[int]:
        return list(self.body.opsets) if self.body and not self.body.static_opsets else []

    @property
    def all_function_opset_versions(self) -> list[int]:
        return self.function_opset_versions or self.context_dependent_function_opset_versions

    @property
    def has_function(self) -> bool:
        return bool(self.function_opset_versions)

    @property
    def has_context_dependent_function(self) -> bool:
        return bool(self.context_dependent_function_opset_versions)

    @property
    def function_body(self) -> FunctionProto:
        """The static body, for the first opset that has one. It is empty if there is none."""
        return OpSchema._engine().static_function(self, min(self.function_opset_versions, default=0))

    def get_function_with_opset_version(self, opset_version: int) -> bytes:
        """The static body for an opset, as a serialized FunctionProto. It is empty if there is none."""
        return OpSchema._engine().static_function(self, opset_version).SerializeToString()

    def get_context_dependent_function(self, node: bytes, input_types: Sequence[bytes]) -> bytes:
        opset = self.body.opsets[0] if self.body else self.since_version
        return self.get_context_dependent_function_with_opset_version(opset, node, input_types)

    def get_context_dependent_function_with_opset_version(
        self, opset_version: int, node: bytes, input_types: Sequence[bytes]
    ) -> bytes:
        """The body for a serialized NodeProto and TypeProtos, as a serialized FunctionProto."""
        return (
            OpSchema._engine().function_for_node(self, opset_version, node, input_types).SerializeToString()
        )

    def _once(self, derive: Callable[[OpSchema], T]) -> T:
        """What a later part derives from this schema, such as its compiled rules, computed one time."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        derived: T = self._derived[derive]
        return derived

    def __getstate__(self) -> dict[str, object]:
        return super().__getstate__() | {"_derived": {}}

    def __repr__(self) -> str:
        return f"OpSchema(name={self.name!r}, domain={self.domain!r}, since_version={self.since_version})"

    def __str__(self) -> str:
        arguments = ", ".join(map(str, [*self.inputs, *self.attributes.values()]))
        results = ", ".join(map(str, self.outputs))
        lines = [f"{domain_name(self.domain)}.{self.label}({arguments}) -> ({results})"]
        lines += ["  Deprecated."] * self.deprecated + [f"  {self.summary}"] * bool(self.summary)
        lines += [f"  {c.type_param_str}: {', '.join(c.allowed_type_strs)}" for c in self.type_constraints]
        return "\n".join([*lines, f"  Defined at {self.file}:{self.line}"])


def _with_types(
    parameters: Iterable[parts.FormalParameter], allowed: Mapping[str, Sequence[str]]
) -> Sequence[parts.FormalParameter]:
    return FrozenList(
        p._replace(types=frozenset(map(_spelled_out, allowed.get(p.type_str, [p.type_str]))))
        for p in parameters
    )


def _spelled_out(type_string: str) -> str:
    """In `FormalParameter.types`, onnx spells `map(int64, float)` as `map(int64,tensor(float))`."""
    head, comma, tail = type_string.rpartition(",")
    if "map(" in head and "(" not in tail:
        tail = f"tensor({tail.replace(')', '))', 1)}"
    return (head + comma + tail).replace(" ", "")


def _least(parameters: Sequence[parts.FormalParameter]) -> int:
    needed = (
        i + (p.min_arity if p.is_variadic else 1) for i, p in enumerate(parameters) if not p.is_optional
    )
    return max(needed, default=0)


def _most(parameters: Sequence[parts.FormalParameter]) -> int:
    return UNBOUNDED if any(parameter.is_variadic for parameter in parameters) else len(parameters)
