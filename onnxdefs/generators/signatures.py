"""The type annotations of an operator's stub.

An annotation is a format string with each outside name in braces, so that a name which an operator or a
member hides can be written in full.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from string import Formatter

from onnxdefs.graph.naming import OUTPUT_COUNT, python_names
from onnxdefs.rules.syntax import identifier, parse_expression
from onnxdefs.rules.tree import names_read
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import BY_NAME, INTEGER_RANGES, ElementType
from onnxdefs.values.typestrings import split_type

_LONGEST_ON_A_PAGE = 60
_WRAPPERS = {"seq": "Sequence", "optional": "Optional"}
_Type = OpSchema.AttrType
_ITEM_TYPES = {each: _Type[each.name.removesuffix("S")] for each in _Type if each.name.endswith("S")}
_TAKEN = {_Type.INT: "{int}", _Type.FLOAT: "{float}", _Type.STRING: "{str}", _Type.TENSOR: "{Data}"}
_TAKEN |= {_Type.GRAPH: "{Body}", _Type.SPARSE_TENSOR: "{Message}", _Type.TYPE_PROTO: "{TypeLike}"}
_GIVEN = _TAKEN | {_Type.TENSOR: "{TensorProto}", _Type.GRAPH: "{GraphProto}"}
_GIVEN |= {_Type.SPARSE_TENSOR: "{SparseTensorProto}", _Type.TYPE_PROTO: "{TypeProto}"}
_WITH_NUMPY_SCALARS = _TAKEN | {_Type.INT: "{SupportsIndex}", _Type.FLOAT: "{SupportsFloat}"}


def literal(value: object) -> str:
    text = ascii(value)
    is_plain = '"' not in text and text.count("'") == 2
    return (text.replace("'", '"') if is_plain else text).replace("{", "{{").replace("}", "}}")


class Definitions:
    """The aliases and type variables of one stub file. Operators with the same types share them."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._names: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def name(self, prefix: str, definition: str, numbered: bool = True) -> str:
        """`definition` has `@` where the name goes."""
        if (key := prefix + definition) not in self._names:
            self._counts[prefix] += 1
            self._names[key] = f"_{prefix}{self._counts[prefix] if numbered else ''}"
            self.lines.append(definition.replace("@", self._names[key]))
        return self._names[key]

    def union(self, elements: Collection[ElementType]) -> str:
        text = " | ".join(_spelled(elements))
        return text if len(elements) <= 3 else self.name("Types", f"@: {{TypeAlias}} = {text}")

    def whole(self, types: Iterable[str]) -> str:
        """The union of whole types."""
        groups: dict[str, list[str]] = {}
        for constructor, inner in map(split_type, sorted(types)):
            groups.setdefault(constructor, []).append(inner)
        parts = []
        for constructor, inners in sorted(groups.items(), reverse=True):
            if constructor == "tensor":
                parts.append(f"{{Tensor}}[{self.union([BY_NAME[each] for each in inners])}]")
            elif constructor in _WRAPPERS:
                parts.append(f"{{{_WRAPPERS[constructor]}}}[{self.whole(inners)}]")
            elif constructor == "map":
                pairs = (each.split(",", 1) for each in inners)
                parts += (f"{{Map}}[{{{key.upper()}}}, {self.whole([value])}]" for key, value in pairs)
            else:
                parts.append("{Value}")
        return " | ".join(dict.fromkeys(parts))


def _spelled(elements: Iterable[ElementType]) -> list[str]:
    return [f"{{{element.name}}}" for element in sorted(elements)]


def _kinds(parameter: OpSchema.FormalParameter) -> set[str]:
    return {split_type(each)[0] for each in parameter.types}


def _elements(parameter: OpSchema.FormalParameter) -> list[ElementType]:
    """The element types, if the parameter takes only tensors."""
    pairs = list(map(split_type, parameter.types))
    return [BY_NAME[inner] for _, inner in pairs] if all(kind == "tensor" for kind, _ in pairs) else []


