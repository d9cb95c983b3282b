"""Puts into the site what the page /try/ runs: Pyodide, onnxdefs and the packages that it imports there.

All of it comes from the checkout, from node_modules and from the installed environment.
"""

import json
import runpy
import subprocess
import sysconfig
import tempfile
from base64 import b64decode, b64encode
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File

from onnxdefs.registry.cache import cached, fingerprint

ROOT = Path(__file__).parents[1]
PYODIDE, PARTS = ROOT / "node_modules/pyodide", ROOT / "tools/try_page"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
ARCHIVES = ("packages.zip", "python_stdlib.zip")
DEPENDENCIES = ("click", "protobuf")
UNUSED_PARTS = {"authoring", "conformance", "drawing", "generators", "running", "website"}
PAGE, START_OF_FORM = "try/index.md", '<div id="try"'
WITHOUT_PYODIDE = """
!!! note "This copy of the site was built without Pyodide"

    The page needs it to run Python in the browser. To add it, run `npm install` at the root of the
    repository, and then `mkdocs build` again.
"""


def on_files(files, config):
    if not has_pyodide():
        get_plugin_logger("try").info("The page /try/ needs `npm install` first, and will say so.")
        return
    for name, content in served_files().items():
        files.append(File.generated(config, f"try/python/{name}", content=content))


def on_page_markdown(markdown, page, **_):
    if page.file.src_uri == PAGE and not has_pyodide():
        return markdown.partition(START_OF_FORM)[0] + WITHOUT_PYODIDE
    return markdown


def has_pyodide():
    pinned = _json(ROOT / "package.json")["devDependencies"]["pyodide"]
    return PYODIDE.is_dir() and _json(PYODIDE / "package.json")["version"] == pinned


def _json(path):
    return json.loads(path.read_bytes())


def served_files():
    schemas = _zipped(_schemas())
    # The lock file lists packages on another host, which the page never loads.
    lock = _json(PYODIDE / "pyodide-lock.json") | {"packages": {}}
    return {
        **{name: (PYODIDE / name).read_bytes() for name in PYODIDE_FILES},
        **_with_bytecode(_zipped(_sources()), schemas),
        "schemas.zip": schemas,
        "pyodide-lock.json": json.dumps(lock),
        "licences.txt": "\n\n".join(f"==== {title} ====\n\n{text}" for title, text in _licences()),
    }


def _sources():
    yield "in_browser.py", (PARTS / "in_browser.py").read_bytes()
    for path in (ROOT / "onnxdefs").rglob("*"):
        name = path.relative_to(ROOT)
        if path.suffix in (".py", ".desc") and name.parts[1] not in UNUSED_PARTS:
            yield name.as_posix(), path.read_bytes()
    for package in DEPENDENCIES:
        for path in distribution(package).files:
            if path.suffix == ".py":
                yield path.as_posix(), path.read_binary()


def _schemas():
    """As in a wheel, less the YAML but for the file by which a runtime is found."""
    for name, content in runpy.run_path(ROOT / "tools/compiled_schemas.py")["compiled_files"]():
        yield f"onnxdefs/schemas/{Path(name).as_posix()}", content
    for path in ROOT.glob("schemas/runtimes/*/runtime.yaml"):
        yield f"onnxdefs/{path.relative_to(ROOT).as_posix()}", path.read_bytes()


def _zipped(files):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, each in sorted(files):
            archive.writestr(ZipInfo(name), each, ZIP_DEFLATED)
    return content.getvalue()


def _with_bytecode(sources, schemas):
    """The archives that bytecode.py makes. That takes seconds, so they are kept until the Python changes."""

    def compiled():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "sources.zip").write_bytes(sources)
            Path(folder, "schemas.zip").write_bytes(schemas)
            try:
                subprocess.run(["node", PARTS / "bytecode.mjs", folder], check=True)
            except (OSError, subprocess.CalledProcessError) as error:
                raise PluginError(f"Node.js could not compile the Python of /try/: {error}") from None
            return {name: b64encode(Path(folder, name).read_bytes()).decode() for name in ARCHIVES}

    key = fingerprint(map(str, [PYODIDE / "package.json", PARTS / "bytecode.py"]), sources)
    return {name: b64decode(text) for name, text in cached(PAGE, key, compiled).items()}


def _licences():
    pyodide, python = _json(PYODIDE / "package.json"), _json(PYODIDE / "pyodide-lock.json")["info"]["python"]
    yield "onnxdefs", (ROOT / "LICENSE").read_text("utf-8")
    yield (
        f"Pyodide {pyodide['version']}",
        f"Under the licence {pyodide['license']}, https://mozilla.org/MPL/2.0/. Its source, and the licences "
        f"of its parts, are at {pyodide['homepage']}. Part of its python_stdlib.zip is compiled to bytecode.",
    )
    yield f"Python {python}", Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8")
    for package in map(distribution, DEPENDENCIES):
        texts = [path.read_text("utf-8") for path in package.files if path.name.startswith("LICENSE")]
        yield f"{package.name} {package.version}", "\n".join(texts)
