"""Where each page stands. An address never changes, so it can be linked to."""

from __future__ import annotations

import posixpath
import re

from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name

TABLE, CATEGORIES, OPSETS = "operators/index.md", "operators/categories.md", "opsets/index.md"


def slug(name: str) -> str:
    """The name with only what is safe in an address, an anchor and a file name."""
    return re.sub(r"[^\w.-]|^[.]", "-", name)


def _folder(schema: OpSchema) -> str:
    return f"operators/{slug(domain_name(schema.domain))}/{slug(schema.name)}"


def latest_page(schema: OpSchema) -> str:
    return f"{_folder(schema)}/index.md"


def version_page(schema: OpSchema) -> str:
    return f"{_folder(schema)}/{schema.since_version}.md"


def source_file(schema: OpSchema) -> str:
    return f"{_folder(schema)}/{schema.since_version}.yaml"


def opset_page(domain: str, opset: int) -> str:
    return f"opsets/{slug(domain_name(domain))}/{opset}.md"


def relative(target: str, page: str) -> str:
    return posixpath.relpath(target, posixpath.dirname(page) or ".")
