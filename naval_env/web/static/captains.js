// Chooses a captain: by rank, as a level of difficulty, or from the whole list.

import { field, html, select } from "./dom.js";
import { inWords } from "./words.js";

const RANKS = { midshipman: "Easy", lieutenant: "Fair", commodore: "Hard", admiral: "Hardest" };

/** Those that look ahead are too slow for thousands of battles. This is who stands in for one. */
export const quick = (name) => ({ navigator: "veteran", "fleet-admiral": "admiral" })[name] ?? name;

/** The first of `wanted` that these rules have, or else the script that all rules have. */
export const available = (captains, ...wanted) =>
  wanted.find((name) => captains.some((each) => each.name === name)) ?? "veteran";

/** The captain that was chosen, or else the strongest that ships for these rules. */
export const orStrongest = ({ captains, schema }, chosen) =>
  available(captains, chosen, "admiral", `${schema.properties.ruleset.const}-captain`);

export function captainList(label, captains, chosen, choose) {
  const options = captains.map(({ name, own }) => [name, inWords(name) + (own ? " (yours)" : "")]);
  return field(label, select(options, chosen, choose));
}

export function captainPicker(label, captains, chosen, choose) {
  const rank = ([name, level]) =>
    html(
      "label.rank",
      html("input.unseen", { type: "radio", name: label, checked: name === chosen, onchange: () => choose(name) }),
      html("b", inWords(name)),
      html("span", level),
    );
  const ranks = Object.entries(RANKS).filter(([name]) => available(captains, name) === name);
  return html(
    "div.stack",
    { key: label },
    ranks.length > 0 && html("div.ranks", { role: "radiogroup", "aria-label": "Difficulty" }, ranks.map(rank)),
    captainList(label, captains, chosen, choose),
    html("p.hint", captains.find((each) => each.name === chosen).description),
  );
}
