"""What a schema says beyond its signature: rules, a body, changes and a migration, all as source text."""

from __future__ import annotations

from onnxdefs.schema.frozen import Frozen, FrozenDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from onnxdefs.reporting.codes import Severity


class Snippet(Frozen):
    """Text in the rule language, and where it starts."""

    __slots__ = ("text", "file", "line", "column")
    text: str
    file: str
    line: int
    column: int


class Requirement(Frozen):
    """A condition that every valid node meets."""

    __slots__ = ("id", "that", "message", "hint", "severity")
    id: str
    that: Snippet
    message: Snippet
    hint: Snippet | None
    severity: Severity


class Rules(Frozen):
    """An operator's validity rules and shape inference."""

    __slots__ = ("native", "patterns", "let", "require", "outputs")
    native: str | None
    patterns: Mapping[str, Snippet]
    """The shape pattern of each input that has one."""
    let: Mapping[str, Snippet]
    require: tuple[Requirement, ...]
    outputs: Mapping[str, Mapping[str, Snippet]]
    """For each output that has rules, those of `like`, `dtype`, `shape` and `value`."""

    @property
    def give_shapes(self) -> bool:
        for rules in self.outputs.values():
            if "shape" in rules or "like" in rules:
                return True
        return bool(self.native)

    def expressions(self) -> list[Snippet]:
        """All but the messages."""
        of_outputs = (each for rules in self.outputs.values() for each in rules.values())
        return [
            *self.patterns.values(),
            *self.let.values(),
            *(each.that for each in self.require),
            *of_outputs,
        ]


NO_RULES = Rules(None, FrozenDict(), FrozenDict(), (), FrozenDict())


class Body(Frozen):
    """A function body: the operator written with other operators."""

    __slots__ = ("source", "imports", "opsets", "static_opsets", "prefers_imports")
    source: Snippet
    imports: Mapping[str, int]
    """The opsets of other domains that it uses."""
    opsets: tuple[int, ...]
    """The opsets of the operator's own domain for which it can be built."""
    static_opsets: tuple[int, ...]
    """Those of them in which one FunctionProto serves every node."""
    prefers_imports: bool
    """Whether a name that its own domain has too means the imported operator."""


class Change(Frozen):
    """One difference from the version before."""

    __slots__ = ("note", "alters_result_when", "needed_when")
    note: str
    alters_result_when: Snippet | None
    """The condition under which a node that is valid in both versions gives another result."""
    needed_when: Snippet | None
    """The condition under which a node does what earlier versions leave unspecified."""


class Case(Frozen):
    """One entry of a migration. It applies to a node unless its condition is surely false."""

    __slots__ = ("when", "body", "edits", "impossible", "unchanged", "warning", "opset")
    when: Snippet | None
    body: Snippet | None
    """The nodes that take the node's place."""
    edits: Mapping[str, Snippet]
    """New values for some attributes and inputs of the node, which otherwise stays."""
    impossible: Snippet | None
    """Why the node cannot cross."""
    unchanged: str
    """Why the node can cross as it is."""
    warning: str
    opset: int | None
    """The opset in which the body is written, if not the one across the change."""


class Direction(Frozen):
    """One direction of a migration: its cases, or else the reason why it needs none."""

    __slots__ = ("cases", "reason")
    cases: tuple[Case, ...]
    reason: str


class Migration(Frozen):
    """How a node crosses from the version before to this one, and back."""

    __slots__ = ("up", "down", "imports")
    up: Direction | None
    down: Direction | None
    imports: Mapping[str, int]
    """The opsets of other domains that its bodies use."""


NO_MIGRATION = Migration(None, None, FrozenDict())
