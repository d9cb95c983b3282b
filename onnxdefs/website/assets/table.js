// Filters the table of operators. The address holds the filters, so Back and a shared link show the same.

const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const opsetParameter = (domain) => (domain === pickable[0] ? "opset" : domain.name);

function showRow(row, form) {
  const { operator } = operatorAt(row.querySelector("a"));
  const links = [...row.querySelectorAll("a[data-types]")];
  const current = links[operator.versions.indexOf(pickedVersion(operator))];
  for (const link of links) link.classList.toggle("current", link === current);
  row.hidden =
    !current ||
    !squeezed(operator.name).includes(squeezed(form.operator.value)) ||
    (pickedOpset(operator.domain) !== undefined && current.classList.contains("deprecated")) ||
    (form.element.value !== "" && !current.dataset.types.split(" ").includes(form.element.value));
}

function showTable(form) {
  const rows = [...form.parentElement.querySelectorAll("tbody tr")];
  for (const row of rows) showRow(row, form);
  let isEmpty = false;
  for (const block of [...form.parentElement.querySelectorAll(".filters ~ *")].reverse()) {
    if (block.querySelector("tbody")) isEmpty = !block.querySelector("tbody tr:not([hidden])");
    block.classList.toggle("emptied", isEmpty);
  }
  form.querySelector("output").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function writeAddress(form) {
  const opsets = pickable.map((domain) => [opsetParameter(domain), pickedOpset(domain.name)]);
  const filters = [["name", form.operator.value], ...opsets, ["type", form.element.value]];
  const query = new URLSearchParams(filters.filter(([, value]) => value));
  history.replaceState(history.state, "", location.pathname + (query.size ? `?${query}` : "") + location.hash);
}

// An address with any filter states the whole view: an opset that it leaves out is the latest.
function readAddress(form) {
  const query = new URLSearchParams(location.search);
  form.operator.value = query.get("name") ?? "";
  form.element.value = query.get("type") ?? "";
  form.element.selectedIndex = Math.max(form.element.selectedIndex, 0);
  if (!["name", "type", ...pickable.map(opsetParameter)].some((key) => query.has(key))) return;
  for (const domain of pickable) pick(domain.name, query.get(opsetParameter(domain)) ?? LATEST);
}

for (const form of document.querySelectorAll("form.filters")) {
  for (const domain of pickable) {
    const list = Object.assign(opsetList(domain, String), { name: opsetParameter(domain) });
    form.element.parentElement.before(element("label", {}, `Opset of ${domain.name}`, list));
  }
  const update = () => {
    showTable(form);
    writeAddress(form);
  };
  form.autocomplete = "off";
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  readAddress(form);
  following(update);
}
