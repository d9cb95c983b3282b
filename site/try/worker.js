// Runs one command for each message, in a folder that holds the reader's files.

import { loadPyodide } from "./python/pyodide.mjs";

const FOLDER = "/work";
const EIO = 29;
const reader = new FileReaderSync();
let unreadable; // The name of a file that the browser refused to read during this command.

async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${response.url} gave the status ${response.status}`);
  return response.arrayBuffer();
}

async function start() {
  const [pyodide, ...archives] = await Promise.all([loadPyodide(), download("python/packages.zip"), download("python/schemas.zip")]);
  const [extractDir] = pyodide.pyimport("site").getsitepackages();
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.FS.mkdir(FOLDER);
  return { FS: pyodide.FS, run: pyodide.pyimport("in_browser").run };
}

// A file's content stays in a Blob, so outside Python's memory: it is read in slices, and written by appending.
// Emscripten's own WORKERFS reads the same way, but no converted model could be written beside the original.
function keepInBlob(FS, node) {
  node.parts = [];
  node.stream_ops = {
    ...node.stream_ops,
    read(_, memory, offset, length, position) {
      try {
        const slice = new Blob(node.parts).slice(position, position + length);
        memory.set(new Uint8Array(reader.readAsArrayBuffer(slice)), offset);
        return slice.size;
      } catch {
        unreadable = node.name;
        throw new FS.ErrnoError(EIO);
      }
    },
    write(_, memory, offset, length) {
      node.parts.push(new Blob([memory.subarray(offset, offset + length)]));
      node.usedBytes += length;
      return length;
    },
  };
  return node;
}

function addFile(FS, path, file) {
  const parent = `${FOLDER}/${path}`.replace(/\/[^/]*$/, "");
  FS.mkdirTree(parent);
  const folder = FS.lookupPath(parent).node;
  folder.node_ops = { ...folder.node_ops, mknod: (...entry) => keepInBlob(FS, FS.filesystems.MEMFS.createNode(...entry)) };
  Object.assign(FS.create(`${FOLDER}/${path}`), { parts: [file], usedBytes: file.size });
}

// A browser that has no room for a Blob says so only when it is read.
function asDownload({ parts }) {
  const written = new Blob(parts);
  try {
    reader.readAsArrayBuffer(written.slice(-1));
    return { written };
  } catch {
    return { error: "The result is too large for this browser to hold. Run the command instead." };
  }
}

function answer({ FS, run }, { words, files, output }) {
  FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
  try {
    FS.chdir(FOLDER);
    for (const [path, file] of files) addFile(FS, path, file);
    unreadable = undefined;
    const reply = JSON.parse(run(...words));
    if (unreadable) return { ...reply, error: `${unreadable} has changed or moved since you chose it. Choose it again.` };
    const node = output && FS.analyzePath(output).object;
    return node ? { ...reply, ...asDownload(node) } : reply;
  } finally {
    FS.chdir("/");
    FS.unmount(FOLDER);
  }
}

// Of a traceback, the last line says most.
const crash = (error) => ({ crash: String(error.message ?? error).trim().split("\n").at(-1) });

start().then(
  (python) => {
    onmessage = ({ data }) => {
      try {
        postMessage(answer(python, data));
      } catch (error) {
        postMessage(crash(error));
      }
    };
    postMessage({});
  },
  (error) => postMessage(crash(error)),
);
