// npm runs this before it packs the folder: it copies in what the repository keeps elsewhere.

import { cpSync } from "node:fs";
import { SHIPPED_CAPTAINS } from "./generated/tables.js";

for (const name of SHIPPED_CAPTAINS) cpSync(`../${name}`, `captains/${name}`, { recursive: true });
cpSync("../../LICENSE", "LICENSE");
