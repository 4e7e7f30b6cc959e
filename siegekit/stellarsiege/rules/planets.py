"""The planet effects that follow the deployed alien's own."""

from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.kernel import NO_MOVES, PASSING, Decision, Moves, Seat, Within
from siegekit.kernel.base import counted
from siegekit.kernel.cards import Scene
from siegekit.stellarsiege.content.entries import Alien
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS, PlanetNumber, Target
from siegekit.stellarsiege.content.vocabulary import PlanetEffect, planet_of
from siegekit.stellarsiege.events import Adjusted, Gave, Reshuffled, Switched, planet_label
from siegekit.stellarsiege.moves import Adjust, Discard, Give, Send, Switch
from siegekit.stellarsiege.rules.cards import discard
from siegekit.stellarsiege.rules.deploying import resolve, shift
from siegekit.stellarsiege.state import State, changed


@frozen
class SwitchForces(PlanetEffect):
    """Siptou and Valtinia: two forces trade places."""

    whose: Target

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.push(PickSwitch(seat, self.whose.seat(seat)))

    def __str__(self) -> str:
        return f"two {'of your' if self.whose is Target.YOU else 'enemy'} forces trade places."


@frozen
class PickSwitch(Decision):
    """The seat picks two of `owner`'s forces, empty or not, to exchange."""

    owner: Seat

    def moves(self, state: State) -> Moves:
        return state.menu.switch.all

    def apply(self, state: State, move: Switch) -> None:
        forces, cards = state.zones.forces[self.owner], state.cards
        low, high = forces[move.low], forces[move.high]
        cards[low], cards[high] = cards[high], cards[low]
        state.emit(Switched, self.owner, move.low, move.high)

    def __str__(self) -> str:
        return f"Which two {'of your' if self.owner == self.seat else 'enemy'} forces do you switch?"


@frozen
class ForceRandomAlien(PlanetEffect):
    """Cordontion: chance picks your enemy's next alien."""

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.next_turn[1 - seat] = changed(state.next_turn[1 - seat], random_alien=True)

    def __str__(self) -> str:
        return "chance picks the alien that your enemy deploys next turn."


@frozen
class SilencePlanets(PlanetEffect):
    """Zahwilta: your enemy has no planet effect next turn."""

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.next_turn[1 - seat] = changed(state.next_turn[1 - seat], silenced=True)

    def __str__(self) -> str:
        return "your enemy gets no planet effect next turn."


@frozen
class AdjustOwnValue(PlanetEffect):
    """Emalto: next turn you may adjust your deployment value by one."""

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.next_turn[seat] = changed(state.next_turn[seat], may_adjust=True)

    def __str__(self) -> str:
        return "next turn you may count your hand as one more or one less."


@frozen
class AdjustEnemyValue(PlanetEffect):
    """Iontian: adjust your enemy's next deployment value by one."""

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.push(PickEnemyAdjustment(seat))

    def __str__(self) -> str:
        return "next turn your enemy's hand counts as one more or one less."


@frozen
class PickEnemyAdjustment(Decision):
    """The seat says now which way its enemy's next deployment value shifts."""

    def moves(self, state: State) -> Moves:
        return state.menu.adjust.all

    def apply(self, state: State, move: Adjust) -> None:
        enemy = 1 - self.seat
        state.next_turn[enemy] = changed(state.next_turn[enemy], adjustment=move.change)
        state.emit(Adjusted, enemy, move.change)

    def __str__(self) -> str:
        return "Which way do you adjust your enemy's next deployment value?"


@frozen
class ShieldFromSoldiers(PlanetEffect):
    """Plomeena: enemy Soldiers cannot affect you next turn."""

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.next_turn[1 - seat] = changed(state.next_turn[1 - seat], enemy_shielded=True)

    def __str__(self) -> str:
        return "enemy Soldiers cannot touch you next turn."


@frozen
class TriggerSoldier(PlanetEffect):
    """Hyperion: discard a Soldier for its effect."""

    def usable(self, state: State, seat: int, planet: int) -> bool:
        return any(alien.is_soldier for alien in state.hand(seat))

    def _can_happen(self, scene: Scene[State]) -> bool:
        """Inside another word this must be a public fact, so a hand with no Soldier is asked too."""
        return len(scene.state.hand(scene.subject)) > 0

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.push(PickSoldier(seat, planet))

    def __str__(self) -> str:
        return "discard a Soldier and use its effect."


@frozen
class PickSoldier(Decision):
    """The seat discards a Soldier for its effect."""

    planet: PlanetNumber

    def moves(self, state: State) -> Moves:
        return state.menu.discard.of([alien for alien in state.hand(self.seat) if alien.is_soldier])

    def apply(self, state: State, move: Discard) -> None:
        discard(state, self.seat, move.alien)
        resolve(state, self.seat, move.alien, self.planet)

    def __str__(self) -> str:
        return "Which Soldier do you discard for its effect?"


