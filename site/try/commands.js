// The queue of commands for the worker. It dispatches "change" on `activity` whenever its state changes.

export class Cancelled extends Error {}
export const activity = new EventTarget();

const PATIENCE = 1000; // In milliseconds.

let worker, running;
let isStarted = false;
const waiting = [];

export const state = () => ({ isStarting: !isStarted && waiting.length > 0, title: running?.title ?? waiting[0]?.title });

// A dim may be too large for a JavaScript number, and then keeps its digits as text.
function exactly(_, value, context) {
  return typeof value === "number" && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

// Gives the `command` as typed in a shell, what it printed as `json`, its `error`, and the file `output` as `written`.
export async function run(title, words, files = new Map(), output = undefined) {
  const reply = await new Promise((resolve, reject) => {
    waiting.push({ title, request: { words, files, output }, resolve, reject });
    advance();
  });
  return { ...reply, json: reply.printed && JSON.parse(reply.printed, exactly) };
}

// Nothing can interrupt Python. A command that does not end by itself in a moment ends with its worker.
export function cancel() {
  const job = running;
  for (const each of [job, ...waiting.splice(0)]) each?.reject(new Cancelled());
  if (job) {
    job.title = undefined;
    setTimeout(() => running === job && (stopWorker(), advance()), PATIENCE);
  }
  advance();
}

function advance() {
  if (!worker && waiting.length) startWorker();
  if (isStarted && !running && (running = waiting.shift())) worker.postMessage(running.request);
  activity.dispatchEvent(new Event("change"));
}

function startWorker() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => fail(event.message ?? "its script did not load");
  worker.onmessage = ({ data }) => {
    if (data.crash) return fail(data.crash);
    running?.resolve(data);
    [running, isStarted] = [undefined, true];
    advance();
  };
}

function fail(cause) {
  const error = new Error(`Python ${isStarted ? "stopped" : "could not start"} in this browser: ${cause}`);
  for (const job of running ? [running] : waiting.splice(0)) job.reject(error);
  stopWorker();
  advance();
}

function stopWorker() {
  worker.terminate();
  [worker, running, isStarted] = [undefined, undefined, false];
}
