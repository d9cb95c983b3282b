"""What a schema says for the sake of test cases. None of it bears on which nodes are valid."""

from __future__ import annotations

from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.frozen import Frozen, key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal


class Draw(Frozen):
    """What is sensible for one input, attribute or dim of a pattern. A rule that gives None asks nothing."""

    exactly: Snippet | None = key(default=None, name="is")
    """Its value, or all its elements, where they follow from the rest of the node."""
    among: Snippet | None = key(default=None)
    """The choices for each element, as far as its type holds them. Tuples are choices for the whole."""
    low: Snippet | None = key(default=None, name="min")
    """The least element. A tuple has a number for each element, and starts again where it ends."""
    high: Snippet | None = key(default=None, name="max")
    """The greatest element, likewise."""
    order: Literal["distinct", "ascending"] | None = key(default=None)
    """How the elements stand to each other."""
    shapes: Snippet | None = key(default=None)
    """The choices for the shape of a tensor."""
    length: Snippet | None = key(default=None)
    """The number of items in a list or a vector, or of dims under a starred name."""
    that: Snippet | None = key(default=None)
    """A further condition, which every drawn node meets."""
    keep: bool = key(default=False)
    """Whether it stays as an example has it, since rules cannot say what fits, as for an encoded image."""

    def expressions(self) -> list[Snippet]:
        texts = self.exactly, self.among, self.low, self.high, self.shapes, self.length, self.that
        return [text for text in texts if text]


class Open(Frozen):
    """Valid nodes whose numbers the definition does not fix. They are seldom drawn, and give no test case."""

    reason: str = key()
    """What is left open."""
    when: Snippet | None = key(default=None)
    """The condition. Without it, every node."""


class Ruling(Frozen):
    """Nodes for which an oracle is known to give a wrong result, so that it has no say."""

    wrong: tuple[Literal["onnxruntime", "reference"], ...] = key(minItems=1)
    """The oracles."""
    reason: str = key()
    """What they do, and why that is wrong."""
    when: Snippet | None = key(default=None)
    """The condition. Without it, every node."""
