"""Founding, joining and leaving a league, and what counts in it."""

from dataclasses import replace

from bot.features.league.storage import Entry, Leagues
from bot.game.codes import read_code
from bot.game.facts import DailyScored, MemberSeen, WeekOver
from bot.play.context import Context
from bot.play.refusals import Cause, Refused

MOST_RIVALS = 20


async def found(context: Context, chat_id: int) -> Entry:
    return await _enter(context, Entry(chat_id, context.new_code(), 0))


async def join(context: Context, chat_id: int, typed_code: str) -> Entry:
    entries = await Leagues(context.store.transaction).entries(code := read_code(typed_code))
    if not entries:
        raise Refused("No league has that code. Ask its founder for the line.", Cause.MISSING)
    if len(entries) > MOST_RIVALS:
        raise Refused("That league is full: it takes {most} groups.", most=MOST_RIVALS + 1)
    return await _enter(context, Entry(chat_id, code, entries[-1].number + 1))


async def remove(context: Context, founder: Entry, number: int) -> None:
    """The league gets a new code, or the group could simply join again."""
    leagues = Leagues(context.store.transaction)
    require_founder(founder, entries := await leagues.entries(founder.code))
    for entry in (it for it in entries[1:] if it.number == number):
        await leagues.remove(entry.chat_id)
        await leagues.change_code(founder.code, context.new_code())


def require_founder(own: Entry, entries: list[Entry]) -> None:
    if entries[0] != own:
        raise Refused("Only the group that founded the league can do that.", Cause.FORBIDDEN)


async def count_daily(context: Context, scored: DailyScored) -> None:
    if scored.points:
        await Leagues(context.store.transaction).credit(scored.person_id, scored.day, scored.points)


async def count_new_member(context: Context, seen: MemberSeen) -> None:
    leagues = Leagues(context.store.transaction)
    if entry := await leagues.entry_of(seen.chat_id):
        await leagues.credit_recent(entry, seen.person_id)


async def add_place(context: Context, over: WeekOver) -> WeekOver:
    leagues, chat_id = Leagues(context.store.transaction), over.room.chat_id
    entry = await leagues.entry_of(chat_id)
    places = await leagues.table(entry.code, over.week) if entry else []
    own = next((it.number for it in places if it.line.person_id == chat_id), None)
    return replace(over, league_place=(own, len(places))) if own and places[1:] else over


async def _enter(context: Context, entry: Entry) -> Entry:
    leagues = Leagues(context.store.transaction)
    if await leagues.entry_of(entry.chat_id):
        raise Refused("This group is in a league already. <code>/league leave</code> leaves it.")
    leagues.add(entry)
    await leagues.credit_recent(entry)
    return entry
