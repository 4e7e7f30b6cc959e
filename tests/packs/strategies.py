"""Hypothesis strategies: sound packs of the toy game, and damage to any plain data."""

from hypothesis import strategies as st

from siegekit.kernel import Source
from siegekit.kernel.base.names import slug
from siegekit.kernel.packs.spelling import name_fault, tidy
from tests.packs.toy import GainShips, Limits, Port, Rank, Rest, Sail, Shape, Ship, Suit, Toy, Twice

TEXTS = st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), max_size=6)
NAMES = TEXTS.map(lambda text: tidy(f"A{text}")).filter(lambda name: not name_fault(name))
COUNTS = st.integers(0, 1000)
SIGNED = st.integers(-1000, 1000)


def tuples(items, most=2):
    return st.lists(items, max_size=most).map(tuple)


def effects(ports):
    simple = st.builds(Rest) | st.builds(GainShips, COUNTS | st.just("X")) | st.builds(Sail, ports)
    nested = simple | st.builds(Twice, tuples(simple))
    return simple | st.builds(Twice, tuples(nested))


def port(name, others):
    links = tuples(st.sampled_from(others)) if others else st.just(())
    return st.builds(
        Port, name=st.just(name), at=st.tuples(SIGNED, SIGNED), links=links, size=st.integers(0, 9)
    )


def ship(name, ports):
    return st.builds(
        Ship,
        name=st.just(name),
        source=st.sampled_from(Source),
        copies=st.integers(3, 1000),
        suit=st.sampled_from(Suit),
        rank=st.sampled_from(Rank),
        shape=st.sampled_from(Shape),
        crew_size=st.integers(2, 8),
        armed=st.booleans(),
        motto=TEXTS,
        home=st.none() | ports,
        effects=tuples(effects(ports)),
        bonus=st.none() | COUNTS | effects(ports),
        mast=st.sampled_from([1, 2, "none"]),
    )


@st.composite
def packs(draw):
    """A sound pack, built in Python without the reader's help."""
    places, vessels = (draw(st.lists(NAMES, min_size=1, max_size=3, unique_by=slug)) for _ in range(2))
    return Toy(
        ports=tuple(draw(port(name, [other for other in places if other != name])) for name in places),
        ships=tuple(draw(ship(name, st.sampled_from(places))) for name in vessels),
        limits=Limits(hand=draw(COUNTS), rounds=draw(COUNTS)),
        track=draw(tuples(COUNTS)),
        capital=draw(st.sampled_from(places)),
    )


def junk(*words):
    """Small values of any type, some of which hold these `words`."""
    texts = st.sampled_from(words) | st.text(max_size=3)
    return st.recursive(
        st.none() | st.booleans() | st.integers(-2, 9) | st.just(10**30) | st.floats() | texts,
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts | st.integers(), inner, max_size=2),
        max_leaves=4,
    )


def _places(value, in_lists):
    """The (table or list, key) pairs in plain data, with only the first items of each list."""
    for key in value if isinstance(value, dict) else range(min(len(value), in_lists)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key], in_lists)


@st.composite
def mangled(draw, sound, rubbish):
    """Sound data with one value, at any depth, deleted or replaced by `rubbish`."""
    data = draw(sound)
    places = list(_places(data, in_lists=3))
    holder, key = places[draw(st.sampled_from(range(len(places))))]
    if draw(st.integers(0, 3)):
        holder[key] = draw(rubbish)
    else:
        del holder[key]
    return data
