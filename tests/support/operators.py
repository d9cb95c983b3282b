"""Running a test once for each operator."""

import pytest

from onnxdefs.registry.default import default_registry

REGISTRY = default_registry()
DOMAINS = {name: domain for domain in REGISTRY.domains for name in REGISTRY.names(domain)}

each_operator = pytest.mark.parametrize("operator", DOMAINS)


def history(operator):
    return REGISTRY.history(operator, DOMAINS[operator])


def opsets_of(schema):
    """The opsets in which a schema is current."""
    later = [
        version for version in REGISTRY.versions(schema.name, schema.domain) if version > schema.since_version
    ]
    return range(schema.since_version, min(later, default=REGISTRY.domain(schema.domain).max_version + 1))
