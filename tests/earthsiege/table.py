"""Setting positions of Earth Siege for tests.

A region's contents are letters. Human: T Troop, E Elite, B base, R Resistance, D Delegation.
Alien: t Troop, l Leader, d Domination, x Destruction. Everything else goes by its slug.
"""

from siegekit import earthsiege
from siegekit.earthsiege import AlienBase, Piece, Resource, Side
from siegekit.earthsiege.rules.turns import Turn
from siegekit.kernel.table.state import blank_state
from siegekit.testing import arrange, editing
from tests import playing
from tests.playing import happened, named, seen

CONTENT = earthsiege.load_content()
ALIEN, HUMAN = Side.ALIEN, Side.HUMAN
LETTERS = dict(
    zip(
        "TEBRDtlx",
        map(
            Piece,
            [
                "human-troop",
                "elite",
                "human-base",
                "resistance",
                "delegation",
                "alien-troop",
                "leader",
                "destruction",
            ],
        ),
        strict=True,
    )
)
SHORT = {"na": "north-america", "sa": "south-america"}
OTHER_FUNDS = "europe asia sa africa oceania"


def entry(section, slug, content=CONTENT):
    return named(getattr(content, section), SHORT.get(slug, slug))


def region(slug):
    return entry("regions", slug)


def entries(section, slugs, content=CONTENT):
    return [entry(section, slug, content) for slug in slugs.split()]


def base(where, occupant="", ability=None, detection=0):
    return (where, occupant, ability, detection)


def table(
    turn="alien",
    hand="",
    *,
    board=None,
    enemy_hand="",
    human_combat="small-arms small-arms firefight take-cover",
    alien_combat="gravity-sickness gravity-sickness stun-ray blur",
    bases=(),
    bank="",
    funded="",
    researched="",
    salvage="",
    next_salvage="",
    uses=None,
    bot_deck="",
    bot_discards="",
    crisis="",
    fields=None,
    edit=None,
    **options,
):
    """A game at the start of `turn`'s turn, with no Origins and nothing on the map but `board` and resources.

    `hand` is that side's. Decks named by their slugs have those cards on top, the first one uppermost.
    `bank` is letters (Alloy, green, blue, Water), taken from the map. Crises are out of play, but for `crisis`.
    """
    game = earthsiege.new_game(seed=options.pop("seed", 0), **options)
    side = Side(turn)
    with editing(game) as state:
        _clear(state)
        _place(state, board or {}, bases)
        for each in Side:
            if state.zones.seats[each]:
                held = hand if each is side or state.zones.bot else enemy_hand
                _deal(state, each, held, human_combat if each is HUMAN else alien_combat)
        _fill_bank(state, bank)
        _stack(state, salvage, next_salvage, crisis, bot_deck, bot_discards)
        state.funded = tuple(entries("regions", funded, state.content))
        state.researched = tuple(entries("technologies", researched, state.content))
        for slug, count in (uses or {}).items():
            state.uses[entry("powers", slug, state.content)] = count
        for name, value in (fields or {}).items():
            setattr(state, name, value)
        state.best_score = max(state.best_score, state.score)
        if edit:
            edit(state)
        state.push(Turn(side))
    return game


def _clear(state):
    """Back to the table as it is before either side sets up."""
    fresh = blank_state(state.spec, state.rng, False)
    earthsiege.RULES().set_up(fresh)
    for name in (field.name for field in type(state).__attrs_attrs__):
        setattr(state, name, getattr(fresh, name))
    state.cards, state.memory = fresh.cards, {}
    state.agenda.clear()
    state.pieces[Piece.RESISTANCE] = dict.fromkeys(state.content.regions, 0)


def _place(state, board, bases):
    for slug, letters in board.items():
        place = entry("regions", slug, state.content)
        for letter in letters.replace(" ", ""):
            (state.domination if letter == "d" else state.pieces[LETTERS[letter]])[place] += 1
        if state.has_surrendered(place):
            state.permanent += (place,)
    state.score = sum(state.domination.values()) + len(state.permanent)
    state.alien_bases = tuple(
        AlienBase(
            number,
            entry("regions", where, state.content),
            ability and entry("base_abilities", ability),
            LETTERS.get(occupant),
            detection,
        )
        for number, (where, occupant, ability, detection) in enumerate(bases, 1)
    )


