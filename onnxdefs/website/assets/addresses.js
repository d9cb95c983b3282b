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

const here = operatorAt(location);

for (const link of document.querySelectorAll("a[data-place]")) {
  link.href = operatorAddress(here.operator, ...link.dataset.place.split("#"));
}

// For a page that has a script of its own.
window.site = { catalog, operators, addressOf, operatorAddress, element };
