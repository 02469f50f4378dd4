"""What the fate of a message means for the game."""

from dataclasses import dataclass, replace

from bot.chat import membership, upgrades
from bot.chat.context import Services
from bot.chat.delivery.reports import SendFailed, Sent
from bot.chat.messages import Kind
from bot.chat.outbox import Outbox
from bot.chat.tables import announce
from bot.engine.events import Event
from bot.play import tables
from bot.storage.store import Store


@dataclass(frozen=True, slots=True)
class Reported(Event[None]):
    """It needs no key: each of its steps does nothing the second time."""

    services: Services
    report: Sent | SendFailed

    @property
    def chat_id(self) -> int | None:
        queued = self.report.queued
        return queued.chat_id if queued.message.kind is Kind.DEAL else None

    async def apply(self, store: Store) -> None:
        report, queued = self.report, self.report.queued
        await Outbox(store.transaction).remove(queued)
        if isinstance(report, SendFailed):
            await self._on_failure(store, report)
        elif queued.message.kind is Kind.DEAL and queued.tag:
            context = await self.services.context(store, queued.chat_id, queued.topic)
            await tables.show(context, queued.tag, report.message_id, report.at)

    async def _on_failure(self, store: Store, failure: SendFailed) -> None:
        queued = failure.queued
        context = await self.services.context(store, queued.chat_id, queued.topic)
        live = (await context.table()).round
        if failure.moved_to:
            await upgrades.move(context, queued.chat_id, failure.moved_to, unsent=[queued])
        elif failure.is_chat_gone:
            await membership.on_gone(context)
        elif live and live.id == queued.tag and live.shown_at is None:
            # A hand whose deal never arrives has no clock, and would block its table for ever.
            await announce(replace(context, is_silent=True), await tables.stop(context))
