"""One version of one operator."""

from __future__ import annotations

from onnxdefs.schema import parts
from onnxdefs.schema.behaviour import NO_MIGRATION, NO_RULES, Body, Change, Migration, Rules
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.schema.drawing import Draw, Open, Ruling
from onnxdefs.schema.equivalents import NO_CASTING, Casting, EqualForm
from onnxdefs.schema.frozen import EMPTY, Frozen, FrozenDict, FrozenList, derived, key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any, ClassVar, Literal, Protocol, TypeAlias, TypeVar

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
LIBRARIES = {"pytorch": "PyTorch", "numpy": "NumPy", "tensorflow": "TensorFlow"}


class _NestedClasses:
    AttrType: TypeAlias = parts.AttrType
    Attribute: TypeAlias = parts.Attribute
    DifferentiationCategory: TypeAlias = parts.DifferentiationCategory
    FormalParameter: TypeAlias = parts.FormalParameter
    FormalParameterOption: TypeAlias = parts.FormalParameterOption
    NodeDeterminism: TypeAlias = parts.NodeDeterminism
    SupportType: TypeAlias = parts.SupportType
    TypeConstraintParam: TypeAlias = parts.TypeConstraintParam


class OpSchema(Frozen, _NestedClasses):
    """One version of one operator, with the attributes of `onnx.defs.OpSchema`."""

    _engine: ClassVar[Callable[[], Engine]]
    """The package sets this, since what runs a schema is built on top of it."""

    name: str = derived(matters=False)
    """The name that nodes use."""
    domain: str = derived(matters=False)
    """The domain. The export calls the default one `ai.onnx`."""
    since_version: int = derived(matters=False)
    """The first opset that has this version."""
    category: str = key(matters=False)
    """The group in the documentation's index, in lower case."""
    summary: str = key(matters=False, pattern="^[^\\n]+\\n?$")
    """One line that says what the operator computes."""
    description: str = key(matters=False)
    """The definition, in Markdown, with formulas between dollar signs."""
    known_as: Mapping[str, tuple[str, ...]] = key(
        default=EMPTY, matters=False, propertyNames={"enum": list(LIBRARIES)}
    )
    """What `pytorch`, `numpy` and `tensorflow` call the operation, as lists of names without a module."""
    changes: tuple[Change, ...] = key(default=(), matters=False)
    """What differs from the version before."""
    deprecated: bool = key(default=False)
    """Whether models may no longer use the operator from this version on."""
    experimental: bool = key(default=False, matters=False)
    """Whether the operator's support level is experimental."""
    deterministic: Literal[True, False, "unknown"] = key(default=True, matters=False)
    """Whether equal inputs always give equal outputs. The default is true."""
    allows_unchecked_attributes: bool = key(default=False, name="unchecked_attributes")
    """Whether nodes may carry attributes that are not listed."""
    type_constraints: Sequence[parts.TypeConstraintParam] = key(default=(), name="types", matters=False)
    """Each type variable with its types."""
    inputs: Sequence[parts.FormalParameter] = key(default=())
    """The inputs, in order."""
    outputs: Sequence[parts.FormalParameter] = key(default=())
    """The outputs, in order."""
    input_counts: tuple[int, ...] = key(default=(), minimum=0, minItems=1)
    """The allowed numbers of inputs, where not all from the least to the most are."""
    output_counts: tuple[int, ...] = key(default=(), minimum=0, minItems=1)
    """The allowed numbers of outputs, where not all from the least to the most are."""
    attributes: Mapping[str, parts.Attribute] = key(default=EMPTY, propertyNames={"minLength": 1})
    """The attributes."""
    rules: Rules = derived(default=NO_RULES)
    """Validity and inference, in the rule language."""
    body: Body | None = key(default=None, name="function", matters=False)
    """The operator written with other operators."""
    migration: Migration = key(default=NO_MIGRATION, name="migrate", matters=False)
    """How a node moves from the version before to this one, and back. It is never inherited."""
    instead: tuple[EqualForm, ...] = key(default=(), matters=False)
    """Other ways to write a node, for a runtime that does not take it as it is."""
    casting: Casting = key(default=NO_CASTING, matters=False)
    """In which other element types a node gives the same values, for a runtime that lacks its own."""
    examples: tuple[Mapping[str, Any], ...] = key(default=(), matters=False)
    """Worked examples."""
    draw: Mapping[str, Draw] = key(default=EMPTY, matters=False)
    """Sensible values for drawn nodes, by the name of an input, an attribute or a pattern's dim."""
    open: Mapping[str, Open] = key(default=EMPTY, matters=False)
    """The results that are left open, each with an id."""
    tolerance: float = key(default=1e-4, matters=False, minimum=0)
    """How far a right result in float may be off, relative to its size. Coarser types get more."""
    rulings: Mapping[str, Ruling] = key(default=EMPTY, matters=False)
    """Where an oracle of test cases is wrong, each with an id."""
    doc: str = ""
    min_input: int = 0
    max_input: int = 0
    min_output: int = 0
    max_output: int = 0
    file: str = "unknown"
    line: int = 0
    _inference_function: InferenceFunction | None = None
    _derived: dict[object, Any] = EMPTY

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
        by_name = FrozenDict({attribute.name: attribute for attribute in attributes})
        if node_determinism is None:  # A subgraph may hold any operator.
            has_graph = any(each.type.name.startswith("GRAPH") for each in by_name.values())
            node_determinism = parts.NodeDeterminism["NonDeterministic" if has_graph else "Deterministic"]
        summary, _, description = doc.strip().partition("\n")
        super().__init__(
            name,
            domain_key(domain),
            since_version,
            "other",
            summary,
            description.strip(),
            deterministic=parts.DETERMINISTIC[node_determinism],
            type_constraints=FrozenList(constraints),
            inputs=_with_types(inputs, allowed),
            outputs=_with_types(outputs, allowed),
            attributes=by_name,
            doc=doc,
            _derived={},
        )
        self._assign(min_input=_least(self.inputs), max_input=_most(self.inputs))
        self._assign(min_output=_least(self.outputs), max_output=_most(self.outputs))

    @staticmethod
    def is_infinite(v: int) -> bool:
        """Whether a `max_input` or `max_output` stands for "any number"."""
        return v == UNBOUNDED

    @property
    def support_level(self) -> parts.SupportType:
        return parts.SupportType(self.experimental)

    @property
    def node_determinism(self) -> parts.NodeDeterminism:
        return parts.NodeDeterminism(parts.DETERMINISTIC.index(self.deterministic))

    @property
    def non_deterministic(self) -> bool:
        """Whether the operator is not known to be deterministic."""
        return self.deterministic is not True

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
        result: T = self._derived[derive]
        return result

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
