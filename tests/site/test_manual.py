"""The manual as a reader copies from it."""

import ast
import doctest
import re

import pytest
from playwright.sync_api import expect

from tests.support.models import ROOT

pytestmark = pytest.mark.xdist_group("site")


def copied(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator(".highlight", has_text=text).first.locator("button").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_the_copy_button_takes_the_commands_alone(page):
    page.goto("getting-started/")
    assert copied(page, "onnxdefs show") == (
        "onnxdefs show Conv --opset 17\nonnxdefs list --category pooling --type int8"
    )
    assert copied(page, "get_schema").startswith('import onnxdefs\nonnxdefs.check("model.onnx").ok\nconv = ')


@pytest.mark.parametrize("name", ["building", "inference"])
def test_what_is_copied_from_a_python_session_is_its_source(page, name):
    page.goto(f"{name}/")
    blocks = re.findall("```pycon\n(.*?)```", (ROOT / f"site/{name}.md").read_text(), re.DOTALL)
    sources = [
        "".join(each.source for each in doctest.DocTestParser().get_examples(block)) for block in blocks
    ]
    texts = page.locator("code[data-copy]").evaluate_all("all => all.map(each => each.dataset.copy)")
    programs = [ast.dump(ast.parse(each)) for each in texts if not each.startswith("onnxdefs ")]
    assert programs == [ast.dump(ast.parse(each)) for each in sources]


def test_no_copy_button_covers_its_text(any_width):
    any_width.goto("getting-started/")
    expect(any_width.locator("pre button").first).to_be_visible()
    overlap = """all => all.map(button =>
        button.closest("pre").querySelector("code").getBoundingClientRect().right
        - button.getBoundingClientRect().left)"""
    assert max(any_width.locator("pre button").evaluate_all(overlap)) <= 0


def test_getting_started_gives_the_sample_models_and_leads_on(page):
    page.goto("getting-started/")
    links = page.locator("article a:not(.headerlink)").evaluate_all("all => all.map(link => link.href)")
    models = {
        link.rpartition("/")[2]: page.request.get(link).body() for link in links if link.endswith(".onnx")
    }
    assert {"model.onnx", "unet.onnx", "qwen.onnx", "broken.onnx"} <= models.keys()
    assert all(data == (ROOT / "site/samples" / name).read_bytes() for name, data in models.items())
    assert {"checking", "converting", "operators"} <= {link.split("/")[-2] for link in links}
