// Lists what is found by name above the theme's search of the full text, and holds that to the picked opset.

// The theme's Enter key opens the result with the highest score.
const LEADING_SCORE = 1e12;

function resultItem({ title, tag = "", text, href }, place) {
  const heading = element("h1", {}, title, " ", element("small", {}, tag));
  const article = element("article", { className: "md-search-result__article md-typeset" }, heading, text);
  article.dataset.mdScore = LEADING_SCORE - place;
  const link = element("a", { href, className: "md-search-result__link", tabIndex: -1 }, article);
  return element("li", { className: "md-search-result__item" }, link);
}

const fetched = new Map();

async function pageAt(address) {
  const parsed = async () => new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  if (!fetched.has(address)) fetched.set(address, parsed().catch(() => new Document()));
  return fetched.get(address);
}

// The blocks of a page from a heading to the next one. Without an anchor, those from the title on.
function* sectionOf(page, anchor) {
  let block = anchor ? page.getElementById(anchor) : page.querySelector("article h1");
  while (block) {
    yield* block.matches("dl, ul") ? block.children : [block];
    block = block.nextElementSibling?.matches(":not(h2, h3)") && block.nextElementSibling;
  }
}

const marksIn = (part) => [...part.querySelectorAll("mark")].map((mark) => mark.textContent.toLowerCase());

// Only the latest version of an operator is indexed. A result shows what the picked version says in its place.
async function followPick(link, operator) {
  const [article, anchor, version] = [link.querySelector("article"), link.hash.slice(1), pickedVersion(operator)];
  const terms = marksIn(article);
  const termsOfAll = terms.length ? [] : marksIn(link.closest("li")); // A bare title stands for the results below it.
  const page = version ? await pageAt(pickedAddress(operator)) : new Document();
  const [blocks, wholeText] = [[...sectionOf(page, anchor)], page.querySelector("article")?.textContent.toLowerCase()];
  const passages = terms.map((term) => blocks.find((block) => block.textContent.toLowerCase().includes(term)));
  const heading = article.querySelector("h1, h2");
  if (blocks.length && passages.every(Boolean) && termsOfAll.every((term) => wholeText.includes(term))) {
    const shown = [...new Set(passages)].filter((block) => !block.matches("h1, h2, h3"));
    const withMeaning = shown.flatMap((block) => (block.matches("dt") ? [block, block.nextElementSibling] : [block]));
    while (heading.nextSibling) heading.nextSibling.remove();
    article.append(...withMeaning.map((block) => element("p", {}, block.textContent.slice(0, 300))));
    link.href = pickedAddress(operator, anchor);
  } else {
    const text = `Not in opset ${pickedOpset(operator.domain)}. This is version ${operator.versions.at(-1)}.`;
    heading.after(element("p", { className: "lacking" }, text));
  }
}

for (const field of document.querySelectorAll(".md-search__input")) {
  const fullText = document.querySelector(".md-search-result__list");
  const named = element("ol", { className: "md-search-result__list named" });
  const originals = new Map();

  // A repeated result is removed and not hidden, since the theme's arrow keys would stop at it.
  const settle = (item) => {
    const links = [...item.querySelectorAll("a.md-search-result__link")];
    const { operator } = operatorAt(links[0]);
    const isRepeated = (link) => (operator ? operatorAt(link).operator === operator : link.href === links[0].href);
    if ([...named.querySelectorAll("a")].some(isRepeated)) return item.remove();
    originals.set(item, item.innerHTML);
    if (operator && pickedVersion(operator) !== operator.versions.at(-1)) links.forEach((link) => followPick(link, operator));
  };
  const settleNew = () => {
    for (const item of originals.keys()) if (!item.isConnected) originals.delete(item);
    for (const item of [...fullText.children]) if (!originals.has(item)) settle(item);
  };
  const listNames = () => named.replaceChildren(...resultsByName(field.value).map(resultItem));

  fullText.before(named);
  new MutationObserver(settleNew).observe(fullText, { childList: true });
  for (const type of ["input", "focus"]) field.addEventListener(type, listNames);
  field.form.addEventListener("reset", () => named.replaceChildren());
  following(() => {
    listNames();
    for (const [item, html] of [...originals]) settle(Object.assign(item, { innerHTML: html }));
  });
}
