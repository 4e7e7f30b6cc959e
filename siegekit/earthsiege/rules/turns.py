"""The sequence of play: turns, their combats, and the end of a Year."""

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import ActionCard, Region, named
from siegekit.earthsiege.content.keywords import (
    ACTION,
    ALIEN,
    ENEMY,
    HUMAN,
    MAX_AGGRESSION,
    PARTY,
    PASSES_AGAINST_BOT,
    STRATEGIST,
    TACTICIAN,
    YEARS,
    PerkKind,
    Side,
)
from siegekit.earthsiege.moves import (
    Fight,
    Keep,
    PlayAction,
    PlayFunding,
    PlayInstant,
    RevealBase,
    UsePower,
    UseTableau,
)
from siegekit.earthsiege.rules.alien_bot import AlienBotActs, alien_bot_attacks
from siegekit.earthsiege.rules.cards import discard, discard_actions, refill_actions, reshuffle_bot
from siegekit.earthsiege.rules.choices import Choice, OpenChoice, ask
from siegekit.earthsiege.rules.combat import start_combat
from siegekit.earthsiege.rules.forces import add_to_orbit
from siegekit.earthsiege.rules.funding import fund, one_region_left
from siegekit.earthsiege.rules.human_bot import HumanBotActs, human_bot_attacks
from siegekit.earthsiege.rules.money import gain_dollars
from siegekit.earthsiege.rules.movement import has_enemy
from siegekit.earthsiege.rules.openings import free_actions, usable_powers
from siegekit.earthsiege.rules.performing import FreeAction, go_round, partner_of, perform, play_free
from siegekit.earthsiege.rules.research import open_tableau
from siegekit.earthsiege.rules.scoring import end_last_year
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, PASSING, Decision, Move, Moves, Step, Window
from siegekit.kernel.cards import announce, refresh


def begin_year(state: State) -> None:
    """The Alien goes first, after any cards that wait for a new Year."""
    state.push(StartTurn(ALIEN))
    announce(state, occasions.YearBegins, None, None, state.year)


@frozen
class StartTurn(Step):
    """Cards that wait for a turn come before its action."""

    side: Side

    def run(self, state: State) -> None:
        state.turn = self.side
        state.push(Turn(self.side))
        announce(state, occasions.BeginTurn, PARTY[self.side])


@frozen
class Turn(Step):
    """One action, with instants around it; then combats; then new cards."""

    side: Side

    def run(self, state: State) -> None:
        side = state.turn = self.side
        if side is state.zones.bot:
            state.push(AlienBotActs() if side is ALIEN else HumanBotActs(), BotCombats(side), EndTurn(side))
            return
        strategist, tactician = state.zones.seat_of[STRATEGIST[side]], state.zones.seat_of[TACTICIAN[side]]
        if tactician == strategist:
            state.push(PlayInstants(strategist, side), Combats(side), EndTurn(side))
        else:
            state.push(
                PlayInstants(strategist, side), PlayInstants(tactician, side), Combats(side), EndTurn(side)
            )
        if (
            side is HUMAN
            or state.cards[state.zones.actions[ALIEN].hand]
            or usable_powers(state, ALIEN, ACTION)
        ):
            TakeAction(strategist, side, False).offer(state)
        else:
            state.emit(events.TurnPassed, ALIEN)


def human_may_pass(state: State) -> bool:
    """House rule: the Human cannot wait for ever, so passing ends when the Alien has run out of cards."""
    if state.is_bot(ALIEN):
        return state.passes < PASSES_AGAINST_BOT
    deck = state.zones.actions[ALIEN]
    return bool(state.cards[deck.hand] or state.cards[deck.pile])


@frozen
class TakeAction(Decision):
    """The turn's action. With `after_funding`, it is the non-funding card that follows a funding card."""

    side: Side
    after_funding: bool

    def moves(self, state: State) -> Moves:
        menu, hand = state.menu, state.cards[state.zones.actions[self.side].hand]
        cards = NO_MOVES
        for card in hand:
            cards |= menu.play[card]
        funding = cards & menu.fund.all
        if self.after_funding:
            cards, funding = cards ^ funding, NO_MOVES
        if funding and one_region_left(state):
            actions = funding
        else:
            actions = cards & menu.compulsory or cards | self._alternatives(state, cards, bool(hand))
        return actions | free_actions(state, self.side, self.seat)

    def offer(self, state: State) -> None:
        """Put the question, once a partner has had the chance of an instant."""
        state.push(self)
        for seat in state.zones.seats[self.side]:
            if seat != self.seat:
                state.push(PlayInstants(seat, self.side))

    def _alternatives(self, state: State, cards: Moves, holds_cards: bool) -> Moves:
        powers = usable_powers(state, self.side, ACTION)
        if self.side is ALIEN:
            return powers | (state.menu.tableau.of(open_tableau(state)) if holds_cards else PASSING)
        return powers | PASSING * (not cards or (not self.after_funding and human_may_pass(state)))

    def apply(self, state: State, move: Move) -> None:
        side, deck = self.side, state.zones.actions[self.side]
        if isinstance(move, PlayAction):
            state.move(move.card, deck.hand, to=deck.discards)
            state.emit(events.CardPlayed, side, move.card, move.action)
            perform(state, move.action.effects, side, None, move.card)
        elif isinstance(move, UseTableau):
            state.emit(events.TableauUsed, move.action)
            perform(state, move.action.effects, ALIEN, None, move.action)
            discard_actions(state, ALIEN, 1)
        elif isinstance(move, PlayFunding):
            state.move(move.card, deck.hand, to=deck.discards)
            state.emit(events.CardPlayed, side, move.card, None)
            if not one_region_left(state):
                TakeAction(self.seat, side, True).offer(state)
            fund(state, named(state.content.regions, str(move.card.funds)))
        elif isinstance(move, (PlayInstant, UsePower, RevealBase)):
            if not (isinstance(move, UsePower) and move.power.timing is ACTION):
                self.offer(state)
            play_free(state, side, move)

    def passed(self, state: State) -> None:
        if not self.after_funding:
            state.emit(events.TurnPassed, self.side)
            if self.side is HUMAN:
                state.passes += 1
                gain_dollars(state, 1)

    def __str__(self) -> str:
        if self.after_funding:
            return "Play a card that is not a funding card."
        other = "use the tableau" if self.side is ALIEN else "pass for $1 if you may"
        return f"Play an action card, or {other}."


