// The names in sheets and actions, as people read them.

export const sentenceCase = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const inWords = (name) => sentenceCase(String(name).replaceAll(/[-_:]/g, " ").replace(/^srd /, "SRD "));

// The keys and tallies whose own names would not tell a game master what they are, or in what unit.
const LABELS = {
  max_integrity: "Integrity when whole",
  max_armor_integrity: "Armor Integrity when whole",
  max_hit_points: "Hit points when whole",
  max_hull: "Hull points when whole",
  integrity_lost: "Integrity lost, earlier damage included",
  max_range: "Longest range",
  armor_class: "Armor Class",
  armor_integrity: "Armor Integrity",
  damage_threshold: "Damage Threshold",
  crew_quality: "Crew Quality",
  constitution: "Constitution modifier",
  sailing_crew: "Sailors needed",
  hull_segment: "Hit points to an Integrity",
  ram_salvo: "Ram Salvo",
  breaks: "Takes Break tests",
  extinguish: "Fires can be put out",
  condition: "Damage at the start",
  casualties: "Crew lost",
  repair_liability: "Hull hit points to repair",
  hull_lost: "Hull points lost",
  special_damage_levels: "Levels of special damage",
  hero_hit_points_lost: "The hero’s hit points lost",
};

export const labelOf = (key) => (Object.hasOwn(LABELS, key) ? LABELS[key] : inWords(key));

export const figure = (number) => number.toLocaleString("en", { maximumFractionDigits: 1 });

/** A repair bill, in gold and days where the rules have a price. */
export const billInWords = ({ hit_points, gold, days }) =>
  gold === undefined ? `${figure(hit_points)} hit points` : `${figure(gold)} gp, ${figure(days)} days`;

/** A line such as "Evade: attacks ...", without the heading that it stands under. */
export const after = (heading, line) =>
  line.toLowerCase().startsWith(`${heading.toLowerCase()}: `) ? sentenceCase(line.slice(heading.length + 2)) : line;

export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);

export function signed(number, digits = 0) {
  const size = Math.abs(number).toFixed(digits);
  return Number(size) === 0 ? size : `${number < 0 ? "−" : "+"}${size}`;
}

/** Every ruleset words a round's heading as "Round 3." or "Round 3: ...". */
export const opensRound = (line) => /^Round \d+[.:]/.test(line);

/** Ship 0 fights the others. */
export const sideOf = (ship) => Math.min(ship, 1);

export const sideName = (scene, side) =>
  scene.cards
    .filter((_, ship) => sideOf(ship) === side)
    .map((card) => card.name)
    .join(" and ");

/** As in "Heron against Wasp and Hornet". */
export function matchOf({ ships }) {
  const [lone, ...enemies] = ships.map((ship, at) => ship.name ?? `Ship ${at}`);
  return `${lone} against ${enemies.join(" and ")}`;
}
