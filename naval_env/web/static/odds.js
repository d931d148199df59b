// The odds from here, by playing the position out many times.

import { ask } from "./api.js";
import { quick } from "./captains.js";
import { shares } from "./counsel.js";
import { button, fold, html } from "./dom.js";
import { inWords, percent, sideName } from "./words.js";

const BATTLES = 1000;
const MARGIN = Math.round(98 / Math.sqrt(BATTLES)); // the widest 95% interval, in points
const STAND_IN = "veteran"; // for the players

// What became of the loser, where the ending's name is not the word for it.
const FATES = {
  struck: "struck its colours",
  ...Object.fromEntries(
    ["sunk", "dismasted", "captured", "disabled", "destroyed"].map((each) => [each, `was ${each}`]),
  ),
};
const DRAWS = {
  "both-escaped": "The ships parted",
  "both-beaten": "No ship was left fighting",
  "both-sunk": "Both ships sank",
  grappled: "It came to a boarding",
  "round-limit": "Time ran out",
};

/** Each ending, for each side that it befell. Of two enemies, it is the fate of the last. */
function endingsOf({ chances, escapes, battles }, scene) {
  const one = (side) => (side && scene.cards.length > 2 ? "The last of " : "") + sideName(scene, side);
  return Object.entries(chances).flatMap(([ending, { won, lost, drawn }]) => {
    const befell = (side, probability) => ({ text: `${one(side)} ${FATES[ending] ?? ending}`, probability });
    if (ending in DRAWS) return { text: DRAWS[ending], probability: won + lost + drawn };
    if (ending !== "escaped")
      return [
        befell(1, won),
        befell(0, lost),
        { text: `A draw: a ship ${FATES[ending] ?? ending}`, probability: drawn },
      ];
    return [befell(0, escapes[0] / battles), befell(1, won + drawn - escapes[0] / battles)];
  });
}

export class Odds {
  #wanted; // the request, as text
  #known; // the last `request` that was answered, with its `odds` or its `error`
  #isAsking = false;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** One request runs at a time, and positions that pass meanwhile are skipped. */
  async consult(sheet, npc, captain) {
    const captains = [STAND_IN, STAND_IN].with(npc, quick(captain));
    this.#wanted = JSON.stringify({ sheet, captains, battles: BATTLES });
    if (this.#known?.error) this.#known = null;
    while (!this.#isAsking && this.#known?.request !== this.#wanted) {
      const request = this.#wanted;
      this.#isAsking = true;
      const answer = await ask("odds", JSON.parse(request)).then(
        (odds) => ({ odds }),
        (error) => ({ error }),
      );
      [this.#known, this.#isAsking] = [{ request, ...answer }, false];
      this.#redraw();
    }
  }

  draw(scene, isShown, show) {
    const isStale = isShown && this.#known?.request !== this.#wanted;
    return html(
      "section.odds.panel.stack",
      { "aria-label": "The odds", "aria-busy": isStale },
      html("div.bar", html("h2", "The odds"), !isShown && button("Show the odds", show, { class: "end" })),
      isShown && this.#figures(scene, isStale),
    );
  }

  #figures(scene, isStale) {
    const { odds, error, request } = this.#known ?? {};
    if (!odds) return html("p.hint", error?.message ?? "Playing it out…");
    const does = (side, verb) => `${sideName(scene, side)} ${verb}${side && scene.cards.length > 2 ? "" : "s"}`;
    const parts = [
      { label: does(0, "win"), count: odds.wins, flag: "flag-0" },
      { label: "Nobody wins", count: odds.draws },
      { label: does(1, "win"), count: odds.losses, flag: "flag-1" },
    ];
    const escapes = odds.escapes.flatMap((count, side) =>
      count ? `${does(side, "escape")} in ${percent(count / odds.battles)} of the battles.` : [],
    );
    const endings = endingsOf(odds, scene);
    const captains = JSON.parse(request).captains.map(inWords).join(" against ");
    return html(
      "div.figures",
      { class: isStale && "stale" },
      html(
        "div.split",
        parts.map(({ count, flag }) => html("i", { class: flag, style: { "flex-grow": count } })),
      ),
      html(
        "ul.chances",
        parts.map(({ label, count, flag }) =>
          html("li", { class: flag }, html("b", percent(count / odds.battles)), label),
        ),
      ),
      escapes.length > 0 && html("p.hint", escapes.join(" ")),
      odds.warnings.map((each) => html("p.hint", each)),
      fold(
        `How it ends, in ${odds.battles.toLocaleString("en")} battles`,
        shares(
          endings
            .filter((each) => each.probability > 0.5 / odds.battles)
            .sort((one, other) => other.probability - one.probability),
        ),
        html("p.hint", `${captains}, from this position. Each figure is good to ${MARGIN} points, 19 times in 20.`),
      ),
    );
  }
}
