"""`check_game`: plays random games and tests the properties that every game must have."""

from collections.abc import Iterable, Mapping

from siegekit.games import GameRef, new_game, rules_of
from siegekit.kernel import Move
from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.base.hints import field_types
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.storage.records import snapshot
from siegekit.kernel.table.backstage import decision_of
from siegekit.kernel.table.game import AnyGame, start
from siegekit.testing import chance, formats, repeatability, secrecy, soundness
from siegekit.testing.findings import checking, expect


def check_game(
    game: GameRef,
    *,
    seeds: Iterable[int] = range(3),
    probes: int | None = 4,
    digests: Mapping[int, str] | None = None,
    other_process: bool = True,
    **options: object,
) -> None:
    """Raise an `AssertionError` naming the property, seed and step if `game` breaks the contract.

    Args:
        game: One of `siegekit.GAMES`, a module with `RULES`, or a `Rules` class.
        seeds: One random game is played for each.
        probes: At how many steps of each game, beside its end, to try the costly properties; `None` for all.
        digests: The `game_digest` that each of some seeds must still give.
        other_process: Whether to replay the seeds under another `PYTHONHASHSEED`.
        **options: Passed to the game's `new_game`. With `chance="explicit"`, that mode is checked as well.
    """
    seeds = list(seeds)
    if not seeds:
        raise OptionError("check_game needs at least one seed.")
    is_explicit = options.get("chance") == "explicit" and "chance" not in field_types(
        rules_of(game).options_type
    )
    if is_explicit:
        del options["chance"]
    first = new_game(game, seed=seeds[0], **options)
    with checking(8, first):
        formats.check_move_names(first.spec)
    for seed in seeds:
        _check_one(start(first.spec, seed, True), probes)
        if is_explicit:
            chance.check_explicit(first.spec, seed, probes)
    with checking(5, first):
        secrecy.check_reach(first.spec)
    with checking(7, first):
        soundness.check_stubborn_players(first.spec, first.seed)
    with checking(1, first):
        for seed, stored in (digests or {}).items():
            found = repeatability.game_digest(game, seed, **options)
            expect(found == stored, f"seed {seed} now has the digest {found}, not {stored}")
        if other_process:
            repeatability.check_other_process(first.spec, seeds)


def _check_one(end: AnyGame, probes: int | None) -> None:
    rng = Rng(end.seed).spawn()
    moves, guarded = _play_checking_each_step(end, rng)
    steps = range(len(moves))
    probed = {len(moves), *(steps if probes is None else rng.sample(steps, min(probes, len(steps))))}
    guarded_steps = {
        at for places in guarded.values() for at in (places if probes is None else [rng.choice(places)])
    }

    with checking(1, again := start(end.spec, end.seed, True)):
        for move in moves:
            again.step(move)
        expect(
            (snapshot(again), again.referee_view()) == (snapshot(end), end.referee_view()), "a replay differs"
        )

    game, later = start(end.spec, end.seed, True), []
    for at in range(len(moves) + 1):
        if at in probed:
            with checking(2, game):
                soundness.check_copies(game, moves[at:], end)
            with checking(3, game):
                soundness.check_moves(game, rng)
            with checking(8, game):
                later.append(formats.check_formats(game))
            with checking(4, game):
                secrecy.check_samples(game, rng)
        if at in guarded_steps:
            with checking(5, game):
                (secrecy.check_secret_decision if decision_of(game).secret else secrecy.check_window)(
                    game, rng
                )
        if at < len(moves):
            game.step(moves[at])
    with checking(8, game):
        formats.check_events(game)
        for check in later:
            check()


def _play_checking_each_step(game: AnyGame, rng: Rng) -> tuple[list[Move], dict[type, list[int]]]:
    """Play at random. Returns the moves, and the steps at which each kind of secret decision or window came."""
    moves: list[Move] = []
    guarded: dict[type, list[int]] = {}
    described: set[type] = set()
    while True:
        with checking(6, game):
            soundness.expect_possible(game)
        with checking(8, game):
            formats.check_wording(game, described)
        with checking(7, game):
            soundness.check_estimate(game)
            if game.outcome is not None:
                expect(not game.outcome.truncated, "random play reached max_steps")
                soundness.check_outcome(game)
                return moves, guarded
        decision = decision_of(game)
        if decision.secret or decision.optional:
            guarded.setdefault(type(decision), []).append(len(moves))
        moves.append(rng.choice(game.legal_moves()))
        with checking(3, game):
            game.step(moves[-1])
