// Makes a link of each operator that the text names, or that a listing calls.

const NAME = /(?<![\w./-])(?:([a-z.]+)\.)?([A-Z][A-Za-z0-9]*)(?:-(\d+))?(?![\w/]|[.-]\w)/g;
const NOT_PROSE = "a, h1, h2, h3, h4, th, dt, summary, form, math, svg, .highlight:not(.listing), .resolved, .c1, .s";

// At the start of a sentence, a word such as "If" or "Shape" is just a word.
function isMeant({ 0: whole, index, input }, text) {
  if (text.parentElement.closest(".listing")) return input[index + whole.length] === "(";
  if (text.parentElement.closest("code")) return whole === input;
  if (/^.+[A-Z0-9.]/.test(whole)) return true;
  const before = new Range();
  before.setStart(text.parentElement.closest("p, li, td, dd") ?? text, 0);
  before.setEnd(text, index);
  return !/(^|[.:!?])\W*$/.test(before.toString());
}

function namedOperator([, domain, name]) {
  if (["input", "output"].some((kind) => document.getElementById(`${kind}-${name}`))) return undefined;
  const domains = domain ? [domain] : [here.operator?.domain, ...catalog.domains.map((each) => each.name)];
  const operator = domains.map((each) => operators.get(`${each}/${name}`)).find(Boolean);
  return operator === here.operator ? undefined : operator;
}

function linkOperators(text) {
  for (const match of [...text.data.matchAll(NAME)].reverse()) {
    const operator = namedOperator(match);
    if (!operator || !isMeant(match, text)) continue;
    const name = text.splitText(match.index);
    name.splitText(match[0].length);
    const version = operator.versions.find((each) => each === Number(match[3]));
    name.replaceWith(element("a", { href: operatorAddress(operator, version) }, name.data));
  }
}

for (const block of document.querySelectorAll(`.md-content article, .md-content article :not(:is(${NOT_PROSE}), :is(${NOT_PROSE}) *)`)) {
  for (const child of [...block.childNodes]) if (child instanceof Text) linkOperators(child);
}
