"""Every case, and the check that no chat command, route or subcommand is without one."""

import re
from contextlib import redirect_stdout, suppress
from io import StringIO
from typing import Any

from bot import cli
from bot.web.site import API, Site
from bot.wiring import CHAT_FEATURES
from tests.bot_api.objects import TOKEN
from tests.web.test_repeats import NONCE, REQUESTS, SIGNING_IN, SIGNING_OUT, move
from tools.bench_features import large
from tools.bench_features.small import World
from tools.bench_features.steps import Answer, Inline, Reply, Step, Tap, Wait
from tools.bench_features.timing import AsCommand, Case, InChat, OnRoute, Scene

CASES: list[Case] = []
_ENDLESS = {"run", "web"}

GROUP = [World.group]
GROUPS = [World.group_with_a_win, large.big_group]
PRIVATE = [World.private]
PRIVATES = [World.private, large.veteran_in_private]
PLAYERS = [World.player, large.veteran]
RACES = [World.race, large.full_race]
SETS = [World.hand_set, large.full_set]
CLASSES = [World.school_class, large.full_class]
DATABASES = [World.group_with_a_win, large.long_history]
FIVE_CARDS = {"size": 5}


def chat(scenes: list[Scene], *steps: Step, gives: str) -> None:
    CASES.extend(InChat(scene, steps, gives) for scene in scenes)


def route(scenes: list[Scene], request: str, **body: Any) -> None:
    CASES.extend(OnRoute(scene, request, body or None) for scene in scenes)


def command(line: str, prints: str, scenes: list[Scene] = GROUP, typed: str = "") -> None:
    CASES.extend(AsCommand(scene, line, prints, typed) for scene in scenes)


def without_a_case(site: Site) -> list[str]:
    paths = (re.sub(r":[^/]*}", "}", each.path.removeprefix(f"{API}/")) for each in site.routes)
    routes = {f"{each.method} {path}" for each, path in zip(site.routes, paths, strict=True)}
    commands = {f"/{name}" for name in CHAT_FEATURES.commands}
    subcommands = {f"make24 {name}" for name in _subcommands() - _ENDLESS}
    return sorted((routes | commands | subcommands) - {case.subject for case in CASES})


def _subcommands() -> set[str]:
    with redirect_stdout(StringIO()) as printed, suppress(SystemExit):
        cli.main(["--help"])
    return set(re.findall(r"^    (\S+)", printed.getvalue(), re.MULTILINE))


chat(GROUPS, "/24", gives="sendPhoto.*Make 24")
chat(GROUPS, "/24", Answer(), gives="🏆")
chat(GROUP, "/24 5 cards =997", gives="Make 997")
chat(GROUP, "/24", Answer(is_right=False), gives="not 24")
chat(GROUP, "/24", Answer(prefix="/a "), gives="🏆")
chat(GROUP, "/24", Answer(), Tap("Next"), gives="Make 24")
chat(GROUP, "/24", Tap("("), gives="answerCallbackQuery")
chat(GROUP, "/24", Tap("Hint"), gives="💡")
chat(GROUP, "/24", Wait(120), gives="Time's up")
for name in ("/play", "/next", "/again"):
    chat(GROUP, name, gives="Make 24")
for name in ("/skip", "/pass", "/stop"):
    chat(GROUP, "/24", name, gives="= 24")
chat(GROUP, "/hunt", gives="Hunt")
chat(GROUP, "/hunt", Answer(), Wait(3), gives="solutions left")
chat(GROUP, "/match first 50 5 cards", gives="1 of 50")
chat(GROUPS, "/match", gives="Round 1 of 10")
chat(GROUP, "/match 50 5 cards", gives="Round 1 of 50")
chat([World.guest_of_a_match, large.last_place_in_a_match], Tap("🙋 Deal me in"), gives="You're in")
chat([large.full_match], Tap("("), gives="🃏")
chat([large.full_match], Answer(), gives="👍")
chat([large.full_match], Wait(60), gives="Round 1 is over")
chat([large.full_match, large.full_match_of_five_cards], Wait(60), Wait(10), gives="Round 2")
chat([large.fullest_match_with_pictures], Wait(60), Wait(10), gives="sendPhoto.*Round 2")
chat([large.full_match], Answer(), "/stop", gives="Match stopped")

