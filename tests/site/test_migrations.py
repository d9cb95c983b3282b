"""A person can follow what a page says about moving a node."""

import html
import re
import textwrap

import pytest
from playwright.sync_api import expect

import onnxdefs
from onnxdefs import Registry
from onnxdefs.bodies.graphs import graph_from_text
from onnxdefs.model.names import Names
from onnxdefs.proto import IR_VERSION, ModelProto
from onnxdefs.proto.literals import type_from_literal

pytestmark = pytest.mark.xdist_group("site")
REGISTRY = Registry.standard()
AFTER = re.compile(r"<figcaption>After, in opset (\d+)</figcaption>(.*?)</figure>", re.DOTALL)
INPUT = re.compile(r"^# (\w+): (\w+)\[([\d, ]*)\]$", re.MULTILINE)


def findings_as_shown(text, opset):
    """Of the nodes in the text, built for that opset and on the inputs that its comments give."""
    inputs, lines = INPUT.findall(text), [line for line in text.splitlines() if not line.startswith("#")]
    result = lines[-1].partition(" = ")[0].split(", ")[0]
    program = f"def shown({', '.join(name for name, *_ in inputs)}):\n" + textwrap.indent(
        "\n".join([*lines, f"return {result}"]), "    "
    )
    model = ModelProto(ir_version=IR_VERSION, graph=graph_from_text(program, {"": opset}, REGISTRY, Names()))
    model.opset_import.add(version=opset)
    for info, (_, element, dims) in zip(model.graph.input, inputs, strict=True):
        info.type.CopyFrom(type_from_literal(element, [int(each) for each in re.findall(r"\d+", dims)]))
    return [each.message for each in onnxdefs.check(model).errors if "needs a type" not in each.message]


def test_every_example_can_be_built_as_it_is_shown(site_folder):
    """But for those on sequences, whose comments the test does not read."""
    faults, count = {}, 0
    for path in site_folder.glob("operators/ai.onnx/*/[0-9]*/index.html"):
        for opset, markup in AFTER.findall(path.read_text()):
            text = html.unescape(re.sub("<.*?>", "", markup))
            if text.count("# ") == len(INPUT.findall(text)):
                count += 1
                try:
                    faults[f"{path.parts[-3]} at {opset}"] = findings_as_shown(text, int(opset))
                except ValueError as error:
                    faults[f"{path.parts[-3]} at {opset}"] = [str(error), text]
    assert {key: found for key, found in faults.items() if found} == {}
    assert count > 250


def test_every_direction_with_cases_is_put_in_words():
    schemas = (
        each
        for domain in REGISTRY.domains
        for name in REGISTRY.names(domain)
        for each in REGISTRY.history(name, domain)
    )
    unworded = [
        (schema.label, way)
        for schema in schemas
        for way in ("up", "down")
        if (route := getattr(schema.migration, way))
        and route.cases
        and not getattr(schema.migration, f"{way}_in_words")
    ]
    assert unworded == []


def test_a_derived_step_has_words_a_limit_and_an_example(page):
    page.goto("operators/ai.onnx/Squeeze/13/")
    expect(page.locator("#up")).to_have_text(
        "Up from opset 12. Give the attribute axes as a constant, at input 1."
    )
    expect(page.locator("#up + .conversion figure")).to_contain_text(
        ["Squeeze(data, axes=(0,))", "Squeeze(data, const((0,), INT64))"]
    )
    expect(page.locator("#down ~ ul li").first).to_have_text("Where axes is not known before the model runs.")


def test_the_rule_comes_last_and_folded_and_its_names_are_the_old_versions(page):
    page.goto("operators/ai.onnx/Softmax/")
    expect(page.locator("#up ~ .conversion").first).to_contain_text("Flatten(input, axis=1)")
    rule = page.locator("#up ~ .conversion + details").first
    expect(rule.locator(".listing")).to_be_hidden()
    rule.locator("summary").click()
    expect(rule.locator("p")).to_contain_text(re.compile(r"surely\(x\) holds.* set a = a keeps.* Self is"))
    rule.get_by_role("link", name="axis", exact=True).first.click()
    expect(page).to_have_url(re.compile("/Softmax/11/#attribute-axis$"))
    expect(page.locator("dt:has(:target)")).to_contain_text("default 1")
