"""A set's report and files, made away from the writer and the event loop."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.loading import Loading
from bot.chat.outgoing.messages import File, Job, Rendered
from bot.chat.workshop import Workshop
from bot.features.sets import views
from bot.features.sets.handset import HandSet
from bot.features.sets.picture import draw_report
from bot.features.sets.play import Barred
from bot.features.sets.report import Report
from bot.features.sets.spreadsheet import write_csv
from bot.features.sets.storage import COURSE, Sets
from bot.game.hand import Hand
from bot.storage.runs import parsed_runs
from bot.storage.store import Store
from bot.text.language import Language


@dataclass(frozen=True)
class SheetJob(Job):
    name = "sheet"
    language: str
    hands: tuple[Hand, ...]
    title: str = ""

    async def render(self, html: str, workshop: Workshop) -> Rendered:
        _ = workshop.languages.closest(self.language)
        return Rendered(html, file=await workshop.draw(sheet_file, _, self.hands, self.title))


@dataclass(frozen=True)
class ReportJob(Job, Loading):
    """It holds only the code, so that no pupil's name or work waits in the outbox."""

    name = "report"
    language: str
    code: str
    part: views.Part

    async def load(self, store: Store) -> Job:
        hand_set = await Sets(store.transaction).get(self.code)
        return _LoadedReport(self, hand_set, await store.runs.unparsed(COURSE, self.code))


@dataclass(frozen=True)
class _LoadedReport(Job):
    name = "loaded report"
    job: ReportJob
    hand_set: HandSet | None
    states: list[str]

    async def render(self, html: str, workshop: Workshop) -> Rendered:
        return await workshop.draw(self._write, workshop.languages.closest(self.job.language), html)

    def _write(self, _: Language, html: str) -> Rendered:
        if self.hand_set is None:
            return Rendered(_(views.BARRED[Barred.GONE]))
        report = Report.of(self.hand_set, parsed_runs(self.states))
        if not report.pupils:
            return Rendered(_(views.NO_PUPILS))
        match self.job.part:
            case "picture":
                return Rendered(views.summary(_, html, report), draw_report(report))
            case "names":
                return Rendered(views.names(_, report))
            case "csv":
                return Rendered(html, file=csv_file(_, report))


def csv_file(_: Language, report: Report) -> File:
    return File(f"make24-{report.hand_set.code}.csv", write_csv(_, report))


def sheet_file(_: Language, hands: Sequence[Hand], title: str) -> File:
    from bot.features.sets.sheet import write_sheet  # fpdf2 is big, and many bots never print

    return File("make24-sheet.pdf", write_sheet(_, hands, title))
