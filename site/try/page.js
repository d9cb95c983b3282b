// Says which command fills which section of the page.

import { activity, cancel, Cancelled, run, state } from "./commands.js";
import { dropped, modelsIn, picked, sample } from "./files.js";
import * as views from "./views.js";

const $ = (selector) => document.querySelector(`#try ${selector}`);
const all = (selector) => [...document.querySelectorAll(`#try ${selector}`)];
const [reading, sizesForm, convertForm, valuesForm] = ["#reading", "#sizes form", "#convert form", "#values form"].map($);

let files = new Map();
let lacksData = false;
let inferred;
let lastWords = "";

const option = (name, value) => (value ? [name, value] : []);
const modelPath = () => reading.model.value.replace(/^-/, "./-");

function givenSizes(form) {
  const filled = [...form.querySelectorAll(".dims input:enabled")].filter(({ value }) => value);
  return filled.flatMap(({ dataset, value }) => [dataset.option, `${dataset.name}=${value}`]);
}

function show(id, content, command) {
  $(`#${id} .result`).replaceChildren(...[content].flat());
  if (command !== undefined) $(`#${id} .command`).textContent = command;
  $(`#${id}`).hidden = false;
}

// Runs a command on the model. If it finds its input unusable, that is an error here.
async function ask(title, name, ...options) {
  const reply = await run(`${title} ${reading.model.value}`, [name, modelPath(), ...options], files);
  if (reply.error) throw new Error(reply.error);
  return reply;
}

const askAsRead = (title, name, ...options) => ask(title, name, ...option("--runtime", reading.runtime.value), ...options);

function showFailure(error) {
  Object.assign($("#failure"), { textContent: error.message, hidden: false });
}

// Does some work for the reader, and tells how it ended.
async function attempt(work, onFailure = showFailure, success = "Done.") {
  lastWords = "";
  try {
    await work();
    lastWords = success;
  } catch (error) {
    if (error instanceof Cancelled) return;
    lastWords = "Stopped.";
    onFailure(error);
  }
  showActivity();
}

function showActivity() {
  const { isStarting, title } = state();
  $("#status").textContent = isStarting ? "Starting Python…" : title ? `${title}…` : lastWords;
  $("progress").hidden = !(isStarting || title);
  $("#cancel").hidden = !title || !files.size;
}

function clearConversion() {
  for (const each of all("a[download]")) URL.revokeObjectURL(each.href);
  show("convert", [], "");
}

function clearResults() {
  clearConversion();
  for (const each of all(":is(section, #failure)")) each.hidden = true;
  for (const each of all(":is(.result, .trial, .command, .dims)")) each.replaceChildren();
}

async function listRuntimes() {
  const { json } = await run("Listing the runtimes", ["runtimes"]);
  const groups = json.runtimes.map(({ name, releases }) => {
    const labels = releases.map(({ release }) => (release ? `${name}@${release}` : name)).reverse();
    return window.site.element("optgroup", { label: name }, ...labels.map((label) => new Option(label)));
  });
  for (const list of all("select.runtimes")) list.append(...groups.map((each) => each.cloneNode(true)));
}

function showValues() {
  show("values", views.values(inferred.values, valuesForm.query.value));
}

async function examine() {
  cancel();
  clearResults();
  $("#reading .quiet").textContent = views.companions([...files.keys()].filter((path) => path !== reading.model.value));
  if (!$("optgroup")) await listRuntimes();
  const checked = await askAsRead("Checking", "check");
  const [verdict] = checked.json.files;
  const unreadable = verdict.diagnostics.find(({ code }) => code === "unreadable-model");
  lacksData = verdict.diagnostics.some(({ code }) => code === "external-data");
  if (unreadable) throw new Error(`${reading.model.value}: ${unreadable.message}`);
  show("findings", views.check(verdict), checked.command);
  const inference = await askAsRead("Inferring the shapes of", "infer", "--all");
  inferred = inference.json;
  show("findings", views.check(verdict, inferred.operators));
  show("ends", views.ends(inferred), inference.command);
  show("operators", views.usedOperators(inferred));
  showValues();
  const support = await ask("Finding the runtimes for", "runtimes");
  show("runtimes", views.runtimes(support.json.files[0].runtimes, inferred.operators), support.command);
  const accepted = await askAsRead("Working out the sizes of", "accepts");
  show("sizes", views.sizes(accepted.json, inferred.operators), accepted.command);
  for (const place of all(".dims")) place.replaceChildren(...views.sizeFields(inferred, accepted.json.example));
  sizesForm.hidden = !$(".dims input");
  show("convert", []);
}

