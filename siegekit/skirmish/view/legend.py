"""What each part of the array of Skirmish for Earth holds."""

from siegekit.kernel.formats import Legend

LEGEND: Legend = {
    "seat": "The viewer's own seat, counted from seat 0.",
    "round": "The number of the round.",
    "initiative": "By seat, who has the initiative.",
    "last_deployer": "By seat, who deployed last.",
    "captor": "By seat, who has captured the target.",
    "flagpole": "By seat, its Flag's place on the flagpole.",
    "reserves": "By seat, the ships in reserve.",
    "passed": "By seat, whether it has passed.",
    "deployed": "By seat, the ships deployed.",
    "deployed_exactly": "By seat, a place for each number of ships deployed. The last is for that many or more.",
    "target": "The Territory being fought for.",
    "target_continent": "That Territory's continent.",
    "target_score_and_salvage": "That Territory's score and its salvage.",
    "scores": "By seat, the score.",
    "territories": "By seat, the Territories held.",
    "territories_to_come": "The Territories that may still be turned up.",
    "hand": "The Actions in the viewer's hand.",
    "hand_sizes": "By seat, the Actions in hand.",
    "face_down": "By seat, whether it has an Action face down.",
    "played": "By seat, the Action that it plays this round, if that is known.",
    "unseen": "The Actions that the unknown ones are among.",
    "discards": "The Actions discarded.",
    "deck_size": "The cards in the Action deck.",
}
