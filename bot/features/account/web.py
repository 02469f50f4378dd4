"""A person's own account: their nickname, rules, devices and progress, and erasing it all."""

import hmac
from collections.abc import Mapping
from dataclasses import asdict, replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from bot.features.account.play import Dismissals, progress_of
from bot.features.classes.play import Classes, require_no_pupil
from bot.features.daily.play import daily_streak
from bot.features.race.joining import is_hosting, leave_lobbies
from bot.features.sets.play import SetCourse
from bot.features.sets.storage import Sets
from bot.game.history import LEVEL_BANDS
from bot.game.people import Person, is_guest
from bot.play import people
from bot.play.context import Context
from bot.play.people import choose_rules
from bot.play.refusals import Cause, Refused
from bot.storage.people import TokenUse
from bot.text.markup import level_name
from bot.text.teaching import technique_name
from bot.web import refusals
from bot.web.feature import COST_OF_READING, Routes, UnderWay, Urgency, WebFeature, under_way
from bot.web.signin import digest_of
from bot.web.visit import Body, Json, Nonce, RulesBody, Visit, read_nickname

_COST_OF_ERASING = 25
_MOST_DEVICES = 50


class NewDevice(Body):
    nonce: Nonce | None = None
    """With one, the token is for a device. Without, it is for a link."""


class Keeping(Body):
    is_playing: bool
    """A guest who is not playing is on the device's list."""
    nonce: Nonce


class Changes(Body):
    name: str | None = None
    rules: RulesBody | None = None


_UNFOLDED_OF_A_KIND = 2

routes = Routes()


@routes.reads("home", 2)
async def _home(context: Context, visit: Visit) -> Json:
    return {"me": await _account(context, visit), "under_way": await _listed(context, visit)}


async def _listed(context: Context, visit: Visit) -> list[Json]:
    """Only the first few of each kind are unfolded, so that no kind pushes another out of view."""
    dismissed = await Dismissals(context.store).places(visit.person.id)
    games = [game for game in await under_way(context, visit) if game.place not in dismissed]
    return [
        {
            "place": game.place,
            "title": game.title,
            "detail": game.detail,
            "closes_at": game.ends_at if urgency is Urgency.HOMEWORK else None,
            "ended_at": game.ends_at if urgency is Urgency.OVER else None,
            "is_folded": earlier >= _UNFOLDED_OF_A_KIND,
        }
        for urgency, of_a_kind in groupby(sorted(games, key=_order), attrgetter("urgency"))
        for earlier, game in enumerate(of_a_kind)
    ]


@routes.writes("DELETE", "home/{place}", 2)
async def _dismiss(context: Context, visit: Visit) -> None:
    """Only a result can be dismissed. Any other place changes nothing."""
    for game in await under_way(context, visit):
        if game.place == visit.part("place") and game.urgency is Urgency.OVER:
            Dismissals(context.store).add(visit.person.id, game.place, game.ends_at)


def _order(game: UnderWay) -> tuple[Urgency, float]:
    """What ends soonest comes first, but among results, the latest does."""
    return game.urgency, -game.ends_at if game.urgency is Urgency.OVER else game.ends_at


@routes.reads("me")
async def _show(context: Context, visit: Visit) -> Json:
    return await _account(context, visit)


@routes.writes("PATCH", "me", COST_OF_READING)
async def _change(context: Context, visit: Visit) -> Json:
    asked = visit.body(Changes)
    person = visit.person
    if asked.name is None and asked.rules is None:
        raise refusals.malformed("name")
    if asked.name is not None:
        person = Person(_guest(visit).id, read_nickname(asked.name), visit.received_at)
        await require_no_pupil(context.store, person.id)
        await people.rename_person(context, person.id, person.name)
    if asked.rules:
        await choose_rules(context, person.id, asked.rules.value)
    return await _account(context, replace(visit, person=person))


@routes.writes("DELETE", "me", _COST_OF_ERASING)
async def _erase(context: Context, visit: Visit) -> None:
    guest = _guest(visit)
    await require_no_pupil(context.store, guest.id)
    await people.forget(context, guest.id)


@routes.handles("PUT", "me/token", 2)
async def _keep_on_device(visit: Visit) -> Json:
    if kept := await visit.write(_keep, visit):
        return kept
    raise refusals.not_signed_in()  # only now, since a refusal would roll back the sign-out


@routes.writes("DELETE", "me/token")
async def _sign_out(context: Context, visit: Visit) -> None:
    """Void a device's token. A link's is spared, since the guest may have saved that link."""
    uses = await context.store.people.token_uses(_guest(visit).id)
    await _note_leaving(context, visit, uses)
    if visit.token and uses.get(visit.token) is not TokenUse.LINK:
        await context.store.people.void_token(visit.token)


