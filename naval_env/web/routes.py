"""The routes under /v1. None keeps anything between requests."""

import asyncio
from collections.abc import Callable, Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from naval_env.arena import reviews
from naval_env.arena.duels import DuelResult, duel
from naval_env.arena.encounters import Encounters, encounters_for, quick_captain, strongest_captain
from naval_env.arena.lineups import enemies_of, load_party
from naval_env.battles.aftermath import repair_bills
from naval_env.battles.authoring import Checked, check_table, sheet_schema
from naval_env.battles.battle import Battle
from naval_env.battles.importing import ImportedShip, import_sources, importer
from naval_env.battles.replay_format import Replay
from naval_env.battles.replays import open_replay
from naval_env.captains.advice import Advice
from naval_env.core.errors import NavalError
from naval_env.rules import DEFAULT_RULESET, load_ruleset
from naval_env.sheets.files import BYTE_ORDER_MARK, parse_data
from naval_env.sheets.importers import Source
from naval_env.web import messages, playing
from naval_env.web.errors import Error, Refusal, about
from naval_env.web.guards import GuardedRoute
from naval_env.web.roster import LISTS, Roster

router = APIRouter(
    prefix="/v1",
    route_class=GuardedRoute,
    responses={"4XX": {"model": Error, "description": "A refusal, with the field that it is about"}},
    generate_unique_id_function=lambda route: route.name,
)


async def _roster(request: Request) -> Roster:
    return request.app.state.roster


TheRoster = Annotated[Roster, Depends(_roster)]


@router.post("/advise", response_model=Advice)
def advise(request: messages.AdviseRequest, roster: TheRoster) -> JSONResponse:
    """A captain's whole move, up to the next roll. The status is 409 if something must happen at the table first."""
    scenario = roster.scenario(request.sheet)
    captain = roster.captain(request.captain, scenario.ruleset, "captain")
    with about("ship"):
        advice = captain.advise(scenario, **request.model_dump(exclude={"captain", "sheet"}))
    return JSONResponse(advice.as_dict())  # which spares a second trip to a thread, to validate it


@router.post("/play")
def play(request: messages.PlayRequest, roster: TheRoster) -> messages.Position:
    """Play actions from a sheet, and then let captains move. With neither, this gives the position."""
    return playing.play(request, roster)


@router.post("/odds")
async def odds(request: messages.OddsRequest, roster: TheRoster, http: Request) -> DuelResult:
    """How battles from here end, for the side of ship 0."""
    turn: asyncio.Lock = http.app.state.one_duel_at_a_time  # the rest wait here, and leave the threads to other routes
    async with turn:
        return await run_in_threadpool(_odds, request, roster)


