"""The menu, which numbers every move of a pack once."""

from itertools import product

from siegekit.earthsiege.content.entries import ActionCard, Instant, Power
from siegekit.earthsiege.content.keywords import (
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
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.moves import kinds
from siegekit.earthsiege.options import Options
from siegekit.kernel import NO_MOVES, MoveMenu, Moves


class Menu(MoveMenu):
    """The moves of one pack. They are the same in every mode."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self._add_cards(content)
        self._add_map(content)
        self._add_research(content)
        self.fight = self.family(kinds.Fight, content.surface)
        self.from_hand = self.single(kinds.FromHand())
        self.card = self.family(kinds.PickCard, content.combat_cards)
        self.evade = self.single(kinds.Evade())

    def _add_cards(self, content: Content) -> None:
        cards = content.action_cards
        self.origin = self.family(kinds.ChooseOrigin, content.origins)
        actions = self.family(kinds.PlayAction, [(card, action) for card in cards for action in card.actions])
        self.fund = self.family(kinds.PlayFunding, [card for card in cards if card.funds])
        self.play = {
            card: self.fund.get(card) or actions.of((card, action) for action in card.actions)
            for card in cards
        }
        """All the ways to play each card as the turn's action."""
        self.compulsory = sum(self.play[card] for card in cards if card.compulsory)
        instants = self.family(kinds.PlayInstant, [(card, each) for card in cards for each in card.instants])
        self.instants: dict[Side, dict[Timing, dict[ActionCard, list[tuple[Instant, Moves]]]]] = {
            side: {timing: {} for timing in Timing} for side in Side
        }
        for (card, instant), move in instants.items():
            self.instants[card.side][instant.when].setdefault(card, []).append((instant, move))
        use = self.family(kinds.UsePower, content.powers)
        self.powers: dict[Side, dict[Timing, list[tuple[Power, Moves]]]] = {
            side: {timing: [] for timing in Timing} for side in Side
        }
        for power, move in use.items():
            self.powers[power.side][power.timing].append((power, move))
        effects = [(instant.effects, move) for (_, instant), move in instants.items()]
        effects += [(power.effects, move) for power, move in use.items()]
        self.tactical = sum(move for chain, move in effects if chain and chain[0].role in TACTICIAN.values())
        """The instants and powers over which Military Command or the Spear has authority."""
        self.tableau = self.family(kinds.UseTableau, content.tableau)
        self.discard = self.family(kinds.Discard, [card for card in cards if not card.funds])
        self.keep = self.family(kinds.Keep, cards)
        events = max((len(crisis.events) for crisis in content.crises), default=0)
        self.event = self.family(kinds.ChooseEvent, range(1, events + 1))

    def _add_map(self, content: Content) -> None:
        regions, numbers = content.regions, range(1, ALIEN_BASES + 1)
        self.region = self.family(kinds.ChooseRegion, regions)
        self.piece = self.family(kinds.ChoosePiece, (*FORCES[HUMAN], *FORCES[ALIEN], HUMAN_BASE))
        self.base = self.family(kinds.ChooseBase, numbers)
        self.ability = self.family(kinds.ChooseAbility, content.base_abilities)
        self.reveal = self.family(kinds.RevealBase, content.earth)
        roads = [(start, end) for start in regions for end in content.neighbours[start]]
        moons = [region for region in regions if region.terrain is Terrain.MOON]
        launches = [*product(content.earth, moons), *product(moons, content.earth)]
        flights = [(start, end) for start, end in product(regions, regions) if start is not end]
        ways = {HUMAN: roads + launches, ALIEN: flights}
        self.move = self.family(
            kinds.MoveForce, [(p, *way) for side in Side for p in FORCES[side] for way in ways[side]]
        )
        self.move_from = {piece: dict.fromkeys(regions, NO_MOVES) for side in Side for piece in FORCES[side]}
        """A Force's moves out of each region, trips to and from the Moon aside for the Human."""
        for (piece, start, end), move in self.move.items():
            if piece in FORCES[ALIEN] or end in content.neighbours[start]:
                self.move_from[piece][start] |= move
        self.move_occupant = self.family(kinds.MoveOccupant, product(numbers, regions))
        self.move_out = {n: self.move_occupant.of(product([n], regions)) for n in numbers}
        self.stay = self.family(kinds.Stay, content.surface)
        self.take = self.family(kinds.Take, product((ALLOY, GREEN, BLUE, WATER), content.surface))
        self.restock = self.family(kinds.Restock, (ALLOY, GREEN, BLUE))
        self.pay = self.family(kinds.Pay, (GREEN, BLUE))
        self.threat = self.family(kinds.TakeThreatAction, product(Measure, content.nations))

    def _add_research(self, content: Content) -> None:
        projects = [tile for tile in content.salvage if tile.price.dollars]
        mats = {side: [tech for tech in content.technologies if tech.side is side] for side in Side}
        self.invest = self.family(kinds.Invest, [*mats[HUMAN], *projects])
        self.research = self.family(kinds.Research, mats[ALIEN])
        self.buy = self.family(kinds.Buy, [card for card in content.combat_cards if card.price])
        self.trash_held = self.family(kinds.TrashHeld, content.combat_cards)
        self.trash_discarded = self.family(kinds.TrashDiscarded, content.combat_cards)
        self.return_salvage = self.family(kinds.ReturnSalvage, projects)
        self.trash_salvage = self.family(kinds.TrashSalvage, projects)
        self.claim = self.family(kinds.ClaimSalvage, [tile for tile in content.salvage if tile.base_reward])
        self.draw_salvage = self.single(kinds.DrawSalvage())
