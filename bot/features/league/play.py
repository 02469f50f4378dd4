"""Founding, joining and leaving a league, and what counts in it."""

from dataclasses import replace
from operator import attrgetter

from bot.features.league.storage import Entry, Leagues
from bot.game.codes import read_code
from bot.game.facts import BotMoved, DailyScored, LeaguePlace, MembershipChanged, WeekOver
from bot.play.context import Context
from bot.play.refusals import Cause, Refused

MOST_RIVALS = 20


async def found(context: Context, chat_id: int) -> Entry:
    return await _enter(context, Entry(chat_id, context.new_code(), 0))


async def join(context: Context, chat_id: int, typed_code: str) -> Entry:
    entries = await Leagues(context.store.transaction).entries(code := read_code(typed_code))
    if not entries:
        raise Refused("No league has that code. Ask its oldest group for a new one.", Cause.MISSING)
    if len(entries) > MOST_RIVALS:
        raise Refused("That league is full: it takes {most} groups.", most=MOST_RIVALS + 1)
    return await _enter(context, Entry(chat_id, code, entries[-1].number + 1))


async def remove(context: Context, leader: Entry, number: int) -> None:
    """The league gets a new code, or the group could simply join again."""
    leagues = Leagues(context.store.transaction)
    for rival in await rivals_of_leader(context, leader):
        if rival.number == number:
            await leagues.remove(rival.chat_id)
            await leagues.change_code(leader.code, context.new_code())


async def leads(context: Context, own: Entry) -> bool:
    """The oldest group that still has the bot leads, since no other could act."""
    entries = await Leagues(context.store.transaction).entries(own.code)
    return own == min(entries, key=attrgetter("is_without_bot", "number"))


async def require_leader(context: Context, own: Entry) -> None:
    if not await leads(context, own):
        raise Refused("Only the league's oldest group can do that.", Cause.FORBIDDEN)


async def rivals_of_leader(context: Context, own: Entry) -> list[Entry]:
    await require_leader(context, own)
    entries = await Leagues(context.store.transaction).entries(own.code)
    return [entry for entry in entries if entry != own]


async def note_bot(context: Context, moved: BotMoved) -> None:
    leagues = Leagues(context.store.transaction)
    entry = await leagues.entry_of(moved.chat_id)
    if entry and entry.is_without_bot == moved.is_present:
        leagues.save(replace(entry, is_without_bot=not moved.is_present))


async def count_daily(context: Context, scored: DailyScored) -> None:
    if scored.points:
        await Leagues(context.store.transaction).credit(scored.person_id, scored.day, scored.points)


async def count_new_member(context: Context, changed: MembershipChanged) -> None:
    leagues = Leagues(context.store.transaction)
    if entry := await leagues.entry_of(changed.chat_id):
        await leagues.credit_recent(entry, changed.person_id)


async def add_place(context: Context, over: WeekOver) -> WeekOver:
    """A group has a place only if it has scored, and has a rival."""
    leagues = Leagues(context.store.transaction)
    entry = await leagues.entry_of(over.room.chat_id)
    table = await leagues.table(entry.code, over.week) if entry else []
    places = {place.line.person_id: place for place in table}
    if len(places) < 2 or not (own := places[over.room.chat_id]).line.points:
        return over
    dates = [await context.date_for(chat_id, context.now) for chat_id in places]
    is_final = min(dates) > over.week.last
    return replace(over, league_place=LeaguePlace(own.number, len(places), is_final))


async def _enter(context: Context, entry: Entry) -> Entry:
    leagues = Leagues(context.store.transaction)
    if await leagues.entry_of(entry.chat_id):
        raise Refused("This group is in a league already. <code>/league leave</code> leaves it.")
    leagues.save(entry)
    await leagues.credit_recent(entry)
    return entry
