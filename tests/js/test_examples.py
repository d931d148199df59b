"""The examples run as written, on the files that npm would install: in Node, and in headless Chromium."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from support.javascript import (
    PACKAGE,
    assert_same_advice,
    assert_the_node_example_runs,
    cadet,
    example,
    install,
    needs_node,
)

from naval_env import load_captain
from naval_env.core.views import COMBAT

pytestmark = needs_node

SLOW = 120_000  # milliseconds
FOUNDRY = """async ([macro, name, flags]) => {
  const [chat, warnings] = [[], []];
  const holder = (flags) => ({ getFlag: (scope, key) => flags[`${scope}.${key}`] });
  const escapeHTML = (text) => Object.assign(document.createElement("p"), { textContent: text }).innerHTML;
  Object.assign(window, {
    foundry: { utils: { getRoute: (path) => `/${path}`, escapeHTML } },
    game: { user: { id: "gm", targets: new Set([{ name: "Sea Wolf", actor: holder({}) }]) } },
    canvas: { scene: holder(flags) },
    ui: { notifications: { warn: (text) => warnings.push(text) } },
    ChatMessage: { create: async (message) => chat.push(message) },
  });
  await new (async () => {}).constructor("token", macro)(name && { name, actor: holder(flags) });
  return { chat, warnings };
}"""


def test_the_node_example_runs_with_the_admiral(tmp_path):
    assert_the_node_example_runs(tmp_path, load_captain("admiral"))


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture
def page(browser, tmp_path):
    """The docs' page, on a site that is also laid out as Foundry's data folder."""
    install(tmp_path, cadet(COMBAT))
    (tmp_path / "index.html").write_text(example("html"))
    data = shutil.copytree(tmp_path / "node_modules" / "naval-env", tmp_path / "naval-env")
    for name in ("node_modules", "admiral"):
        (data / name).symlink_to(tmp_path / name)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with browser.new_page() as page:
                page.goto(f"http://127.0.0.1:{server.server_port}/", timeout=SLOW)
                yield page
        finally:
            server.shutdown()


def test_the_page_and_the_foundry_macro_run_in_chromium(page):
    """As one test, since starting the runtime is most of the cost."""
    captain, sheet = cadet(COMBAT), {"ships": [{"base": "brig"}, {"base": "sloop"}]}
    assert (
        page.locator("output:not(:empty)").text_content(timeout=SLOW) == captain.advise(sheet, 1, likeliest=True).text
    )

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
