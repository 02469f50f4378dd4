"""What sets and races need of a class: whose it is, and who is in it."""

from collections.abc import Collection

from bot.game.codes import read_code
from bot.game.people import Person
from bot.game.school import SchoolClass
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.storage.store import Store


async def own_class(store: Store, code: str, owner_id: int) -> SchoolClass:
    found = await store.classes.get(read_code(code))
    if found is None or found.owner_id != owner_id:
        raise Refused("You have no such class. Only its teacher can open it.", Cause.MISSING)
    return found


async def use_class(context: Context, code: str | None, owner_id: int) -> str | None:
    """The code as it is stored, of a class that its owner is using, and so keeping."""
    if code is None:
        return None
    school_class = await own_class(context.store, code, owner_id)
    context.store.classes.touch(school_class, context.now)
    return school_class.code


async def require_pupil(store: Store, code: str | None, person_id: int) -> None:
    """With no code, anyone may come."""
    if code and await store.classes.code_of(person_id) != code:
        raise Refused("This is for a class. Sign in with the key on your card.", Cause.FORBIDDEN)


async def absent(store: Store, code: str | None, present: Collection[int]) -> list[Person]:
    roster = await store.classes.pupils_of(code) if code else []
    return [pupil for pupil in roster if pupil.id not in present]
