"""An operator's page as a reader uses it."""

import re
import subprocess
import sys

import pytest
import yaml
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("site")


def test_the_version_switcher_leads_to_an_old_version_with_a_notice(page):
    page.goto("operators/ai.onnx/Conv/")
    expect(page.locator(".admonition")).to_have_count(0)
    page.locator(".versions").get_by_role("link", name="11", exact=True).click()
    expect(page).to_have_url(re.compile("/Conv/11/$"))
    expect(page.locator(".admonition")).to_contain_text("22")
    expect(page.locator("math").first).to_be_visible()


def test_an_old_version_has_the_navigation_of_its_operator(any_width):
    any_width.goto("operators/ai.onnx/Conv/11/")
    if (menu := any_width.locator(".md-header [for=__drawer]")).is_visible():
        menu.click()
        any_width.locator(".md-nav__title", has_text=re.compile(r"^\s*Conv\s*$")).click()
    any_width.locator(".md-nav--primary").get_by_role("link", name="ConvTranspose", exact=True).click()
    expect(any_width.locator("article h1")).to_contain_text("ConvTranspose")
    own = any_width.locator(".md-nav--primary a[href$='/Conv/']")
    expect(own).to_have_text("Conv")


def test_a_copied_sample_runs_and_the_signature_stands_apart(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("operators/ai.onnx/Loop/")
    page.locator(".sample button").first.click()
    program = page.evaluate("navigator.clipboard.readText()") + "\nprint(model.graph.node[0].op_type)"
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.startswith("[array(") and printed.endswith(")]\nLoop\n")
    signature = page.locator("#signature + .listing")
    expect(signature).to_contain_text("*v_initial: V, body: Body, output_count: int | None = None, name: str")
    expect(signature.locator("button")).to_have_count(0)
    expect(page.locator("#signature + .listing + p")).to_contain_text(
        re.compile("^output_count is no attribute.* name names the node.$")
    )


def test_a_message_keeps_the_spaces_around_its_values(page):
    page.goto("operators/ai.onnx/GroupNormalization/")
    message = page.locator("#rule-whole-groups ~ .message").first.inner_text()
    assert re.sub(r"\W(c|num_groups)\W", r"{\1}", message).endswith(
        ": {c} channels cannot form {num_groups} equal groups."
    )


def test_yaml_leads_to_the_resolved_file_and_to_each_file_of_its_chain(page):
    page.goto("operators/ai.onnx/Softmax/")
    page.locator(".facts").get_by_role("link", name="YAML").click()
    chain = page.locator("#yaml ~ ol a")
    expect(chain.first).to_be_in_viewport()
    expect(chain).to_contain_text(["templates/softmax.yaml", "Softmax/1.yaml", "Softmax/13.yaml"])

    def fetched(link):
        response = page.request.get(link.evaluate("link => link.href"))
        assert response.ok
        return yaml.safe_load(response.text())

    assert [*map(fetched, chain.all())][-1]["extends"] == 11
    whole = fetched(page.get_by_role("link", name="one resolved file"))
    assert whole == yaml.safe_load(page.locator(".resolved code").inner_text())
    assert whole["inputs"][0]["name"] == "input" and "extends" not in whole


@pytest.mark.parametrize(
    ("operator", "name", "meaning"),
    [
        ("Softmax", "having_axes", "having_axes("),
        ("Softmax", "given", "given(attribute)"),
        ("Attention", "is_packed", "is_packed = "),
        ("GroupNormalization", "num_groups", "num_groups"),
        ("GroupNormalization", "c", "c"),
    ],
)
def test_a_name_in_a_rule_links_to_its_meaning(page, operator, name, meaning):
    page.goto(f"operators/ai.onnx/{operator}/")
    page.locator("#rules ~ .listing").get_by_role("link", name=name, exact=True).first.click()
    assert page.locator(":target").inner_text().startswith(meaning)


def test_a_name_in_the_shape_of_an_input_links_to_its_meaning(page):
    page.goto("operators/ai.onnx/Attention/")
    page.locator("#input-Q + .about").get_by_role("link", name="is_packed").click()
    assert page.locator(":target").inner_text().startswith("is_packed = ")


def test_each_name_that_a_shape_binds_has_words(page):
    page.goto("operators/ai.onnx/Attention/")
    meanings = {
        "q_stated": "The length of axis 1 of Q, unless is_packed.",
        "q_packed": "The length of axis 2 of Q, if is_packed.",
    }
    for name, meaning in meanings.items():
        page.locator("#input-Q + .about").get_by_role("link", name=name).click()
        expect(page.locator("dt:has(:target) + dd")).to_have_text(meaning)


def test_a_default_that_depends_on_the_node_is_an_expression(page):
    page.goto("operators/ai.onnx/Conv/")
    expect(page.locator("#attribute-strides + .about")).to_contain_text("default repeat(1, ")


def test_every_link_within_a_page_has_its_target(site_folder):
    pages = {path: path.read_text() for path in site_folder.glob("operators/*/*/**/index.html")}
    assert len(pages) > 200
    for path, html in pages.items():
        assert set(re.findall('href="#([^"]+)"', html)) <= set(re.findall(' id="([^"]+)"', html)), path


def test_a_deprecation_that_a_later_version_ends_is_explained(page):
    page.goto("operators/ai.onnx/GroupNormalization/18/")
    expect(page.locator(".danger")).to_contain_text(re.compile("Version 21 replaces it: .* each channel"))
    expect(page.locator("article")).to_contain_text("This version is deprecated, because")


def test_the_names_in_other_libraries_stand_at_the_top(page):
    page.goto("operators/ai.onnx/Conv/")
    expect(page.locator(".known-as")).to_contain_text(re.compile("PyTorch: .*conv2d.* TensorFlow: "))
    expect(page.locator(".known-as")).to_be_in_viewport()


def test_the_variable_of_a_loop_links_to_nothing(page):
    page.goto("operators/ai.onnx/Conv/")
    expect(page.locator("#let-span")).to_contain_text(re.compile(r"for n\b"))
    assert {"span", "kernel"} <= (links := set(page.locator("#let-span a").all_inner_texts()))
    assert "n" not in links


def test_the_resolved_yaml_has_colours_and_does_not_scroll(any_width):
    any_width.goto("operators/ai.onnx/Conv/")
    box = any_width.locator(".resolved code")
    assert box.evaluate(
        "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
    ) == [0, 0]
    colour = "each => getComputedStyle(each).color"
    assert box.get_by_text("summary", exact=True).evaluate(colour) != box.evaluate(colour)


def test_operators_in_the_text_are_links_and_ordinary_words_are_not(page, pick):
    pick(12)
    page.goto("operators/ai.onnx/Softmax/")
    words = page.locator("#down")
    expect(words).to_contain_text(re.compile(r"\. If the axes"))
    expect(words.get_by_role("link")).to_have_text(["Transpose"])
    expect(words.get_by_role("link")).to_have_attribute("href", re.compile("/Transpose/1/$"))
    expect(
        page.locator("#function-body ~ .listing").first.get_by_role("link", name="ReduceSum")
    ).to_be_visible()
    page.goto("getting-started/")
    expect(page.locator("td").get_by_role("link", name="ReduceMean")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "marked"),
    [("codes/#type-mismatch", "tr:has(:target)"), ("operators/ai.onnx/Squeeze/#rule-length-one", ":target")],
)
def test_the_target_of_a_link_is_highlighted(page, path, marked):
    page.goto(path)
    expect(page.locator(marked)).to_have_css("background-color", re.compile(r"rgba\(255, 255, 0"))
