"""What the first screen shows a person: their account, and what they are in the middle of."""

from collections.abc import Sequence

from bot.play.context import Context
from bot.web.accounts import account
from bot.web.feature import Endpoint, WebFeature
from bot.web.visit import Json, Visit


def endpoint_for(features: Sequence[WebFeature]) -> Endpoint:
    finders = [feature.under_way for feature in features if feature.under_way]

    async def show(visit: Visit) -> Json:
        async def read(context: Context) -> Json:
            under_way = [each for find in finders for each in await find(visit, context)]
            return {"me": await account(features, visit, context), "under_way": under_way}

        return await visit.read(read)

    return Endpoint("GET", "home", show, 2)
