"""The shared screen: a seat that only watches, with a key and a cookie of its own."""

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Model, Name, Values
from inglenook.messages import _
from inglenook.table import seating, tvs
from inglenook.table.campaigns import Member
from inglenook.table.transaction import NoAccess
from inglenook.web import cookies, panels
from inglenook.web.access import GmOnly, Seated
from inglenook.web.bodies import Json
from inglenook.web.presenters.story import AT_THE_END
from inglenook.web.rendering import fragment, page
from inglenook.web.routes.entrance import LinkKey
from inglenook.web.routes.pages import seats_page
from inglenook.web.site import Site, ThisSite
from inglenook.web.turns import InTurn

router = APIRouter()


class TvCode(Model):
    code: Name


@router.post("/api/tables/{id}/screen")
def screen_key(request: Request, member: Seated) -> Values:
    """A link for a shared screen. Removing the seat "screen" voids every such link."""
    with member.table.writing() as transaction:
        key = seating.screen_key(transaction, member.seat)
    link = f"{panels.chosen_link(request)}screen#{key}"
    return {"key": key, "link": link, "html": fragment("parts/screen_key.html", link=link, key=key)}


@router.post("/screen", include_in_schema=False)
def enter_as_screen(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    if (screen := _screen_of(site, LinkKey.read(body).key)) is None:
        raise NoAccess(_("That link no longer works. Make a new one under Shared screen."))
    return _let_in(request, response, screen)


@router.get("/tv", include_in_schema=False)
def tv_page(request: Request) -> Response:
    return page(request, "entrance/tv.html", posted_to="tv")


@router.post("/tv", include_in_schema=False)
def wait_as_tv(request: Request, response: Response, site: ThisSite) -> Values:
    """A TV keeps asking. It learns nothing but its code until a GM has confirmed that."""
    token = request.cookies.get(cookies.TV, "")
    code = tvs.code_of(site.campaigns, token)
    if code is None and (screen := _screen_of(site, token)):
        cookies.forget(request, response, cookies.TV)
        return _let_in(request, response, screen)
    if code is None:
        site.tv_codes.spend(request.client and request.client.host)
        code = tvs.new_code(site.campaigns, token := seating.new_key())
        cookies.remember(request, response, cookies.TV, token, days=1)
    return {"html": fragment("entrance/tv_code.html", halves=(code[:3], code[3:]))}


@router.post("/api/tables/{id}/screen/code", dependencies=[GmOnly], include_in_schema=False)
def confirm_tv(member: Seated, site: ThisSite, body: Json) -> Values:
    site.tv_codes.spend((member.table.id, member.seat.id))
    code = TvCode.read(body).code
    with member.table.writing() as transaction:
        tvs.confirm(transaction, member.seat, code)
    return {"html": fragment("parts/tv_joined.html")}


def _screen_of(site: Site, token: str) -> Member | None:
    try:
        member = site.campaigns.member(token)
    except NoAccess:
        return None
    return member if member.seat.role == "screen" else None


def _let_in(request: Request, response: Response, screen: Member) -> Values:
    cookies.give(request, response, cookies.SCREEN + screen.table.id, screen.token)
    return {"go": f"t/{screen.table.id}/screen"}


@router.get("/t/{id}/screen", dependencies=[InTurn], include_in_schema=False)
def screen_page(request: Request, member: Seated) -> Response:
    return seats_page(request, member, AT_THE_END)