class CallTypes:
    """The annotations of one operator's call."""

    attribute_items = _WITH_NUMPY_SCALARS

    def __init__(self, schema: OpSchema, definitions: Definitions) -> None:
        self.schema, self.definitions = schema, definitions
        tied = [each for each in schema.inputs if each.is_homogeneous and len(each.types) > 1]
        self._uses = Counter(each.type_str for each in tied for _ in range(1 + each.is_variadic))
        self._returned = {each.type_str for each in schema.outputs if each.is_homogeneous}

    def _variable(self, parameter: OpSchema.FormalParameter) -> str | None:
        """Constraints keep two inputs from widening to a union. Elsewhere a bound keeps `Any` as it is."""
        name, elements, definitions = parameter.type_str, _elements(parameter), self.definitions
        uses = self._uses[name] if parameter.is_homogeneous else 0
        prefix = identifier(name).strip("_") + "_"
        if uses > 1 and elements:
            constraints = ", ".join(_spelled(elements))
            variable = definitions.name(prefix, f'@ = {{TypeVar}}("@", {constraints})')
            return f"{{Tensor}}[{variable}]"
        if not uses or name not in self._returned:
            return None
        bound = definitions.union(elements) if elements else definitions.whole(parameter.types)
        variable = definitions.name(prefix, f'@ = {{TypeVar}}("@", bound={bound}, default={{Any}})')
        return f"{{Tensor}}[{variable}]" if elements else variable

    def input(self, parameter: OpSchema.FormalParameter) -> str:
        parts = [self._variable(parameter) or self.definitions.whole(parameter.types)]
        elements = _elements(parameter)
        if (
            parameter is not self.schema.inputs[0]
            or self._uses[parameter.type_str] > 1
            or len(elements) == 1
            or parameter.is_optional
        ):
            if elements and all(each in INTEGER_RANGES or each is ElementType.BOOL for each in elements):
                parts.append("{Ints}")
            elif elements != [ElementType.STRING] and "tensor" in _kinds(parameter):
                parts.append("{Numbers}")
        return " | ".join(parts + ["None"] * parameter.is_optional)

    def output(self, parameter: OpSchema.FormalParameter) -> str:
        kinds = _kinds(parameter)
        if variable := self._variable(parameter):
            item = variable
        elif len(parameter.types) == 1:
            item = self.definitions.whole(parameter.types)
        elif attribute := self._chooser(parameter):
            item = f"{{Tensor}}[{self._chosen(attribute)}]"
        else:
            kind = kinds.pop() if len(kinds) == 1 else ""
            name = "Tensor" if kind == "tensor" else _WRAPPERS.get(kind)
            item = f"{{{name}}}[{{Any}}]" if name else "{Any}"
        return f"{{tuple}}[{item}, ...]" if parameter.is_variadic else item

    def _chooser(self, output: OpSchema.FormalParameter) -> OpSchema.Attribute | None:
        """The attribute that sets an output's element type."""
        rule = self.schema.rules.outputs.get(output.name, {}).get("dtype")
        if rule is None or not _elements(output):
            return None
        read = {each.name for each in names_read(parse_expression(rule.text))}
        choosers = (each for each in self.schema.attributes.values() if each.is_element_type)
        return next((each for each in choosers if identifier(each.name) in read), None)

    def _chosen(self, attribute: OpSchema.Attribute) -> str:
        output = next(each for each in self.schema.outputs if self._chooser(each) is attribute)
        bound = self.definitions.union(_elements(output))
        return self.definitions.name("Chosen", f'@ = {{TypeVar}}("@", bound={bound}, default={{Any}})')

    def attribute(self, attribute: OpSchema.Attribute) -> str:
        item = _item(attribute, self.attribute_items)
        if any(
            self._chooser(each) is attribute and not self._variable(each) and len(each.types) > 1
            for each in self.schema.outputs
        ):
            item = f"{{type}}[{self._chosen(attribute)}]"
        text = f"{{Iterable}}[{item}]" if attribute.type in _ITEM_TYPES else item
        return text if attribute.required or has_literal_default(attribute) else f"{text} | None"


