// Filters the table of operators. The address holds the filters, so Back and a shared link show the same.

const MOST_REASONS = 3;
const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const lastPart = (name) => squeezed(name.split(".").at(-1));
const opsetParameter = (domain) => (domain === pickable[0] ? "opset" : domain.name);

// The release that the form names, with the facts that operator_table.py gives on its runtime.
function chosenRelease(form, runtimes) {
  const runtime = runtimes[form.runtime.value];
  if (!runtime) return undefined;
  const place = runtime.releases.findIndex(({ name }) => name === form.release.value);
  const { name, opsets } = runtime.releases[place];
  const stateOf = (key) => runtime.states[runtime.runs[key]?.findLast(([first]) => first <= place)[1]];
  return { label: `${form.runtime.value} ${name}`.trim(), query: [form.runtime.value, name].filter(Boolean).join("@"), opsets, stateOf };
}

// The link of the version that the filters mean, and a note on it or else why they leave it out.
function verdict(operator, links, wanted, release) {
  const { name, domain, versions } = operator;
  const [first, last] = release?.opsets[domain] ?? [];
  const opset = pickedOpset(domain) ?? last;
  const version = versionAt(operator, opset);
  const current = links[versions.indexOf(version)];
  if (release && !last) return { why: `${release.label} lacks the domain ${domain}.` };
  if (opset < first || opset > last) return { why: `${release.label} loads opsets ${first} to ${last} of ${domain}.` };
  if (!current) return { why: `${name} came with opset ${versions[0]}.` };
  if (opset && current.classList.contains("deprecated")) return { why: `${name} is deprecated in opset ${opset}.` };
  const isAmong = (elements) => (wanted ? elements.split(" ").includes(wanted) : elements);
  if (wanted && !isAmong(current.dataset.types)) return { why: `${name}-${version} has no ${wanted}.` };
  if (!release) return { current };
  const state = release.stateOf(`${domain}/${name}/${version}`);
  const hasKernel = state && isAmong(state.elements);
  if (!hasKernel && !state?.inlined.includes(opset)) {
    return { why: `${release.label} lacks ${name}-${version}${state && wanted ? ` for ${wanted}` : ""}.` };
  }
  const notes = [!hasKernel && "only by its body", state.limits && `${state.limits} limit${state.limits > 1 ? "s" : ""}`];
  return { current, note: notes.filter(Boolean).join(", ") };
}

// Gives the reason if a row with a fitting name is left out.
function showRow(row, form, release) {
  const { operator } = operatorAt(row.querySelector("a"));
  const links = [...row.querySelectorAll("a[data-types]")];
  const typed = form.operator.value;
  const isNamed = squeezed(operator.name).includes(squeezed(typed)) || operator.knownAs.some((each) => lastPart(each) === lastPart(typed));
  const { current, note, why } = isNamed ? verdict(operator, links, form.element.value, release) : {};
  for (const link of links) link.classList.toggle("current", link === current);
  row.querySelector(".note")?.remove();
  if (note) row.cells[0].append(element("a", { className: "note", href: `${current.href}#runtimes` }, note));
  row.hidden = !current;
  return why;
}

function showTable(form, release) {
  const rows = [...form.parentElement.querySelectorAll("tbody tr")];
  const reasons = [...new Set(rows.map((row) => showRow(row, form, release)).filter(Boolean))];
  let isEmpty = false;
  for (const block of [...form.parentElement.querySelectorAll(".filters ~ :not(.origin)")].reverse()) {
    if (block.querySelector("tbody")) isEmpty = !block.querySelector("tbody tr:not([hidden])");
    block.classList.toggle("emptied", isEmpty);
  }
  const count = rows.filter((row) => !row.hidden).length;
  const why = reasons.slice(0, MOST_REASONS).join(" ") || `No operator has "${form.operator.value}" in its name.`;
  form.querySelector("output").value = `${count} of ${rows.length}`;
  form.querySelector(".why").textContent = count ? "" : why;
}

function writeAddress(form, release) {
  const opsets = pickable.map((domain) => [opsetParameter(domain), pickedOpset(domain.name)]);
  const filters = [["name", form.operator.value], ...opsets, ["type", form.element.value], ["runtime", release?.query]];
  const query = new URLSearchParams(filters.filter(([, value]) => value));
  history.replaceState(history.state, "", location.pathname + (query.size ? `?${query}` : "") + location.hash);
}

function choose(list, value) {
  list.selectedIndex = Math.max([...list.options].findIndex((option) => option.value === value), 0);
}

function listReleases(form, runtimes, chosen) {
  const names = runtimes[form.runtime.value]?.releases.map(({ name }) => name) ?? [];
  form.release.replaceChildren(...names.toReversed().map((name) => new Option(name, name)));
  form.release.parentElement.hidden = !names[0];
  choose(form.release, chosen);
}

function readAddress(form, runtimes) {
  const query = new URLSearchParams(location.search);
  const [runtime, release] = (query.get("runtime") ?? "").split("@");
  form.operator.value = query.get("name") ?? "";
  choose(form.element, query.get("type"));
  choose(form.runtime, runtime);
  listReleases(form, runtimes, release);
  // After Back or a reload, the reader's pick is newer than the address.
  if (performance.getEntriesByType("navigation")[0].type !== "navigate") return;
  for (const domain of pickable) {
    const opset = query.get(opsetParameter(domain));
    if (opset === LATEST || domain.opsets.includes(Number(opset ?? NaN))) pick(domain.name, opset);
  }
}

for (const form of document.querySelectorAll("form.filters")) {
  const runtimes = JSON.parse(form.dataset.runtimes);
  form.runtime.append(...Object.keys(runtimes).map((name) => new Option(name, name)));
  form.runtime.parentElement.hidden = form.runtime.length === 1;
  for (const domain of pickable) {
    const list = Object.assign(opsetList(domain, String), { name: opsetParameter(domain) });
    form.element.parentElement.before(element("label", {}, `Opset of ${domain.name}`, list));
  }
  const update = () => {
    const release = chosenRelease(form, runtimes);
    showTable(form, release);
    writeAddress(form, release);
  };
  form.autocomplete = "off";
  form.runtime.addEventListener("input", () => listReleases(form, runtimes));
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  readAddress(form, runtimes);
  following(update);
}
