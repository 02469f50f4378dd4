"""Short replies that need no layout."""

from bot.views.language import translatable

NO_HAND = translatable("No hand is in play. /24 deals one.")
HAND_IS_OVER = translatable("That hand is over.")
HAND_IS_LIVE = translatable("<b>{hand}</b> is still in play.")
NEXT_HAND_IS_COMING = translatable("The next hand is on its way. /stop ends the game.")
WRONG_TOPIC = translatable("This group plays in another topic.")
UNKNOWN_COMMAND = translatable("I don't know that command. /help lists them all.")
SLOW_DOWN = translatable("That's a lot of messages for one group. Try again in a minute.")
STALE_BUTTON = translatable("Sorry, that button no longer works.")
NOT_YOUR_BUTTON = translatable("That button is for someone else.")
ANSWER_USAGE = translatable("Put your answer after it, like this: <code>/a (1+2+3)*4</code>")
DEAL_USAGE = translatable(
    "Send /24 alone, with a level (easy, medium, hard or expert), or with four cards:"
    " <code>/24 3 3 8 8</code>"
)
MATCH_USAGE = translatable("A match has 1 to {most} hands: <code>/match 5</code>")
SKIP_LATER = translatable("Anyone can skip it in {seconds} s. An admin can now.")
STOP_NOT_ALLOWED = translatable("Only whoever started it, or an admin, can stop it.")
ADMINS_ONLY = translatable("Only an admin can do that.")
RIGHTS_UNKNOWN = translatable("I couldn't check your rights just now. Please try again.")
GROUPS_ONLY = translatable("That one is for groups. Here, everything is practice.")
ANONYMOUS = translatable(
    "I can't tell who is behind an anonymous admin or a channel, so these can't score or be ranked."
    " Answer as yourself, or tap the keys."
)
SOLVE_DECLINED = translatable("That hand is in play here. Ask me when it's over.")
ASK_AS_YOURSELF = translatable("That hand is in play somewhere. Ask me under your own name.")
DAILY_USED = translatable("You've had today's try. New hands come at 00:00 UTC.")

REPLY_TO_A_PLAYER = translatable("Send it as a reply to one of that player's messages.")
EXCLUDED = translatable("{name} can no longer score here. /include undoes that.")
INCLUDED = translatable("{name} can score here again.")
BOARD_RESET = translatable("The board starts afresh.")
CANCELLED = translatable("Nothing was changed.")
SAVED = translatable("Saved.")
TIME_ZONE_USAGE = translatable(
    "Name a time zone, like <code>/timezone Asia/Shanghai</code> or <code>/timezone London</code>."
    " Now: <code>{zone}</code>."
)
TIME_ZONE_UNKNOWN = translatable("I don't know that time zone. Try a big city that is in it.")
TIME_ZONE_SET = translatable("The time zone is <code>{zone}</code>, where it is {time}.")

OFF = translatable("off")
SCHEDULE_USAGE = translatable(
    "<code>/schedule 21:00</code> starts a match every day. <code>/schedule off</code> ends that."
)
SCHEDULE_SET = translatable("⏰ A match starts every day at {time}, <code>{zone}</code> time.")
SCHEDULE_OFF = translatable("The daily match is off.")
SCHEDULE_PAUSED = translatable(
    "💤 The daily match is paused after three days with no players."
    " An admin can resume it: <code>/schedule {time}</code>"
)

NAME_SHOWN = translatable("The global board will show your name.")
NAME_HIDDEN = translatable("The global board won't show your name.")
FORGOTTEN = translatable("Done. Your data is erased.")

TERMINAL_HELP = translatable(
    "/24 deals a hand, and /help explains the game.\n"
    "Type [Hint] to press a button, and ann: 8*3 to speak as another player. Ctrl-D leaves."
)
NO_SUCH_BUTTON = translatable("There is no [{label}] button.")
