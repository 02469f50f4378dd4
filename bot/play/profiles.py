"""What a person or a group chooses to play by, on either surface."""

from bot.game.dealing import Order
from bot.game.profile import Profile
from bot.game.rules import Rules
from bot.play.context import Context


async def choose_rules(context: Context, profile_id: int, rules: Rules) -> Profile:
    """Rules by which no hand can be solved are refused. Finding that out may raise `NotReady`."""
    if rules != (await context.store.profiles.get(profile_id)).rules:
        await context.draw(profile_id, Order(rules))
    return await context.store.profiles.change(profile_id, rules=rules)
