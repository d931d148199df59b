// A form for any table of any ruleset's sheet, made from its JSON Schema. The server checks what is entered.

import { button, checkbox, field, fold, html, select } from "./dom.js";
import { within } from "./mistakes.js";
import { edited, keysOf, resolved, toggled, withKey } from "./schema.js";
import { inWords, labelOf } from "./words.js";

const MOST_BOXES = 8; // a longer list is folded

// Keys that the page has no use for, and those that say how a round in progress stands.
const UNSHOWN = new Set([
  ...["$schema", "version", "ruleset", "meta", "description", "base", "ships", "condition", "contact", "effects"],
  ...["declared", "budget", "plan", "at_second", "action", "target", "after_battle"],
]);

/**
 * `context` has the `schema`, the stock `weapons`, the `notes` by path, the table's own `path`, and the `usual` table
 * that its class gives. `change` is given a key and its value, or undefined to drop it.
 */
export function form(context, node, table, change, skipped = []) {
  const weapon = context.weapons.find((each) => each.name === table.weapon)?.stats;
  const controls = keysOf(context.schema, node)
    .filter(([key]) => !UNSHOWN.has(key) && !skipped.includes(key))
    .map(([key, inner]) => {
      const here = { ...context, path: within(context.path, key), usual: context.usual?.[key] };
      const isBox = inner.type !== "object";
      const usual = (isBox ? here.usual : undefined) ?? weapon?.[key] ?? inner.default;
      const changed = (value) => change(key, isBox && !inner.enum && key !== "weapon" ? (value ?? here.usual) : value);
      const made = control(here, key, { ...inner, default: usual }, table[key], changed);
      return made && noted(here, made);
    });
  const order = ([each]) => ["field", "check", "group"].findIndex((kind) => each.classList.contains(kind));
  return html(
    "div.form",
    controls.filter(Boolean).sort((one, other) => order(one) - order(other)),
  );
}

/** A control, and after it whatever the server has to say of it. */
export function noted({ path, notes }, control) {
  const own = notes.filter((each) => each.path === path);
  const [id, isBad] = [`note-${path}`, own.some((each) => each.isBad)];
  const box = control.matches("label") && control.querySelector("input, select");
  control.dataset.path = path;
  if (box && own.length) {
    box.setAttribute("aria-describedby", id);
    box.setAttribute("aria-invalid", isBad);
  }
  const text = own.map((each) => each.text).join(" ");
  return [control, text && html("p.note", { id, class: isBad ? "bad" : "warning" }, text)];
}

function control(context, key, node, value, change) {
  const label = labelOf(key);
  const about = { key, title: node.description };
  const names = key === "weapon" ? context.weapons.map((each) => each.name) : node.enum;
  if (names) return field(label, oneOf(names, key === "weapon" ? {} : node, value, change), about);
  if (node.type === "boolean") return checkbox(label, value ?? node.default, change);
  if (node.type === "integer") return field(label, number(node, value, change), about);
  if (node.type === "string") return field(label, text(node, value, change), about);
  if (node.type === "object") return innerTable(context, label, node, value, change);
  if (node.type !== "array") return null;
  const item = resolved(context.schema, node.items ?? {});
  if (item.enum) return someOf(label, item.enum, value ?? node.default ?? [], change);
  if (item.type === "object") return tables(context, label, node, value ?? [], change);
  return field(label, numbers(value, change), about);
}

export function oneOf(names, node, value, change) {
  const options = names.map((name, at) => [at, inWords(name)]);
  const chosen = names.indexOf(value ?? node.default);
  if (node.default == null || chosen < 0) options.unshift([-1, value == null || chosen >= 0 ? "—" : "As written"]);
  return select(options, chosen, (at) => change(names[at]));
}

export function number(node, value, change) {
  const oninput = ({ target }) => change(target.value === "" ? undefined : target.valueAsNumber);
  return html("input", {
    type: "number",
    min: node.minimum,
    max: node.maximum,
    placeholder: node.default,
    value: value ?? "",
    oninput,
  });
}

export function text(node, value, change) {
  const oninput = ({ target }) => change(target.value.trim() || undefined);
  return html("input", { maxlength: node.maxLength, placeholder: node.default, value: value ?? "", oninput });
}

function numbers(value, change) {
  return text({}, value?.join(", "), (typed) => change(typed?.match(/-?\d+/g)?.map(Number)));
}

const group = (label, ...content) => html("fieldset.group", { key: label }, html("legend", label), content);

function someOf(label, names, chosen, change) {
  const box = (name) => checkbox(inWords(name), chosen.includes(name), (isIn) => change(toggled(chosen, name, isIn)));
  const boxes = html("div.checks", { role: "group", "aria-label": label }, names.map(box));
  return names.length > MOST_BOXES ? html("div.group", { key: label }, fold(label, boxes)) : group(label, boxes);
}

/** A ship may do without a table whose default is null. Any other is always there, and only its figures can be changed. */
function innerTable(context, label, node, table, change) {
  const [add, remove] = node.default === null ? ["Add", "Remove"] : ["Change", "Reset"];
  if (table == null)
    return group(
      label,
      button(add, () => change({}), { "aria-label": `${add} ${label}` }),
    );
  return group(
    label,
    form(context, node, table, (key, value) => change(withKey(table, key, value))),
    button(remove, () => change(node.default), { class: "quiet", "aria-label": `${remove} ${label}` }),
  );
}

/** A battery without the keys that would override a stock weapon's. */
function unarmed({ weapons }, battery) {
  const own = ([key]) => !weapons.some((weapon) => key in weapon.stats) && !["gunners", "condition"].includes(key);
  return Object.fromEntries(Object.entries(battery).filter(own));
}

function tables(context, label, node, list, change) {
  const entry = (table, at) => {
    const usual = context.usual?.find((each) => each.weapon === table.weapon && each.name === table.name);
    const here = { ...context, path: `${context.path}[${at}]`, usual };
    const edit = (key, value) =>
      change(list.with(at, edited(key === "weapon" ? unarmed(context, table) : table, key, value)));
    const remove = button("Remove", () => change(list.toSpliced(at, 1)), {
      class: "quiet",
      "aria-label": `Remove ${label} ${at + 1}`,
    });
    const about = { role: "group", "aria-label": `${label} ${at + 1}` };
    return noted(here, html("div.entry", about, form(here, node.items, table, edit), remove));
  };
  const isFull = list.length >= node.maxItems;
  return group(
    label,
    list.map(entry),
    button("Add", () => change([...list, {}]), { disabled: isFull, "aria-label": `Add to ${label}` }),
  );
}
