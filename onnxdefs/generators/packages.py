"""The files of typed opsets: the standard's own, and a package for other domains."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from onnxdefs.generators.stubs import HEADER, Base, opset_stub
from onnxdefs.registry import Registry
from onnxdefs.registry.folders import open_folder
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import domain_name

STANDARD_STUBS = Path(layout.PACKAGE).parent / ("stubs" if layout.IS_CHECKOUT else "") / "_onnxdefs_stubs"
STANDARD_MODULES = Path(layout.PACKAGE, "opsets")

_PREFIXES = {
    "": "",
    "ai.onnx.ml": "ml_",
    "ai.onnx.preview": "preview_",
    "ai.onnx.preview.training": "training_",
}
_SHIPPED_PREFIXES = _PREFIXES | {"com.microsoft": "microsoft_"}
_STANDARD_MODULE = '''\
{header}
"""Opset {opset} of {title}."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _onnxdefs_stubs.{name} import *  # noqa: F403
else:
    from onnxdefs.graph.operators import install_opset

    install_opset(globals(), "{domain}", {opset})
'''
_PACKAGE_MODULE = """\
{header}
from onnxdefs.graph.operators import install_opset

from . import registry

install_opset(globals(), {domain!a}, {opset}, lambda: registry)
"""
_PACKAGE = f'''\
{HEADER}
"""Typed operators, with one module for each opset. Pass `registry` to `onnxdefs.check` and the rest."""

from onnxdefs.graph.operators import package_registry

registry = package_registry(__file__)
'''


def is_shipped(schema: OpSchema) -> bool:
    """Whether `onnxdefs.opsets` has this operator, so that it needs no generated package."""
    return schema.domain in _SHIPPED_PREFIXES and layout.is_standard_file(schema.file)


def module_name(domain: str, opset: int, is_alone: bool = False) -> str:
    """A package for one domain needs no prefix."""
    return f"{'' if is_alone else _PREFIXES.get(domain, identifier(domain) + '_')}v{opset}"


def shipped_module_name(domain: str, opset: int) -> str:
    """The module of `onnxdefs.opsets`, such as `v21` or `microsoft_v1`."""
    return f"{_SHIPPED_PREFIXES[domain]}v{opset}"


def _opsets(registry: Registry, domains: Iterable[str]) -> list[tuple[str, int]]:
    return [(domain, opset) for domain in domains for opset in registry.domain(domain).opsets]


def standard_stubs(registry: Registry | None = None) -> dict[str, str]:
    registry, files = registry or Registry.standard(), {"__init__.pyi": f"{HEADER}\n", "py.typed": ""}
    for domain, opset in _opsets(registry, _SHIPPED_PREFIXES):
        name = partial(shipped_module_name, domain)
        files[f"{name(opset)}.pyi"] = opset_stub(registry, domain, opset, name)
    return files


def standard_modules() -> dict[str, str]:
    files = {"__init__.py": f'{HEADER}\n"""Typed operators, with one module for each opset."""\n'}
    for domain, opset in _opsets(Registry.standard(), _SHIPPED_PREFIXES):
        name = shipped_module_name(domain, opset)
        files[f"{name}.py"] = _STANDARD_MODULE.format(
            header=HEADER, opset=opset, domain=domain, title=domain_name(domain), name=name
        )
    return files


def _base(domain: str, opset: int) -> Base | None:
    """A folder that adds to a domain of the standard leaves the standard's operators to `onnxdefs.opsets`."""
    if domain not in _PREFIXES:
        return None
    shipped = Registry.standard()
    nearest = min(opset, shipped.domain(domain).max_version)
    return Base(f"onnxdefs.opsets.{shipped_module_name(domain, nearest)}", shipped.opset(nearest, domain))


def domain_package(folders: Sequence[str], registry: Registry) -> dict[str, str]:
    """A package that carries a copy of the schemas, so that it works wherever it is installed."""
    sources = [source for folder in folders for source in open_folder(folder)]
    files = {"__init__.py": _PACKAGE, "py.typed": ""}
    registry, domains = registry.without_vendors(), dict.fromkeys(source.domain.name for source in sources)
    for domain, opset in _opsets(registry, domains):
        name = partial(module_name, domain, is_alone=len(domains) == 1)
        files[f"{name(opset)}.py"] = _PACKAGE_MODULE.format(header=HEADER, domain=domain, opset=opset)
        files[f"{name(opset)}.pyi"] = opset_stub(registry, domain, opset, name, _base(domain, opset))
    for source in sources:
        types, templates = layout.library_files(source.path)
        versions = [
            path for each in layout.operator_folders(source.path) for _, path in layout.version_files(each)
        ]
        for path in map(
            Path, (layout.find_yaml(source.path, "domain") or "", *types, *templates.values(), *versions)
        ):
            if not path.is_relative_to(layout.STANDARD):
                name_in_package = f"schemas/{path.relative_to(Path(source.path).parent).as_posix()}"
                text = path.read_text(encoding="utf-8-sig")
                if files.setdefault(name_in_package, text) != text:
                    raise ValueError(
                        f"Two of the folders have a different {path.name}; make a package for each."
                    )
    return files
