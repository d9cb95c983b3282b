// Filters the operator table by name, opset and element type.
function filterOperators(form) {
  const name = form.operator.value.trim().toLowerCase();
  const [domain, opset = Infinity] = form.opset.value.split(" ");
  const rows = [...form.parentElement.querySelectorAll("tbody tr")];
  for (const row of rows) {
    const versions = [...row.cells[1].querySelectorAll("a")];
    const current = versions.findLast((link) => Number(link.textContent) <= Number(opset));
    versions.forEach((link) => link.classList.toggle("current", link === current));
    row.hidden =
      !current ||
      !row.querySelector("a").textContent.toLowerCase().includes(name) ||
      (domain !== "" && (current.dataset.domain !== domain || current.classList.contains("deprecated"))) ||
      (form.element.value !== "" && !current.dataset.types.split(" ").includes(form.element.value));
  }
  form.querySelector("output").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

for (const form of document.querySelectorAll("form.filters")) {
  form.addEventListener("input", () => filterOperators(form));
  form.addEventListener("submit", (event) => event.preventDefault());
  window.addEventListener("pageshow", () => filterOperators(form));
  filterOperators(form);
}
