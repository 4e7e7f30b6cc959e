"""What Conquest's cards can count and test, and the groups and spaces that they can name."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from attrs import frozen

from siegekit.conquest.content.keywords import Foe
from siegekit.conquest.content.pack import Content
from siegekit.conquest.content.vocabulary import against_words
from siegekit.conquest.options import Options
from siegekit.conquest.rules.sides import sides
from siegekit.conquest.rules.turn import intelligence
from siegekit.conquest.state import Space, State
from siegekit.kernel.cards import AnyCondition, Quantity, Scene, Where, Who

_NOWHERE = Space("")


def _there(scene: Scene[State]) -> Space:
    return scene.state.spaces.get(scene.place or "", _NOWHERE)


def _opponents(scene: Scene[State]) -> list[int]:
    battle = scene.state.battle
    fighters = (battle.attacker, battle.defender) if battle else ()
    return [g for g in fighters if g is not None and g != scene.subject] if scene.subject in fighters else []


@frozen
class Terror(Quantity):
    """Your Terror."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.terror[scene.subject]

    def __str__(self) -> str:
        return "your Terror"


@frozen
class Menace(Quantity):
    """Your Menace tokens."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.menace[scene.subject]

    def __str__(self) -> str:
        return "your Menace"


@frozen
class Actions(Quantity):
    """The action points that you have left."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.actions[scene.subject]

    def __str__(self) -> str:
        return "your AP"


@frozen
class FullHand(Quantity):
    """Your Intelligence, with every bonus."""

    def _value(self, scene: Scene[State]) -> int:
        return intelligence(scene.state, scene.subject)

    def __str__(self) -> str:
        return "your Intelligence"


@frozen
class Aliens(Quantity):
    """Your aliens on the board."""

    def _value(self, scene: Scene[State]) -> int:
        return len(scene.state.aliens[scene.subject])

    def __str__(self) -> str:
        return "the number of your aliens"


@frozen
class DestroyedAliens(Quantity):
    """Your aliens in the pool."""

    def _value(self, scene: Scene[State]) -> int:
        return len(scene.state.pool(scene.subject))

    def __str__(self) -> str:
        return "the number of your destroyed aliens"


@frozen
class SpaceStuffHeld(Quantity):
    """Your Space Stuff cards, allies too."""

    def _value(self, scene: Scene[State]) -> int:
        return len(scene.state.space_stuff(scene.subject))

    def __str__(self) -> str:
        return "the number of your Space Stuff cards"


@frozen
class Round(Quantity):
    """The number of this round."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.round

    def __str__(self) -> str:
        return "the number of this round"


@frozen
class TechStep(Quantity):
    """The step of the Human Tech track."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.tech_step

    def __str__(self) -> str:
        return "the step of the Human Tech track"


@frozen
class Population(Quantity):
    """The Population of the space that has been named."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        return _there(scene).population

    def __str__(self) -> str:
        return "its Population"


@frozen
class Resistance(Quantity):
    """Its Resistance value, which is 0 once it is conquered."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        return _there(scene).resistance

    def __str__(self) -> str:
        return "its Resistance"


@frozen
class AliensThere(Quantity):
    """Your aliens in it."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        return len(scene.state.aliens_in(scene.subject, _there(scene).name))

    def __str__(self) -> str:
        return "the number of your aliens there"


@frozen
class CountersThere(Quantity):
    """The counters and ships in it."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        return len(_there(scene).defenders)

    def __str__(self) -> str:
        return "the number of counters there"


@frozen
class YouHold(AnyCondition):
    """The space has your Conquest marker."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        return _there(scene).marker == scene.subject

    def __str__(self) -> str:
        return "you hold it"


@frozen
class RivalHolds(AnyCondition):
    """It has a rival's Conquest marker."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        return _there(scene).marker in scene.state.zones.rivals[scene.subject]

    def __str__(self) -> str:
        return "a rival holds it"


@frozen
class IsExplored(AnyCondition):
    """It has a Location card."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        return _there(scene).location is not None

    def __str__(self) -> str:
        return "it is explored"


@frozen
class IsCoastal(AnyCondition):
    """Its location is coastal, always or on a roll."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        return (card := _there(scene).location) is not None and bool(card.coastal or card.coastal_roll)

    def __str__(self) -> str:
        return "it is coastal"


@frozen
class IsObjective(AnyCondition):
    """It is an objective."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        return scene.place in scene.state.zones.board.objectives

    def __str__(self) -> str:
        return "it is an objective"


@frozen
class YourTurn(AnyCondition):
    """It is your turn."""

    def _holds(self, scene: Scene[State]) -> bool:
        return scene.state.active == scene.subject

    def __str__(self) -> str:
        return "it is your turn"


@frozen
class IsFirstPlayer(AnyCondition):
    """You are the first player."""

    def _holds(self, scene: Scene[State]) -> bool:
        return scene.state.first_player == scene.subject

    def __str__(self) -> str:
        return "you are the first player"


@frozen
class Fighting(AnyCondition):
    """You are in a battle, `against` a foe of that kind."""

    against: Foe = Foe.ANY

    def _holds(self, scene: Scene[State]) -> bool:
        battle = scene.state.battle
        if battle is None or scene.subject not in (battle.attacker, battle.defender):
            return False
        return self.against in sides(scene.state)[scene.subject == battle.attacker].kinds

    def __str__(self) -> str:
        return f"you are fighting{against_words(self.against)}"


@frozen
class Partner(Who):
    """The other groups of your side."""

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return [group for group in scene.state.zones.partners[scene.subject] if group != scene.subject]

    def __str__(self) -> str:
        return "partner"


@frozen
class Opponent(Who):
    """The group that you are fighting, if any."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return _opponents(scene)

    def __str__(self) -> str:
        return "the group that you are fighting"


@frozen
class ActivePlayer(Who):
    """The group whose turn it is, if any."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        active = scene.state.active
        return [] if active is None else [active]

    def __str__(self) -> str:
        return "the group whose turn it is"


@frozen
class _Spaces(Where):
    _noun: ClassVar[str] = "space"

    def _names(self, options: Options, content: Content) -> Iterable[str]:
        board = content.board_for(options.num_groups, options.brutal_setup)
        return board.spaces if board else ()


@frozen
class AnySpace(_Spaces):
    """Every space of the board."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return scene.state.zones.board.spaces

    def __str__(self) -> str:
        return "space"


@frozen
class AdjacentSpace(_Spaces):
    """The spaces next to the one that has been named."""

    _needs: ClassVar[str] = "place"

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return scene.state.zones.board.neighbours(scene.place) if scene.place else ()

    def __str__(self) -> str:
        return "adjacent space"


@frozen
class OccupiedSpace(_Spaces):
    """The spaces that hold your aliens."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return scene.state.occupied_by(scene.subject)

    def __str__(self) -> str:
        return "space with your aliens"


@frozen
class HeldLocation(_Spaces):
    """The spaces that have your Conquest marker."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [space.name for space in scene.state.conquests(scene.subject)]

    def __str__(self) -> str:
        return "location that you hold"


@frozen
class LandingSite(_Spaces):
    """Your landing site."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [scene.state.zones.landing_sites[scene.subject]]

    def __str__(self) -> str:
        return "your landing site"


@frozen
class Battlefield(_Spaces):
    """The space of the battle, if there is one."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        battle = scene.state.battle
        return [battle.space] if battle else []

    def __str__(self) -> str:
        return "the space of this battle"
