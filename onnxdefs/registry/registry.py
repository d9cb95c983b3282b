"""A set of schemas."""

from __future__ import annotations

from _thread import RLock

from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.domains import Domain, domain_key, domain_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Callable, Iterable, Mapping
    from typing import overload

    # Each operator's versions. A function stands in for a schema that has not been loaded yet.
    Entries = dict[str, dict[int, OpSchema | Callable[[], OpSchema]]]


class Registry:
    """Schemas by domain, name and version. `Registry()` is empty. It is safe to share between threads."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._domains: dict[str, Domain] = {}
        self._entries: dict[str, Entries] = {}

    @classmethod
    def standard(cls, opset: int | Mapping[str, int] | None = None) -> Registry:
        """A new registry with the standard's domains; with `opset`, restricted as by `restricted_to`."""
        registry = cls()
        for domain, entries in _standard_domains():
            registry._domains[domain.name], registry._entries[domain.name] = domain, entries
        return registry if opset is None else registry.restricted_to(opset)

    def restricted_to(self, opset: int | Mapping[str, int]) -> Registry:
        """A new registry that has, of the named domains, only the schemas current at that opset.

        A bare number is an opset of the default domain. Other domains are kept whole.
        """
        opsets = {"": opset} if isinstance(opset, int) else {domain_key(d): v for d, v in opset.items()}
        restricted = self.copy()
        for name, version in opsets.items():
            domain = restricted.domain(name)
            domain.require_opset(version)
            current = (
                (op, _newest(versions, version), versions)
                for op, versions in restricted._entries[name].items()
            )
            restricted._entries[name] = {op: {v: versions[v]} for op, v, versions in current if v is not None}
            restricted._domains[name] = domain._replace(
                max_version=version, last_release=min(version, domain.last_release)
            )
        return restricted

    def copy(self) -> Registry:
        """A registry with the same schemas. A change to either leaves the other as it is."""
        copy = type(self)()
        with self._lock:
            copy._domains = dict(self._domains)
            for domain, entries in self._entries.items():
                copy._entries[domain] = {
                    name: {v: e._replace() if isinstance(e, OpSchema) else e for v, e in versions.items()}
                    for name, versions in entries.items()
                }
        return copy

    def load(self, folder: str | os.PathLike[str]) -> None:
        """Add a folder of domains, or one domain's folder. A fault raises SchemaError, and adds nothing."""
        from onnxdefs.registry.folders import open_folder, raise_faults

        sources = open_folder(folder)
        raise_faults(str(folder), [outcome for source in sources for outcome in source.outcomes()])
        entries = [
            entry
            for source in sources
            for versions in source.entries().values()
            for entry in versions.values()
        ]
        self._add(
            [source.domain for source in sources],
            [e if isinstance(e, OpSchema) else e() for e in entries],
            reloads=True,
        )

    # Lookup

    def find(self, op_type: str, opset: int | None = None, domain: str = "") -> OpSchema | None:
        """The schema with the highest version not above `opset`, or None."""
        with self._lock:
            versions = self._entries.get(domain_key(domain), {}).get(op_type, {})
            if (version := _newest(versions, opset)) is None:
                return None
            entry = versions[version]
            if not isinstance(entry, OpSchema):
                entry = versions[version] = entry()
            return entry

    if TYPE_CHECKING:

        @overload
        def get_schema(self, op_type: str, domain: str = "") -> OpSchema: ...
        @overload
        def get_schema(
            self, op_type: str, max_inclusive_version: int | None, domain: str = ""
        ) -> OpSchema: ...
        def get_schema(self, *args: object, **kwargs: object) -> OpSchema: ...

    else:

        def get_schema(self, op_type, max_inclusive_version=None, domain=""):
            """The schema with the highest version not above the given one. Raises SchemaError."""
            opset, domain = _opset_and_domain(max_inclusive_version, domain)
            if schema := self.find(op_type, opset, domain):
                return schema
            from onnxdefs.registry.hints import explain_absence

            raise SchemaError(" ".join(filter(None, explain_absence(self, op_type, opset, domain))))

    def has(self, op_type: str, max_inclusive_version: int | str | None = None, domain: str = "") -> bool:
        """Whether `get_schema` would find a schema."""
        opset, domain = _opset_and_domain(max_inclusive_version, domain)
        return _newest(self.versions(op_type, domain), opset) is not None

    def versions(self, op_type: str, domain: str = "") -> list[int]:
        """The versions of an operator, in order."""
        with self._lock:
            return sorted(self._entries.get(domain_key(domain), {}).get(op_type, ()))

    def history(self, op_type: str, domain: str = "") -> list[OpSchema]:
        """Every version of an operator, in order."""
        with self._lock:
            return [self.get_schema(op_type, version, domain) for version in self.versions(op_type, domain)]

    def names(self, domain: str = "") -> list[str]:
        """The names of a domain's operators, in order."""
        with self._lock:
            return sorted(self._entries.get(domain_key(domain), ()))

    def opset(self, version: int | None = None, domain: str = "") -> list[OpSchema]:
        """The schemas that are current at one opset of a domain, deprecated ones included."""
        with self._lock:
            return [schema for name in self.names(domain) if (schema := self.find(name, version, domain))]

    def get_all_schemas(self) -> list[OpSchema]:
        """The latest version of every operator."""
        with self._lock:
            return [schema for domain in self.domains for schema in self.opset(None, domain)]

    def get_all_schemas_with_history(self) -> list[OpSchema]:
        """Every version of every operator."""
        with self._lock:
            return [
                each
                for domain in self.domains
                for name in self.names(domain)
                for each in self.history(name, domain)
            ]

    def get_function_ops(self) -> list[OpSchema]:
        """The latest version of every operator that has a function body."""
        return [schema for schema in self.get_all_schemas() if schema.body]

    # Domains

    @property
    def domains(self) -> dict[str, Domain]:
        """Each domain by its name, which is "" for the default one."""
        with self._lock:
            return dict(sorted(self._domains.items()))

    def domain(self, name: str = "") -> Domain:
        """One domain, with its range of opsets. Raises SchemaError."""
        if (domain := self._domains.get(domain_key(name))) is None:
            known = ", ".join(map(domain_name, self.domains)) or "none"
            raise SchemaError(f"There is no domain {domain_name(name)!r}. The domains are: {known}.")
        return domain

    def schema_version_map(self) -> dict[str, tuple[int, int]]:
        """The first and the latest opset of each domain."""
        return {name: (domain.min_version, domain.max_version) for name, domain in self.domains.items()}

    def set_domain_to_version(
        self, domain: str, min_version: int, max_version: int, last_release_version: int = -1
    ) -> None:
        """Add a domain, or change its range. The last release is by default the latest opset."""
        name, release = (
            domain_key(domain),
            max_version if last_release_version == -1 else last_release_version,
        )
        if min_version > max_version or release > max_version:
            raise SchemaError(
                f"The first opset and the last release of {domain!r} cannot be above {max_version}."
            )
        with self._lock:
            known = self._domains.get(name) or Domain(name, min_version, max_version, release)
            self._domains[name] = known._replace(
                min_version=min_version, max_version=max_version, last_release=release
            )
            self._entries.setdefault(name, {})

    def remove_domain(self, domain: str) -> None:
        """Forget a domain and all of its schemas."""
        with self._lock:
            name = self.domain(domain).name
            del self._domains[name], self._entries[name]

    # Registration

    def register_schema(self, schema: OpSchema) -> None:
        """Add a schema, ours or onnx's, and widen its domain's range to hold it. Raises SchemaError."""
        from onnxdefs.registry.admission import admit

        schema = admit(schema)
        version = schema.since_version
        self._add([Domain(schema.domain, version, version, version)], [schema])

    def deregister_schema(self, op_type: str, version: int, domain: str = "") -> None:
        """Remove exactly this version of an operator. Raises SchemaError if there is none."""
        with self._lock:
            entries = self._entries.get(domain_key(domain), {})
            if entries.get(op_type, {}).pop(version, None) is None:
                raise SchemaError(
                    f"{op_type} has no version {version} in {domain_name(domain)} to deregister."
                )
            if not entries[op_type]:
                del entries[op_type]

    def _add(self, domains: Iterable[Domain], schemas: list[OpSchema], reloads: bool = False) -> None:
        """With `reloads`, a schema replaces one that came from the same file."""
        with self._lock:
            for new in schemas:
                if new.since_version in self.versions(new.name, new.domain):
                    old = self.get_schema(new.name, new.since_version, new.domain)
                    if reloads and old.file == new.file:
                        continue
                    places = f"at {old.file}:{old.line} and at {new.file}:{new.line}"
                    raise SchemaError(f"{new.label} of {domain_name(new.domain)} is defined twice: {places}.")
            for domain in domains:
                self._domains[domain.name] = _widened(self._domains.get(domain.name, domain), domain)
                self._entries.setdefault(domain.name, {})
            for new in schemas:
                self._entries[new.domain].setdefault(new.name, {})[new.since_version] = new

    def __repr__(self) -> str:
        return f"<Registry of {', '.join(map(domain_name, self.domains)) or 'no domain'}>"


def _standard_domains() -> Iterable[tuple[Domain, Entries]]:
    if layout.IS_CHECKOUT:
        from onnxdefs.registry.folders import open_folder

        return [(source.domain, source.entries()) for source in open_folder(layout.STANDARD)]
    from onnxdefs.registry.bundle import read_bundle

    return read_bundle()


def _newest(versions: Iterable[int], opset: int | None) -> int | None:
    return max((version for version in versions if opset is None or version <= opset), default=None)


def _opset_and_domain(second: int | str | None, domain: str) -> tuple[int | None, str]:
    """In onnx's functions, the second argument is a version or a domain."""
    return (None, second) if isinstance(second, str) else (second, domain)


def _widened(old: Domain, new: Domain) -> Domain:
    low, high = min(old.min_version, new.min_version), max(old.max_version, new.max_version)
    return old._replace(
        min_version=low, max_version=high, last_release=max(old.last_release, new.last_release)
    )
