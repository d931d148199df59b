// Builds elements and patches them into the page. Text only ever becomes a text node, so a name cannot become markup.

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked"]; // properties that part from their attributes once a person has touched them

/** An element from "tag.class.class", its attributes and its children. `key` keeps it the same node across updates. */
export const html = (selector, ...rest) => fill((tag) => document.createElement(tag), selector, rest);
export const svg = (selector, ...rest) => fill((tag) => document.createElementNS(SVG, tag), selector, rest);

function fill(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  const { class: more, style, key, ...attributes } = rest[0]?.constructor === Object ? rest.shift() : {};
  node.append(...present(rest));
  node.classList.add(...present([classes, more]));
  for (const [name, value] of Object.entries(style ?? {})) node.style.setProperty(name, value);
  node.made = { key: key ?? attributes.id ?? selector, properties: {} };
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on") || LIVE.includes(name)) node[name] = node.made.properties[name] = value;
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}

const present = (items) => items.flat(Infinity).filter((item) => item != null && item !== false && item !== "");

/** Makes `parent`'s children like these, reusing nodes so that focus, scrolling and open folds survive. */
export function patch(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const kept = wanted.map((node) => spare.get(keyOf(node))?.shift());
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  wanted.forEach((fresh, at) => {
    const node = kept[at] ? update(kept[at], fresh) : fresh;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  });
}

const keyOf = (node) => `${node.nodeName} ${node.made?.key}`;

function update(node, fresh) {
  if (node instanceof Text) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return node;
  }
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (name === "style")
      node.style.cssText = fresh.style.cssText; // the security policy forbids the attribute
    else if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  patch(node, ...fresh.childNodes);
  const [before, now] = [node.made.properties, fresh.made.properties];
  const isBeingTyped = node === document.activeElement && node.matches("input:not([type=range])");
  for (const name of Object.keys({ ...before, ...now })) {
    if (name !== "value" || !isBeingTyped) node[name] = now[name] ?? null;
  }
  node.made = fresh.made;
  return node;
}

export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

export const field = (label, control, attributes = {}) => html("label.field", attributes, html("span", label), control);

export const checkbox = (label, checked, change) =>
  html(
    "label.check",
    html("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) }),
    label,
  );

/** Each option is `[value, label]`. */
export const select = (options, value, change, attributes = {}) =>
  html(
    "select",
    { ...attributes, value, onchange: (event) => change(event.target.value) },
    options.map(([each, label]) => html("option", { value: each }, label)),
  );

export const fold = (label, ...content) => html("details", { key: label }, html("summary", label), content);

/** A button for what cannot be undone, which takes a second press on another one. */
export const forgetting = (what, forget) =>
  html(
    "details.forgetting",
    { key: what },
    html("summary", { "aria-label": `Forget ${what}` }, "Forget"),
    button("Forget it for good", forget),
  );
