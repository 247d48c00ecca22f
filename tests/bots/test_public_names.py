"""The names that the docs publish, used as a reader's program would use them."""

import pickle

import pytest

from hearts import HeartsError, arena, bots, coach
from hearts.bots.master import Master, Option, WeightsError, appraise, warm_up
from tests.bots.views import passer

PUBLISHED = {
    arena: "Result Round play",
    bots: "LEVELS Bot create",
    coach: "FILE_LIMIT Choice HandFileError HandRecord Hint Review "
    "hint read_hand review_choice review_hand write_hand",
}


@pytest.mark.parametrize("module", PUBLISHED, ids=lambda module: module.__name__)
def test_a_package_still_exports_its_names(module):
    assert set(PUBLISHED[module].split()) <= set(module.__all__) <= set(vars(module))


def test_masters_names_work():
    warm_up()
    view = passer("").to_json()
    assert type(bots.create("master")) is Master
    assert len(Master(seed=1, effort=0.1).choose_pass(view)) == 3
    options = appraise(view=view, include=view["hand"][:3])
    assert options[0] == Option(cards=options[0].cards, points=options[0].points, loss=0, noise=0)
    assert pickle.loads(pickle.dumps(options)) == options
    assert issubclass(WeightsError, HeartsError)
    assert WeightsError.code == "bad_weights"
