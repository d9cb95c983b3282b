// From the commands' JSON to elements. Text from a model only ever becomes a text node.

const { catalog, operators, addressOf, operatorAddress, element } = window.site;
const MOST_FINDINGS = 100;
const MOST_ROWS = 200;

const tag = (name, className, ...children) => element(name, className ? { className } : {}, ...children.filter((each) => each || each === 0));
const code = (text) => tag("code", "", text);
const link = (href, ...children) => (href ? element("a", { href, target: "_blank" }, ...children) : tag("span", "", ...children));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const note = (text) => tag("p", "quiet", text);
export const verdict = (kind, text) => tag("p", `verdict ${kind}`, text);

function table(headings, rows) {
  const head = tag("thead", "", tag("tr", "", ...headings.map((each) => tag("th", "", each))));
  const body = tag("tbody", "", ...rows.slice(0, MOST_ROWS).map((cells) => tag("tr", "", ...cells.map((each) => tag("td", "", each)))));
  const rest = rows.length > MOST_ROWS && note(`These are the first ${MOST_ROWS} of ${rows.length.toLocaleString("en")}.`);
  return tag("div", "", element("div", { className: "scrolling" }, tag("table", "rows", head, body)), rest);
}

// `used` lists the model's operators with their versions. A rule's link waits for it.
function codeAddress(name, used) {
  const landmark = catalog.landmarks.find((each) => each.name === name);
  if (landmark) return addressOf(landmark.page.replace(/\.md$/, ""), landmark.anchor);
  const operator = catalog.operators.find((each) => name.startsWith(each.codePrefix));
  const id = name.slice(operator?.codePrefix.length);
  if (!used || !operator || !Object.hasOwn(operator.rules, id)) return undefined;
  const isUsed = (version) => used.some((each) => operatorOf(each) === operator && each.version === version);
  return operatorAddress(operator, operator.rules[id].find(isUsed) ?? operator.rules[id].at(-1), `rule-${id}`);
}

const operatorOf = ({ domain, name }) => operators.get(`${domain}/${name}`);
const codeLink = (name, used) => link(codeAddress(name, used), code(name));

// Findings that differ only in their place are shown once.
export function findings(diagnostics, used) {
  const groups = [...Map.groupBy(diagnostics, (each) => JSON.stringify([each.code, each.message, each.hint])).values()];
  const items = groups.slice(0, MOST_FINDINGS).map(([first, ...others]) => {
    const places = others.slice(0, MOST_ROWS).map((each) => tag("div", "", each.location));
    return tag(
      "li",
      first.severity,
      tag("div", "", tag("b", "", first.severity), " ", codeLink(first.code, used), " ", tag("span", "quiet", first.location)),
      tag("div", "", first.message),
      first.hint && tag("div", "quiet", `Hint: ${first.hint}`),
      others.length > 0 && tag("details", "quiet", tag("summary", "", `Also at ${counted(others.length, "other place")}`), ...places),
    );
  });
  const rest = groups.length > MOST_FINDINGS && note(`The command lists ${groups.length - MOST_FINDINGS} more.`);
  return items.length ? tag("div", "", tag("ul", "findings", ...items), rest) : "";
}

export function check({ ok, diagnostics }, used) {
  const counts = [...Map.groupBy(diagnostics, (each) => each.severity)].sort().map(([name, all]) => counted(all.length, name));
  const words = ok ? ["The model is valid", ...counts].join(", with ") : `The model has ${counts.join(" and ")}`;
  return [verdict(ok ? "ok" : "error", `${words}.`), findings(diagnostics, used)];
}

export function runtimes(all, used) {
  const answer = (verdict, found) =>
    found
      ? tag("div", "", tag("span", "no", `${verdict}: `), found.message, tag("div", "quiet", codeLink(found.code, used), found.op_type && ` at ${found.location}`))
      : tag("span", "yes", "yes");
  const rows = all.flatMap(({ name, groups }) =>
    groups.map(({ releases, cause, doubt }, index) => [
      index === 0 && link(codeAddress(name), name),
      releases,
      answer(cause ? "no" : "not for all values", cause ?? doubt),
    ]),
  );
  return table(["Runtime", "Releases", "Runs"], rows);
}

export function ends({ inputs, outputs, data_dims }) {
  const rows = (role, values) => values.map((each, index) => [index === 0 && role, code(each.name), code(each.text)]);
  const bounds = ({ least, most }) => (most === null ? `at least ${least}` : `from ${least} to ${most}`);
  const varying = data_dims.filter(({ name }) => outputs.some((each) => each.text.includes(name)));
  return [
    tag("div", "ends", table(["Role", "Name", "Type"], [...rows("Inputs", inputs), ...rows("Outputs", outputs)])),
    ...varying.map((each) => note(`${each.name} depends on the data, and is ${bounds(each)}.`)),
  ];
}

