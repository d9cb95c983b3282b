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
