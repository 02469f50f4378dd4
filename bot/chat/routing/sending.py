"""What the fate of a message means for the game."""

from dataclasses import dataclass, replace
from functools import partial

from bot import metrics
from bot.chat.outgoing.messages import Kind
from bot.chat.outgoing.outbox import Outbox, SendFailed, Sent
from bot.chat.playing.context import ChatServices
from bot.chat.routing import presence
from bot.game.chat import GENERAL, Room
from bot.play import tables
from bot.storage.database import Store

_ROUNDING_AND_LATENCY = 1.5  # what a date seems to lag by, in seconds, when the clocks agree


@dataclass(frozen=True, slots=True)
class Delivered:
    """This fact reports on a message that has a `subject`. With no id, it did not arrive."""

    room: Room
    subject: str
    message_id: int | None


async def on_report(bot: ChatServices, report: Sent | SendFailed, store: Store) -> None:
    """Store a message's fate. The event needs no key, as each step does nothing a second time."""
    queued, subject = report.queued, report.queued.message.subject
    if isinstance(report, SendFailed) and _is_stranded_news(report):
        main = await bot.enter(bot.play.context(store), Room(queued.chat_id))
        if not await main.outbox.missing({queued.id}):
            await main.send(queued.message)
    await Outbox(store).remove(queued)
    if subject and (isinstance(report, Sent) or not report.is_unchanged):
        message_id = report.message_id if isinstance(report, Sent) else None
        await bot.play.context(store).publish(Delivered(queued.room, subject, message_id))
    if isinstance(report, SendFailed):
        await _on_failure(bot, store, report)
    else:
        await _on_sent(bot, store, report)


def _is_stranded_news(failure: SendFailed) -> bool:
    """Whether a topic that is closed or deleted has refused news for the whole group."""
    message = failure.queued.message
    is_news = message.kind is Kind.NEWS and not (message.edits or message.edits_inline)
    return is_news and failure.queued.topic != GENERAL and not failure.is_chat_gone


async def _on_sent(bot: ChatServices, store: Store, sent: Sent) -> None:
    queued, message = sent.queued, sent.queued.message
    if message.answered_at is not None and message.kind is Kind.RESULT:
        delay = max(sent.at - message.answered_at, 0)
        store.after_commit(partial(metrics.ANNOUNCEMENT_SECONDS.observe, delay))
    if message.kind is not Kind.DEAL and not sent.is_topic_gone:
        return
    context = await bot.enter(bot.play.context(store), queued.room)
    if sent.is_topic_gone:
        await presence.on_topic_gone(context, keeps_any_game=True)
        context = context.in_topic(GENERAL)
    if message.kind is Kind.DEAL and sent.date:
        lead = sent.at - sent.date
        if not 0 <= lead - context.chat.clock_lead < _ROUNDING_AND_LATENCY:
            await context.change_chat(clock_lead=lead)
    if message.kind is Kind.DEAL and queued.tag:
        await tables.show(
            context, context.room, queued.tag, sent.message_id, sent.at, is_photo=sent.is_photo
        )


async def _on_failure(bot: ChatServices, store: Store, failure: SendFailed) -> None:
    if failure.is_expired:
        return
    queued = failure.queued
    context = await bot.enter(bot.play.context(store), queued.room)
    if failure.moved_to:
        await presence.move(context, queued.chat_id, failure.moved_to, unsent=[queued])
    elif failure.is_chat_gone:
        await presence.on_gone(context, may_be_mistaken=True)
    elif failure.is_topic_gone and queued.topic != GENERAL:
        main = await presence.on_topic_gone(context, keeps_any_game=False)
        if main and queued.message.kind.is_game:
            await main.send(queued.message, queued.tag)
    elif queued.message.kind is Kind.DEAL or not queued.is_readable:
        # A hand whose deal never arrives has no clock, and would block its table for ever.
        live = (await context.table()).round
        if live and live.id == queued.tag and live.shown_at is None:
            await tables.stop(replace(context, is_silent=True), context.room)
