"""A set of schemas."""

from __future__ import annotations

import os
from _thread import RLock
from functools import reduce

from onnxdefs.registry.bundle import standard_layers, vendor_layer
from onnxdefs.registry.domain_layers import DomainLayer, newest
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.domains import VENDOR_DOMAINS, Domain, domain_key, domain_name, is_standard_domain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping
    from typing import Any, TypeVar, overload

    from onnxdefs.registry.runtimes import Addition
    from onnxdefs.schema.runtimes import Runtime, RuntimeName

    T = TypeVar("T")


class Registry:
    """Schemas by domain, name and version. `Registry()` is empty. Threads can share it, and it pickles.

    The shipped `com.microsoft` lies beneath all else. Lookups find its operators, unless one of that name
    was added to the domain. The `get_all` methods, `get_function_ops` and `schema_version_map` leave it out.
    """

    def __init__(self) -> None:
        self._lock = RLock()
        self._layers: dict[str, DomainLayer] = {}
        self._vendors: dict[str, DomainLayer | None] = {}  # None until it is first needed.
        self._removed: set[str] = set()
        self._derived: dict[object, Any] = {}
        self._runtimes: dict[str, str] = {}  # The folders of those that were loaded, by name.
        self.runtime: Runtime | None = None
        """The runtime whose view of the schemas this is, in a registry that `under` gave."""

    @classmethod
    def standard(cls, opset: int | Mapping[str, int] | None = None) -> Registry:
        """A new registry with the shipped domains; with `opset`, restricted as by `restricted_to`."""
        registry = cls()
        registry._put(standard_layers())
        registry._vendors = dict.fromkeys(VENDOR_DOMAINS)
        return registry if opset is None else registry.restricted_to(opset)

    def restricted_to(self, opset: int | Mapping[str, int]) -> Registry:
        """A new registry that has, of the named domains, only the schemas current at that opset.

        A bare number is an opset of the default domain. Other domains are kept whole.
        """
        restricted = self.copy()
        for name, version in ({"": opset} if isinstance(opset, int) else opset).items():
            restricted.domain(name).require_opset(version)
            for layer in restricted._layers_of(name):
                layer.keep_only(version)
        return restricted

    def copy(self) -> Registry:
        """A registry with the same schemas. A change to either leaves the other as it is."""
        with self._lock:
            copy = self.without_vendors()
            copy._vendors = {name: layer and layer.copy() for name, layer in self._vendors.items()}
            copy._removed = set(self._removed)
        return copy

    def without_vendors(self) -> Registry:
        """A copy without the shipped `com.microsoft`. What was added to that domain stays."""
        copy = type(self)()
        with self._lock:
            copy._put(layer.copy() for layer in self._layers.values())
            copy._runtimes, copy.runtime = dict(self._runtimes), self.runtime
        return copy

    def load(self, folder: str | os.PathLike[str]) -> None:
        """Add a folder of domains and runtimes, or one's own. A fault raises SchemaError, and adds none.

        The domains of another checkout of this project stand in for the shipped ones.
        """
        from onnxdefs.registry.folders import Compilation, open_folder, raise_faults
        from onnxdefs.registry.misnamed import misnamed
        from onnxdefs.registry.runtimes import outcomes_of

        sources, runtimes = open_folder(folder), layout.runtimes_in(folder)
        raise_faults(os.fspath(folder), [Compilation([], misnamed(os.path.abspath(folder)))])
        raise_faults(str(folder), [outcome for each in runtimes.values() for outcome in outcomes_of(each)])
        raise_faults(str(folder), [outcome for source in sources for outcome in source.outcomes()])
        layers = [source.layer() for source in sources]
        if sources and layout.clone_of(sources[0].path):
            self._replace_shipped(layers)
        else:
            self._add_layers(layers)
        self._runtimes |= runtimes

    def _add_layers(self, layers: list[DomainLayer]) -> None:
        schemas = [schema for layer in layers for schema in layer.schemas()]
        self._add([layer.domain for layer in layers], schemas, reloads=True)

    def _replace_shipped(self, layers: list[DomainLayer]) -> None:
        """What was added to those domains stays."""
        names = {layer.domain.name for layer in layers}
        with self._lock:
            draft = self.without_vendors()
            for shipped in standard_layers():
                if shipped.domain.name in names & draft._layers.keys():
                    draft._layers[shipped.domain.name].drop(shipped)
            draft._add_layers([layer for layer in layers if layer.domain.name not in self._vendors])
            self._put(layer for name, layer in draft._layers.items() if name in names)
            self._vendors |= {each.domain.name: each for each in layers if each.domain.name in self._vendors}

    # Runtimes

    @property
    def runtimes(self) -> dict[str, str]:
        """The folder of each runtime by its name: the shipped ones, and those that `load` found."""
        from onnxdefs.registry.runtimes import shipped_folders

        return shipped_folders() | self._runtimes

    def under(self, runtime: RuntimeName | None) -> Registry:
        """A new registry as a runtime sees this one: with its operators, and without the rules it relaxes.

        The runtime is given by its name or its folder, and a release as in `onnxruntime@1.20`. None gives
        this registry. Raises SchemaError.
        """
        if runtime is None:
            return self
        from onnxdefs.registry.overlay import overlay
        from onnxdefs.registry.runtimes import choose

        chosen = choose(runtime, self.runtimes)
        if self.runtime is None:
            overlay(copy := self.copy(), chosen)
            return copy
        if (self.runtime.folder, self.runtime.release) != (chosen.folder, chosen.release):
            raise SchemaError(f"This registry is under the runtime {self.runtime.label!r} already.")
        return self

    def addition(self, op_type: str, opset: int | None = None, domain: str = "") -> Addition | None:
        """The operator of this name that one of the runtimes adds, whether or not this registry has it."""
        from onnxdefs.registry.runtimes import find_addition

        return find_addition(self.runtimes.values(), op_type, opset, domain_key(domain))

    # Lookup

    def find(self, op_type: str, opset: int | None = None, domain: str = "") -> OpSchema | None:
        """The schema with the highest version not above `opset`, or None."""
        with self._lock:
            layer = self._layer_with(op_type, domain)
            if layer is None or (version := newest(layer.operators[op_type], opset)) is None:
                return None
            return layer.schema(op_type, version)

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
        return newest(self.versions(op_type, domain), opset) is not None

    def versions(self, op_type: str, domain: str = "") -> list[int]:
        """The versions of an operator, in order."""
        with self._lock:
            layer = self._layer_with(op_type, domain)
            return sorted(layer.operators[op_type]) if layer else []

    def history(self, op_type: str, domain: str = "") -> list[OpSchema]:
        """Every version of an operator, in order."""
        with self._lock:
            return [self.get_schema(op_type, version, domain) for version in self.versions(op_type, domain)]

    def names(self, domain: str = "") -> list[str]:
        """The names of a domain's operators, in order."""
        with self._lock:
            return sorted({name for layer in self._layers_of(domain) for name in layer.operators})

    def opset(self, version: int | None = None, domain: str = "") -> list[OpSchema]:
        """The schemas that are current at one opset of a domain, deprecated ones included."""
        with self._lock:
            return [schema for name in self.names(domain) if (schema := self.find(name, version, domain))]

    def get_all_schemas(self) -> list[OpSchema]:
        """The latest version of every operator."""
        with self._lock:
            return [
                layer.schema(name, max(versions))
                for layer in self._listed()
                for name, versions in sorted(layer.operators.items())
            ]

    def get_all_schemas_with_history(self) -> list[OpSchema]:
        """Every version of every operator."""
        with self._lock:
            return [schema for layer in self._listed() for schema in layer.schemas()]

    def get_function_ops(self) -> list[OpSchema]:
        """The latest version of every operator that has a function body."""
        return [schema for schema in self.get_all_schemas() if schema.body]

    # Domains

    @property
    def domains(self) -> dict[str, Domain]:
        """Each domain by its name, which is "" for the default one."""
        with self._lock:
            names = self._layers.keys() | (self._vendors.keys() - self._removed)
            return {name: self.domain(name) for name in sorted(names)}

    def domain(self, name: str = "") -> Domain:
        """One domain, with its range of opsets. Raises SchemaError."""
        with self._lock:
            layers = [layer.domain for layer in self._layers_of(name)]
        if not layers:
            known = ", ".join(map(domain_name, self.domains)) or "none"
            raise SchemaError(f"There is no domain {domain_name(name)!r}. The domains are: {known}.")
        return reduce(Domain.widened, layers)

    def domains_with(self, op_type: str) -> list[str]:
        """The domains that have an operator of this name: the standard's, then added ones, then vendors'."""
        with self._lock:
            listed = [layer.domain.name for layer in self._listed() if op_type in layer.operators]
            listed.sort(key=is_standard_domain, reverse=True)
            return listed + [d for d in self._vendors if d not in listed and self._layer_with(op_type, d)]

    def schema_version_map(self) -> dict[str, tuple[int, int]]:
        """The first and the latest opset of each domain."""
        with self._lock:
            domains = [layer.domain for layer in self._listed()]
        return {domain.name: (domain.min_version, domain.max_version) for domain in domains}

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
            layer = self._open(Domain(name, min_version, max_version, release))
            layer.domain = layer.domain._replace(
                min_version=min_version, max_version=max_version, last_release=release
            )

    def remove_domain(self, domain: str) -> None:
        """Forget a domain and all of its schemas. A vendor's come back if its domain is added again."""
        with self._lock:
            name = self.domain(domain).name
            self._layers.pop(name, None)
            self._removed.add(name)
            self._derived = {}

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
            layer = self._layer_with(op_type, domain)
            if layer is None or layer.operators[op_type].pop(version, None) is None:
                raise SchemaError(
                    f"{op_type} has no version {version} in {domain_name(domain)} to deregister."
                )
            if not layer.operators[op_type]:
                del layer.operators[op_type]
            self._derived = {}

    def _add(self, domains: Iterable[Domain], schemas: list[OpSchema], reloads: bool = False) -> None:
        """With `reloads`, a schema replaces one that came from the same file."""
        with self._lock:
            for new in schemas:
                layer = self._layers.get(new.domain)
                if layer and new.since_version in layer.operators.get(new.name, ()):
                    old = layer.schema(new.name, new.since_version)
                    if reloads and old.file == new.file:
                        continue
                    places = f"at {old.file}:{old.line} and at {new.file}:{new.line}"
                    raise SchemaError(f"{new.label} of {domain_name(new.domain)} is defined twice: {places}.")
            for domain in domains:
                layer = self._open(domain)
                layer.domain = layer.domain.widened(domain)
            for new in schemas:
                self._layers[new.domain].operators.setdefault(new.name, {})[new.since_version] = new

    # Layers

    def _put(self, layers: Iterable[DomainLayer]) -> None:
        """Take whole domains, in place of any of their names."""
        self._layers.update({layer.domain.name: layer for layer in layers})
        self._derived = {}

    def _open(self, domain: Domain) -> DomainLayer:
        """The layer for what is added to a domain."""
        self._removed.discard(domain.name)
        self._derived = {}
        return self._layers.setdefault(domain.name, DomainLayer(domain, {}))

    def _listed(self) -> list[DomainLayer]:
        return [self._layers[name] for name in sorted(self._layers)]

    def _layers_of(self, domain: str) -> Iterator[DomainLayer]:
        """The layers of one domain. An operator comes from the first that has it."""
        name = domain_key(domain)
        if name in self._layers:
            yield self._layers[name]
        if name in self._vendors and name not in self._removed:
            layer = self._vendors[name] = self._vendors[name] or vendor_layer(name)
            yield layer

    def _layer_with(self, op_type: str, domain: str) -> DomainLayer | None:
        for layer in self._layers_of(domain):
            if op_type in layer.operators:
                return layer
        return None

    def _once(self, derive: Callable[[Registry], T]) -> T:
        """What a later part derives from this registry. It is kept until the registry changes."""
        with self._lock:
            if derive not in self._derived:
                self._derived[derive] = derive(self)
            derived: T = self._derived[derive]
            return derived

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self.copy()).items() if name != "_lock"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=RLock())

    def __repr__(self) -> str:
        return f"<Registry of {', '.join(map(domain_name, self.domains)) or 'no domain'}>"


def _opset_and_domain(second: int | str | None, domain: str) -> tuple[int | None, str]:
    """In onnx's functions, the second argument is a version or a domain."""
    return (None, second) if isinstance(second, str) else (second, domain)
