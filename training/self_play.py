"""One network learns both seats of `pursuit` against itself, and is scored in each against `veteran`.

Run it as `python self_play.py [STEPS]`.
"""

import sys

from sb3_contrib import MaskablePPO

from naval_env.arena import duel
from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.export import captain_from_model

SCENARIO, BATTLES = "pursuit", 4000


def report(model: MaskablePPO) -> None:
    captain = captain_from_model(model)
    first, second = duel(captain, "veteran", SCENARIO, BATTLES), duel("veteran", captain, SCENARIO, BATTLES)
    scores = (first.payoff, *first.payoff_ci), (second.opponent_payoff, *second.opponent_payoff_ci)
    print(f"{model.num_timesteps:>9,} steps:", *("{:+.2f} ({:+.2f} to {:+.2f})".format(*each) for each in scores))


if __name__ == "__main__":
    env = make_vec_env("NavalCombat-v0", n_envs=512, scenario=SCENARIO, ship="both")
    model = MaskablePPO(
        "MlpPolicy",
        env,
        n_steps=16,
        batch_size=1024,
        n_epochs=2,
        learning_rate=2e-3,
        gamma=1.0,
        gae_lambda=0.9,
        policy_kwargs={"net_arch": [64, 64]},
        seed=0,
    )
    report(model)
    for _ in range(3):
        model.learn((int(sys.argv[1]) if len(sys.argv) > 1 else 900_000) // 3, reset_num_timesteps=False)
        report(model)
