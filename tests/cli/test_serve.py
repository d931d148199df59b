"""`naval serve` as a user starts it, with the docs' examples and a captain fresh from `naval train`."""

import json
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from support.serving import post
from support.tiny_runs import tiny_recipe

from naval_env import load_captain
from naval_env.cli import main

PAGE = "".join((Path(__file__).parents[2] / "docs" / name).read_text() for name in ("advice.md", "service.md"))


def naval(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(list(map(str, arguments)))
    return stop.value.code


def test_the_docs_examples_and_a_fresh_captain_are_served(tmp_path):
    assert naval("train", tiny_recipe(tmp_path), "--out", tmp_path / "run") == 0
    (tmp_path / "ships").mkdir()
    (tmp_path / "ships" / "gull.toml").write_text('base = "brig"\nname = "Gull"\nmax_integrity = 40')
    options = ["--port", "0", "--captain", "mine=run/captain", "--ships", "ships", "--allow-origin", "http://a.test/"]
    command = [sys.executable, "-m", "naval_env", "serve", *options]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            examples = re.findall(r"^```sh\n(curl .*?)^```", PAGE, re.DOTALL | re.MULTILINE)
            assert all(re.findall(r"\w+://[^/]*", example) == ["http://127.0.0.1:8000"] for example in examples)
            commands = [example.replace("http://127.0.0.1:8000", f"--noproxy '*' {url}") for example in examples]
            advice, position = (json.loads(subprocess.check_output(each, shell=True)) for each in commands)
            with httpx.Client(base_url=url, headers={"Origin": "http://a.test"}, timeout=None, trust_env=False) as own:
                sheet = {"declares_first": 0, "ships": [{"base": "gull"}, {"base": "brig"}]}
                fresh = post(own, "advise", captain="mine", sheet=sheet, seed=1)
                assert post(own, "play", sheet="duel", captains=["mine", "mine"])["result"]
                assert own.get("/v1/ships").headers["Access-Control-Allow-Origin"] == "http://a.test"
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()

    names = {}
    exec(re.search(r"^```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)[1], names)
    assert advice == names["advice"].as_dict()
    assert position["played"][0] == {"ship": 0, "action": "close"}
    sheet["ships"][0]["base"] = str(tmp_path / "ships" / "gull.toml")
    assert fresh == load_captain(tmp_path / "run").advise(sheet, seed=1).as_dict()
    assert "own.max_integrity is 40" in fresh["warnings"][0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--captain", "run/captain"], "give a name too"),
        (["--captain", "a=random", "--captain", "a=veteran"], "given twice"),
        (["--captain", "a=run/missing"], "no such file or folder"),
        (["--ships", "missing"], "does not exist"),
        (["--allow-origin", "a.test"], "not an origin"),
    ],
)
def test_a_mistake_stops_it_before_it_starts(options, message, capsys):
    assert naval("serve", "--port", "0", *options) == 2
    assert message in capsys.readouterr().err


def test_a_port_that_is_taken_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert naval("serve", "--port", port := taken.getsockname()[1]) == 2
    assert f"{port})). Choose another --port" in capsys.readouterr().err
