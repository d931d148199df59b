import numpy as np
import pytest
from gymnasium.vector.utils import batch_space
from support.stepping import ENV_IDS, is_legal, real_positions, view_of

from naval_env import NavalError, sample_legal
from naval_env.core.views import COMBAT
from naval_env.envs.spaces import action_space


@pytest.mark.parametrize("count", [1, 3, 1000])
@pytest.mark.parametrize("env_id", ENV_IDS)
def test_samples_are_legal_and_in_the_space_single_or_batched(env_id, count):
    view, masks = view_of(env_id), real_positions(env_id)[1][:count]
    single, batched = action_space(view), batch_space(action_space(view), count)
    actions = sample_legal(batched, masks, 0)
    assert actions in batched
    assert is_legal(view, actions, masks).all()
    assert np.array_equal(actions, sample_legal(single, masks.astype(bool), np.random.default_rng(0)))
    assert sample_legal(single, masks[0]) in single


def test_each_legal_entry_is_equally_likely():
    view = view_of(COMBAT)
    mask = np.zeros(sum(view.sizes), np.int8)
    for part in view.slices:
        mask[part][[0, 3, -1]] = 1
    for head, size in zip(sample_legal(action_space(view), np.tile(mask, (6000, 1)), 0).T, view.sizes, strict=True):
        assert np.bincount(head)[[0, 3, size - 1]] / 6000 == pytest.approx(1 / 3, abs=0.025)  # 4 standard errors


def test_an_empty_or_misfitting_mask_is_refused():
    view = view_of(COMBAT)
    with pytest.raises(NavalError, match="no action"):
        sample_legal(action_space(view), np.zeros(sum(view.sizes)))
    with pytest.raises(NavalError, match="does not fit"):
        sample_legal(action_space(view), np.ones(5))
