"""What the releases of a runtime do with one operator version."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby

from onnxdefs.schema import OpSchema
from onnxdefs.schema.runtimes import Kernel, Limit, Releases, Runtime, Terms
from onnxdefs.values.elements import ElementType
from onnxdefs.values.typestrings import canonical_type, mentions

Types = Mapping[str, frozenset[str]]
"""By the name of a type variable, an input or an output."""


@dataclass(frozen=True)
class Standing:
    releases: Sequence[Runtime]
    """Oldest first."""
    schema: OpSchema
    opsets: range
    """Those that use this version."""

    @property
    def runtime(self) -> Runtime:
        return self.releases[-1]

    @cached_property
    def loaded(self) -> dict[Runtime, list[int]]:
        """The opsets of this version, for each release that loads any."""
        found = ((each, each.opsets.get(self.schema.domain, ())) for each in self.releases)
        return {each: both for each, own in found if (both := [n for n in self.opsets if n in own])}

    @cached_property
    def inlined(self) -> dict[str, list[int]]:
        """The opsets in which a release falls back on the function body."""
        return {
            each.release: found
            for each, opsets in (self.loaded.items() if self.schema.body else ())
            if (found := [opset for opset in opsets if each.inlines(self.schema, opset)])
        }

    @cached_property
    def allowed(self) -> Types:
        schema = self.schema
        spelled: dict[str, Iterable[str]] = {
            each.name: each.types for each in (*schema.inputs, *schema.outputs)
        }
        spelled |= {each.type_param_str: each.allowed_type_strs for each in schema.type_constraints}
        return {name: _canonical(frozenset(types)) for name, types in spelled.items()}

    @cached_property
    def kernels(self) -> dict[str, list[Types]]:
        """For each release that has any. Each names only what takes less than the schema allows."""
        found = {each.release: each.kernels_for(self.schema) for each in self.loaded}
        distinct = {id(kernel): kernel for kernels in found.values() for kernel in kernels}
        narrowed = {key: self._narrowed(kernel) for key, kernel in distinct.items()}
        return {release: [narrowed[id(each)] for each in own] for release, own in found.items() if own}

    def _narrowed(self, kernel: Kernel) -> Types:
        named = ((name, self.allowed.get(name, types), types) for name, types in kernel.types.items())
        return {name: allowed & types for name, allowed, types in named if allowed - types}

    @cached_property
    def running(self) -> Releases:
        return tuple(each for each in self.runtime.releases if each in self.kernels or each in self.inlined)

    @cached_property
    def terms(self) -> list[Terms]:
        """Those on this version, in any release."""
        own = self.runtime.terms.get((self.schema.domain, self.schema.name), ())
        return [each for each in own if not each.versions or self.schema.since_version in each.versions]

    @cached_property
    def limits(self) -> list[Limit]:
        """Each with the releases in which it matters."""
        found = (
            limit._replace(releases=_among(limit.releases, terms.releases, self.running))
            for terms in self.terms
            for limit in terms.limits
        )
        return [each for each in found if each.releases]

    def taken(self, release: str, name: str) -> frozenset[str]:
        """The types that any kernel of a release takes for a variable or a parameter."""
        return frozenset().union(
            *(each.get(name, self.allowed[name]) for each in self.kernels.get(release, ()))
        )

    def cast(self, name: str, taken: Collection[str]) -> dict[ElementType, ElementType]:
        """The types that it lacks there, and computes in one that it has."""
        return {
            source: target
            for source, target in self.runtime.casts.items()
            if f"tensor({source})" in self.allowed[name].difference(taken) and f"tensor({target})" in taken
        }

    @cached_property
    def elements(self) -> dict[str, frozenset[ElementType]]:
        """By release, those that some input or output can have in a kernel, or between casts."""
        found: dict[str, frozenset[ElementType]] = {}
        for _, alike in groupby(self.running, self.kernels.get):
            releases = list(alike)
            found |= dict.fromkeys(releases, self._elements(releases[0]))
        return found

    def _elements(self, release: str) -> frozenset[ElementType]:
        found: set[ElementType] = set()
        for each in (*self.schema.inputs, *self.schema.outputs):
            taken = self.taken(release, each.name)
            if each.type_str in self.allowed:
                taken &= self.taken(release, each.type_str)
            found |= elements_of(taken) | self.cast(each.name, taken).keys()
        return frozenset(found)


@cache
def elements_of(types: frozenset[str]) -> frozenset[ElementType]:
    return frozenset(element for element in ElementType if mentions(types, element))


@cache
def _canonical(types: frozenset[str]) -> frozenset[str]:
    return frozenset(map(canonical_type, types))


def _among(releases: Releases, *others: Releases) -> Releases:
    return tuple(each for each in releases if all(each in other for other in others))
