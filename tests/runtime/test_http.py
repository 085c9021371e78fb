"""Reaching Telegram from behind a proxy, and on a system that has no roots."""

from base64 import b64encode

import certifi
import pytest
from telegram.error import NetworkError

from edbot.playground.loopback import HOST
from edbot.telegram.client import Client
from tests.support.https import Https

REAL_ROOTS = certifi.where


@pytest.fixture
async def https(api, monkeypatch, tmp_path):
    async with Https(api.url, monkeypatch, tmp_path) as https:
        monkeypatch.setattr("certifi.where", lambda: https.roots)
        yield https


@pytest.fixture
def reaches_telegram(api, https):
    async def reaches_telegram():
        client = Client(api.token, https.url)
        try:
            return (await client.get_me()).username == api.username
        finally:
            await client.close_connections()

    return reaches_telegram


async def test_the_roots_of_certifi_are_trusted(https, reaches_telegram):
    assert await reaches_telegram()
    assert https.heads == []


async def test_the_systems_roots_are_trusted_too_but_no_others(
    https, reaches_telegram, monkeypatch
):
    monkeypatch.setattr("certifi.where", REAL_ROOTS)
    with pytest.raises(NetworkError, match="Certificate"):
        await reaches_telegram()
    monkeypatch.setenv("SSL_CERT_FILE", https.roots)
    assert await reaches_telegram()


@pytest.mark.parametrize(("name", "scheme"), [("HTTPS_PROXY", "http://"), ("https_proxy", "")])
async def test_calls_go_through_the_proxy(https, reaches_telegram, monkeypatch, name, scheme):
    monkeypatch.setenv(name, f"{scheme}ida:se%40cret@{https.proxy}")
    assert await reaches_telegram()
    (head,) = https.heads
    assert head.startswith(f"CONNECT {https.url.removeprefix('https://')} ")
    assert b64encode(b"ida:se@cret").decode() in head


async def test_no_proxy_makes_an_exception(https, reaches_telegram, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", f"http://{https.proxy}")
    monkeypatch.setenv("NO_PROXY", f"localhost, {HOST}")
    assert await reaches_telegram()
    assert https.heads == []
