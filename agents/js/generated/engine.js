// Written from the Python package by `python agents/js/generator`. Do not edit.

// @ts-nocheck
import * as py from "../src/python.js";
import * as hand$written from "../src/stand-ins.js";
import { record, rule } from "../src/webassembly.js";

const $Battle$__init__ = py.def("self scenario seed dice", function (self, scenario = "duel", seed = null, dice = "auto") {
  let loaded;
  if (py.bool((py.bool(py.isinstance(dice, py.str)) ? (!py.isIn(dice, py.tuple(["auto", "manual"]))) : (!py.bool(py.isinstance(dice, py.Iterable)))))) {
    throw new $NavalError(("dice = " + py.str(hand$written.brief(dice)) + ": should be \"auto\", \"manual\" or a list of rolls."));
  }
  loaded = hand$written.load_scenario(scenario);
  self.ruleset = loaded.ruleset;
  self.seed = hand$written.checked_seed(seed);
  self._start = (py.bool(loaded.sheet) ? loaded.state : self._generated());
  self.state = py.call(self._start, "copy");
  self._typed = loaded.sheet;
  self._labels = py.or(() => loaded.sheet, () => self.ruleset.sheet.model_validate(self.ruleset.describe(self.state, null, null)));
  $seed_stream(self.state.dice, self.seed, $Use.DICE);
  self.actions = [];
  self.marked = [];
  self.pending_roll = null;
  self._events = [];
  self._events_so_far = [];
  self._unfinished = null;
  self._supplied = (py.bool(py.isinstance(dice, py.str)) ? py.at(py.dict([["auto", null], ["manual", []]]), dice) : [...dice]);
  self._begin(self._supplied);
});
const $Battle$_as_data = py.def("self history", function (self, history) {
  return $event_data(history, self.ruleset.reports, self._sentence);
});
const $Battle$_begin = py.def("self supplied", function (self, supplied) {
  self._carry_out(null, supplied);
  if ((!py.is(self._first_mover, null))) {
    self.state.to_move = self._first_mover;
  }
});
const $Battle$_books = py.def("self", function (self) {
  return $Books(self.ruleset, self._labels);
});
const $Battle$_carry_out = py.def("self step supplied run_on", function (self, step, supplied, run_on = true) {
  let each, following, needed, rules, state, table, taken;
  [rules, table] = py.tuple([self.ruleset, $Table(((py.is(supplied, null)) ? null : py.list(supplied)))]);
  state = (((py.is(supplied, null)) || py.bool(self._is_rehearsal)) ? self.state : py.call(self.state, "copy"));
  taken = [];
  state.table = table;
  try {
    if (py.bool(py.isinstance(step, $MarkStep))) {
      self._books.enter(state, step);
      following = (py.bool(run_on) ? self._only_choice(state) : null);
    } else {
      if ((py.is(step, null))) {
        rules.start(state);
        following = self._only_choice(state);
      } else {
        following = step;
      }
    }
    while ((!py.is(following, null))) {
      py.call(taken, "append", following);
      rules.apply(state, following);
      following = (py.bool(run_on) ? self._only_choice(state) : null);
    }
  } catch (py$error) {
    if (!py.isinstance(py$error, $RollNeeded)) throw py$error;
    needed = py$error;
    [self.pending_roll, self._unfinished, self._events_so_far] = py.tuple([needed.roll, step, table.events]);
    self._supplied = supplied;
    return null;
  } finally {
    delete state.table;
  }
  [self.state, self._supplied] = py.tuple([state, table.supplied]);
  [self.pending_roll, self._events_so_far] = py.tuple([null, []]);
  self._events = py.inPlace(py.add, self._events, table.events);
  self.marked = (py.bool(py.isinstance(step, $MarkStep)) ? [...self.marked, step] : self.marked);
  self.actions = py.inPlace(py.add, self.actions, [...(function* (py$items) { for (const each of py$items) yield py.at(rules.actions, each); })(taken)]);
});
const $Battle$_checked_mark = py.def("self ship values", function (self, ship, values) {
  let index;
  if ((py.is(self.to_move, null))) {
    throw new $NavalError(("cannot mark: " + py.str(self._why_nobody_moves) + "."));
  }
  index = self.checked_ship(ship);
  return $MarkStep(index, self._books.checked(self.state, index, values), py.len(self.actions));
});
const $Battle$_choice = py.def("self action", function (self, action) {
  let group, label, text;
  [group, label] = self.ruleset.menu_entry(self.state, self._labels, action);
  text = self.ruleset.explain(self.state, self._labels, action);
  return py.dict([["action", action], ["group", group], ["label", label], ["text", text]]);
});
const $Battle$_generated = py.def("self", function (self) {
  let setup, state;
  [state, setup] = py.tuple([self.ruleset.state(), $Stream()]);
  $seed_stream(setup, self.seed, $Use.SETUP);
  $draw_seed(setup);
  $below(setup, 1);
  self.ruleset.generate(state, setup);
  return state;
});
const $Battle$_legal_number = py.def("self action", function (self, action) {
  let legal, name;
  if ((py.is(self.to_move, null))) {
    throw new $IllegalActionError(("cannot play " + py.str(hand$written.brief(action)) + ": " + py.str(self._why_nobody_moves) + "."));
  }
  legal = self.legal();
  if (((!py.bool(py.isinstance(action, py.str))) || (!py.isIn($plain_name(action), legal)))) {
    name = py.at(self.names, self.to_move);
    throw new $IllegalActionError((py.str(hand$written.brief(action)) + " is not legal for " + py.str(name) + " now. " + py.str($choices(action, legal))));
  }
  return py.call(self.ruleset.actions, "index", $plain_name(action));
});
const $Battle$_only_choice = py.def("self state", function (self, state) {
  let legal;
  legal = py.flatnonzero(self.ruleset.mask(state));
  return ((py.eq(py.len(legal), 1)) ? py.int(py.at(legal, 0)) : null);
});
const $Battle$_sentence = py.def("self event", function (self, event) {
  return (py.bool(py.isinstance(event, $Marked)) ? self._books.sentence(event) : self.ruleset.narrate(event, self._labels));
});
const $Battle$_why_nobody_moves = py.def("self", function (self) {
  return (py.bool(self.pending_roll) ? "a roll is pending" : "the battle is over");
});
const $Battle$checked_ship = py.def("self ship what", function (self, ship, what = "ship") {
  let last;
  last = py.subtract(self.state.ship_count, 1);
  if (((!py.bool(py.isinstance(ship, py.Integral))) || (!(0 <= py.int(ship) && py.int(ship) <= last)))) {
    throw new $NavalError((py.str(what) + " = " + py.str(hand$written.brief(ship)) + ": should be a ship's index, from 0 to " + py.str(last) + "."));
  }
  return py.int(ship);
});
const $Battle$choice = py.def("self action", function (self, action) {
  return self._choice(py.at(self.ruleset.actions, self._legal_number(action)));
});
const $Battle$choices = py.def("self", function (self) {
  return py.list(py.map(self._choice, self.legal()));
});
const $Battle$clone = py.def("self", function (self) {
  let twin;
  twin = py.copy(self);
  [twin.state, twin.actions, twin._events] = py.tuple([py.call(self.state, "copy"), py.call(self.actions, "copy"), py.call(self._events, "copy")]);
  return twin;
});
const $Battle$events = py.def("self", function (self) {
  return self._as_data(self.history);
});
const $Battle$explain = py.def("self action", function (self, action) {
  return self.ruleset.explain(self.state, self._labels, py.at(self.ruleset.actions, self._legal_number(action)));
});
const $Battle$explanations = py.def("self", function (self) {
  let action;
  return py.dict((function* (py$items) { for (const action of py$items) yield [action, self.ruleset.explain(self.state, self._labels, action)]; })(self.legal()));
});
const $Battle$follow = py.def("self actions", function (self, actions) {
  let action, ours, theirs;
  if (py.bool(py.any((function* (py$items) { for (const [ours, theirs] of py$items) yield (!py.eq(ours, theirs)); })(py.zip(self.actions, actions, py.keywords(py.dict([["strict", false]]))))))) {
    throw new $IllegalActionError("these actions are not those of this battle.");
  }
  for (action of py.slice(actions, py.len(self.actions), undefined)) {
    self.take(action);
  }
});
const $Battle$history = py.def("self", function (self) {
  return py.add(self._events, self._events_so_far);
});
const $Battle$legal = py.def("self", function (self) {
  let action;
  if ((py.is(self.to_move, null))) {
    return [];
  }
  return [...(function* (py$items) { for (const action of py$items) yield py.at(self.ruleset.actions, action); })(py.flatnonzero(self.ruleset.mask(self.state)))];
});
const $Battle$log = py.def("self", function (self) {
  return self.narrate(self.history);
});
const $Battle$mark = py.def("self ship", function (self, ship, values = py.dict()) {
  self._carry_out(self._checked_mark(ship, values), self._supplied);
});
const $Battle$marks = py.def("self ship", function (self, ship) {
  return self._books.listed(self.state, self.checked_ship(ship));
});
const $Battle$names = py.def("self", function (self) {
  return $ship_names(self._labels);
});
const $Battle$narrate = py.def("self events", function (self, events) {
  let event, line;
  return [...(function* (py$items) { for (const event of py$items) if (py.bool((line = self._sentence(event)))) yield line; })(events)];
});
const $Battle$opening = py.def("self", function (self) {
  return self.ruleset.describe(self._start, self._labels, null);
});
const $Battle$pending_action = py.def("self", function (self) {
  let waiting;
  waiting = (py.bool(self.pending_roll) ? self._unfinished : null);
  return (py.bool(py.isinstance(waiting, py.int)) ? py.at(self.ruleset.actions, waiting) : null);
});
const $Battle$pending_event = py.def("self", function (self) {
  return (py.bool(self.pending_roll) ? py.at(self._as_data([...self._events_so_far, self.pending_roll]), (0 - 1)) : null);
});
const $Battle$play = py.def("self", function (self, ...actions) {
  let action;
  for (action of actions) {
    self._carry_out(self._legal_number(action), self._supplied);
  }
});
const $Battle$rehearsal = py.def("self", function (self) {
  let twin;
  twin = self.clone();
  [twin._supplied, twin._is_rehearsal] = py.tuple([[], true]);
  return twin;
});
const $Battle$request = py.def("self", function (self) {
  return (py.bool(self.pending_roll) ? py.at(self.narrate([self.pending_roll]), 0) : null);
});
const $Battle$result = py.def("self", function (self) {
  if ((py.bool(self.pending_roll) || (!py.bool(self.state.ending)))) {
    return null;
  }
  return $result_of(self.ruleset, self.state, self.names);
});
const $Battle$roll = py.def("self", function (self, ...faces) {
  if (((py.is(self.pending_roll, null)) || (py.is(self._supplied, null)) || py.bool(self._is_rehearsal))) {
    throw new $NavalError("no roll is pending.");
  }
  $settle(self.pending_roll, ((py.eq(py.len(faces), 1)) ? py.at(faces, 0) : faces));
  self._carry_out(self._unfinished, [...self._supplied, faces]);
});
const $Battle$round = py.def("self", function (self) {
  return py.int(self.state.round);
});
const $Battle$sheet = py.def("self viewer", function (self, viewer = null) {
  let seat;
  seat = ((py.is(viewer, null)) ? null : self.checked_ship(viewer, "viewer"));
  return self.ruleset.describe(self.state, self._labels, seat);
});
const $Battle$steps = py.def("self", function (self) {
  let mark, steps;
  steps = [...self.actions];
  for (mark of py.reversed(self.marked)) {
    py.call(steps, "insert", mark.after, $_as_step(mark));
  }
  return steps;
});
const $Battle$take = py.def("self step run_on", function (self, step, run_on = false) {
  let values;
  if ((py.bool(py.isinstance(step, py.dict)) && (py.isIn("ship", step)) && py.bool(py.isinstance((values = py.call(step, "get", "mark")), py.dict)))) {
    self._carry_out(self._checked_mark(py.at(step, "ship"), values), self._supplied, run_on);
  } else {
    self._carry_out(self._legal_number(step), self._supplied, run_on);
  }
});
const $Battle$to_move = py.def("self", function (self) {
  return ((py.bool(self.pending_roll) || py.bool(self.state.ending)) ? null : py.int(self.state.to_move));
});
const $Books$_name = py.def("self state ship spelling", function (self, state, ship, spelling) {
  let allowed, each, name, names;
  names = py.dict((function* (py$items) { for (const name of py$items) yield [$bare_name(name), name]; })(self.rules.mark_table));
  if (py.bool((name = py.call(names, "get", $bare_name(py.call(spelling, "replace", ":", " ")))))) {
    return name;
  }
  allowed = $choices(spelling, (function* (py$items) { for (const each of py$items) yield py.at(each, "name"); })(self.listed(state, ship)));
  throw new $NavalError((py.str(hand$written.brief(spelling)) + " is not a mark of the " + py.str(self.rules.name) + " rules. " + py.str(allowed)));
});
const $Books$_read = py.def("self state before ship mark", function (self, state, before, ship, mark) {
  let entry;
  entry = $Entry();
  [entry.ship, entry.mark, entry.part] = py.tuple([ship, mark.number, mark.part]);
  entry.most = (0 - 1);
  if ((!py.bool(state.ending))) {
    self.rules.mark(state, entry, before, $_NO_MASK);
  }
  return entry;
});
const $Books$_why = py.def("self state ship mark", function (self, state, ship, mark) {
  if ((!py.bool(self.listed(state, ship)))) {
    return "it has left the battle.";
  }
  if (py.bool(mark.needs)) {
    return ("that needs " + py.str(mark.needs) + ".");
  }
  return (py.bool(mark.parts) ? ("it has no such " + py.str(mark.parts.kind) + ".") : "it has none.");
});
const $Books$_write = py.def("self state before ship mark value is_last", function (self, state, before, ship, mark, value, is_last) {
  let entry;
  entry = self._read(state, before, ship, mark);
  if ((entry.most < entry.least)) {
    throw new $NavalError((py.str(mark.name) + " cannot be marked on " + py.str(py.at($ship_names(self.labels), ship)) + ": " + py.str(self._why(state, ship, mark))));
  }
  [entry.wanted, entry.writes, entry.is_last] = py.tuple([$_number(mark, entry, value), true, is_last]);
  self.rules.mark(state, entry, before, py.zeros(self.rules.mask_width, py.int8));
  return entry;
});
const $Books$checked = py.def("self state ship given", function (self, state, ship, given) {
  let entry, example, mark, name, spelling, table, trial, value, values, wanted;
  if ((!py.bool(given))) {
    example = py.next(py.iter(self.listed(state, ship)), null);
    throw new $NavalError(py.add("nothing is marked", (py.bool(example) ? (": give a value, such as " + py.str(py.at(example, "name")) + ".") : ".")));
  }
  [table, wanted] = py.tuple([self.rules.mark_table, py.dict()]);
  for ([spelling, value] of py.call(given, "items")) {
    name = self._name(state, ship, spelling);
    if ((py.isIn(name, wanted))) {
      throw new $NavalError((py.str(name) + " is marked twice."));
    }
    py.place(wanted, name).value = value;
  }
  [trial, values] = py.tuple([py.call(state, "copy"), py.dict([])]);
  for (mark of (function* (py$items) { for (const mark of py$items) if ((py.isIn(mark.name, wanted))) yield mark; })(py.call(table, "values"))) {
    entry = self._write(trial, state, ship, mark, py.at(wanted, mark.name), py.keywords(py.dict([["is_last", false]])));
    py.place(values, mark.name).value = mark.value_of(entry.wanted);
  }
  return values;
});
const $Books$enter = py.def("self state step", function (self, state, step) {
  let at, before, mark, name, present, value;
  before = py.call(state, "copy");
  delete before.table;
  for ([at, [name, value]] of py.enumerate(py.call(step.values, "items"), 1)) {
    mark = py.at(self.rules.mark_table, name);
    present = mark.value_of(self._read(state, before, step.ship, mark).present);
    py.call(state.table.events, "append", $Marked(step.ship, name, value, present));
    self._write(state, before, step.ship, mark, value, py.keywords(py.dict([["is_last", (py.eq(at, py.len(step.values)))]])));
  }
});
const $Books$label = py.def("self ship mark", function (self, ship, mark) {
  let label, part;
  part = (py.bool(mark.parts) ? self.rules.part_name(self.labels, ship, mark.parts.kind, mark.part) : "");
  label = py.call(mark.label, "format", py.keywords(py.dict([["part", part]])));
  return py.add(py.call(py.slice(label, undefined, 1), "upper"), py.slice(label, 1, undefined));
});
const $Books$listed = py.def("self state ship", function (self, state, ship) {
  let entry, is_number, listed, mark;
  listed = [];
  for (mark of py.call(self.rules.mark_table, "values")) {
    entry = self._read(state, state, ship, mark);
    if (((entry.least <= entry.most) && (!(py.bool(mark.between) && (py.eq(ship, 0)))))) {
      is_number = (py.eq(mark.type, "number"));
      py.call(listed, "append", py.dict([["name", mark.name], ["label", self.label(ship, mark)], ["type", mark.type], ["value", mark.value_of(entry.present)], ["least", (py.bool(is_number) ? py.int(entry.least) : null)], ["most", (py.bool(is_number) ? py.int(entry.most) : null)], ["choices", (py.bool(mark.choices) ? py.list($_allowed(mark, entry)) : null)], ["at_hand", mark.at_hand], ["about", mark.about]]));
    }
  }
  return listed;
});
const $Books$sentence = py.def("self event", function (self, event) {
  let mark, names, was, where;
  [mark, names] = py.tuple([py.at(self.rules.mark_table, event.mark), $ship_names(self.labels)]);
  if ((py.eq(mark.type, "skip"))) {
    return (py.bool(event.value) ? mark.told : "");
  }
  where = ((py.bool(mark.between) && py.bool(event.ship)) ? ("between " + py.str(py.at(names, 0)) + " and " + py.str(py.at(names, event.ship))) : "");
  was = py.multiply((" (was " + py.str($_in_words(event.before)) + ")"), py.and(() => (!py.eq(event.before, event.value)), () => (!py.eq(mark.type, "flag"))));
  where = py.or(() => where, () => ("on " + py.str(py.at(names, event.ship))));
  return ("Marked " + py.str(where) + ". " + py.str(self.label(event.ship, mark)) + ": " + py.str($_in_words(event.value)) + py.str(was) + ".");
});
const $Captain$advise = py.def("self sheet ship seed likeliest worths", function (self, sheet, ship = null, seed = null, likeliest = false, worths = true) {
  let captain, chances, judge, listed, move, opinion, payoff, payoffs, phases, reason, start, supposed, trial;
  captain = (py.bool(likeliest) ? self.greedy() : self);
  seed = hand$written.checked_seed(((py.bool(likeliest) && (py.is(seed, null))) ? 0 : seed));
  [trial, supposed] = $at_turn(sheet, ship, seed);
  [start, ship, phases] = py.tuple([trial.rehearsal(), py.int(trial.state.to_move), trial.ruleset.phases]);
  opinion = captain.consider(trial, hand$written.default_rng(seed));
  payoffs = [...(function* (py$items) { for (const payoff of py$items) yield py.divide(payoff, 1000); })(py.at(trial.state.ships, ship).objective)];
  move = $spelled_out(trial, opinion.choose);
  chances = py.or(() => opinion.chances, () => py.dict([[py.at(move.numbers, 0), 1.0]]));
  judge = ((py.bool(worths) && (!py.bool(opinion.warnings))) ? captain.judge(start.ruleset) : null);
  [listed, reason] = (py.bool(worths) ? $weighed(start, move, chances, seed, judge) : py.tuple([$unweighed(start, chances), null]));
  return $Advice(py.keywords(py.dict([["ship", ship], ["phase", (py.bool(phases) ? py.at(phases, start.state.phase) : null)], ["actions", move.actions], ["text", (py.str(py.at(trial.names, ship)) + ": " + py.str($in_sentences(move.lines)))], ["alternatives", listed], ["expected_payoff", ((py.is(opinion.payoff, null)) ? null : py.min(py.max(opinion.payoff, py.min(payoffs)), py.max(payoffs)))], ["warnings", py.add(supposed, opinion.warnings)], ["reason", reason], ["played_on_by", (py.bool(worths) ? (py.bool(judge) ? py.call(self.name, "removesuffix", "@greedy") : "veteran") : null)]])));
});
const $Captain$consider = py.def("self battle rng", function (self, battle, rng) {
  return $Opinion(self.chooser(battle, rng), py.dict([]), null, self.warnings(battle, battle.state.to_move));
});
const $Captain$greedy = py.def("self", function (self) {
  return self;
});
const $Captain$judge = py.def("self ruleset", function (self, ruleset) {
  return null;
});
const $Captain$move = py.def("self battle rng", function (self, battle, rng = null) {
  let action, is_chosen, steps, trial;
  if ((py.is(battle.to_move, null))) {
    throw new $NavalError("no ship is to move in this battle.");
  }
  trial = battle.rehearsal();
  steps = $rehearse(trial, self.chooser(trial, hand$written.default_rng(rng)));
  return [...(function* (py$items) { for (const [action, is_chosen] of py$items) if (py.bool(is_chosen)) yield action; })(steps)];
});
const $Captain$plays = py.def("self ruleset", function (self, ruleset) {
  return true;
});
const $Captain$warnings = py.def("self battle ship", function (self, battle, ship) {
  return [];
});
const $Code$label = py.def("self", function (self) {
  return py.call(py.call(self.name, "lower"), "replace", "_", "-");
});
const $Code$labels = py.def("cls", function (cls) {
  let member;
  return py.tuple((function* (py$items) { for (const member of py$items) yield member.label; })(cls));
});
const $Code$of = py.def("cls label", function (cls, label) {
  return py.at(cls, py.call(py.call(label, "upper"), "replace", "-", "_"));
});
const $Detail$labels = py.def("self", function (self) {
  let value;
  return py.list(py.dict.fromkeys((function* (py$items) { for (const value of py$items) if (py.bool(py.isinstance(value, py.str))) yield value; })(py.call(py.or(() => self.values, () => py.dict([])), "values"))));
});
const $Detail$of = py.def("self source values", function (self, source, values = null) {
  return py.replace(self, py.keywords(py.dict([["source", source], ["values", ((py.is(values, null)) ? self.values : py.dict(py.enumerate(values)))]])));
});
const $Detail$read = py.def("self number", function (self, number) {
  let value;
  if ((py.eq(number, self.null))) {
    return null;
  }
  value = ((py.is(self.values, null)) ? number : py.at(self.values, number));
  return ((py.eq(self.type, "flag")) ? py.bool(value) : py.copy(value));
});
const $EventKind$named = py.def("self numbers", function (self, numbers) {
  return py.dict(py.zip(self.emitted, numbers, py.keywords(py.dict([["strict", true]]))));
});
const $EventKind$read = py.def("self numbers", function (self, numbers) {
  let detail, name, named;
  named = self.named(numbers);
  return py.dict((function* (py$items) { for (const [name, detail] of py$items) yield [name, detail.read(py.at(named, py.or(() => detail.source, () => name)))]; })(py.call(self.details, "items")));
});
const $EventKind$sentence = py.def("self", function (self) {
  return py.call(py.call(self.meaning, "replace", "The ship ", "{ship} "), "replace", "the ship ", "{ship} ");
});
const $ExportedCaptain$_warnings = py.def("self observation", function (self, observation) {
  let field, number, seen, unit;
  seen = py.zip(self._view.fields, py.call(observation, "tolist"), self._view.units, py.keywords(py.dict([["strict", true]])));
  return self.manifest.warnings(py.dict((function* (py$items) { for (const [field, number, unit] of py$items) yield [field, py.round(py.multiply(number, unit))]; })(seen)));
});
const $ExportedCaptain$consider = py.def("self battle rng", function (self, battle, rng) {
  let first, mask, observation, shares, state, view;
  [state, view] = py.tuple([battle.state, self.view(battle.ruleset)]);
  [observation, mask] = py.tuple([view.observe(state, state.to_move), view.mask(state)]);
  shares = self.probabilities(observation, mask);
  first = self._choose(shares, mask, state, rng);
  return $Opinion(self._going_on(view, battle, rng, first), $_first_actions(view, state, py.list(py.map(py.mul, py.call(shares, "tolist"), py.call(mask, "tolist"))), first), (py.bool(self.has_value) ? py.float(self.value(observation, mask)) : null), self._warnings(observation));
});
const $ExportedCaptain$greedy = py.def("self", function (self) {
  let twin;
  twin = py.copy(self);
  [twin.is_greedy, twin.name] = py.tuple([true, (py.str(self.manifest.name) + "@greedy")]);
  return twin;
});
const $ExportedCaptain$judge = py.def("self ruleset", function (self, ruleset) {
  let training;
  training = py.or(() => self.manifest.training, () => py.dict([]));
  return ((py.bool(self.has_value) && (py.eq(py.tuple([py.call(training, "get", "gamma"), py.call(training, "get", "shaping")]), py.tuple([1, 0])))) ? self : null);
});
const $ExportedCaptain$plays = py.def("self ruleset", function (self, ruleset) {
  return (py.is(ruleset, self._view.ruleset));
});
const $ExportedCaptain$probabilities = py.def("self observations masks", function (self, observations, masks) {
  return self._run("probabilities", observations, masks);
});
const $ExportedCaptain$value = py.def("self observations masks", function (self, observations, masks) {
  if ((!py.bool(self._gives_value))) {
    throw new $NavalError(("the captain " + py.str(self.name) + " was exported without a value."));
  }
  return self._run("value", observations, masks);
});
const $ExportedCaptain$view = py.def("self ruleset usual", function (self, ruleset, usual = null) {
  if ((!py.bool(self.plays(ruleset)))) {
    throw new $NavalError(("the captain " + py.str(self.name) + " plays the " + py.str(self._view.ruleset.name) + " rules, not " + py.str(ruleset.name) + "."));
  }
  return self._view;
});
const $ExportedCaptain$warnings = py.def("self battle ship", function (self, battle, ship) {
  return self._warnings(self.view(battle.ruleset).observe(battle.state, ship));
});
const $Happening$fields = py.def("self", function (self) {
  return self.kind.named(self.details);
});
const $Manifest$warnings = py.def("self seen", function (self, seen) {
  let field, group, high, known, listed, low, parts, rest, strange, told, unit, warning;
  strange = py.dict([]);
  for ([field, [low, high]] of py.call(py.or(() => self.known, () => py.dict([])), "items")) {
    if ((!(low <= py.call(seen, "get", field, low) && py.call(seen, "get", field, low) <= high))) {
      parts = py.call(field, "split", ".");
      [group, unit] = ((py.eq(py.at(parts, 0), "objective")) ? py.tuple([py.at(parts, 0), 1000]) : py.tuple([py.call(".", "join", py.slice(parts, undefined, 2)), 1]));
      known = ((py.eq(low, high)) ? ("only " + py.format(py.divide(low, unit), ("g"))) : (py.format(py.divide(low, unit), ("g")) + " to " + py.format(py.divide(high, unit), ("g"))));
      py.call(strange, "setdefault", group, (py.str(field) + " is " + py.format(py.divide(py.at(seen, field), unit), ("g")) + ", and it knows " + py.str(known)));
    }
  }
  [told, rest] = py.tuple([py.slice(py.list(py.call(strange, "values")), undefined, 4), py.slice(py.list(strange), 4, undefined)]);
  listed = py.call("; ", "join", py.add(told, py.multiply([("likewise " + py.str(py.call(", ", "join", rest)))], py.bool(rest))));
  warning = ("The captain " + py.str(self.name) + " was not trained on such ships or battles, and may play badly: " + py.str(listed) + ".");
  return py.multiply([warning], py.bool(strange));
});
const $Mark$value_of = py.def("self number", function (self, number) {
  return (py.bool(self.choices) ? py.at(self.choices, number) : ((py.eq(self.type, "number")) ? py.int(number) : py.bool(number)));
});
const $MarkKind$_spelled_out = py.def("self", function* (self) {
  let at, mark, name, part;
  mark = py.replace(self.declared, py.keywords(py.dict([["number", py.int(self)]])));
  name = py.or(() => mark.name, () => py.add(py.call(self.name, "lower"), py.multiply("_{part}", py.bool(mark.parts))));
  for ([at, part] of py.enumerate((py.bool(mark.parts) ? mark.parts.names : [""]))) {
    yield py.replace(mark, py.keywords(py.dict([["name", py.call(name, "format", py.keywords(py.dict([["part", part]])))], ["part", at]])));
  }
});
const $MarkKind$table = py.def("cls", function (cls) {
  let mark, member;
  return py.dict((function* (py$items) { for (const member of py$items) for (const mark of member._spelled_out()) yield [mark.name, mark]; })(cls));
});
const $Mechanics$follow = py.def("self state plan", function (self, state, plan) {
  return self.follow_plan(state, ...py.map(py.int, plan));
});
const $Mechanics$mask = py.def("self state", function (self, state) {
  let mask;
  mask = py.zeros(py.len(self.actions), py.int8);
  if ((state.to_move >= 0)) {
    self.legal(state, mask);
  }
  return mask;
});
const $Mechanics$mask_width = py.def("self", function (self) {
  return py.max(py.len(self.actions), py.sum(py.map(py.len, py.call(self.plan_heads, "values"))));
});
const $Navigator$__init__ = py.def("self rollouts", function (self, rollouts = 1000) {
  if ((!(1 <= rollouts && rollouts <= 1000000))) {
    throw new $NavalError(("navigator takes from 1 to " + py.format(1000000, (",")) + " rollouts a decision, not " + py.format(rollouts, (",")) + "."));
  }
  self.rollouts = rollouts;
  self.name = ((py.eq(rollouts, 1000)) ? "navigator" : ("navigator@" + py.str(rollouts)));
});
const $Navigator$chooser = py.def("self battle rng", function (self, battle, rng) {
  let batch, choose;
  batch = hand$written.Batch(battle.ruleset, [battle.state], 1);
  choose = py.def("", function () {
    batch.place(0, battle.state);
    return py.int(py.at(batch.decide($CaptainKind.SEARCH, self.rollouts, rng.integers(py.power(2, 53), py.keywords(py.dict([["size", 1]])))), 0));
  });
  return choose;
});
const $Navigator$kind = py.def("self ruleset", function (self, ruleset) {
  return $CaptainKind.SEARCH;
});
const $PolicyCaptain$_going_on = py.def("self view battle rng first", function (self, view, battle, rng, first) {
  let unused;
  if (py.bool(view.by_round)) {
    return py.def("", function () {
      return py.int(view.ruleset.follow(battle.state, first));
    });
  }
  unused = [first];
  return py.def("", function () {
    return py.int(py.at((py.bool(unused) ? py.call(unused, "pop") : self._ask(view, battle.state, rng)), 0));
  });
});
const $PolicyCaptain$chooser = py.def("self battle rng", function (self, battle, rng) {
  let view;
  view = self.view(battle.ruleset);
  return self._going_on(view, battle, rng, self._ask(view, battle.state, rng));
});
const $RandomCaptain$chooser = py.def("self battle rng", function (self, battle, rng) {
  return py.def("", function () {
    return py.int(rng.choice(py.flatnonzero(battle.ruleset.mask(battle.state))));
  });
});
const $RandomCaptain$consider = py.def("self battle rng", function (self, battle, rng) {
  let legal;
  legal = py.call(py.flatnonzero(battle.ruleset.mask(battle.state)), "tolist");
  return $Opinion(self.chooser(battle, rng), py.dict.fromkeys(legal, py.divide(1, py.len(legal))), null, []);
});
const $RandomCaptain$kind = py.def("self ruleset", function (self, ruleset) {
  return $CaptainKind.RANDOM;
});
const $Roll$dice = py.def("self", function (self) {
  return (py.str(((self.count > 1) ? self.count : "")) + "d" + py.str(self.sides));
});
const $RollNeeded$__init__ = py.def("self roll", function (self, roll) {
  self.roll = roll;
});
const $ScriptedCaptain$__init__ = py.def("self name", function (self, name) {
  self.name = name;
});
const $ScriptedCaptain$chooser = py.def("self battle rng", function (self, battle, rng) {
  let script, stream;
  [script, stream] = py.tuple([py.subtract(self.kind(battle.ruleset), $CaptainKind.SCRIPT), $Stream()]);
  $seed_stream(stream, py.int(rng.integers(py.power(2, 53))), $Use.CAPTAIN);
  return py.def("", function () {
    return py.int(battle.ruleset.script(battle.state, script, stream));
  });
});
const $ScriptedCaptain$kind = py.def("self ruleset", function (self, ruleset) {
  let name;
  name = $match_name(self.name, ruleset.captains, ("captain for the " + py.str(ruleset.name) + " rules:"));
  return py.add($CaptainKind.SCRIPT, py.call(py.list(ruleset.captains), "index", name));
});
const $ScriptedCaptain$plays = py.def("self ruleset", function (self, ruleset) {
  return (py.isIn(self.name, ruleset.captains));
});
const $Table$take_terms = py.def("self", function (self) {
  let terms;
  [terms, self.terms] = py.tuple([py.tuple(self.terms), []]);
  return terms;
});
const $Upkeep$carried = py.def("self ship", function (self, ship) {
  let condition, kept, mark, passing, track;
  condition = py.call(ship, "get", "condition", py.dict([]));
  if ((py.isIn(py.call(condition, "get", "fate"), self.lost))) {
    throw new $NavalError((py.str(py.or(() => py.call(ship, "get", "name"), () => "the ship")) + " was lost (" + py.str(py.at(condition, "fate")) + "), so it has no next battle."));
  }
  passing = py.tuple(["after_battle", ...self.position]);
  kept = $pruned(ship, py.def("path", function (path) {
    return py.or(() => (py.isIn(path, passing)), () => py.and(() => $_is_mark(path), () => (!py.bool($_leads_to(path, self.lasting)))));
  }));
  for ([mark, track] of self.patches) {
    if ((py.bool(py.call(condition, "get", mark)) && py.bool(py.call(condition, "get", track)))) {
      py.place(py.at(kept, "condition"), track).value = py.inPlace(py.subtract, py.at(py.at(kept, "condition"), track), 1);
    }
  }
  return kept;
});
const $View$_driver_mask = py.def("self state", function (self, state) {
  let mask;
  if ((!py.bool(self.by_round))) {
    return self.ruleset.mask(state);
  }
  mask = py.zeros(py.sum(self.driver_sizes), py.int8);
  self.ruleset.legal_plans(state, state.to_move, mask);
  return mask;
});
const $Weigher$__init__ = py.def("self start seed judge effort", function (self, start, seed, judge = null, effort = 1) {
  let has_one_enemy, payoff, payoffs, ship, ships, sign;
  [self.start, self.judge, self.effort, self.side] = py.tuple([start, judge, effort, $side_of(start.state.to_move)]);
  [self.trier, self._next_seed] = py.tuple([hand$written.Trier(start.ruleset, start.state), py.multiply(py.modulo(seed, py.power(2, 32)), py.power(2, 20))]);
  ships = [...(function* (py$items) { for (const ship of py$items) if ((py.eq($side_of(ship), self.side))) yield ship; })(py.range(start.state.ship_count))];
  payoffs = [...(function* (py$items) { for (const ship of py$items) for (const payoff of py.at(start.state.ships, ship).objective) yield py.divide(payoff, 1000); })(ships)];
  [self.least, self.most] = py.tuple([py.min(payoffs), py.max(payoffs)]);
  has_one_enemy = py.or(() => (py.eq(self.side, 1)), () => (py.eq(start.state.ship_count, 2)));
  self.signs = [...(function* (py$items) { for (const sign of py$items) if ((py.bool(has_one_enemy) || (!py.isIn("{enemy}", sign.words)))) yield sign; })(start.ruleset.signs)];
  self._length = 1.0;
});
const $Weigher$_best = py.def("self actions count", function (self, actions, count) {
  let action, at, each, moves, samples, seeds;
  if (((count <= 0) || (py.len(actions) <= count))) {
    return py.slice(actions, undefined, py.max(count, 0));
  }
  moves = [...(function* (py$items) { for (const action of py$items) yield [action]; })(actions)];
  if (py.bool(self.judge)) {
    samples = py.call(self.trier, "values", self.judge, moves, self.seeds(py.divide(py.divide(1200, 3), py.len(moves))));
  } else {
    seeds = self.seeds(py.divide(py.divide(py.divide(70000, 4), self._length), py.len(moves)));
    samples = [...(function* (py$items) { for (const each of py$items) yield py.at(each.payoffs, self.side); })(self.trier.play_out(moves, seeds))];
  }
  return [...(function* (py$items) { for (const at of py$items) yield py.at(actions, at); })(py.slice(py.sorted(py.range(py.len(moves)), py.keywords(py.dict([["key", py.def("at", function (at) {
    return (0 - $rounded($mean(py.at(samples, at))));
  })]]))), undefined, count))];
});
const $Weigher$_tilted = py.def("self counts payoff", function (self, counts, payoff) {
  let _, each, high, low, n, paid, pays_more, span, tilt, weight, weights;
  [low, high, span] = py.tuple([(0 - 6.0), 6.0, py.or(() => py.subtract(self.most, self.least), () => 1)]);
  for (_ of py.range(12)) {
    tilt = py.divide(py.add(low, high), 2);
    weights = [...(function* (py$items) { for (const each of py$items) yield py.dict((function* (py$items) { for (const [paid, n] of py$items) yield [paid, py.multiply(n, py.power(2, py.divide(py.multiply(tilt, py.subtract(paid, payoff)), span)))]; })(py.call(each, "items"))); })(counts)];
    pays_more = (py.sum((function* (py$items) { for (const each of py$items) for (const [paid, weight] of py.call(each, "items")) yield py.multiply(weight, py.subtract(paid, payoff)); })(weights)) > 0);
    [low, high] = (py.bool(pays_more) ? py.tuple([low, tilt]) : py.tuple([tilt, high]));
  }
  return weights;
});
const $Weigher$_worth = py.def("self move probability tried samples", function (self, move, probability, tried, samples) {
  let chances, counts, each, ending, escaped, high, low, margin, paid, payoff, weight, weights, winner;
  payoff = py.min(py.max($mean(samples), self.least), self.most);
  margin = py.add($margin_of_error(samples), py.divide(py.divide(py.multiply(py.any(tried.goes_on), py.subtract(self.most, self.least)), py.len(samples)), 2));
  [low, high] = py.tuple([py.max(py.subtract(payoff, margin), self.least), py.min(py.add(payoff, margin), self.most)]);
  counts = [py.dict([]), py.dict([]), py.dict([]), py.dict([])];
  for ([paid, winner, escaped] of py.zip(py.at(tried.payoffs, self.side), tried.winners, tried.escaped, py.keywords(py.dict([["strict", true]])))) {
    ending = ((py.eq(winner, self.side)) ? 0 : ((py.eq(winner, py.subtract(1, self.side))) ? 1 : ((py.eq(escaped, self.side)) ? 2 : 3)));
    py.place(py.at(counts, ending), paid).value = py.add(py.call(py.at(counts, ending), "get", paid, 0), 1);
  }
  weights = [...(function* (py$items) { for (const each of py$items) yield py.sum(py.call(each, "values")); })((py.bool(self.judge) ? self._tilted(counts, payoff) : counts))];
  chances = [...(function* (py$items) { for (const weight of py$items) yield $rounded(py.divide(weight, py.sum(weights))); })(py.slice(weights, undefined, 3))];
  return $Worth(move, probability, $rounded(payoff), [$rounded(low), $rounded(high)], chances, samples, tried);
});
const $Weigher$seeds = py.def("self count", function (self, count) {
  let first;
  first = self._next_seed;
  self._next_seed = py.inPlace(py.add, self._next_seed, py.int(py.max(8, py.multiply(py.min(count, 500), self.effort))));
  return py.range(first, self._next_seed);
});
const $Weigher$shortlist = py.def("self chosen chances", function (self, chosen, chances) {
  let action, actions, each, first, is_whole, kept, known, legal, listed, move, moves, others, own, pilot, room, rules, same, shares, total, tried;
  [first, rules, is_whole] = py.tuple([py.at(chosen.numbers, 0), self.start.ruleset, chosen.is_secret]);
  legal = [...(function* (py$items) { for (const action of py$items) yield py.call(rules.actions, "index", action); })(self.start.legal())];
  actions = [first, ...py.sorted((function* (py$items) { for (const each of py$items) if ((!py.eq(each, first))) yield each; })(legal), py.keywords(py.dict([["key", py.def("each", function (each) {
    return (0 - py.call(chances, "get", each, 0));
  })]])))];
  own = (py.bool(is_whole) ? chosen.numbers : [first]);
  moves = [own, ...(function* (py$items) { for (const action of py$items) yield [action]; })(py.slice(actions, 1, undefined))];
  pilot = self.trier.play_out(moves, py.range(self._next_seed, py.add(self._next_seed, 2)));
  self._length = $mean([...(function* (py$items) { for (const each of py$items) yield $mean(each.decisions); })(pilot)]);
  shares = py.dict([]);
  known = py.dict([]);
  for ([action, tried] of py.zip(actions, pilot, py.keywords(py.dict([["strict", true]])))) {
    same = (py.bool(is_whole) ? py.call(known, "setdefault", py.at(tried.signatures, 0), action) : action);
    py.place(shares, same).value = py.add(py.call(shares, "get", same, 0), py.call(chances, "get", action, 0));
  }
  others = [...(function* (py$items) { for (const action of py$items) if ((!py.eq(action, first))) yield action; })(shares)];
  kept = [...(function* (py$items) { for (const each of py$items) if ((py.at(shares, each) > (py.bool(is_whole) ? 0.02 : 0))) yield each; })(others)];
  kept = (py.bool(is_whole) ? py.slice(kept, undefined, 2) : kept);
  room = py.subtract(py.subtract((py.bool(self.judge) ? 6 : 4), 1), py.len(kept));
  kept = py.inPlace(py.add, kept, self._best([...(function* (py$items) { for (const each of py$items) if ((!py.isIn(each, kept))) yield each; })(others)], room));
  listed = [(py.bool(is_whole) ? chosen : $beginning_with(self.start, first, false))];
  listed = py.inPlace(py.add, listed, [...(function* (py$items) { for (const action of py$items) yield $beginning_with(self.start, action, is_whole); })(kept)]);
  total = (py.bool(is_whole) ? py.sum((function* (py$items) { for (const move of py$items) yield py.at(shares, py.at(move.numbers, 0)); })(listed)) : 1);
  return [...(function* (py$items) { for (const move of py$items) yield py.tuple([move, py.divide(py.at(shares, py.at(move.numbers, 0)), py.or(() => total, () => 1))]); })(listed)];
});
const $Weigher$weigh = py.def("self listed", function (self, listed) {
  let _, at, count, move, moves, playouts, probability, seeds, sign, values;
  moves = [...(function* (py$items) { for (const [move, _] of py$items) yield move.numbers; })(listed)];
  [seeds, values] = py.tuple([self.seeds(py.divide(py.divide(70000, self._length), py.len(moves))), null]);
  if (py.bool(self.judge)) {
    [count, seeds] = py.tuple([py.floorDivide(py.len(seeds), 2), self.seeds(py.divide(1200, py.len(moves)))]);
    values = py.call(self.trier, "values", self.judge, moves, seeds);
    seeds = py.range(py.at(seeds, 0), py.add(py.at(seeds, 0), py.min(count, py.len(seeds))));
  }
  playouts = self.trier.play_out(moves, seeds, [...(function* (py$items) { for (const sign of py$items) yield sign.field; })(self.signs)]);
  return [...(function* (py$items) { for (const [at, [move, probability]] of py$items) yield self._worth(move, probability, py.at(playouts, at), (py.bool(values) ? py.at(values, at) : py.at(py.at(playouts, at).payoffs, self.side))); })(py.enumerate(listed))];
});
const $_Subject$__str__ = py.def("self", function (self) {
  return self.name;
});
const $_Subject$battery = py.def("self index", function (self, index) {
  return $battery_name(self.sheet, index);
});
const $_Subject$officer = py.def("self index", function (self, index) {
  return ("Aboard " + py.str(self.name) + ", " + py.str($officer_name(self.sheet, index)));
});
const $_action_of = py.def("order", function (order) {
  return py.call($ACTION_NAMES, "index", py.call(order, "removesuffix", ":second"));
});
const $_add_plan = py.def("state ship table", function (state, ship, table) {
  let _, at, count, name, officer, second, task, volley;
  py.place(table, "plan").value = [...(function* (py$items) { for (const [name, count] of py$items) for (const _ of py.range(count)) yield name; })(py.zip($ORDER_NAMES, ship.plan.orders, py.keywords(py.dict([["strict", true]]))))];
  for ([at, volley] of py.enumerate(ship.plan.volleys)) {
    if (py.bool(volley.ordered)) {
      second = py.and(() => (py.eq(py.modulo(at, 2), 1)), () => $has_second_enemy(state, ship));
      py.call(py.at(table, "plan"), "append", py.add(py.at($FIRE_NAMES, py.add(py.multiply(py.floorDivide(at, 2), 15), volley.shot)), py.multiply(":second", second)));
    }
  }
  py.place(table, "at_second").value = py.bool(ship.plan.at_second);
  for ([task, officer] of py.zip(ship.plan.tasks, py.at(table, "officers"), py.keywords(py.dict([["strict", false]])))) {
    if ((!py.eq(task.duty, $Duty.NONE))) {
      officer = py.inPlace(py.bitOr, officer, py.dict([["action", py.at($DUTY_NAMES, task.duty)], ["target", py.int(task.target)]]));
    }
  }
});
const $_afresh = py.def("ship ruleset", function (ship, ruleset) {
  if ((!py.bool(ship.after_battle))) {
    return ship;
  }
  return ruleset.ship.model_validate(ruleset.upkeep.carried(ship.model_dump(py.keywords(py.dict([["exclude_unset", true]])))));
});
const $_after_initiative = py.def("battle ship rolls_low", function (battle, ship, rolls_low) {
  let _, is_own, roll, trial;
  trial = battle.clone();
  for (_ of py.range(40)) {
    if ((py.bool((roll = trial.pending_roll)) && py.bool($_awaits_initiative(trial)))) {
      is_own = (py.eq($side_of(roll.ship), $side_of(ship)));
      trial.roll(((py.eq(is_own, rolls_low)) ? roll.count : py.multiply(roll.count, roll.sides)));
    }
  }
  return trial;
});
const $_allowed = py.def("mark entry", function (mark, entry) {
  let at;
  return py.dict((function* (py$items) { for (const at of py$items) if ((!py.bool(py.bitAnd(py.shiftRight(entry.barred, at), 1)))) yield [py.at(mark.choices, at), at]; })(py.range(entry.least, py.add(entry.most, 1))));
});
const $_alternative = py.def("worth", function (worth) {
  let actions, text;
  [actions, text] = py.tuple([worth.move.actions, $in_sentences(worth.move.lines)]);
  return $Alternative(py.at(actions, 0), worth.probability, text, actions, worth.payoff, worth.interval, ...worth.chances);
});
const $_as_step = py.def("mark", function (mark) {
  return py.dict([["ship", mark.ship], ["mark", py.dict(mark.values)]]);
});
const $_awaited = py.def("battle", function (battle) {
  let legal, shown;
  if ((py.is(battle.to_move, null))) {
    return py.or(() => battle.request, () => "the battle is over.");
  }
  legal = battle.legal();
  shown = ((py.len(legal) <= 8) ? legal : [...py.slice(legal, undefined, py.subtract(8, 1)), "others"]);
  return (py.str(py.at(battle.names, battle.to_move)) + " is to choose, from " + py.str($listed(shown)) + ".");
});
const $_awaits_initiative = py.def("battle", function (battle) {
  return py.and(() => (!py.is(battle.pending_roll, null)), () => (py.eq(battle.pending_roll.purpose.label, "initiative")));
});
const $_battery_hit = py.def("ship battery damage", function (ship, battery, damage) {
  let until;
  until = ((py.eq(damage, $Damage.DISABLED)) ? "for the rest of the battle" : "without a repair");
  return ("Weapon " + py.str($titled($Damage(damage).label)) + ": " + py.str(ship) + " cannot fire its " + py.str(ship.battery(battery)) + " " + py.str(until) + ".");
});
const $_build_contact = py.def("state ship entry sheet", function (state, ship, entry, sheet) {
  let contact, given, stated;
  [contact, given] = py.tuple([py.at(state.contacts, py.subtract(ship.index, 1)), py.or(() => entry.contact, () => $ContactSheet())]);
  $copy_in(contact, given);
  if ((py.is(given.boarding, null))) {
    contact.boarding = $began_grappled(state, ship);
  }
  stated = ((py.isIn("range", sheet.model_fields_set)) ? $Range.of(sheet.range) : -1);
  contact.range = (py.bool(entry.range) ? $Range.of(entry.range) : $usual_range(contact, stated));
});
const $_check_contact = py.def("state ship where", function (state, ship, where) {
  let contact, held;
  contact = py.at(state.contacts, py.subtract(ship.index, 1));
  $require(py.or(() => (py.eq(contact.range, $Range.SHORT)), () => (!py.bool($is_touching(contact)))), (py.str(where) + ": a grapple, a ram or a harpoon needs range = 'short', not " + py.str(py.repr($Range(contact.range).label)) + "."));
  $require(py.or(() => contact.grappled, () => (!py.bool(contact.lines_cut))), (py.str(where) + ".lines_cut = true: needs grappled = true."));
  if ((py.eq(state.phase, $Phase.OVER))) {
    return null;
  }
  held = py.or(() => contact.grappled, () => contact.boarding);
  $require(py.or(() => $is_fighting(ship), () => (!(py.bool(held) || py.bool(py.any(contact.rammed))))), (py.str(where) + ": the ship has left the battle."));
  $require((!(py.bool(contact.grappled) && py.bool(py.any(contact.moves)))), (py.str(where) + ": Grappled ships cannot have a pending move."));
  if ((py.bool(contact.boarding) && py.bool(state.boarding_ends))) {
    throw new $NavalError((py.str(where) + ": with boarding = 'ends' there is no boarding round."));
  }
  if ((py.eq(state.phase, $Phase.HELM))) {
    $require((!(py.bool(py.any(contact.moves)) || py.bool(py.any(contact.rammed)))), (py.str(where) + ": a move or a ram needs phase = 'orders'."));
    $require((py.eq(contact.boarding, contact.grappled)), (py.str(where) + ".boarding: in the Helm Phase, leave it out."));
  }
});
const $_check_ending = py.def("state sheet", function (state, sheet) {
  let allowed, bits, ending, entry, fates, possible;
  fates = [...(function* (py$items) { for (const entry of py$items) yield entry.condition.fate; })(sheet.ships)];
  $require((py.at(state.ships, 0).fate < $Fate.ESCAPED), ("ships[0].condition.fate = " + py.str(py.repr(py.at(fates, 0))) + ": when ship 0 gets away, its enemy is 'shaken-off' or 'parted'."));
  bits = $possible_endings(state, $State());
  possible = [...(function* (py$items) { for (const ending of py$items) if (py.bool($has(bits, ending))) yield ending; })($Ending)];
  allowed = $choices("", (function* (py$items) { for (const ending of py$items) yield ending.label; })(possible));
  $require((py.isIn(state.ending, possible)), ("ending = " + py.str(py.repr(sheet.ending)) + ": does not fit the ships' fates, " + py.str(fates) + ". " + py.str(allowed)));
  $require((py.eq((py.eq(state.phase, $Phase.OVER)), (!py.eq(state.ending, $Ending.NONE)))), ("phase = " + py.str(py.repr(sheet.phase)) + " with ending = " + py.str(py.repr(sheet.ending)) + ": the phase 'over' and an ending go together."));
});
const $_check_helm_result = py.def("state ship declared", function (state, ship, declared) {
  let index, key, maneuver, move, stance;
  maneuver = $maneuver_of(ship);
  $require((!py.eq(maneuver, $Helm.SURRENDER)), (py.str(declared) + ": takes effect at once, so it needs phase = 'helm'."));
  $require(py.or(() => (!py.bool(py.at($AT_SECOND, ship.declared))), () => py.and(() => (py.eq(ship.index, 0)), () => (py.eq(state.ship_count, 3)))), (py.str(declared) + ": there is no second enemy. Did you mean " + py.str(py.repr(py.call(py.at($HELM_NAMES, ship.declared), "removesuffix", ":second"))) + "?"));
  stance = $Stance(ship.effects.stance);
  $require((py.isIn(stance, py.tuple([$Stance.NONE, $stance_from(maneuver)]))), (py.str(declared) + ": cannot give the stance " + py.str(py.repr(stance.label)) + "."));
  for (index of ((py.eq(ship.index, 0)) ? py.range(1, state.ship_count) : py.tuple([ship.index]))) {
    [move, key] = py.tuple([py.at(py.at(state.contacts, py.subtract(index, 1)).moves, $side_of(ship.index)), (py.bool(ship.index) ? "move" : "enemy_move")]);
    $require($could_move(maneuver, move), (py.str(declared) + ": cannot give ships[" + py.str(index) + "].contact." + py.str(key) + " = " + py.str(move) + ". A move is positive when it is away."));
  }
});
const $_check_ship = py.def("state ship entry where", function (state, ship, entry, where) {
  let key, other, undeclared;
  for (key of py.tuple(["assessed", "watching"])) {
    other = py.getattr(ship, key);
    $require(py.or(() => (py.eq(other, -1)), () => $is_enemy(state, ship, other)), (py.str(where) + ".condition." + py.str(key) + " = " + py.str(other) + ": is not an enemy."));
  }
  if ((py.bool(ship.nets_raised) && (!py.bool(ship.deck_nets)))) {
    throw new $NavalError((py.str(where) + ".condition.nets_raised = true: needs the upgrade 'deck-nets'."));
  }
  $require(py.or(() => py.and(() => (py.eq(state.phase, $Phase.ORDERS)), () => $is_fighting(ship)), () => (py.eq(ship.hazard, $Hazard.NONE))), (py.str(where) + ".condition.hazard = " + py.str(py.repr(entry.condition.hazard)) + ": needs phase = 'orders'; else see `hazard_due`."));
  $require(py.or(() => py.and(() => (py.eq(state.phase, $Phase.RESOLUTION)), () => $is_fighting(ship)), () => (py.eq(ship.effects.coordination, $Coordination.NONE))), (py.str(where) + ".effects.coordination = " + py.str(py.repr(entry.effects.coordination)) + ": needs phase = 'resolution'."));
  $require(py.or(() => (ship.flooding < 2), () => (ship.fate <= $Fate.FOUNDERED)), (py.str(where) + ".condition.fate = " + py.str(py.repr(entry.condition.fate)) + ": at flooding = " + py.str(2) + " a ship has 'foundered'."));
  if ((py.bool($is_fighting(ship)) && (py.eq(ship.integrity, 0)) && (py.isIn(state.phase, py.tuple([$Phase.HELM, $Phase.OVER]))))) {
    undeclared = py.or(() => (py.eq(state.ship_count, 2)), () => py.all((function* (py$items) { for (const other of py$items) yield (py.eq(other.declared, -1)); })(state.ships)));
    $require(py.and(() => (py.eq(state.phase, $Phase.HELM)), () => undeclared), (py.str(where) + ".condition: the ship is Defeated. Give its `fate`."));
  }
  $_check_timing(state, ship, entry, where);
});
const $_check_timing = py.def("state ship entry where", function (state, ship, entry, where) {
  let at, chosen, each, effects, key, other, usual, value;
  chosen = py.dict([["plan", entry.plan], ["at_second", entry.at_second]]);
  chosen = py.inPlace(py.bitOr, chosen, py.dict((function* (py$items) { for (const [at, each] of py$items) if ((!py.eq(each.action, "none"))) yield [("officers[" + py.str(at) + "].action"), each.action]; })(py.enumerate(entry.officers))));
  if ((py.isIn(state.phase, py.tuple([$Phase.HELM, $Phase.OVER])))) {
    usual = py.dict($EffectsSheet());
    effects = py.dict((function* (py$items) { for (const [key, value] of py$items) if ((!py.eq(value, py.at(usual, key)))) yield [("effects." + py.str(key)), value]; })(entry.effects));
    $_refuse(where, py.bitOr(py.bitOr(chosen, effects), py.dict([["budget", entry.budget]])), "needs phase = 'orders'.");
  } else {
    if ((!py.bool($is_fighting(ship)))) {
      $_refuse(where, py.bitOr(chosen, py.dict([["budget", entry.budget]])), "the ship has left the battle.");
    } else {
      if (py.bool(py.any((function* (py$items) { for (const other of py$items) yield (!py.eq(other.hazard, $Hazard.NONE)); })(state.ships)))) {
        $_refuse(where, chosen, "a `hazard` is answered before anybody gives an Order.");
      }
    }
  }
});
const $_complete = py.def("record link value key", function (record, link, value, key) {
  let at, entry, kept, most;
  kept = link.kept;
  if ((py.is(value, null))) {
    if (py.bool(kept.usual)) {
      $_put(record, py.at(link.places, 0), $_find(record, kept.usual));
    }
  } else {
    if (py.bool(kept.most)) {
      most = $_find(record, kept.most);
      $at_most(key, value, most, (py.bool(most) ? kept.why : py.or(() => kept.why_none, () => kept.why)));
    } else {
      if ((py.is(link.form, $Form.TABLE))) {
        $copy_in($_get(record, py.at(link.places, 0).steps), value, key);
      } else {
        if ((py.is(link.form, $Form.TABLES))) {
          for ([at, entry] of py.enumerate(value)) {
            $copy_in(py.at($_get(record, py.at(link.places, 0).steps), at), entry, (py.str(key) + "[" + py.str(at) + "]"));
          }
        }
      }
    }
  }
  if (py.bool(kept.then)) {
    kept.then(record);
  }
});
const $_contest = py.def("ship loser margin", function (ship, loser, margin) {
  let other;
  other = py.at(ship.names, loser);
  return (py.bool(margin) ? (py.str(ship) + " beats " + py.str(other) + " by " + py.str(margin) + ".") : (py.str(ship) + " and " + py.str(other) + " tie, and nothing comes of it."));
});
const $_crippled = py.def("ship orders rating", function (ship, orders, rating) {
  let left;
  left = (py.str($counted(orders, "Order")) + " a round, and its Maneuverability is " + py.str($Maneuverability(rating).name));
  return (py.str(ship) + " is Crippled: it has " + py.str(left) + ".");
});
const $_critical = py.def("ship critical _ harms", function (ship, critical, _, harms) {
  let effect;
  effect = (py.bool(harms) ? py.call($_CRITICALS, "get", critical, "") : " That does it no further harm.");
  return ("Critical hit on " + py.str(ship) + ": " + py.str($titled($Critical(critical).label)) + "." + py.str(effect));
});
const $_declaration = py.def("state ship names action", function (state, ship, names, action) {
  let target, words;
  target = py.at(names, (py.bool(py.at($AT_SECOND, action)) ? 2 : $first_enemy(state, ship).index));
  words = py.call(py.at($_MANEUVERS, py.at($MANEUVER, action)), "format", py.keywords(py.dict([["target", target]])));
  words = py.inPlace(py.add, words, py.multiply("; never two bands, even on a big win", py.at($ONE_BAND, action)));
  return py.add(words, py.multiply(("; +" + py.str(2) + " for one of this round's Orders"), py.at($PREPARED, action)));
});
const $_declares = py.def("ship declaration target", function (ship, declaration, target) {
  let maneuver, words;
  maneuver = $Helm(py.at($MANEUVER, declaration));
  words = py.call(py.call($_DECLARATIONS, "get", maneuver, ("declares " + py.str($titled(maneuver.label)))), "format", py.keywords(py.dict([["target", py.at(ship.names, target)]])));
  words = py.inPlace(py.add, words, py.multiply(", by one band at most", py.at($ONE_BAND, declaration)));
  return (py.str(ship) + " " + py.str(words) + py.str(py.multiply(", and spends an Order to Prepare Grapples", py.at($PREPARED, declaration))) + ".");
});
const $_describe = py.def("record link model entry", function (record, link, model, entry) {
  let at, each, entries, form, given, item, items, kept, label, numbers, place, shown;
  [kept, form] = py.tuple([link.kept, link.form]);
  if ((py.is(form, $Form.LABEL))) {
    label = (py.bool(entry) ? py.getattr(entry, link.key) : py.at(model.model_fields, link.key).default);
    return ((py.bool(label) || (py.eq(link.key, "meta"))) ? py.deepcopy(label) : null);
  }
  if (((py.is(form, $Form.BY_HAND)) || (py.bool((shown = py.or(() => kept.when, () => kept.flag))) && (!py.bool($_find(record, shown)))))) {
    return null;
  }
  if ((py.is(form, $Form.TABLE))) {
    return $copy_out($_get(record, py.at(link.places, 0).steps), link.table, py.getattr(entry, link.key, null));
  }
  if (py.bool(kept.count)) {
    [items, given] = py.tuple([$_get(record, py.at(link.places, 0).steps), py.getattr(entry, link.key, py.tuple([]))]);
    entries = [...(function* (py$items) { for (const at of py$items) yield ((at < py.len(given)) ? py.at(given, at) : null); })(py.range($_find(record, kept.count)))];
    return [...(function* (py$items) { for (const [item, each] of py$items) yield $copy_out(item, link.table, each); })(py.zip(items, entries, py.keywords(py.dict([["strict", false]]))))];
  }
  if (((py.is(form, $Form.OBJECTIVE)) && py.bool(entry) && py.bool($has_temperament(entry)))) {
    return $objective_of($payoff_table(entry.objective));
  }
  numbers = [...(function* (py$items) { for (const place of py$items) yield place.kind($_get(record, place.steps)); })(link.places)];
  if ((py.eq(py.at(numbers, 0), kept.absent))) {
    return null;
  }
  return py.at(py.at($_FORMS, form), 1)(numbers, link.numbers);
});
const $_described = py.def("state viewer ship entry", function (state, viewer, ship, entry) {
  let own, table, without;
  own = py.dict([]);
  if ((py.eq(ship.index, 2))) {
    py.place(own, "range").value = $Range(py.at(state.contacts, 1).range).label;
  }
  if ((ship.index > 0)) {
    without = ((py.eq(state.phase, $Phase.HELM)) ? ["boarding"] : []);
    py.place(own, "contact").value = $copy_out(py.at(state.contacts, py.subtract(ship.index, 1)), $ContactSheet, py.keywords(py.dict([["without", without]])));
  }
  if ((py.isIn(state.phase, py.tuple([$Phase.HELM, $Phase.OVER])))) {
    return $copy_out(ship, $ShipSheet, entry, py.keywords(py.dict([["without", ["effects", "budget"]], ...own.items()])));
  }
  without = (py.bool($has_usual_budget(state, ship)) ? ["budget"] : []);
  table = $copy_out(ship, $ShipSheet, entry, py.keywords(py.dict([["without", without], ...own.items()])));
  if (((py.is(viewer, null)) || (py.eq($side_of(viewer), $side_of(ship.index))))) {
    $_add_plan(state, ship, table);
  }
  return table;
});
const $_dice = py.def("roll", function (roll) {
  let face, faces, shown;
  shown = ((py.eq(roll.dice, "d20")) ? py.str(roll.result) : (py.str(roll.result) + " on " + py.str(roll.dice)));
  if ((py.eq(py.len(roll.faces), 1))) {
    return shown;
  }
  faces = [...(function* (py$items) { for (const face of py$items) yield py.str(face); })(roll.faces)];
  if (py.bool(roll.edge)) {
    return (py.str(shown) + " (the " + py.str(((roll.edge > 0) ? "higher" : "lower")) + " of " + py.str($listed(faces)) + ")");
  }
  return (py.str(shown) + " (" + py.str(py.call(", ", "join", faces)) + ")");
});
const $_duty = py.def("ship officer duty target", function (ship, officer, duty, target) {
  let aim, attack, means, name;
  attack = py.at(ship.sheet.officers, officer).attack;
  if (((py.eq(duty, $Duty.ATTACK)) && py.bool(attack))) {
    means = py.multiply((" with " + py.str(attack.name)), (!py.eq(attack.name, "Attack")));
    return (py.str(ship.officer(officer)) + " attacks " + py.str(py.at(ship.names, target)) + py.str(means) + " (" + py.str(attack.damage) + " " + py.str(attack.type) + ").");
  }
  [name, aim] = $duty_words(ship.sheet, duty, py.at(ship.names, target));
  return (py.str(ship.officer(officer)) + " uses " + py.str(name) + " to " + py.str(aim) + ".");
});
const $_edge = py.def("edge helps hinders", function (edge, helps, hinders) {
  let advantage, disadvantage;
  advantage = py.add("advantage", py.multiply((" (" + py.str(py.call(", ", "join", helps)) + ")"), py.bool(helps)));
  disadvantage = py.add("disadvantage", py.multiply((" (" + py.str(py.call(", ", "join", hinders)) + ")"), py.bool(hinders)));
  if (py.bool(edge)) {
    return (" with " + py.str(((edge > 0) ? advantage : disadvantage)));
  }
  return ((py.bool(helps) && py.bool(hinders)) ? (", " + py.str(advantage) + " cancelling " + py.str(disadvantage)) : "");
});
const $_empty_mask = py.def("", function () {
  return py.zeros(py.len($ACTION_NAMES), py.int8);
});
const $_events = py.def("worth weigher", function (worth, weigher) {
  let change, changes, each, endings, events, favours, found, goes_on, on, side, sign, tried, wanted, words;
  [tried, side] = py.tuple([worth.playouts, weigher.side]);
  goes_on = py.slice(tried.goes_on, undefined, 160);
  endings = [py.tuple([tried.winners, side, 1]), py.tuple([tried.winners, py.subtract(1, side), (0 - 1)]), py.tuple([tried.escaped, side, 0])];
  events = [...(function* (py$items) { for (const [words, [found, wanted, favours]] of py$items) yield py.tuple([words, favours, [...(function* (py$items) { for (const [each, on] of py$items) yield py.float(py.and(() => (py.eq(each, wanted)), () => (!py.bool(on)))); })(py.zip(found, goes_on, py.keywords(py.dict([["strict", false]]))))]]); })(py.zip($_ENDINGS$1, endings, py.keywords(py.dict([["strict", true]]))))];
  for ([sign, changes] of py.zip(weigher.signs, tried.changes, py.keywords(py.dict([["strict", true]])))) {
    if ((py.isIn("{amount}", sign.words))) {
      py.call(events, "append", py.tuple([sign.words, sign.favours, [...(function* (py$items) { for (const change of py$items) yield py.max(0.0, py.multiply(sign.direction, change)); })(changes)]]));
    } else {
      py.call(events, "append", py.tuple([sign.words, sign.favours, [...(function* (py$items) { for (const change of py$items) yield py.float((py.multiply(sign.direction, change) > 0)); })(changes)]]));
    }
  }
  return events;
});
const $_explain = py.def("state sheet action", function (state, sheet, action) {
  let attack, consequence, danger, entry, index, names, offered, officer, order, rolled, ship, target;
  [ship, entry, names] = py.tuple([py.at(state.ships, state.to_move), py.at(sheet.ships, state.to_move), $ship_names(sheet)]);
  target = py.at(names, $target_of(state, ship).index);
  if ((action < 23)) {
    return $_declaration(state, ship, names, action);
  }
  if ((py.eq(action, 23))) {
    offered = $is_offered(ship);
    return (py.bool(offered) ? "Let the Orders stand" : ("Finish this round's plan (Orders left: " + py.str(ship.plan.orders_left) + ")"));
  }
  if ((py.eq(action, 24))) {
    return ("Direct the rest of this plan against " + py.str(py.at(names, 2)));
  }
  if ((action < 85)) {
    return $_fire(state, sheet, ship, ...py.divmod(py.subtract(action, 25), 15));
  }
  if ((action <= 113)) {
    order = py.subtract(action, 85);
    rolled = py.multiply(", on a successful check", (order < $Order.COLLECT_AMMUNITION));
    return py.add(py.add($order_task(entry, order), rolled), py.multiply(", for advantage", ($Order.AIM <= order && order < $Order.BRACE)));
  }
  if ((action < py.add(113, $Duty.ATTACK))) {
    return ("Officer Action: " + py.str(py.at($duty_words(entry, py.subtract(action, 113), target), 1)));
  }
  if ((action < 153)) {
    index = py.subtract(action, 146);
    attack = py.at(entry.officers, index).attack;
    return py.add((py.str($officer_name(entry, index)) + " attacks " + py.str(target)), (py.bool(attack) ? (" for " + py.str(attack.damage)) : ""));
  }
  if ((action > 160)) {
    return ("Take back the Order to " + py.str($order_in(entry, action)) + ", and give another");
  }
  [danger, consequence] = py.at($HAZARDS, $Hazard(ship.hazard));
  if ((py.eq(action, 160))) {
    return ("Leave it: " + py.str(consequence));
  }
  officer = $officer_name(entry, py.subtract(action, 153));
  return (py.str(officer) + " deals with " + py.str(danger) + " (DC " + py.str(15) + "), in place of an Officer Action");
});
const $_fate = py.def("ship fate adrift", function (ship, fate, adrift) {
  if (((py.eq(fate, $Fate.STRUCK)) && py.bool(adrift))) {
    return (py.str(ship) + " is Defeated, and drifts with nobody aboard.");
  }
  return py.call(py.at($_FATES, fate), "format", py.keywords(py.dict([["ship", ship], ["lone", py.at(ship.names, 0)]])));
});
const $_fates = py.def("outcomes names", function (outcomes, names) {
  let clauses, each, enemies, name, outcome, parties;
  clauses = [];
  for (outcome of py.sorted(py.set(outcomes))) {
    enemies = [...(function* (py$items) { for (const [name, each] of py$items) if ((py.eq(each, outcome))) yield name; })(py.zip(py.slice(names, 1, undefined), outcomes, py.keywords(py.dict([["strict", true]]))))];
    parties = py.dict([["lone", py.at(names, 0)], ["enemies", $listed(enemies)], ["both", $listed([py.at(names, 0), ...enemies])]]);
    py.call(clauses, "append", py.call(py.at($_WORDS, outcome), "format", py.keywords(py.dict([...parties.items(), ["were", ((py.len(enemies) > 1) ? "were" : "was")]]))));
  }
  return py.call(", and ", "join", clauses);
});
const $_find = py.def("record source", function (record, source) {
  return (py.bool(py.callable(source)) ? source(record) : $_get(record, hand$written.place_of(record.__class__, source).steps));
});
const $_fire = py.def("state sheet ship index shot", function (state, sheet, ship, index, shot) {
  let battery, called, guns, mark, salvo, target;
  [battery, target] = py.tuple([py.at(ship.batteries, index), $target_of(state, ship)]);
  salvo = py.multiply(py.shiftRight(battery.salvo, $is_special_ammunition(shot)), battery.crewed_weapons);
  mark = $shot_at(py.at(sheet.ships, target.index), py.at($ship_names(sheet), target.index), shot);
  called = py.multiply(", disadvantage", py.and(() => (!py.eq(shot, $Shot.HULL)), () => (!py.bool($is_special_ammunition(shot)))));
  guns = $battery_name(py.at(sheet.ships, ship.index), index);
  return ("Fire the " + py.str(guns) + " at " + py.str(mark) + " (Salvo " + py.str(salvo) + ", AC " + py.str($armor_class(target, shot)) + py.str(called) + ")");
});
const $_fires = py.def("ship battery target shot salvo", function (ship, battery, target, shot, salvo) {
  let mark;
  mark = $shot_at(py.at(ship.ships, target), py.at(ship.names, target), shot);
  return (py.str(ship) + " fires its " + py.str(ship.battery(battery)) + " at " + py.str(mark) + " (Salvo " + py.str(salvo) + ").");
});
const $_first_actions = py.def("view state shares chosen", function (view, state, shares, chosen) {
  let _, action, chances, first, firsts, pair, second, seconds, share;
  if ((!py.bool(view.by_round))) {
    return py.dict((function* (py$items) { for (const [action, share] of py$items) if (py.bool(share)) yield [action, share]; })(py.enumerate(shares)));
  }
  [firsts, seconds, _] = view.driver_sizes;
  if ((!py.bool(view.is_flat))) {
    shares = [...(function* (py$items) { for (const first of py$items) for (const second of py.slice(shares, firsts, py.add(firsts, seconds))) yield py.multiply(first, second); })(py.slice(shares, undefined, firsts))];
  }
  chances = py.dict([]);
  for ([pair, share] of py.enumerate(shares)) {
    if (py.bool(share)) {
      action = py.int(view.ruleset.follow_plan(state, ...py.divmod(pair, seconds), py.int(py.at(chosen, 2))));
      py.place(chances, action).value = py.add(py.call(chances, "get", action, 0), share);
    }
  }
  return chances;
});
const $_floods = py.def("ship flooding speed", function (ship, flooding, speed) {
  let effect;
  effect = ((flooding >= 2) ? "Foundering" : ("Taking Water, and its Speed is " + py.str(speed) + " ft"));
  return (py.str(ship) + " is at Flooding " + py.str(flooding) + ": it is " + py.str(effect) + ".");
});
const $_get = py.def("part steps", function (part, steps) {
  let step;
  for (step of steps) {
    part = (py.bool(py.isinstance(step, py.int)) ? py.at(part, step) : py.getattr(part, step));
  }
  return part;
});
const $_hazard = py.def("ship hazard", function (ship, hazard) {
  let consequence, danger;
  [danger, consequence] = py.at($HAZARDS, $Hazard(hazard));
  return ("Deck Hazard aboard " + py.str(ship) + ": " + py.str(danger) + ". Unless an officer deals with it, " + py.str(consequence) + ".");
});
const $_hazard_strikes = py.def("ship hazard battery station harms", function (ship, hazard, battery, station, harms) {
  let consequence;
  if ((!py.bool(harms))) {
    return ("The hazard strikes " + py.str(ship) + ", but can do it no further harm.");
  }
  if ((py.isIn(hazard, py.tuple([$Hazard.BURNING_WADDING, $Hazard.WHIPPING_LINE])))) {
    return "";
  }
  consequence = py.at(py.at($HAZARDS, $Hazard(hazard)), 1);
  if ((py.eq(hazard, $Hazard.FALLING_SPAR))) {
    consequence = py.call(consequence, "replace", "a station", ("the " + py.str($Station(station).label) + " station"));
  } else {
    if ((py.eq(hazard, $Hazard.WOUNDED_GUN_CREW))) {
      consequence = ("it cannot Aim or Reload its " + py.str(ship.battery(battery)) + " next round");
    } else {
      if ((py.eq(hazard, $Hazard.JAMMED_HOIST))) {
        consequence = ("a Reload box is added to its " + py.str(ship.battery(battery)));
      }
    }
  }
  return ("The hazard strikes " + py.str(ship) + ": " + py.str(consequence) + ".");
});
const $_in_the_end = py.def("better worse weigher", function (better, worse, weigher) {
  let at, clause, ours, shifts, sign, theirs;
  shifts = [...(function* (py$items) { for (const [sign, ours, theirs] of py$items) yield py.multiply(sign, py.subtract(ours, theirs)); })(py.zip(py.tuple([1, (0 - 1), 1]), better.chances, worse.chances, py.keywords(py.dict([["strict", true]]))))];
  at = py.call(shifts, "index", py.max(shifts));
  [ours, theirs] = py.tuple([py.round(py.multiply(100, py.at(better.chances, at))), py.round(py.multiply(100, py.at(worse.chances, at)))]);
  clause = py.call(py.at($_ENDINGS$1, at), "format", py.keywords(py.dict([["side", $_side(weigher)]])));
  return py.multiply(("in the end " + py.str(clause) + " " + py.str(ours) + "% of the time, against " + py.str(theirs) + "%"), (py.at(shifts, at) >= 0.01));
});
const $_in_words = py.def("value", function (value) {
  if (py.bool(py.isinstance(value, py.bool))) {
    return (py.bool(value) ? "yes" : "no");
  }
  return (py.bool(py.isinstance(value, py.str)) ? py.call(value, "replace", "-", " ") : py.str(value));
});
const $_is_mark = py.def("path", function (path) {
  return (py.isIn("condition", py.call(path, "split", ".")));
});
const $_kind_of_weapon = py.def("battery index", function (battery, index) {
  let kind;
  if ((py.isIn("harpoon", battery.traits))) {
    kind = "Harpoon";
  } else {
    if ((py.isIn("indirect", battery.traits))) {
      kind = "Catapult";
    } else {
      if ((py.eq(battery.max_range, "short"))) {
        kind = ((battery.salvo <= 12) ? "Swivel gun" : "Carronade");
      } else {
        if ((py.eq(battery.max_range, "extreme"))) {
          kind = "Long gun";
        } else {
          return (py.str(py.at(py.tuple(["Main", "Second", "Third", "Fourth"]), index)) + " battery");
        }
      }
    }
  }
  return py.add(kind, py.multiply("s", (battery.count > 1)));
});
const $_layout = py.def("version limit fields heads", function (version, limit, fields, heads) {
  let head, name, names, unit;
  return [("layout version " + py.str(version)), ("observations clipped at " + py.format(limit, ("g"))), ...(function* (py$items) { for (const [name, unit] of py$items) yield ("the field " + py.str(hand$written.brief(name)) + " in units of " + py.str(unit)); })(fields), ...(function* (py$items) { for (const [head, names] of py$items) for (const name of names) yield ("the action " + py.str(hand$written.brief(name)) + " in head " + py.str(hand$written.brief(head))); })(heads)];
});
const $_leads_to = py.def("path paths", function (path, paths) {
  let each;
  return py.any((function* (py$items) { for (const each of py$items) yield py.call((py.str(each) + "."), "startswith", (py.str(path) + ".")); })(paths));
});
const $_loses_integrity = py.def("ship amount left cause", function (ship, amount, left, cause) {
  if ((py.isIn(cause, py.tuple([$Cause.FLOODING, $Cause.MARK])))) {
    return "";
  }
  return (py.str(ship) + " loses " + py.str(amount) + " Integrity to " + py.str($Cause(cause).words) + ", leaving " + py.str(left) + " of " + py.str(ship.sheet.max_integrity) + ".");
});
const $_moves = py.def("ship enemy bands _", function (ship, enemy, bands, _) {
  let far, way;
  if ((py.eq(bands, 0))) {
    return (py.str(ship) + " makes its move too, but the range can change no further this round.");
  }
  [way, far] = py.tuple([((bands < 0) ? "closer to" : "farther from"), ((py.abs(bands) > 1) ? "two bands" : "one band")]);
  return (py.str(ship) + " will move " + py.str(far) + " " + py.str(way) + " " + py.str(py.at(ship.names, enemy)) + " at the end of the round.");
});
const $_names = py.def("own other", function (own, other) {
  let ours, theirs;
  [ours, theirs] = py.tuple([$_without(own.labels, other.labels), $_without(other.labels, own.labels)]);
  if ((py.bool(ours) && py.bool(theirs))) {
    return py.tuple([ours, theirs]);
  }
  if (py.bool(ours)) {
    return py.tuple([ours, "leaving that out"]);
  }
  return py.tuple(["this plan", (py.bool(theirs) ? ("adding " + py.str(theirs)) : "the next best")]);
});
const $_number = py.def("mark entry value", function (mark, entry, value) {
  let allowed, at, choice, given, is_truth, whole;
  [given, is_truth] = py.tuple([(py.str(mark.name) + " = " + py.str(hand$written.brief(value))), py.isinstance(value, py.bitOr(py.bool, py.bool))]);
  whole = ((py.bool(py.isinstance(value, py.Integral)) && (!py.bool(is_truth))) ? py.int(value) : null);
  if ((py.eq(mark.type, "number"))) {
    if (((py.is(whole, null)) || (!(entry.least <= whole && whole <= entry.most)))) {
      throw new $NavalError((py.str(given) + ": should be a whole number from " + py.str(entry.least) + " to " + py.str(entry.most) + "."));
    }
    return whole;
  }
  if ((py.eq(mark.type, "choice"))) {
    allowed = py.dict((function* (py$items) { for (const [choice, at] of py$items) yield [py.str(choice), at]; })(py.call($_allowed(mark, entry), "items")));
    try {
      return py.at(allowed, $match_name(((py.is(whole, null)) ? value : hand$written.brief(whole)), allowed, mark.name));
    } catch (py$error) {
      if (!py.isinstance(py$error, $NavalError)) throw py$error;
      throw new $NavalError((py.str(given) + ": is not possible here. " + py.str($choices(value, allowed))));
    }
  }
  if (((!py.bool(is_truth)) && (!py.isIn(whole, py.tuple([0, 1]))))) {
    throw new $NavalError((py.str(given) + ": should be true or false."));
  }
  if ((!(entry.least <= py.bool(value) && py.bool(value) <= entry.most))) {
    throw new $NavalError((py.str(given) + ": that needs " + py.str(mark.needs) + "."));
  }
  return py.int(py.bool(value));
});
const $_numbered_part = py.def("sheet ship kind index", function (sheet, ship, kind, index) {
  return (py.str(kind) + " " + py.str(index));
});
const $_order_succeeds = py.def("ship order", function (ship, order) {
  if ((order >= $Order.REPAIR_BATTERY)) {
    return (py.str(ship) + " repairs its " + py.str(ship.battery(py.subtract(order, $Order.REPAIR_BATTERY))) + ".");
  }
  return (py.str(ship) + " " + py.str(py.at($_REPAIRS, order)) + ".");
});
const $_past_secret_turns = py.def("battle ship", function (battle, ship) {
  let reported, rules, trial;
  [trial, rules, reported] = py.tuple([battle.rehearsal(), battle.ruleset, py.len(battle.history)]);
  while (((!py.isIn(trial.to_move, py.tuple([ship, null]))) && (py.eq(py.len(trial.history), reported)))) {
    trial.play(py.at(rules.actions, rules.harmless(rules.mask(trial.state))));
  }
  return (((py.eq(trial.to_move, ship)) && (py.eq(py.len(trial.history), reported))) ? trial : null);
});
const $_put = py.def("record place number", function (record, place, number) {
  let last, owner;
  [owner, last] = py.tuple([$_get(record, py.slice(place.steps, undefined, (0 - 1))), py.at(place.steps, (0 - 1))]);
  py.place((py.bool(py.isinstance(last, py.int)) ? owner : py.vars(owner)), last).value = place.kind(number);
});
const $_ram_damage = py.def("ship salvo damage braced", function (ship, salvo, damage, braced) {
  let halved;
  if ((salvo < ship.sheet.damage_threshold)) {
    return (py.str(ship) + " takes Salvo " + py.str(salvo) + " from the collision, below its Damage Threshold.");
  }
  halved = py.multiply(", halved by Brace", braced);
  return (py.str(ship) + " takes Salvo " + py.str(salvo) + " from the collision: " + py.str(py.or(() => damage, () => "no")) + " Integrity damage" + py.str(halved) + ".");
});
const $_refuse = py.def("where given why", function (where, given, why) {
  let key, value;
  for ([key, value] of py.call(given, "items")) {
    if (py.bool(value)) {
      throw new $NavalError((py.str(where) + "." + py.str(key) + " = " + py.str(hand$written.brief(value)) + ": " + py.str(why)));
    }
  }
});
const $_reloads = py.def("ship battery left", function (ship, battery, left) {
  let progress;
  progress = (py.bool(left) ? (py.str($counted(left, "Reload box", "Reload boxes")) + " left") : "fully loaded");
  return (py.str(ship) + " reloads its " + py.str(ship.battery(battery)) + ": " + py.str(progress) + ".");
});
const $_rigging_hit = py.def("ship result speed rating", function (ship, result, speed, rating) {
  return (py.str(ship) + "'s rigging is " + py.str(py.call(py.at($_RIGGING, result), "format", py.keywords(py.dict([["speed", speed], ["rating", $Maneuverability(rating).name]])))) + ".");
});
const $_roll_data = py.def("roll reports attack", function (roll, reports, attack) {
  let amount, edges, reason;
  edges = [...(function* (py$items) { for (const [reason, amount] of py$items) if (((py.is(amount, null)) && (!py.isIn(reason, reports.rollers)))) yield reason; })(roll.terms)];
  return py.dict([["purpose", roll.purpose.label], ["ship", roll.ship], ["dice", roll.dice], ["count", roll.count], ["sides", roll.sides], ["edge", roll.edge], ["advantages", [...(function* (py$items) { for (const reason of py$items) if ((py.isIn(reason, reports.advantages))) yield reason.label; })(edges)]], ["disadvantages", [...(function* (py$items) { for (const reason of py$items) if ((!py.isIn(reason, reports.advantages))) yield reason.label; })(edges)]], ["modifier", roll.modifier], ["terms", [...(function* (py$items) { for (const [reason, amount] of py$items) if ((!py.is(amount, null))) yield py.dict([["reason", reason.label], ["amount", amount]]); })(roll.terms)]], ["dc", roll.dc], ["faces", py.list(roll.faces)], ["result", (py.bool(roll.faces) ? roll.result : null)], ["total", (py.bool(roll.faces) ? py.add(roll.result, roll.modifier) : null)], ["outcome", $outcome_of(roll, (py.isIn(roll.purpose, reports.attacks)))], ["attack", py.and(() => attack, () => py.dict(attack))]]);
});
const $_roll_unseen = py.def("state purpose ship count sides edge modifier dc", function (state, purpose, ship, count, sides, edge, modifier, dc) {
  let _, result, second;
  result = count;
  for (_ of py.range(count)) {
    result = py.inPlace(py.add, result, $below(state.dice, sides));
  }
  if ((py.eq(edge, 0))) {
    return result;
  }
  second = py.add($below(state.dice, sides), 1);
  return ((py.eq(edge, 1)) ? py.max(result, second) : py.min(result, second));
});
const $_roller = py.def("ship purpose", function (ship, purpose) {
  let holders, officer, station;
  if ((!py.isIn(purpose, $_ROLLED_AT))) {
    return "the officer";
  }
  station = py.at($_ROLLED_AT, purpose);
  holders = [...(function* (py$items) { for (const officer of py$items) if ((py.isIn(station.label, officer.stations))) yield officer.name; })(ship.officers)];
  return py.or(() => py.and(() => (py.eq(py.len(holders), 1)), () => py.at(holders, 0)), () => ("the " + py.str(py.at($TITLES, station))));
});
const $_same_roll = py.def("ship total enemy dc", function (ship, total, enemy, dc) {
  let verdict;
  verdict = (py.bool(dc) ? (" against DC " + py.str(dc) + ", a " + py.str(((total >= dc) ? "success" : "failure"))) : "");
  return (py.str(ship) + "'s Helm Check stands for " + py.str(py.at(ship.names, enemy)) + " too: " + py.str(total) + py.str(verdict) + ".");
});
const $_side = py.def("weigher", function (weigher) {
  let name, start;
  start = weigher.start;
  name = py.at(start.names, start.state.to_move);
  return (((py.eq(weigher.side, 1)) && (start.state.ship_count > 2)) ? ("the side of " + py.str(name)) : name);
});
const $_this_round = py.def("better worse weigher", function (better, worse, weigher) {
  let _, both, count, favours, found, least, most, ours, share, shift, theirs, words;
  [count, most, found] = py.tuple([py.min(py.len(better.playouts.goes_on), 160), 0.0, ""]);
  for ([[words, favours, ours], [_, _, theirs]] of py.zip($_events(better, weigher), $_events(worse, weigher), py.keywords(py.dict([["strict", true]])))) {
    shift = py.subtract($mean(ours), $mean(theirs));
    least = ((py.isIn("{amount}", words)) ? 0.2 : 0.08);
    if (((py.abs(shift) < least) || (py.abs(shift) < $margin_of_error($differences(ours, theirs))))) {
      continue;
    }
    if ((py.multiply(shift, favours) < 0)) {
      continue;
    }
    both = py.add(ours, theirs);
    share = py.divide(py.multiply(shift, $covariance(both, py.add(py.slice(better.samples, undefined, count), py.slice(worse.samples, undefined, count)))), $covariance(both, both));
    if ((share > most)) {
      [most, found] = py.tuple([share, $_told(words, $mean(ours), $mean(theirs), weigher)]);
    }
  }
  return found;
});
const $_title = py.def("officer", function (officer) {
  let station, title;
  return py.next((function* (py$items) { for (const [station, title] of py$items) if ((py.isIn(station.label, officer.stations))) yield title; })(py.call($TITLES, "items")), "Officer");
});
const $_told = py.def("words ours theirs weigher", function (words, ours, theirs, weigher) {
  let clause, names, ship;
  [ship, names] = py.tuple([weigher.start.state.to_move, weigher.start.names]);
  clause = py.call(words, "format", py.keywords(py.dict([["own", py.at(names, ship)], ["side", $_side(weigher)], ["enemy", py.at(names, py.subtract(1, $side_of(ship)))], ["amount", (py.format(ours, (".1f")))]])));
  if ((py.isIn("{amount}", words))) {
    return ("this round " + py.str(clause) + " on average, against " + py.format(theirs, (".1f")));
  }
  return ("this round " + py.str(clause) + " " + py.str(py.round(py.multiply(100, ours))) + "% of the time, against " + py.str(py.round(py.multiply(100, theirs))) + "%");
});
const $_told_apart = py.def("names index", function (names, index) {
  return ((py.call(names, "count", py.at(names, index)) > 1) ? (py.str(py.at(names, index)) + " (" + py.str(index) + ")") : py.at(names, index));
});
const $_without = py.def("labels others", function (labels, others) {
  let label, left;
  left = py.list(labels);
  for (label of others) {
    if ((py.isIn(label, left))) {
      py.call(left, "pop", py.call(left, "index", label));
    }
  }
  return (py.bool(left) ? ("\u201c" + py.str(py.call(" + ", "join", left)) + "\u201d") : "");
});
const $at_most = py.def("key value most what", function (key, value, most, what) {
  $refuse(py.and(() => (!py.is(value, null)), () => (value > most)), (py.str(key) + " = " + py.str(value) + ": should be at most " + py.str(most) + ", " + py.str(what) + "."));
});
const $at_turn = py.def("sheet ship seed", function (sheet, ship, seed) {
  let battle, event, first, hint, name, rolls_low, start, starts, supposed, trial;
  battle = (py.bool(py.isinstance(sheet, $Battle)) ? sheet : $Battle(sheet, seed, "manual"));
  ship = ((py.is(ship, null)) ? battle.to_move : battle.checked_ship(ship));
  supposed = [];
  if (((!py.is(battle, sheet)) && py.bool(battle.actions) && py.bool(py.any((function* (py$items) { for (const event of py$items) yield (py.isIn(ship, py.tuple([event.ship, null]))); })(py.slice(battle.history, 1, undefined)))))) {
    py.call(supposed, "append", ("This supposes that what left no choice has been done: " + py.str(py.call(", ", "join", battle.actions)) + "."));
  }
  if ((py.is(ship, null))) {
    hint = py.multiply(["Name a ship, to hear what it would do if it went first."], $_awaits_initiative(battle));
    throw new $NotItsTurnError(py.call(" ", "join", [("no ship is to move: " + py.str($_awaited(battle))), ...hint, ...supposed]));
  }
  [name, starts] = py.tuple([py.at(battle.names, ship), [battle]]);
  if (py.bool($_awaits_initiative(battle))) {
    starts = [...(function* (py$items) { for (const rolls_low of py$items) yield $_after_initiative(battle, ship, rolls_low); })(py.tuple([true, false]))];
  }
  for (start of starts) {
    if (py.bool((trial = $_past_secret_turns(start, ship)))) {
      trial.ruleset.redraw(trial.state, ship);
      first = ("Initiative is not rolled yet, so this supposes that " + py.str(name) + " goes first.");
      return py.tuple([trial, py.add(supposed, py.multiply([first], (!py.is(start, battle))))]);
    }
  }
  throw new $NotItsTurnError(py.call(" ", "join", [(py.str(name) + " has nothing to decide now: " + py.str($_awaited(battle))), ...supposed]));
});
const $bare_name = py.def("text", function (text) {
  return py.call(new RegExp("[\\s_\\-\\u2010-\\u2015]+", "g"), "sub", "", py.call(py.normalize("NFKC", text), "casefold"));
});
const $battery_name = py.def("ship index", function (ship, index) {
  let at, each;
  return $_told_apart([...(function* (py$items) { for (const [at, each] of py$items) yield py.or(() => each.name, () => $_kind_of_weapon(each, at)); })(py.enumerate(ship.batteries))], index);
});
const $because = py.def("state reason holds", function (state, reason, holds) {
  if (((!py.is(state.table, null)) && py.bool(holds))) {
    py.call(state.table.terms, "append", py.tuple([reason, null]));
  }
  return holds;
});
const $beginning_with = py.def("start action is_whole", function (start, action, is_whole) {
  let entry, name, rules, script, stream, trial, unused;
  [rules, name] = py.tuple([start.ruleset, py.at(start.ruleset.actions, action)]);
  if ((!py.bool(is_whole))) {
    entry = start.choice(name);
    return $Move([name], [action], [py.at(entry, "text")], [py.at(entry, "label")], false);
  }
  [trial, unused, stream, script] = py.tuple([start.rehearsal(), [action], $Stream(), py.call(py.list(rules.captains), "index", "veteran")]);
  return $spelled_out(trial, py.def("", function () {
    return (py.bool(unused) ? py.call(unused, "pop") : py.int(rules.script(trial.state, script, stream)));
  }));
});
const $build = py.def("sheet", function (sheet) {
  let entry, lone, ship, state, where;
  [state, lone] = py.tuple([$State(), py.at(sheet.ships, 0)]);
  $copy_in(state, sheet);
  [state.to_move, state.declares_first] = py.tuple([-1, $side_of(state.declares_first)]);
  if ((py.bool(lone.range) || py.bool(lone.contact))) {
    throw new $NavalError("ships[0]: `range` and `contact` are measured from ship 0, so they go on ships 1 and 2.");
  }
  for ([ship, entry, where] of $seat_ships(state, sheet)) {
    $copy_in(ship, entry, where);
    if ((ship.index > 0)) {
      $_build_contact(state, ship, entry, sheet);
    }
  }
  $settle_ships(state, ((py.is(sheet.boarding_rounds, null)) ? -1 : sheet.boarding_rounds));
  $check_position(state, sheet);
  if ((py.eq(state.phase, $Phase.HELM))) {
    $take_declarations(state);
  } else {
    if ((!py.eq(state.phase, $Phase.OVER))) {
      for ([ship, entry] of py.zip(state.ships, sheet.ships, py.keywords(py.dict([["strict", false]])))) {
        $resume_round(state, ship, ((py.is(entry.budget, null)) ? -1 : entry.budget));
        $take_plan(state, ship, entry);
      }
    }
  }
  return state;
});
const $check_layout = py.def("manifest view", function (manifest, view) {
  let field, fields, head, heads, ours, theirs;
  fields = [...(function* (py$items) { for (const field of py$items) yield py.tuple([field.name, field.unit]); })(manifest.observation_fields)];
  heads = [...(function* (py$items) { for (const head of py$items) yield py.tuple([head.head, head.names]); })(manifest.actions)];
  for ([theirs, ours] of py.zip_longest($_layout(manifest.layout_version, manifest.observation_limit, fields, heads), $_layout(view.ruleset.version, 10.0, py.zip(view.fields, view.units, py.keywords(py.dict([["strict", true]]))), py.call(view.heads, "items")))) {
    if ((!py.eq(theirs, ours))) {
      throw new $NavalError(("it was made for another layout of " + py.str(view.env_id) + " in the " + py.str(view.ruleset.name) + " rules: it has " + py.str(py.or(() => theirs, () => "nothing")) + " where this version of naval-env has " + py.str(py.or(() => ours, () => "nothing")) + "."));
    }
  }
});
const $check_position = py.def("state sheet", function (state, sheet) {
  let entry, ship;
  $at_most("declares_first", sheet.declares_first, py.subtract(state.ship_count, 1), "the last ship's index");
  $at_most("boarding_rounds", state.boarding_rounds, state.round, "the round");
  $at_most("round", state.round, py.add(state.round_limit, state.boarding_rounds), "`round_limit` plus `boarding_rounds`");
  $_check_ending(state, sheet);
  for ([ship, entry] of py.zip(state.ships, sheet.ships, py.keywords(py.dict([["strict", false]])))) {
    $_check_ship(state, ship, entry, ("ships[" + py.str(ship.index) + "]"));
    if ((ship.index > 0)) {
      $_check_contact(state, ship, ("ships[" + py.str(ship.index) + "].contact"));
    }
    if (((py.isIn(state.phase, py.tuple([$Phase.ORDERS, $Phase.RESOLUTION]))) && (!py.eq(ship.declared, -1)) && py.bool($is_fighting(ship)))) {
      $_check_helm_result(state, ship, ("ships[" + py.str(ship.index) + "].declared = " + py.str(py.repr(entry.declared))));
    }
  }
});
const $choices = py.def("given allowed", function (given, allowed) {
  let guess, listed, names;
  names = py.list(allowed);
  guess = hand$written.nearest(given, names);
  listed = py.add(py.call(", ", "join", py.slice(names, undefined, 40)), ((py.len(names) > 40) ? ", ..." : ""));
  return py.add((py.bool(guess) ? ("Did you mean " + py.str(py.repr(guess)) + "? ") : ""), ("Allowed: " + py.str(py.or(() => listed, () => "nothing")) + "."));
});
const $cite = py.def("state reason amount", function (state, reason, amount) {
  if (((!py.is(state.table, null)) && py.bool(amount))) {
    py.call(state.table.terms, "append", py.tuple([reason, py.int(amount)]));
  }
  return amount;
});
const $component_name = py.def("ship component", function (ship, component) {
  if ((component >= $Component.BATTERY)) {
    return $battery_name(ship, py.subtract(component, $Component.BATTERY));
  }
  return $Component(component).label;
});
const $copy_in = py.def("record table where", function (record, table, where = "") {
  let field, kept, link, links, number, numbers, place, value;
  links = [...(function* (py$items) { for (const link of py$items) if ((py.bool(link.places) && (!py.bool(link.kept.read_by_hand)))) yield link; })(hand$written.links_of(py.type(table), record.__class__))];
  for (link of links) {
    [value, kept] = py.tuple([py.getattr(table, link.key), link.kept]);
    if (((py.isIn(link.form, $_FORMS)) && ((!py.is(value, null)) || (!py.is(kept.absent, null))))) {
      numbers = ((py.is(value, null)) ? [kept.absent] : py.at(py.at($_FORMS, link.form), 0)(value, link.numbers));
      if ((py.is(link.form, $Form.OBJECTIVE))) {
        numbers = $tempered(numbers, table.temperament);
      }
      for ([place, number] of py.zip(link.places, numbers, py.keywords(py.dict([["strict", true]])))) {
        $_put(record, place, number);
      }
    }
    if (py.bool((field = py.or(() => kept.flag, () => kept.count)))) {
      $_put(record, hand$written.place_of(record.__class__, field), (py.bool(kept.count) ? py.len(value) : (!py.is(value, null))));
    }
  }
  for (link of links) {
    $_complete(record, link, py.getattr(table, link.key), (py.bool(where) ? (py.str(where) + "." + py.str(link.key)) : link.key));
  }
});
const $copy_out = py.def("record model entry without", function (record, model, entry = null, without = py.tuple([]), own = py.dict()) {
  let key, link;
  for (link of hand$written.links_of(model, record.__class__)) {
    if (((!py.isIn(link.key, own)) && (!py.isIn(link.key, without)))) {
      py.place(own, link.key).value = $_describe(record, link, model, entry);
    }
  }
  return py.dict((function* (py$items) { for (const key of py$items) if (((!py.is(py.call(own, "get", key), null)) && (!py.isIn(key, without)))) yield [key, py.at(own, key)]; })(hand$written.described_order(model)));
});
const $counted = py.def("number one many", function (number, one, many = "") {
  return (py.str(number) + " " + py.str(((py.eq(number, 1)) ? one : py.or(() => many, () => py.add(one, "s")))));
});
const $covariance = py.def("first second", function (first, second) {
  return py.subtract(py.divide(py.sum(py.map(py.mul, first, second)), py.len(first)), py.multiply($mean(first), $mean(second)));
});
const $describe = py.def("state sheet viewer", function (state, sheet, viewer) {
  let described;
  described = py.partial($_described, state, viewer);
  return $sheet_of("hybrid", state, $Sheet, sheet, described, py.keywords(py.dict([["range", $Range(py.at(state.contacts, 0).range).label]])));
});
const $describe_roll = py.def("roll who reports renamed", function (roll, who, reports, renamed = null) {
  let _, against, amount, asked, attack, edges, helps, hinders, modifiers, name, natural, parts, reason, terms, total, unnamed, verdict;
  terms = [...(function* (py$items) { for (const [reason, amount] of py$items) yield py.tuple([reason, py.call(py.or(() => renamed, () => py.dict([])), "get", reason, reason.words), amount]); })(roll.terms)];
  who = py.next((function* (py$items) { for (const [reason, name, _] of py$items) if ((py.isIn(reason, reports.rollers))) yield ("The " + py.str(name) + " of " + py.str(who)); })(terms), who);
  edges = [...(function* (py$items) { for (const [reason, name, amount] of py$items) if (((py.is(amount, null)) && (!py.isIn(reason, reports.rollers)))) yield py.tuple([reason, name]); })(terms)];
  helps = [...(function* (py$items) { for (const [reason, name] of py$items) if ((py.isIn(reason, reports.advantages))) yield name; })(edges)];
  hinders = [...(function* (py$items) { for (const [reason, name] of py$items) if ((!py.isIn(reason, reports.advantages))) yield name; })(edges)];
  parts = [...(function* (py$items) { for (const [_, name, amount] of py$items) if (py.bool(amount)) yield py.tuple([amount, (" " + py.str(name))]); })(terms)];
  if (py.bool((unnamed = py.subtract(roll.modifier, py.sum((function* (py$items) { for (const [amount, _] of py$items) yield amount; })(parts)))))) {
    py.call(parts, "append", py.tuple([unnamed, ""]));
  }
  modifiers = py.call("", "join", (function* (py$items) { for (const [amount, name] of py$items) yield (" " + py.str(((amount > 0) ? "+" : "-")) + " " + py.str(py.abs(amount)) + py.str(name)); })(parts));
  attack = (py.isIn(roll.purpose, reports.attacks));
  against = ((py.is(roll.dc, null)) ? "" : (" against " + py.str((py.bool(attack) ? "AC" : "DC")) + " " + py.str(roll.dc)));
  asked = py.add(roll.purpose.words, $_edge(roll.edge, helps, hinders));
  if ((!py.bool(roll.faces))) {
    return (py.str(who) + " must roll " + py.str(asked) + ": " + py.str(roll.dice) + py.str(modifiers) + py.str(against) + ".");
  }
  total = (py.bool(parts) ? (" = " + py.str(py.add(roll.result, roll.modifier))) : "");
  natural = py.multiply((" on a natural " + py.str(roll.result)), py.and(() => attack, () => (py.isIn(roll.result, py.tuple([1, 20])))));
  verdict = ((py.is(roll.dc, null)) ? "" : (", a " + py.str($outcome_of(roll, attack)) + py.str(natural)));
  return (py.str(who) + " rolls " + py.str(asked) + ": " + py.str($_dice(roll)) + py.str(modifiers) + py.str(total) + py.str(against) + py.str(verdict) + ".");
});
const $difference_between = py.def("better worse weigher", function (better, worse, weigher) {
  return py.or(() => $_this_round(better, worse, weigher), () => $_in_the_end(better, worse, weigher));
});
const $differences = py.def("first second", function (first, second) {
  let one, other;
  return [...(function* (py$items) { for (const [one, other] of py$items) yield py.subtract(one, other); })(py.zip(first, second, py.keywords(py.dict([["strict", false]]))))];
});
const $duty_words = py.def("ship duty target", function (ship, duty, target) {
  let aim, each, first, name;
  first = py.max((function* (py$items) { for (const each of py$items) if ((each <= duty)) yield each; })($_DUTIES));
  [name, aim] = py.at($_DUTIES, first);
  if ((py.eq(first, $Duty.SECURE_THE_SHIP))) {
    return py.tuple([name, py.call(aim, "format", py.keywords(py.dict([["part", $component_name(ship, py.add(py.subtract(duty, first), $Component.RIGGING))]])))]);
  }
  return py.tuple([name, py.call(aim, "format", py.keywords(py.dict([["target", target], ["part", ((py.isIn("{part}", aim)) ? $battery_name(ship, py.subtract(duty, first)) : "")]])))]);
});
const $emit = py.def("state kind ship", function (state, kind, ship, ...details) {
  if ((!py.is(state.table, null))) {
    py.call(state.table.events, "append", $Happening(kind, ship.index, py.tuple(py.map(py.int, details)), state.table.take_terms()));
  }
});
const $event_data = py.def("history reports narrate", function (history, reports, narrate) {
  let attack, event, events, fields, latest, told;
  events = [];
  latest = py.dict([]);
  for (event of history) {
    told = py.dict([["ship", event.ship], ["text", narrate(event)]]);
    if (py.bool(py.isinstance(event, $Roll))) {
      attack = py.call(latest, "get", py.call(reports.attacks, "get", event.purpose));
      py.call(events, "append", py.dict([["kind", "roll"], ...told.items(), ["roll", $_roll_data(event, reports, attack)]]));
    } else {
      if (py.bool(py.isinstance(event, $Marked))) {
        fields = py.dict([["mark", event.mark], ["value", event.value], ["before", event.before]]);
        py.call(events, "append", py.dict([["kind", "marked"], ...told.items(), ["roll", null], ...fields.items()]));
      } else {
        py.place(latest, event.kind).value = event.kind.read(event.details);
        py.call(events, "append", py.dict([["kind", event.kind.label], ...told.items(), ["roll", null], ...py.at(latest, event.kind).items()]));
      }
    }
  }
  return events;
});
const $explain = py.def("state sheet action", function (state, sheet, action) {
  let words;
  words = $_explain(state, sheet, py.call($ACTION_NAMES, "index", action));
  return (py.str(py.call(py.at(words, 0), "upper")) + py.str(py.slice(words, 1, undefined)) + ".");
});
const $has_temperament = py.def("ship", function (ship) {
  return (py.isIn(ship.temperament, $TEMPERAMENTS));
});
const $in_sentences = py.def("lines", function (lines) {
  let line, run, runs, times;
  runs = [...(function* (py$items) { for (const [line, run] of py$items) yield py.tuple([line, py.len(py.list(run))]); })(py.groupby(lines))];
  return py.call(" ", "join", (function* (py$items) { for (const [line, times] of py$items) yield ((times > 1) ? (py.str(py.call(line, "removesuffix", ".")) + " (" + py.str(times) + " times).") : line); })(runs));
});
const $is_clear = py.def("one other weigher", function (one, other, weigher) {
  let least;
  least = py.max($margin_of_error($differences(one.samples, other.samples)), py.multiply(0.005, py.subtract(weigher.most, weigher.least)));
  return (py.abs(py.subtract(one.payoff, other.payoff)) > least);
});
const $lambda = py.def("_ number boarding", function (_, number, boarding) {
  return ("Round " + py.str(number) + py.str(py.multiply(": boarding", boarding)) + ".");
});
const $lambda$1 = py.def("ship", function (ship) {
  return (py.str(ship) + " loses the initiative, so its side declares first each round.");
});
const $lambda$10 = py.def("ship", function (ship) {
  return (py.str(ship) + " cuts the lines, so that a ship can now try to break away.");
});
const $lambda$11 = py.def("ship enemy", function (ship, enemy) {
  return (py.str(ship) + " breaks away from " + py.str(py.at(ship.names, enemy)) + ".");
});
const $lambda$12 = py.def("ship officer", function (ship, officer) {
  return (py.str(ship.officer(officer)) + " responds to the hazard.");
});
const $lambda$13 = py.def("ship order", function (ship, order) {
  return (py.str(ship) + " spends an Order to " + py.str($order_task(ship.sheet, order)) + ".");
});
const $lambda$14 = py.def("ship action", function (ship, action) {
  return (py.str(ship) + "'s Order to " + py.str($order_in(ship.sheet, action)) + " comes to nothing.");
});
const $lambda$15 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s captain Coordinates, and takes back an Order to give another.");
});
const $lambda$16 = py.def("ship officer", function (ship, officer) {
  return (py.str(ship.officer(officer)) + "'s action comes to nothing.");
});
const $lambda$17 = py.def("", function (..._) {
  return "";
});
const $lambda$18 = py.def("ship number left", function (ship, number, left) {
  return (py.str(ship) + " loses " + py.str(number) + " of its crew, leaving " + py.str(left) + ".");
});
const $lambda$19 = py.def("ship officer damage _", function (ship, officer, damage, _) {
  return (py.str(ship.officer(officer)) + " takes " + py.str(damage) + " damage.");
});
const $lambda$2 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s maneuver lapses, so it declares again.");
});
const $lambda$20 = py.def("ship officer damage _", function (ship, officer, damage, _) {
  return (py.str(ship.officer(officer)) + " takes " + py.str(damage) + " damage and falls.");
});
const $lambda$21 = py.def("ship officer at", function (ship, officer, at) {
  return (py.str(ship.officer(officer)) + " steps into the " + py.str($Station(at).label) + " station.");
});
const $lambda$22 = py.def("ship target", function (ship, target) {
  return (py.str(ship) + "'s harpoon holds fast in " + py.str(py.at(ship.names, target)) + ", to help a Grapple.");
});
const $lambda$23 = py.def("ship salvo", function (ship, salvo) {
  return ("Salvo " + py.str(salvo) + " is below " + py.str(ship) + "'s Damage Threshold of " + py.str(ship.sheet.damage_threshold) + ", and costs no Integrity.");
});
const $lambda$24 = py.def("ship amount left cause", function (ship, amount, left, cause) {
  return (py.str(ship) + " loses " + py.str(amount) + " Armor Integrity to " + py.str($Cause(cause).words) + ", leaving " + py.str(left) + ".");
});
const $lambda$25 = py.def("ship part", function (ship, part) {
  return ("Secure the Ship spares " + py.str(ship) + "'s " + py.str($component_name(ship.sheet, part)) + ".");
});
const $lambda$26 = py.def("ship battery", function (ship, battery) {
  return (py.str(ship) + " cannot Fire or Reload its " + py.str(ship.battery(battery)) + " until the ammunition is collected.");
});
const $lambda$27 = py.def("ship", function (ship) {
  return ("A Fire breaks out aboard " + py.str(ship) + ".");
});
const $lambda$28 = py.def("ship blaze", function (ship, blaze) {
  return py.call(py.at($_BLAZES, blaze), "format", py.keywords(py.dict([["ship", ship]])));
});
const $lambda$29 = py.def("ship breaches", function (ship, breaches) {
  return (py.str(ship) + " is holed, and has " + py.str($counted(breaches, "open Hull Breach", "open Hull Breaches")) + ".");
});
const $lambda$3 = py.def("ship enemy", function (ship, enemy) {
  return (py.str(ship) + " will escape from " + py.str(py.at(ship.names, enemy)) + " at the end of the round, unless it is beaten first.");
});
const $lambda$30 = py.def("ship steps", function (ship, steps) {
  return (py.str(ship) + "'s helm is " + py.str(py.at($_HELM, steps)) + ".");
});
const $lambda$31 = py.def("ship", function (ship) {
  return (py.str(ship) + " loses its next Helm action.");
});
const $lambda$32 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s crew takes heart: its morale is no longer shaken.");
});
const $lambda$33 = py.def("ship", function (ship) {
  return (py.str(ship) + " is Battered.");
});
const $lambda$34 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s crew breaks: from now on it tries only to get away.");
});
const $lambda$35 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s crew gives up the fight.");
});
const $lambda$36 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s crew is outnumbered three to one, and gives up.");
});
const $lambda$37 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s crew has lost its captain and ranking officers, and gives up.");
});
const $lambda$38 = py.def("ship band", function (ship, band) {
  return (py.str(py.at(ship.names, 0)) + " and " + py.str(ship) + " are now at " + py.str($titled($Range(band).label)) + " range.");
});
const $lambda$39 = py.def("_ ending", function (_, ending) {
  return py.call($_ENDINGS, "get", ending, "The battle is over.");
});
const $lambda$4 = py.def("ship helm", function (ship, helm) {
  return (py.str(ship) + " is Grappled, so its " + py.str($titled($Helm(helm).label)) + " comes to nothing.");
});
const $lambda$40 = py.def("value _", function (value, _) {
  return [value];
});
const $lambda$41 = py.def("held _", function (held, _) {
  return py.at(held, 0);
});
const $lambda$42 = py.def("value _", function (value, _) {
  return [value];
});
const $lambda$43 = py.def("held _", function (held, _) {
  return py.bool(py.at(held, 0));
});
const $lambda$44 = py.def("value _", function (value, _) {
  return value;
});
const $lambda$45 = py.def("held _", function (held, _) {
  return held;
});
const $lambda$46 = py.def("name names", function (name, names) {
  return [py.at(names, name)];
});
const $lambda$47 = py.def("held names", function (held, names) {
  return py.at([...names], py.call([...py.call(names, "values")], "index", py.at(held, 0)));
});
const $lambda$48 = py.def("listed names", function (listed, names) {
  let name;
  return [py.sum((function* (py$items) { for (const name of py$items) yield py.shiftLeft(1, py.at(names, name)); })(py.set(listed)))];
});
const $lambda$49 = py.def("held names", function (held, names) {
  let bit, name;
  return [...(function* (py$items) { for (const [name, bit] of py$items) if (py.bool(py.bitAnd(py.shiftRight(py.at(held, 0), bit), 1))) yield name; })(py.call(names, "items"))];
});
const $lambda$5 = py.def("ship enemy", function (ship, enemy) {
  return (py.str(ship) + " keeps " + py.str(py.at(ship.names, enemy)) + " from carrying out its maneuver.");
});
const $lambda$50 = py.def("listed names", function (listed, names) {
  let name;
  return [...(function* (py$items) { for (const name of py$items) yield py.call(listed, "count", name); })(names)];
});
const $lambda$51 = py.def("held names", function (held, names) {
  let _, count, name;
  return [...(function* (py$items) { for (const [name, count] of py$items) for (const _ of py.range(count)) yield name; })(py.zip(names, held, py.keywords(py.dict([["strict", true]]))))];
});
const $lambda$52 = py.def("text _", function (text, _) {
  return hand$written.dice_in(text);
});
const $lambda$53 = py.def("held _", function (held, _) {
  return py.call(py.call("{}d{}{:+}", "format", ...held), "removesuffix", "+0");
});
const $lambda$54 = py.def("objective _", function (objective, _) {
  return $payoff_table(objective);
});
const $lambda$55 = py.def("held _", function (held, _) {
  return $objective_of(held);
});
const $lambda$6 = py.def("ship stance", function (ship, stance) {
  return (py.str(ship) + " " + py.str(py.at($_STANCES, stance)) + ".");
});
const $lambda$7 = py.def("ship target salvo", function (ship, target, salvo) {
  return (py.str(ship) + " rams " + py.str(py.at(ship.names, target)) + " (Salvo " + py.str(salvo) + ").");
});
const $lambda$8 = py.def("ship", function (ship) {
  return (py.str(ship) + "'s Naval Ram takes the shock of the collision, and is Disabled.");
});
const $lambda$9 = py.def("ship target", function (ship, target) {
  return (py.str(ship) + " grapples " + py.str(py.at(ship.names, target)) + ": the ships are bound together.");
});
const $listed = py.def("words", function (words) {
  return py.call(" and ", "join", py.filter(null, [py.call(", ", "join", py.slice(words, undefined, (0 - 1))), ...py.slice(words, (0 - 1), undefined)]));
});
const $margin_of_error = py.def("samples", function (samples) {
  return py.multiply(1.96, py.power(py.divide(py.max($covariance(samples, samples), 0), py.subtract(py.len(samples), 1)), 0.5));
});
const $match_name = py.def("given allowed what", function (given, allowed, what) {
  let name, names;
  names = py.list(allowed);
  if ((!py.is((name = $spelled(given, names)), null))) {
    return name;
  }
  throw new $NavalError(("unknown " + py.str(what) + " " + py.str(hand$written.brief(given)) + ". " + py.str($choices(given, names))));
});
const $mean = py.def("numbers", function (numbers) {
  return py.divide(py.sum(numbers), py.len(numbers));
});
const $menu_entry = py.def("state sheet action", function (state, sheet, action) {
  let at, enemy, group, label, ship;
  [ship, enemy] = py.tuple([py.at(sheet.ships, state.to_move), py.at(sheet.ships, $target_of(state, py.at(state.ships, state.to_move)).index)]);
  [group, label] = py.at($MENU, action);
  return py.tuple([group, py.call(label, "format", py.keywords(py.dict([["batteries", [...(function* (py$items) { for (const at of py$items) yield $battery_name(ship, at); })(py.range(py.len(ship.batteries)))]], ["enemy_batteries", [...(function* (py$items) { for (const at of py$items) yield $battery_name(enemy, at); })(py.range(py.len(enemy.batteries)))]], ["officers", [...(function* (py$items) { for (const at of py$items) yield $officer_name(ship, at, ""); })(py.range(py.len(ship.officers)))]], ["ships", $ship_names(sheet)]])))]);
});
const $narrate = py.def("event sheet", function (event, sheet) {
  let names, officer, ship;
  [names, ship] = py.tuple([$ship_names(sheet), py.at(sheet.ships, event.ship)]);
  if (py.bool(py.isinstance(event, $Happening))) {
    return py.at($SENTENCES, event.kind)($_Subject(ship, py.at(names, event.ship), names, sheet.ships), ...event.details);
  }
  officer = ("from " + py.str($_roller(ship, event.purpose)));
  return $describe_roll(event, py.at(names, event.ship), $REPORTS, py.dict([[$Reason.OFFICER, officer]]));
});
const $objective_of = py.def("table", function (table) {
  let key, name, names, payoffs, value;
  names = [...(function* (py$items) { for (const [name, payoffs] of py$items) if ((py.eq(py.list(payoffs), table))) yield name; })(py.call(hand$written.stock_objectives(), "items"))];
  return (py.bool(names) ? py.at(names, 0) : py.dict((function* (py$items) { for (const [key, value] of py$items) yield [key, py.divide(value, 1000)]; })(py.zip($OUTCOMES, table, py.keywords(py.dict([["strict", true]]))))));
});
const $officer_name = py.def("ship index article", function (ship, index, article = "the ") {
  let officer;
  return $_told_apart([...(function* (py$items) { for (const officer of py$items) yield py.or(() => officer.name, () => py.add(article, $_title(officer))); })(ship.officers)], index);
});
const $order_in = py.def("ship action", function (ship, action) {
  if ((action >= 165)) {
    return $order_task(ship, py.subtract(action, 165));
  }
  if ((85 <= action && action < 161)) {
    return $order_task(ship, py.subtract(action, 85));
  }
  return ("Fire the " + py.str($battery_name(ship, ((action >= 85) ? py.subtract(action, 161) : py.floorDivide(py.subtract(action, 25), 15)))));
});
const $order_task = py.def("ship order", function (ship, order) {
  let battery;
  if (($Order.REPAIR_BATTERY <= order && order < $Order.BRACE)) {
    battery = py.modulo(py.subtract(order, $Order.REPAIR_BATTERY), 4);
    return py.call(py.at($_ORDERS, $Order(py.subtract(order, battery))), "format", py.keywords(py.dict([["battery", $battery_name(ship, battery)]])));
  }
  return py.at($_ORDERS, $Order(order));
});
const $outcome_of = py.def("roll is_attack", function (roll, is_attack) {
  if (((py.is(roll.dc, null)) || (!py.bool(roll.faces)))) {
    return null;
  }
  if (py.bool(is_attack)) {
    return (py.bool($hits(roll.result, roll.modifier, roll.dc)) ? "hit" : "miss");
  }
  return ((py.add(roll.result, roll.modifier) >= roll.dc) ? "success" : "failure");
});
const $part_name = py.def("sheet ship kind index", function (sheet, ship, kind, index) {
  if ((py.eq(kind, "battery"))) {
    return $battery_name(py.at(sheet.ships, ship), index);
  }
  if ((py.eq(kind, "officer"))) {
    return $officer_name(py.at(sheet.ships, ship), index, "");
  }
  return ((py.eq(kind, "station")) ? $Station(index).label : (py.str(py.at(py.tuple(["First", "Second", "Third"]), index)) + " Fire"));
});
const $payoff_table = py.def("objective", function (objective) {
  let defaults, given, key, own, usual;
  if (py.bool(py.isinstance(objective, py.str))) {
    return py.list(py.at(hand$written.stock_objectives(), objective));
  }
  given = (function* (py$items) { for (const key of py$items) yield py.getattr(objective, key); })($OUTCOMES);
  defaults = py.at(hand$written.stock_objectives(), "fight");
  return [...(function* (py$items) { for (const [own, usual] of py$items) yield ((py.is(own, null)) ? usual : py.round(py.multiply(own, 1000))); })(py.zip(given, defaults, py.keywords(py.dict([["strict", true]]))))];
});
const $plain_name = py.def("text", function (text) {
  let part;
  return py.call(":", "join", (function* (py$items) { for (const part of py$items) yield py.call(py.call(new RegExp("[\\s_\\-\\u2010-\\u2015]+", "g"), "sub", "-", part), "strip", "-"); })(py.call(py.call(text, "casefold"), "split", ":")));
});
const $playouts_of = py.def("found changes", function (found, changes) {
  return $Playouts(py.keywords(py.dict([["payoffs", [py.at(found, $Found.PAYOFF), py.at(found, $Found.OTHER_PAYOFF)]], ["winners", py.at(found, $Found.WINNER)], ["escaped", py.at(found, $Found.ESCAPED)], ["goes_on", py.at(found, $Found.GOES_ON)], ["signatures", py.at(found, $Found.SIGNATURE)], ["decisions", py.at(found, $Found.DECISIONS)], ["changes", changes]])));
});
const $pruned = py.def("value goes path", function (value, goes, path = "") {
  let each, key, paths;
  if (py.bool(py.isinstance(value, py.list))) {
    return [...(function* (py$items) { for (const each of py$items) yield $pruned(each, goes, path); })(value)];
  }
  if (((!py.bool(py.isinstance(value, py.dict))) || py.bool(py.call(path, "endswith", "meta")))) {
    return py.deepcopy(value);
  }
  paths = py.dict((function* (py$items) { for (const key of py$items) yield [key, py.call((py.str(path) + "." + py.str(key)), "lstrip", ".")]; })(value));
  return py.dict((function* (py$items) { for (const [key, each] of py$items) if ((!py.bool(goes(py.at(paths, key))))) yield [key, $pruned(each, goes, py.at(paths, key))]; })(py.call(value, "items")));
});
const $reason_for = py.def("chosen rivals weigher", function (chosen, rivals, weigher) {
  let lead, other, own, rival, sentence, why;
  if ((!py.bool(rivals))) {
    return "There is no other choice.";
  }
  rival = py.max(rivals, py.keywords(py.dict([["key", py.def("each", function (each) {
    return each.payoff;
  })]])));
  [lead, [own, other]] = py.tuple([py.subtract(chosen.payoff, rival.payoff), $_names(chosen.move, rival.move)]);
  if ((!py.bool($is_clear(chosen, rival, weigher)))) {
    why = $_this_round(chosen, rival, weigher);
    sentence = (py.str(own) + " is about as good as " + py.str(other) + py.str(py.and(() => why, () => py.add(", and ", why))) + ".");
  } else {
    if ((lead > 0)) {
      why = $difference_between(chosen, rival, weigher);
      sentence = (py.str(own) + " beats " + py.str(other) + " by " + py.format(lead, (".2f")) + py.str(py.and(() => why, () => py.add(": ", why))) + ".");
    } else {
      why = $difference_between(rival, chosen, weigher);
      sentence = ("in these trials " + py.str(other) + " beats " + py.str(own) + " by " + py.format((0 - lead), (".2f")) + py.str(py.and(() => why, () => py.add(": ", why))) + ".");
    }
  }
  return py.add(py.call(py.at(sentence, 0), "upper"), py.slice(sentence, 1, undefined));
});
const $refuse = py.def("wrong problem", function (wrong, problem) {
  $require((!py.bool(wrong)), problem);
});
const $rehearse = py.def("trial choose", function* (trial, choose) {
  let action, is_chosen, legal, offered, reported, turn;
  [turn, reported] = py.tuple([py.tuple([trial.to_move, trial.round]), py.len(trial.history)]);
  offered = [];
  while ((py.eq(py.tuple([trial.to_move, trial.round]), turn))) {
    legal = trial.legal();
    if (py.bool((is_chosen = py.or(() => (py.len(legal) > 1), () => (!py.bool(offered)))))) {
      if (((py.len(trial.history) > reported) && py.bool(py.call(py.set(offered), "isdisjoint", legal)))) {
        return null;
      }
      [offered, reported] = py.tuple([legal, py.len(trial.history)]);
    }
    action = (py.bool(is_chosen) ? py.at(trial.ruleset.actions, choose()) : py.at(legal, 0));
    yield py.tuple([action, is_chosen]);
    trial.follow([...trial.actions, action]);
  }
});
const $require = py.def("holds problem", function (holds, problem) {
  if ((!py.bool(holds))) {
    throw new $NavalError(problem);
  }
});
const $result_of = py.def("rules state names", function (rules, state, names) {
  let at, enemy, escaped, judge, name, outcomes, ship, ships, tallies, victors, winner;
  ships = py.range(state.ship_count);
  tallies = [...(function* (py$items) { for (const ship of py$items) yield py.dict((function* (py$items) { for (const [at, name] of py$items) yield [name, py.int(rules.tally(state, ship, at))]; })(py.enumerate(rules.tallies))); })(ships)];
  outcomes = [...(function* (py$items) { for (const enemy of py$items) yield $Outcome(rules.outcome(state, enemy)); })(py.slice(ships, 1, undefined))];
  [winner, escaped] = (function* (py$items) { for (const judge of py$items) yield judge(py.at(outcomes, 0), py.at(outcomes, (0 - 1))); })(py.tuple([$winner_of, $escaper_of]));
  victors = ((py.eq(winner, -1)) ? "Nobody" : $listed(py.list((py.bool(winner) ? py.slice(names, 1, undefined) : py.slice(names, undefined, 1)))));
  return $Result(py.keywords(py.dict([["ending", py.at(rules.endings, state.ending)], ["payoffs", py.tuple((function* (py$items) { for (const ship of py$items) yield rules.payoff(state, ship); })(ships))], ["rounds", py.int(state.round)], ["tallies", py.tuple(tallies)], ["winner", ((py.eq(winner, -1)) ? null : winner)], ["escaped", ((py.eq(escaped, -1)) ? null : escaped)], ["text", (py.str(victors) + " won: " + py.str($_fates(outcomes, names)) + ".")]])));
});
const $roll = py.def("state purpose ship count sides edge modifier dc", function (state, purpose, ship, count, sides, edge, modifier, dc) {
  let _, asked, is_bare, made, table, target, terms;
  table = state.table;
  if ((py.is(table, null))) {
    return $_roll_unseen(state, purpose, ship, count, sides, edge, modifier, dc);
  }
  target = ((py.eq(dc, -1000)) ? null : py.int(dc));
  is_bare = py.and(() => (!py.eq(sides, 20)), () => (py.eq(modifier, 0)), () => (py.eq(dc, -1000)));
  terms = (py.bool(is_bare) ? py.tuple([]) : table.take_terms());
  asked = $Roll(purpose, ship, count, sides, edge, py.int(modifier), target, terms);
  if ((py.is(table.supplied, null))) {
    made = $settle(asked, [...(function* (py$items) { for (const _ of py$items) yield py.add($below(state.dice, sides), 1); })(py.range(py.add(count, py.abs(edge))))]);
  } else {
    if (py.bool(table.supplied)) {
      made = $settle(asked, py.call(table.supplied, "pop", 0));
    } else {
      throw new $RollNeeded(asked);
    }
  }
  py.call(table.events, "append", made);
  return made.result;
});
const $rounded = py.def("number", function (number) {
  return py.divide(py.round(py.multiply(number, 1000)), 1000);
});
const $scenario_of = py.def("ruleset sheet source name", function (ruleset, sheet, source, name) {
  let error, ship;
  try {
    if ((py.eq(py.tuple([sheet.round, sheet.ending]), py.tuple([1, "none"])))) {
      sheet.ships = [...(function* (py$items) { for (const ship of py$items) yield $_afresh(ship, ruleset); })(sheet.ships)];
    }
    return $Scenario(name, ruleset, sheet, ruleset.build(sheet));
  } catch (py$error) {
    if (!py.isinstance(py$error, $NavalError)) throw py$error;
    error = py$error;
    throw new $SheetError((py.str(source) + ": " + py.str(error)));
  }
});
const $seat_ships = py.def("state sheet", function* (state, sheet) {
  let entry, index;
  state.ship_count = py.len(sheet.ships);
  for ([index, entry] of py.enumerate(sheet.ships)) {
    py.at(state.ships, index).index = index;
    yield py.tuple([py.at(state.ships, index), entry, ("ships[" + py.str(index) + "]")]);
  }
});
const $settle = py.def("asked thrown", function (asked, thrown) {
  let every_face, face, faces, high, kept, low, needed, numbers, whole;
  faces = (py.bool(py.isinstance(thrown, py.bitOr(py.list, py.tuple))) ? py.tuple(thrown) : py.tuple([thrown]));
  whole = py.all((function* (py$items) { for (const face of py$items) yield py.and(() => py.isinstance(face, py.Integral), () => (!py.bool(py.isinstance(face, py.bool)))); })(faces));
  numbers = (py.bool(whole) ? py.tuple(py.map(py.int, faces)) : py.tuple([]));
  [low, high, needed] = py.tuple([asked.count, py.multiply(asked.count, asked.sides), py.add(asked.count, py.abs(asked.edge))]);
  if (((py.eq(py.len(numbers), 1)) && (low <= py.at(numbers, 0) && py.at(numbers, 0) <= high))) {
    return py.replace(asked, py.keywords(py.dict([["faces", numbers], ["result", py.at(numbers, 0)]])));
  }
  if (((py.eq(py.len(numbers), needed)) && py.bool(py.all((function* (py$items) { for (const face of py$items) yield (1 <= face && face <= asked.sides); })(numbers))))) {
    kept = ((py.eq(asked.edge, 0)) ? py.sum(numbers) : ((py.eq(asked.edge, 1)) ? py.max(numbers) : py.min(numbers)));
    return py.replace(asked, py.keywords(py.dict([["faces", numbers], ["result", kept]])));
  }
  every_face = ((needed > 1) ? (", or all " + py.str(needed) + " faces") : "");
  throw new $NavalError((py.str(hand$written.brief(thrown)) + " is not a roll of " + py.str(asked.dice) + ": give a number from " + py.str(low) + " to " + py.str(high) + py.str(every_face) + "."));
});
const $sheet_of = py.def("ruleset state model sheet ship", function (ruleset, state, model, sheet, ship, own = py.dict()) {
  let at, ships, table;
  ships = [...(function* (py$items) { for (const at of py$items) yield ship(py.at(state.ships, at), (py.bool(sheet) ? py.at(sheet.ships, at) : null)); })(py.range(state.ship_count))];
  ships = (py.bool(state.ending) ? [...(function* (py$items) { for (const table of py$items) yield py.bitOr(table, py.dict([["after_battle", true]])); })(ships)] : ships);
  return $copy_out(state, model, sheet, py.keywords(py.dict([["version", 1], ["ruleset", ruleset], ["ships", ships], ...own.items()])));
});
const $ship_names = py.def("sheet", function (sheet) {
  let index, name, names, ship;
  names = [...(function* (py$items) { for (const [index, ship] of py$items) yield py.or(() => ship.name, () => ("Ship " + py.str(index))); })(py.enumerate(sheet.ships))];
  return [...(function* (py$items) { for (const [index, name] of py$items) yield ((py.call(names, "count", name) > 1) ? (py.str(name) + " (" + py.str(index) + ")") : name); })(py.enumerate(names))];
});
const $shot_at = py.def("target name shot", function (target, name, shot) {
  let _, ammunition, part;
  if ((shot >= $Shot.OFFICER)) {
    return ("the officer at " + py.str(name) + "'s " + py.str($Station(py.subtract(shot, $Shot.OFFICER)).label) + " station");
  }
  if ((shot >= $Shot.BATTERY)) {
    return (py.str(name) + "'s " + py.str($battery_name(target, py.subtract(shot, $Shot.BATTERY))));
  }
  [part, _, ammunition] = py.call($Shot(shot).label, "partition", "-");
  return ((py.eq(shot, $Shot.HULL)) ? name : py.add((py.str(name) + "'s " + py.str(part)), py.multiply((" with " + py.str(ammunition) + " shot"), py.bool(ammunition))));
});
const $spelled = py.def("given names", function (given, names) {
  let bare, name;
  if ((!py.bool(py.isinstance(given, py.str)))) {
    return null;
  }
  if ((py.isIn(given, names))) {
    return py.at(names, py.call(names, "index", given));
  }
  bare = $bare_name(given);
  return py.next((function* (py$items) { for (const name of py$items) if ((py.eq($bare_name(name), bare))) yield name; })(names), null);
});
const $spelled_out = py.def("trial choose", function (trial, choose) {
  let action, actions, entry, is_chosen, is_passive, is_secret, labels, lines, numbers, reported, rules;
  [rules, actions, numbers, lines, labels] = py.tuple([trial.ruleset, py.list(), py.list(), py.list(), py.list()]);
  reported = [];
  for ([action, is_chosen] of $rehearse(trial, choose)) {
    actions = py.inPlace(py.add, actions, py.multiply([action], is_chosen));
    py.call(numbers, "append", py.call(rules.actions, "index", action));
    entry = trial.choice(action);
    py.call(lines, "append", py.at(entry, "text"));
    py.call(labels, "append", py.at(entry, "label"));
    py.call(reported, "append", py.len(trial.history));
    is_passive = (py.eq(py.at(numbers, (0 - 1)), rules.harmless(rules.mask(trial.state))));
  }
  if ((py.bool(is_passive) && (py.eq(py.len(trial.history), py.at(reported, (0 - 1)))) && (py.len(lines) > 1))) {
    [lines, labels] = py.tuple([py.slice(lines, undefined, (0 - 1)), py.slice(labels, undefined, (0 - 1))]);
  }
  is_secret = py.and(() => (py.eq(py.at(reported, 0), py.len(trial.history))), () => (!py.bool(trial.pending_roll)));
  return $Move(actions, numbers, lines, labels, is_secret);
});
const $take_declarations = py.def("state", function (state) {
  let allowed, at, declaration, declared, early, index, mask, ship, why;
  declared = py.dict((function* (py$items) { for (const ship of py$items) if ((!py.eq(ship.declared, -1))) yield [ship.index, ship.declared]; })(py.slice(state.ships, undefined, state.ship_count)));
  if ((py.bool(declared) && (py.eq(state.declares_first, -1)))) {
    state.declares_first = $side_of(py.min(declared));
  }
  for (index of declared) {
    py.at(state.ships, index).declared = -1;
  }
  while (py.bool(declared)) {
    index = $next_to_declare(state);
    if ((!py.isIn(index, declared))) {
      early = py.min(declared);
      why = ("ship " + py.str(index) + " declares before it. Give that one's `declared` too, or change `declares_first`.");
      why = (py.bool($is_fighting(py.at(state.ships, early))) ? why : "the ship has left the battle.");
      throw new $NavalError(("ships[" + py.str(early) + "].declared = " + py.str(py.repr(py.at($HELM_NAMES, py.at(declared, early)))) + ": " + py.str(why)));
    }
    [mask, declaration] = py.tuple([py.zeros(py.len($HELM_NAMES), py.int8), py.call(declared, "pop", index)]);
    $legal_declarations(state, py.at(state.ships, index), mask);
    if ((!py.bool(py.at(mask, declaration)))) {
      allowed = $choices("", (function* (py$items) { for (const at of py$items) yield py.at($HELM_NAMES, at); })(py.flatnonzero(mask)));
      throw new $NavalError(("ships[" + py.str(index) + "].declared = " + py.str(py.repr(py.at($HELM_NAMES, declaration))) + ": is not legal here. " + py.str(allowed)));
    }
    $declare(state, py.at(state.ships, index), declaration);
  }
});
const $take_plan = py.def("state ship entry", function (state, ship, entry) {
  let action, allowed, at, index, mask, name, officer, plan, task, trial, where;
  [where, plan, trial] = py.tuple([("ships[" + py.str(ship.index) + "]"), ship.plan, py.call(ship, "copy")]);
  for ([task, officer] of py.zip(plan.tasks, entry.officers, py.keywords(py.dict([["strict", false]])))) {
    task.duty = py.call($DUTY_NAMES, "index", officer.action);
    if ((!py.eq(task.duty, $Duty.NONE))) {
      task.target = ((py.is(officer.target, null)) ? $first_enemy(state, ship).index : officer.target);
    }
  }
  $at_most(("the length of " + py.str(where) + ".plan"), py.len(entry.plan), ship.budget, "the ship's Orders this round");
  for (name of py.sorted(entry.plan, py.keywords(py.dict([["key", py.def("order", function (order) {
    return $giving_order($_action_of(order));
  })]])))) {
    [action, plan.at_second] = py.tuple([$_action_of(name), py.call(name, "endswith", ":second")]);
    $require(py.or(() => $has_second_enemy(state, ship), () => (!py.bool(plan.at_second))), (py.str(where) + ".plan: " + py.str(py.repr(name)) + " has no second enemy."));
    if ((!py.bool($could_order(state, ship, action, trial, $_empty_mask())))) {
      $legal_orders(state, ship, (mask = $_empty_mask()));
      allowed = $choices("", (function* (py$items) { for (const at of py$items) yield py.at($ACTION_NAMES, at); })(py.flatnonzero(mask)));
      throw new $NavalError((py.str(where) + ".plan: " + py.str(py.repr(name)) + " is not a legal Order here. " + py.str(allowed)));
    }
    $give_order(state, ship, action);
  }
  for (index of py.range(ship.officer_count)) {
    task = py.at(plan.tasks, index);
    $require(py.or(() => (py.eq(task.duty, $Duty.NONE)), () => $could_act(state, ship, index, trial, $_empty_mask())), (py.str(where) + ".officers[" + py.str(index) + "].action = " + py.str(py.repr(py.at($DUTY_NAMES, task.duty))) + ": this officer cannot do that here."));
  }
  $require(py.or(() => $has_second_enemy(state, ship), () => (!py.bool(entry.at_second))), (py.str(where) + ".at_second: there is no second enemy."));
  plan.at_second = entry.at_second;
  $require($settle_plan(ship, py.len(entry.plan)), (py.str(where) + ".plan: 'reassigning' needs one Order withdrawn."));
});
const $tempered = py.def("table temperament", function (table, temperament) {
  let at, excess, least, lowest, most, outcome, payoff, payoffs, span;
  if (((py.is(temperament, null)) || (py.eq(temperament, "none")))) {
    return table;
  }
  [lowest, span] = py.tuple([py.min(table), py.subtract(py.max(table), py.min(table))]);
  payoffs = [...table];
  for ([outcome, [least, most]] of py.call(py.at($TEMPERAMENTS, temperament).bounds, "items")) {
    at = py.call($OUTCOMES, "index", outcome);
    py.place(payoffs, at).value = py.min(py.max(py.at(table, at), py.add(lowest, py.multiply(least, span))), py.add(lowest, py.multiply(most, span)));
  }
  excess = py.max(1, py.divide(py.max((function* (py$items) { for (const payoff of py$items) yield py.abs(payoff); })(payoffs)), py.multiply(10, 1000)));
  return [...(function* (py$items) { for (const payoff of py$items) yield py.round(py.divide(payoff, excess)); })(payoffs)];
});
const $titled = py.def("label", function (label) {
  let word;
  return py.call(" ", "join", (function* (py$items) { for (const word of py$items) yield ((py.isIn(word, py.tuple(["the", "for", "a", "off"]))) ? word : py.call(word, "capitalize")); })(py.call(label, "split", "-")));
});
const $unweighed = py.def("start chances", function (start, chances) {
  let action, chance, named, ranked, told;
  ranked = py.sorted(py.call(chances, "items"), py.keywords(py.dict([["key", py.def("item", function (item) {
    return py.tuple([(0 - py.at(item, 1)), py.at(item, 0)]);
  })]])));
  [named, told] = py.tuple([[...(function* (py$items) { for (const [action, chance] of py$items) yield py.tuple([py.at(start.ruleset.actions, action), chance]); })(ranked)], start.explanations()]);
  return [...(function* (py$items) { for (const [action, chance] of py$items) yield $Alternative(action, chance, py.at(told, action), [action]); })(named)];
});
const $weighed = py.def("start move chances seed judge", function (start, move, chances, seed, judge) {
  let ranked, weigher, worths;
  weigher = $Weigher(start, seed, judge);
  worths = weigher.weigh(weigher.shortlist(move, chances));
  ranked = py.sorted(worths, py.keywords(py.dict([["key", py.def("each", function (each) {
    return py.tuple([(0 - each.probability), (0 - each.payoff)]);
  })]])));
  return py.tuple([py.list(py.map($_alternative, ranked)), $reason_for(py.at(worths, 0), py.slice(worths, 1, undefined), weigher)]);
});

const $Battle = py.classOf({}, {
  __init__: ["function", $Battle$__init__],
  _as_data: ["function", $Battle$_as_data],
  _begin: ["function", $Battle$_begin],
  _books: ["property", $Battle$_books],
  _carry_out: ["function", $Battle$_carry_out],
  _checked_mark: ["function", $Battle$_checked_mark],
  _choice: ["function", $Battle$_choice],
  _first_mover: ["NoneType", null],
  _generated: ["function", $Battle$_generated],
  _is_rehearsal: ["bool", false],
  _legal_number: ["function", $Battle$_legal_number],
  _only_choice: ["function", $Battle$_only_choice],
  _sentence: ["function", $Battle$_sentence],
  _why_nobody_moves: ["property", $Battle$_why_nobody_moves],
  checked_ship: ["function", $Battle$checked_ship],
  choice: ["function", $Battle$choice],
  choices: ["function", $Battle$choices],
  clone: ["function", $Battle$clone],
  events: ["property", $Battle$events],
  explain: ["function", $Battle$explain],
  explanations: ["function", $Battle$explanations],
  follow: ["function", $Battle$follow],
  history: ["property", $Battle$history],
  legal: ["function", $Battle$legal],
  log: ["property", $Battle$log],
  mark: ["function", $Battle$mark],
  marks: ["function", $Battle$marks],
  names: ["property", $Battle$names],
  narrate: ["function", $Battle$narrate],
  opening: ["property", $Battle$opening],
  pending_action: ["property", $Battle$pending_action],
  pending_event: ["property", $Battle$pending_event],
  play: ["function", $Battle$play],
  rehearsal: ["function", $Battle$rehearsal],
  request: ["property", $Battle$request],
  result: ["property", $Battle$result],
  roll: ["function", $Battle$roll],
  round: ["property", $Battle$round],
  sheet: ["function", $Battle$sheet],
  steps: ["property", $Battle$steps],
  take: ["function", $Battle$take],
  to_move: ["property", $Battle$to_move],
});
const $Scenario = py.classOf({name: null, ruleset: null, sheet: null, state: null}, {});
const $ExportedCaptain = py.classOf({}, {
  _warnings: ["function", $ExportedCaptain$_warnings],
  consider: ["function", $ExportedCaptain$consider],
  greedy: ["function", $ExportedCaptain$greedy],
  judge: ["function", $ExportedCaptain$judge],
  plays: ["function", $ExportedCaptain$plays],
  probabilities: ["function", $ExportedCaptain$probabilities],
  value: ["function", $ExportedCaptain$value],
  view: ["function", $ExportedCaptain$view],
  warnings: ["function", $ExportedCaptain$warnings],
  _going_on: ["function", $PolicyCaptain$_going_on],
  chooser: ["function", $PolicyCaptain$chooser],
  advise: ["function", $Captain$advise],
  move: ["function", $Captain$move],
  rollouts: ["int", 0],
});
const $Navigator = py.classOf({}, {
  __init__: ["function", $Navigator$__init__],
  chooser: ["function", $Navigator$chooser],
  kind: ["function", $Navigator$kind],
  advise: ["function", $Captain$advise],
  consider: ["function", $Captain$consider],
  greedy: ["function", $Captain$greedy],
  judge: ["function", $Captain$judge],
  move: ["function", $Captain$move],
  plays: ["function", $Captain$plays],
  rollouts: ["int", 0],
  warnings: ["function", $Captain$warnings],
});
const $RandomCaptain = py.classOf({}, {
  chooser: ["function", $RandomCaptain$chooser],
  consider: ["function", $RandomCaptain$consider],
  kind: ["function", $RandomCaptain$kind],
  name: ["str", "random"],
  advise: ["function", $Captain$advise],
  greedy: ["function", $Captain$greedy],
  judge: ["function", $Captain$judge],
  move: ["function", $Captain$move],
  plays: ["function", $Captain$plays],
  rollouts: ["int", 0],
  warnings: ["function", $Captain$warnings],
});
const $ScriptedCaptain = py.classOf({}, {
  __init__: ["function", $ScriptedCaptain$__init__],
  chooser: ["function", $ScriptedCaptain$chooser],
  kind: ["function", $ScriptedCaptain$kind],
  plays: ["function", $ScriptedCaptain$plays],
  advise: ["function", $Captain$advise],
  consider: ["function", $Captain$consider],
  greedy: ["function", $Captain$greedy],
  judge: ["function", $Captain$judge],
  move: ["function", $Captain$move],
  rollouts: ["int", 0],
  warnings: ["function", $Captain$warnings],
});
const $View = py.classOf({}, {_driver_mask: ["function", $View$_driver_mask]});
const $NavalError = class NavalError extends Error { name = "NavalError"; };
const $SheetError = class SheetError extends $NavalError { name = "SheetError"; };
const $IllegalActionError = class IllegalActionError extends $NavalError { name = "IllegalActionError"; };
const $NotItsTurnError = class NotItsTurnError extends $NavalError { name = "NotItsTurnError"; };
const $Commander = record(12, {kind: [0, Int8Array, 0], number: [4, Int32Array, 0], rollouts: [8, Int32Array, 0]});
const $Stream = record(16, {a: [0, Int32Array, 0], b: [4, Int32Array, 0], c: [8, Int32Array, 0], counter: [12, Int32Array, 0]});
const $Seat = record(28, {captain: [0, $Commander, 0], stream: [12, $Stream, 0]});
const $RoundPlan = record(8, {round: [0, Int16Array, 0], heads: [2, Int16Array, 3]});
const $Contact = record(13, {range: [0, Int8Array, 0], moves: [1, Int8Array, 2], ram_damage: [3, Int8Array, 2], rammed: [5, Int8Array, 2], harpoons: [7, Int8Array, 2], grappled: [9, Uint8Array, 0], boarding: [10, Uint8Array, 0], first_clash: [11, Uint8Array, 0], lines_cut: [12, Uint8Array, 0]});
const $Effects = record(13, {
  stance: [0, Int8Array, 0],
  committed: [1, Uint8Array, 0],
  coordination: [2, Int8Array, 0],
  contained_fires: [3, Int8Array, 0],
  fresh_fires: [4, Int8Array, 0],
  older_fires: [5, Int8Array, 0],
  flooding_advantage: [6, Uint8Array, 0],
  aimed: [7, Int8Array, 0],
  spotted: [8, Int8Array, 0],
  ranged: [9, Int8Array, 0],
  secured: [10, Int8Array, 0],
  protected: [11, Int8Array, 0],
  surrendering: [12, Uint8Array, 0],
});
const $Battery = record(26, {
  count: [0, Int8Array, 0],
  salvo: [2, Int16Array, 0],
  reload: [4, Int8Array, 0],
  max_range: [5, Int8Array, 0],
  crew: [6, Int8Array, 0],
  mounts: [7, Int8Array, 0],
  artillery: [8, Uint8Array, 0],
  efficient: [9, Uint8Array, 0],
  indirect: [10, Uint8Array, 0],
  harpoon: [11, Uint8Array, 0],
  full_gunners: [12, Int16Array, 0],
  gunners: [14, Int16Array, 0],
  reload_boxes: [16, Int8Array, 0],
  damage: [17, Int8Array, 0],
  scattered: [18, Uint8Array, 0],
  crew_wounded: [19, Uint8Array, 0],
  crew_wounded_next: [20, Uint8Array, 0],
  crewed_weapons: [21, Int8Array, 0],
  boxes_after_firing: [22, Int8Array, 0],
  hull_damage: [23, Int8Array, 2],
});
const $Volley = record(8, {ordered: [0, Uint8Array, 0], shot: [1, Int8Array, 0], hit: [2, Uint8Array, 0], critical: [3, Uint8Array, 0], salvo: [4, Int16Array, 0], officer: [6, Int8Array, 0]});
const $Task = record(3, {duty: [0, Int8Array, 0], target: [1, Int8Array, 0], damage: [2, Int8Array, 0]});
const $Plan = record(118, {orders_left: [0, Int8Array, 0], at_second: [1, Uint8Array, 0], support_orders: [2, Int8Array, 0], orders: [3, Int8Array, 29], volleys: [32, $Volley, 8], tasks: [96, $Task, 7]});
const $Officer = record(20, {
  stations: [0, Int8Array, 0],
  hero: [1, Uint8Array, 0],
  modifier: [2, Int8Array, 0],
  armor_class: [3, Int8Array, 0],
  max_hit_points: [4, Int16Array, 0],
  mending: [6, Uint8Array, 0],
  attack_dice: [7, Int8Array, 0],
  attack_sides: [8, Int8Array, 0],
  attack_plus: [9, Int8Array, 0],
  attack_rolls: [10, Uint8Array, 0],
  attack_bonus: [11, Int8Array, 0],
  attack_type: [12, Int8Array, 0],
  attack_range: [13, Int8Array, 0],
  hit_points: [14, Int16Array, 0],
  holding: [16, Int8Array, 0],
  attack_uses: [17, Int8Array, 0],
  acted: [18, Uint8Array, 0],
});
const $Ship = record(500, {
  index: [0, Int8Array, 0],
  objective: [2, Int16Array, 12],
  max_integrity: [26, Int8Array, 0],
  max_armor_integrity: [27, Int8Array, 0],
  armor_class: [28, Int8Array, 0],
  damage_threshold: [30, Int16Array, 0],
  constitution: [32, Int8Array, 0],
  speed: [34, Int16Array, 0],
  maneuverability: [36, Int8Array, 0],
  orders: [37, Int8Array, 0],
  crew_quality: [38, Int8Array, 0],
  sailing_crew: [40, Int16Array, 0],
  automation: [42, Int16Array, 0],
  full_sailors: [44, Int16Array, 0],
  full_marines: [46, Int16Array, 0],
  ram_salvo: [48, Int16Array, 0],
  hull_segment: [50, Int16Array, 0],
  breaks: [52, Uint8Array, 0],
  oars: [53, Uint8Array, 0],
  naval_ram: [54, Uint8Array, 0],
  grappling_ram: [55, Uint8Array, 0],
  bilge_pumps: [56, Uint8Array, 0],
  deck_nets: [57, Uint8Array, 0],
  resistances: [58, Int16Array, 0],
  immunities: [60, Int16Array, 0],
  battery_count: [62, Int8Array, 0],
  officer_count: [63, Int8Array, 0],
  holders: [64, Int8Array, 5],
  fallen: [69, Int8Array, 0],
  attackers: [70, Int8Array, 0],
  fate: [71, Int8Array, 0],
  integrity: [72, Int8Array, 0],
  armor_integrity: [73, Int8Array, 0],
  sailors: [74, Int16Array, 0],
  marines: [76, Int16Array, 0],
  active_crew: [78, Int16Array, 0],
  crewing: [80, Int8Array, 0],
  ram_blow: [81, Int8Array, 2],
  ram_recoil: [83, Int8Array, 0],
  present_speed: [84, Int16Array, 0],
  handling: [86, Int8Array, 0],
  max_orders: [87, Int8Array, 0],
  supply: [88, Int8Array, 0],
  emergency_repair_used: [89, Uint8Array, 0],
  patched: [90, Uint8Array, 0],
  flooding: [91, Int8Array, 0],
  breaches: [92, Int8Array, 0],
  critical_breaches: [93, Int8Array, 0],
  fires: [94, Int8Array, 4],
  rigging_damaged: [98, Uint8Array, 0],
  rigging_tangled: [99, Uint8Array, 0],
  rigging_disabled: [100, Uint8Array, 0],
  helm_damage: [101, Int8Array, 0],
  helm_lost: [102, Uint8Array, 0],
  knocked_off_course: [103, Uint8Array, 0],
  morale_shaken: [104, Uint8Array, 0],
  overboard: [105, Int8Array, 0],
  blocked_stations: [106, Int8Array, 0],
  ram_disabled: [107, Uint8Array, 0],
  nets_raised: [108, Uint8Array, 0],
  braced: [109, Uint8Array, 0],
  orders_lost: [110, Int8Array, 0],
  hazard_due: [111, Uint8Array, 0],
  hazard: [112, Int8Array, 0],
  broken: [113, Uint8Array, 0],
  battered_tested: [114, Uint8Array, 0],
  crippled_tested: [115, Uint8Array, 0],
  pressed: [116, Uint8Array, 0],
  prepared_for_contact: [117, Uint8Array, 0],
  rally_used: [118, Uint8Array, 0],
  rally_die: [119, Int8Array, 0],
  assessed: [120, Int8Array, 0],
  watching: [121, Int8Array, 0],
  declared: [122, Int8Array, 0],
  helm_target: [123, Int8Array, 0],
  budget: [124, Int8Array, 0],
  effects: [125, $Effects, 0],
  batteries: [138, $Battery, 4],
  plan: [242, $Plan, 0],
  officers: [360, $Officer, 7],
});
const $BaseState = record(1560, {
  dice: [0, $Stream, 0],
  round: [16, Int16Array, 0],
  ship_count: [18, Int8Array, 0],
  to_move: [19, Int8Array, 0],
  ending: [20, Int8Array, 0],
  phase: [21, Int8Array, 0],
  declares_first: [22, Int8Array, 0],
  round_limit: [24, Int16Array, 0],
  boarding_rounds: [26, Int8Array, 0],
  criticals: [27, Uint8Array, 0],
  hazards: [28, Uint8Array, 0],
  extinguish: [29, Uint8Array, 0],
  boarding_ends: [30, Uint8Array, 0],
  foul_wind: [31, Uint8Array, 0],
  contacts: [32, $Contact, 2],
  ships: [58, $Ship, 3],
});
const $Accounts = record(96, {payoffs: [0, Float64Array, 2], second_reward: [16, Float64Array, 0], owed: [24, Float64Array, 3], tallied: [48, Float64Array, 3], gains: [72, Float64Array, 3]});
const $Slot = record(1768, {
  over: [0, Uint8Array, 0],
  asked: [1, Uint8Array, 0],
  learner: [2, Int8Array, 0],
  scenario: [4, Int32Array, 0],
  seed: [8, BigInt64Array, 0],
  next_seed: [16, BigInt64Array, 0],
  potential: [24, Float64Array, 0],
  seats: [32, $Seat, 2],
  plans: [88, $RoundPlan, 3],
  state: [112, $BaseState, 0],
  accounts: [1672, $Accounts, 0],
});
const $BatterySeen = record(16, {salvo: [0, Int16Array, 0], damage: [2, Int16Array, 0], reload: [4, Int16Array, 0], reload_boxes: [6, Int16Array, 0], max_range: [8, Int16Array, 0], artillery: [10, Int16Array, 0], hampered: [12, Int16Array, 0], ready: [14, Int16Array, 0]});
const $ShipSeen = record(144, {
  integrity: [0, Int16Array, 0],
  max_integrity: [2, Int16Array, 0],
  armor_integrity: [4, Int16Array, 0],
  armor_class: [6, Int16Array, 0],
  constitution: [8, Int16Array, 0],
  speed: [10, Int16Array, 0],
  handling: [12, Int16Array, 0],
  helm: [14, Int16Array, 0],
  gunnery: [16, Int16Array, 0],
  repair: [18, Int16Array, 0],
  crew_quality: [20, Int16Array, 0],
  orders: [22, Int16Array, 0],
  crew: [24, Int16Array, 0],
  crew_battle: [26, Int16Array, 0],
  undercrewed: [28, Int16Array, 0],
  ram_damage: [30, Int16Array, 0],
  ram_recoil: [32, Int16Array, 0],
  grappling_ram: [34, Int16Array, 0],
  harpoon: [36, Int16Array, 0],
  deck_nets: [38, Int16Array, 0],
  breaks: [40, Int16Array, 0],
  broken: [42, Int16Array, 0],
  battered: [44, Int16Array, 0],
  crippled: [46, Int16Array, 0],
  breaches: [48, Int16Array, 0],
  flooding: [50, Int16Array, 0],
  fires: [52, Int16Array, 0],
  escalated_fires: [54, Int16Array, 0],
  rigging: [56, Int16Array, 0],
  helm_damage: [58, Int16Array, 0],
  helmless: [60, Int16Array, 0],
  braced: [62, Int16Array, 0],
  can_patch: [64, Int16Array, 0],
  hazard_due: [66, Int16Array, 0],
  officers: [68, Int16Array, 0],
  character_damage: [70, Int16Array, 0],
  can_rally: [72, Int16Array, 0],
  helm_helped: [74, Int16Array, 0],
  assessing: [76, Int16Array, 0],
  ready_damage: [78, Int16Array, 0],
  batteries: [80, $BatterySeen, 4],
});
const $ThirdShipSeen = record(24, {
  is_enemy: [0, Int16Array, 0],
  is_ally: [2, Int16Array, 0],
  integrity: [4, Int16Array, 0],
  range: [6, Int16Array, 0],
  grappled: [8, Int16Array, 0],
  crew: [10, Int16Array, 0],
  speed: [12, Int16Array, 0],
  broken: [14, Int16Array, 0],
  damage: [16, Int16Array, 0],
  closes: [18, Int16Array, 0],
  flees: [20, Int16Array, 0],
  comes_alongside: [22, Int16Array, 0],
});
const $HelmResult = record(8, {evading: [0, Int16Array, 0], exposed: [2, Int16Array, 0], move: [4, Int16Array, 0], ram_damage: [6, Int16Array, 0]});
const $BatteryPlanned = record(8, {fire: [0, Int16Array, 0], called: [2, Int16Array, 0], aim: [4, Int16Array, 0], reloads: [6, Int16Array, 0]});
const $OfficerSeen = record(4, {modifier: [0, Int16Array, 0], damage: [2, Int16Array, 0]});
const $Observed = record(492, {
  rounds_left: [0, Int16Array, 0],
  boarding_rounds: [2, Int16Array, 0],
  criticals: [4, Int16Array, 0],
  hazards: [6, Int16Array, 0],
  extinguish: [8, Int16Array, 0],
  boarding_ends: [10, Int16Array, 0],
  declares_first: [12, Int16Array, 0],
  range: [14, Int16Array, 3],
  boarding: [20, Int16Array, 0],
  lines_cut: [22, Int16Array, 0],
  objective: [24, Int16Array, 12],
  enemy_declared: [48, Int16Array, 12],
  own: [72, $ShipSeen, 0],
  enemy: [216, $ShipSeen, 0],
  third: [360, $ThirdShipSeen, 0],
  orders_phase: [384, Int16Array, 0],
  hazard: [386, Int16Array, 8],
  coordination: [402, Int16Array, 0],
  grappled: [404, Int16Array, 0],
  own_result: [406, $HelmResult, 0],
  enemy_result: [414, $HelmResult, 0],
  orders_left: [422, Int16Array, 0],
  planned: [424, $BatteryPlanned, 4],
  planned_brace: [456, Int16Array, 0],
  planned_breach_repairs: [458, Int16Array, 0],
  planned_containments: [460, Int16Array, 0],
  planned_support: [462, Int16Array, 0],
  officers: [464, $OfficerSeen, 7],
});
const $PoolEntry = record(24, {captain: [0, $Commander, 0], threshold: [16, BigInt64Array, 0]});
const $Pool = record(6152, {count: [0, Int16Array, 0], entries: [8, $PoolEntry, 256]});
const $ThreadContext = record(96040, {
  job: [0, Int8Array, 0],
  stopped: [1, Uint8Array, 0],
  by_round: [2, Uint8Array, 0],
  busy_bytes: [4, Int32Array, 0],
  head_count: [8, Int8Array, 0],
  head_sizes: [10, Int16Array, 3],
  tally_count: [16, Int8Array, 0],
  rollout_script: [17, Int8Array, 0],
  learner_side: [18, Int8Array, 0],
  is_paired: [19, Uint8Array, 0],
  is_priced: [20, Uint8Array, 0],
  shaping: [24, Float64Array, 0],
  gamma: [32, Float64Array, 0],
  tracing: [40, Uint8Array, 0],
  traced: [44, Int32Array, 0],
  strays: [48, Int32Array, 0],
  learner: [52, $Commander, 0],
  consulted: [64, $Commander, 0],
  seen: [76, $Observed, 0],
  stream: [568, $Stream, 0],
  luck: [584, $Stream, 0],
  trial: [600, $BaseState, 0],
  illegal: [2160, BigInt64Array, 2],
  habits: [2176, BigInt64Array, 1024],
  candidates: [10368, Int16Array, 512],
  totals: [11392, Float64Array, 512],
  earned: [15488, Float64Array, 3],
  action_prices: [15512, Float64Array, 512],
  tally_prices: [19608, Float64Array, 16],
  pools: [19736, $Pool, 2],
  trace: [32040, Int16Array, 32000],
});
const $Use = py.enumeration({DICE: 0, SETUP: 1, CAPTAIN: 2, FORK: 4}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $seed_stream = rule("seed_stream", null);
const $decide = rule("decide", null);
const $seed_battle = rule("seed_battle", null);
const $begin_from = rule("begin_from", null);
const $run = rule("run", null);
const $judge = rule("judge", null);
const $try_out = rule("try_out", null);
const $Asked = py.enumeration({SEED: 0, ENEMY: 1, BY_PLAN: 2, OPENLY: 3, TO_THE_END: 4, MOVE: 5}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Found = py.enumeration({PAYOFF: 0, OTHER_PAYOFF: 1, WINNER: 2, ESCAPED: 3, GOES_ON: 4, POTENTIAL: 5, SIGNATURE: 6, DECISIONS: 7}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $_no_generator = rule("_no_generator", null);
const $_no_plans = rule("_no_plans", null);
const $_no_plan_to_follow = rule("_no_plan_to_follow", null);
const $Ruleset = py.classOf({
  name: null,
  version: null,
  state: null,
  observation: null,
  actions: null,
  endings: null,
  tallies: null,
  captains: null,
  start: null,
  legal: null,
  apply: null,
  harmless: null,
  observe: null,
  outcome: null,
  payoff: null,
  tally: null,
  potential: null,
  script: null,
  redraw: null,
  generate: () => $_no_generator,
  marks: null,
  mark: null,
  specialise_on: py.dict,
  plan_heads: py.dict,
  plan_fields: () => 0,
  legal_plans: () => $_no_plans,
  follow_plan: () => $_no_plan_to_follow,
  sheet: null,
  ship: null,
  build: null,
  describe: null,
  reports: null,
  narrate: null,
  stat_block: null,
  status: null,
  warnings: null,
  scene: null,
  menu_entry: null,
  upkeep: null,
  explain: null,
  sinkings: () => py.tuple(["sunk"]),
  captures: () => py.tuple(["captured"]),
  nearest_plans: () => null,
  importer: () => null,
  phases: () => py.tuple([]),
  signs: () => py.tuple([]),
  tabulation: () => null,
  part_name: () => $_numbered_part,
}, {follow: ["function", $Mechanics$follow], mask: ["function", $Mechanics$mask], mask_width: ["property", $Mechanics$mask_width]});
const $apply = rule("apply", null);
const $follow_plan = rule("follow_plan", null);
const $generate = rule("generate", null);
const $harmless = rule("harmless", null);
const $legal = rule("legal", null);
const $legal_plans = rule("legal_plans", null);
const $mark = rule("mark", null);
const $Mark = py.classOf({type: null, label: null, choices: () => py.tuple([]), parts: () => null, name: () => "", at_hand: () => false, between: () => false, needs: () => "", about: () => "", told: () => "", number: () => 0, part: () => 0}, {value_of: ["function", $Mark$value_of]});
const $Parts = py.classOf({kind: null, names: null}, {});
const $Mark$1 = py.enumeration({
  INTEGRITY: 0,
  ARMOR_INTEGRITY: 1,
  CREW: 2,
  CASUALTIES: 3,
  SAILORS: 4,
  MARINES: 5,
  BREACHES: 6,
  CRITICAL_BREACHES: 7,
  FLOODING: 8,
  FIRES: 9,
  FIRE_STAGE: 10,
  RIGGING_DAMAGED: 11,
  RIGGING_TANGLED: 12,
  RIGGING_DISABLED: 13,
  HELM_DAMAGE: 14,
  HELM_LOST: 15,
  KNOCKED_OFF_COURSE: 16,
  MORALE_SHAKEN: 17,
  OVERBOARD: 18,
  ORDERS_LOST: 19,
  BLOCKED: 20,
  HAZARD_DUE: 21,
  BRACED: 22,
  NETS_RAISED: 23,
  RAM_DISABLED: 24,
  SUPPLY: 25,
  PATCHED: 26,
  EMERGENCY_REPAIR_USED: 27,
  RALLY_USED: 28,
  BATTERED_TESTED: 29,
  CRIPPLED_TESTED: 30,
  BROKEN: 31,
  SURRENDERING: 32,
  STANCE: 33,
  RELOAD_BOXES: 34,
  BATTERY_DAMAGE: 35,
  GUNNERS: 36,
  SCATTERED: 37,
  CREW_WOUNDED: 38,
  CREW_WOUNDED_NEXT: 39,
  HIT_POINTS: 40,
  ACTED: 41,
  ATTACK_USES: 42,
  RANGE: 43,
  GRAPPLED: 44,
  SKIP_HELM: 45,
  SKIP_ORDERS: 46,
}, {_spelled_out: ["function", $MarkKind$_spelled_out], table: ["classmethod", $MarkKind$table], label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Observation = record(492, {
  rounds_left: [0, Int16Array, 0],
  boarding_rounds: [2, Int16Array, 0],
  criticals: [4, Int16Array, 0],
  hazards: [6, Int16Array, 0],
  extinguish: [8, Int16Array, 0],
  boarding_ends: [10, Int16Array, 0],
  declares_first: [12, Int16Array, 0],
  range: [14, Int16Array, 3],
  boarding: [20, Int16Array, 0],
  lines_cut: [22, Int16Array, 0],
  objective: [24, Int16Array, 12],
  enemy_declared: [48, Int16Array, 12],
  own: [72, $ShipSeen, 0],
  enemy: [216, $ShipSeen, 0],
  third: [360, $ThirdShipSeen, 0],
  orders_phase: [384, Int16Array, 0],
  hazard: [386, Int16Array, 8],
  coordination: [402, Int16Array, 0],
  grappled: [404, Int16Array, 0],
  own_result: [406, $HelmResult, 0],
  enemy_result: [414, $HelmResult, 0],
  orders_left: [422, Int16Array, 0],
  planned: [424, $BatteryPlanned, 4],
  planned_brace: [456, Int16Array, 0],
  planned_breach_repairs: [458, Int16Array, 0],
  planned_containments: [460, Int16Array, 0],
  planned_support: [462, Int16Array, 0],
  officers: [464, $OfficerSeen, 7],
});
const $observe = rule("observe", null);
const $outcome_against = rule("outcome_against", null);
const $payoff = rule("payoff", null);
const $redraw = rule("redraw", null);
const $Reports = py.classOf({kinds: null, purposes: null, reasons: null, advantages: () => py.tuple([]), rollers: () => py.tuple([]), attacks: py.dict}, {});
const $Reason = py.enumeration({
  CREW_QUALITY: 0,
  OFFICER: 1,
  STAND_IN: 2,
  HANDLING: 3,
  SPEED_EDGE: 4,
  PREPARED_GRAPPLES: 5,
  HARPOON: 6,
  CONSTITUTION: 7,
  RALLY: 8,
  WATCH_THEIR_HELM: 9,
  NUMBERS: 10,
  MARINES: 11,
  FALLEN_OFFICERS: 12,
  AIM: 13,
  HOLD_STEADY: 14,
  PARTING_SHOT: 15,
  EXPOSED_TARGET: 16,
  ASSESS: 17,
  PUMPS_OR_SHORING: 18,
  PREPARE_FOR_CONTACT: 19,
  RANGE: 20,
  EVADE: 21,
  CALLED_SHOT: 22,
  ARTILLERY: 23,
  DISABLED_RIGGING: 24,
  UNDERCREWED: 25,
  DECK_NETS: 26,
  CUTTING_LINES: 27,
  ENEMY_CAPTAIN: 28,
}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Purpose = py.enumeration({
  INITIATIVE: 0,
  HELM_CHECK: 1,
  ATTACK: 2,
  CRITICAL: 3,
  FLOODING_SAVE: 4,
  HELM_SHOCK_SAVE: 5,
  BREAK_TEST: 6,
  DAMAGE_CONTROL: 7,
  EMERGENCY_REPAIR: 8,
  RESCUE: 9,
  CUT_LINES: 10,
  CREW_BATTLE: 11,
  WHO_FALLS: 12,
  WHICH_BATTERY: 13,
  WHICH_STATION: 14,
  DECK_HAZARD: 15,
  HAZARD_RESPONSE: 16,
  OFFICER_ACTION: 17,
  RALLY_DIE: 18,
  WATCH_DIE: 19,
  CHARACTER_ATTACK: 20,
  CHARACTER_DAMAGE: 21,
}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Event = py.enumeration({
  ROUND: 1,
  DECLARES_FIRST: 2,
  DECLARES: 3,
  DECLARES_AGAIN: 4,
  SAME_ROLL: 5,
  CONTEST: 6,
  MOVES: 7,
  GETS_AWAY: 8,
  HELD_FAST: 9,
  HOLDS: 10,
  STANCE: 11,
  RAMS: 12,
  RAM_DAMAGE: 13,
  RAM_DISABLED: 14,
  GRAPPLES: 15,
  LINES_CUT: 16,
  BREAKS_AWAY: 17,
  HAZARD: 18,
  RESPONDS: 19,
  HAZARD_STRIKES: 20,
  ORDER: 21,
  ORDER_SUCCEEDS: 22,
  ORDER_LOST: 23,
  RELOADS: 24,
  WITHDRAWS: 25,
  DUTY: 26,
  DUTY_LOST: 27,
  FIRES: 28,
  SHOT_LANDS: 29,
  ATTACK_LANDS: 30,
  CASUALTIES: 31,
  OFFICER_HURT: 32,
  OFFICER_FALLS: 33,
  STEPS_IN: 34,
  HARPOONS: 35,
  BELOW_THRESHOLD: 36,
  ARMOR_ABSORBS: 37,
  LOSES_INTEGRITY: 38,
  REGAINS_INTEGRITY: 39,
  CRITICAL: 40,
  SECURED: 41,
  AMMUNITION_SCATTERED: 42,
  CATCHES_FIRE: 43,
  BURNS: 44,
  HULL_BREACH: 45,
  FLOODS: 46,
  RIGGING_HIT: 47,
  HELM_HIT: 48,
  HELM_LOST: 49,
  BATTERY_HIT: 50,
  MORALE_RESTORED: 51,
  BATTERED: 52,
  CRIPPLED: 53,
  BROKEN: 54,
  GIVES_UP: 55,
  OUTNUMBERED: 56,
  LEADERLESS: 57,
  RANGE: 58,
  FATE: 59,
  ENDING: 60,
}, {named: ["function", $EventKind$named], read: ["function", $EventKind$read], sentence: ["property", $EventKind$sentence], label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $script = rule("script", null);
const $Sheet = hand$written.model("Sheet", ["version", "ruleset", "description", "meta", "range", "round_limit", "round", "boarding_rounds", "phase", "declares_first", "ending", "criticals", "hazards", "extinguish", "boarding", "wind", "ships"]);
const $ShipSheet = hand$written.model("ShipSheet", ["version", "ruleset", "name", "description", "meta", "base", "objective", "temperament", "after_battle", "max_integrity", "max_armor_integrity", "armor_class", "damage_threshold", "constitution", "speed", "maneuverability", "orders", "crew_quality", "sailing_crew", "automation", "sailors", "marines", "ram_salvo", "supply", "hull_segment", "breaks", "oars", "resistances", "immunities", "upgrades", "batteries", "officers", "condition", "range", "contact", "declared", "effects", "budget", "plan", "at_second"]);
const $Sign = py.classOf({field: null, direction: null, words: null, favours: () => 0}, {});
const $start = rule("start", null);
const $State = record(1560, {
  dice: [0, $Stream, 0],
  round: [16, Int16Array, 0],
  ship_count: [18, Int8Array, 0],
  to_move: [19, Int8Array, 0],
  ending: [20, Int8Array, 0],
  phase: [21, Int8Array, 0],
  declares_first: [22, Int8Array, 0],
  round_limit: [24, Int16Array, 0],
  boarding_rounds: [26, Int8Array, 0],
  criticals: [27, Uint8Array, 0],
  hazards: [28, Uint8Array, 0],
  extinguish: [29, Uint8Array, 0],
  boarding_ends: [30, Uint8Array, 0],
  foul_wind: [31, Uint8Array, 0],
  contacts: [32, $Contact, 2],
  ships: [58, $Ship, 3],
});
const $tally = rule("tally", null);
const $Upkeep = py.classOf({lost: null, taken: () => py.tuple(["captured"]), position: null, seat: () => py.tuple([]), lasting: null, patches: () => py.tuple([]), fires: () => py.tuple([]), rested: () => py.tuple([]), stores: () => py.tuple([]), at_sea: () => null, bill: null}, {carried: ["function", $Upkeep$carried]});
const $RULESET = py.instance($Ruleset, {
  actions: py.tuple([
    "close",
    "flee",
    "evade",
    "hold-steady",
    "parting-shot",
    "hold-range",
    "ram",
    "grapple",
    "fight",
    "cut-lines",
    "break-away",
    "surrender",
    "no-maneuver",
    "close:one-band",
    "flee:one-band",
    "parting-shot:one-band",
    "grapple:prepared",
    "close:second",
    "close:one-band:second",
    "hold-range:second",
    "ram:second",
    "grapple:second",
    "grapple:prepared:second",
    "done",
    "target:second",
    "fire:0",
    "fire:0:rigging",
    "fire:0:rigging:chain",
    "fire:0:helm",
    "fire:0:crew",
    "fire:0:crew:grape",
    "fire:0:battery:0",
    "fire:0:battery:1",
    "fire:0:battery:2",
    "fire:0:battery:3",
    "fire:0:officer:helm",
    "fire:0:officer:captain",
    "fire:0:officer:gunnery",
    "fire:0:officer:bosun",
    "fire:0:officer:lookout",
    "fire:1",
    "fire:1:rigging",
    "fire:1:rigging:chain",
    "fire:1:helm",
    "fire:1:crew",
    "fire:1:crew:grape",
    "fire:1:battery:0",
    "fire:1:battery:1",
    "fire:1:battery:2",
    "fire:1:battery:3",
    "fire:1:officer:helm",
    "fire:1:officer:captain",
    "fire:1:officer:gunnery",
    "fire:1:officer:bosun",
    "fire:1:officer:lookout",
    "fire:2",
    "fire:2:rigging",
    "fire:2:rigging:chain",
    "fire:2:helm",
    "fire:2:crew",
    "fire:2:crew:grape",
    "fire:2:battery:0",
    "fire:2:battery:1",
    "fire:2:battery:2",
    "fire:2:battery:3",
    "fire:2:officer:helm",
    "fire:2:officer:captain",
    "fire:2:officer:gunnery",
    "fire:2:officer:bosun",
    "fire:2:officer:lookout",
    "fire:3",
    "fire:3:rigging",
    "fire:3:rigging:chain",
    "fire:3:helm",
    "fire:3:crew",
    "fire:3:crew:grape",
    "fire:3:battery:0",
    "fire:3:battery:1",
    "fire:3:battery:2",
    "fire:3:battery:3",
    "fire:3:officer:helm",
    "fire:3:officer:captain",
    "fire:3:officer:gunnery",
    "fire:3:officer:bosun",
    "fire:3:officer:lookout",
    "extinguish-fire",
    "repair:breach",
    "emergency-repair",
    "repair:rigging",
    "repair:helm",
    "rescue",
    "repair:battery:0",
    "repair:battery:1",
    "repair:battery:2",
    "repair:battery:3",
    "collect-ammunition:0",
    "collect-ammunition:1",
    "collect-ammunition:2",
    "collect-ammunition:3",
    "reload:0",
    "reload:1",
    "reload:2",
    "reload:3",
    "aim:0",
    "aim:1",
    "aim:2",
    "aim:3",
    "brace",
    "contain-fire",
    "shore-up",
    "bilge-pumps",
    "raise-nets",
    "lower-nets",
    "clear-station",
    "rally:crew-quality",
    "rally:helm",
    "rally:attack",
    "rally:crew",
    "rally:break",
    "coordinate",
    "press-the-advantage",
    "spot-the-fall:0",
    "spot-the-fall:1",
    "spot-the-fall:2",
    "spot-the-fall:3",
    "range-the-guns:0",
    "range-the-guns:1",
    "range-the-guns:2",
    "range-the-guns:3",
    "secure-the-ship:rigging",
    "secure-the-ship:helm",
    "secure-the-ship:battery:0",
    "secure-the-ship:battery:1",
    "secure-the-ship:battery:2",
    "secure-the-ship:battery:3",
    "drive-the-crews:0",
    "drive-the-crews:1",
    "drive-the-crews:2",
    "drive-the-crews:3",
    "assess",
    "watch-their-helm",
    "prepare-for-contact",
    "protect-a-station:helm",
    "protect-a-station:gunnery",
    "protect-a-station:bosun",
    "mend",
    "attack:0",
    "attack:1",
    "attack:2",
    "attack:3",
    "attack:4",
    "attack:5",
    "attack:6",
    "respond:0",
    "respond:1",
    "respond:2",
    "respond:3",
    "respond:4",
    "respond:5",
    "respond:6",
    "ignore-hazard",
    "withdraw:fire:0",
    "withdraw:fire:1",
    "withdraw:fire:2",
    "withdraw:fire:3",
    "withdraw:extinguish-fire",
    "withdraw:repair:breach",
    "withdraw:emergency-repair",
    "withdraw:repair:rigging",
    "withdraw:repair:helm",
    "withdraw:rescue",
    "withdraw:repair:battery:0",
    "withdraw:repair:battery:1",
    "withdraw:repair:battery:2",
    "withdraw:repair:battery:3",
    "withdraw:collect-ammunition:0",
    "withdraw:collect-ammunition:1",
    "withdraw:collect-ammunition:2",
    "withdraw:collect-ammunition:3",
    "withdraw:reload:0",
    "withdraw:reload:1",
    "withdraw:reload:2",
    "withdraw:reload:3",
    "withdraw:aim:0",
    "withdraw:aim:1",
    "withdraw:aim:2",
    "withdraw:aim:3",
    "withdraw:brace",
    "withdraw:contain-fire",
    "withdraw:shore-up",
    "withdraw:bilge-pumps",
    "withdraw:raise-nets",
    "withdraw:lower-nets",
    "withdraw:clear-station",
  ]),
  apply: $apply,
  build: $build,
  captains: py.dict([
    ["gunner", "Closes to Short range and trades broadsides."],
    ["boarder", "Closes and grapples, and never cuts free."],
    ["rammer", "Closes and rams, braced against its own blow."],
    ["kiter", "Keeps to the longest band at which its guns tell."],
    ["runner", "Runs whenever escape is better than defeat, with a parting shot."],
    ["veteran", "Weighs each range, the ram, boarding and flight against its objective."],
  ]),
  describe: $describe,
  endings: py.tuple(["none", "foundered", "burned", "dismasted", "struck", "captured", "surrendered", "escaped", "both-escaped", "both-beaten", "grappled", "round-limit"]),
  explain: $explain,
  follow_plan: $follow_plan,
  generate: $generate,
  harmless: $harmless,
  legal: $legal,
  legal_plans: $legal_plans,
  mark: $mark,
  mark_table: py.dict([
    ["integrity", py.instance($Mark, {at_hand: true, label: "Integrity", name: "integrity", type: "number"})],
    ["armor_integrity", py.instance($Mark, {at_hand: true, label: "Armor", name: "armor_integrity", number: 1, type: "number"})],
    ["crew", py.instance($Mark, {about: "Those who are left. Who falls is rolled.", at_hand: true, label: "Crew", name: "crew", number: 2, type: "number"})],
    ["casualties", py.instance($Mark, {about: "All so far. Who falls is rolled.", label: "Casualties", name: "casualties", number: 3, type: "number"})],
    ["sailors", py.instance($Mark, {label: "Sailors", name: "sailors", number: 4, type: "number"})],
    ["marines", py.instance($Mark, {label: "Marines", name: "marines", number: 5, type: "number"})],
    ["breaches", py.instance($Mark, {at_hand: true, label: "Hull Breaches", name: "breaches", number: 6, type: "number"})],
    ["critical_breaches", py.instance($Mark, {label: "Breaches that cost Handling", name: "critical_breaches", needs: "an open breach", number: 7, type: "number"})],
    ["flooding", py.instance($Mark, {at_hand: true, label: "Flooding", name: "flooding", number: 8, type: "number"})],
    ["fires", py.instance($Mark, {about: "The newest goes first.", at_hand: true, label: "Fires", name: "fires", number: 9, type: "number"})],
    ["fire_stage_0", py.instance($Mark, {at_hand: true, choices: py.tuple(["new", "spreading", "escalated", "burned-through"]), label: "{part}", name: "fire_stage_0", number: 10, parts: py.instance($Parts, {kind: "Fire", names: py.tuple(["0", "1", "2"])}), type: "choice"})],
    ["fire_stage_1", py.instance($Mark, {at_hand: true, choices: py.tuple(["new", "spreading", "escalated", "burned-through"]), label: "{part}", name: "fire_stage_1", number: 10, part: 1, parts: py.instance($Parts, {kind: "Fire", names: py.tuple(["0", "1", "2"])}), type: "choice"})],
    ["fire_stage_2", py.instance($Mark, {at_hand: true, choices: py.tuple(["new", "spreading", "escalated", "burned-through"]), label: "{part}", name: "fire_stage_2", number: 10, part: 2, parts: py.instance($Parts, {kind: "Fire", names: py.tuple(["0", "1", "2"])}), type: "choice"})],
    ["rigging_damaged", py.instance($Mark, {at_hand: true, label: "Rigging Damaged", name: "rigging_damaged", number: 11, type: "flag"})],
    ["rigging_tangled", py.instance($Mark, {label: "Rigging Tangled", name: "rigging_tangled", number: 12, type: "flag"})],
    ["rigging_disabled", py.instance($Mark, {label: "Rigging Disabled", name: "rigging_disabled", number: 13, type: "flag"})],
    ["helm_damage", py.instance($Mark, {about: "1 is shocked, 2 Damaged and 3 Disabled.", label: "Helm damage", name: "helm_damage", number: 14, type: "number"})],
    ["helm_lost", py.instance($Mark, {label: "No Helm action", name: "helm_lost", number: 15, type: "flag"})],
    ["knocked_off_course", py.instance($Mark, {label: "Knocked off Course", name: "knocked_off_course", number: 16, type: "flag"})],
    ["morale_shaken", py.instance($Mark, {at_hand: true, label: "Morale Shaken", name: "morale_shaken", number: 17, type: "flag"})],
    ["overboard", py.instance($Mark, {label: "Overboard", name: "overboard", number: 18, type: "number"})],
    ["orders_lost", py.instance($Mark, {about: "From the next Orders Phase.", label: "Orders lost", name: "orders_lost", number: 19, type: "number"})],
    ["blocked_helm", py.instance($Mark, {label: "{part} station blocked", name: "blocked_helm", number: 20, parts: py.instance($Parts, {kind: "station", names: py.tuple(["helm", "captain", "gunnery", "bosun", "lookout"])}), type: "flag"})],
    ["blocked_captain", py.instance($Mark, {label: "{part} station blocked", name: "blocked_captain", number: 20, part: 1, parts: py.instance($Parts, {kind: "station", names: py.tuple(["helm", "captain", "gunnery", "bosun", "lookout"])}), type: "flag"})],
    ["blocked_gunnery", py.instance($Mark, {label: "{part} station blocked", name: "blocked_gunnery", number: 20, part: 2, parts: py.instance($Parts, {kind: "station", names: py.tuple(["helm", "captain", "gunnery", "bosun", "lookout"])}), type: "flag"})],
    ["blocked_bosun", py.instance($Mark, {label: "{part} station blocked", name: "blocked_bosun", number: 20, part: 3, parts: py.instance($Parts, {kind: "station", names: py.tuple(["helm", "captain", "gunnery", "bosun", "lookout"])}), type: "flag"})],
    ["blocked_lookout", py.instance($Mark, {label: "{part} station blocked", name: "blocked_lookout", number: 20, part: 4, parts: py.instance($Parts, {kind: "station", names: py.tuple(["helm", "captain", "gunnery", "bosun", "lookout"])}), type: "flag"})],
    ["hazard_due", py.instance($Mark, {label: "Deck Hazard due", name: "hazard_due", number: 21, type: "flag"})],
    ["braced", py.instance($Mark, {label: "Braced", name: "braced", number: 22, type: "flag"})],
    ["nets_raised", py.instance($Mark, {label: "Deck Nets up", name: "nets_raised", needs: "Deck Nets", number: 23, type: "flag"})],
    ["ram_disabled", py.instance($Mark, {label: "Naval Ram Disabled", name: "ram_disabled", needs: "a Naval Ram", number: 24, type: "flag"})],
    ["supply", py.instance($Mark, {label: "Supply", name: "supply", number: 25, type: "number"})],
    ["patched", py.instance($Mark, {label: "Patched", name: "patched", number: 26, type: "flag"})],
    ["emergency_repair_used", py.instance($Mark, {label: "Emergency Repair used", name: "emergency_repair_used", number: 27, type: "flag"})],
    ["rally_used", py.instance($Mark, {label: "Rally used", name: "rally_used", number: 28, type: "flag"})],
    ["battered_tested", py.instance($Mark, {label: "Break test taken as Battered", name: "battered_tested", number: 29, type: "flag"})],
    ["crippled_tested", py.instance($Mark, {label: "Break test taken as Crippled", name: "crippled_tested", number: 30, type: "flag"})],
    ["broken", py.instance($Mark, {label: "Broken", name: "broken", number: 31, type: "flag"})],
    ["surrendering", py.instance($Mark, {label: "Gives up", name: "surrendering", number: 32, type: "flag"})],
    ["stance", py.instance($Mark, {at_hand: true, choices: py.tuple(["none", "evading", "steady", "parting"]), label: "Stance", name: "stance", needs: "the Orders Phase", number: 33, type: "choice"})],
    ["reload_boxes_0", py.instance($Mark, {at_hand: true, label: "{part}: Reload boxes", name: "reload_boxes_0", number: 34, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["reload_boxes_1", py.instance($Mark, {at_hand: true, label: "{part}: Reload boxes", name: "reload_boxes_1", number: 34, part: 1, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["reload_boxes_2", py.instance($Mark, {at_hand: true, label: "{part}: Reload boxes", name: "reload_boxes_2", number: 34, part: 2, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["reload_boxes_3", py.instance($Mark, {at_hand: true, label: "{part}: Reload boxes", name: "reload_boxes_3", number: 34, part: 3, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["battery_damage_0", py.instance($Mark, {choices: py.tuple(["sound", "damaged", "disabled"]), label: "{part}: damage", name: "battery_damage_0", number: 35, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "choice"})],
    ["battery_damage_1", py.instance($Mark, {choices: py.tuple(["sound", "damaged", "disabled"]), label: "{part}: damage", name: "battery_damage_1", number: 35, part: 1, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "choice"})],
    ["battery_damage_2", py.instance($Mark, {choices: py.tuple(["sound", "damaged", "disabled"]), label: "{part}: damage", name: "battery_damage_2", number: 35, part: 2, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "choice"})],
    ["battery_damage_3", py.instance($Mark, {choices: py.tuple(["sound", "damaged", "disabled"]), label: "{part}: damage", name: "battery_damage_3", number: 35, part: 3, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "choice"})],
    ["gunners_0", py.instance($Mark, {label: "{part}: gunners", name: "gunners_0", number: 36, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["gunners_1", py.instance($Mark, {label: "{part}: gunners", name: "gunners_1", number: 36, part: 1, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["gunners_2", py.instance($Mark, {label: "{part}: gunners", name: "gunners_2", number: 36, part: 2, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["gunners_3", py.instance($Mark, {label: "{part}: gunners", name: "gunners_3", number: 36, part: 3, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})],
    ["scattered_0", py.instance($Mark, {label: "{part}: ammunition scattered", name: "scattered_0", number: 37, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["scattered_1", py.instance($Mark, {label: "{part}: ammunition scattered", name: "scattered_1", number: 37, part: 1, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["scattered_2", py.instance($Mark, {label: "{part}: ammunition scattered", name: "scattered_2", number: 37, part: 2, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["scattered_3", py.instance($Mark, {label: "{part}: ammunition scattered", name: "scattered_3", number: 37, part: 3, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_0", py.instance($Mark, {label: "{part}: crew wounded", name: "crew_wounded_0", number: 38, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_1", py.instance($Mark, {label: "{part}: crew wounded", name: "crew_wounded_1", number: 38, part: 1, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_2", py.instance($Mark, {label: "{part}: crew wounded", name: "crew_wounded_2", number: 38, part: 2, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_3", py.instance($Mark, {label: "{part}: crew wounded", name: "crew_wounded_3", number: 38, part: 3, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_next_0", py.instance($Mark, {label: "{part}: crew wounded next round", name: "crew_wounded_next_0", number: 39, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_next_1", py.instance($Mark, {label: "{part}: crew wounded next round", name: "crew_wounded_next_1", number: 39, part: 1, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_next_2", py.instance($Mark, {label: "{part}: crew wounded next round", name: "crew_wounded_next_2", number: 39, part: 2, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["crew_wounded_next_3", py.instance($Mark, {label: "{part}: crew wounded next round", name: "crew_wounded_next_3", number: 39, part: 3, parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})],
    ["hit_points_0", py.instance($Mark, {label: "{part}: hit points", name: "hit_points_0", number: 40, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["hit_points_1", py.instance($Mark, {label: "{part}: hit points", name: "hit_points_1", number: 40, part: 1, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["hit_points_2", py.instance($Mark, {label: "{part}: hit points", name: "hit_points_2", number: 40, part: 2, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["hit_points_3", py.instance($Mark, {label: "{part}: hit points", name: "hit_points_3", number: 40, part: 3, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["hit_points_4", py.instance($Mark, {label: "{part}: hit points", name: "hit_points_4", number: 40, part: 4, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["hit_points_5", py.instance($Mark, {label: "{part}: hit points", name: "hit_points_5", number: 40, part: 5, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["hit_points_6", py.instance($Mark, {label: "{part}: hit points", name: "hit_points_6", number: 40, part: 6, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["acted_0", py.instance($Mark, {label: "{part}: has acted", name: "acted_0", number: 41, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})],
    ["acted_1", py.instance($Mark, {label: "{part}: has acted", name: "acted_1", number: 41, part: 1, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})],
    ["acted_2", py.instance($Mark, {label: "{part}: has acted", name: "acted_2", number: 41, part: 2, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})],
    ["acted_3", py.instance($Mark, {label: "{part}: has acted", name: "acted_3", number: 41, part: 3, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})],
    ["acted_4", py.instance($Mark, {label: "{part}: has acted", name: "acted_4", number: 41, part: 4, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})],
    ["acted_5", py.instance($Mark, {label: "{part}: has acted", name: "acted_5", number: 41, part: 5, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})],
    ["acted_6", py.instance($Mark, {label: "{part}: has acted", name: "acted_6", number: 41, part: 6, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})],
    ["attack_uses_0", py.instance($Mark, {label: "{part}: attacks left", name: "attack_uses_0", needs: "an officer whose attack has `uses`", number: 42, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["attack_uses_1", py.instance($Mark, {label: "{part}: attacks left", name: "attack_uses_1", needs: "an officer whose attack has `uses`", number: 42, part: 1, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["attack_uses_2", py.instance($Mark, {label: "{part}: attacks left", name: "attack_uses_2", needs: "an officer whose attack has `uses`", number: 42, part: 2, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["attack_uses_3", py.instance($Mark, {label: "{part}: attacks left", name: "attack_uses_3", needs: "an officer whose attack has `uses`", number: 42, part: 3, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["attack_uses_4", py.instance($Mark, {label: "{part}: attacks left", name: "attack_uses_4", needs: "an officer whose attack has `uses`", number: 42, part: 4, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["attack_uses_5", py.instance($Mark, {label: "{part}: attacks left", name: "attack_uses_5", needs: "an officer whose attack has `uses`", number: 42, part: 5, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["attack_uses_6", py.instance($Mark, {label: "{part}: attacks left", name: "attack_uses_6", needs: "an officer whose attack has `uses`", number: 42, part: 6, parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})],
    ["range", py.instance($Mark, {at_hand: true, between: true, choices: py.tuple(["short", "long", "extreme"]), label: "Range", name: "range", needs: "one enemy. Against two, mark it on ship 1 or 2", number: 43, type: "choice"})],
    ["grappled", py.instance($Mark, {at_hand: true, between: true, label: "Grappled", name: "grappled", needs: "one enemy. Against two, mark it on ship 1 or 2", number: 44, type: "flag"})],
    ["skip_helm", py.instance($Mark, {about: "No Helm Check is rolled here. Mark the range and each ship's stance yourself.", label: "Skip to the Orders", name: "skip_helm", needs: "the Helm Phase", number: 45, told: "The table settles the Helm Phase itself.", type: "skip"})],
    ["skip_orders", py.instance($Mark, {about: "No Order is carried out: first mark hits, repairs and Reload boxes. Fires, Flooding and moves follow.", label: "Skip to the round's end", name: "skip_orders", needs: "the Orders Phase", number: 46, told: "The table settles the Orders itself.", type: "skip"})],
  ]),
  marks: $Mark$1,
  menu_entry: $menu_entry,
  name: "hybrid",
  narrate: $narrate,
  observation: $Observation,
  observe: $observe,
  outcome: $outcome_against,
  part_name: $part_name,
  payoff: $payoff,
  phases: py.tuple(["helm", "orders", "resolution", "over"]),
  plan_heads: py.dict([
    ["helm", py.tuple([
      "close",
      "flee",
      "evade",
      "hold-steady",
      "parting-shot",
      "hold-range",
      "ram",
      "grapple",
      "fight",
      "cut-lines",
      "break-away",
      "surrender",
      "no-maneuver",
      "close:one-band",
      "flee:one-band",
      "parting-shot:one-band",
      "grapple:prepared",
      "close:second",
      "close:one-band:second",
      "hold-range:second",
      "ram:second",
      "grapple:second",
      "grapple:prepared:second",
    ])],
    ["orders", py.tuple([
      "none",
      "brace=1",
      "patch=1",
      "patch=1,brace=1",
      "repair=1",
      "repair=1,brace=1",
      "repair=1,patch=1",
      "repair=1,patch=1,brace=1",
      "repair=2",
      "repair=2,brace=1",
      "repair=2,patch=1",
      "repair=2,patch=1,brace=1",
      "repair=3",
      "repair=3,brace=1",
      "repair=3,patch=1",
      "repair=4",
      "reload=1",
      "reload=1,brace=1",
      "reload=1,patch=1",
      "reload=1,patch=1,brace=1",
      "reload=1,repair=1",
      "reload=1,repair=1,brace=1",
      "reload=1,repair=1,patch=1",
      "reload=1,repair=1,patch=1,brace=1",
      "reload=1,repair=2",
      "reload=1,repair=2,brace=1",
      "reload=1,repair=2,patch=1",
      "reload=1,repair=3",
      "reload=2",
      "reload=2,brace=1",
      "reload=2,patch=1",
      "reload=2,patch=1,brace=1",
      "reload=2,repair=1",
      "reload=2,repair=1,brace=1",
      "reload=2,repair=1,patch=1",
      "reload=2,repair=2",
      "reload=3",
      "reload=3,brace=1",
      "reload=3,patch=1",
      "reload=3,repair=1",
      "reload=4",
      "fire=1",
      "fire=1,brace=1",
      "fire=1,patch=1",
      "fire=1,patch=1,brace=1",
      "fire=1,repair=1",
      "fire=1,repair=1,brace=1",
      "fire=1,repair=1,patch=1",
      "fire=1,repair=1,patch=1,brace=1",
      "fire=1,repair=2",
      "fire=1,repair=2,brace=1",
      "fire=1,repair=2,patch=1",
      "fire=1,repair=3",
      "fire=1,reload=1",
      "fire=1,reload=1,brace=1",
      "fire=1,reload=1,patch=1",
      "fire=1,reload=1,patch=1,brace=1",
      "fire=1,reload=1,repair=1",
      "fire=1,reload=1,repair=1,brace=1",
      "fire=1,reload=1,repair=1,patch=1",
      "fire=1,reload=1,repair=2",
      "fire=1,reload=2",
      "fire=1,reload=2,brace=1",
      "fire=1,reload=2,patch=1",
      "fire=1,reload=2,repair=1",
      "fire=1,reload=3",
      "fire=1,aim=1",
      "fire=1,aim=1,brace=1",
      "fire=1,aim=1,patch=1",
      "fire=1,aim=1,patch=1,brace=1",
      "fire=1,aim=1,repair=1",
      "fire=1,aim=1,repair=1,brace=1",
      "fire=1,aim=1,repair=1,patch=1",
      "fire=1,aim=1,repair=2",
      "fire=1,aim=1,reload=1",
      "fire=1,aim=1,reload=1,brace=1",
      "fire=1,aim=1,reload=1,patch=1",
      "fire=1,aim=1,reload=1,repair=1",
      "fire=1,aim=1,reload=2",
      "fire=2",
      "fire=2,brace=1",
      "fire=2,patch=1",
      "fire=2,patch=1,brace=1",
      "fire=2,repair=1",
      "fire=2,repair=1,brace=1",
      "fire=2,repair=1,patch=1",
      "fire=2,repair=2",
      "fire=2,reload=1",
      "fire=2,reload=1,brace=1",
      "fire=2,reload=1,patch=1",
      "fire=2,reload=1,repair=1",
      "fire=2,reload=2",
      "fire=2,aim=1",
      "fire=2,aim=1,brace=1",
      "fire=2,aim=1,patch=1",
      "fire=2,aim=1,repair=1",
      "fire=2,aim=1,reload=1",
      "fire=2,aim=2",
      "fire=3",
      "fire=3,brace=1",
      "fire=3,patch=1",
      "fire=3,repair=1",
      "fire=3,reload=1",
      "fire=3,aim=1",
      "fire=4",
    ])],
    ["shot", py.tuple([
      "hull",
      "rigging",
      "rigging:chain",
      "helm",
      "crew",
      "crew:grape",
      "battery:0",
      "battery:1",
      "battery:2",
      "battery:3",
      "officer",
      "hull:second",
      "rigging:second",
      "rigging:chain:second",
      "helm:second",
      "crew:second",
      "crew:grape:second",
      "battery:0:second",
      "battery:1:second",
      "battery:2:second",
      "battery:3:second",
      "officer:second",
    ])],
  ]),
  redraw: $redraw,
  reports: py.instance($Reports, {
    advantages: py.tuple([$Reason.AIM, $Reason.HOLD_STEADY, $Reason.PARTING_SHOT, $Reason.EXPOSED_TARGET, $Reason.ASSESS, $Reason.PUMPS_OR_SHORING, $Reason.PREPARE_FOR_CONTACT]),
    attacks: py.dict([[$Purpose.ATTACK, $Event.FIRES], [$Purpose.CHARACTER_ATTACK, $Event.DUTY], [$Purpose.CHARACTER_DAMAGE, $Event.DUTY]]),
    kinds: $Event,
    purposes: $Purpose,
    reasons: $Reason,
  }),
  script: $script,
  sheet: $Sheet,
  ship: $ShipSheet,
  signs: py.tuple([
    py.instance($Sign, {field: "own.integrity", direction: -1, words: "{own} loses {amount} Integrity", favours: -1}),
    py.instance($Sign, {field: "enemy.integrity", direction: -1, words: "{enemy} loses {amount} Integrity", favours: 1}),
    py.instance($Sign, {field: "own.breaches", direction: 1, words: "{own} is breached", favours: -1}),
    py.instance($Sign, {field: "enemy.breaches", direction: 1, words: "{enemy} is breached", favours: 1}),
    py.instance($Sign, {field: "own.breaches", direction: -1, words: "{own} stops a breach", favours: 1}),
    py.instance($Sign, {field: "enemy.breaches", direction: -1, words: "{enemy} stops a breach", favours: -1}),
    py.instance($Sign, {field: "own.fires", direction: 1, words: "{own} catches fire", favours: -1}),
    py.instance($Sign, {field: "enemy.fires", direction: 1, words: "{enemy} catches fire", favours: 1}),
    py.instance($Sign, {field: "own.fires", direction: -1, words: "{own} puts out a Fire", favours: 1}),
    py.instance($Sign, {field: "enemy.fires", direction: -1, words: "{enemy} puts out a Fire", favours: -1}),
    py.instance($Sign, {field: "own.crew", direction: -1, words: "{own} loses {amount} crew", favours: -1}),
    py.instance($Sign, {field: "enemy.crew", direction: -1, words: "{enemy} loses {amount} crew", favours: 1}),
    py.instance($Sign, {field: "own.rigging", direction: 1, words: "{own} has its rigging damaged", favours: -1}),
    py.instance($Sign, {field: "enemy.rigging", direction: 1, words: "{enemy} has its rigging damaged", favours: 1}),
    py.instance($Sign, {field: "own.broken", direction: 1, words: "{own} breaks", favours: -1}),
    py.instance($Sign, {field: "enemy.broken", direction: 1, words: "{enemy} breaks", favours: 1}),
    py.instance($Sign, {field: "range.short", direction: 1, words: "{own} comes to Short range of {enemy}", favours: 0}),
    py.instance($Sign, {field: "range.extreme", direction: 1, words: "{own} ends at Extreme range of {enemy}", favours: 0}),
    py.instance($Sign, {field: "boarding", direction: 1, words: "{own} and {enemy} are grappled", favours: 0}),
    py.instance($Sign, {field: "boarding", direction: -1, words: "{own} and {enemy} are cut apart", favours: 0}),
  ]),
  start: $start,
  state: $State,
  tallies: py.tuple(["integrity_lost", "casualties", "repair_liability"]),
  tally: $tally,
  upkeep: py.instance($Upkeep, {
    lasting: py.tuple([
      "condition.integrity",
      "condition.flooding",
      "condition.breaches",
      "condition.critical_breaches",
      "condition.sailors",
      "condition.marines",
      "condition.rigging_damaged",
      "condition.rigging_tangled",
      "condition.rigging_disabled",
      "condition.helm_damage",
      "condition.ram_disabled",
      "batteries.condition.damage",
      "batteries.condition.gunners",
      "officers.condition.hit_points",
    ]),
    lost: py.tuple(["foundered", "burned"]),
    patches: py.tuple([py.tuple(["patched", "integrity"])]),
    position: py.tuple(["range", "contact", "declared", "effects", "budget", "plan", "at_second", "officers.action", "officers.target"]),
  }),
  version: 0,
});
const $VIEWS = py.dict([
  ["NavalDecisions-v0", py.instance($View, {
    by_round: false,
    driver_sizes: py.tuple([194]),
    env_id: "NavalDecisions-v0",
    fields: py.tuple([
      "rounds_left",
      "boarding_rounds",
      "criticals",
      "hazards",
      "extinguish",
      "boarding_ends",
      "declares_first",
      "range.short",
      "range.long",
      "range.extreme",
      "boarding",
      "lines_cut",
      "objective.enemy_captured",
      "objective.enemy_defeated",
      "objective.enemy_sunk",
      "objective.captured",
      "objective.defeated",
      "objective.sunk",
      "objective.both_beaten",
      "objective.escaped",
      "objective.enemy_escaped",
      "objective.both_escaped",
      "objective.grappled",
      "objective.round_limit",
      "enemy_declared.close",
      "enemy_declared.flee",
      "enemy_declared.evade",
      "enemy_declared.hold_steady",
      "enemy_declared.parting_shot",
      "enemy_declared.hold_range",
      "enemy_declared.ram",
      "enemy_declared.grapple",
      "enemy_declared.fight",
      "enemy_declared.cut_lines",
      "enemy_declared.break_away",
      "enemy_declared.surrender",
      "own.integrity",
      "own.max_integrity",
      "own.armor_integrity",
      "own.armor_class",
      "own.constitution",
      "own.speed",
      "own.handling",
      "own.helm",
      "own.gunnery",
      "own.repair",
      "own.crew_quality",
      "own.orders",
      "own.crew",
      "own.crew_battle",
      "own.undercrewed",
      "own.ram_damage",
      "own.ram_recoil",
      "own.grappling_ram",
      "own.harpoon",
      "own.deck_nets",
      "own.breaks",
      "own.broken",
      "own.battered",
      "own.crippled",
      "own.breaches",
      "own.flooding",
      "own.fires",
      "own.escalated_fires",
      "own.rigging",
      "own.helm_damage",
      "own.helmless",
      "own.braced",
      "own.can_patch",
      "own.hazard_due",
      "own.officers",
      "own.character_damage",
      "own.can_rally",
      "own.helm_helped",
      "own.assessing",
      "own.ready_damage",
      "own.batteries.0.salvo",
      "own.batteries.0.damage",
      "own.batteries.0.reload",
      "own.batteries.0.reload_boxes",
      "own.batteries.0.max_range",
      "own.batteries.0.artillery",
      "own.batteries.0.hampered",
      "own.batteries.0.ready",
      "own.batteries.1.salvo",
      "own.batteries.1.damage",
      "own.batteries.1.reload",
      "own.batteries.1.reload_boxes",
      "own.batteries.1.max_range",
      "own.batteries.1.artillery",
      "own.batteries.1.hampered",
      "own.batteries.1.ready",
      "own.batteries.2.salvo",
      "own.batteries.2.damage",
      "own.batteries.2.reload",
      "own.batteries.2.reload_boxes",
      "own.batteries.2.max_range",
      "own.batteries.2.artillery",
      "own.batteries.2.hampered",
      "own.batteries.2.ready",
      "own.batteries.3.salvo",
      "own.batteries.3.damage",
      "own.batteries.3.reload",
      "own.batteries.3.reload_boxes",
      "own.batteries.3.max_range",
      "own.batteries.3.artillery",
      "own.batteries.3.hampered",
      "own.batteries.3.ready",
      "enemy.integrity",
      "enemy.max_integrity",
      "enemy.armor_integrity",
      "enemy.armor_class",
      "enemy.constitution",
      "enemy.speed",
      "enemy.handling",
      "enemy.helm",
      "enemy.gunnery",
      "enemy.repair",
      "enemy.crew_quality",
      "enemy.orders",
      "enemy.crew",
      "enemy.crew_battle",
      "enemy.undercrewed",
      "enemy.ram_damage",
      "enemy.ram_recoil",
      "enemy.grappling_ram",
      "enemy.harpoon",
      "enemy.deck_nets",
      "enemy.breaks",
      "enemy.broken",
      "enemy.battered",
      "enemy.crippled",
      "enemy.breaches",
      "enemy.flooding",
      "enemy.fires",
      "enemy.escalated_fires",
      "enemy.rigging",
      "enemy.helm_damage",
      "enemy.helmless",
      "enemy.braced",
      "enemy.can_patch",
      "enemy.hazard_due",
      "enemy.officers",
      "enemy.character_damage",
      "enemy.can_rally",
      "enemy.helm_helped",
      "enemy.assessing",
      "enemy.ready_damage",
      "enemy.batteries.0.salvo",
      "enemy.batteries.0.damage",
      "enemy.batteries.0.reload",
      "enemy.batteries.0.reload_boxes",
      "enemy.batteries.0.max_range",
      "enemy.batteries.0.artillery",
      "enemy.batteries.0.hampered",
      "enemy.batteries.0.ready",
      "enemy.batteries.1.salvo",
      "enemy.batteries.1.damage",
      "enemy.batteries.1.reload",
      "enemy.batteries.1.reload_boxes",
      "enemy.batteries.1.max_range",
      "enemy.batteries.1.artillery",
      "enemy.batteries.1.hampered",
      "enemy.batteries.1.ready",
      "enemy.batteries.2.salvo",
      "enemy.batteries.2.damage",
      "enemy.batteries.2.reload",
      "enemy.batteries.2.reload_boxes",
      "enemy.batteries.2.max_range",
      "enemy.batteries.2.artillery",
      "enemy.batteries.2.hampered",
      "enemy.batteries.2.ready",
      "enemy.batteries.3.salvo",
      "enemy.batteries.3.damage",
      "enemy.batteries.3.reload",
      "enemy.batteries.3.reload_boxes",
      "enemy.batteries.3.max_range",
      "enemy.batteries.3.artillery",
      "enemy.batteries.3.hampered",
      "enemy.batteries.3.ready",
      "third.is_enemy",
      "third.is_ally",
      "third.integrity",
      "third.range",
      "third.grappled",
      "third.crew",
      "third.speed",
      "third.broken",
      "third.damage",
      "third.closes",
      "third.flees",
      "third.comes_alongside",
      "orders_phase",
      "hazard.loose_cannon",
      "hazard.burning_wadding",
      "hazard.whipping_line",
      "hazard.wounded_gun_crew",
      "hazard.crew_overboard",
      "hazard.jammed_hoist",
      "hazard.crew_panic",
      "hazard.falling_spar",
      "coordination",
      "grappled",
      "own_result.evading",
      "own_result.exposed",
      "own_result.move",
      "own_result.ram_damage",
      "enemy_result.evading",
      "enemy_result.exposed",
      "enemy_result.move",
      "enemy_result.ram_damage",
      "orders_left",
      "planned.0.fire",
      "planned.0.called",
      "planned.0.aim",
      "planned.0.reloads",
      "planned.1.fire",
      "planned.1.called",
      "planned.1.aim",
      "planned.1.reloads",
      "planned.2.fire",
      "planned.2.called",
      "planned.2.aim",
      "planned.2.reloads",
      "planned.3.fire",
      "planned.3.called",
      "planned.3.aim",
      "planned.3.reloads",
      "planned_brace",
      "planned_breach_repairs",
      "planned_containments",
      "planned_support",
      "officers.0.modifier",
      "officers.0.damage",
      "officers.1.modifier",
      "officers.1.damage",
      "officers.2.modifier",
      "officers.2.damage",
      "officers.3.modifier",
      "officers.3.damage",
      "officers.4.modifier",
      "officers.4.damage",
      "officers.5.modifier",
      "officers.5.damage",
      "officers.6.modifier",
      "officers.6.damage",
    ]),
    heads: py.dict([
      ["action", py.tuple([
        "close",
        "flee",
        "evade",
        "hold-steady",
        "parting-shot",
        "hold-range",
        "ram",
        "grapple",
        "fight",
        "cut-lines",
        "break-away",
        "surrender",
        "no-maneuver",
        "close:one-band",
        "flee:one-band",
        "parting-shot:one-band",
        "grapple:prepared",
        "close:second",
        "close:one-band:second",
        "hold-range:second",
        "ram:second",
        "grapple:second",
        "grapple:prepared:second",
        "done",
        "target:second",
        "fire:0",
        "fire:0:rigging",
        "fire:0:rigging:chain",
        "fire:0:helm",
        "fire:0:crew",
        "fire:0:crew:grape",
        "fire:0:battery:0",
        "fire:0:battery:1",
        "fire:0:battery:2",
        "fire:0:battery:3",
        "fire:0:officer:helm",
        "fire:0:officer:captain",
        "fire:0:officer:gunnery",
        "fire:0:officer:bosun",
        "fire:0:officer:lookout",
        "fire:1",
        "fire:1:rigging",
        "fire:1:rigging:chain",
        "fire:1:helm",
        "fire:1:crew",
        "fire:1:crew:grape",
        "fire:1:battery:0",
        "fire:1:battery:1",
        "fire:1:battery:2",
        "fire:1:battery:3",
        "fire:1:officer:helm",
        "fire:1:officer:captain",
        "fire:1:officer:gunnery",
        "fire:1:officer:bosun",
        "fire:1:officer:lookout",
        "fire:2",
        "fire:2:rigging",
        "fire:2:rigging:chain",
        "fire:2:helm",
        "fire:2:crew",
        "fire:2:crew:grape",
        "fire:2:battery:0",
        "fire:2:battery:1",
        "fire:2:battery:2",
        "fire:2:battery:3",
        "fire:2:officer:helm",
        "fire:2:officer:captain",
        "fire:2:officer:gunnery",
        "fire:2:officer:bosun",
        "fire:2:officer:lookout",
        "fire:3",
        "fire:3:rigging",
        "fire:3:rigging:chain",
        "fire:3:helm",
        "fire:3:crew",
        "fire:3:crew:grape",
        "fire:3:battery:0",
        "fire:3:battery:1",
        "fire:3:battery:2",
        "fire:3:battery:3",
        "fire:3:officer:helm",
        "fire:3:officer:captain",
        "fire:3:officer:gunnery",
        "fire:3:officer:bosun",
        "fire:3:officer:lookout",
        "extinguish-fire",
        "repair:breach",
        "emergency-repair",
        "repair:rigging",
        "repair:helm",
        "rescue",
        "repair:battery:0",
        "repair:battery:1",
        "repair:battery:2",
        "repair:battery:3",
        "collect-ammunition:0",
        "collect-ammunition:1",
        "collect-ammunition:2",
        "collect-ammunition:3",
        "reload:0",
        "reload:1",
        "reload:2",
        "reload:3",
        "aim:0",
        "aim:1",
        "aim:2",
        "aim:3",
        "brace",
        "contain-fire",
        "shore-up",
        "bilge-pumps",
        "raise-nets",
        "lower-nets",
        "clear-station",
        "rally:crew-quality",
        "rally:helm",
        "rally:attack",
        "rally:crew",
        "rally:break",
        "coordinate",
        "press-the-advantage",
        "spot-the-fall:0",
        "spot-the-fall:1",
        "spot-the-fall:2",
        "spot-the-fall:3",
        "range-the-guns:0",
        "range-the-guns:1",
        "range-the-guns:2",
        "range-the-guns:3",
        "secure-the-ship:rigging",
        "secure-the-ship:helm",
        "secure-the-ship:battery:0",
        "secure-the-ship:battery:1",
        "secure-the-ship:battery:2",
        "secure-the-ship:battery:3",
        "drive-the-crews:0",
        "drive-the-crews:1",
        "drive-the-crews:2",
        "drive-the-crews:3",
        "assess",
        "watch-their-helm",
        "prepare-for-contact",
        "protect-a-station:helm",
        "protect-a-station:gunnery",
        "protect-a-station:bosun",
        "mend",
        "attack:0",
        "attack:1",
        "attack:2",
        "attack:3",
        "attack:4",
        "attack:5",
        "attack:6",
        "respond:0",
        "respond:1",
        "respond:2",
        "respond:3",
        "respond:4",
        "respond:5",
        "respond:6",
        "ignore-hazard",
        "withdraw:fire:0",
        "withdraw:fire:1",
        "withdraw:fire:2",
        "withdraw:fire:3",
        "withdraw:extinguish-fire",
        "withdraw:repair:breach",
        "withdraw:emergency-repair",
        "withdraw:repair:rigging",
        "withdraw:repair:helm",
        "withdraw:rescue",
        "withdraw:repair:battery:0",
        "withdraw:repair:battery:1",
        "withdraw:repair:battery:2",
        "withdraw:repair:battery:3",
        "withdraw:collect-ammunition:0",
        "withdraw:collect-ammunition:1",
        "withdraw:collect-ammunition:2",
        "withdraw:collect-ammunition:3",
        "withdraw:reload:0",
        "withdraw:reload:1",
        "withdraw:reload:2",
        "withdraw:reload:3",
        "withdraw:aim:0",
        "withdraw:aim:1",
        "withdraw:aim:2",
        "withdraw:aim:3",
        "withdraw:brace",
        "withdraw:contain-fire",
        "withdraw:shore-up",
        "withdraw:bilge-pumps",
        "withdraw:raise-nets",
        "withdraw:lower-nets",
        "withdraw:clear-station",
      ])],
    ]),
    is_flat: false,
    ruleset: $RULESET,
    sizes: py.tuple([194]),
    units: py.tuple([
      30,
      50,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      5,
      5,
      5,
      15,
      5,
      50,
      5,
      5,
      5,
      5,
      5,
      3,
      50,
      5,
      3,
      2,
      2,
      1,
      2,
      2,
      1,
      1,
      1,
      1,
      2,
      1,
      2,
      1,
      2,
      3,
      1,
      1,
      1,
      1,
      5,
      3,
      1,
      1,
      1,
      3,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      5,
      5,
      5,
      15,
      5,
      50,
      5,
      5,
      5,
      5,
      5,
      3,
      50,
      5,
      3,
      2,
      2,
      1,
      2,
      2,
      1,
      1,
      1,
      1,
      2,
      1,
      2,
      1,
      2,
      3,
      1,
      1,
      1,
      1,
      5,
      3,
      1,
      1,
      1,
      3,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      1,
      1,
      5,
      2,
      1,
      50,
      50,
      1,
      3,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      3,
      1,
      1,
      1,
      2,
      2,
      1,
      1,
      2,
      2,
      3,
      1,
      1,
      1,
      2,
      1,
      1,
      1,
      2,
      1,
      1,
      1,
      2,
      1,
      1,
      1,
      2,
      1,
      1,
      1,
      3,
      5,
      3,
      5,
      3,
      5,
      3,
      5,
      3,
      5,
      3,
      5,
      3,
      5,
      3,
    ]),
  })],
  ["NavalCombat-v0", py.instance($View, {
    by_round: true,
    driver_sizes: py.tuple([23, 105, 22]),
    env_id: "NavalCombat-v0",
    fields: py.tuple([
      "rounds_left",
      "boarding_rounds",
      "criticals",
      "hazards",
      "extinguish",
      "boarding_ends",
      "declares_first",
      "range.short",
      "range.long",
      "range.extreme",
      "boarding",
      "lines_cut",
      "objective.enemy_captured",
      "objective.enemy_defeated",
      "objective.enemy_sunk",
      "objective.captured",
      "objective.defeated",
      "objective.sunk",
      "objective.both_beaten",
      "objective.escaped",
      "objective.enemy_escaped",
      "objective.both_escaped",
      "objective.grappled",
      "objective.round_limit",
      "enemy_declared.close",
      "enemy_declared.flee",
      "enemy_declared.evade",
      "enemy_declared.hold_steady",
      "enemy_declared.parting_shot",
      "enemy_declared.hold_range",
      "enemy_declared.ram",
      "enemy_declared.grapple",
      "enemy_declared.fight",
      "enemy_declared.cut_lines",
      "enemy_declared.break_away",
      "enemy_declared.surrender",
      "own.integrity",
      "own.max_integrity",
      "own.armor_integrity",
      "own.armor_class",
      "own.constitution",
      "own.speed",
      "own.handling",
      "own.helm",
      "own.gunnery",
      "own.repair",
      "own.crew_quality",
      "own.orders",
      "own.crew",
      "own.crew_battle",
      "own.undercrewed",
      "own.ram_damage",
      "own.ram_recoil",
      "own.grappling_ram",
      "own.harpoon",
      "own.deck_nets",
      "own.breaks",
      "own.broken",
      "own.battered",
      "own.crippled",
      "own.breaches",
      "own.flooding",
      "own.fires",
      "own.escalated_fires",
      "own.rigging",
      "own.helm_damage",
      "own.helmless",
      "own.braced",
      "own.can_patch",
      "own.hazard_due",
      "own.officers",
      "own.character_damage",
      "own.can_rally",
      "own.helm_helped",
      "own.assessing",
      "own.ready_damage",
      "own.batteries.0.salvo",
      "own.batteries.0.damage",
      "own.batteries.0.reload",
      "own.batteries.0.reload_boxes",
      "own.batteries.0.max_range",
      "own.batteries.0.artillery",
      "own.batteries.0.hampered",
      "own.batteries.0.ready",
      "own.batteries.1.salvo",
      "own.batteries.1.damage",
      "own.batteries.1.reload",
      "own.batteries.1.reload_boxes",
      "own.batteries.1.max_range",
      "own.batteries.1.artillery",
      "own.batteries.1.hampered",
      "own.batteries.1.ready",
      "own.batteries.2.salvo",
      "own.batteries.2.damage",
      "own.batteries.2.reload",
      "own.batteries.2.reload_boxes",
      "own.batteries.2.max_range",
      "own.batteries.2.artillery",
      "own.batteries.2.hampered",
      "own.batteries.2.ready",
      "own.batteries.3.salvo",
      "own.batteries.3.damage",
      "own.batteries.3.reload",
      "own.batteries.3.reload_boxes",
      "own.batteries.3.max_range",
      "own.batteries.3.artillery",
      "own.batteries.3.hampered",
      "own.batteries.3.ready",
      "enemy.integrity",
      "enemy.max_integrity",
      "enemy.armor_integrity",
      "enemy.armor_class",
      "enemy.constitution",
      "enemy.speed",
      "enemy.handling",
      "enemy.helm",
      "enemy.gunnery",
      "enemy.repair",
      "enemy.crew_quality",
      "enemy.orders",
      "enemy.crew",
      "enemy.crew_battle",
      "enemy.undercrewed",
      "enemy.ram_damage",
      "enemy.ram_recoil",
      "enemy.grappling_ram",
      "enemy.harpoon",
      "enemy.deck_nets",
      "enemy.breaks",
      "enemy.broken",
      "enemy.battered",
      "enemy.crippled",
      "enemy.breaches",
      "enemy.flooding",
      "enemy.fires",
      "enemy.escalated_fires",
      "enemy.rigging",
      "enemy.helm_damage",
      "enemy.helmless",
      "enemy.braced",
      "enemy.can_patch",
      "enemy.hazard_due",
      "enemy.officers",
      "enemy.character_damage",
      "enemy.can_rally",
      "enemy.helm_helped",
      "enemy.assessing",
      "enemy.ready_damage",
      "enemy.batteries.0.salvo",
      "enemy.batteries.0.damage",
      "enemy.batteries.0.reload",
      "enemy.batteries.0.reload_boxes",
      "enemy.batteries.0.max_range",
      "enemy.batteries.0.artillery",
      "enemy.batteries.0.hampered",
      "enemy.batteries.0.ready",
      "enemy.batteries.1.salvo",
      "enemy.batteries.1.damage",
      "enemy.batteries.1.reload",
      "enemy.batteries.1.reload_boxes",
      "enemy.batteries.1.max_range",
      "enemy.batteries.1.artillery",
      "enemy.batteries.1.hampered",
      "enemy.batteries.1.ready",
      "enemy.batteries.2.salvo",
      "enemy.batteries.2.damage",
      "enemy.batteries.2.reload",
      "enemy.batteries.2.reload_boxes",
      "enemy.batteries.2.max_range",
      "enemy.batteries.2.artillery",
      "enemy.batteries.2.hampered",
      "enemy.batteries.2.ready",
      "enemy.batteries.3.salvo",
      "enemy.batteries.3.damage",
      "enemy.batteries.3.reload",
      "enemy.batteries.3.reload_boxes",
      "enemy.batteries.3.max_range",
      "enemy.batteries.3.artillery",
      "enemy.batteries.3.hampered",
      "enemy.batteries.3.ready",
      "third.is_enemy",
      "third.is_ally",
      "third.integrity",
      "third.range",
      "third.grappled",
      "third.crew",
      "third.speed",
      "third.broken",
      "third.damage",
      "third.closes",
      "third.flees",
      "third.comes_alongside",
    ]),
    heads: py.dict([
      ["helm", py.tuple([
        "close",
        "flee",
        "evade",
        "hold-steady",
        "parting-shot",
        "hold-range",
        "ram",
        "grapple",
        "fight",
        "cut-lines",
        "break-away",
        "surrender",
        "no-maneuver",
        "close:one-band",
        "flee:one-band",
        "parting-shot:one-band",
        "grapple:prepared",
        "close:second",
        "close:one-band:second",
        "hold-range:second",
        "ram:second",
        "grapple:second",
        "grapple:prepared:second",
      ])],
      ["orders", py.tuple([
        "none",
        "brace=1",
        "patch=1",
        "patch=1,brace=1",
        "repair=1",
        "repair=1,brace=1",
        "repair=1,patch=1",
        "repair=1,patch=1,brace=1",
        "repair=2",
        "repair=2,brace=1",
        "repair=2,patch=1",
        "repair=2,patch=1,brace=1",
        "repair=3",
        "repair=3,brace=1",
        "repair=3,patch=1",
        "repair=4",
        "reload=1",
        "reload=1,brace=1",
        "reload=1,patch=1",
        "reload=1,patch=1,brace=1",
        "reload=1,repair=1",
        "reload=1,repair=1,brace=1",
        "reload=1,repair=1,patch=1",
        "reload=1,repair=1,patch=1,brace=1",
        "reload=1,repair=2",
        "reload=1,repair=2,brace=1",
        "reload=1,repair=2,patch=1",
        "reload=1,repair=3",
        "reload=2",
        "reload=2,brace=1",
        "reload=2,patch=1",
        "reload=2,patch=1,brace=1",
        "reload=2,repair=1",
        "reload=2,repair=1,brace=1",
        "reload=2,repair=1,patch=1",
        "reload=2,repair=2",
        "reload=3",
        "reload=3,brace=1",
        "reload=3,patch=1",
        "reload=3,repair=1",
        "reload=4",
        "fire=1",
        "fire=1,brace=1",
        "fire=1,patch=1",
        "fire=1,patch=1,brace=1",
        "fire=1,repair=1",
        "fire=1,repair=1,brace=1",
        "fire=1,repair=1,patch=1",
        "fire=1,repair=1,patch=1,brace=1",
        "fire=1,repair=2",
        "fire=1,repair=2,brace=1",
        "fire=1,repair=2,patch=1",
        "fire=1,repair=3",
        "fire=1,reload=1",
        "fire=1,reload=1,brace=1",
        "fire=1,reload=1,patch=1",
        "fire=1,reload=1,patch=1,brace=1",
        "fire=1,reload=1,repair=1",
        "fire=1,reload=1,repair=1,brace=1",
        "fire=1,reload=1,repair=1,patch=1",
        "fire=1,reload=1,repair=2",
        "fire=1,reload=2",
        "fire=1,reload=2,brace=1",
        "fire=1,reload=2,patch=1",
        "fire=1,reload=2,repair=1",
        "fire=1,reload=3",
        "fire=1,aim=1",
        "fire=1,aim=1,brace=1",
        "fire=1,aim=1,patch=1",
        "fire=1,aim=1,patch=1,brace=1",
        "fire=1,aim=1,repair=1",
        "fire=1,aim=1,repair=1,brace=1",
        "fire=1,aim=1,repair=1,patch=1",
        "fire=1,aim=1,repair=2",
        "fire=1,aim=1,reload=1",
        "fire=1,aim=1,reload=1,brace=1",
        "fire=1,aim=1,reload=1,patch=1",
        "fire=1,aim=1,reload=1,repair=1",
        "fire=1,aim=1,reload=2",
        "fire=2",
        "fire=2,brace=1",
        "fire=2,patch=1",
        "fire=2,patch=1,brace=1",
        "fire=2,repair=1",
        "fire=2,repair=1,brace=1",
        "fire=2,repair=1,patch=1",
        "fire=2,repair=2",
        "fire=2,reload=1",
        "fire=2,reload=1,brace=1",
        "fire=2,reload=1,patch=1",
        "fire=2,reload=1,repair=1",
        "fire=2,reload=2",
        "fire=2,aim=1",
        "fire=2,aim=1,brace=1",
        "fire=2,aim=1,patch=1",
        "fire=2,aim=1,repair=1",
        "fire=2,aim=1,reload=1",
        "fire=2,aim=2",
        "fire=3",
        "fire=3,brace=1",
        "fire=3,patch=1",
        "fire=3,repair=1",
        "fire=3,reload=1",
        "fire=3,aim=1",
        "fire=4",
      ])],
      ["shot", py.tuple([
        "hull",
        "rigging",
        "rigging:chain",
        "helm",
        "crew",
        "crew:grape",
        "battery:0",
        "battery:1",
        "battery:2",
        "battery:3",
        "officer",
        "hull:second",
        "rigging:second",
        "rigging:chain:second",
        "helm:second",
        "crew:second",
        "crew:grape:second",
        "battery:0:second",
        "battery:1:second",
        "battery:2:second",
        "battery:3:second",
        "officer:second",
      ])],
    ]),
    is_flat: false,
    ruleset: $RULESET,
    sizes: py.tuple([23, 105, 22]),
    units: py.tuple([
      30,
      50,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      5,
      5,
      5,
      15,
      5,
      50,
      5,
      5,
      5,
      5,
      5,
      3,
      50,
      5,
      3,
      2,
      2,
      1,
      2,
      2,
      1,
      1,
      1,
      1,
      2,
      1,
      2,
      1,
      2,
      3,
      1,
      1,
      1,
      1,
      5,
      3,
      1,
      1,
      1,
      3,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      5,
      5,
      5,
      15,
      5,
      50,
      5,
      5,
      5,
      5,
      5,
      3,
      50,
      5,
      3,
      2,
      2,
      1,
      2,
      2,
      1,
      1,
      1,
      1,
      2,
      1,
      2,
      1,
      2,
      3,
      1,
      1,
      1,
      1,
      5,
      3,
      1,
      1,
      1,
      3,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      1,
      1,
      5,
      2,
      1,
      50,
      50,
      1,
      3,
      1,
      1,
      1,
    ]),
  })],
  ["NavalCombatFlat-v0", py.instance($View, {
    by_round: true,
    driver_sizes: py.tuple([23, 105, 22]),
    env_id: "NavalCombatFlat-v0",
    fields: py.tuple([
      "rounds_left",
      "boarding_rounds",
      "criticals",
      "hazards",
      "extinguish",
      "boarding_ends",
      "declares_first",
      "range.short",
      "range.long",
      "range.extreme",
      "boarding",
      "lines_cut",
      "objective.enemy_captured",
      "objective.enemy_defeated",
      "objective.enemy_sunk",
      "objective.captured",
      "objective.defeated",
      "objective.sunk",
      "objective.both_beaten",
      "objective.escaped",
      "objective.enemy_escaped",
      "objective.both_escaped",
      "objective.grappled",
      "objective.round_limit",
      "enemy_declared.close",
      "enemy_declared.flee",
      "enemy_declared.evade",
      "enemy_declared.hold_steady",
      "enemy_declared.parting_shot",
      "enemy_declared.hold_range",
      "enemy_declared.ram",
      "enemy_declared.grapple",
      "enemy_declared.fight",
      "enemy_declared.cut_lines",
      "enemy_declared.break_away",
      "enemy_declared.surrender",
      "own.integrity",
      "own.max_integrity",
      "own.armor_integrity",
      "own.armor_class",
      "own.constitution",
      "own.speed",
      "own.handling",
      "own.helm",
      "own.gunnery",
      "own.repair",
      "own.crew_quality",
      "own.orders",
      "own.crew",
      "own.crew_battle",
      "own.undercrewed",
      "own.ram_damage",
      "own.ram_recoil",
      "own.grappling_ram",
      "own.harpoon",
      "own.deck_nets",
      "own.breaks",
      "own.broken",
      "own.battered",
      "own.crippled",
      "own.breaches",
      "own.flooding",
      "own.fires",
      "own.escalated_fires",
      "own.rigging",
      "own.helm_damage",
      "own.helmless",
      "own.braced",
      "own.can_patch",
      "own.hazard_due",
      "own.officers",
      "own.character_damage",
      "own.can_rally",
      "own.helm_helped",
      "own.assessing",
      "own.ready_damage",
      "own.batteries.0.salvo",
      "own.batteries.0.damage",
      "own.batteries.0.reload",
      "own.batteries.0.reload_boxes",
      "own.batteries.0.max_range",
      "own.batteries.0.artillery",
      "own.batteries.0.hampered",
      "own.batteries.0.ready",
      "own.batteries.1.salvo",
      "own.batteries.1.damage",
      "own.batteries.1.reload",
      "own.batteries.1.reload_boxes",
      "own.batteries.1.max_range",
      "own.batteries.1.artillery",
      "own.batteries.1.hampered",
      "own.batteries.1.ready",
      "own.batteries.2.salvo",
      "own.batteries.2.damage",
      "own.batteries.2.reload",
      "own.batteries.2.reload_boxes",
      "own.batteries.2.max_range",
      "own.batteries.2.artillery",
      "own.batteries.2.hampered",
      "own.batteries.2.ready",
      "own.batteries.3.salvo",
      "own.batteries.3.damage",
      "own.batteries.3.reload",
      "own.batteries.3.reload_boxes",
      "own.batteries.3.max_range",
      "own.batteries.3.artillery",
      "own.batteries.3.hampered",
      "own.batteries.3.ready",
      "enemy.integrity",
      "enemy.max_integrity",
      "enemy.armor_integrity",
      "enemy.armor_class",
      "enemy.constitution",
      "enemy.speed",
      "enemy.handling",
      "enemy.helm",
      "enemy.gunnery",
      "enemy.repair",
      "enemy.crew_quality",
      "enemy.orders",
      "enemy.crew",
      "enemy.crew_battle",
      "enemy.undercrewed",
      "enemy.ram_damage",
      "enemy.ram_recoil",
      "enemy.grappling_ram",
      "enemy.harpoon",
      "enemy.deck_nets",
      "enemy.breaks",
      "enemy.broken",
      "enemy.battered",
      "enemy.crippled",
      "enemy.breaches",
      "enemy.flooding",
      "enemy.fires",
      "enemy.escalated_fires",
      "enemy.rigging",
      "enemy.helm_damage",
      "enemy.helmless",
      "enemy.braced",
      "enemy.can_patch",
      "enemy.hazard_due",
      "enemy.officers",
      "enemy.character_damage",
      "enemy.can_rally",
      "enemy.helm_helped",
      "enemy.assessing",
      "enemy.ready_damage",
      "enemy.batteries.0.salvo",
      "enemy.batteries.0.damage",
      "enemy.batteries.0.reload",
      "enemy.batteries.0.reload_boxes",
      "enemy.batteries.0.max_range",
      "enemy.batteries.0.artillery",
      "enemy.batteries.0.hampered",
      "enemy.batteries.0.ready",
      "enemy.batteries.1.salvo",
      "enemy.batteries.1.damage",
      "enemy.batteries.1.reload",
      "enemy.batteries.1.reload_boxes",
      "enemy.batteries.1.max_range",
      "enemy.batteries.1.artillery",
      "enemy.batteries.1.hampered",
      "enemy.batteries.1.ready",
      "enemy.batteries.2.salvo",
      "enemy.batteries.2.damage",
      "enemy.batteries.2.reload",
      "enemy.batteries.2.reload_boxes",
      "enemy.batteries.2.max_range",
      "enemy.batteries.2.artillery",
      "enemy.batteries.2.hampered",
      "enemy.batteries.2.ready",
      "enemy.batteries.3.salvo",
      "enemy.batteries.3.damage",
      "enemy.batteries.3.reload",
      "enemy.batteries.3.reload_boxes",
      "enemy.batteries.3.max_range",
      "enemy.batteries.3.artillery",
      "enemy.batteries.3.hampered",
      "enemy.batteries.3.ready",
      "third.is_enemy",
      "third.is_ally",
      "third.integrity",
      "third.range",
      "third.grappled",
      "third.crew",
      "third.speed",
      "third.broken",
      "third.damage",
      "third.closes",
      "third.flees",
      "third.comes_alongside",
    ]),
    heads: py.dict([
      ["action", py.tuple([
        "close/none",
        "close/brace=1",
        "close/patch=1",
        "close/patch=1,brace=1",
        "close/repair=1",
        "close/repair=1,brace=1",
        "close/repair=1,patch=1",
        "close/repair=1,patch=1,brace=1",
        "close/repair=2",
        "close/repair=2,brace=1",
        "close/repair=2,patch=1",
        "close/repair=2,patch=1,brace=1",
        "close/repair=3",
        "close/repair=3,brace=1",
        "close/repair=3,patch=1",
        "close/repair=4",
        "close/reload=1",
        "close/reload=1,brace=1",
        "close/reload=1,patch=1",
        "close/reload=1,patch=1,brace=1",
        "close/reload=1,repair=1",
        "close/reload=1,repair=1,brace=1",
        "close/reload=1,repair=1,patch=1",
        "close/reload=1,repair=1,patch=1,brace=1",
        "close/reload=1,repair=2",
        "close/reload=1,repair=2,brace=1",
        "close/reload=1,repair=2,patch=1",
        "close/reload=1,repair=3",
        "close/reload=2",
        "close/reload=2,brace=1",
        "close/reload=2,patch=1",
        "close/reload=2,patch=1,brace=1",
        "close/reload=2,repair=1",
        "close/reload=2,repair=1,brace=1",
        "close/reload=2,repair=1,patch=1",
        "close/reload=2,repair=2",
        "close/reload=3",
        "close/reload=3,brace=1",
        "close/reload=3,patch=1",
        "close/reload=3,repair=1",
        "close/reload=4",
        "close/fire=1",
        "close/fire=1,brace=1",
        "close/fire=1,patch=1",
        "close/fire=1,patch=1,brace=1",
        "close/fire=1,repair=1",
        "close/fire=1,repair=1,brace=1",
        "close/fire=1,repair=1,patch=1",
        "close/fire=1,repair=1,patch=1,brace=1",
        "close/fire=1,repair=2",
        "close/fire=1,repair=2,brace=1",
        "close/fire=1,repair=2,patch=1",
        "close/fire=1,repair=3",
        "close/fire=1,reload=1",
        "close/fire=1,reload=1,brace=1",
        "close/fire=1,reload=1,patch=1",
        "close/fire=1,reload=1,patch=1,brace=1",
        "close/fire=1,reload=1,repair=1",
        "close/fire=1,reload=1,repair=1,brace=1",
        "close/fire=1,reload=1,repair=1,patch=1",
        "close/fire=1,reload=1,repair=2",
        "close/fire=1,reload=2",
        "close/fire=1,reload=2,brace=1",
        "close/fire=1,reload=2,patch=1",
        "close/fire=1,reload=2,repair=1",
        "close/fire=1,reload=3",
        "close/fire=1,aim=1",
        "close/fire=1,aim=1,brace=1",
        "close/fire=1,aim=1,patch=1",
        "close/fire=1,aim=1,patch=1,brace=1",
        "close/fire=1,aim=1,repair=1",
        "close/fire=1,aim=1,repair=1,brace=1",
        "close/fire=1,aim=1,repair=1,patch=1",
        "close/fire=1,aim=1,repair=2",
        "close/fire=1,aim=1,reload=1",
        "close/fire=1,aim=1,reload=1,brace=1",
        "close/fire=1,aim=1,reload=1,patch=1",
        "close/fire=1,aim=1,reload=1,repair=1",
        "close/fire=1,aim=1,reload=2",
        "close/fire=2",
        "close/fire=2,brace=1",
        "close/fire=2,patch=1",
        "close/fire=2,patch=1,brace=1",
        "close/fire=2,repair=1",
        "close/fire=2,repair=1,brace=1",
        "close/fire=2,repair=1,patch=1",
        "close/fire=2,repair=2",
        "close/fire=2,reload=1",
        "close/fire=2,reload=1,brace=1",
        "close/fire=2,reload=1,patch=1",
        "close/fire=2,reload=1,repair=1",
        "close/fire=2,reload=2",
        "close/fire=2,aim=1",
        "close/fire=2,aim=1,brace=1",
        "close/fire=2,aim=1,patch=1",
        "close/fire=2,aim=1,repair=1",
        "close/fire=2,aim=1,reload=1",
        "close/fire=2,aim=2",
        "close/fire=3",
        "close/fire=3,brace=1",
        "close/fire=3,patch=1",
        "close/fire=3,repair=1",
        "close/fire=3,reload=1",
        "close/fire=3,aim=1",
        "close/fire=4",
        "flee/none",
        "flee/brace=1",
        "flee/patch=1",
        "flee/patch=1,brace=1",
        "flee/repair=1",
        "flee/repair=1,brace=1",
        "flee/repair=1,patch=1",
        "flee/repair=1,patch=1,brace=1",
        "flee/repair=2",
        "flee/repair=2,brace=1",
        "flee/repair=2,patch=1",
        "flee/repair=2,patch=1,brace=1",
        "flee/repair=3",
        "flee/repair=3,brace=1",
        "flee/repair=3,patch=1",
        "flee/repair=4",
        "flee/reload=1",
        "flee/reload=1,brace=1",
        "flee/reload=1,patch=1",
        "flee/reload=1,patch=1,brace=1",
        "flee/reload=1,repair=1",
        "flee/reload=1,repair=1,brace=1",
        "flee/reload=1,repair=1,patch=1",
        "flee/reload=1,repair=1,patch=1,brace=1",
        "flee/reload=1,repair=2",
        "flee/reload=1,repair=2,brace=1",
        "flee/reload=1,repair=2,patch=1",
        "flee/reload=1,repair=3",
        "flee/reload=2",
        "flee/reload=2,brace=1",
        "flee/reload=2,patch=1",
        "flee/reload=2,patch=1,brace=1",
        "flee/reload=2,repair=1",
        "flee/reload=2,repair=1,brace=1",
        "flee/reload=2,repair=1,patch=1",
        "flee/reload=2,repair=2",
        "flee/reload=3",
        "flee/reload=3,brace=1",
        "flee/reload=3,patch=1",
        "flee/reload=3,repair=1",
        "flee/reload=4",
        "flee/fire=1",
        "flee/fire=1,brace=1",
        "flee/fire=1,patch=1",
        "flee/fire=1,patch=1,brace=1",
        "flee/fire=1,repair=1",
        "flee/fire=1,repair=1,brace=1",
        "flee/fire=1,repair=1,patch=1",
        "flee/fire=1,repair=1,patch=1,brace=1",
        "flee/fire=1,repair=2",
        "flee/fire=1,repair=2,brace=1",
        "flee/fire=1,repair=2,patch=1",
        "flee/fire=1,repair=3",
        "flee/fire=1,reload=1",
        "flee/fire=1,reload=1,brace=1",
        "flee/fire=1,reload=1,patch=1",
        "flee/fire=1,reload=1,patch=1,brace=1",
        "flee/fire=1,reload=1,repair=1",
        "flee/fire=1,reload=1,repair=1,brace=1",
        "flee/fire=1,reload=1,repair=1,patch=1",
        "flee/fire=1,reload=1,repair=2",
        "flee/fire=1,reload=2",
        "flee/fire=1,reload=2,brace=1",
        "flee/fire=1,reload=2,patch=1",
        "flee/fire=1,reload=2,repair=1",
        "flee/fire=1,reload=3",
        "flee/fire=1,aim=1",
        "flee/fire=1,aim=1,brace=1",
        "flee/fire=1,aim=1,patch=1",
        "flee/fire=1,aim=1,patch=1,brace=1",
        "flee/fire=1,aim=1,repair=1",
        "flee/fire=1,aim=1,repair=1,brace=1",
        "flee/fire=1,aim=1,repair=1,patch=1",
        "flee/fire=1,aim=1,repair=2",
        "flee/fire=1,aim=1,reload=1",
        "flee/fire=1,aim=1,reload=1,brace=1",
        "flee/fire=1,aim=1,reload=1,patch=1",
        "flee/fire=1,aim=1,reload=1,repair=1",
        "flee/fire=1,aim=1,reload=2",
        "flee/fire=2",
        "flee/fire=2,brace=1",
        "flee/fire=2,patch=1",
        "flee/fire=2,patch=1,brace=1",
        "flee/fire=2,repair=1",
        "flee/fire=2,repair=1,brace=1",
        "flee/fire=2,repair=1,patch=1",
        "flee/fire=2,repair=2",
        "flee/fire=2,reload=1",
        "flee/fire=2,reload=1,brace=1",
        "flee/fire=2,reload=1,patch=1",
        "flee/fire=2,reload=1,repair=1",
        "flee/fire=2,reload=2",
        "flee/fire=2,aim=1",
        "flee/fire=2,aim=1,brace=1",
        "flee/fire=2,aim=1,patch=1",
        "flee/fire=2,aim=1,repair=1",
        "flee/fire=2,aim=1,reload=1",
        "flee/fire=2,aim=2",
        "flee/fire=3",
        "flee/fire=3,brace=1",
        "flee/fire=3,patch=1",
        "flee/fire=3,repair=1",
        "flee/fire=3,reload=1",
        "flee/fire=3,aim=1",
        "flee/fire=4",
        "evade/none",
        "evade/brace=1",
        "evade/patch=1",
        "evade/patch=1,brace=1",
        "evade/repair=1",
        "evade/repair=1,brace=1",
        "evade/repair=1,patch=1",
        "evade/repair=1,patch=1,brace=1",
        "evade/repair=2",
        "evade/repair=2,brace=1",
        "evade/repair=2,patch=1",
        "evade/repair=2,patch=1,brace=1",
        "evade/repair=3",
        "evade/repair=3,brace=1",
        "evade/repair=3,patch=1",
        "evade/repair=4",
        "evade/reload=1",
        "evade/reload=1,brace=1",
        "evade/reload=1,patch=1",
        "evade/reload=1,patch=1,brace=1",
        "evade/reload=1,repair=1",
        "evade/reload=1,repair=1,brace=1",
        "evade/reload=1,repair=1,patch=1",
        "evade/reload=1,repair=1,patch=1,brace=1",
        "evade/reload=1,repair=2",
        "evade/reload=1,repair=2,brace=1",
        "evade/reload=1,repair=2,patch=1",
        "evade/reload=1,repair=3",
        "evade/reload=2",
        "evade/reload=2,brace=1",
        "evade/reload=2,patch=1",
        "evade/reload=2,patch=1,brace=1",
        "evade/reload=2,repair=1",
        "evade/reload=2,repair=1,brace=1",
        "evade/reload=2,repair=1,patch=1",
        "evade/reload=2,repair=2",
        "evade/reload=3",
        "evade/reload=3,brace=1",
        "evade/reload=3,patch=1",
        "evade/reload=3,repair=1",
        "evade/reload=4",
        "evade/fire=1",
        "evade/fire=1,brace=1",
        "evade/fire=1,patch=1",
        "evade/fire=1,patch=1,brace=1",
        "evade/fire=1,repair=1",
        "evade/fire=1,repair=1,brace=1",
        "evade/fire=1,repair=1,patch=1",
        "evade/fire=1,repair=1,patch=1,brace=1",
        "evade/fire=1,repair=2",
        "evade/fire=1,repair=2,brace=1",
        "evade/fire=1,repair=2,patch=1",
        "evade/fire=1,repair=3",
        "evade/fire=1,reload=1",
        "evade/fire=1,reload=1,brace=1",
        "evade/fire=1,reload=1,patch=1",
        "evade/fire=1,reload=1,patch=1,brace=1",
        "evade/fire=1,reload=1,repair=1",
        "evade/fire=1,reload=1,repair=1,brace=1",
        "evade/fire=1,reload=1,repair=1,patch=1",
        "evade/fire=1,reload=1,repair=2",
        "evade/fire=1,reload=2",
        "evade/fire=1,reload=2,brace=1",
        "evade/fire=1,reload=2,patch=1",
        "evade/fire=1,reload=2,repair=1",
        "evade/fire=1,reload=3",
        "evade/fire=1,aim=1",
        "evade/fire=1,aim=1,brace=1",
        "evade/fire=1,aim=1,patch=1",
        "evade/fire=1,aim=1,patch=1,brace=1",
        "evade/fire=1,aim=1,repair=1",
        "evade/fire=1,aim=1,repair=1,brace=1",
        "evade/fire=1,aim=1,repair=1,patch=1",
        "evade/fire=1,aim=1,repair=2",
        "evade/fire=1,aim=1,reload=1",
        "evade/fire=1,aim=1,reload=1,brace=1",
        "evade/fire=1,aim=1,reload=1,patch=1",
        "evade/fire=1,aim=1,reload=1,repair=1",
        "evade/fire=1,aim=1,reload=2",
        "evade/fire=2",
        "evade/fire=2,brace=1",
        "evade/fire=2,patch=1",
        "evade/fire=2,patch=1,brace=1",
        "evade/fire=2,repair=1",
        "evade/fire=2,repair=1,brace=1",
        "evade/fire=2,repair=1,patch=1",
        "evade/fire=2,repair=2",
        "evade/fire=2,reload=1",
        "evade/fire=2,reload=1,brace=1",
        "evade/fire=2,reload=1,patch=1",
        "evade/fire=2,reload=1,repair=1",
        "evade/fire=2,reload=2",
        "evade/fire=2,aim=1",
        "evade/fire=2,aim=1,brace=1",
        "evade/fire=2,aim=1,patch=1",
        "evade/fire=2,aim=1,repair=1",
        "evade/fire=2,aim=1,reload=1",
        "evade/fire=2,aim=2",
        "evade/fire=3",
        "evade/fire=3,brace=1",
        "evade/fire=3,patch=1",
        "evade/fire=3,repair=1",
        "evade/fire=3,reload=1",
        "evade/fire=3,aim=1",
        "evade/fire=4",
        "hold-steady/none",
        "hold-steady/brace=1",
        "hold-steady/patch=1",
        "hold-steady/patch=1,brace=1",
        "hold-steady/repair=1",
        "hold-steady/repair=1,brace=1",
        "hold-steady/repair=1,patch=1",
        "hold-steady/repair=1,patch=1,brace=1",
        "hold-steady/repair=2",
        "hold-steady/repair=2,brace=1",
        "hold-steady/repair=2,patch=1",
        "hold-steady/repair=2,patch=1,brace=1",
        "hold-steady/repair=3",
        "hold-steady/repair=3,brace=1",
        "hold-steady/repair=3,patch=1",
        "hold-steady/repair=4",
        "hold-steady/reload=1",
        "hold-steady/reload=1,brace=1",
        "hold-steady/reload=1,patch=1",
        "hold-steady/reload=1,patch=1,brace=1",
        "hold-steady/reload=1,repair=1",
        "hold-steady/reload=1,repair=1,brace=1",
        "hold-steady/reload=1,repair=1,patch=1",
        "hold-steady/reload=1,repair=1,patch=1,brace=1",
        "hold-steady/reload=1,repair=2",
        "hold-steady/reload=1,repair=2,brace=1",
        "hold-steady/reload=1,repair=2,patch=1",
        "hold-steady/reload=1,repair=3",
        "hold-steady/reload=2",
        "hold-steady/reload=2,brace=1",
        "hold-steady/reload=2,patch=1",
        "hold-steady/reload=2,patch=1,brace=1",
        "hold-steady/reload=2,repair=1",
        "hold-steady/reload=2,repair=1,brace=1",
        "hold-steady/reload=2,repair=1,patch=1",
        "hold-steady/reload=2,repair=2",
        "hold-steady/reload=3",
        "hold-steady/reload=3,brace=1",
        "hold-steady/reload=3,patch=1",
        "hold-steady/reload=3,repair=1",
        "hold-steady/reload=4",
        "hold-steady/fire=1",
        "hold-steady/fire=1,brace=1",
        "hold-steady/fire=1,patch=1",
        "hold-steady/fire=1,patch=1,brace=1",
        "hold-steady/fire=1,repair=1",
        "hold-steady/fire=1,repair=1,brace=1",
        "hold-steady/fire=1,repair=1,patch=1",
        "hold-steady/fire=1,repair=1,patch=1,brace=1",
        "hold-steady/fire=1,repair=2",
        "hold-steady/fire=1,repair=2,brace=1",
        "hold-steady/fire=1,repair=2,patch=1",
        "hold-steady/fire=1,repair=3",
        "hold-steady/fire=1,reload=1",
        "hold-steady/fire=1,reload=1,brace=1",
        "hold-steady/fire=1,reload=1,patch=1",
        "hold-steady/fire=1,reload=1,patch=1,brace=1",
        "hold-steady/fire=1,reload=1,repair=1",
        "hold-steady/fire=1,reload=1,repair=1,brace=1",
        "hold-steady/fire=1,reload=1,repair=1,patch=1",
        "hold-steady/fire=1,reload=1,repair=2",
        "hold-steady/fire=1,reload=2",
        "hold-steady/fire=1,reload=2,brace=1",
        "hold-steady/fire=1,reload=2,patch=1",
        "hold-steady/fire=1,reload=2,repair=1",
        "hold-steady/fire=1,reload=3",
        "hold-steady/fire=1,aim=1",
        "hold-steady/fire=1,aim=1,brace=1",
        "hold-steady/fire=1,aim=1,patch=1",
        "hold-steady/fire=1,aim=1,patch=1,brace=1",
        "hold-steady/fire=1,aim=1,repair=1",
        "hold-steady/fire=1,aim=1,repair=1,brace=1",
        "hold-steady/fire=1,aim=1,repair=1,patch=1",
        "hold-steady/fire=1,aim=1,repair=2",
        "hold-steady/fire=1,aim=1,reload=1",
        "hold-steady/fire=1,aim=1,reload=1,brace=1",
        "hold-steady/fire=1,aim=1,reload=1,patch=1",
        "hold-steady/fire=1,aim=1,reload=1,repair=1",
        "hold-steady/fire=1,aim=1,reload=2",
        "hold-steady/fire=2",
        "hold-steady/fire=2,brace=1",
        "hold-steady/fire=2,patch=1",
        "hold-steady/fire=2,patch=1,brace=1",
        "hold-steady/fire=2,repair=1",
        "hold-steady/fire=2,repair=1,brace=1",
        "hold-steady/fire=2,repair=1,patch=1",
        "hold-steady/fire=2,repair=2",
        "hold-steady/fire=2,reload=1",
        "hold-steady/fire=2,reload=1,brace=1",
        "hold-steady/fire=2,reload=1,patch=1",
        "hold-steady/fire=2,reload=1,repair=1",
        "hold-steady/fire=2,reload=2",
        "hold-steady/fire=2,aim=1",
        "hold-steady/fire=2,aim=1,brace=1",
        "hold-steady/fire=2,aim=1,patch=1",
        "hold-steady/fire=2,aim=1,repair=1",
        "hold-steady/fire=2,aim=1,reload=1",
        "hold-steady/fire=2,aim=2",
        "hold-steady/fire=3",
        "hold-steady/fire=3,brace=1",
        "hold-steady/fire=3,patch=1",
        "hold-steady/fire=3,repair=1",
        "hold-steady/fire=3,reload=1",
        "hold-steady/fire=3,aim=1",
        "hold-steady/fire=4",
        "parting-shot/none",
        "parting-shot/brace=1",
        "parting-shot/patch=1",
        "parting-shot/patch=1,brace=1",
        "parting-shot/repair=1",
        "parting-shot/repair=1,brace=1",
        "parting-shot/repair=1,patch=1",
        "parting-shot/repair=1,patch=1,brace=1",
        "parting-shot/repair=2",
        "parting-shot/repair=2,brace=1",
        "parting-shot/repair=2,patch=1",
        "parting-shot/repair=2,patch=1,brace=1",
        "parting-shot/repair=3",
        "parting-shot/repair=3,brace=1",
        "parting-shot/repair=3,patch=1",
        "parting-shot/repair=4",
        "parting-shot/reload=1",
        "parting-shot/reload=1,brace=1",
        "parting-shot/reload=1,patch=1",
        "parting-shot/reload=1,patch=1,brace=1",
        "parting-shot/reload=1,repair=1",
        "parting-shot/reload=1,repair=1,brace=1",
        "parting-shot/reload=1,repair=1,patch=1",
        "parting-shot/reload=1,repair=1,patch=1,brace=1",
        "parting-shot/reload=1,repair=2",
        "parting-shot/reload=1,repair=2,brace=1",
        "parting-shot/reload=1,repair=2,patch=1",
        "parting-shot/reload=1,repair=3",
        "parting-shot/reload=2",
        "parting-shot/reload=2,brace=1",
        "parting-shot/reload=2,patch=1",
        "parting-shot/reload=2,patch=1,brace=1",
        "parting-shot/reload=2,repair=1",
        "parting-shot/reload=2,repair=1,brace=1",
        "parting-shot/reload=2,repair=1,patch=1",
        "parting-shot/reload=2,repair=2",
        "parting-shot/reload=3",
        "parting-shot/reload=3,brace=1",
        "parting-shot/reload=3,patch=1",
        "parting-shot/reload=3,repair=1",
        "parting-shot/reload=4",
        "parting-shot/fire=1",
        "parting-shot/fire=1,brace=1",
        "parting-shot/fire=1,patch=1",
        "parting-shot/fire=1,patch=1,brace=1",
        "parting-shot/fire=1,repair=1",
        "parting-shot/fire=1,repair=1,brace=1",
        "parting-shot/fire=1,repair=1,patch=1",
        "parting-shot/fire=1,repair=1,patch=1,brace=1",
        "parting-shot/fire=1,repair=2",
        "parting-shot/fire=1,repair=2,brace=1",
        "parting-shot/fire=1,repair=2,patch=1",
        "parting-shot/fire=1,repair=3",
        "parting-shot/fire=1,reload=1",
        "parting-shot/fire=1,reload=1,brace=1",
        "parting-shot/fire=1,reload=1,patch=1",
        "parting-shot/fire=1,reload=1,patch=1,brace=1",
        "parting-shot/fire=1,reload=1,repair=1",
        "parting-shot/fire=1,reload=1,repair=1,brace=1",
        "parting-shot/fire=1,reload=1,repair=1,patch=1",
        "parting-shot/fire=1,reload=1,repair=2",
        "parting-shot/fire=1,reload=2",
        "parting-shot/fire=1,reload=2,brace=1",
        "parting-shot/fire=1,reload=2,patch=1",
        "parting-shot/fire=1,reload=2,repair=1",
        "parting-shot/fire=1,reload=3",
        "parting-shot/fire=1,aim=1",
        "parting-shot/fire=1,aim=1,brace=1",
        "parting-shot/fire=1,aim=1,patch=1",
        "parting-shot/fire=1,aim=1,patch=1,brace=1",
        "parting-shot/fire=1,aim=1,repair=1",
        "parting-shot/fire=1,aim=1,repair=1,brace=1",
        "parting-shot/fire=1,aim=1,repair=1,patch=1",
        "parting-shot/fire=1,aim=1,repair=2",
        "parting-shot/fire=1,aim=1,reload=1",
        "parting-shot/fire=1,aim=1,reload=1,brace=1",
        "parting-shot/fire=1,aim=1,reload=1,patch=1",
        "parting-shot/fire=1,aim=1,reload=1,repair=1",
        "parting-shot/fire=1,aim=1,reload=2",
        "parting-shot/fire=2",
        "parting-shot/fire=2,brace=1",
        "parting-shot/fire=2,patch=1",
        "parting-shot/fire=2,patch=1,brace=1",
        "parting-shot/fire=2,repair=1",
        "parting-shot/fire=2,repair=1,brace=1",
        "parting-shot/fire=2,repair=1,patch=1",
        "parting-shot/fire=2,repair=2",
        "parting-shot/fire=2,reload=1",
        "parting-shot/fire=2,reload=1,brace=1",
        "parting-shot/fire=2,reload=1,patch=1",
        "parting-shot/fire=2,reload=1,repair=1",
        "parting-shot/fire=2,reload=2",
        "parting-shot/fire=2,aim=1",
        "parting-shot/fire=2,aim=1,brace=1",
        "parting-shot/fire=2,aim=1,patch=1",
        "parting-shot/fire=2,aim=1,repair=1",
        "parting-shot/fire=2,aim=1,reload=1",
        "parting-shot/fire=2,aim=2",
        "parting-shot/fire=3",
        "parting-shot/fire=3,brace=1",
        "parting-shot/fire=3,patch=1",
        "parting-shot/fire=3,repair=1",
        "parting-shot/fire=3,reload=1",
        "parting-shot/fire=3,aim=1",
        "parting-shot/fire=4",
        "hold-range/none",
        "hold-range/brace=1",
        "hold-range/patch=1",
        "hold-range/patch=1,brace=1",
        "hold-range/repair=1",
        "hold-range/repair=1,brace=1",
        "hold-range/repair=1,patch=1",
        "hold-range/repair=1,patch=1,brace=1",
        "hold-range/repair=2",
        "hold-range/repair=2,brace=1",
        "hold-range/repair=2,patch=1",
        "hold-range/repair=2,patch=1,brace=1",
        "hold-range/repair=3",
        "hold-range/repair=3,brace=1",
        "hold-range/repair=3,patch=1",
        "hold-range/repair=4",
        "hold-range/reload=1",
        "hold-range/reload=1,brace=1",
        "hold-range/reload=1,patch=1",
        "hold-range/reload=1,patch=1,brace=1",
        "hold-range/reload=1,repair=1",
        "hold-range/reload=1,repair=1,brace=1",
        "hold-range/reload=1,repair=1,patch=1",
        "hold-range/reload=1,repair=1,patch=1,brace=1",
        "hold-range/reload=1,repair=2",
        "hold-range/reload=1,repair=2,brace=1",
        "hold-range/reload=1,repair=2,patch=1",
        "hold-range/reload=1,repair=3",
        "hold-range/reload=2",
        "hold-range/reload=2,brace=1",
        "hold-range/reload=2,patch=1",
        "hold-range/reload=2,patch=1,brace=1",
        "hold-range/reload=2,repair=1",
        "hold-range/reload=2,repair=1,brace=1",
        "hold-range/reload=2,repair=1,patch=1",
        "hold-range/reload=2,repair=2",
        "hold-range/reload=3",
        "hold-range/reload=3,brace=1",
        "hold-range/reload=3,patch=1",
        "hold-range/reload=3,repair=1",
        "hold-range/reload=4",
        "hold-range/fire=1",
        "hold-range/fire=1,brace=1",
        "hold-range/fire=1,patch=1",
        "hold-range/fire=1,patch=1,brace=1",
        "hold-range/fire=1,repair=1",
        "hold-range/fire=1,repair=1,brace=1",
        "hold-range/fire=1,repair=1,patch=1",
        "hold-range/fire=1,repair=1,patch=1,brace=1",
        "hold-range/fire=1,repair=2",
        "hold-range/fire=1,repair=2,brace=1",
        "hold-range/fire=1,repair=2,patch=1",
        "hold-range/fire=1,repair=3",
        "hold-range/fire=1,reload=1",
        "hold-range/fire=1,reload=1,brace=1",
        "hold-range/fire=1,reload=1,patch=1",
        "hold-range/fire=1,reload=1,patch=1,brace=1",
        "hold-range/fire=1,reload=1,repair=1",
        "hold-range/fire=1,reload=1,repair=1,brace=1",
        "hold-range/fire=1,reload=1,repair=1,patch=1",
        "hold-range/fire=1,reload=1,repair=2",
        "hold-range/fire=1,reload=2",
        "hold-range/fire=1,reload=2,brace=1",
        "hold-range/fire=1,reload=2,patch=1",
        "hold-range/fire=1,reload=2,repair=1",
        "hold-range/fire=1,reload=3",
        "hold-range/fire=1,aim=1",
        "hold-range/fire=1,aim=1,brace=1",
        "hold-range/fire=1,aim=1,patch=1",
        "hold-range/fire=1,aim=1,patch=1,brace=1",
        "hold-range/fire=1,aim=1,repair=1",
        "hold-range/fire=1,aim=1,repair=1,brace=1",
        "hold-range/fire=1,aim=1,repair=1,patch=1",
        "hold-range/fire=1,aim=1,repair=2",
        "hold-range/fire=1,aim=1,reload=1",
        "hold-range/fire=1,aim=1,reload=1,brace=1",
        "hold-range/fire=1,aim=1,reload=1,patch=1",
        "hold-range/fire=1,aim=1,reload=1,repair=1",
        "hold-range/fire=1,aim=1,reload=2",
        "hold-range/fire=2",
        "hold-range/fire=2,brace=1",
        "hold-range/fire=2,patch=1",
        "hold-range/fire=2,patch=1,brace=1",
        "hold-range/fire=2,repair=1",
        "hold-range/fire=2,repair=1,brace=1",
        "hold-range/fire=2,repair=1,patch=1",
        "hold-range/fire=2,repair=2",
        "hold-range/fire=2,reload=1",
        "hold-range/fire=2,reload=1,brace=1",
        "hold-range/fire=2,reload=1,patch=1",
        "hold-range/fire=2,reload=1,repair=1",
        "hold-range/fire=2,reload=2",
        "hold-range/fire=2,aim=1",
        "hold-range/fire=2,aim=1,brace=1",
        "hold-range/fire=2,aim=1,patch=1",
        "hold-range/fire=2,aim=1,repair=1",
        "hold-range/fire=2,aim=1,reload=1",
        "hold-range/fire=2,aim=2",
        "hold-range/fire=3",
        "hold-range/fire=3,brace=1",
        "hold-range/fire=3,patch=1",
        "hold-range/fire=3,repair=1",
        "hold-range/fire=3,reload=1",
        "hold-range/fire=3,aim=1",
        "hold-range/fire=4",
        "ram/none",
        "ram/brace=1",
        "ram/patch=1",
        "ram/patch=1,brace=1",
        "ram/repair=1",
        "ram/repair=1,brace=1",
        "ram/repair=1,patch=1",
        "ram/repair=1,patch=1,brace=1",
        "ram/repair=2",
        "ram/repair=2,brace=1",
        "ram/repair=2,patch=1",
        "ram/repair=2,patch=1,brace=1",
        "ram/repair=3",
        "ram/repair=3,brace=1",
        "ram/repair=3,patch=1",
        "ram/repair=4",
        "ram/reload=1",
        "ram/reload=1,brace=1",
        "ram/reload=1,patch=1",
        "ram/reload=1,patch=1,brace=1",
        "ram/reload=1,repair=1",
        "ram/reload=1,repair=1,brace=1",
        "ram/reload=1,repair=1,patch=1",
        "ram/reload=1,repair=1,patch=1,brace=1",
        "ram/reload=1,repair=2",
        "ram/reload=1,repair=2,brace=1",
        "ram/reload=1,repair=2,patch=1",
        "ram/reload=1,repair=3",
        "ram/reload=2",
        "ram/reload=2,brace=1",
        "ram/reload=2,patch=1",
        "ram/reload=2,patch=1,brace=1",
        "ram/reload=2,repair=1",
        "ram/reload=2,repair=1,brace=1",
        "ram/reload=2,repair=1,patch=1",
        "ram/reload=2,repair=2",
        "ram/reload=3",
        "ram/reload=3,brace=1",
        "ram/reload=3,patch=1",
        "ram/reload=3,repair=1",
        "ram/reload=4",
        "ram/fire=1",
        "ram/fire=1,brace=1",
        "ram/fire=1,patch=1",
        "ram/fire=1,patch=1,brace=1",
        "ram/fire=1,repair=1",
        "ram/fire=1,repair=1,brace=1",
        "ram/fire=1,repair=1,patch=1",
        "ram/fire=1,repair=1,patch=1,brace=1",
        "ram/fire=1,repair=2",
        "ram/fire=1,repair=2,brace=1",
        "ram/fire=1,repair=2,patch=1",
        "ram/fire=1,repair=3",
        "ram/fire=1,reload=1",
        "ram/fire=1,reload=1,brace=1",
        "ram/fire=1,reload=1,patch=1",
        "ram/fire=1,reload=1,patch=1,brace=1",
        "ram/fire=1,reload=1,repair=1",
        "ram/fire=1,reload=1,repair=1,brace=1",
        "ram/fire=1,reload=1,repair=1,patch=1",
        "ram/fire=1,reload=1,repair=2",
        "ram/fire=1,reload=2",
        "ram/fire=1,reload=2,brace=1",
        "ram/fire=1,reload=2,patch=1",
        "ram/fire=1,reload=2,repair=1",
        "ram/fire=1,reload=3",
        "ram/fire=1,aim=1",
        "ram/fire=1,aim=1,brace=1",
        "ram/fire=1,aim=1,patch=1",
        "ram/fire=1,aim=1,patch=1,brace=1",
        "ram/fire=1,aim=1,repair=1",
        "ram/fire=1,aim=1,repair=1,brace=1",
        "ram/fire=1,aim=1,repair=1,patch=1",
        "ram/fire=1,aim=1,repair=2",
        "ram/fire=1,aim=1,reload=1",
        "ram/fire=1,aim=1,reload=1,brace=1",
        "ram/fire=1,aim=1,reload=1,patch=1",
        "ram/fire=1,aim=1,reload=1,repair=1",
        "ram/fire=1,aim=1,reload=2",
        "ram/fire=2",
        "ram/fire=2,brace=1",
        "ram/fire=2,patch=1",
        "ram/fire=2,patch=1,brace=1",
        "ram/fire=2,repair=1",
        "ram/fire=2,repair=1,brace=1",
        "ram/fire=2,repair=1,patch=1",
        "ram/fire=2,repair=2",
        "ram/fire=2,reload=1",
        "ram/fire=2,reload=1,brace=1",
        "ram/fire=2,reload=1,patch=1",
        "ram/fire=2,reload=1,repair=1",
        "ram/fire=2,reload=2",
        "ram/fire=2,aim=1",
        "ram/fire=2,aim=1,brace=1",
        "ram/fire=2,aim=1,patch=1",
        "ram/fire=2,aim=1,repair=1",
        "ram/fire=2,aim=1,reload=1",
        "ram/fire=2,aim=2",
        "ram/fire=3",
        "ram/fire=3,brace=1",
        "ram/fire=3,patch=1",
        "ram/fire=3,repair=1",
        "ram/fire=3,reload=1",
        "ram/fire=3,aim=1",
        "ram/fire=4",
        "grapple/none",
        "grapple/brace=1",
        "grapple/patch=1",
        "grapple/patch=1,brace=1",
        "grapple/repair=1",
        "grapple/repair=1,brace=1",
        "grapple/repair=1,patch=1",
        "grapple/repair=1,patch=1,brace=1",
        "grapple/repair=2",
        "grapple/repair=2,brace=1",
        "grapple/repair=2,patch=1",
        "grapple/repair=2,patch=1,brace=1",
        "grapple/repair=3",
        "grapple/repair=3,brace=1",
        "grapple/repair=3,patch=1",
        "grapple/repair=4",
        "grapple/reload=1",
        "grapple/reload=1,brace=1",
        "grapple/reload=1,patch=1",
        "grapple/reload=1,patch=1,brace=1",
        "grapple/reload=1,repair=1",
        "grapple/reload=1,repair=1,brace=1",
        "grapple/reload=1,repair=1,patch=1",
        "grapple/reload=1,repair=1,patch=1,brace=1",
        "grapple/reload=1,repair=2",
        "grapple/reload=1,repair=2,brace=1",
        "grapple/reload=1,repair=2,patch=1",
        "grapple/reload=1,repair=3",
        "grapple/reload=2",
        "grapple/reload=2,brace=1",
        "grapple/reload=2,patch=1",
        "grapple/reload=2,patch=1,brace=1",
        "grapple/reload=2,repair=1",
        "grapple/reload=2,repair=1,brace=1",
        "grapple/reload=2,repair=1,patch=1",
        "grapple/reload=2,repair=2",
        "grapple/reload=3",
        "grapple/reload=3,brace=1",
        "grapple/reload=3,patch=1",
        "grapple/reload=3,repair=1",
        "grapple/reload=4",
        "grapple/fire=1",
        "grapple/fire=1,brace=1",
        "grapple/fire=1,patch=1",
        "grapple/fire=1,patch=1,brace=1",
        "grapple/fire=1,repair=1",
        "grapple/fire=1,repair=1,brace=1",
        "grapple/fire=1,repair=1,patch=1",
        "grapple/fire=1,repair=1,patch=1,brace=1",
        "grapple/fire=1,repair=2",
        "grapple/fire=1,repair=2,brace=1",
        "grapple/fire=1,repair=2,patch=1",
        "grapple/fire=1,repair=3",
        "grapple/fire=1,reload=1",
        "grapple/fire=1,reload=1,brace=1",
        "grapple/fire=1,reload=1,patch=1",
        "grapple/fire=1,reload=1,patch=1,brace=1",
        "grapple/fire=1,reload=1,repair=1",
        "grapple/fire=1,reload=1,repair=1,brace=1",
        "grapple/fire=1,reload=1,repair=1,patch=1",
        "grapple/fire=1,reload=1,repair=2",
        "grapple/fire=1,reload=2",
        "grapple/fire=1,reload=2,brace=1",
        "grapple/fire=1,reload=2,patch=1",
        "grapple/fire=1,reload=2,repair=1",
        "grapple/fire=1,reload=3",
        "grapple/fire=1,aim=1",
        "grapple/fire=1,aim=1,brace=1",
        "grapple/fire=1,aim=1,patch=1",
        "grapple/fire=1,aim=1,patch=1,brace=1",
        "grapple/fire=1,aim=1,repair=1",
        "grapple/fire=1,aim=1,repair=1,brace=1",
        "grapple/fire=1,aim=1,repair=1,patch=1",
        "grapple/fire=1,aim=1,repair=2",
        "grapple/fire=1,aim=1,reload=1",
        "grapple/fire=1,aim=1,reload=1,brace=1",
        "grapple/fire=1,aim=1,reload=1,patch=1",
        "grapple/fire=1,aim=1,reload=1,repair=1",
        "grapple/fire=1,aim=1,reload=2",
        "grapple/fire=2",
        "grapple/fire=2,brace=1",
        "grapple/fire=2,patch=1",
        "grapple/fire=2,patch=1,brace=1",
        "grapple/fire=2,repair=1",
        "grapple/fire=2,repair=1,brace=1",
        "grapple/fire=2,repair=1,patch=1",
        "grapple/fire=2,repair=2",
        "grapple/fire=2,reload=1",
        "grapple/fire=2,reload=1,brace=1",
        "grapple/fire=2,reload=1,patch=1",
        "grapple/fire=2,reload=1,repair=1",
        "grapple/fire=2,reload=2",
        "grapple/fire=2,aim=1",
        "grapple/fire=2,aim=1,brace=1",
        "grapple/fire=2,aim=1,patch=1",
        "grapple/fire=2,aim=1,repair=1",
        "grapple/fire=2,aim=1,reload=1",
        "grapple/fire=2,aim=2",
        "grapple/fire=3",
        "grapple/fire=3,brace=1",
        "grapple/fire=3,patch=1",
        "grapple/fire=3,repair=1",
        "grapple/fire=3,reload=1",
        "grapple/fire=3,aim=1",
        "grapple/fire=4",
        "fight/none",
        "fight/brace=1",
        "fight/patch=1",
        "fight/patch=1,brace=1",
        "fight/repair=1",
        "fight/repair=1,brace=1",
        "fight/repair=1,patch=1",
        "fight/repair=1,patch=1,brace=1",
        "fight/repair=2",
        "fight/repair=2,brace=1",
        "fight/repair=2,patch=1",
        "fight/repair=2,patch=1,brace=1",
        "fight/repair=3",
        "fight/repair=3,brace=1",
        "fight/repair=3,patch=1",
        "fight/repair=4",
        "fight/reload=1",
        "fight/reload=1,brace=1",
        "fight/reload=1,patch=1",
        "fight/reload=1,patch=1,brace=1",
        "fight/reload=1,repair=1",
        "fight/reload=1,repair=1,brace=1",
        "fight/reload=1,repair=1,patch=1",
        "fight/reload=1,repair=1,patch=1,brace=1",
        "fight/reload=1,repair=2",
        "fight/reload=1,repair=2,brace=1",
        "fight/reload=1,repair=2,patch=1",
        "fight/reload=1,repair=3",
        "fight/reload=2",
        "fight/reload=2,brace=1",
        "fight/reload=2,patch=1",
        "fight/reload=2,patch=1,brace=1",
        "fight/reload=2,repair=1",
        "fight/reload=2,repair=1,brace=1",
        "fight/reload=2,repair=1,patch=1",
        "fight/reload=2,repair=2",
        "fight/reload=3",
        "fight/reload=3,brace=1",
        "fight/reload=3,patch=1",
        "fight/reload=3,repair=1",
        "fight/reload=4",
        "fight/fire=1",
        "fight/fire=1,brace=1",
        "fight/fire=1,patch=1",
        "fight/fire=1,patch=1,brace=1",
        "fight/fire=1,repair=1",
        "fight/fire=1,repair=1,brace=1",
        "fight/fire=1,repair=1,patch=1",
        "fight/fire=1,repair=1,patch=1,brace=1",
        "fight/fire=1,repair=2",
        "fight/fire=1,repair=2,brace=1",
        "fight/fire=1,repair=2,patch=1",
        "fight/fire=1,repair=3",
        "fight/fire=1,reload=1",
        "fight/fire=1,reload=1,brace=1",
        "fight/fire=1,reload=1,patch=1",
        "fight/fire=1,reload=1,patch=1,brace=1",
        "fight/fire=1,reload=1,repair=1",
        "fight/fire=1,reload=1,repair=1,brace=1",
        "fight/fire=1,reload=1,repair=1,patch=1",
        "fight/fire=1,reload=1,repair=2",
        "fight/fire=1,reload=2",
        "fight/fire=1,reload=2,brace=1",
        "fight/fire=1,reload=2,patch=1",
        "fight/fire=1,reload=2,repair=1",
        "fight/fire=1,reload=3",
        "fight/fire=1,aim=1",
        "fight/fire=1,aim=1,brace=1",
        "fight/fire=1,aim=1,patch=1",
        "fight/fire=1,aim=1,patch=1,brace=1",
        "fight/fire=1,aim=1,repair=1",
        "fight/fire=1,aim=1,repair=1,brace=1",
        "fight/fire=1,aim=1,repair=1,patch=1",
        "fight/fire=1,aim=1,repair=2",
        "fight/fire=1,aim=1,reload=1",
        "fight/fire=1,aim=1,reload=1,brace=1",
        "fight/fire=1,aim=1,reload=1,patch=1",
        "fight/fire=1,aim=1,reload=1,repair=1",
        "fight/fire=1,aim=1,reload=2",
        "fight/fire=2",
        "fight/fire=2,brace=1",
        "fight/fire=2,patch=1",
        "fight/fire=2,patch=1,brace=1",
        "fight/fire=2,repair=1",
        "fight/fire=2,repair=1,brace=1",
        "fight/fire=2,repair=1,patch=1",
        "fight/fire=2,repair=2",
        "fight/fire=2,reload=1",
        "fight/fire=2,reload=1,brace=1",
        "fight/fire=2,reload=1,patch=1",
        "fight/fire=2,reload=1,repair=1",
        "fight/fire=2,reload=2",
        "fight/fire=2,aim=1",
        "fight/fire=2,aim=1,brace=1",
        "fight/fire=2,aim=1,patch=1",
        "fight/fire=2,aim=1,repair=1",
        "fight/fire=2,aim=1,reload=1",
        "fight/fire=2,aim=2",
        "fight/fire=3",
        "fight/fire=3,brace=1",
        "fight/fire=3,patch=1",
        "fight/fire=3,repair=1",
        "fight/fire=3,reload=1",
        "fight/fire=3,aim=1",
        "fight/fire=4",
        "cut-lines/none",
        "cut-lines/brace=1",
        "cut-lines/patch=1",
        "cut-lines/patch=1,brace=1",
        "cut-lines/repair=1",
        "cut-lines/repair=1,brace=1",
        "cut-lines/repair=1,patch=1",
        "cut-lines/repair=1,patch=1,brace=1",
        "cut-lines/repair=2",
        "cut-lines/repair=2,brace=1",
        "cut-lines/repair=2,patch=1",
        "cut-lines/repair=2,patch=1,brace=1",
        "cut-lines/repair=3",
        "cut-lines/repair=3,brace=1",
        "cut-lines/repair=3,patch=1",
        "cut-lines/repair=4",
        "cut-lines/reload=1",
        "cut-lines/reload=1,brace=1",
        "cut-lines/reload=1,patch=1",
        "cut-lines/reload=1,patch=1,brace=1",
        "cut-lines/reload=1,repair=1",
        "cut-lines/reload=1,repair=1,brace=1",
        "cut-lines/reload=1,repair=1,patch=1",
        "cut-lines/reload=1,repair=1,patch=1,brace=1",
        "cut-lines/reload=1,repair=2",
        "cut-lines/reload=1,repair=2,brace=1",
        "cut-lines/reload=1,repair=2,patch=1",
        "cut-lines/reload=1,repair=3",
        "cut-lines/reload=2",
        "cut-lines/reload=2,brace=1",
        "cut-lines/reload=2,patch=1",
        "cut-lines/reload=2,patch=1,brace=1",
        "cut-lines/reload=2,repair=1",
        "cut-lines/reload=2,repair=1,brace=1",
        "cut-lines/reload=2,repair=1,patch=1",
        "cut-lines/reload=2,repair=2",
        "cut-lines/reload=3",
        "cut-lines/reload=3,brace=1",
        "cut-lines/reload=3,patch=1",
        "cut-lines/reload=3,repair=1",
        "cut-lines/reload=4",
        "cut-lines/fire=1",
        "cut-lines/fire=1,brace=1",
        "cut-lines/fire=1,patch=1",
        "cut-lines/fire=1,patch=1,brace=1",
        "cut-lines/fire=1,repair=1",
        "cut-lines/fire=1,repair=1,brace=1",
        "cut-lines/fire=1,repair=1,patch=1",
        "cut-lines/fire=1,repair=1,patch=1,brace=1",
        "cut-lines/fire=1,repair=2",
        "cut-lines/fire=1,repair=2,brace=1",
        "cut-lines/fire=1,repair=2,patch=1",
        "cut-lines/fire=1,repair=3",
        "cut-lines/fire=1,reload=1",
        "cut-lines/fire=1,reload=1,brace=1",
        "cut-lines/fire=1,reload=1,patch=1",
        "cut-lines/fire=1,reload=1,patch=1,brace=1",
        "cut-lines/fire=1,reload=1,repair=1",
        "cut-lines/fire=1,reload=1,repair=1,brace=1",
        "cut-lines/fire=1,reload=1,repair=1,patch=1",
        "cut-lines/fire=1,reload=1,repair=2",
        "cut-lines/fire=1,reload=2",
        "cut-lines/fire=1,reload=2,brace=1",
        "cut-lines/fire=1,reload=2,patch=1",
        "cut-lines/fire=1,reload=2,repair=1",
        "cut-lines/fire=1,reload=3",
        "cut-lines/fire=1,aim=1",
        "cut-lines/fire=1,aim=1,brace=1",
        "cut-lines/fire=1,aim=1,patch=1",
        "cut-lines/fire=1,aim=1,patch=1,brace=1",
        "cut-lines/fire=1,aim=1,repair=1",
        "cut-lines/fire=1,aim=1,repair=1,brace=1",
        "cut-lines/fire=1,aim=1,repair=1,patch=1",
        "cut-lines/fire=1,aim=1,repair=2",
        "cut-lines/fire=1,aim=1,reload=1",
        "cut-lines/fire=1,aim=1,reload=1,brace=1",
        "cut-lines/fire=1,aim=1,reload=1,patch=1",
        "cut-lines/fire=1,aim=1,reload=1,repair=1",
        "cut-lines/fire=1,aim=1,reload=2",
        "cut-lines/fire=2",
        "cut-lines/fire=2,brace=1",
        "cut-lines/fire=2,patch=1",
        "cut-lines/fire=2,patch=1,brace=1",
        "cut-lines/fire=2,repair=1",
        "cut-lines/fire=2,repair=1,brace=1",
        "cut-lines/fire=2,repair=1,patch=1",
        "cut-lines/fire=2,repair=2",
        "cut-lines/fire=2,reload=1",
        "cut-lines/fire=2,reload=1,brace=1",
        "cut-lines/fire=2,reload=1,patch=1",
        "cut-lines/fire=2,reload=1,repair=1",
        "cut-lines/fire=2,reload=2",
        "cut-lines/fire=2,aim=1",
        "cut-lines/fire=2,aim=1,brace=1",
        "cut-lines/fire=2,aim=1,patch=1",
        "cut-lines/fire=2,aim=1,repair=1",
        "cut-lines/fire=2,aim=1,reload=1",
        "cut-lines/fire=2,aim=2",
        "cut-lines/fire=3",
        "cut-lines/fire=3,brace=1",
        "cut-lines/fire=3,patch=1",
        "cut-lines/fire=3,repair=1",
        "cut-lines/fire=3,reload=1",
        "cut-lines/fire=3,aim=1",
        "cut-lines/fire=4",
        "break-away/none",
        "break-away/brace=1",
        "break-away/patch=1",
        "break-away/patch=1,brace=1",
        "break-away/repair=1",
        "break-away/repair=1,brace=1",
        "break-away/repair=1,patch=1",
        "break-away/repair=1,patch=1,brace=1",
        "break-away/repair=2",
        "break-away/repair=2,brace=1",
        "break-away/repair=2,patch=1",
        "break-away/repair=2,patch=1,brace=1",
        "break-away/repair=3",
        "break-away/repair=3,brace=1",
        "break-away/repair=3,patch=1",
        "break-away/repair=4",
        "break-away/reload=1",
        "break-away/reload=1,brace=1",
        "break-away/reload=1,patch=1",
        "break-away/reload=1,patch=1,brace=1",
        "break-away/reload=1,repair=1",
        "break-away/reload=1,repair=1,brace=1",
        "break-away/reload=1,repair=1,patch=1",
        "break-away/reload=1,repair=1,patch=1,brace=1",
        "break-away/reload=1,repair=2",
        "break-away/reload=1,repair=2,brace=1",
        "break-away/reload=1,repair=2,patch=1",
        "break-away/reload=1,repair=3",
        "break-away/reload=2",
        "break-away/reload=2,brace=1",
        "break-away/reload=2,patch=1",
        "break-away/reload=2,patch=1,brace=1",
        "break-away/reload=2,repair=1",
        "break-away/reload=2,repair=1,brace=1",
        "break-away/reload=2,repair=1,patch=1",
        "break-away/reload=2,repair=2",
        "break-away/reload=3",
        "break-away/reload=3,brace=1",
        "break-away/reload=3,patch=1",
        "break-away/reload=3,repair=1",
        "break-away/reload=4",
        "break-away/fire=1",
        "break-away/fire=1,brace=1",
        "break-away/fire=1,patch=1",
        "break-away/fire=1,patch=1,brace=1",
        "break-away/fire=1,repair=1",
        "break-away/fire=1,repair=1,brace=1",
        "break-away/fire=1,repair=1,patch=1",
        "break-away/fire=1,repair=1,patch=1,brace=1",
        "break-away/fire=1,repair=2",
        "break-away/fire=1,repair=2,brace=1",
        "break-away/fire=1,repair=2,patch=1",
        "break-away/fire=1,repair=3",
        "break-away/fire=1,reload=1",
        "break-away/fire=1,reload=1,brace=1",
        "break-away/fire=1,reload=1,patch=1",
        "break-away/fire=1,reload=1,patch=1,brace=1",
        "break-away/fire=1,reload=1,repair=1",
        "break-away/fire=1,reload=1,repair=1,brace=1",
        "break-away/fire=1,reload=1,repair=1,patch=1",
        "break-away/fire=1,reload=1,repair=2",
        "break-away/fire=1,reload=2",
        "break-away/fire=1,reload=2,brace=1",
        "break-away/fire=1,reload=2,patch=1",
        "break-away/fire=1,reload=2,repair=1",
        "break-away/fire=1,reload=3",
        "break-away/fire=1,aim=1",
        "break-away/fire=1,aim=1,brace=1",
        "break-away/fire=1,aim=1,patch=1",
        "break-away/fire=1,aim=1,patch=1,brace=1",
        "break-away/fire=1,aim=1,repair=1",
        "break-away/fire=1,aim=1,repair=1,brace=1",
        "break-away/fire=1,aim=1,repair=1,patch=1",
        "break-away/fire=1,aim=1,repair=2",
        "break-away/fire=1,aim=1,reload=1",
        "break-away/fire=1,aim=1,reload=1,brace=1",
        "break-away/fire=1,aim=1,reload=1,patch=1",
        "break-away/fire=1,aim=1,reload=1,repair=1",
        "break-away/fire=1,aim=1,reload=2",
        "break-away/fire=2",
        "break-away/fire=2,brace=1",
        "break-away/fire=2,patch=1",
        "break-away/fire=2,patch=1,brace=1",
        "break-away/fire=2,repair=1",
        "break-away/fire=2,repair=1,brace=1",
        "break-away/fire=2,repair=1,patch=1",
        "break-away/fire=2,repair=2",
        "break-away/fire=2,reload=1",
        "break-away/fire=2,reload=1,brace=1",
        "break-away/fire=2,reload=1,patch=1",
        "break-away/fire=2,reload=1,repair=1",
        "break-away/fire=2,reload=2",
        "break-away/fire=2,aim=1",
        "break-away/fire=2,aim=1,brace=1",
        "break-away/fire=2,aim=1,patch=1",
        "break-away/fire=2,aim=1,repair=1",
        "break-away/fire=2,aim=1,reload=1",
        "break-away/fire=2,aim=2",
        "break-away/fire=3",
        "break-away/fire=3,brace=1",
        "break-away/fire=3,patch=1",
        "break-away/fire=3,repair=1",
        "break-away/fire=3,reload=1",
        "break-away/fire=3,aim=1",
        "break-away/fire=4",
        "surrender/none",
        "surrender/brace=1",
        "surrender/patch=1",
        "surrender/patch=1,brace=1",
        "surrender/repair=1",
        "surrender/repair=1,brace=1",
        "surrender/repair=1,patch=1",
        "surrender/repair=1,patch=1,brace=1",
        "surrender/repair=2",
        "surrender/repair=2,brace=1",
        "surrender/repair=2,patch=1",
        "surrender/repair=2,patch=1,brace=1",
        "surrender/repair=3",
        "surrender/repair=3,brace=1",
        "surrender/repair=3,patch=1",
        "surrender/repair=4",
        "surrender/reload=1",
        "surrender/reload=1,brace=1",
        "surrender/reload=1,patch=1",
        "surrender/reload=1,patch=1,brace=1",
        "surrender/reload=1,repair=1",
        "surrender/reload=1,repair=1,brace=1",
        "surrender/reload=1,repair=1,patch=1",
        "surrender/reload=1,repair=1,patch=1,brace=1",
        "surrender/reload=1,repair=2",
        "surrender/reload=1,repair=2,brace=1",
        "surrender/reload=1,repair=2,patch=1",
        "surrender/reload=1,repair=3",
        "surrender/reload=2",
        "surrender/reload=2,brace=1",
        "surrender/reload=2,patch=1",
        "surrender/reload=2,patch=1,brace=1",
        "surrender/reload=2,repair=1",
        "surrender/reload=2,repair=1,brace=1",
        "surrender/reload=2,repair=1,patch=1",
        "surrender/reload=2,repair=2",
        "surrender/reload=3",
        "surrender/reload=3,brace=1",
        "surrender/reload=3,patch=1",
        "surrender/reload=3,repair=1",
        "surrender/reload=4",
        "surrender/fire=1",
        "surrender/fire=1,brace=1",
        "surrender/fire=1,patch=1",
        "surrender/fire=1,patch=1,brace=1",
        "surrender/fire=1,repair=1",
        "surrender/fire=1,repair=1,brace=1",
        "surrender/fire=1,repair=1,patch=1",
        "surrender/fire=1,repair=1,patch=1,brace=1",
        "surrender/fire=1,repair=2",
        "surrender/fire=1,repair=2,brace=1",
        "surrender/fire=1,repair=2,patch=1",
        "surrender/fire=1,repair=3",
        "surrender/fire=1,reload=1",
        "surrender/fire=1,reload=1,brace=1",
        "surrender/fire=1,reload=1,patch=1",
        "surrender/fire=1,reload=1,patch=1,brace=1",
        "surrender/fire=1,reload=1,repair=1",
        "surrender/fire=1,reload=1,repair=1,brace=1",
        "surrender/fire=1,reload=1,repair=1,patch=1",
        "surrender/fire=1,reload=1,repair=2",
        "surrender/fire=1,reload=2",
        "surrender/fire=1,reload=2,brace=1",
        "surrender/fire=1,reload=2,patch=1",
        "surrender/fire=1,reload=2,repair=1",
        "surrender/fire=1,reload=3",
        "surrender/fire=1,aim=1",
        "surrender/fire=1,aim=1,brace=1",
        "surrender/fire=1,aim=1,patch=1",
        "surrender/fire=1,aim=1,patch=1,brace=1",
        "surrender/fire=1,aim=1,repair=1",
        "surrender/fire=1,aim=1,repair=1,brace=1",
        "surrender/fire=1,aim=1,repair=1,patch=1",
        "surrender/fire=1,aim=1,repair=2",
        "surrender/fire=1,aim=1,reload=1",
        "surrender/fire=1,aim=1,reload=1,brace=1",
        "surrender/fire=1,aim=1,reload=1,patch=1",
        "surrender/fire=1,aim=1,reload=1,repair=1",
        "surrender/fire=1,aim=1,reload=2",
        "surrender/fire=2",
        "surrender/fire=2,brace=1",
        "surrender/fire=2,patch=1",
        "surrender/fire=2,patch=1,brace=1",
        "surrender/fire=2,repair=1",
        "surrender/fire=2,repair=1,brace=1",
        "surrender/fire=2,repair=1,patch=1",
        "surrender/fire=2,repair=2",
        "surrender/fire=2,reload=1",
        "surrender/fire=2,reload=1,brace=1",
        "surrender/fire=2,reload=1,patch=1",
        "surrender/fire=2,reload=1,repair=1",
        "surrender/fire=2,reload=2",
        "surrender/fire=2,aim=1",
        "surrender/fire=2,aim=1,brace=1",
        "surrender/fire=2,aim=1,patch=1",
        "surrender/fire=2,aim=1,repair=1",
        "surrender/fire=2,aim=1,reload=1",
        "surrender/fire=2,aim=2",
        "surrender/fire=3",
        "surrender/fire=3,brace=1",
        "surrender/fire=3,patch=1",
        "surrender/fire=3,repair=1",
        "surrender/fire=3,reload=1",
        "surrender/fire=3,aim=1",
        "surrender/fire=4",
        "no-maneuver/none",
        "no-maneuver/brace=1",
        "no-maneuver/patch=1",
        "no-maneuver/patch=1,brace=1",
        "no-maneuver/repair=1",
        "no-maneuver/repair=1,brace=1",
        "no-maneuver/repair=1,patch=1",
        "no-maneuver/repair=1,patch=1,brace=1",
        "no-maneuver/repair=2",
        "no-maneuver/repair=2,brace=1",
        "no-maneuver/repair=2,patch=1",
        "no-maneuver/repair=2,patch=1,brace=1",
        "no-maneuver/repair=3",
        "no-maneuver/repair=3,brace=1",
        "no-maneuver/repair=3,patch=1",
        "no-maneuver/repair=4",
        "no-maneuver/reload=1",
        "no-maneuver/reload=1,brace=1",
        "no-maneuver/reload=1,patch=1",
        "no-maneuver/reload=1,patch=1,brace=1",
        "no-maneuver/reload=1,repair=1",
        "no-maneuver/reload=1,repair=1,brace=1",
        "no-maneuver/reload=1,repair=1,patch=1",
        "no-maneuver/reload=1,repair=1,patch=1,brace=1",
        "no-maneuver/reload=1,repair=2",
        "no-maneuver/reload=1,repair=2,brace=1",
        "no-maneuver/reload=1,repair=2,patch=1",
        "no-maneuver/reload=1,repair=3",
        "no-maneuver/reload=2",
        "no-maneuver/reload=2,brace=1",
        "no-maneuver/reload=2,patch=1",
        "no-maneuver/reload=2,patch=1,brace=1",
        "no-maneuver/reload=2,repair=1",
        "no-maneuver/reload=2,repair=1,brace=1",
        "no-maneuver/reload=2,repair=1,patch=1",
        "no-maneuver/reload=2,repair=2",
        "no-maneuver/reload=3",
        "no-maneuver/reload=3,brace=1",
        "no-maneuver/reload=3,patch=1",
        "no-maneuver/reload=3,repair=1",
        "no-maneuver/reload=4",
        "no-maneuver/fire=1",
        "no-maneuver/fire=1,brace=1",
        "no-maneuver/fire=1,patch=1",
        "no-maneuver/fire=1,patch=1,brace=1",
        "no-maneuver/fire=1,repair=1",
        "no-maneuver/fire=1,repair=1,brace=1",
        "no-maneuver/fire=1,repair=1,patch=1",
        "no-maneuver/fire=1,repair=1,patch=1,brace=1",
        "no-maneuver/fire=1,repair=2",
        "no-maneuver/fire=1,repair=2,brace=1",
        "no-maneuver/fire=1,repair=2,patch=1",
        "no-maneuver/fire=1,repair=3",
        "no-maneuver/fire=1,reload=1",
        "no-maneuver/fire=1,reload=1,brace=1",
        "no-maneuver/fire=1,reload=1,patch=1",
        "no-maneuver/fire=1,reload=1,patch=1,brace=1",
        "no-maneuver/fire=1,reload=1,repair=1",
        "no-maneuver/fire=1,reload=1,repair=1,brace=1",
        "no-maneuver/fire=1,reload=1,repair=1,patch=1",
        "no-maneuver/fire=1,reload=1,repair=2",
        "no-maneuver/fire=1,reload=2",
        "no-maneuver/fire=1,reload=2,brace=1",
        "no-maneuver/fire=1,reload=2,patch=1",
        "no-maneuver/fire=1,reload=2,repair=1",
        "no-maneuver/fire=1,reload=3",
        "no-maneuver/fire=1,aim=1",
        "no-maneuver/fire=1,aim=1,brace=1",
        "no-maneuver/fire=1,aim=1,patch=1",
        "no-maneuver/fire=1,aim=1,patch=1,brace=1",
        "no-maneuver/fire=1,aim=1,repair=1",
        "no-maneuver/fire=1,aim=1,repair=1,brace=1",
        "no-maneuver/fire=1,aim=1,repair=1,patch=1",
        "no-maneuver/fire=1,aim=1,repair=2",
        "no-maneuver/fire=1,aim=1,reload=1",
        "no-maneuver/fire=1,aim=1,reload=1,brace=1",
        "no-maneuver/fire=1,aim=1,reload=1,patch=1",
        "no-maneuver/fire=1,aim=1,reload=1,repair=1",
        "no-maneuver/fire=1,aim=1,reload=2",
        "no-maneuver/fire=2",
        "no-maneuver/fire=2,brace=1",
        "no-maneuver/fire=2,patch=1",
        "no-maneuver/fire=2,patch=1,brace=1",
        "no-maneuver/fire=2,repair=1",
        "no-maneuver/fire=2,repair=1,brace=1",
        "no-maneuver/fire=2,repair=1,patch=1",
        "no-maneuver/fire=2,repair=2",
        "no-maneuver/fire=2,reload=1",
        "no-maneuver/fire=2,reload=1,brace=1",
        "no-maneuver/fire=2,reload=1,patch=1",
        "no-maneuver/fire=2,reload=1,repair=1",
        "no-maneuver/fire=2,reload=2",
        "no-maneuver/fire=2,aim=1",
        "no-maneuver/fire=2,aim=1,brace=1",
        "no-maneuver/fire=2,aim=1,patch=1",
        "no-maneuver/fire=2,aim=1,repair=1",
        "no-maneuver/fire=2,aim=1,reload=1",
        "no-maneuver/fire=2,aim=2",
        "no-maneuver/fire=3",
        "no-maneuver/fire=3,brace=1",
        "no-maneuver/fire=3,patch=1",
        "no-maneuver/fire=3,repair=1",
        "no-maneuver/fire=3,reload=1",
        "no-maneuver/fire=3,aim=1",
        "no-maneuver/fire=4",
        "close:one-band/none",
        "close:one-band/brace=1",
        "close:one-band/patch=1",
        "close:one-band/patch=1,brace=1",
        "close:one-band/repair=1",
        "close:one-band/repair=1,brace=1",
        "close:one-band/repair=1,patch=1",
        "close:one-band/repair=1,patch=1,brace=1",
        "close:one-band/repair=2",
        "close:one-band/repair=2,brace=1",
        "close:one-band/repair=2,patch=1",
        "close:one-band/repair=2,patch=1,brace=1",
        "close:one-band/repair=3",
        "close:one-band/repair=3,brace=1",
        "close:one-band/repair=3,patch=1",
        "close:one-band/repair=4",
        "close:one-band/reload=1",
        "close:one-band/reload=1,brace=1",
        "close:one-band/reload=1,patch=1",
        "close:one-band/reload=1,patch=1,brace=1",
        "close:one-band/reload=1,repair=1",
        "close:one-band/reload=1,repair=1,brace=1",
        "close:one-band/reload=1,repair=1,patch=1",
        "close:one-band/reload=1,repair=1,patch=1,brace=1",
        "close:one-band/reload=1,repair=2",
        "close:one-band/reload=1,repair=2,brace=1",
        "close:one-band/reload=1,repair=2,patch=1",
        "close:one-band/reload=1,repair=3",
        "close:one-band/reload=2",
        "close:one-band/reload=2,brace=1",
        "close:one-band/reload=2,patch=1",
        "close:one-band/reload=2,patch=1,brace=1",
        "close:one-band/reload=2,repair=1",
        "close:one-band/reload=2,repair=1,brace=1",
        "close:one-band/reload=2,repair=1,patch=1",
        "close:one-band/reload=2,repair=2",
        "close:one-band/reload=3",
        "close:one-band/reload=3,brace=1",
        "close:one-band/reload=3,patch=1",
        "close:one-band/reload=3,repair=1",
        "close:one-band/reload=4",
        "close:one-band/fire=1",
        "close:one-band/fire=1,brace=1",
        "close:one-band/fire=1,patch=1",
        "close:one-band/fire=1,patch=1,brace=1",
        "close:one-band/fire=1,repair=1",
        "close:one-band/fire=1,repair=1,brace=1",
        "close:one-band/fire=1,repair=1,patch=1",
        "close:one-band/fire=1,repair=1,patch=1,brace=1",
        "close:one-band/fire=1,repair=2",
        "close:one-band/fire=1,repair=2,brace=1",
        "close:one-band/fire=1,repair=2,patch=1",
        "close:one-band/fire=1,repair=3",
        "close:one-band/fire=1,reload=1",
        "close:one-band/fire=1,reload=1,brace=1",
        "close:one-band/fire=1,reload=1,patch=1",
        "close:one-band/fire=1,reload=1,patch=1,brace=1",
        "close:one-band/fire=1,reload=1,repair=1",
        "close:one-band/fire=1,reload=1,repair=1,brace=1",
        "close:one-band/fire=1,reload=1,repair=1,patch=1",
        "close:one-band/fire=1,reload=1,repair=2",
        "close:one-band/fire=1,reload=2",
        "close:one-band/fire=1,reload=2,brace=1",
        "close:one-band/fire=1,reload=2,patch=1",
        "close:one-band/fire=1,reload=2,repair=1",
        "close:one-band/fire=1,reload=3",
        "close:one-band/fire=1,aim=1",
        "close:one-band/fire=1,aim=1,brace=1",
        "close:one-band/fire=1,aim=1,patch=1",
        "close:one-band/fire=1,aim=1,patch=1,brace=1",
        "close:one-band/fire=1,aim=1,repair=1",
        "close:one-band/fire=1,aim=1,repair=1,brace=1",
        "close:one-band/fire=1,aim=1,repair=1,patch=1",
        "close:one-band/fire=1,aim=1,repair=2",
        "close:one-band/fire=1,aim=1,reload=1",
        "close:one-band/fire=1,aim=1,reload=1,brace=1",
        "close:one-band/fire=1,aim=1,reload=1,patch=1",
        "close:one-band/fire=1,aim=1,reload=1,repair=1",
        "close:one-band/fire=1,aim=1,reload=2",
        "close:one-band/fire=2",
        "close:one-band/fire=2,brace=1",
        "close:one-band/fire=2,patch=1",
        "close:one-band/fire=2,patch=1,brace=1",
        "close:one-band/fire=2,repair=1",
        "close:one-band/fire=2,repair=1,brace=1",
        "close:one-band/fire=2,repair=1,patch=1",
        "close:one-band/fire=2,repair=2",
        "close:one-band/fire=2,reload=1",
        "close:one-band/fire=2,reload=1,brace=1",
        "close:one-band/fire=2,reload=1,patch=1",
        "close:one-band/fire=2,reload=1,repair=1",
        "close:one-band/fire=2,reload=2",
        "close:one-band/fire=2,aim=1",
        "close:one-band/fire=2,aim=1,brace=1",
        "close:one-band/fire=2,aim=1,patch=1",
        "close:one-band/fire=2,aim=1,repair=1",
        "close:one-band/fire=2,aim=1,reload=1",
        "close:one-band/fire=2,aim=2",
        "close:one-band/fire=3",
        "close:one-band/fire=3,brace=1",
        "close:one-band/fire=3,patch=1",
        "close:one-band/fire=3,repair=1",
        "close:one-band/fire=3,reload=1",
        "close:one-band/fire=3,aim=1",
        "close:one-band/fire=4",
        "flee:one-band/none",
        "flee:one-band/brace=1",
        "flee:one-band/patch=1",
        "flee:one-band/patch=1,brace=1",
        "flee:one-band/repair=1",
        "flee:one-band/repair=1,brace=1",
        "flee:one-band/repair=1,patch=1",
        "flee:one-band/repair=1,patch=1,brace=1",
        "flee:one-band/repair=2",
        "flee:one-band/repair=2,brace=1",
        "flee:one-band/repair=2,patch=1",
        "flee:one-band/repair=2,patch=1,brace=1",
        "flee:one-band/repair=3",
        "flee:one-band/repair=3,brace=1",
        "flee:one-band/repair=3,patch=1",
        "flee:one-band/repair=4",
        "flee:one-band/reload=1",
        "flee:one-band/reload=1,brace=1",
        "flee:one-band/reload=1,patch=1",
        "flee:one-band/reload=1,patch=1,brace=1",
        "flee:one-band/reload=1,repair=1",
        "flee:one-band/reload=1,repair=1,brace=1",
        "flee:one-band/reload=1,repair=1,patch=1",
        "flee:one-band/reload=1,repair=1,patch=1,brace=1",
        "flee:one-band/reload=1,repair=2",
        "flee:one-band/reload=1,repair=2,brace=1",
        "flee:one-band/reload=1,repair=2,patch=1",
        "flee:one-band/reload=1,repair=3",
        "flee:one-band/reload=2",
        "flee:one-band/reload=2,brace=1",
        "flee:one-band/reload=2,patch=1",
        "flee:one-band/reload=2,patch=1,brace=1",
        "flee:one-band/reload=2,repair=1",
        "flee:one-band/reload=2,repair=1,brace=1",
        "flee:one-band/reload=2,repair=1,patch=1",
        "flee:one-band/reload=2,repair=2",
        "flee:one-band/reload=3",
        "flee:one-band/reload=3,brace=1",
        "flee:one-band/reload=3,patch=1",
        "flee:one-band/reload=3,repair=1",
        "flee:one-band/reload=4",
        "flee:one-band/fire=1",
        "flee:one-band/fire=1,brace=1",
        "flee:one-band/fire=1,patch=1",
        "flee:one-band/fire=1,patch=1,brace=1",
        "flee:one-band/fire=1,repair=1",
        "flee:one-band/fire=1,repair=1,brace=1",
        "flee:one-band/fire=1,repair=1,patch=1",
        "flee:one-band/fire=1,repair=1,patch=1,brace=1",
        "flee:one-band/fire=1,repair=2",
        "flee:one-band/fire=1,repair=2,brace=1",
        "flee:one-band/fire=1,repair=2,patch=1",
        "flee:one-band/fire=1,repair=3",
        "flee:one-band/fire=1,reload=1",
        "flee:one-band/fire=1,reload=1,brace=1",
        "flee:one-band/fire=1,reload=1,patch=1",
        "flee:one-band/fire=1,reload=1,patch=1,brace=1",
        "flee:one-band/fire=1,reload=1,repair=1",
        "flee:one-band/fire=1,reload=1,repair=1,brace=1",
        "flee:one-band/fire=1,reload=1,repair=1,patch=1",
        "flee:one-band/fire=1,reload=1,repair=2",
        "flee:one-band/fire=1,reload=2",
        "flee:one-band/fire=1,reload=2,brace=1",
        "flee:one-band/fire=1,reload=2,patch=1",
        "flee:one-band/fire=1,reload=2,repair=1",
        "flee:one-band/fire=1,reload=3",
        "flee:one-band/fire=1,aim=1",
        "flee:one-band/fire=1,aim=1,brace=1",
        "flee:one-band/fire=1,aim=1,patch=1",
        "flee:one-band/fire=1,aim=1,patch=1,brace=1",
        "flee:one-band/fire=1,aim=1,repair=1",
        "flee:one-band/fire=1,aim=1,repair=1,brace=1",
        "flee:one-band/fire=1,aim=1,repair=1,patch=1",
        "flee:one-band/fire=1,aim=1,repair=2",
        "flee:one-band/fire=1,aim=1,reload=1",
        "flee:one-band/fire=1,aim=1,reload=1,brace=1",
        "flee:one-band/fire=1,aim=1,reload=1,patch=1",
        "flee:one-band/fire=1,aim=1,reload=1,repair=1",
        "flee:one-band/fire=1,aim=1,reload=2",
        "flee:one-band/fire=2",
        "flee:one-band/fire=2,brace=1",
        "flee:one-band/fire=2,patch=1",
        "flee:one-band/fire=2,patch=1,brace=1",
        "flee:one-band/fire=2,repair=1",
        "flee:one-band/fire=2,repair=1,brace=1",
        "flee:one-band/fire=2,repair=1,patch=1",
        "flee:one-band/fire=2,repair=2",
        "flee:one-band/fire=2,reload=1",
        "flee:one-band/fire=2,reload=1,brace=1",
        "flee:one-band/fire=2,reload=1,patch=1",
        "flee:one-band/fire=2,reload=1,repair=1",
        "flee:one-band/fire=2,reload=2",
        "flee:one-band/fire=2,aim=1",
        "flee:one-band/fire=2,aim=1,brace=1",
        "flee:one-band/fire=2,aim=1,patch=1",
        "flee:one-band/fire=2,aim=1,repair=1",
        "flee:one-band/fire=2,aim=1,reload=1",
        "flee:one-band/fire=2,aim=2",
        "flee:one-band/fire=3",
        "flee:one-band/fire=3,brace=1",
        "flee:one-band/fire=3,patch=1",
        "flee:one-band/fire=3,repair=1",
        "flee:one-band/fire=3,reload=1",
        "flee:one-band/fire=3,aim=1",
        "flee:one-band/fire=4",
        "parting-shot:one-band/none",
        "parting-shot:one-band/brace=1",
        "parting-shot:one-band/patch=1",
        "parting-shot:one-band/patch=1,brace=1",
        "parting-shot:one-band/repair=1",
        "parting-shot:one-band/repair=1,brace=1",
        "parting-shot:one-band/repair=1,patch=1",
        "parting-shot:one-band/repair=1,patch=1,brace=1",
        "parting-shot:one-band/repair=2",
        "parting-shot:one-band/repair=2,brace=1",
        "parting-shot:one-band/repair=2,patch=1",
        "parting-shot:one-band/repair=2,patch=1,brace=1",
        "parting-shot:one-band/repair=3",
        "parting-shot:one-band/repair=3,brace=1",
        "parting-shot:one-band/repair=3,patch=1",
        "parting-shot:one-band/repair=4",
        "parting-shot:one-band/reload=1",
        "parting-shot:one-band/reload=1,brace=1",
        "parting-shot:one-band/reload=1,patch=1",
        "parting-shot:one-band/reload=1,patch=1,brace=1",
        "parting-shot:one-band/reload=1,repair=1",
        "parting-shot:one-band/reload=1,repair=1,brace=1",
        "parting-shot:one-band/reload=1,repair=1,patch=1",
        "parting-shot:one-band/reload=1,repair=1,patch=1,brace=1",
        "parting-shot:one-band/reload=1,repair=2",
        "parting-shot:one-band/reload=1,repair=2,brace=1",
        "parting-shot:one-band/reload=1,repair=2,patch=1",
        "parting-shot:one-band/reload=1,repair=3",
        "parting-shot:one-band/reload=2",
        "parting-shot:one-band/reload=2,brace=1",
        "parting-shot:one-band/reload=2,patch=1",
        "parting-shot:one-band/reload=2,patch=1,brace=1",
        "parting-shot:one-band/reload=2,repair=1",
        "parting-shot:one-band/reload=2,repair=1,brace=1",
        "parting-shot:one-band/reload=2,repair=1,patch=1",
        "parting-shot:one-band/reload=2,repair=2",
        "parting-shot:one-band/reload=3",
        "parting-shot:one-band/reload=3,brace=1",
        "parting-shot:one-band/reload=3,patch=1",
        "parting-shot:one-band/reload=3,repair=1",
        "parting-shot:one-band/reload=4",
        "parting-shot:one-band/fire=1",
        "parting-shot:one-band/fire=1,brace=1",
        "parting-shot:one-band/fire=1,patch=1",
        "parting-shot:one-band/fire=1,patch=1,brace=1",
        "parting-shot:one-band/fire=1,repair=1",
        "parting-shot:one-band/fire=1,repair=1,brace=1",
        "parting-shot:one-band/fire=1,repair=1,patch=1",
        "parting-shot:one-band/fire=1,repair=1,patch=1,brace=1",
        "parting-shot:one-band/fire=1,repair=2",
        "parting-shot:one-band/fire=1,repair=2,brace=1",
        "parting-shot:one-band/fire=1,repair=2,patch=1",
        "parting-shot:one-band/fire=1,repair=3",
        "parting-shot:one-band/fire=1,reload=1",
        "parting-shot:one-band/fire=1,reload=1,brace=1",
        "parting-shot:one-band/fire=1,reload=1,patch=1",
        "parting-shot:one-band/fire=1,reload=1,patch=1,brace=1",
        "parting-shot:one-band/fire=1,reload=1,repair=1",
        "parting-shot:one-band/fire=1,reload=1,repair=1,brace=1",
        "parting-shot:one-band/fire=1,reload=1,repair=1,patch=1",
        "parting-shot:one-band/fire=1,reload=1,repair=2",
        "parting-shot:one-band/fire=1,reload=2",
        "parting-shot:one-band/fire=1,reload=2,brace=1",
        "parting-shot:one-band/fire=1,reload=2,patch=1",
        "parting-shot:one-band/fire=1,reload=2,repair=1",
        "parting-shot:one-band/fire=1,reload=3",
        "parting-shot:one-band/fire=1,aim=1",
        "parting-shot:one-band/fire=1,aim=1,brace=1",
        "parting-shot:one-band/fire=1,aim=1,patch=1",
        "parting-shot:one-band/fire=1,aim=1,patch=1,brace=1",
        "parting-shot:one-band/fire=1,aim=1,repair=1",
        "parting-shot:one-band/fire=1,aim=1,repair=1,brace=1",
        "parting-shot:one-band/fire=1,aim=1,repair=1,patch=1",
        "parting-shot:one-band/fire=1,aim=1,repair=2",
        "parting-shot:one-band/fire=1,aim=1,reload=1",
        "parting-shot:one-band/fire=1,aim=1,reload=1,brace=1",
        "parting-shot:one-band/fire=1,aim=1,reload=1,patch=1",
        "parting-shot:one-band/fire=1,aim=1,reload=1,repair=1",
        "parting-shot:one-band/fire=1,aim=1,reload=2",
        "parting-shot:one-band/fire=2",
        "parting-shot:one-band/fire=2,brace=1",
        "parting-shot:one-band/fire=2,patch=1",
        "parting-shot:one-band/fire=2,patch=1,brace=1",
        "parting-shot:one-band/fire=2,repair=1",
        "parting-shot:one-band/fire=2,repair=1,brace=1",
        "parting-shot:one-band/fire=2,repair=1,patch=1",
        "parting-shot:one-band/fire=2,repair=2",
        "parting-shot:one-band/fire=2,reload=1",
        "parting-shot:one-band/fire=2,reload=1,brace=1",
        "parting-shot:one-band/fire=2,reload=1,patch=1",
        "parting-shot:one-band/fire=2,reload=1,repair=1",
        "parting-shot:one-band/fire=2,reload=2",
        "parting-shot:one-band/fire=2,aim=1",
        "parting-shot:one-band/fire=2,aim=1,brace=1",
        "parting-shot:one-band/fire=2,aim=1,patch=1",
        "parting-shot:one-band/fire=2,aim=1,repair=1",
        "parting-shot:one-band/fire=2,aim=1,reload=1",
        "parting-shot:one-band/fire=2,aim=2",
        "parting-shot:one-band/fire=3",
        "parting-shot:one-band/fire=3,brace=1",
        "parting-shot:one-band/fire=3,patch=1",
        "parting-shot:one-band/fire=3,repair=1",
        "parting-shot:one-band/fire=3,reload=1",
        "parting-shot:one-band/fire=3,aim=1",
        "parting-shot:one-band/fire=4",
        "grapple:prepared/none",
        "grapple:prepared/brace=1",
        "grapple:prepared/patch=1",
        "grapple:prepared/patch=1,brace=1",
        "grapple:prepared/repair=1",
        "grapple:prepared/repair=1,brace=1",
        "grapple:prepared/repair=1,patch=1",
        "grapple:prepared/repair=1,patch=1,brace=1",
        "grapple:prepared/repair=2",
        "grapple:prepared/repair=2,brace=1",
        "grapple:prepared/repair=2,patch=1",
        "grapple:prepared/repair=2,patch=1,brace=1",
        "grapple:prepared/repair=3",
        "grapple:prepared/repair=3,brace=1",
        "grapple:prepared/repair=3,patch=1",
        "grapple:prepared/repair=4",
        "grapple:prepared/reload=1",
        "grapple:prepared/reload=1,brace=1",
        "grapple:prepared/reload=1,patch=1",
        "grapple:prepared/reload=1,patch=1,brace=1",
        "grapple:prepared/reload=1,repair=1",
        "grapple:prepared/reload=1,repair=1,brace=1",
        "grapple:prepared/reload=1,repair=1,patch=1",
        "grapple:prepared/reload=1,repair=1,patch=1,brace=1",
        "grapple:prepared/reload=1,repair=2",
        "grapple:prepared/reload=1,repair=2,brace=1",
        "grapple:prepared/reload=1,repair=2,patch=1",
        "grapple:prepared/reload=1,repair=3",
        "grapple:prepared/reload=2",
        "grapple:prepared/reload=2,brace=1",
        "grapple:prepared/reload=2,patch=1",
        "grapple:prepared/reload=2,patch=1,brace=1",
        "grapple:prepared/reload=2,repair=1",
        "grapple:prepared/reload=2,repair=1,brace=1",
        "grapple:prepared/reload=2,repair=1,patch=1",
        "grapple:prepared/reload=2,repair=2",
        "grapple:prepared/reload=3",
        "grapple:prepared/reload=3,brace=1",
        "grapple:prepared/reload=3,patch=1",
        "grapple:prepared/reload=3,repair=1",
        "grapple:prepared/reload=4",
        "grapple:prepared/fire=1",
        "grapple:prepared/fire=1,brace=1",
        "grapple:prepared/fire=1,patch=1",
        "grapple:prepared/fire=1,patch=1,brace=1",
        "grapple:prepared/fire=1,repair=1",
        "grapple:prepared/fire=1,repair=1,brace=1",
        "grapple:prepared/fire=1,repair=1,patch=1",
        "grapple:prepared/fire=1,repair=1,patch=1,brace=1",
        "grapple:prepared/fire=1,repair=2",
        "grapple:prepared/fire=1,repair=2,brace=1",
        "grapple:prepared/fire=1,repair=2,patch=1",
        "grapple:prepared/fire=1,repair=3",
        "grapple:prepared/fire=1,reload=1",
        "grapple:prepared/fire=1,reload=1,brace=1",
        "grapple:prepared/fire=1,reload=1,patch=1",
        "grapple:prepared/fire=1,reload=1,patch=1,brace=1",
        "grapple:prepared/fire=1,reload=1,repair=1",
        "grapple:prepared/fire=1,reload=1,repair=1,brace=1",
        "grapple:prepared/fire=1,reload=1,repair=1,patch=1",
        "grapple:prepared/fire=1,reload=1,repair=2",
        "grapple:prepared/fire=1,reload=2",
        "grapple:prepared/fire=1,reload=2,brace=1",
        "grapple:prepared/fire=1,reload=2,patch=1",
        "grapple:prepared/fire=1,reload=2,repair=1",
        "grapple:prepared/fire=1,reload=3",
        "grapple:prepared/fire=1,aim=1",
        "grapple:prepared/fire=1,aim=1,brace=1",
        "grapple:prepared/fire=1,aim=1,patch=1",
        "grapple:prepared/fire=1,aim=1,patch=1,brace=1",
        "grapple:prepared/fire=1,aim=1,repair=1",
        "grapple:prepared/fire=1,aim=1,repair=1,brace=1",
        "grapple:prepared/fire=1,aim=1,repair=1,patch=1",
        "grapple:prepared/fire=1,aim=1,repair=2",
        "grapple:prepared/fire=1,aim=1,reload=1",
        "grapple:prepared/fire=1,aim=1,reload=1,brace=1",
        "grapple:prepared/fire=1,aim=1,reload=1,patch=1",
        "grapple:prepared/fire=1,aim=1,reload=1,repair=1",
        "grapple:prepared/fire=1,aim=1,reload=2",
        "grapple:prepared/fire=2",
        "grapple:prepared/fire=2,brace=1",
        "grapple:prepared/fire=2,patch=1",
        "grapple:prepared/fire=2,patch=1,brace=1",
        "grapple:prepared/fire=2,repair=1",
        "grapple:prepared/fire=2,repair=1,brace=1",
        "grapple:prepared/fire=2,repair=1,patch=1",
        "grapple:prepared/fire=2,repair=2",
        "grapple:prepared/fire=2,reload=1",
        "grapple:prepared/fire=2,reload=1,brace=1",
        "grapple:prepared/fire=2,reload=1,patch=1",
        "grapple:prepared/fire=2,reload=1,repair=1",
        "grapple:prepared/fire=2,reload=2",
        "grapple:prepared/fire=2,aim=1",
        "grapple:prepared/fire=2,aim=1,brace=1",
        "grapple:prepared/fire=2,aim=1,patch=1",
        "grapple:prepared/fire=2,aim=1,repair=1",
        "grapple:prepared/fire=2,aim=1,reload=1",
        "grapple:prepared/fire=2,aim=2",
        "grapple:prepared/fire=3",
        "grapple:prepared/fire=3,brace=1",
        "grapple:prepared/fire=3,patch=1",
        "grapple:prepared/fire=3,repair=1",
        "grapple:prepared/fire=3,reload=1",
        "grapple:prepared/fire=3,aim=1",
        "grapple:prepared/fire=4",
        "close:second/none",
        "close:second/brace=1",
        "close:second/patch=1",
        "close:second/patch=1,brace=1",
        "close:second/repair=1",
        "close:second/repair=1,brace=1",
        "close:second/repair=1,patch=1",
        "close:second/repair=1,patch=1,brace=1",
        "close:second/repair=2",
        "close:second/repair=2,brace=1",
        "close:second/repair=2,patch=1",
        "close:second/repair=2,patch=1,brace=1",
        "close:second/repair=3",
        "close:second/repair=3,brace=1",
        "close:second/repair=3,patch=1",
        "close:second/repair=4",
        "close:second/reload=1",
        "close:second/reload=1,brace=1",
        "close:second/reload=1,patch=1",
        "close:second/reload=1,patch=1,brace=1",
        "close:second/reload=1,repair=1",
        "close:second/reload=1,repair=1,brace=1",
        "close:second/reload=1,repair=1,patch=1",
        "close:second/reload=1,repair=1,patch=1,brace=1",
        "close:second/reload=1,repair=2",
        "close:second/reload=1,repair=2,brace=1",
        "close:second/reload=1,repair=2,patch=1",
        "close:second/reload=1,repair=3",
        "close:second/reload=2",
        "close:second/reload=2,brace=1",
        "close:second/reload=2,patch=1",
        "close:second/reload=2,patch=1,brace=1",
        "close:second/reload=2,repair=1",
        "close:second/reload=2,repair=1,brace=1",
        "close:second/reload=2,repair=1,patch=1",
        "close:second/reload=2,repair=2",
        "close:second/reload=3",
        "close:second/reload=3,brace=1",
        "close:second/reload=3,patch=1",
        "close:second/reload=3,repair=1",
        "close:second/reload=4",
        "close:second/fire=1",
        "close:second/fire=1,brace=1",
        "close:second/fire=1,patch=1",
        "close:second/fire=1,patch=1,brace=1",
        "close:second/fire=1,repair=1",
        "close:second/fire=1,repair=1,brace=1",
        "close:second/fire=1,repair=1,patch=1",
        "close:second/fire=1,repair=1,patch=1,brace=1",
        "close:second/fire=1,repair=2",
        "close:second/fire=1,repair=2,brace=1",
        "close:second/fire=1,repair=2,patch=1",
        "close:second/fire=1,repair=3",
        "close:second/fire=1,reload=1",
        "close:second/fire=1,reload=1,brace=1",
        "close:second/fire=1,reload=1,patch=1",
        "close:second/fire=1,reload=1,patch=1,brace=1",
        "close:second/fire=1,reload=1,repair=1",
        "close:second/fire=1,reload=1,repair=1,brace=1",
        "close:second/fire=1,reload=1,repair=1,patch=1",
        "close:second/fire=1,reload=1,repair=2",
        "close:second/fire=1,reload=2",
        "close:second/fire=1,reload=2,brace=1",
        "close:second/fire=1,reload=2,patch=1",
        "close:second/fire=1,reload=2,repair=1",
        "close:second/fire=1,reload=3",
        "close:second/fire=1,aim=1",
        "close:second/fire=1,aim=1,brace=1",
        "close:second/fire=1,aim=1,patch=1",
        "close:second/fire=1,aim=1,patch=1,brace=1",
        "close:second/fire=1,aim=1,repair=1",
        "close:second/fire=1,aim=1,repair=1,brace=1",
        "close:second/fire=1,aim=1,repair=1,patch=1",
        "close:second/fire=1,aim=1,repair=2",
        "close:second/fire=1,aim=1,reload=1",
        "close:second/fire=1,aim=1,reload=1,brace=1",
        "close:second/fire=1,aim=1,reload=1,patch=1",
        "close:second/fire=1,aim=1,reload=1,repair=1",
        "close:second/fire=1,aim=1,reload=2",
        "close:second/fire=2",
        "close:second/fire=2,brace=1",
        "close:second/fire=2,patch=1",
        "close:second/fire=2,patch=1,brace=1",
        "close:second/fire=2,repair=1",
        "close:second/fire=2,repair=1,brace=1",
        "close:second/fire=2,repair=1,patch=1",
        "close:second/fire=2,repair=2",
        "close:second/fire=2,reload=1",
        "close:second/fire=2,reload=1,brace=1",
        "close:second/fire=2,reload=1,patch=1",
        "close:second/fire=2,reload=1,repair=1",
        "close:second/fire=2,reload=2",
        "close:second/fire=2,aim=1",
        "close:second/fire=2,aim=1,brace=1",
        "close:second/fire=2,aim=1,patch=1",
        "close:second/fire=2,aim=1,repair=1",
        "close:second/fire=2,aim=1,reload=1",
        "close:second/fire=2,aim=2",
        "close:second/fire=3",
        "close:second/fire=3,brace=1",
        "close:second/fire=3,patch=1",
        "close:second/fire=3,repair=1",
        "close:second/fire=3,reload=1",
        "close:second/fire=3,aim=1",
        "close:second/fire=4",
        "close:one-band:second/none",
        "close:one-band:second/brace=1",
        "close:one-band:second/patch=1",
        "close:one-band:second/patch=1,brace=1",
        "close:one-band:second/repair=1",
        "close:one-band:second/repair=1,brace=1",
        "close:one-band:second/repair=1,patch=1",
        "close:one-band:second/repair=1,patch=1,brace=1",
        "close:one-band:second/repair=2",
        "close:one-band:second/repair=2,brace=1",
        "close:one-band:second/repair=2,patch=1",
        "close:one-band:second/repair=2,patch=1,brace=1",
        "close:one-band:second/repair=3",
        "close:one-band:second/repair=3,brace=1",
        "close:one-band:second/repair=3,patch=1",
        "close:one-band:second/repair=4",
        "close:one-band:second/reload=1",
        "close:one-band:second/reload=1,brace=1",
        "close:one-band:second/reload=1,patch=1",
        "close:one-band:second/reload=1,patch=1,brace=1",
        "close:one-band:second/reload=1,repair=1",
        "close:one-band:second/reload=1,repair=1,brace=1",
        "close:one-band:second/reload=1,repair=1,patch=1",
        "close:one-band:second/reload=1,repair=1,patch=1,brace=1",
        "close:one-band:second/reload=1,repair=2",
        "close:one-band:second/reload=1,repair=2,brace=1",
        "close:one-band:second/reload=1,repair=2,patch=1",
        "close:one-band:second/reload=1,repair=3",
        "close:one-band:second/reload=2",
        "close:one-band:second/reload=2,brace=1",
        "close:one-band:second/reload=2,patch=1",
        "close:one-band:second/reload=2,patch=1,brace=1",
        "close:one-band:second/reload=2,repair=1",
        "close:one-band:second/reload=2,repair=1,brace=1",
        "close:one-band:second/reload=2,repair=1,patch=1",
        "close:one-band:second/reload=2,repair=2",
        "close:one-band:second/reload=3",
        "close:one-band:second/reload=3,brace=1",
        "close:one-band:second/reload=3,patch=1",
        "close:one-band:second/reload=3,repair=1",
        "close:one-band:second/reload=4",
        "close:one-band:second/fire=1",
        "close:one-band:second/fire=1,brace=1",
        "close:one-band:second/fire=1,patch=1",
        "close:one-band:second/fire=1,patch=1,brace=1",
        "close:one-band:second/fire=1,repair=1",
        "close:one-band:second/fire=1,repair=1,brace=1",
        "close:one-band:second/fire=1,repair=1,patch=1",
        "close:one-band:second/fire=1,repair=1,patch=1,brace=1",
        "close:one-band:second/fire=1,repair=2",
        "close:one-band:second/fire=1,repair=2,brace=1",
        "close:one-band:second/fire=1,repair=2,patch=1",
        "close:one-band:second/fire=1,repair=3",
        "close:one-band:second/fire=1,reload=1",
        "close:one-band:second/fire=1,reload=1,brace=1",
        "close:one-band:second/fire=1,reload=1,patch=1",
        "close:one-band:second/fire=1,reload=1,patch=1,brace=1",
        "close:one-band:second/fire=1,reload=1,repair=1",
        "close:one-band:second/fire=1,reload=1,repair=1,brace=1",
        "close:one-band:second/fire=1,reload=1,repair=1,patch=1",
        "close:one-band:second/fire=1,reload=1,repair=2",
        "close:one-band:second/fire=1,reload=2",
        "close:one-band:second/fire=1,reload=2,brace=1",
        "close:one-band:second/fire=1,reload=2,patch=1",
        "close:one-band:second/fire=1,reload=2,repair=1",
        "close:one-band:second/fire=1,reload=3",
        "close:one-band:second/fire=1,aim=1",
        "close:one-band:second/fire=1,aim=1,brace=1",
        "close:one-band:second/fire=1,aim=1,patch=1",
        "close:one-band:second/fire=1,aim=1,patch=1,brace=1",
        "close:one-band:second/fire=1,aim=1,repair=1",
        "close:one-band:second/fire=1,aim=1,repair=1,brace=1",
        "close:one-band:second/fire=1,aim=1,repair=1,patch=1",
        "close:one-band:second/fire=1,aim=1,repair=2",
        "close:one-band:second/fire=1,aim=1,reload=1",
        "close:one-band:second/fire=1,aim=1,reload=1,brace=1",
        "close:one-band:second/fire=1,aim=1,reload=1,patch=1",
        "close:one-band:second/fire=1,aim=1,reload=1,repair=1",
        "close:one-band:second/fire=1,aim=1,reload=2",
        "close:one-band:second/fire=2",
        "close:one-band:second/fire=2,brace=1",
        "close:one-band:second/fire=2,patch=1",
        "close:one-band:second/fire=2,patch=1,brace=1",
        "close:one-band:second/fire=2,repair=1",
        "close:one-band:second/fire=2,repair=1,brace=1",
        "close:one-band:second/fire=2,repair=1,patch=1",
        "close:one-band:second/fire=2,repair=2",
        "close:one-band:second/fire=2,reload=1",
        "close:one-band:second/fire=2,reload=1,brace=1",
        "close:one-band:second/fire=2,reload=1,patch=1",
        "close:one-band:second/fire=2,reload=1,repair=1",
        "close:one-band:second/fire=2,reload=2",
        "close:one-band:second/fire=2,aim=1",
        "close:one-band:second/fire=2,aim=1,brace=1",
        "close:one-band:second/fire=2,aim=1,patch=1",
        "close:one-band:second/fire=2,aim=1,repair=1",
        "close:one-band:second/fire=2,aim=1,reload=1",
        "close:one-band:second/fire=2,aim=2",
        "close:one-band:second/fire=3",
        "close:one-band:second/fire=3,brace=1",
        "close:one-band:second/fire=3,patch=1",
        "close:one-band:second/fire=3,repair=1",
        "close:one-band:second/fire=3,reload=1",
        "close:one-band:second/fire=3,aim=1",
        "close:one-band:second/fire=4",
        "hold-range:second/none",
        "hold-range:second/brace=1",
        "hold-range:second/patch=1",
        "hold-range:second/patch=1,brace=1",
        "hold-range:second/repair=1",
        "hold-range:second/repair=1,brace=1",
        "hold-range:second/repair=1,patch=1",
        "hold-range:second/repair=1,patch=1,brace=1",
        "hold-range:second/repair=2",
        "hold-range:second/repair=2,brace=1",
        "hold-range:second/repair=2,patch=1",
        "hold-range:second/repair=2,patch=1,brace=1",
        "hold-range:second/repair=3",
        "hold-range:second/repair=3,brace=1",
        "hold-range:second/repair=3,patch=1",
        "hold-range:second/repair=4",
        "hold-range:second/reload=1",
        "hold-range:second/reload=1,brace=1",
        "hold-range:second/reload=1,patch=1",
        "hold-range:second/reload=1,patch=1,brace=1",
        "hold-range:second/reload=1,repair=1",
        "hold-range:second/reload=1,repair=1,brace=1",
        "hold-range:second/reload=1,repair=1,patch=1",
        "hold-range:second/reload=1,repair=1,patch=1,brace=1",
        "hold-range:second/reload=1,repair=2",
        "hold-range:second/reload=1,repair=2,brace=1",
        "hold-range:second/reload=1,repair=2,patch=1",
        "hold-range:second/reload=1,repair=3",
        "hold-range:second/reload=2",
        "hold-range:second/reload=2,brace=1",
        "hold-range:second/reload=2,patch=1",
        "hold-range:second/reload=2,patch=1,brace=1",
        "hold-range:second/reload=2,repair=1",
        "hold-range:second/reload=2,repair=1,brace=1",
        "hold-range:second/reload=2,repair=1,patch=1",
        "hold-range:second/reload=2,repair=2",
        "hold-range:second/reload=3",
        "hold-range:second/reload=3,brace=1",
        "hold-range:second/reload=3,patch=1",
        "hold-range:second/reload=3,repair=1",
        "hold-range:second/reload=4",
        "hold-range:second/fire=1",
        "hold-range:second/fire=1,brace=1",
        "hold-range:second/fire=1,patch=1",
        "hold-range:second/fire=1,patch=1,brace=1",
        "hold-range:second/fire=1,repair=1",
        "hold-range:second/fire=1,repair=1,brace=1",
        "hold-range:second/fire=1,repair=1,patch=1",
        "hold-range:second/fire=1,repair=1,patch=1,brace=1",
        "hold-range:second/fire=1,repair=2",
        "hold-range:second/fire=1,repair=2,brace=1",
        "hold-range:second/fire=1,repair=2,patch=1",
        "hold-range:second/fire=1,repair=3",
        "hold-range:second/fire=1,reload=1",
        "hold-range:second/fire=1,reload=1,brace=1",
        "hold-range:second/fire=1,reload=1,patch=1",
        "hold-range:second/fire=1,reload=1,patch=1,brace=1",
        "hold-range:second/fire=1,reload=1,repair=1",
        "hold-range:second/fire=1,reload=1,repair=1,brace=1",
        "hold-range:second/fire=1,reload=1,repair=1,patch=1",
        "hold-range:second/fire=1,reload=1,repair=2",
        "hold-range:second/fire=1,reload=2",
        "hold-range:second/fire=1,reload=2,brace=1",
        "hold-range:second/fire=1,reload=2,patch=1",
        "hold-range:second/fire=1,reload=2,repair=1",
        "hold-range:second/fire=1,reload=3",
        "hold-range:second/fire=1,aim=1",
        "hold-range:second/fire=1,aim=1,brace=1",
        "hold-range:second/fire=1,aim=1,patch=1",
        "hold-range:second/fire=1,aim=1,patch=1,brace=1",
        "hold-range:second/fire=1,aim=1,repair=1",
        "hold-range:second/fire=1,aim=1,repair=1,brace=1",
        "hold-range:second/fire=1,aim=1,repair=1,patch=1",
        "hold-range:second/fire=1,aim=1,repair=2",
        "hold-range:second/fire=1,aim=1,reload=1",
        "hold-range:second/fire=1,aim=1,reload=1,brace=1",
        "hold-range:second/fire=1,aim=1,reload=1,patch=1",
        "hold-range:second/fire=1,aim=1,reload=1,repair=1",
        "hold-range:second/fire=1,aim=1,reload=2",
        "hold-range:second/fire=2",
        "hold-range:second/fire=2,brace=1",
        "hold-range:second/fire=2,patch=1",
        "hold-range:second/fire=2,patch=1,brace=1",
        "hold-range:second/fire=2,repair=1",
        "hold-range:second/fire=2,repair=1,brace=1",
        "hold-range:second/fire=2,repair=1,patch=1",
        "hold-range:second/fire=2,repair=2",
        "hold-range:second/fire=2,reload=1",
        "hold-range:second/fire=2,reload=1,brace=1",
        "hold-range:second/fire=2,reload=1,patch=1",
        "hold-range:second/fire=2,reload=1,repair=1",
        "hold-range:second/fire=2,reload=2",
        "hold-range:second/fire=2,aim=1",
        "hold-range:second/fire=2,aim=1,brace=1",
        "hold-range:second/fire=2,aim=1,patch=1",
        "hold-range:second/fire=2,aim=1,repair=1",
        "hold-range:second/fire=2,aim=1,reload=1",
        "hold-range:second/fire=2,aim=2",
        "hold-range:second/fire=3",
        "hold-range:second/fire=3,brace=1",
        "hold-range:second/fire=3,patch=1",
        "hold-range:second/fire=3,repair=1",
        "hold-range:second/fire=3,reload=1",
        "hold-range:second/fire=3,aim=1",
        "hold-range:second/fire=4",
        "ram:second/none",
        "ram:second/brace=1",
        "ram:second/patch=1",
        "ram:second/patch=1,brace=1",
        "ram:second/repair=1",
        "ram:second/repair=1,brace=1",
        "ram:second/repair=1,patch=1",
        "ram:second/repair=1,patch=1,brace=1",
        "ram:second/repair=2",
        "ram:second/repair=2,brace=1",
        "ram:second/repair=2,patch=1",
        "ram:second/repair=2,patch=1,brace=1",
        "ram:second/repair=3",
        "ram:second/repair=3,brace=1",
        "ram:second/repair=3,patch=1",
        "ram:second/repair=4",
        "ram:second/reload=1",
        "ram:second/reload=1,brace=1",
        "ram:second/reload=1,patch=1",
        "ram:second/reload=1,patch=1,brace=1",
        "ram:second/reload=1,repair=1",
        "ram:second/reload=1,repair=1,brace=1",
        "ram:second/reload=1,repair=1,patch=1",
        "ram:second/reload=1,repair=1,patch=1,brace=1",
        "ram:second/reload=1,repair=2",
        "ram:second/reload=1,repair=2,brace=1",
        "ram:second/reload=1,repair=2,patch=1",
        "ram:second/reload=1,repair=3",
        "ram:second/reload=2",
        "ram:second/reload=2,brace=1",
        "ram:second/reload=2,patch=1",
        "ram:second/reload=2,patch=1,brace=1",
        "ram:second/reload=2,repair=1",
        "ram:second/reload=2,repair=1,brace=1",
        "ram:second/reload=2,repair=1,patch=1",
        "ram:second/reload=2,repair=2",
        "ram:second/reload=3",
        "ram:second/reload=3,brace=1",
        "ram:second/reload=3,patch=1",
        "ram:second/reload=3,repair=1",
        "ram:second/reload=4",
        "ram:second/fire=1",
        "ram:second/fire=1,brace=1",
        "ram:second/fire=1,patch=1",
        "ram:second/fire=1,patch=1,brace=1",
        "ram:second/fire=1,repair=1",
        "ram:second/fire=1,repair=1,brace=1",
        "ram:second/fire=1,repair=1,patch=1",
        "ram:second/fire=1,repair=1,patch=1,brace=1",
        "ram:second/fire=1,repair=2",
        "ram:second/fire=1,repair=2,brace=1",
        "ram:second/fire=1,repair=2,patch=1",
        "ram:second/fire=1,repair=3",
        "ram:second/fire=1,reload=1",
        "ram:second/fire=1,reload=1,brace=1",
        "ram:second/fire=1,reload=1,patch=1",
        "ram:second/fire=1,reload=1,patch=1,brace=1",
        "ram:second/fire=1,reload=1,repair=1",
        "ram:second/fire=1,reload=1,repair=1,brace=1",
        "ram:second/fire=1,reload=1,repair=1,patch=1",
        "ram:second/fire=1,reload=1,repair=2",
        "ram:second/fire=1,reload=2",
        "ram:second/fire=1,reload=2,brace=1",
        "ram:second/fire=1,reload=2,patch=1",
        "ram:second/fire=1,reload=2,repair=1",
        "ram:second/fire=1,reload=3",
        "ram:second/fire=1,aim=1",
        "ram:second/fire=1,aim=1,brace=1",
        "ram:second/fire=1,aim=1,patch=1",
        "ram:second/fire=1,aim=1,patch=1,brace=1",
        "ram:second/fire=1,aim=1,repair=1",
        "ram:second/fire=1,aim=1,repair=1,brace=1",
        "ram:second/fire=1,aim=1,repair=1,patch=1",
        "ram:second/fire=1,aim=1,repair=2",
        "ram:second/fire=1,aim=1,reload=1",
        "ram:second/fire=1,aim=1,reload=1,brace=1",
        "ram:second/fire=1,aim=1,reload=1,patch=1",
        "ram:second/fire=1,aim=1,reload=1,repair=1",
        "ram:second/fire=1,aim=1,reload=2",
        "ram:second/fire=2",
        "ram:second/fire=2,brace=1",
        "ram:second/fire=2,patch=1",
        "ram:second/fire=2,patch=1,brace=1",
        "ram:second/fire=2,repair=1",
        "ram:second/fire=2,repair=1,brace=1",
        "ram:second/fire=2,repair=1,patch=1",
        "ram:second/fire=2,repair=2",
        "ram:second/fire=2,reload=1",
        "ram:second/fire=2,reload=1,brace=1",
        "ram:second/fire=2,reload=1,patch=1",
        "ram:second/fire=2,reload=1,repair=1",
        "ram:second/fire=2,reload=2",
        "ram:second/fire=2,aim=1",
        "ram:second/fire=2,aim=1,brace=1",
        "ram:second/fire=2,aim=1,patch=1",
        "ram:second/fire=2,aim=1,repair=1",
        "ram:second/fire=2,aim=1,reload=1",
        "ram:second/fire=2,aim=2",
        "ram:second/fire=3",
        "ram:second/fire=3,brace=1",
        "ram:second/fire=3,patch=1",
        "ram:second/fire=3,repair=1",
        "ram:second/fire=3,reload=1",
        "ram:second/fire=3,aim=1",
        "ram:second/fire=4",
        "grapple:second/none",
        "grapple:second/brace=1",
        "grapple:second/patch=1",
        "grapple:second/patch=1,brace=1",
        "grapple:second/repair=1",
        "grapple:second/repair=1,brace=1",
        "grapple:second/repair=1,patch=1",
        "grapple:second/repair=1,patch=1,brace=1",
        "grapple:second/repair=2",
        "grapple:second/repair=2,brace=1",
        "grapple:second/repair=2,patch=1",
        "grapple:second/repair=2,patch=1,brace=1",
        "grapple:second/repair=3",
        "grapple:second/repair=3,brace=1",
        "grapple:second/repair=3,patch=1",
        "grapple:second/repair=4",
        "grapple:second/reload=1",
        "grapple:second/reload=1,brace=1",
        "grapple:second/reload=1,patch=1",
        "grapple:second/reload=1,patch=1,brace=1",
        "grapple:second/reload=1,repair=1",
        "grapple:second/reload=1,repair=1,brace=1",
        "grapple:second/reload=1,repair=1,patch=1",
        "grapple:second/reload=1,repair=1,patch=1,brace=1",
        "grapple:second/reload=1,repair=2",
        "grapple:second/reload=1,repair=2,brace=1",
        "grapple:second/reload=1,repair=2,patch=1",
        "grapple:second/reload=1,repair=3",
        "grapple:second/reload=2",
        "grapple:second/reload=2,brace=1",
        "grapple:second/reload=2,patch=1",
        "grapple:second/reload=2,patch=1,brace=1",
        "grapple:second/reload=2,repair=1",
        "grapple:second/reload=2,repair=1,brace=1",
        "grapple:second/reload=2,repair=1,patch=1",
        "grapple:second/reload=2,repair=2",
        "grapple:second/reload=3",
        "grapple:second/reload=3,brace=1",
        "grapple:second/reload=3,patch=1",
        "grapple:second/reload=3,repair=1",
        "grapple:second/reload=4",
        "grapple:second/fire=1",
        "grapple:second/fire=1,brace=1",
        "grapple:second/fire=1,patch=1",
        "grapple:second/fire=1,patch=1,brace=1",
        "grapple:second/fire=1,repair=1",
        "grapple:second/fire=1,repair=1,brace=1",
        "grapple:second/fire=1,repair=1,patch=1",
        "grapple:second/fire=1,repair=1,patch=1,brace=1",
        "grapple:second/fire=1,repair=2",
        "grapple:second/fire=1,repair=2,brace=1",
        "grapple:second/fire=1,repair=2,patch=1",
        "grapple:second/fire=1,repair=3",
        "grapple:second/fire=1,reload=1",
        "grapple:second/fire=1,reload=1,brace=1",
        "grapple:second/fire=1,reload=1,patch=1",
        "grapple:second/fire=1,reload=1,patch=1,brace=1",
        "grapple:second/fire=1,reload=1,repair=1",
        "grapple:second/fire=1,reload=1,repair=1,brace=1",
        "grapple:second/fire=1,reload=1,repair=1,patch=1",
        "grapple:second/fire=1,reload=1,repair=2",
        "grapple:second/fire=1,reload=2",
        "grapple:second/fire=1,reload=2,brace=1",
        "grapple:second/fire=1,reload=2,patch=1",
        "grapple:second/fire=1,reload=2,repair=1",
        "grapple:second/fire=1,reload=3",
        "grapple:second/fire=1,aim=1",
        "grapple:second/fire=1,aim=1,brace=1",
        "grapple:second/fire=1,aim=1,patch=1",
        "grapple:second/fire=1,aim=1,patch=1,brace=1",
        "grapple:second/fire=1,aim=1,repair=1",
        "grapple:second/fire=1,aim=1,repair=1,brace=1",
        "grapple:second/fire=1,aim=1,repair=1,patch=1",
        "grapple:second/fire=1,aim=1,repair=2",
        "grapple:second/fire=1,aim=1,reload=1",
        "grapple:second/fire=1,aim=1,reload=1,brace=1",
        "grapple:second/fire=1,aim=1,reload=1,patch=1",
        "grapple:second/fire=1,aim=1,reload=1,repair=1",
        "grapple:second/fire=1,aim=1,reload=2",
        "grapple:second/fire=2",
        "grapple:second/fire=2,brace=1",
        "grapple:second/fire=2,patch=1",
        "grapple:second/fire=2,patch=1,brace=1",
        "grapple:second/fire=2,repair=1",
        "grapple:second/fire=2,repair=1,brace=1",
        "grapple:second/fire=2,repair=1,patch=1",
        "grapple:second/fire=2,repair=2",
        "grapple:second/fire=2,reload=1",
        "grapple:second/fire=2,reload=1,brace=1",
        "grapple:second/fire=2,reload=1,patch=1",
        "grapple:second/fire=2,reload=1,repair=1",
        "grapple:second/fire=2,reload=2",
        "grapple:second/fire=2,aim=1",
        "grapple:second/fire=2,aim=1,brace=1",
        "grapple:second/fire=2,aim=1,patch=1",
        "grapple:second/fire=2,aim=1,repair=1",
        "grapple:second/fire=2,aim=1,reload=1",
        "grapple:second/fire=2,aim=2",
        "grapple:second/fire=3",
        "grapple:second/fire=3,brace=1",
        "grapple:second/fire=3,patch=1",
        "grapple:second/fire=3,repair=1",
        "grapple:second/fire=3,reload=1",
        "grapple:second/fire=3,aim=1",
        "grapple:second/fire=4",
        "grapple:prepared:second/none",
        "grapple:prepared:second/brace=1",
        "grapple:prepared:second/patch=1",
        "grapple:prepared:second/patch=1,brace=1",
        "grapple:prepared:second/repair=1",
        "grapple:prepared:second/repair=1,brace=1",
        "grapple:prepared:second/repair=1,patch=1",
        "grapple:prepared:second/repair=1,patch=1,brace=1",
        "grapple:prepared:second/repair=2",
        "grapple:prepared:second/repair=2,brace=1",
        "grapple:prepared:second/repair=2,patch=1",
        "grapple:prepared:second/repair=2,patch=1,brace=1",
        "grapple:prepared:second/repair=3",
        "grapple:prepared:second/repair=3,brace=1",
        "grapple:prepared:second/repair=3,patch=1",
        "grapple:prepared:second/repair=4",
        "grapple:prepared:second/reload=1",
        "grapple:prepared:second/reload=1,brace=1",
        "grapple:prepared:second/reload=1,patch=1",
        "grapple:prepared:second/reload=1,patch=1,brace=1",
        "grapple:prepared:second/reload=1,repair=1",
        "grapple:prepared:second/reload=1,repair=1,brace=1",
        "grapple:prepared:second/reload=1,repair=1,patch=1",
        "grapple:prepared:second/reload=1,repair=1,patch=1,brace=1",
        "grapple:prepared:second/reload=1,repair=2",
        "grapple:prepared:second/reload=1,repair=2,brace=1",
        "grapple:prepared:second/reload=1,repair=2,patch=1",
        "grapple:prepared:second/reload=1,repair=3",
        "grapple:prepared:second/reload=2",
        "grapple:prepared:second/reload=2,brace=1",
        "grapple:prepared:second/reload=2,patch=1",
        "grapple:prepared:second/reload=2,patch=1,brace=1",
        "grapple:prepared:second/reload=2,repair=1",
        "grapple:prepared:second/reload=2,repair=1,brace=1",
        "grapple:prepared:second/reload=2,repair=1,patch=1",
        "grapple:prepared:second/reload=2,repair=2",
        "grapple:prepared:second/reload=3",
        "grapple:prepared:second/reload=3,brace=1",
        "grapple:prepared:second/reload=3,patch=1",
        "grapple:prepared:second/reload=3,repair=1",
        "grapple:prepared:second/reload=4",
        "grapple:prepared:second/fire=1",
        "grapple:prepared:second/fire=1,brace=1",
        "grapple:prepared:second/fire=1,patch=1",
        "grapple:prepared:second/fire=1,patch=1,brace=1",
        "grapple:prepared:second/fire=1,repair=1",
        "grapple:prepared:second/fire=1,repair=1,brace=1",
        "grapple:prepared:second/fire=1,repair=1,patch=1",
        "grapple:prepared:second/fire=1,repair=1,patch=1,brace=1",
        "grapple:prepared:second/fire=1,repair=2",
        "grapple:prepared:second/fire=1,repair=2,brace=1",
        "grapple:prepared:second/fire=1,repair=2,patch=1",
        "grapple:prepared:second/fire=1,repair=3",
        "grapple:prepared:second/fire=1,reload=1",
        "grapple:prepared:second/fire=1,reload=1,brace=1",
        "grapple:prepared:second/fire=1,reload=1,patch=1",
        "grapple:prepared:second/fire=1,reload=1,patch=1,brace=1",
        "grapple:prepared:second/fire=1,reload=1,repair=1",
        "grapple:prepared:second/fire=1,reload=1,repair=1,brace=1",
        "grapple:prepared:second/fire=1,reload=1,repair=1,patch=1",
        "grapple:prepared:second/fire=1,reload=1,repair=2",
        "grapple:prepared:second/fire=1,reload=2",
        "grapple:prepared:second/fire=1,reload=2,brace=1",
        "grapple:prepared:second/fire=1,reload=2,patch=1",
        "grapple:prepared:second/fire=1,reload=2,repair=1",
        "grapple:prepared:second/fire=1,reload=3",
        "grapple:prepared:second/fire=1,aim=1",
        "grapple:prepared:second/fire=1,aim=1,brace=1",
        "grapple:prepared:second/fire=1,aim=1,patch=1",
        "grapple:prepared:second/fire=1,aim=1,patch=1,brace=1",
        "grapple:prepared:second/fire=1,aim=1,repair=1",
        "grapple:prepared:second/fire=1,aim=1,repair=1,brace=1",
        "grapple:prepared:second/fire=1,aim=1,repair=1,patch=1",
        "grapple:prepared:second/fire=1,aim=1,repair=2",
        "grapple:prepared:second/fire=1,aim=1,reload=1",
        "grapple:prepared:second/fire=1,aim=1,reload=1,brace=1",
        "grapple:prepared:second/fire=1,aim=1,reload=1,patch=1",
        "grapple:prepared:second/fire=1,aim=1,reload=1,repair=1",
        "grapple:prepared:second/fire=1,aim=1,reload=2",
        "grapple:prepared:second/fire=2",
        "grapple:prepared:second/fire=2,brace=1",
        "grapple:prepared:second/fire=2,patch=1",
        "grapple:prepared:second/fire=2,patch=1,brace=1",
        "grapple:prepared:second/fire=2,repair=1",
        "grapple:prepared:second/fire=2,repair=1,brace=1",
        "grapple:prepared:second/fire=2,repair=1,patch=1",
        "grapple:prepared:second/fire=2,repair=2",
        "grapple:prepared:second/fire=2,reload=1",
        "grapple:prepared:second/fire=2,reload=1,brace=1",
        "grapple:prepared:second/fire=2,reload=1,patch=1",
        "grapple:prepared:second/fire=2,reload=1,repair=1",
        "grapple:prepared:second/fire=2,reload=2",
        "grapple:prepared:second/fire=2,aim=1",
        "grapple:prepared:second/fire=2,aim=1,brace=1",
        "grapple:prepared:second/fire=2,aim=1,patch=1",
        "grapple:prepared:second/fire=2,aim=1,repair=1",
        "grapple:prepared:second/fire=2,aim=1,reload=1",
        "grapple:prepared:second/fire=2,aim=2",
        "grapple:prepared:second/fire=3",
        "grapple:prepared:second/fire=3,brace=1",
        "grapple:prepared:second/fire=3,patch=1",
        "grapple:prepared:second/fire=3,repair=1",
        "grapple:prepared:second/fire=3,reload=1",
        "grapple:prepared:second/fire=3,aim=1",
        "grapple:prepared:second/fire=4",
      ])],
    ]),
    is_flat: true,
    ruleset: $RULESET,
    sizes: py.tuple([2415]),
    units: py.tuple([
      30,
      50,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1000,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
      5,
      5,
      5,
      15,
      5,
      50,
      5,
      5,
      5,
      5,
      5,
      3,
      50,
      5,
      3,
      2,
      2,
      1,
      2,
      2,
      1,
      1,
      1,
      1,
      2,
      1,
      2,
      1,
      2,
      3,
      1,
      1,
      1,
      1,
      5,
      3,
      1,
      1,
      1,
      3,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      5,
      5,
      5,
      15,
      5,
      50,
      5,
      5,
      5,
      5,
      5,
      3,
      50,
      5,
      3,
      2,
      2,
      1,
      2,
      2,
      1,
      1,
      1,
      1,
      2,
      1,
      2,
      1,
      2,
      3,
      1,
      1,
      1,
      1,
      5,
      3,
      1,
      1,
      1,
      3,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      100,
      3,
      3,
      3,
      2,
      1,
      1,
      1,
      1,
      1,
      5,
      2,
      1,
      50,
      50,
      1,
      3,
      1,
      1,
      1,
    ]),
  })],
]);
const $Link = py.classOf({key: null, form: null, places: null, numbers: null, table: null, kept: null}, {});
const $Form = py.enumeration({NUMBER: 1, TRUTH: 2, NUMBERS: 3, NAME: 4, BITS: 5, COUNTS: 6, DICE: 7, OBJECTIVE: 8, TABLE: 9, TABLES: 10, LABEL: 11, BY_HAND: 12}, {});
const $Kept = py.classOf({at: () => null, absent: () => null, flag: () => null, count: () => null, usual: () => null, most: () => null, why: () => "", why_none: () => "", then: () => null, read_by_hand: () => false, when: () => null}, {});
const $Place = py.classOf({steps: null, kind: null, length: null}, {});
const $Range = py.enumeration({SHORT: 0, LONG: 1, EXTREME: 2}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Phase = py.enumeration({HELM: 0, ORDERS: 1, RESOLUTION: 2, OVER: 3}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Ending = py.enumeration({NONE: 0, FOUNDERED: 1, BURNED: 2, DISMASTED: 3, STRUCK: 4, CAPTURED: 5, SURRENDERED: 6, ESCAPED: 7, BOTH_ESCAPED: 8, BOTH_BEATEN: 9, GRAPPLED: 10, ROUND_LIMIT: 11}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Payoffs = hand$written.model("Payoffs", ["enemy_captured", "enemy_defeated", "enemy_sunk", "captured", "defeated", "sunk", "both_beaten", "escaped", "enemy_escaped", "both_escaped", "grappled", "round_limit"]);
const $Maneuverability = py.enumeration({A: 0, B: 1, C: 2, D: 3, E: 4, F: 5}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $sailors_needed = rule("sailors_needed", null);
const $DamageType = py.enumeration({ACID: 0, BLUDGEONING: 1, COLD: 2, FIRE: 3, FORCE: 4, LIGHTNING: 5, NECROTIC: 6, PIERCING: 7, POISON: 8, PSYCHIC: 9, RADIANT: 10, SLASHING: 11, THUNDER: 12}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $ContactSheet = hand$written.model("ContactSheet", ["grappled", "boarding", "first_clash", "lines_cut", "move", "ram_damage", "rammed", "harpoon", "enemy_move", "enemy_ram_damage", "enemy_rammed", "enemy_harpoon"]);
const $Condition = hand$written.model("Condition", ["fate", "integrity", "armor_integrity", "sailors", "marines", "emergency_repair_used", "patched", "flooding", "breaches", "critical_breaches", "rigging_damaged", "rigging_tangled", "rigging_disabled", "helm_damage", "helm_lost", "knocked_off_course", "morale_shaken", "overboard", "blocked_stations", "ram_disabled", "nets_raised", "braced", "orders_lost", "hazard_due", "hazard", "broken", "battered_tested", "crippled_tested", "pressed", "prepared_for_contact", "rally_used", "rally_die", "assessed", "watching", "fires"]);
const $EffectsSheet = hand$written.model("EffectsSheet", ["stance", "committed", "coordination", "spotted", "ranged", "secured", "protected", "surrendering", "fresh_fires"]);
const $BatterySheet = hand$written.model("BatterySheet", ["name", "meta", "weapon", "count", "salvo", "reload", "max_range", "crew", "mounts", "gunners", "traits", "condition"]);
const $OfficerSheet = hand$written.model("OfficerSheet", ["name", "meta", "stations", "modifier", "armor_class", "hit_points", "mending", "attack", "condition", "action", "target"]);
const $settle_contact = rule("settle_contact", null);
const $is_first_clash = rule("is_first_clash", py.bool);
const $Fate = py.enumeration({FIGHTING: 0, FOUNDERED: 1, BURNED: 2, DISMASTED: 3, STRUCK: 4, CAPTURED: 5, SURRENDERED: 6, ESCAPED: 7, SHAKEN_OFF: 8, PARTED: 9}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $settle_foundering = rule("settle_foundering", null);
const $Blaze = py.enumeration({NEW: 0, SPREADING: 1, ESCALATED: 2, BURNED_THROUGH: 3}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Station = py.enumeration({HELM: 0, CAPTAIN: 1, GUNNERY: 2, BOSUN: 3, LOOKOUT: 4}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Hazard = py.enumeration({NONE: 0, LOOSE_CANNON: 1, BURNING_WADDING: 2, WHIPPING_LINE: 3, WOUNDED_GUN_CREW: 4, CREW_OVERBOARD: 5, JAMMED_HOIST: 6, CREW_PANIC: 7, FALLING_SPAR: 8}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $is_battered = rule("is_battered", py.bool);
const $is_crippled = rule("is_crippled", py.bool);
const $RallyDie = py.enumeration({NONE: 0, HELM: 1, ATTACK: 2, CREW: 3}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Stance = py.enumeration({NONE: 0, EVADING: 1, STEADY: 2, PARTING: 3}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Coordination = py.enumeration({NONE: 0, READY: 1, OFFERED: 2, REASSIGNING: 3, LAST_OFFER: 4}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $full_crew = rule("full_crew", null);
const $BatteryCondition = hand$written.model("BatteryCondition", ["gunners", "reload_boxes", "damage", "scattered", "crew_wounded", "crew_wounded_next"]);
const $Damage = py.enumeration({SOUND: 0, DAMAGED: 1, DISABLED: 2}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $AttackSheet = hand$written.model("AttackSheet", ["name", "damage", "type", "max_range", "to_hit", "uses"]);
const $OfficerCondition = hand$written.model("OfficerCondition", ["hit_points", "acted"]);
const $LINKS = py.dict([
  [$Sheet, py.tuple([
    py.instance($Link, {key: "version", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "ruleset", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "description", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "round_limit", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["round_limit"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "meta", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "ships", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: $ShipSheet, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "range", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([["short", $Range.SHORT], ["long", $Range.LONG], ["extreme", $Range.EXTREME]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "round", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["round"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "boarding_rounds", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["boarding_rounds"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "phase", form: $Form.NAME, places: py.tuple([py.instance($Place, {steps: py.tuple(["phase"]), kind: py.int, length: 0})]), numbers: py.dict([["helm", $Phase.HELM], ["orders", $Phase.ORDERS], ["resolution", $Phase.RESOLUTION], ["over", $Phase.OVER]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "declares_first", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["declares_first"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {absent: -1})}),
    py.instance($Link, {
      key: "ending",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["ending"]), kind: py.int, length: 0})]),
      numbers: py.dict([
        ["none", $Ending.NONE],
        ["foundered", $Ending.FOUNDERED],
        ["burned", $Ending.BURNED],
        ["dismasted", $Ending.DISMASTED],
        ["struck", $Ending.STRUCK],
        ["captured", $Ending.CAPTURED],
        ["surrendered", $Ending.SURRENDERED],
        ["escaped", $Ending.ESCAPED],
        ["both-escaped", $Ending.BOTH_ESCAPED],
        ["both-beaten", $Ending.BOTH_BEATEN],
        ["grappled", $Ending.GRAPPLED],
        ["round-limit", $Ending.ROUND_LIMIT],
      ]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "criticals", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["criticals"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "hazards", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["hazards"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "extinguish", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["extinguish"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "boarding", form: $Form.NAME, places: py.tuple([py.instance($Place, {steps: py.tuple(["boarding_ends"]), kind: py.bool, length: 0})]), numbers: py.dict([["crew-battle", 0], ["ends", 1]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "wind", form: $Form.NAME, places: py.tuple([py.instance($Place, {steps: py.tuple(["foul_wind"]), kind: py.bool, length: 0})]), numbers: py.dict([["fair", 0], ["foul", 1]]), table: null, kept: py.instance($Kept, {})}),
  ])],
  [$ShipSheet, py.tuple([
    py.instance($Link, {key: "version", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "ruleset", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "base", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "name", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "description", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "objective",
      form: $Form.OBJECTIVE,
      places: py.tuple([
        py.instance($Place, {steps: py.tuple(["objective", 0]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 1]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 2]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 3]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 4]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 5]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 6]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 7]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 8]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 9]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 10]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["objective", 11]), kind: py.int, length: 0}),
      ]),
      numbers: py.dict([]),
      table: $Payoffs,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "temperament", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([["none", 0], ["cautious", 1], ["yielding", 2], ["fanatic", 3], ["merciless", 4]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "meta", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "after_battle", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "max_integrity", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["max_integrity"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "max_armor_integrity", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["max_armor_integrity"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "armor_class", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["armor_class"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "damage_threshold", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["damage_threshold"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "constitution", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["constitution"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "speed", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["speed"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "maneuverability",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["maneuverability"]), kind: py.int, length: 0})]),
      numbers: py.dict([["A", $Maneuverability.A], ["B", $Maneuverability.B], ["C", $Maneuverability.C], ["D", $Maneuverability.D], ["E", $Maneuverability.E], ["F", $Maneuverability.F]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "orders", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["orders"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "crew_quality", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["crew_quality"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "sailing_crew", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["sailing_crew"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "automation", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["automation"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "sailors", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["full_sailors"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {usual: $sailors_needed})}),
    py.instance($Link, {key: "marines", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["full_marines"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "ram_salvo", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["ram_salvo"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "supply", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["supply"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "hull_segment", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["hull_segment"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "breaks", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["breaks"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "oars", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["oars"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "upgrades",
      form: $Form.COUNTS,
      places: py.tuple([
        py.instance($Place, {steps: py.tuple(["naval_ram"]), kind: py.bool, length: 0}),
        py.instance($Place, {steps: py.tuple(["grappling_ram"]), kind: py.bool, length: 0}),
        py.instance($Place, {steps: py.tuple(["bilge_pumps"]), kind: py.bool, length: 0}),
        py.instance($Place, {steps: py.tuple(["deck_nets"]), kind: py.bool, length: 0}),
      ]),
      numbers: py.dict([["naval-ram", 0], ["grappling-ram", 1], ["bilge-pumps", 2], ["deck-nets", 3]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {
      key: "resistances",
      form: $Form.BITS,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["resistances"]), kind: py.int, length: 0})]),
      numbers: py.dict([
        ["acid", $DamageType.ACID],
        ["bludgeoning", $DamageType.BLUDGEONING],
        ["cold", $DamageType.COLD],
        ["fire", $DamageType.FIRE],
        ["force", $DamageType.FORCE],
        ["lightning", $DamageType.LIGHTNING],
        ["necrotic", $DamageType.NECROTIC],
        ["piercing", $DamageType.PIERCING],
        ["poison", $DamageType.POISON],
        ["psychic", $DamageType.PSYCHIC],
        ["radiant", $DamageType.RADIANT],
        ["slashing", $DamageType.SLASHING],
        ["thunder", $DamageType.THUNDER],
      ]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {
      key: "immunities",
      form: $Form.BITS,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["immunities"]), kind: py.int, length: 0})]),
      numbers: py.dict([
        ["acid", $DamageType.ACID],
        ["bludgeoning", $DamageType.BLUDGEONING],
        ["cold", $DamageType.COLD],
        ["fire", $DamageType.FIRE],
        ["force", $DamageType.FORCE],
        ["lightning", $DamageType.LIGHTNING],
        ["necrotic", $DamageType.NECROTIC],
        ["piercing", $DamageType.PIERCING],
        ["poison", $DamageType.POISON],
        ["psychic", $DamageType.PSYCHIC],
        ["radiant", $DamageType.RADIANT],
        ["slashing", $DamageType.SLASHING],
        ["thunder", $DamageType.THUNDER],
      ]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "range", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([["short", $Range.SHORT], ["long", $Range.LONG], ["extreme", $Range.EXTREME]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "contact", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: $ContactSheet, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "declared",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["declared"]), kind: py.int, length: 0})]),
      numbers: py.dict([
        ["close", 0],
        ["flee", 1],
        ["evade", 2],
        ["hold-steady", 3],
        ["parting-shot", 4],
        ["hold-range", 5],
        ["ram", 6],
        ["grapple", 7],
        ["fight", 8],
        ["cut-lines", 9],
        ["break-away", 10],
        ["surrender", 11],
        ["no-maneuver", 12],
        ["close:one-band", 13],
        ["flee:one-band", 14],
        ["parting-shot:one-band", 15],
        ["grapple:prepared", 16],
        ["close:second", 17],
        ["close:one-band:second", 18],
        ["hold-range:second", 19],
        ["ram:second", 20],
        ["grapple:second", 21],
        ["grapple:prepared:second", 22],
      ]),
      table: null,
      kept: py.instance($Kept, {absent: -1}),
    }),
    py.instance($Link, {key: "budget", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["budget"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "plan",
      form: $Form.BY_HAND,
      places: py.tuple([]),
      numbers: py.dict([
        ["extinguish-fire", 0],
        ["repair:breach", 1],
        ["emergency-repair", 2],
        ["repair:rigging", 3],
        ["repair:helm", 4],
        ["rescue", 5],
        ["repair:battery:0", 6],
        ["repair:battery:1", 7],
        ["repair:battery:2", 8],
        ["repair:battery:3", 9],
        ["collect-ammunition:0", 10],
        ["collect-ammunition:1", 11],
        ["collect-ammunition:2", 12],
        ["collect-ammunition:3", 13],
        ["reload:0", 14],
        ["reload:1", 15],
        ["reload:2", 16],
        ["reload:3", 17],
        ["aim:0", 18],
        ["aim:1", 19],
        ["aim:2", 20],
        ["aim:3", 21],
        ["brace", 22],
        ["contain-fire", 23],
        ["shore-up", 24],
        ["bilge-pumps", 25],
        ["raise-nets", 26],
        ["lower-nets", 27],
        ["clear-station", 28],
        ["fire:0", 29],
        ["fire:0:rigging", 30],
        ["fire:0:rigging:chain", 31],
        ["fire:0:helm", 32],
        ["fire:0:crew", 33],
        ["fire:0:crew:grape", 34],
        ["fire:0:battery:0", 35],
        ["fire:0:battery:1", 36],
        ["fire:0:battery:2", 37],
        ["fire:0:battery:3", 38],
        ["fire:0:officer:helm", 39],
        ["fire:0:officer:captain", 40],
        ["fire:0:officer:gunnery", 41],
        ["fire:0:officer:bosun", 42],
        ["fire:0:officer:lookout", 43],
        ["fire:1", 44],
        ["fire:1:rigging", 45],
        ["fire:1:rigging:chain", 46],
        ["fire:1:helm", 47],
        ["fire:1:crew", 48],
        ["fire:1:crew:grape", 49],
        ["fire:1:battery:0", 50],
        ["fire:1:battery:1", 51],
        ["fire:1:battery:2", 52],
        ["fire:1:battery:3", 53],
        ["fire:1:officer:helm", 54],
        ["fire:1:officer:captain", 55],
        ["fire:1:officer:gunnery", 56],
        ["fire:1:officer:bosun", 57],
        ["fire:1:officer:lookout", 58],
        ["fire:2", 59],
        ["fire:2:rigging", 60],
        ["fire:2:rigging:chain", 61],
        ["fire:2:helm", 62],
        ["fire:2:crew", 63],
        ["fire:2:crew:grape", 64],
        ["fire:2:battery:0", 65],
        ["fire:2:battery:1", 66],
        ["fire:2:battery:2", 67],
        ["fire:2:battery:3", 68],
        ["fire:2:officer:helm", 69],
        ["fire:2:officer:captain", 70],
        ["fire:2:officer:gunnery", 71],
        ["fire:2:officer:bosun", 72],
        ["fire:2:officer:lookout", 73],
        ["fire:3", 74],
        ["fire:3:rigging", 75],
        ["fire:3:rigging:chain", 76],
        ["fire:3:helm", 77],
        ["fire:3:crew", 78],
        ["fire:3:crew:grape", 79],
        ["fire:3:battery:0", 80],
        ["fire:3:battery:1", 81],
        ["fire:3:battery:2", 82],
        ["fire:3:battery:3", 83],
        ["fire:3:officer:helm", 84],
        ["fire:3:officer:captain", 85],
        ["fire:3:officer:gunnery", 86],
        ["fire:3:officer:bosun", 87],
        ["fire:3:officer:lookout", 88],
        ["fire:0:second", 89],
        ["fire:0:rigging:second", 90],
        ["fire:0:rigging:chain:second", 91],
        ["fire:0:helm:second", 92],
        ["fire:0:crew:second", 93],
        ["fire:0:crew:grape:second", 94],
        ["fire:0:battery:0:second", 95],
        ["fire:0:battery:1:second", 96],
        ["fire:0:battery:2:second", 97],
        ["fire:0:battery:3:second", 98],
        ["fire:0:officer:helm:second", 99],
        ["fire:0:officer:captain:second", 100],
        ["fire:0:officer:gunnery:second", 101],
        ["fire:0:officer:bosun:second", 102],
        ["fire:0:officer:lookout:second", 103],
        ["fire:1:second", 104],
        ["fire:1:rigging:second", 105],
        ["fire:1:rigging:chain:second", 106],
        ["fire:1:helm:second", 107],
        ["fire:1:crew:second", 108],
        ["fire:1:crew:grape:second", 109],
        ["fire:1:battery:0:second", 110],
        ["fire:1:battery:1:second", 111],
        ["fire:1:battery:2:second", 112],
        ["fire:1:battery:3:second", 113],
        ["fire:1:officer:helm:second", 114],
        ["fire:1:officer:captain:second", 115],
        ["fire:1:officer:gunnery:second", 116],
        ["fire:1:officer:bosun:second", 117],
        ["fire:1:officer:lookout:second", 118],
        ["fire:2:second", 119],
        ["fire:2:rigging:second", 120],
        ["fire:2:rigging:chain:second", 121],
        ["fire:2:helm:second", 122],
        ["fire:2:crew:second", 123],
        ["fire:2:crew:grape:second", 124],
        ["fire:2:battery:0:second", 125],
        ["fire:2:battery:1:second", 126],
        ["fire:2:battery:2:second", 127],
        ["fire:2:battery:3:second", 128],
        ["fire:2:officer:helm:second", 129],
        ["fire:2:officer:captain:second", 130],
        ["fire:2:officer:gunnery:second", 131],
        ["fire:2:officer:bosun:second", 132],
        ["fire:2:officer:lookout:second", 133],
        ["fire:3:second", 134],
        ["fire:3:rigging:second", 135],
        ["fire:3:rigging:chain:second", 136],
        ["fire:3:helm:second", 137],
        ["fire:3:crew:second", 138],
        ["fire:3:crew:grape:second", 139],
        ["fire:3:battery:0:second", 140],
        ["fire:3:battery:1:second", 141],
        ["fire:3:battery:2:second", 142],
        ["fire:3:battery:3:second", 143],
        ["fire:3:officer:helm:second", 144],
        ["fire:3:officer:captain:second", 145],
        ["fire:3:officer:gunnery:second", 146],
        ["fire:3:officer:bosun:second", 147],
        ["fire:3:officer:lookout:second", 148],
      ]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "at_second", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "condition", form: $Form.TABLE, places: py.tuple([py.instance($Place, {steps: py.tuple([]), kind: $Ship, length: 0})]), numbers: py.dict([]), table: $Condition, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "effects", form: $Form.TABLE, places: py.tuple([py.instance($Place, {steps: py.tuple(["effects"]), kind: $Effects, length: 0})]), numbers: py.dict([]), table: $EffectsSheet, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "batteries", form: $Form.TABLES, places: py.tuple([py.instance($Place, {steps: py.tuple(["batteries"]), kind: $Battery, length: 4})]), numbers: py.dict([]), table: $BatterySheet, kept: py.instance($Kept, {count: "battery_count"})}),
    py.instance($Link, {key: "officers", form: $Form.TABLES, places: py.tuple([py.instance($Place, {steps: py.tuple(["officers"]), kind: $Officer, length: 7})]), numbers: py.dict([]), table: $OfficerSheet, kept: py.instance($Kept, {count: "officer_count"})}),
  ])],
  [$ContactSheet, py.tuple([
    py.instance($Link, {key: "move", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["moves", 1]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "enemy_move", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["moves", 0]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "rammed", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["rammed", 1]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "enemy_rammed", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["rammed", 0]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "ram_damage", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["ram_damage", 1]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "enemy_ram_damage", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["ram_damage", 0]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "harpoon", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["harpoons", 1]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "enemy_harpoon", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["harpoons", 0]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "grappled", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["grappled"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "boarding", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["boarding"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "first_clash", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["first_clash"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {then: $settle_contact, usual: $is_first_clash, when: "grappled"})}),
    py.instance($Link, {key: "lines_cut", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["lines_cut"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
  ])],
  [$Condition, py.tuple([
    py.instance($Link, {
      key: "fate",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["fate"]), kind: py.int, length: 0})]),
      numbers: py.dict([["fighting", $Fate.FIGHTING], ["foundered", $Fate.FOUNDERED], ["burned", $Fate.BURNED], ["dismasted", $Fate.DISMASTED], ["struck", $Fate.STRUCK], ["captured", $Fate.CAPTURED], ["surrendered", $Fate.SURRENDERED], ["escaped", $Fate.ESCAPED], ["shaken-off", $Fate.SHAKEN_OFF], ["parted", $Fate.PARTED]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "integrity", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["integrity"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {most: "max_integrity", usual: "max_integrity", why: "the ship's `max_integrity`"})}),
    py.instance($Link, {
      key: "armor_integrity",
      form: $Form.NUMBER,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["armor_integrity"]), kind: py.int, length: 0})]),
      numbers: py.dict([]),
      table: null,
      kept: py.instance($Kept, {most: "max_armor_integrity", usual: "max_armor_integrity", why: "the ship's `max_armor_integrity`"}),
    }),
    py.instance($Link, {key: "sailors", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["sailors"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {most: "full_sailors", usual: "full_sailors", why: "the ship's `sailors`"})}),
    py.instance($Link, {key: "marines", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["marines"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {most: "full_marines", usual: "full_marines", why: "the ship's `marines`"})}),
    py.instance($Link, {key: "emergency_repair_used", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["emergency_repair_used"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "patched", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["patched"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "flooding", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["flooding"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {then: $settle_foundering})}),
    py.instance($Link, {key: "breaches", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["breaches"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "critical_breaches", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["critical_breaches"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {most: "breaches", why: "its breaches"})}),
    py.instance($Link, {
      key: "fires",
      form: $Form.COUNTS,
      places: py.tuple([
        py.instance($Place, {steps: py.tuple(["fires", 0]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["fires", 1]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["fires", 2]), kind: py.int, length: 0}),
        py.instance($Place, {steps: py.tuple(["fires", 3]), kind: py.int, length: 0}),
      ]),
      numbers: py.dict([["new", $Blaze.NEW], ["spreading", $Blaze.SPREADING], ["escalated", $Blaze.ESCALATED], ["burned-through", $Blaze.BURNED_THROUGH]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "rigging_damaged", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["rigging_damaged"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "rigging_tangled", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["rigging_tangled"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "rigging_disabled", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["rigging_disabled"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "helm_damage", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["helm_damage"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "helm_lost", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["helm_lost"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "knocked_off_course", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["knocked_off_course"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "morale_shaken", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["morale_shaken"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "overboard", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["overboard"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "blocked_stations",
      form: $Form.BITS,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["blocked_stations"]), kind: py.int, length: 0})]),
      numbers: py.dict([["helm", $Station.HELM], ["captain", $Station.CAPTAIN], ["gunnery", $Station.GUNNERY], ["bosun", $Station.BOSUN], ["lookout", $Station.LOOKOUT]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "ram_disabled", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["ram_disabled"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "nets_raised", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["nets_raised"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "braced", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["braced"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "orders_lost", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["orders_lost"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "hazard_due", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["hazard_due"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "hazard",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["hazard"]), kind: py.int, length: 0})]),
      numbers: py.dict([
        ["none", $Hazard.NONE],
        ["loose-cannon", $Hazard.LOOSE_CANNON],
        ["burning-wadding", $Hazard.BURNING_WADDING],
        ["whipping-line", $Hazard.WHIPPING_LINE],
        ["wounded-gun-crew", $Hazard.WOUNDED_GUN_CREW],
        ["crew-overboard", $Hazard.CREW_OVERBOARD],
        ["jammed-hoist", $Hazard.JAMMED_HOIST],
        ["crew-panic", $Hazard.CREW_PANIC],
        ["falling-spar", $Hazard.FALLING_SPAR],
      ]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "broken", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["broken"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "battered_tested", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["battered_tested"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {usual: $is_battered})}),
    py.instance($Link, {key: "crippled_tested", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["crippled_tested"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {usual: $is_crippled})}),
    py.instance($Link, {key: "pressed", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["pressed"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "prepared_for_contact", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["prepared_for_contact"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "rally_used", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["rally_used"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "rally_die",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["rally_die"]), kind: py.int, length: 0})]),
      numbers: py.dict([["none", $RallyDie.NONE], ["helm", $RallyDie.HELM], ["attack", $RallyDie.ATTACK], ["crew", $RallyDie.CREW]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "assessed", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["assessed"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {absent: -1})}),
    py.instance($Link, {key: "watching", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["watching"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {absent: -1})}),
  ])],
  [$EffectsSheet, py.tuple([
    py.instance($Link, {
      key: "stance",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["stance"]), kind: py.int, length: 0})]),
      numbers: py.dict([["none", $Stance.NONE], ["evading", $Stance.EVADING], ["steady", $Stance.STEADY], ["parting", $Stance.PARTING]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "committed", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["committed"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "coordination",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["coordination"]), kind: py.int, length: 0})]),
      numbers: py.dict([["none", $Coordination.NONE], ["ready", $Coordination.READY], ["offered", $Coordination.OFFERED], ["reassigning", $Coordination.REASSIGNING], ["last-offer", $Coordination.LAST_OFFER]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "spotted", form: $Form.BITS, places: py.tuple([py.instance($Place, {steps: py.tuple(["spotted"]), kind: py.int, length: 0})]), numbers: py.dict([[0, 0], [1, 1], [2, 2], [3, 3]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "ranged", form: $Form.BITS, places: py.tuple([py.instance($Place, {steps: py.tuple(["ranged"]), kind: py.int, length: 0})]), numbers: py.dict([[0, 0], [1, 1], [2, 2], [3, 3]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "secured",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["secured"]), kind: py.int, length: 0})]),
      numbers: py.dict([["none", 0], ["rigging", 1], ["helm", 2], ["battery:0", 3], ["battery:1", 4], ["battery:2", 5], ["battery:3", 6]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {
      key: "protected",
      form: $Form.BITS,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["protected"]), kind: py.int, length: 0})]),
      numbers: py.dict([["helm", $Station.HELM], ["captain", $Station.CAPTAIN], ["gunnery", $Station.GUNNERY], ["bosun", $Station.BOSUN], ["lookout", $Station.LOOKOUT]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "surrendering", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["surrendering"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "fresh_fires", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["fresh_fires"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
  ])],
  [$BatterySheet, py.tuple([
    py.instance($Link, {key: "weapon", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "name", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "count", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["count"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "salvo", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["salvo"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "reload", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["reload"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "max_range", form: $Form.NAME, places: py.tuple([py.instance($Place, {steps: py.tuple(["max_range"]), kind: py.int, length: 0})]), numbers: py.dict([["short", $Range.SHORT], ["long", $Range.LONG], ["extreme", $Range.EXTREME]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "crew", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["crew"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "mounts", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["mounts"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "traits",
      form: $Form.COUNTS,
      places: py.tuple([
        py.instance($Place, {steps: py.tuple(["artillery"]), kind: py.bool, length: 0}),
        py.instance($Place, {steps: py.tuple(["efficient"]), kind: py.bool, length: 0}),
        py.instance($Place, {steps: py.tuple(["indirect"]), kind: py.bool, length: 0}),
        py.instance($Place, {steps: py.tuple(["harpoon"]), kind: py.bool, length: 0}),
      ]),
      numbers: py.dict([["artillery", 0], ["efficient", 1], ["indirect", 2], ["harpoon", 3]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "gunners", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["full_gunners"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {usual: $full_crew})}),
    py.instance($Link, {key: "meta", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "condition", form: $Form.TABLE, places: py.tuple([py.instance($Place, {steps: py.tuple([]), kind: $Battery, length: 0})]), numbers: py.dict([]), table: $BatteryCondition, kept: py.instance($Kept, {})}),
  ])],
  [$BatteryCondition, py.tuple([
    py.instance($Link, {key: "gunners", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["gunners"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {most: "full_gunners", usual: "full_gunners", why: "the battery's full crew"})}),
    py.instance($Link, {key: "reload_boxes", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["reload_boxes"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "damage", form: $Form.NAME, places: py.tuple([py.instance($Place, {steps: py.tuple(["damage"]), kind: py.int, length: 0})]), numbers: py.dict([["sound", $Damage.SOUND], ["damaged", $Damage.DAMAGED], ["disabled", $Damage.DISABLED]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "scattered", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["scattered"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "crew_wounded", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["crew_wounded"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "crew_wounded_next", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["crew_wounded_next"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
  ])],
  [$OfficerSheet, py.tuple([
    py.instance($Link, {key: "name", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "stations",
      form: $Form.BITS,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["stations"]), kind: py.int, length: 0})]),
      numbers: py.dict([["helm", $Station.HELM], ["captain", $Station.CAPTAIN], ["gunnery", $Station.GUNNERY], ["bosun", $Station.BOSUN], ["lookout", $Station.LOOKOUT]]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "modifier", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["modifier"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {flag: "hero"})}),
    py.instance($Link, {key: "armor_class", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["armor_class"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "hit_points", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["max_hit_points"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "mending", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["mending"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "action",
      form: $Form.BY_HAND,
      places: py.tuple([]),
      numbers: py.dict([
        ["none", 0],
        ["rally:crew-quality", 1],
        ["rally:helm", 2],
        ["rally:attack", 3],
        ["rally:crew", 4],
        ["rally:break", 5],
        ["coordinate", 6],
        ["press-the-advantage", 7],
        ["spot-the-fall:0", 8],
        ["spot-the-fall:1", 9],
        ["spot-the-fall:2", 10],
        ["spot-the-fall:3", 11],
        ["range-the-guns:0", 12],
        ["range-the-guns:1", 13],
        ["range-the-guns:2", 14],
        ["range-the-guns:3", 15],
        ["secure-the-ship:rigging", 16],
        ["secure-the-ship:helm", 17],
        ["secure-the-ship:battery:0", 18],
        ["secure-the-ship:battery:1", 19],
        ["secure-the-ship:battery:2", 20],
        ["secure-the-ship:battery:3", 21],
        ["drive-the-crews:0", 22],
        ["drive-the-crews:1", 23],
        ["drive-the-crews:2", 24],
        ["drive-the-crews:3", 25],
        ["assess", 26],
        ["watch-their-helm", 27],
        ["prepare-for-contact", 28],
        ["protect-a-station:helm", 29],
        ["protect-a-station:gunnery", 30],
        ["protect-a-station:bosun", 31],
        ["mend", 32],
        ["attack", 33],
      ]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "target", form: $Form.BY_HAND, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "meta", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "attack", form: $Form.TABLE, places: py.tuple([py.instance($Place, {steps: py.tuple([]), kind: $Officer, length: 0})]), numbers: py.dict([]), table: $AttackSheet, kept: py.instance($Kept, {when: "attack_dice"})}),
    py.instance($Link, {key: "condition", form: $Form.TABLE, places: py.tuple([py.instance($Place, {steps: py.tuple([]), kind: $Officer, length: 0})]), numbers: py.dict([]), table: $OfficerCondition, kept: py.instance($Kept, {})}),
  ])],
  [$AttackSheet, py.tuple([
    py.instance($Link, {key: "name", form: $Form.LABEL, places: py.tuple([]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {
      key: "damage",
      form: $Form.DICE,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["attack_dice"]), kind: py.int, length: 0}), py.instance($Place, {steps: py.tuple(["attack_sides"]), kind: py.int, length: 0}), py.instance($Place, {steps: py.tuple(["attack_plus"]), kind: py.int, length: 0})]),
      numbers: py.dict([]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "to_hit", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["attack_bonus"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {flag: "attack_rolls"})}),
    py.instance($Link, {
      key: "type",
      form: $Form.NAME,
      places: py.tuple([py.instance($Place, {steps: py.tuple(["attack_type"]), kind: py.int, length: 0})]),
      numbers: py.dict([
        ["acid", $DamageType.ACID],
        ["bludgeoning", $DamageType.BLUDGEONING],
        ["cold", $DamageType.COLD],
        ["fire", $DamageType.FIRE],
        ["force", $DamageType.FORCE],
        ["lightning", $DamageType.LIGHTNING],
        ["necrotic", $DamageType.NECROTIC],
        ["piercing", $DamageType.PIERCING],
        ["poison", $DamageType.POISON],
        ["psychic", $DamageType.PSYCHIC],
        ["radiant", $DamageType.RADIANT],
        ["slashing", $DamageType.SLASHING],
        ["thunder", $DamageType.THUNDER],
      ]),
      table: null,
      kept: py.instance($Kept, {}),
    }),
    py.instance($Link, {key: "max_range", form: $Form.NAME, places: py.tuple([py.instance($Place, {steps: py.tuple(["attack_range"]), kind: py.int, length: 0})]), numbers: py.dict([["short", $Range.SHORT], ["long", $Range.LONG]]), table: null, kept: py.instance($Kept, {})}),
    py.instance($Link, {key: "uses", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["attack_uses"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {absent: -1})}),
  ])],
  [$OfficerCondition, py.tuple([
    py.instance($Link, {key: "hit_points", form: $Form.NUMBER, places: py.tuple([py.instance($Place, {steps: py.tuple(["hit_points"]), kind: py.int, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {most: "max_hit_points", usual: "max_hit_points", why: "the officer's hit points"})}),
    py.instance($Link, {key: "acted", form: $Form.TRUTH, places: py.tuple([py.instance($Place, {steps: py.tuple(["acted"]), kind: py.bool, length: 0})]), numbers: py.dict([]), table: null, kept: py.instance($Kept, {})}),
  ])],
]);
const $OBJECTIVES = py.dict([
  ["fight", py.tuple([1000, 1000, 1000, -1000, -1000, -1000, 0, -500, 500, 0, 0, 0])],
  ["hunt", py.tuple([1000, 1000, 1000, -1000, -1000, -1000, 0, -1000, -1000, -1000, 0, -1000])],
  ["run", py.tuple([1000, 1000, 1000, -1000, -1000, -1000, 0, 1000, 1000, 1000, 0, 1000])],
  ["plunder", py.tuple([1000, 400, -500, -1000, -1000, -1000, 0, -1000, -1000, -1000, 0, -1000])],
]);
const $Books = py.classOf({rules: null, labels: null}, {
  _name: ["function", $Books$_name],
  _read: ["function", $Books$_read],
  _why: ["function", $Books$_why],
  _write: ["function", $Books$_write],
  checked: ["function", $Books$checked],
  enter: ["function", $Books$enter],
  label: ["function", $Books$label],
  listed: ["function", $Books$listed],
  sentence: ["function", $Books$sentence],
});
const $Table = py.classOf({supplied: () => null, events: py.list, terms: py.list}, {take_terms: ["function", $Table$take_terms]});
const $MarkStep = py.classOf({ship: null, values: null, after: null}, {});
const $RollNeeded = py.classOf({}, {__init__: ["function", $RollNeeded$__init__]});
const $draw_seed = rule("draw_seed", null);
const $below = rule("below", null);
const $Marked = py.classOf({ship: null, mark: null, value: null, before: null}, {});
const $Opinion = py.classOf({choose: null, chances: null, payoff: null, warnings: null}, {});
const $Advice = py.classOf({ship: null, phase: null, actions: null, text: null, alternatives: null, expected_payoff: null, warnings: null, reason: null, played_on_by: null}, {});
const $CaptainKind = py.enumeration({BY_DECISION: 0, BY_ROUND: 1, RANDOM: 2, SEARCH: 3, SCRIPT: 4}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $Playouts = py.classOf({payoffs: null, winners: null, escaped: null, goes_on: null, signatures: null, decisions: null, changes: null}, {});
const $Happening = py.classOf({kind: null, ship: null, details: () => py.tuple([]), terms: () => py.tuple([])}, {fields: ["property", $Happening$fields]});
const $Roll = py.classOf({purpose: null, ship: null, count: null, sides: null, edge: null, modifier: null, dc: null, terms: () => py.tuple([]), faces: () => py.tuple([]), result: () => 0}, {dice: ["property", $Roll$dice]});
const $side_of = rule("side_of", null);
const $settle_ships = rule("settle_ships", null);
const $resume_round = rule("resume_round", null);
const $ACTION_NAMES = py.tuple([
  "close",
  "flee",
  "evade",
  "hold-steady",
  "parting-shot",
  "hold-range",
  "ram",
  "grapple",
  "fight",
  "cut-lines",
  "break-away",
  "surrender",
  "no-maneuver",
  "close:one-band",
  "flee:one-band",
  "parting-shot:one-band",
  "grapple:prepared",
  "close:second",
  "close:one-band:second",
  "hold-range:second",
  "ram:second",
  "grapple:second",
  "grapple:prepared:second",
  "done",
  "target:second",
  "fire:0",
  "fire:0:rigging",
  "fire:0:rigging:chain",
  "fire:0:helm",
  "fire:0:crew",
  "fire:0:crew:grape",
  "fire:0:battery:0",
  "fire:0:battery:1",
  "fire:0:battery:2",
  "fire:0:battery:3",
  "fire:0:officer:helm",
  "fire:0:officer:captain",
  "fire:0:officer:gunnery",
  "fire:0:officer:bosun",
  "fire:0:officer:lookout",
  "fire:1",
  "fire:1:rigging",
  "fire:1:rigging:chain",
  "fire:1:helm",
  "fire:1:crew",
  "fire:1:crew:grape",
  "fire:1:battery:0",
  "fire:1:battery:1",
  "fire:1:battery:2",
  "fire:1:battery:3",
  "fire:1:officer:helm",
  "fire:1:officer:captain",
  "fire:1:officer:gunnery",
  "fire:1:officer:bosun",
  "fire:1:officer:lookout",
  "fire:2",
  "fire:2:rigging",
  "fire:2:rigging:chain",
  "fire:2:helm",
  "fire:2:crew",
  "fire:2:crew:grape",
  "fire:2:battery:0",
  "fire:2:battery:1",
  "fire:2:battery:2",
  "fire:2:battery:3",
  "fire:2:officer:helm",
  "fire:2:officer:captain",
  "fire:2:officer:gunnery",
  "fire:2:officer:bosun",
  "fire:2:officer:lookout",
  "fire:3",
  "fire:3:rigging",
  "fire:3:rigging:chain",
  "fire:3:helm",
  "fire:3:crew",
  "fire:3:crew:grape",
  "fire:3:battery:0",
  "fire:3:battery:1",
  "fire:3:battery:2",
  "fire:3:battery:3",
  "fire:3:officer:helm",
  "fire:3:officer:captain",
  "fire:3:officer:gunnery",
  "fire:3:officer:bosun",
  "fire:3:officer:lookout",
  "extinguish-fire",
  "repair:breach",
  "emergency-repair",
  "repair:rigging",
  "repair:helm",
  "rescue",
  "repair:battery:0",
  "repair:battery:1",
  "repair:battery:2",
  "repair:battery:3",
  "collect-ammunition:0",
  "collect-ammunition:1",
  "collect-ammunition:2",
  "collect-ammunition:3",
  "reload:0",
  "reload:1",
  "reload:2",
  "reload:3",
  "aim:0",
  "aim:1",
  "aim:2",
  "aim:3",
  "brace",
  "contain-fire",
  "shore-up",
  "bilge-pumps",
  "raise-nets",
  "lower-nets",
  "clear-station",
  "rally:crew-quality",
  "rally:helm",
  "rally:attack",
  "rally:crew",
  "rally:break",
  "coordinate",
  "press-the-advantage",
  "spot-the-fall:0",
  "spot-the-fall:1",
  "spot-the-fall:2",
  "spot-the-fall:3",
  "range-the-guns:0",
  "range-the-guns:1",
  "range-the-guns:2",
  "range-the-guns:3",
  "secure-the-ship:rigging",
  "secure-the-ship:helm",
  "secure-the-ship:battery:0",
  "secure-the-ship:battery:1",
  "secure-the-ship:battery:2",
  "secure-the-ship:battery:3",
  "drive-the-crews:0",
  "drive-the-crews:1",
  "drive-the-crews:2",
  "drive-the-crews:3",
  "assess",
  "watch-their-helm",
  "prepare-for-contact",
  "protect-a-station:helm",
  "protect-a-station:gunnery",
  "protect-a-station:bosun",
  "mend",
  "attack:0",
  "attack:1",
  "attack:2",
  "attack:3",
  "attack:4",
  "attack:5",
  "attack:6",
  "respond:0",
  "respond:1",
  "respond:2",
  "respond:3",
  "respond:4",
  "respond:5",
  "respond:6",
  "ignore-hazard",
  "withdraw:fire:0",
  "withdraw:fire:1",
  "withdraw:fire:2",
  "withdraw:fire:3",
  "withdraw:extinguish-fire",
  "withdraw:repair:breach",
  "withdraw:emergency-repair",
  "withdraw:repair:rigging",
  "withdraw:repair:helm",
  "withdraw:rescue",
  "withdraw:repair:battery:0",
  "withdraw:repair:battery:1",
  "withdraw:repair:battery:2",
  "withdraw:repair:battery:3",
  "withdraw:collect-ammunition:0",
  "withdraw:collect-ammunition:1",
  "withdraw:collect-ammunition:2",
  "withdraw:collect-ammunition:3",
  "withdraw:reload:0",
  "withdraw:reload:1",
  "withdraw:reload:2",
  "withdraw:reload:3",
  "withdraw:aim:0",
  "withdraw:aim:1",
  "withdraw:aim:2",
  "withdraw:aim:3",
  "withdraw:brace",
  "withdraw:contain-fire",
  "withdraw:shore-up",
  "withdraw:bilge-pumps",
  "withdraw:raise-nets",
  "withdraw:lower-nets",
  "withdraw:clear-station",
]);
Object.assign($Mark$1.INTEGRITY, {declared: py.instance($Mark, {at_hand: true, label: "Integrity", type: "number"})});
Object.assign($Mark$1.ARMOR_INTEGRITY, {declared: py.instance($Mark, {at_hand: true, label: "Armor", type: "number"})});
Object.assign($Mark$1.CREW, {declared: py.instance($Mark, {about: "Those who are left. Who falls is rolled.", at_hand: true, label: "Crew", type: "number"})});
Object.assign($Mark$1.CASUALTIES, {declared: py.instance($Mark, {about: "All so far. Who falls is rolled.", label: "Casualties", type: "number"})});
Object.assign($Mark$1.SAILORS, {declared: py.instance($Mark, {label: "Sailors", type: "number"})});
Object.assign($Mark$1.MARINES, {declared: py.instance($Mark, {label: "Marines", type: "number"})});
Object.assign($Mark$1.BREACHES, {declared: py.instance($Mark, {at_hand: true, label: "Hull Breaches", type: "number"})});
Object.assign($Mark$1.CRITICAL_BREACHES, {declared: py.instance($Mark, {label: "Breaches that cost Handling", needs: "an open breach", type: "number"})});
Object.assign($Mark$1.FLOODING, {declared: py.instance($Mark, {at_hand: true, label: "Flooding", type: "number"})});
Object.assign($Mark$1.FIRES, {declared: py.instance($Mark, {about: "The newest goes first.", at_hand: true, label: "Fires", type: "number"})});
Object.assign($Mark$1.FIRE_STAGE, {declared: py.instance($Mark, {at_hand: true, choices: py.tuple(["new", "spreading", "escalated", "burned-through"]), label: "{part}", parts: py.instance($Parts, {kind: "Fire", names: py.tuple(["0", "1", "2"])}), type: "choice"})});
Object.assign($Mark$1.RIGGING_DAMAGED, {declared: py.instance($Mark, {at_hand: true, label: "Rigging Damaged", type: "flag"})});
Object.assign($Mark$1.RIGGING_TANGLED, {declared: py.instance($Mark, {label: "Rigging Tangled", type: "flag"})});
Object.assign($Mark$1.RIGGING_DISABLED, {declared: py.instance($Mark, {label: "Rigging Disabled", type: "flag"})});
Object.assign($Mark$1.HELM_DAMAGE, {declared: py.instance($Mark, {about: "1 is shocked, 2 Damaged and 3 Disabled.", label: "Helm damage", type: "number"})});
Object.assign($Mark$1.HELM_LOST, {declared: py.instance($Mark, {label: "No Helm action", type: "flag"})});
Object.assign($Mark$1.KNOCKED_OFF_COURSE, {declared: py.instance($Mark, {label: "Knocked off Course", type: "flag"})});
Object.assign($Mark$1.MORALE_SHAKEN, {declared: py.instance($Mark, {at_hand: true, label: "Morale Shaken", type: "flag"})});
Object.assign($Mark$1.OVERBOARD, {declared: py.instance($Mark, {label: "Overboard", type: "number"})});
Object.assign($Mark$1.ORDERS_LOST, {declared: py.instance($Mark, {about: "From the next Orders Phase.", label: "Orders lost", type: "number"})});
Object.assign($Mark$1.BLOCKED, {declared: py.instance($Mark, {label: "{part} station blocked", parts: py.instance($Parts, {kind: "station", names: py.tuple(["helm", "captain", "gunnery", "bosun", "lookout"])}), type: "flag"})});
Object.assign($Mark$1.HAZARD_DUE, {declared: py.instance($Mark, {label: "Deck Hazard due", type: "flag"})});
Object.assign($Mark$1.BRACED, {declared: py.instance($Mark, {label: "Braced", type: "flag"})});
Object.assign($Mark$1.NETS_RAISED, {declared: py.instance($Mark, {label: "Deck Nets up", needs: "Deck Nets", type: "flag"})});
Object.assign($Mark$1.RAM_DISABLED, {declared: py.instance($Mark, {label: "Naval Ram Disabled", needs: "a Naval Ram", type: "flag"})});
Object.assign($Mark$1.SUPPLY, {declared: py.instance($Mark, {label: "Supply", type: "number"})});
Object.assign($Mark$1.PATCHED, {declared: py.instance($Mark, {label: "Patched", type: "flag"})});
Object.assign($Mark$1.EMERGENCY_REPAIR_USED, {declared: py.instance($Mark, {label: "Emergency Repair used", type: "flag"})});
Object.assign($Mark$1.RALLY_USED, {declared: py.instance($Mark, {label: "Rally used", type: "flag"})});
Object.assign($Mark$1.BATTERED_TESTED, {declared: py.instance($Mark, {label: "Break test taken as Battered", type: "flag"})});
Object.assign($Mark$1.CRIPPLED_TESTED, {declared: py.instance($Mark, {label: "Break test taken as Crippled", type: "flag"})});
Object.assign($Mark$1.BROKEN, {declared: py.instance($Mark, {label: "Broken", type: "flag"})});
Object.assign($Mark$1.SURRENDERING, {declared: py.instance($Mark, {label: "Gives up", type: "flag"})});
Object.assign($Mark$1.STANCE, {declared: py.instance($Mark, {at_hand: true, choices: py.tuple(["none", "evading", "steady", "parting"]), label: "Stance", needs: "the Orders Phase", type: "choice"})});
Object.assign($Mark$1.RELOAD_BOXES, {declared: py.instance($Mark, {at_hand: true, label: "{part}: Reload boxes", parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})});
Object.assign($Mark$1.BATTERY_DAMAGE, {declared: py.instance($Mark, {choices: py.tuple(["sound", "damaged", "disabled"]), label: "{part}: damage", parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "choice"})});
Object.assign($Mark$1.GUNNERS, {declared: py.instance($Mark, {label: "{part}: gunners", parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "number"})});
Object.assign($Mark$1.SCATTERED, {declared: py.instance($Mark, {label: "{part}: ammunition scattered", parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})});
Object.assign($Mark$1.CREW_WOUNDED, {declared: py.instance($Mark, {label: "{part}: crew wounded", parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})});
Object.assign($Mark$1.CREW_WOUNDED_NEXT, {declared: py.instance($Mark, {label: "{part}: crew wounded next round", parts: py.instance($Parts, {kind: "battery", names: py.tuple(["0", "1", "2", "3"])}), type: "flag"})});
Object.assign($Mark$1.HIT_POINTS, {declared: py.instance($Mark, {label: "{part}: hit points", parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})});
Object.assign($Mark$1.ACTED, {declared: py.instance($Mark, {label: "{part}: has acted", parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "flag"})});
Object.assign($Mark$1.ATTACK_USES, {declared: py.instance($Mark, {label: "{part}: attacks left", needs: "an officer whose attack has `uses`", parts: py.instance($Parts, {kind: "officer", names: py.tuple(["0", "1", "2", "3", "4", "5", "6"])}), type: "number"})});
Object.assign($Mark$1.RANGE, {declared: py.instance($Mark, {at_hand: true, between: true, choices: py.tuple(["short", "long", "extreme"]), label: "Range", needs: "one enemy. Against two, mark it on ship 1 or 2", type: "choice"})});
Object.assign($Mark$1.GRAPPLED, {declared: py.instance($Mark, {at_hand: true, between: true, label: "Grappled", needs: "one enemy. Against two, mark it on ship 1 or 2", type: "flag"})});
Object.assign($Mark$1.SKIP_HELM, {declared: py.instance($Mark, {about: "No Helm Check is rolled here. Mark the range and each ship's stance yourself.", label: "Skip to the Orders", needs: "the Helm Phase", told: "The table settles the Helm Phase itself.", type: "skip"})});
Object.assign($Mark$1.SKIP_ORDERS, {declared: py.instance($Mark, {about: "No Order is carried out: first mark hits, repairs and Reload boxes. Fires, Flooding and moves follow.", label: "Skip to the round's end", needs: "the Orders Phase", told: "The table settles the Orders itself.", type: "skip"})});
const $target_of = rule("target_of", $Ship);
const $MENU = py.dict([
  ["close", py.tuple(["maneuver", "Close"])],
  ["flee", py.tuple(["maneuver", "Flee"])],
  ["evade", py.tuple(["maneuver", "Evade"])],
  ["hold-steady", py.tuple(["maneuver", "Hold Steady"])],
  ["parting-shot", py.tuple(["maneuver", "Parting Shot"])],
  ["hold-range", py.tuple(["maneuver", "Hold Range"])],
  ["ram", py.tuple(["maneuver", "Ram"])],
  ["grapple", py.tuple(["maneuver", "Grapple"])],
  ["fight", py.tuple(["boarding", "Fight"])],
  ["cut-lines", py.tuple(["boarding", "Cut Lines"])],
  ["break-away", py.tuple(["boarding", "Break Away"])],
  ["surrender", py.tuple(["maneuver", "Surrender"])],
  ["no-maneuver", py.tuple(["maneuver", "No Maneuver"])],
  ["close:one-band", py.tuple(["maneuver", "Close one band"])],
  ["flee:one-band", py.tuple(["maneuver", "Flee one band"])],
  ["parting-shot:one-band", py.tuple(["maneuver", "Parting Shot, one band"])],
  ["grapple:prepared", py.tuple(["maneuver", "Grapple, prepared"])],
  ["close:second", py.tuple(["maneuver", "Close: {ships[2]}"])],
  ["close:one-band:second", py.tuple(["maneuver", "Close one band: {ships[2]}"])],
  ["hold-range:second", py.tuple(["maneuver", "Hold Range: {ships[2]}"])],
  ["ram:second", py.tuple(["maneuver", "Ram: {ships[2]}"])],
  ["grapple:second", py.tuple(["maneuver", "Grapple: {ships[2]}"])],
  ["grapple:prepared:second", py.tuple(["maneuver", "Grapple, prepared: {ships[2]}"])],
  ["done", py.tuple(["plan", "Done"])],
  ["target:second", py.tuple(["plan", "Target {ships[2]}"])],
  ["fire:0", py.tuple(["fire", "Fire {batteries[0]}"])],
  ["fire:0:rigging", py.tuple(["called-shot", "Fire {batteries[0]} at rigging"])],
  ["fire:0:rigging:chain", py.tuple(["called-shot", "Fire {batteries[0]} at rigging, chain shot"])],
  ["fire:0:helm", py.tuple(["called-shot", "Fire {batteries[0]} at helm"])],
  ["fire:0:crew", py.tuple(["called-shot", "Fire {batteries[0]} at crew"])],
  ["fire:0:crew:grape", py.tuple(["called-shot", "Fire {batteries[0]} at crew, grape shot"])],
  ["fire:0:battery:0", py.tuple(["called-shot", "Fire {batteries[0]} at {enemy_batteries[0]}"])],
  ["fire:0:battery:1", py.tuple(["called-shot", "Fire {batteries[0]} at {enemy_batteries[1]}"])],
  ["fire:0:battery:2", py.tuple(["called-shot", "Fire {batteries[0]} at {enemy_batteries[2]}"])],
  ["fire:0:battery:3", py.tuple(["called-shot", "Fire {batteries[0]} at {enemy_batteries[3]}"])],
  ["fire:0:officer:helm", py.tuple(["called-shot", "Fire {batteries[0]} at Helmsperson"])],
  ["fire:0:officer:captain", py.tuple(["called-shot", "Fire {batteries[0]} at Captain"])],
  ["fire:0:officer:gunnery", py.tuple(["called-shot", "Fire {batteries[0]} at Gunnery Officer"])],
  ["fire:0:officer:bosun", py.tuple(["called-shot", "Fire {batteries[0]} at Bosun"])],
  ["fire:0:officer:lookout", py.tuple(["called-shot", "Fire {batteries[0]} at Lookout"])],
  ["fire:1", py.tuple(["fire", "Fire {batteries[1]}"])],
  ["fire:1:rigging", py.tuple(["called-shot", "Fire {batteries[1]} at rigging"])],
  ["fire:1:rigging:chain", py.tuple(["called-shot", "Fire {batteries[1]} at rigging, chain shot"])],
  ["fire:1:helm", py.tuple(["called-shot", "Fire {batteries[1]} at helm"])],
  ["fire:1:crew", py.tuple(["called-shot", "Fire {batteries[1]} at crew"])],
  ["fire:1:crew:grape", py.tuple(["called-shot", "Fire {batteries[1]} at crew, grape shot"])],
  ["fire:1:battery:0", py.tuple(["called-shot", "Fire {batteries[1]} at {enemy_batteries[0]}"])],
  ["fire:1:battery:1", py.tuple(["called-shot", "Fire {batteries[1]} at {enemy_batteries[1]}"])],
  ["fire:1:battery:2", py.tuple(["called-shot", "Fire {batteries[1]} at {enemy_batteries[2]}"])],
  ["fire:1:battery:3", py.tuple(["called-shot", "Fire {batteries[1]} at {enemy_batteries[3]}"])],
  ["fire:1:officer:helm", py.tuple(["called-shot", "Fire {batteries[1]} at Helmsperson"])],
  ["fire:1:officer:captain", py.tuple(["called-shot", "Fire {batteries[1]} at Captain"])],
  ["fire:1:officer:gunnery", py.tuple(["called-shot", "Fire {batteries[1]} at Gunnery Officer"])],
  ["fire:1:officer:bosun", py.tuple(["called-shot", "Fire {batteries[1]} at Bosun"])],
  ["fire:1:officer:lookout", py.tuple(["called-shot", "Fire {batteries[1]} at Lookout"])],
  ["fire:2", py.tuple(["fire", "Fire {batteries[2]}"])],
  ["fire:2:rigging", py.tuple(["called-shot", "Fire {batteries[2]} at rigging"])],
  ["fire:2:rigging:chain", py.tuple(["called-shot", "Fire {batteries[2]} at rigging, chain shot"])],
  ["fire:2:helm", py.tuple(["called-shot", "Fire {batteries[2]} at helm"])],
  ["fire:2:crew", py.tuple(["called-shot", "Fire {batteries[2]} at crew"])],
  ["fire:2:crew:grape", py.tuple(["called-shot", "Fire {batteries[2]} at crew, grape shot"])],
  ["fire:2:battery:0", py.tuple(["called-shot", "Fire {batteries[2]} at {enemy_batteries[0]}"])],
  ["fire:2:battery:1", py.tuple(["called-shot", "Fire {batteries[2]} at {enemy_batteries[1]}"])],
  ["fire:2:battery:2", py.tuple(["called-shot", "Fire {batteries[2]} at {enemy_batteries[2]}"])],
  ["fire:2:battery:3", py.tuple(["called-shot", "Fire {batteries[2]} at {enemy_batteries[3]}"])],
  ["fire:2:officer:helm", py.tuple(["called-shot", "Fire {batteries[2]} at Helmsperson"])],
  ["fire:2:officer:captain", py.tuple(["called-shot", "Fire {batteries[2]} at Captain"])],
  ["fire:2:officer:gunnery", py.tuple(["called-shot", "Fire {batteries[2]} at Gunnery Officer"])],
  ["fire:2:officer:bosun", py.tuple(["called-shot", "Fire {batteries[2]} at Bosun"])],
  ["fire:2:officer:lookout", py.tuple(["called-shot", "Fire {batteries[2]} at Lookout"])],
  ["fire:3", py.tuple(["fire", "Fire {batteries[3]}"])],
  ["fire:3:rigging", py.tuple(["called-shot", "Fire {batteries[3]} at rigging"])],
  ["fire:3:rigging:chain", py.tuple(["called-shot", "Fire {batteries[3]} at rigging, chain shot"])],
  ["fire:3:helm", py.tuple(["called-shot", "Fire {batteries[3]} at helm"])],
  ["fire:3:crew", py.tuple(["called-shot", "Fire {batteries[3]} at crew"])],
  ["fire:3:crew:grape", py.tuple(["called-shot", "Fire {batteries[3]} at crew, grape shot"])],
  ["fire:3:battery:0", py.tuple(["called-shot", "Fire {batteries[3]} at {enemy_batteries[0]}"])],
  ["fire:3:battery:1", py.tuple(["called-shot", "Fire {batteries[3]} at {enemy_batteries[1]}"])],
  ["fire:3:battery:2", py.tuple(["called-shot", "Fire {batteries[3]} at {enemy_batteries[2]}"])],
  ["fire:3:battery:3", py.tuple(["called-shot", "Fire {batteries[3]} at {enemy_batteries[3]}"])],
  ["fire:3:officer:helm", py.tuple(["called-shot", "Fire {batteries[3]} at Helmsperson"])],
  ["fire:3:officer:captain", py.tuple(["called-shot", "Fire {batteries[3]} at Captain"])],
  ["fire:3:officer:gunnery", py.tuple(["called-shot", "Fire {batteries[3]} at Gunnery Officer"])],
  ["fire:3:officer:bosun", py.tuple(["called-shot", "Fire {batteries[3]} at Bosun"])],
  ["fire:3:officer:lookout", py.tuple(["called-shot", "Fire {batteries[3]} at Lookout"])],
  ["extinguish-fire", py.tuple(["damage-control", "Extinguish Fire"])],
  ["repair:breach", py.tuple(["damage-control", "Repair breach"])],
  ["emergency-repair", py.tuple(["damage-control", "Emergency Repair"])],
  ["repair:rigging", py.tuple(["damage-control", "Repair rigging"])],
  ["repair:helm", py.tuple(["damage-control", "Repair helm"])],
  ["rescue", py.tuple(["damage-control", "Rescue"])],
  ["repair:battery:0", py.tuple(["damage-control", "Repair {batteries[0]}"])],
  ["repair:battery:1", py.tuple(["damage-control", "Repair {batteries[1]}"])],
  ["repair:battery:2", py.tuple(["damage-control", "Repair {batteries[2]}"])],
  ["repair:battery:3", py.tuple(["damage-control", "Repair {batteries[3]}"])],
  ["collect-ammunition:0", py.tuple(["gunnery", "Ammunition for {batteries[0]}"])],
  ["collect-ammunition:1", py.tuple(["gunnery", "Ammunition for {batteries[1]}"])],
  ["collect-ammunition:2", py.tuple(["gunnery", "Ammunition for {batteries[2]}"])],
  ["collect-ammunition:3", py.tuple(["gunnery", "Ammunition for {batteries[3]}"])],
  ["reload:0", py.tuple(["gunnery", "Reload {batteries[0]}"])],
  ["reload:1", py.tuple(["gunnery", "Reload {batteries[1]}"])],
  ["reload:2", py.tuple(["gunnery", "Reload {batteries[2]}"])],
  ["reload:3", py.tuple(["gunnery", "Reload {batteries[3]}"])],
  ["aim:0", py.tuple(["gunnery", "Aim {batteries[0]}"])],
  ["aim:1", py.tuple(["gunnery", "Aim {batteries[1]}"])],
  ["aim:2", py.tuple(["gunnery", "Aim {batteries[2]}"])],
  ["aim:3", py.tuple(["gunnery", "Aim {batteries[3]}"])],
  ["brace", py.tuple(["defense", "Brace"])],
  ["contain-fire", py.tuple(["damage-control", "Contain Fire"])],
  ["shore-up", py.tuple(["damage-control", "Shore Up"])],
  ["bilge-pumps", py.tuple(["damage-control", "Bilge Pumps"])],
  ["raise-nets", py.tuple(["defense", "Raise Nets"])],
  ["lower-nets", py.tuple(["defense", "Lower Nets"])],
  ["clear-station", py.tuple(["damage-control", "Clear Station"])],
  ["rally:crew-quality", py.tuple(["officer", "Rally: regain Crew Quality"])],
  ["rally:helm", py.tuple(["officer", "Rally: Helm Check"])],
  ["rally:attack", py.tuple(["officer", "Rally: attack"])],
  ["rally:crew", py.tuple(["officer", "Rally: crew check"])],
  ["rally:break", py.tuple(["officer", "Rally: Break test"])],
  ["coordinate", py.tuple(["officer", "Coordinate"])],
  ["press-the-advantage", py.tuple(["officer", "Press the Advantage"])],
  ["spot-the-fall:0", py.tuple(["officer", "Spot the Fall: {batteries[0]}"])],
  ["spot-the-fall:1", py.tuple(["officer", "Spot the Fall: {batteries[1]}"])],
  ["spot-the-fall:2", py.tuple(["officer", "Spot the Fall: {batteries[2]}"])],
  ["spot-the-fall:3", py.tuple(["officer", "Spot the Fall: {batteries[3]}"])],
  ["range-the-guns:0", py.tuple(["officer", "Range the Guns: {batteries[0]}"])],
  ["range-the-guns:1", py.tuple(["officer", "Range the Guns: {batteries[1]}"])],
  ["range-the-guns:2", py.tuple(["officer", "Range the Guns: {batteries[2]}"])],
  ["range-the-guns:3", py.tuple(["officer", "Range the Guns: {batteries[3]}"])],
  ["secure-the-ship:rigging", py.tuple(["officer", "Secure rigging"])],
  ["secure-the-ship:helm", py.tuple(["officer", "Secure helm"])],
  ["secure-the-ship:battery:0", py.tuple(["officer", "Secure {batteries[0]}"])],
  ["secure-the-ship:battery:1", py.tuple(["officer", "Secure {batteries[1]}"])],
  ["secure-the-ship:battery:2", py.tuple(["officer", "Secure {batteries[2]}"])],
  ["secure-the-ship:battery:3", py.tuple(["officer", "Secure {batteries[3]}"])],
  ["drive-the-crews:0", py.tuple(["officer", "Drive the Crews: {batteries[0]}"])],
  ["drive-the-crews:1", py.tuple(["officer", "Drive the Crews: {batteries[1]}"])],
  ["drive-the-crews:2", py.tuple(["officer", "Drive the Crews: {batteries[2]}"])],
  ["drive-the-crews:3", py.tuple(["officer", "Drive the Crews: {batteries[3]}"])],
  ["assess", py.tuple(["officer", "Assess"])],
  ["watch-their-helm", py.tuple(["officer", "Watch Their Helm"])],
  ["prepare-for-contact", py.tuple(["officer", "Prepare for Contact"])],
  ["protect-a-station:helm", py.tuple(["officer", "Protect helm station"])],
  ["protect-a-station:gunnery", py.tuple(["officer", "Protect gunnery station"])],
  ["protect-a-station:bosun", py.tuple(["officer", "Protect bosun station"])],
  ["mend", py.tuple(["officer", "Mend"])],
  ["attack:0", py.tuple(["officer", "{officers[0]} attacks"])],
  ["attack:1", py.tuple(["officer", "{officers[1]} attacks"])],
  ["attack:2", py.tuple(["officer", "{officers[2]} attacks"])],
  ["attack:3", py.tuple(["officer", "{officers[3]} attacks"])],
  ["attack:4", py.tuple(["officer", "{officers[4]} attacks"])],
  ["attack:5", py.tuple(["officer", "{officers[5]} attacks"])],
  ["attack:6", py.tuple(["officer", "{officers[6]} attacks"])],
  ["respond:0", py.tuple(["hazard", "{officers[0]} responds"])],
  ["respond:1", py.tuple(["hazard", "{officers[1]} responds"])],
  ["respond:2", py.tuple(["hazard", "{officers[2]} responds"])],
  ["respond:3", py.tuple(["hazard", "{officers[3]} responds"])],
  ["respond:4", py.tuple(["hazard", "{officers[4]} responds"])],
  ["respond:5", py.tuple(["hazard", "{officers[5]} responds"])],
  ["respond:6", py.tuple(["hazard", "{officers[6]} responds"])],
  ["ignore-hazard", py.tuple(["hazard", "Ignore Hazard"])],
  ["withdraw:fire:0", py.tuple(["withdraw", "Take back: Fire {batteries[0]}"])],
  ["withdraw:fire:1", py.tuple(["withdraw", "Take back: Fire {batteries[1]}"])],
  ["withdraw:fire:2", py.tuple(["withdraw", "Take back: Fire {batteries[2]}"])],
  ["withdraw:fire:3", py.tuple(["withdraw", "Take back: Fire {batteries[3]}"])],
  ["withdraw:extinguish-fire", py.tuple(["withdraw", "Take back: Extinguish Fire"])],
  ["withdraw:repair:breach", py.tuple(["withdraw", "Take back: Repair breach"])],
  ["withdraw:emergency-repair", py.tuple(["withdraw", "Take back: Emergency Repair"])],
  ["withdraw:repair:rigging", py.tuple(["withdraw", "Take back: Repair rigging"])],
  ["withdraw:repair:helm", py.tuple(["withdraw", "Take back: Repair helm"])],
  ["withdraw:rescue", py.tuple(["withdraw", "Take back: Rescue"])],
  ["withdraw:repair:battery:0", py.tuple(["withdraw", "Take back: Repair {batteries[0]}"])],
  ["withdraw:repair:battery:1", py.tuple(["withdraw", "Take back: Repair {batteries[1]}"])],
  ["withdraw:repair:battery:2", py.tuple(["withdraw", "Take back: Repair {batteries[2]}"])],
  ["withdraw:repair:battery:3", py.tuple(["withdraw", "Take back: Repair {batteries[3]}"])],
  ["withdraw:collect-ammunition:0", py.tuple(["withdraw", "Take back: Ammunition for {batteries[0]}"])],
  ["withdraw:collect-ammunition:1", py.tuple(["withdraw", "Take back: Ammunition for {batteries[1]}"])],
  ["withdraw:collect-ammunition:2", py.tuple(["withdraw", "Take back: Ammunition for {batteries[2]}"])],
  ["withdraw:collect-ammunition:3", py.tuple(["withdraw", "Take back: Ammunition for {batteries[3]}"])],
  ["withdraw:reload:0", py.tuple(["withdraw", "Take back: Reload {batteries[0]}"])],
  ["withdraw:reload:1", py.tuple(["withdraw", "Take back: Reload {batteries[1]}"])],
  ["withdraw:reload:2", py.tuple(["withdraw", "Take back: Reload {batteries[2]}"])],
  ["withdraw:reload:3", py.tuple(["withdraw", "Take back: Reload {batteries[3]}"])],
  ["withdraw:aim:0", py.tuple(["withdraw", "Take back: Aim {batteries[0]}"])],
  ["withdraw:aim:1", py.tuple(["withdraw", "Take back: Aim {batteries[1]}"])],
  ["withdraw:aim:2", py.tuple(["withdraw", "Take back: Aim {batteries[2]}"])],
  ["withdraw:aim:3", py.tuple(["withdraw", "Take back: Aim {batteries[3]}"])],
  ["withdraw:brace", py.tuple(["withdraw", "Take back: Brace"])],
  ["withdraw:contain-fire", py.tuple(["withdraw", "Take back: Contain Fire"])],
  ["withdraw:shore-up", py.tuple(["withdraw", "Take back: Shore Up"])],
  ["withdraw:bilge-pumps", py.tuple(["withdraw", "Take back: Bilge Pumps"])],
  ["withdraw:raise-nets", py.tuple(["withdraw", "Take back: Raise Nets"])],
  ["withdraw:lower-nets", py.tuple(["withdraw", "Take back: Lower Nets"])],
  ["withdraw:clear-station", py.tuple(["withdraw", "Take back: Clear Station"])],
]);
const $_Subject = py.classOf({sheet: null, name: null, names: null, ships: null}, {__str__: ["function", $_Subject$__str__], battery: ["function", $_Subject$battery], officer: ["function", $_Subject$officer]});
const $SENTENCES = py.dict([
  [$Event.ROUND, $lambda],
  [$Event.DECLARES_FIRST, $lambda$1],
  [$Event.DECLARES, $_declares],
  [$Event.DECLARES_AGAIN, $lambda$2],
  [$Event.SAME_ROLL, $_same_roll],
  [$Event.CONTEST, $_contest],
  [$Event.MOVES, $_moves],
  [$Event.GETS_AWAY, $lambda$3],
  [$Event.HELD_FAST, $lambda$4],
  [$Event.HOLDS, $lambda$5],
  [$Event.STANCE, $lambda$6],
  [$Event.RAMS, $lambda$7],
  [$Event.RAM_DAMAGE, $_ram_damage],
  [$Event.RAM_DISABLED, $lambda$8],
  [$Event.GRAPPLES, $lambda$9],
  [$Event.LINES_CUT, $lambda$10],
  [$Event.BREAKS_AWAY, $lambda$11],
  [$Event.HAZARD, $_hazard],
  [$Event.RESPONDS, $lambda$12],
  [$Event.HAZARD_STRIKES, $_hazard_strikes],
  [$Event.ORDER, $lambda$13],
  [$Event.ORDER_SUCCEEDS, $_order_succeeds],
  [$Event.ORDER_LOST, $lambda$14],
  [$Event.RELOADS, $_reloads],
  [$Event.WITHDRAWS, $lambda$15],
  [$Event.DUTY, $_duty],
  [$Event.DUTY_LOST, $lambda$16],
  [$Event.FIRES, $_fires],
  [$Event.SHOT_LANDS, $lambda$17],
  [$Event.ATTACK_LANDS, $lambda$17],
  [$Event.REGAINS_INTEGRITY, $lambda$17],
  [$Event.CASUALTIES, $lambda$18],
  [$Event.OFFICER_HURT, $lambda$19],
  [$Event.OFFICER_FALLS, $lambda$20],
  [$Event.STEPS_IN, $lambda$21],
  [$Event.HARPOONS, $lambda$22],
  [$Event.BELOW_THRESHOLD, $lambda$23],
  [$Event.ARMOR_ABSORBS, $lambda$24],
  [$Event.LOSES_INTEGRITY, $_loses_integrity],
  [$Event.CRITICAL, $_critical],
  [$Event.SECURED, $lambda$25],
  [$Event.AMMUNITION_SCATTERED, $lambda$26],
  [$Event.CATCHES_FIRE, $lambda$27],
  [$Event.BURNS, $lambda$28],
  [$Event.HULL_BREACH, $lambda$29],
  [$Event.FLOODS, $_floods],
  [$Event.RIGGING_HIT, $_rigging_hit],
  [$Event.HELM_HIT, $lambda$30],
  [$Event.HELM_LOST, $lambda$31],
  [$Event.BATTERY_HIT, $_battery_hit],
  [$Event.MORALE_RESTORED, $lambda$32],
  [$Event.BATTERED, $lambda$33],
  [$Event.CRIPPLED, $_crippled],
  [$Event.BROKEN, $lambda$34],
  [$Event.GIVES_UP, $lambda$35],
  [$Event.OUTNUMBERED, $lambda$36],
  [$Event.LEADERLESS, $lambda$37],
  [$Event.RANGE, $lambda$38],
  [$Event.FATE, $_fate],
  [$Event.ENDING, $lambda$39],
]);
const $REPORTS = py.instance($Reports, {
  advantages: py.tuple([$Reason.AIM, $Reason.HOLD_STEADY, $Reason.PARTING_SHOT, $Reason.EXPOSED_TARGET, $Reason.ASSESS, $Reason.PUMPS_OR_SHORING, $Reason.PREPARE_FOR_CONTACT]),
  attacks: py.dict([[$Purpose.ATTACK, $Event.FIRES], [$Purpose.CHARACTER_ATTACK, $Event.DUTY], [$Purpose.CHARACTER_DAMAGE, $Event.DUTY]]),
  kinds: $Event,
  purposes: $Purpose,
  reasons: $Reason,
});
Object.assign($Reason.CREW_QUALITY, {words: "Crew Quality"});
Object.assign($Reason.OFFICER, {words: "from the officer"});
Object.assign($Reason.STAND_IN, {words: "from the officer who stepped in"});
Object.assign($Reason.HANDLING, {words: "Handling"});
Object.assign($Reason.SPEED_EDGE, {words: "Speed Edge"});
Object.assign($Reason.PREPARED_GRAPPLES, {words: "Prepare Grapples"});
Object.assign($Reason.HARPOON, {words: "from the harpoon"});
Object.assign($Reason.CONSTITUTION, {words: "Constitution"});
Object.assign($Reason.RALLY, {words: "Rally"});
Object.assign($Reason.WATCH_THEIR_HELM, {words: "Watch Their Helm"});
Object.assign($Reason.NUMBERS, {words: "for numbers"});
Object.assign($Reason.MARINES, {words: "for marines"});
Object.assign($Reason.FALLEN_OFFICERS, {words: "for fallen officers"});
Object.assign($Reason.AIM, {words: "Aim"});
Object.assign($Reason.HOLD_STEADY, {words: "Hold Steady"});
Object.assign($Reason.PARTING_SHOT, {words: "Parting Shot"});
Object.assign($Reason.EXPOSED_TARGET, {words: "exposed target"});
Object.assign($Reason.ASSESS, {words: "Assess"});
Object.assign($Reason.PUMPS_OR_SHORING, {words: "pumps or shoring"});
Object.assign($Reason.PREPARE_FOR_CONTACT, {words: "Prepare for Contact"});
Object.assign($Reason.RANGE, {words: "range"});
Object.assign($Reason.EVADE, {words: "evading target"});
Object.assign($Reason.CALLED_SHOT, {words: "called shot"});
Object.assign($Reason.ARTILLERY, {words: "Artillery without Aim"});
Object.assign($Reason.DISABLED_RIGGING, {words: "Disabled rigging"});
Object.assign($Reason.UNDERCREWED, {words: "undercrewed"});
Object.assign($Reason.DECK_NETS, {words: "Deck Nets"});
Object.assign($Reason.CUTTING_LINES, {words: "busy cutting lines"});
Object.assign($Reason.ENEMY_CAPTAIN, {words: "pressed by the enemy captain"});
Object.assign($Purpose.INITIATIVE, {words: "initiative"});
Object.assign($Purpose.HELM_CHECK, {words: "a Helm Check"});
Object.assign($Purpose.ATTACK, {words: "to hit"});
Object.assign($Purpose.CRITICAL, {words: "on the critical table"});
Object.assign($Purpose.FLOODING_SAVE, {words: "a Flooding save"});
Object.assign($Purpose.HELM_SHOCK_SAVE, {words: "a save against Helm Shock"});
Object.assign($Purpose.BREAK_TEST, {words: "a Break test"});
Object.assign($Purpose.DAMAGE_CONTROL, {words: "for Damage Control"});
Object.assign($Purpose.EMERGENCY_REPAIR, {words: "for the Emergency Repair"});
Object.assign($Purpose.RESCUE, {words: "for the rescue"});
Object.assign($Purpose.CUT_LINES, {words: "to cut the lines"});
Object.assign($Purpose.CREW_BATTLE, {words: "for the crew battle"});
Object.assign($Purpose.WHO_FALLS, {words: "for who falls"});
Object.assign($Purpose.WHICH_BATTERY, {words: "for which battery is struck"});
Object.assign($Purpose.WHICH_STATION, {words: "for which station is struck"});
Object.assign($Purpose.DECK_HAZARD, {words: "for a Deck Hazard"});
Object.assign($Purpose.HAZARD_RESPONSE, {words: "to deal with the hazard"});
Object.assign($Purpose.OFFICER_ACTION, {words: "for the Officer Action"});
Object.assign($Purpose.RALLY_DIE, {words: "its Rally die"});
Object.assign($Purpose.WATCH_DIE, {words: "its die from Watch Their Helm"});
Object.assign($Purpose.CHARACTER_ATTACK, {words: "the officer's attack"});
Object.assign($Purpose.CHARACTER_DAMAGE, {words: "the officer's damage"});
const $Detail = py.classOf({type: null, values: () => null, null: () => null, source: () => null}, {labels: ["property", $Detail$labels], of: ["function", $Detail$of], read: ["function", $Detail$read]});
Object.assign($Event.ROUND, {meaning: "A round begins.", details: py.dict([["round", py.instance($Detail, {type: "number"})], ["boarding", py.instance($Detail, {type: "flag"})]]), emitted: py.tuple(["round", "boarding"])});
Object.assign($Event.DECLARES_FIRST, {meaning: "The ship loses the initiative, so its side declares first.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.DECLARES, {
  meaning: "The ship declares its maneuver.",
  details: py.dict([
    ["maneuver", py.instance($Detail, {
      type: "label",
      values: py.dict([
        [0, "close"],
        [1, "flee"],
        [2, "evade"],
        [3, "hold-steady"],
        [4, "parting-shot"],
        [5, "hold-range"],
        [6, "ram"],
        [7, "grapple"],
        [8, "fight"],
        [9, "cut-lines"],
        [10, "break-away"],
        [11, "surrender"],
        [12, "no-maneuver"],
        [13, "close"],
        [14, "flee"],
        [15, "parting-shot"],
        [16, "grapple"],
        [17, "close"],
        [18, "close"],
        [19, "hold-range"],
        [20, "ram"],
        [21, "grapple"],
        [22, "grapple"],
      ]),
    })],
    ["one_band", py.instance($Detail, {source: "maneuver", type: "flag", values: py.dict([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [9, 0], [10, 0], [11, 0], [12, 0], [13, 1], [14, 1], [15, 1], [16, 0], [17, 0], [18, 1], [19, 0], [20, 0], [21, 0], [22, 0]])})],
    ["prepared", py.instance($Detail, {source: "maneuver", type: "flag", values: py.dict([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [9, 0], [10, 0], [11, 0], [12, 0], [13, 0], [14, 0], [15, 0], [16, 1], [17, 0], [18, 0], [19, 0], [20, 0], [21, 0], [22, 1]])})],
    ["target", py.instance($Detail, {null: -1, type: "ship"})],
  ]),
  emitted: py.tuple(["maneuver", "target"]),
});
Object.assign($Event.DECLARES_AGAIN, {meaning: "After a mark, the ship's declaration lapses, and it must make another.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.SAME_ROLL, {meaning: "Ship 0's Helm Check stands for its other enemy too.", details: py.dict([["total", py.instance($Detail, {type: "number"})], ["enemy", py.instance($Detail, {type: "ship"})], ["dc", py.instance($Detail, {null: 0, type: "number"})]]), emitted: py.tuple(["total", "enemy", "dc"])});
Object.assign($Event.CONTEST, {meaning: "The ship wins an opposed roll, or ties it if the margin is 0.", details: py.dict([["loser", py.instance($Detail, {type: "ship"})], ["margin", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["loser", "margin"])});
Object.assign($Event.MOVES, {
  meaning: "The ship will move from this range at the round's end: closer if `bands` is negative, and 0 with no room.",
  details: py.dict([["enemy", py.instance($Detail, {type: "ship"})], ["bands", py.instance($Detail, {type: "number"})], ["range", py.instance($Detail, {type: "label", values: py.dict([[0, "short"], [1, "long"], [2, "extreme"]])})]]),
  emitted: py.tuple(["enemy", "bands", "range"]),
});
Object.assign($Event.GETS_AWAY, {meaning: "The ship will escape from an enemy at the round's end, unless beaten first.", details: py.dict([["enemy", py.instance($Detail, {type: "ship"})]]), emitted: py.tuple(["enemy"])});
Object.assign($Event.HELD_FAST, {meaning: "The ship is Grappled, so its maneuver comes to nothing.", details: py.dict([["maneuver", py.instance($Detail, {type: "label", values: py.dict([[0, "close"], [1, "flee"], [2, "evade"], [3, "hold-steady"], [4, "parting-shot"], [5, "hold-range"]])})]]), emitted: py.tuple(["maneuver"])});
Object.assign($Event.HOLDS, {meaning: "The ship keeps an enemy from carrying out its maneuver.", details: py.dict([["enemy", py.instance($Detail, {type: "ship"})]]), emitted: py.tuple(["enemy"])});
Object.assign($Event.STANCE, {meaning: "The ship's maneuver bears on this round's attacks.", details: py.dict([["stance", py.instance($Detail, {type: "label", values: py.dict([[1, "evading"], [2, "steady"], [3, "parting"]])})]]), emitted: py.tuple(["stance"])});
Object.assign($Event.RAMS, {meaning: "The ship rams.", details: py.dict([["target", py.instance($Detail, {type: "ship"})], ["salvo", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["target", "salvo"])});
Object.assign($Event.RAM_DAMAGE, {
  meaning: "What a collision will cost the ship. It loses that later in the round.",
  details: py.dict([["salvo", py.instance($Detail, {type: "number"})], ["amount", py.instance($Detail, {type: "number"})], ["braced", py.instance($Detail, {type: "flag"})]]),
  emitted: py.tuple(["salvo", "amount", "braced"]),
});
Object.assign($Event.RAM_DISABLED, {meaning: "The ship's Naval Ram is Disabled.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.GRAPPLES, {meaning: "The ship grapples.", details: py.dict([["target", py.instance($Detail, {type: "ship"})]]), emitted: py.tuple(["target"])});
Object.assign($Event.LINES_CUT, {meaning: "The ship cuts the grappling lines.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.BREAKS_AWAY, {meaning: "The ship breaks away, which ends the boarding.", details: py.dict([["enemy", py.instance($Detail, {type: "ship"})]]), emitted: py.tuple(["enemy"])});
Object.assign($Event.HAZARD, {
  meaning: "A Deck Hazard threatens the ship.",
  details: py.dict([["hazard", py.instance($Detail, {type: "label", values: py.dict([[1, "loose-cannon"], [2, "burning-wadding"], [3, "whipping-line"], [4, "wounded-gun-crew"], [5, "crew-overboard"], [6, "jammed-hoist"], [7, "crew-panic"], [8, "falling-spar"]])})]]),
  emitted: py.tuple(["hazard"]),
});
Object.assign($Event.RESPONDS, {meaning: "An officer responds to the hazard.", details: py.dict([["officer", py.instance($Detail, {type: "officer"})]]), emitted: py.tuple(["officer"])});
Object.assign($Event.HAZARD_STRIKES, {
  meaning: "The hazard takes effect, if it has anything to harm.",
  details: py.dict([
    ["hazard", py.instance($Detail, {type: "label", values: py.dict([[1, "loose-cannon"], [2, "burning-wadding"], [3, "whipping-line"], [4, "wounded-gun-crew"], [5, "crew-overboard"], [6, "jammed-hoist"], [7, "crew-panic"], [8, "falling-spar"]])})],
    ["battery", py.instance($Detail, {null: -1, type: "battery"})],
    ["station", py.instance($Detail, {null: -1, type: "label", values: py.dict([[0, "helm"], [1, "captain"], [2, "gunnery"], [3, "bosun"], [4, "lookout"]])})],
    ["harms", py.instance($Detail, {type: "flag"})],
  ]),
  emitted: py.tuple(["hazard", "battery", "station", "harms"]),
});
Object.assign($Event.ORDER, {
  meaning: "The ship carries out an Order other than Fire, Aim or Reload.",
  details: py.dict([
    ["order", py.instance($Detail, {
      type: "label",
      values: py.dict([
        [0, "extinguish-fire"],
        [1, "repair:breach"],
        [2, "emergency-repair"],
        [3, "repair:rigging"],
        [4, "repair:helm"],
        [5, "rescue"],
        [6, "repair:battery"],
        [7, "repair:battery"],
        [8, "repair:battery"],
        [9, "repair:battery"],
        [10, "collect-ammunition"],
        [11, "collect-ammunition"],
        [12, "collect-ammunition"],
        [13, "collect-ammunition"],
        [14, "reload"],
        [15, "reload"],
        [16, "reload"],
        [17, "reload"],
        [18, "aim"],
        [19, "aim"],
        [20, "aim"],
        [21, "aim"],
        [22, "brace"],
        [23, "contain-fire"],
        [24, "shore-up"],
        [25, "bilge-pumps"],
        [26, "raise-nets"],
        [27, "lower-nets"],
        [28, "clear-station"],
      ]),
    })],
    ["battery", py.instance($Detail, {
      source: "order",
      type: "battery",
      values: py.dict([[0, null], [1, null], [2, null], [3, null], [4, null], [5, null], [6, 0], [7, 1], [8, 2], [9, 3], [10, 0], [11, 1], [12, 2], [13, 3], [14, 0], [15, 1], [16, 2], [17, 3], [18, 0], [19, 1], [20, 2], [21, 3], [22, null], [23, null], [24, null], [25, null], [26, null], [27, null], [28, null]]),
    })],
  ]),
  emitted: py.tuple(["order"]),
});
Object.assign($Event.ORDER_SUCCEEDS, {
  meaning: "An Order's roll succeeds.",
  details: py.dict([
    ["order", py.instance($Detail, {
      type: "label",
      values: py.dict([
        [0, "extinguish-fire"],
        [1, "repair:breach"],
        [2, "emergency-repair"],
        [3, "repair:rigging"],
        [4, "repair:helm"],
        [5, "rescue"],
        [6, "repair:battery"],
        [7, "repair:battery"],
        [8, "repair:battery"],
        [9, "repair:battery"],
        [10, "collect-ammunition"],
        [11, "collect-ammunition"],
        [12, "collect-ammunition"],
        [13, "collect-ammunition"],
        [14, "reload"],
        [15, "reload"],
        [16, "reload"],
        [17, "reload"],
        [18, "aim"],
        [19, "aim"],
        [20, "aim"],
        [21, "aim"],
        [22, "brace"],
        [23, "contain-fire"],
        [24, "shore-up"],
        [25, "bilge-pumps"],
        [26, "raise-nets"],
        [27, "lower-nets"],
        [28, "clear-station"],
      ]),
    })],
    ["battery", py.instance($Detail, {
      source: "order",
      type: "battery",
      values: py.dict([[0, null], [1, null], [2, null], [3, null], [4, null], [5, null], [6, 0], [7, 1], [8, 2], [9, 3], [10, 0], [11, 1], [12, 2], [13, 3], [14, 0], [15, 1], [16, 2], [17, 3], [18, 0], [19, 1], [20, 2], [21, 3], [22, null], [23, null], [24, null], [25, null], [26, null], [27, null], [28, null]]),
    })],
  ]),
  emitted: py.tuple(["order"]),
});
Object.assign($Event.ORDER_LOST, {
  meaning: "An Order comes to nothing.",
  details: py.dict([
    ["order", py.instance($Detail, {
      type: "label",
      values: py.dict([
        [25, "fire"],
        [40, "fire"],
        [55, "fire"],
        [70, "fire"],
        [85, "extinguish-fire"],
        [86, "repair:breach"],
        [87, "emergency-repair"],
        [88, "repair:rigging"],
        [89, "repair:helm"],
        [90, "rescue"],
        [91, "repair:battery"],
        [92, "repair:battery"],
        [93, "repair:battery"],
        [94, "repair:battery"],
        [95, "collect-ammunition"],
        [96, "collect-ammunition"],
        [97, "collect-ammunition"],
        [98, "collect-ammunition"],
        [99, "reload"],
        [100, "reload"],
        [101, "reload"],
        [102, "reload"],
        [103, "aim"],
        [104, "aim"],
        [105, "aim"],
        [106, "aim"],
        [107, "brace"],
        [108, "contain-fire"],
        [109, "shore-up"],
        [110, "bilge-pumps"],
        [111, "raise-nets"],
        [112, "lower-nets"],
        [113, "clear-station"],
      ]),
    })],
    ["battery", py.instance($Detail, {
      source: "order",
      type: "battery",
      values: py.dict([
        [0, null],
        [1, null],
        [2, null],
        [3, null],
        [4, null],
        [5, null],
        [6, null],
        [7, null],
        [8, null],
        [9, null],
        [10, null],
        [11, null],
        [12, null],
        [13, null],
        [14, null],
        [15, null],
        [16, null],
        [17, null],
        [18, null],
        [19, null],
        [20, null],
        [21, null],
        [22, null],
        [23, null],
        [24, null],
        [25, 0],
        [26, null],
        [27, null],
        [28, null],
        [29, null],
        [30, null],
        [31, null],
        [32, null],
        [33, null],
        [34, null],
        [35, null],
        [36, null],
        [37, null],
        [38, null],
        [39, null],
        [40, 1],
        [41, null],
        [42, null],
        [43, null],
        [44, null],
        [45, null],
        [46, null],
        [47, null],
        [48, null],
        [49, null],
        [50, null],
        [51, null],
        [52, null],
        [53, null],
        [54, null],
        [55, 2],
        [56, null],
        [57, null],
        [58, null],
        [59, null],
        [60, null],
        [61, null],
        [62, null],
        [63, null],
        [64, null],
        [65, null],
        [66, null],
        [67, null],
        [68, null],
        [69, null],
        [70, 3],
        [71, null],
        [72, null],
        [73, null],
        [74, null],
        [75, null],
        [76, null],
        [77, null],
        [78, null],
        [79, null],
        [80, null],
        [81, null],
        [82, null],
        [83, null],
        [84, null],
        [85, null],
        [86, null],
        [87, null],
        [88, null],
        [89, null],
        [90, null],
        [91, 0],
        [92, 1],
        [93, 2],
        [94, 3],
        [95, 0],
        [96, 1],
        [97, 2],
        [98, 3],
        [99, 0],
        [100, 1],
        [101, 2],
        [102, 3],
        [103, 0],
        [104, 1],
        [105, 2],
        [106, 3],
        [107, null],
        [108, null],
        [109, null],
        [110, null],
        [111, null],
        [112, null],
        [113, null],
        [114, null],
        [115, null],
        [116, null],
        [117, null],
        [118, null],
        [119, null],
        [120, null],
        [121, null],
        [122, null],
        [123, null],
        [124, null],
        [125, null],
        [126, null],
        [127, null],
        [128, null],
        [129, null],
        [130, null],
        [131, null],
        [132, null],
        [133, null],
        [134, null],
        [135, null],
        [136, null],
        [137, null],
        [138, null],
        [139, null],
        [140, null],
        [141, null],
        [142, null],
        [143, null],
        [144, null],
        [145, null],
        [146, null],
        [147, null],
        [148, null],
        [149, null],
        [150, null],
        [151, null],
        [152, null],
        [153, null],
        [154, null],
        [155, null],
        [156, null],
        [157, null],
        [158, null],
        [159, null],
        [160, null],
        [161, null],
        [162, null],
        [163, null],
        [164, null],
        [165, null],
        [166, null],
        [167, null],
        [168, null],
        [169, null],
        [170, null],
        [171, null],
        [172, null],
        [173, null],
        [174, null],
        [175, null],
        [176, null],
        [177, null],
        [178, null],
        [179, null],
        [180, null],
        [181, null],
        [182, null],
        [183, null],
        [184, null],
        [185, null],
        [186, null],
        [187, null],
        [188, null],
        [189, null],
        [190, null],
        [191, null],
        [192, null],
        [193, null],
      ]),
    })],
  ]),
  emitted: py.tuple(["order"]),
});
Object.assign($Event.RELOADS, {meaning: "A battery is reloaded, with this many Reload boxes left.", details: py.dict([["battery", py.instance($Detail, {type: "battery"})], ["left", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["battery", "left"])});
Object.assign($Event.WITHDRAWS, {meaning: "The captain takes back an Order. Which one stays secret.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.DUTY, {
  meaning: "An officer takes an Officer Action, or attacks.",
  details: py.dict([
    ["officer", py.instance($Detail, {type: "officer"})],
    ["duty", py.instance($Detail, {
      type: "label",
      values: py.dict([
        [1, "rally:crew-quality"],
        [2, "rally:helm"],
        [3, "rally:attack"],
        [4, "rally:crew"],
        [5, "rally:break"],
        [6, "coordinate"],
        [7, "press-the-advantage"],
        [8, "spot-the-fall"],
        [9, "spot-the-fall"],
        [10, "spot-the-fall"],
        [11, "spot-the-fall"],
        [12, "range-the-guns"],
        [13, "range-the-guns"],
        [14, "range-the-guns"],
        [15, "range-the-guns"],
        [16, "secure-the-ship:rigging"],
        [17, "secure-the-ship:helm"],
        [18, "secure-the-ship:battery"],
        [19, "secure-the-ship:battery"],
        [20, "secure-the-ship:battery"],
        [21, "secure-the-ship:battery"],
        [22, "drive-the-crews"],
        [23, "drive-the-crews"],
        [24, "drive-the-crews"],
        [25, "drive-the-crews"],
        [26, "assess"],
        [27, "watch-their-helm"],
        [28, "prepare-for-contact"],
        [29, "protect-a-station:helm"],
        [30, "protect-a-station:gunnery"],
        [31, "protect-a-station:bosun"],
        [32, "mend"],
        [33, "attack"],
      ]),
    })],
    ["battery", py.instance($Detail, {
      source: "duty",
      type: "battery",
      values: py.dict([
        [0, null],
        [1, null],
        [2, null],
        [3, null],
        [4, null],
        [5, null],
        [6, null],
        [7, null],
        [8, 0],
        [9, 1],
        [10, 2],
        [11, 3],
        [12, 0],
        [13, 1],
        [14, 2],
        [15, 3],
        [16, null],
        [17, null],
        [18, 0],
        [19, 1],
        [20, 2],
        [21, 3],
        [22, 0],
        [23, 1],
        [24, 2],
        [25, 3],
        [26, null],
        [27, null],
        [28, null],
        [29, null],
        [30, null],
        [31, null],
        [32, null],
        [33, null],
      ]),
    })],
    ["target", py.instance($Detail, {null: -1, type: "ship"})],
  ]),
  emitted: py.tuple(["officer", "duty", "target"]),
});
Object.assign($Event.DUTY_LOST, {meaning: "After a mark, what an officer was to do comes to nothing.", details: py.dict([["officer", py.instance($Detail, {type: "officer"})]]), emitted: py.tuple(["officer"])});
Object.assign($Event.FIRES, {
  meaning: "A battery fires. Its roll follows.",
  details: py.dict([
    ["battery", py.instance($Detail, {type: "battery"})],
    ["target", py.instance($Detail, {type: "ship"})],
    ["shot", py.instance($Detail, {
      type: "label",
      values: py.dict([[0, "hull"], [1, "rigging"], [2, "rigging:chain"], [3, "helm"], [4, "crew"], [5, "crew:grape"], [6, "battery"], [7, "battery"], [8, "battery"], [9, "battery"], [10, "officer:helm"], [11, "officer:captain"], [12, "officer:gunnery"], [13, "officer:bosun"], [14, "officer:lookout"]]),
    })],
    ["target_battery", py.instance($Detail, {source: "shot", type: "battery", values: py.dict([[0, null], [1, null], [2, null], [3, null], [4, null], [5, null], [6, 0], [7, 1], [8, 2], [9, 3], [10, null], [11, null], [12, null], [13, null], [14, null]])})],
    ["salvo", py.instance($Detail, {type: "number"})],
  ]),
  emitted: py.tuple(["battery", "target", "shot", "salvo"]),
});
Object.assign($Event.SHOT_LANDS, {
  meaning: "A battery's hit lands, once all have fired. What it does follows.",
  details: py.dict([
    ["battery", py.instance($Detail, {type: "battery"})],
    ["target", py.instance($Detail, {type: "ship"})],
    ["shot", py.instance($Detail, {
      type: "label",
      values: py.dict([[0, "hull"], [1, "rigging"], [2, "rigging:chain"], [3, "helm"], [4, "crew"], [5, "crew:grape"], [6, "battery"], [7, "battery"], [8, "battery"], [9, "battery"], [10, "officer:helm"], [11, "officer:captain"], [12, "officer:gunnery"], [13, "officer:bosun"], [14, "officer:lookout"]]),
    })],
    ["target_battery", py.instance($Detail, {source: "shot", type: "battery", values: py.dict([[0, null], [1, null], [2, null], [3, null], [4, null], [5, null], [6, 0], [7, 1], [8, 2], [9, 3], [10, null], [11, null], [12, null], [13, null], [14, null]])})],
    ["salvo", py.instance($Detail, {type: "number"})],
    ["critical", py.instance($Detail, {type: "flag"})],
  ]),
  emitted: py.tuple(["battery", "target", "shot", "salvo", "critical"]),
});
Object.assign($Event.ATTACK_LANDS, {meaning: "An officer's harmful attack lands. What it does follows.", details: py.dict([["officer", py.instance($Detail, {type: "officer"})], ["target", py.instance($Detail, {type: "ship"})]]), emitted: py.tuple(["officer", "target"])});
Object.assign($Event.CASUALTIES, {meaning: "The ship loses crew.", details: py.dict([["amount", py.instance($Detail, {type: "number"})], ["left", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["amount", "left"])});
Object.assign($Event.OFFICER_HURT, {meaning: "An officer loses hit points.", details: py.dict([["officer", py.instance($Detail, {type: "officer"})], ["amount", py.instance($Detail, {type: "number"})], ["left", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["officer", "amount", "left"])});
Object.assign($Event.OFFICER_FALLS, {meaning: "An officer drops to 0 hit points.", details: py.dict([["officer", py.instance($Detail, {type: "officer"})], ["amount", py.instance($Detail, {type: "number"})], ["left", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["officer", "amount", "left"])});
Object.assign($Event.STEPS_IN, {
  meaning: "An officer takes over a vacant station.",
  details: py.dict([["officer", py.instance($Detail, {type: "officer"})], ["station", py.instance($Detail, {type: "label", values: py.dict([[0, "helm"], [1, "captain"], [2, "gunnery"], [3, "bosun"], [4, "lookout"]])})]]),
  emitted: py.tuple(["officer", "station"]),
});
Object.assign($Event.HARPOONS, {meaning: "The ship's harpoon holds fast.", details: py.dict([["target", py.instance($Detail, {type: "ship"})]]), emitted: py.tuple(["target"])});
Object.assign($Event.BELOW_THRESHOLD, {meaning: "A hit on the ship is below its Damage Threshold.", details: py.dict([["salvo", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["salvo"])});
Object.assign($Event.ARMOR_ABSORBS, {
  meaning: "The ship loses Armor Integrity.",
  details: py.dict([["amount", py.instance($Detail, {type: "number"})], ["left", py.instance($Detail, {type: "number"})], ["cause", py.instance($Detail, {type: "label", values: py.dict([[0, "battery"], [1, "ram"], [2, "fire"], [3, "officer"], [4, "flooding"], [5, "mark"]])})]]),
  emitted: py.tuple(["amount", "left", "cause"]),
});
Object.assign($Event.LOSES_INTEGRITY, {
  meaning: "The ship loses Integrity.",
  details: py.dict([["amount", py.instance($Detail, {type: "number"})], ["left", py.instance($Detail, {type: "number"})], ["cause", py.instance($Detail, {type: "label", values: py.dict([[0, "battery"], [1, "ram"], [2, "fire"], [3, "officer"], [4, "flooding"], [5, "mark"]])})]]),
  emitted: py.tuple(["amount", "left", "cause"]),
});
Object.assign($Event.REGAINS_INTEGRITY, {meaning: "An Emergency Repair gives Integrity back.", details: py.dict([["amount", py.instance($Detail, {type: "number"})], ["left", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["amount", "left"])});
Object.assign($Event.CRITICAL, {
  meaning: "The ship suffers a critical hit, if it has anything to harm.",
  details: py.dict([
    ["critical", py.instance($Detail, {type: "label", values: py.dict([[1, "ammunition-scattered"], [2, "fire"], [3, "hull-breach"], [4, "knocked-off-course"], [5, "morale-shaken"], [6, "rigging-damaged"], [7, "rigging-tangled"], [8, "ship-shaken"], [9, "helm-shock"], [10, "weapon-damaged"]])})],
    ["attacker", py.instance($Detail, {type: "ship"})],
    ["harms", py.instance($Detail, {type: "flag"})],
  ]),
  emitted: py.tuple(["critical", "attacker", "harms"]),
});
Object.assign($Event.SECURED, {
  meaning: "Secure the Ship spares a component.",
  details: py.dict([
    ["component", py.instance($Detail, {type: "label", values: py.dict([[1, "rigging"], [2, "helm"], [3, "battery"], [4, "battery"], [5, "battery"], [6, "battery"]])})],
    ["battery", py.instance($Detail, {source: "component", type: "battery", values: py.dict([[0, null], [1, null], [2, null], [3, 0], [4, 1], [5, 2], [6, 3]])})],
  ]),
  emitted: py.tuple(["component"]),
});
Object.assign($Event.AMMUNITION_SCATTERED, {meaning: "A battery's ammunition is scattered.", details: py.dict([["battery", py.instance($Detail, {type: "battery"})]]), emitted: py.tuple(["battery"])});
Object.assign($Event.CATCHES_FIRE, {meaning: "A Fire breaks out.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.BURNS, {meaning: "A Fire burns uncontained.", details: py.dict([["blaze", py.instance($Detail, {type: "label", values: py.dict([[0, "new"], [1, "spreading"], [2, "escalated"], [3, "burned-through"]])})]]), emitted: py.tuple(["blaze"])});
Object.assign($Event.HULL_BREACH, {meaning: "The ship is holed, and has this many open breaches.", details: py.dict([["breaches", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["breaches"])});
Object.assign($Event.FLOODS, {meaning: "The ship's Flooding rises to this level, which leaves it this Speed.", details: py.dict([["flooding", py.instance($Detail, {type: "number"})], ["speed", py.instance($Detail, {type: "number"})]]), emitted: py.tuple(["flooding", "speed"])});
const $Critical = py.enumeration({AMMUNITION_SCATTERED: 1, FIRE: 2, HULL_BREACH: 3, KNOCKED_OFF_COURSE: 4, MORALE_SHAKEN: 5, RIGGING_DAMAGED: 6, RIGGING_TANGLED: 7, SHIP_SHAKEN: 8, HELM_SHOCK: 9, WEAPON_DAMAGED: 10}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
Object.assign($Event.RIGGING_HIT, {
  meaning: "The rigging is hit, which leaves the ship this Speed and class.",
  details: py.dict([
    ["rigging", py.instance($Detail, {type: "label", values: py.dict([[$Critical.RIGGING_DAMAGED, "damaged"], [$Critical.RIGGING_TANGLED, "tangled"], [0, "disabled"]])})],
    ["speed", py.instance($Detail, {type: "number"})],
    ["maneuverability", py.instance($Detail, {type: "label", values: py.dict([[0, "A"], [1, "B"], [2, "C"], [3, "D"], [4, "E"], [5, "F"]])})],
  ]),
  emitted: py.tuple(["rigging", "speed", "maneuverability"]),
});
Object.assign($Event.HELM_HIT, {meaning: "The helm is hit.", details: py.dict([["helm", py.instance($Detail, {type: "label", values: py.dict([[1, "shocked"], [2, "damaged"], [3, "disabled"]])})]]), emitted: py.tuple(["helm"])});
Object.assign($Event.HELM_LOST, {meaning: "The ship loses its next Helm action.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.BATTERY_HIT, {meaning: "A battery is hit.", details: py.dict([["battery", py.instance($Detail, {type: "battery"})], ["damage", py.instance($Detail, {type: "label", values: py.dict([[1, "damaged"], [2, "disabled"]])})]]), emitted: py.tuple(["battery", "damage"])});
Object.assign($Event.MORALE_RESTORED, {meaning: "The crew's morale is no longer shaken.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.BATTERED, {meaning: "The ship is Battered.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.CRIPPLED, {
  meaning: "The ship is Crippled, which leaves it these Orders and this class.",
  details: py.dict([["orders", py.instance($Detail, {type: "number"})], ["maneuverability", py.instance($Detail, {type: "label", values: py.dict([[0, "A"], [1, "B"], [2, "C"], [3, "D"], [4, "E"], [5, "F"]])})]]),
  emitted: py.tuple(["orders", "maneuverability"]),
});
Object.assign($Event.BROKEN, {meaning: "The crew breaks.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.GIVES_UP, {meaning: "The crew gives up after a failed Break test. The ship leaves at the round's end.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.OUTNUMBERED, {meaning: "The crew gives up, outnumbered three to one in a boarding.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.LEADERLESS, {meaning: "The crew gives up in a boarding, with its captain and ranking officers down.", details: py.dict([]), emitted: py.tuple([])});
Object.assign($Event.RANGE, {meaning: "The ship is at a new range from ship 0.", details: py.dict([["range", py.instance($Detail, {type: "label", values: py.dict([[0, "short"], [1, "long"], [2, "extreme"]])})]]), emitted: py.tuple(["range"])});
Object.assign($Event.FATE, {
  meaning: "The ship leaves the battle. It is `adrift` with nobody aboard.",
  details: py.dict([["fate", py.instance($Detail, {type: "label", values: py.dict([[1, "foundered"], [2, "burned"], [3, "dismasted"], [4, "struck"], [5, "captured"], [6, "surrendered"], [7, "escaped"], [8, "shaken-off"], [9, "parted"]])})], ["adrift", py.instance($Detail, {type: "flag"})]]),
  emitted: py.tuple(["fate", "adrift"]),
});
Object.assign($Event.ENDING, {
  meaning: "The battle is over.",
  details: py.dict([["ending", py.instance($Detail, {type: "label", values: py.dict([[1, "foundered"], [2, "burned"], [3, "dismasted"], [4, "struck"], [5, "captured"], [6, "surrendered"], [7, "escaped"], [8, "both-escaped"], [9, "both-beaten"], [10, "grappled"], [11, "round-limit"]])})]]),
  emitted: py.tuple(["ending"]),
});
const $Entry = record(32, {ship: [0, Int16Array, 0], mark: [2, Int16Array, 0], part: [4, Int16Array, 0], wanted: [8, Int32Array, 0], writes: [12, Uint8Array, 0], is_last: [13, Uint8Array, 0], present: [16, Int32Array, 0], least: [20, Int32Array, 0], most: [24, Int32Array, 0], barred: [28, Int16Array, 0]});
const $_NO_MASK = py.int8.from([]);
const $Outcome = py.enumeration({ENEMY_CAPTURED: 0, ENEMY_DEFEATED: 1, ENEMY_SUNK: 2, CAPTURED: 3, DEFEATED: 4, SUNK: 5, BOTH_BEATEN: 6, ESCAPED: 7, ENEMY_ESCAPED: 8, BOTH_ESCAPED: 9, GRAPPLED: 10, ROUND_LIMIT: 11}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $winner_of = rule("winner_of", null);
const $escaper_of = rule("escaper_of", null);
const $Result = py.classOf({ending: null, payoffs: null, rounds: null, tallies: null, winner: null, escaped: null, text: null}, {});
const $Move = py.classOf({actions: null, numbers: null, lines: null, labels: null, is_secret: null}, {});
const $Weigher = py.classOf({}, {__init__: ["function", $Weigher$__init__], _best: ["function", $Weigher$_best], _tilted: ["function", $Weigher$_tilted], _worth: ["function", $Weigher$_worth], seeds: ["function", $Weigher$seeds], shortlist: ["function", $Weigher$shortlist], weigh: ["function", $Weigher$weigh]});
const $Alternative = py.classOf({action: null, probability: null, text: null, actions: null, expected_payoff: () => null, expected_payoff_ci: () => null, win: () => null, loss: () => null, escape: () => null}, {});
const $_FORMS = py.dict([
  [$Form.NUMBER, py.tuple([$lambda$40, $lambda$41])],
  [$Form.TRUTH, py.tuple([$lambda$42, $lambda$43])],
  [$Form.NUMBERS, py.tuple([$lambda$44, $lambda$45])],
  [$Form.NAME, py.tuple([$lambda$46, $lambda$47])],
  [$Form.BITS, py.tuple([$lambda$48, $lambda$49])],
  [$Form.COUNTS, py.tuple([$lambda$50, $lambda$51])],
  [$Form.DICE, py.tuple([$lambda$52, $lambda$53])],
  [$Form.OBJECTIVE, py.tuple([$lambda$54, $lambda$55])],
]);
const $began_grappled = rule("began_grappled", py.bool);
const $usual_range = rule("usual_range", null);
const $is_fighting = rule("is_fighting", py.bool);
const $next_to_declare = rule("next_to_declare", null);
const $HELM_NAMES = py.tuple([
  "close",
  "flee",
  "evade",
  "hold-steady",
  "parting-shot",
  "hold-range",
  "ram",
  "grapple",
  "fight",
  "cut-lines",
  "break-away",
  "surrender",
  "no-maneuver",
  "close:one-band",
  "flee:one-band",
  "parting-shot:one-band",
  "grapple:prepared",
  "close:second",
  "close:one-band:second",
  "hold-range:second",
  "ram:second",
  "grapple:second",
  "grapple:prepared:second",
]);
const $legal_declarations = rule("legal_declarations", null);
const $declare = rule("declare", null);
const $DUTY_NAMES = py.tuple([
  "none",
  "rally:crew-quality",
  "rally:helm",
  "rally:attack",
  "rally:crew",
  "rally:break",
  "coordinate",
  "press-the-advantage",
  "spot-the-fall:0",
  "spot-the-fall:1",
  "spot-the-fall:2",
  "spot-the-fall:3",
  "range-the-guns:0",
  "range-the-guns:1",
  "range-the-guns:2",
  "range-the-guns:3",
  "secure-the-ship:rigging",
  "secure-the-ship:helm",
  "secure-the-ship:battery:0",
  "secure-the-ship:battery:1",
  "secure-the-ship:battery:2",
  "secure-the-ship:battery:3",
  "drive-the-crews:0",
  "drive-the-crews:1",
  "drive-the-crews:2",
  "drive-the-crews:3",
  "assess",
  "watch-their-helm",
  "prepare-for-contact",
  "protect-a-station:helm",
  "protect-a-station:gunnery",
  "protect-a-station:bosun",
  "mend",
  "attack",
]);
const $Duty = py.enumeration({
  NONE: 0,
  RALLY_CREW_QUALITY: 1,
  RALLY_HELM: 2,
  RALLY_ATTACK: 3,
  RALLY_CREW: 4,
  RALLY_BREAK: 5,
  COORDINATE: 6,
  PRESS_THE_ADVANTAGE: 7,
  SPOT_THE_FALL: 8,
  RANGE_THE_GUNS: 12,
  SECURE_THE_SHIP: 16,
  DRIVE_THE_CREWS: 22,
  ASSESS: 26,
  WATCH_THEIR_HELM: 27,
  PREPARE_FOR_CONTACT: 28,
  PROTECT_HELM: 29,
  PROTECT_GUNNERY: 30,
  PROTECT_BOSUN: 31,
  MEND: 32,
  ATTACK: 33,
}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $first_enemy = rule("first_enemy", $Ship);
const $giving_order = rule("giving_order", null);
const $has_second_enemy = rule("has_second_enemy", py.bool);
const $could_order = rule("could_order", py.bool);
const $legal_orders = rule("legal_orders", null);
const $give_order = rule("give_order", null);
const $could_act = rule("could_act", py.bool);
const $settle_plan = rule("settle_plan", py.bool);
const $has_usual_budget = rule("has_usual_budget", py.bool);
const $is_offered = rule("is_offered", py.bool);
const $Order = py.enumeration({EXTINGUISH_FIRE: 0, REPAIR_BREACH: 1, EMERGENCY_REPAIR: 2, REPAIR_RIGGING: 3, REPAIR_HELM: 4, RESCUE: 5, REPAIR_BATTERY: 6, COLLECT_AMMUNITION: 10, RELOAD: 14, AIM: 18, BRACE: 22, CONTAIN_FIRE: 23, SHORE_UP: 24, BILGE_PUMPS: 25, RAISE_NETS: 26, LOWER_NETS: 27, CLEAR_STATION: 28}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $HAZARDS = py.dict([
  [$Hazard.LOOSE_CANNON, py.tuple(["a loose cannon", "one Order is lost next round"])],
  [$Hazard.BURNING_WADDING, py.tuple(["burning wadding", "a Fire starts"])],
  [$Hazard.WHIPPING_LINE, py.tuple(["a whipping line", "the rigging is damaged"])],
  [$Hazard.WOUNDED_GUN_CREW, py.tuple(["a wounded gun crew", "a battery cannot Aim or Reload next round"])],
  [$Hazard.CREW_OVERBOARD, py.tuple(["a sailor overboard", "Crew Quality is 1 lower until a rescue"])],
  [$Hazard.JAMMED_HOIST, py.tuple(["a jammed ammunition hoist", "a battery gains a Reload box"])],
  [$Hazard.CREW_PANIC, py.tuple(["panic among the crew", "one Order is lost next round"])],
  [$Hazard.FALLING_SPAR, py.tuple(["a falling spar", "a station is blocked until an Order clears it"])],
]);
const $MANEUVER = py.tuple([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 1, 4, 7, 0, 0, 5, 6, 7, 7]);
const $Helm = py.enumeration({
  CLOSE: 0,
  FLEE: 1,
  EVADE: 2,
  HOLD_STEADY: 3,
  PARTING_SHOT: 4,
  HOLD_RANGE: 5,
  RAM: 6,
  GRAPPLE: 7,
  FIGHT: 8,
  CUT_LINES: 9,
  BREAK_AWAY: 10,
  SURRENDER: 11,
  NO_MANEUVER: 12,
  CLOSE_ONE_BAND: 13,
  FLEE_ONE_BAND: 14,
  PARTING_SHOT_ONE_BAND: 15,
  GRAPPLE_PREPARED: 16,
  CLOSE_SECOND: 17,
  CLOSE_ONE_BAND_SECOND: 18,
  HOLD_RANGE_SECOND: 19,
  RAM_SECOND: 20,
  GRAPPLE_SECOND: 21,
  GRAPPLE_PREPARED_SECOND: 22,
}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $_DECLARATIONS = py.dict([
  [$Helm.CLOSE, "declares Close on {target}"],
  [$Helm.HOLD_RANGE, "declares Hold Range against {target}"],
  [$Helm.RAM, "declares Ram against {target}"],
  [$Helm.GRAPPLE, "declares Grapple against {target}"],
  [$Helm.FIGHT, "fights on"],
  [$Helm.CUT_LINES, "tries to cut the lines"],
  [$Helm.BREAK_AWAY, "tries to break away"],
  [$Helm.SURRENDER, "offers its surrender"],
  [$Helm.NO_MANEUVER, "has nobody at the helm, and makes no maneuver"],
]);
const $ONE_BAND = py.tuple([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0]);
const $PREPARED = py.tuple([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
const $_STANCES = py.dict([[$Stance.EVADING, "evades: attacks against it have disadvantage"], [$Stance.STEADY, "holds steady: its batteries have advantage, and so have those that fire on it"], [$Stance.PARTING, "has its Parting Shot: its batteries have advantage, and so have attacks against it"]]);
const $_REPAIRS = py.dict([
  [$Order.EXTINGUISH_FIRE, "puts out a Fire"],
  [$Order.REPAIR_BREACH, "closes a Hull Breach"],
  [$Order.EMERGENCY_REPAIR, "regains 1 Integrity, as Patched Integrity"],
  [$Order.REPAIR_RIGGING, "has its rigging in order again"],
  [$Order.REPAIR_HELM, "repairs one step of the damage to its helm"],
  [$Order.RESCUE, "hauls the sailor aboard, and regains 1 Crew Quality"],
]);
const $Cause = py.enumeration({BATTERY: 0, RAM: 1, FIRE: 2, OFFICER: 3, FLOODING: 4, MARK: 5}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $_CRITICALS = py.dict([
  [$Critical.HULL_BREACH, " Its Handling is 1 lower until that is repaired."],
  [$Critical.KNOCKED_OFF_COURSE, " Its Maneuverability is E at best in the next Helm Phase."],
  [$Critical.MORALE_SHAKEN, " Its Crew Quality is 1 lower until it Rallies or scores a critical."],
  [$Critical.SHIP_SHAKEN, " It loses one Order next round."],
]);
const $_BLAZES = py.dict([[$Blaze.NEW, "A Fire burns uncontained aboard {ship}."], [$Blaze.SPREADING, "A Fire spreads aboard {ship}, and becomes Escalated."], [$Blaze.ESCALATED, "An Escalated Fire burns through {ship}'s hull."], [$Blaze.BURNED_THROUGH, "An Escalated Fire rages on aboard {ship}."]]);
const $_RIGGING = py.dict([[0, "Disabled: its Speed is {speed} ft., and its Helm Checks have disadvantage"], [$Critical.RIGGING_DAMAGED, "Damaged: its Speed is {speed} ft., and it gains no Speed Edge"], [$Critical.RIGGING_TANGLED, "tangled: its Maneuverability is {rating}"]]);
const $_HELM = py.tuple(["sound", "shocked", "Damaged: its Handling is 2 lower", "Disabled: its Handling is 2 lower for good"]);
const $_FATES = py.dict([
  [$Fate.FOUNDERED, "{ship} is Defeated, and sinks."],
  [$Fate.BURNED, "{ship} is Defeated, and burns out of control."],
  [$Fate.DISMASTED, "{ship} is Defeated, and lies dismasted."],
  [$Fate.STRUCK, "{ship} is Defeated, and strikes its colors."],
  [$Fate.CAPTURED, "{ship} is taken by boarders."],
  [$Fate.SURRENDERED, "{ship} surrenders."],
  [$Fate.ESCAPED, "{ship} escapes."],
  [$Fate.SHAKEN_OFF, "{lone} escapes from {ship}."],
  [$Fate.PARTED, "{lone} and {ship} both flee, and lose sight of each other."],
]);
const $_ENDINGS = py.dict([[$Ending.BOTH_BEATEN, "The battle is over, with both sides beaten."], [$Ending.GRAPPLED, "The naval battle is over: roll initiative for the boarding."], [$Ending.ROUND_LIMIT, "The battle is over: the round limit is reached with nothing decided."]]);
const $_ROLLED_AT = py.dict([[$Purpose.INITIATIVE, $Station.HELM], [$Purpose.HELM_CHECK, $Station.HELM], [$Purpose.HELM_SHOCK_SAVE, $Station.HELM], [$Purpose.ATTACK, $Station.GUNNERY], [$Purpose.DAMAGE_CONTROL, $Station.BOSUN], [$Purpose.EMERGENCY_REPAIR, $Station.BOSUN]]);
const $TITLES = py.dict([[$Station.CAPTAIN, "Captain"], [$Station.GUNNERY, "Gunnery Officer"], [$Station.BOSUN, "Bosun"], [$Station.LOOKOUT, "Lookout"], [$Station.HELM, "Helmsperson"]]);
const $_WORDS = py.dict([
  [$Outcome.ENEMY_CAPTURED, "{enemies} {were} captured"],
  [$Outcome.ENEMY_DEFEATED, "{enemies} {were} defeated"],
  [$Outcome.ENEMY_SUNK, "{enemies} {were} destroyed"],
  [$Outcome.CAPTURED, "{lone} was captured"],
  [$Outcome.DEFEATED, "{lone} was defeated"],
  [$Outcome.SUNK, "{lone} was destroyed"],
  [$Outcome.BOTH_BEATEN, "no ship was left fighting"],
  [$Outcome.ESCAPED, "{lone} escaped from {enemies}"],
  [$Outcome.ENEMY_ESCAPED, "{enemies} escaped"],
  [$Outcome.BOTH_ESCAPED, "{both} parted"],
  [$Outcome.GRAPPLED, "it came to a boarding"],
  [$Outcome.ROUND_LIMIT, "{both} were still fighting at the round limit"],
]);
const $Worth = py.classOf({move: null, probability: null, payoff: null, interval: null, chances: null, samples: null, playouts: null}, {});
const $Temper = py.classOf({description: null, bounds: null}, {});
const $TEMPERAMENTS = py.dict([
  ["cautious", py.instance($Temper, {description: "Breaks off when it is losing.", bounds: py.dict([["escaped", py.tuple([0.5, 1])], ["both_escaped", py.tuple([0.5, 1])]])})],
  ["yielding", py.instance($Temper, {description: "Strikes its colours sooner than be sunk.", bounds: py.dict([["captured", py.tuple([0.4, 1])]])})],
  ["fanatic", py.instance($Temper, {description: "Neither flees nor surrenders.", bounds: py.dict([["escaped", py.tuple([-0.25, -0.25])], ["both_escaped", py.tuple([-0.25, -0.25])], ["captured", py.tuple([-0.25, -0.25])]])})],
  ["merciless", py.instance($Temper, {description: "Sinks what it could take.", bounds: py.dict([["enemy_sunk", py.tuple([1, 1])], ["enemy_defeated", py.tuple([0, 0.75])], ["enemy_captured", py.tuple([0, 0.5])], ["enemy_escaped", py.tuple([0, 0.25])], ["both_escaped", py.tuple([0, 0.25])]])})],
]);
const $OUTCOMES = py.tuple(["enemy_captured", "enemy_defeated", "enemy_sunk", "captured", "defeated", "sunk", "both_beaten", "escaped", "enemy_escaped", "both_escaped", "grappled", "round_limit"]);
const $possible_endings = rule("possible_endings", null);
const $has = rule("has", py.bool);
const $is_enemy = rule("is_enemy", py.bool);
const $is_touching = rule("is_touching", py.bool);
const $maneuver_of = rule("maneuver_of", null);
const $AT_SECOND = py.tuple([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]);
const $stance_from = rule("stance_from", null);
const $could_move = rule("could_move", py.bool);
const $ORDER_NAMES = py.tuple([
  "extinguish-fire",
  "repair:breach",
  "emergency-repair",
  "repair:rigging",
  "repair:helm",
  "rescue",
  "repair:battery:0",
  "repair:battery:1",
  "repair:battery:2",
  "repair:battery:3",
  "collect-ammunition:0",
  "collect-ammunition:1",
  "collect-ammunition:2",
  "collect-ammunition:3",
  "reload:0",
  "reload:1",
  "reload:2",
  "reload:3",
  "aim:0",
  "aim:1",
  "aim:2",
  "aim:3",
  "brace",
  "contain-fire",
  "shore-up",
  "bilge-pumps",
  "raise-nets",
  "lower-nets",
  "clear-station",
]);
const $FIRE_NAMES = py.tuple([
  "fire:0",
  "fire:0:rigging",
  "fire:0:rigging:chain",
  "fire:0:helm",
  "fire:0:crew",
  "fire:0:crew:grape",
  "fire:0:battery:0",
  "fire:0:battery:1",
  "fire:0:battery:2",
  "fire:0:battery:3",
  "fire:0:officer:helm",
  "fire:0:officer:captain",
  "fire:0:officer:gunnery",
  "fire:0:officer:bosun",
  "fire:0:officer:lookout",
  "fire:1",
  "fire:1:rigging",
  "fire:1:rigging:chain",
  "fire:1:helm",
  "fire:1:crew",
  "fire:1:crew:grape",
  "fire:1:battery:0",
  "fire:1:battery:1",
  "fire:1:battery:2",
  "fire:1:battery:3",
  "fire:1:officer:helm",
  "fire:1:officer:captain",
  "fire:1:officer:gunnery",
  "fire:1:officer:bosun",
  "fire:1:officer:lookout",
  "fire:2",
  "fire:2:rigging",
  "fire:2:rigging:chain",
  "fire:2:helm",
  "fire:2:crew",
  "fire:2:crew:grape",
  "fire:2:battery:0",
  "fire:2:battery:1",
  "fire:2:battery:2",
  "fire:2:battery:3",
  "fire:2:officer:helm",
  "fire:2:officer:captain",
  "fire:2:officer:gunnery",
  "fire:2:officer:bosun",
  "fire:2:officer:lookout",
  "fire:3",
  "fire:3:rigging",
  "fire:3:rigging:chain",
  "fire:3:helm",
  "fire:3:crew",
  "fire:3:crew:grape",
  "fire:3:battery:0",
  "fire:3:battery:1",
  "fire:3:battery:2",
  "fire:3:battery:3",
  "fire:3:officer:helm",
  "fire:3:officer:captain",
  "fire:3:officer:gunnery",
  "fire:3:officer:bosun",
  "fire:3:officer:lookout",
]);
const $_MANEUVERS = py.dict([
  [$Helm.CLOSE, "Close: move a band closer to {target}"],
  [$Helm.FLEE, "Flee: move a band away, or escape from Extreme range"],
  [$Helm.EVADE, "Evade: attacks against you have disadvantage"],
  [$Helm.HOLD_STEADY, "Hold Steady: your batteries have advantage, and so have the enemy's"],
  [$Helm.PARTING_SHOT, "Parting Shot: flee, with advantage for your batteries and for the enemy"],
  [$Helm.HOLD_RANGE, "Hold Range: keep {target} from changing the range"],
  [$Helm.RAM, "Ram {target}, and take half your own Ram Salvo"],
  [$Helm.GRAPPLE, "Grapple {target}, to board"],
  [$Helm.FIGHT, "Carry on the crew battle"],
  [$Helm.CUT_LINES, "Try to cut the lines, at disadvantage in the crew battle"],
  [$Helm.BREAK_AWAY, "Try to sail clear, which ends the boarding"],
  [$Helm.SURRENDER, "Surrender the ship"],
  [$Helm.NO_MANEUVER, "Drift: you have no Helm action"],
]);
const $is_special_ammunition = rule("is_special_ammunition", py.bool);
const $Shot = py.enumeration({HULL: 0, RIGGING: 1, RIGGING_CHAIN: 2, HELM: 3, CREW: 4, CREW_GRAPE: 5, BATTERY: 6, OFFICER: 10}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
const $armor_class = rule("armor_class", null);
const $_ORDERS = py.dict([
  [$Order.EXTINGUISH_FIRE, "put out a Fire"],
  [$Order.REPAIR_BREACH, "repair a Hull Breach"],
  [$Order.EMERGENCY_REPAIR, "make an Emergency Repair"],
  [$Order.REPAIR_RIGGING, "repair the rigging"],
  [$Order.REPAIR_HELM, "repair the helm"],
  [$Order.RESCUE, "rescue a sailor from the water"],
  [$Order.REPAIR_BATTERY, "repair the {battery}"],
  [$Order.COLLECT_AMMUNITION, "collect the ammunition of the {battery}"],
  [$Order.RELOAD, "Reload the {battery}"],
  [$Order.AIM, "Aim the {battery}"],
  [$Order.BRACE, "Brace, which halves Ram damage"],
  [$Order.CONTAIN_FIRE, "contain a Fire for this round"],
  [$Order.SHORE_UP, "shore up the hull, for advantage on the Flooding save"],
  [$Order.BILGE_PUMPS, "work the Bilge Pumps, for advantage on the Flooding save"],
  [$Order.RAISE_NETS, "raise the Deck Nets"],
  [$Order.LOWER_NETS, "lower the Deck Nets"],
  [$Order.CLEAR_STATION, "clear a blocked station"],
]);
const $_DUTIES = py.dict([
  [$Duty.RALLY_CREW_QUALITY, py.tuple(["Rally", "win back lost Crew Quality"])],
  [$Duty.RALLY_HELM, py.tuple(["Rally", "add a d6 to a Helm Check"])],
  [$Duty.RALLY_ATTACK, py.tuple(["Rally", "add a d6 to a battery's attack"])],
  [$Duty.RALLY_CREW, py.tuple(["Rally", "add a d6 to a Crew Quality check"])],
  [$Duty.RALLY_BREAK, py.tuple(["Rally", "force a Break test on {target}"])],
  [$Duty.COORDINATE, py.tuple(["Coordinate", "be free to change one Order once another is resolved"])],
  [$Duty.PRESS_THE_ADVANTAGE, py.tuple(["Press the Advantage", "force a Break test on {target}"])],
  [$Duty.SPOT_THE_FALL, py.tuple(["Spot the Fall", "rid the {part} of one disadvantage other than range"])],
  [$Duty.RANGE_THE_GUNS, py.tuple(["Range the Guns", "let Aim remove a called shot's disadvantage for the {part}"])],
  [$Duty.SECURE_THE_SHIP, py.tuple(["Secure the Ship", "spare the {part} from the first damage this round"])],
  [$Duty.DRIVE_THE_CREWS, py.tuple(["Drive the Crews", "clear two Reload boxes from the {part} with one Order"])],
  [$Duty.ASSESS, py.tuple(["Assess", "gain advantage on the next attack or opposed Helm Check against {target}"])],
  [$Duty.WATCH_THEIR_HELM, py.tuple(["Watch Their Helm", "add a d4 to the next opposed Helm Check against {target}"])],
  [$Duty.PREPARE_FOR_CONTACT, py.tuple(["Prepare for Contact", "gain advantage when the crews first clash"])],
  [$Duty.PROTECT_HELM, py.tuple(["Protect a Station", "give half cover to the helm"])],
  [$Duty.PROTECT_GUNNERY, py.tuple(["Protect a Station", "give half cover to the gunnery station"])],
  [$Duty.PROTECT_BOSUN, py.tuple(["Protect a Station", "give half cover to the bosun's station"])],
  [$Duty.MEND, py.tuple(["mending", "repair the damaged rigging"])],
]);
const $Component = py.enumeration({NONE: 0, RIGGING: 1, HELM: 2, BATTERY: 3}, {label: ["property", $Code$label], labels: ["classmethod", $Code$labels], of: ["classmethod", $Code$of]});
Object.assign($Cause.BATTERY, {words: "a battery's hit"});
Object.assign($Cause.RAM, {words: "the collision"});
Object.assign($Cause.FIRE, {words: "the Fire"});
Object.assign($Cause.OFFICER, {words: "the officer's attack"});
Object.assign($Cause.FLOODING, {words: "Flooding"});
Object.assign($Cause.MARK, {words: "a mark"});
const $hits = rule("hits", py.bool);
const $_ENDINGS$1 = py.tuple(["{side} wins", "{side} loses", "{side} gets away"]);

export const Battle = $Battle;
export const Scenario = $Scenario;
export const scenario_of = $scenario_of;
export const at_turn = $at_turn;
export const ExportedCaptain = $ExportedCaptain;
export const Navigator = $Navigator;
export const RandomCaptain = $RandomCaptain;
export const ScriptedCaptain = $ScriptedCaptain;
export const View = $View;
export const warnings = $Manifest$warnings;
export const check_layout = $check_layout;
export const NavalError = $NavalError;
export const SheetError = $SheetError;
export const IllegalActionError = $IllegalActionError;
export const NotItsTurnError = $NotItsTurnError;
export const choices = $choices;
export const match_name = $match_name;
export const spelled = $spelled;
export const plain_name = $plain_name;
export const Slot = $Slot;
export const ThreadContext = $ThreadContext;
export const Use = $Use;
export const seed_stream = $seed_stream;
export const decide = $decide;
export const seed_battle = $seed_battle;
export const begin_from = $begin_from;
export const run = $run;
export const judge = $judge;
export const try_out = $try_out;
export const Asked = $Asked;
export const Found = $Found;
export const playouts_of = $playouts_of;
export const emit = $emit;
export const roll = $roll;
export const cite = $cite;
export const because = $because;
export const RULESET = $RULESET;
export const VIEWS = $VIEWS;
export const OBSERVATION_LIMIT = 10.0;
export const LINKS = $LINKS;
export const OBJECTIVES = $OBJECTIVES;
export const FINDINGS = 8;
export const MOST_WATCHED = 160;
export const NO_SIDE = -1;
