"""A sixth game on the public kernel: Standoff, made up for this example.

Each of two players holds three of the cards 1 to 6, of which there are two sets. In each of three rounds
both commit a card face down and reveal. Whoever is behind may then play a 1 from hand to add a die roll.
The higher total takes the round, and most rounds wins.
"""

import argparse
from typing import ClassVar

from attrs import Factory, define, frozen

import siegekit
from siegekit import kernel
from siegekit.players import RandomPlayer
from siegekit.testing import check_game

SEATS = (0, 1)
VALUES = range(1, 7)


@frozen
class Commit(kernel.Move):
    card: int

    def __str__(self) -> str:
        return f"commit {self.card}"


@frozen
class Gamble(kernel.Move):
    def __str__(self) -> str:
        return "gamble"


class Menu(kernel.MoveMenu):
    def __init__(self, options: kernel.GameOptions, content: kernel.Pack) -> None:
        super().__init__(options, content)
        self.commit = self.family(Commit, VALUES)
        self.gamble = self.single(Gamble())


class Zones(kernel.Layout):
    def __init__(self, options: kernel.GameOptions, content: kernel.Pack) -> None:
        super().__init__(options, content)
        self.cards = self.stock("cards", [*VALUES, *VALUES])
        self.deck = self.cards.face_down("deck")
        self.played = self.cards.face_up("played")
        self.hand = [self.cards.private(f"hand {seat}", seen_by=[seat]) for seat in SEATS]
        self.slot = [self.cards.private(f"slot {seat}", seen_by=[seat]) for seat in SEATS]


@define
class State(kernel.GameState[kernel.GameOptions, kernel.Pack, Zones, Menu]):
    round: int = 1
    totals: list[int] = Factory(lambda: [0, 0])
    wins: list[int] = Factory(lambda: [0, 0])


@frozen
class Drew(kernel.Event):
    seat: kernel.Seat
    cards: tuple[int, ...] | None

    secrets: ClassVar[tuple[str, ...]] = ("cards",)

    def __str__(self) -> str:
        return f"Seat {self.seat} draws {self.cards or 'unseen'}."


@frozen
class Added(kernel.Event):
    seat: kernel.Seat
    points: int
    by_die: bool

    def __str__(self) -> str:
        return f"Seat {self.seat} {'gambles and rolls' if self.by_die else 'reveals'} {self.points}."


@frozen
class PickCard(kernel.Decision):
    secret: ClassVar[bool] = True

    def moves(self, state: State) -> kernel.Moves:
        return state.menu.commit.of(state.cards[state.zones.hand[self.seat]])

    def apply(self, state: State, move: Commit) -> None:
        state.move(move.card, state.zones.hand[self.seat], to=state.zones.slot[self.seat])

    def __str__(self) -> str:
        return "Which card do you commit?"


@frozen
class Reveal(kernel.Step):
    def run(self, state: State) -> None:
        for seat in SEATS:
            state.totals[seat] = sum(state.move_all(state.zones.slot[seat], to=state.zones.played))
            state.emit(Added, seat, state.totals[seat], False)
        if state.totals[0] != state.totals[1]:
            state.push(OfferGamble(state.totals.index(min(state.totals))))


@frozen
class OfferGamble(kernel.Window):
    def moves(self, state: State) -> kernel.Moves:
        return state.menu.gamble if 1 in state.cards[state.zones.hand[self.seat]] else kernel.NO_MOVES

    def apply(self, state: State, move: Gamble) -> None:
        state.move(1, state.zones.hand[self.seat], to=state.zones.played)
        roll = kernel.D6.roll(state)
        state.totals[self.seat] += roll
        state.emit(Added, self.seat, roll, True)
        draw(state, self.seat, 1)

    def __str__(self) -> str:
        return "Do you play a 1 to add a die roll?"


@frozen
class EndRound(kernel.Step):
    def run(self, state: State) -> None:
        for seat in ahead(state.totals):
            state.wins[seat] += 1
        if state.round == 3:
            state.finish(ahead(state.wins), "three rounds are played")
        else:
            state.round += 1
            begin_round(state)


def ahead(numbers: list[int]) -> list[int]:
    return [seat for seat in SEATS if numbers[seat] > numbers[1 - seat]]


def draw(state: State, seat: int, count: int) -> None:
    hand = state.zones.hand[seat]
    drawn = state.draw(count, state.zones.deck, to=hand)
    state.emit_secret(hand, Drew, seat, drawn)


def begin_round(state: State) -> None:
    state.push(PickCard(0), PickCard(1), Reveal(), EndRound())


class View(kernel.GameView[State]):
    __slots__ = ()

    @property
    def hand(self) -> tuple[int, ...]:
        return () if self.seat is None else self._known(self._state.zones.hand[self.seat])

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(self._state.wins)

    def _features(self, out: kernel.Features) -> None:
        out.counts("hand", self.hand, VALUES, most=2)
        out.numbers("wins", [self.wins[seat] for seat in self._seats()], most=3)


class Standoff(kernel.Rules[State, View]):
    name = "standoff"
    layout_type = Zones
    menu_type = Menu
    state_type = State
    view_type = View

    def seat_names(self, options: kernel.GameOptions) -> list[str]:
        return ["North", "South"]

    def set_up(self, state: State) -> None:
        state.cards[state.zones.deck] = state.zones.cards.cards
        state.shuffle(state.zones.deck)
        for seat in SEATS:
            draw(state, seat, 3)
        begin_round(state)

    def scores(self, state: State) -> list[int]:
        return state.wins


def main() -> None:
    parser = argparse.ArgumentParser(description="Check and play Standoff.")
    parser.add_argument("--seed", type=int, help="repeat a game")
    game = Standoff.new_game(seed=parser.parse_args().seed)

    check_game(Standoff, seeds=range(10))
    print(f"Standoff passes check_game. Here is seed {game.seed}, saved and loaded after one move:")
    game.step(game.legal_moves()[0])
    game = siegekit.loads(siegekit.dumps(game), game=Standoff)
    outcome = siegekit.play(game, [RandomPlayer(), RandomPlayer()])
    print(*game.referee_view().events, outcome, sep="\n")


if __name__ == "__main__":
    main()
