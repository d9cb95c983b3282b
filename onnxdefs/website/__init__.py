"""The operator reference, as finished Markdown pages, which MkDocs or Zensical builds with no hook."""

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
from onnxdefs.website.runtime_pages import RuntimePage

OWN_SETTINGS = "# For your own settings, such as site_name. It is never replaced.\nINHERIT: generated.yml\n"
# They share one scope, and each uses names from those before it.
_SCRIPTS = (
    "addresses.js",
    "prose.js",
    "opsets.js",
    "table.js",
    "names.js",
    "search.js",
    "copying.js",
    "yaml.js",
)


def reference_files(reference: Reference, landmarks: Sequence[Landmark] = ()) -> dict[str, str]:
    """The text of each page, source file and asset, by its path."""
    files = {f"assets/{name}": _asset(name) for name in ("reference.css", "logo.svg")}
    runtimes = [RuntimePage(reference, releases) for releases in reference.runtimes]
    files |= {each.path: each.text() for each in runtimes}
    landmarks = [*landmarks, *(landmark for each in runtimes for landmark in each.landmarks())]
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
    settings = {"site_name": title, **yaml.safe_load(_asset("settings.yml"))}
    settings["nav"] = [{"Home": "index.md"}, *indexes.navigation(reference)]
    pages = {"index.md": indexes.home(reference), **reference_files(reference)}
    return {
        "generated.yml": yaml.safe_dump(settings, sort_keys=False),
        **{f"docs/{path}": text for path, text in pages.items()},
    }


def _asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text(encoding="utf-8")