chat(GROUP, "/race", gives="A race of 3")
chat(GROUP, "/race 15 5 cards", gives="A race of 15")
chat([large.full_lobby_in_a_group], Tap("Start now"), gives="Race: ")
chat([large.full_lobby_in_a_group], Tap("Start now"), "/stop", gives="Race over")
chat(GROUP + PRIVATE, "/duel", gives="The same five hands")
chat(GROUP, "/duel", Tap("Play"), gives="start=duel")
chat(PRIVATE, Inline("duel hard"), gives="Challenge a friend")
chat(PRIVATES, "/sprint", gives="Sprint: ")
chat(PRIVATES, "/sprint", Wait(180), gives="sendPhoto.*Best today")
chat(PRIVATES, "/practice", gives="Practice")
chat(PRIVATES, "/practice", Answer(), gives="✅")
chat(PRIVATES, "/practice", Tap("Pass"), gives="= 24")
chat(PRIVATES, "/practice", Answer(), "/stop", gives="Solved: ")
chat(PRIVATES, "/practice 5 cards", gives="Practice")
chat(PRIVATES, "/practice =36", Answer(), gives="✅")
chat(PRIVATES, "/practice", Tap("🎯 Drill one technique"), Tap("A fraction"), gives="A fraction")
chat(GROUPS, "/daily", gives="Play today's hands")
chat([World.private, large.newcomer_to_a_big_group], "/daily", gives="Daily 1 of 3")
chat([World.private, large.newcomer_to_a_big_group], "/daily", *[Answer()] * 3, gives="Share")

for cards in ("3 3 8 8", "1 1 5 9", "1 2 3 4 5 6", "1 5 11 13 with powers"):
    chat(PRIVATE, f"/solve {cards}", gives="= 2[34]")
chat(PRIVATE, "Countdown 25 50 75 100 3 6 = 952", gives="= 952")
chat(PRIVATE, "how do I make 24 from two 3s and two 8s?", gives="= 24")
chat(PRIVATE, Inline("3 3 8 8"), gives="= 24")
chat(PRIVATE, "/hint 3 3 8 8", gives="💡")
chat(PRIVATE, "/check 8/(3-8/3)", gives="✅")
chat(PRIVATE, "/odds", gives="80.46%")
chat(PRIVATE, "/odds 997 5 cards", gives="draws can be solved")

chat(PRIVATE, "/set 10", gives="10 hands")
chat(PRIVATE, "/set 50 5 cards", gives="50 hands")
chat(PRIVATE, "/set 10", "/sets", gives="10 hands")
chat([World.owner_of_a_set, large.owner_of_a_full_set], "/report", gives="sendDocument")
chat(PRIVATE, "/sheet", gives="sendDocument")
chat(PRIVATE, "/sheet 50 5 cards", gives="sendDocument")

for period in ("", " month", " all"):
    chat(GROUPS, f"/top{period}", gives="Ada")
chat(GROUPS, "/leaderboard", gives="Ada")
chat(GROUP, "/top champions", gives="Champions")
chat(GROUPS, "/top daily", gives="Daily 24")
chat(GROUP, "/top global", gives="Global ratings")
chat([large.big_group], "/top global", gives="Global ratings.*Player")
chat(GROUPS, "/top", Tap("🖼 Picture"), gives="sendPhoto")
chat([large.big_group], "/top", Tap("▶"), gives="editMessageText")
chat(PRIVATES, "/top", gives="Your groups")
chat(GROUPS, "/top year", gives="Ada")
chat(GROUPS, "/season", gives="Leaderboard")
chat([large.big_group], "/export", gives="sendDocument")
chat([World.group_with_a_win], "/export", gives="Get the file")
chat([World.group_with_a_win], "/season new Spring", gives="Champion of")
chat(GROUP, "/league new", gives="Invite a group")
chat([large.big_group], "/league", gives="Club")
chat(GROUPS + PRIVATES, "/stats", gives="Ada")

chat(GROUP, "/settings", gives="Settings")
chat(GROUP, "/settings =48 whole", gives="Make 48")
chat(GROUPS, "/settings", Tap("👥 The group"), Tap("Exclusions"), gives="Ada|Player")
chat(GROUPS, Reply("/exclude"), gives="no longer score")
chat(GROUPS, Reply("/include"), gives="can score")
chat(GROUP, "/schedule friday 19:00", gives="Fri 19:00")
chat(GROUP, "/timezone Europe/London", gives="zone is .*Europe/London")
chat(GROUP, "/timezone Shenzhen", gives="zone is .*Asia/Shanghai")
chat(PRIVATE, "/privacy", gives="What I store")
chat(GROUP, "/forget", gives="Erase your name")
chat(
    [World.group_with_a_win, large.veteran_who_leaves],
    "/forget",
    Tap("Yes, erase it all"),
    gives="erased",
)
for name in ("/help", "/rules"):
    chat(GROUP, name, gives="from four cards")
