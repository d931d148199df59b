"""Playthroughs pin each environment as text that a person can read, so that any change of behaviour shows as a diff.

`python tests/support/playthrough.py` writes them again, in playthroughs/<ruleset>/, beside the sheets they play.
"""

import random
import textwrap
import zlib
from pathlib import Path

import gymnasium
import numpy as np

import naval_env  # noqa: F401
from naval_env.battles.scenarios import default_scenario, generator_name
from naval_env.rules import load_ruleset, ruleset_names
from naval_env.sheets.files import write_text

FOLDER = Path(__file__).parents[1] / "playthroughs"


def every_playthrough():
    return [(name, env_id) for name in ruleset_names() for env_id in load_ruleset(name).views]


def path_of(ruleset, env_id):
    return FOLDER / ruleset / f"{env_id}.txt"


def _wrapped(label, words):
    text = f"{label}: {' '.join(words) or '(none)'}"
    return textwrap.wrap(text, 120, subsequent_indent="    ", break_on_hyphens=False, break_long_words=False)


def _names(label, names, most):
    """A list that is too long to read is pinned by its length and its checksum."""
    if len(names) > most:
        names = [*names[:3], f"... ({len(names)} in all, crc {zlib.crc32(' '.join(names).encode()):08x})"]
    return _wrapped(label, names)


def _battle(env_id, title, scenario, opponent, ship, seed, steps=30):
    env = gymnasium.make(env_id, scenario=scenario, opponent=opponent, ship=ship).unwrapped
    view, luck = env.view, random.Random(seed)  # of Python's generator, `random()` alone is promised never to change
    observation, info = env.reset(seed=seed)
    lines, seen, told, over = ["", f"== {title}: ship {ship} against {opponent}, seed {seed} =="], {}, 0, False
    for step in range(1, steps + 2):
        log, fields = env.battle().log, view.read(observation)
        lines += [f"  | {line}" for line in log[told:]]
        lines += _wrapped(
            "observed", [f"{key}={value:g}" for key, value in fields.items() if value != seen.get(key, 0)]
        )
        seen, told = fields, len(log)
        if over or step > steps:
            break
        legal = view.legal_names(info["action_mask"])
        lines += ["", f"-- step {step}, for ship {info['ship']}"]
        for head, names in legal.items():
            lines += _names(f"legal {head}", names, 24)
        chosen = [names[int(luck.random() * len(names))] for names in legal.values()]
        action = view.action(*chosen)
        observation, reward, over, _, info = env.step(action)
        lines.append(f"taken: {', '.join(chosen)} = {np.asarray(action).tolist()}; reward {reward:g}")
    return [*lines, f"ending: {info['ending']}" if over else "(pinned no further)"]


def playthrough(ruleset, env_id):
    rules = load_ruleset(ruleset)
    view = rules.view(env_id)
    lines = [
        f"{env_id}, {ruleset} rules, layout {rules.version}. Written by `python tests/support/playthrough.py`.",
        "Fields are in the rulebook's units. A battle lists those that are not zero, and then those that change.",
        "",
        *_wrapped("fields/units", [f"{name}/{unit}" for name, unit in zip(view.fields, view.units, strict=True)]),
    ]
    for head, names in view.heads.items():
        lines += _names(f"{head} names", names, 300)
    for number, sheet in enumerate(sorted((FOLDER / ruleset).glob("*.toml"))):
        lines += _battle(env_id, sheet.name, sheet, "random", 1 - number % 2, number + 1)
    if rules.has_generator and not view.is_flat:
        lines += _battle(env_id, generator_name(ruleset), generator_name(ruleset), "random", 1, 1, steps=3)
    lines += _battle(env_id, default_scenario(ruleset), default_scenario(ruleset), "veteran", 0, 1)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for which in every_playthrough():
        write_text(path_of(*which), playthrough(*which))
        print(path_of(*which))
