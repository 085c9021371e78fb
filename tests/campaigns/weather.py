"""Faults between Telegram and the replicas. Each is counted when it strikes."""

from collections import deque

from edbot.playground.botapi import Fault

THROTTLED = "Bot API: 429"

_WRITES = ("sendMessage", "editMessageText", "deleteMessage")
_ANSWERS = ("answerCallbackQuery", "setMessageReaction")
_LONGER_THAN_THE_BOT_WAITS = 16


class Weather:
    def __init__(self, api, fleet, random, struck):
        self._fleet = fleet
        self._random = random
        self._struck = struck
        self._for_deliveries = deque()
        self._for_calls = {_WRITES: deque(), _ANSWERS: deque()}
        api.webhook.route, api.fault_hook = self._route, self._spoil
        api.webhook.in_order, api.webhook.timeout = False, 10

    @property
    def pending(self):
        return len(self._for_deliveries) + sum(map(len, self._for_calls.values()))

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
        for waiting in (self._for_deliveries, *self._for_calls.values()):
            waiting.clear()

    def _plan(self, kind, fault):
        methods = _WRITES if self._random.random() < 0.75 else _ANSWERS
        self._for_calls[methods].append((kind, fault))

    def _route(self, _update):
        delays = self._strike(self._for_deliveries) or [0]
        return [self._fleet.next_in_turn().hop(delay) for delay in delays]

    def _spoil(self, method, _params):
        for methods, waiting in self._for_calls.items():
            if method in methods:
                return self._strike(waiting)
        return None

    def _strike(self, waiting):
        if not waiting:
            return None
        kind, fault = waiting.popleft()
        self._struck[kind] += 1
        return fault
