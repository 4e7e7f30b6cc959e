"""The heuristic's numbers."""

from attrs import frozen


@frozen(kw_only=True)
class Weights:
    """What things are worth, in Domination tokens. Each name begins with the side that goes by it."""

    alien_surrender: float = 2.52
    """Making a region surrender, beyond the token that does it."""
    alien_exposure: float = 0.37
    """The loss in placing Domination where Resistance can remove it."""
    alien_foothold: float = 0.66
    """Having the Forces to place Domination in the best region for it."""
    alien_straggler: float = 0.46
    """The share of that which a lone Troop gives."""
    alien_patience: float = 0.49
    """Keeping a card that places Domination."""
    alien_turn: float = 0.38
    """The cost of a turn lost for want of a card."""
    alien_politics: float = 0.47
    """Each turn with Domination on the tableau. At 0, the Alien never saves for that."""
    alien_resource: float = 0.16
    """A resource, while the Alien has few."""
    alien_mining: float = 0.68
    """Standing by a resource, as a multiple of taking it."""
    alien_water: float = 0.25
    """A Water token."""
    alien_base: float = 0.9
    """A new base."""
    alien_terraforming: float = 0.62
    """Having a base to terraform under."""
    alien_recruit: float = 0.35
    """A new Force, when there is only one. Each further one is worth less."""
    alien_weapons: float = 0.14
    """A point of strength on a new combat card."""
    alien_kill: float = 0.14
    """Killing a Human Troop."""
    alien_raze: float = 0.38
    """Destroying a Human base."""
    alien_loss: float = 0.35
    """The cost of losing a Troop."""
    alien_retreat: float = 0.13
    """The cost of sending a Force back to Orbit."""
    alien_caution: float = 0.18
    """The chance that Human Forces in reach will attack."""
    alien_suppression: float = 0.1
    """Removing a Resistance or a Delegation, for each token that it threatens."""
    alien_secrecy: float = 0.46
    """The cost of raising a low Threat."""
    alien_sabotage: float = 0.21
    """A dollar that the Human loses. A bad card in its deck counts as five."""

    human_removal: float = 1.66
    """Removing Domination."""
    human_patience: float = 0.15
    """Keeping a card that takes a Threat action."""
    human_tempo: float = 0.19
    """Getting through one more card, which brings the end of the Year nearer."""
    human_dollar: float = 0.1
    """A dollar, while there is a use for it."""
    human_resistance: float = 0.46
    """A Resistance where there is Domination to remove."""
    human_delegation: float = 0.2
    """A Delegation that helps to open a Threat action."""
    human_alarm: float = 0.52
    """Raising a low Threat."""
    human_recruit: float = 0.13
    """A new Troop. A promotion is worth two thirds of that."""
    human_base: float = 0.47
    """The first base. Each further one is worth less."""
    human_presence: float = 0.11
    """Being in a region when it funds."""
    human_weapons: float = 0.21
    """A point of strength on a new combat card."""
    human_kill: float = 0.14
    """Killing an Alien Troop."""
    human_loss: float = 0.15
    """The cost of losing a Troop."""
    human_denial: float = 0.55
    """Clearing the Alien from a region that is about to surrender."""
    human_raze: float = 0.64
    """Destroying an Alien base. One that pumps Water counts double."""
    human_detection: float = 0.72
    """Detecting a base, as a share of destroying it."""
