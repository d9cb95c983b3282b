"""Strict YAML: 1.2 scalars, no repeated keys, no tags, bounded size, and a place for everything."""

from __future__ import annotations

import codecs
import re
import textwrap
from collections.abc import Iterator

import yaml

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table, Text, Value
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.reporting.limits import MAX_YAML_BYTES, MAX_YAML_DEPTH, MAX_YAML_NODES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_DECIMAL = re.compile(r"[-+]?[0-9]{1,100}")
_PREFIXED = re.compile(r"0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_NO_BREAK_SPACE = re.compile(r"^[ -]*+(\w+:)?\xa0", re.MULTILINE)
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_TOO_DEEP = f"The file nests deeper than the limit of {MAX_YAML_DEPTH}."


class _Refusal(Exception):
    def __init__(
        self, line: int, column: int, message: str, hint: str | None = None, code: str = "yaml-syntax"
    ):
        super().__init__(message)
        self.line, self.column, self.finding = line, column, (code, message, hint)


def read_yaml(path: str, faults: Faults) -> Table | None:
    """The mapping in a file, or None, with a fault, if it cannot be read."""
    try:
        with open(path, "rb") as stream:
            content = stream.read(MAX_YAML_BYTES + 1)
    except OSError as error:
        faults.add(FilePosition(path, 1, 1), "schema-layout", f"The file cannot be read: {error.strerror}.")
        return None
    return parse_yaml(content, path, faults)


def parse_yaml(content: bytes, path: str, faults: Faults) -> Table | None:
    try:
        return _Composer(_decode(content), path, faults).document()
    except _Refusal as refusal:
        cause = _pasted_space(content) or refusal
        faults.add(FilePosition(path, cause.line, cause.column), *cause.finding)
        return None


def _pasted_space(content: bytes) -> _Refusal | None:
    """Text from a web page brings no-break spaces, which look right but are no spaces to YAML."""
    text = content[:MAX_YAML_BYTES].decode(errors="replace")
    if not (found := _NO_BREAK_SPACE.search(text)):
        return None
    return _Refusal(*_position(text[: found.end() - 1]), "This is a no-break space.", "use a plain space.")


def _decode(content: bytes) -> str:
    if len(content) > MAX_YAML_BYTES:
        raise _Refusal(
            1, 1, f"The file is larger than the limit of {MAX_YAML_BYTES >> 20} MiB.", code="yaml-limit"
        )
    if content.startswith(_WIDE_MARKS) or b"\0" in content[:2]:
        raise _Refusal(1, 1, "The file is encoded as UTF-16 or UTF-32.", "save it as UTF-8.")
    content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        text = content.decode()
    except UnicodeDecodeError as error:
        line, column = _position(content[: error.start].decode())
        message = f"The file's encoding is not UTF-8: it has the byte 0x{content[error.start]:02X} here."
        raise _Refusal(line, column, message, "save it as UTF-8.") from None
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise _Refusal(
            *_position(text[: control.start()]), f"YAML does not allow the character {quoted(control[0])}."
        )
    return text


def _position(before: str) -> tuple[int, int]:
    return before.count("\n") + 1, len(before) - before.rfind("\n")


def _mappings(value: Value) -> list[Table]:
    """What a merge key brings in. With any other value, `<<` is a key like the rest."""
    items = list(value) if isinstance(value, Items) else [value]
    tables = [item for item in items if isinstance(item, Table)]
    return tables if len(tables) == len(items) else []


def _with_merged(table: Table, sources: list[Table]) -> Table:
    """A mapping's own keys win over merged ones, and those of an earlier source over a later one's."""
    whole = Table(table.place)
    for source in sources:
        for key in [key for key in source if key not in whole]:
            whole.put(key, source[key], source)
    for key, value in table.items():
        whole.put(key, value, table)
    return whole


class _Composer:
    def __init__(self, text: str, path: str, faults: Faults) -> None:
        self.lines, self.path, self.faults = text.split("\n"), path, faults
        self.events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, tuple[Value, int, int]] = {}
        self.size = self.deepest = 0

    def document(self) -> Table:
        try:
            next(self.events)
            empty = isinstance(next(self.events), yaml.StreamEndEvent)
            root = None if empty else self._node(next(self.events), 1)
            if not isinstance(root, Table):
                raise _Refusal(
                    1, 1, "The file is empty." if root is None else "The file must hold a mapping of keys."
                )
            next(self.events)
            if not isinstance(following := next(self.events), yaml.StreamEndEvent):
                raise self._refusal(following, "The file holds more than one YAML document.")
            return root
        except yaml.MarkedYAMLError as error:
            raise self._explain(error) from None
        except (yaml.YAMLError, ValueError) as error:
            raise _Refusal(1, 1, f"This is not valid YAML: {error}.") from None

    def _explain(self, error: yaml.MarkedYAMLError) -> _Refusal:
        line, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (0, 0)
        if "nesting depth" in str(error):  # The scanner looks ahead, and may reach its own limit first.
            return _Refusal(line + 1, column + 1, _TOO_DEEP, code="yaml-limit")
        text = "".join(self.lines[line : line + 1])
        if "\t" in text[: len(text) - len(text.lstrip())]:
            return _Refusal(line + 1, text.index("\t") + 1, "The line is indented with a tab.", "use spaces.")
        if text.startswith("```"):
            return _Refusal(line + 1, 1, "This line is a code fence of Markdown, not YAML.", "remove it.")
        hint = (
            'quote text that holds ": ", or write it as a block.' if "mapping values" in str(error) else None
        )
        context = f" {error.context}" if error.context else ""
        return _Refusal(line + 1, column + 1, f"This is not valid YAML: {error.problem}{context}.", hint)

    def _place(self, event: yaml.Event) -> FilePosition:
        assert event.start_mark
        return FilePosition(self.path, event.start_mark.line + 1, event.start_mark.column + 1)

    def _refusal(self, event: yaml.Event, message: str, code: str = "yaml-syntax") -> _Refusal:
        return _Refusal(*self._place(event)[1:], message, code=code)

    def _grow(self, event: yaml.Event, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_YAML_DEPTH:
            raise self._refusal(event, _TOO_DEEP, "yaml-limit")
        if self.size > MAX_YAML_NODES:
            message = f"With its aliases written out, the file exceeds the limit of {MAX_YAML_NODES} values."
            raise self._refusal(event, message, "yaml-limit")

    def _node(self, event: yaml.Event, depth: int) -> Value:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._refusal(event, f'The alias "*{event.anchor}" has no complete anchor before it.')
            value, size, height = self.anchors[event.anchor]
            self._grow(event, size, depth + height)
            return value
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag is not None:
            raise self._refusal(event, f"Tags such as {quoted(event.tag)} are not supported.")
        size_before, deepest_before, self.deepest = self.size, self.deepest, 0
        if isinstance(event, yaml.ScalarEvent):
            self._grow(event, 1 + len(event.value) // 100, depth)
            value = self._scalar(event)
        else:
            self._grow(event, 1, depth)
            value = (
                self._items(event, depth)
                if isinstance(event, yaml.SequenceStartEvent)
                else self._table(event, depth)
            )
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return value

    def _items(self, start: yaml.Event, depth: int) -> Items:
        items = Items(self._place(start))
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.add(self._node(event, depth + 1), self._place(event))
        return items

    def _table(self, start: yaml.Event, depth: int) -> Table:
        table = Table(self._place(start))
        merged: list[Table] = []
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, "A key must be plain text. Quote text that starts with a brace.")
            value = self._node(event := next(self.events), depth + 1)
            if key.value == "<<" and not key.style and (sources := _mappings(value)):
                merged += sources
            elif first := table.key_places.get(key.value):
                message = f"Duplicate key {quoted(key.value)}; it first appears on line {first.line}."
                self.faults.add(self._place(key), "yaml-syntax", message)
            else:
                table[key.value] = value
                table.key_places[key.value], table.places[key.value] = self._place(key), self._place(event)
        return _with_merged(table, merged) if merged else table

    def _scalar(self, event: yaml.ScalarEvent) -> Value:
        value = event.value
        if not event.style:
            if value in _WORDS:
                return _WORDS[value]
            if _DECIMAL.fullmatch(value) or _PREFIXED.fullmatch(value):
                return int(value, 0 if value[1:2] in ("o", "x") else 10)
            if _FLOAT.fullmatch(value) or _NOT_FINITE.fullmatch(value):
                return float(value.replace(".", "") if value[-1].isalpha() else value)
        text = Text(value)
        text.place, text.source = self._place(event), value
        if event.style in ("|", ">") and value.strip():
            assert event.end_mark
            block = self.lines[text.place.line : event.end_mark.line + bool(event.end_mark.column)]
            indent = next((len(line) - len(line.lstrip()) for line in block if line.strip()), 0)
            text.place = FilePosition(self.path, text.place.line + 1, indent + 1)
            if (source := textwrap.dedent("\n".join(block)).rstrip()).split() == value.split():
                text.source = source
        elif event.style:
            text.place = text.place._replace(column=text.place.column + 1)
        return text
