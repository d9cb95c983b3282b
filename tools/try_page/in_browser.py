"""The command line, as the worker of the page /try/ calls it."""

import json
import shlex
import sys
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO

from click import ClickException

from onnxdefs.cli import main

sys.path[:] = filter(None, sys.path)  # The current folder is the reader's, and may hold Python files.
for _name in ("check", "infer", "runtimes", "accepts", "convert"):
    import_module(f"onnxdefs.cli.{_name}")


def run(*arguments: str) -> str:
    """As JSON: the command for a shell, the JSON that it printed, and what ended it if it was unusable."""
    error = None
    with redirect_stdout(printed := StringIO()):
        try:
            main([arguments[0], "--format=json", *arguments[1:]], "onnxdefs", standalone_mode=False)
        except SystemExit:
            pass
        except ClickException as unusable:
            error = unusable.format_message()
    command = shlex.join(["onnxdefs", *arguments])
    return json.dumps({"command": command, "printed": printed.getvalue(), "error": error})
