// Finds operators, codes, opsets and runtimes by name.

const MOST_NAMES = 6;
const PASTED_CODE = /(?:^|\berror|\bwarning)\[([^\]]+)\](?:.*\(\w+-(\d+)\))?/;
const WITH_OPSET = /^(.+?)(?:[\s,]+(?:in |at )?(?:opset|version|v)[\s-]*|[\s-]+)(\d+)$|^opset[\s-]*(\d+)[\s,]+(.+)$/i;

const wordsOf = (text) => text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu)?.map(squeezed) ?? [];
const isApart = (name) => catalog.domains.find((domain) => domain.name === name).isApart;
const domainTag = (name) => (isApart(name) ? `${name}, not in the standard` : name);

// An entry is found by any of its `names`. One that `isWhole` needs all of a name, or its `stem` and more.
// Its `result` gets the number that the query has beside the name, and the alias that matched.
function operatorEntry(operator) {
  const { name, domain, summary, versions, knownAs } = operator;
  return {
    names: [name, `${domain}.${name}`, `${domain.split(".").at(-1)} ${name}`],
    aliases: knownAs,
    isApart: isApart(domain),
    takesOpset: true,
    result(asked, alias) {
      const opset = asked ?? pickedOpset(domain);
      const version = versionAt(operator, opset);
      const state = version ? `version ${version}` : `not in opset ${opset}, added in ${versions[0]}`;
      const href = asked ? operatorAddress(operator, version ?? versions[0]) : pickedAddress(operator);
      return { title: name, tag: [domainTag(domain), state, alias && `known as ${alias}`].filter(Boolean).join(" · "), text: summary, href };
    },
  };
}

function ruleEntry(operator, id) {
  const title = operator.codePrefix + id;
  return {
    names: [title],
    isWhole: true,
    stem: operator.codePrefix,
    result(asked) {
      const version = ruleVersion(operator, id, asked);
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
  return { names: [name], isWhole: true, stem: name.replace(/([-/]).*/, "$1"), result: () => ({ title: name, text, href }) };
}

let entries;

function allEntries() {
  return (entries ??= [
    ...catalog.operators.map(operatorEntry),
    ...catalog.domains.flatMap((domain) => domain.opsets.map((opset) => opsetEntry(domain, opset))),
    ...catalog.landmarks.map(landmarkEntry),
    ...catalog.operators.flatMap((operator) => Object.keys(operator.rules).map((id) => ruleEntry(operator, id))),
  ].map((entry) => ({ aliases: [], ...entry, keys: entry.names.map(squeezed), words: wordsOf(entry.names[0]) })));
}

// How well an entry fits, with 0 as the best or else -1, and by which alias.
function fit({ names, keys, words, aliases, isWhole, stem }, query, [lower, key, last]) {
  const tests = [
    () => names[0].toLowerCase() === lower,
    () => keys.includes(key),
    () => aliases.find((each) => each === query.split(".").at(-1)),
    () => aliases.find((each) => lastPart(each) === last),
    () => (!isWhole || (stem && lower.startsWith(stem.toLowerCase()))) && keys[0].startsWith(key),
    () => !isWhole && lower.split(/\s+/).every((part) => words.some((word) => word.startsWith(part))),
    () => last.length > 2 && aliases.find((each) => lastPart(each).startsWith(last)),
  ];
  const rank = tests.findIndex((test) => test());
  const found = tests[rank]?.();
  return { rank, alias: typeof found === "string" ? found : undefined };
}

const [BY_ALIAS, BY_START] = [3, 4];

function matches(query, asked) {
  const spellings = [query.toLowerCase(), squeezed(query), lastPart(query)];
  // Whatever the standard has under a name, or under a longer one, comes before a vendor's operator.
  const order = ({ entry, rank }) => [entry.isApart ? Math.max(rank, BY_START + 0.5) : rank, rank, entry.keys[0].length];
  return allEntries()
    .map((entry) => ({ entry, asked, ...fit(entry, query, spellings) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => order(a).map((value, index) => value - order(b)[index]).find(Boolean) ?? 0);
}

// Each result has a title, a tag, a text and an address.
function resultsByName(typed) {
  const [, code, version] = typed.match(PASTED_CODE) ?? [];
  const query = code ?? typed.trim().replace(/\(.*\)$/, "");
  if (!squeezed(query)) return [];
  const found = matches(query, version && Number(version));
  const [, name, opset, leadingOpset, trailingName] = query.match(WITH_OPSET) ?? [];
  if ((name ?? trailingName) && !found.some(({ rank }) => rank <= BY_ALIAS)) {
    found.unshift(...matches(name ?? trailingName, Number(opset ?? leadingOpset)).filter(({ entry }) => entry.takesOpset));
  }
  return found.slice(0, MOST_NAMES).map(({ entry, asked, alias }) => entry.result(asked, alias));
}
