import gymnasium
import numpy as np
import pytest
from moviepy import VideoFileClip
from support.sample_battles import sheet

import naval_env
from naval_env.drawing import HEIGHT, WIDTH

ENV_IDS = ["NavalCombat-v0", "NavalCombatFlat-v0", "NavalDecisions-v0"]


def make(mode, env_id="NavalCombat-v0", scenario=None, **options):
    scenario = scenario or sheet(round_limit=3)
    return gymnasium.make(env_id, scenario=scenario, opponent="random", render_mode=mode, **options)


def positions(env, seed=1):
    """Stops after the reset and after each step."""
    rng, over = np.random.default_rng(seed), False
    _, info = env.reset(seed=seed)
    yield
    while not over:
        _, _, over, _, info = env.step(naval_env.sample_legal(env.action_space, info["action_mask"], rng))
        yield


@pytest.mark.parametrize("env_id", ENV_IDS)
@pytest.mark.parametrize("ship", [0, 1])
def test_text_frames_tell_each_event_once_and_are_the_same_twice(env_id, ship):
    env = make("ansi", env_id, "generated", ship=ship)
    for seed in range(3):
        told = []
        for _ in positions(env, seed):
            battle, frame = env.unwrapped.battle(), env.render()
            assert frame == env.render()
            assert frame.endswith(battle.status() + "\n")
            assert battle.sheet() == env.unwrapped.batch.sheet(0)
            told += frame.removesuffix(battle.status() + "\n").splitlines()
        assert told == battle.log


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_a_frame_has_its_own_step_alone_though_earlier_ones_were_not_rendered(env_id):
    every, last = make("ansi", env_id), make("ansi", env_id)
    frames = [every.render() for _ in positions(every)]
    assert len(list(positions(last))) == len(frames) > 2
    assert last.render() == frames[-1]


def test_human_mode_prints_each_text_frame(capsys):
    text = make("ansi")
    frames = [text.render() for _ in positions(text)]
    list(positions(make("human")))
    assert capsys.readouterr().out == "".join(f"{frame}\n" for frame in frames)


def test_a_picture_shows_the_round_that_the_step_played():
    env = make("rgb_array")
    steps = positions(env)
    next(steps), next(steps), next(steps)
    frame, battle = env.render(), env.unwrapped.battle()
    assert (frame.shape, frame.dtype) == ((HEIGHT, WIDTH, 3), np.uint8)
    assert (frame == env.render()).all()
    assert (frame == np.array(battle.picture(battle.log[battle.log.index("Round 2.") :]))).all()


def test_record_video_records_a_frame_for_each_step(tmp_path):
    env = gymnasium.wrappers.RecordVideo(make("rgb_array"), str(tmp_path / "videos"))
    frames = len(list(positions(env)))
    env.close()
    with VideoFileClip(str(next(tmp_path.glob("videos/*.mp4")))) as clip:
        assert (tuple(clip.size), round(clip.duration * clip.fps)) == ((WIDTH, HEIGHT), frames)


def test_a_vector_environment_renders_each_position():
    envs = gymnasium.make_vec("NavalCombat-v0", num_envs=2, scenario=sheet(), render_mode="ansi")
    envs.reset(seed=1)
    assert [frame.splitlines()[0] for frame in envs.render()] == ["Round 1, Helm Phase."] * 2
