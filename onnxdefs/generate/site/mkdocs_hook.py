"""A released import path."""

from onnxdefs.tooling.site.mkdocs_hook import on_page_content

__all__ = ["on_page_content"]
