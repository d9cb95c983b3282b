"""Hands the generated pages to MkDocs: the operators, and the manual's tables of codes, keys and commands."""

import inspect
import json
from pathlib import Path

import click
from mkdocs.structure.files import File

from onnxdefs import Registry
from onnxdefs.cli import main
from onnxdefs.codes import GROUPS
from onnxdefs.generate.site import indexes, reference_files
from onnxdefs.generate.site.addresses import relative, version_page
from onnxdefs.generate.site.markup import code, fenced, inline, plain, section, table
from onnxdefs.generate.site.mkdocs_hook import on_page_content  # noqa: F401
from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.schema import layout

registry = None


def on_config(config):
    """It runs for each build, so `mkdocs serve` sees every edit."""
    global registry
    registry = Registry.standard()
    config.nav[2:2] = indexes.navigation(registry, list(registry.domains))


def on_files(files, config):
    for path, text in reference_files(registry, list(registry.domains)).items():
        files.append(File.generated(config, path, content=text))


def on_page_markdown(markdown, page, **_):
    """A comment such as `<!-- codes -->` in the manual stands for a generated part."""
    for part in (codes, operator_codes, builtins, keys, commands):
        if (mark := f"<!-- {part.__name__} -->") in markdown:
            markdown = markdown.replace(mark, "\n\n".join(part(page.file.src_uri)))
    return markdown


def codes(page):
    for group, entries in GROUPS.items():
        rows = (
            (f"`{name}`{{ #{name} }}", each.severity, inline(each.meaning)) for name, each in entries.items()
        )
        yield section(f"## {group}", table(("Code", "Severity", "Meaning"), rows))


def operator_codes(page):
    links = {}
    for schema in registry.get_all_schemas_with_history():
        for rule in schema.rules.require:
            address = f"{relative(version_page(schema), page)}#rule-{rule.id}"
            links.setdefault(schema.name, {})[rule.id] = f"[{rule.id}]({address})"
    yield table(("Operator", "Rules"), ((name, ", ".join(links[name].values())) for name in sorted(links)))


def builtins(page):
    modules = {}
    for name, function in BUILTINS.items():
        parameters = inspect.signature(function).parameters.values()
        spelled = (
            "*" * (p.kind is p.VAR_POSITIONAL) + p.name + "?" * (p.default is not p.empty) for p in parameters
        )
        row = code(f"{name}({', '.join(spelled)})"), inline(function.__doc__)
        modules.setdefault(function.__module__.rpartition(".")[2], []).append(row)
    for module, rows in modules.items():
        yield section(f"### {module.capitalize()}", table(("Builtin", "Gives"), rows))


def keys(page):
    operator, domain = (
        json.loads(Path(layout.STANDARD, f"{n}.schema.json").read_bytes()) for n in ("operator", "domain")
    )
    parts = {
        "An operator version": operator,
        **{f"An {name}": operator["$defs"][name] for name in ("input", "output", "attribute")},
        "A requirement": operator["$defs"]["requirement"],
        "A change": operator["$defs"]["change"],
        "A function": operator["properties"]["function"],
        "An example": operator["$defs"]["example"],
        "A value in an example": operator["$defs"]["value"],
        "A domain": domain,
        "A domain's versions": domain["properties"]["versions"],
    }
    for title, part in parts.items():
        rows = ((code(key), inline(entry["description"])) for key, entry in part["properties"].items())
        yield section(f"### {plain(title)}", table(("Key", "Meaning"), rows))


def commands(page):
    root = click.Context(main, info_name="onnxdefs", terminal_width=96)
    for name in main.list_commands(root):
        command = main.get_command(root, name)
        yield f"## {name}\n\n{fenced(command.get_help(click.Context(command, root, name)))}"
