// Lines of the program, around the one that drew something or that crashed.

import { element, say } from "./elements.js";

const LONGEST_LINE = 200; // characters

// `pen` is "file:line" for each call, innermost first, with "|" between.
export function sourceOf(pen, heading, files, words) {
  const [first, ...callers] = pen.split("|").map((call) => {
    const [, file, line] = call.match(/^(.*):(\d+)$/);
    return { file, line: Number(line), lines: files.get(file)?.split("\n") ?? [] };
  });
  const around = [first.line - 1, first.line, first.line + 1];
  const shown = [
    element("div", "snake-faint", say(heading, first)),
    ...around.map((line) => codeLine(first.lines, line, line === first.line)),
  ];
  // One helper may draw everything, and then its caller tells more than it does.
  for (const caller of callers.slice(0, 1)) {
    shown.push(element("div", "snake-faint", say(words.caller, caller)));
    shown.push(codeLine(caller.lines, caller.line, false));
  }
  return shown;
}

function codeLine(lines, number, isMarked) {
  const text = lines[number - 1]?.slice(0, LONGEST_LINE);
  if (!text?.trim()) return "";
  const margin = element("span", "snake-faint", `${String(number).padStart(4)}  `);
  return element("code", isMarked ? "snake-changed" : "", margin, text);
}
