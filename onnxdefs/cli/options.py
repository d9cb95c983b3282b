"""The options that commands share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

from onnxdefs.cli.terminal import Unusable
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.registry.project import project_folders

F = TypeVar("F", bound=Callable[..., object])


def folders_option(function: F) -> F:
    """Passes `folders`: those of `--schemas`, then those of the project's `pyproject.toml`."""
    return click.option(
        "--schemas",
        "folders",
        metavar="DIR",
        multiple=True,
        callback=lambda _, __, given: list(dict.fromkeys(map(os.path.abspath, (*given, *project_folders())))),
        help="A folder of your own domains, or of one. May be repeated.",
    )(function)


def registry_with(folders: Sequence[str]) -> Registry:
    registry = default_registry().copy() if folders else default_registry()
    for folder in folders:
        registry.load(folder)
    return registry


def format_option(*more: str) -> Callable[[F], F]:
    """Passes `form`."""
    choice = click.Choice(["text", "json", *more])
    return click.option("--format", "form", type=choice, default="text", help="How to print the result.")


def output_option(what: str, required: bool = False) -> Callable[[F], F]:
    return click.option("-o", "--output", metavar="PATH", help=what, required=required)


def refuse_same_file(model: str, output: str) -> None:
    if os.path.exists(model) and os.path.exists(output) and os.path.samefile(model, output):
        raise Unusable(f"{output} is the model itself; choose another output.")


@contextmanager
def refusing(*errors: type[Exception]) -> Iterator[None]:
    """Turn errors that mean bad input into one line and exit status 2."""
    try:
        yield
    except errors as error:
        raise Unusable(str(error)) from None
