"""Other ways to write a node: its equal forms, and the Casts that may stand around it."""

from __future__ import annotations

from onnxdefs.schema.behaviour import Case, Snippet, Statements
from onnxdefs.schema.frozen import EMPTY, Frozen, key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Literal


class EqualForm(Frozen):
    """Another way to write a node, with the same results. It has either `body` or `set`."""

    when: Snippet | None = key(default=None)
    """The form is open only to a node for which this surely holds."""
    body: Statements | None = key(default=None)
    """The nodes that take the node's place, in the language of function bodies."""
    edits: Mapping[str, Snippet] = key(default=EMPTY, name="set")
    """An expression for each attribute or input that gets a new value. `None` leaves it out."""
    opset: int | None = key(default=None, minimum=1)
    """The opset in which it is written. The default is the operator's version, or for a runtime's own form
    the opset of the result."""

    @property
    def case(self) -> Case:
        """The case of a migration that leads from a version to itself."""
        return Case(when=self.when, body=self.body, edits=self.edits, opset=self.opset)


class Casting(Frozen):
    """In which other element types a node gives the same values."""

    role: Literal["moves", "compares", "computes", "rounds", "none"] = key(default="rounds")
    """What it does with elements. One that `moves` or `compares` them works in any type that holds them. One
    that `computes` works in any such integer type, or in a wider float. One that `rounds`, the default, works
    only in a wider float, and one with `none` in no other type."""
    unless: Snippet | None = key(default=None)
    """Where this may hold, the node only `rounds`."""
    indices: tuple[str, ...] = key(default=())
    """The inputs whose elements are positions in a tensor, so that valid ones fit int32."""
    bounds: Mapping[str, Snippet] = key(default=EMPTY)
    """For an integer output, numbers whose least and greatest bound its elements. Here the `extremes` of an
    input are bounds too."""


NO_CASTING = Casting()
