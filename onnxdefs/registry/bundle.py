"""The domains that come with the package: from YAML in a checkout, and from bundles in a wheel.

A bundle is an index, and one line of JSON for each operator version. The standard's domains share one. A
vendor's domain has its own, in its folder.
"""

from __future__ import annotations

import json
import os
from functools import partial

from onnxdefs.registry.domain_layers import DomainLayer
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import VENDOR_DOMAINS, Domain
from onnxdefs.schema.records import Record, from_record, to_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

INDEX, RECORDS = "index.json", "records.jsonl"


def standard_layers() -> list[DomainLayer]:
    if not layout.IS_CHECKOUT:
        return read_bundle()
    folders = layout.domain_folders(layout.STANDARD)
    return [_compiled(folder) for folder in folders if os.path.basename(folder) not in VENDOR_DOMAINS]


def vendor_layer(domain: str) -> DomainLayer:
    return _compiled(os.path.join(layout.STANDARD, domain)) if layout.IS_CHECKOUT else read_bundle(domain)[0]


def _compiled(folder: str) -> DomainLayer:
    from onnxdefs.registry.folders import DomainFolder  # A wheel's lookup does without it, and its cache.

    return DomainFolder(folder).layer()


def _read_schema(folder: str, offset: int) -> OpSchema:
    with open(os.path.join(layout.STANDARD, folder, RECORDS), "rb") as stream:
        stream.seek(offset)
        return from_record(OpSchema, json.loads(stream.readline()), layout.STANDARD)


def read_bundle(folder: str = "") -> list[DomainLayer]:
    with open(os.path.join(layout.STANDARD, folder, INDEX), "rb") as stream:
        index = json.loads(stream.read())
    return [
        DomainLayer(
            from_record(Domain, domain),
            {name: {v: partial(_read_schema, folder, at) for v, at in of} for name, of in operators.items()},
        )
        for domain, operators in index
    ]


def bundle_files(domains: Mapping[Domain, Iterable[Record]]) -> Iterator[tuple[str, bytes]]:
    """The path and content of each file. All paths are relative to the standard's folder."""
    yield from bundle("", {each: domains[each] for each in domains if each.name not in VENDOR_DOMAINS})
    for domain, records in domains.items():
        if domain.name in VENDOR_DOMAINS:
            yield from bundle(domain.name, {domain: records})


def bundle(folder: str, domains: Mapping[Domain, Iterable[Record]]) -> Iterator[tuple[str, bytes]]:
    index, lines = [], bytearray()
    for domain, records in domains.items():
        operators: dict[str, list[tuple[int, int]]] = {}
        for record in records:
            operators.setdefault(record["name"], []).append((record["since_version"], len(lines)))
            lines += packed(record) + b"\n"
        index.append([to_record(domain), operators])
    yield os.path.join(folder, INDEX), json.dumps(index, separators=(",", ":")).encode()
    yield os.path.join(folder, RECORDS), bytes(lines)


def packed(record: object) -> bytes:
    return json.dumps(_relative(record), separators=(",", ":")).encode()


def _relative(data: object) -> object:
    if isinstance(data, dict):
        return {key: _relative(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(_relative, data))
    if isinstance(data, str) and data.startswith(layout.STANDARD + os.sep):
        return data.removeprefix(layout.STANDARD + os.sep).replace(os.sep, "/")
    return data
