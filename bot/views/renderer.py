"""Finishing a letter just before it is sent, away from the event loop."""

from anyio import to_process, to_thread

import solver
from bot.letters import BigHandJob, Letter, OddsJob, PictureJob, Rendered
from bot.views import solutions
from bot.views.language import Languages
from bot.views.picture import draw_hand


async def render(languages: Languages, letter: Letter) -> Rendered:
    """Searches go to a process: in a thread they would hold the GIL and slow every chat."""
    match job := letter.job:
        case None:
            return Rendered(letter.html)
        case PictureJob():
            return Rendered(letter.html, await to_thread.run_sync(draw_hand, job.cards))
        case BigHandJob():
            found = await to_process.run_sync(solver.solve_one, job.cards, job.target)
            return Rendered(solutions.one_solution(languages.closest(job.language), job, found))
        case OddsJob():
            census = await to_process.run_sync(solver.census, job.target)
            return Rendered(solutions.odds(languages.closest(job.language), job.target, census))
