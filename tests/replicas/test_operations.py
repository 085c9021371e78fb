import json
from datetime import datetime

import pytest
from prometheus_client.parser import text_string_to_metric_families

from edbot.telegram.inbound import polling, webhook
from edbot.telegram.outbound import sender
from tests.support.fleet import SECRET, eventually


def impatient():
    polling._SILENT_FOR_TOO_LONG = 1.0


def wedge_the_sender():
    async def never(self):
        await self._writer.sleep(sender.Duty.TEXT, 60)

    sender._SILENT_FOR_TOO_LONG = 1.0
    sender.Sender._take_turns = never


@pytest.fixture
def metrics_address(new_port):
    return f"127.0.0.1:{new_port()}"


@pytest.fixture
def health_becomes(get):
    async def health_becomes(replica, *expected):
        async def as_expected():
            return await get(f"{replica.url}/healthz") == expected

        await eventually(as_expected)

    return health_becomes


async def test_the_leader_and_the_others_are_healthy_while_the_database_answers(
    fleet, health_becomes
):
    for replica in await fleet.start(2):
        await health_becomes(replica, 200, "ok\n")
    replica.wire.silence()
    await health_becomes(replica, 503, "failing: database\n")
    replica.wire.mend()
    await health_becomes(replica, 200, "ok\n")


async def test_health_fails_while_updates_cannot_be_fetched(fleet, api, health_becomes):
    outage = api.fail("getUpdates", 502, times=None)
    (replica,) = await fleet.start(1, mode="polling", patch=impatient)
    await health_becomes(replica, 503, "failing: intake\n")
    outage.cancel()
    await health_becomes(replica, 200, "ok\n")


async def test_health_fails_while_the_webhook_cannot_be_registered(fleet, api, health_becomes):
    refusal = api.fail("setWebhook", 400, times=None, description="bad webhook: no such host")
    (replica,) = await fleet.start(1)
    await health_becomes(replica, 503, "failing: intake\n")
    assert "no such host" in replica.log.read_text()
    refusal.cancel()
    await health_becomes(replica, 200, "ok\n")


async def test_health_fails_when_the_sender_has_stopped(fleet, health_becomes):
    (replica,) = await fleet.start(1, patch=wedge_the_sender)
    await health_becomes(replica, 503, "failing: sender\n")


async def test_metrics_are_served_on_their_own_address_only(
    fleet, api, get, metrics_address, club, stine
):
    (replica,) = await fleet.start(1, metrics_listen=metrics_address)
    await club.deal(stine)
    await api.until(lambda: not api.updates.pending)
    assert (await get(f"{replica.url}/metrics"))[0] == 404
    assert (await get(f"http://{metrics_address}/telegram"))[0] == 404

    status, text = await get(f"http://{metrics_address}/metrics")
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert status == 200
    assert values["edbot_updates_total", "handled"] == 2
    assert values["edbot_writes_total", "done"] >= 1
    assert values["edbot_updates_total", "skipped"] == values["edbot_writes_total", "gone"] == 0
    assert values[("edbot_leader",)] == 1


async def test_json_logs_are_one_object_a_line_and_hold_no_secret(fleet, api):
    (replica,) = await fleet.start(1, log_format="json")
    await api.until(lambda: api.webhook.url)
    await replica.wire.cut_after_commit()
    await api.until(lambda: "The database is back" in replica.log.read_text())
    assert await replica.stop() == 0
    text = replica.log.read_text()
    entries = [json.loads(line) for line in text.splitlines()]
    assert all(datetime.fromisoformat(entry["time"]).tzinfo for entry in entries)
    assert {"INFO", "ERROR"} <= {entry["level"] for entry in entries}
    assert entries[-1]["message"] == "Stopped"
    assert api.token not in text
    assert SECRET not in text


async def test_a_lost_leadership_connection_is_logged(fleet, api):
    (replica,) = await fleet.start(1)
    replica.wire.cut()
    await api.until(lambda: "cannot take part in choosing a leader" in replica.log.read_text())


def watchful():
    webhook._LOOK_EVERY = 0.1


async def test_a_deleted_webhook_is_registered_again_and_anothers_fails_the_health_check(
    fleet, api, health_becomes, new_port
):
    (replica,) = await fleet.start(1, patch=watchful)
    ours = await api.until(lambda: api.webhook.url)
    api.webhook.start(f"http://127.0.0.1:{new_port()}/another", None, 40)
    await health_becomes(replica, 503, "failing: intake\n")
    api.webhook.stop()
    await api.until(lambda: api.webhook.url == ours)
    await health_becomes(replica, 200, "ok\n")
