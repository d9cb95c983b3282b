// The files that a reader gives, each by its path.

export const picked = (input) => new Map([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));

export async function dropped({ items }) {
  const given = [...items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = given.map(([entry, file]) => (entry?.isDirectory ? below(entry) : [[file.name, file]]));
  return new Map((await Promise.all(found)).flat());
}

async function below(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))]];
  const [reader, found] = [entry.createReader(), []];
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) found.push(...batch);
  return (await Promise.all(found.map(below))).flat();
}

export async function sample(name) {
  const response = await fetch(new URL(`../samples/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`The sample ${name} did not load: the server gave the status ${response.status}.`);
  return new Map([[name, await response.blob()]]);
}

export const modelsIn = (files) => [...files.keys()].filter((path) => /\.onnx$/i.test(path)).sort();
