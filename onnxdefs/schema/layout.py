"""Where schema files stand: `ROOT/DOMAIN/Operator/VERSION.yaml`, beside `types.yaml` and `templates/`."""

from __future__ import annotations

import os

SUFFIXES = (".yaml", ".yml")
_COPY_MARKS = ("~", ".bak", ".old", ".orig")
PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

# A wheel carries the standard's schemas inside the package; a checkout has them beside it.
IS_CHECKOUT = not os.path.isdir(os.path.join(PACKAGE, "schemas"))
STANDARD = os.path.join(os.path.dirname(PACKAGE) if IS_CHECKOUT else PACKAGE, "schemas")


def find_yaml(folder: str, stem: str) -> str | None:
    paths = (os.path.join(folder, stem + suffix) for suffix in (*SUFFIXES, *map(str.upper, SUFFIXES)))
    return next((path for path in paths if os.path.isfile(path)), None)


def subfolders(folder: str) -> list[str]:
    with os.scandir(folder) as entries:
        return sorted(entry.path for entry in entries if entry.name[0] != "." and entry.is_dir())


def files(folder: str) -> list[str]:
    """The files of a folder. Hidden ones, such as an editor's, are passed over."""
    if not os.path.isdir(folder):
        return []
    with os.scandir(folder) as entries:
        return sorted(entry.path for entry in entries if entry.name[0] not in ".~#" and entry.is_file())


def is_yaml(path: str) -> bool:
    return path.lower().endswith(SUFFIXES)


def yaml_files(folder: str) -> list[str]:
    return list(filter(is_yaml, files(folder)))


def original_of(folder: str) -> str | None:
    """The folder of which this is a copy, to judge by the name that a file manager or a person gave it."""
    parent, name = os.path.split(folder)
    original = name.removeprefix("Copy of ")
    for mark in _COPY_MARKS:
        original = original.removesuffix(mark)
    for mark in ("-copy", "-Copy"):  # With a number, as Jupyter adds.
        original = original.rpartition(mark)[0] if original.rstrip("0123456789").endswith(mark) else original
    original = original.partition(" ")[0].partition("(")[0]
    return os.path.join(parent, original) if original and original != name else None


def _originals(parent: str) -> list[str]:
    """The folders in it, less those that stand beside their original."""
    folders = subfolders(parent)
    return [each for each in folders if (original := original_of(each)) is None or original not in folders]


def stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def domain_folders(folder: str) -> list[str]:
    """The domains in a folder of domains, or the folder itself if it is one."""
    if find_yaml(folder, "domain"):
        return [folder]
    return [] if find_yaml(folder, "runtime") else added_domain_folders(folder)


def added_domain_folders(folder: str) -> list[str]:
    """The domains in a folder of domains, or those to which a runtime adds operators."""
    return [each for each in _originals(folder) if find_yaml(each, "domain")]


def runtime_folders(folder: str) -> list[str]:
    """The runtimes in a folder of domains and in its `runtimes/`, or the folder itself if it is one."""
    if find_yaml(folder, "runtime"):
        return [folder]
    parents = filter(os.path.isdir, (folder, os.path.join(folder, "runtimes")))
    return [each for parent in parents for each in subfolders(parent) if find_yaml(each, "runtime")]


def runtimes_in(folder: str | os.PathLike[str]) -> dict[str, str]:
    """The folder of each runtime by its name."""
    return {os.path.basename(each): each for each in runtime_folders(os.path.abspath(folder))}


def runtime_files(folder: str) -> list[str]:
    """The generated files of a runtime, if it has any, and then the one that is written by hand."""
    return [path for name in ("measured", "kernels", "runtime") if (path := find_yaml(folder, name))]


def operator_folders(domain_folder: str) -> list[str]:
    return [each for each in _originals(domain_folder) if os.path.basename(each) != "templates"]


def version_files(operator_folder: str) -> list[tuple[int, str]]:
    """Each file that is named for a version, with that version, in order."""
    names = ((stem(path), path) for path in yaml_files(operator_folder))
    return sorted((int(name), path) for name, path in names if name.isascii() and name.isdigit())


def is_clone(root: str) -> bool:
    """Whether a folder of domains is the `schemas/` of another checkout of this project."""
    marks = ("ai.onnx/domain.yaml", "types.yaml", "templates", "export.schema.json")
    return root != STANDARD and all(os.path.exists(os.path.join(root, mark)) for mark in marks)


def clone_of(folder: str) -> str | None:
    """The `schemas/` of another checkout, if the folder is that, or one of its domains or runtimes."""
    roots = (folder, os.path.dirname(folder), folder.rpartition(f"{os.sep}runtimes{os.sep}")[0])
    return next(filter(is_clone, filter(None, roots)), None)


def is_standard_root(root: str) -> bool:
    """Whether a folder of domains holds the whole standard, rather than additions to it."""
    return root == STANDARD or is_clone(root)


def is_standard_file(path: str) -> bool:
    """Whether an operator's file is one of ours, here or in another checkout."""
    return path.startswith(STANDARD + os.sep) or bool(clone_of(os.path.dirname(os.path.dirname(path))))


def library_folders(domain_folder: str) -> list[str]:
    """The folders whose `types.yaml` and `templates/` a domain can use. A later one wins."""
    root = os.path.dirname(domain_folder)
    return list(dict.fromkeys([clone_of(domain_folder) or STANDARD, root, domain_folder]))


def library_files(domain_folder: str) -> tuple[list[str], dict[str, str]]:
    """The files of type sets that a domain can use, and the file of each template."""
    folders = library_folders(domain_folder)
    templates = {
        stem(path): path for folder in folders for path in yaml_files(os.path.join(folder, "templates"))
    }
    return [path for folder in folders if (path := find_yaml(folder, "types"))], templates
