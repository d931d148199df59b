// Reads a file in Node or a browser.

import { NavalError } from "./errors.js";

/** From a path or a URL. */
export async function readBytes(given) {
  const place = String(given);
  const files = /^https?:/i.test(place) ? undefined : globalThis.process?.getBuiltinModule?.("node:fs/promises");
  try {
    if (files) return await files.readFile(place.startsWith("file:") ? new URL(place) : place);
    const response = await fetch(place);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new NavalError(`${place.split("/").at(-1)} cannot be read: ${cause.message}.`, { cause });
  }
}
