"""Offering, playing and settling a duel."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from bot.features.contest.play import Contest
from bot.features.duel.storage import WITH_A_SEAT, Duels, Post, Seat, Terms, duels
from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.dealing import Order, rising_levels
from bot.game.facts import Erasing
from bot.game.hand import Hand
from bot.game.people import Person, is_guest, told_apart
from bot.game.run import EndedHand, Run
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.links import code_from, read_code
from bot.play.refusals import Cause, Refused
from bot.storage.columns import Lookup, Values
from bot.storage.database import Store
from bot.storage.events import Timer

PLAYERS = 2
_HANDS = 5
_SECONDS_OPEN = 2 * DAY


@dataclass(kw_only=True)
class Duel(Contest):
    """One that was offered inline has no hands until somebody sits down to play."""

    name = "duel"
    by_code = Lookup(duels, "code")
    gives_points = True

    terms: Terms
    reserved_for: int | None = None
    """The `_mark` of the only person who may take the second seat."""
    is_decided: bool = False
    """Whether it closed with a winner or a draw."""
    seats: tuple[Seat, ...] = ()

    @classmethod
    async def from_row(cls, store: Store, row: Values) -> Self:
        duel = cls(**row)
        seats = await Duels(store).seats_in(duel.code)
        names = await store.people.names([seat.person_id for seat in seats if seat.person_id])
        for seat in seats:
            name = names.get(seat.person_id or 0, seat.name)
            name = name and told_apart(name, (other.name or "" for other in duel.seats))
            duel.seats += (replace(seat, name=name),)
        return duel

    @property
    def count(self) -> int:
        return len(self.hands) or _HANDS

    @property
    def has_free_seat(self) -> bool:
        return len(self.seats) < PLAYERS and self.reserved_for is None

    def seat_of(self, person_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.person_id == person_id), None)

    def rival_of(self, person_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.person_id != person_id), None)

    def awaits(self, person_id: int, now: float) -> bool:
        """Whether this person has a seat, and hands still to play in it."""
        own = self.seat_of(person_id)
        return own is not None and self.is_open(now) and not self.has_finished(own)

    def has_finished(self, seat: Seat) -> bool:
        """An erased player has finished with the points that they had."""
        return seat.person_id is None or len(seat.times) == self.count

    def obstacle(self, person_id: int, now: float) -> Refused | None:
        """Why this person cannot play. A player can always see the result."""
        if self.seat_of(person_id):
            return None
        if not self.is_open(now):
            return duel_is_over()
        if len(self.seats) == PLAYERS:
            return Refused("That duel has its two players. Start one of your own.", Cause.FORBIDDEN)
        if self.reserved_for not in (None, _mark(self.code, person_id)):
            return Refused(
                "The other seat is kept for the person who was challenged.", Cause.FORBIDDEN
            )
        return None

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        self.note_score(context.store, run)
        if run.played == self.count:
            await self.move_on(context)
        return run

    def note_score(self, store: Store, run: Run) -> None:
        if seat := self.seat_of(run.person_id):
            self.save_seat(store, replace(seat, points=run.points, times=run.times))

    def save_seat(self, store: Store, seat: Seat) -> None:
        Duels(store).save_seat(seat)
        self.seats = (*self.seats[: seat.number], seat, *self.seats[seat.number + 1 :])

    async def move_on(self, context: Context) -> None:
        """End it if both players have finished, and otherwise show how it stands."""
        if sum(map(self.has_finished, self.seats)) == PLAYERS:
            self.end_by(context, context.now)
        else:
            await _refresh_post(context, self)


@dataclass(frozen=True, slots=True)
class PostOutdated:
    duel: Duel
    post: Post

    @property
    def room(self) -> Room:
        return Room(self.post.chat_id, self.post.topic)


@dataclass(frozen=True, slots=True)
class DuelOver:
    """The player whose private chat this is has yet to hear how the duel ended."""

    duel: Duel
    room: Room
    missed: list[Hand]


@dataclass(frozen=True, slots=True)
class RematchOffered:
    """The other player has asked for it, and has its first seat."""

    duel: Duel
    room: Room


def duel_is_over() -> Refused:
    return Refused("That duel is over.", Cause.FORBIDDEN)


async def find(store: Store, typed_code: str) -> Duel:
    if duel := await Duel.find(store, read_code(typed_code)):
        return duel
    raise duel_is_over()


async def offer(context: Context, code: str, terms: Terms, profile_id: int | None = None) -> Duel:
    """With a profile, its hands are drawn at once. Making the same offer again changes nothing."""
    if duel := await Duel.find(context.store, code):
        return duel
    hands = await _draw(context, profile_id, terms) if profile_id else ()
    ends_at = context.now + _SECONDS_OPEN
    duel = Duel(code=code, terms=terms, hands=hands, starts_at=context.now, ends_at=ends_at)
    return duel.save(context.store)


async def seat(context: Context, code: str, person: Person) -> Duel:
    """Taking a seat deals no hand, so no clock runs yet."""
    duel = await find(context.store, code)
    if refused := duel.obstacle(person.id, context.now):
        raise refused
    if not duel.seat_of(person.id):
        duel.save_seat(context.store, Seat(duel.code, len(duel.seats), person.id, person.name))
        await _refresh_post(context, duel)
    return duel


async def reserve(context: Context, code: str, challenger: Person, rival_id: int) -> Duel:
    """Seat the challenger, and keep the other seat for the rival."""
    duel = await seat(context, code, challenger)
    return duel.save(context.store, reserved_for=_mark(code, rival_id))


def rematch_code(code: str) -> str:
    """It follows from the old duel's, so there is one rematch, whoever asks for it first."""
    return code_from(f"rematch {code}")


