"""A built site on a local server, and its page /try/ in Chromium."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

PATIENCE = 180_000  # In milliseconds. Python starts slowly on a busy machine.


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        server.shutdown()


@contextmanager
def started_try_page(site_folder, **settings):
    if not (site_folder / "try/python").exists():
        raise SystemExit(f"{site_folder} has no page /try/. Run `npm install`, and then `mkdocs build`.")
    with served(site_folder.resolve()) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(**settings)
        page.goto(f"{address}try/")
        page.get_by_text("Ready.").wait_for(timeout=PATIENCE)
        yield page


@contextmanager
def until_idle(page):
    """Waits for the end of the work that the block asks of the page."""
    page.locator("#status").evaluate("status => status.replaceChildren()")
    yield
    ends = "#status:text-is('Done.'), #status:text-is('Cancelled.'), #status:text-is('Stopped.')"
    page.locator(ends).wait_for(timeout=PATIENCE)
