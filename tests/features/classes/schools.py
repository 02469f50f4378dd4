"""A class, as its teacher and its pupils call it."""

from tests.web.calling import Caller

NONCE = "0123456789abcdef"


class School:
    def __init__(self, teacher, nobody, made):
        self.teacher = teacher
        self.nobody = nobody
        self.code = made["code"]
        self.path = f"classes/{self.code}"
        self.keys = {pupil["name"]: pupil["key"] for pupil in made["pupils"]}
        self.paths = {
            pupil["name"]: f"{self.path}/pupils/{pupil['id']}" for pupil in made["pupils"]
        }

    async def device(self, key):
        token = (await self.nobody.post("signin", key=key))["token"]
        return Caller(self.nobody.session, self.nobody.origin, f"Bearer {token}")

    async def names(self):
        return {pupil["name"] for pupil in (await self.teacher.get(self.path))["pupils"]}

    async def homework(self, **terms):
        made = await self.teacher.post("sets", nonce=NONCE, **terms, **{"class": self.code})
        return f"sets/{made['code']}"
