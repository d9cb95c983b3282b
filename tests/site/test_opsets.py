"""The opset picker, and the table's filters."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("site")
NAMES = "tbody tr:visible td:first-child"


def test_the_table_keeps_its_view_through_back_and_in_a_shared_address(any_width, open_tab):
    page = any_width
    page.goto("operators/")
    page.locator("[name=operator]").fill("elu")
    expect(page.locator(NAMES)).to_contain_text(["Celu", "Elu", "Gelu"])
    page.locator("[name=opset]").select_option("13")
    page.locator("[name=element]").select_option("bfloat16")
    shown = page.locator(NAMES).all_inner_texts()
    assert "Relu" in shown and "Elu" not in shown
    page.locator(NAMES).get_by_role("link", name="Relu", exact=True).click()
    expect(page).to_have_url(re.compile("/Relu/13/$"))
    page.go_back()
    expect(page).to_have_url(re.compile(r"/operators/\?name=elu&opset=13&type=bfloat16$"))
    (other := open_tab()).goto("operators/?opset=9")
    other.goto(page.url)
    for tab in (page, other):
        expect(tab.locator(NAMES)).to_have_text(shown)
        expect(tab.locator("[name=operator]")).to_have_value("elu")
        expect(tab.locator(".opset-picker")).to_have_value("13")


def test_filters_that_mean_nothing_are_dropped(page):
    page.goto("operators/?name=relu&opset=999&type=bogus")
    expect(page).to_have_url(re.compile(r"/operators/\?name=relu$"))
    expect(page.locator(NAMES)).to_contain_text(["Relu"])


def test_links_the_table_and_search_follow_one_pick(any_width, address):
    page, conv_11 = any_width, f"{address}operators/ai.onnx/Conv/11/"
    page.goto("operators/ai.onnx/Conv/")
    page.locator(".opset-picker").select_option("13")
    expect(page).to_have_url(conv_11)
    expect(page.locator(".mismatch")).to_be_hidden()
    for path in ("operators/categories/", "operators/"):
        page.goto(path)
        link = page.locator("article").get_by_role("link", name="Conv", exact=True)
        expect(link).to_have_attribute("href", conv_11)
    assert "Mish" not in page.locator(NAMES).all_inner_texts()
    page.locator(".opset-picker").select_option("latest")
    expect(link).to_have_attribute("href", f"{address}operators/ai.onnx/Conv/")


@pytest.mark.usefixtures("full_text")
def test_search_results_follow_the_pick(page, address):
    page.goto("operators/?opset=13")
    field, first = page.locator(".md-search__input"), page.locator(".md-search-result__link").first
    field.fill("conv")
    expect(first).to_have_attribute("href", f"{address}operators/ai.onnx/Conv/11/")
    field.fill("mish")
    expect(first).to_contain_text("not in opset 13, added in 18")
    field.fill("")
    field.press_sequentially("dilations")
    expect(page.locator(".named + ol a[href$='/Conv/11/']")).to_have_count(1, timeout=60_000)


@pytest.mark.parametrize(("name", "notice"), [("Conv", "uses version 11"), ("Mish", "came with opset 18")])
def test_an_address_keeps_its_version_and_says_what_the_pick_uses(page, name, notice):
    page.goto("operators/?opset=13")
    page.goto(f"operators/ai.onnx/{name}/")
    expect(page.locator(".mismatch")).to_contain_text(notice)
    expect(page).to_have_url(re.compile(f"/{name}/$"))


def test_each_domain_has_its_own_pick(page):
    page.goto("operators/?opset=13")
    page.goto("operators/ai.onnx.ml/LabelEncoder/")
    expect(page.locator(".opset-picker")).to_have_value("latest")
    expect(page.locator(".opset-picker")).to_have_attribute("title", "The opset of ai.onnx.ml")
