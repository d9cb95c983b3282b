"""Makes the archives of the page /try/. It runs in Pyodide, since bytecode is for one release of Python.

With no bytecode, each visit to the page would spend most of its start on compiling.
"""

import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# A .pyc file that is not checked against any source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def repack(source: str, target: str, is_compiled) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".py") and is_compiled(name):
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            new.writestr(ZipInfo(name), content, ZIP_DEFLATED)


repack("/packing/sources.zip", "/packing/packages.zip", lambda _: True)
for name in ("packages.zip", "schemas.zip"):
    with ZipFile(f"/packing/{name}") as archive:
        archive.extractall("/packages")
sys.path.append("/packages")
import_module("in_browser")

# Bytecode is larger than its source, so the rest of the standard library stays as it is.
library = os.path.dirname(os.__file__)
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
repack(library, "/packing/python_stdlib.zip", lambda name: f"{library}/{name}" in imported)
