"""Announcing the facts of a table in its room."""

from dataclasses import replace

from bot.chat.outgoing.messages import Message
from bot.chat.playing.context import ChatContext
from bot.chat.views import deals
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered
from bot.text.markup import lines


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
    advice = context.bot.features.view_of(mode).advice(_, mode)
    await context.change_chat(run=None)  # in a private chat, answers are now for the table
    deal = replace(deal, html=lines(deal.html, advice))
    await context.send(await _after_result(context, dealt.after, deal), tag=round_.id)


async def announce_scores(context: ChatContext, gathered: ScoresGathered) -> None:
    mode, names = gathered.mode, await context.store.people.names(gathered.mode.person_ids)
    message = context.bot.features.view_of(mode).scores(context.language, mode, gathered, names)
    if mode.seconds_open and gathered.round.shown_at is not None:
        context.outbox.withdraw(context.chat.id, gathered.round.id)  # feedback that is now stale
    await context.send(message, tag=gathered.round.id)


async def announce_result(context: ChatContext, over: HandOver) -> None:
    context.outbox.withdraw(context.chat.id, over.round.id)  # its unsent deal, scores and feedback
    if over.mode.seconds_open:
        return  # the next deal, or the ending, carries it
    result, shown_at = await _result(context, over), over.round.shown_at
    if over.score and shown_at is not None:
        result = replace(result, answered_at=shown_at + over.score.seconds)
    await context.send(result)


async def announce_ending(context: ChatContext, over: GameOver) -> None:
    mode, names = over.mode, await context.store.people.names(over.mode.person_ids)
    if message := context.bot.features.view_of(mode).ending(context.language, mode, over, names):
        await context.send(await _after_result(context, over.after, message))


async def _result(context: ChatContext, over: HandOver) -> Message:
    mode = over.mode
    names = await context.store.people.names(mode.person_ids | over.round.solved_in.keys())
    return context.bot.features.view_of(mode).result(context.language, mode, over, names)


async def _after_result(context: ChatContext, over: HandOver | None, message: Message) -> Message:
    if over is None:
        return message
    return replace(message, html=lines((await _result(context, over)).html, "", message.html))
