"""The tarball, as `npm pack` makes it: what it holds, and its examples as written, in Node and in Chromium."""

import gzip
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from support.javascript import (
    PACKAGE,
    ROOT,
    assert_same_advice,
    assert_the_advice_example_runs,
    cadet,
    examples,
    install,
    needs_node,
    node,
)

from naval_env import Battle, load_captain
from naval_env.captains import shipped_captains
from naval_env.core.views import COMBAT
from naval_env.rules.hybrid import RULESET

pytestmark = needs_node

SLOW = 120_000  # milliseconds
FOUNDRY = """async ([macro, name, flags]) => {
  const [chat, warnings] = [[], []];
  const holder = (flags) => ({ getFlag: (scope, key) => flags[`${scope}.${key}`] });
  const escapeHTML = (text) => Object.assign(document.createElement("p"), { textContent: text }).innerHTML;
  const enemy = { name: "Sea Wolf", actor: holder({ "world.ship": { base: "brig" } }) };
  Object.assign(window, {
    foundry: { utils: { getRoute: (path) => `/${path}`, escapeHTML } },
    game: { user: { id: "gm", targets: new Set([enemy]) } },
    canvas: { scene: holder(flags) },
    ui: { notifications: { warn: (text) => warnings.push(text) } },
    ChatMessage: { create: async (message) => chat.push(message) },
  });
  await new (async () => {}).constructor("token", macro)(name && { name, actor: holder(flags) });
  return { chat, warnings };
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A project with the package installed. It is also laid out as Foundry's data folder."""
    folder = tmp_path_factory.mktemp("site")
    data = shutil.copytree(install(folder), folder / "naval-env")
    (data / "node_modules").symlink_to(folder / "node_modules")
    (folder / "index.html").write_text(examples("html")[0])
    return folder


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture
def page(browser, site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with browser.new_page(base_url=f"http://127.0.0.1:{server.server_port}") as page:
                page.set_default_timeout(SLOW)
                yield page
        finally:
            server.shutdown()


def test_it_holds_the_hybrid_captains_a_readme_and_the_licence(site):
    package = site / "node_modules" / "naval-env"
    hybrid = {name: folder for name, folder in shipped_captains().items() if load_captain(name).plays(RULESET)}
    assert {folder.name for folder in (package / "captains").iterdir()} == set(hybrid) >= {"admiral"}
    for name, folder in hybrid.items():
        assert (package / "captains" / name / "captain.onnx").read_bytes() == (folder / "captain.onnx").read_bytes()
    assert (package / "LICENSE").read_text() == (ROOT / "LICENSE").read_text()
    (site / "readme.mjs").write_text(examples("js", package / "README.md")[0])
    assert " won: " in node("readme.mjs", cwd=site).splitlines()[-1]


def test_the_battle_example_runs(site):
    (site / "battle.mjs").write_text(examples("js")[0])
    battle = Battle({"ships": [{"base": "brig", "name": "Sea Wolf"}, {"base": "sloop", "name": "Patience"}]}, seed=1)
    captains = [load_captain("admiral"), load_captain("veteran")]
    while not battle.result:
        battle.play(*captains[battle.to_move].move(battle, len(battle.actions)))
    hits = [
        f"{battle.names[it['ship']]} is down to {it['left']}" for it in battle.events if it["kind"] == "loses-integrity"
    ]
    assert node("battle.mjs", cwd=site).splitlines() == [*hits, battle.result.text]


def test_the_advice_example_takes_a_folder_named_admiral_before_the_shipped_one(tmp_path):
    assert_the_advice_example_runs(tmp_path, cadet(COMBAT))


def test_a_typed_program_knows_each_kind_of_event_by_its_fields(site):
    (site / "typed.mts").write_text(
        """import { createBattle, loadCaptain } from "naval-env";
        const battle = await createBattle({ ships: [{ base: "brig" }, { base: "sloop" }] }, { seed: 1 });
        battle.play(...(await (await loadCaptain("veteran")).move(battle)));
        for (const event of battle.events) {
          if (event.kind === "loses-integrity") event.left.toFixed();
          if (event.kind === "roll") event.roll.outcome === "hit";
          // @ts-expect-error
          if (event.kind === "round") event.left;
          // @ts-expect-error
          if (event.kind === "sinks-without-trace") break;
        }
        const admiral = await loadCaptain("admiral"), advice = await admiral.advise(battle, { ship: null });
        const phase: "helm" | "orders" | "resolution" = advice.phase, actions: string[] = advice.actions;
        const note: unknown = admiral.manifest.note;
        battle.mark(1, { integrity: 2 });
        // @ts-expect-error
        battle.mark(1, { hull: 2 });"""
    )
    options = "--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"
    assert node(PACKAGE / "node_modules" / ".bin" / "tsc", *options, "typed.mts", cwd=site) == ""


def test_a_battle_its_odds_and_the_captains_with_no_network_take_under_300_kb(page, site):
    fetched = []
    page.goto("/node_modules/naval-env/package.json")
    page.on("request", lambda request: fetched.append(request.url.split("/", 3)[3]))
    fought = page.evaluate("""async () => {
      const { createBattle, loadCaptain } = await import("/node_modules/naval-env/index.js");
      const battle = await createBattle("duel", { seed: 1 }), { wins } = battle.odds();
      const captains = [await loadCaptain("navigator"), await loadCaptain("veteran")];
      while (!battle.result) battle.play(...(await captains[battle.to_move].move(battle)));
      return { wins, actions: battle.actions, events: battle.events };
    }""")
    battle = Battle("duel", seed=1)
    battle.follow(fought["actions"])
    assert fought["events"] == battle.events
    assert fought["wins"] > 0
    files = [path for path in fetched if path != "favicon.ico"]
    assert "node_modules/naval-env/generated/rules.wasm" in files
    assert not [path for path in files if "onnx" in path]
    assert sum(len(gzip.compress((site / path).read_bytes())) for path in files) < 300_000


def test_the_example_page_fights_the_admiral_to_the_end(page):
    problems = []
    page.on("pageerror", lambda error: problems.append(error.message))
    page.on("response", lambda response: response.ok or "favicon" in response.url or problems.append(response.url))
    page.goto("/node_modules/naval-env/examples/duel.html")
    while page.wait_for_function("document.querySelector('button') || / won: /.test(document.body.innerText)"):
        if not (labels := page.get_by_role("button").all_inner_texts()):
            break
        wanted = [at for at, label in enumerate(labels) if re.match("Close|Fire|Reload|Fight", label)]
        page.get_by_role("button").nth(min(wanted, default=0)).click()
    assert re.match("(Sea Wolf|Patience|Nobody) won: ", page.locator("h1").inner_text())
    log = page.locator("ol li").all_inner_texts()
    assert log[0].startswith("The battle is over")
    assert any(line.startswith("Patience declares") for line in log)
    assert problems == []


def test_the_docs_page_and_the_foundry_macro_run_in_chromium(page):
    """As one test, since starting the runtime is most of the cost."""
    page.goto("/")
    captain, sheet = load_captain("admiral"), {"ships": [{"base": "brig"}, {"base": "sloop"}]}
    assert page.locator("output:not(:empty)").text_content() == captain.advise(sheet, 1, likeliest=True).text

    ask = "async ([folder, sheet]) => (await (await import('naval-env')).loadCaptain(folder)).advise(sheet, {seed: 3})"
    sheet = {"phase": "orders", "range": "short", "ships": [{"base": "caravel"}, {"base": "galleon"}]}
    assert_same_advice(page.evaluate(ask, ["admiral", sheet]), captain.advise(sheet, seed=3).as_dict())
    missing = page.evaluate(f"(given) => ({ask})(given).catch((error) => error.message)", ["nobody", sheet])
    assert missing == "the captain in nobody: captain.json cannot be read: the server answered 404."

    def run_macro(name, ship):
        flags = {"world.battle": {"phase": "orders"}, "world.ship": ship}
        return page.evaluate(FOUNDRY, [(PACKAGE / "examples" / "foundry-macro.js").read_text(), name, flags])

    (message,) = run_macro("<b>Otter</b>", {"base": "sloop"})["chat"]
    assert message["content"].startswith("<p>&lt;b&gt;Otter&lt;/b&gt;: ")
    assert message["whisper"] == ["gm"]
    assert run_macro(None, {}) == {"chat": [], "warnings": ["Select the NPC's ship, and target its enemy."]}
    assert "ships[1].speed = -1" in run_macro("Otter", {"speed": -1})["warnings"][0]
    unflagged = run_macro("Otter", None)
    assert unflagged["chat"] == []
    assert unflagged["warnings"][0].startswith("No flag world.ship on Otter. Give its actor one: actor.setFlag(")
