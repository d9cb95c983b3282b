// node bytecode.mjs FOLDER: runs bytecode.py in Pyodide, with that folder as /work.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const { FS, runPython } = await loadPyodide();
FS.mkdir("/work");
FS.writeFile("/work/sources.zip", readFileSync(join(folder, "sources.zip")));
runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
for (const name of ["packages.zip", "python_stdlib.zip"]) writeFileSync(join(folder, name), FS.readFile(`/work/${name}`));
