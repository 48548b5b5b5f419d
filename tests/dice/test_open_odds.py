from collections import Counter

import pytest

from inglenook.dice import open_odds

TOTALS = range(-200, 201)


@pytest.fixture(scope="module")
def single():
    """Follow every chain of up to 30 dice, one die at a time."""
    ended, going = Counter(), {(0, 1): 1.0}
    for _ in range(30):
        onward = Counter()
        for (total, direction), chance in going.items():
            onward[total, -direction] += chance / 10
            onward[total + 10 * direction, direction] += chance / 10
            for face in range(2, 10):
                ended[total + face * direction] += chance / 10
        going = onward
    return ended


@pytest.fixture(scope="module")
def opposed(single):
    leads = Counter()
    for mine, my_chance in single.items():
        for theirs, their_chance in single.items():
            leads[mine - theirs] += my_chance * their_chance
    return leads


def assert_agrees(enumerated, chance, at_least):
    for total in TOTALS:
        assert chance(total) == pytest.approx(enumerated[total], abs=1e-13)
        reached = sum(share for other, share in enumerated.items() if other >= total)
        assert at_least(total) == pytest.approx(reached, abs=1e-13)


def test_the_closed_form_agrees_with_following_every_chain(single):
    assert_agrees(single, open_odds.chance, open_odds.at_least)


def test_opposed_throws_agree_with_pairing_every_two_totals(opposed):
    assert_agrees(opposed, open_odds.opposed_chance, open_odds.opposed_at_least)


@pytest.mark.parametrize("far", [4_003, 10**400 + 3], ids=["far", "past any float"])
def test_totals_out_of_all_reach_have_no_chance(far):
    for chance in (open_odds.chance, open_odds.opposed_chance):
        assert (chance(far), chance(-far)) == (0, 0)
    for at_least in (open_odds.at_least, open_odds.opposed_at_least):
        assert (at_least(far), at_least(-far)) == (0, 1)
