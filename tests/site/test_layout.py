"""How pages look on a phone, without a math font, and in the dark."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("site")
OPERATORS = [f"operators/ai.onnx/{name}/" for name in ("Attention", "LSTM", "Loop")]


def gather(page, site_folder, pattern):
    """Show the matches from the pages of all versions in one page, each in a block named for its operator."""
    blocks = {
        found: path.parts[-3]
        for path in site_folder.glob("operators/*/*/[0-9]*/index.html")
        for found in re.findall(pattern, path.read_text(), re.DOTALL)
    }
    page.goto("operators/ai.onnx/Relu/")
    html = "".join(f'<div title="{name}">{block}</div>' for block, name in blocks.items())
    page.locator("article").evaluate("(article, html) => { article.innerHTML = html }", html)
    return len(blocks)


@pytest.mark.parametrize("path", ["", "operators/", "api/", "opsets/ai.onnx/21/", *OPERATORS])
def test_a_page_fits_a_phone_in_the_dark(phone, path):
    phone.emulate_media(color_scheme="dark")
    phone.goto(path)
    expect(phone.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375


def test_no_formula_is_clipped(any_width, site_folder):
    assert gather(any_width, site_folder, '<span class="formula display">.*?(?=</p>|</li>|</dd>)') > 200
    clipped = """all => all
        .filter(each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1)
        .map(each => `${each.parentElement.title} ${each.scrollWidth}x${each.scrollHeight}`)"""
    assert any_width.locator(".formula.display").evaluate_all(clipped) == []


def test_no_line_starts_with_the_punctuation_after_a_formula(phone):
    phone.goto("operators/ai.onnx/LSTM/")
    paragraph = phone.locator("article p", has_text="PyTorch stores")
    gap_at_any_width = """paragraph => Math.max(...Array.from({ length: 200 }, (_, step) => {
        paragraph.style.width = `${140 + step}px`;
        const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
        const [stop, formula] = [new Range(), [...paragraph.querySelectorAll("math")].at(-1)];
        stop.selectNodeContents(texts.lastChild());
        return Math.abs(stop.getBoundingClientRect().left - formula.getBoundingClientRect().right);
    }))"""
    assert paragraph.evaluate(gap_at_any_width) < 2


def test_the_navigation_shows_a_long_name_whole(page):
    page.goto("operators/com.microsoft/PackedSparseAttentionIndexerMerge/")
    name = page.locator(".md-nav--primary a.md-nav__link--active .md-ellipsis")
    assert name.evaluate("name => name.scrollWidth - name.clientWidth") == 0


def test_the_text_of_every_diagram_can_be_read_on_a_phone(phone, site_folder):
    assert gather(phone, site_folder, '<figure class="body".*?</figure>') > 20
    sizes = "all => all.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"
    assert min(phone.locator("figure text").evaluate_all(sizes)) >= 11


def test_a_long_line_of_a_signature_wraps_with_an_indent(phone):
    phone.goto("operators/ai.onnx/LSTM/")
    starts = """line => {
        const range = new Range();
        range.selectNodeContents(line);
        const name = line.querySelector("a").getBoundingClientRect();
        const below = [...range.getClientRects()].filter(each => each.top > name.bottom - 2);
        return [name.left, Math.min(...below.map(each => each.left))];
    }"""
    first, later = phone.locator("#signature + .listing .line", has_text="direction").evaluate(starts)
    assert first + 10 < later < 375


def test_a_subscript_sits_just_below_its_base_without_a_math_font(page):
    page.goto("operators/ai.onnx/LSTM/")
    page.add_style_tag(content=".formula math { font-family: serif !important }")
    drop = """all => all.map(({ children: [base, script] }) =>
        (script.getBoundingClientRect().bottom - base.getBoundingClientRect().bottom)
        / parseFloat(getComputedStyle(base).fontSize))"""
    drops = page.locator("msub:has(> mi:last-child:text-is('t'))").evaluate_all(drop)
    assert drops and all(0.1 < each < 0.35 for each in drops), drops


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_copy_button_stands_out_from_its_block(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto("operators/ai.onnx/Relu/")
    brightness = """button => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        return [getComputedStyle(button.closest("pre").querySelector("code")).backgroundColor,
                getComputedStyle(button).color].map(colour => {
            pen.fillStyle = colour;
            pen.fillRect(0, 0, 1, 1);
            return pen.getImageData(0, 0, 1, 1).data[1];
        });
    }"""
    block, button = page.locator(".sample button").first.evaluate(brightness)
    assert abs(button - block) > 90
