import pytest
from support.playthrough import every_playthrough, path_of, playthrough


@pytest.mark.parametrize(("ruleset", "env_id"), every_playthrough())
def test_an_environment_plays_as_its_playthrough_says(ruleset, env_id):
    """If a change is meant, run `python tests/support/playthrough.py`. Once released, it needs a new id."""
    assert playthrough(ruleset, env_id).splitlines() == path_of(ruleset, env_id).read_text("utf-8").splitlines()
