"""A region is drawn again when what it read has changed, and only then."""

from functools import partial

from jinja2 import DictLoader

from inglenook.languages import GERMAN
from inglenook.messages import reading_in
from inglenook.web.jinja import Environment
from inglenook.web.regions import Pass, Redrawing, region
from tests.web.sockets import assembled

SOURCES = {
    "page": '{{ region("cast") }}',
    "cast": '[{{ region("member", fight=view.fight) }}]',
    "member": "{{ drawn() }}{{ fight.fighters.mara if fight else 'peace' }}",
}


def pages():
    """It shows a view on a device, and notes each drawing of the innermost region."""
    templates, drawings = Environment(loader=DictLoader(SOURCES), autoescape=True), []
    templates.globals |= {
        "region": partial(region, templates),
        "drawn": lambda: drawings.append(1) or "",
    }

    def show(device, view, shared=None):
        shared, held = shared or Pass(), device.get("page")
        page = device["page"] = Redrawing(templates, {"view": view}, shared).of("page", held)
        device |= shared.lacking(page.outline(), held.outline() if held else "")
        return assembled(page.outline(), device)

    return show, drawings


def fight(**fighters):
    return {"fight": {"fighters": fighters}}


def test_a_region_follows_what_it_read_and_nothing_else():
    (show, drawings), phone = pages(), {}

    assert show(phone, {"fight": {}}) == "[peace]"
    assert show(phone, fight(mara="waits", pip="waits")) == "[waits]"
    assert show(phone, fight(mara="waits", pip="runs")) == "[waits]"
    assert len(drawings) == 2
    assert show(phone, fight(mara="strikes")) == "[strikes]"
    assert show(phone, {"fight": None}) == "[peace]"


def test_seats_share_a_drawing_only_if_they_would_read_the_same():
    (show, drawings), shared = pages(), Pass()

    assert show({}, fight(mara="a secret"), shared) == "[a secret]"
    assert show({}, fight(mara="waits", pip="runs"), shared) == "[waits]"
    assert show({}, fight(mara="waits"), shared) == "[waits]"
    assert len(drawings) == 2


def test_readers_of_two_languages_share_no_drawing():
    (show, drawings), shared = pages(), Pass()

    show({}, fight(mara="waits"), shared)
    with reading_in(GERMAN):
        show({}, fight(mara="waits"), shared)
    assert len(drawings) == 2


def test_a_page_can_be_shared_with_a_player_who_has_just_joined(evening, gm, client):
    page = gm.adds("page", title="The Weir")

    def sharing():
        html = client.page(gm, side="notebook", page=page, doing="share")
        return html.partition('aria-label="Who knows it"')[2].partition("</div>")[0]

    assert sharing()
    evening.joins("Ann")
    assert "Ann" in sharing()
