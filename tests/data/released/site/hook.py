from onnxdefs.tooling.site.mkdocs_hook import *  # noqa: F403
