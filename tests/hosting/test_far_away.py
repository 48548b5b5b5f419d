"""Two real servers on one PostgreSQL, with a stand-in for Discord."""

from websockets.sync.client import connect

from tests.discord.stand_in import HANG, TOKEN, StandIn
from tests.hosting.clients import Client, eventually
from tests.serving import Server, together


def test_two_servers_share_the_channel_the_tunnel_and_who_is_here(postgres, tmp_path):
    with StandIn() as discord:
        env = {
            "INGLENOOK_DATABASE": postgres.new_url(),
            "INGLENOOK_WEBHOOK_ORIGINS": discord.origin,
        }
        first, second = (Server(tmp_path / name, env=env) for name in ("first", "second"))
        with together(first, second):
            gm = Client(first).hosts()
            ann, _bo = gm.invites("Ann").through(second), gm.invites("Bo")
            page = f"/t/{gm.table}"

            Client(second).request("POST", "/api/tunnel", json={"address": "https://far.test"})
            live = f"ws://127.0.0.1:{second.port}{page}/live"
            key = {"Authorization": f"Bearer {ann.token}"}
            with connect(live, additional_headers=key, proxy=None):
                eventually(lambda: "Ann here, Bo away" in gm.request("GET", page).text)
            assert "https://far.test/join#" in gm.request("GET", f"{page}?panel=invite").text

            gm.request("POST", f"/api/tables/{gm.table}/discord", json={"webhook": discord.webhook})
            words = [f"Word {n}" for n in range(30)]
            for n, word in enumerate(words):
                gm.through([first, second][n % 2]).sends("say", text=word).raise_for_status()
            eventually(lambda: words[-1] in discord.channel)
            assert discord.channel.splitlines()[1:] == words

            discord.answers.append(HANG)
            gm.sends("say", text="Unanswered")
            eventually(lambda: "Unanswered" in discord.channel)
            assert gm.sends("say", text="Play goes on").is_success
            assert ann.sends("say", text="Here too").is_success
            assert discord.heard[-1].body["content"] == "Unanswered"

    assert TOKEN not in first.log.read_text() + second.log.read_text()
