"""Hands the generated pages to MkDocs: the operators, and the generated parts of the manual."""

import re
import runpy
from pathlib import Path

from mkdocs.structure.files import File

from onnxdefs import Registry
from onnxdefs.tooling.site import indexes, reference_files
from onnxdefs.tooling.site.mkdocs_hook import on_page_content  # noqa: F401

PARTS = runpy.run_path(Path(__file__).with_name("manual_parts.py"))
registry = None


def on_config(config):
    """It runs for each build, so `mkdocs serve` sees every edit."""
    global registry
    registry = Registry.standard()
    config.nav[2:2] = indexes.navigation(registry, list(registry.domains))


def on_files(files, config):
    for path, text in reference_files(registry, list(registry.domains)).items():
        files.append(File.generated(config, path, content=text))


def on_page_markdown(markdown, **_):
    """A comment such as `<!-- codes -->` in the manual stands for the generated part of that name."""
    return re.sub(r"<!-- (\w+) -->", lambda match: "\n\n".join(PARTS[match[1]]()), markdown)
