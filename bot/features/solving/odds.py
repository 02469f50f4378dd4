"""/odds: how many hands can be solved."""

from dataclasses import dataclass, replace
from functools import partial

import solver
from bot.chat.outgoing.messages import Job, Message, Rendered
from bot.chat.playing.request import Request
from bot.engine.slow import SlowWork
from bot.features.solving.questions import TARGETS
from bot.features.solving.views import flaw
from bot.game.rules import STANDARD, Rules
from bot.storage.database import Database
from bot.text.language import Language, load_languages
from bot.text.markup import lines, rules_text
from bot.text.rule_words import read_rule_words
from solver import Census, HandError, read_target


@dataclass(frozen=True)
class OddsJob(Job):
    name = "odds"
    target: int
    language: str
    deck: Rules = STANDARD
    """It gives all but the target, which may be beyond a game's."""

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        count = partial(solver.census, size=self.deck.size, whole=self.deck.whole)
        census = await slow.in_process(count, self.target, self.deck.ranks)
        return Rendered(_odds(load_languages().closest(self.language), self, census))


async def odds(request: Request, argument: str) -> None:
    _, asked = request.language, read_rule_words(argument, STANDARD, targets=TARGETS)
    try:
        target = read_target(asked.rest) if asked.rest else asked.rules.target
    except HandError as error:
        asked.refuse_words()
        raise flaw(error.flaw) from None
    await request.reply(Message(job=OddsJob(target, _.code, asked.rules)))


def _odds(_: Language, job: OddsJob, census: Census) -> str:
    share, target = census.solvable_draws / (census.draws or 1), job.target
    if replace(job.deck, target=STANDARD.target) == STANDARD:
        title = _(
            "🎲 <b>{share:.2%}</b> of four-card draws can make {target}", share=share, target=target
        )
    else:
        odds = _("🎲 <b>{share:.2%}</b> of draws can be solved", share=share)
        title = lines(odds, rules_text(_, replace(job.deck, target=target)))
    return lines(
        title,
        _("{some:,} of {all:,} draws", some=census.solvable_draws, all=census.draws),
        _("{some:,} of {all:,} distinct hands", some=census.solvable_hands, all=census.hands),
    )
