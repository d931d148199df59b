import type * as data from "./generated/battle.js";
import type { Sheet } from "./generated/sheet.js";

export type * from "./generated/battle.js";
export type * from "./generated/sheet.js";

export type Marks = Partial<Record<data.Markable["name"], data.Markable["value"]>>;
export type Step = string | { ship: number; mark: Marks };

/** For ship 0. Intervals are 95%, low and high. */
export interface Odds extends data.Outcomes {
  win_ci: [number, number];
  loss_ci: [number, number];
}

/** Every text holds the sheet's names, so show it as text and not as HTML. */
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
  readonly events: data.BattleEvent[];
  readonly log: string[];
  readonly result: data.Result | null;
  /** The roll that real dice wait for, as an event and as a sentence, and the action that led to it. */
  readonly pending_event: data.RollEvent | null;
  readonly request: string | null;
  readonly pending_action: string | null;
  /** The sheet that the battle began from, spelled out. */
  readonly opening: Sheet;
  legal(): string[];
  choices(): data.Choice[];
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
  marks(ship: number): data.Markable[];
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

/** The network's inputs and outputs for the first decision of a move, laid out as in the manifest. */
export interface Evaluation {
  observation: Float32Array;
  mask: Float32Array;
  probabilities: Float32Array;
  value: number | null;
}

export interface Captain<M extends data.Manifest | null = data.Manifest> {
  readonly name: string;
  /** Null for a captain that has no network. */
  readonly manifest: M;
  /** The next actions of the ship to move, for `play`. The battle is not changed. */
  move(battle: Battle, options?: Pick<data.AdviceOptions, "seed" | "likeliest">): Promise<string[]>;
  advise(position: Sheet | Battle | string, options?: data.AdviceOptions): Promise<data.Advice>;
  evaluate(position: Sheet | Battle | string, options?: Pick<data.AdviceOptions, "ship">): Promise<Evaluation>;
  /** Gives the network's memory back. The captain cannot be used afterwards. */
  release(): Promise<void>;
}

export function loadCaptain(name: data.Script | "random" | "navigator" | `navigator@${number}`): Promise<Captain<null>>;
/**
 * A trained captain: a shipped one by name, the folder or URL that holds captain.json and captain.onnx, or their
 * contents. `runtime` is the onnxruntime-web module, for a page in which that name cannot be imported.
 */
export function loadCaptain(
  source: string | URL | { manifest: data.Manifest; network: ArrayBuffer | Uint8Array },
  options?: { runtime?: object },
): Promise<Captain>;
