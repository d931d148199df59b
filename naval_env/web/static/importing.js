// Ships from Foundry VTT and 5e stat blocks, and the account of how one was converted.

import { ask } from "./api.js";
import { button, html } from "./dom.js";
import { download, MOST_EXPORT_BYTES, textOf } from "./files.js";

/** The import of these files, or null if they are one sheet or ship of our own. Characters alone join `ship`. */
export async function imported(files, ruleset, ship) {
  const read = async (file) => ({ name: file.name.slice(-100), text: await textOf(file, MOST_EXPORT_BYTES) });
  try {
    return await ask("import", { files: await Promise.all(files.map(read)), ruleset, ship });
  } catch (error) {
    if (error.status === 409) return null;
    throw error;
  }
}

export function account({ ship, text, assumed, left_out }) {
  const list = (heading, notes) =>
    notes.length > 0 && [
      html("b", heading),
      html(
        "ul",
        notes.map((note) => html("li", note)),
      ),
    ];
  return html(
    "details.imported",
    { key: "imported", open: true },
    html("summary", "How it was imported"),
    list("Assumed", assumed),
    list("Left out", left_out),
    button("Download it as a file", () => download(`${ship.name ?? "ship"}.toml`, text, "application/toml")),
  );
}
