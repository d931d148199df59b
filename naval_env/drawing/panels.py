"""A panel for each ship, and one for the log."""

from collections.abc import Sequence

from naval_env.core.wording import opens_round, shortened
from naval_env.drawing.pen import FAINT, FLAGS, GAP, HEIGHT, INK, MARGIN, PANEL, RULE, TONES, Pen, drawable, length
from naval_env.drawing.scene import Card, Tone, Track

CARD_HEIGHT = 216


def draw_card(pen: Pen, card: Card, flag: str, left: float, top: float, width: float) -> None:
    pen.box(left, top, width, CARD_HEIGHT, PANEL, 8)
    pen.box(left + 14, top + 12, 4, 36, flag, 2)
    left, width = left + 14, width - 28
    pen.text((left + 14, top + 20), card.name, 19, INK, width - 14, bold=True)
    pen.text((left + 14, top + 41), card.summary, 13, FAINT, width - 14)
    # The first track has whatever room the others' words leave it, up to twice as much as one of them.
    shares = [length(f"{track.label}  {track.value}/{track.most}", 13) + GAP for track in card.tracks]
    if shares:
        shares[0] = max(shares[0], min(width + GAP - sum(shares[1:]), 2 * max(shares)))
    for index, track in enumerate(card.tracks):
        unit = (width + GAP) / sum(shares)
        _draw_track(pen, track, left + unit * sum(shares[:index]), top + 65, unit * shares[index] - GAP)
    for index, (label, value, tone) in enumerate(card.rows[:4]):
        middle = top + 105 + 18 * index
        used = pen.text((left + width, middle), value, 13, TONES[tone], width / 2, "rm")
        pen.text((left, middle), label, 13, INK, width - used - GAP)
    _draw_conditions(pen, card.conditions, left, top + CARD_HEIGHT, width)


def _draw_track(pen: Pen, track: Track, left: float, top: float, width: float) -> None:
    used = pen.text((left + width, top), f"{track.value}/{track.most}", 13, INK, width, "rm")
    pen.text((left, top), track.label, 13, FAINT, width - used - 2)
    if 0 < track.most <= width // 12:
        step = (width + 3) / track.most
        for box in range(track.most):
            pen.box(left + box * step, top + 11, step - 3, 12, TONES[track.tone] if box < track.value else RULE, 2)
    else:
        pen.box(left, top + 11, width, 12, RULE, 2)
        if track.value > 0:
            pen.box(left, top + 11, max(5, width * track.value / track.most), 12, TONES[track.tone], 2)


def _draw_conditions(
    pen: Pen, conditions: Sequence[tuple[str, Tone]], left: float, bottom: float, width: float
) -> None:
    """Two lines of labels, and a count of any that do not fit."""
    across, line = 0.0, 0
    for index, (label, tone) in enumerate(conditions):
        size = min(length(drawable(label), 12) + 12, width - 60)
        if line == 0 and across + size > width:
            across, line = 0, 1
        top = bottom - 45 + 21 * line
        if line == 1 and across + size > width - 56 * (index < len(conditions) - 1):
            pen.text((left + across, top + 9), f"+{len(conditions) - index} more", 12, FAINT, 56)
            return
        pen.box(left + across, top, size, 18, TONES[tone] + "30", 5)
        pen.text((left + across + 6, top + 9), label, 12, TONES[tone], size - 11)
        across += size + 4


def _wrapped(sentence: str, size: int, room: float) -> list[str]:
    lines, used, space = [""], 0.0, length(" ", size)
    for word in drawable(sentence).split():
        wide = length(word, size)
        if lines[-1] and used + wide > room:
            lines.append("   ")
            used = 3 * space
        lines[-1] += f"{word} "
        used += wide + space
    return [line.rstrip() for line in lines]


def draw_log(pen: Pen, log: Sequence[str], top: float, width: float) -> None:
    """In the largest type that fits. Short of room, rolls lose their arithmetic, and then the oldest lines go."""
    height = HEIGHT - MARGIN - top
    pen.box(MARGIN, top, width, height, PANEL, 8)
    whole = [(line, FLAGS[0] if opens_round(line) else FAINT if " rolls " in line else INK) for line in log[-200:]]
    brief = [(shortened(line), colour) for line, colour in whole]
    for size, columns, shown in ((15, 1, whole), (14, 2, whole), (14, 2, brief), (12, 2, brief), (12, 3, brief)):
        room, rows = width / columns - 28, int((height - 16) // (size + 3))
        lines = [(line, colour) for sentence, colour in shown for line in _wrapped(sentence, size, room)]
        if len(lines) <= rows * columns:
            break
    else:
        lines = [("(Earlier events are left out.)", FAINT), *lines[1 - rows * columns :]]
    for index, (line, colour) in enumerate(lines):
        column, row = divmod(index, rows)
        pen.text((MARGIN + 14 + column * width / columns, top + 17 + row * (size + 3)), line, size, colour, room + 6)
