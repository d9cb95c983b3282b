"""Writes schemas/*.schema.json from the fields that the classes of `onnxdefs.schema` declare.

A frame in `json_schemas/` is a JSON Schema of what no field says. A part of it that names `classes` gets
their fields as properties, and a property that it states itself keeps only the field's description.
"""

import ast
import inspect
import json
import re
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import yaml

from onnxdefs.compiler.keys import field_types, without_none
from onnxdefs.schema import OpSchema, layout, runtimes  # noqa: F401  Frames name its classes.
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.frozen import NO_DEFAULT, Frozen
from onnxdefs.values.elements import BY_NAME

FRAMES = Path(__file__).parent / "json_schemas"
SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean"}
OUTER = ("propertyNames", "minItems")


def descriptions(kind):
    """The docstring below each field."""
    [definition] = ast.parse(inspect.getsource(kind)).body
    return {
        field.target.id: " ".join(below.value.value.split())
        for field, below in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr)
    }


@cache
def offered_names():
    """What an editor completes. Users have names of their own, so any other passes too, but for a slip."""
    standard = Path(layout.STANDARD)
    texts = (path.read_text(encoding="utf-8") for path in standard.rglob("*.yaml"))
    categories = sorted({name for text in texts for name in re.findall(r"^category: (.+)", text, re.M)})
    templates = sorted(path.stem for path in standard.glob("templates/*.yaml"))
    types = [*BY_NAME, *yaml.safe_load((standard / "types.yaml").read_bytes())]
    slip = rf"(^|[(, ])(?!({'|'.join(types)})\)*$)({'|'.join(slips())})[0-9]*\)*$"
    return {
        "type_names": {"anyOf": [{"enum": types}, {"not": {"type": "string", "pattern": slip}}]},
        "category_names": {"anyOf": [{"enum": categories}, {}]},
        "template_names": {"anyOf": [{"enum": templates}, {}]},
    }


def slips():
    """The words of the element types, also with two letters swapped, or one doubled or lost."""
    words = {re.match("[a-z]+", name)[0] for name in BY_NAME}
    cuts = [(word[:at], word[at], word[at + 1 :]) for word in words for at in range(len(word))]
    swapped = {head + tail[:1] + letter + tail[1:] for head, letter, tail in cuts}
    doubled = {head + 2 * letter + tail for head, letter, tail in cuts}
    return sorted(swapped | doubled | {head + tail for head, _, tail in cuts if len(head + tail) > 3})


def with_null(schema):
    if "enum" in schema:
        return schema | {"enum": [*schema["enum"], None]}
    return schema | {"type": [*listed(schema["type"]), "null"]} if "type" in schema else schema


def listed(types):
    return [types] if isinstance(types, str) else types


def is_part(hint):
    return isinstance(hint, type) and issubclass(hint, Frozen) and not issubclass(hint, Snippet)