@routes.writes("POST", "me/devices", COST_OF_READING)
async def _add_device(context: Context, visit: Visit) -> Json:
    _guest(visit)
    nonce = visit.body(NewDevice).nonce
    use = TokenUse.PLAYING if nonce else TokenUse.LINK
    return {"token": await _issue_token(context, visit, nonce or "link", use)}


@routes.writes("DELETE", "me/devices", COST_OF_READING)
async def _revoke_others(context: Context, visit: Visit) -> None:
    await context.store.people.keep_tokens(_guest(visit).id, only=visit.token)


@routes.reads("progress", COST_OF_READING)
async def _progress(context: Context, visit: Visit) -> Json:
    _ = visit.language
    progress = await progress_of(context, visit.person.id)
    missed = progress.most_missed
    mastery = await context.store.history.mastery(visit.person.id)
    tried, solved = await context.store.history.totals(visit.person.id)
    return {
        "tried": tried,
        "solved": solved,
        "recent": progress.tried,
        "skills": progress.skills,
        "bands": LEVEL_BANDS,
        "levels": [
            {"name": level_name(_, level)} | asdict(results)
            for level, results in progress.levels.items()
        ],
        "streak": await daily_streak(context, visit.person.id),
        "most_missed": technique_name(_, missed) if missed else None,
        "techniques": [
            {"id": technique, "name": technique_name(_, technique), "mastered": grasp.is_mastered}
            | asdict(grasp)
            for technique, grasp in mastery.items()
        ],
    }


async def _keep(context: Context, visit: Visit) -> Json | None:
    """Note how a device keeps its token, or give `None` if it may not keep it.

    A link's token is exchanged for one of the device's own, so that signing out spares the link.
    An owner is never left on a device's list, where the next player could pick them.
    """
    guest = _guest(visit)
    asked = visit.body(Keeping)
    wanted = TokenUse.PLAYING if asked.is_playing else TokenUse.LISTED
    token = visit.request.headers["Authorization"].partition(" ")[2]
    uses = await context.store.people.token_uses(guest.id)
    use = uses.get(digest_of(token))
    me = await _account(context, visit)
    if me["is_owner"] and TokenUse.LISTED in (use, wanted):
        if use is not TokenUse.LINK:
            await context.store.people.void_token(digest_of(token))
        return None
    if use is TokenUse.LINK:
        return {"token": await _issue_token(context, visit, asked.nonce, wanted), "me": me}
    if wanted is TokenUse.LISTED:
        await _note_leaving(context, visit, uses)
    await context.store.people.set_token_use(digest_of(token), wanted)
    return {"token": token, "me": me}


async def _note_leaving(context: Context, visit: Visit, uses: Mapping[int, TokenUse]) -> None:
    """A guest who was playing on this device until now leaves no ghost in a lobby."""
    playing = {digest for digest, use in uses.items() if use is TokenUse.PLAYING}
    if visit.token in playing:
        await leave_lobbies(context.store, visit.person.id, is_on_another_device=len(playing) > 1)


async def _account(context: Context, visit: Visit) -> Json:
    person = visit.person
    store = context.store
    is_pupil = await Classes(store).code_of(person.id) is not None
    # An owner has something that others must not get at, or that they must not lose.
    is_owner = bool(
        await is_hosting(store, person.id)
        or await Sets(store).count_owned(person.id, None)
        or await Classes(store).owned_by(person.id)
    )
    has_handed_in = not is_owner and await store.runs.matching(
        person_id=person.id, course=SetCourse.name
    )
    # A device that only lists an owner is no way in, since it will sign them out.
    ways_in = {TokenUse.PLAYING} if is_owner else {TokenUse.PLAYING, TokenUse.LISTED}
    uses = await store.people.token_uses(person.id)
    elsewhere = {use for digest, use in uses.items() if digest != visit.token}
    return {
        "id": str(person.id),
        "name": person.name,
        "rules": asdict((await store.profiles.get(person.id)).rules),
        "has_nickname": person.has_nickname,
        "is_pupil": is_pupil,
        "is_owner": is_owner,
        "can_rename": is_guest(person.id) and not (is_pupil or has_handed_in),
        "has_other_way_in": is_pupil or bool(ways_in & elsewhere),
    }


async def _issue_token(context: Context, visit: Visit, salt: str, use: TokenUse) -> str:
    """The new token follows from the asker's, so that asking again gives the same one."""
    credential = visit.request.headers["Authorization"].encode(errors="replace")
    token = hmac.new(credential, salt.encode(errors="replace"), "sha256").hexdigest()
    await context.store.people.keep_tokens(visit.person.id, latest=_MOST_DEVICES, only=visit.token)
    context.store.people.add_token(digest_of(token), visit.person.id, context.now, use)
    return token


def _guest(visit: Visit) -> Person:
    if not is_guest(visit.person.id):
        raise Refused("That is only for guests.", Cause.FORBIDDEN)
    return visit.person


FEATURE = WebFeature(Path(__file__).with_name("page"), routes)
