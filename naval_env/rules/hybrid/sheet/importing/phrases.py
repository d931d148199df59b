"""Figures as 5e's books print them. Each reader takes the whole of its text or raises a ValueError that says why."""

import math
import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction

from naval_env.core.errors import brief
from naval_env.rules.hybrid.sheet.importing.blocks import Roll, Speed, modifier_of
from naval_env.rules.hybrid.terms import DamageType

MAX_PHRASE = 300
MAX_FIGURE = 1_000_000
SLOWEST_IN_FEET = 10
# In feet, or feet a round, as 5e rounds them: 5 feet are 1.5 metres, and a speed of 30 feet is 3 miles an hour.
FEET = {"ft": Fraction(1), "m": Fraction(10, 3), "mi": Fraction(5280), "km": Fraction(10_000, 3)}
PACES = {"ft": FEET["ft"], "m": FEET["m"], "mph": Fraction(10), "kph": Fraction(25, 4), "knots": Fraction(23, 2)}
PACES["miles a day"] = PACES["mph"] / 24

_WHOLE = r"(?:\d{1,3}(?:[, ]\d{3})+|\d+)"
_NUMBER = rf"(?:(?:\d+ )?\d/[1-9]|{_WHOLE}(?:\.\d{{1,2}})?)"
_UNITS = {
    "miles a day": r"mi(?:les?)?\.? ?(?:/|per|a) ?day",
    "mph": r"mph|mi(?:les?)?\.? ?(?:/|per|an) ?h(?:ou)?r?",
    "kph": r"kph|km ?/ ?h",
    "knots": r"knots?|kn|kts?",
    "ft": r"ft|feet|foot|'",
    "m": r"m|met(?:er|re)s?",
}
_UNIT = "(?:" + "|".join(f"(?:{spellings})" for spellings in _UNITS.values()) + r")(?![a-z])\.?"
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of emoji
_NOTHING = ("", "-", "none", "n/a")
_DAMAGE_WORDS = re.compile(rf"\b(?:{'|'.join(DamageType.labels())}|damage|hit)\b[.:]?")


def plain(given: object) -> str:
    """Lower case, with single spaces, plain dashes and fractions such as ½ written out."""
    if isinstance(given, bool) or not isinstance(given, str | int | float) or len(text := str(given)) > MAX_PHRASE:
        raise ValueError(f"should be a number, or text of at most {MAX_PHRASE} characters")
    text = unicodedata.normalize("NFKC", re.sub("([¼-¾])", r" \1", text)).casefold().replace("\u2044", "/")
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", text).replace("\u2019", "'").split())


def one_line(name: str) -> str:
    """A name that is safe to print and short enough for a sheet."""
    kept = (each if each.isprintable() or each in _JOINERS else " " for each in name[:100])
    return " ".join("".join(kept).split())


def is_nothing(given: object) -> bool:
    """A blank, or the dash that a table prints for none."""
    return given is None or (isinstance(given, str) and len(given) < MAX_PHRASE and plain(given) in _NOTHING)


def _amount(text: str) -> Fraction:
    amount = sum(map(Fraction, text.split() if "/" in text else [re.sub("[, ]", "", text)]), Fraction())
    if amount > MAX_FIGURE:
        raise ValueError(f"is above the limit of {MAX_FIGURE:,}")
    return amount


def rounded(amount: Fraction | float) -> int:
    return math.floor(amount + Fraction(1, 2))


def whole(given: object) -> int:
    """As in 15, "1,200" or "15 (wood)"."""
    if not (match := re.fullmatch(rf"\+?({_WHOLE})(?:\.00?)?(?: ?\(\D*\))?", plain(given))):
        raise ValueError("should be a whole number, such as 15")
    return int(_amount(match[1]))


def signed(given: object) -> int:
    text = plain(given).removesuffix(" to hit")
    return -whole(text[1:].strip()) if text.startswith("-") else whole(text)


def hit_points(given: object) -> tuple[int, int | None, int | None]:
    """The most, those left and the threshold, as in "300", "250/300" or "300 (damage threshold 15)"."""
    threshold = r"[,;]? ?\(?(?:damage threshold|threshold|dt):? ?(\d+)\)?"
    pattern = rf"(?:({_WHOLE}) ?/ ?)?({_WHOLE})(?:\.0)?(?: ?hp| hit points)?(?: ?\(\d+d[\d +-]+\))?(?:{threshold})?"
    if not (match := re.fullmatch(pattern, plain(given))) or not (most := whole(match[2])):
        raise ValueError('should be a whole number above 0, such as 300 or "300 (damage threshold 15)"')
    if match[1] and whole(match[1]) > most:
        raise ValueError('should give those left before the most, as in "250/300"')
    return most, whole(match[1]) if match[1] else None, whole(match[3]) if match[3] else None


