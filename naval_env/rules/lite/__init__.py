"""The rules-lite nautical rules: a chase over three or four ranges, a roll for each gun, and hit points."""

from naval_env.rules.lite import captains, endings, generator, marks, observation, sequence
from naval_env.rules.lite.events import REPORTS
from naval_env.rules.lite.sheet import models, positions
from naval_env.rules.lite.sheet.upkeep import UPKEEP
from naval_env.rules.lite.state import Course, Ending, State
from naval_env.rules.lite.tables import TABULATION
from naval_env.rules.lite.text import menu, narration, picture, signs, stat_block
from naval_env.rules.ruleset import Ruleset

RULESET = Ruleset(
    name="lite",
    version=0,
    state=State,
    observation=observation.Observation,
    actions=Course.labels(),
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
    warnings=stat_block.warnings,
    explain=stat_block.explain,
    menu_entry=menu.menu_entry,
    signs=signs.SIGNS,
    scene=picture.scene,
    upkeep=UPKEEP,
    tabulation=TABULATION,
)
