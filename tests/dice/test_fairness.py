import random
from collections import Counter

import pytest

from inglenook.dice.fairness import as_uneven


@pytest.mark.parametrize(
    ("counts", "chance"),
    [
        ([10] * 6, 1),
        ([60, 40], 0.0455),  # two standard deviations
        ([20, 10, 0], 4.54e-5),  # e to the −10
        ([5, 8, 9, 8, 10, 20], 0.0199),
        ([10**6, 0, 0, 0], 0),
    ],
)
def test_the_chance_is_pearsons(counts, chance):
    assert as_uneven(counts) == pytest.approx(chance, rel=0.005)


@pytest.mark.parametrize("sides", [6, 10])
def test_fair_dice_look_suspicious_as_seldom_as_is_claimed(sides):
    dice = random.Random(1)
    evenings = (Counter(dice.choices(range(sides), k=100)) for _ in range(5000))
    chances = [as_uneven([faces[face] for face in range(sides)]) for faces in evenings]

    assert 200 < sum(chance < 0.05 for chance in chances) < 300
    assert sum(chance < 0.001 for chance in chances) < 12
