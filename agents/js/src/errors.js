// The errors that a user's own input can cause, and names as people spell them.

export class NavalError extends Error {
  name = "NavalError";
}

export class SheetError extends NavalError {
  name = "SheetError";
}

export class IllegalActionError extends NavalError {
  name = "IllegalActionError";
}

export class NotItsTurnError extends NavalError {
  name = "NotItsTurnError";
}

const SHOWN = 60;
const LISTED = 40;

/** A user's value, short and inert enough for a message. */
export function brief(value) {
  const isFlat = (list) => list.length <= 4 && list.every((item) => typeof item !== "object");
  if (Array.isArray(value)) return isFlat(value) ? `[${value.map(brief).join(", ")}]` : `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length <= SHOWN ? text : `${text.slice(0, SHOWN - 3)}...`;
}

export function allowed(names) {
  return `Allowed: ${names.slice(0, LISTED).join(", ") || "nothing"}${names.length > LISTED ? ", ..." : ""}.`;
}

export const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export function checkOptions(options, known) {
  if (!isTable(options)) throw new NavalError(`the options are an object, not ${brief(options)}. ${allowed(known)}`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new NavalError(`unknown option ${brief(unknown)}. ${allowed(known)}`);
}

const SPACING = /[\s_\-\u2010-\u2015]+/g;

/** What all spellings of a name have in common. */
export const bareName = (text) => text.normalize("NFKC").toLowerCase().replace(SPACING, "");

/** A name in its usual spelling: "Hold Steady" gives "hold-steady". */
export const plainName = (text) =>
  text
    .toLowerCase()
    .replace(SPACING, "-")
    .replace(/(?<=^|:)-|-(?=:|$)/g, "");

/** The name that `given` spells, whatever its case or spacing, if there is one. */
export function spelled(given, names) {
  if (typeof given !== "string") return undefined;
  if (names.includes(given)) return given;
  const bare = bareName(given);
  return names.find((name) => bareName(name) === bare);
}