def _odds(request: messages.OddsRequest, roster: Roster) -> DuelResult:
    scenario = roster.scenario(request.sheet)
    a, b = (roster.captain(name, scenario.ruleset, f"captains[{at}]") for at, name in enumerate(request.captains))
    opening = Battle(scenario, request.seed, "manual")
    with about("sheet"):
        if opening.result:
            raise NavalError("this battle is over, so it has no odds.")
    most = min(
        messages.MAX_BATTLE_ROUNDS // opening.opening["round_limit"],
        max(1, messages.MAX_BATTLE_ROLLOUTS // max(1, a.rollouts + b.rollouts)),
    )
    with about("battles"):
        if request.battles > most:
            raise NavalError(f"battles = {request.battles}: the limit is {most:,} with these captains and round_limit.")
        return duel(a, b, scenario, request.battles, request.seed)


@router.post("/encounter")
async def encounter(request: messages.EncounterRequest, roster: TheRoster, http: Request) -> Encounters:
    """Three fights that the party's ship wins about as often as is asked, or why there are fewer."""
    async with http.app.state.one_duel_at_a_time:
        return await run_in_threadpool(_encounter, request, roster)


def _encounter(request: messages.EncounterRequest, roster: Roster) -> Encounters:
    with about("party"):
        party = load_party(request.party, roster.ships)
    named = {"captain": request.captain, "enemy_captain": request.enemy_captain or strongest_captain(party.rules)}
    captains = []
    for field, name in named.items():
        with about(field):
            captains.append(quick_captain(roster.captain(name, party.rules, field)))
    with about("ships"):
        enemies = enemies_of(party, request.ships, roster.ships)
    with about("party"):
        return encounters_for(party, enemies, request.win, captains, request.seed)


@router.post("/check")
def check(request: messages.CheckRequest, roster: TheRoster) -> Checked:
    """Read the text of a sheet or a ship, spell it out, and warn of likely slips."""
    with about("ruleset"):
        rules = load_ruleset(request.ruleset or DEFAULT_RULESET)
    with about("text"):
        return check_table(_table_in(request.text, request.name), request.name, rules, roster.ships)


def _table_in(text: str, name: str) -> dict[str, Any]:
    return parse_data(text, name, is_json=text.removeprefix(BYTE_ORDER_MARK).lstrip().startswith("{"))


@router.post("/import")
def import_ship(request: messages.ImportRequest, roster: TheRoster) -> ImportedShip:
    """Convert a Foundry vehicle or a 5e stat block, with characters as officers. With nothing to convert, 409."""
    with about("ruleset"):
        if not (rules := load_ruleset(request.ruleset or DEFAULT_RULESET)).importer:
            raise Refusal(f"nothing is imported for the {rules.name} rules. See /v1/check.", "ruleset", 409)
    with about("files"):
        sources = [Source(file.name, _table_in(file.text, file.name)) for file in request.files]
        if len(sources) == 1 and not importer().is_foreign(sources[0].table):
            raise Refusal(
                f"{sources[0].name}: this is no Foundry export or 5e stat block. See /v1/check.", "files", 409
            )
        if request.ship is not None and all(importer().is_officer(source.table) for source in sources):
            sources.append(Source("ship", request.ship))
        return import_sources(sources, roster.ships)


@router.post("/replay")
def replay(request: messages.ReplayRequest) -> messages.Playback:
    """A frame for a replay's opening and for each action that has something to tell."""
    record, battle = _opened(request)
    facts = {"names": battle.names, "captains": record.captains, "sheet": battle.sheet(), "result": battle.result}
    facts |= {
        "actions": battle.actions,
        "rolls": battle.rolls,
        "parting": battle.parting,
        "bills": repair_bills(battle),
    }
    return messages.Playback.model_validate(facts | {"frames": list(_frames(battle))})


def _opened(request: messages.ReplayRequest) -> tuple[Replay, Battle]:
    with about("text"):
        record = Replay.from_data(parse_data(request.text, "replay", is_json=True), "replay")
        if len(record.actions) > messages.MAX_REPLAY_ACTIONS:
            raise NavalError(f"replay: it has more actions than the limit of {messages.MAX_REPLAY_ACTIONS:,}.")
        return record, open_replay(record, "replay", to_go_on=False)


@router.post("/record")
def record(request: messages.RecordRequest, roster: TheRoster) -> messages.Recorded:
    """Make a replay of a battle that was played through /v1/play, from its first sheet and each answer's `stretch`."""
    return messages.Recorded(text=playing.record(request, roster))


@router.post("/review")
async def review(request: messages.ReplayRequest, http: Request) -> reviews.Review:
    """A replay's chances round by round, each side's luck and choices, and its costliest choices."""
    async with http.app.state.one_duel_at_a_time:
        return await run_in_threadpool(_review, request)


def _review(request: messages.ReplayRequest) -> reviews.Review:
    _, battle = _opened(request)
    with about("text"):
        return reviews.review(battle)


def _frames(battle: Battle) -> Iterator[messages.Frame]:
    for at, frame in enumerate(battle.frames()):
        if frame.log or not at:
            yield messages.Frame(round=frame.round, log=frame.log, scene=frame.scene)
    if log := battle.narrate(battle.pending_history):
        yield messages.Frame(round=battle.round, log=log, scene=battle.scene())


def _lister(kind: str) -> Callable[..., Any]:
    async def entries(roster: TheRoster, ruleset: messages.RulesetName | None = None) -> list[messages.Entry]:
        with about("ruleset"):
            wanted = ruleset and load_ruleset(ruleset).name
        return [messages.Entry(**entry) for entry in roster.lists[kind] if not wanted or wanted in entry["rulesets"]]

    return entries


for _kind in LISTS:
    router.get(f"/{_kind}", name=_kind, description=f"The {_kind} that a request may name.")(_lister(_kind))


@router.get("/rulesets/{ruleset}/schema")
def schema(ruleset: messages.RulesetName) -> dict[str, Any]:
    """The JSON Schema of a ruleset's sheets."""
    with about("ruleset"):
        return sheet_schema(ruleset)
