"""Offering, playing and settling a duel."""

from dataclasses import dataclass, replace

from sqlalchemy import BigInteger, Double, Integer, Text

from bot.features.race import play
from bot.features.race.joining import RaceCourse
from bot.features.race.play import RaceOver
from bot.features.race.storage import DUEL, Phase, Race, Races
from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.dealing import Order, rising_levels
from bot.game.hand import STANDARD, Hand, Rules
from bot.game.people import Person, is_guest
from bot.game.run import EndedHand, Run
from bot.game.scoring import points_for_hand
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.links import read_code
from bot.play.refusals import Cause, Refused
from bot.storage.batching import Lookup
from bot.storage.columns import ChatId, Expiry, PersonId, RunKey, key, optional, required, table
from bot.storage.database import Store
from bot.storage.documents import Document
from bot.storage.queries import Queries, as_row
from solver import Level

HANDS, PLAYERS = 5, 2
_SECONDS_OPEN = 2 * DAY


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = STANDARD
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Challenge:
    code: str
    terms: Terms
    ends_at: float


@dataclass(frozen=True, slots=True)
class DuelPost:
    """The message in which a duel was offered."""

    code: str
    chat_id: int
    """An inline message's chat is unknown, so its edits queue under an id that no chat has."""
    topic: int
    message_id: int | None
    inline_key: str | None
    """Telegram's `inline_message_id`."""
    language: str
    ends_at: float


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    run: Run
    has_finished: bool
    wins: int = 0
    """Their duels won against the other, in all."""


@dataclass(frozen=True, slots=True)
class Duel:
    """A duel as it stands."""

    challenge: Challenge
    race: Race | None
    players: tuple[Player, ...]

    @property
    def is_over(self) -> bool:
        return self.race is not None and self.race.phase is Phase.OVER

    @property
    def is_decided(self) -> bool:
        """When time runs out it takes one who has finished, and another who has begun."""
        have_begun = sum(bool(it.run.played) for it in self.players) == PLAYERS
        return self.is_over and have_begun and any(it.has_finished for it in self.players)

    @property
    def ranked(self) -> list[Player]:
        return sorted(self.players, key=lambda it: -it.run.points)

    @property
    def winner(self) -> Player | None:
        if not self.is_decided:
            return None
        first, second = self.ranked
        return first if first.run.points > second.run.points else None

    def player(self, person_id: int) -> Player | None:
        return next((it for it in self.players if it.run.person_id == person_id), None)

    def missed_by(self, run: Run) -> list[Hand]:
        """Nobody sees a solution while the other may still play."""
        return [self.race.hands[at] for at in run.misses] if self.race and self.is_over else []


@dataclass(frozen=True, slots=True)
class PostOutdated:
    duel: Duel
    post: DuelPost

    @property
    def room(self) -> Room:
        return Room(self.post.chat_id, self.post.topic)


@dataclass(frozen=True, slots=True)
class DuelOver:
    """One player is to hear how it ended."""

    duel: Duel
    run: Run

    @property
    def room(self) -> Room | None:
        return None if is_guest(self.run.person_id) else Room(self.run.person_id)


@dataclass
class DuelCourse(RaceCourse):
    name = DUEL

    def worth(self, run: Run, seconds: float) -> int:
        level = run.live.hand.level
        assert level
        return points_for_hand(level, seconds, run.hints)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        if run.played == len(self.race.hands):
            context.store.runs.save(run)
            duel = await find(context.store, self.key)
            if sum(it.has_finished for it in duel.players) == PLAYERS:
                self.race = play.end_sooner(context, self.race, context.now)
            else:
                await refresh_post(context, duel)
        return run


def duel_is_over() -> Refused:
    return Refused("That duel is over.", Cause.FORBIDDEN)


async def offer(context: Context, code: str, terms: Terms) -> Challenge:
    """Making the same offer again changes nothing."""
    duels = Duels(context.store)
    challenge = await duels.get(code) or Challenge(code, terms, context.now + _SECONDS_OPEN)
    duels.save(challenge)
    return challenge


async def find(store: Store, code: str) -> Duel:
    duels = Duels(store)
    if (challenge := await duels.get(read_code(code))) is None:
        raise duel_is_over()
    race = await Races(store).get(challenge.code, DUEL)
    seated = {it.person_id: it for it in await store.runs.matching(course=DUEL, key=challenge.code)}
    names, players = await store.people.names(list(seated)), []
    for person_id, run in sorted(seated.items()):
        wins = sum([await duels.wins(person_id, it) for it in seated if it != person_id])
        has_finished = race is not None and run.played == len(race.hands)
        players.append(Player(names.get(person_id) or run.name or "", run, has_finished, wins))
    return Duel(challenge, race, tuple(players))


