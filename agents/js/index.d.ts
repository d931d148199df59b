import type {
  Attack,
  BattleEvent,
  Ending,
  Group,
  MarkedEvent,
  Purpose,
  Reason,
  RollEvent,
  Script,
} from "./generated/events.js";
import type { Sheet } from "./generated/sheet.js";

export type * from "./generated/events.js";
export type * from "./generated/sheet.js";

/** A mistake in what was given. Its message is complete, and meant for a person. */
export class NavalError extends Error {}
/** A sheet that cannot be used. */
export class SheetError extends NavalError {}
/** An action that the rules do not allow in this position. */
export class IllegalActionError extends NavalError {}
/** Something must happen at the table before this ship can decide. */
export class NotItsTurnError extends NavalError {}

/** A roll that real dice wait for has no `faces` yet, and its `result`, `total` and `outcome` are null. */
export interface Roll {
  purpose: Purpose;
  ship: number;
  dice: string;
  count: number;
  sides: number;
  /** 1 for advantage, -1 for disadvantage. */
  edge: -1 | 0 | 1;
  advantages: Reason[];
  disadvantages: Reason[];
  modifier: number;
  terms: { reason: Reason; amount: number }[];
  dc: number | null;
  faces: number[];
  result: number | null;
  total: number | null;
  outcome: "hit" | "miss" | "success" | "failure" | null;
  attack: Attack;
}

/** A legal action. Like every text, `label` and `text` hold the sheet's names: show them as text and not as HTML. */
export interface Choice {
  action: string;
  group: Group;
  label: string;
  text: string;
}

export type MarkName = MarkedEvent["mark"];
export type Marks = Partial<Record<MarkName, MarkedEvent["value"]>>;
export type Step = string | { ship: number; mark: Marks };

/** Something that can be marked on a ship. A skip is marked as true, and passes a phase that the table played. */
export interface Mark {
  name: MarkName;
  label: string;
  type: "number" | "flag" | "choice" | "skip";
  value: MarkedEvent["value"];
  least: number | null;
  most: number | null;
  choices: (string | number)[] | null;
  /** It is among those that are marked most often. */
  at_hand: boolean;
  about: string;
}

export interface Result {
  ending: Ending;
  /** The side that beat the other. Ship 0 is side 0. */
  winner: 0 | 1 | null;
  /** With no winner, the side that got away from the other. */
  escaped: 0 | 1 | null;
  text: string;
  rounds: number;
  payoffs: number[];
  tallies: Record<string, number>[];
}

/** For ship 0. Intervals are 95%, low and high. */
export interface Odds {
  battles: number;
  seed: number;
  wins: number;
  losses: number;
  draws: number;
  win_ci: [number, number];
  loss_ci: [number, number];
  payoff: number;
  endings: Partial<Record<Ending, number>>;
}

export interface Battle {
  readonly seed: number;
  readonly names: string[];
  readonly round: number;
  /** Null while a roll is pending, and once the battle is over. */
  readonly to_move: number | null;
  /** Every one so far, those with no alternative included. */
  readonly actions: string[];
  /** The same with the marks among them, as `take` takes them. */
  readonly steps: Step[];
  readonly events: BattleEvent[];
  readonly log: string[];
  readonly result: Result | null;
  /** The roll that real dice wait for, as an event and as a sentence, and the action that led to it. */
  readonly pending_event: RollEvent | null;
  readonly request: string | null;
  readonly pending_action: string | null;
  /** The sheet that the battle began from, spelled out. */
  readonly opening: Sheet;
  legal(): string[];
  choices(): Choice[];
  explain(action: string): string;
  /** Take each action in turn, for whichever ship is to move. */
  play(...actions: string[]): void;
  /** Catch up with a record of this battle, such as another's `actions`. */
  follow(actions: readonly string[]): void;
  /** One of a record's `steps`. Like `follow`, it stops even at a decision with one legal answer. */
  take(step: Step): void;
  /** The number that counts, before any modifier, or every die's face. */
  roll(...faces: number[]): void;
  /** Enter what the table settled. The rules' consequences follow. If any value cannot be, nothing is marked. */
  mark(ship: number, values: Marks): void;
  marks(ship: number): Mark[];
  /** The position. With a `viewer`, without what that ship may not know. */
  sheet(viewer?: number | null): Sheet;
  /** An independent copy, which will roll the same dice. */
  clone(): Battle;
  odds(options?: { captains?: [string, string]; battles?: number; seed?: number }): Odds;
}

/** From a sheet, a stock scenario's name or "generated". A list of `dice` is used up first, and then they are manual. */
export function createBattle(
  scenario?: Sheet | string,
  options?: { seed?: number | null; dice?: "auto" | "manual" | Iterable<number | number[]> },
): Promise<Battle>;

export interface Alternative {
  action: string;
  probability: number;
  text: string;
}

export interface Advice {
  ship: number;
  phase: "helm" | "orders" | "resolution";
  /** The whole move, up to the next roll. */
  actions: string[];
  /** The same, to read aloud. It holds the sheet's names, so show it as text and not as HTML. */
  text: string;
  /** To the first action, itself included, the likeliest first. */
  alternatives: Alternative[];
  /** By the captain's own estimate, if it has one. */
  expected_payoff: number | null;
  warnings: string[];
}

/** The network's inputs and outputs for the first decision of a move, laid out as in the manifest. */
export interface Evaluation {
  observation: Float32Array;
  mask: Float32Array;
  probabilities: Float32Array;
  value: number | null;
}

/** The contents of captain.json. */
export interface Manifest {
  name: string;
  env_id: string;
  observation_fields: { name: string; unit: number }[];
  actions: { head: string; names: string[] }[];
  [key: string]: unknown;
}

export interface AdviceOptions {
  /** Its index on the sheet. Left out, the ship to move. */
  ship?: number | null;
  /** Makes the sample repeatable: a whole number from 0 to 2**53 - 1. */
  seed?: number | null;
  /** Take the likeliest action at each step, and not a sample. */
  likeliest?: boolean;
}

export interface Captain<M extends Manifest | null = Manifest> {
  readonly name: string;
  /** Null for a captain that has no network. */
  readonly manifest: M;
  /** The next actions of the ship to move, for `play`. The battle is not changed. */
  move(battle: Battle, options?: Omit<AdviceOptions, "ship">): Promise<string[]>;
  advise(position: Sheet | Battle | string, options?: AdviceOptions): Promise<Advice>;
  evaluate(position: Sheet | Battle | string, options?: Pick<AdviceOptions, "ship">): Promise<Evaluation>;
  /** Gives the network's memory back. The captain cannot be used afterwards. */
  release(): Promise<void>;
}

export function loadCaptain(name: Script | "random" | "navigator" | `navigator@${number}`): Promise<Captain<null>>;
/**
 * A trained captain: a shipped one by name, the folder or URL that holds captain.json and captain.onnx, or their
 * contents. `runtime` is the onnxruntime-web module, for a page in which that name cannot be imported.
 */
export function loadCaptain(
  source: string | URL | { manifest: Manifest; network: ArrayBuffer | Uint8Array },
  options?: { runtime?: object },
): Promise<Captain>;
