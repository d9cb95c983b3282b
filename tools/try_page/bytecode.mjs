// node bytecode.mjs FOLDER: runs bytecode.py in Pyodide, with that folder as /packing.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

// Node.js would print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const folder = process.argv[2];
const { FS, runPython } = await loadPyodide();
FS.mkdir("/packing");
for (const name of readdirSync(folder)) FS.writeFile(`/packing/${name}`, readFileSync(join(folder, name)));
runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
for (const name of ["packages.zip", "python_stdlib.zip"]) writeFileSync(join(folder, name), FS.readFile(`/packing/${name}`));
