"""Built sites, on a local server, in Chromium."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml
from playwright.sync_api import sync_playwright

from tests.support.models import ROOT

WIDTHS = {"desktop": 1280, "phone": 375}
# Most of a build goes into the pages of single versions, so only these operators get theirs.
WITH_VERSIONS = ("Conv", "GroupNormalization", "Relu", "Softmax")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def _built(config_file, folder):
    command = [
        sys.executable,
        "-m",
        "mkdocs",
        "build",
        "--quiet",
        "--strict",
        "-f",
        config_file,
        "-d",
        folder,
    ]
    subprocess.run(command, check=True, cwd=ROOT)
    return folder


@contextmanager
def _served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def build_site(chromium, tmp_path_factory):
    return lambda config_file: _built(config_file, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def site_folder(build_site, tmp_path_factory):
    """The project's own site. A module overrides this to test another."""
    kept = (f"!/operators/ai.onnx/{name}/*.md" for name in WITH_VERSIONS)
    settings = {
        "INHERIT": str(ROOT / "mkdocs.yml"),
        "docs_dir": str(ROOT / "site"),
        "hooks": [str(ROOT / "tools/site_hook.py")],
        "watch": [],
        "exclude_docs": "\n".join(["/operators/*/*/[0-9]*.md", *kept]),
    }
    (config_file := tmp_path_factory.mktemp("settings") / "mkdocs.yml").write_text(yaml.safe_dump(settings))
    return build_site(config_file)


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
    with _served(site_folder) as url:
        yield url


@pytest.fixture
def open_tab(browser, address):
    """Gives a new reader's tab. An error in its console fails the test, as does a request to another host."""
    tabs, faults = [], []

    def open_tab():
        tabs.append(tab := browser.new_page(base_url=address))
        tab.route(
            lambda url: not url.startswith(address),
            lambda route: faults.append(route.request.url) or route.abort(),
        )
        tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
        tab.on("pageerror", lambda error: faults.append(error))
        return tab

    yield open_tab
    for tab in tabs:
        tab.close()
    assert faults == []


@pytest.fixture
def page(open_tab):
    return open_tab()


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": WIDTHS["phone"], "height": 700})
    return page


@pytest.fixture(params=WIDTHS)
def any_width(page, request):
    page.set_viewport_size({"width": WIDTHS[request.param], "height": 700})
    return page
