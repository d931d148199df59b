"""naval import and naval aftermath."""

import io
import json
import tomllib

import pytest
from support.foundry_actors import mage, petrel

from naval_env import import_ship
from naval_env.cli import main

TYPED = '\ufeffName = "Skua"\r\n"Hit Points" = 300\r\nAC = 16\r\n'


@pytest.fixture
def naval(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "skua.toml").write_bytes(TYPED.encode())

    def run(line, status=0):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        assert stop.value.code == status
        return capsys.readouterr()[bool(status)]

    return run


def test_an_import_is_written_with_its_account(naval, tmp_path):
    (tmp_path / "petrel.json").write_text(json.dumps(petrel()))
    (tmp_path / "mage.json").write_text(json.dumps(mage() | {"padding": "x" * 2_000_000}))
    told = naval("import mage.json petrel.json --out ships/petrel.toml")
    assert tomllib.loads((tmp_path / "ships" / "petrel.toml").read_text()) == import_ship(petrel(), mage()).ship
    assert told.index("Assumed:") < told.index("Corvin is at") < told.index("Left out:") < told.index("Fire Bolt")
    assert "Integrity 7/7" in naval("check ships/petrel.toml")


def test_a_printed_ship_is_utf_8_under_a_windows_code_page(naval, tmp_path, monkeypatch):
    (tmp_path / "gull.toml").write_bytes('name = "Möwe 海"\nHP = 300'.encode())
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(redirected := io.BytesIO(), "cp1252"))
    naval("import gull.toml")
    assert tomllib.loads(redirected.getvalue().decode())["name"] == "Möwe 海"


def test_without_a_file_it_is_printed(naval):
    assert tomllib.loads(naval("import skua.toml"))["armor_class"] == 16
    assert set(json.loads(naval("import skua.toml --json"))) == {"ship", "text", "warnings", "assumed", "left_out"}


def test_a_file_that_is_there_is_replaced_only_on_request(naval, tmp_path):
    assert "--overwrite" in naval("import skua.toml --out skua.toml", 2)
    assert ".toml or .json" in naval("import skua.toml --out skua.txt", 2)
    assert (tmp_path / "skua.toml").read_bytes() == TYPED.encode()
    naval("import skua.toml --out skua.toml --overwrite")
    assert "max_integrity = 7" in (tmp_path / "skua.toml").read_text()


def test_a_stat_block_without_hit_points_is_not_taken_for_a_hybrid_ship(naval, tmp_path):
    (tmp_path / "skua.toml").write_text("constitution = 18\nspeed = 40")
    assert "hit points" in naval("import skua.toml", 2)


def test_the_aftermath_of_a_replay(naval, tmp_path):
    (tmp_path / "fight.toml").write_text(
        'round_limit = 1\nships = [{}, { base = "brig", condition = { integrity = 4 } }]'
    )
    naval("watch runner runner --scenario fight.toml --seed 1 --save fight.json")
    assert "150 Hull hit points" in naval("aftermath fight.json --ship 1 --out brig.toml")
    assert tomllib.loads((tmp_path / "brig.toml").read_text())["condition"] == {"integrity": 4}
    assert json.loads(naval("aftermath fight.json --ship brig --repairs port --json"))["repaired"] == [
        "Integrity 4 of 7"
    ]
    assert "not over" in naval("aftermath fight.toml", 2)
