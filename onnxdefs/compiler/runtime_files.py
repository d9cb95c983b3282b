"""The files of a runtime as one document. What a person wrote overrides what a generator did."""

from __future__ import annotations

from onnxdefs.compiler.documents import Faults, Items, Table
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.compiler.validation import validate
from onnxdefs.schema import layout


def read_runtime_files(folder: str, faults: Faults) -> Table | None:
    """A later file's keys replace an earlier one's, and so do the entries of its mappings.

    The rules that a probe measured stay beside an operator's other entries, and give way one by one.
    """
    documents = [
        document for path in layout.runtime_files(folder) if (document := read_yaml(path, faults)) is not None
    ]
    for document in documents:
        validate(document, "runtime", faults)
    if faults.count:
        return None
    merged = documents[-1]
    for earlier in reversed(documents[:-1]):
        if layout.stem(earlier.place.file) == "measured":
            _add_measured_rules(merged.get("operators", {}), earlier.get("operators", {}))
        _fill_in(merged, earlier)
    for key in ("opsets", "kernels"):
        if key not in merged:
            faults.add(merged.place, "schema-format", f'The key "{key}" is missing from the file.')
    return None if faults.count else merged


def one_or_more(entries: Table | Items | None) -> list[Table]:
    return [] if entries is None else [entries] if isinstance(entries, Table) else entries


def _fill_in(merged: Table, earlier: Table) -> None:
    for key, value in earlier.items():
        if key not in merged:
            merged.put(key, value, earlier)
        elif isinstance(value, Table) and isinstance(merged[key], Table):
            for name in [name for name in value if name not in merged[key]]:
                merged[key].put(name, value[name], value)


def _add_measured_rules(written: Table, measured: Table) -> None:
    for operator in written.keys() & measured.keys():
        own, others = one_or_more(written[operator]), one_or_more(measured[operator])
        reworded = {name for entry in own for name in entry.get("require", ())}
        for rules in (entry["require"] for entry in others if "require" in entry):
            for name in reworded & rules.keys():
                del rules[name]
        written[operator] = Items(written.places[operator], ((each, each.place) for each in (*own, *others)))
