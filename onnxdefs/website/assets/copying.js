// The copy button of a session gives the commands, without their prompts and their output.

const COMMANDS = [/^\$ ((?:.*\\\n)*.*)/gm, /^>>> (.*(?:\n\.\.\.(?: .*)?$)*)/gm];

for (const code of document.querySelectorAll(".highlight code:has(.gp)")) {
  const commands = COMMANDS.flatMap((pattern) => [...code.textContent.matchAll(pattern)].map((match) => match[1]));
  // In Python's own prompt, a block ends at an empty line.
  code.dataset.copy = commands.map((each) => each.replace(/^\.\.\. ?/gm, "").replace(/\n\s.*$/, "$&\n")).join("\n");
}
