"""Tiny games whose best play and odds can be worked out on paper."""

from typing import ClassVar, Literal

from attrs import define, frozen

from siegekit import kernel

CARDS = (1, 2, 3)


@frozen
class Say(kernel.Move):
    number: int

    def __str__(self):
        return f"say {self.number}"


class Menu(kernel.MoveMenu):
    def __init__(self, options, content):
        super().__init__(options, content)
        self.say = self.family(Say, range(4))


class Zones(kernel.Layout):
    def __init__(self, options, content):
        super().__init__(options, content)
        self.cards = self.stock("cards", CARDS)
        self.deck = self.cards.face_down("deck")
        self.hand = [self.cards.private(f"hand {seat}", seen_by=[seat]) for seat in (0, 1)]
        self.slot = self.cards.private("slot", seen_by=[0])


@define
class State(kernel.GameState):
    said: tuple[int, ...] = ()


class View(kernel.GameView[State]):
    __slots__ = ()

    @property
    def said(self):
        return self._state.said


class Toy(kernel.Rules[State, View]):
    layout_type = Zones
    menu_type = Menu
    state_type = State
    view_type = View

    def seat_names(self, options):
        return [f"P{seat}" for seat in range(options.get("players", 2))]

    def scores(self, state):
        return [0] * state.spec.num_players


@frozen(kw_only=True)
class RaceOptions(kernel.GameOptions):
    players: int = 2
    sides: Literal["each", "pairs", "two-to-one", "together"] = "each"
    luck: int = 6


@frozen
class Bid(kernel.Decision):
    def moves(self, state):
        return state.menu.say.all

    def apply(self, state, move):
        state.said += (move.number,)


@frozen
class Settle(kernel.Step):
    def run(self, state):
        teams = state.spec.teams
        totals = [
            min(state.said[seat] for seat in team) + state.rng.randrange(state.options.luck) for team in teams
        ]
        if len(teams) == 1:
            state.finish(teams[0] if totals[0] >= 5 else (), "the bar")
        else:
            best = [team for team, total in zip(teams, totals, strict=True) if total == max(totals)]
            state.finish(best[0] if len(best) == 1 else (), "the highest total")


class Race(Toy):
    """Each seat says 0 to 3. A side scores its lowest number plus a roll from 0 below `luck`.

    The one highest score wins, and a tie for it is a draw. A single side wins with 5 or more.
    """

    name = "race"
    options_type = RaceOptions

    def teams(self, options):
        seats = range(options.players)
        shapes = {"pairs": [[0, 2], [1, 3]], "two-to-one": [[0, 1], [2]], "together": [seats]}
        return shapes.get(options.sides) or [[seat] for seat in seats]

    def set_up(self, state):
        state.cards[state.zones.deck] = CARDS
        state.push(*map(Bid, range(state.options.players)), Settle())


@frozen
class Hide(kernel.Decision):
    secret: ClassVar[bool] = True

    def moves(self, state):
        return state.menu.say.of(CARDS)

    def apply(self, state, move):
        state.move(move.number, state.zones.hand[0], to=state.zones.slot)


@frozen
class Guess(kernel.Decision):
    def moves(self, state):
        return state.menu.say.of(CARDS)

    def apply(self, state, move):
        hidden = state.cards[state.zones.slot if self.seat else state.zones.hand[1]]
        state.finish([self.seat if move.number in hidden else 1 - self.seat], "the guess")


@frozen
class Dare(kernel.Decision):
    def moves(self, state):
        return state.menu.say[1] | kernel.PASSING

    def apply(self, state, move):
        pass

    def passed(self, state):
        state.finish((), "declined")


@frozen
class OfferResign(kernel.Window):
    def moves(self, state):
        return state.menu.say[0] if state.cards[state.zones.hand[1]] == (1,) else kernel.NO_MOVES

    def apply(self, state, move):
        state.finish([0], "resigned")


class HideAndSeek(Toy):
    """Seat 0 passes for a draw, or hides one of three cards for seat 1 to guess: daring is worth +1/3."""

    name = "hide-and-seek"

    def set_up(self, state):
        state.cards[state.zones.hand[0]] = CARDS
        state.push(Dare(0), Hide(0), Guess(1))


class Tell(Toy):
    """Seat 0 passes for a draw, or guesses seat 1's card among three: daring is worth -1/3.

    Before the guess, seat 1 may resign if it holds the 1. Seeing it pass would make daring worth +1/3.
    """

    name = "tell"

    def set_up(self, state):
        state.cards[state.zones.deck] = CARDS
        state.shuffle(state.zones.deck)
        state.draw(1, state.zones.deck, to=state.zones.hand[1])
        state.push(Dare(0), OfferResign(1), Guess(0))


@frozen
class Take(kernel.Decision):
    def moves(self, state):
        return state.menu.say.of((1, 2))

    def apply(self, state, move):
        state.said += (move.number,)
        if sum(state.said) >= 7:
            state.finish([self.seat], "reached 7")
        else:
            state.push(Take(1 - self.seat))


class Nim(Toy):
    """The seats add 1 or 2 in turn, and reaching 7 wins. The winning totals to leave are 1 and 4."""

    name = "nim"

    def set_up(self, state):
        state.cards[state.zones.deck] = CARDS
        state.push(Take(0))


class Says:
    """Always says the same number."""

    def __init__(self, number):
        self.number = number

    def choose(self, view, rng):
        return Say(self.number)


def first_view(rules, *moves, **options):
    """The deciding seat's view after `moves`."""
    game = rules.new_game(seed=0, **options)
    for move in moves:
        game.step(move)
    return game.view(game.current_player)


@define
class Diary(State):
    day: int = 0


class DiaryView(View):
    __slots__ = ()

    @property
    def day(self):
        return self._state.day


@frozen
class RunErrand(kernel.Decision):
    def moves(self, state):
        return state.menu.say.of([number for number in (1, 2, 3) if number not in state.said])

    def apply(self, state, move):
        state.said = tuple(sorted((*state.said, move.number)))
        for _ in range(move.number):
            state.rng.random()
        state.day = len(state.said) // 2


@frozen
class Sleep(kernel.Decision):
    def moves(self, state):
        return state.menu.say[0]

    def apply(self, state, move):
        state.said += (state.rng.randrange(10**9),)
        state.day += 1
        state.push(self)


class Errands(Toy):
    """Seat 0 runs two of three errands, in any order, and errand `n` uses up `n` dice. Each later day rolls one."""

    name = "errands"
    state_type = Diary
    view_type = DiaryView

    def set_up(self, state):
        state.cards[state.zones.deck] = CARDS
        state.push(RunErrand(0), RunErrand(0), Sleep(0))
