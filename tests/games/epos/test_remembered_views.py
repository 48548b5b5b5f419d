"""What is worked out for one fighter is kept from tap to tap, and must follow the others."""

from dataclasses import replace

from inglenook.table.snapshots import Snapshots


def test_a_fighters_view_follows_all_that_others_do_to_them(evening, gm, brand, ysa):
    thug, chief = evening.meets("Thug"), evening.meets("Chief")
    gm.sends("start_fight")
    steps = [
        lambda: thug.declares("attack", ysa),
        lambda: chief.declares("attack", ysa),
        lambda: brand.declares("attack", chief),
        lambda: chief.sets("name", "Captain"),
        lambda: brand.sets("wounds", 7),
        lambda: gm.sends("set_rule", field="wound_penalty", value=4),
        lambda: ysa.throws(5),
        lambda: evening.meets("Latecomer"),
        lambda: gm.sends("remove", character=thug.id, insist=True),
        lambda: gm.sends("close_round"),
        lambda: gm.sends("apply_round"),
    ]
    for step in steps:
        step()
        afresh = replace(evening.table, snapshots=Snapshots())

        for person in (gm, brand, ysa):
            assert person.view == afresh.view(person.seat)