@frozen
class HandEffect(PlanetEffect):
    """A planet effect that needs at least one alien in hand."""

    def usable(self, state: State, seat: int, planet: int) -> bool:
        return bool(state.hand(seat))


@frozen
class GiveAliens(HandEffect):
    """Clio: give your enemy aliens, up to the `most`."""

    most: Annotated[int, Within(1, 60)]

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.push(PickGift(seat, self.most, False))

    def __str__(self) -> str:
        return f"hand your enemy up to {counted(self.most, 'alien')}, for good."


@frozen
class PickGift(Decision):
    """The seat gives its enemy an alien, of at most `left` more. After the first, it `may_stop`."""

    left: int
    may_stop: bool

    def moves(self, state: State) -> Moves:
        return state.menu.give.of(state.hand(self.seat)) | (PASSING if self.may_stop else NO_MOVES)

    def apply(self, state: State, move: Give) -> None:
        own, enemy = state.zones.hand[self.seat], state.zones.hand[1 - self.seat]
        state.move(move.alien, own, to=enemy)
        state.emit_secret((own, enemy), Gave, self.seat, move.alien)
        if self.left > 1 and state.cards[own]:
            state.push(PickGift(self.seat, self.left - 1, True))

    def __str__(self) -> str:
        return f"Which alien do you give your enemy (up to {self.left} more)?"


@frozen
class RelocateDeployed(PlanetEffect):
    """Artemis: move the alien that you have just deployed."""

    def usable(self, state: State, seat: int, planet: int) -> bool:
        force = state.cards[state.zones.forces[seat][planet]]
        # A save of rules version 1 does not say which alien it was.
        return state.deployed is None or state.deployed in force

    def _can_happen(self, scene: Scene[State]) -> bool:
        state: State = scene.state
        is_own = scene.subject == state.active and state.deployed is not None
        return is_own and self.usable(state, scene.subject, planet_of(scene))

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.push(PickMove(seat, seat, planet, alien))

    def __str__(self) -> str:
        return "the alien you just deployed goes to the planet of your choice."


@frozen
class DisplaceEnemy(PlanetEffect):
    """Nyx: move an enemy alien from there to another planet."""

    def usable(self, state: State, seat: int, planet: int) -> bool:
        return bool(state.cards[state.zones.forces[1 - seat][planet]])

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.push(PickMove(seat, 1 - seat, planet, None))

    def __str__(self) -> str:
        return "send one enemy alien from where you deployed to another planet."


@frozen
class PickMove(Decision):
    """The seat sends `alien`, or any alien if that is `None`, away from `owner`'s force at `planet`."""

    owner: Seat
    planet: PlanetNumber
    alien: Alien | None

    def moves(self, state: State) -> Moves:
        force = state.cards[state.zones.forces[self.owner][self.planet]]
        aliens = [alien for alien in force if self.alien is None or alien is self.alien]
        return state.menu.send.of(
            [(alien, n) for alien in aliens for n in PLANET_NUMBERS if n != self.planet]
        )

    def apply(self, state: State, move: Send) -> None:
        shift(state, self.owner, move.alien, self.planet, move.planet)

    def __str__(self) -> str:
        which = "an alien" if self.owner == self.seat else "an enemy alien"
        return f"Where do you send {self.alien or which} from planet {planet_label(self.planet)}?"


@frozen
class DiscardFreely(HandEffect):
    """Pandemonia: discard one alien or more."""

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.push(PickFreeDiscard(seat, False))

    def __str__(self) -> str:
        return "discard any number of aliens."


@frozen
class PickFreeDiscard(Decision):
    """The seat discards an alien. After the first, it `may_stop`."""

    may_stop: bool

    def moves(self, state: State) -> Moves:
        return state.menu.discard.of(state.hand(self.seat)) | (PASSING if self.may_stop else NO_MOVES)

    def apply(self, state: State, move: Discard) -> None:
        discard(state, self.seat, move.alien)
        if state.hand(self.seat):
            state.push(PickFreeDiscard(self.seat, True))

    def __str__(self) -> str:
        return "Do you discard another alien?" if self.may_stop else "Which alien do you discard first?"


@frozen
class ReshuffleHand(HandEffect):
    """Aether: shuffle your hand into your draw pile."""

    _takes_the_hand: ClassVar[bool] = True

    def activate(self, state: State, seat: int, alien: Alien, planet: int) -> None:
        state.emit(Reshuffled, seat, len(state.hand(seat)))
        state.shuffle_into(state.zones.hand[seat], state.zones.draw_pile[seat])

    def __str__(self) -> str:
        return "your whole hand is shuffled back into your draw pile."
