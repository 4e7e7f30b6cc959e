"""The passes, in the order in which they run. Each is one rewrite, and its docstring says why it is needed."""

from collections.abc import Callable

from native.passes import classes, doors, records, speed
from native.unit import Unit

PASSES: tuple[Callable[[Unit], None], ...] = (
    speed.swap_parts,
    speed.kernel_idioms,
    classes.keep_declarations,
    classes.keep_docstrings,
    classes.one_base,
    classes.open_to_subclasses,
    classes.class_variables,
    classes.cached_properties,
    doors.take_any_argument,
    doors.take_any_result,
    records.write_constructors,
    records.write_equality,
    records.write_clones,
    records.declare_fields,
    records.name_matched_fields,
    speed.constants,
    speed.inline_caches,
    speed.plain_loops,
    speed.unboxed_moves,
    speed.join_in_place,
    speed.compiled_evolve,
    speed.splats,
    speed.flags_as_methods,
    speed.skip_unlogged_events,
    speed.push_one_by_one,
    records.read_own_numbers,  # Last, since the passes above would take its casts for calls with effects.
)
