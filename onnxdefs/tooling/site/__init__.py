"""The operator reference, as Markdown pages. Only `mkdocs_hook` knows of MkDocs."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from onnxdefs.registry import Registry
from onnxdefs.schema.domains import domain_name
from onnxdefs.tooling.site import indexes
from onnxdefs.tooling.site.addresses import latest_page, source_file, version_page
from onnxdefs.tooling.site.operator_pages import OperatorPage

_ASSETS = Path(__file__).with_name("assets")
OWN_SETTINGS = "# For your own settings, such as site_name. It is never replaced.\nINHERIT: generated.yml\n"
_HOOK = "from onnxdefs.tooling.site.mkdocs_hook import on_page_content  # noqa: F401\n"


def reference_files(registry: Registry, domains: Sequence[str]) -> dict[str, str]:
    """The text of each page, source file and asset, by its path."""
    files = {
        f"assets/{name}": (_ASSETS / name).read_text(encoding="utf-8")
        for name in ("reference.css", "reference.js", "logo.svg")
    }
    for domain in domains:
        for name in registry.names(domain):
            for schema in registry.history(name, domain):
                page = OperatorPage(schema, registry, is_alone=len(domains) == 1)
                files[version_page(schema)] = page.text(is_searched=False)
                if page.has_source:
                    files[source_file(schema)] = Path(schema.file).read_text(encoding="utf-8-sig")
            files[latest_page(schema)] = page.text(is_searched=True)
    return files | indexes.index_pages(registry, domains)


def project_files(registry: Registry, domains: Sequence[str]) -> dict[str, str]:
    """A whole site, less the file `mkdocs.yml`, which belongs to its owner."""
    settings: dict[str, Any] = yaml.safe_load((_ASSETS / "settings.yml").read_text(encoding="utf-8"))
    title = f"{', '.join(map(domain_name, domains))} operators" if len(domains) < 3 else "ONNX operators"
    nav = [{"Home": "index.md"}, *indexes.navigation(registry, domains)]
    pages = {"index.md": indexes.home(registry, domains), **reference_files(registry, domains)}
    return {
        "generated.yml": yaml.safe_dump(
            {"site_name": title, "hooks": ["hook.py"], **settings, "nav": nav}, sort_keys=False
        ),
        "hook.py": _HOOK,
        **{f"docs/{path}": text for path, text in pages.items()},
    }
