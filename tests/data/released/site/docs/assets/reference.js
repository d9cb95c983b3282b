"use strict";
{
const catalog = {"domains":[{"name":"com.acme","opsets":[1,2],"isApart":false}],"operators":[{"domain":"com.acme","name":"ScaledNorm","summary":"Divides each vector along the last axis by its size, then scales it.","versions":[1,2],"codePrefix":"ScaledNorm/","rules":{"positive-epsilon":[1,2]}}],"landmarks":[]};
// Where the pages stand, as in addresses.py.

const root = new URL("..", document.currentScript.src);
const hasFlatAddresses = document.querySelector(".md-logo").href.endsWith(".html");
const operators = new Map(catalog.operators.map((each) => [`${each.domain}/${each.name}`, each]));

// The address of a page, from its path without ".md".
function addressOf(page, anchor = "") {
  const path = hasFlatAddresses ? `${page}.html` : `${page}/`.replace(/index\/$/, "");
  return new URL(path + (anchor && `#${anchor}`), root).href;
}

// Without a version, the page that always shows the latest.
function operatorAddress(operator, version, anchor) {
  return addressOf(`operators/${operator.domain}/${operator.name}/${version ?? "index"}`, anchor);
}

// The operator that an address shows, and the version if it names one.
function operatorAt({ origin, pathname }) {
  const path = origin === root.origin ? decodeURI(pathname.slice(root.pathname.length)) : "";
  const [, key, version] = path.match(/^operators\/([^/]+\/[^/]+)\/(\d+)?(?:\/|(?:index)?\.html)?$/) ?? [];
  return { operator: operators.get(key), version: version && Number(version) };
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The reader picks an opset for a domain once, and every link to an operator follows it.

const LATEST = "latest";
const pickable = catalog.domains.filter((domain) => domain.opsets.length > 1);
const storageKey = (name) => `${root.pathname}.opset.${name}`;

// The opset that the reader picked, or undefined for the latest.
function pickedOpset(name) {
  const opset = Number(localStorage.getItem(storageKey(name)) ?? LATEST);
  return pickable.find((domain) => domain.name === name)?.opsets.find((each) => each === opset);
}

function pick(name, opset) {
  localStorage.setItem(storageKey(name), opset);
  window.dispatchEvent(new Event("opset"));
}

// Runs now, after each pick, and when Back brings up a page as it was left.
function following(update) {
  for (const type of ["opset", "pageshow"]) window.addEventListener(type, update);
  update();
}

// The version that the picked opset uses, or undefined if that opset lacks the operator.
function pickedVersion({ domain, versions }) {
  return versions.findLast((version) => version <= (pickedOpset(domain) ?? Infinity));
}

function pickedAddress(operator, anchor) {
  const version = pickedVersion(operator);
  return operatorAddress(operator, version === operator.versions.at(-1) ? undefined : version, anchor);
}

function opsetList(domain, label) {
  const options = [LATEST, ...domain.opsets.toReversed()].map((opset) => new Option(label(opset), opset));
  const list = element("select", { oninput: () => pick(domain.name, list.value) }, ...options);
  following(() => (list.value = pickedOpset(domain.name) ?? LATEST));
  return list;
}

// A link that was written for an operator follows the pick. One written for a version stays.
const followers = new WeakMap();

function redirectLinks(within) {
  for (const link of within.querySelectorAll("a[href]:not([href^='#'])")) {
    const { operator, version } = followers.get(link) ?? operatorAt(link);
    if (!operator || version) continue;
    followers.set(link, { operator });
    link.href = pickedAddress(operator, link.hash.slice(1));
    link.classList.toggle("absent", !pickedVersion(operator));
  }
}

const here = operatorAt(location);
const pickerDomain = pickable.find((domain) => domain.name === here.operator?.domain) ?? pickable[0];

function addPicker(domain) {
  const prefix = domain === pickable[0] ? "" : `${domain.name.split(".").at(-1)} `;
  const list = opsetList(domain, (opset) => (opset === LATEST ? `Latest ${prefix}opset` : `Opset ${prefix}${opset}`));
  Object.assign(list, { className: "opset-picker", title: `The opset of ${domain.name}` });
  list.addEventListener("input", () => {
    const version = here.operator?.domain === domain.name && pickedVersion(here.operator);
    if (version && version !== shownVersion()) location.assign(pickedAddress(here.operator));
  });
  document.querySelector(".md-header__title").after(list);
}

function shownVersion() {
  return here.version ?? here.operator.versions.at(-1);
}

// An address always shows the same version, so a page that the pick does not use says so.
function addMismatchNotice(operator) {
  const notice = element("p", { className: "mismatch" });
  document.querySelector(".facts").after(notice);
  following(() => {
    const [opset, version] = [pickedOpset(operator.domain), pickedVersion(operator)];
    const link = element("a", { href: pickedAddress(operator) }, `version ${version}`);
    const rest = version ? ["uses ", link] : [`lacks this operator: it came with opset ${operator.versions[0]}`];
    notice.replaceChildren(`Opset ${opset}, which you picked, `, ...rest, ".");
    notice.hidden = opset === undefined || version === shownVersion();
  });
}

if (pickerDomain) addPicker(pickerDomain);
if (here.operator) addMismatchNotice(here.operator);
following(() => redirectLinks(document));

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

// Finds operators, codes and opsets by name, and lists them above the theme's search of the full text.

const MOST_NAMES = 6;
// The theme's Enter key opens the result with the highest score.
const LEADING_SCORE = 1e12;

const wordsOf = (text) => text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu)?.map(squeezed) ?? [];
const isApart = (name) => catalog.domains.find((domain) => domain.name === name).isApart;
const domainTag = (name) => (isApart(name) ? `${name}, not in the standard` : name);

// An entry is found by any of its `names`. One that `isWhole` needs all of a name, or its `stem` and more.
function operatorEntry(operator) {
  const { name, domain, summary, versions } = operator;
  return {
    names: [name, `${domain}.${name}`, `${domain.split(".").at(-1)} ${name}`],
    isApart: isApart(domain),
    result() {
      const [opset, version] = [pickedOpset(domain), pickedVersion(operator)];
      const state = version ? `version ${version}` : `not in opset ${opset}, added in ${versions[0]}`;
      return { title: name, tag: `${domainTag(domain)} · ${state}`, text: summary, href: pickedAddress(operator) };
    },
  };
}

function versionEntry(operator, version) {
  const [title, href] = [`${operator.name}-${version}`, operatorAddress(operator, version)];
  const result = () => ({ title, tag: domainTag(operator.domain), text: operator.summary, href });
  return { names: [title], isWhole: true, isApart: isApart(operator.domain), result };
}

function ruleEntry(operator, [id, versions]) {
  const title = operator.codePrefix + id;
  return {
    names: [title],
    isWhole: true,
    stem: operator.codePrefix,
    result() {
      const version = versions.find((each) => each === pickedVersion(operator)) ?? versions.at(-1);
      const text = `A rule of ${operator.name}-${version}.`;
      return { title, tag: domainTag(operator.domain), text, href: operatorAddress(operator, version, `rule-${id}`) };
    },
  };
}

function opsetEntry({ name, isApart }, opset) {
  const prefixes = ["", name, name.split(".").at(-1)];
  const names = prefixes.flatMap((prefix) => [`${prefix} opset ${opset}`, `${prefix || "v"} ${opset}`]);
  const href = addressOf(`opsets/${name}/${opset}`);
  const result = () => ({ title: `Opset ${opset}`, tag: domainTag(name), text: "What it added and changed.", href });
  return { names, isWhole: true, isApart, result };
}

function landmarkEntry({ name, text, page, anchor }) {
  const href = addressOf(page.replace(/\.md$/, ""), anchor);
  return { names: [name], isWhole: true, stem: name.replace(/-.*/, "-"), result: () => ({ title: name, text, href }) };
}

function allEntries() {
  return [
    ...catalog.operators.map(operatorEntry),
    ...catalog.domains.flatMap((domain) => domain.opsets.map((opset) => opsetEntry(domain, opset))),
    ...catalog.landmarks.map(landmarkEntry),
    ...catalog.operators.flatMap((operator) => [
      ...operator.versions.map((version) => versionEntry(operator, version)),
      ...Object.entries(operator.rules).map((rule) => ruleEntry(operator, rule)),
    ]),
  ].map((entry) => ({ ...entry, keys: entry.names.map(squeezed), words: wordsOf(entry.names[0]) }));
}

// How well an entry fits, with 0 as the best, or -1.
function fit({ names, keys, words, isWhole, stem }, query) {
  const [lower, key] = [query.toLowerCase(), squeezed(query)];
  const startsWords = () => lower.split(/\s+/).every((part) => words.some((word) => word.startsWith(part)));
  return [
    () => names[0].toLowerCase() === lower,
    () => keys.includes(key),
    () => (!isWhole || (stem && lower.startsWith(stem.toLowerCase()))) && keys[0].startsWith(key),
    () => !isWhole && startsWords(),
  ].findIndex((test) => test());
}

function bestEntries(entries, query) {
  // Of a name in two domains, the standard's comes first, however it is spelled.
  const order = ({ entry, rank }) => [rank, Number(entry.isApart ?? false), entry.keys[0].length];
  return entries
    .map((entry) => ({ entry, rank: fit(entry, query) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => order(a).map((value, index) => value - order(b)[index]).find(Boolean) ?? 0)
    .slice(0, MOST_NAMES)
    .map(({ entry }) => entry);
}

function resultItem({ title, tag = "", text, href }, place) {
  const heading = element("h1", {}, title, " ", element("small", {}, tag));
  const article = element("article", { className: "md-search-result__article md-typeset" }, heading, text);
  article.dataset.mdScore = LEADING_SCORE - place;
  const link = element("a", { href, className: "md-search-result__link", tabIndex: -1 }, article);
  return element("li", { className: "md-search-result__item" }, link);
}

for (const field of document.querySelectorAll(".md-search__input")) {
  const fullText = document.querySelector(".md-search-result__list");
  const named = element("ol", { className: "md-search-result__list named" });
  let entries;

  const settleFullText = () => {
    redirectLinks(fullText);
    const shown = new Set([...named.querySelectorAll("a")].map((link) => link.href));
    for (const item of fullText.children) item.hidden = shown.has(item.querySelector("a").href);
  };
  const update = () => {
    // A code is often pasted as the checker prints it.
    const query = field.value.trim().replace(/^(?:error|warning)?\[(.+?)\].*/, "$1");
    const found = squeezed(query) ? bestEntries((entries ??= allEntries()), query) : [];
    named.replaceChildren(...found.map((entry, place) => resultItem(entry.result(), place)));
    settleFullText();
  };
  fullText.before(named);
  new MutationObserver(settleFullText).observe(fullText, { childList: true });
  for (const type of ["input", "focus"]) field.addEventListener(type, update);
  field.form.addEventListener("reset", () => named.replaceChildren());
  following(update);
}

}
