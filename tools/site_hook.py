"""Hands the generated pages to MkDocs: the operators, and the generated parts of the manual."""

import gc
import re
import runpy
from pathlib import Path

from mkdocs.structure.files import File

from onnxdefs import Registry
from onnxdefs.reporting.codes import GROUPS
from onnxdefs.website import indexes, reference_files
from onnxdefs.website.catalog import Landmark
from onnxdefs.website.markup import joined
from onnxdefs.website.reference import Reference
from onnxdefs.website.repository import source_link

PARTS = runpy.run_path(Path(__file__).with_name("manual_parts.py"))
CODES = [
    Landmark(name, each.meaning, "codes.md", name)
    for group in GROUPS.values()
    for name, each in group.items()
]
reference = None
# A build keeps every page, which the collector would otherwise go through again and again.
gc.set_threshold(100_000)


def on_config(config):
    """It runs for each build, so `mkdocs serve` sees every edit."""
    global reference
    registry = Registry.standard()
    reference = Reference(registry, list(registry.domains))
    config.nav[2:2] = indexes.navigation(reference)


def on_files(files, config):
    for path, text in reference_files(reference, CODES).items():
        files.append(File.generated(config, path, content=text))


def on_page_markdown(markdown, page, **_):
    """A comment such as `<!-- codes -->` in the manual stands for the generated part of that name."""
    if page.file.generated_by:
        return markdown
    filled = re.sub(r"<!-- (\w+) -->", lambda match: "\n\n".join(PARTS[match[1]]()), markdown)
    return joined(filled, source_link(page.file.abs_src_path))
