"""Parsing rule text, and faults in it."""

from __future__ import annotations

import ast
import keyword
import re
import warnings

from onnxdefs.reporting.limits import MAX_EXPRESSION_DEPTH
from onnxdefs.schema.behaviour import Snippet

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_WARNED_OF = re.compile(r"\\|[0-9]\.?[a-z]")  # Python warns of a bad escape, and of `1if`.
_TOKEN = re.compile(r"\w+|\S")
_LEVELS_WITHOUT_TOKEN = 6  # Such as the root, and the note on a name that it is read.


class RuleError(Exception):
    """Rule text that cannot be compiled. `line` and `column` count from the text's start, from 0."""

    def __init__(self, message: str, node: ast.AST | None = None, hint: str | None = None) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint
        self.line: int = getattr(node, "lineno", 1) - 1
        self.column: int = getattr(node, "col_offset", 0)
        self.snippet: Snippet | None = None

    def within(self, snippet: Snippet) -> RuleError:
        self.snippet = self.snippet or snippet
        return self


def parse_expression(text: str) -> ast.expr:
    try:
        tree = _parse(text, "eval", first_line=1)
    except RuleError:
        # The brackets let an expression span lines, and a generator stand bare.
        tree = _parse(f"(\n{text}\n)", "eval", first_line=2)
    assert isinstance(tree, ast.Expression)
    return tree.body


def parse_statements(text: str) -> list[ast.stmt]:
    tree = _parse(text, "exec", first_line=1)
    assert isinstance(tree, ast.Module)
    return tree.body


def _parse(source: str, mode: str, first_line: int) -> ast.AST:
    try:
        if _WARNED_OF.search(source):
            with warnings.catch_warnings(action="ignore"):
                tree: ast.AST = ast.parse(source, mode=mode)
        else:
            tree = ast.parse(source, mode=mode)
    except SyntaxError as error:
        fault = RuleError(f"This is not valid rule syntax: {error.msg}.")
        last_line = source.rstrip("\n)").count("\n") + 1
        fault.line = max(min(error.lineno or 0, last_line) - first_line, 0)
        fault.column = max((error.offset or 1) - 1, 0)
        raise fault from None
    except ValueError as error:
        raise RuleError(f"This is not valid rule syntax: {error}.") from None
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    root = tree.body if isinstance(tree, ast.Expression) else None
    if root and root.lineno < first_line and not isinstance(root, ast.Tuple | ast.GeneratorExp):
        raise RuleError("This is not valid rule syntax: unmatched ')'.")
    if first_line > 1 or len(_TOKEN.findall(source)) + _LEVELS_WITHOUT_TOKEN > MAX_EXPRESSION_DEPTH:
        _descend(tree, first_line)
    return tree


def _descend(tree: ast.AST, first_line: int) -> None:
    """Refuse a tree that is too deep, and count its lines from `first_line`."""
    level = [tree]
    for _ in range(MAX_EXPRESSION_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return
        for node in level if first_line > 1 else ():
            if hasattr(node, "lineno"):
                node.lineno = max(node.lineno - 1, 1)
    raise _too_deep()


def _too_deep() -> RuleError:
    return RuleError(f"A rule may nest {MAX_EXPRESSION_DEPTH} deep at most.", hint="name its parts in `let`.")


def split_message(text: str) -> list[str | ast.expr]:
    """A message as its plain parts and the expressions between braces."""
    parts: list[str | ast.expr] = []
    end = 0
    for match in _PLACEHOLDER.finditer(text):
        parts += [text[end : match.start()], match[0][0] if match[1] is None else parse_expression(match[1])]
        end = match.end()
    return [*parts, text[end:]]


def identifier(name: str) -> str:
    """The name by which rules know a parameter or attribute: `outputs...` is `outputs`."""
    if name.isidentifier() and name.isascii() and not keyword.iskeyword(name):
        return name
    from unicodedata import normalize

    plain = "".join(c if f"_{c}".isidentifier() else "_" for c in normalize("NFKC", name)).strip("_")
    return f"{plain}_" if keyword.iskeyword(plain) else plain if plain.isidentifier() else f"_{plain}"
