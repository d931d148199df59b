// Written from the Python package by `python agents/js/generator`. Do not edit.

/** A mistake in what the user gave. Its message is complete without a traceback, and safe to print. */
export class NavalError extends Error {}

/** A sheet, or another typed file, that cannot be used. */
export class SheetError extends NavalError {}

/** An action that the rules do not allow in this position. */
export class IllegalActionError extends NavalError {}

/** Something must happen at the table before this ship can decide. */
export class NotItsTurnError extends NavalError {}

export type BattleEvent =
  | RoundEvent
  | DeclaresFirstEvent
  | DeclaresEvent
  | DeclaresAgainEvent
  | SameRollEvent
  | ContestEvent
  | MovesEvent
  | GetsAwayEvent
  | HeldFastEvent
  | HoldsEvent
  | StanceEvent
  | RamsEvent
  | RamDamageEvent
  | RamDisabledEvent
  | GrapplesEvent
  | LinesCutEvent
  | BreaksAwayEvent
  | HazardEvent
  | RespondsEvent
  | HazardStrikesEvent
  | OrderEvent
  | OrderSucceedsEvent
  | OrderLostEvent
  | ReloadsEvent
  | WithdrawsEvent
  | DutyEvent
  | DutyLostEvent
  | FiresEvent
  | ShotLandsEvent
  | AttackLandsEvent
  | CasualtiesEvent
  | OfficerHurtEvent
  | OfficerFallsEvent
  | StepsInEvent
  | HarpoonsEvent
  | BelowThresholdEvent
  | ArmorAbsorbsEvent
  | LosesIntegrityEvent
  | RegainsIntegrityEvent
  | CriticalEvent
  | SecuredEvent
  | AmmunitionScatteredEvent
  | CatchesFireEvent
  | BurnsEvent
  | HullBreachEvent
  | FloodsEvent
  | RiggingHitEvent
  | HelmHitEvent
  | HelmLostEvent
  | BatteryHitEvent
  | MoraleRestoredEvent
  | BatteredEvent
  | CrippledEvent
  | BrokenEvent
  | GivesUpEvent
  | OutnumberedEvent
  | LeaderlessEvent
  | RangeEvent
  | FateEvent
  | EndingEvent
  | RollEvent
  | MarkedEvent;

export type Script =
  | "gunner"
  | "boarder"
  | "rammer"
  | "kiter"
  | "runner"
  | "veteran";

export interface Advice {
  ship: number;
  phase: "helm" | "orders" | "resolution";
  actions: Array<string>;
  text: string;
  alternatives: Array<Alternative>;
  expected_payoff: number | null;
  warnings: Array<string>;
  reason: string | null;
  played_on_by: string | null;
}

export interface Alternative {
  action: string;
  probability: number;
  text: string;
  actions: Array<string>;
  expected_payoff?: number | null;
  expected_payoff_ci?: Array<number> | null;
  win?: number | null;
  loss?: number | null;
  escape?: number | null;
}

export interface Choice {
  action: string;
  /** Actions of one group belong together in a menu. */
  group: "maneuver" | "boarding" | "plan" | "fire" | "called-shot" | "damage-control" | "gunnery" | "defense" | "officer" | "hazard" | "withdraw";
  /** A few words, for a button. */
  label: string;
  text: string;
}

export interface Field {
  name: string;
  unit: number;
}

export interface Head {
  head: string;
  names: Array<string>;
}

export interface Manifest {
  format_version: number;
  name: string;
  ruleset: string;
  layout_version: number;
  env_id: string;
  training?: Record<string, unknown> | null;
  scores?: Record<string, unknown> | Array<unknown> | null;
  known?: Record<string, Array<number>> | null;
  sha256?: string | null;
  observation_limit?: number;
  observation_fields: Array<Field>;
  actions: Array<Head>;
  [key: string]: unknown;
}

