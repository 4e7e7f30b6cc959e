"""The start of a turn, as a player would type it."""

from collections import Counter
from typing import Annotated, Literal, Self, TypeVar

from attrs import Factory, frozen

from siegekit.earthsiege.content.entries import BaseAbility, Origin, Power, Region, ResearchBox, Technology
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    BOT_RESEARCH_TOKENS,
    DOLLARS,
    DOMINATION_TOKENS,
    ENEMY,
    HUMAN,
    LEADER,
    MAX_AGGRESSION,
    MAX_DEFENCE,
    MAX_THREAT,
    MIN_DEFENCE,
    WATER,
    WATER_TOKENS,
    YEARS,
    CrisisDeck,
    Piece,
    Resource,
    Side,
)
from siegekit.earthsiege.moves import ChooseOrigin
from siegekit.earthsiege.position.board import Base, Contents, fill_holding_box, lay_bases, resources_in
from siegekit.earthsiege.position.cards import Deck, Tiles, bot_deck
from siegekit.earthsiege.rules.cards import TrashCard
from siegekit.earthsiege.rules.language import cards_in_play
from siegekit.earthsiege.rules.setup import PickOrigin, SetUpSide
from siegekit.earthsiege.rules.turns import KeepCard, PlayInstants, TakeAction, Turn
from siegekit.earthsiege.state import State
from siegekit.kernel import PASSING, Within
from siegekit.kernel.cards import SpentTrigger, triggers_of
from siegekit.kernel.table import (
    NO_CARDS,
    THE_REST,
    Cards,
    GamePosition,
    Laying,
    Note,
    Seen,
    run_to_decision,
    waiting_decision,
)

T = TypeVar("T")
Score = Annotated[int, Within(0, DOMINATION_TOKENS - 1)]


def _given(typed: T | None, otherwise: T) -> T:
    return otherwise if typed is None else typed


@frozen(kw_only=True)
class Player:
    """One side's Origin and cards."""

    origin: Annotated[Origin | None, Note("Left out, it is the option's or else the first.")] = None
    action_cards: Deck = Factory(Deck)
    combat_cards: Deck = Factory(Deck)


@frozen(kw_only=True)
class FaceDown:
    """A Human Force that lies face down."""

    region: Region
    force: Literal["troop", "elite"] = "troop"


@frozen(kw_only=True)
class UsedTrigger:
    """A `whenever` that is limited to once, and has gone off. A card's are numbered from 1."""

    card: Origin | Technology | BaseAbility
    number: int = 1


@frozen(kw_only=True)
class Bot:
    """The rulebook's bot, in solo and cooperative games."""

    aggression: Annotated[
        Annotated[int, Within(1, MAX_AGGRESSION)] | None, Note("Left out, by the Year.")
    ] = None
    research_tokens: Annotated[int, Within(0, BOT_RESEARCH_TOKENS)] | None = None
    research_box: ResearchBox | None = None
    labs: tuple[Region, ...] = ()
    discards: Annotated[Cards | None, Note("Oldest first. The Alien bot's last one names its target.")] = None
    draw_pile: Cards = THE_REST


