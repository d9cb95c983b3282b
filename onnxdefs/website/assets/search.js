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