export interface Markable {
  name: "integrity" | "armor_integrity" | "crew" | "casualties" | "sailors" | "marines" | "breaches" | "critical_breaches" | "flooding" | "fires" | "fire_stage_0" | "fire_stage_1" | "fire_stage_2" | "rigging_damaged" | "rigging_tangled" | "rigging_disabled" | "helm_damage" | "helm_lost" | "knocked_off_course" | "morale_shaken" | "overboard" | "orders_lost" | "blocked_helm" | "blocked_captain" | "blocked_gunnery" | "blocked_bosun" | "blocked_lookout" | "hazard_due" | "braced" | "nets_raised" | "ram_disabled" | "supply" | "patched" | "emergency_repair_used" | "rally_used" | "battered_tested" | "crippled_tested" | "broken" | "surrendering" | "stance" | "reload_boxes_0" | "reload_boxes_1" | "reload_boxes_2" | "reload_boxes_3" | "battery_damage_0" | "battery_damage_1" | "battery_damage_2" | "battery_damage_3" | "gunners_0" | "gunners_1" | "gunners_2" | "gunners_3" | "scattered_0" | "scattered_1" | "scattered_2" | "scattered_3" | "crew_wounded_0" | "crew_wounded_1" | "crew_wounded_2" | "crew_wounded_3" | "crew_wounded_next_0" | "crew_wounded_next_1" | "crew_wounded_next_2" | "crew_wounded_next_3" | "hit_points_0" | "hit_points_1" | "hit_points_2" | "hit_points_3" | "hit_points_4" | "hit_points_5" | "hit_points_6" | "acted_0" | "acted_1" | "acted_2" | "acted_3" | "acted_4" | "acted_5" | "acted_6" | "attack_uses_0" | "attack_uses_1" | "attack_uses_2" | "attack_uses_3" | "attack_uses_4" | "attack_uses_5" | "attack_uses_6" | "range" | "grappled" | "skip_helm" | "skip_orders";
  /** As on the ship's card. */
  label: string;
  /** A skip is marked as true, to pass a phase. */
  type: "number" | "flag" | "choice" | "skip";
  value: number | boolean | string;
  /** Of a number, like `most`. */
  least: number | null;
  most: number | null;
  choices: Array<number | string> | null;
  /** Whether it is among those that are marked most often. */
  at_hand: boolean;
  about: string;
}

export interface Result {
  ending: "foundered" | "burned" | "dismasted" | "struck" | "captured" | "surrendered" | "escaped" | "both-escaped" | "both-beaten" | "grappled" | "round-limit";
  payoffs: Array<number>;
  rounds: number;
  tallies: Array<Record<string, number>>;
  winner: number | null;
  escaped: number | null;
  text: string;
}

export interface Roll {
  purpose: "initiative" | "helm-check" | "attack" | "critical" | "flooding-save" | "helm-shock-save" | "break-test" | "damage-control" | "emergency-repair" | "rescue" | "cut-lines" | "crew-battle" | "who-falls" | "which-battery" | "which-station" | "deck-hazard" | "hazard-response" | "officer-action" | "rally-die" | "watch-die" | "character-attack" | "character-damage";
  ship: number;
  dice: string;
  count: number;
  sides: number;
  /** 1 for advantage, -1 for disadvantage. */
  edge: number;
  advantages: Array<"crew-quality" | "officer" | "stand-in" | "handling" | "speed-edge" | "prepared-grapples" | "harpoon" | "constitution" | "rally" | "watch-their-helm" | "numbers" | "marines" | "fallen-officers" | "aim" | "hold-steady" | "parting-shot" | "exposed-target" | "assess" | "pumps-or-shoring" | "prepare-for-contact" | "range" | "evade" | "called-shot" | "artillery" | "disabled-rigging" | "undercrewed" | "deck-nets" | "cutting-lines" | "enemy-captain">;
  disadvantages: Array<"crew-quality" | "officer" | "stand-in" | "handling" | "speed-edge" | "prepared-grapples" | "harpoon" | "constitution" | "rally" | "watch-their-helm" | "numbers" | "marines" | "fallen-officers" | "aim" | "hold-steady" | "parting-shot" | "exposed-target" | "assess" | "pumps-or-shoring" | "prepare-for-contact" | "range" | "evade" | "called-shot" | "artillery" | "disabled-rigging" | "undercrewed" | "deck-nets" | "cutting-lines" | "enemy-captain">;
  modifier: number;
  /** The named parts of the modifier. */
  terms: Array<{ reason: "crew-quality" | "officer" | "stand-in" | "handling" | "speed-edge" | "prepared-grapples" | "harpoon" | "constitution" | "rally" | "watch-their-helm" | "numbers" | "marines" | "fallen-officers" | "aim" | "hold-steady" | "parting-shot" | "exposed-target" | "assess" | "pumps-or-shoring" | "prepare-for-contact" | "range" | "evade" | "called-shot" | "artillery" | "disabled-rigging" | "undercrewed" | "deck-nets" | "cutting-lines" | "enemy-captain" }>;
  dc: number | null;
  faces: Array<number>;
  /** Before the modifier. Null while the roll is pending. */
  result: number | null;
  total: number | null;
  outcome: "hit" | "miss" | "success" | "failure" | null;
  /** The fields of the event that announced this attack. */
  attack: { battery: number; target: number; shot: "hull" | "rigging" | "rigging:chain" | "helm" | "crew" | "crew:grape" | "battery" | "officer:helm" | "officer:captain" | "officer:gunnery" | "officer:bosun" | "officer:lookout"; target_battery: number | null; salvo: number } | { officer: number; duty: "rally:crew-quality" | "rally:helm" | "rally:attack" | "rally:crew" | "rally:break" | "coordinate" | "press-the-advantage" | "spot-the-fall" | "range-the-guns" | "secure-the-ship:rigging" | "secure-the-ship:helm" | "secure-the-ship:battery" | "drive-the-crews" | "assess" | "watch-their-helm" | "prepare-for-contact" | "protect-a-station:helm" | "protect-a-station:gunnery" | "protect-a-station:bosun" | "mend" | "attack"; battery: number | null; target: number | null } | null;
}

