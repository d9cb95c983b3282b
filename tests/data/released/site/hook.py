from onnxdefs.generate.site.mkdocs_hook import on_page_content  # noqa: F401
