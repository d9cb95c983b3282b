"""The domains that come with the package: from the bundle in a wheel, and from YAML in a checkout."""

from __future__ import annotations

import os

from onnxdefs.registry.bundle import read_bundle
from onnxdefs.registry.domain_layers import DomainLayer
from onnxdefs.schema import layout
from onnxdefs.schema.domains import VENDOR_DOMAINS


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
