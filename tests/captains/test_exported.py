import copy
import dataclasses
import json
import pickle
import shutil

import numpy as np
import pytest
import torch
from scipy.stats import chisquare
from support.stepping import ENV_IDS, is_legal, network_for, real_positions, untrained_captain, view_of

from naval_env import NavalError, load_captain
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.learning.export import captain_from_network


@pytest.fixture
def folder(tmp_path):
    return untrained_captain(COMBAT).save(tmp_path / "cadet")


def edit(folder, change):
    data = json.loads((folder / "captain.json").read_text())
    change(data)
    (folder / "captain.json").write_text(json.dumps(data))


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_actions_are_legal_and_depend_on_a_rows_own_luck_alone(env_id):
    captain, (observations, masks) = untrained_captain(env_id), real_positions(env_id)
    luck = np.random.default_rng(0).integers(2**32, size=len(masks), dtype=np.uint32)
    actions = captain.act(observations, masks, luck)
    assert is_legal(view_of(env_id), actions, masks).all()
    for rows in (slice(7, 8), slice(None, None, -3)):
        assert np.array_equal(captain.act(observations[rows], masks[rows], luck[rows]), actions[rows])
    assert not np.array_equal(captain.act(observations, masks, luck + 1), actions)


def test_the_heads_are_sampled_independently_by_their_probabilities():
    network, view, count, chances = network_for(COMBAT), view_of(COMBAT), 20_000, np.array([0.6, 0.3, 0.1])
    torch.nn.init.zeros_(network[2].weight)
    mask = np.zeros(sum(view.sizes), np.int8)
    for part in view.slices:
        mask[part][1:4], network[2].bias.data[part][1:4] = 1, torch.tensor(np.log(chances))
    observations = np.zeros((count, len(view.fields)), np.float32)
    luck = np.arange(count, dtype=np.uint32)  # even neighbouring words must give unrelated draws
    actions = captain_from_network(network, COMBAT).act(observations, np.tile(mask, (count, 1)), luck)
    counts = np.bincount((actions - 1) @ [9, 3, 1], minlength=27)
    assert chisquare(counts, count * np.einsum("a,b,c->abc", chances, chances, chances).ravel()).pvalue > 0.001


def test_the_greedy_captain_takes_the_likeliest_entry_of_each_head(folder):
    captain, greedy, (observations, masks) = (
        load_captain(folder),
        load_captain(f"{folder}@Greedy"),
        real_positions(COMBAT),
    )
    probabilities = captain.probabilities(observations, masks)
    likeliest = np.stack([probabilities[:, part].argmax(axis=1) for part in view_of(COMBAT).slices], axis=1)
    assert np.array_equal(greedy(observations, masks), likeliest)
    assert (captain.greedy().name, captain.name, captain.is_greedy) == ("cadet@greedy", "cadet", False)


def test_it_answers_one_position_a_batch_or_none():
    captain, (observations, masks) = untrained_captain(COMBAT), real_positions(COMBAT)
    assert captain(observations[0], masks[0], 0).shape == (3,)
    assert captain(observations[:0], masks[:0]).shape == (0, 3)
    many = captain.probabilities(np.tile(observations, (3, 1)), np.tile(masks, (3, 1)))
    assert many[-1] == pytest.approx(captain.probabilities(observations[-1], masks[-1]), abs=1e-6)
    with pytest.raises(NavalError, match=f"plays {COMBAT}"):
        captain(*real_positions(DECISIONS))
    with pytest.raises(NavalError, match="without a value"):
        captain.value(observations, masks)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda captain: pickle.loads(pickle.dumps(captain))])
def test_a_copy_plays_the_same_without_its_folder(folder, clone):
    captain = load_captain(folder)
    shutil.rmtree(folder)
    assert np.array_equal(clone(captain)(*real_positions(COMBAT), 0), captain(*real_positions(COMBAT), 0))


def test_it_runs_on_one_thread():
    assert untrained_captain(COMBAT)._session.get_session_options().intra_op_num_threads == 1


def test_it_refuses_another_ruleset():
    with pytest.raises(NavalError, match="cadet plays the hybrid rules, not chase"):
        untrained_captain(COMBAT).view(dataclasses.replace(view_of(COMBAT).ruleset, name="chase"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(format_version=2, novelty=1), "needs a newer naval-env"),
        (lambda data: data.update(layout_version=99), "layout version 99"),
        (lambda data: data.update(ruleset="chess"), "unknown ruleset 'chess'"),
        (lambda data: data.update(env_id=DECISIONS), "another layout"),
        (lambda data: data["observation_fields"][3].update(name="wind"), "the field 'wind'"),
        (lambda data: data["observation_fields"][3].update(unit=77), "in units of 77"),
        (lambda data: data["observation_fields"].pop(), "another layout"),
        (lambda data: data["actions"][0]["names"].reverse(), "the action 'close'"),
        (lambda data: data["actions"][2]["names"].append("figurehead"), "'figurehead' in head 'shot' where"),
        (lambda data: data.pop("actions"), "actions is missing"),
        (lambda data: data.update(name="\x1b[2J"), "control characters"),
    ],
)
def test_a_manifest_that_does_not_match_is_refused_by_name(folder, change, message):
    edit(folder, change)
    with pytest.raises(NavalError, match=message) as refusal:
        load_captain(folder)
    assert str(folder) in str(refusal.value)


def test_a_manifest_saved_by_a_windows_editor_loads(folder):
    text = (folder / "captain.json").read_text()
    (folder / "captain.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_captain(folder).manifest == untrained_captain(COMBAT).manifest


def test_a_damaged_or_missing_network_is_refused(folder):
    path = folder / "captain.onnx"
    network = bytearray(path.read_bytes())
    network[len(network) // 2] ^= 1  # a weight: the file would still run
    path.write_bytes(network)
    with pytest.raises(NavalError, match="damaged"):
        load_captain(folder)
    edit(folder, lambda data: data.pop("sha256"))
    for content in (b"", network[:500], untrained_captain(DECISIONS).network):
        path.write_bytes(content)
        with pytest.raises(NavalError, match=r"captain\.onnx cannot be run"):
            load_captain(folder)
    path.unlink()
    with pytest.raises(NavalError, match=r"captain\.onnx: No such file"):
        load_captain(folder)
