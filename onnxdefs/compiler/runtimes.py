"""Compiling a runtime's files. What they say of operators is checked later, against a registry."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from onnxdefs.compiler.documents import Faults, Items, Table
from onnxdefs.compiler.equivalents import check_action
from onnxdefs.compiler.keys import stated
from onnxdefs.compiler.library import Library
from onnxdefs.compiler.operators import Compiled
from onnxdefs.compiler.runtime_files import one_or_more, read_runtime_files
from onnxdefs.reporting.codes import CODES
from onnxdefs.reporting.diagnostics import did_you_mean, listed, quoted
from onnxdefs.schema.behaviour import Mention, Requirement
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.schema.op_schema import UNBOUNDED
from onnxdefs.schema.packing import pack
from onnxdefs.schema.records import to_record
from onnxdefs.schema.runtimes import (
    Kernel,
    Limit,
    Operator,
    Releases,
    Runtime,
    Terms,
    Versions,
    operator_named,
)
from onnxdefs.values.elements import BY_NAME

E = TypeVar("E")


def compile_runtime(folder: str) -> Compiled:
    """One record, or none if a file does not fit the JSON Schema. A record with errors must not be used."""
    faults = Faults()
    if (document := read_runtime_files(folder, faults)) is None:
        return Compiled([], faults.sorted())
    library, timeline = Library(folder, faults), _Timeline(document.get("releases", ()), faults)
    _check_names(document, faults)
    opsets = {domain_key(str(name)): timeline.versions(each) for name, each in document["opsets"].items()}
    kernels = _by_operator(document, "kernels", partial(_kernel, library, timeline))
    terms: dict[Operator | None, tuple[Terms, ...]] = {None: (_terms(timeline, None, document),)}
    terms.update(_by_operator(document, "operators", partial(_terms, timeline)).items())
    every_ir = Versions(1, UNBOUNDED, timeline.all)
    fields = stated(
        Runtime,
        document,
        releases=timeline.described(document),
        all_ir_versions=(*timeline.versions(document.get("ir_versions")), every_ir),
        all_opsets=FrozenDict(opsets),
        kernels=pack(kernels, folder),
        terms=pack(terms, folder),
        amending=tuple(key for key, entries in terms.items() if key and any(each.amends for each in entries)),
        inlines_functions=tuple(domain_key(str(each)) for each in document.get("inlines_functions", ())),
    )
    runtime = Runtime(os.path.basename(folder), **fields)
    codes = (
        runtime.code_of(limit) for entries in terms.values() for each in entries for limit in each.limits
    )
    return Compiled([to_record(runtime._replace(limit_codes=frozenset(codes)))], faults.sorted())


class _Timeline:
    """A runtime's releases, among which `since` and `until` pick those of an entry."""

    def __init__(self, names: Iterable[str], faults: Faults) -> None:
        self.names, self.faults = list(map(str, names)), faults
        self.all: Releases = tuple(self.names) or ("",)

    def of(self, entry: Table, within: Releases = ()) -> Releases:
        span = self.all[self._position(entry, "since", 0) : self._position(entry, "until", len(self.all)) + 1]
        if not (releases := tuple(each for each in span if each in (within or self.all))):
            self.faults.add(entry.place, "version-range", 'No release lies between "since" and "until".')
        return releases

    def described(self, document: Table) -> Releases:
        return (self.all[self._position(document, "only", -1)],) if "only" in document else self.all

    def _position(self, entry: Table, key: str, default: int) -> int:
        if key in entry and entry[key] not in self.names:
            message = f'{quoted(entry[key])} is not among the "releases".'
            self.faults.add(
                entry.places[key], "bad-runtime", message, f"they are {listed(self.names, 'and')}."
            )
        return self.names.index(entry[key]) if entry.get(key) in self.names else default

    def versions(self, entries: Table | Items | None) -> tuple[Versions, ...]:
        return tuple(map(self._range, one_or_more(entries)))

    def _range(self, entry: Table) -> Versions:
        low, high = int(entry.get("min", 1)), int(entry["max"])
        if low > high:
            self.faults.add(entry.place, "version-range", "The versions must satisfy min <= max.")
        return Versions(low, high, self.of(entry))


def _by_operator(
    document: Table, key: str, make: Callable[[Mention, Table], E]
) -> dict[Operator, tuple[E, ...]]:
    found: dict[Operator, tuple[E, ...]] = {}
    for name, entries in document.get(key, {}).items():
        mention, operator = Mention(str(name), *document[key].key_places[name]), operator_named(str(name))
        for entry in one_or_more(entries):
            found[operator] = (*found.get(operator, ()), make(mention, entry))
    return found


def _kernel(library: Library, timeline: _Timeline, operator: Mention, entry: Table) -> Kernel:
    types = {str(name): frozenset(library.expand(each)) for name, each in entry.get("types", {}).items()}
    return Kernel(operator, timeline.of(entry), **stated(Kernel, entry, types=FrozenDict(types)))


def _terms(timeline: _Timeline, operator: Mention | None, entry: Table) -> Terms:
    releases = timeline.of(entry)
    for form in entry.get("instead", ()):
        check_action(form, timeline.faults)
    limits = (
        Limit(_rule(name, each), timeline.of(each, releases), **stated(Limit, each))
        for name, each in entry.get("require", {}).items()
    )
    return Terms(operator, releases, tuple(limits), **stated(Terms, entry))


def _rule(name: str, entry: Table) -> Requirement:
    return Requirement(str(name), **stated(Requirement, entry))


def _check_names(document: Table, faults: Faults) -> None:
    casts, domains = document.get("casts", {}), document["opsets"]
    for source, target in casts.items():
        for name in [name for name in (source, target) if name not in BY_NAME]:
            message = f"{quoted(name)} is not an element type."
            faults.add(casts.key_places[source], "bad-type", message, did_you_mean(name, BY_NAME))
    for name in [name for name in document.get("inlines_functions", ()) if name not in domains]:
        message = f'The domain {quoted(name)} is not among the "opsets".'
        faults.add(name.place, "bad-runtime", message, did_you_mean(name, domains))
    for codes in (document.get("refuse", {}), document.get("tolerate", {})):
        for code in [code for code in codes if code not in CODES and "/" not in code]:
            message = f"There is no code {quoted(code)}."
            faults.add(codes.key_places[code], "bad-runtime", message, did_you_mean(code, CODES))
