"""What the routes take and give, with the limits on the work that one request may ask for."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema
from typing_extensions import TypeAliasType

from naval_env.battles.results import Result
from naval_env.core.errors import brief
from naval_env.core.state import MAX_SHIPS
from naval_env.drawing import Scene
from naval_env.sheets.models import Model, Name, within

MAX_BODY_BYTES = 1_000_000
MAX_IMPORT_BYTES = 10_000_000  # Foundry exports the text of every spell
MAX_IMPORT_FILES = 8
MAX_ACTIONS = 1000
MAX_MARKS = 100
MAX_ROLLS = 1000
MAX_MOVES = 200  # by captains, in one request to play
ROLLOUTS_A_MOVE = 50  # a search counts as one more move for each so many
MAX_BATTLES = 10_000
MAX_BATTLE_ROUNDS = 300_000  # battles times the round limit
MAX_BATTLE_ROLLOUTS = 20_000  # battles times the captains' rollouts a decision
MAX_ENEMIES = 100
MAX_REPLAY_ACTIONS = 3000
MAX_REPLAY_ROLLS = 10_000
SEED_LIMIT = 2**53  # JavaScript's numbers are exact below this


def _sheet(given: Any) -> Any:
    if not isinstance(given, str | dict):
        raise ValueError(f"{brief(given)} should be a sheet, as an object, or a scenario's name.")
    return given


def _faces(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]  # the rules check them against the roll


# These have a schema by name, which `describe_service` fills in with what the server has.
Sheet = TypeAliasType("Sheet", Annotated[Any, AfterValidator(_sheet)])
CaptainName = TypeAliasType("CaptainName", str)
RulesetName = TypeAliasType("RulesetName", str)
Seed = Annotated[int, within(0, SEED_LIMIT - 1)]
_FACE = {"type": "integer", "minimum": 1}
Thrown = Annotated[Any, AfterValidator(_faces), WithJsonSchema({"anyOf": [_FACE, {"type": "array", "items": _FACE}]})]
MarkValue = Annotated[Any, WithJsonSchema({"type": ["integer", "boolean", "string"]})]  # the rules check it


class _Request(Model):
    model_config = ConfigDict(defer_build=False)  # FastAPI warns of a model that is built on first use


class AdviseRequest(_Request):
    captain: CaptainName
    sheet: Sheet
    ship: Annotated[int, within(0, MAX_SHIPS - 1)] | None = Field(None, description="Left out, the ship to move.")
    seed: Seed | None = Field(None, description="Makes a sampled move repeatable.")
    likeliest: bool = Field(False, description="Take the likeliest move, not a sample.")
    worths: bool = Field(True, description="Weigh the alternatives. Without that the advice is quicker.")


class Mark(_Request):
    """What the table settled about one ship."""

    ship: Annotated[int, within(0, MAX_SHIPS - 1)]
    values: dict[str, MarkValue] = Field(max_length=MAX_MARKS, description="By the names in `markable`.")


class PlayRequest(_Request):
    sheet: Sheet
    marks: list[Mark] = Field([], max_length=MAX_MARKS, description="Entered first, in turn.")
    actions: list[str] = Field([], max_length=MAX_ACTIONS, description="Played next, for whichever ship is to move.")
    seed: Seed | None = Field(None, description="For the dice and the captains' luck. Left out, a fresh one.")
    rolls: Annotated[list[Thrown], Field(max_length=MAX_ROLLS)] | None = Field(
        None, description="Real dice, even if empty. Each is the number that counts, or every face."
    )
    captains: list[CaptainName | None] = Field(
        [], max_length=MAX_SHIPS, description="By ship. They move after `actions`, until a ship with none must decide."
    )
    stop: Literal["move", "round"] | None = Field(None, description="Stop the captains after one move, or one round.")


class OddsRequest(_Request):
    sheet: Sheet
    captains: list[CaptainName] = Field(["veteran", "veteran"], min_length=2, max_length=2, description="By side.")
    battles: Annotated[int, within(1, MAX_BATTLES)] = 1000
    seed: Seed = 0


class EncounterRequest(_Request):
    party: dict[str, Any] = Field(description="A ship, or a sheet whose first ship it is.")
    win: Annotated[int, within(1, 99)] = Field(70, description="How often the party is to win, in percent.")
    ships: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=MAX_ENEMIES)] | None = Field(
        None, description="The enemies to choose from. Left out, the stock ships."
    )
    captain: CaptainName = "veteran"
    enemy_captain: CaptainName | None = Field(
        None, description="Left out, the strongest that is trained for the rules."
    )
    seed: Seed = 0


class CheckRequest(_Request):
    text: str = Field(description="A sheet or a lone ship: JSON if it begins with `{`, and otherwise TOML.")
    name: Name = Field("text", description="What messages call it.")
    ruleset: RulesetName | None = Field(None, description="For a text that does not name its own.")


class ImportedFile(_Request):
    text: str = Field(description="JSON if it begins with `{`, and otherwise TOML.")
    name: Name = Field("text", description="What messages call it.")


class ImportRequest(_Request):
    files: list[ImportedFile] = Field(
        min_length=1, max_length=MAX_IMPORT_FILES, description="A ship and Foundry characters, in any order."
    )
    ship: dict[str, Any] | None = Field(None, description="The ship that the characters join, if no file holds one.")
    ruleset: RulesetName | None = Field(None, description="The rules that it is wanted for.")


class ReplayRequest(_Request):
    text: str = Field(description="The content of a replay's file.")


class RecordRequest(_Request):
    sheet: Sheet
    steps: list[str | dict[str, Any]] = Field(max_length=MAX_REPLAY_ACTIONS, description="Of each `stretch`, in turn.")
    rolls: list[Thrown] = Field(max_length=MAX_REPLAY_ROLLS, description="Likewise.")
    captains: list[Name | None] = Field([], max_length=2, description="By side. Null is a person.")


class Recorded(BaseModel):
    text: str = Field(description="The content of a replay's file.")


class Stretch(BaseModel):
    """What one request has settled. A battle's stretches, end to end, make its replay."""

    steps: list[str | dict[str, Any]] = Field(description="Every action and mark, as a replay lists them.")
    rolls: list[list[int]] = Field(description="The faces of each.")