def obstacle(duel: Duel, person_id: int, now: float) -> Refused | None:
    """Why this person cannot play. A player can always see the result."""
    is_seated = duel.player(person_id) is not None
    if is_seated and duel.race:
        return None
    if duel.is_over or now >= duel.challenge.ends_at:
        return duel_is_over()
    if not is_seated and len(duel.players) >= PLAYERS:
        return Refused("That duel has its two players. Start one of your own.", Cause.FORBIDDEN)
    return None


async def seat(context: Context, code: str, person: Person) -> Duel:
    """A seat deals no hand, so no clock runs. Their name is kept with it, and goes with it."""
    duel = await find(context.store, code)
    if refused := obstacle(duel, person.id, context.now):
        raise refused
    if duel.player(person.id):
        return duel
    run = Run(DUEL, duel.challenge.code, person.id, in_chat=False, name=person.name)
    context.store.runs.save(run)
    duel = replace(duel, players=(*duel.players, Player(person.name, run, has_finished=False)))
    await refresh_post(context, duel)
    return duel


async def sit_down(
    context: Context, code: str, person: Person, *, in_chat: bool
) -> runs.RunTakenUp:
    duel = await seat(context, code, person)
    race = duel.race or await draw(context, duel.challenge, person.id)
    return await runs.take_up(context, DuelCourse(race.code, race), person, in_chat=in_chat)


async def draw(context: Context, challenge: Challenge, profile_id: int) -> Race:
    order = Order(challenge.terms.rules, rising_levels(HANDS, challenge.terms.level))
    return await play.open_at_once(
        context, DUEL, challenge.code, profile_id, order, challenge.ends_at
    )


async def settle(context: Context, over: RaceOver) -> None:
    """One that nobody has finished ends without a word."""
    if over.race.course != DUEL or not await Duels(context.store).get(over.race.code):
        return
    duel = await find(context.store, over.race.code)
    if duel.winner:
        await Duels(context.store).add_win(*(it.run.person_id for it in duel.ranked))
        duel = await find(context.store, over.race.code)
    if duel.is_decided:
        await refresh_post(context, duel)
    for player in duel.players:
        if duel.is_decided or player.has_finished:
            await context.publish(DuelOver(duel, player.run))


async def refresh_post(context: Context, duel: Duel) -> None:
    if post := await Duels(context.store).post_of(duel.challenge.code):
        await context.publish(PostOutdated(duel, post))


_AFTER_ITS_RACE = Expiry(3 * DAY)

duels = table(
    "duels",
    key("code", Text, RunKey(DUEL)),
    required("terms", Document(Terms)),
    required("ends_at", Double, _AFTER_ITS_RACE, index=True),
)
posts = table(
    "duel_posts",
    key("code", Text),
    required("chat_id", BigInteger, ChatId(follows_upgrade=False), index=True),
    required("topic", BigInteger),
    optional("message_id", BigInteger),
    optional("inline_key", Text),
    required("language", Text),
    required("ends_at", Double, _AFTER_ITS_RACE, index=True),
)
rivals = table(
    "rivals",
    key("person_id", BigInteger, PersonId()),
    key("rival_id", BigInteger, PersonId(), index=True),
    required("wins", Integer),
)

_CHALLENGE, _POST = Lookup(duels, "code"), Lookup(posts, "code")
_WINS = Lookup(rivals, "person_id", "rival_id")


class Duels(Queries):
    async def get(self, code: str) -> Challenge | None:
        row = await self._find_one(_CHALLENGE, code)
        return Challenge(**row) if row else None

    def save(self, challenge: Challenge) -> None:
        self._db.put(duels, as_row(challenge))

    async def post_of(self, code: str) -> DuelPost | None:
        row = await self._find_one(_POST, code)
        return DuelPost(**row) if row else None

    def save_post(self, post: DuelPost) -> None:
        self._db.put(posts, as_row(post))

    async def wins(self, person_id: int, rival_id: int) -> int:
        row = await self._find_one(_WINS, person_id, rival_id)
        return row["wins"] if row else 0

    async def add_win(self, person_id: int, rival_id: int) -> None:
        wins = await self.wins(person_id, rival_id) + 1
        self._db.put(rivals, {"person_id": person_id, "rival_id": rival_id, "wins": wins})


FEATURE = Feature(courses=[DuelCourse], listeners={RaceOver: settle})
