// The ship's log: every event and roll, with the newest marked, and read out by a screen reader as it grows.

import { html } from "./dom.js";
import { opensRound } from "./words.js";

// The die in "... rolls to hit: 14 + 3 ...", and the verdict at the sentence's end.
const ROLL = /^(.* rolls .*?: )(\d+)(.*?)(a (?:hit|miss|success|failure)\b[^,]*)?$/;

function entry(line, at, isNew) {
  const attributes = { key: `${at} ${line}`, class: isNew && "new" };
  if (opensRound(line)) return html("h3", attributes, line.replace(/\.$/, ""));
  const [, before, die, after, verdict] = ROLL.exec(line) ?? [];
  if (!die) return html("p", attributes, line);
  const tone = /^a (hit|success)/.test(verdict) ? "good" : "bad";
  return html("p.roll", attributes, before, html("b.die", die), after, verdict && html("em", { class: tone }, verdict));
}

/** Lines from `newFrom` on are the latest news. */
export function log(lines, newFrom) {
  return html(
    "section.log.panel",
    html("h2", { id: "log-title" }, "Ship’s log"),
    html(
      "div.entries",
      { role: "log", tabindex: 0, "aria-labelledby": "log-title", "data-lines": `${newFrom} ${lines.length}` },
      lines.map((line, at) => entry(line, at, at >= newFrom)),
      lines.length === 0 && html("p.empty", "Nothing to report yet."),
    ),
  );
}

/** Shows the latest news whenever there is some, and otherwise leaves a reader where they are. Says which. */
export function followLog(root) {
  const entries = root.querySelector(".entries");
  const shown = entries && `${entries.dataset.lines} ${entries.clientHeight}`;
  if (!entries || entries.followed === shown) return false;
  entries.followed = shown;
  entries.scrollTop = entries.scrollHeight;
  return true;
}
