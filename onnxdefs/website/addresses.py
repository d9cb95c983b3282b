"""Where each page stands. An address never changes, so it can be linked to."""

from __future__ import annotations

import posixpath
import re

from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import domain_name

TABLE, CATEGORIES, OPSETS = "operators/index.md", "operators/categories.md", "opsets/index.md"


def slug(name: str) -> str:
    """The name with only what is safe in an address, an anchor and a file name."""
    return re.sub(r"[^\w.-]|^[.]", "-", name)


def domain_slug(domain: str) -> str:
    return slug(domain_name(domain))


def domain_page(domain: str) -> str:
    return f"operators/{domain_slug(domain)}/index.md"


def _folder(schema: OpSchema) -> str:
    return f"operators/{domain_slug(schema.domain)}/{slug(schema.name)}"


def latest_page(schema: OpSchema) -> str:
    return f"{_folder(schema)}/index.md"


def version_page(schema: OpSchema) -> str:
    return f"{_folder(schema)}/{schema.since_version}.md"


def source_file(schema: OpSchema, version: int) -> str:
    return f"{_folder(schema)}/{version}.yaml"


def resolved_file(schema: OpSchema) -> str:
    return f"{_folder(schema)}/{schema.since_version}.resolved.yaml"


def template_file(domain: str, path: str) -> str:
    """Each domain has its own copy, since it may have a template of its own under a shared name."""
    return f"operators/{domain_slug(domain)}/templates/{slug(layout.stem(path))}.yaml"


def opset_page(domain: str, opset: int) -> str:
    return f"opsets/{domain_slug(domain)}/{opset}.md"


def runtime_page(name: str) -> str:
    return f"runtimes/{slug(name)}.md"


def relative(target: str, page: str) -> str:
    return posixpath.relpath(target, posixpath.dirname(page) or ".")


def anchor(kind: str, name: str) -> str:
    """The place on a page where an input, a rule or the like is defined."""
    return f"{kind}-{slug(name)}"
