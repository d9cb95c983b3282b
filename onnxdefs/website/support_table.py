"""The section on where an operator version runs: in which releases, for which types, within which limits."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from onnxdefs.reporting.diagnostics import listed
from onnxdefs.schema.runtimes import Limit, Runtime
from onnxdefs.website import addresses
from onnxdefs.website.behaviour import message
from onnxdefs.website.equal_forms import ways_round
from onnxdefs.website.interface import type_lines
from onnxdefs.website.markup import code, inline, plain, section, table
from onnxdefs.website.reference import Version
from onnxdefs.website.support import Standing, Types

_OUTCOMES = {"fails": "Fails", "crashes": "Crashes", "hangs": "Hangs", "differs": "Wrong result"}


def runtimes(version: Version) -> str:
    """A runtime that lacks the domain is left out."""
    rows = (_row(version, support) for support in version.supports)
    return section(
        "## Runtimes { .support data-search-exclude }",
        table(("Runtime", "Releases", "Types and limits"), rows),
    )


def outcome(limit: Limit) -> str:
    if limit.rule.severity == "error":
        return _OUTCOMES[limit.outcome]
    return "Wrong for some values" if limit.outcome == "differs" else "Warning"


def limit_text(limit: Limit) -> str:
    hint = limit.rule.hint.text.strip() if limit.rule.hint else ""
    return f"{message(limit.rule.message.text, {})} {message(hint[:1].upper() + hint[1:], {})}".strip()


def _row(version: Version, support: Standing) -> tuple[str, str, str]:
    runtime = support.runtime
    page = version.link(addresses.runtime_page(runtime.name))
    device = inline(runtime.description.partition(". ")[0].strip().removeprefix(f"{runtime.name}, "))
    name = f"[{plain(runtime.name)}]({page})<br><small>{device.rstrip('.')}</small>"
    if not support.running:
        return name, '<b class="no">None</b>', _absence(support) + ways_round(support)
    lines = [*_types(support), *_fallback(support), *(_limit(support, each) for each in support.limits)]
    if any(terms.limits for terms in runtime.terms[None]):
        lines.append(f"It also has [limits on every node]({page}#every-node).")
    is_limited = any(runtime.release in each.releases for each in support.limits)
    mark = "yes" if runtime.release in support.running and not is_limited else "partly"
    releases = f'<b class="{mark}">{plain(runtime.span(support.running)) or "Any release"}</b>'
    return name, releases, "".join(f'<span class="fact">{each}</span>' for each in lines)


def _absence(support: Standing) -> str:
    if support.loaded:
        return "It does not have this version."
    domain = support.schema.domain
    last = next(each for each in reversed(support.releases) if domain in each.opsets)
    return (
        f"{plain(last.release) or 'It'} loads opsets {last.opsets[domain][0]} to {last.opsets[domain][-1]}."
    )


def _when(runtime: Runtime, releases: Collection[str], usual: Collection[str]) -> str:
    return "" if set(releases) == set(usual) else f" in {plain(runtime.span(releases))}"


def _limit(support: Standing, limit: Limit) -> str:
    when = _when(support.runtime, limit.releases, support.running)
    return f"<b>{outcome(limit)}{when}:</b> {limit_text(limit)}{ways_round(support, limit)}"


def _fallback(support: Standing) -> Iterator[str]:
    if not support.inlined or all(support.kernels.get(each) == [{}] for each in support.running):
        return
    release, opsets = [*support.inlined.items()][-1]
    is_everywhere = opsets == next(own for each, own in support.loaded.items() if each.release == release)
    yield (
        f"{'Other types' if support.kernels else 'All types'} for which it has the operators of the "
        f"[function body](#function-body){'' if is_everywhere else f', at opset {listed(opsets)}'}"
        + _when(support.runtime, support.inlined, support.running)
    )


def _types(support: Standing) -> Iterator[str]:
    """A line for each variable. Where only some combinations of their types run, a line for each of those."""
    if not support.kernels:
        return
    names = dict.fromkeys(name for kernels in support.kernels.values() for each in kernels for name in each)
    if not names:
        yield "All types" + _when(support.runtime, support.kernels, support.running)
    elif all(_are_independent(kernels, names) for kernels in support.kernels.values()):
        yield from (f"{code(name)}: {_variable(support, name)}" for name in names)
    else:
        yield from _combinations(support)


def _are_independent(kernels: list[Types], names: Iterable[str]) -> bool:
    return sum(len({each.get(name) for each in kernels}) > 1 for name in names) <= 1


def _variable(support: Standing, name: str) -> str:
    taken = {release: support.taken(release, name) for release in support.kernels}
    ever = frozenset[str]().union(*taken.values())
    groups: dict[tuple[str, ...], list[str]] = {}
    for each in sorted(ever):
        groups.setdefault(tuple(release for release, types in taken.items() if each in types), []).append(
            each
        )
    parts = [
        _words(types) + _when(support.runtime, releases, support.running)
        for releases, types in sorted(groups.items(), key=lambda group: (-len(group[0]), group[0]))
    ]
    if support.running in groups and (most := _most(support, name, groups[support.running], ever)):
        parts = [most, *(each.replace(" in ", " only in ") for each in parts[1:])]
    return "; ".join([*parts, *_casts(support, name, [*taken.values()][-1])])


def _most(support: Standing, name: str, always: Collection[str], ever: Collection[str]) -> str:
    """The types by what is lacking, where that is much shorter."""
    lacking = support.allowed[name].difference(ever)
    if 2 * len(lacking) >= len(always) or len(always) < 5:
        return ""
    return f"all but {_words(lacking)}" if lacking else "all"


def _combinations(support: Standing) -> Iterator[str]:
    def covers(wide: Types, narrow: Types) -> bool:
        return all(narrow.get(name, support.allowed[name]) <= types for name, types in wide.items())

    casts: dict[str, None] = {}
    for kernel in [*support.kernels.values()][-1]:
        releases = [key for key, own in support.kernels.items() if any(covers(each, kernel) for each in own)]
        parts = (
            f"{code(name)}: {_most(support, name, types, types) or _words(types)}"
            for name, types in kernel.items()
        )
        yield (" with ".join(parts) or "All types") + _when(support.runtime, releases, support.running)
        for name in kernel:
            casts |= dict.fromkeys(_casts(support, name, support.taken([*support.kernels][-1], name)))
    yield from casts


def _casts(support: Standing, name: str, taken: Collection[str]) -> list[str]:
    return [f"{source} is computed as {target}" for source, target in support.cast(name, taken).items()]


def _words(types: Iterable[str]) -> str:
    return plain(", ".join(type_lines(list(types)))) or "none"
