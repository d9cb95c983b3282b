// Colours the resolved YAML and wraps its lines. At build time, that would take a tenth of the whole build.

const YAML_LINE = /^( *(?:- )*)(?:([\w.-]+|'[^']*'|"[^"]*")(?=:(?: |$)))?(.*)$/s;

for (const code of document.querySelectorAll(".resolved code")) {
  let keyColumn = Infinity; // That of the key whose text goes on in the lines below it.
  const lines = code.textContent.trimEnd().split("\n").map((text) => {
    const [indent, [, lead, key = "", rest]] = [text.search(/\S/), text.match(YAML_LINE)];
    const line = element("span", { className: "line", style: `--indent: ${Math.max(indent, 0)}ch` }, text);
    if (indent < 0 || indent > keyColumn) return line;
    keyColumn = rest === ":" ? Infinity : lead.length - (key ? 0 : 2);
    line.replaceChildren(lead, element("span", { className: "nt" }, key), rest);
    return line;
  });
  code.replaceChildren(...lines.flatMap((line) => [line, "\n"]));
  code.closest(".resolved").classList.add("listing");
}
