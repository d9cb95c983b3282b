"""Moving a node to a version and back: what to do, when that fails, an example, and the rule."""

from __future__ import annotations

import re
from collections.abc import Iterator

from onnxdefs.authoring.diff.migrations import route_text
from onnxdefs.proto import ModelProto
from onnxdefs.schema import OpSchema
from onnxdefs.website import derived_steps
from onnxdefs.website.behaviour import message
from onnxdefs.website.conversions import conversions
from onnxdefs.website.derived_steps import Derived
from onnxdefs.website.glossary import name_links
from onnxdefs.website.listings import Links, listing, names_in
from onnxdefs.website.markup import inline, joined, section
from onnxdefs.website.node_text import node_text
from onnxdefs.website.reference import Version
from onnxdefs.website.ways import Way, ways

_RAISED = re.compile(r"Impossible\(\"(.+?)\"\)")
_LEGEND = {
    "when": "The first <code>when</code> that may hold applies. "
    "Its names are those of the node before the step.",
    "surely": "<code>surely(x)</code> holds only if <code>x</code> is known to be true.",
    "set": "<code>set a = x</code> keeps the node and writes out its <code>a</code>, so that "
    "<code>set a = a</code> keeps a default from changing.",
    "drop": "<code>drop a</code> leaves <code>a</code> out.",
    "Self": "<code>Self</code> is this operator after the step, "
    "with the node's attributes unless it is given others.",
}
_OTHER_OPSET = "Nodes that are written in another opset are then converted from there."


def migration(version: Version) -> str:
    return section(
        "## Migration { #migration data-search-exclude }", *(_way(version, each) for each in ways(version))
    )


def _way(version: Version, way: Way) -> str:
    own = version.schema.migration
    title = f"Up from opset {way.start}" if way.is_up else f"Down to opset {way.goal}"
    stated = (own.up_in_words if way.is_up else own.down_in_words) or way.route.reason
    steps = [each for each in derived_steps.steps(way) if _is_left_to_say(each, way, stated)]
    has_edits = any(each.body or each.edits for each in way.route.cases)
    return joined(
        f"**{title}.** {_words(way, inline(stated), steps)}\n{{ #{'up' if way.is_up else 'down'} .way }}",
        _obstacles(way, stated),
        *dict.fromkeys(
            f"`convert` may warn: {inline(each.warning)}" for each in way.route.cases if each.warning
        ),
        *(_examples(version, way) if has_edits or any(each.is_move for each in steps) else ()),
        _source(version, way) if way.route.cases else "",
    )


def _is_left_to_say(derived: Derived, way: Way, stated: str) -> bool:
    """Cases may have their own way with a difference, above all those that write other nodes."""
    cases = way.route.cases
    is_handled = (
        any(each.body or derived.name in each.edits for each in cases) or f"`{derived.name}`" in stated
    )
    return not cases or (bool(derived.name) and not is_handled)


def _words(way: Way, stated: str, steps: list[Derived]) -> str:
    sentences = [each.text for each in steps]
    if way.route.cases:
        sentences.insert(0, stated or "Follow the rule below.")
    elif way.target is None or way.target.deprecated:
        state = "That opset lacks the operator" if way.target is None else "The operator is deprecated there"
        has_body = way.source.body is not None
        way_out = "so write the node out as its function body" if has_body else "and nothing stands in for it"
        sentences = [f"{state}, {way_out}.", stated]
    else:
        sentences = [*(sentences or ["Keep the node."]), stated]
    return " ".join(filter(None, sentences))


def _obstacles(way: Way, stated: str) -> str:
    cases = way.route.cases
    text = route_text(way.route) if cases else ""
    reasons = [message(each.impossible.text, {}) for each in cases if each.impossible]
    reasons += (message(f"{each[0].upper()}{each[1:]}.", {}) for each in _RAISED.findall(text))
    reasons += (each.text for each in derived_steps.obstacles(way) if _is_left_to_say(each, way, stated))
    # Cases that look at types may have a way for the new ones, and the words then say so.
    if not re.search(r"\.(dtype|kind)\b", text):
        reasons += derived_steps.lacking_types(way)
    fallback = ", and `convert` then tries the function body" if way.source.body else ""
    return section(
        f"That cannot always be done{fallback}:", "\n".join(f"- {each}" for each in dict.fromkeys(reasons))
    )


def _examples(version: Version, way: Way) -> Iterator[str]:
    for before, after in conversions(way, version.registry):
        sides = (_figure("Before", way.start, before), _figure("After", way.goal, after))
        yield f'<div class="conversion">{"".join(sides)}</div>'


def _figure(title: str, opset: int, model: ModelProto) -> str:
    nodes = listing({}, node_text(model.graph))
    return f"<figure><figcaption>{title}, in opset {opset}</figcaption>{nodes}</figure>"


def _source(version: Version, way: Way) -> str:
    text = route_text(way.route)
    legend = [words for name, words in _LEGEND.items() if name in names_in(text)]
    legend += [_OTHER_OPSET] if any(each.opset for each in way.route.cases) else []
    rule = listing(_links(version.schema, way), text) + f"<p>{' '.join(legend)}</p>" * bool(legend)
    return f'<details class="source"><summary>The rule that convert follows</summary>{rule}</details>'


def _links(schema: OpSchema, way: Way) -> Links:
    """On the way up, a name means what it does in the version before."""
    own = name_links(schema)
    if not way.is_up:
        return own
    older = name_links(way.source).items()
    shared = {name: place for name, place in own.items() if place.startswith(("let-", "builtin-"))}
    return shared | {
        name: f"{way.source.since_version}#{place}"
        for name, place in older
        if not place.startswith("builtin-")
    }
