"""The site as a reader uses it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.models import ROOT

pytestmark = pytest.mark.xdist_group("site")


@pytest.fixture(scope="module")
def config_file():
    return ROOT / "mkdocs.yml"


@pytest.mark.parametrize("operator", ["Conv", "Resize", "If", "Max"])
def test_search_finds_the_latest_version_first(page, operator):
    page.goto("")
    page.locator(".md-search__input").click()
    expect(page.locator(".md-search-result__meta")).to_have_text("Type to start searching", timeout=60_000)
    page.keyboard.type(operator)
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", re.compile(f"/operators/ai.onnx/{operator}/$"), timeout=30_000)


def test_the_version_switcher_leads_to_an_old_version_with_a_notice(page):
    page.goto("operators/ai.onnx/Conv/")
    expect(page.locator(".admonition")).to_have_count(0)
    page.locator(".versions").get_by_role("link", name="11", exact=True).click()
    expect(page).to_have_url(re.compile("/Conv/11/$"))
    expect(page.locator(".admonition")).to_contain_text("22")
    expect(page.locator("math").first).to_be_visible()


def test_the_table_filters_by_name_opset_and_element_type(page):
    page.goto("operators/")
    names = page.locator("tbody tr:visible td:first-child")
    page.locator("[name=operator]").fill("elu")
    expect(names).to_contain_text(["Celu", "Elu", "Gelu"])
    page.locator("[name=opset]").select_option("ai.onnx 14")
    page.locator("[name=element]").select_option("int8")
    expect(names).to_have_text(["Relu"])


@pytest.mark.parametrize(
    "path", ["", "operators/", "api/", "operators/ai.onnx/Attention/", "operators/ai.onnx/Resize/"]
)
def test_a_page_fits_a_phone_in_the_dark(page, path):
    page.set_viewport_size({"width": 375, "height": 700})
    page.emulate_media(color_scheme="dark")
    page.goto(path)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
