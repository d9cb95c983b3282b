"""What comes first in search."""

import re

import pytest
from playwright.sync_api import expect

from onnxdefs import Registry
from onnxdefs.reporting.codes import GROUPS
from onnxdefs.schema.domains import domain_name, is_standard_domain
from onnxdefs.schema.naming import rule_code

pytestmark = pytest.mark.xdist_group("site")
REGISTRY = Registry.standard()
OPERATORS = [(domain, name) for domain in REGISTRY.domains for name in REGISTRY.names(domain)]
LATEST = [REGISTRY.history(name, domain)[-1] for domain, name in OPERATORS]
FIRST_RESULTS = """(field, queries) => queries.map(query => {
    field.value = query;
    field.dispatchEvent(new Event("input"));
    return document.querySelector(".md-search-result__link")?.href ?? "";
})"""


def key(name):
    return re.sub(r"[\W_]", "", name.lower())


def other_names(schemas):
    return [name for each in schemas for names in each.known_as.values() for name in names]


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
        "Resize-17": "operators/ai.onnx/Resize/13/",
        "resize opset 17": "operators/ai.onnx/Resize/13/",
        "opset 17 interpolate": "operators/ai.onnx/Resize/13/",
        "Mish v13": "operators/ai.onnx/Mish/18/",
        "group norm": "operators/ai.onnx/GroupNormalization/",
        "GroupNorm": "operators/ai.onnx/GroupNormalization/",
        'a.onnx: error[unknown-attribute] node 0 "mean" (ReduceMean-18)': "codes/#unknown-attribute",
        "b[1]: error[Squeeze/length-one] (Squeeze-13)": "operators/ai.onnx/Squeeze/13/#rule-length-one",
        "onnxruntime": "runtimes/onnxruntime/",
        "error[onnxruntime/sequence-first]": "runtimes/onnxruntime/#limit-sequence-first",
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
    """A vendor's operator follows its domain's name, if the standard has that name or a longer one."""
    wanted, standard = {}, [each for each in LATEST if is_standard_domain(each.domain)]
    names, others = [each.name.lower() for each in standard], {key(each) for each in other_names(standard)}
    for domain, name in OPERATORS:
        spaced = re.sub("(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name).lower()
        is_shadowed = key(name) in others or any(each.startswith(key(name)) for each in names)
        query = f"{domain} {spaced}" if is_shadowed and not is_standard_domain(domain) else spaced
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


def test_the_names_of_other_libraries_find_their_operator(page):
    everyday = {
        "conv2d": "Conv",
        "torch.nn.Conv2d": "Conv",
        "x.permute(0, 2, 1)": "Transpose",
        "bmm": "MatMul",
        "np.arange": "Range",
        "max_pool2d": "MaxPool",
        "scaled_dot_product_attention": "Attention",
        "scaled_dot": "Attention",
        "interpolate": "Resize",
        "linear": "Gemm",
        "embedding": "Gather",
        "cat": "Concat",
    }
    fitting = {}
    for schema in LATEST:
        for name in (schema.name, *other_names([schema])):
            fitting.setdefault(key(name), []).append(schema.name)
    wanted = {name: f"/({'|'.join(fitting[key(name)])})/$" for name in other_names(LATEST)}
    assert misses(page, wanted | {query: f"/ai.onnx/{name}/$" for query, name in everyday.items()}) == {}


@pytest.mark.usefixtures("full_text")
def test_the_full_text_is_held_to_the_picked_version(page, pick, address):
    pick(17)
    open_search(page)
    found = page.locator(".named + ol a[href*='/Resize/'][href$='#attributes']")
    page.keyboard.type("antialias")
    expect(found).to_contain_text("Not in opset 17. This is version 19.", timeout=30_000)
    expect(found).to_have_attribute("href", f"{address}operators/ai.onnx/Resize/#attributes")
    expect(page.locator(".named + ol a[href*='/Resize/13/']")).to_have_count(0)
    page.locator(".md-search__input").fill("")
    page.keyboard.type("extrapolation_value")
    expect(found).to_have_attribute("href", f"{address}operators/ai.onnx/Resize/13/#attributes")
    expect(found).to_contain_text("extrapolation_value")
    expect(found).not_to_contain_text("antialias")


@pytest.mark.usefixtures("full_text")
def test_the_down_arrow_reaches_every_result(page):
    open_search(page)
    page.keyboard.type("conv")
    expect(page.locator(".named + ol > li").first).to_be_visible(timeout=30_000)
    stops = page.locator(".md-search-result :is(li > a, summary)")
    assert stops.count() > page.locator(".named a").count() + 1
    for stop in stops.all()[:15]:
        page.keyboard.press("ArrowDown")
        expect(stop).to_be_focused()
