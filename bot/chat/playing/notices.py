"""Short replies that several places give."""

from bot.game.table import Table
from bot.text.language import translatable

NO_HAND = translatable("No hand is in play. /24 deals one.")
HAND_IS_OVER = translatable("That hand is over.")
NEXT_HAND_IS_COMING = translatable("The next hand is on its way. /stop ends the game.")
UNKNOWN_COMMAND = translatable("I don't know that command. /help lists them all.")
SLOW_DOWN = translatable("That's a lot of messages for one group. Try again in a minute.")
STALE_BUTTON = translatable("Sorry, that button no longer works.")
GROUPS_ONLY = translatable("That one is for groups. Here, try /practice or /daily.")
STOP_NOT_ALLOWED = translatable("Only whoever started it, or an admin, can stop it.")
SAVED = translatable("Saved.")
ANONYMOUS = translatable(
    "I can't tell who is behind an anonymous admin or a channel, so these can't score or be ranked."
    " Answer as yourself, or tap the keys."
)


def without_a_hand(table: Table) -> str:
    return NEXT_HAND_IS_COMING if table.upcoming else NO_HAND
