"""Play any of the games in a browser on this computer. It needs the extra `web`.

python examples/web/server.py conquest                                  you against the heuristic
python examples/web/server.py skirmish human:Ann human:Bo my_bot.py:MyPlayer
"""

import argparse
import asyncio
import contextlib
import hashlib
import json
import secrets
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from tornado import httpserver, locks, netutil, web

import siegekit
from siegekit.arena import player_named
from siegekit.hosting import Match

PAGE = Path(__file__).parent / "page"
LOOPBACK = "127.0.0.1"
PATIENCE = 25


class Table:
    """A match, and the secret part of each viewer's link."""

    def __init__(self, match: Match, people: list[int]) -> None:
        self.match = match
        self.viewers: dict[str, int | None] = {secrets.token_urlsafe(16): seat for seat in (*people, None)}
        self.changed = locks.Condition()


class Handler(web.RequestHandler):
    def initialize(self, table: Table) -> None:
        self.table, self.match = table, table.match

    def prepare(self) -> None:
        if self.path_args[0] not in self.table.viewers:
            raise web.HTTPError(404)
        self.seat = self.table.viewers[self.path_args[0]]

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", "default-src 'self'; img-src data:")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-store")

    def refuse(self, status: int, why: str) -> None:
        self.set_status(status)
        self.write({"refusal": why})


class Page(Handler):
    def get(self, _: str) -> None:
        self.write((PAGE / "index.html").read_bytes())


class Spec(Handler):
    def get(self, _: str) -> None:
        self.write(self.match.spec.to_dict())


class Message(Handler):
    async def get(self, _: str) -> None:
        """Answers once the message is unlike the client's last, so a hidden window wakes nobody."""
        since = self.get_argument("since", "0")
        if not (since.isdecimal() and len(since) < 10):
            return self.refuse(400, "since is a number of events.")
        deadline = asyncio.get_running_loop().time() + PATIENCE
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while digest(self.match.message(self.seat, since=int(since))) == self.get_argument(
                    "unlike", ""
                ):
                    await self.table.changed.wait()
        message = self.match.message(self.seat, since=int(since), picture=True)
        return self.write({**message, "digest": digest(message)})


class Action(Handler):
    async def post(self, _: str, action: str) -> None:
        if self.seat is None:
            return self.refuse(403, "An onlooker cannot play.")
        try:
            await asyncio.to_thread(self.act, self.seat, action)  # The bots think meanwhile.
        except siegekit.IllegalMoveError as error:
            return self.refuse(409, str(error))
        self.table.changed.notify_all()
        return self.write({})

    def act(self, seat: int, action: str) -> None:
        if action == "move":
            ticket = self.get_argument("ticket")
            if not (ticket.isdecimal() and len(ticket) < 10):
                raise siegekit.IllegalMoveError("A move needs its message's ticket.")
            self.match.submit(seat, self.get_argument("text"), ticket=int(ticket))
        elif action == "passing":
            self.match.keep_passing(seat, self.get_argument("on") == "true")
        else:
            self.match.resign(seat)


def digest(message: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps({**message, "events": None, "picture": None}).encode()).hexdigest()


async def serve(table: Table, port: int) -> None:
    routes = {"": Page, "spec": Spec, "message": Message, "(move|passing|resign)": Action}
    app = web.Application(
        [(rf"/at/([\w-]+)/{path}", handler, {"table": table}) for path, handler in routes.items()],
        static_path=str(PAGE),
    )
    sockets = netutil.bind_sockets(port, LOOPBACK)
    httpserver.HTTPServer(app, max_body_size=10_000).add_sockets(sockets)
    for key, seat in table.viewers.items():
        who = "Onlookers" if seat is None else table.match.names[seat]
        print(f"{who}: http://{LOOPBACK}:{sockets[0].getsockname()[1]}/at/{key}/")
    print("Open your link. Ctrl-C ends the match.", flush=True)
    await asyncio.Event().wait()


def is_person(player: str) -> bool:
    return player.partition(":")[0] == "human"


def seated(name: str, players: list[str], preset: str | None, seed: int | None) -> Table:
    """As in `siegekit play`, a person goes first unless one is named, and the last bot takes the seats left."""
    named_bots = [player for player in players if not is_person(player)]
    players = ["human", *players] if named_bots == players else players
    presets = import_module(f"siegekit.{name}").PRESETS
    if preset is not None and preset not in presets:
        raise siegekit.OptionError(f"The presets of {name} are {', '.join(presets)}.")
    game = siegekit.new_game(name, seed=seed, **presets.get(preset, {}))
    if preset is None and len(players) > game.spec.num_players:
        game = siegekit.new_game(name, seed=seed, players=len(players))
    players = players + (named_bots[-1:] or ["heuristic"]) * (game.spec.num_players - len(players))
    people = [seat for seat, player in enumerate(players) if is_person(player)]
    names = [player.removeprefix("human:") for player in players]
    bots = [None if seat in people else player_named(player, name) for seat, player in enumerate(players)]
    return Table(Match(game, bots, names=names), people)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=siegekit.GAMES)
    parser.add_argument("players", nargs="*", help="human, human:NAME, or a bot's name")
    parser.add_argument("--preset", help="one of the game's PRESETS")
    parser.add_argument("--seed", type=int, help="repeat a game; whoever knows it knows every card")
    parser.add_argument("--port", type=int, default=0, help="the default is any free one")
    arguments = parser.parse_args()
    try:
        table = seated(arguments.game, arguments.players, arguments.preset, arguments.seed)
        asyncio.run(serve(table, arguments.port))
    except (siegekit.SiegekitError, OSError, OverflowError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
