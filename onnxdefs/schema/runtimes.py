"""A runtime as data: what it loads, and where it departs from the standard."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import Literal

from onnxdefs.reporting.diagnostics import listed, printable, quoted
from onnxdefs.schema.behaviour import Case, Mention, Requirement, Snippet
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.equivalents import EqualForm
from onnxdefs.schema.errors import SchemaError
from onnxdefs.schema.frozen import EMPTY, Frozen, FrozenDict, derived, key
from onnxdefs.schema.op_schema import OpSchema
from onnxdefs.schema.packing import Unpacking
from onnxdefs.schema.records import Record, from_record
from onnxdefs.values.elements import BY_NAME, ElementType

RuntimeName = str | os.PathLike[str]
"""The name of a runtime, or the path of its folder. `@RELEASE` after either picks a release."""

Operator = tuple[str, str]
"""A domain and a name."""

Releases = tuple[str, ...]
"""Oldest first. A runtime that names none has one, which is called ""."""

WRONG_RESULT = "runtime-result"


class Versions(Frozen):
    """A range of IR versions or of opsets."""

    first: int = derived(name="min")
    """The first version."""
    last: int = derived(name="max")
    """The last version."""
    releases: Releases = derived()
    """The releases that load these. Where several ranges name a release, the first counts."""


class Kernel(Frozen):
    """Versions and types of an operator that a runtime runs."""

    operator: Mention = derived()
    """Such as `Conv` or `com.microsoft.Gelu`."""
    releases: Releases = derived()
    """The releases that have it."""
    versions: tuple[int, ...] = key(default=(), minimum=1, minItems=1)
    """The versions of the operator that it runs, such as 13 for Add-13. Without any, it runs all."""
    types: Mapping[str, frozenset[str]] = key(default=EMPTY)
    """The types that it takes for a type variable, an input or an output. One not named may have any."""


class Limit(Frozen):
    """A runtime's own rule, and what becomes of a node that breaks it."""

    rule: Requirement = derived()
    """The rule. A warning marks a node that goes wrong only for some values."""
    releases: Releases = derived()
    """The releases in which it holds."""
    outcome: Literal["fails", "crashes", "hangs", "differs"] = key(default="fails")
    """What the runtime does with a node that breaks it. The default is `fails`. With `differs` the code is
    `runtime-result`."""


class Terms(Frozen):
    """What a runtime asks of an operator beyond the standard, and what it lets pass."""

    operator: Mention | None = derived()
    """The operator. The terms that hold for every node have none."""
    releases: Releases = derived()
    """The releases in which they hold."""
    limits: tuple[Limit, ...] = derived()
    """Further conditions. They see what the operator's own rules see."""
    versions: tuple[int, ...] = key(default=(), minimum=1, minItems=1)
    """The versions of the operator to which this applies, such as 13 for Add-13. Without any, to all."""
    let: Mapping[str, Snippet] = key(default=EMPTY, propertyNames={"pattern": r"^[^\W\d]\w*$"})
    """Named expressions, evaluated when first read."""
    relax: tuple[Mention, ...] = key(default=())
    """The codes of findings that do not keep it from loading such a node."""
    shapes: Mapping[str, Snippet] = key(default=EMPTY)
    """Patterns that replace those of the operator's inputs, so that inference sees through a shape that the
    standard forbids."""
    output_shapes: Mapping[str, Snippet] = key(default=EMPTY)
    """Rules that replace those for the shapes of the operator's outputs, where the runtime's depart from
    them."""
    in_standard: Case | None = key(default=None)
    """How `convert --standard` rewrites a node that only `shapes` or `relax` let pass."""
    instead: tuple[EqualForm, ...] = key(default=())
    """Its own equal forms, which `convert --runtime` tries beside those of the operator."""
    counterpart: str | None = key(default=None)
    """For an operator that the runtime adds, the standard's operator that does the same. Hints name it."""
    inlined_in: tuple[int, ...] | None = key(default=None, minimum=1)
    """The opsets in which it inlines this operator, whatever `inlines_functions` says."""

    @property
    def require(self) -> tuple[Requirement, ...]:
        return tuple(limit.rule for limit in self.limits)

    @property
    def amends(self) -> bool:
        """Whether it changes the operator's schema, and does not just add limits."""
        return bool(self.relax or self.shapes or self.output_shapes or self.in_standard)


