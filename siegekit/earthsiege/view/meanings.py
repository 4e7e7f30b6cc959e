"""The aim of the game and what each legal move does, for someone who has not read the rules."""

from siegekit.earthsiege import moves, prompts
from siegekit.earthsiege.content.keywords import DOMINATION_TO_WIN, DOMINATION_TOKENS, HUMAN, YEARS, Measure
from siegekit.earthsiege.view.fields import View
from siegekit.kernel import Move, Pass

_MEASURES = {
    Measure.AWARENESS: "Pay $1 to add a Resistance there.",
    Measure.RESISTANCE: "Spend a Resistance to remove a Domination there.",
    Measure.CONFLICT: "Spend a Resistance to kill an Alien Force there.",
    Measure.DETECTION: "Spend a Resistance on a detection token for an Alien base there.",
    Measure.UPRISING: "Spend two Resistance to remove the Domination from its flag.",
    Measure.NUCLEAR_STRIKE: "Spend a Resistance to kill two Forces or detected bases there. Destruction follows.",
    Measure.NUCLEAR_LAUNCH: "Spend a Resistance there to kill one Force or detected base anywhere on Earth."
    " Destruction follows where it lands.",
}

_FIXED: dict[type[Move], str] = {
    moves.RevealBase: "Discard an action card to expose the hidden Human base there.",
    moves.MoveForce: "A Force that arrives among enemies may fight as the turn ends.",
    moves.MoveOccupant: "The Force leaves its base. An empty base falls to any Human Force, once detected.",
    moves.Stay: "Spend a move to fight there as the turn ends or, as the Alien, to enter an empty base.",
    moves.Take: "Alloys and Samples pay for research and cards. A blue Sample is worth two green.",
    moves.Restock: "It goes back on the map, where the Alien can take it.",
    moves.Fight: "Each side adds a secret combat card to its Forces there. The totals are spent on kills.",
    moves.FromHand: "You pick the card next, in secret.",
    moves.Evade: "Your Forces there leave for Orbit, and no hits are dealt.",
    moves.DrawSalvage: "Take a random tile from the pool.",
}


def aim(view: View) -> str:
    return (
        f"The Alien wins with {DOMINATION_TOKENS} Domination, or with {DOMINATION_TO_WIN} when Year {YEARS} ends."
        " Otherwise the Human wins."
    )


def meaning(view: View, move: Move) -> str:
    match move, view.prompt:
        case moves.PlayAction(_, action) | moves.PlayInstant(_, action), _:
            return action.description
        case moves.UseTableau(action), _:
            return f"Discard a card. {action.description}"
        case moves.Invest(technology), _:
            return f"${view.progress[technology]} paid so far. {technology.description}"
        case moves.ReturnSalvage(tile), _:
            return f"It goes back to the pool. {tile.description}"
        case moves.TrashSalvage(), _:
            return "It leaves the game."
        case moves.TakeThreatAction(measure), _:
            return _MEASURES[measure]
        case moves.ChooseEvent(number), prompts.PickEvent(_, crisis):
            return f"{crisis.events[number - 1]}: {crisis.events[number - 1].description}"
        case moves.ChooseBase(number), _:
            bases = [base for base in view.alien_bases if base.number == number]
            return f"In {bases[0].region}." if bases else ""
        case Pass(), prompts.TakeAction(_, side, False) if side is HUMAN:
            return "Play no card, and take $1."
        case Pass(), prompts.Declare():
            return "Play no more cards in this combat."
        case moves.ChooseOrigin(entry) | moves.ChooseAbility(entry) | moves.UsePower(entry), _:
            return entry.description
        case moves.PlayFunding(card) | moves.Keep(card), _:
            return card.description
        case moves.Research(project) | moves.ClaimSalvage(project), _:
            return project.description
        case moves.Buy(held) | moves.PickCard(held), _:
            return held.description
        case moves.Discard(lost) | moves.TrashHeld(lost) | moves.TrashDiscarded(lost), _:
            return f"Gives up: {lost.description}"
    return _FIXED.get(type(move), "")
