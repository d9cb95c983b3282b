"""Another way to write a node that has reached the goal's opset, and may not stay there."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.model.nodes import BoundNode
from onnxdefs.rewriting.offers import Answer, Offer, Refusal, Site, body_offers
from onnxdefs.rewriting.routes import Routes, steps_between
from onnxdefs.rewriting.steps import first_change


class Fitting:
    def __init__(self, routes: Routes) -> None:
        self._routes, self._goal = routes, routes.goal

    def concerns(self, node: BoundNode) -> bool:
        signature = node.form.signature
        return bool(signature and (self._goal.loader or self._routes[signature].bar))

    def answers(self, site: Site) -> Iterator[Answer]:
        assert site.form.signature is not None
        goal, route = self._goal, self._routes[site.form.signature]
        assert route.end is not None
        form, schema = site.form.under(route.end), route.end.schema
        if not (reason := route.bar or (goal.loader and goal.loader.misfit(form, site.operands))):
            return
        yield Refusal(reason)
        if (label := f"{schema.domain} {schema.label}") in site.evaded:
            return
        earlier, _ = first_change(
            steps_between(route.end, 0, goal.additions), form, site.operands, goal.doubts
        )
        offers = [earlier] if isinstance(earlier, Offer) else []
        if not (offers := offers + body_offers(form, site.operands, route.target)):
            yield Refusal(f"{schema.name} has no body to take its place.")
        if route.start.schema is not schema:
            offers += body_offers(site.form.under(route.start), site.operands, route.target, is_fallback=True)
        yield from (each._replace(evades=label) for each in offers)
