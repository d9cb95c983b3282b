"""com.microsoft stands apart from the standard."""

import re

import pytest
from playwright.sync_api import expect

from onnxdefs import Registry

pytestmark = pytest.mark.xdist_group("site")
APART = "Not part of the ONNX standard"


def test_it_has_a_tab_of_its_own_and_is_not_among_the_categories(page):
    page.goto("operators/categories/")
    expect(page.locator("article a[href*='com.microsoft']")).to_have_count(0)
    page.locator(".md-tabs").get_by_role("link", name="com.microsoft").click()
    expect(page.locator("article")).to_contain_text(APART)
    expect(page.locator("tbody tr")).to_have_count(len(Registry.standard().names("com.microsoft")))


def test_a_name_in_both_domains_has_two_pages_that_link_to_each_other(any_width):
    page, registry = any_width, Registry.standard()
    name = min(set(registry.names()) & set(registry.names("com.microsoft")))
    page.goto(f"operators/ai.onnx/{name}/")
    expect(page.locator("article")).not_to_contain_text(APART)
    page.locator(".facts").get_by_role("link", name="com.microsoft").click()
    expect(page).to_have_url(re.compile(f"/com.microsoft/{name}/$"))
    expect(page.get_by_text(APART)).to_be_in_viewport()
    page.locator(".facts").get_by_role("link", name="is in ai.onnx").click()
    expect(page).to_have_url(re.compile(f"/ai.onnx/{name}/$"))