def ability(given: object, lowest_score: int) -> int:
    """The modifier, from 18, "18 (+4)" or "+4". A bare number under `lowest_score` could be either."""
    text = plain(given)
    if match := re.fullmatch(r"(\d+) ?\(([+-]? ?\d+)\)", text):
        if modifier_of(whole(match[1])) != signed(match[2].replace(" ", "")):
            raise ValueError(f"a score of {match[1]} has the modifier {modifier_of(whole(match[1])):+}")
        return modifier_of(whole(match[1]))
    if text.startswith(("+", "-")):
        return signed(text)
    if (score := whole(text)) < lowest_score:
        raise ValueError(f'could be a score or a modifier. Write "{score} ({modifier_of(score):+})" or "+{score}"')
    if score > 30:
        raise ValueError("should be a score from 1 to 30")
    return modifier_of(score)


def _unit(text: str) -> str:
    return next(unit for unit, spellings in _UNITS.items() if re.fullmatch(rf"(?:{spellings})\.?", text))


def pace(amount: Fraction | float, unit: str) -> Speed:
    return Speed(rounded(amount * PACES[unit]), f"{float(amount):g} {unit}")


def speeds(given: object) -> list[Speed]:
    """Each one in such as "35 ft.", "2½ mph" or "sails 45 ft., oars 20 ft."."""
    text = plain(given)
    if re.fullmatch(_NUMBER, text):
        if 0 < _amount(text) < SLOWEST_IN_FEET:
            raise ValueError(f'could be feet or miles an hour. Write "{text} ft." or "{text} mph"')
        return [pace(_amount(text), "ft")]
    measure = rf"(?<![\d.,/-])({_NUMBER})[ -]?({_UNIT})"
    unread = r"\d|(?:/|\bper|\ban?) ?(?:s\b|sec|min|h\b|hr|hour|day)"
    if not (found := re.findall(measure, text)) or re.search(unread, re.sub(measure, "", text)):
        raise ValueError('should be a speed with its unit, such as "35 ft." or "2.5 mph"')
    return [pace(_amount(amount), _unit(unit)) for amount, unit in found]


def long_range(given: object) -> int:
    """In feet, from such as 480, "120/480 ft." or "200/800 ft. (can't hit targets within 60 ft. of it)"."""
    text = "/".join(map(plain, given)) if isinstance(given, list) and len(given) == 2 else plain(given)
    distance = rf"({_WHOLE}(?:\.\d)?) ?({_UNIT})?"
    match = re.fullmatch(rf"(?:range |reach )?(?:{distance} ?/ ?)?{distance}(?: ?\([a-z].*\))?", text)
    if not match or (unit := _unit(match[4] or match[2] or "ft")) not in FEET:
        raise ValueError('should be a range in feet, such as "120/480 ft."')
    if match[1] and _amount(match[1]) > _amount(match[3]):
        raise ValueError('should give the normal range before the long one, as in "120/480 ft."')
    return rounded(_amount(match[3]) * FEET[unit])


def formula(given: object, terms: Mapping[str, int] | None = None) -> Roll:
    """A sum of dice, numbers and `terms`, such as "2d10 + 4" or Foundry's "1d8[fire] + @mod"."""
    text, total = re.sub(r"\[[^\[\]]*\]", "", plain(given)), Roll({})
    for sign, term in re.findall(r"(^|[+-])([^+-]*)", "+" + text):
        term, factor = term.strip(), -1 if sign == "-" else 1
        if (dice := re.fullmatch(r"([1-9]\d{0,2})? ?d ?([1-9]\d{0,2})", term)) and factor > 0:
            total = total.plus(Roll({int(dice[2]): int(dice[1] or 1)}))
        elif re.fullmatch(r"\d{1,5}(\.0)?", term) or term in (terms or {}):
            total = total.plus(Roll({}, factor * (terms[term] if terms and term in terms else whole(term))))
        elif term:
            raise ValueError(f'{brief(term)} is neither dice nor a number. Write it like "3d10" or "27 (5d10)"')
    return total


def damage(given: object) -> Roll:
    """As in "3d10", "16 (3d10) piercing damage" or "27 (5d10) bludgeoning plus 7 (2d6) fire"."""
    total = Roll({})
    for part in re.split(r"\bplus\b|(?<=\)) *\+", _DAMAGE_WORDS.sub("", plain(given))):
        printed = re.fullmatch(r" *(\d+) ?\((.*)\) *", part)
        roll = formula(printed[2] if printed else part)
        if printed and abs(int(printed[1]) - roll.average) > 1:
            raise ValueError(f"{roll} averages {roll.average}, not {printed[1]}. Give one or the other")
        total = total.plus(roll)
    if total.average <= 0:
        raise ValueError('should be dice or a number above 0, such as "3d10"')
    return total


def damage_types(given: object) -> list[str]:
    return [word for word in re.findall("[a-z]+", plain(given)) if word in DamageType.labels()]


def complement(given: object) -> dict[str, int]:
    """The `crew` and `passengers` that a text such as "80 crew, 40 passengers" or "Crew: 80" names."""
    text, found = plain(given), {}
    after, before = rf"({_WHOLE}) (crew|passenger)s?\b", rf"(crew|passenger)s?:? ({_WHOLE})"
    pairs = re.findall(after, text) if text[:1].isdigit() else [pair[::-1] for pair in re.findall(before, text)]
    if re.search(r"\d", re.sub(after if text[:1].isdigit() else before, "", text)):
        return {}
    for number, who in pairs:
        found["crew" if who == "crew" else "passengers"] = whole(number)
    return found
