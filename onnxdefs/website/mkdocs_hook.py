"""The MkDocs events of a site of operators. A generated `hook.py` imports them."""

from __future__ import annotations

import re

from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from onnxdefs.website.formulas import with_mathml

__all__ = ["on_page_content", "on_page_context", "on_post_page"]

_VERSION_PAGE = re.compile(r"(operators/[^/]+/[^/]+)/\d+\.md")
_displaced: list[Page] = []


def on_page_content(html: str, **_: object) -> str:
    return with_mathml(html)


def on_page_context(context: object, page: Page, nav: Navigation, **_: object) -> None:
    """The navigation lists each operator once. While a version's page is drawn, it takes that place."""
    if match := _VERSION_PAGE.fullmatch(page.file.src_uri):
        path = f"{match[1]}/index.md"
        for latest in (each for each in nav.pages if each.file.src_uri == path and each.parent):
            _replace(latest, page)
            _displaced.append(latest)
            page.active = True


def on_post_page(output: str, page: Page, **_: object) -> None:
    while _displaced:
        _replace(page, _displaced.pop())


def _replace(old: Page, new: Page) -> None:
    assert isinstance(old.parent, Section)
    new.parent = old.parent
    old.parent.children[:] = [new if each is old else each for each in old.parent.children]
