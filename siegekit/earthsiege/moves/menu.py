"""The menu that numbers the moves."""

from itertools import product

from siegekit.earthsiege.content.entries import (
    ActionCard,
    Instant,
    Power,
)
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_BASES,
    ALLOY,
    BLUE,
    FORCES,
    GREEN,
    HUMAN,
    TACTICIAN,
    WATER,
    Measure,
    Side,
    Terrain,
    Timing,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import is_plain, verbs_in
from siegekit.earthsiege.moves.kinds import (
    CHOSEN_PIECES,
    Buy,
    ChooseAbility,
    ChooseBase,
    ChooseEvent,
    ChooseOrigin,
    ChoosePiece,
    ChooseRegion,
    ClaimSalvage,
    Discard,
    DrawSalvage,
    Evade,
    Fight,
    FromHand,
    Invest,
    Keep,
    MoveForce,
    MoveOccupant,
    Pay,
    PickCard,
    PlayAction,
    PlayFunding,
    PlayInstant,
    Research,
    Restock,
    ReturnSalvage,
    RevealBase,
    Stay,
    Take,
    TakeThreatAction,
    TrashDiscarded,
    TrashHeld,
    TrashSalvage,
    UsePower,
    UseTableau,
)
from siegekit.earthsiege.options import Options
from siegekit.kernel import NO_MOVES, MoveMenu, Moves
from siegekit.kernel.cards import AnyEffect, CardMenu, records_in


class Menu(MoveMenu):
    """The moves of one pack. They are the same in every mode."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self._add_cards(content)
        self._add_map(content)
        self._add_research(content)
        self.fight = self.family(Fight, content.surface)
        self.from_hand = self.single(FromHand())
        self.card = self.family(PickCard, content.combat_cards)
        self.evade = self.single(Evade())
        self.is_plain = all(is_plain(word) for word in records_in(content) if isinstance(word, AnyEffect))
        """Whether no card of the pack uses the card language, or an effect of a user's."""
        self.language = CardMenu(self, options, content, [side.label for side in Side])

    def _add_cards(self, content: Content) -> None:
        cards = content.action_cards
        self.origin = self.family(ChooseOrigin, content.origins)
        actions = self.family(PlayAction, [(card, action) for card in cards for action in card.actions])
        self.fund = self.family(PlayFunding, [card for card in cards if card.funds])
        self.play: dict[ActionCard, Moves] = {
            card: self.fund.get(card) or actions.of((card, action) for action in card.actions)
            for card in cards
        }
        """All the ways to play each card as the turn's action."""
        self.compulsory: Moves = sum(self.play[card] for card in cards if card.compulsory)
        instants = self.family(PlayInstant, [(card, each) for card in cards for each in card.instants])
        self.instants: dict[Side, dict[Timing, dict[ActionCard, list[tuple[Instant, Moves]]]]] = {
            side: {timing: {} for timing in Timing} for side in Side
        }
        for (card, instant), move in instants.items():
            self.instants[card.side][instant.when].setdefault(card, []).append((instant, move))
        use = self.family(UsePower, content.powers)
        self.powers: dict[Side, dict[Timing, list[tuple[Power, Moves]]]] = {
            side: {timing: [] for timing in Timing} for side in Side
        }
        for power, move in use.items():
            self.powers[power.side][power.timing].append((power, move))
        effects = [(instant.effects, move) for (_, instant), move in instants.items()]
        effects += [(power.effects, move) for power, move in use.items()]
        self.tactical = sum(
            move
            for chain, move in effects
            if any(verb.role in TACTICIAN.values() for verb in verbs_in(chain)[:1])
        )
        """The instants and powers over which Military Command or the Spear has authority."""
        self.chains = effects
        """The effects of every instant and power."""
        self.tableau = self.family(UseTableau, content.tableau)
        self.discard = self.family(Discard, [card for card in cards if not card.funds])
        self.keep = self.family(Keep, cards)
        events = max((len(crisis.events) for crisis in content.crises), default=0)
        self.event = self.family(ChooseEvent, range(1, events + 1))

    def _add_map(self, content: Content) -> None:
        regions, numbers = content.regions, range(1, ALIEN_BASES + 1)
        self.region = self.family(ChooseRegion, regions)
        self.piece = self.family(ChoosePiece, CHOSEN_PIECES)
        self.base = self.family(ChooseBase, numbers)
        self.ability = self.family(ChooseAbility, content.base_abilities)
        self.reveal = self.family(RevealBase, content.earth)
        roads = [(start, end) for start in regions for end in content.neighbours[start]]
        moons = [region for region in regions if region.terrain is Terrain.MOON]
        launches = [*product(content.earth, moons), *product(moons, content.earth)]
        flights = [(start, end) for start, end in product(regions, regions) if start is not end]
        ways = {HUMAN: roads + launches, ALIEN: flights}
        self.move = self.family(
            MoveForce, [(p, *way) for side in Side for p in FORCES[side] for way in ways[side]]
        )
        self.move_from = {piece: dict.fromkeys(regions, NO_MOVES) for side in Side for piece in FORCES[side]}
        """A Force's moves out of each region, trips to and from the Moon aside for the Human."""
        for (piece, start, end), move in self.move.items():
            if piece in FORCES[ALIEN] or end in content.neighbours[start]:
                self.move_from[piece][start] |= move
        self.move_occupant = self.family(MoveOccupant, product(numbers, regions))
        self.move_out = {n: self.move_occupant.of(product([n], regions)) for n in numbers}
        self.stay = self.family(Stay, content.surface)
        self.take = self.family(Take, product((ALLOY, GREEN, BLUE, WATER), content.surface))
        self.restock = self.family(Restock, (ALLOY, GREEN, BLUE))
        self.pay = self.family(Pay, (GREEN, BLUE))
        self.threat = self.family(TakeThreatAction, product(Measure, content.nations))

    def _add_research(self, content: Content) -> None:
        projects = [tile for tile in content.salvage if tile.price.dollars]
        mats = {side: [tech for tech in content.technologies if tech.side is side] for side in Side}
        self.invest = self.family(Invest, [*mats[HUMAN], *projects])
        self.research = self.family(Research, mats[ALIEN])
        self.buy = self.family(Buy, [card for card in content.combat_cards if card.price])
        self.trash_held = self.family(TrashHeld, content.combat_cards)
        self.trash_discarded = self.family(TrashDiscarded, content.combat_cards)
        self.return_salvage = self.family(ReturnSalvage, projects)
        self.trash_salvage = self.family(TrashSalvage, projects)
        self.claim = self.family(ClaimSalvage, [tile for tile in content.salvage if tile.base_reward])
        self.draw_salvage = self.single(DrawSalvage())
