"""What the package says of a captain, a sheet or an option that it cannot use."""

import json

import onnx
from support.javascript import PACKAGE, ask_node, cadet, in_node, needs_node, node

from naval_env.core.views import COMBAT

pytestmark = needs_node

SHEET = {"declares_first": 0}


def brigs(**first):
    return {"ships": [{"base": "brig", **first}, {"base": "brig"}]}


def heedless():
    """A network that gives 1 for every action, masked or not."""
    model = onnx.load_from_string(cadet(COMBAT).network)
    nodes = [onnx.helper.make_node("Equal", ["action_mask"] * 2, ["same"])]
    nodes += [onnx.helper.make_node("Cast", ["same"], ["probabilities"], to=onnx.TensorProto.FLOAT)]
    model.graph.CopyFrom(onnx.helper.make_graph(nodes, "heedless", model.graph.input, model.graph.output[:1]))
    return model.SerializeToString()


def assert_refused(questions, expected):
    """One process answers them all, since starting it is most of the cost."""
    for answer, (error, words) in zip(ask_node(questions), expected, strict=True):
        assert answer.get("error") == error, words
        assert words in answer["message"]


def test_a_captain_that_does_not_fit_is_refused(tmp_path):
    def edited(change, network=None):
        folder = cadet(COMBAT).save(tmp_path / str(len(list(tmp_path.iterdir()))))
        manifest = json.loads((folder / "captain.json").read_text())
        change(manifest)
        (folder / "captain.json").write_text(json.dumps(manifest), encoding="utf-8-sig")
        if network:
            (folder / "captain.onnx").write_bytes(network)
        return folder

    cases = {
        "it has layout version 9 where": edited(lambda it: it.update(layout_version=9)),
        'the field "rounds_left" in units of 7 where': edited(lambda it: it["observation_fields"][0].update(unit=7)),
        'has the action "officer:second" in head "shot" where': edited(lambda it: it["actions"][2]["names"].reverse()),
        "it has nothing where": edited(lambda it: it["actions"].pop()),
        'plays the "lite" rules': edited(lambda it: it.update(ruleset="lite")),
        'unknown env_id "Pong"': edited(lambda it: it.update(env_id="Pong")),
        "needs a newer naval-env": edited(lambda it: it.update(format_version=2)),
        "does not describe an exported captain": edited(lambda it: it.pop("actions")),
        "captain.onnx is damaged": edited(lambda it: None, b"junk"),
        "captain.onnx cannot be run": edited(lambda it: it.pop("sha256"), b"junk"),
        "with 0 for what is masked": edited(lambda it: it.pop("sha256"), heedless()),
        "captain.json cannot be read": tmp_path / "nobody",
    }
    assert_refused([(folder, SHEET, {}) for folder in cases.values()], [("NavalError", words) for words in cases])


def test_a_mistake_in_a_sheet_or_an_option_is_named(tmp_path):
    cases = [
        ([], {}, "SheetError", "should be an object, such as JSON.parse gives, not []"),
        ({"ruleset": "lite", "wind_gauge": 1}, {}, "SheetError", "only the hybrid rules"),
        ({"version": 2, "tides": True}, {}, "SheetError", "needs a newer naval-env"),
        ({"ships": [{}]}, {}, "SheetError", "ships = a list of 1: should be a list of 2 to 3"),
        (brigs(sped=30), {}, "SheetError", 'ships[0]: unknown key "sped"'),
        (brigs(speed=1, Speed=2), {}, "SheetError", "ships[0].speed = 2: is given twice"),
        (brigs(speed=1.5), {}, "SheetError", "ships[0].speed = 1.5: should be a whole number from 0 to 1000"),
        (brigs(oars="maybe"), {}, "SheetError", "should be true or false"),
        (brigs(name="Sea\x1bWolf"), {}, "SheetError", 'ships[0].name = "Sea\\u001bWolf": should be one line'),
        (brigs(base="mine.toml"), {}, "SheetError", "should be a stock name. Allowed: bomb-ketch, brig"),
        (brigs(condition={"integrity": 99}), {}, "SheetError", "ships[0].condition.integrity = 99: should be at most"),
        (brigs(declared="ram"), {}, "SheetError", "ships[0].declared = 'ram': is not legal here. Allowed: close"),
        (brigs(), {}, "NotItsTurnError", "Name a ship, to hear what it would do if it went first"),
        (brigs() | SHEET, {"ship": 1}, "NotItsTurnError", "Brig (1) has nothing to decide now: Brig (0) is to choose"),
        (brigs(condition={"integrity": 0}), {"ship": 1}, "NotItsTurnError", "the battle is over"),
        (SHEET, 1, "NavalError", "the options are an object, not 1"),
        (SHEET, {"greedy": True}, "NavalError", 'unknown option "greedy". Allowed: ship, seed, likeliest'),
        (SHEET, {"ship": 2}, "NavalError", "ship = 2: should be a ship's index, from 0 to 1"),
        (SHEET, {"seed": -1}, "NavalError", "seed = -1: should be a whole number"),
    ]
    folder = cadet(COMBAT).save(tmp_path / "cadet")
    assert_refused([(folder, *case[:2]) for case in cases], [case[2:] for case in cases])


def test_a_captain_loads_from_its_files_contents_or_a_file_url(tmp_path):
    cadet(COMBAT).save(tmp_path / "my cadet")
    script = f"""
        import {{ readFileSync as read }} from "node:fs";
        import {{ loadCaptain }} from "{(PACKAGE / "index.js").as_uri()}";
        const contents = {{ manifest: JSON.parse(read("captain.json")), network: read("captain.onnx") }};
        for (const source of [contents, new URL("{(tmp_path / "my cadet").as_uri()}/")]) {{
          console.log((await (await loadCaptain(source)).advise({{}}, {{ ship: 0, seed: 1 }})).text);
        }}"""
    said = node("--input-type=module", input=script, cwd=tmp_path / "my cadet")
    assert said.splitlines() == [cadet(COMBAT).advise({}, 0, seed=1).text] * 2


def test_a_captain_that_is_released_or_dropped_gives_its_memory_back():
    script = """
        const runtime = await import(given.runtime), open = new Set();
        const create = async (...settings) => {
          const session = await runtime.InferenceSession.create(...settings);
          open.add(session);
          return { run: (inputs) => session.run(inputs), release: () => (open.delete(session), session.release()) };
        };
        const load = () => loadCaptain(given.folder, { runtime: { ...runtime, InferenceSession: { create } } });
        const captain = await load(), counts = [open.size];
        await captain.release(), await captain.release();
        counts.push(open.size);
        for (let time = 0; time < 10; time++) await load();
        for (let time = 0; time < 100 && open.size > 1; time++) await new Promise((then) => (gc(), setTimeout(then)));
        return [counts, open.size, await captain.advise({}, { ship: 0 }).catch(String)];"""
    runtime = PACKAGE / "node_modules" / "onnxruntime-web" / "dist" / "ort.node.min.mjs"
    given = {"runtime": runtime.as_uri(), "folder": str(PACKAGE.parent / "lieutenant")}
    counts, left, message = in_node(script, given, "--expose-gc")
    assert counts == [1, 0]
    assert left <= 1  # the last may still be on the stack
    assert message == "NavalError: this captain has been released. Load it again."
