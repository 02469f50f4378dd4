import pytest

from tools.bench_features import cases
from tools.bench_features.small import World
from tools.bench_features.steps import Answer
from tools.bench_features.timing import AsCommand, InChat, OnRoute


async def test_every_chat_command_route_and_subcommand_has_a_case(stage, origin):
    assert cases.without_a_case(stage.service.site) == []


async def test_whatever_loses_its_cases_is_named(stage, origin, monkeypatch):
    lost = ["/hunt", "GET sets/{code}/report", "make24 backup"]
    monkeypatch.setattr(cases, "CASES", [case for case in cases.CASES if case.subject not in lost])
    assert cases.without_a_case(stage.service.site) == lost


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (InChat(World.group, ("/24", Answer(is_right=False)), "🏆"), "not 24"),
        (OnRoute(World.player, "GET races/nowhere", None), "not_found"),
        (AsCommand(World.group, "solve 1 1 1 1", ""), "(?i)no solution"),
    ],
    ids=str,
)
async def test_a_request_that_fails_gets_no_time(stage, nobody, case, cause):
    with pytest.raises(AssertionError, match=cause):
        await case.time(World(stage, nobody))
