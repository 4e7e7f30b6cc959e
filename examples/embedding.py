"""Hosting games as a chat bot or a web back end would: load, one person's move, the bots' replies, save, JSON.

No match lives in memory between requests, so any process can answer the next one. A real host must also
authenticate each seat, and keep two processes from handling one table at once.
"""

import argparse
import json
import tempfile
import uuid
from pathlib import Path
from typing import Any

import siegekit
from siegekit.hosting import Match
from siegekit.players import GreedyPlayer

PERSON = 0


class Host:
    """Tables of one game, with a person in seat 0 and bots in the others. Never serve its files."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder = name, folder
        seats = range(siegekit.new_game(name).spec.num_players)
        self.players = [None if seat == PERSON else GreedyPlayer() for seat in seats]

    def open_table(self, seed: int | None = None) -> dict[str, Any]:
        """POST /tables. A seed gives away every card, so a real host lets no client choose or see one."""
        table, match = uuid.uuid4(), Match(siegekit.new_game(self.name, seed=seed), self.players)
        match.save(self.folder / f"{table}.json")
        return {"table": str(table), **match.message(PERSON)}

    def move(self, table: str, text: str, ticket: int, since: int) -> dict[str, Any]:
        """POST /tables/ID/moves. `text` may be anything that a client sent."""
        path = self.folder / f"{uuid.UUID(table)}.json"  # Parsing the id keeps a client from naming a path.
        match, refusal = Match.load(path, self.players), None
        try:
            match.submit(PERSON, text, ticket=ticket)
            match.save(path)
        except siegekit.IllegalMoveError as error:
            refusal = str(error)
        return {"table": table, "refusal": refusal, **match.message(PERSON, since=since)}


def over_the_wire(reply: dict[str, Any]) -> Any:
    """What a client gets, which it shows as a chat would."""
    received = json.loads(json.dumps(reply))
    for event in received["events"]:
        print(f"  {event['text']}")
    if received.get("refusal"):
        print(f"  Refused: {received['refusal']}")
    return received


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default=siegekit.GAMES[0], choices=siegekit.GAMES)
    parser.add_argument("--seed", type=int, help="repeat a game")
    parser.add_argument("--moves", type=int, default=5, help="how many moves the client sends")
    arguments = parser.parse_args()
    rng = siegekit.Rng(arguments.seed or 0)

    with tempfile.TemporaryDirectory() as folder:
        host = Host(arguments.game, Path(folder))
        reply = over_the_wire(host.open_table(arguments.seed))
        for number in range(arguments.moves):
            if reply["view"]["is_over"]:
                break
            text = "flip the table" if number == 1 else rng.choice(reply["moves"])["text"]
            print(f"{reply['view']['prompt']['text']}\n> {text}")
            reply = over_the_wire(host.move(reply["table"], text, reply["ticket"], reply["event_count"]))
    print(f"\nThe last view, as the client got it:\n{json.dumps(reply['view'])}")


if __name__ == "__main__":
    main()
