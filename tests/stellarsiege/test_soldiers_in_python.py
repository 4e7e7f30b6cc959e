"""A Soldier that an effect in Python orders up, and that no card of the pack prints."""

from attrs import frozen

from siegekit import stellarsiege
from siegekit.stellarsiege import effects, prompts
from siegekit.stellarsiege.content.keywords import Action, Target


@frozen
class Rally(effects.Effect):
    def resolve(self, table):
        table.then(effects.Soldier(Target.YOU, Action.DRAW, (3, 1)))


def test_it_offers_its_own_numbers():
    aliens = [{"name": "Rallier", "copies": 60, "effect": "rally"}]
    content = stellarsiege.load_content({"extends": "default", "aliens": aliens}, effects=[Rally])
    game = stellarsiege.new_game(seed=0, content=content)
    game.step("deploy rallier")
    while not isinstance(game.view(game.current_player).prompt, prompts.PickNumber):
        game.step("pass")
    assert [str(move) for move in game.legal_moves()] == ["choose 1", "choose 3"]
