"""The deliberate differences from the oracles."""

from functools import cache
from pathlib import Path

import yaml


@cache
def _entries():
    return yaml.safe_load(Path(__file__).with_name("differences.yaml").read_text(encoding="utf-8"))


def is_deliberate(kind, schema, detail=""):
    """Whether a difference is listed. An entry's `matching` must be part of the detail."""
    return any(
        entry["kind"] == kind
        and schema.name in entry["operators"]
        and schema.since_version in entry.get("versions", [schema.since_version])
        and entry.get("matching", "") in detail
        and entry["reason"]
        for entry in _entries()
    )
