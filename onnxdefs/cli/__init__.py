"""The command line. Each command is a module, which is imported only when it runs."""

from __future__ import annotations

import atexit
import errno
import gc
import io
import sys
from importlib import import_module

import click

from onnxdefs import SchemaError, __version__
from onnxdefs.cli.stopping import unwinding
from onnxdefs.cli.terminal import Unusable
from onnxdefs.reporting.diagnostics import did_you_mean

_COMMANDS = (
    "check",
    "infer",
    "accepts",
    "runtimes",
    "convert",
    "compare",
    "probe",
    "expand",
    "opsets",
    "cases",
    "show",
    "explain",
    "list",
    "diff",
    "lint",
    "new",
    "import",
    "export",
    "stubs",
    "docs",
)
_INTERRUPTED = 130

atexit.register(gc.freeze)  # Skips Python's last search for cycles, which is 7% of a short run.
gc.set_threshold(100_000)  # Modules and schemas live until the end, so frequent searches find nothing.


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if hint := did_you_mean(cmd_name, _COMMANDS):
                ctx.fail(f"There is no command {cmd_name!r}; {hint}")
            return None
        module = f"{cmd_name}_" if cmd_name in ("list", "import") else cmd_name
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            with unwinding():
                return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except SchemaError as error:
            raise Unusable(*str(error).split("\n")) from None
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise  # Which click ends quietly.
            raise Unusable(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from None
        except MemoryError:
            pass  # The error holds on to all that was built, until this clause ends.
        raise Unusable("There is not enough memory for this command.")


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="onnxdefs", message="%(prog)s %(version)s")
def main() -> None:
    """The ONNX operator standard as data that runs.

    Exit status: 0 if all is well, 1 if there are findings, 2 if the input or the arguments are unusable.
    """
