"""What each word of the rule language takes and means, for the site and the export."""

from __future__ import annotations

import inspect
from typing import NamedTuple

from onnxdefs.rules.builtins import BUILTINS


class Word(NamedTuple):
    name: str
    parameters: tuple[str, ...] | None
    """`*name` stands for any number, and `name?` may be left out. A word that is not called has None."""
    meaning: str

    @property
    def usage(self) -> str:
        return self.name if self.parameters is None else f"{self.name}({', '.join(self.parameters)})"


_NO_BUILTINS = (
    Word("given", ("attribute",), "Whether the node sets the attribute itself."),
    Word("wanted", ("output",), "Whether the node asks for an optional output."),
    Word("results", ("graph",), "In a migration, the inferred types of a graph attribute's outputs."),
    Word("output_count", None, "The node's number of outputs."),
    Word("index", None, "The position within a variadic output."),
    Word("unknown", None, "A value that is not known. A rule fails only when it is surely false."),
    Word("const", ("value", "dtype?"), "A constant of the graph."),
    Word("like", ("value", "x"), "The value in the element type of `x`."),
    Word("inline", ("graph", "*inputs"), "The nodes of a graph attribute."),
    Word("opset", None, "The opset for which the body is being built."),
    Word("Impossible", ("reason",), "The body cannot express this node, which then stays as it is."),
)


def _builtin(name: str) -> Word:
    parameters = (
        "*" * (each.kind is each.VAR_POSITIONAL) + each.name + "?" * (each.default is not each.empty)
        for each in inspect.signature(BUILTINS[name]).parameters.values()
    )
    return Word(name, tuple(parameters), inspect.getdoc(BUILTINS[name]) or "")


WORDS = {word.name: word for word in (*map(_builtin, BUILTINS), *_NO_BUILTINS)}
"""The builtins, and the words that the compiler knows itself."""
