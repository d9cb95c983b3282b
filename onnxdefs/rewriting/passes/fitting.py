"""Another way to write a node that has reached the goal's opset, and may not stay there."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.model.forms import Form
from onnxdefs.model.nodes import BoundNode
from onnxdefs.rewriting.offers import Answer, Offer, Refusal, Site, body_offers
from onnxdefs.rewriting.passes.casting import cast_offers
from onnxdefs.rewriting.passes.equal_forms import EqualForms, first_of, later_versions
from onnxdefs.rewriting.passes.folding import constant_offers, is_constant
from onnxdefs.rewriting.routes import Route, Routes, steps_between
from onnxdefs.rewriting.steps import first_change

_DOUBT = "doubt"
"""What an offer evades if it is made for a node of which the runtime only warns."""


class Fitting:
    is_local = True

    def __init__(self, routes: Routes, forms: EqualForms) -> None:
        self._routes, self._goal, self._forms = routes, routes.goal, forms

    def concerns(self, node: BoundNode) -> bool:
        signature = node.form.signature
        return bool(signature and (self._goal.loader or self._routes[signature].bar))

    def answers(self, site: Site) -> Iterator[Answer]:
        assert site.form.signature is not None
        loader, route = self._goal.loader, self._routes[site.form.signature]
        assert route.end is not None
        form = site.form.under(route.end)
        if not (reason := route.bar or self._objection(site, form)):
            yield from self._precautions(site, form, route)
            return
        if not route.bar and self._will_be_stored(site):
            if is_constant(site.node):
                yield from self._forms.of_runtime(form, site.operands)
            return
        yield Refusal(reason)
        if not route.bar and site.around.in_function and self._fits_once_inlined(site, form):
            return
        offers, schema = list(self._offers(site, form, route)), route.end.schema
        if not offers and (route.bar or not (loader and loader.runtime.kernels_for(schema))):
            yield Refusal(f"{schema.name} has no body to take its place.")
        yield from site.detours(offers)

    def _objection(self, site: Site, form: Form) -> str | None:
        """The runtime's error, or even its warning if the node is there to lift one."""
        if (loader := self._goal.loader) is None:
            return None
        judge = loader.doubt if _DOUBT in site.evaded else loader.misfit
        return judge(form, site.operands, site.around.surroundings)

    def _precautions(self, site: Site, form: Form, route: Route) -> Iterator[Offer]:
        """For a node that the runtime gets wrong for some values. If no offer is safe, the node stays."""
        loader = self._goal.loader
        if loader and not site.evaded and loader.doubt(form, site.operands, site.around.surroundings):
            offers = self._offers(site, form, route)
            yield from (each._replace(evades=_DOUBT, is_fallback=True) for each in offers)

    def _fits_once_inlined(self, site: Site, form: Form) -> bool:
        outside, loader = site.around._replace(in_function=False).surroundings, self._goal.loader
        return bool(loader and not loader.misfit(form, site.operands, outside))

    def _will_be_stored(self, site: Site) -> bool:
        """An initializer needs no kernel."""
        is_folded = self._goal.folds and all(each.is_constant for each in site.around.outputs)
        return (is_constant(site.node) or is_folded) and not site.around.in_function

    def _offers(self, site: Site, form: Form, route: Route) -> Iterator[Offer]:
        assert route.end is not None
        goal, schema, operands = self._goal, route.end.schema, site.operands
        offers: list[Offer] = []
        alike = later_versions(form, operands, goal)
        if goal.loader and not is_constant(site.node):
            yield from (each._replace(evades="constant") for each in constant_offers(site, {"": 13}))
            # Casts would only hide a warning, or a fault that takes the neighbours too.
            if goal.loader.misfit(form, operands):
                yield from cast_offers(site, form, goal.loader)
            offers += [*self._forms.of_runtime(form, operands), *self._forms.of_operator(alike, operands)]
        earlier, _ = first_change(steps_between(route.end, 0, goal.additions), form, operands, goal.doubts)
        offers += [earlier] if isinstance(earlier, Offer) else []
        offers += first_of(body_offers(each, operands, route.target) for each in alike)
        if route.start.schema is not schema:
            offers += body_offers(site.form.under(route.start), operands, route.target, is_fallback=True)
        yield from (each._replace(evades=f"{schema.domain} {each.evades or each.subject}") for each in offers)
