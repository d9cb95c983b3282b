"""A document as YAML, laid out as a person would."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import yaml


class _DraftDumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_list(self, data: Iterable[object]) -> yaml.SequenceNode:
        on_one_line = not any(isinstance(item, dict) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=on_one_line)


_DraftDumper.add_representer(list, _DraftDumper.represent_list)
_DraftDumper.add_representer(tuple, _DraftDumper.represent_list)


def render(document: Mapping[str, object]) -> str:
    """Single values first, then each section after a blank line."""
    sections = {
        key: value for key, value in document.items() if isinstance(value, dict) or key.endswith("puts")
    }
    parts = [
        {key: document[key] for key in document if key not in sections},
        *({k: v} for k, v in sections.items()),
    ]
    return "\n".join(
        yaml.dump(part, Dumper=_DraftDumper, sort_keys=False, allow_unicode=True, width=100) for part in parts
    )
