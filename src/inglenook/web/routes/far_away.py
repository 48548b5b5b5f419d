"""For friends who are not in the room: a table's channel on Discord, and the server's tunnel."""

from fastapi import APIRouter

from inglenook.engine.model import Model, Values
from inglenook.engine.refusals import Refusal
from inglenook.messages import _
from inglenook.table.campaigns import Member
from inglenook.web.access import GmOnly, HostOnly, Seated, Sending
from inglenook.web.bodies import Json, takes
from inglenook.web.site import Site, ThisSite

router = APIRouter()


class Discord(Model):
    """A null `webhook` disconnects the table. Without one, only the language changes."""

    webhook: str | None = None
    language: str | None = None


class Tunnel(Model):
    address: str | None


@router.post("/api/tables/{id}/discord", dependencies=[GmOnly], openapi_extra=takes(Discord))
def connect_discord(member: Sending, site: ThisSite, body: Json) -> Values:
    """Post what every player may see to a channel on Discord, from now on."""
    wanted = Discord.read(body)
    if wanted.webhook is not None or wanted.model_fields_set == {"language"}:
        site.poster.connect(member, wanted.webhook, wanted.language)
    elif "webhook" in wanted.model_fields_set:
        site.poster.disconnect(member)
    else:
        raise Refusal(_("Paste the webhook’s address first."))
    return _described(member, site)


@router.get("/api/tables/{id}/discord", dependencies=[GmOnly])
def discord_status(member: Seated, site: ThisSite) -> Values:
    """How the channel fares. Its address is never given out."""
    return _described(member, site)


def _described(gm: Member, site: Site) -> Values:
    channel = site.poster.channel(gm)
    return {
        "connected": channel is not None and channel.webhook is not None,
        "status": channel and channel.status,
        "language": channel and channel.language,
    }


@router.post("/api/tunnel", dependencies=[HostOnly], openapi_extra=takes(Tunnel))
def use_tunnel(site: ThisSite, body: Json) -> Values:
    """Lead invites through a tunnel's address, or with null through none. Needs the host key."""
    site.use_tunnel(Tunnel.read(body).address)
    return {"address": site.tunnel}
