"""The start of a round, as a player would type it."""

from typing import Annotated, Literal, Self

from attrs import Factory, frozen

from siegekit.conquest.content.entries import (
    CommandCounter,
    EventCard,
    Location,
    Race,
    ResistanceCounter,
    Ship,
    SpaceStuff,
    Tech,
)
from siegekit.conquest.content.keywords import LAST_STEP, SAUCERS, TERROR_EACH, Moment
from siegekit.conquest.content.traits import Intelligence
from siegekit.conquest.rules import rounds
from siegekit.conquest.rules.base import taking_effect
from siegekit.conquest.rules.interplay import Respond
from siegekit.conquest.rules.scoring import objectives_met
from siegekit.conquest.rules.setup import first_counters
from siegekit.conquest.rules.turn import Act, ActForFree, ActionPhase, BeginTurn
from siegekit.conquest.state import Alien, Lasting, Play, Space, State
from siegekit.kernel import Task, Within
from siegekit.kernel.base import brief, did_you_mean, slug
from siegekit.kernel.table import NO_CARDS, THE_REST, Cards, GamePosition, Laying, Note, Seen

Stage = Literal["start", "reroll", "command", "turn-start", "action"]
DeckName = Literal[
    "event", "resistance-event", "space-stuff", "resistance", "coastal-resistance", "human-tech"
]
_DECKS: tuple[DeckName, ...] = (
    "event",
    "resistance-event",
    "space-stuff",
    "resistance",
    "coastal-resistance",
    "human-tech",
)
_WINDOWS: dict[Moment, Stage] = {Moment.COMMAND: "command", Moment.TURN_START: "turn-start"}
_ALIENS = (
    'Where each stands, as ["a1", "a1", { ally = "Star Wyrm", space = "a2" }]. The others are destroyed.'
)
_SPACES = 'As [spaces.a1] location = "Farm Town", with any marker, factory, demolished, counters and ships.'
_STAGE = "Cooperative, once AP are rolled: the 'reroll', the 'command' or 'turn-start' offer, or the first 'action'."


@frozen(kw_only=True)
class Figure:
    """An ally, or a saucer that is halted."""

    space: str
    ally: SpaceStuff | None = None
    halted: bool = False


@frozen(kw_only=True)
class Force:
    """All that one group has."""

    race: Annotated[Race | None, Note("Left out, it is random.")] = None
    aliens: Annotated[tuple[str | Figure, ...] | None, Note(_ALIENS)] = None
    menace: int = 1
    actions: Annotated[int, Note("Its action points, once they are rolled.")] = 0
    card_terror: Annotated[int, Note("The Terror that cards gave it. The rest is counted for you.")] = 0
    hand: Annotated[Cards | None, Note("Left out, it is as many unknown Events as its Intelligence.")] = None
    space_stuff: Annotated[tuple[SpaceStuff, ...] | None, Note("Its face-up cards, allies too.")] = None
    activated: Annotated[tuple[SpaceStuff, ...], Note("Its face-down Space Stuff.")] = ()
    spent: Annotated[tuple[CommandCounter, ...], Note('As ["Command 6"].')] = ()
    sunk: Annotated[tuple[Ship, ...], Note("The ships that it has sunk.")] = ()


@frozen(kw_only=True)
class Place:
    """What lies in one space, besides aliens."""

    location: Location | None = None
    marker: int | None = None
    factory: bool = False
    demolished: bool = False
    counters: tuple[ResistanceCounter, ...] = ()
    ships: tuple[Ship, ...] = ()


@frozen(kw_only=True)
class InPlay:
    """An Event that remains in play `on` a group; with none, it is a Resistance Event."""

    card: EventCard
    on: int | None = None
    played_by: int | None = None
    caused_roll: bool = False


