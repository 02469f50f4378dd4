"""Finishing a message just before it is sent, away from the event loop."""

from anyio import CapacityLimiter, to_process, to_thread

import solver
from bot.messages import BigHandJob, Message, OddsJob, PictureJob, Rendered
from bot.views import solutions
from bot.views.language import Languages
from bot.views.picture import draw_hand


class Renderer:
    def __init__(self, languages: Languages) -> None:
        self._languages = languages
        self._one_thread = CapacityLimiter(1)  # each further one would keep megabytes of its own

    async def render(self, message: Message) -> Rendered:
        """Searches go to a process: in a thread they would hold the GIL and slow every chat."""
        match job := message.job:
            case None:
                return Rendered(message.html)
            case PictureJob():
                photo = await to_thread.run_sync(draw_hand, job.cards, limiter=self._one_thread)
                return Rendered(message.html, photo)
            case BigHandJob():
                found = await to_process.run_sync(solver.solve_one, job.cards, job.target)
                _ = self._languages.closest(job.language)
                return Rendered(solutions.one_solution(_, job, found))
            case OddsJob():
                census = await to_process.run_sync(solver.census, job.target)
                _ = self._languages.closest(job.language)
                return Rendered(solutions.odds(_, job.target, census))
