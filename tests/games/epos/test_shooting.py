"""Bows, and weapons that are thrown."""

import pytest


@pytest.fixture
def at_a_distance(gm, ysa, chief):
    gm.sends("start_fight")
    ysa.declares("shoot")
    chief.declares("move")


@pytest.mark.parametrize(
    ("circumstances", "difficulty"),
    [
        ({}, 10),
        ({"unaware": True}, 5),
        ({"cover": True}, 12),
        ({"cover": True, "far": True}, 15),
        ({"immobile": True}, 0),
    ],
)
def test_a_shot_must_meet_the_targets_reflexes(at_a_distance, gm, chief, circumstances, difficulty):
    gm.sends("circumstance", character=chief.id, **circumstances)
    gm.sends("close_round", faces=[9] if "immobile" in circumstances else [9, 9])

    (hit,) = gm.view["fight"]["result"]["hits"]
    assert (hit["total"], hit["against"]) == (15, difficulty)
    assert hit["damage"] == 3 + (15 - difficulty) // 2


def test_a_melee_counts_as_cover(at_a_distance, evening, ysa, brand, chief):
    evening.round({ysa: 5, brand: 2, chief: 9})

    assert chief.wounds == 0


def test_being_hit_spoils_the_shot(at_a_distance, evening, ysa, chief):
    chief.declares("attack")
    evening.round({ysa: 9, chief: 5})

    assert (ysa.wounds, chief.wounds) == (2, 0)


def test_a_shot_that_missed_before_the_archer_was_hit_is_not_spoiled(
    at_a_distance, evening, gm, ysa, chief
):
    chief.sets("weapon", "bow")
    chief.declares("shoot")
    gm.sends("order", first=[ysa.id])
    evening.round({ysa: 2, chief: 9})

    assert (ysa.wounds, chief.wounds) == (2, 0)
    assert "spoils" not in str(gm.story)


def test_of_two_archers_the_earlier_in_the_order_shoots_first(
    at_a_distance, evening, gm, ysa, chief
):
    chief.sets("weapon", "bow")
    chief.declares("shoot")
    gm.sends("order", first=[chief.id])
    evening.round({ysa: 9, chief: 9})

    assert (ysa.wounds, chief.wounds) == (2, 0)


def test_throwing_a_weapon_is_a_simple_action(at_a_distance, evening, ysa, chief):
    ysa.declares("throw")
    assert (ysa.fighter["power"], ysa.fighter["weapon"]) == (3, "Dagger")
    evening.round({ysa: (10, 2), chief: 9})

    assert chief.wounds == 3


def test_an_archer_shoots_until_attacked_and_then_draws_a_dagger(evening, gm, brand, ysa, chief):
    gm.sends("start_fight")
    assert (ysa.fighter["doing"], ysa.fighter["power"]) == ("shoots at Chief", 0)
    chief.declares("attack", ysa)
    evening.round({brand: 2, ysa: 9, chief: 2})

    assert (ysa.fighter["doing"], ysa.fighter["weapon"]) == ("attacks Chief", "Dagger")


def test_the_gm_sees_every_term_of_a_shots_difficulty(at_a_distance, gm, chief):
    gm.sends("circumstance", character=chief.id, unaware=True, cover=True, far=True)
    gm.sends("close_round", faces=[9, 9])

    (hit,) = gm.view["fight"]["result"]["hits"]
    assert hit["contest"].endswith("10 (Reflexes while unaware 5, cover +2, long range +3)")
    assert hit["force"] == "Damage: Bow 3, +2 for winning by 5"