@frozen(kw_only=True)
class Position(GamePosition):
    """A round is about to begin."""

    round: Annotated[int, Within(1, 100_000)] = 1
    first_player: Annotated[int, Note("The group that holds the First Player marker.")] = 0
    stage: Annotated[Stage, Note(_STAGE)] = "start"
    asked: Annotated[int | None, Note("The group asked at that stage. Left out, it is the first player.")] = (
        None
    )
    tech_step: Annotated[int, Within(0, LAST_STEP - 1)] = 0
    techs: Annotated[tuple[Tech, ...], Note("The Human Tech in play.")] = ()
    damaged_ships: tuple[Ship, ...] = ()
    events_in_play: Annotated[
        tuple[InPlay, ...], Note('As [{ card = "Radar Net", on = 1, played_by = 0 }].')
    ] = ()
    discards: Annotated[dict[DeckName, Cards], Note('By deck, as { event = ["Heat Ray"] }.')] = Factory(dict)
    decks: Annotated[dict[DeckName, Cards], Note("Left out, a deck is all that is nowhere else.")] = Factory(
        dict
    )
    location_deck: Cards = THE_REST
    groups: dict[int, Force] = Factory(dict)
    spaces: Annotated[dict[str, Place], Note(_SPACES)] = Factory(dict)

    @classmethod
    def of(cls, state: State, seen: Seen) -> Self | None:
        stage, zones = _stage(state), state.zones
        if stage is None:
            return None
        asked = getattr(state.agenda[-1], "group", None)
        decks = dict(zip(_DECKS, zones.decks, strict=True))
        piles = {name: seen.rest(deck.pile) for name, deck in decks.items()}
        places = {name: _place(state, space) for name, space in state.spaces.items()}
        return cls(
            round=state.round,
            first_player=state.first_player,
            stage=stage,
            asked=None if stage == "start" or asked == state.first_player else asked,
            tech_step=state.tech_step,
            techs=state.cards[zones.discovered],
            damaged_ships=state.cards[zones.damaged],
            events_in_play=tuple(map(_in_play, state.lasting)),
            location_deck=seen.rest(zones.locations),
            groups={group: _force(state, seen, group) for group in range(len(state.races))},
            spaces={name: place for name, place in places.items() if place != Place()},
            discards={name: seen.cards(d.discards) for name, d in decks.items() if state.cards[d.discards]},
            decks={name: pile for name, pile in piles.items() if pile != THE_REST},
        )

    def lay(self, state: State, table: Laying) -> None:
        zones, groups = state.zones, range(len(state.races))
        named = [*self.groups, self.first_player, self.asked, *(p.marker for p in self.spaces.values())]
        named += [group for each in self.events_in_play for group in (each.on, each.played_by)]
        for stray in dict.fromkeys(group for group in named if group is not None and group not in groups):
            table.fault(f"there is no group {stray}: they are 0 to {groups[-1]}")
        if not state.options.cooperative and (self.stage != "start" or self.tech_step):
            table.fault("stage and tech_step belong to the cooperative game")
        state.round, state.first_player, state.tech_step = self.round, self.first_player, self.tech_step
        self._lay_races(state, table)
        self._lay_spaces(state, table)
        self._lay_events_in_play(state, table)
        table.put(zones.discovered, self.techs)
        for group in groups:
            self._lay_force(state, table, group)
        for name, deck in zip(_DECKS, zones.decks, strict=True):
            table.put(deck.discards, self.discards.get(name, NO_CARDS))
            table.rest(deck.pile, self.decks.get(name, THE_REST), of=deck.cards, name=f"the {deck.name} deck")
        for side in zones.sides:
            terror = sum(state.terror[group] for group in side)
            if terror >= TERROR_EACH * len(side) and objectives_met(state):
                table.fault(f"with {terror} Terror, group {side[0]} has won already")

    def _lay_races(self, state: State, table: Laying) -> None:
        typed = {group: force.race for group, force in self.groups.items() if force.race}
        options, races = state.options, list(state.races)
        spare = [race for race in state.content.races if race not in (*races, *typed.values())]
        spare += [race for group, race in enumerate(races) if group in typed and race not in typed.values()]
        for group, dealt in enumerate(state.races):
            side, given = state.zones.partners[group], options.races and options.races[group]
            alike = side if side in options.sharing else (group,)
            race = typed.get(group) or next((typed[other] for other in alike if other in typed), None)
            if race is None and not given and dealt in typed.values() and spare:
                race = spare.pop() if group == alike[0] else races[alike[0]]
            races[group] = race or dealt
            if given and races[group].name != given:
                table.fault(f"the options make group {group} {given}, not {races[group]}")
            may_share = side if options.mode == "teams" or options.players == 1 else ()
            for other in range(group):
                if races[other] is races[group] and other not in may_share:
                    table.fault(f"groups {other} and {group} are both {races[group]}")
        state.races = tuple(races)

    def _lay_spaces(self, state: State, table: Laying) -> None:
        zones, explored = state.zones, []
        places: dict[str, Place] = {}
        for typed, place in self.spaces.items():
            if (found := _space(state, table, typed)) and places.setdefault(found, place) is not place:
                table.fault(f"the space {found} is given twice")
        for name, place in places.items():
            before = state.spaces[name]
            if place.location and before.is_empty:
                explored.append(place.location)
            elif place.location and place.location is not before.location:
                table.fault(f"{name} holds {before.location or 'a landing site'}, not {place.location}")
            location = place.location if before.is_empty else before.location
            if place.marker is not None and location and not (location.resistance or place.factory):
                table.fault(f"{location} in {name} has no Resistance, so it takes no marker")
            if place.factory and not state.options.apocalypse:
                table.fault(f"the factory in {name} needs the option apocalypse")
            facts = place.marker, place.factory, place.demolished, place.counters, place.ships
            state.spaces[name] = Space(name, before.landing_site_of, location, *facts)
        table.put(zones.explored, explored)
        table.rest(zones.locations, self.location_deck, name="the Location deck")
        table.put(zones.deployed, [counter for space in state.spaces.values() for counter in space.counters])
        table.rest(zones.cup, name="the cup")
        ships = [ship for space in state.spaces.values() for ship in space.ships]
        table.put(zones.afloat, [ship for ship in ships if ship not in self.damaged_ships])
        table.put(zones.damaged, self.damaged_ships)
        table.rest(zones.harbour, name="the navy")

    def _lay_events_in_play(self, state: State, table: Laying) -> None:
        lasting = []
        for each in self.events_in_play:
            if not each.card.remains:
                table.fault(f"{each.card} does not remain in play")
            player = each.on if each.played_by is None else each.played_by
            play = None if each.on is None or player is None else Play(player, each.on, each.card)
            lasting.append(Lasting(each.card, play, each.caused_roll))
        state.lasting = tuple(lasting)
        table.put(state.zones.played, [each.card for each in lasting if each.play])
        table.put(state.zones.resistance_played, [each.card for each in lasting if not each.play])

    def _lay_force(self, state: State, table: Laying, group: int) -> None:
        zones, force, race = state.zones, self.groups.get(group, Force()), state.races[group]
        ready, home = force.space_stuff or (), zones.landing_sites[group]
        figures = force.aliens
        if figures is None:
            figures = (*[home] * SAUCERS, *[Figure(space=home, ally=card) for card in ready if card.ally])
        state.aliens[group] = tuple(
            Alien(space, figure.ally, figure.halted)
            for figure in (Figure(space=each) if isinstance(each, str) else each for each in figures)
            if (space := _space(state, table, figure.space))
        )
        state.menace[group], state.actions[group] = force.menace, force.actions
        state.card_terror[group] = force.card_terror
        conquests = sum(space.terror for space in state.conquests(group))
        state.terror[group] = conquests + sum(ship.terror for ship in force.sunk) + force.card_terror
        traits = [*race.traits, *(trait for card in ready for trait in card.traits)]
        traits += [trait for tech in self.techs for trait in tech.traits]
        traits += [trait for each in state.lasting for trait in each.traits_for(group)]
        full = race.intelligence + sum(trait.amount for trait in traits if type(trait) is Intelligence)
        table.hand(zones.hands[group], force.hand, full)
        table.put(zones.ready[group], ready)
        table.put(zones.activated[group], force.activated)
        table.put(zones.sunk[group], force.sunk)
        if any(counter.rolled or not zones.spent for counter in force.spent):
            table.fault(f"group {group} has spent a Command counter that is never set aside")
        if zones.spent:
            table.put(zones.spent[group], force.spent)
            table.rest(zones.commands[group], name=f"group {group}'s set")

    def begin(self, state: State) -> None:
        if self.stage != "start":
            state.acted = False
            state.active = state.first_player if self.stage in ("turn-start", "action") else None
            state.push(*_tasks(state, self.stage, state.first_player if self.asked is None else self.asked))
            return
        state.round -= 1
        state.push(rounds.CommandPhase())
        if not state.round:
            fresh = [g for g in range(len(state.races)) if self.groups.get(g, Force()).space_stuff is None]
            state.push(
                *[
                    step
                    for g in fresh
                    for step in taking_effect(state.races[g].opening, Play(g, g), state.races[g])
                ]
            )
            state.push(*([] if self.spaces else first_counters(state)))


