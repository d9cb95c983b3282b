"""`onnxdefs docs`"""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import click

from onnxdefs.cli import options, terminal
from onnxdefs.generators.output import Output
from onnxdefs.registry import Registry
from onnxdefs.registry.folders import open_folder
from onnxdefs.schema.domains import VENDOR_DOMAINS, is_standard_domain
from onnxdefs.website import OWN_SETTINGS, project_files


@click.command("docs")
@click.option("--domain", "named", multiple=True, help="Only this domain. May be repeated.")
@options.output_option("The folder to write.", required=True)
@options.folders_option
def command(named: Sequence[str], output: str, folders: Sequence[str]) -> None:
    """Write a site for MkDocs or Zensical: of the domains of --schemas, or else of the standard."""
    registry, folders = options.registry_with(folders), options.own_folders(folders)
    own = [source.domain.name for folder in folders for source in open_folder(folder)]
    domains = [registry.domain(name).name for name in named] or own or list(registry.schema_version_map())
    if not named and any(name in VENDOR_DOMAINS for name in domains):
        registry = registry.without_vendors()
    shown = _only(folders) if not named and any(map(is_standard_domain, own)) else registry
    with options.refusing(ValueError):
        Output(Path(output), project_files(shown, list(dict.fromkeys(domains)), registry)).write()
    if not (settings := Path(output, "mkdocs.yml")).exists():
        settings.write_text(OWN_SETTINGS, encoding="utf-8")
    elif mend := _mend(settings):
        terminal.say(f"warning: {settings} was left as it is; {mend}.", err=True)
    terminal.say(f"Wrote {output}. Build it with: mkdocs build -f {settings}")


def _mend(settings: Path) -> str | None:
    text = settings.read_bytes()
    if b"generated.yml" not in text:
        return "add the line `INHERIT: generated.yml`"
    if re.search(rb"[\s\[,\"']hook\.py", text) and not settings.with_name("hook.py").exists():
        return "remove hook.py from its hooks"
    return None


def _only(folders: Sequence[str]) -> Registry:
    """A site for operators that are added to the standard leaves the standard's own out."""
    registry = Registry()
    for folder in folders:
        registry.load(folder)
    return registry
