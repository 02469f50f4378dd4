"""A person's own account: being a guest, their devices, and their progress."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from bot.features.classes.play import Classes, require_no_pupil
from bot.features.race.joining import is_hosting, require_free_in_lobbies
from bot.features.sets.storage import Sets
from bot.game.hand import STANDARD
from bot.game.history import PlayedHand, skill_over
from bot.play.context import Context
from bot.storage.database import Store
from bot.storage.people import TokenUse
from solver import Level, Technique

_HANDS_SHOWN = 200


async def rename_guest(context: Context, guest_id: int, name: str) -> None:

    await require_no_pupil(context.store, guest_id)
    await require_free_in_lobbies(context.store, guest_id, name)
    await context.store.people.change(guest_id, name=name, named_at=context.now)


async def sign_out(context: Context, guest_id: int, token_digest: int | None) -> None:
    """Void a device's token. A link's is spared, since the guest may have saved that link."""
    for digest, use in (await context.store.people.token_uses(guest_id)).items():
        if digest == token_digest and use is not TokenUse.LINK:
            await context.store.people.void_token(digest)


async def is_on_another_device(
    store: Store, person_id: int, token_digest: int | None, *, is_owner: bool
) -> bool:
    """A device that only lists an owner does not count, since it will sign them out."""
    ways_in = {TokenUse.PLAYING} if is_owner else {TokenUse.PLAYING, TokenUse.LISTED}
    uses = await store.people.token_uses(person_id)
    return any(use in ways_in for digest, use in uses.items() if digest != token_digest)


@dataclass(frozen=True, slots=True)
class AtLevel:
    tried: int = 0
    solved: int = 0
    usual_seconds: float | None = None
    """The median, of the hands solved."""


@dataclass(frozen=True, slots=True)
class Progress:
    tried: int
    solved: int
    skills: tuple[float, ...]
    """Their skill after each hand by the standard rules, oldest first."""
    levels: dict[Level, AtLevel]
    most_missed: Technique | None


def progress_from(history: Sequence[PlayedHand]) -> Progress:
    """The history comes oldest first."""
    skills = skill_over(played for played in history if played.rules == STANDARD)
    missed = (it for it in reversed(history) if not (it.is_solved or it.was_beaten))
    techniques = Counter(it.technique for it in missed if it.technique)
    return Progress(
        tried=len(history),
        solved=sum(played.is_solved for played in history),
        skills=tuple(round(skill.value, 3) for skill in skills),
        levels={level: _at_level([it for it in history if it.level is level]) for level in Level},
        most_missed=techniques.most_common(1)[0][0] if techniques else None,
    )


def _at_level(history: Sequence[PlayedHand]) -> AtLevel:
    solved = [played for played in history if played.is_solved]
    times = [played.seconds for played in solved if played.is_timed]
    return AtLevel(len(history), len(solved), median(times) if times else None)


async def progress_of(context: Context, person_id: int, group_id: int | None = None) -> Progress:
    """It covers what they played in this group, or else everything."""
    return progress_from(
        await context.store.history.latest(person_id, _HANDS_SHOWN, chat_id=group_id)
    )


async def owns_anything(store: Store, person_id: int) -> bool:
    """Whether a person has something that others must not get at, or that they must not lose."""
    return bool(
        await is_hosting(store, person_id)
        or await Sets(store).count_owned(person_id, None)
        or await Classes(store).owned_by(person_id)
    )
