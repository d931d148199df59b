// A script macro for Foundry VTT. Select the NPC's token and target its enemy, and the move is whispered to the GM.
// An actor's flag world.ship holds its ship's keys, and the scene's flag world.battle the rest of the sheet.

const served = (path) => foundry.utils.getRoute(`naval-env/${path}`);
const { loadCaptain, NavalError } = await import(served("index.js"));
const runtime = await import(served("node_modules/onnxruntime-web/dist/ort.wasm.min.mjs"));

const [enemy] = game.user.targets;
if (!token || !enemy) return ui.notifications.warn("Select the NPC's ship, and target its enemy.");
const keysOf = ({ actor }) => actor?.getFlag("world", "ship");
const unknown = [enemy, token].filter((each) => !keysOf(each)).map(({ name }) => name);
if (unknown.length > 0) {
  const remedy = 'Give its actor one: actor.setFlag("world", "ship", { base: "brig" }).';
  return ui.notifications.warn(foundry.utils.escapeHTML(`No flag world.ship on ${unknown.join(" or ")}. ${remedy}`));
}
const ships = [enemy, token].map((each) => ({ name: each.name, ...keysOf(each) }));

try {
  globalThis.navalCaptain ??= await loadCaptain(served("captains/admiral"), { runtime });
  const advice = await navalCaptain.advise({ ...canvas.scene.getFlag("world", "battle"), ships }, { ship: 1 });
  const content = [advice.text, ...advice.warnings].map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
  await ChatMessage.create({ content, whisper: [game.user.id] });
} catch (error) {
  if (!(error instanceof NavalError)) throw error;
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}
