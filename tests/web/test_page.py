"""Both views of the page, in headless Chromium, against `naval serve`."""

import json
import re
import subprocess
import sys
import time
from dataclasses import asdict
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browsing import DESKTOP, HOSTILE, PHONE, Visitor
from support.linear_captains import linear_captain
from support.sample_battles import play_randomly

from naval_env import Battle, load_captain, load_replay, review
from naval_env.captains import shipped_captains
from naval_env.rules import load_ruleset, ruleset_names

expect.set_options(timeout=30_000)
RELEASED_STORAGE = Path(__file__).parents[1] / "released" / "0.1" / "local-storage.json"


def brigs(first=None, second=None, **keys):
    """The players' Heron declares first. Each brig rolls +5 at the helm and +3 to hit AC 15, and has 7 Integrity."""
    ships = [{"base": "brig", "name": "Heron", **(first or {})}, {"base": "brig", "name": "Otter", **(second or {})}]
    return {"declares_first": 0, "hazards": False, "criticals": False, "ships": ships, **keys}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Its own captain, `cadet`, always Evades and gives no Order."""
    folder = tmp_path_factory.mktemp("own")
    (folder / "tub.toml").write_text('name = "Tub"\nmax_integrity = 11')
    cadet = linear_captain(likes={"evade": 1, "done": 1}, value=0.25).save(folder / "cadet")
    command = [sys.executable, "-m", "naval_env", "serve", "--port=0", f"--captain=cadet={cadet}", f"--ships={folder}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def visitor(browser, address, request):
    """Tests share a tab, since opening one costs more than most of them."""
    with browser.new_context(**getattr(request, "param", DESKTOP), reduced_motion="reduce") as context:
        yield Visitor(context.new_page(), address)


@pytest.fixture
def user(visitor):
    yield visitor
    visitor.page.evaluate("localStorage.clear()")
    problems, visitor.problems = visitor.problems, []
    assert problems == []


def sit_down(gm, sheet):
    """At the table, against `cadet`, with every roll typed in."""
    gm.visit("table")
    gm.choose("NPC captain", "cadet")
    gm.begin(sheet)
    gm.page.get_by_label("Roll the NPC").uncheck()


def saved_replay(user, tmp_path):
    with user.page.expect_download() as download:
        user.click("Save the replay")
    download.value.save_as(file := tmp_path / "replay.json")
    return file


def test_a_fight_is_saved_as_a_replay_and_reviewed_even_after_a_reload(user, tmp_path):
    user.visit("play")
    user.choose("Captain of Patience", "cadet")
    user.begin(brigs({"name": HOSTILE}, round_limit=1, range="short"))
    user.act("hold-steady", "done")
    user.reload()
    file = saved_replay(user, tmp_path)
    assert [line.rstrip(".") for line in load_replay(file).log] == [line.rstrip(".") for line in user.log()]
    user.click("Review the battle")
    reviewed = review(file)
    assert reviewed.text in user.text(".review")
    assert HOSTILE in user.text(".swings figcaption")
    assert user.page.locator(".swings polyline").count() == 2
    assert user.page.locator(".swings svg").bounding_box()["width"] > 250


def test_the_tables_replay_has_its_marks_and_nothing_that_was_undone(user, tmp_path):
    sit_down(user, brigs(second={"condition": {"integrity": 1}, "breaks": False}))
    user.act("flee")
    user.click("Undo")
    user.act("hold-range")
    user.click("Integrity, one less", user.card(1))
    steps = load_replay(saved_replay(user, tmp_path)).steps
    assert steps == ["hold-range", {"ship": 1, "mark": {"integrity": 0}}]


def test_a_fight_is_played_to_its_end_and_survives_a_reload(user):
    user.visit("play")
    user.choose("Captain of Patience", "cadet")
    user.begin(brigs(round_limit=1, range="short"))
    assert "Cadet" in user.card(1).inner_text()
    user.act("hold-steady")
    assert "Otter declares Evade." in user.log()
    user.page.locator('[data-opens="fire:0"]').click()
    user.press("Escape", "Enter")  # which closes its variants, and opens them again
    user.act("fire:0:rigging")
    before = user.text("main")
    assert "Fire the Cannon at Otter's rigging" in user.text(".plan")
    user.reload()
    assert user.text("main") == before
    user.act("done")
    assert any(line.startswith("Heron rolls to hit") for line in user.log())
    user.press("Enter")  # once too often
    assert user.text(".outcome") == "A draw"
    assert "round limit" in user.text(".turn")

    user.click("New battle")
    user.choose("You command", "nobody")
    user.begin()  # from a panel that is taller than the window
    user.click("Step forward")
    assert user.log()[1].startswith("Heron declares")
    user.click("Step back")
    assert user.log() == ["Round 1"]


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_ruleset_is_fought_from_its_scene_and_its_legal_actions(user, ruleset):
    user.visit("play")
    user.choose("Rules", ruleset)
    user.page.get_by_role("combobox", name="Captain of").select_option("random")
    user.page.get_by_label("Seed").fill("1")
    user.begin()
    for _ in range(2):
        battle = Battle(user.sheet())
        scene = battle.scene()
        assert (battle.ruleset, battle.to_move) == (load_ruleset(ruleset), 0)
        assert user.text(".chart h1") == scene.title
        assert user.page.locator(".vessel, .token").count() == len(scene.cards)
        assert [user.track(1, each.label) for each in scene.cards[1].tracks] == [t.value for t in scene.cards[1].tracks]
        offered = user.page.locator("[data-action]").evaluate_all("all => all.map(each => each.dataset.action)")
        labels = {each["action"]: each["label"] for each in battle.choices()}
        assert user.page.locator("[data-action] b").all_inner_texts() == [labels[action] for action in offered]
        user.act(offered[0])
    assert len(user.log()) > 1


def test_every_legal_action_can_be_reached_through_the_folds(user):
    legal = Battle(brigs({"base": "caravel"}, {"base": "caravel"}, phase="orders", range="short")).legal()
    user.visit("play")
    walk = """async (legal) => {
        const { arrange } = await import("./choices.js");
        const under = (stem) => arrange(legal, stem).flatMap((tile) => tile.more ? under(tile.stem) : [tile.action]);
        return [under(""), arrange(legal).length];
    }"""
    reached, at_a_glance = user.page.evaluate(walk, legal)
    assert sorted(reached) == sorted(legal)
    assert at_a_glance < 16 < len(legal) / 2


def test_two_captains_run_by_themselves_to_the_end(user):
    user.visit("play")
    user.choose("You command", "nobody")
    user.choose("Captain of Sea Wolf", "cadet")
    user.choose("Captain of Patience", "cadet")
    user.begin(brigs(round_limit=1))
    user.click("Run")
    expect(user.page.locator(".outcome")).to_have_text("A draw")
    assert [line for line in user.log() if " declares " in line] == ["Heron declares Evade.", "Otter declares Evade."]
    expect(user.page.get_by_role("button", name="Run")).to_be_visible()


def test_a_replay_is_stepped_through_and_an_edited_one_is_refused(user, tmp_path):
    battle, captain = Battle(brigs({"name": HOSTILE}), seed=2), load_captain("veteran")
    while not battle.result:
        battle.play(*captain.move(battle))
    battle.save(tmp_path / "fight.json")
    saved = (tmp_path / "fight.json").read_bytes()
    user.visit("play")
    user.load("Open a replay", "fight.json", saved.replace(b'"seed": 2', b'"seed": 3'))
    assert "checksum" in user.text("[role=alert]")
    user.load("Open a replay", "fight.json", saved)
    assert (user.track(0, "Integrity"), user.track(1, "Integrity")) == (7, 7)
    user.page.get_by_label("Moment").press("End")
    assert [line.rstrip(".") for line in user.log()] == [line.rstrip(".") for line in battle.log]
    assert user.track(1, "Integrity") == battle.sheet()["ships"][1]["condition"]["integrity"]
    assert user.page.locator("main img").count() == 0


def test_a_replay_that_todays_rules_part_from_is_shown_as_it_was_recorded(user, tmp_path, monkeypatch):
    monkeypatch.setattr("naval_env.rules.hybrid.helm.ROUTINE_DC", 2)  # which the server knows nothing of
    battle = play_randomly(Battle(brigs(), seed=2))
    battle.save(tmp_path / "fight.json")
    user.visit("play")
    user.load("Open a replay", "fight.json", (tmp_path / "fight.json").read_bytes())
    assert "Today's rules part from this replay in round" in user.text(".parting")
    user.page.get_by_label("Moment").press("End")
    assert [line.rstrip(".") for line in user.log()] == [line.rstrip(".") for line in battle.log]
    assert user.text(".request").startswith(battle.result.text)


def test_the_shipped_ranks_are_offered_as_difficulties(user):
    ranks = [name for name in ("midshipman", "lieutenant", "commodore", "admiral") if name in shipped_captains()]
    user.visit("play")
    assert user.page.locator(".rank b").all_inner_texts() == [name.capitalize() for name in ranks]
    user.page.locator(".rank").last.click()
    user.begin()
    assert user.card(1).locator(".commander").inner_text() == "Admiral"


def test_ships_are_chosen_typed_in_and_loaded(user):
    user.visit("table")
    assert user.card(0).get_by_label("Class").first.input_value() == "brig"
    user.choose("Class", "tub", user.card(0))
    user.card(1).get_by_text("Stats").click()
    user.card(1).get_by_label("Integrity when whole", exact=True).fill("101")
    expect(user.page.locator(".warnings")).to_contain_text("Patience, Integrity when whole 101")
    user.card(1).get_by_label("Integrity when whole", exact=True).fill("9")
    user.click("Add to Batteries", user.card(1))
    user.choose("Weapon", "Ballista", user.card(1).get_by_role("group", name="Batteries 3"))
    user.click("Add a ship to the second side")
    user.load("Load a ship", "bad.toml", b"sped = 30", user.card(2))
    assert "sped" in user.text("[role=alert]")
    user.load("Load a ship", "Gull.TOML", '\ufeffName = "Möwe"\r\nMax-Integrity = 4\r\n'.encode(), user.card(2))
    user.reload()
    user.begin()
    assert [user.track(ship, "Integrity") for ship in range(3)] == [11, 9, 4]
    ships = user.sheet()["ships"]
    assert (ships[1]["batteries"][2]["name"], ships[2]["name"]) == ("Ballistae", "Möwe")


def stat(user, ship, label):
    return user.card(ship).get_by_label(label, exact=True).first


def test_a_design_outlasts_another_scenario_rules_and_class_and_is_kept_for_later(user):
    user.visit("table")
    user.card(0).get_by_text("Stats").click()
    stat(user, 0, "Speed").fill("55")
    user.choose("Scenario", "pursuit")
    user.choose("Class", "Sea Wolf (yours)", user.card(1))
    assert (stat(user, 1, "Speed").input_value(), stat(user, 1, "Name").input_value()) == ("55", "Sea Wolf")
    user.choose("Scenario", "duel")
    user.choose("Rules", "d20")
    user.choose("Rules", "hybrid")
    assert stat(user, 0, "Speed").input_value() == "55"
    stat(user, 0, "Speed").fill("60")
    user.choose("Class", "sloop", user.card(0))
    assert "Sea Wolf (2)" in user.text(".shelved")

    user.visit("play")
    user.choose("Class", "Sea Wolf (yours)", user.card(0))
    user.choose("Class", "Sea Wolf (2) (yours)", user.card(1))
    user.choose("Temperament", "cautious", user.card(1))
    user.begin()
    assert [(ship["speed"], ship.get("temperament")) for ship in user.sheet()["ships"]] == [
        (55, None),
        (60, "cautious"),
    ]


def test_a_fight_is_built_to_order_from_the_game_masters_ships(user):
    user.visit("table")
    user.choose("NPC captain", "veteran")
    user.choose("Enemies", "Your ships")
    user.page.get_by_label("Its chance to win").fill("60")
    user.click("Find three fights")
    fight = user.page.locator(".fights li").first
    user.click("Use this fight", fight)
    assert 55 <= int(re.search(r"Sea Wolf wins (\d+)%", fight.inner_text())[1]) <= 65
    temperament = fight.locator("h3").inner_text().split()[-1]
    user.begin()
    assert {(ship["name"][:3], ship["temperament"]) for ship in user.sheet()["ships"][1:]} == {("Tub", temperament)}


def test_a_fight_is_built_where_the_distance_suits_only_the_scenarios_own_enemy(user):
    user.visit("table")
    user.choose("Rules", "chase")
    user.choose("Scenario", "chase-deep")
    user.choose("NPC captain", "veteran")
    user.click("Find three fights")
    expect(user.page.locator("main")).to_contain_text("suits only its own ships", timeout=60_000)
    user.click("Use this fight", user.page.locator(".fights li").first)
    user.begin()
    assert user.sheet()["distance"] == 200


def test_what_was_typed_outlasts_another_file_and_another_ship(user):
    user.visit("table")
    for name in ("First", "Second"):
        user.load("Load a sheet", "fight.json", brigs())
        stat(user, 1, "Name").fill(name)
        stat(user, 1, "Name").blur()
    user.choose("Scenario", "fight.json")
    assert stat(user, 1, "Name").input_value() == "First"
    user.choose("Scenario", "fight.json (2)")
    stat(user, 1, "Name").fill("Villain")
    user.choose("Scenario", "pursuit")
    user.choose("Scenario", "fight.json (2)")
    user.load("Load a ship", "gull.json", {"base": "sloop", "name": "Gull"}, user.card(1))
    assert "Villain" in user.text(".shelved")


def test_a_new_battle_sets_the_running_one_aside(user):
    sit_down(user, brigs())
    user.act("close")
    before = user.text(".game")
    user.click("New battle")
    user.begin(brigs({"name": "Gull"}))
    user.click("New battle")
    user.reload()
    assert "Heron against Otter, round 1" in user.text(".kept")
    user.click("Go on")
    assert user.text(".chart") in before
    assert user.log() == ["Round 1", "Heron declares Close on Otter."]


def test_a_mistake_is_told_at_its_box_until_it_is_mended(user):
    user.visit("table")
    for scenario in ("piracy", "boarding-action", "heroes"):
        user.choose("Scenario", scenario)
        assert user.page.locator(".warnings li").count() == 0
    user.card(0).get_by_text("Stats").click()
    (salvo := user.card(0).get_by_role("group", name="Batteries 2").get_by_label("Salvo")).fill("900")
    user.card(0).get_by_text("Stats").click()
    user.click("Begin the battle")
    expect(salvo).to_be_focused()
    expect(salvo).to_have_accessible_description("Should be a whole number from 0 to 500.")
    assert user.text(".warnings") == "Second Chance, Ballista, Salvo 900: should be a whole number from 0 to 500."
    salvo.fill("")
    expect(user.page.locator(".note.bad, .warnings li, [role=alert]")).to_have_count(0)

    for label, usual in (
        ("Integrity when whole", "6"),
        ("Count", "2"),
    ):  # the caravel's, where the defaults are 5 and 1
        stat(user, 0, label).fill("")
        assert stat(user, 0, label).get_attribute("placeholder") == usual
    user.begin()
    assert [(ship := user.sheet()["ships"][0])["max_integrity"], ship["batteries"][0]["count"]] == [6, 2]


def test_the_servers_keys_are_put_in_a_game_masters_words(user):
    said = {
        "ships[0].batteries[1]: `salvo` is for one weapon.": "Heron, battery 2: Salvo is for one weapon.",
        "sheet: ships[1].condition.nets_raised = true: needs more.": "The second ship, Nets raised ticked: needs more.",
        "sheet: round = 9: at most `round_limit`, as ship 0 has.": "Round 9: at most Round limit, as Heron has.",
        "Beware: enemy.batteries.0.salvo is 132.": "Beware: the enemy\u2019s battery 1 salvo is 132.",
    }
    user.visit("play")
    reword = "async (lines) => { const { plainly } = await import('./mistakes.js'); return lines.map(%s) }"
    assert user.page.evaluate(reword % "(line) => plainly(line, { ships: [{ name: 'Heron' }] })", [*said]) == [
        *said.values()
    ]


def test_a_sheet_that_names_no_rules_is_hybrid_and_a_ship_keeps_its_seat(user):
    user.visit("table")
    user.choose("Rules", "spelljammer")
    user.load("Load a ship", "gull.toml", b"tons = 30", user.card(1))
    user.begin()
    assert [ship["hex"] for ship in user.sheet()["ships"]] == [[0, 0], [12, 2]]  # as the duel has them
    user.click("New battle")
    user.begin({"ships": [{}, {}]})
    assert user.sheet()["ruleset"] == "hybrid"


@pytest.mark.parametrize("target", ['[data-action="evade"]', ".faces button >> nth=9"])
def test_a_double_click_counts_once(user, target):
    sit_down(user, brigs(declares_first=0 if "evade" in target else None))
    user.page.locator(target).hover()
    at, before = user.page.locator(target).bounding_box(), len(user.log())
    # Both clicks bear the times of a double click, however slow this machine is.
    session, start = user.page.context.new_cdp_session(user.page), time.time()
    for clicks in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            where = {"x": at["x"] + 9, "y": at["y"] + 9, "button": "left", "timestamp": start + 0.16 * clicks}
            session.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": clicks, **where})
        user.wait()
    assert len(user.log()) == before + 1


def test_a_sheet_downloaded_between_two_rolls_goes_on_from_that_moment(user):
    user.visit("table")
    user.choose("The NPC commands", "0")
    user.begin(brigs({"declared": "hold-steady"}, meta=[1, 2]))
    user.act("evade")
    moment, sheet = user.text(".game"), user.sheet()
    assert ("Heron rolls a Helm Check" in moment, Battle(sheet).to_move) == (True, 1)
    user.page.evaluate("localStorage.clear()")
    user.visit("table")
    user.begin(sheet)
    assert (user.text(".game"), user.sheet()) == (moment, sheet)


def test_the_npcs_dice_stand_when_the_players_retype_theirs(user):
    user.visit("table")
    user.begin(brigs({"declared": "evade"}))
    user.page.get_by_text("Choose for it").click()
    user.act("evade")
    shown = set()
    for face in (3, 17, 4, 18):
        user.roll(face)
        shown |= {line for line in user.log() if line.startswith("Otter rolls a Helm Check")}
        user.press("Control+z")
    assert len(shown) == 1


def test_a_round_at_the_table_by_keyboard_with_undo_and_a_reload(user):
    sit_down(user, brigs())
    user.page.locator('[data-action="evade"]').focus()
    user.press("Tab", "Enter")
    assert "Heron declares Hold Steady." in user.log()
    expect(user.page.get_by_role("button", name="Carry it out")).to_be_focused()
    assert "Evade" in user.text(".advice")
    assert "+0.25" in user.text(".advice")
    assert "“Evade”" in user.text(".advice .reason")
    assert user.page.locator(".worths .chosen").text_content().startswith("Its choice. Evade")
    user.press("Enter", "2", "1", "Enter")
    assert "from 1 to 20" in user.text("[role=alert]")
    user.press("Backspace", "Enter")  # Heron's Helm Check fails, with a 2
    waiting = user.text(".game")
    assert "Otter must roll a Helm Check" in waiting
    user.reload()
    assert user.text(".game") == waiting
    user.page.get_by_label("or total").fill("6")
    user.press("Enter")
    assert "Otter rolls a Helm Check: 1 + 3 Crew Quality + 2 Handling = 6 against DC 12, a failure." in user.log()

    user.act("fire:0", "aim:0", "done")
    user.click("Carry it out")
    user.roll(20)  # the Aim
    user.click("15, for a total of 18")
    while "must roll" in user.text(".turn"):
        user.click("Roll for me")
    assert user.text(".chart h1") == "Round 2, Helm Phase"
    assert user.track(1, "Integrity") < 7
    after = user.text(".game")
    user.press("Control+z")
    assert (user.text(".chart h1"), user.track(1, "Integrity")) == ("Round 1, Orders Phase", 7)
    user.reload()
    user.click("Redo")
    assert user.text(".game") == after


def test_the_npcs_dice_are_rolled_for_it_unless_told_otherwise(user):
    user.visit("table")
    user.choose("The NPC commands", "0")
    user.begin()
    assert user.log()[1].startswith("Sea Wolf rolls initiative")
    assert user.text(".request").startswith("Patience must roll initiative")


def test_a_table_that_rolls_by_itself_marks_what_happened(user):
    sit_down(user, brigs())
    user.choose("Range", "Short", user.card(1))
    user.click("Skip to the Orders")
    user.page.get_by_text("What will Otter do?").click()
    assert "Finish this round's plan" in user.text(".advice")
    user.card(1).get_by_label("Integrity, one less").dblclick()
    user.click("Fires, one more", user.card(0))
    user.click("Cannon: Reload boxes, one more", user.card(0))
    user.click("Rigging Damaged", user.card(1))
    assert "Marked on Otter. Integrity: 5 (was 6)." in user.log()
    user.click("Skip to the round's end")
    heron, otter = (sheet := user.sheet())["ships"]
    assert (sheet["round"], sheet["phase"], otter.get("range", sheet["range"])) == (2, "helm", "short")
    assert (otter["condition"]["integrity"], otter["condition"]["rigging_damaged"]) == (5, True)
    assert (len(heron["condition"]["fires"]), heron["batteries"][0]["condition"]["reload_boxes"]) == (1, 1)

    user.click("Skip to the Orders")
    user.card(1).get_by_role("spinbutton", name="Integrity", exact=True).fill("0")
    user.press("Enter")
    user.click("Integrity, one less", user.card(0))  # by the loser's last broadside
    user.click("Skip to the round's end")
    assert user.text(".outcome") == "Heron won"
    told = " ".join(user.text(".tallies").split())  # a brig has 50 hit points to an Integrity, at 20 gp and a day each
    assert "Hull hit points to repair 100 350 Repairs in port 2,000 gp, 100 days 7,000 gp, 350 days" in told
    for _ in range(3):
        user.click("Undo")
    assert user.track(1, "Integrity") == 5


def test_who_won_follows_the_fates_even_in_a_result_that_the_first_release_stored(user):
    battle = Battle(brigs({"objective": "plunder"}, {"objective": "run", "condition": {"flooding": 2}}))
    result = {key: getattr(battle.result, key) for key in ("ending", "payoffs", "rounds", "tallies")}
    frames, position = [{"scene": asdict(battle.scene()), "lines": 0}], {"sheet": battle.sheet(), "result": result}
    game = {"captains": ["veteran", "veteran"], "log": [], "frames": frames, "at": 0, "position": position}
    stored = json.loads(json.loads(RELEASED_STORAGE.read_text())["naval-env.play"])
    stored["state"]["game"] = game
    user.visit("table")
    user.page.evaluate("text => localStorage['naval-env.play'] = text", json.dumps(stored))
    user.visit("play")
    assert (result["payoffs"], user.text(".outcome")) == ((-0.5, -1), "Heron won")


def test_a_mark_has_its_consequences_and_waits_for_the_players_dice(user):
    sit_down(user, brigs({"condition": {"fires": ["escalated"], "breaches": 1}}))
    user.click("Fires, one more", user.card(0))
    user.choose("Second Fire", "spreading", user.card(0))
    user.click("Fires, one less", user.card(0))
    user.click("Hull Breaches, one more", user.card(0))
    assert (user.sheet()["ships"][0]["condition"]["fires"], user.track(0, "Flooding")) == (["escalated"], 1)
    user.card(0).get_by_role("spinbutton", name="Integrity", exact=True).fill("2")
    user.press("Enter")
    user.reload()
    assert user.text(".request").startswith("Heron must roll a Break test")
    expect(user.card(1).get_by_label("Integrity, one less")).to_be_disabled()
    user.roll(1)
    assert (user.track(0, "Integrity"), "Broken" in user.card(0).locator(".conditions").inner_text()) == (2, True)


def test_ships_are_moved_by_marks_under_the_chase_and_spelljammer_rules(user):
    user.visit("table")
    user.begin(Battle("chase-duel", seed=1).sheet())
    user.choose("Distance in feet", "50", user.card(1))
    user.choose("Heading", "away", user.card(0))
    assert ((sheet := user.sheet())["distance"], sheet["ships"][0]["heading"]) == (50, "away")
    user.click("New battle")
    user.begin({"ruleset": "spelljammer", "initiative": 0, "ships": [{}, {}]})
    user.click("Hex, east, one less", user.card(1))
    user.click("Speed, one more", user.card(1))
    user.choose("Facing", "north-west", user.card(1))
    assert [user.sheet()["ships"][1][key] for key in ("hex", "speed", "facing")] == [[11, 0], 1, "north-west"]


def test_a_mark_keeps_the_rolls_that_still_apply(user):
    sit_down(user, brigs({"declared": "evade"}))
    user.click("Carry it out")
    user.roll(13)
    user.click("Hull Breaches, one more", user.card(0))
    assert user.log()[-2].startswith("Heron rolls a Helm Check: 13 ")
    user.click("Morale Shaken", user.card(0))  # which changes what Heron rolls
    assert user.text(".request").startswith("Heron must roll a Helm Check")


def test_the_odds_follow_the_position(user):
    sit_down(user, brigs())
    user.choose("NPC captain", "veteran")

    def wins():
        user.wait()
        expect(user.page.locator(".odds")).to_have_attribute("aria-busy", "false")
        return int(user.text(".chances .flag-0 b").rstrip("%"))

    user.click("Show the odds")
    assert 30 < wins() < 60  # the ships and their captains are alike
    user.card(1).get_by_label("Integrity, one less").click(click_count=5)
    assert wins() > 70
    user.page.get_by_text("How it ends").click()
    assert re.match("Otter (struck its colours|foundered)", user.text(".odds .shares"))

    user.click("New battle")
    user.begin()
    held = []
    user.page.route("**/v1/odds", lambda route: held.append(route), times=1)
    user.click("Show the odds")
    assert "%" not in user.text(".odds")
    held[0].continue_()


def test_what_is_stored_has_a_version_and_another_is_not_overwritten(user):
    sit_down(user, brigs())
    stored = json.loads(user.page.evaluate("localStorage['naval-env.table']"))
    assert stored["version"] == 1
    newer = json.dumps(stored | {"version": 2})
    user.page.evaluate("text => localStorage['naval-env.table'] = text", newer)
    user.reload()
    assert "another version" in user.text("[role=alert]")
    user.begin()
    assert user.page.evaluate("localStorage['naval-env.table.unread']") == newer


def test_battles_that_the_first_release_stored_go_on(user):
    stored = json.loads(RELEASED_STORAGE.read_text())
    user.visit("play")
    user.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    for view in ("table", "play"):
        user.visit(view)
        assert ("Heron declares Close on Otter." in user.log(), user.track(0, "Integrity")) == (True, 5)
    user.act("done")
    assert "Round 2" in user.log()


def test_what_the_second_release_stored_goes_on(user):
    stored = json.loads((RELEASED_STORAGE.parents[1] / "0.2" / RELEASED_STORAGE.name).read_text())
    user.visit("play")
    user.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    user.visit("table")
    assert user.text(".request").startswith("Heron must roll a Helm Check")
    user.visit("play")
    assert ("Heron declares Close on Otter." in user.log(), user.track(0, "Integrity")) == (True, 9)
    user.click("New battle")
    assert "Heron (yours)" in user.card(0).get_by_role("combobox", name="Class", exact=True).text_content()


@pytest.mark.parametrize("coordinates", [False, True])
def test_a_table_that_the_first_release_stored_between_two_rolls_goes_on(user, coordinates):
    """That release went straight to the guns, where a captain who Coordinates is now asked first."""
    heron = {"orders": 4, "officers": [{"stations": ["captain"]}]}
    battle = Battle(brigs(heron, phase="orders", range="short"), dice="manual")
    battle.play("fire:0", "fire:1", "brace", *["coordinate"] * coordinates, "done")
    asked = "Heron must roll to hit: d20 + 3 Crew Quality against AC 15."
    step = {"sheet": battle.sheet(), "actions": ["done"], "rolls": [[7]], "asked": [asked]}
    stored = json.loads(json.loads(RELEASED_STORAGE.read_text())["naval-env.table"])
    stored["state"]["game"]["steps"][-1] |= step
    user.visit("play")
    user.page.evaluate("text => localStorage['naval-env.table'] = text", json.dumps(stored))
    user.visit("table")
    if coordinates:
        user.act("done")
    assert user.text(".request") == asked
    assert sum(line.startswith("Heron rolls to hit: 7 ") for line in user.log()) == (not coordinates)


def test_a_second_tab_keeps_up_and_a_lost_server_loses_nothing(user):
    sit_down(user, brigs())
    other = Visitor(user.page.context.new_page(), user.address)
    other.visit("table")
    other.act("close")
    expect(user.page.get_by_role("log")).to_contain_text("Heron declares Close")
    other.page.route("**/v1/play", lambda route: route.abort(), times=1)
    other.click("Integrity, one less", other.card(0))
    assert ("does not answer" in other.text("[role=alert]"), other.track(0, "Integrity")) == (True, 7)
    other.click("Integrity, one less", other.card(0))
    assert other.track(0, "Integrity") == 6
    other.page.close()


@pytest.mark.parametrize("visitor", [PHONE], indirect=True, ids=["phone"])
@pytest.mark.parametrize("view", ["play", "table"])
def test_a_name_that_is_html_stays_text_and_fits_a_phone(user, view):
    name = HOSTILE + "W" * 60
    named = {"name": name, "description": name, "batteries": [{"name": name}], "officers": [{"name": name}]}
    user.visit(view)
    user.load("Load a sheet", "sheet.json", brigs(named, {"name": HOSTILE}))
    assert not user.overflows()
    user.begin()
    user.page.locator('[data-action="close"]').tap()
    user.wait()
    user.card(0).get_by_text("Stat block").tap()
    assert user.card(0).locator("h2").text_content() == name
    assert any(line.startswith(f"{name} declares Close") for line in user.log())
    assert name in user.card(0).locator("pre").text_content()
    assert user.page.locator("main img").count() == 0
    assert not user.overflows()


@pytest.mark.parametrize("visitor", [PHONE], indirect=True, ids=["phone"])
def test_on_a_phone_begin_and_a_moves_effect_are_in_view(user):
    user.visit("table")
    user.load("Load a sheet", "sheet.json", brigs())
    expect(user.page.locator(".begin")).to_be_in_viewport(ratio=1)
    user.begin()
    user.page.locator("[data-action]").last.evaluate("choice => choice.scrollIntoView({ block: 'center' })")
    user.act("parting-shot")
    expect(user.page.locator(".sea")).to_be_in_viewport(ratio=1)
    expect(user.page.get_by_text("Heron declares Parting Shot")).to_be_in_viewport()
