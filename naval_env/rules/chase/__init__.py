"""Chase combat: six officers give orders in turn, on a distance tracker, until a ship sinks, strikes or gets away."""

from naval_env.rules.chase import captains, choices, endings, generator, marks, observation, sequence
from naval_env.rules.chase.events import REPORTS
from naval_env.rules.chase.orders import ACTIONS
from naval_env.rules.chase.sheet import models, positions
from naval_env.rules.chase.sheet.upkeep import UPKEEP
from naval_env.rules.chase.state import State
from naval_env.rules.chase.terms import Ending
from naval_env.rules.chase.text import explanations, menu, narration, picture, signs, stat_block, words
from naval_env.rules.ruleset import Ruleset

RULESET = Ruleset(
    name="chase",
    version=0,
    state=State,
    observation=observation.Observation,
    actions=ACTIONS,
    endings=Ending.labels(),
    tallies=endings.TALLIES,
    captains=captains.CAPTAINS,
    start=sequence.start,
    legal=choices.legal,
    apply=sequence.apply,
    harmless=choices.harmless,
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
    warnings=stat_block.warnings,
    explain=explanations.explain,
    part_name=words.marked_part,
    menu_entry=menu.menu_entry,
    signs=signs.SIGNS,
    scene=picture.scene,
    upkeep=UPKEEP,
)
