"""What the site's script knows: every domain, operator and code, with the versions that have it."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from onnxdefs.schema import OpSchema
from onnxdefs.schema.naming import rule_code
from onnxdefs.website.addresses import domain_slug, slug
from onnxdefs.website.reference import Reference


class Landmark(NamedTuple):
    """A place in a manual that search finds by its name, such as a diagnostic code."""

    name: str
    text: str
    page: str
    anchor: str


def catalog(reference: Reference, landmarks: Sequence[Landmark]) -> str:
    domains = [
        {"name": domain_slug(each.name), "opsets": [*each.opsets], "isApart": reference.is_apart(each.name)}
        for each in reference.domains
    ]
    places = [each._replace(text=_unmarked(each.text))._asdict() for each in landmarks]
    known = {"domains": domains, "operators": [*map(_operator, reference.histories())], "landmarks": places}
    return json.dumps(known, separators=(",", ":"))


def _operator(history: Sequence[OpSchema]) -> dict[str, object]:
    latest = history[-1]
    rules: dict[str, list[int]] = {}
    for schema in history:
        for rule in schema.rules.require:
            rules.setdefault(rule.id, []).append(schema.since_version)
    return {
        "domain": domain_slug(latest.domain),
        "name": slug(latest.name),
        "summary": _unmarked(latest.summary),
        "knownAs": [*dict.fromkeys(name for names in latest.known_as.values() for name in names)],
        "versions": [each.since_version for each in history],
        "codePrefix": rule_code(latest, ""),
        "rules": rules,
    }


def _unmarked(text: str) -> str:
    return re.sub("[`$]", "", text)
