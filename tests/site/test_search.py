"""What comes first in search."""

import re

import pytest
from playwright.sync_api import expect

from onnxdefs import Registry
from onnxdefs.reporting.codes import GROUPS
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.naming import rule_code

pytestmark = pytest.mark.xdist_group("site")
REGISTRY = Registry.standard()
OPERATORS = [(domain, name) for domain in REGISTRY.domains for name in REGISTRY.names(domain)]
FIRST_RESULTS = """(field, queries) => queries.map(query => {
    field.value = query;
    field.dispatchEvent(new Event("input"));
    return document.querySelector(".md-search-result__link")?.href ?? "";
})"""


def open_search(page):
    page.goto("")
    if (button := page.locator(".md-header__button[for=__search]")).is_visible():
        button.click()
    page.locator(".md-search__input").click()
    expect(page.locator(".md-search-result__meta")).to_have_text("Type to start searching", timeout=60_000)


def misses(page, wanted):
    """The queries whose first result is not at the wanted address."""
    page.goto("")
    found = page.locator(".md-search__input").evaluate(FIRST_RESULTS, list(wanted))
    assert len(found) > 50
    return {query: url for query, url in zip(wanted, found, strict=True) if not re.search(wanted[query], url)}


def test_a_name_comes_before_the_full_text(page, address):
    wanted = {
        "Conv": "operators/ai.onnx/Conv/",
        "If": "operators/ai.onnx/If/",
        "layer norm": "operators/ai.onnx/LayerNormalization/",
        "reduce mean": "operators/ai.onnx/ReduceMean/",
        "batch normalization": "operators/ai.onnx/BatchNormalization/",
        "conv 11": "operators/ai.onnx/Conv/11/",
        "opset 21": "opsets/ai.onnx/21/",
        "ml opset 3": "opsets/ai.onnx.ml/3/",
        "error[type-mismatch]": "codes/#type-mismatch",
    }
    page.goto("")
    for query, path in wanted.items():
        page.locator(".md-search__input").fill(query)
        expect(page.locator(".md-search-result__link").first).to_have_attribute("href", address + path)


@pytest.mark.usefixtures("full_text")
def test_enter_opens_the_first_result_with_the_full_text_below_it(any_width):
    open_search(any_width)
    any_width.keyboard.type("reduce mean")
    expect(any_width.locator(".named + ol > li:visible").first).to_be_visible(timeout=30_000)
    expect(any_width.locator(".md-search-result__link[href$='/ReduceMean/']:visible")).to_have_count(1)
    any_width.keyboard.press("Enter")
    expect(any_width).to_have_url(re.compile("/ai.onnx/ReduceMean/$"))


def test_every_name_comes_first_when_written_with_spaces(page):
    """Of a name in two domains, the standard's is first, and the other follows its domain's name."""
    wanted = {}
    for domain, name in OPERATORS:
        spaced = re.sub("(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name).lower()
        query = f"{domain} {spaced}" if spaced in wanted else spaced
        wanted[query] = f"/operators/{domain_name(domain)}/{name}/$"
    assert misses(page, wanted) == {}


def test_every_code_comes_first(page):
    wanted = {code: f"/codes/#{code}$" for group in GROUPS.values() for code in group}
    for domain, name in OPERATORS:
        for schema in REGISTRY.history(name, domain):
            folder = f"/operators/{domain_name(domain)}/{name}/{schema.since_version}/"
            wanted |= {
                rule_code(schema, each.id): f"{folder}#rule-{each.id}$" for each in schema.rules.require
            }
    assert misses(page, wanted) == {}


def test_every_opset_comes_first(page):
    wanted = {
        f"{prefix}opset {opset}": f"/opsets/{domain_name(name)}/{opset}/$"
        for name in REGISTRY.domains
        if REGISTRY.names(name)
        for opset in REGISTRY.domain(name).opsets
        for prefix in ([f"{name} "] if name else ["", "ai.onnx "])
    }
    assert misses(page, wanted) == {}
