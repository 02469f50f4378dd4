"""The page's side of the routes, with no browser."""

import hmac
import json
from urllib.parse import quote, urlencode

import solver
from tests.bot_api.objects import TOKEN

WEB_URL = "https://cards.example/"


def init_data(user, at, token=TOKEN, **more):
    fields = {"user": json.dumps(user.json), "auth_date": int(at), "signature": "c2ln"} | more
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    digest = hmac.digest(key, signed.encode(), "sha256").hex()
    return urlencode(fields | {"hash": digest}, quote_via=quote)


def right_answer(run):
    hand = run["hand"]
    return str(solver.solve_one(hand["cards"], hand["target"], whole=hand["whole"]))


class Caller:
    def __init__(self, session, origin, credential=""):
        self.session = session
        self.origin = origin
        self.credential = credential

    async def send(self, method, path, body=None, headers=None, **options):
        """Returns the status and the JSON."""
        headers = {"Authorization": self.credential} | (headers or {})
        url = f"{self.origin}/api/v1/{path}"
        async with self.session.request(method, url, json=body, headers=headers, **options) as got:
            return got.status, await got.json()

    async def call(self, method, path, body=None):
        status, answer = await self.send(method, path, body)
        assert status == 200, answer
        return answer

    async def get(self, path):
        return await self.call("GET", path)

    async def post(self, path, **body):
        return await self.call("POST", path, body)

    async def move(self, run, move, **more):
        hand = run["hand"] and run["hand"]["id"]
        return await self.post(f"runs/{run['kind']}/{run['key']}", move=move, hand=hand, **more)

    async def solve(self, run):
        return await self.move(run, "answer", expression=right_answer(run))

    async def as_guest(self, **body):
        token = (await self.post("guests", **body))["token"]
        return Caller(self.session, self.origin, f"Bearer {token}")

    async def watch(self, feed, key):
        socket = await self.session.ws_connect(f"{self.origin}/api/v1/live")
        await socket.send_json({"credential": self.credential, "feed": feed, "key": key})
        return socket
