"""Hosting games as a chat bot or a web back end would: load, one person's move, the bots' replies, save, JSON.

No game lives in memory between requests, so any process can answer the next one. A real host must also
authenticate each seat, and hold a lock on a table while it handles a move there.
"""

import argparse
import json
import tempfile
import uuid
from pathlib import Path
from typing import Any

import siegekit
from siegekit.players import GreedyPlayer

PERSON = 0


class Host:
    """Tables with a person in seat 0 and bots in the others. The saves hold every secret: never serve them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def open_table(self, name: str, seed: int | None = None) -> dict[str, Any]:
        """POST /tables. A seed gives away every card, so a real host lets no client choose or see one."""
        return self._play_on(uuid.uuid4(), siegekit.new_game(name, seed=seed), events_seen=0)

    def move(self, table: str, text: str, events_seen: int) -> dict[str, Any]:
        """POST /tables/ID/moves. `text` may be anything that a client sent."""
        key = uuid.UUID(table)  # Parsing the id keeps a client from naming a path.
        game = siegekit.load(self._path(key))
        try:
            game.step(text, seat=PERSON)
        except siegekit.IllegalMoveError as error:
            return {**self._reply(key, game, events_seen), "error": str(error)}
        return self._play_on(key, game, events_seen)

    def _play_on(self, key: uuid.UUID, game: siegekit.Game[Any], events_seen: int) -> dict[str, Any]:
        """`play` stops at a seat whose player is None, so no view is sent while a bot is deciding."""
        siegekit.play(
            game, [None if seat == PERSON else GreedyPlayer() for seat in range(game.spec.num_players)]
        )
        siegekit.save(game, self._path(key))
        return self._reply(key, game, events_seen)

    def _reply(self, key: uuid.UUID, game: siegekit.Game[Any], events_seen: int) -> dict[str, Any]:
        """All that is sent comes from the person's view. `str(view)` and `view.to_svg()` are as safe."""
        view = game.view(PERSON)
        news = [event.to_dict() for event in view.events_since(events_seen)]
        return {"table": str(key), "events": news, "events_seen": len(view.events), "view": view.to_dict()}

    def _path(self, key: uuid.UUID) -> Path:
        return self.folder / f"{key}.json"


def over_the_wire(reply: dict[str, Any]) -> Any:
    """What a client gets, which it shows as a chat would."""
    received = json.loads(json.dumps(reply))
    for event in received["events"]:
        print(f"  {event['text']}")
    if "error" in received:
        print(f"  Refused: {received['error']}")
    return received


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default=siegekit.GAMES[0], choices=siegekit.GAMES)
    parser.add_argument("--seed", type=int, help="repeat a game")
    parser.add_argument("--moves", type=int, default=5, help="how many moves the client sends")
    arguments = parser.parse_args()
    rng = siegekit.Rng(arguments.seed or 0)

    with tempfile.TemporaryDirectory() as folder:
        reply = over_the_wire(Host(Path(folder)).open_table(arguments.game, arguments.seed))
        for number in range(arguments.moves):
            if reply["view"]["is_over"]:
                break
            text = "flip the table" if number == 1 else rng.choice(reply["view"]["legal_moves"])
            print(f"{reply['view']['prompt']['text']}\n> {text}")
            reply = over_the_wire(Host(Path(folder)).move(reply["table"], text, reply["events_seen"]))
    print(f"\nThe last view, as the client got it:\n{json.dumps(reply['view'])}")


if __name__ == "__main__":
    main()
