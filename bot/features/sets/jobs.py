"""A set's report and sheet for the chat, made away from the writer and the event loop."""

from dataclasses import dataclass
from functools import partial

from bot.chat.outgoing.messages import Attachment, Job, Rendered
from bot.engine.slow import SlowWork
from bot.features.sets import views
from bot.features.sets.files import named
from bot.features.sets.handset import HandSet
from bot.features.sets.picture import draw_report
from bot.features.sets.play import no_such_set
from bot.features.sets.report import Report
from bot.features.sets.sheet import write_sheet
from bot.features.sets.spreadsheet import write_csv
from bot.features.sets.storage import COURSE, Sets
from bot.game.hand import Hand
from bot.storage.database import Database
from bot.storage.runs import parsed_runs
from bot.text.language import Language, load_languages
from bot.text.refusals import explain


@dataclass(frozen=True)
class SheetJob(Job):
    name = "sheet"
    language: str
    hands: tuple[Hand, ...]
    title: str = ""
    has_key: bool = True

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        _ = load_languages().closest(self.language)
        pdf = await slow.in_process(
            partial(write_sheet, has_key=self.has_key), _, self.hands, self.title
        )
        return Rendered(html, file=Attachment(named(self.title, "sheet", "pdf"), pdf))


@dataclass(frozen=True)
class ReportJob(Job):
    """It holds only the code, so that no pupil's name or work waits in the outbox."""

    name = "report"
    language: str
    code: str
    part: views.Part

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        _ = load_languages().closest(self.language)
        async with database.reading() as store:
            hand_set = await Sets(store.transaction).get(self.code)
            states = await store.runs.unparsed(COURSE, self.code)
        if hand_set is None:
            return Rendered(explain(_, no_such_set()))
        return await slow.in_process(self._write, _, html, hand_set, states)

    def _write(
        self, _: Language, html: str, hand_set: HandSet, states: list[tuple[str, str]]
    ) -> Rendered:
        report = Report.of(hand_set, parsed_runs(states))
        if not report.pupils:
            return Rendered(_(views.NO_PUPILS))
        match self.part:
            case "picture":
                return Rendered(views.summary(_, html, report), draw_report(report))
            case "names":
                return Rendered(views.names(_, report))
            case "csv":
                return Rendered(
                    html,
                    file=Attachment(named(hand_set.title, self.code, "csv"), write_csv(_, report)),
                )
