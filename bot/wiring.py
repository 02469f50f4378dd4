"""The explicit lists: every feature, and who hears each fact and each timer."""

from bot.chat.feature import ChatFeatures, Handler
from bot.chat.playing import runs as runs_in_chat
from bot.chat.playing import tables as tables_in_chat
from bot.chat.playing.schedule import count_day
from bot.chat.routing import calls, presence, retries
from bot.chat.routing.sending import Delivered
from bot.features.boards import chat as boards
from bot.features.boards import web as boards_web
from bot.features.daily import chat as daily
from bot.features.daily import posts
from bot.features.daily import web as daily_web
from bot.features.daily.play import Daily, refresh_posts
from bot.features.duel import chat as duel
from bot.features.duel import play as duels
from bot.features.duel import web as duel_web
from bot.features.help import chat as help_
from bot.features.hunt import chat as hunt
from bot.features.league import chat as league
from bot.features.league import play as leagues
from bot.features.match import chat as match
from bot.features.moves import chat as moves
from bot.features.practice import chat as practice
from bot.features.practice import web as practice_web
from bot.features.practice.play import Practice
from bot.features.privacy import chat as privacy
from bot.features.race import chat as race
from bot.features.race import web as race_web
from bot.features.schedule import chat as schedule
from bot.features.sets import chat as sets
from bot.features.sets import web as sets_web
from bot.features.sets.play import SetCourse, mark_peeks
from bot.features.settings import chat as settings
from bot.features.single import chat as single
from bot.features.solving import chat as solving
from bot.features.solving import web as solving_web
from bot.features.solving.play import ChosenHand
from bot.features.sprint import chat as sprint
from bot.features.sprint import play as sprints
from bot.features.sprint import web as sprint_web
from bot.features.stats import chat as stats
from bot.features.stats import web as stats_web
from bot.features.weeks import play as weeks
from bot.features.weeks.chat import announce_recap
from bot.game import facts
from bot.game.history import PlayedHand
from bot.play import progress, races, reveals, scores, tables
from bot.play.context import Listener
from bot.play.course import Course
from bot.play.racing import RaceCourse
from bot.play.runs import RunTakenUp

COURSES: list[type[Course]] = [
    RaceCourse,
    duels.DuelCourse,
    sprints.Sprint,
    Practice,
    Daily,
    SetCourse,
    ChosenHand,
]

LISTENERS: dict[type, list[Listener]] = {
    facts.Attempted: [scores.note_member, scores.add_to_totals, weeks.note_periods],
    facts.HandOver: [scores.end_streaks_if_unsolved, tables.hand_over_to_history],
    PlayedHand: [scores.note_member, progress.add_to_history],
    facts.MembershipChanged: [leagues.count_new_member, refresh_posts],
    facts.BotMoved: [leagues.note_bot],
    facts.DailyScored: [leagues.count_daily, refresh_posts],
    facts.WeekOver: [leagues.add_place],
    facts.GameOver: [scores.rate],
    facts.RaceOver: [scores.rate, duels.settle, sprints.record],
    facts.Peeked: [reveals.note_peeks, mark_peeks],
    facts.ExclusionChanged: [
        tables.unseat_if_excluded,
        races.apply_exclusion,
        weeks.pass_on_titles,
        refresh_posts,
    ],
}
TIMERS: dict[str, Listener] = {
    tables.TABLE_TIMER: tables.on_timer,
    races.RACE_TIMER: races.on_timer,
    weeks.ENDINGS_TIMER: weeks.hand_out_turns,
    weeks.CLOSING_TIMER: weeks.close_if_over,
}

# These hear a fact after those above, in its room. `make24 web` has none of them.
CHAT_LISTENERS: dict[type, list[Handler]] = {
    facts.Dealt: [tables_in_chat.announce_deal],
    facts.ScoresGathered: [tables_in_chat.announce_scores],
    facts.HandOver: [tables_in_chat.announce_result],
    facts.GameOver: [tables_in_chat.announce_ending, count_day],
    facts.RaceCalled: [race.announce_invitation],
    facts.RacerFinished: [race.announce_own_result, sprint.announce_result],
    duels.PostOutdated: [duel.edit_post],
    duels.DuelOver: [duel.announce_result],
    facts.RaceOver: [race.announce_results, count_day],
    facts.WeekOver: [announce_recap],
    Delivered: [posts.on_delivered],
    RunTakenUp: [runs_in_chat.follow],
}
CHAT_TIMERS: dict[str, Handler] = {
    presence.GREETING_TIMER: presence.greet,
    retries.RETRY_TIMER: calls.on_retry,
}

CHAT_FEATURES = ChatFeatures(
    [  # in the order of their commands in the menus
        single.FEATURE,
        race.FEATURE,
        duel.FEATURE,
        sprint.FEATURE,
        practice.FEATURE,
        daily.FEATURE,
        match.FEATURE,
        hunt.FEATURE,
        sets.FEATURE,
        moves.FEATURE,
        solving.FEATURE,
        boards.FEATURE,
        stats.FEATURE,
        league.FEATURE,
        settings.FEATURE,
        schedule.FEATURE,
        privacy.FEATURE,
        help_.FEATURE,
    ]
)
WEB_FEATURES = [
    it.FEATURE
    for it in (
        race_web,
        duel_web,
        sprint_web,
        practice_web,
        daily_web,
        sets_web,
        solving_web,
        stats_web,
        boards_web,
    )
]