@frozen(kw_only=True)
class Position(GamePosition):
    """A side is about to take its action."""

    year: Annotated[int, Within(1, YEARS)] = 1
    turn: Annotated[Side | None, Note("Left out, it is the Alien's, or against a bot the players'.")] = None
    turns: Annotated[int, Within(0, 10**6), Note("How many have ended, counting both sides'.")] = 0
    passes: Annotated[int, Note("The Human's, this Year.")] = 0
    funded: Annotated[tuple[Region, ...], Note('This Year, as ["Asia"].')] = ()
    threat: Annotated[int, Within(0, MAX_THREAT)] | None = None
    score: Annotated[Score | None, Note("Tokens off the track. Left out, those on the map.")] = None
    highest_score: Annotated[Score | None, Note("If it has been higher, since no Crisis comes twice.")] = None
    permanent: Annotated[tuple[Region, ...], Note("Needed only where a surrender has been undone.")] = ()
    terraformed: Annotated[tuple[Region, ...], Note("Needed only where the base has gone.")] = ()
    dollars: Annotated[int, Within(0, DOLLARS)] | None = None
    defence: Annotated[int, Within(MIN_DEFENCE, MAX_DEFENCE)] | None = None
    resources: Annotated[dict[Resource, int] | None, Note("The Alien's, as { alloy = 2, blue = 1 }.")] = None
    researched: Annotated[tuple[Technology, ...], Note("Both sides' technologies, and salvage.")] = ()
    invested: Annotated[dict[Technology, int], Note("Dollars on research, as { Airstrikes = 2 }.")] = Factory(
        dict
    )
    uses: Annotated[dict[Power, int] | None, Note("Those left, as { Psionics = 1 }.")] = None
    regions: Annotated[
        dict[Region, Contents] | None,
        Note("Name every region with pieces, Orbit too. With none named, the set-up is played at random."),
    ] = None
    alien_bases: Annotated[
        tuple[Base, ...],
        Note('As [{ region = "Asia", ability = "Underwater", occupant = "troop", detection = 1 }].'),
    ] = ()
    hidden_bases: Annotated[tuple[Region, ...], Note("Where a Human base is still hidden.")] = ()
    face_down: Annotated[tuple[FaceDown, ...], Note('As [{ region = "Asia", force = "elite" }].')] = ()
    may_fight: Annotated[tuple[Region, ...], Note("Where Forces have already arrived this turn.")] = ()
    used_triggers: Annotated[
        tuple[UsedTrigger, ...], Note('Those limited to once, as [{ card = "NAME" }].')
    ] = ()
    crises: Annotated[Cards, Note("Those drawn so far.")] = NO_CARDS
    crisis_decks: dict[CrisisDeck, Cards] = Factory(dict)
    alien: Player | None = None
    human: Player | None = None
    salvage: Tiles | None = None
    bot: Annotated[Bot | None, Note("Only in solo and cooperative games.")] = None

    @classmethod
    def of(cls, state: State, seen: Seen) -> Self | None:
        action = state.agenda[-1 - isinstance(state.agenda[-1], PlayInstants)]
        if not isinstance(action, TakeAction) or action.after_funding or state.must_assault:
            return None
        zones = state.zones
        regions = {region: Contents.of(state, region) for region in state.content.regions}
        crisis_decks = {kind: seen.rest(pile) for kind, pile in zones.crisis_decks.items()}
        return cls(
            year=state.year,
            turn=state.turn,
            turns=state.turns,
            passes=state.passes,
            funded=state.funded,
            threat=state.threat,
            score=state.score,
            highest_score=state.best_score if state.best_score > state.score else None,
            permanent=state.permanent,
            terraformed=state.terraformed,
            dollars=state.dollars,
            defence=state.defence,
            resources={resource: count for resource, count in state.bank.items() if count},
            researched=state.researched,
            invested={technology: dollars for technology, dollars in state.progress.items() if dollars},
            uses={power: left for power, left in state.uses.items() if left},
            regions={region: contents for region, contents in regions.items() if contents != Contents()},
            alien_bases=tuple(map(Base.of, state.alien_bases)),
            hidden_bases=state.hidden_bases,
            face_down=tuple(FaceDown(region=at, force=_FORCE_WORDS[piece]) for at, piece in state.face_down),
            may_fight=state.activated,
            used_triggers=tuple(
                UsedTrigger(card=spent.source.card, number=spent.index + 1)
                for spent in state.spent
                if isinstance(spent.source.card, Origin | Technology | BaseAbility)
            ),
            crises=seen.cards(zones.crises_drawn),
            crisis_decks={kind: cards for kind, cards in crisis_decks.items() if cards != THE_REST},
            alien=_player(state, seen, ALIEN),
            human=_player(state, seen, HUMAN),
            salvage=None if state.is_bot(HUMAN) else Tiles.of(seen, state),
            bot=_bot(state, seen) if zones.bot else None,
        )

    def lay(self, state: State, table: Laying) -> None:
        players = {HUMAN: self.human or Player(), ALIEN: self.alien or Player()}
        opening = _after_set_up(state, table, {side: player.origin for side, player in players.items()})
        tokens = resources_in(state)
        self._lay_map(state, opening, table)
        self._lay_tracks(state, opening, table)
        self._lay_mats(state, opening, table)
        fill_holding_box(state, table, tokens)
        self._lay_bot(state, opening, table)
        self._lay_triggers(state, table)
        zones = state.zones
        for side, player in players.items():
            if not state.is_bot(side):
                player.action_cards.lay(state, opening, table, zones.actions[side])
                player.combat_cards.lay(state, opening, table, zones.combat[side])
            elif player != Player() or (side is HUMAN and self.salvage):
                table.fault(f"the {side.label} bot has no Origin, hand or salvage")
        if not state.is_bot(HUMAN):
            (self.salvage or Tiles()).lay(state, opening, table)
        table.put(zones.crises_drawn, self.crises)
        for kind, pile in zones.crisis_decks.items():
            cards = [crisis for crisis in zones.crises.cards if crisis.deck is kind]
            table.rest(pile, self.crisis_decks.get(kind, THE_REST), of=cards, name=f"the {kind.label} deck")

    def _lay_map(self, state: State, opening: State, table: Laying) -> None:
        if self.regions is None:
            state.pieces, state.domination = opening.pieces, opening.domination
            state.alloys, state.samples = opening.alloys, opening.samples
            state.alien_bases, state.hidden_bases = opening.alien_bases, opening.hidden_bases
            state.face_down, state.terraformed = opening.face_down, opening.terraformed
            state.pieces[LEADER][state.content.orbit] += self.year > 1
        for region, contents in (self.regions or {}).items():
            contents.lay(state, table, region)
        if self.alien_bases:
            lay_bases(state, table, self.alien_bases)
        state.hidden_bases = self.hidden_bases or state.hidden_bases
        forces = {word: piece for piece, word in _FORCE_WORDS.items()}
        state.face_down += tuple((lying.region, forces[lying.force]) for lying in self.face_down)

    def _lay_tracks(self, state: State, opening: State, table: Laying) -> None:
        state.year, state.turns, state.passes, state.funded = self.year, self.turns, self.passes, self.funded
        state.threat = _given(self.threat, opening.threat)
        surrendered = filter(state.has_surrendered, state.content.nations)
        state.permanent = tuple(dict.fromkeys([*self.permanent, *surrendered]))
        listed = self.terraformed or state.terraformed
        under_bases = Counter(base.region for base in state.alien_bases if base.terraformed)
        state.terraformed = (*listed, *(under_bases - Counter(listed)).elements())
        on_map = sum(state.domination.values()) + len(state.permanent) + len(state.terraformed)
        state.score = _given(self.score, on_map)
        state.best_score = _given(self.highest_score, state.score)
        if on_map >= DOMINATION_TOKENS:
            table.fault(f"{on_map} Domination tokens are on the map, but the twelfth ends the game")
        if state.year_is_funded():
            table.fault("every region has funded, which ends the Year")
        for region in state.permanent:
            if not region.spaces:
                table.fault(f"{region} cannot have surrendered")

    def _lay_mats(self, state: State, opening: State, table: Laying) -> None:
        state.origins = opening.origins
        state.dollars, state.defence = (
            _given(self.dollars, opening.dollars),
            _given(self.defence, opening.defence),
        )
        state.bank = dict.fromkeys(Resource, 0) | _given(self.resources, opening.bank)
        state.uses |= _given(self.uses, opening.uses)
        state.researched = tuple(dict.fromkeys(self.researched))
        if state.bank[WATER] >= WATER_TOKENS:
            table.fault(f"{WATER_TOKENS} Water are scored at once, so the Alien cannot hold them")
        for tech in state.researched:
            if tech.repeatable:
                table.fault(f"{tech} is repeatable, so it is never marked as researched")
        for tech, dollars in self.invested.items():
            if tech not in state.progress or (
                dollars and (tech in state.researched or dollars >= tech.price.dollars)
            ):
                table.fault(f"{tech} is no Human project that ${dollars} would leave unfinished")
            else:
                state.progress[tech] = dollars

    def _lay_triggers(self, state: State, table: Laying) -> None:
        state.activated = self.may_fight
        in_play = {use.card: use for use in cards_in_play(state)}
        for used in self.used_triggers:
            triggers = triggers_of(used.card) if used.card in in_play else ()
            if 1 <= used.number <= len(triggers) and (once := triggers[used.number - 1].once):
                state.spent += (SpentTrigger(in_play[used.card], used.number - 1, once),)
            else:
                table.fault(
                    f"{used.card} is not in play with a trigger {used.number} that is limited to once"
                )

    def _lay_bot(self, state: State, opening: State, table: Laying) -> None:
        bot = self.bot or Bot()
        if state.zones.bot is None:
            if bot != Bot():
                table.fault('there is a bot only with the option mode = "solo" or "coop"')
            return
        state.aggression = _given(bot.aggression, min(MAX_AGGRESSION, opening.aggression + self.year - 1))
        state.bot_tokens, state.labs = _given(bot.research_tokens, opening.bot_tokens), bot.labs
        track = state.content.research_track
        state.bot_box = track.index(bot.research_box) if bot.research_box else opening.bot_box
        deck = bot_deck(state)
        table.put(deck.discards, bot.discards or opening.cards[deck.discards] * (bot.draw_pile == THE_REST))
        table.rest(deck.pile, bot.draw_pile, name="the bot's deck")

    def begin(self, state: State) -> None:
        bot = state.zones.bot
        state.push(Turn(self.turn or (ENEMY[bot] if bot else ALIEN)))


