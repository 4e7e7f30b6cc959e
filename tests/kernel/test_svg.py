"""Whatever text a picture is given, it is well formed."""

from xml.etree import ElementTree

from hypothesis import example, given, strategies as st

from siegekit import skirmish
from siegekit.kernel import Canvas
from siegekit.replay import to_html

AWKWARD = "\x00\x08\x0b\x1f\ud800\udfff\ufffe\uffff"


def drawn(text):
    canvas = Canvas(10, 10)
    canvas.text(0, 0, text, fill=text)
    canvas.paragraph(0, 0, text, width=99)
    return ElementTree.fromstring(canvas.to_svg(title=text).encode())


@given(st.text(st.characters() | st.sampled_from(f"{AWKWARD}<>&\"'")))
@example("]]><!--")
def test_any_text_gives_well_formed_svg_with_no_shape_of_its_own(text):
    assert {part.tag.partition("}")[2] for part in drawn(text).iter()} <= {"svg", "title", "rect", "text"}


def test_only_what_xml_cannot_hold_is_replaced():
    kept = "<Côte> & 帆船 \U0001f6a2"
    assert drawn(kept + AWKWARD)[0].text == kept + "\ufffd" * len(AWKWARD)


def test_a_name_with_a_noncharacter_loads_and_is_drawn():
    card = {"name": "Zap\ufffe", "copies": 500, "costs": [0]}
    game = skirmish.new_game(seed=1, content={"extends": "default", "actions": [card]})
    assert "Zap\ufffd" in "".join(ElementTree.fromstring(game.view(0).to_svg()).itertext())
    page = to_html(game, names=[f"</script>{AWKWARD}"] * game.spec.num_players)
    assert (set(AWKWARD) & set(page), page.count("</script>")) == (set(), 2)
