"""An example as a call of the typed operators."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from onnxdefs.drawing.examples import Literal, literal_shape, named_values
from onnxdefs.generators.packages import is_shipped, module_name, shipped_module_name
from onnxdefs.graph.naming import OUTPUT_COUNT, python_names
from onnxdefs.model.scopes import Values
from onnxdefs.proto.value_types import is_complete
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.natives import BODY_INPUTS
from onnxdefs.values.elements import BY_NAME, BY_NUMBER
from onnxdefs.values.typestrings import canonical_type, split_type
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.website.glossary import names_behind
from onnxdefs.website.listings import names_in
from onnxdefs.website.literals import WIDTH, is_nestable, nested, spelled
from onnxdefs.website.reference import Version

OWN_PACKAGE = "my_ops"
_RESERVED = {"graph", "op", "onnx_op", "checker", "model", "print", "error", "inf", "nan"}
_CALL = re.compile(r"""#.*|"[^"]*"|'[^']*'|\b([\w.]+)(?=\()""")
_HOLDERS = {"seq": "Sequence", "optional": "Optional"}
# The opset of the standard's operators in a sample of another domain.
STANDARD_OPSET = 21


class BeyondTheBuilder(Exception):
    """The typed operators cannot make this node."""


def _opset_import(version: Version, opset: int) -> str:
    domain = version.schema.domain
    if is_shipped(version.schema):
        return f"from onnxdefs.opsets import {shipped_module_name(domain, opset)} as op"
    module = module_name(domain, opset, is_alone=len(version.reference.names) == 1)
    return f"from {OWN_PACKAGE} import {module} as op  # Written by: onnxdefs stubs -o {OWN_PACKAGE}"