def has_literal_default(attribute: OpSchema.Attribute) -> bool:
    items = attribute.default if isinstance(attribute.default, tuple) else (attribute.default,)
    return not attribute.is_element_type and all(
        isinstance(each, int | str) or (isinstance(each, float) and each - each == 0) for each in items
    )


def viewed_attribute(attribute: OpSchema.Attribute) -> str:
    item = _item(attribute, _GIVEN)
    text = f"{{tuple}}[{item}, ...]" if attribute.type in _ITEM_TYPES else item
    may_lack = attribute.default is None or (attribute.is_element_type and not attribute.default)
    return f"{text} | None" if may_lack and not attribute.required else text


def viewed_value(parameter: OpSchema.FormalParameter) -> str:
    return (
        "{tuple}[{str}, ...]"
        if parameter.is_variadic
        else "{str} | None"
        if parameter.is_optional
        else "{str}"
    )


def _item(attribute: OpSchema.Attribute, names: dict[OpSchema.AttrType, str]) -> str:
    if attribute.is_element_type:
        return "{type}[{Element}]"
    if attribute.values:
        return f"{{Literal}}[{', '.join(map(literal, attribute.values))}]"
    return names[_ITEM_TYPES.get(attribute.type, attribute.type)]


def call_parameters(schema: OpSchema, types: CallTypes) -> list[str]:
    names, parameters = python_names(schema), []
    for index, (name, formal) in enumerate(zip(names.inputs, schema.inputs, strict=True)):
        if not formal.is_variadic:
            parameters.append(f"{name}: {types.input(formal)}{' = None' * (index >= names.required)}")
    keywords = [f"{name}: {types.attribute(each)}{_default(each)}" for name, each in names.attributes.items()]
    keywords += [f"{OUTPUT_COUNT}: {types.attribute_items[_Type.INT]} | None = None"] * any(
        each.is_variadic for each in schema.outputs
    )
    keywords.append(f"{names.node_name}: {{str}} | None = None")
    if schema.inputs and schema.inputs[-1].is_variadic:
        return [*parameters, f"*{names.inputs[-1]}: {types.input(schema.inputs[-1])}", *keywords]
    return [*parameters, "*", *keywords]


def _default(attribute: OpSchema.Attribute) -> str:
    if attribute.required:
        return ""
    if not has_literal_default(attribute):
        return " = None" if attribute.default is None else " = ..."
    if isinstance(attribute.default, tuple):
        return f" = ({', '.join(map(literal, attribute.default))}{',' * (len(attribute.default) == 1)})"
    return f" = {literal(attribute.default)}"


class PageTypes(CallTypes):
    """The annotations for a reader, in the schema's own type variables."""

    attribute_items = _TAKEN

    def __init__(self, schema: OpSchema) -> None:
        super().__init__(schema, Definitions())

    def _named(self, parameter: OpSchema.FormalParameter) -> str:
        if all(parameter.type_str != each.type_param_str for each in self.schema.type_constraints):
            return self.definitions.whole(parameter.types)
        name = identifier(parameter.type_str)
        return f"{{Tensor}}[{name}]" if _elements(parameter) else name

    def input(self, parameter: OpSchema.FormalParameter) -> str:
        return self._named(parameter) + " | None" * parameter.is_optional

    def output(self, parameter: OpSchema.FormalParameter) -> str:
        return (
            f"{{tuple}}[{self._named(parameter)}, ...]" if parameter.is_variadic else self._named(parameter)
        )

    def attribute(self, attribute: OpSchema.Attribute) -> str:
        text = super().attribute(attribute)
        return "{Literal}[...]" if len(text) > _LONGEST_ON_A_PAGE else text

    def _chosen(self, attribute: OpSchema.Attribute) -> str:
        return "{Element}"

    @staticmethod
    def spelled(text: str) -> str:
        return "".join(words + (name or "") for words, name, _, _ in Formatter().parse(text))
