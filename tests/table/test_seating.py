import pytest

from inglenook.engine.refusals import NotYours, Refusal
from inglenook.table import seating
from inglenook.table.transaction import NoAccess


def as_gm(evening, deed, *arguments):
    with evening.table.writing() as transaction:
        return deed(transaction, evening.gm.seat, *arguments)


def test_people_with_one_name_stay_distinct(evening):
    names = [evening.joins(name).seat.name for name in ("Sam", " sam ", "GM", "Zoë", "Zoe", "🦊")]

    assert names == ["Sam", "sam 2", "GM 2", "Zoë", "Zoe", "🦊"]


def test_a_double_tap_on_join_makes_one_seat(evening):
    invite = evening.gm.view["invite"]
    first, second = (evening.campaigns.join(invite, "Ann", key="tap") for _ in range(2))

    assert evening.campaigns.member(first.token).seat == evening.campaigns.member(second.token).seat
    assert len(evening.gm.view["seats"]) == 1


def test_two_people_whose_programs_pick_one_key_get_a_seat_each(evening):
    invite = evening.gm.view["invite"]
    places = [evening.campaigns.join(invite, name, key="1") for name in ("Ann", "Bo")]

    assert [each.seat.name for each in places] == ["Ann", "Bo"]


def test_an_id_or_invite_that_no_database_could_hold_opens_nothing(evening):
    for opening in (evening.campaigns.gm_of, evening.campaigns.invited_to):
        with pytest.raises(NoAccess):
            opening("a\0")


def test_players_never_see_the_invite(evening):
    assert evening.gm.view["invite"] not in str(evening.joins("Ann").view)


def test_a_renewed_invite_voids_the_old_one_and_unseats_nobody(evening):
    ann, old = evening.joins("Ann"), evening.gm.view["invite"]
    as_gm(evening, seating.renew_invite)

    with pytest.raises(NoAccess, match="no longer works"):
        evening.campaigns.join(old, "Bo")
    assert evening.joins("Bo").seat.name == "Bo"
    assert evening.campaigns.member(ann.token).seat == ann.seat


def test_a_removed_seat_is_out_for_good_and_its_character_is_free(evening):
    brand = evening.plays("Brand")
    code = as_gm(evening, seating.rejoin_code, brand.seat.id)
    as_gm(evening, seating.remove_seat, brand.seat.id)

    with pytest.raises(NotYours):
        evening.gm.sends("undo", entry=evening.gm.view["revision"])
    for attempt in (
        lambda: evening.campaigns.member(brand.token),
        lambda: evening.campaigns.rejoin(code),
        lambda: brand.sends("say", text="Still here"),
        lambda: brand.story,
    ):
        with pytest.raises(NoAccess):
            attempt()
    bo = evening.joins("Bo")
    bo.sends("hand_over", character=brand.id, seat=bo.seat.id)
    assert bo.sees("Brand")["yours"]


def test_a_rejoin_code_works_once_and_is_no_token(evening):
    ann = evening.joins("Ann")
    code = as_gm(evening, seating.rejoin_code, ann.seat.id)

    with pytest.raises(NoAccess):
        evening.campaigns.member(code)
    assert evening.campaigns.member(evening.campaigns.rejoin(code).token).seat == ann.seat
    with pytest.raises(NoAccess, match="used or has run out"):
        evening.campaigns.rejoin(code)


def test_a_rejoin_code_runs_out(evening):
    code = as_gm(evening, seating.rejoin_code, evening.joins("Ann").seat.id)
    evening.time_passes(minutes=11)

    with pytest.raises(NoAccess, match="used or has run out"):
        evening.campaigns.rejoin(code)


def test_a_table_has_a_hundred_seats(evening):
    invite = evening.gm.view["invite"]
    for number in range(99):
        evening.campaigns.join(invite, f"Guest {number}")

    with pytest.raises(Refusal, match="at most 100 seats"):
        evening.campaigns.join(invite, "One more")


def opens(evening, *tokens):
    return [each in evening.campaigns.tokens(tokens) for each in tokens]


def another_device(evening, seat):
    return evening.campaigns.rejoin(as_gm(evening, seating.rejoin_code, seat.id)).token


def test_a_lost_phone_is_shut_out_and_the_seat_stays(evening):
    brand, ann = evening.plays("Brand"), evening.joins("Ann")
    found = another_device(evening, brand.seat)
    unused = as_gm(evening, seating.rejoin_code, brand.seat.id)
    assert as_gm(evening, seating.devices)[brand.seat.id] == (2, 1)
    as_gm(evening, seating.shut_out_others, brand.seat.id, evening.gm.token)

    assert opens(evening, brand.token, found, ann.token) == [False, True, True]
    with pytest.raises(NoAccess):
        evening.campaigns.rejoin(unused)
    assert not any("shut out" in line for line in ann.story)

    as_gm(evening, seating.shut_out_all, brand.seat.id)
    assert opens(evening, found, ann.token) == [False, True]
    assert evening.gm.sees("Brand")["holder"]["id"] == brand.seat.id


def test_a_shut_out_device_cannot_get_back_by_joining_again_as_it_did(evening):
    invite = evening.gm.view["invite"]
    ann = evening.campaigns.join(invite, "Ann", key="tap")
    as_gm(evening, seating.shut_out_all, ann.seat.id)

    assert evening.campaigns.join(invite, "Ann", key="tap").seat != ann.seat


def test_the_gm_never_shuts_out_the_device_in_their_hand(evening):
    gm = evening.gm
    phone = another_device(evening, gm.seat)
    as_gm(evening, seating.shut_out_others, gm.seat.id, gm.token)

    assert opens(evening, gm.token, phone) == [True, False]
    with pytest.raises(Refusal, match="needs its GM"):
        as_gm(evening, seating.shut_out_all, gm.seat.id)
