// After a battle: saves it as a replay, and shows how the chances stood, the luck, and the costliest choices.

import { ask } from "./api.js";
import { button, html, svg } from "./dom.js";
import { download } from "./files.js";
import { percent, sideOf, signed } from "./words.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [320, 130, 34, 6, 18];
const MOST_LABELS = 9;
const PARTS = {
  expected: "Expected at the start",
  choices: "Its own choices",
  enemy_choices: "The enemy’s choices",
  marks: "Marked by hand",
  luck: "Luck",
  payoff: "Result",
};

/** A game's `record` is the `sheet` that it began from, and the `stretches` that the service has played since. */
export const recordFrom = (sheet) => ({ sheet, stretches: [] });

/** What a position adds to a record. */
export const stretchesOf = ({ stretch }) => (stretch.steps.length + stretch.rolls.length ? [stretch] : []);

export class Reviewer {
  #app;
  #latest = {}; // the `source` of the latest review, as text, and that `review`

  constructor(app) {
    this.#app = app;
  }

  /** Of a `replay`'s text, or of a `record` and its `captains` by side. A game that release 0.1 stored has neither. */
  draw({ replay, record, captains }) {
    if (!replay && !record) return null;
    const request = record && {
      sheet: record.sheet,
      steps: record.stretches.flatMap((each) => each.steps),
      rolls: record.stretches.flatMap((each) => each.rolls),
      captains,
    };
    const source = replay ?? JSON.stringify(request);
    const text = async () => replay ?? (await ask("record", request)).text;
    const save = async () => download("replay.json", await text());
    const show = async () => (this.#latest = { source, review: await ask("review", { text: await text() }) });
    const review = this.#latest.source === source && this.#latest.review;
    return html(
      "div.review.stack",
      html(
        "div.bar",
        !review && button("Review the battle", () => this.#app.runIfIdle(show, "review")),
        !replay && button("Save the replay", () => this.#app.runIfIdle(save, "review")),
      ),
      this.#app.noticeAt("review"),
      review && drawReview(review),
    );
  }
}

function drawReview(review) {
  return [
    html("h3", "The review"),
    html("p.request", { role: "status" }, review.text),
    chart(review),
    accounts(review),
    html("p.hint", "A win is usually +1 and a loss −1. Choices count beside those that Veteran would have made."),
    review.sides.map((side) => costliest(side, review.names)),
  ];
}

function chart({ chances, sides, result }) {
  const [first, last] = [chances[0].round, chances.at(-1).round];
  const x = (round) => LEFT + ((WIDTH - LEFT - 14) * (round - first)) / (last - first);
  const y = (chance) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance);
  const when = (round) => (round < last ? round : result ? "End" : "Now");
  const every = Math.ceil((last - first) / MOST_LABELS);
  const labelled = chances.filter(
    ({ round }) => round === last || ((round - first) % every === 0 && last - round >= every),
  );
  const level = (chance) => [
    svg("line", { x1: LEFT, x2: x(last), y1: y(chance), y2: y(chance) }),
    svg("text", { x: LEFT - 4, y: y(chance) + 3, "text-anchor": "end" }, percent(chance)),
  ];
  const line = (_, side) =>
    svg("polyline", {
      class: `flag-${side}`,
      points: chances.map(({ round, wins }) => [x(round), y(wins[side])]).join(" "),
    });
  const told = sides.map(({ name }, side) => `${name}: ${chances.map(({ wins }) => percent(wins[side])).join(", ")}.`);
  return html(
    "figure.swings",
    html(
      "figcaption",
      "The chance of winning, as each round began: ",
      sides.map(({ name }, side) => html("bdi.key", { class: `flag-${side}` }, name)),
    ),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told.join(" ") },
      [0, 0.5, 1].map(level),
      labelled.map(({ round }) => svg("text", { x: x(round), y: HEIGHT - 4, "text-anchor": "middle" }, when(round))),
      sides.map(line),
    ),
  );
}

function accounts({ sides, result }) {
  const labels = Object.entries(result ? PARTS : { ...PARTS, payoff: "Expected now" });
  const row = ([key, label]) =>
    html(
      "tr",
      html("th", { scope: "row" }, label),
      sides.map((side) => html("td", signed(side[key], 2))),
    );
  const heading = ({ name }, side) => html("th", { scope: "col", class: `flag-${side}` }, name);
  return html(
    "table.tallies",
    html("tr", html("td"), sides.map(heading)),
    labels.filter(([key]) => key !== "marks" || sides.some((side) => side.marks)).map(row),
  );
}

function costliest({ name, costliest: choices }, names) {
  if (!choices.length) return html("p", html("bdi", name), " made no clear mistake.");
  const item = ({ round, ship, text, better_text, reason, win, better_win }) =>
    html(
      "li",
      { class: `flag-${ship}` },
      html("b", `Round ${round}`, sideOf(ship) && names.length > 2 ? [", ", html("bdi", names[ship])] : null),
      html("p", `Chose: ${text}`),
      html("p", `Better: ${better_text}`),
      html(
        "p.hint",
        reason,
        better_win - win > 0.01 && ` It would win ${percent(better_win)} of such battles, and not ${percent(win)}.`,
      ),
    );
  return [html("h4", "The costliest choices of ", html("bdi", name)), html("ol.costliest", choices.map(item))];
}
