"""The table as the options lay it out: the board, who sits where, and every pile of cards."""

from typing import Any

from siegekit.conquest.content.entries import Playable
from siegekit.conquest.content.keywords import Timing
from siegekit.conquest.content.pack import B, Content, in_play, sheet_for
from siegekit.conquest.content.traits import InItsSpace
from siegekit.conquest.content.vocabulary import Effect, is_plain
from siegekit.conquest.events import DeckReshuffled
from siegekit.conquest.options import Options
from siegekit.kernel import Layout, Zone
from siegekit.kernel.table import Deck, Stock


class NamedDeck(Deck[B]):
    """A deck whose reshuffles are logged under its name. `cards` are all that belong to it."""

    def __init__(self, stock: Stock[B], name: str, cards: tuple[B, ...]) -> None:
        pile, discards = stock.face_down(f"{name} deck", pool=name), stock.face_up(f"{name} discards")
        super().__init__(pile, discards, lambda state, _: state.emit(DeckReshuffled, name))
        self.name = name
        self.cards = cards
        self.kinds = tuple(dict.fromkeys(cards))
        self.stock = stock


class Zones(Layout):
    """Whatever is indexed by group here has one item for each group."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self._seat(options, content)
        self._lay_alien_cards(options, content)
        self._lay_human_cards(options, content)
        decks = self.events, self.resistance_events, self.stuff, self.resistance, self.coastal, self.techs
        self.decks: tuple[NamedDeck[Any], ...] = decks
        events = self.events.kinds + self.resistance_events.kinds
        activated = [card for card in self.stuff.kinds if card.effects]
        self.playables: tuple[Playable, ...] = (*self.events.kinds, *activated, *content.powers)
        firsts = {card: card.effects[0] for card in self.playables if card.effects}
        self.first_verbs: dict[Playable, Effect] = {
            card: effect for card, effect in firsts.items() if isinstance(effect, Effect) and is_plain(effect)
        }
        self.lasting_kinds = tuple(card for card in events if card.remains)
        local = {
            card: [t.trait for t in card.traits if isinstance(t, InItsSpace)] for card in self.stuff.kinds
        }
        self.local_traits = {card: tuple(traits) for card, traits in local.items() if traits}
        self.counter_kinds = self.cup.stock.kinds + self.harbour.stock.kinds

    def _seat(self, options: Options, content: Content) -> None:
        count, groups = options.num_groups, range(options.num_groups)
        board = content.board_for(count, options.brutal_setup)
        assert board is not None  # The options have been checked.
        self.board = board
        self.landing_sites = board.landing_sites(count)
        self.seats = tuple(group // options.groups for group in groups)
        self.sides = options.sides
        self.partners = tuple(next(side for side in self.sides if group in side) for group in groups)
        self.rivals = tuple(tuple(other for other in groups if other not in side) for side in self.partners)
        self.powers = {race: in_play(content.powers_of(race), options.apocalypse) for race in content.races}
        self.sheet = sheet_for(content, options.difficulty)

    def hands_of(self, seat: int) -> list[Zone[Any]]:
        """The Events and Command counters of the seat's own groups, not its partners'."""
        groups = [group for group, owner in enumerate(self.seats) if owner == seat]
        return [zones[group] for group in groups for zones in (self.hands, self.commands) if zones]

    def _deck(self, name: str, cards: tuple[B, ...]) -> NamedDeck[B]:
        return NamedDeck(self.stock(f"{name} cards", cards), name, cards)

    def _lay_alien_cards(self, options: Options, content: Content) -> None:
        groups = range(options.num_groups)
        events = in_play(content.events, options.apocalypse)
        red = tuple(card for card in events if card.resistance and options.cooperative)
        self.events = self._deck("Event", tuple(card for card in events if card not in red))
        self.immediate = frozenset(card for card in self.events.cards if card.timing is Timing.IMMEDIATELY)
        viewers = [[self.seats[partner] for partner in partners] for partners in self.partners]
        self.hands = tuple(
            self.events.stock.private(f"hand {g}", seen_by=viewers[g], pool="Event", bars=self.immediate)
            for g in groups
        )
        self.played = self.events.stock.face_up("Events in play")
        self.resistance_events = self._deck("Resistance Event", red)
        self.resistance_played = self.resistance_events.stock.face_up("Resistance Events in play")

        self.stuff = self._deck("Space Stuff", in_play(content.space_stuff, options.apocalypse))
        self.ready = tuple(self.stuff.stock.face_up(f"ready {group}") for group in groups)
        self.activated = tuple(self.stuff.stock.face_up(f"activated {group}") for group in groups)

        stocks = [
            self.stock(f"Command counters {g}", content.commands) for g in groups if not options.cooperative
        ]
        self.commands = tuple(stock.private(f"commands {g}", seen_by=[g]) for g, stock in enumerate(stocks))
        self.chosen = tuple(stock.private(f"chosen {g}", seen_by=[g]) for g, stock in enumerate(stocks))
        self.spent = tuple(stock.face_up(f"spent {g}") for g, stock in enumerate(stocks))

    def _lay_human_cards(self, options: Options, content: Content) -> None:
        apocalypse = options.apocalypse
        locations = self.stock("Location cards", in_play(content.locations, apocalypse))
        self.locations = locations.face_down("Location deck")
        self.explored = locations.face_up("explored")

        inland = in_play(content.resistance, apocalypse)
        coastal = in_play(content.coastal, apocalypse) if apocalypse else ()
        resistance = self.stock("Resistance cards", inland + coastal)
        self.resistance = NamedDeck(resistance, "Resistance", inland)
        self.coastal = NamedDeck(resistance, "Coastal Resistance", coastal)
        self.fighting = resistance.face_up("fighting", ordered=True)
        self.borrowed = resistance.face_up("borrowed")

        # What is in the cup is no secret, since everyone sees what is out of it. A draw is a random pick.
        used = [counter for counter in content.counters if counter.competitive or options.cooperative]
        counters = self.stock("Resistance counters", in_play(used, apocalypse))
        self.cup = counters.face_up("cup")
        self.deployed = counters.face_up("deployed")

        ships = self.stock("Navy Ships", content.ships if apocalypse else ())
        self.harbour = ships.face_up("harbour")
        self.afloat = ships.face_up("afloat")
        self.damaged = ships.face_up("damaged")
        self.sunk = tuple(ships.face_up(f"sunk by {group}") for group in range(options.num_groups))

        techs = in_play(content.techs, apocalypse) if options.cooperative else ()
        self.techs = self._deck("Human Tech", techs)
        self.discovered = self.techs.stock.face_up("Human Tech in play")
