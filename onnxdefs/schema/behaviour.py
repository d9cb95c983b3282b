"""What a schema says beyond its signature: rules, a body, changes and a migration, all as source text."""

from __future__ import annotations

from onnxdefs.schema.frozen import EMPTY, Frozen, derived, key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from onnxdefs.reporting.codes import Severity


OUTPUT_RULES = ("like", "dtype", "shape", "value", "spread")


class Snippet(Frozen):
    """An expression in the rule language, and where it starts."""

    text: str
    file: str
    line: int
    column: int


class Sentence(Snippet):
    """Words, with expressions between braces."""


class Statements(Snippet):
    """Text in the language of bodies."""


class Mention(Snippet):
    """The name of an operator, or a code."""


class Requirement(Frozen):
    """A condition that every valid node meets."""

    id: str = derived()
    """The second half of its diagnostic code."""
    that: Snippet = key()
    """The condition. It fails only when it is definitely false."""
    message: Sentence = key()
    """A sentence for a node that fails. Expressions in braces show the real values."""
    hint: Sentence | None = key(default=None)
    """How to mend the node."""
    severity: Severity = key(default="error")
    """A warning marks a node that is legal but suspect."""


class Rules(Frozen):
    """An operator's validity rules and shape inference."""

    native: str | None = key(default=None)
    """The name of built-in inference for what rules cannot say, such as subgraphs."""
    patterns: Mapping[str, Snippet] = derived(default=EMPTY, name="inputs")
    """The shape pattern of each input that has one."""
    let: Mapping[str, Snippet] = key(default=EMPTY, propertyNames={"pattern": r"^[^\W\d]\w*$"})
    """Named expressions, evaluated when first read."""
    require: tuple[Requirement, ...] = key(
        default=(), matters=lambda rules: [each.that for each in rules if each.severity == "error"]
    )
    """Conditions on valid nodes, each with an id. A failure has the code `Op/id`."""
    outputs: Mapping[str, Mapping[str, Snippet]] = derived(default=EMPTY)
    """For each output that has rules, those of `like`, `dtype`, `shape`, `value` and `spread`."""

    @property
    def give_shapes(self) -> bool:
        return bool(self.native) or any("shape" in each or "like" in each for each in self.outputs.values())

    def expressions(self) -> list[Snippet]:
        """All but the messages."""
        of_outputs = (each for rules in self.outputs.values() for each in rules.values())
        return [
            *self.patterns.values(),
            *self.let.values(),
            *(each.that for each in self.require),
            *of_outputs,
        ]


NO_RULES = Rules()


class Body(Frozen):
    """The operator written with other operators."""

    source: Statements = key(name="body")
    """Assignments, `if` and `def`, in the rule language."""
    imports: Mapping[str, int] = key(default=EMPTY, minimum=1)
    """The opset of each other domain that the body uses."""
    opsets: tuple[int, ...] = derived(default=())
    """The opsets of the operator's own domain for which it can be built."""
    static_opsets: tuple[int, ...] = derived(default=())
    """Those of them in which one FunctionProto serves every node."""
    prefers_imports: bool = derived(default=False)
    """Whether a name that its own domain has too means the imported operator."""


class Change(Frozen):
    """One difference from the version before."""

    note: str = key()
    """What changed."""
    alters_result_when: Snippet | None = key(default=None)
    """The condition under which a node that is valid in both versions gives another result."""
    needed_when: Snippet | None = key(default=None)
    """The condition under which a node relies on this change, although runtimes and the rules of earlier
    versions tolerate it."""


class Case(Frozen):
    """One case of a migration. It has one of `body`, `set`, `impossible` and `unchanged`."""

    when: Snippet | None = key(default=None)
    """The case applies unless this is surely false. The first case that applies is taken. `as altered`
    and `as needed` stand for the version's `alters_result_when` and `needed_when`."""
    body: Statements | None = key(default=None)
    """The nodes that take the node's place, in the language of function bodies."""
    edits: Mapping[str, Snippet] = key(default=EMPTY, name="set")
    """An expression for each attribute or input that gets a new value. `None` or `null` leaves it out."""
    impossible: Sentence | None = key(default=None)
    """Why the node cannot cross. Expressions between braces are filled in."""
    unchanged: str = key(default="")
    """Why the node can cross as it is, whatever the changes are marked with."""
    warning: str = key(default="")
    """A corner in which the result differs, such as empty tensors."""
    opset: int | None = key(default=None, minimum=1)
    """The opset in which `body` is written, if not the one across the change."""


class Direction(Frozen):
    """One direction of a migration."""

    cases: tuple[Case, ...] = derived(default=())
    """The cases, in order. Where none applies, the step follows from the two signatures."""
    reason: str = derived(default="")
    """Why it needs no cases, if it has none."""


class Migration(Frozen):
    """How a node crosses from the version before to this one, and back."""

    up: Direction | None = key(default=None)
    """The cases for a node of the version before, or the reason why none is needed."""
    down: Direction | None = key(default=None)
    """The cases for a node of this version, or the reason why none is needed."""
    imports: Mapping[str, int] = key(default=EMPTY, minimum=1)
    """The opset of each other domain that the cases use."""
    up_in_words: str = key(default="")
    """What the cases of `up` do, for a person who does it by hand. The operator's page shows it."""
    down_in_words: str = key(default="")
    """The same for `down`."""


NO_MIGRATION = Migration()
