"""/export: a group's results as a spreadsheet, sent to an admin's private chat."""

from contextlib import aclosing
from dataclasses import dataclass, replace
from io import BytesIO
from math import inf

from sqlalchemy import BigInteger, Double, Text
from telegram.constants import FileSizeLimit

from bot.chat.outgoing.messages import Attachment, Button, Job, Message, Rendered, is_fresh
from bot.chat.playing.request import Request
from bot.engine.slow import SlowWork
from bot.features.boards.chat import span_html
from bot.features.boards.export import csv_parts
from bot.features.boards.periods import Span, dates_of, read_period, word_for
from bot.features.boards.totals import Boards
from bot.game.calendar import HOUR
from bot.game.chat import Room
from bot.play.refusals import Refused
from bot.storage.columns import ChatId, Expiry, Lookup, PersonId, Values, key, required, table
from bot.storage.database import Database
from bot.storage.queries import Queries
from bot.text.files import named
from bot.text.language import load_languages
from bot.text.markup import dotted, lines, name, zone_name

_MOST_BYTES = FileSizeLimit.FILESIZE_UPLOAD

# A bot cannot write first, so an admin's request waits here until they have pressed Start.
wanted_exports = table(
    "wanted_exports",
    key("person_id", BigInteger, PersonId()),
    required("chat_id", BigInteger, ChatId()),
    required("words", Text),
    required("asked_at", Double, Expiry(HOUR)),
)
_OF_PERSON = Lookup(wanted_exports, "person_id")


class _Wanted(Queries):
    async def by(self, person_id: int) -> Values | None:
        return await self._find_one(_OF_PERSON, person_id)

    def add(self, person_id: int, chat_id: int, words: str, now: float) -> None:
        row = {"person_id": person_id, "chat_id": chat_id, "words": words, "asked_at": now}
        self._db.put(wanted_exports, row)


@dataclass(frozen=True)
class ExportJob(Job):
    """The job reads the results when it is sent, so that no event does."""

    name = "export"
    language: str
    file_name: str
    chat_id: int
    time_zone: str
    span: Span | None

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        _ = load_languages().closest(self.language)
        times = self.span.times(self.time_zone) if self.span else (0, inf)
        content = BytesIO()
        async with database.reading() as store:
            if not await store.scores.has_results(self.chat_id, *times):
                return Rendered(lines(html, _("Nobody scored.")))
            async with aclosing(store.scores.exported(self.chat_id, *times)) as results:
                async for part in csv_parts(_, results, self.time_zone):
                    content.write(part)
                    if content.tell() > _MOST_BYTES:
                        too_large = _("That is too much for one file. Ask for a shorter period.")
                        return Rendered(lines(html, too_large))
        note = _(
            "Times are in <code>{zone}</code>. The daily is played in private, so it is left out.",
            zone=zone_name(self.time_zone),
        )
        return Rendered(lines(html, note), file=Attachment(self.file_name, content.getvalue()))


async def export(request: Request, words: str) -> None:
    """With no words, the period is all time."""
    _ = request.language
    context = request.context
    if request.person is None:
        raise Refused("The file goes to your private chat, so send that under your own name.")
    words = words or word_for(None)
    _Wanted(context.store).add(request.sender_id, context.chat.id, words, context.now)
    private = await context.bot.enter(context, Room(request.sender_id))
    await send_wanted(replace(request, context=private, own_language=_))
    html = _("📄 I'm sending it to you in private. If nothing comes, tap below and press Start.")
    link = Button(_("Get the file"), url=context.bot.links.to_chat("export"))
    await request.reply(Message(html, keyboard=((link,),)))


async def send_wanted(request: Request, rest_of_link: str = "") -> None:
    """The sender's rights were checked when they asked, so their request soon lapses."""
    _ = request.language
    store = request.context.store
    wanted = await _Wanted(store).by(request.sender_id)
    if not (request.in_private and wanted and is_fresh(wanted["asked_at"], request.context.now)):
        raise Refused("Send /export in a group where you are an admin, and I'll send you its file.")
    chat_id = wanted["chat_id"]
    title = (await store.chats.get(chat_id)).title or _("A group")
    zone = (await store.profiles.get(chat_id)).time_zone
    today = await request.context.date_for(chat_id, request.context.now)
    span = read_period(wanted["words"], today, _, await Boards(store).seasons(chat_id))
    file_name = named(f"{title} {dates_of(_, span)}", "results", "csv")
    job = ExportJob(_.code, file_name, chat_id, zone, span)
    await request.reply(Message(dotted(f"📄 {name(_, title)}", span_html(_, span)), job=job))
