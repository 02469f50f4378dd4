import pytest

from tests.features.classes.schools import School
from tests.stage import ADMIN


@pytest.fixture
async def school(caller, nobody):
    made = await caller(ADMIN).post("classes", title="3B", pupils="Name\nMaryam\n王小明\n=Olga")
    return School(caller(ADMIN), nobody, made)
