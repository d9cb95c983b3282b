"""The opset picker, and the table's filters."""

import re

import pytest
from playwright.sync_api import expect

from onnxdefs import get_schema

pytestmark = pytest.mark.xdist_group("site")
NAMES = "tbody tr:visible td:first-child"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("storage is blocked", "SecurityError") }
})"""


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
        link = page.locator("td:first-child").get_by_role("link", name="Conv", exact=True)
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
def test_an_address_keeps_its_version_and_says_what_the_pick_uses(page, pick, name, notice):
    pick(13)
    page.goto(f"operators/ai.onnx/{name}/")
    expect(page.locator(".mismatch")).to_contain_text(notice)
    expect(page).to_have_url(re.compile(f"/{name}/$"))


def test_each_domain_has_its_own_pick(page, pick):
    pick(13)
    page.goto("operators/ai.onnx.ml/LabelEncoder/")
    expect(page.locator(".opset-picker")).to_have_value("latest")
    expect(page.locator(".opset-picker")).to_have_attribute("title", "The opset of ai.onnx.ml")


@pytest.mark.parametrize("query", ["name=conv", "opset=999&ai.onnx.ml=3&type=float&runtime=onnxruntime"])
def test_an_address_that_names_no_opset_leaves_the_pick(page, pick, query):
    pick(17)
    page.goto(f"operators/?{query}")
    expect(page.locator("[name=opset]")).to_have_value("17")
    expect(page.locator(".opset-picker")).to_have_value("17")


def test_going_back_to_the_table_leaves_a_later_pick(page):
    page.goto("operators/?opset=13")
    page.goto("operators/categories/")
    page.locator(".opset-picker").select_option("17")
    page.go_back()
    expect(page).to_have_url(re.compile("opset=17$"))


def test_a_pick_in_another_tab_moves_the_rows_and_the_selectors_together(page, open_tab):
    page.goto("operators/?name=ish&opset=13")
    expect(page.locator(NAMES)).to_have_count(0)
    (other := open_tab(beside=page)).goto("getting-started/")
    other.locator(".opset-picker").select_option("22")
    expect(page.locator(NAMES)).to_contain_text(["Mish"])
    for selector in ("[name=opset]", ".opset-picker"):
        expect(page.locator(selector)).to_have_value("22")


def test_a_rule_among_the_codes_opens_the_picked_version(page, pick):
    pick(17)
    page.goto("codes/")
    row = page.locator("tr", has=page.locator("td:first-child", has_text=re.compile("^Split/$")))
    links = row.locator("td:last-child a").evaluate_all("all => all.map(link => link.href)")
    own = {each.id for each in get_schema("Split", 17).rules.require}
    assert {link.rpartition("#rule-")[2] for link in links if "/Split/13/" in link} == own
    page.goto(next(link for link in links if "/Split/18/" in link))
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(".mismatch")).to_be_in_viewport(ratio=1)
    notice, rule = (page.locator(each).bounding_box() for each in (".mismatch", ":target"))
    assert notice["y"] + notice["height"] <= rule["y"]


def test_the_picker_keeps_the_focus_when_a_key_opens_another_version(page, pick):
    pick(22)
    page.goto("operators/ai.onnx/Conv/")
    page.locator(".opset-picker").press("ArrowDown")
    expect(page).to_have_url(re.compile("/Conv/11/$"))
    expect(page.locator(".opset-picker")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".opset-picker")).to_have_value("20")


def test_the_pick_and_the_filters_work_with_storage_blocked(open_tab):
    page = open_tab(excusing="storage is blocked")  # The theme's own scripts fail on it.
    page.add_init_script(BLOCK_STORAGE)
    page.goto("operators/")
    page.locator(".opset-picker").select_option("13")
    page.locator("[name=operator]").fill("convtranspose")
    page.locator(NAMES).get_by_role("link", name="ConvTranspose", exact=True).click()
    expect(page).to_have_url(re.compile("/ConvTranspose/11/$"))
    expect(page.locator(".opset-picker")).to_have_value("13")


def test_an_empty_table_says_why(page):
    reasons = {
        "swirl": 'No operator has "swirl" in its name.',
        "softplus": "Softplus-1 has no string.",
        "stringsplit": "StringSplit came with opset 20.",
        "groupnormalization": "GroupNormalization is deprecated in opset 19.",
    }
    page.goto("operators/?opset=19&type=string")
    for name, reason in reasons.items():
        page.locator("[name=operator]").fill(name)
        expect(page.locator(".why")).to_contain_text(reason)
    page.locator("[name=element]").select_option("float")
    page.locator("[name=opset]").select_option("21")
    expect(page.locator(".why")).to_be_hidden()
