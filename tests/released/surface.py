"""What programs and scripts can rely on. Run under a release, this prints `surface.json`."""

import inspect
import json
from importlib import import_module

import click

import onnxdefs
from onnxdefs.cli import main
from onnxdefs.graph import operators
from onnxdefs.reporting.codes import CODES
from onnxdefs.schema import rule_code

MODULES = ("", ".checker", ".shape_inference", ".graph", ".types", ".proto", ".graph.aliases")
CLASSES = (onnxdefs.Registry, onnxdefs.OpSchema, onnxdefs.Diagnostic, onnxdefs.Report)


def parameters(member):
    """Each as `name`, `name=default`, `*name` or `**name`. A keyword-only one starts with a colon."""
    if not inspect.isfunction(member) and not inspect.ismethod(member):
        return ""
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": ":"}
    return " ".join(
        marks.get(each.kind.name, "") + each.name + _default(each)
        for each in inspect.signature(member).parameters.values()
    )


def _default(parameter):
    if parameter.default is parameter.empty:
        return ""
    return f"={parameter.default!r}" if isinstance(parameter.default, int | str | None) else "=..."


def exported(module):
    """Without `__all__`, the classes that the module defines, and its instances of them."""
    own = [name for name, each in vars(module).items() if getattr(each, "__module__", "") == module.__name__]
    return getattr(module, "__all__", [name for name in own if name[0] != "_"])


def names():
    found = {}
    for module in (import_module(f"onnxdefs{suffix}") for suffix in MODULES):
        found |= {f"{module.__name__}.{name}": parameters(getattr(module, name)) for name in exported(module)}
    for each in (operators.install_opset, operators.package_registry):  # Generated packages call them.
        found[f"{each.__module__}.{each.__name__}"] = parameters(each)
    for each in CLASSES:
        members = dict.fromkeys(getattr(each, "_declared", ())) | dict(inspect.getmembers(each))
        public = [name for name in members if name[0] != "_" or name == "__init__"]
        found |= {f"onnxdefs.{each.__name__}.{name}": parameters(members[name]) for name in public}
    return found


def flags():
    """Each command's flags, and `flag=choice` for each choice."""
    context, found = click.Context(main), {}
    for name in main.list_commands(context):
        options = [each for each in main.get_command(context, name).params if isinstance(each, click.Option)]
        words = [flag for each in options for flag in each.opts]
        words += [f"{each.opts[0]}={word}" for each in options for word in getattr(each.type, "choices", ())]
        found[name] = " ".join(words)
    return found


def rules():
    """The ids of the rules, by the first half of their codes."""
    registry = onnxdefs.Registry.standard().under("onnxruntime")
    plain = onnxdefs.Registry.standard()
    codes, found = set(registry.runtime.codes), {}
    for each in (plain, registry):
        histories = (each.history(name, domain) for domain in each.domains for name in each.names(domain))
        codes |= {rule_code(s, rule.id) for history in histories for s in history for rule in s.rules.require}
    for owner, _, rule_id in (code.rpartition("/") for code in sorted(codes) if "/" in code):
        found.setdefault(owner, set()).add(rule_id)
    return {name: " ".join(sorted(ids)) for name, ids in found.items() if ids}


if __name__ == "__main__":
    print(json.dumps({"names": names(), "flags": flags(), "codes": list(CODES), "rules": rules()}, indent=1))
