from naval_env.learning.survey import Survey


def test_a_lead_that_the_fight_builds_up_is_no_limit_of_what_a_captain_knows():
    seen = Survey.of("NavalDecisions-v0", 0, scenario="spelljammer-generated", ship="random")
    assert seen.observations[0, :, seen.view.fields.index("hexes_fled")].any()
    assert "hexes_fled" not in seen.known()
    assert "own.hull" in seen.known()