chat(PRIVATES, "/start", gives="from four cards")
chat(PRIVATE, "/help", Tap("More"), gives="/practice")

CASES.extend(
    OnRoute(scene, name, body) for name, scene, body in REQUESTS + SIGNING_IN + SIGNING_OUT
)
for name in ("/", "/static/{version}/{name}", "words", "choices", "sprints"):
    route([World.page], f"GET {name}")
route([World.member], "GET /healthz")
for name in ("me", "home", "progress", "daily"):
    route(PLAYERS, f"GET {name}")
for name in ("boards", "boards/{id}", "boards/{id}?period=all"):
    route([World.member, large.veteran], f"GET {name}")
route([World.daily_done, large.veteran], "GET daily/{key}")
route([World.ended_sprint], "GET links/{place}")
route([World.practice, large.veterans_practice], "GET practice/{key}")
route([World.practice], "GET runs/{kind}/{key}")
route([large.veterans_practice], "POST runs/{kind}/{key}", **move("answer", expression="{right}"))
route([large.veteran], "POST practice", rules={})
route([World.player], "POST practice", rules=FIVE_CARDS)
route([World.player], "POST solve", cards=[1, 5, 7, 11, 13])
route([World.player], "POST solve", cards=[1, 5, 11, 13], further_operations=True)
route([large.veteran], "POST solve/warning", cards=[3, 3, 8, 8])
route([World.duel, World.ended_duel], "GET duels/{code}")
route([World.player], "POST duels", nonce=NONCE, rules=FIVE_CARDS)
route([World.ended_sprint], "GET sprints/{code}")

route([World.player], "POST races", minutes=15, rules=FIVE_CARDS)
route(RACES, "GET races/{code}")
route(RACES, "GET races/{code}/players")
route(RACES, "GET live", feed="racer", key="{code}")
route([large.full_race], "GET home")
route([large.full_lobby], "POST races/{code}", action="join")
route([large.full_lobby], "POST races/{code}", action="stop")
route([large.full_lobby], "PATCH races/{code}/players/{id}", name="Sam")
route([large.full_lobby], "DELETE races/{code}/players/{id}")

route([World.player], "POST sets", nonce=NONCE, count=50, rules=FIVE_CARDS)
for name in ("GET sets", "GET sets/{code}", "GET sets/{code}/report"):
    route(SETS, name)
for name in ("report", "csv", "pdf"):
    route([large.full_set], f"POST sets/{{code}}/{name}", to_chat=False)
route([large.full_set], "POST sets/{code}/rows/{id}", into="{other}")
route([World.player], "POST classes/names", pupils=large.ROSTER)
route([World.player], "POST classes", pupils=large.ROSTER)
route(CLASSES, "GET classes")
route(CLASSES, "GET classes/{code}")
route([large.full_class], "GET sets")
route([large.full_class], "POST classes/{code}/csv", to_chat=False)
route([large.full_class], "POST classes/{code}/cards", keys="{keys}")
route([large.pupil_of_a_full_class], "GET home")
route([large.full_class], "POST classes/{code}/keys", nonce=NONCE)
route([large.full_class_to_break_up], "DELETE classes/{code}")

command("solve 3 3 8 8", "3-8/3")
command("solve 25 50 75 100 3 6 --target 952 --some-cards", "75")
command("hint 3 3 8 8", "fraction")
command("check 8/(3-8/3)", "✅")
command("odds", "80.46%")
command("sheet -o sheet.pdf", r"(.+\n){10}")
command("sheet 50 5 cards -o sheet.pdf", r"(.+\n){50}")
command("play", "Make 24", typed="/24\n")
command("setup --yes", "startgroup", typed=TOKEN)
command("status", "Make24Bot", DATABASES)
command("export", '"points"', DATABASES)
command("export --csv", "points", DATABASES)
command("backup copy.db", "Saved", DATABASES)
command("copy-db {postgres}", "Copied", DATABASES)
