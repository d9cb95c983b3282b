"""The parts of the manual that are generated from the code. Each gives its blocks of Markdown."""

import inspect
import json
import re
from pathlib import Path

import click
import yaml

import onnxdefs
from onnxdefs import Registry, checker, graph, shape_inference
from onnxdefs.cli import main
from onnxdefs.registry import runtimes
from onnxdefs.reporting import limits as all_limits
from onnxdefs.reporting.codes import GROUPS
from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.rules.vocabulary import WORDS
from onnxdefs.schema import layout
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.naming import rule_code
from onnxdefs.website import indexes
from onnxdefs.website.addresses import relative, version_page
from onnxdefs.website.markup import code, fenced, inline, plain, section, table
from onnxdefs.website.reference import Reference


def codes():
    for group, entries in GROUPS.items():
        rows = (
            (f"`{name}`{{ #{name} }}", each.severity, inline(each.meaning)) for name, each in entries.items()
        )
        yield section(f"## {group}", table(("Code", "Severity", "Meaning"), rows))


def operator_codes():
    registry = Registry.standard()
    reference, rows = Reference(registry, list(registry.domains)), {}
    for history in reference.histories():
        links = {
            rule.id: f"[{rule.id}]({relative(version_page(schema), 'codes.md')}#rule-{rule.id})"
            for schema in history
            for rule in schema.rules.require
        }
        if links:
            row = plain(rule_code(history[-1], "")), ", ".join(links.values())
            rows.setdefault(history[-1].domain, []).append(row)
    for domain, listed in rows.items():
        remark = indexes.APART if reference.is_apart(domain) else ""
        yield section(f"### {domain_name(domain)}", remark, table(("Operator", "Rules"), listed))


def builtins():
    modules = {}
    for name, function in BUILTINS.items():
        row = code(WORDS[name].usage), inline(WORDS[name].meaning)
        modules.setdefault(function.__module__.rpartition(".")[2], []).append(row)
    for module, rows in modules.items():
        yield section(f"### {module.capitalize()}", table(("Builtin", "Gives"), rows))


def keys():
    yield from _key_tables("An operator version", _json_schema("operator"))
    yield from _key_tables("A domain", domain := _json_schema("domain"))
    yield from _key_tables("A domain's versions", domain["properties"]["versions"])


def runtime_keys():
    yield from _key_tables("A runtime", _json_schema("runtime"))


def _json_schema(name):
    return json.loads(Path(layout.STANDARD, f"{name}.schema.json").read_bytes())


def _key_tables(title, schema):
    """A table for the file, and one for each of its parts that has a title."""
    defs = schema.get("$defs", {})
    for heading, part in {title: schema, **{e["title"]: e for e in defs.values() if "title" in e}}.items():
        rows = (
            (code(key), inline(entry.get("description") or defs[key]["description"]))
            for key, entry in part["properties"].items()
        )
        yield section(f"### {plain(heading)}", table(("Key", "Meaning"), rows))


def additions():
    [layer] = runtimes.additions(Registry.standard().runtimes["onnxruntime"])
    under, rows = Registry.standard().under("onnxruntime"), []
    for name in layer.operators:
        first, *later = under.history(name)
        opsets = f"below {later[0].since_version}" if later else "all"
        rows.append((plain(name), opsets, inline(first.summary)))
    yield table(("Operator", "Opsets", "What it does"), rows)


def commands():
    root = click.Context(main, info_name="onnxdefs", terminal_width=96)
    for name in main.list_commands(root):
        command = main.get_command(root, name)
        yield f"## {name}\n\n{fenced(command.get_help(click.Context(command, root, name)))}"


def type_sets():
    sets = yaml.safe_load(Path(layout.STANDARD, "types.yaml").read_bytes())
    yield table(("Set", "Types"), ((code(name), plain(", ".join(types))) for name, types in sets.items()))


def export_fields():
    schema = _json_schema("export")
    for name, part in {"file": schema, **schema["$defs"]}.items():
        fields = part.get("properties", {})
        rows = ((code(key), inline(entry["description"])) for key, entry in fields.items())
        yield section(f"### {name.replace('_', ' ').capitalize()}", table(("Field", "Meaning"), rows))


def limits():
    for title, effect, lines in re.findall(
        r"^# (.+?): (.+)\n((?:.+\n)+)", inspect.getsource(all_limits), re.M
    ):
        entries = re.findall(r"(\w+) = .*# (.+)", lines)
        rows = ((plain(meaning), f"{getattr(all_limits, name):,}") for name, meaning in entries)
        yield section(f"## {title}", effect[0].upper() + effect[1:], table(("What", "At most"), rows))


def api():
    for module in (onnxdefs, checker, shape_inference, graph):
        members = {name: getattr(module, name) for name in module.__all__}
        yield f"## {module.__name__}"
        yield from (
            _entry(name, member)
            for name, member in members.items()
            if callable(member) and (module is onnxdefs or name not in onnxdefs.__all__)
        )
    yield "## Registry"
    methods = inspect.getmembers(Registry, inspect.isroutine)
    yield from (_entry(name, method) for name, method in methods if name[0] != "_")


def _entry(name, member):
    """A name with its parameters, less their annotations, and its docstring."""
    if inspect.isroutine(member):
        parameters = inspect.signature(member).parameters.values()
        name += str(
            inspect.Signature([p.replace(annotation=p.empty) for p in parameters if p.name != "self"])
        )
    return f"{code(re.sub('<.*?>', '...', name))}\n:   {inline(inspect.getdoc(member) or '')}"