function conditions(title, all, used) {
  const rows = all.map((each) => [code(each.text), link(codeAddress(each.code, used), each.location)]);
  return all.length ? table([title, "Because of"], rows) : "";
}

export function sizes(found, used) {
  const isSure = !(found.gaps.length || found.conditional.length || found.premises.length);
  const isFree = !(found.conditions.length || found.errors.length);
  return [
    isFree ? tag("p", "", isSure ? "Any sizes from 1 up meet the rules." : "No condition was found.") : "",
    found.errors.length ? tag("p", "", "The model has errors at any size.") : "",
    conditions("Condition", found.conditions, used),
    conditions("Premise of the formulas", found.premises, used),
    conditions("Only where a branch or loop runs", found.conditional, used),
    found.gaps.length ? table(["Not worked out", "At"], found.gaps.map((each) => [each.reason, each.location])) : "",
  ];
}

export function trial(found, used) {
  if (found.ok && (found.gaps.length || found.conditional.length)) {
    const where = found.gaps.length ? "at what was not worked out" : "in a branch or loop";
    return [verdict("warning", `These sizes break no known condition, but may still fail ${where}.`)];
  }
  if (found.ok) return [verdict("ok", "These sizes meet the conditions.")];
  const nearest = Object.entries(found.nearest).map(([name, size]) => `${name}=${size}`).join(", ");
  return [
    found.only_premises_fail
      ? verdict("warning", "The model may run at these sizes, but they break a premise of its formulas.")
      : verdict("error", "The model does not accept these sizes."),
    conditions("They break", found.failed, used),
    findings(found.errors, used),
    nearest && tag("p", "", "The nearest sizes that meet the conditions: ", code(nearest)),
  ];
}

// A field for each symbol, and for each input of unknown rank. Each knows its option.
export function sizeFields({ inputs }, example) {
  const field = (name, option, properties) => {
    const input = element("input", { autocomplete: "off", ...properties });
    Object.assign(input.dataset, { option, name });
    return tag("label", "", name, input);
  };
  const symbols = example ? Object.keys(example) : inputs.flatMap(({ shape }) => shape ?? []).filter((dim) => typeof dim === "string");
  const shapeless = inputs.filter(({ type, shape }) => !shape && type?.startsWith("tensor"));
  return [
    ...[...new Set(symbols)].map((name) => field(name, "--dim", { type: "number", min: 0, placeholder: example ? `e.g. ${example[name]}` : "" })),
    ...shapeless.map(({ name }) => field(name, "--shape", { placeholder: "e.g. 1,3,224,224" })),
  ];
}

export function usedOperators({ ir_version, opsets, operators: used }) {
  const item = (each) => {
    const href = operatorOf(each)?.versions.includes(each.version) && operatorAddress(operatorOf(each), each.version);
    const name = each.version ? `${each.name}-${each.version}` : each.name;
    return tag("li", "", link(href, name), tag("span", "quiet", `\u00a0×\u00a0${each.count}`));
  };
  const domains = [...Map.groupBy(used, ({ domain }) => domain)].flatMap(([domain, all]) => [
    tag("p", "domain", Object.hasOwn(opsets, domain) ? `${domain}, opset ${opsets[domain]}` : domain),
    tag("ul", "used", ...all.map(item)),
  ]);
  return [tag("p", "", `${counted(used.reduce((sum, { count }) => sum + count, 0), "node")}, at IR version ${ir_version}.`), ...domains];
}

export function values(all, query) {
  const words = query.toLowerCase().split(/\s+/);
  const rows = all.map((each) => [each.name, each.from, each.text, each.location]);
  const kept = rows.filter((cells) => words.every((word) => cells.some((cell) => cell?.toLowerCase().includes(word))));
  if (!kept.length) return note(`None of the ${counted(all.length, "value")} matches.`);
  return table(["Value", "From", "Type"], kept.map(([name, from, type, place]) => [tag("div", "", code(name), place && tag("div", "quiet", place)), from, code(type)]));
}

export function companions(paths) {
  return paths.length > 3 ? `With ${counted(paths.length, "other file")}.` : paths.length ? `With ${paths.join(", ")}.` : "";
}

export function download(path, blob) {
  const size = blob.size < 1e6 ? `${Math.ceil(blob.size / 1e3)} kB` : `${Math.round(blob.size / 1e6).toLocaleString("en")} MB`;
  const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
  return element("a", { className: "button", href, download: path.split("/").at(-1) }, `Download ${path} (${size})`);
}

export function conversion({ refusal, report, warnings }, downloads, used) {
  if (refusal) return [verdict("error", refusal.summary), findings(refusal.diagnostics, used)];
  return [
    verdict("ok", "Converted."),
    tag("div", "report", report.join("\n")),
    ...warnings.map((each) => verdict("warning", each)),
    tag("p", "downloads", ...downloads),
    downloads.length > 1 ? note("Its external data is the original's, unchanged. Keep it at the same place beside the model.") : "",
  ];
}
