from bot.features.sprint.play import Sprint, SprintOver, Sprints, begin, result_of
from bot.game.calendar import DAY
from bot.play import people, runs
from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.playing import ANN


async def ending(play, seconds):
    """The fact that a sprint is over, if so much more time brings it."""
    return next((fact for fact in await play.wait(seconds) if isinstance(fact, SprintOver)), None)


async def result_after(play, solved):
    await (await play.begin(begin, ANN)).solve(solved)
    return (await ending(play, 180)).result


async def test_each_hint_costs_its_time_at_once_and_only_once(play):
    run = await play.begin(begin, ANN)
    left = [(await run.do(runs.hint)).feedback.seconds_left for _ in range(4)]
    assert left == [170, 160, 150, None]
    await run.solve(after=0)
    assert await play.wait(149) == []
    assert await ending(play, 1)


async def test_a_hint_in_the_last_seconds_ends_the_sprint(play):
    run = await play.begin(begin, ANN)
    await play.wait(175)
    assert (await run.do(runs.hint)).feedback.seconds_left == 0
    assert await ending(play, 0)


async def test_a_pass_costs_its_time_and_is_explained_at_the_end(play):
    run = await play.begin(begin, ANN)
    passed = run.hand
    await run.skip()
    assert not await ending(play, 169)
    over = await ending(play, 1)
    assert over.sprint.missed_by(over.run) == [passed]


async def test_it_ends_when_its_hands_run_out(play):
    await (await play.begin(begin, ANN)).solve(50, after=0)
    assert (await ending(play, 0)).result.solved == 50


async def test_a_tie_is_no_record(play):
    records = [(await result_after(play, solved)).is_record for solved in (0, 2, 2, 3)]
    assert records == [False, True, False, True]
    await play.wait(DAY)
    assert [(await result_after(play, solved)).is_record for solved in (3, 4)] == [False, True]


async def test_bests_are_of_the_day_the_week_and_all_time(play):
    for days, solved, bests in ((0, 3, (3, 3, 3)), (4, 2, (2, 3, 3)), (1, 1, (1, 1, 3))):
        await play.wait(days * DAY)  # a Wednesday, the Sunday and the Monday
        result = await result_after(play, solved)
        assert (result.today, result.week, result.ever) == bests
    assert (await result_after(play, 0)).today == 1
    assert await play(lambda context: Sprints(context.store).best(ANN.id)) == 3


async def test_a_result_stays_as_it_was_when_the_sprint_closed(play):
    run = await play.begin(begin, ANN)
    await run.solve()
    slowest = run.hand
    await run.solve(after=9)
    first = (await ending(play, 180)).result
    assert first.slowest == slowest
    assert first.slowest_seconds == 9
    await result_after(play, 3)
    sprint = await play(lambda context: Sprint.find(context.store, run.run.key))
    assert await play(lambda context: result_of(context.store, sprint, run.run)) == first


async def test_one_under_way_is_taken_up_until_its_time_is_over(play):
    first = await play.begin(begin, ANN)
    play.clock.time += 179
    assert (await play.begin(begin, ANN)).run.key == first.run.key
    play.clock.time += 1
    assert (await play.begin(begin, ANN)).run.key != first.run.key


async def test_an_erased_persons_sprint_goes_with_them(play):
    await play.begin(begin, ANN)
    await play(people.forget, ANN.id)
    assert await play.wait(180) == []
    assert await play.rows("SELECT code FROM sprints UNION SELECT subject FROM timers") == []