def _space(state: State, table: Laying, typed: str) -> str | None:
    """The board's own name for a space, if it has it."""
    name = next((name for name in state.spaces if slug(name) == slug(typed)), None)
    if name is None:
        table.fault(f"the board has no space {brief(typed)}.{did_you_mean(typed, state.spaces)}")
    return name


def _tasks(state: State, stage: Stage, asked: int) -> list[Task]:
    """What is left of a cooperative round at a stage, in order."""
    order, seat = state.turn_order, state.seat_of(asked)
    if stage == "reroll":
        rolls = map(rounds.RollCommand, order[order.index(asked) + 1 :])
        return [rounds.OfferReroll(seat, asked), *rolls, *rounds.AFTER_COMMANDS]
    if stage == "command":
        return [Respond(seat, asked, Moment.COMMAND), rounds.TakeTurns()]
    rest = [*map(BeginTurn, order[1:]), rounds.EndRound()]
    if stage == "turn-start":
        return [Respond(seat, asked, Moment.TURN_START), ActionPhase(order[0]), *rest]
    return [(Act if state.actions[order[0]] else ActForFree)(state.seat_of(order[0]), order[0]), *rest]


def _stage(state: State) -> Stage | None:
    """How far a round has begun, if a position can say so."""
    top, zones = state.agenda[-1], state.zones
    if not state.options.cooperative:
        is_first = isinstance(top, rounds.OfferRecovery | rounds.ChooseCommand)
        return "start" if is_first and not any(state.cards[zone] for zone in zones.chosen) else None
    if (
        state.acted
        or state.surprises
        or state.spent
        or not isinstance(top, rounds.OfferReroll | Respond | Act)
    ):
        return None
    asking: Stage = "action" if isinstance(top, Act) else "reroll"
    stage = _WINDOWS.get(top.moment) if isinstance(top, Respond) else asking
    return stage if stage and state.agenda[::-1] == _tasks(state, stage, top.group) else None


def _place(state: State, space: Space) -> Place:
    return Place(
        location=None if space.name in state.zones.board.objectives else space.location,
        marker=space.marker,
        factory=space.factory,
        demolished=space.demolished,
        counters=space.counters,
        ships=space.ships,
    )


def _in_play(lasting: Lasting) -> InPlay:
    play = lasting.play
    on, player = (play.subject, None if play.group == play.subject else play.group) if play else (None, None)
    return InPlay(card=lasting.card, on=on, played_by=player, caused_roll=lasting.caused_roll)


def _force(state: State, seen: Seen, group: int) -> Force:
    zones, cards, race = state.zones, state.cards, state.races[group]
    return Force(
        race=race,
        aliens=tuple(
            Figure(space=a.space, ally=a.ally, halted=a.halted) if a.ally or a.halted else a.space
            for a in state.aliens[group]
        ),
        menace=state.menace[group],
        actions=state.actions[group],
        card_terror=state.card_terror[group],
        hand=seen.cards(zones.hands[group]),
        space_stuff=cards[zones.ready[group]] or (() if race.opening else None),
        activated=cards[zones.activated[group]],
        spent=cards[zones.spent[group]] if zones.spent else (),
        sunk=cards[zones.sunk[group]],
    )