async function trySizes() {
  const sizes = givenSizes(sizesForm);
  const { json, command } = await askAsRead("Trying the sizes on", "accepts", ...sizes);
  $(".trial").replaceChildren(...(sizes.length ? views.trial(json, inferred.operators) : []));
  $("#sizes .command").textContent = command;
  if (!json.ok || !sizes.length) return;
  const inference = await askAsRead("Inferring the shapes of", "infer", ...sizes);
  $(".trial").append(...views.ends(inference.json));
  $("#sizes .command").append(`\n${inference.command}`);
}

async function convert() {
  const output = `${modelPath().replace(/\.onnx$/i, "")}.converted.onnx`;
  const flags = ["standard", "static"].filter((name) => convertForm[name].checked).map((name) => `--${name}`);
  const targets = ["opset", "runtime"].flatMap((name) => option(`--${name}`, convertForm[name].value));
  clearConversion();
  if (!flags.length && !targets.length) throw new Error("Choose what to convert it for.");
  const words = ["convert", modelPath(), ...targets, ...flags, ...givenSizes(convertForm), "-o", output];
  const { json, error, command, written } = await run(`Converting ${reading.model.value}`, words, files, output);
  show("convert", [], command);
  if (error) throw new Error(error);
  const downloads = json.files.map((path, index) => views.download(path, index ? files.get(path) : written));
  show("convert", views.conversion(json, downloads, inferred.operators));
}

// Files without a model among them are the external data that the last one lacked, if it did.
function take(arriving) {
  attempt(async () => {
    const given = await arriving;
    if (!given.size) throw new Error("There is no file in that.");
    const models = modelsIn(given);
    if (lacksData && !models.length) {
      const folder = reading.model.value.replace(/[^/]*$/, "");
      files = new Map([...files, ...[...given].map(([path, file]) => [folder + path, file])]);
    } else {
      if (!models.length && given.size > 1) throw new Error(`None of these ${given.size} files ends in .onnx.`);
      files = given;
      reading.model.replaceChildren(...(models.length ? models : [...given.keys()]).map((path) => new Option(path, path)));
    }
    reading.hidden = false;
    await examine();
  });
}

function onSubmit(form, work, place) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (work) attempt(work, (error) => place.replaceChildren(views.verdict("error", error.message)));
  });
}

for (const input of all("input[type=file]")) {
  input.addEventListener("change", () => {
    take(picked(input));
    input.value = ""; // So that the same file can be chosen again.
  });
}
for (const button of all("#samples button")) button.addEventListener("click", () => take(sample(button.value)));
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    $("#drop").classList.toggle("over", type === "dragover");
    if (type === "drop") take(dropped(event.dataTransfer));
  });
}
$("#cancel").addEventListener("click", () => {
  lastWords = "Cancelled.";
  cancel();
  $("#files").focus();
});
reading.addEventListener("change", () => attempt(examine));
onSubmit(sizesForm, trySizes, $(".trial"));
onSubmit(convertForm, convert, $("#convert .result"));
onSubmit(valuesForm);
valuesForm.addEventListener("input", showValues);
convertForm.static.addEventListener("change", () => ($("#convert .dims").disabled = !convertForm.static.checked));
convertForm.opset.append(...window.site.catalog.domains.find(({ name }) => name === "ai.onnx").opsets.toReversed().map((each) => new Option(each)));
activity.addEventListener("change", showActivity);
attempt(listRuntimes, showFailure, "Ready.");
