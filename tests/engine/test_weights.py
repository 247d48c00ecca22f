import io
import random

import numpy as np
import pytest

from hearts import HeartsError, bots
from hearts.bots.master import WeightsError
from hearts.engine import weights


def archive(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


def test_the_weights_are_small_and_survive_a_round_trip(tmp_path):
    assert weights.SHIPPED.stat().st_size < 2_000_000
    weights.save(weights.shipped(), tmp_path / "copy.npz")
    copy = weights.load(tmp_path / "copy.npz")
    assert copy.network.tobytes() == weights.shipped().network.tobytes()
    assert copy.belief.tobytes() == weights.shipped().belief.tobytes()


def test_the_weights_carry_the_hash_of_their_layout(tmp_path):
    weights.save(weights.shipped(), tmp_path / "copy.npz")
    for path in (weights.SHIPPED, tmp_path / "copy.npz"):
        with np.load(path) as saved:
            assert saved["layout"] == weights.LAYOUT


def test_weights_of_the_right_size_for_another_layout_are_refused(monkeypatch):
    trained_for = weights.LAYOUT
    monkeypatch.setattr(weights, "LAYOUT", "0123")
    with pytest.raises(WeightsError, match=f"for the layout {trained_for}, but this network's is 0123"):
        weights.load(weights.SHIPPED)


def test_a_master_without_weights_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "SHIPPED", tmp_path / "weights.npz")
    weights.shipped.cache_clear()
    with pytest.raises(HeartsError, match=r"weights\.npz are missing\. Reinstall"):
        bots.create("master")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "are damaged"),
        (b"version https://git-lfs.github.com/spec/v1\n", "are damaged"),
        (weights.SHIPPED.read_bytes()[:100_000], "are damaged"),
        (archive(other=np.zeros(3)), "are damaged"),
        (archive(weights=np.array([{}], dtype=object)), "are damaged"),
        (archive(layout=weights.LAYOUT, network=np.zeros(3), belief=np.zeros(3)), "don't fit"),
    ],
    ids=["empty", "text", "cut short", "another archive", "pickle", "another network"],
)
def test_a_wrong_file_is_refused(tmp_path, content, cause):
    (tmp_path / "weights.npz").write_bytes(content)
    with pytest.raises(WeightsError, match=cause):
        weights.load(tmp_path / "weights.npz")


def test_one_changed_bit_is_noticed(tmp_path):
    rng = random.Random(1)
    for _ in range(10):
        content = bytearray(weights.SHIPPED.read_bytes())
        content[rng.randrange(100, len(content) - 500)] ^= 1
        (tmp_path / "weights.npz").write_bytes(content)
        with pytest.raises(WeightsError, match="are damaged"):
            weights.load(tmp_path / "weights.npz")
