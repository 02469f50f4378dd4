from bot.engine.rates import RateLimit


def test_each_key_has_its_own_sliding_window(clock):
    limit = RateLimit(5, 10, clock)
    limit.spend("ann", 2)
    clock.time += 6
    limit.spend("ann", 3)
    assert limit.room("ann") == 0
    assert limit.room("bob") == 5
    clock.time += 4
    assert limit.room("ann") == 2
    limit.refund("ann", 2)
    assert limit.room("ann") == 4


def test_a_backlog_is_counted_by_when_each_request_was_made(clock):
    limit, long_ago = RateLimit(1, 10, clock), clock.now() - 100
    limit.spend("ann", at=long_ago)
    assert [limit.room("ann", long_ago + seconds) for seconds in (9, 10)] == [0, 1]
