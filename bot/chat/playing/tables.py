"""Announcing the facts of a table in its room."""

from dataclasses import replace

from bot.chat.playing.context import ChatContext
from bot.chat.views import deals
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered


async def announce_deal(context: ChatContext, dealt: Dealt) -> None:
    _, mode, round_ = context.language, dealt.mode, dealt.round
    deal = deals.deal(
        _,
        round_,
        [*context.bot.features.view_of(mode).terms(_, mode, round_.hand), deals.stakes(_, mode)],
        takes_claims=mode.takes_claims,
        with_picture=context.chat.pictures,
        hears_everything=context.hears_everything,
    )
    await context.change_chat(run=None)  # in a private chat, answers are now for the table
    await context.send(deal, tag=round_.id)


async def announce_scores(context: ChatContext, gathered: ScoresGathered) -> None:
    mode, names = gathered.mode, await context.store.people.names(gathered.mode.person_ids)
    message = context.bot.features.view_of(mode).scores(context.language, mode, gathered, names)
    await context.send(message, tag=gathered.round.id)


async def announce_result(context: ChatContext, over: HandOver) -> None:
    mode, round_ = over.mode, over.round
    names = await context.store.people.names(mode.person_ids | round_.solved_in.keys())
    result = context.bot.features.view_of(mode).result(context.language, mode, over, names)
    if over.score and round_.shown_at is not None:
        result = replace(result, answered_at=round_.shown_at + over.score.seconds)
    context.outbox.withdraw(context.chat.id, round_.id)  # its unsent deal, scores and feedback
    await context.send(result)


async def announce_ending(context: ChatContext, over: GameOver) -> None:
    mode, names = over.mode, await context.store.people.names(over.mode.person_ids)
    if message := context.bot.features.view_of(mode).ending(context.language, mode, over, names):
        await context.send(message)
