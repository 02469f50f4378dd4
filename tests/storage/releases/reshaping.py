"""Today's rows in the shape that 1.0.0 gave them, to compare with what it wrote."""

from solver import parse, same_solution


def as_in_release(table):
    """The table's name today, and what turns one of its rows back."""
    return _RESHAPED.get(table, (table, lambda row: row))


def _game(row):
    state, mode = row["state"], row["state"]["mode"]
    state["upcoming"] = [hand["cards"] for hand in state["upcoming"]]
    for past in state["past"]:
        past["cards"] = past["hand"]["cards"]
    if round_ := state["round"]:
        round_["cards"] = round_["hand"]["cards"]
    if mode["name"] == "hunt":
        hand = round_["hand"]
        mode["finds"] = {
            str(_place_of_idea(find["expression"], hand)): find | {"cards": hand["cards"]}
            for find in mode["finds"]
        }
    return row


def _place_of_idea(expression, hand):
    ideas = map(parse, hand["solutions"])
    return [same_solution(idea, parse(expression)) for idea in ideas].index(True)


_RESHAPED = {
    "chats": ("chats", lambda row: row | {"top_rank": row["rules"]["highest"]}),
    "games": ("games", _game),
    "outbox": ("outbox", lambda row: row | {"letter": row["message"]}),
    "seen_updates": ("seen_events", lambda row: row | {"id": int(row["key"].split(":")[1])}),
}