class Choice(BaseModel):
    action: str
    group: str = Field(description="Actions of one group belong together in a menu.")
    label: str = Field(description="A few words, for a button.")
    text: str


class Markable(BaseModel):
    name: str
    label: str = Field(description="As on the ship's card.")
    type: Literal["number", "flag", "choice", "skip"] = Field(description="A skip is marked as true, to pass a phase.")
    value: MarkValue
    least: int | None = Field(description="Of a number, like `most`.")
    most: int | None
    choices: list[int | str] | None
    at_hand: bool = Field(description="Whether it is among those that are marked most often.")
    about: str


class Played(BaseModel):
    ship: int
    action: str


class Term(BaseModel):
    reason: str
    amount: int


class Roll(BaseModel):
    purpose: str
    ship: int
    dice: str
    count: int
    sides: int
    edge: int = Field(description="1 for advantage, -1 for disadvantage.")
    advantages: list[str]
    disadvantages: list[str]
    modifier: int
    terms: list[Term] = Field(description="The named parts of the modifier.")
    dc: int | None
    faces: list[int]
    result: int | None = Field(description="Before the modifier. Null while the roll is pending.")
    total: int | None
    outcome: Literal["hit", "miss", "success", "failure"] | None
    attack: dict[str, Any] | None = Field(description="The fields of the event that announced this attack.")


class Event(BaseModel, extra="allow"):
    """Each kind has further fields, by the schemas of the sheet's ruleset."""

    kind: str
    ship: int
    text: str
    roll: Roll | None


class Pending(BaseModel):
    """To go on, send the answer's `sheet` with these `marks`, `actions` and `rolls`, and the new roll last."""

    roll: Roll
    text: str
    marks: list[Mark]
    actions: list[str]
    rolls: list[list[int]]
    log: list[str] = Field(description="What led up to the roll. It comes again in `log`, once it is on the sheet.")
    events: list[Event] = Field(description="The same as data.")


Bills = Annotated[
    list[dict[str, int] | None],
    Field(description="Once it is over, each ship's repairs: `hit_points`, and any `gold` and `days`. Null if lost."),
]


class Position(BaseModel):
    sheet: dict[str, Any] = Field(description="To send next time. It holds both sides' secrets.")
    seed: int = Field(description="To send next time.")
    names: list[str]
    round: int
    to_move: int | None
    legal: list[Choice]
    markable: list[list[Markable]] = Field(description="By ship, what can be marked on `sheet`.")
    played: list[Played] = Field(description="Secret Orders included, but not decisions with one legal answer.")
    events: list[Event]
    log: list[str] = Field(description="What is new, without the heading of the round that the request's sheet is in.")
    stretch: Stretch
    pending: Pending | None
    result: Result | None
    bills: Bills
    scene: Scene
    status: str
    stat_blocks: list[str]
    warnings: list[str]


class Frame(BaseModel):
    round: int
    log: list[str]
    scene: Scene


class Playback(BaseModel):
    names: list[str]
    captains: list[str | None] = Field(description="By side, where known. Null is a person.")
    frames: list[Frame]
    actions: list[str]
    rolls: list[dict[str, Any]] = Field(description="As the replay lists them.")
    sheet: dict[str, Any]
    result: Result | None
    bills: Bills
    parting: str | None = Field(description="Where today's rules part from the replay, if they do.")


class Entry(BaseModel, extra="allow"):
    name: str
    description: str
    rulesets: list[str]
    own: bool = Field(False, description="Whether it was named when the server started.")
