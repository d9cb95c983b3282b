"""The options that commands share."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

from onnxdefs.cli.project import read_project
from onnxdefs.cli.terminal import Unusable, nearby, say
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.schema import layout

F = TypeVar("F", bound=Callable[..., object])
T = TypeVar("T")

_NO_RUNTIME = "none"


def folders_option(function: F) -> F:
    """Passes `folders`: those of `--schemas`, then those of the project's `pyproject.toml`."""
    return click.option(
        "--schemas",
        "folders",
        metavar="DIR",
        multiple=True,
        callback=lambda _, __, given: list(
            dict.fromkeys(map(os.path.abspath, (*given, *read_project().schemas)))
        ),
        help="A folder of your own domains, or of one. May be repeated.",
    )(function)


def runtime_option(function: F) -> F:
    """Passes `runtime`: that of `--runtime`, or else the project's."""
    return click.option(
        "--runtime",
        metavar="NAME",
        callback=lambda _, __, given: _runtime_meant(read_project().runtime if given is None else given),
        help=f"Read the model as this runtime does: NAME, NAME@RELEASE, a folder, or {_NO_RUNTIME}.",
    )(function)


def _runtime_meant(wish: str | None) -> str | None:
    return None if wish == _NO_RUNTIME else wish


def registry_with(folders: Sequence[str], runtime: str | None = None) -> Registry:
    registry = default_registry().copy() if folders else default_registry()
    for folder in folders:
        registry.load(folder)
        _mention_passed_over(folder)
    return registry.under(runtime)


def own_folders(folders: Sequence[str]) -> list[str]:
    """Those that add to the shipped domains. Another checkout's stand in for them instead."""
    return [folder for folder in folders if not layout.clone_of(folder)]


def _mention_passed_over(folder: str) -> None:
    from onnxdefs.registry.misnamed import misnamed

    for found in misnamed(os.path.abspath(folder)):
        say(f"warning: {nearby(found.file or folder)}: {found.message}", err=True)


def format_option(*more: str) -> Callable[[F], F]:
    """Passes `form`."""
    choice = click.Choice(["text", "json", *more])
    return click.option("--format", "form", type=choice, default="text", help="How to print the result.")


def output_option(what: str, required: bool = False) -> Callable[[F], F]:
    return click.option("-o", "--output", metavar="PATH", help=what, required=required)


def size_options(function: F) -> F:
    """Passes `dims` and `shapes`, as `check` and `infer` take them."""
    dims = click.option(
        "--dim",
        "dims",
        metavar="NAME=SIZE",
        multiple=True,
        callback=lambda _, __, given: _by_name(map(_named_size, given)),
        help="Give a symbol of the inputs a number. May be repeated.",
    )
    shapes = click.option(
        "--shape",
        "shapes",
        metavar="INPUT=SIZES",
        multiple=True,
        callback=lambda _, __, given: _by_name(map(_named_shape, given)),
        help="Give an input a shape, such as x=1,3,640,640; ? leaves a dim open. May be repeated.",
    )
    return dims(shapes(function))


def _named_size(text: str) -> tuple[str, int]:
    if not (found := re.fullmatch(r"(?s)(.+)=\s*(\d{1,30})\s*", text)):
        raise click.BadParameter(f"{text!r} is not a name and a size, such as batch=1.")
    return found[1], int(found[2])


def _named_shape(text: str) -> tuple[str, list[int | None]]:
    name, _, shape = text.rpartition("=")
    sizes = [size.strip() for size in re.split("[,x]", shape.strip("[]() ")) if shape.strip("[]() ")]
    if not (name and all(re.fullmatch(r"\?|\d{1,30}", size) for size in sizes)):
        raise click.BadParameter(f"{text!r} is not an input and its sizes, such as x=1,3,640,640.")
    return name, [None if size == "?" else int(size) for size in sizes]


def _by_name(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    given: dict[str, T] = {}
    for name, value in pairs:
        if given.setdefault(name, value) != value:
            hint = " Use --shape to give its dims different sizes." if isinstance(value, int) else ""
            raise click.BadParameter(f"{name!r} is given as {given[name]} and as {value}.{hint}")
    return given


def is_standard_output(output: str) -> bool:
    """Whether `-o` is "-", or a name such as /dev/stdout."""
    if output == "-":
        return True
    try:
        return os.path.samestat(os.stat(output), os.fstat(1)) and not os.path.samefile(output, os.devnull)
    except OSError:
        return False


def refuse_same_file(model: str, output: str) -> None:
    if output != "-" and os.path.exists(model) and os.path.exists(output) and os.path.samefile(model, output):
        raise Unusable(f"{output} is the model itself; choose another output.")


@contextmanager
def refusing(*errors: type[Exception]) -> Iterator[None]:
    """Turn errors that mean bad input into one line and exit status 2."""
    try:
        yield
    except errors as error:
        raise Unusable(*str(error).split("\n")) from None
