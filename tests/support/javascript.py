"""What the tests of the JavaScript package share."""

import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

from naval_env.rules.hybrid.sheet.models import TRAITS, UPGRADES
from naval_env.rules.hybrid.terms import Blaze, Range, Station
from support.stepping import network_for, view_of

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "agents" / "js"
TOLERANCE = 1e-5

needs_node = pytest.mark.skipif(not (PACKAGE / "node_modules").exists(), reason="needs Node.js, and `make js`")


@cache
def cadet(env_id):
    """Untrained, with weights so large that its choice turns on the position. It knows only middling ships."""
    import torch

    from naval_env.learning.export import captain_from_network

    network = network_for(env_id)
    network[0].weight.data *= 5
    network[2].weight.data *= 5
    value = torch.nn.Linear(len(view_of(env_id).fields), 1)
    captain = captain_from_network(network, env_id, value=value, name="cadet")
    ranges = {"speed": (30, 45), "max_integrity": (5, 7), "crew": (30, 70), "crew_quality": (2, 3)}
    captain.manifest.known = {f"{side}.{field}": ends for side in ("own", "enemy") for field, ends in ranges.items()}
    return captain


def wreck(luck):
    """A sheet with what play seldom reaches: full crews of officers, many Orders and every kind of damage."""

    def some(names, chance=0.3):
        return [name for name in names if luck.random() < chance]

    def battery():
        faults = dict.fromkeys(some(["scattered", "crew_wounded"], 0.2), True)
        damage = luck.choice(["sound", "sound", "sound", "damaged", "disabled"])
        condition = faults | {"damage": damage, "reload_boxes": luck.choice([0, 0, 1, 2])}
        guns = {"count": luck.randint(1, 3), "salvo": luck.choice([6, 20, 55]), "mounts": luck.choice([1, 3])}
        return guns | {"traits": some(TRAITS, 0.2), "max_range": luck.choice(Range.labels()), "condition": condition}

    def officer():
        attack = {"damage": luck.choice(["d8", "9d6", "12d10+5"]), "type": luck.choice(["fire", "cold", "poison"])}
        gifts = {"modifier": luck.randint(0, 8), "mending": True, "attack": attack, "condition": {"hit_points": 0}}
        return {"stations": some(Station.labels())} | {gift: gifts[gift] for gift in some(gifts)}

    def ship():
        flags = ["rigging_damaged", "rigging_tangled", "morale_shaken", "knocked_off_course", "hazard_due"]
        rare = ["rigging_disabled", "helm_lost", "broken", "ram_disabled"]
        condition = dict.fromkeys(some(flags, 0.4) + some(rare, 0.15), True) | {
            "integrity": luck.choice([1, 2, 7]),
            "sailors": luck.choice([20, 20, 20, 17, 12, 5]),
            "fires": some(Blaze.labels()[:3], 0.15),
            "blocked_stations": some(Station.labels(), 0.1),
            **{key: luck.choice([0, 0, 1]) for key in ("breaches", "flooding", "overboard", "orders_lost")},
            "helm_damage": luck.randint(0, 3),
        }
        stats = {"max_integrity": 8, "max_armor_integrity": 3, "orders": luck.randint(2, 8), "resistances": ["cold"]}
        crew = {"batteries": [battery() for _ in range(4)], "officers": [officer() for _ in range(7)]}
        return stats | crew | {"upgrades": some(UPGRADES), "marines": luck.randint(0, 40), "condition": condition}

    ships = [ship() for _ in range(luck.choice([2, 3]))]
    ships[1]["range"] = luck.choice(Range.labels())
    return {"range": "short", "round_limit": 2, "extinguish": luck.random() < 0.5, "ships": ships}


def node(*arguments, **options):
    command = ["node", "--liftoff-only", *map(str, arguments)]  # optimising the runtime takes longer than the tests
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def in_node(body, given=None, *flags):
    """What this body of an async function returns. It has the package's two functions, and `given`."""
    script = f"""import {{ createBattle, loadCaptain }} from "{(PACKAGE / "index.js").as_uri()}";
        console.log(JSON.stringify(await (async (given) => {{ {body} }})({json.dumps(given)})));"""
    return json.loads(node(*flags, "--input-type=module", input=script))


def ask_node(questions):
    """For each captain's folder, sheet and options: a vector, or the `error` and its `message`."""
    asked = [{"captain": str(folder), "sheet": sheet, "options": options} for folder, sheet, options in questions]
    return json.loads(node(ROOT / "tests" / "js" / "bridge.mjs", input=json.dumps(asked)))


def assert_same_advice(given, expected):
    """Two runtimes round differently, which can swap two alternatives that are all but equal."""
    numbers = {"alternatives": None, "expected_payoff": pytest.approx(expected["expected_payoff"], abs=TOLERANCE)}
    assert given | {"alternatives": None} == expected | numbers
    ours, theirs = (
        {(each["action"], each["text"]): each["probability"] for each in advice["alternatives"]}
        for advice in (given, expected)
    )
    worths = {each["action"]: each | {"probability": None} for each in expected["alternatives"]}
    for each in given["alternatives"] * bool(expected["reason"]):
        assert each | {"probability": None} == worths[each["action"]]
    assert list(ours.values()) == sorted(ours.values(), reverse=True)
    assert {key: ours.get(key, 0) for key in ours | theirs} == pytest.approx(
        {key: theirs.get(key, 0) for key in ours | theirs}, abs=TOLERANCE
    )


def examples(language, page=ROOT / "docs" / "javascript.md"):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


def install(folder):
    """Packs a copy of the repository's files, and unpacks that beside the runtime that is already here."""
    source, modules = folder / "repository", folder / "node_modules"
    shutil.copytree(ROOT / "agents", source / "agents", ignore=shutil.ignore_patterns("node_modules", "captains"))
    shutil.copy(ROOT / "LICENSE", source)
    command = [shutil.which("npm"), "pack", "--offline", "--silent", "--pack-destination", folder]
    tarball = subprocess.check_output(command, cwd=source / "agents" / "js", text=True).strip()
    shutil.rmtree(source)
    shutil.unpack_archive(folder / tarball, modules, filter="data")
    (modules / "onnxruntime-web").symlink_to(PACKAGE / "node_modules" / "onnxruntime-web")
    return (modules / "package").rename(modules / "naval-env")


def assert_the_advice_example_runs(folder, captain):
    install(folder)
    captain.save(folder / "admiral")
    (folder / "example.mjs").write_text(examples("js")[1])
    wolf = {"base": "brig", "name": "Sea Wolf", "declared": "close"}
    patience = {"base": "sloop", "name": "Patience", "condition": {"breaches": 1}}
    helm = captain.advise({"ships": [wolf, patience]}, 1, seed=7)
    orders = captain.advise({"phase": "orders", "ships": [wolf, patience | {"declared": helm.actions[0]}]}, 1, seed=7)
    assert node("example.mjs", cwd=folder).splitlines() == [helm.text, orders.text]
