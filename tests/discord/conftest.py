import pytest

from tests.discord.stand_in import StandIn, sends_all
from tests.playing import Evening
from tests.web.visiting import visit


class Posting(Evening):
    """A table with a channel, which is posted to only while the test waits."""

    def __init__(self, game, discord, **options):
        super().__init__(game)
        self.discord = discord
        self.options = {"webhook_origins": (discord.origin,), **options}
        self.restarts()

    def restarts(self):
        self.client = visit(self, **self.options)
        self.site = self.client.app.state.site

    def asks(self, **body):
        return self.client.posts(self.gm, "discord", json=body)

    def connects(self, **more):
        self.asks(webhook=self.discord.webhook, **more).raise_for_status()
        self.waits()
        return self

    def waits(self, seconds=2):
        self.time_passes(seconds=seconds)
        sends_all(self.site)

    def narrates(self, *texts):
        return [self.gm.sends("say", text=text) for text in texts][-1]

    def gm_sees(self, **choices):
        self.site.refresh([self.campaigns.member(self.gm.token)])
        return self.client.page(self.gm, **choices)


@pytest.fixture
def discord():
    with StandIn() as discord:
        yield discord


@pytest.fixture
def posting(discord):
    return lambda game="epos", **options: Posting(game, discord, **options)


@pytest.fixture
def table(posting):
    return posting().connects()