export interface Term {
  reason: string;
  amount: number;
}

export interface AdviceOptions {
  /** Left out, the ship to move. */
  ship?: number | null;
  /** Makes a sampled move repeatable. */
  seed?: number | null;
  /** Take the likeliest move, not a sample. */
  likeliest?: boolean;
  /** Weigh the alternatives. Without that the advice is quicker. */
  worths?: boolean;
}

export interface Outcomes {
  battles: number;
  seed: number;
  wins: number;
  losses: number;
  draws: number;
  payoff: number;
  endings: Record<string, number>;
}

/** A round begins. */
export interface RoundEvent {
  kind: "round";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  round: number;
  boarding: boolean;
}

/** The ship loses the initiative, so its side declares first. */
export interface DeclaresFirstEvent {
  kind: "declares-first";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The ship declares its maneuver. */
export interface DeclaresEvent {
  kind: "declares";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  maneuver: "close" | "flee" | "evade" | "hold-steady" | "parting-shot" | "hold-range" | "ram" | "grapple" | "fight" | "cut-lines" | "break-away" | "surrender" | "no-maneuver";
  one_band: boolean;
  prepared: boolean;
  target: number | null;
}

/** After a mark, the ship's declaration lapses, and it must make another. */
export interface DeclaresAgainEvent {
  kind: "declares-again";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** Ship 0's Helm Check stands for its other enemy too. */
export interface SameRollEvent {
  kind: "same-roll";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  total: number;
  /** The ship's index. */
  enemy: number;
  dc: number | null;
}

/** The ship wins an opposed roll, or ties it if the margin is 0. */
export interface ContestEvent {
  kind: "contest";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  loser: number;
  margin: number;
}

/** The ship will move from this range at the round's end: closer if `bands` is negative, and 0 with no room. */
export interface MovesEvent {
  kind: "moves";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  enemy: number;
  bands: number;
  range: "short" | "long" | "extreme";
}

/** The ship will escape from an enemy at the round's end, unless beaten first. */
export interface GetsAwayEvent {
  kind: "gets-away";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  enemy: number;
}

/** The ship is Grappled, so its maneuver comes to nothing. */
export interface HeldFastEvent {
  kind: "held-fast";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  maneuver: "close" | "flee" | "evade" | "hold-steady" | "parting-shot" | "hold-range";
}

/** The ship keeps an enemy from carrying out its maneuver. */
export interface HoldsEvent {
  kind: "holds";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  enemy: number;
}

/** The ship's maneuver bears on this round's attacks. */
export interface StanceEvent {
  kind: "stance";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  stance: "evading" | "steady" | "parting";
}

/** The ship rams. */
export interface RamsEvent {
  kind: "rams";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  target: number;
  salvo: number;
}

/** What a collision will cost the ship. It loses that later in the round. */
export interface RamDamageEvent {
  kind: "ram-damage";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  salvo: number;
  amount: number;
  braced: boolean;
}

/** The ship's Naval Ram is Disabled. */
export interface RamDisabledEvent {
  kind: "ram-disabled";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The ship grapples. */
export interface GrapplesEvent {
  kind: "grapples";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  target: number;
}

/** The ship cuts the grappling lines. */
export interface LinesCutEvent {
  kind: "lines-cut";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The ship breaks away, which ends the boarding. */
export interface BreaksAwayEvent {
  kind: "breaks-away";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  enemy: number;
}

/** A Deck Hazard threatens the ship. */
export interface HazardEvent {
  kind: "hazard";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  hazard: "loose-cannon" | "burning-wadding" | "whipping-line" | "wounded-gun-crew" | "crew-overboard" | "jammed-hoist" | "crew-panic" | "falling-spar";
}

/** An officer responds to the hazard. */
export interface RespondsEvent {
  kind: "responds";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The officer's index. */
  officer: number;
}

/** The hazard takes effect, if it has anything to harm. */
export interface HazardStrikesEvent {
  kind: "hazard-strikes";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  hazard: "loose-cannon" | "burning-wadding" | "whipping-line" | "wounded-gun-crew" | "crew-overboard" | "jammed-hoist" | "crew-panic" | "falling-spar";
  battery: number | null;
  station: "helm" | "captain" | "gunnery" | "bosun" | "lookout" | null;
  harms: boolean;
}

/** The ship carries out an Order other than Fire, Aim or Reload. */
export interface OrderEvent {
  kind: "order";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  order: "extinguish-fire" | "repair:breach" | "emergency-repair" | "repair:rigging" | "repair:helm" | "rescue" | "repair:battery" | "collect-ammunition" | "reload" | "aim" | "brace" | "contain-fire" | "shore-up" | "bilge-pumps" | "raise-nets" | "lower-nets" | "clear-station";
  battery: number | null;
}

/** An Order's roll succeeds. */
export interface OrderSucceedsEvent {
  kind: "order-succeeds";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  order: "extinguish-fire" | "repair:breach" | "emergency-repair" | "repair:rigging" | "repair:helm" | "rescue" | "repair:battery" | "collect-ammunition" | "reload" | "aim" | "brace" | "contain-fire" | "shore-up" | "bilge-pumps" | "raise-nets" | "lower-nets" | "clear-station";
  battery: number | null;
}

/** An Order comes to nothing. */
export interface OrderLostEvent {
  kind: "order-lost";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  order: "fire" | "extinguish-fire" | "repair:breach" | "emergency-repair" | "repair:rigging" | "repair:helm" | "rescue" | "repair:battery" | "collect-ammunition" | "reload" | "aim" | "brace" | "contain-fire" | "shore-up" | "bilge-pumps" | "raise-nets" | "lower-nets" | "clear-station";
  battery: number | null;
}

/** A battery is reloaded, with this many Reload boxes left. */
export interface ReloadsEvent {
  kind: "reloads";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The battery's index. */
  battery: number;
  left: number;
}

/** The captain takes back an Order. Which one stays secret. */
export interface WithdrawsEvent {
  kind: "withdraws";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** An officer takes an Officer Action, or attacks. */
export interface DutyEvent {
  kind: "duty";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The officer's index. */
  officer: number;
  duty: "rally:crew-quality" | "rally:helm" | "rally:attack" | "rally:crew" | "rally:break" | "coordinate" | "press-the-advantage" | "spot-the-fall" | "range-the-guns" | "secure-the-ship:rigging" | "secure-the-ship:helm" | "secure-the-ship:battery" | "drive-the-crews" | "assess" | "watch-their-helm" | "prepare-for-contact" | "protect-a-station:helm" | "protect-a-station:gunnery" | "protect-a-station:bosun" | "mend" | "attack";
  battery: number | null;
  target: number | null;
}

/** After a mark, what an officer was to do comes to nothing. */
export interface DutyLostEvent {
  kind: "duty-lost";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The officer's index. */
  officer: number;
}

/** A battery fires. Its roll follows. */
export interface FiresEvent {
  kind: "fires";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The battery's index. */
  battery: number;
  /** The ship's index. */
  target: number;
  shot: "hull" | "rigging" | "rigging:chain" | "helm" | "crew" | "crew:grape" | "battery" | "officer:helm" | "officer:captain" | "officer:gunnery" | "officer:bosun" | "officer:lookout";
  target_battery: number | null;
  salvo: number;
}

/** A battery's hit lands, once all have fired. What it does follows. */
export interface ShotLandsEvent {
  kind: "shot-lands";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The battery's index. */
  battery: number;
  /** The ship's index. */
  target: number;
  shot: "hull" | "rigging" | "rigging:chain" | "helm" | "crew" | "crew:grape" | "battery" | "officer:helm" | "officer:captain" | "officer:gunnery" | "officer:bosun" | "officer:lookout";
  target_battery: number | null;
  salvo: number;
  critical: boolean;
}

/** An officer's harmful attack lands. What it does follows. */
export interface AttackLandsEvent {
  kind: "attack-lands";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The officer's index. */
  officer: number;
  /** The ship's index. */
  target: number;
}

/** The ship loses crew. */
export interface CasualtiesEvent {
  kind: "casualties";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  amount: number;
  left: number;
}

/** An officer loses hit points. */
export interface OfficerHurtEvent {
  kind: "officer-hurt";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The officer's index. */
  officer: number;
  amount: number;
  left: number;
}

/** An officer drops to 0 hit points. */
export interface OfficerFallsEvent {
  kind: "officer-falls";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The officer's index. */
  officer: number;
  amount: number;
  left: number;
}

/** An officer takes over a vacant station. */
export interface StepsInEvent {
  kind: "steps-in";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The officer's index. */
  officer: number;
  station: "helm" | "captain" | "gunnery" | "bosun" | "lookout";
}

/** The ship's harpoon holds fast. */
export interface HarpoonsEvent {
  kind: "harpoons";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The ship's index. */
  target: number;
}

/** A hit on the ship is below its Damage Threshold. */
export interface BelowThresholdEvent {
  kind: "below-threshold";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  salvo: number;
}

/** The ship loses Armor Integrity. */
export interface ArmorAbsorbsEvent {
  kind: "armor-absorbs";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  amount: number;
  left: number;
  cause: "battery" | "ram" | "fire" | "officer" | "flooding" | "mark";
}

/** The ship loses Integrity. */
export interface LosesIntegrityEvent {
  kind: "loses-integrity";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  amount: number;
  left: number;
  cause: "battery" | "ram" | "fire" | "officer" | "flooding" | "mark";
}

/** An Emergency Repair gives Integrity back. */
export interface RegainsIntegrityEvent {
  kind: "regains-integrity";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  amount: number;
  left: number;
}

/** The ship suffers a critical hit, if it has anything to harm. */
export interface CriticalEvent {
  kind: "critical";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  critical: "ammunition-scattered" | "fire" | "hull-breach" | "knocked-off-course" | "morale-shaken" | "rigging-damaged" | "rigging-tangled" | "ship-shaken" | "helm-shock" | "weapon-damaged";
  /** The ship's index. */
  attacker: number;
  harms: boolean;
}

/** Secure the Ship spares a component. */
export interface SecuredEvent {
  kind: "secured";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  component: "rigging" | "helm" | "battery";
  battery: number | null;
}

/** A battery's ammunition is scattered. */
export interface AmmunitionScatteredEvent {
  kind: "ammunition-scattered";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The battery's index. */
  battery: number;
}

/** A Fire breaks out. */
export interface CatchesFireEvent {
  kind: "catches-fire";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** A Fire burns uncontained. */
export interface BurnsEvent {
  kind: "burns";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  blaze: "new" | "spreading" | "escalated" | "burned-through";
}

/** The ship is holed, and has this many open breaches. */
export interface HullBreachEvent {
  kind: "hull-breach";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  breaches: number;
}

/** The ship's Flooding rises to this level, which leaves it this Speed. */
export interface FloodsEvent {
  kind: "floods";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  flooding: number;
  speed: number;
}

/** The rigging is hit, which leaves the ship this Speed and class. */
export interface RiggingHitEvent {
  kind: "rigging-hit";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  rigging: "damaged" | "tangled" | "disabled";
  speed: number;
  maneuverability: "A" | "B" | "C" | "D" | "E" | "F";
}

/** The helm is hit. */
export interface HelmHitEvent {
  kind: "helm-hit";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  helm: "shocked" | "damaged" | "disabled";
}

/** The ship loses its next Helm action. */
export interface HelmLostEvent {
  kind: "helm-lost";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** A battery is hit. */
export interface BatteryHitEvent {
  kind: "battery-hit";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  /** The battery's index. */
  battery: number;
  damage: "damaged" | "disabled";
}

/** The crew's morale is no longer shaken. */
export interface MoraleRestoredEvent {
  kind: "morale-restored";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The ship is Battered. */
export interface BatteredEvent {
  kind: "battered";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The ship is Crippled, which leaves it these Orders and this class. */
export interface CrippledEvent {
  kind: "crippled";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  orders: number;
  maneuverability: "A" | "B" | "C" | "D" | "E" | "F";
}

/** The crew breaks. */
export interface BrokenEvent {
  kind: "broken";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The crew gives up after a failed Break test. The ship leaves at the round's end. */
export interface GivesUpEvent {
  kind: "gives-up";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The crew gives up, outnumbered three to one in a boarding. */
export interface OutnumberedEvent {
  kind: "outnumbered";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The crew gives up in a boarding, with its captain and ranking officers down. */
export interface LeaderlessEvent {
  kind: "leaderless";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
}

/** The ship is at a new range from ship 0. */
export interface RangeEvent {
  kind: "range";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  range: "short" | "long" | "extreme";
}

/** The ship leaves the battle. It is `adrift` with nobody aboard. */
export interface FateEvent {
  kind: "fate";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  fate: "foundered" | "burned" | "dismasted" | "struck" | "captured" | "surrendered" | "escaped" | "shaken-off" | "parted";
  adrift: boolean;
}

/** The battle is over. */
export interface EndingEvent {
  kind: "ending";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  ending: "foundered" | "burned" | "dismasted" | "struck" | "captured" | "surrendered" | "escaped" | "both-escaped" | "both-beaten" | "grappled" | "round-limit";
}

/** Dice are rolled. */
export interface RollEvent {
  kind: "roll";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: Roll;
}

/** The table marks what it settled by itself. */
export interface MarkedEvent {
  kind: "marked";
  /** The ship's index. */
  ship: number;
  text: string;
  roll: null;
  mark: "integrity" | "armor_integrity" | "crew" | "casualties" | "sailors" | "marines" | "breaches" | "critical_breaches" | "flooding" | "fires" | "fire_stage_0" | "fire_stage_1" | "fire_stage_2" | "rigging_damaged" | "rigging_tangled" | "rigging_disabled" | "helm_damage" | "helm_lost" | "knocked_off_course" | "morale_shaken" | "overboard" | "orders_lost" | "blocked_helm" | "blocked_captain" | "blocked_gunnery" | "blocked_bosun" | "blocked_lookout" | "hazard_due" | "braced" | "nets_raised" | "ram_disabled" | "supply" | "patched" | "emergency_repair_used" | "rally_used" | "battered_tested" | "crippled_tested" | "broken" | "surrendering" | "stance" | "reload_boxes_0" | "reload_boxes_1" | "reload_boxes_2" | "reload_boxes_3" | "battery_damage_0" | "battery_damage_1" | "battery_damage_2" | "battery_damage_3" | "gunners_0" | "gunners_1" | "gunners_2" | "gunners_3" | "scattered_0" | "scattered_1" | "scattered_2" | "scattered_3" | "crew_wounded_0" | "crew_wounded_1" | "crew_wounded_2" | "crew_wounded_3" | "crew_wounded_next_0" | "crew_wounded_next_1" | "crew_wounded_next_2" | "crew_wounded_next_3" | "hit_points_0" | "hit_points_1" | "hit_points_2" | "hit_points_3" | "hit_points_4" | "hit_points_5" | "hit_points_6" | "acted_0" | "acted_1" | "acted_2" | "acted_3" | "acted_4" | "acted_5" | "acted_6" | "attack_uses_0" | "attack_uses_1" | "attack_uses_2" | "attack_uses_3" | "attack_uses_4" | "attack_uses_5" | "attack_uses_6" | "range" | "grappled" | "skip_helm" | "skip_orders";
  value: number | boolean | string;
  before: number | boolean | string;
}