class SampleWriter:
    """Writes one program, and keeps the names that it must import. Raises BeyondTheBuilder."""

    def __init__(self, version: Version, example: Literal, opset: int) -> None:
        self.version, self.schema, self.example, self.opset = version, version.schema, example, opset
        self.feeds: dict[str, object] = {}
        """The data of each input of the graph, or None where the example has none."""
        self.types: set[str] = set()
        self.standard = "onnx_op" if self.schema.domain else "op"
        self.attributes = example.get("attributes", {})

    def program(self, inferred: Values) -> str:
        if self.schema.deprecated:
            raise BeyondTheBuilder("it refuses a deprecated version")
        inputs, outputs = (named_values(self.schema, self.example, side) for side in ("inputs", "outputs"))
        arguments = [_variable(name) if name else "None" for name, _ in inputs]
        arguments += self._keywords(len(outputs))
        values = "\n".join(self._input(name, literal) for name, literal in inputs if literal)
        call = f"{self._targets([name for name, _ in outputs])} = op.{identifier(self.schema.name)}"
        built = [f"{spelled(name)}: {self._output(name, each, inferred)}" for name, each in outputs if name]
        steps = [_wrapped(f"{call}(", arguments, ")"), _wrapped("model = graph.build({", built, "})")]
        if "breaks" in self.example:
            steps = self._refusal(steps[0])
        graphs = "".join(f"{each}\n\n" for each in self._subgraphs())
        body = graphs + "\n".join(filter(None, [values, *steps]))
        return "\n".join([*self._imports(names_in(body)), "", body])

    def _refusal(self, call: str) -> list[str]:
        broken = (each for each in self.schema.rules.require if each.id == self.example["breaks"])
        is_about_outputs = any(
            names_behind(self.schema, each.that.text) & {"wanted", "output_count"} for each in broken
        )
        if is_about_outputs and any(each.is_optional for each in self.schema.outputs):
            raise BeyondTheBuilder("it chooses the optional outputs itself")
        indented = textwrap.indent(call, "    ")
        return ["try:", indented, "except checker.ValidationError as error:", "    print(error)"]

    def _imports(self, used: set[str]) -> Iterator[str]:
        if numbers := sorted(used & {"inf", "nan"}):
            yield f"from math import {', '.join(numbers)}\n"
        yield f"from onnxdefs import {', '.join(sorted(used & {'checker', 'graph'}))}"
        yield _opset_import(self.version, self.opset)
        if "onnx_op" in used:
            yield f"from onnxdefs.opsets import v{STANDARD_OPSET} as onnx_op"
        if self.types:
            yield f"from onnxdefs.types import {', '.join(sorted(self.types))}"

    # Values

    def _named(self, name: str) -> str:
        self.types.add(name)
        return name

    def _type(self, text: str, is_outermost: bool = True) -> str:
        constructor, inner = split_type(canonical_type(text))
        if constructor == "tensor":
            element = self._named(BY_NAME[inner].name)
            return element if is_outermost else f"{self._named('Tensor')}[{element}]"
        if constructor == "map":
            key, _, value = inner.partition(",")
            return f"{self._named('Map')}[{self._type(key)}, {self._type(value, False)}]"
        if constructor not in _HOLDERS:
            raise BeyondTheBuilder(f"it has no {constructor}")
        return f"{self._named(_HOLDERS[constructor])}[{self._type(inner, False)}]"

    def _constant(self, literal: Literal, column: int | None = None) -> str:
        if not is_nestable(literal):
            raise BeyondTheBuilder("its constants are nested lists")
        opening = "graph.constant("
        data = spelled(nested(literal), None if column is None else column + len(opening))
        return f"{opening}{data}, {self._type(literal['type'])})"

    def _input(self, name: str, literal: Literal) -> str:
        kind, inner = split_type(canonical_type(literal["type"]))
        head, shape = f"{_variable(name)} = ", literal_shape(literal)
        if kind == "tensor" and "data" in literal:
            return head + self._constant(literal, len(head))
        if kind in _HOLDERS and "items" in literal and all("data" in each for each in literal["items"]):
            if items := [self._constant(each) for each in literal["items"]]:
                maker = "SequenceConstruct" if kind == "seq" else "Optional"
                return _wrapped(f"{head}{self.standard}.{maker}(", items, ")")
            if kind == "seq":
                return f"{head}{self.standard}.SequenceEmpty(dtype={self._type(inner)})"
        if kind == "tensor" and shape is None:
            raise BeyondTheBuilder("its inputs have a rank")
        dims = "" if shape is None else f", {spelled(shape)}"
        self.feeds[name] = data = literal.get("data")
        if data and kind == "map" and not inner.startswith("string"):
            self.feeds[name] = data = {int(key): value for key, value in data.items()}
        feed = "" if data is None else f"  # Feed it {spelled(data)}"
        return f"{head}graph.input({spelled(name)}, {self._type(literal['type'])}{dims}){feed}"

    def _output(self, name: str, literal: Literal | None, inferred: Values) -> str:
        """A model's output needs a rank. Where inference finds none, the example supplies it."""
        found = None if "breaks" in self.example else inferred[name]
        if found is not None and not is_complete(found):
            raise BeyondTheBuilder("its outputs have an element type")
        if found is None or found.kind != "tensor" or found.shape is not UNKNOWN:
            return _variable(name)
        if literal is None or (shape := literal_shape(literal)) is None:
            raise BeyondTheBuilder("its outputs have a rank")
        return f"graph.declare({_variable(name)}, {spelled(shape)})"

    def _targets(self, names: Sequence[str]) -> str:
        """What the call's result is unpacked into."""
        formal = self.schema.outputs
        targets = [_variable(name) if name else "_" for name in names]
        if formal and formal[-1].is_variadic:
            targets[len(formal) - 1 :] = [f"[{', '.join(targets[len(formal) - 1 :])}]"]
        return ", ".join(targets + ["_"] * (len(formal) - len(targets))) or "_"

    # Attributes

    def _keywords(self, output_count: int) -> Iterator[str]:
        keywords = {each.name: name for name, each in python_names(self.schema).attributes.items()}
        for name, value in self.attributes.items():
            formal = self.schema.attributes[name]
            argument = keywords[name] if _is_graph(formal) else self._attribute(formal, value)
            yield f"{keywords[name]}={argument}"
        has_subgraph = any(_is_graph(self.schema.attributes[name]) for name in self.attributes)
        if any(each.is_variadic for each in self.schema.outputs) and not has_subgraph:
            yield f"{OUTPUT_COUNT}={output_count}"

    def _attribute(self, formal: OpSchema.Attribute, value: object) -> str:
        if isinstance(value, tuple):
            return f"[{', '.join(self._attribute(formal, item) for item in value)}]"
        if isinstance(value, Mapping):
            return self._constant(value)
        if formal.is_element_type and isinstance(value, int) and value in BY_NUMBER:
            return self._named(BY_NUMBER[value].name)
        if formal.type.name.startswith("TYPE_PROTO"):
            return self._type(str(value), is_outermost=False)
        return spelled(value)

    def _subgraphs(self) -> Iterator[str]:
        """A graph's `def` is Python already, once each call names its module."""
        for keyword, formal in python_names(self.schema).attributes.items():
            if _is_graph(formal) and formal.name in self.attributes:
                if self.schema.rules.native not in BODY_INPUTS:
                    raise BeyondTheBuilder("it does not know the inputs of this graph")
                rest = self.attributes[formal.name].strip().partition("(")[2]
                yield f"def {keyword}(" + _CALL.sub(
                    lambda call: call[0] if call[1] is None else self._callee(call[1]), rest
                )

    def _callee(self, name: str) -> str:
        if name == "const":
            return "graph.constant"
        if self.version.registry.has(name, self.opset, self.schema.domain):
            return f"op.{name}"
        if not self.version.registry.has(name):
            raise BeyondTheBuilder(f"it has no {name}")
        return f"{self.standard}.{name}"


def _is_graph(attribute: OpSchema.Attribute) -> bool:
    return attribute.type is OpSchema.AttrType.GRAPH


def _variable(name: str) -> str:
    variable = identifier(name)
    return f"{variable}_" if variable in _RESERVED or variable.lower() in BY_NAME else variable


def _wrapped(opening: str, items: Sequence[str], closing: str) -> str:
    line = f"{opening}{', '.join(items)}{closing}"
    return (
        line if len(line) <= WIDTH - 4 else "\n".join([opening, *(f"    {each}," for each in items), closing])
    )
