export { createBattle } from "./src/battle.js";
export { IllegalActionError, NavalError, NotItsTurnError, SheetError } from "./src/errors.js";
export { loadCaptain } from "./src/loading.js";
