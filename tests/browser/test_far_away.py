"""A tunnel and Discord, set up from the invite."""

from tests.browser.rooms import Room
from tests.discord.stand_in import TOKEN, StandIn
from tests.serving import Server


def test_a_friend_joins_through_a_tunnel_and_the_channel_follows(browser, tmp_path):
    with (
        StandIn() as discord,
        Server(tmp_path / "data", env={"INGLENOOK_WEBHOOK_ORIGINS": discord.origin}) as server,
    ):
        room = Room(browser, server.url)
        gm = room.hosts("EPOS")
        gm.taps_on("Invite")
        gm.types("The tunnel’s address", f"http://table.test:{server.port}", enter=True)
        gm.sees("This invite leads through a tunnel")
        room.invite = gm.page.get_by_label("The link for friends far away").input_value()
        ann = room.plays_by_hand("Brand", "Ann")
        assert ann.page.url.startswith("http://table.test")
        gm.sees("Here", within="#seats")
        gm.is_accessible()

        gm.taps_on("Post to Discord")
        gm.types("The webhook’s address", discord.webhook)
        gm.taps_on("Connect")
        gm.sees("The last post arrived")
        gm.is_accessible()
        gm.taps_on("Done")
        gm.sees("Ann here", within="header")
        assert TOKEN not in gm.page.content() + str(gm.context.storage_state())

        discord.answers.append((404, {"code": 10015}))
        gm.says("Anyone there?", "Narrate")
        gm.sees("Posts to Discord are failing")
        gm.taps_on("Why?")
        gm.sees("It may have been deleted")
        room.close()
