"""Playing a duel's hands in private."""

from tests.stage import solution


async def play_hands(stage, user, start, passes=0, seconds=2):
    """Passes the first few hands and solves the rest. Returns the cards, and the last messages."""
    private, hands = stage.private(user), []
    messages = await private.say(user, start)
    if "Play" in messages[-1].buttons:  # where there is a card table, they choose where to play
        messages = [await private.tap(user, messages[-1], "Play")]
    for number in range(5):
        hands.append(messages[-1].cards)
        move = "/skip" if number < passes else solution(messages[-1])
        messages = await private.say(user, move, after=seconds)
    return hands, messages + await private.wait(2)


async def play_a_duel_and_a_sprint(group, winner, loser):
    post, private = await group.ask(winner, "/duel"), group.stage.private(winner)
    for user, passes in ((winner, 0), (loser, 5)):
        await play_hands(group.stage, user, await group.press_for_link(user, post, "Play"), passes)
    await private.say(winner, solution((await private.say(winner, "/sprint"))[-1]))
    await private.say(winner, "/stop")
    await group.wait(60)
