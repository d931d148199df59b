// The legal actions as buttons. Their ":"-separated names make a tree, of which only the useful part is laid open.

import { html } from "./dom.js";
import { after, inWords } from "./words.js";

const ROOM = 12; // choices at a glance
const READING = 900; // letters at a glance, so that wordy choices are folded sooner

const isUnder = (action, stem) => action.startsWith(`${stem}:`);

/** The choices to show of those under `stem`: each has an `action`, some `more` folded behind it, or both. */
export function arrange(actions, stem = "", room = ROOM) {
  const within = actions.filter((action) => !stem || isUnder(action, stem));
  let tiles = within
    .filter((action) => !within.some((other) => isUnder(action, other)))
    .map((action) => ({ stem: action, action, more: within.filter((other) => isUnder(other, action)).length }));
  const depth = stem ? stem.split(":").length : 0;
  const familyOf = (tile) => tile.stem.split(":", depth + 1).join(":");
  // Those with variants of their own are the main business of the turn, so they are the last to be folded.
  const hasVariants = (family) => family.some((tile) => tile.more);
  const families = [...Map.groupBy(tiles, familyOf).values()]
    .filter((family) => family.length > 1)
    .sort((one, other) => hasVariants(one) - hasVariants(other) || other.length - one.length);
  for (const family of families) {
    if (tiles.length <= room || (hasVariants(family) && family.length <= ROOM / 2)) continue;
    const folded = { stem: familyOf(family[0]), more: family.reduce((sum, tile) => sum + 1 + tile.more, 0) };
    tiles = tiles.flatMap((tile) => (tile === family[0] ? [folded] : family.includes(tile) ? [] : [tile]));
  }
  return actions.includes(stem) ? [{ stem, action: stem, more: 0 }, ...tiles] : tiles;
}

/** For a family of actions. An index means little to a person. */
const title = (name) => inWords(name.replaceAll(/:\d+(?=:|$)/g, ""));

export const planSoFar = (lines) =>
  lines.length > 0 &&
  html(
    "ul.plan",
    { "aria-label": "Chosen so far" },
    lines.map((line) => html("li", line)),
  );

export class Choices {
  #opened = []; // the stems that lead to the list on show
  #legal;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** `legal` is a list of `{action, label, text}`. */
  draw(legal, choose) {
    if (legal !== this.#legal) [this.#legal, this.#opened] = [legal, []];
    const byAction = new Map(legal.map((each) => [each.action, each]));
    const stem = this.#opened.at(-1);
    const room = Math.min(ROOM, (READING * legal.length) / legal.map((each) => each.text).join("").length);
    const onkeydown = (event) => {
      if (event.key === "Escape" && stem) this.#close();
    };
    return html(
      "div.choices",
      { role: "group", "aria-label": stem ? title(stem) : "Choices", onkeydown },
      stem && html("button.quiet.back", { onclick: () => this.#close() }, "‹ Back"),
      arrange([...byAction.keys()], stem, room).map((tile) => this.#tile(tile, byAction.get(tile.action), choose)),
    );
  }

  #tile({ stem, action, more }, { label = title(stem), text } = {}, choose) {
    const open = { onclick: () => this.#open(stem), "data-opens": stem };
    const take = { onclick: () => choose(action), "data-action": action };
    const variants = { "aria-label": `${more} more like this: ${text}`, title: "Variants" };
    return html(
      "div.choice",
      { key: `${this.#opened} ${stem}` },
      html(
        "button",
        { ...(action ? take : open), "data-focus": true },
        html("b", label),
        html("span", text ? after(label, text) : `${more} choices ›`),
      ),
      action && more > 0 && html("button.more", { ...open, ...variants }, `+${more}`),
    );
  }

  #open(stem) {
    this.#opened.push(stem);
    this.#redraw();
  }

  #close() {
    const stem = this.#opened.pop();
    this.#redraw();
    document.querySelector(`[data-opens="${CSS.escape(stem)}"]`)?.focus();
  }
}
