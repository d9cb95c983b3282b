"""The faults in what a schema says about drawing."""

from __future__ import annotations

import os

from onnxdefs.compiler.documents import Faults, Table
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.rules.program import Program
from onnxdefs.schema import OpSchema, layout


def check_drawing(program: Program, document: Table, faults: Faults) -> None:
    schema = program.schema
    names = {*schema.attributes, *(each.name for each in schema.inputs), *program.bound}
    for name in schema.draw.keys() - names:
        if _is_own((place := document["draw"].places[name]).file, schema):
            message = f"{quoted(name)} is no input, attribute or dim of a pattern."
            faults.add(place, "bad-rule", message, did_you_mean(name, names))
    texts = [text for entry in schema.draw.values() for text in entry.expressions()]
    texts += [
        entry.when for entries in (schema.open, schema.rulings) for entry in entries.values() if entry.when
    ]
    own = (text for text in texts if _is_own(text.file, schema))
    faults.extend(error.finding("bad-rule") for error in program.faults_in(own, "index"))


def _is_own(file: str, schema: OpSchema) -> bool:
    """An entry of an earlier version or a shipped template lapses where it no longer fits."""
    is_earlier = os.path.dirname(file) == os.path.dirname(schema.file)
    return file == schema.file or not (is_earlier or file.startswith(layout.STANDARD + os.sep))
