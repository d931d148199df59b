import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from support.stepping import EVERY_VIEW, network_for, real_positions, view_of
from torch import nn

from naval_env import Battle, NavalError, load_captain
from naval_env.captains import exported
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.learning.export import captain_from_network, export_captain


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("ruleset", "env_id"), EVERY_VIEW)
def test_probabilities_and_values_match_torchs_on_real_positions(ruleset, env_id, tmp_path):
    view, (observations, masks) = view_of(env_id, ruleset), real_positions(env_id, ruleset)
    network, value = network_for(env_id, ruleset), nn.Linear(len(view.fields), 1)
    network[2].weight.data *= 10
    captain = load_captain(export_captain(network, tmp_path / "cadet", env_id, ruleset, value=value))
    with torch.no_grad():
        logits = network(torch.tensor(observations)).masked_fill(torch.tensor(masks == 0), -torch.inf)
        expected = torch.cat([logits[:, part].softmax(1) for part in view.slices], 1).numpy()
        values = value(torch.tensor(observations))[:, 0].numpy()
    probabilities = captain.probabilities(observations, masks)
    assert np.abs(probabilities - expected).max() < 1e-5
    assert not probabilities[masks == 0].any()
    assert np.abs(captain.value(observations, masks) - values).max() < 1e-5


def test_the_file_is_whole_portable_and_of_any_batch_size(tmp_path):
    width = len(view_of(COMBAT).fields)
    network = nn.Sequential(nn.LayerNorm(width), nn.GELU(), network_for(COMBAT))
    files = contents(export_captain(network, tmp_path / "cadet", COMBAT, value=nn.Linear(width, 1)))
    assert files.keys() == {"captain.onnx", "captain.json"}
    model = onnx.load_from_string(files["captain.onnx"])
    assert (model.ir_version, [(each.domain, each.version) for each in model.opset_import]) == (8, [("", 15)])
    shapes = {
        each.name: [dim.dim_param or dim.dim_value for dim in each.type.tensor_type.shape.dim]
        for each in (*model.graph.input, *model.graph.output)
    }
    actions = ["batch", sum(view_of(COMBAT).sizes)]
    assert shapes == {
        "observation": ["batch", width],
        "action_mask": actions,
        "probabilities": actions,
        "value": ["batch"],
    }
    for local in (tmp_path, Path(__file__).parents[2], Path(sys.prefix), "site-packages"):
        assert not any(os.fsencode(local) in content for content in files.values())


def test_captain_json_describes_the_layout_the_training_and_the_scores(tmp_path):
    notes = {"training": {"steps": np.int64(5)}, "scores": {"gunner": np.float32(0.5)}}
    folder, view = export_captain(network_for(COMBAT), tmp_path / "run-7/captain", COMBAT, **notes), view_of(COMBAT)
    written = json.loads((folder / "captain.json").read_text())
    assert (written["format_version"], written["name"], written["ruleset"]) == (1, "run-7", "hybrid")
    assert (written["env_id"], written["layout_version"]) == (COMBAT, view.ruleset.version)
    assert (written["training"], written["scores"]) == ({"steps": 5}, {"gunner": 0.5})
    assert [field["name"] for field in written["observation_fields"]] == list(view.fields)
    assert {"name": "own.armor_class", "unit": 15} in written["observation_fields"]
    assert {head["head"]: tuple(head["names"]) for head in written["actions"]} == view.heads


def test_a_captain_plays_where_torch_cannot_be_imported(tmp_path):
    folder = export_captain(network_for(COMBAT), tmp_path / "cadet", COMBAT)
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'onnx', 'stable_baselines3', 'sb3_contrib']))\n"
        "import naval_env\n"
        "captain, battle = naval_env.load_captain(sys.argv[1]), naval_env.Battle(seed=1)\n"
        "while not battle.result: battle.play(*captain.move(battle, len(battle.actions)))\n"
        "print(*battle.actions)"
    )
    actions = subprocess.check_output([sys.executable, "-c", code, folder], text=True).split()
    captain, battle = load_captain(folder), Battle(seed=1)
    while not battle.result:
        battle.play(*captain.move(battle, len(battle.actions)))
    assert actions == battle.actions


def test_a_network_in_mid_training_is_exported_for_play_and_left_as_it_was():
    width = len(view_of(DECISIONS).fields)
    network = nn.Sequential(nn.BatchNorm1d(width), nn.Dropout(0.5), network_for(DECISIONS).eval())
    random_state, (observations, masks) = torch.get_rng_state(), real_positions(DECISIONS)
    captain = captain_from_network(network, DECISIONS)
    assert [module.training for module in network] == [True, True, False]
    assert network[0].num_batches_tracked == 0
    assert torch.equal(random_state, torch.get_rng_state())
    before = captain.probabilities(observations, masks)
    nn.init.zeros_(network[2][2].weight)
    assert np.array_equal(before, captain.probabilities(observations, masks))


def test_peaked_logits_never_leak_past_the_mask():
    network, (observations, masks) = network_for(COMBAT), real_positions(COMBAT)
    network[2].weight.data *= 1e6
    network[2].bias.data -= 1e10
    probabilities = captain_from_network(network, COMBAT).probabilities(observations, masks)
    assert not probabilities[masks == 0].any()
    assert probabilities.sum(axis=1) == pytest.approx(3, abs=1e-5)


