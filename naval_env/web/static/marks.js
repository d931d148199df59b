// The controls for marking what happened to a ship, from what the server says can be marked on it.

import { button, field, fold, html, select } from "./dom.js";
import { inWords } from "./words.js";

/** `mark` is given a mark's name, and a function from the mark as it then stands to its new value. */
export function marksPanel(markable, isOpen, mark, noticeOf) {
  const every = markable.filter((each) => each.type !== "skip");
  const draw = (some) => {
    const ofType = (...types) =>
      some
        .filter((each) => types.includes(each.type))
        .map((each) => [CONTROLS[each.type](each, (change) => mark(each.name, change)), noticeOf(each.name)]);
    return [html("div.steppers", ofType("number", "choice")), html("div.toggles", ofType("flag"))];
  };
  const rest = every.filter((each) => !each.at_hand);
  return (
    every.length > 0 &&
    html(
      "fieldset.marks",
      { disabled: !isOpen },
      html("h3", isOpen ? "Mark what happened" : "Mark what happened, once the roll is in"),
      draw(every.filter((each) => each.at_hand)),
      rest.length > 0 && fold("More marks", draw(rest)),
    )
  );
}

const toggle = ({ name, label, value, about }, change) =>
  button(label, () => change((now) => !now.value), { key: name, title: about || null, "aria-pressed": value });

const chooser = ({ name, label, value, choices }, change) =>
  field(
    label,
    select(
      choices.map((each) => [each, inWords(each)]),
      value,
      (chosen) => change(() => choices.find((each) => String(each) === chosen)),
    ),
    { key: name },
  );

function stepper({ name, label, value, least, most, about }, change) {
  const step = (sign, word, by, limit) =>
    button(sign, () => change((now) => Math.min(Math.max(now.value + by, now.least), now.most)), {
      "aria-label": `${label}, ${word}`,
      "aria-disabled": value === limit,
    });
  const onchange = ({ target }) => {
    const typed = target.valueAsNumber;
    if (!Number.isNaN(typed)) change(() => typed);
  };
  const onblur = ({ target }) => (target.value = value);
  return html(
    "div.stepper",
    { key: name, title: about || null, class: label.includes(":") && "wide" },
    html("span", label),
    step("−", "one less", -1, least),
    html("input", { type: "number", "aria-label": label, min: least, max: most, value, onchange, onblur }),
    step("+", "one more", 1, most),
  );
}

const CONTROLS = { number: stepper, choice: chooser, flag: toggle };