def _deal(state, side, actions, combat):
    """Cards with instants, and funding cards, lie at the bottom, so that no window opens by surprise."""
    deck, content = state.zones.actions[side], state.content
    held = entries("action_cards", actions or ("mobilisation" if side is HUMAN else "brood-chamber"), content)
    arrange(state, deck.hand, held, spare=[deck.pile, deck.aside])
    pile = sorted(state.cards[deck.pile], key=lambda card: (not card.funds, not card.instants, card.name))
    state.cards[deck.pile] = tuple(pile)
    deck = state.zones.combat[side]
    arrange(state, deck.hand, entries("combat_cards", combat, content), spare=[deck.pile, deck.aside])


def _fill_bank(state, letters):
    kinds = dict(zip("agbw", Resource, strict=True))
    if not state.is_bot(ALIEN):
        state.holding_box[Resource.ALLOY], state.bank[Resource.ALLOY] = 2, 0
    for resource in map(kinds.get, letters):
        state.bank[resource] += 1
        if resource is Resource.WATER:
            state.holding_box[resource] -= 1
        elif resource is Resource.ALLOY:
            state.alloys[next(r for r in reversed(state.alloys) if state.alloys[r])] -= 1
        else:
            source = next(r for r in reversed(state.samples) if resource in state.samples[r])
            track = list(state.samples[source])
            track[track.index(resource)] = None
            state.samples[source] = tuple(track)


def put_on_top(state, deck, cards, spare=()):
    wanted = list(cards)
    rest = list(state.cards[deck])
    for card in wanted:
        if card in rest:
            rest.remove(card)
        else:
            state.move(card, next(zone for zone in spare if card in state.cards[zone]), to=deck)
    state.cards[deck] = (*rest, *reversed(wanted))


def _stack(state, salvage, next_salvage, crisis, bot_deck, bot_discards):
    zones = state.zones
    if zones.seats[HUMAN]:
        arrange(state, zones.salvage_owned, entries("salvage", salvage), spare=[zones.salvage_pool])
        quiet = " ".join(tile for tile in ("plasma-rifles", "signal-decoder") if tile not in salvage)
        put_on_top(
            state, zones.salvage_pool, entries("salvage", next_salvage or quiet), [zones.salvage_aside]
        )
    for deck in zones.crisis_decks.values():
        kept = [card for card in state.cards[deck] if card.slug in crisis.split()]
        arrange(state, deck, kept, spare=[zones.crises_drawn])
    if zones.bot:
        deck = zones.alien_bot if zones.bot is ALIEN else zones.human_bot
        section = f"{zones.bot}_bot_cards"
        arrange(state, deck.discards, entries(section, bot_discards, state.content), spare=[deck.pile])
        put_on_top(state, deck.pile, entries(section, bot_deck, state.content))


def play(game, *texts):
    playing.play(game, *playing.spelled(SHORT, *texts))


def moves(*texts):
    return set(playing.spelled(SHORT, *texts))


def at(game, slug):
    """A region's contents, as letters."""
    view = seen(game)
    place = entry("regions", slug, view.spec.content)
    letters = {letter: view.pieces[piece][place] for letter, piece in LETTERS.items()} | {
        "d": view.domination[place]
    }
    return "".join(letter * letters[letter] for letter in "TEBRDtldx")


def bank(game):
    return "".join(resource[0] * count for resource, count in seen(game).bank.items())


def totals(game):
    """Each reading of the combat track, as (Human, Alien)."""
    return [(event.human, event.alien) for event in happened(game, earthsiege.TotalsChanged)]


def hits(game):
    (won,) = happened(game, earthsiege.CombatWon)
    return str(won.side), won.human_hits, won.alien_hits


def human_attack(where, **position):
    """The Human's Forces in `where` have just started a combat there."""
    game = table("human", "mobilisation " + position.pop("hand", ""), **position)
    play(game, "play mobilisation deploy", f"stay {where}", "pass", f"fight {where}")
    return game


def alien_attack(where, **position):
    """The Alien's Forces in `where` have just started a combat there."""
    game = table("alien", "ufo-assault " + position.pop("hand", ""), **position)
    play(game, "play ufo-assault incursion", f"stay {where}", "pass", f"fight {where}")
    return game