class Wrapped(nn.Module):
    def __init__(self, change):
        super().__init__()
        self.network, self.change = network_for(DECISIONS), change

    def forward(self, observations):
        return self.change(self.network(observations))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda logits: logits[:, :5], r"but it gave \(2, 5\)"),
        (lambda logits: (logits, logits), "but it gave a tuple"),
        (lambda logits: logits @ logits, "but it raised RuntimeError"),
        (lambda logits: logits * torch.nan, "not finite"),
        (lambda logits: logits * 5 if len(logits) == 2 else logits, "does not give what torch gives"),
        (lambda logits: logits.cummax(1).values, "cannot be written as ONNX"),
    ],
)
def test_a_network_that_would_be_wrong_is_refused_and_leaves_nothing(change, message, tmp_path, capfd):
    with pytest.raises(NavalError, match=message):
        export_captain(Wrapped(change), tmp_path / "cadet", DECISIONS)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [({"scores": {"x": float("nan")}}, "JSON"), ({"training": {"x": object()}}, "JSON"), ({"name": "a\x1b"}, "name")],
)
def test_notes_that_cannot_be_stored_are_refused(options, message, tmp_path):
    with pytest.raises(NavalError, match=message):
        export_captain(network_for(COMBAT), tmp_path / "cadet", COMBAT, **options)


def test_nothing_is_overwritten_unless_that_is_asked_for(tmp_path):
    folder = export_captain(network_for(COMBAT), tmp_path, COMBAT, name="first")  # an empty folder will do
    (folder / "notes.txt").write_text("mine")
    before = contents(folder)
    for target, message in [(folder, "not empty"), (folder / "notes.txt", "is a file")]:
        with pytest.raises(NavalError, match=message):
            export_captain(network_for(COMBAT, seed=1), target, COMBAT)
    assert contents(folder) == before
    export_captain(network_for(COMBAT, seed=1), folder, COMBAT, name="second", overwrite=True)
    assert (load_captain(folder).name, contents(folder)["notes.txt"]) == ("second", b"mine")


@pytest.mark.parametrize("existing", [False, True])
def test_an_interrupted_export_leaves_things_as_they_were(existing, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    if existing:
        export_captain(network_for(COMBAT), tmp_path / "cadet", COMBAT)
    before = contents(tmp_path)
    monkeypatch.setattr(exported.Manifest, "as_text", interrupt)
    with pytest.raises(KeyboardInterrupt):
        export_captain(network_for(COMBAT, seed=1), tmp_path / "cadet", COMBAT, overwrite=True)
    assert contents(tmp_path) == before
    assert (tmp_path / "cadet").exists() == existing


class Attending(nn.Module):
    def __init__(self, layer):
        super().__init__()
        view = view_of(DECISIONS)
        self.first, self.layer, self.last = nn.Linear(len(view.fields), 32), layer, nn.Linear(32, sum(view.sizes))

    def forward(self, observations):
        tokens = self.first(observations).reshape(-1, 4, 8)
        is_attention = isinstance(self.layer, nn.MultiheadAttention)
        return self.last((self.layer(tokens, tokens, tokens)[0] if is_attention else self.layer(tokens)).flatten(1))


@pytest.mark.parametrize(
    "layer",
    [
        lambda: nn.TransformerEncoderLayer(8, 2, 16, batch_first=True),
        lambda: nn.MultiheadAttention(8, 2, batch_first=True),
        lambda: nn.RMSNorm(8),
        lambda: nn.RMSNorm((4, 8), eps=0.1, elementwise_affine=False),
    ],
)
def test_attention_and_rms_norm_are_exported(layer):
    torch.manual_seed(0)
    network, (observations, masks) = Attending(layer()).eval(), real_positions(DECISIONS)
    for weights in network.layer.parameters():
        nn.init.normal_(weights)
    with torch.no_grad():
        expected = network(torch.tensor(observations)).masked_fill(torch.tensor(masks == 0), -torch.inf).softmax(1)
    assert (
        np.abs(captain_from_network(network, DECISIONS).probabilities(observations, masks) - expected.numpy()).max()
        < 1e-4
    )
    assert torch.backends.mha.get_fastpath_enabled()


def test_a_branch_that_only_real_positions_take_is_refused():
    class Branching(Wrapped):
        def forward(self, observations):
            return self.network(observations) * (5 if observations.max() > 1.5 else 1)

    with pytest.raises(NavalError, match="does not give what torch gives"):
        captain_from_network(Branching(None), DECISIONS)


def test_a_network_that_is_told_its_scenario_warns_of_others():
    captain = captain_from_network(network_for(COMBAT), COMBAT, scenario="duel")
    assert [bool(captain.warnings(Battle(name), 0)) for name in ("duel", "heroes")] == [False, True]
    with pytest.raises(NavalError, match="the scenario has the lite rules"):
        captain_from_network(network_for(DECISIONS), DECISIONS, scenario="lite-duel")
