"""The menu, which numbers every move of a pack once."""

from itertools import product

from siegekit.earthsiege import moves
from siegekit.earthsiege.content import Content
from siegekit.earthsiege.entries import ActionCard, Instant, Power
from siegekit.earthsiege.options import Options
from siegekit.earthsiege.terms import (
    ALIEN,
    ALIEN_BASES,
    ALLOY,
    BLUE,
    FORCES,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    TACTICIAN,
    WATER,
    Measure,
    Side,
    Terrain,
    Timing,
)
from siegekit.kernel import MoveMenu, Moves


class Menu(MoveMenu):
    """The moves of one pack. They are the same in every mode."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self._add_cards(content)
        self._add_map(content)
        self._add_research(content)
        self.fight = self.family(moves.Fight, content.surface)
        self.from_hand = self.single(moves.FromHand())
        self.card = self.family(moves.PickCard, content.combat_cards)
        self.evade = self.single(moves.Evade())

    def _add_cards(self, content: Content) -> None:
        cards = content.action_cards
        self.origin = self.family(moves.ChooseOrigin, content.origins)
        actions = self.family(moves.PlayAction, [(card, action) for card in cards for action in card.actions])
        self.fund = self.family(moves.PlayFunding, [card for card in cards if card.funds])
        self.play = {
            card: self.fund.get(card) or actions.of((card, action) for action in card.actions)
            for card in cards
        }
        """All the ways to play each card as the turn's action."""
        self.compulsory = sum(self.play[card] for card in cards if card.compulsory)
        instants = self.family(
            moves.PlayInstant, [(card, instant) for card in cards for instant in card.instants]
        )
        self.instants: dict[Side, dict[Timing, dict[ActionCard, list[tuple[Instant, Moves]]]]] = {
            side: {timing: {} for timing in Timing} for side in Side
        }
        for (card, instant), move in instants.items():
            self.instants[card.side][instant.when].setdefault(card, []).append((instant, move))
        use = self.family(moves.UsePower, content.powers)
        self.powers: dict[Side, dict[Timing, list[tuple[Power, Moves]]]] = {
            side: {timing: [] for timing in Timing} for side in Side
        }
        for power, move in use.items():
            self.powers[power.side][power.timing].append((power, move))
        effects = [(instant.effects, move) for (_, instant), move in instants.items()]
        effects += [(power.effects, move) for power, move in use.items()]
        self.tactical = sum(move for chain, move in effects if chain and chain[0].role in TACTICIAN.values())
        """The instants and powers over which Military Command or the Spear has authority."""
        self.tableau = self.family(moves.UseTableau, content.tableau)
        self.discard = self.family(moves.Discard, [card for card in cards if not card.funds])
        self.keep = self.family(moves.Keep, cards)
        events = max((len(crisis.events) for crisis in content.crises), default=0)
        self.event = self.family(moves.ChooseEvent, range(1, events + 1))

    def _add_map(self, content: Content) -> None:
        regions, numbers = content.regions, range(1, ALIEN_BASES + 1)
        self.region = self.family(moves.ChooseRegion, regions)
        self.piece = self.family(moves.ChoosePiece, (*FORCES[HUMAN], *FORCES[ALIEN], HUMAN_BASE))
        self.base = self.family(moves.ChooseBase, numbers)
        self.ability = self.family(moves.ChooseAbility, content.base_abilities)
        self.reveal = self.family(moves.RevealBase, content.earth)
        roads = [(start, end) for start in regions for end in content.neighbours[start]]
        moons = [region for region in regions if region.terrain is Terrain.MOON]
        launches = [*product(content.earth, moons), *product(moons, content.earth)]
        flights = [(start, end) for start, end in product(regions, regions) if start is not end]
        ways = {HUMAN: roads + launches, ALIEN: flights}
        self.move = self.family(
            moves.MoveForce, [(p, *way) for side in Side for p in FORCES[side] for way in ways[side]]
        )
        ends = {
            HUMAN: content.neighbours,
            ALIEN: {start: tuple(r for r in regions if r is not start) for start in regions},
        }
        self.move_from = {
            piece: {
                start: self.move.of((piece, start, end) for end in ends[side][start]) for start in regions
            }
            for side in Side
            for piece in FORCES[side]
        }
        """A Force's moves out of each region, trips to and from the Moon aside for the Human."""
        self.move_occupant = self.family(moves.MoveOccupant, product(numbers, regions))
        self.move_out = {n: self.move_occupant.of(product([n], regions)) for n in numbers}
        self.stay = self.family(moves.Stay, content.surface)
        self.take = self.family(moves.Take, product((ALLOY, GREEN, BLUE, WATER), content.surface))
        self.restock = self.family(moves.Restock, (ALLOY, GREEN, BLUE))
        self.pay = self.family(moves.Pay, (GREEN, BLUE))
        self.threat = self.family(moves.TakeThreatAction, product(Measure, content.nations))

    def _add_research(self, content: Content) -> None:
        projects = [tile for tile in content.salvage if tile.price.dollars]
        mats = {side: [tech for tech in content.technologies if tech.side is side] for side in Side}
        self.invest = self.family(moves.Invest, [*mats[HUMAN], *projects])
        self.research = self.family(moves.Research, mats[ALIEN])
        self.buy = self.family(moves.Buy, [card for card in content.combat_cards if card.price])
        self.trash_held = self.family(moves.TrashHeld, content.combat_cards)
        self.trash_discarded = self.family(moves.TrashDiscarded, content.combat_cards)
        self.return_salvage = self.family(moves.ReturnSalvage, projects)
        self.trash_salvage = self.family(moves.TrashSalvage, projects)
        self.claim = self.family(moves.ClaimSalvage, [tile for tile in content.salvage if tile.base_reward])
        self.draw_salvage = self.single(moves.DrawSalvage())
