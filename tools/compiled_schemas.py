"""The registry as it is shipped: in a wheel, and to the browser."""

import os

from onnxdefs.registry import runtimes
from onnxdefs.registry.bundle import bundle, bundle_files, packed
from onnxdefs.registry.folders import DomainFolder, open_folder, raise_faults
from onnxdefs.schema import layout


def compiled_files():
    """The path of each file within the folder of schemas, and its content."""
    yield from bundle_files(_records_of(open_folder(layout.STANDARD)))
    for folder in runtimes.shipped_folders().values():
        raise_faults(folder, [outcome := runtimes.compiled(folder)])
        place = os.path.relpath(folder, layout.STANDARD)
        yield os.path.join(place, runtimes.COMPILED), packed(outcome.records[0])
        yield from bundle(place, _records_of(map(DomainFolder, layout.added_domain_folders(folder))))


def _records_of(sources):
    domains = {}
    for source in sources:
        raise_faults(source.path, outcomes := source.outcomes())
        domains[source.domain] = [record for each in outcomes[1:] for record in each.records]
    return domains
