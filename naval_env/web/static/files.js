// Files in and out of the browser.

import { html } from "./dom.js";

const MOST_BYTES = 1_000_000; // the service takes no more
export const MOST_EXPORT_BYTES = 10_000_000; // but for an import

/** A button that picks a file, or `multiple` ones. `open` is given them. */
export function opener(label, accept, open, multiple = false) {
  const onchange = ({ target }) => {
    const files = [...target.files];
    target.value = ""; // so that the same file can be picked again, once it is mended
    if (files.length) open(...files);
  };
  return html("label.button", html("input.unseen", { type: "file", accept, multiple, onchange }), label);
}

export async function textOf(file, most = MOST_BYTES) {
  if (file.size > most)
    throw new Error(`${file.name}: the file is larger than the limit of ${most.toLocaleString("en")} bytes.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name}: this is not UTF-8 text. Save it again with the UTF-8 encoding.`);
  }
}

export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