def relaxed_by(entries: Sequence[Terms]) -> set[str]:
    return {code.text for terms in entries for code in terms.relax}


class Runtime(Frozen):
    """What one release of a runtime runs. `Registry.under(name).runtime` gives one.

    `kernels` and `terms` hold the facts of every release. The methods answer for this one.
    """

    name: str = derived()
    """Its name."""
    description: str = key(default="")
    """What the runtime is."""
    releases: Releases = key(default=("",))
    """The releases that it describes, oldest first, as text. `NAME@RELEASE` picks one. A runtime that names
    none has one, whose name is empty."""
    all_ir_versions: tuple[Versions, ...] = key(default=(), name="ir_versions")
    """The IR versions that it loads. The default is all."""
    all_opsets: Mapping[str, tuple[Versions, ...]] = key(default=EMPTY, name="opsets")
    """The domains that it has, each with the opsets that it loads."""
    kernels: Mapping[Operator, tuple[Kernel, ...]] = key(default=EMPTY)
    """The kernels of the operators that it runs, such as `Conv` or `com.microsoft.Gelu`."""
    terms: Mapping[Operator | None, tuple[Terms, ...]] = derived(default=EMPTY)
    """What it asks beyond the standard, or lets pass."""
    cast_names: Mapping[str, str] = key(default=EMPTY, name="casts")
    """Element types that it computes in another type, where no kernel takes an input of that type."""
    inlines_functions: tuple[str, ...] = key(default=())
    """The domains whose function operators it replaces by their bodies, where no kernel fits."""
    dialect: str = key(default="")
    """A shipped runtime whose added operators it knows too. Its `kernels` say which of them it runs."""
    sorts_nodes: bool = key(default=False)
    """Whether it puts the nodes of the main graph in order, so that `node-order` is only a warning there.
    The default is false."""
    folds_constants: bool = key(default=False)
    """Whether it drops a branch that is never taken and an initializer that nothing reads, before it looks
    at them. The default is false."""
    refuse: Mapping[str, str] = key(default=EMPTY)
    """The codes of warnings that keep it from loading a model, each with the way out. Each becomes the
    error `RUNTIME/code`."""
    tolerate: Mapping[str, tuple[str, ...]] = key(default=EMPTY)
    """The codes of errors in spite of which it runs a model, so that they are warnings. Each has the kinds of
    places where that holds, such as `node`, `value`, `input` or `graph`, or none for anywhere."""
    amending: tuple[Operator, ...] = ()
    """The operators whose schemas some terms change. This and `limit_codes` spare reading all terms."""
    limit_codes: frozenset[str] = frozenset()
    is_lenient: bool = False
    """Whether its limits and its own output shapes are set aside."""
    folder: str = ""
    release: str = ""
    ir_versions: range = range(0)
    opsets: Mapping[str, range] = EMPTY
    """The domains that this release has. The default one is ""."""
    _by_release: dict[tuple[str, bool], Runtime] = EMPTY
    """What `at` has given. All releases share it."""

    @staticmethod
    def newest(record: Record, folder: str) -> Runtime:
        runtime = from_record(Runtime, record)
        tables = {name: Unpacking(getattr(runtime, name), folder) for name in ("kernels", "terms")}
        return runtime._replace(**tables, folder=folder, _by_release={}).at(runtime.releases[-1])

    def at(self, release: str) -> Runtime:
        """Another release. `1.20.1` stands for `1.20`, unless it is listed itself. Raises SchemaError."""
        if known := self._by_release.get((release, self.is_lenient)):
            return known
        meant = [each for each in self.releases if each and f"{release}.".startswith(f"{each}.")]
        if not meant and release not in self.releases:
            cause = f"those that were are {listed(self.releases, 'and')}" if self.release else "it names none"
            raise SchemaError(
                f"The release {quoted(release)} of {printable(self.name)} was not measured; {cause}."
            )
        release = max(meant, key=len, default=release)

        def loaded(ranges: Sequence[Versions]) -> range:
            return next((range(e.first, e.last + 1) for e in ranges if release in e.releases), range(0))

        opsets = FrozenDict({name: loaded(each) for name, each in self.all_opsets.items() if loaded(each)})
        other = self._replace(release=release, ir_versions=loaded(self.all_ir_versions), opsets=opsets)
        return self._by_release.setdefault((release, self.is_lenient), other)

    @property
    def casts(self) -> Mapping[ElementType, ElementType]:
        return {BY_NAME[source]: BY_NAME[target] for source, target in self.cast_names.items()}

    @property
    def label(self) -> str:
        """As `--runtime` takes it, and fit for a message. The bare name is the newest release."""
        return printable(self.name if self.release == self.releases[-1] else f"{self.name}@{self.release}")

    def span(self, releases: Collection[str]) -> str:
        """Some of its releases in words, such as `1.16 to 1.19, 1.24`."""
        runs = (list(run) for is_in, run in groupby(self.releases, releases.__contains__) if is_in)
        return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 3 else ", ".join(run) for run in runs)

    def knows(self, operator: Operator) -> bool:
        """Whether it has a kernel for any version of the operator."""
        return any(self.release in kernel.releases for kernel in self.kernels.get(operator, ()))

    def kernels_for(self, schema: OpSchema) -> list[Kernel]:
        return [each for each in self.all_kernels_for(schema) if self.release in each.releases]

    def all_kernels_for(self, schema: OpSchema) -> list[Kernel]:
        """Those of every release."""
        return [each for each in self.kernels.get((schema.domain, schema.name), ()) if _covers(each, schema)]

    def terms_for(self, schema: OpSchema | None) -> list[Terms]:
        """Those for every node, then those for this version of an operator."""
        entries = [each for each in self.all_terms_for(schema) if self.release in each.releases]
        if self.is_lenient:
            return [terms._replace(limits=(), output_shapes=EMPTY) for terms in entries]
        return [
            terms._replace(limits=tuple(each for each in terms.limits if self.release in each.releases))
            for terms in entries
        ]

    def all_terms_for(self, schema: OpSchema | None) -> list[Terms]:
        """Those of every release, with all their limits."""
        own = self.terms.get((schema.domain, schema.name), ()) if schema else ()
        return [*self.terms[None], *(each for each in own if schema and _covers(each, schema))]

    def rewriting_terms(self, schema: OpSchema) -> list[Terms]:
        """Those that say how the standard writes what they let pass."""
        return [terms for terms in self.terms_for(schema) if terms.in_standard]

    def relaxed(self, schema: OpSchema | None) -> set[str]:
        """The codes of the findings that it lets pass at a node of this schema, or anywhere else."""
        return relaxed_by(self.terms_for(schema))

    def inlines(self, schema: OpSchema, opset: int) -> bool:
        """Whether it replaces such a node by the operator's body, if no kernel fits."""
        if not (schema.body and opset >= schema.body.opsets[0]):
            return False
        stated = [each.inlined_in for each in self.terms_for(schema) if each.inlined_in is not None]
        return all(opset in each for each in stated) if stated else schema.domain in self.inlines_functions

    def code(self, rule_id: str) -> str:
        """The code of a finding by one of its own rules."""
        return f"{self.name}/{rule_id}"

    def code_of(self, limit: Limit) -> str:
        return WRONG_RESULT if limit.outcome == "differs" else self.code(limit.rule.id)

    @property
    def codes(self) -> set[str]:
        """Those that its own rules give, in any release."""
        return {*map(self.code, self.refuse), *(() if self.is_lenient else self.limit_codes)}

    def __repr__(self) -> str:
        return f"<Runtime {self.label}>"


def _covers(entry: Kernel | Terms, schema: OpSchema) -> bool:
    return not entry.versions or schema.since_version in entry.versions


def operator_named(name: str) -> Operator:
    """`Conv` is in the default domain. Any other operator has its domain in front."""
    domain, _, op_type = name.rpartition(".")
    return domain_key(domain), op_type
