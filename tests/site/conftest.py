"""Built sites, on a local server, in Chromium."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import served
from tests.support.models import ROOT

WIDTHS = {"desktop": 1280, "phone": 375}
FULL_TEXT = "**/search/search_index.json"
expect.set_options(timeout=30_000)  # A busy machine takes seconds to load a page.


def _built(config_file, folder):
    """Never with `--quiet`, which hides the warnings from `--strict` too."""
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", config_file, "-d", folder]
    subprocess.run(command, check=True, cwd=ROOT)
    return folder


@pytest.fixture(scope="session")
def build_site(tmp_path_factory):
    return lambda config_file: _built(config_file, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def site_folder(build_site, pytestconfig):
    """The project's whole site. A module overrides this to test another.

    CI builds it here and nowhere else. Its tests are in the group `site`, so that one worker runs them all.
    """
    return (pytestconfig.getoption("--site") or build_site(ROOT / "mkdocs.yml")).resolve()


@pytest.fixture(scope="session")
def chromium():
    if not (path := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    return path


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def address(site_folder):
    with served(site_folder) as url:
        yield url


@pytest.fixture(scope="module")
def empty_index(site_folder):
    """Each page indexes the full text anew, which costs more than all else that a test does."""
    return json.loads((site_folder / "search/search_index.json").read_bytes()) | {"docs": []}


@pytest.fixture
def full_text(page):
    """Lets the page search the full text too."""
    page.unroute(FULL_TEXT)


@pytest.fixture
def open_tab(browser, address, empty_index):
    """Gives a new reader's tab. An error in its console fails the test, as does a request to another host."""
    readers, faults = [], []

    def open_tab(beside=None, excusing=None):
        if not beside:
            readers.append(browser.new_context(base_url=address))
        tab = (beside.context if beside else readers[-1]).new_page()
        tab.route(
            re.compile(f"^(?!{re.escape(address)})"),
            lambda route: faults.append(route.request.url) or route.abort(),
        )
        tab.route(FULL_TEXT, lambda route: route.fulfill(json=empty_index))
        tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
        tab.on("pageerror", lambda error: error.message == excusing or faults.append(error))
        return tab

    yield open_tab
    for reader in readers:
        reader.close()
    assert faults == []


@pytest.fixture
def page(open_tab):
    return open_tab()


@pytest.fixture
def pick(page):
    """Picks an opset on a small page, which is quicker than the table."""

    def pick(opset):
        page.goto("limits/")
        page.locator(".opset-picker").select_option(str(opset))

    return pick


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": WIDTHS["phone"], "height": 700})
    return page


@pytest.fixture(params=WIDTHS)
def any_width(page, request):
    page.set_viewport_size({"width": WIDTHS[request.param], "height": 700})
    return page
