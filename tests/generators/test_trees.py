"""The syntax trees of an export say all that the texts do."""

import ast
import json
from pathlib import Path

import jsonschema
import pytest

from onnxdefs import Registry
from onnxdefs.generators.export import FORMAT_SCHEMA, export
from onnxdefs.generators.trees import body_trees, expression_tree
from onnxdefs.schema.behaviour import Mention, Snippet
from onnxdefs.schema.domains import is_standard_domain
from onnxdefs.schema.frozen import Frozen


def text(tree):
    """A reader that knows only the documented fields."""
    t = {key: text(each) if isinstance(each, dict) and "kind" in each else each for key, each in tree.items()}
    match tree["kind"]:
        case "constant" | "float":
            return "1e999" if tree == {"kind": "float", "value": "inf"} else repr(t["value"])
        case "operation":
            sign, operands = t["sign"].replace("negate", "-"), list(map(text, t["operands"]))
            return f"({sign} {operands[0]})" if len(operands) == 1 else f"({f' {sign} '.join(operands)})"
        case "slice":
            return f"{t['operand']}[{':'.join(t[key] or '' for key in ('start', 'stop', 'step'))}]"
        case "tuple":
            return f"({''.join(text(each) + ',' for each in t['items'])})"
        case "generator":
            return f"({t['element']}{''.join(map(clause, t['clauses']))})"
        case "call":
            keywords = (f"{key}={text(each)}" for key, each in tree["keywords"].items())
            return f"{t['name']}({', '.join([*map(text, t['arguments']), *keywords])})"
        case "branch":
            return f"if {t['test']}:{block(t['then'])}" + (f"\nelse:{block(t['else'])}" if t["else"] else "")
        case "loop":
            return f"for {t['target']} in {t['operand']}:{block(t['statements'])}"
        case "subgraph":
            rest = [f"*{t['rest']['name']}: {text(t['rest']['count'])}"] if t["rest"] else []
            return f"def {t['name']}({', '.join(t['inputs'] + rest)}):{block(t['statements'])}"
    return FORMS[tree["kind"]].format_map(t)


FORMS = {
    "name": "{name}",
    "property": "{operand}.{name}",
    "choice": "({then} if {test} else {else})",
    "item": "{operand}[{index}]",
    "spread": "*{operand}",
    "assign": "{target} = {operand}",
    "return": "return {operand}",
    "raise": "raise {operand}",
}


def clause(part):
    tests = "".join(f" if {text(each)}" for each in part["tests"])
    return f" for {text(part['target'])} in {text(part['over'])}{tests}"


def block(statements):
    return "".join(f"\n {line}" for each in statements for line in text(each).split("\n"))


class Unchained(ast.NodeTransformer):
    def visit_Compare(self, node):
        self.generic_visit(node)
        links = zip((node.left, *node.comparators), node.ops, node.comparators, strict=False)
        pairs = [ast.Compare(a, [sign], [b]) for a, sign, b in links]
        return ast.BoolOp(ast.And(), pairs) if pairs[1:] else node


def dumped(source):
    return ast.dump(Unchained().visit(ast.parse(source)))


@pytest.fixture(scope="module")
def exported():
    return json.loads(json.dumps(export(Registry.standard(), trees=True), allow_nan=False))


def test_each_tree_reads_back_as_its_text(exported):
    loop = "for a, b in c:\n  y = com.acme.Swirl(a, b)"
    pairs, bodies = {}, {loop: body_trees(loop)}
    for operator in exported["operators"]:
        rules, trees = operator["rules"], operator["trees"]
        tables = [(rules[key], trees[key]) for key in ("inputs", "let")]
        tables += [(texts, trees["outputs"][name]) for name, texts in rules["outputs"].items()]
        tables += [({"that": each["that"]}, trees["require"][each["id"]]) for each in rules["require"]]
        pairs |= {source: parts[key] for texts, parts in tables for key, source in texts.items()}
        bodies |= {operator["function"]["body"]: trees["body"]} if operator["function"] else {}
    assert len(pairs) > 500 and len(bodies) > 30
    for source, tree in pairs.items():
        assert dumped(text(tree)) == dumped(f"(\n{source}\n)")
    for source, trees in bodies.items():
        assert dumped("\n".join(map(text, trees))) == dumped(source)


def test_trees_fit_the_json_schema(exported):
    some = [each for each in exported["operators"] if each["name"] in ("SequenceMap", "Range", "Softmax")]
    jsonschema.validate(exported | {"operators": some}, json.loads(Path(FORMAT_SCHEMA).read_text()))


def test_a_float_stays_apart_from_an_integer_and_fits_json():
    assert expression_tree("(1, 1.0, 1e999)")["items"] == [
        {"kind": "constant", "value": 1},
        {"kind": "float", "value": 1.0},
        {"kind": "float", "value": "inf"},
    ]


def texts_in(data):
    if isinstance(data, Snippet):
        return not isinstance(data, Mention)
    parts = data._fields() if isinstance(data, Frozen) else data
    parts = parts.values() if isinstance(parts, dict) else parts if isinstance(parts, tuple | list) else ()
    return sum(map(texts_in, parts))


def trees_in(data):
    """A body is a list of trees, and counts once."""
    first = data[0] if isinstance(data, list) and data else data
    if isinstance(first, dict) and isinstance(first.get("kind"), str):
        return 1
    return sum(map(trees_in, data.values() if isinstance(data, dict) else data or ()))


def test_each_text_in_the_rule_language_has_a_tree(exported):
    registry = Registry.standard()
    for schema, entry in zip(registry.get_all_schemas_with_history(), exported["operators"], strict=True):
        assert trees_in(entry["trees"]) == texts_in(schema), schema.label
    for entry in exported["runtimes"]:
        terms = registry.under(entry["name"]).runtime.terms
        standard = [each for key, each in terms.items() if not key or is_standard_domain(key[0])]
        assert trees_in([each["trees"] for each in entry["terms"]]) == texts_in(standard)
