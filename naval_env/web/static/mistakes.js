// The server names a place in a sheet by its key, such as ships[0].batteries[1].salvo. These put it in a person's words.

import { inWords, labelOf, sentenceCase } from "./words.js";

const KEY = String.raw`[a-z_]+(?:\[\d+\]|\.[a-z_]+)*`;
const VALUE = String.raw`'[^']*'|"[^"]*"|\[[^\]]*\]|-?[\w.]*\w`;
const PLACED = new RegExp(`^(?:sheet: )?(${KEY})(?: = (${VALUE}))?: (.*)$`);
const SETTING = new RegExp(`\\b(${KEY}) = (${VALUE})`, "g");
const ONE_OF = { ships: "ship", batteries: "battery", officers: "officer", weapons: "weapon" };
const WHOSE = { own: "its", enemy: "the enemy’s", third: "the third ship’s", objective: "its payoff for" };
const ORDINALS = ["first", "second", "third"];

export const within = (path, key) => (path ? `${path}.${key}` : key);

const numbered = (list, at) => (list === "ships" ? `the ${ORDINALS[at]} ship` : `${ONE_OF[list] ?? list} ${at + 1}`);

/** Each step of a path, by its name in `table` where it has one. */
function steps(path, table, label) {
  return path.split(".").flatMap((step) => {
    const [, key, at] = step.match(/(\w+)(?:\[(\d+)\])?/);
    table = at ? table?.[key]?.[at] : table?.[key];
    if (!at) return label(key);
    const name = table?.name ?? (table?.weapon && inWords(table.weapon));
    return name ?? numbered(key, Number(at));
  });
}

const shown = (value) => ({ true: "ticked", false: "not ticked" })[value] ?? value.replace(/^['"](.*)['"]$/, "“$1”");

/** A sentence with the labels of the page for its keys, and the names of `sheet` for its ships. */
function reworded(text, sheet) {
  const place = (path) => steps(path, sheet, labelOf).join(", ");
  return text
    .replace(SETTING, (_, path, value) => `${place(path)} ${shown(value)}`)
    .replace(/`([a-z_.]+)`/g, (_, path) => place(path))
    .replace(/\b[Ss]hip ([0-2])\b/g, (_, at) => place(`ships[${at}]`))
    .replace(/\b(own|enemy|third|objective)\.([\w.]*\w)/g, (_, whose, path) => {
      const words = path.replace(/(\w+)\.(\d+)/, (_, list, at) => numbered(list, Number(at)));
      return `${WHOSE[whose]} ${words.replaceAll(/[._]/g, " ")}`;
    })
    .replace(/\b[a-z]+(?:_[a-z]+)+\b/g, labelOf);
}

/** One line about `sheet`: its `path`, if it has one, the `text` for the box there, and the `whole` of it. */
export function placed(line, sheet) {
  const [, path, value, why] = PLACED.exec(line) ?? [];
  if (!path || path === "sheet") return { whole: sentenceCase(reworded(line.replace(/^sheet: /, ""), sheet)) };
  const label = (key) => (key === "condition" ? [] : labelOf(key));
  const where = steps(path, sheet, label).join(", ") + (value ? ` ${shown(value)}` : "");
  const text = reworded(why, sheet);
  return { path, text: sentenceCase(text), whole: sentenceCase(path === "ships" ? text : `${where}: ${text}`) };
}

export const plainly = (line, sheet) => placed(line, sheet).whole;

/** A message about a file. Its keys keep their spelling, since that is what must be looked for. */
export const withPlaces = (message) =>
  message.replace(/\b[a-z_]+\[\d+\](?:\[\d+\]|\.[a-z_]+)*/g, (path) => steps(path, null, String).join(", "));

/** Opens the folds round the box for `path`, or for the nearest table that has one, and puts the keyboard there. */
export function reveal(path = "") {
  const holds = ({ dataset }) => `${path}.`.replaceAll("[", ".[").startsWith(`${dataset.path}.`.replaceAll("[", ".["));
  const box = [...document.querySelectorAll("[data-path]")].findLast(holds) ?? document.querySelector(".warnings");
  for (let fold = box.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
  box.querySelector("input, select, button")?.focus({ preventScroll: true });
  box.scrollIntoView({ block: "center" });
}
