"""The hybrid naval rules: three range bands, a short Integrity track, one roll a battery and a few Orders."""

from naval_env.core.records import leaves
from naval_env.rules.hybrid import endings, events, generator, marks, observation, round_view, scoring, sequence
from naval_env.rules.hybrid.actions import ACTION_NAMES
from naval_env.rules.hybrid.captains import commands, styles
from naval_env.rules.hybrid.nearest_plans import nearest_plans
from naval_env.rules.hybrid.sheet import models, warnings
from naval_env.rules.hybrid.sheet.importing import IMPORTER
from naval_env.rules.hybrid.sheet.positions import build, describe
from naval_env.rules.hybrid.sheet.upkeep import UPKEEP
from naval_env.rules.hybrid.state import SPECIALISE_ON, State
from naval_env.rules.hybrid.terms import Ending, Phase
from naval_env.rules.hybrid.text import explanations, menu, names, narration, picture, signs, stat_block
from naval_env.rules.ruleset import Ruleset

RULESET = Ruleset(
    name="hybrid",
    version=0,
    state=State,
    observation=observation.Observation,
    actions=ACTION_NAMES,
    endings=Ending.labels(),
    tallies=scoring.TALLIES,
    nearest_plans=nearest_plans,
    captains=styles.CAPTAINS,
    start=sequence.start,
    legal=sequence.legal,
    apply=sequence.apply,
    harmless=sequence.harmless,
    observe=observation.observe,
    outcome=endings.outcome_against,
    payoff=endings.payoff,
    tally=scoring.tally,
    potential=scoring.potential,
    script=commands.script,
    redraw=sequence.redraw,
    generate=generator.generate,
    marks=marks.Mark,
    mark=marks.mark,
    specialise_on=SPECIALISE_ON,
    plan_heads=round_view.PLAN_HEADS,
    plan_fields=len(list(leaves(observation.Opening))),
    legal_plans=round_view.legal_plans,
    follow_plan=round_view.follow_plan,
    sheet=models.Sheet,
    ship=models.ShipSheet,
    build=build,
    describe=describe,
    reports=events.REPORTS,
    narrate=narration.narrate,
    stat_block=stat_block.stat_block,
    status=stat_block.status,
    warnings=warnings.warnings,
    scene=picture.scene,
    sinkings=("foundered", "burned"),
    captures=("captured", "surrendered"),
    upkeep=UPKEEP,
    explain=explanations.explain,
    importer=IMPORTER,
    menu_entry=menu.menu_entry,
    phases=Phase.labels(),
    signs=signs.SIGNS,
    part_name=names.part_name,
)
