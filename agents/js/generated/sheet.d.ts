// Written from the Python package by `python agents/js/generator`. Do not edit.

export interface Sheet {
  version?: number;
  ruleset?: "hybrid";
  description?: string;
  round_limit?: number;
  /** A front end's own data, returned untouched. */
  meta?: unknown;
  ships?: ReadonlyArray<ShipSheet>;
  range?: "short" | "long" | "extreme";
  round?: number;
  boarding_rounds?: number | null;
  phase?: "helm" | "orders" | "resolution" | "over";
  /** Left out, initiative is rolled. */
  declares_first?: number | null;
  ending?: "none" | "foundered" | "burned" | "dismasted" | "struck" | "captured" | "surrendered" | "escaped" | "both-escaped" | "both-beaten" | "grappled" | "round-limit";
  criticals?: boolean;
  hazards?: boolean;
  extinguish?: boolean;
  boarding?: "crew-battle" | "ends";
  wind?: "fair" | "foul";
  $schema?: string;
}

export interface AttackSheet {
  name?: string;
  damage?: string;
  /** Left out, it always hits, like an area spell. */
  to_hit?: number | null;
  type?: "acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder";
  max_range?: "short" | "long";
  /** How many are left. Left out, unlimited. */
  uses?: number | null;
}

export interface BatteryCondition {
  gunners?: number | null;
  reload_boxes?: number;
  damage?: "sound" | "damaged" | "disabled";
  scattered?: boolean;
  crew_wounded?: boolean;
  crew_wounded_next?: boolean;
}

export interface BatterySheet {
  /** A stock weapon. Any other key overrides it. */
  weapon?: string | null;
  name?: string | null;
  count?: number;
  /** For one weapon. */
  salvo?: number;
  reload?: number;
  max_range?: "short" | "long" | "extreme";
  /** For one weapon. */
  crew?: number;
  mounts?: number;
  traits?: ReadonlyArray<"artillery" | "efficient" | "indirect" | "harpoon">;
  /** The battery's full crew: count × crew, unless given. */
  gunners?: number | null;
  condition?: BatteryCondition;
  /** A front end's own data, returned untouched. */
  meta?: unknown;
}

export interface Condition {
  fate?: "fighting" | "foundered" | "burned" | "dismasted" | "struck" | "captured" | "surrendered" | "escaped" | "shaken-off" | "parted";
  integrity?: number | null;
  armor_integrity?: number | null;
  sailors?: number | null;
  marines?: number | null;
  emergency_repair_used?: boolean;
  patched?: boolean;
  flooding?: number;
  breaches?: number;
  critical_breaches?: number;
  fires?: ReadonlyArray<"new" | "spreading" | "escalated" | "burned-through">;
  rigging_damaged?: boolean;
  rigging_tangled?: boolean;
  rigging_disabled?: boolean;
  helm_damage?: number;
  helm_lost?: boolean;
  knocked_off_course?: boolean;
  morale_shaken?: boolean;
  overboard?: number;
  blocked_stations?: ReadonlyArray<"helm" | "captain" | "gunnery" | "bosun" | "lookout">;
  ram_disabled?: boolean;
  nets_raised?: boolean;
  braced?: boolean;
  orders_lost?: number;
  hazard_due?: boolean;
  hazard?: "none" | "loose-cannon" | "burning-wadding" | "whipping-line" | "wounded-gun-crew" | "crew-overboard" | "jammed-hoist" | "crew-panic" | "falling-spar";
  broken?: boolean;
  battered_tested?: boolean | null;
  crippled_tested?: boolean | null;
  pressed?: boolean;
  prepared_for_contact?: boolean;
  rally_used?: boolean;
  rally_die?: "none" | "helm" | "attack" | "crew";
  assessed?: number | null;
  watching?: number | null;
}

/** How this ship and ship 0, its enemy, stand to each other. */
export interface ContactSheet {
  move?: number;
  enemy_move?: number;
  rammed?: boolean;
  enemy_rammed?: boolean;
  ram_damage?: number;
  enemy_ram_damage?: number;
  harpoon?: boolean;
  enemy_harpoon?: boolean;
  grappled?: boolean;
  boarding?: boolean | null;
  first_clash?: boolean | null;
  lines_cut?: boolean;
}

/** What holds for the rest of this round, once the Helm Phase is over. */
export interface EffectsSheet {
  stance?: "none" | "evading" | "steady" | "parting";
  committed?: boolean;
  coordination?: "none" | "ready" | "offered" | "reassigning" | "last-offer";
  spotted?: ReadonlyArray<number>;
  ranged?: ReadonlyArray<number>;
  secured?: "none" | "rigging" | "helm" | "battery:0" | "battery:1" | "battery:2" | "battery:3";
  protected?: ReadonlyArray<"helm" | "captain" | "gunnery" | "bosun" | "lookout">;
  surrendering?: boolean;
  /** Of its new Fires, those from this round's hits, which wait a round. */
  fresh_fires?: number;
}

