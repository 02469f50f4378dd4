from bot.chat.outgoing.messages import Kind
from bot.chat.outgoing.outbox import Sent
from bot.chat.outgoing.sender import Sender
from tools.simulation.run import simulate


def test_a_seed_gives_the_same_run_and_every_check_passes():
    first, again = (simulate(seed=1, crashes=2, groups=3) for _ in range(2))
    assert first == again
    assert first.failures == []
    assert first.counts["right answers that came first"] > 3


def test_it_notices_a_bot_that_loses_its_results(monkeypatch):
    async def lose_results(sender, parcel):
        if parcel.kind is Kind.RESULT:
            return Sent(parcel.queued, None, 0)
        return await really_try(sender, parcel)

    really_try = Sender._try
    monkeypatch.setattr(Sender, "_try", lose_results)
    failures = simulate(seed=1, crashes=0, groups=2).failures
    assert [failure.startswith("Never said") for failure in failures] == [True, True]
