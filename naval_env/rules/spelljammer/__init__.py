"""Spelljamming ships on a map of hexes: facing and speed, slow-loading weapons fired as reactions, rams and hooks."""

from naval_env.rules.ruleset import Ruleset
from naval_env.rules.spelljammer import endings, generator, marks, observation, sequence
from naval_env.rules.spelljammer.actions import ACTIONS
from naval_env.rules.spelljammer.captains import scripts
from naval_env.rules.spelljammer.events import REPORTS
from naval_env.rules.spelljammer.sheet import models, positions, warnings
from naval_env.rules.spelljammer.sheet.upkeep import UPKEEP
from naval_env.rules.spelljammer.state import Ending, Phase, State
from naval_env.rules.spelljammer.text import explanations, menu, narration, phrases, picture, signs, stat_block

RULESET = Ruleset(
    name="spelljammer",
    version=0,
    state=State,
    observation=observation.Observation,
    actions=ACTIONS,
    endings=Ending.labels(),
    tallies=endings.TALLIES,
    captains=scripts.CAPTAINS,
    start=sequence.start,
    legal=sequence.legal,
    apply=sequence.apply,
    harmless=sequence.harmless,
    observe=observation.observe,
    outcome=endings.outcome,
    payoff=endings.payoff,
    tally=endings.tally,
    potential=endings.potential,
    script=scripts.script,
    redraw=sequence.redraw,
    generate=generator.generate,
    marks=marks.Mark,
    mark=marks.mark,
    sheet=models.Sheet,
    ship=models.ShipSheet,
    build=positions.build,
    describe=positions.describe,
    reports=REPORTS,
    narrate=narration.narrate,
    stat_block=stat_block.stat_block,
    status=stat_block.status,
    warnings=warnings.warnings,
    explain=explanations.explain,
    part_name=phrases.part_name,
    menu_entry=menu.menu_entry,
    phases=Phase.labels(),
    signs=signs.SIGNS,
    scene=picture.scene,
    sinkings=("destroyed",),
    upkeep=UPKEEP,
)
