"""Play with no surface, on a real database. Each call is one transaction, as a request is."""

from bot.app import App
from bot.chat.views import Reader
from bot.features.boards.totals import Boards
from bot.features.modes import views
from bot.features.modes.kinds import Single
from bot.game.chat import Room
from bot.game.dealing import Order
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered
from bot.game.hand import Peek
from bot.game.people import Person
from bot.play import reveals, runs, tables
from bot.play.context import NotReady
from bot.play.links import Links
from bot.play.refusals import Refused
from bot.text.feedback import feedback
from bot.text.language import load_languages
from bot.text.markup import plain
from bot.text.refusals import explain
from bot.wiring import CHAT_FEATURES
from tests.stage import StackedDeck

ANN, BOB, CAT = (Person(id_, name) for id_, name in enumerate(("Ann", "Bob", "Cat"), 1))
ENGLISH, LINKS = load_languages()["en"], Links("Make24Bot")
_VIEWS = {HandOver: views.result, ScoresGathered: views.finds}


def wrong_answer(hand):
    """It has every card once, and misses the target."""
    return next(text for sign in "+*-" if not hand.check(text := sign.join(map(str, hand.cards))))


def told(turn):
    """What the mover is told."""
    return plain(feedback(ENGLISH, turn.feedback, 24))


class Play:
    def __init__(self, database, clock):
        self.database = database
        self.clock = clock
        self.deck = StackedDeck()
        self.facts = []
        """Those that a chat would hear, once they are committed."""
        self.restart()

    def restart(self):
        self.app = App(self.database, self.clock, self.deck)
        for kind in {kind for feature in CHAT_FEATURES for kind in feature.listeners}:
            self.app.services.listeners.setdefault(kind, []).append(self._hear)

    async def __call__(self, function, *given, **options):
        async def event(store):
            context = self.app.services.context(store)
            try:
                async with context.all_or_nothing():
                    result = function(context, *given, **options)
                    return await result if hasattr(result, "__await__") else result
            except (Refused, NotReady) as stop:
                return stop

        while True:
            try:
                return await self.app.engine.submit(event)
            except NotReady as wanted:
                await self.app.services.dealer.prepare(wanted)

    async def refusal(self, function, *given, **options):
        try:
            await self(function, *given, **options)
        except Refused as refused:
            return plain(explain(ENGLISH, refused))
        raise AssertionError("it was not refused")

    async def wait(self, seconds, *, is_chat_heard=True):
        """Returns the facts that time brings."""

        async def heard_until():
            return self.clock.now()

        self.clock.time += seconds
        seen = len(self.facts)
        await self.app.timekeeper.tick(heard_until if is_chat_heard else None)
        return self.facts[seen:]

    async def rows(self, sql):
        async with self.database.reading() as store:
            return [tuple(row) for row in await store.connection.exec_driver_sql(sql)]

    async def set_profile(self, id_, **changes):
        await self(lambda context: context.store.profiles.change(id_, **changes))

    async def peek(self, person, cards, target=24):
        """They ask for a solution in private."""
        await self(reveals.reveal, person.id, person.id, [Peek(cards, target)])

    async def text_of(self, fact):
        """What the chat's view makes of a table's fact."""
        names = await self(lambda context: context.store.people.names([ANN.id, BOB.id, CAT.id]))
        if isinstance(fact, GameOver):
            return "\n".join(plain(message.html) for message in views.ending(ENGLISH, fact, names))
        return plain(_VIEWS[type(fact)](ENGLISH, fact, names).html)

    @property
    def reader(self):
        return Reader(ENGLISH, "UTC", self.clock.now(), LINKS)

    def table(self, chat_id=-1):
        return AtTable(self, Room(chat_id))

    async def begin(self, function, *given, in_chat=True, **options):
        """For a function of play that takes up a run."""
        return InRun(self, (await self(function, *given, in_chat=in_chat, **options)).run)

    async def _hear(self, context, fact):
        context.store.after_commit(lambda: self.facts.append(fact))
        if isinstance(fact, Dealt):  # as when Telegram has accepted the deal
            await tables.show(context, fact.room, fact.round.id, None, context.now)


class AtTable:
    def __init__(self, play, room):
        self.play = play
        self.room = room

    async def deal(self, *cards, mode=None, order=None):
        async def start(context):
            hands = await context.draw(self.room.chat_id, order or Order())
            await tables.start(context, self.room, mode or Single(), hands, ANN.id)
            return hands[0]

        self.play.deck.top.extend([cards] if cards else [])
        return await self.play(start)

    async def state(self):
        return await self.play(lambda context: context.store.games.get(self.room))

    async def hand_of(self, person):
        return (await self.state()).live.hand_of(person.id)

    async def do(self, move, *given):
        return await self.play(move, self.room, *given)

    async def answer(self, person, text=None, *, after=2):
        """With no text, the answer is right."""
        self.play.clock.time += after
        hand = await self.hand_of(person)
        verdict = hand.check(text or hand.solutions[0])
        return await self.do(tables.answer, person, verdict, self.play.clock.now())

    async def miss(self, person):
        return await self.answer(person, wrong_answer(await self.hand_of(person)))

    async def win(self, person, *cards, after=2):
        await self.deal(*cards)
        return await self.answer(person, after=after)

    async def press(self, person, keys):
        for key in keys:
            _, turn = await self.do(tables.press_key, person, key, self.play.clock.now())
        return turn

    async def record(self, person):
        return await self.play(
            lambda context: context.store.scores.record(self.room.chat_id, person.id)
        )

    async def board(self, period=None, asker=None):
        return await self.play(
            lambda context: Boards(context.store).of_chat(self.room.chat_id, period, asker)
        )


class InRun:
    def __init__(self, play, run):
        self.play = play
        self.run = run

    @property
    def hand(self):
        return self.run.live.hand

    async def refresh(self):
        run = self.run
        self.run = await self.play(
            lambda context: context.store.runs.get(run.course, run.key, run.person_id)
        )
        return self.run

    async def do(self, move, *given):
        async def make(context):
            return await move(context, await runs.course_of(context, self.run), self.run, *given)

        await self.refresh()
        turn = await self.play(make)
        self.run = turn.run
        return turn

    async def answer(self, text=None, *, after=2):
        """With no text, the answer is right."""
        self.play.clock.time += after
        await self.refresh()
        verdict = self.hand.check(text or self.hand.solutions[0])
        return await self.do(runs.answer, verdict, self.play.clock.now())

    async def solve(self, count=1, *, after=2):
        """Returns each hand's mark."""
        return [(await self.answer(after=after)).ended.mark for _ in range(count)]

    async def skip(self):
        return await self.do(runs.pass_hand, self.play.clock.now())
