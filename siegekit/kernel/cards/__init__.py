"""The card language that all games share: one grammar, over each game's own nouns and verbs."""

from siegekit.kernel.cards.amounts import Count as Count, Difference as Difference, Yours as Yours
from siegekit.kernel.cards.asking import (
    CardPrompt as CardPrompt,
    imagined as imagined,
    opening as opening,
    rate_answers as rate_answers,
)
from siegekit.kernel.cards.checks import language_faults as language_faults
from siegekit.kernel.cards.choices import Choose as Choose, Pick as Pick
from siegekit.kernel.cards.conditions import Compare as Compare, Not as Not
from siegekit.kernel.cards.control import Each as Each, If as If, Roll as Roll
from siegekit.kernel.cards.groups import YOU as YOU, Player as Player, Rival as Rival
from siegekit.kernel.cards.insight import Insight as Insight, spread as spread
from siegekit.kernel.cards.menu import CardMenu as CardMenu
from siegekit.kernel.cards.notation import Dice as Dice, dice_in as dice_in, usual_total as usual_total
from siegekit.kernel.cards.piles import (
    Discard as Discard,
    Draw as Draw,
    HandSize as HandSize,
    Reorder as Reorder,
    ShowHand as ShowHand,
    Take as Take,
)
from siegekit.kernel.cards.scene import (
    AnyScene as AnyScene,
    CardUse as CardUse,
    CarryOut as CarryOut,
    Language as Language,
    Scene as Scene,
    add as add,
)
from siegekit.kernel.cards.stored import agenda_faults as agenda_faults
from siegekit.kernel.cards.table import (
    BaseTable as BaseTable,
    TableCondition as TableCondition,
    TableEffect as TableEffect,
    holds_as_meant as holds_as_meant,
    leave as leave,
)
from siegekit.kernel.cards.terms import (
    AnyAmount as AnyAmount,
    AnyCondition as AnyCondition,
    AnyEffect as AnyEffect,
    Cards as Cards,
    Effects as Effects,
    Gains as Gains,
    Group as Group,
    Occasion as Occasion,
    Quantity as Quantity,
    Things as Things,
    Where as Where,
    Who as Who,
    Word as Word,
    meaning_of as meaning_of,
    whole as whole,
)
from siegekit.kernel.cards.triggers import (
    LANGUAGE_TASKS as LANGUAGE_TASKS,
    FireTrigger as FireTrigger,
    SpentTrigger as SpentTrigger,
    Whenever as Whenever,
    announce as announce,
    refresh as refresh,
    triggers_of as triggers_of,
)
from siegekit.kernel.cards.walking import (
    parts_of as parts_of,
    records_in as records_in,
    rolls_dice as rolls_dice,
)
from siegekit.kernel.cards.wording import (
    apart as apart,
    has_subject as has_subject,
    in_order as in_order,
    in_sentences as in_sentences,
    of_them as of_them,
    read_out as read_out,
    so_many as so_many,
    spoken as spoken,
    times_in_words as times_in_words,
)
from siegekit.kernel.packs.blaming import blame as blame, is_ours as is_ours
