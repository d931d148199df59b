// Loads a captain, and refuses an exported one that was made for another layout.

import * as engine from "../generated/engine.js";
import { FORMAT_VERSION, SHIPPED_CAPTAINS } from "../generated/tables.js";
import { Captain, compiledCaptain } from "./captain.js";
import { NavalError, brief, checkOptions, isTable } from "./errors.js";
import { readBytes } from "./files.js";
import { at, sum } from "./python.js";
import { loadRules } from "./webassembly.js";

const MANIFEST = "captain.json";
const NETWORK = "captain.onnx";

export async function loadCaptain(given, options = {}) {
  checkOptions(options, ["runtime"]);
  await loadRules(engine);
  const compiled = typeof given === "string" && compiledCaptain(given);
  if (compiled) return new Captain(compiled.name, null, compiled);
  const source = await shippedOr(given);
  const isFolder = typeof source === "string" || source instanceof URL;
  if (!isFolder && !(source?.network instanceof ArrayBuffer || source?.network instanceof Uint8Array)) {
    throw new NavalError(
      `a captain is a name, a folder, a URL, or { manifest, network } with the bytes of ${NETWORK}.`,
    );
  }
  try {
    const manifest = isFolder ? parsed(await readFrom(source, MANIFEST)) : source.manifest;
    const view = viewOf(manifest);
    const network = new Uint8Array(isFolder ? await readFrom(source, NETWORK) : source.network);
    await checkDigest(manifest, network);
    const runtime = options.runtime ?? (await import("onnxruntime-web"));
    return new Captain(manifest.name, manifest, await open(network, view, runtime));
  } catch (error) {
    if (!(error instanceof NavalError)) throw error;
    throw new NavalError(`the captain${isFolder ? ` in ${source}` : ""}: ${error.message}`, { cause: error.cause });
  }
}

const readFrom = (folder, name) => readBytes(`${String(folder).replace(/\/$/, "")}/${name}`);

/** The package's own captain of this name, unless the caller has a folder of it. Some sites answer any path with a page. */
async function shippedOr(source) {
  const name = engine.spelled(source, SHIPPED_CAPTAINS);
  const isJson = (bytes) => !/^\s*</.test(new TextDecoder().decode(bytes));
  if (!name || (await readFrom(source, MANIFEST).then(isJson, () => false))) return source;
  return new URL(`../captains/${name}`, import.meta.url);
}

function parsed(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new NavalError(`${MANIFEST} is not valid JSON: ${cause.message}.`, { cause });
  }
}

function viewOf(manifest) {
  if (manifest?.format_version > FORMAT_VERSION) {
    throw new NavalError(`format_version = ${brief(manifest.format_version)}: it needs a newer naval-env.`);
  }
  const isListOf = (list, fits) => Array.isArray(list) && list.every(fits);
  const isWhole =
    typeof manifest?.name === "string" &&
    isListOf(manifest.observation_fields, isTable) &&
    isListOf(manifest.actions, (head) => Array.isArray(head?.names)) &&
    isListOf(Object.values(manifest.known ?? {}), Array.isArray);
  if (!isWhole) throw new NavalError(`${MANIFEST} does not describe an exported captain.`);
  if (manifest.ruleset !== engine.RULESET.name) {
    throw new NavalError(
      `it plays the ${brief(manifest.ruleset)} rules, and this package only ${engine.RULESET.name}.`,
    );
  }
  const view = at(engine.VIEWS, engine.match_name(manifest.env_id, engine.VIEWS, "env_id"));
  engine.check_layout({ observation_limit: engine.OBSERVATION_LIMIT, ...manifest }, view);
  return view;
}

async function checkDigest({ sha256 }, network) {
  if (!sha256 || !crypto.subtle) return; // a page has none if it comes over plain HTTP from another machine
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", network));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
    throw new NavalError(`${NETWORK} is damaged, or is not the one that ${MANIFEST} describes.`);
  }
}

/** @type {Promise<any>} */
let latest = Promise.resolve();

/** onnxruntime-web's sessions share one stack, which two calls at once would spoil. */
function inTurn(call) {
  const result = latest.then(call);
  latest = result.catch(() => {});
  return result.catch((cause) => {
    throw new NavalError(`${NETWORK} cannot be run: ${cause.message}`, { cause });
  });
}

/** `run` asks the network about one position, and has been tried once. `release` gives its memory back. */
async function open(network, view, runtime) {
  runtime.env.wasm.numThreads ??= 1; // workers would cost more to start than one position takes
  const session = await inTurn(() => runtime.InferenceSession.create(network, { logSeverityLevel: 4 }));
  const row = (numbers) => new runtime.Tensor("float32", numbers, [1, numbers.length]);

  let released;
  const release = () => (released ??= inTurn(() => session.release()));

  async function run(observation, mask) {
    if (released) throw new NavalError("this captain has been released. Load it again.");
    const outputs = await inTurn(() => session.run({ observation: row(observation), action_mask: row(mask) }));
    const [probabilities, value] = [outputs.probabilities?.data, outputs.value?.data[0] ?? null];
    const fits = (probability, at) => Number.isFinite(probability) && (mask[at] === 1 || probability === 0);
    if (probabilities?.length !== mask.length || !probabilities.every(fits)) {
      throw new NavalError(`${NETWORK} does not give ${mask.length} finite probabilities, with 0 for what is masked.`);
    }
    return { observation, mask, probabilities, value };
  }

  /** Of many positions, end to end. */
  async function values(observations, masks) {
    if (released) throw new NavalError("this captain has been released. Load it again.");
    const count = observations.length / view.fields.length;
    const rows = (numbers) => new runtime.Tensor("float32", numbers, [count, numbers.length / count]);
    const inputs = { observation: rows(observations), action_mask: rows(masks) };
    const { data } = (await inTurn(() => session.run(inputs, ["value"]))).value;
    if (!data.every(Number.isFinite)) throw new NavalError(`${NETWORK} gives a value that is not finite.`);
    return data;
  }

  try {
    const { value } = await run(new Float32Array(view.fields.length), new Float32Array(sum(view.sizes)).fill(1));
    return { view, hasValue: value !== null, run, values, release };
  } catch (error) {
    await release();
    throw error;
  }
}
