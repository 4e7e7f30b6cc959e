"""The aim of the game and what each legal move does, for someone who has not read the rules."""

from siegekit.kernel import Move, Pass
from siegekit.kernel.base import counted
from siegekit.skirmish import prompts
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.moves import ChooseRival, Commit, Deploy, Discard
from siegekit.skirmish.view.fields import View


def aim(view: View) -> str:
    return "Score the most from Territories, Continents and spare Ships. Each round's highest Attack takes a Territory."


def meaning(view: View, move: Move) -> str:
    match move, view.prompt:
        case Commit(action), _:
            return action.description
        case Discard(action), _:
            return f"Gives up: {action.description}"
        case Deploy(ships, True), _:
            return f"Add {ships} Ships, and then at least one more."
        case Deploy(ships), prompts.Bid(seat):
            return _payment(view.played[seat], view.deployed[seat] + ships)
        case Pass(), prompts.Bid(seat):
            return (
                f"Bid no more this round. {_payment(view.played[seat], view.deployed[seat], is_final=True)}"
            )
        case Pass(), prompts.PickDiscard():
            return "Keep the rest."
        case ChooseRival(seat), _:
            reserve, actions = counted(view.reserves[seat], "Ship"), counted(view.hand_sizes[seat], "Action")
            return f"Has {counted(view.scores[seat], 'point')}, {reserve} in Reserve and {actions}."
    return ""


def _payment(action: Action | None, ships: int, *, is_final: bool = False) -> str:
    """What comes of ending the bidding with that many Ships on the card."""
    if action is None:
        return "You have no card to pay for."
    attack = action.attack_with(ships)
    if attack is not None:
        return f"{action} is paid for with {counted(ships, 'Ship')}{f': Attack {attack}' if attack else ''}."
    if ships < action.deployments[-1] and not is_final:
        return f"Matches no cost of {action}, unless a rival bids and you add more."
    return f"{action} is wasted, as its Ships match no cost."
