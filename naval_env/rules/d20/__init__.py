"""d20 naval combat: an opposed Maneuver check and its chart, firing arcs, and nine tracks of special damage."""

from naval_env.rules.d20 import captains, endings, generator, marks, observation, sequence
from naval_env.rules.d20.actions import ACTIONS
from naval_env.rules.d20.events import REPORTS
from naval_env.rules.d20.sheet import models, positions, warnings
from naval_env.rules.d20.sheet.upkeep import UPKEEP
from naval_env.rules.d20.state import State
from naval_env.rules.d20.terms import Ending, Phase
from naval_env.rules.d20.text import explanations, menu, narration, picture, signs, stat_block, words
from naval_env.rules.ruleset import Ruleset

RULESET = Ruleset(
    name="d20",
    version=0,
    state=State,
    observation=observation.Observation,
    actions=ACTIONS,
    endings=Ending.labels(),
    tallies=endings.TALLIES,
    captains=captains.CAPTAINS,
    start=sequence.start,
    legal=sequence.legal,
    apply=sequence.apply,
    harmless=sequence.harmless,
    observe=observation.observe,
    outcome=endings.outcome,
    payoff=endings.payoff,
    tally=endings.tally,
    potential=endings.potential,
    script=captains.script,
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
    part_name=words.part_name,
    menu_entry=menu.menu_entry,
    phases=Phase.labels(),
    signs=signs.SIGNS,
    scene=picture.scene,
    upkeep=UPKEEP,
)
