export { IllegalActionError, NavalError, NotItsTurnError, SheetError } from "./generated/engine.js";
export { createBattle } from "./src/battle.js";
export { loadCaptain } from "./src/loading.js";
