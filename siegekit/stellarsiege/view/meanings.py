"""The aim of the game and what each legal move does, for someone who has not read the rules."""

from siegekit.kernel import Move, Pass
from siegekit.stellarsiege import prompts
from siegekit.stellarsiege.effects import DeployAnywhere
from siegekit.stellarsiege.events import planet_label
from siegekit.stellarsiege.moves import Activate, Adjust, Deploy, Discard, Give, Pull, Send, Switch
from siegekit.stellarsiege.view.fields import View


def aim(view: View) -> str:
    return "Have more aliens than your enemy at the most planets. Your hand's size picks where you deploy."


def meaning(view: View, move: Move) -> str:
    match move, view.prompt:
        case Deploy(alien), prompts.PickAlien() if not isinstance(alien.effect, DeployAnywhere):
            return f"To planet {planet_label(view.deployment_value)}. {alien.description}"
        case Discard(alien), prompts.PickSoldier():
            return alien.description
        case Discard(), prompts.PickDiscard() | prompts.PickFreeDiscard():
            return "Its effect does not happen."
        case Discard(), prompts.PickAlien() | prompts.OfferPlanet() | prompts.PickExtraAlien():
            return "Discard it for free, and then choose again."
        case Discard(), prompts.OfferDropout() | prompts.OfferEarlyDropout():
            return "A smaller hand deploys to a lower planet; an empty one draws four."
        case Deploy(alien), _:
            return alien.description
        case Activate(planet), _:
            return planet.description
        case Adjust(change), prompts.PickEnemyAdjustment():
            return f"Your enemy's next alien lands one planet {'higher' if change > 0 else 'lower'}, if there is one."
        case Adjust(change), _:
            return f"Your alien lands one planet {'higher' if change > 0 else 'lower'}, if there is one."
        case Give(), _:
            return "It becomes your enemy's for good."
        case Switch(), _:
            return "That player's aliens at the two planets trade places."
        case Send() | Pull(), prompts.PickMove() | prompts.PickPull():
            return "Moving an alien sets off neither its effect nor the planet's."
        case Pass(), prompts.Declare() | prompts.OfferPlanet():
            return "Use no planet effect."
        case Pass(), prompts.OfferDropout() | prompts.OfferEarlyDropout():
            return "Keep your hand as it is."
        case Pass(), prompts.PickGift() | prompts.PickFreeDiscard():
            return "Keep the rest."
    return ""
