"""Calling out over HTTP, by way of the host's proxy and with roots that every system has."""

import ssl
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from yarl import URL


def session_for(url: str) -> aiohttp.ClientSession:
    """For calls to that site alone. It sets no time limit."""
    site = URL(url)
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=_trust() if site.scheme == "https" else True),
        proxy=_proxy(site),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
    )


def _trust() -> ssl.SSLContext:
    """The system's roots, which may include a company's own, and certifi's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _proxy(site: URL) -> str | None:
    """aiohttp's `trust_env` would look this up on another thread for every call."""
    proxy = getproxies().get(site.scheme)
    if not proxy or proxy_bypass(site.host_port_subcomponent or ""):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