_FORCE_WORDS: dict[Piece, Literal["troop", "elite"]] = {Piece.HUMAN_TROOP: "troop", Piece.ELITE: "elite"}


def _player(state: State, seen: Seen, side: Side) -> Player | None:
    if state.is_bot(side):
        return None
    return Player(
        origin=next((origin for origin in state.origins if origin.side is side), None),
        action_cards=Deck.of(seen, state.zones.actions[side]),
        combat_cards=Deck.of(seen, state.zones.combat[side]),
    )


def _bot(state: State, seen: Seen) -> Bot:
    deck, is_alien = bot_deck(state), state.is_bot(ALIEN)
    return Bot(
        aggression=state.aggression,
        research_tokens=state.bot_tokens if is_alien else None,
        research_box=None if is_alien else state.content.research_track[state.bot_box],
        labs=state.labs,
        discards=seen.cards(deck.discards),
        draw_pile=seen.rest(deck.pile),
    )


def _after_set_up(state: State, table: Laying, origins: dict[Side, Origin | None]) -> State:
    """A copy on which both sides have set up with these Origins, making their other choices at random."""
    opening, stop = state.clone(), KeepCard(0, ALIEN)  # Any question that is always put would do.
    opening.push(SetUpSide(HUMAN), SetUpSide(ALIEN), stop)
    while (legal := run_to_decision(opening)) and len(opening.agenda) > 1:
        decision = waiting_decision(opening)
        opening.agenda.pop()
        moves = opening.menu.listed(legal & ~PASSING)
        if isinstance(decision, PickOrigin):
            typed = origins[decision.side]
            offers = [move for move in moves if isinstance(move, ChooseOrigin)]
            decision.apply(opening, next((move for move in offers if move.origin is typed), offers[0]))
        elif moves and not isinstance(decision, TrashCard):
            decision.apply(opening, opening.pick(moves))
        else:
            decision.passed(opening)
    for side, origin in origins.items():
        if origin and not state.is_bot(side) and (origin.side is not side or origin not in opening.origins):
            table.fault(f"{origin} is not an Origin that the {side.label} can have with these options")
    return opening
