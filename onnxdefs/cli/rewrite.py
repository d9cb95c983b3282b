"""The way from a model's file to `-o`, for each command that writes a model."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from typing import BinaryIO, NamedTuple

from onnxdefs.cli import options
from onnxdefs.cli.terminal import Unusable
from onnxdefs.proto import ModelProto
from onnxdefs.proto.external import locations_in
from onnxdefs.proto.files import ModelError
from onnxdefs.proto.saving import check_output, refuse_external_data, save_derived, serialized
from onnxdefs.proto.skimming import skim
from onnxdefs.reporting.diagnostics import counted, printable


class Rewrite(NamedTuple):
    source: str
    target: str
    stdout: BinaryIO | None
    """Standard output, if that is the target."""

    def read(self) -> ModelProto:
        """The model, whose large weights stay in the file. `read_elements` and `with_data` fetch one."""
        return skim(self.source)

    def write(self, model: ModelProto) -> str:
        """Stream the model to the target, and give a sentence that says what was written."""
        if self.stdout:
            refuse_external_data(model, self.source)
            self.stdout.writelines(serialized(model))
            self.stdout.flush()
            return "Wrote the model to standard output."
        was_link = os.path.islink(self.target)
        copies = save_derived(model, self.source, self.target)
        told = f"Wrote {self.target}"
        if was_link and not os.path.islink(self.target):
            told += " in place of the link"
        if copies:
            where = copies[0] if len(copies) == 1 else f"{counted(len(copies), 'file')} beside it"
            told += f", with a copy of its external data in {where}"
        return printable(f"{told}.")

    def paths(self, written: ModelProto) -> list[str]:
        """The target, and then each file of external data that the model needs there."""
        data = (os.path.join(os.path.dirname(self.target), each.value) for each in locations_in(written))
        return [self.target, *dict.fromkeys(map(os.path.normpath, data))]


@contextmanager
def rewriting(source: str, target: str) -> Iterator[Rewrite]:
    """Refuses an unusable target before any work. If that is standard output, all text goes to stderr."""
    options.refuse_same_file(source, target)
    with options.refusing(ModelError), ExitStack() as stack:
        stdout = None
        if options.is_standard_output(target):
            if sys.stdout.isatty():
                raise Unusable(
                    "A model is binary, and standard output is a terminal; redirect it, or name a file."
                )
            stdout = sys.stdout.buffer
            stack.enter_context(redirect_stdout(sys.stderr))
        else:
            check_output(target)
        yield Rewrite(source, target, stdout)
