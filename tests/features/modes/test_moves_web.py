from tests.stage import ANN
from tests.web.calling import right_answer


async def test_the_card_table_takes_an_answer_with_its_result_in_brackets(caller):
    ann = caller(ANN)
    run = await ann.post("daily")
    answered = await ann.move(run, "answer", expression=f"({right_answer(run)} = 24)")
    assert answered["solved"] == 1
