"""Work that takes longer than the page first waits."""

import asyncio

from bot.engine.slow import SlowWork

_TEN_TIMES_AS_FAST = """
    const really = setTimeout;
    window.setTimeout = (act, milliseconds) => really(act, milliseconds / 10);
"""


async def test_the_page_waits_longer_until_a_slow_deal_is_done(guest, monkeypatch):
    tries = []

    async def in_twelve_of_the_pages_seconds(_, work, *given):
        tries.append(work)
        await asyncio.sleep(1.2)
        return work(*given)

    monkeypatch.setattr(SlowWork, "in_process", in_twelve_of_the_pages_seconds)
    table = await guest("drill-cancel", before=_TEN_TIMES_AS_FAST)
    assert len(await table.cards()) == 4
    assert len(tries) > 1
