from sqlalchemy import Engine, event

from tests.bot_api.objects import User
from tests.stage import ANN, solution


async def test_a_batch_of_first_wins_shares_its_statements(stage):
    stage.server.flood.is_on = False
    statements = []
    await stage.restart(max_sends_per_second=1000)
    chats = [stage.server.chat() for _ in range(40)]
    for chat in chats:
        chat.post(ANN, "/24")
    await stage.wait(1)

    def note(connection, cursor, statement, *rest):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        for number, chat in enumerate(chats, 1):
            chat.post(User(number, "Player"), solution(chat.posted[-1]))
        await stage.wait(1)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert all(chat.posted[-1].text.startswith("🏆") for chat in chats)
    inserts = [sql for sql in statements if sql.startswith("INSERT INTO results")]
    assert len(inserts) < len(chats) / 4
