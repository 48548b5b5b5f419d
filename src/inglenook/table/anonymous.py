"""Entries that are stored with no seat, so that nobody can learn who sent them."""

import hmac
import secrets


def blinded(key: str | None, token: str) -> str:
    """What is stored for an idempotency key, by which any server knows a retry.

    No token is stored, so to all but the sender it is as random as that of an entry with no key.
    """
    sent = ascii(key or secrets.token_hex()).encode()
    return hmac.new(token.encode(), sent, "sha256").hexdigest()
