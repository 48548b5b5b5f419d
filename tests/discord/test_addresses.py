"""Nothing here opens a connection."""

import pytest

from inglenook.engine.refusals import Refusal
from inglenook.errors import InglenookError
from inglenook.table.discord.addresses import origins, webhook

OWN = "https://discord.com/api/v10/webhooks/12/to_k-en"


@pytest.mark.parametrize(
    "given",
    [
        "https://discord.com/api/webhooks/12/to_k-en",
        " HTTPS://Discord.com:443/api/v9/webhooks/12/to_k-en/\r\n",
        "https://canary.discord.com/api/webhooks/12/to_k-en?wait=false",
        "https://discordapp.com/api/webhooks/12/to_k-en",
        OWN,
    ],
)
def test_discords_own_addresses_are_taken_however_they_are_pasted(given):
    assert webhook(given) == OWN
    assert webhook(f"{OWN}?wait=true&thread_id=7") == f"{OWN}?thread_id=7"


@pytest.mark.parametrize(
    "given",
    [
        "",
        "http://discord.com/api/webhooks/12/token",
        "https://discord.com:8443/api/webhooks/12/token",
        "https://discord.com.other.test/api/webhooks/12/token",
        "https://discord.com@other.test/api/webhooks/12/token",
        "https://notdiscord.com/api/webhooks/12/token",
        "https://discord.com/channels/12/token",
        "https://discord.com/api/webhooks/12/token/github",
        "https://discord.com/api/webhooks/12/token/../../../users",
        "https://discord.com/api/webhooks/12/" + "token" * 100,
        "http://127.0.0.1:90001/api/webhooks/12/token",
        "https://127.0.0.1:9000/api/webhooks/12/token",
        "http://127.0.0.1:9000/../token",
    ],
)
def test_any_other_is_refused_without_being_repeated(given):
    with pytest.raises(Refusal, match="not the address of a Discord webhook") as refusal:
        webhook(given, ["http://127.0.0.1:9000"])

    assert "token" not in str(refusal.value)


def test_the_host_can_list_further_origins():
    listed = origins(" http://127.0.0.1:9000/, HTTPS://Chat.test:443,")

    assert webhook("https://chat.test/hooks/a", listed) == "https://chat.test/hooks/a"
    assert webhook("http://127.0.0.1:9000/a", listed) == "http://127.0.0.1:9000/a"
    with pytest.raises(InglenookError, match="INGLENOOK_WEBHOOK_ORIGINS"):
        origins("chat.test")
