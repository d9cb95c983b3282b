"""Puts the schemas, and the registry compiled from them, into the wheel."""

import os
import runpy
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileSchemas(BuildHookInterface):
    def initialize(self, version, build_data):
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # A checkout compiles each operator when it is first used.
            return
        os.environ["ONNXDEFS_CACHE"] = self.scratch.name
        sys.path.insert(0, self.root)
        compiled_files = runpy.run_path(Path(self.root, "tools/compiled_schemas.py"))["compiled_files"]
        build_data["force_include"][str(Path(self.root, "schemas"))] = "onnxdefs/schemas"
        for name, content in compiled_files():
            (path := Path(self.scratch.name, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            build_data["force_include"][str(path)] = f"onnxdefs/schemas/{name}"

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