export interface OfficerCondition {
  hit_points?: number | null;
  acted?: boolean;
}

export interface OfficerSheet {
  name?: string | null;
  stations?: ReadonlyArray<"helm" | "captain" | "gunnery" | "bosun" | "lookout">;
  /** A hero's own. Left out, the officer rolls Crew Quality. */
  modifier?: number | null;
  armor_class?: number;
  hit_points?: number;
  attack?: AttackSheet | null;
  mending?: boolean;
  condition?: OfficerCondition;
  /** Planned, and secret. */
  action?: "none" | "rally:crew-quality" | "rally:helm" | "rally:attack" | "rally:crew" | "rally:break" | "coordinate" | "press-the-advantage" | "spot-the-fall:0" | "spot-the-fall:1" | "spot-the-fall:2" | "spot-the-fall:3" | "range-the-guns:0" | "range-the-guns:1" | "range-the-guns:2" | "range-the-guns:3" | "secure-the-ship:rigging" | "secure-the-ship:helm" | "secure-the-ship:battery:0" | "secure-the-ship:battery:1" | "secure-the-ship:battery:2" | "secure-the-ship:battery:3" | "drive-the-crews:0" | "drive-the-crews:1" | "drive-the-crews:2" | "drive-the-crews:3" | "assess" | "watch-their-helm" | "prepare-for-contact" | "protect-a-station:helm" | "protect-a-station:gunnery" | "protect-a-station:bosun" | "mend" | "attack";
  target?: number | null;
  /** A front end's own data, returned untouched. */
  meta?: unknown;
}

/** What each outcome is worth to a ship. One that is left out is worth what it is under `fight`. */
export interface Payoffs {
  enemy_captured?: number | null;
  enemy_defeated?: number | null;
  enemy_sunk?: number | null;
  captured?: number | null;
  defeated?: number | null;
  sunk?: number | null;
  both_beaten?: number | null;
  escaped?: number | null;
  enemy_escaped?: number | null;
  both_escaped?: number | null;
  grappled?: number | null;
  round_limit?: number | null;
}

