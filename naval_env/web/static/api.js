// The service's routes.

import { plainly } from "./mistakes.js";

const LISTS = ["captains", "ships", "scenarios", "weapons", "temperaments"];

export async function ask(route, body) {
  const posted = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`v1/${route}`, posted).catch(() => {
    throw new Error("The server does not answer. Start “naval serve” again, and carry on: nothing is lost.");
  });
  const answer = await response.json().catch(() => ({ error: `The server failed, with status ${response.status}.` }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  // Warnings about the battle that was sent are only ever shown, so they are put in a person's words at once.
  if (body?.sheet && answer.warnings) answer.warnings = answer.warnings.map((each) => plainly(each, body.sheet));
  return answer;
}

const catalogs = new Map();

/** A ruleset's `schema`, `captains`, `ships`, `scenarios`, `weapons` and `temperaments`. */
export async function catalogOf(ruleset) {
  if (!catalogs.has(ruleset)) {
    const name = encodeURIComponent(ruleset);
    const routes = [`rulesets/${name}/schema`, ...LISTS.map((list) => `${list}?ruleset=${name}`)];
    const [schema, ...lists] = await Promise.all(routes.map((route) => ask(route)));
    catalogs.set(ruleset, { schema, ...Object.fromEntries(LISTS.map((list, at) => [list, lists[at]])) });
  }
  return catalogs.get(ruleset);
}
