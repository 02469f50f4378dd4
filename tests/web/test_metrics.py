from collections import Counter

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.errors import OperatorError
from bot.play import tables
from tests.bot_api.refusals import Refusal
from tests.stage import ANN, BOB, solution


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


@pytest.fixture
async def scrape(stage, take_port):
    """Returns how far each sample has risen since the test began."""
    port = take_port()

    async def samples():
        families = text_string_to_metric_families((await get(port, "/metrics"))[1])
        found = [sample for family in families for sample in family.samples]
        assert {label for sample in found for label in sample.labels} <= {"outcome", "le"}
        return Counter({" ".join([name, *labels.values()]): n for name, labels, n, *_ in found})

    async def scrape():
        return await samples() - before

    await stage.restart(metrics_port=port)
    before = await samples()
    return scrape


async def test_a_hand_is_counted_and_timed(scrape, group, server):
    deal = await group.deal()
    await group.say(ANN, "good luck")
    server.refuse("sendMessage", Refusal.flood(7))
    await group.say(BOB, solution(deal))
    await group.wait(4)
    waiting = await scrape()
    assert waiting["make24_outbox_depth"] == 1
    assert waiting["make24_outbox_age_seconds"] == 4
    server.interceptor = None
    await group.wait(3)
    expected = {
        "make24_results_total": 1,
        "make24_updates_total handled": 2,
        "make24_updates_total ignored": 1,
        "make24_sends_total sent": 2,
        "make24_sends_total flood": 1,
        "make24_outbox_depth": 0,
        "make24_announcement_seconds_count": 1,
        "make24_announcement_seconds_sum": pytest.approx(7),
    }
    counted = await scrape()
    assert {name: counted[name] for name in expected} == expected


async def test_a_rerun_and_a_redelivery_count_once(scrape, stage, monkeypatch, expected_errors):
    async def fail_for_bob(context, room, person, *rest):
        turn = await real_answer(context, room, person, *rest)
        assert person.id != BOB.id
        return turn

    expected_errors.append("Dropped an event")
    real_answer = tables.answer
    groups = {player: stage.group() for player in (ANN, BOB)}
    monkeypatch.setattr(tables, "answer", fail_for_bob)
    deals = {player: await scene.deal() for player, scene in groups.items()}
    for player, scene in groups.items():  # one batch, in which Ann's win is rolled back and rerun
        scene.chat.post(player, solution(deals[player]))
    anns, _ = stage.server.updates.pending.values()
    await stage.wait(1)
    await stage.stop()
    stage.server.updates.redeliver(anns)
    await stage.start()
    await stage.settle()
    counted = await scrape()
    assert counted["make24_results_total"] == 1
    outcomes = ("handled", "failed", "repeated")
    assert [counted[f"make24_updates_total {outcome}"] for outcome in outcomes] == [3, 1, 1]


async def test_they_are_on_their_own_port_alone(stage, take_port):
    port, metrics_port = take_port(), take_port()
    await stage.restart(port=port, metrics_port=metrics_port)
    assert (await get(port, "/metrics"))[0] == (await get(metrics_port, "/healthz"))[0] == 404
    with pytest.raises(OperatorError, match="METRICS_PORT"):
        await stage.restart(metrics_port=port)