class Writer:
    def __init__(self, frame):
        self.frame, self.is_export = frame, frame.pop("describes") == "export"
        self.parts = frame.get("$defs", {})
        self.names = {each: name for name, part in self.parts.items() for each in part.get("classes", ())}

    def schema(self):
        self.fill(self.frame, "")
        while pending := [name for name, part in self.parts.items() if "classes" in part]:
            self.fill(self.parts[pending[0]], pending[0])
        used = json.dumps(self.frame)
        self.parts |= {name: part for name, part in offered_names().items() if f'/{name}"' in used}
        if "resolved" in self.parts:
            resolved = self.parts["resolved"]
            for key, value in self.needs(OpSchema).items():
                resolved[key] = value | resolved[key] if key in resolved else value
        return {key: self.frame[key] for key in sorted(self.frame, key="$defs".__eq__)}

    def fill(self, part, name):
        own, declared, takes_null = part.pop("properties", {}), {}, part.pop("null deletes", True)
        for kind in map(Frozen._classes.get, part.pop("classes", ())):
            docs = descriptions(kind)
            for attribute, field in self.fields(kind):
                if self.is_export or field.only in ("", name):
                    hint = field_types(kind)[attribute]
                    stated = own.pop(field.name, None) or self.field(hint, field, takes_null)
                    declared[field.name] = {"description": docs[attribute], **stated}
        part["properties"] = own | declared if "extends" in own else declared | own
        if self.is_export:
            part["required"] = [key for key in part["properties"] if key != "trees"]
        part["additionalProperties"] = False

    def fields(self, kind):
        roles = ("key", "derived") if self.is_export else ("key",)
        return [(name, field) for name, field in kind._declared.items() if field.role in roles]

    def field(self, hint, field, takes_null):
        if self.is_export:
            schema = self.value(without_none(hint), {}, False)
            return schema if without_none(hint) is hint else with_null(schema)
        schema = self.value(without_none(hint), field.limits, takes_null)
        return with_null(schema) if takes_null else schema

    def value(self, hint, limits, takes_null):
        """A limit on numbers or on text holds for the innermost values."""
        kind, inner = get_origin(hint) or hint, {k: v for k, v in limits.items() if k not in OUTER}
        outer = {key: limits[key] for key in OUTER if key in limits}
        if kind is Mapping:
            entry = self.value(get_args(hint)[1], inner, takes_null)
            entry = with_null(entry) if takes_null else entry
            return {"type": "object", **outer, "additionalProperties": entry}
        if kind in (tuple, frozenset, Sequence):
            return {"type": "array", **outer, "items": self.value(get_args(hint)[0], inner, False)}
        if kind is Any:
            return {}
        if kind is Literal or issubclass(kind, Enum):
            return {"enum": list(get_args(hint)) or [each.name.lower() for each in kind]}
        if is_part(kind):
            return {"type": "object", "$ref": f"#/$defs/{self.name_of(kind)}"}
        if self.is_export:
            return {"type": ["number", "string"] if kind is float else SCALARS.get(kind, "string")}
        if kind is Snippet:
            return {"type": ["string", "number", "boolean"]}
        name = SCALARS.get(kind, "string")
        return {"type": name, **({"minLength": 1} if name == "string" else {}), **inner}

    def name_of(self, kind):
        """A class that the frame does not name gets a part of its own."""
        if kind.__name__ not in self.names:
            name = self.names[kind.__name__] = re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower()
            title, description = name.replace("_", " ").capitalize(), kind.__doc__.partition("\n")[0]
            self.parts[name] = {"title": title, "description": description, "classes": [kind.__name__]}
        return self.names[kind.__name__]

    def needs(self, hint):
        """The keys without a default, which only a resolved file must have."""
        kind = get_origin(hint) or hint
        if kind in (Mapping, tuple, Sequence):
            inner = self.needs(get_args(hint)[kind is Mapping])
            return inner and {"additionalProperties" if kind is Mapping else "items": inner}
        if not is_part(kind):
            return {}
        fields = self.fields(kind)
        inner = {field.name: self.needs(without_none(field_types(kind)[name])) for name, field in fields}
        found = {
            "required": [field.name for _, field in fields if field.default is NO_DEFAULT],
            "properties": {key: each for key, each in inner.items() if each},
        }
        return {key: each for key, each in found.items() if each}


def laid_out(data, indent=""):
    """JSON in which whatever holds no description stands on one line, as does a description with its type."""
    line = json.dumps(data)
    if not isinstance(data, dict) or not ("properties" in data or line.count('"description": ') > 1):
        return line
    entries = (f"{indent}  {json.dumps(key)}: {laid_out(each, indent + '  ')}" for key, each in data.items())
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"


def json_schemas():
    """The path and the text of each file."""
    for path in sorted(FRAMES.glob("*.yaml")):
        schema = Writer(yaml.safe_load(path.read_bytes())).schema()
        origin = {"$comment": "Generated by tools/generate_json_schemas.py."}
        yield Path(layout.STANDARD, f"{path.stem}.schema.json"), laid_out(origin | schema) + "\n"


if __name__ == "__main__":
    for target, text in json_schemas():
        target.write_text(text, encoding="utf-8")
