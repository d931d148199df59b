// What the NPC's captain would do. It is asked in the background, so that a slow one never holds up the table.

import { ask } from "./api.js";
import { gauge } from "./cards.js";
import { button, fold, html } from "./dom.js";
import { after, inWords, percent, signed } from "./words.js";

const NOT_ITS_TURN = 409;
const MOST_ALTERNATIVES = 5;

export class Counsel {
  #answers = new Map(); // by ship: advice, or an error
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  consult(request, ships) {
    const answers = (this.#answers = new Map());
    for (const ship of ships) {
      ask("advise", { ...request, ship })
        .catch((error) => error)
        .then((answer) => answer.status !== NOT_ITS_TURN && answers.set(ship, answer))
        .then(this.#redraw);
    }
  }

  /** The ships that can already say. */
  get advised() {
    return [...this.#answers.keys()].sort();
  }

  /** With `carryOut`, the move can be played. */
  draw(ship, name, carryOut) {
    const advice = this.#answers.get(ship);
    if (!advice) return html("p.hint", "The captain is thinking…");
    if (advice instanceof Error) return html("p.warnings.bad", { role: "alert" }, advice.message);
    const { text, actions, alternatives, reason, expected_payoff: payoff, warnings } = advice;
    return html(
      "div.advice",
      html("blockquote", { role: "status" }, after(name, text)),
      carryOut &&
        button("Carry it out", () => carryOut(actions), {
          class: "primary",
          "data-focus": true,
        }),
      html("p.reason", reason),
      alternatives.length > 1 && fold("What each choice is worth", worths(advice)),
      payoff !== null && html("p.hint", `It expects a payoff of ${signed(payoff, 2)}.`),
      warnings.map((warning) => html("p.hint", warning)),
    );
  }
}

/** The move itself and the best of the others, the best first. */
function worths({ actions, alternatives, played_on_by: captain }) {
  const isChosen = ({ action }) => action === actions[0];
  const ranked = alternatives.toSorted((one, other) => other.expected_payoff - one.expected_payoff);
  const dropped = ranked.filter((each) => !isChosen(each)).slice(MOST_ALTERNATIVES - 1);
  function row(choice) {
    const [low, high] = choice.expected_payoff_ci;
    const worth = [html("b", signed(choice.expected_payoff, 2)), ` ± ${((high - low) / 2).toFixed(2)}`];
    return html(
      "li",
      { class: isChosen(choice) && "chosen" },
      html("span", isChosen(choice) && html("b", "Its choice. "), choice.text),
      html("span.worth", worth),
      endings(choice),
    );
  }
  return [
    html("ul.worths", ranked.filter((each) => !dropped.includes(each)).map(row)),
    html(
      "p.hint",
      `The number is what the ship can expect by its objective, where a win is usually +1 and a loss −1,
      with ${inWords(captain)} in command afterwards and Veteran against it.`,
    ),
  ];
}

/** One bar for the ways in which the battle may end, and the same in words. */
function endings({ win, loss, escape }) {
  const part = (name, share) => html(`i.${name}`, { style: { "flex-grow": share } });
  const parts = [
    part("wins", win),
    part("escapes", escape),
    part("rest", 1 - win - loss - escape),
    part("loses", loss),
  ];
  const words = [`Wins ${percent(win)}`, `loses ${percent(loss)}`, escape >= 0.005 && `gets away ${percent(escape)}`];
  return html("span.endings", html("span.split", parts), words.filter(Boolean).join(", "));
}

/** A bar for each `{text, probability}`. */
export function shares(list) {
  const row = ({ text, probability }) =>
    html(
      "li",
      html("span", text),
      gauge({
        label: text,
        value: 100 * probability,
        most: 100,
        tone: "water",
      }),
      html("b", percent(probability)),
    );
  return html("ul.shares", list.map(row));
}
