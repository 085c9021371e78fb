"""Faults between the bot and Telegram, or its pages. Each is counted when it strikes."""

from collections import deque
from functools import partial

from edbot.playground.botapi import Fault
from tests.campaigns.players.pages import Page

THROTTLED = "Bot API: 429"

_WRITES = ("sendMessage", "editMessageText", "deleteMessage")
_ANSWERS = ("answerCallbackQuery", "setMessageReaction")
_LONGER_THAN_THE_BOT_WAITS = 16


_PLAY, _VERDICTS = ("touch", "view", "welcome"), ("judged",)


class Weather:
    def __init__(self, deployment, random, struck, fleet=None):
        self._fleet = fleet
        self._random = random
        self._struck = struck
        self._for_deliveries = deque()
        self._for_calls = {_WRITES: deque(), _ANSWERS: deque()}
        self._for_sockets = {_PLAY: deque(), _VERDICTS: deque()}
        self._all = [self._for_deliveries, *self._for_calls.values(), *self._for_sockets.values()]
        api = deployment.api
        api.fault_hook, deployment.spoil_socket = self._spoil, self._spoil_socket
        if fleet:
            api.webhook.route, api.webhook.in_order, api.webhook.timeout = self._route, False, 10

    @property
    def pending(self):
        return sum(map(len, self._all))

    def cut_socket(self):
        self._for_sockets[_PLAY].append(("socket cut", Page.cut))

    def delay_socket(self):
        """After 4 s the page gives it up, and opens another."""
        delay = partial(Page.delay, seconds=self._random.choice([0.2, 0.5, 1, 2, 5]))
        self._for_sockets[_PLAY].append(("socket delayed", delay))

    def replay_socket(self):
        """On the same socket, or on the next, which may lead to another replica."""
        cuts = self._random.random() < 0.5

        def replay(page):
            page.replay()
            if cuts:
                page.cut()

        self._for_sockets[_VERDICTS].append(("socket replayed", replay))

    def repeat_delivery(self):
        """To two or three replicas, at once or some time apart."""
        random = self._random
        delays = [0, *(random.choice([0, 0.01, 2]) for _ in range(random.randint(1, 2)))]
        self._for_deliveries.append(("repeated delivery", delays))

    def delay_delivery(self):
        self._for_deliveries.append(("reordered delivery", [self._random.uniform(0.2, 4)]))

    def throttle(self):
        self._plan(THROTTLED, Fault(429, retry_after=self._random.randint(1, 3)))

    def fail(self):
        status, applied = self._random.choice([500, 502, 504]), self._random.random() < 0.5
        self._plan("Bot API: 5xx", Fault(status, applied=applied))

    def say_nothing(self):
        delay = self._random.choice([0, 1, _LONGER_THAN_THE_BOT_WAITS])
        applied = self._random.random() < 0.5
        self._plan("Bot API: silence", Fault(drop=True, delay=delay, applied=applied))

    def calm(self):
        for waiting in self._all:
            waiting.clear()

    def _plan(self, kind, fault):
        methods = _WRITES if self._random.random() < 0.75 else _ANSWERS
        self._for_calls[methods].append((kind, fault))

    def _route(self, _update):
        delays = self._strike(self._for_deliveries) or [0]
        return [self._fleet.next_in_turn().hop(delay) for delay in delays]

    def _spoil(self, method, _params):
        return self._strike_at(self._for_calls, method)

    def _spoil_socket(self, page, moment):
        if fault := self._strike_at(self._for_sockets, moment):
            fault(page)

    def _strike_at(self, planned, moment):
        """Half are let through, or a backlog would use up all the tries of one message."""
        waiting = next((planned[moments] for moments in planned if moment in moments), None)
        return self._strike(waiting) if waiting and self._random.random() < 0.5 else None

    def _strike(self, waiting):
        if not waiting:
            return None
        kind, fault = waiting.popleft()
        self._struck[kind] += 1
        return fault


SOCKET_FAULTS = (Weather.cut_socket, Weather.delay_socket, Weather.replay_socket)