@frozen
class PlayInstants(Window):
    """The active player may play instants after the action and after each combat; a partner, before it too."""

    side: Side

    def moves(self, state: State) -> Moves:
        ended = self.side is HUMAN and state.year_is_funded()
        return NO_MOVES if ended else free_actions(state, self.side, self.seat)

    def apply(self, state: State, move: FreeAction) -> None:
        partner = PlayInstants(partner_of(state, self.side, self.seat), self.side)
        waiting = state.agenda[-1]
        go_round(
            state, self, self if isinstance(waiting, TakeAction) and waiting.seat == partner.seat else partner
        )
        play_free(state, self.side, move)

    def __str__(self) -> str:
        return "Play an instant or a free action, or pass."


def battlefields(state: State, side: Side) -> list[Region]:
    """Where the active side could start a combat now."""
    return [r for r in state.activated if state.forces(side, r) and has_enemy(state, side, r)]


@frozen
class Combats(Step):
    """The end of a player's turn, when combats are fought."""

    side: Side

    def run(self, state: State) -> None:
        if state.activated and battlefields(state, self.side):
            state.push(ask(state, TACTICIAN[self.side], PickCombat, self.side))


@frozen
class PickCombat(OpenChoice):
    """Which combat is fought next? Only an assault ordered by a card cannot be declined."""

    side: Side

    def moves(self, state: State) -> Moves:
        regions = battlefields(state, self.side)
        bound = any(region in state.must_assault for region in regions)
        return state.menu.fight.of(regions) | PASSING * (not bound)

    def apply(self, state: State, move: Fight) -> None:
        state.push(Combats(self.side))
        state.push(*[PlayInstants(seat, self.side) for seat in state.zones.seats[self.side]])
        start_combat(state, self.side, move.region)

    def __str__(self) -> str:
        return "Start a combat, or pass to end your turn."


@frozen
class BotCombats(Step):
    """A bot fights wherever it has just brought Forces and has the numbers."""

    side: Side

    def run(self, state: State) -> None:
        attacks = alien_bot_attacks if self.side is ALIEN else human_bot_attacks
        for region in battlefields(state, self.side):
            if attacks(state, region):
                state.push(self)
                start_combat(state, self.side, region)
                return


@frozen
class EndTurn(Step):
    """Draw back up and hand over, unless the Year is over."""

    side: Side

    def run(self, state: State) -> None:
        state.activated = state.must_assault = ()
        state.turns += 1
        if state.spent:
            refresh(state, "turn")
        if state.year_is_funded():
            _end_year(state)
        else:
            refill_actions(state, self.side)
            enemy = ENEMY[self.side]
            state.push(Turn(enemy) if state.menu.is_plain else StartTurn(enemy))


def _end_year(state: State) -> None:
    state.turn = None
    if state.year == YEARS:
        end_last_year(state)
        return
    holders = [side for side in Side if state.cards[state.zones.actions[side].hand]]
    state.push(*[ask(state, STRATEGIST[side], KeepCard, side) for side in holders], NewYear())


@frozen
class KeepCard(Choice):
    """The player may keep one action card. The others are discarded."""

    side: Side

    def moves(self, state: State) -> Moves:
        return state.menu.keep.of(state.cards[state.zones.actions[self.side].hand]) | PASSING

    def apply(self, state: State, move: Keep) -> None:
        self._discard(state, move.card)

    def passed(self, state: State) -> None:
        self._discard(state, None)

    def _discard(self, state: State, kept: ActionCard | None) -> None:
        deck = state.zones.actions[self.side]
        others = sorted(state.cards[deck.hand], key=deck.stock.rank)
        if kept:
            others.remove(kept)
        for card in others:
            discard(state, card, deck.hand, deck)

    def __str__(self) -> str:
        return "The Year is over. Keep one action card, or pass to keep none."


@frozen
class NewYear(Step):
    """Reshuffle and redraw. A Leader arrives in Year 2, and a bot grows more aggressive."""

    def run(self, state: State) -> None:
        state.year += 1
        refresh(state, "round")
        state.funded, state.passes = (), 0
        state.emit(events.YearBegan, state.year)
        for side, deck in state.zones.actions.items():
            deck.reshuffle(state)
            refill_actions(state, side)
        if state.zones.bot:
            state.aggression = min(MAX_AGGRESSION, state.aggression + 1)
        if state.is_bot(HUMAN):
            reshuffle_bot(state, state.zones.human_bot)
        gain_dollars(state, state.perk(HUMAN, PerkKind.YEARLY_DOLLARS))
        begin_year(state)
        add_to_orbit(state, troops=0, leaders=int(state.year == 2))
