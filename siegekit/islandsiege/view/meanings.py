"""The aim of the game and what each legal move does, for someone who has not read the rules."""

from siegekit.islandsiege import moves, prompts
from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import TARGET, WINNING_COINS, Colour
from siegekit.islandsiege.rules.walls import cube_count, first_wave_toll
from siegekit.islandsiege.rules.waves import coloured
from siegekit.islandsiege.view.fields import AttackInProgress, FortInPlay, View
from siegekit.kernel import Move, Pass
from siegekit.kernel.base import counted, listing


def aim(view: View) -> str:
    return (
        f"Start a turn with all your colonists in play, or with at least {WINNING_COINS} coins"
        " and more than your opponent."
    )


def meaning(view: View, move: Move) -> str:
    match move, view.prompt:
        case moves.Draw(), _:
            return "Draw three cards, and give one of them to your opponent."
        case moves.Build(Fort() as fort), _:
            return f"{fort.description} Each cube that you add scores a coin."
        case moves.Build(card) | moves.Give(card) | moves.Discard(card) | moves.Use(card), _:
            return card.description
        case moves.Sink(card) | moves.Demolish(card), _:
            return card.description
        case moves.Attack(None), _:
            return "Roll the dice for Leadership and new cubes."
        case moves.Attack(Fort() as fort), _:
            cubes = cube_count(_in_play(view, fort).cubes)
            return f"Roll dice against its {counted(cubes, 'cube')}. With none left it falls."
        case moves.Place(), _:
            return "Each cube scores a coin. Touching cubes of one colour are harder to destroy."
        case moves.StaffFrom(fort) | moves.Colonize(fort), _:
            return f"It holds {counted(_in_play(view, fort).colonists, 'colonist')}."
        case moves.SendHome(), _:
            return "A colonist leaves it for its owner's imperial card."
        case moves.Sabotage(), _:
            return "The attacker loses a cube of that colour."
        case moves.Shelter(), _:
            return "The colonist stays in play there."
        case Pass(), prompts.PickPlacement():
            return "Finish the fort as it stands."
        case Pass(), prompts.PickOrder():
            return "Leave the Leadership unspent."
    return _in_attack(view, view.attack, move) if view.attack else ""


def _in_attack(view: View, attack: AttackInProgress, move: Move) -> str:
    match move:
        case moves.Keep():
            return f"Stay with {listing(attack.dice)}."
        case moves.Reroll():
            return (
                "Roll those dice again. A colour destroys or gains cubes of that colour, a target destroys"
                " any cube, and leadership pays for a card's order."
            )
        case moves.Volley(colour) if attack.target:
            return _volley(_in_play(view, attack.target), colour, attack.dice.count(colour))
        case moves.Reinforce():
            left = coloured(attack.dice, attack.colour)
            gained = [c for n, c in enumerate(left) if left[:n].count(c) < view.general_supply[c]]
            return f"Take cubes to build forts with: {listing(gained)}." if gained else "Gains no cube."
        case moves.SecondWave():
            return f"Destroy one cube for each target die. You have {attack.dice.count(TARGET)}."
    return ""


def _volley(fort: FortInPlay, colour: Colour, dice: int) -> str:
    toll = first_wave_toll(fort.card, fort.cubes, colour, dice)
    return f"Destroys {counted(toll, 'cube')}, with {counted(dice, 'die', 'dice')}."


def _in_play(view: View, card: Fort) -> FortInPlay:
    return next(fort for forts in view.forts for fort in forts if fort.card is card)
