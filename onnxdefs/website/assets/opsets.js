// The reader picks an opset for a domain once, and every link to an operator follows it.

const LATEST = "latest";
const pickable = catalog.domains.filter((domain) => domain.opsets.length > 1);

// Where storage is blocked, the tab's name keeps the picks from page to page.
const memory = (() => {
  try {
    localStorage.getItem("");
    return localStorage;
  } catch {
    const kept = () => new URLSearchParams(window.name);
    const setItem = (key, value) => (window.name = new URLSearchParams({ ...Object.fromEntries(kept()), [key]: value }));
    return { getItem: (key) => kept().get(key), setItem };
  }
})();
const recall = (key) => memory.getItem(`${root.pathname}.${key}`);
const remember = (key, value) => memory.setItem(`${root.pathname}.${key}`, value);

// The opset that the reader picked, or undefined for the latest.
function pickedOpset(name) {
  const opset = Number(recall(`opset.${name}`) ?? LATEST);
  return pickable.find((domain) => domain.name === name)?.opsets.find((each) => each === opset);
}

function pick(name, opset) {
  remember(`opset.${name}`, opset);
  window.dispatchEvent(new Event("opset"));
}

// Runs now, after each pick in any tab, and when Back brings up a page as it was left.
function following(update) {
  for (const type of ["opset", "storage", "pageshow"]) window.addEventListener(type, update);
  update();
}

// The version that an opset uses, or undefined if it lacks the operator.
const versionAt = ({ versions }, opset = Infinity) => versions.findLast((version) => version <= opset);
const pickedVersion = (operator) => versionAt(operator, pickedOpset(operator.domain));

function pickedAddress(operator, anchor) {
  const version = pickedVersion(operator);
  return operatorAddress(operator, version === operator.versions.at(-1) ? undefined : version, anchor);
}

// The wanted version if it has the rule, and else the latest that has.
function ruleVersion(operator, id, wanted = pickedVersion(operator)) {
  return operator.rules[id].includes(wanted) ? wanted : operator.rules[id].at(-1);
}

function opsetList(domain, label) {
  const options = [LATEST, ...domain.opsets.toReversed()].map((opset) => new Option(label(opset), opset));
  const list = element("select", { oninput: () => pick(domain.name, list.value) }, ...options);
  following(() => (list.value = pickedOpset(domain.name) ?? LATEST));
  return list;
}

// A link that was written for an operator or a rule follows the pick. One written for a version stays.
function follower(link) {
  const { operator, version } = operatorAt(link);
  const [anchor, rule] = [link.hash.slice(1), link.hash.match(/^#rule-(.+)/)?.[1]];
  if (rule && operator?.rules[rule]) {
    return () => (link.href = operatorAddress(operator, ruleVersion(operator, rule), anchor));
  }
  if (!operator || version) return () => {};
  return () => {
    link.href = pickedAddress(operator, anchor);
    link.classList.toggle("absent", !pickedVersion(operator));
  };
}

function redirectLinks() {
  // The list of an operator's versions in the navigation says for itself where each link leads.
  const links = document.querySelectorAll("a[href]:not([href^='#'], .md-search a, [data-md-level='3'] a)");
  const followers = [...links].map(follower);
  following(() => followers.forEach((follow) => follow()));
}

const pickerDomain = pickable.find((domain) => domain.name === here.operator?.domain) ?? pickable[0];

function addPicker(domain) {
  const prefix = domain === pickable[0] ? "" : `${domain.name.split(".").at(-1)} `;
  const list = opsetList(domain, (opset) => (opset === LATEST ? `Latest ${prefix}opset` : `Opset ${prefix}${opset}`));
  Object.assign(list, { className: "opset-picker", title: `The opset of ${domain.name}` });
  list.addEventListener("input", () => {
    const version = here.operator?.domain === domain.name && pickedVersion(here.operator);
    if (!version || version === shownVersion()) return;
    remember("picking", pickedAddress(here.operator));
    location.assign(pickedAddress(here.operator));
  });
  document.querySelector(".md-header__title").after(list);
  if (recall("picking") === location.href) {
    list.focus();
    remember("picking", "");
  }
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

redirectLinks();
if (pickerDomain) addPicker(pickerDomain);
if (here.operator) addMismatchNotice(here.operator);
