"""Puts the schemas, and the registry compiled from them, into the wheel."""

import os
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
        from onnxdefs.registry.bundle import bundle_files
        from onnxdefs.registry.folders import open_folder, raise_faults

        schemas, domains = Path(self.root, "schemas"), {}
        for source in open_folder(schemas):
            raise_faults(source.path, outcomes := source.outcomes())
            domains[source.domain] = [record for each in outcomes[1:] for record in each.records]
        build_data["force_include"][str(schemas)] = "onnxdefs/schemas"
        for name, content in bundle_files(domains):
            (path := Path(self.scratch.name, name)).parent.mkdir(exist_ok=True)
            path.write_bytes(content)
            build_data["force_include"][str(path)] = f"onnxdefs/schemas/{name}"

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
