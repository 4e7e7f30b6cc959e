"""The aim of the game and what each legal move does, for someone who has not read the rules."""

from siegekit.conquest import moves, prompts
from siegekit.conquest.content.keywords import FACTORY_PRICE, LAST_STEP, MENACE_PRICE
from siegekit.conquest.view.fields import View
from siegekit.conquest.view.text import place_name
from siegekit.kernel import Move, Pass
from siegekit.kernel.base import capitalised, tally

_FIXED: dict[type[Move], str] = {
    moves.Recover: "Take back all your spent Command counters.",
    moves.RollAgain: "Roll once more, and keep that result.",
    moves.BuyMenace: f"For {MENACE_PRICE} AP: a Menace token, which pays for powers and some cards.",
    moves.Conquer: "Your marker scores its Population as Terror, and ends its Resistance.",
    moves.Steal: "Your marker replaces the rival's, and its Terror becomes yours.",
    moves.Lose: "It is destroyed, and can land again on a later action.",
    moves.BuildFactory: f"For {FACTORY_PRICE} AP: a saucer there becomes a factory, worth 1 Terror.",
    moves.ScrapFactory: "Give up the factory and its Terror, for 1 to 3 Menace.",
    moves.KeepFactory: "The factory becomes yours, and is worth 1 Terror.",
}

_PASSING: dict[type, str] = {
    prompts.Act: "End your actions, and go on to explore and fight.",
    prompts.ActForFree: "Go on to explore and fight.",
    prompts.ChooseEncounter: "End your Battle phase.",
    prompts.ClaimConquest: "Place no marker.",
    prompts.ClaimFactory: "The factory is removed.",
    prompts.DiscardEvent: "Keep your hand, and draw up to your Intelligence.",
    prompts.OfferRecovery: "Leave them spent, and roll for action points.",
    prompts.OfferReroll: "Keep the 1.",
    prompts.Respond: "Play nothing now.",
    prompts.StayOrEscape: "Fight on.",
}


def aim(view: View) -> str:
    options = view.spec.options
    goal = f"Conquer locations, whose Population scores as Terror, to reach {view.terror_needed} Terror"
    if options.cooperative:
        whose = " between you" * (options.num_groups > 1)
        also = " and take every objective" * options.require_objective
        return f"{goal}{whose}{also}, before the Human Tech track reaches {LAST_STEP}."
    return f"{goal} {'as a team ' * (options.mode == 'teams')}before any rival does."


def meaning(view: View, move: Move) -> str:
    match move, view.prompt:
        case moves.MoveSaucer(_, space) | moves.MoveAlly(_, space), _:
            return f"For 1 AP, to {_place(view, space)}"
        case moves.Escape(space), _:
            return f"Give up the battle, and flee to {_place(view, space)}"
        case moves.Engage(space), _:
            return f"Explore, or fight for, {_place(view, space)}"
        case moves.ChooseSpace(space), _:
            return capitalised(_place(view, space))
        case moves.Land(), prompts.Act():
            return "For 1 AP: it comes back at your landing site."
        case moves.Command(counter), _:
            return (
                f"{counter.description} {'Always on offer.' if counter.rolled else 'It is then set aside.'}"
            )
        case moves.PlayEvent(card) | moves.Activate(card) | moves.UsePower(card), _:
            return card.description
        case moves.Discard(card), _:
            return f"Gives up: {card.description}"
        case moves.ChooseCard(entry) | moves.Fight(entry), _:
            return entry.description
        case moves.ChooseGroup(group), _:
            return f"{view.races[group]}, with {view.terror[group]} Terror."
        case Pass(), prompt:
            return _PASSING.get(type(prompt), "")
    return _FIXED.get(type(move), "")


def _place(view: View, name: str) -> str:
    """A space, with what aliens would meet there."""
    space = view.spaces[name]
    facts = [f"Resistance {space.resistance}, Population {space.population}"] if space.location else []
    if space.marker is not None:
        facts.append(f"group {space.marker}'s marker")
    if space.defenders:
        facts.append(tally(space.defenders))
    facts += [
        f"aliens of group {group}"
        for group, aliens in enumerate(view.aliens)
        if any(alien.space == name for alien in aliens)
    ]
    title = "an unexplored space" if space.is_empty else place_name(space)
    return f"{title} ({'; '.join(facts)})." if facts else f"{title}."