export interface ShipSheet {
  /** For a ship in a file of its own. */
  version?: number;
  ruleset?: "hybrid";
  /** A stock ship or a file. Any other key overrides it. */
  base?: string | null;
  name?: string | null;
  description?: string;
  objective?: "fight" | "hunt" | "run" | "plunder" | Payoffs;
  /** Its character, which changes the objective. */
  temperament?: "none" | "cautious" | "yielding" | "fanatic" | "merciless" | null;
  /** A front end's own data, returned untouched. */
  meta?: unknown;
  /** As a battle left it. Into another it takes only what lasts. */
  after_battle?: boolean;
  max_integrity?: number;
  max_armor_integrity?: number;
  armor_class?: number;
  damage_threshold?: number;
  constitution?: number;
  speed?: number;
  maneuverability?: "A" | "B" | "C" | "D" | "E" | "F";
  orders?: number;
  crew_quality?: number;
  /** The sailors that it needs. */
  sailing_crew?: number;
  /** How many of them its Automation replaces. */
  automation?: number;
  /** The sailors that it carries: those it needs, unless given. */
  sailors?: number | null;
  marines?: number;
  ram_salvo?: number;
  supply?: number;
  hull_segment?: number;
  breaks?: boolean;
  oars?: boolean;
  upgrades?: ReadonlyArray<"naval-ram" | "grappling-ram" | "bilge-pumps" | "deck-nets">;
  resistances?: ReadonlyArray<"acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder">;
  immunities?: ReadonlyArray<"acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder">;
  batteries?: ReadonlyArray<BatterySheet>;
  officers?: ReadonlyArray<OfficerSheet>;
  /** From ship 0, for ships 1 and 2. */
  range?: "short" | "long" | "extreme" | null;
  contact?: ContactSheet | null;
  condition?: Condition;
  declared?: "close" | "flee" | "evade" | "hold-steady" | "parting-shot" | "hold-range" | "ram" | "grapple" | "fight" | "cut-lines" | "break-away" | "surrender" | "no-maneuver" | "close:one-band" | "flee:one-band" | "parting-shot:one-band" | "grapple:prepared" | "close:second" | "close:one-band:second" | "hold-range:second" | "ram:second" | "grapple:second" | "grapple:prepared:second" | null;
  effects?: EffectsSheet;
  /** This round's Orders that are not yet resolved. */
  budget?: number | null;
  /** Its Orders. Secret. */
  plan?: ReadonlyArray<"extinguish-fire" | "repair:breach" | "emergency-repair" | "repair:rigging" | "repair:helm" | "rescue" | "repair:battery:0" | "repair:battery:1" | "repair:battery:2" | "repair:battery:3" | "collect-ammunition:0" | "collect-ammunition:1" | "collect-ammunition:2" | "collect-ammunition:3" | "reload:0" | "reload:1" | "reload:2" | "reload:3" | "aim:0" | "aim:1" | "aim:2" | "aim:3" | "brace" | "contain-fire" | "shore-up" | "bilge-pumps" | "raise-nets" | "lower-nets" | "clear-station" | "fire:0" | "fire:0:rigging" | "fire:0:rigging:chain" | "fire:0:helm" | "fire:0:crew" | "fire:0:crew:grape" | "fire:0:battery:0" | "fire:0:battery:1" | "fire:0:battery:2" | "fire:0:battery:3" | "fire:0:officer:helm" | "fire:0:officer:captain" | "fire:0:officer:gunnery" | "fire:0:officer:bosun" | "fire:0:officer:lookout" | "fire:1" | "fire:1:rigging" | "fire:1:rigging:chain" | "fire:1:helm" | "fire:1:crew" | "fire:1:crew:grape" | "fire:1:battery:0" | "fire:1:battery:1" | "fire:1:battery:2" | "fire:1:battery:3" | "fire:1:officer:helm" | "fire:1:officer:captain" | "fire:1:officer:gunnery" | "fire:1:officer:bosun" | "fire:1:officer:lookout" | "fire:2" | "fire:2:rigging" | "fire:2:rigging:chain" | "fire:2:helm" | "fire:2:crew" | "fire:2:crew:grape" | "fire:2:battery:0" | "fire:2:battery:1" | "fire:2:battery:2" | "fire:2:battery:3" | "fire:2:officer:helm" | "fire:2:officer:captain" | "fire:2:officer:gunnery" | "fire:2:officer:bosun" | "fire:2:officer:lookout" | "fire:3" | "fire:3:rigging" | "fire:3:rigging:chain" | "fire:3:helm" | "fire:3:crew" | "fire:3:crew:grape" | "fire:3:battery:0" | "fire:3:battery:1" | "fire:3:battery:2" | "fire:3:battery:3" | "fire:3:officer:helm" | "fire:3:officer:captain" | "fire:3:officer:gunnery" | "fire:3:officer:bosun" | "fire:3:officer:lookout" | "fire:0:second" | "fire:0:rigging:second" | "fire:0:rigging:chain:second" | "fire:0:helm:second" | "fire:0:crew:second" | "fire:0:crew:grape:second" | "fire:0:battery:0:second" | "fire:0:battery:1:second" | "fire:0:battery:2:second" | "fire:0:battery:3:second" | "fire:0:officer:helm:second" | "fire:0:officer:captain:second" | "fire:0:officer:gunnery:second" | "fire:0:officer:bosun:second" | "fire:0:officer:lookout:second" | "fire:1:second" | "fire:1:rigging:second" | "fire:1:rigging:chain:second" | "fire:1:helm:second" | "fire:1:crew:second" | "fire:1:crew:grape:second" | "fire:1:battery:0:second" | "fire:1:battery:1:second" | "fire:1:battery:2:second" | "fire:1:battery:3:second" | "fire:1:officer:helm:second" | "fire:1:officer:captain:second" | "fire:1:officer:gunnery:second" | "fire:1:officer:bosun:second" | "fire:1:officer:lookout:second" | "fire:2:second" | "fire:2:rigging:second" | "fire:2:rigging:chain:second" | "fire:2:helm:second" | "fire:2:crew:second" | "fire:2:crew:grape:second" | "fire:2:battery:0:second" | "fire:2:battery:1:second" | "fire:2:battery:2:second" | "fire:2:battery:3:second" | "fire:2:officer:helm:second" | "fire:2:officer:captain:second" | "fire:2:officer:gunnery:second" | "fire:2:officer:bosun:second" | "fire:2:officer:lookout:second" | "fire:3:second" | "fire:3:rigging:second" | "fire:3:rigging:chain:second" | "fire:3:helm:second" | "fire:3:crew:second" | "fire:3:crew:grape:second" | "fire:3:battery:0:second" | "fire:3:battery:1:second" | "fire:3:battery:2:second" | "fire:3:battery:3:second" | "fire:3:officer:helm:second" | "fire:3:officer:captain:second" | "fire:3:officer:gunnery:second" | "fire:3:officer:bosun:second" | "fire:3:officer:lookout:second">;
  /** Its further Orders are against the second enemy. */
  at_second?: boolean;
  $schema?: string;
}
