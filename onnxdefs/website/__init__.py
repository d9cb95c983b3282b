"""The operator reference, as Markdown pages. Only `mkdocs_hook` knows of MkDocs."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import yaml

from onnxdefs.registry import Registry
from onnxdefs.schema.domains import domain_name
from onnxdefs.website import indexes
from onnxdefs.website.addresses import TABLE
from onnxdefs.website.catalog import Landmark, catalog
from onnxdefs.website.lineage import yaml_files
from onnxdefs.website.operator_pages import operator_pages
from onnxdefs.website.operator_table import operator_table
from onnxdefs.website.reference import Reference

OWN_SETTINGS = "# For your own settings, such as site_name. It is never replaced.\nINHERIT: generated.yml\n"
_HOOK = "from onnxdefs.website.mkdocs_hook import *  # noqa: F403\n"
# They share one scope, and each uses names from those before it.
_SCRIPTS = ("addresses.js", "opsets.js", "table.js", "search.js")


def reference_files(reference: Reference, landmarks: Sequence[Landmark] = ()) -> dict[str, str]:
    """The text of each page, source file and asset, by its path."""
    files = {f"assets/{name}": _asset(name) for name in ("reference.css", "logo.svg")}
    script = [f"const catalog = {catalog(reference, landmarks)};", *map(_asset, _SCRIPTS)]
    files["assets/reference.js"] = "\n".join(['"use strict";\n{', *script, "}\n"])
    for history in reference.histories():
        for version in reference.versions(history):
            files |= operator_pages(version) | yaml_files(version)
    return files | indexes.index_pages(reference) | {TABLE: operator_table(reference)}


def project_files(
    registry: Registry, domains: Sequence[str], whole: Registry | None = None
) -> dict[str, str]:
    """A whole site, less the file `mkdocs.yml`, which belongs to its owner."""
    reference = Reference(registry, domains, whole)
    title = f"{', '.join(map(domain_name, domains))} operators" if len(domains) < 3 else "ONNX operators"
    settings = {"site_name": title, "hooks": ["hook.py"], **yaml.safe_load(_asset("settings.yml"))}
    settings["nav"] = [{"Home": "index.md"}, *indexes.navigation(reference)]
    pages = {"index.md": indexes.home(reference), **reference_files(reference)}
    return {
        "generated.yml": yaml.safe_dump(settings, sort_keys=False),
        "hook.py": _HOOK,
        **{f"docs/{path}": text for path, text in pages.items()},
    }


def _asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text(encoding="utf-8")
