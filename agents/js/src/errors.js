// Words for a user's mistakes.

import { NavalError, choices } from "../generated/engine.js";

export { NavalError, SheetError } from "../generated/engine.js";

const SHOWN = 60;

/** A user's value, short and inert enough for a message. */
export function brief(value) {
  const isFlat = (list) => list.length <= 4 && list.every((item) => typeof item !== "object");
  if (Array.isArray(value)) return isFlat(value) ? `[${value.map(brief).join(", ")}]` : `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length <= SHOWN ? text : `${text.slice(0, SHOWN - 3)}...`;
}

export const allowed = (names) => choices(null, names);

export const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export function checkOptions(options, known) {
  if (!isTable(options)) throw new NavalError(`the options are an object, not ${brief(options)}. ${allowed(known)}`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new NavalError(`unknown option ${brief(unknown)}. ${allowed(known)}`);
}