async def rematch(context: Context, code: str, person: Person) -> Duel:
    """Seat the same players in a duel by the same terms. Asking again gives that same duel."""
    store = context.store
    old = await find(store, code)
    if not old.seat_of(person.id):
        raise Refused("A rematch is for the two who played. Start your own duel.", Cause.FORBIDDEN)
    if not old.is_over:
        raise Refused("That duel is not over yet.")
    duel = await offer(context, rematch_code(old.code), old.terms)
    if duel.seats:
        return duel
    duel = await seat(context, duel.code, person)
    if (rival := old.rival_of(person.id)) and rival.person_id:
        duel.save_seat(store, Seat(duel.code, 1, rival.person_id, rival.name))
        if not is_guest(rival.person_id):
            await context.publish(RematchOffered(duel, Room(rival.person_id)))
    return duel


async def duels_of(store: Store, person_id: int, most: int | None = None) -> list[Duel]:
    """List the duels in which this person has a seat, the latest first."""
    return await Duel.found_by(store, WITH_A_SEAT.limit(most), person_id=person_id)


async def sit_down(
    context: Context, code: str, person: Person, *, in_chat: bool
) -> runs.RunTakenUp:
    duel = await seat(context, code, person)
    if not duel.hands and duel.is_open(context.now):
        hands = await _draw(context, person.id, duel.terms)
        duel = duel.save(context.store, hands=hands, starts_at=context.now)
    return await runs.take_up(context, duel, person, in_chat=in_chat)


def _mark(code: str, person_id: int) -> int:
    """A rival is not stored before they play, so a reservation holds only 16 bits of a hash.

    That keeps the rest of a group out, and fits far too many Telegram ids to name anyone.
    """
    return int.from_bytes(sha256(f"{code} {person_id}".encode()).digest()[:2])


async def _draw(context: Context, profile_id: int, terms: Terms) -> tuple[Hand, ...]:
    order = Order(terms.rules, rising_levels(_HANDS, terms.level))
    return tuple(await context.draw(profile_id, order))


async def _refresh_post(context: Context, duel: Duel) -> None:
    if post := await Duels(context.store).post_of(duel.code):
        await context.publish(PostOutdated(duel, post))


async def _on_timer(context: Context, timer: Timer) -> None:
    duel = await Duel.find(context.store, timer.subject)
    if not (duel and await duel.is_ready_to_close(context, timer)):
        return
    closed = {run.person_id: run for run in await duel.close_runs(context)}
    for run in closed.values():
        duel.note_score(context.store, run)
    duel = await _settle(context.store, duel)
    await _refresh_post(context, duel)
    for person_id in (seat.person_id for seat in duel.seats):
        if person_id and not is_guest(person_id):
            missed = duel.missed_by(closed.get(person_id))
            await context.publish(DuelOver(duel, Room(person_id), missed))


async def _settle(store: Store, duel: Duel) -> Duel:
    """Store the result. To decide a duel, one player must have finished and the other begun."""
    have_begun = [seat for seat in duel.seats if seat.times or duel.has_finished(seat)]
    is_decided = len(have_begun) == PLAYERS and any(map(duel.has_finished, have_begun))
    if is_decided:
        for own, rival in (have_begun, have_begun[::-1]):
            wins = await Duels(store).count_wins(own, rival, has_won=own.points > rival.points)
            duel.save_seat(store, replace(own, wins=wins))
    return duel.save(store, is_over=True, is_decided=is_decided)


async def _leave_seats(context: Context, erasing: Erasing) -> None:
    """The other player need not wait for an erased one."""
    for duel in await duels_of(context.store, erasing.person_id):
        if not duel.is_over and (own := duel.seat_of(erasing.person_id)):
            duel.save_seat(context.store, replace(own, person_id=None, name=None))
            await duel.move_on(context)


FEATURE = Feature(courses=[Duel], listeners={Erasing: _leave_seats}, timers={Duel.name: _on_timer})
