"""The end of a combat: the winner, losses, rewards and new cards."""

from collections.abc import Sequence

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    COMBAT_VALUE,
    ELITE,
    ENEMY,
    FORCES,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    PARTY,
    TACTICIAN,
    PerkKind,
    Side,
)
from siegekit.earthsiege.moves import ChooseBase, ChoosePiece
from siegekit.earthsiege.rules.cards import refill_combat, trash
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.measures import biggest_prize, kill_alien, kill_base
from siegekit.earthsiege.rules.performing import perform
from siegekit.earthsiege.rules.pieces import destroy_human_base, remove, settle
from siegekit.earthsiege.rules.resources import take_boxed
from siegekit.earthsiege.rules.salvage import DrawTile, reward_for_base
from siegekit.earthsiege.state import State
from siegekit.kernel import Move, Moves, Step
from siegekit.kernel.base import counted
from siegekit.kernel.cards import announce

LOSER_PENALTY = 2


def alien_is_winning(state: State) -> bool:
    """Whether the Alien leads. A tie goes to the Human unless a card or perk says otherwise."""
    combat = state.battle
    lead = combat.totals[ALIEN] - combat.totals[HUMAN]
    return lead > 0 or (lead == 0 and (combat.alien_wins_ties or state.perk(ALIEN, PerkKind.WINS_TIES) > 0))


@frozen
class Losses(Step):
    """Unless the Alien evaded, the loser's total drops, and both sides spend their hits."""

    def run(self, state: State) -> None:
        combat = state.battle
        if combat.evaded:
            return
        winner = ALIEN if alien_is_winning(state) else HUMAN
        combat.totals[ENEMY[winner]] -= LOSER_PENALTY
        hits = {side: max(0, total) for side, total in combat.totals.items()}
        state.emit(events.CombatWon, winner, hits[HUMAN], hits[ALIEN])
        sides = (combat.attacker, ENEMY[combat.attacker])
        state.push(*[ask(state, TACTICIAN[side], AssignHits, side, hits[side]) for side in sides])


@frozen
class AssignHits(OpenChoice):
    """`side` spends its hits on enemy pieces. Each costs its combat value plus one."""

    side: Side
    hits: int

    def moves(self, state: State) -> Moves:
        combat, menu, hits = state.battle, state.menu, self.hits
        region = combat.region
        enemies = [piece for piece in FORCES[ENEMY[self.side]] if state.pieces[piece][region]]
        moves = menu.piece.of(piece for piece in enemies if COMBAT_VALUE[piece] < hits)
        if self.side is HUMAN:
            assaulted = [base for base in state.alien_bases if base.number in combat.alien_bases]
            return moves | menu.base.of([base.number for base in assaulted if base.value < hits])
        standing = combat.human_bases and state.exposed_bases(region)
        return moves | menu.piece[HUMAN_BASE] if standing and state.defence < hits else moves

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        if self.side is HUMAN:
            return biggest_prize(moves)
        if ChoosePiece(HUMAN_BASE) in moves:
            return ChoosePiece(HUMAN_BASE)
        return ChoosePiece(ELITE if self._elites_in_fullest_use(state) else HUMAN_TROOP)

    def _elites_in_fullest_use(self, state: State) -> int:
        """How many Elites die when the most hits are spent, killing as many Forces as that allows."""
        troops, elites = (state.pieces[piece][state.battle.region] for piece in FORCES[HUMAN])
        troop_cost, elite_cost = (COMBAT_VALUE[piece] + 1 for piece in FORCES[HUMAN])

        def spent(killed: int) -> int:
            left = self.hits - killed * elite_cost
            return killed * elite_cost + min(troops, left // troop_cost) * troop_cost

        return max(range(min(elites, self.hits // elite_cost) + 1), key=spent)

    def apply(self, state: State, move: ChoosePiece | ChooseBase) -> None:
        combat, enemy = state.battle, ENEMY[self.side]
        if isinstance(move, ChooseBase):
            value = state.alien_base(move.number).value
        else:
            value = state.defence if move.piece is HUMAN_BASE else COMBAT_VALUE[move.piece]
        state.push(ask(state, TACTICIAN[self.side], AssignHits, self.side, self.hits - value - 1))
        if enemy not in combat.losers_of_pieces:
            combat.losers_of_pieces += (enemy,)
        if isinstance(move, ChooseBase):
            combat.bases_destroyed += 1
            kill_base(state, move.number)
        elif move.piece is HUMAN_BASE:
            combat.human_bases -= 1
            destroy_human_base(state, combat.region)
        elif enemy is ALIEN:
            kill_alien(state, move.piece, combat.region)
        else:
            remove(state, move.piece, combat.region)

    def __str__(self) -> str:
        return f"You have {counted(self.hits, 'hit')} to spend. Choose the enemy piece to kill."


@frozen
class EndCombat(Step):
    """The force limit, rewards, what the cards do afterwards, and then new hands."""

    def run(self, state: State) -> None:
        combat, zones = state.battle, state.zones
        winner = ALIEN if alien_is_winning(state) else HUMAN
        state.combat = None
        state.push(ClearTable())
        if combat.evaded:
            announce(state, occasions.EvadeCombat, PARTY[ALIEN], combat.region.name)
        else:
            announce(state, occasions.LoseCombat, PARTY[ENEMY[winner]], combat.region.name)
            announce(state, occasions.WinCombat, PARTY[winner], combat.region.name)
        for side in (ENEMY[combat.attacker], combat.attacker):
            for card in reversed(state.cards[zones.combat[side].table]):
                perform(state, card.after, side, combat.region, card)
        for bot_card in state.move_all(zones.human_bot.drawn, to=zones.human_bot.discards):
            perform(state, bot_card.after, HUMAN, combat.region, bot_card)
        for _ in range(combat.bases_destroyed):
            reward_for_base(state)
        if ALIEN in combat.losers_of_pieces and not state.is_bot(HUMAN):
            state.push(DrawTile())
        if HUMAN in combat.losers_of_pieces:
            take_boxed(state, GREEN, 1)
        settle(state, combat.region)


@frozen
class ClearTable(Step):
    """Played cards are discarded or trashed, and both players draw back up."""

    def run(self, state: State) -> None:
        for side, deck in state.zones.combat.items():
            for card in state.cards[deck.table]:
                if card.single_use:
                    trash(state, card, deck.table, deck)
            state.move_all(deck.table, to=deck.discards)
            refill_combat(state, side)
