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
        from onnxdefs.registry import runtimes
        from onnxdefs.registry.bundle import bundle, bundle_files, packed
        from onnxdefs.registry.folders import DomainFolder, open_folder, raise_faults
        from onnxdefs.schema import layout

        def records_of(sources):
            domains = {}
            for source in sources:
                raise_faults(source.path, outcomes := source.outcomes())
                domains[source.domain] = [record for each in outcomes[1:] for record in each.records]
            return domains

        schemas = Path(self.root, "schemas")
        files = list(bundle_files(records_of(open_folder(schemas))))
        for folder in runtimes.shipped_folders().values():
            raise_faults(folder, [outcome := runtimes.compiled(folder)])
            place = os.path.relpath(folder, layout.STANDARD)
            files.append((os.path.join(place, runtimes.COMPILED), packed(outcome.records[0])))
            files += bundle(place, records_of(map(DomainFolder, layout.added_domain_folders(folder))))
        build_data["force_include"][str(schemas)] = "onnxdefs/schemas"
        for name, content in files:
            (path := Path(self.scratch.name, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            build_data["force_include"][str(path)] = f"onnxdefs/schemas/{name}"

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
