import numpy as np
import pytest
import torch

from naval_env.engine.buffers import Recycler

SHAPE = (1024, 256)


@pytest.mark.parametrize("hold", [lambda array: array, lambda array: array[5, 2:].T, memoryview, torch.from_numpy])
def test_memory_that_anything_still_holds_is_not_handed_out(hold):
    new = Recycler(SHAPE, np.float32)
    first = new()
    first[:] = 1
    held = hold(first)
    del first
    for _ in range(4):
        new()[:] = 2
    assert (np.asarray(held) == 1).all()


def test_memory_that_is_let_go_is_used_again():
    new = Recycler(SHAPE, np.float32)
    new()[:] = 7
    assert (new() == 7).all()
