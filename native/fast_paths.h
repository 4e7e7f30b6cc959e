/* Inline forms of the run-time calls that compiled rules make most. Each takes its common case itself and leaves
   every other, errors included, to the call that it stands for. Included ahead of all the generated C. */

#include <Python.h>
#include <CPy.h>

#ifdef Py_GIL_DISABLED
#error "siegekit's native build needs the GIL. Use the pure Python build on a free-threaded interpreter."
#endif

/* What runs once, at import, or only for users' subclasses. It is a third of the C, and not worth optimising. */
#if defined(__clang__)
#define SK_COLD __attribute__((optnone))
#elif defined(__GNUC__)
#define SK_COLD __attribute__((optimize("O0")))
#else
#define SK_COLD
#endif

/* The compiler then moves the paths of errors away from those of play. */
#ifdef __GNUC__
__attribute__((cold)) __typeof__(CPy_AddTraceback) CPy_AddTraceback;
__attribute__((cold)) __typeof__(CPy_AttributeError) CPy_AttributeError;
__attribute__((cold)) __typeof__(CPy_TypeError) CPy_TypeError;
__attribute__((cold)) __typeof__(CPy_TypeErrorTraceback) CPy_TypeErrorTraceback;
#endif

static inline PyObject *sk_ref(PyObject *object) {
    Py_INCREF(object);
    return object;
}

/* Lists. An index is tagged: a machine integer, doubled. */

static inline int sk_in_list(PyObject *list, CPyTagged index) {
    return !(index & 1) && (size_t)index >> 1 < (size_t)PyList_GET_SIZE(list);
}

static inline PyObject *sk_list_item(PyObject *list, CPyTagged index) {
    return sk_in_list(list, index) ? sk_ref(PyList_GET_ITEM(list, index >> 1)) : CPyList_GetItem(list, index);
}

static inline bool sk_list_set(PyObject *list, CPyTagged index, PyObject *value) {
    if (!sk_in_list(list, index)) return CPyList_SetItem(list, index, value);
    PyObject *old = PyList_GET_ITEM(list, index >> 1);
    PyList_SET_ITEM(list, index >> 1, value);
    Py_DECREF(old);
    return true;
}

/* A short list keeps its room, so that an agenda is not reallocated as it grows and shrinks. */
static inline PyObject *sk_list_pop(PyObject *list) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (!size || ((PyListObject *)list)->allocated > 64) return CPyList_PopLast(list);
    PyObject *last = PyList_GET_ITEM(list, size - 1);
    Py_SET_SIZE(list, size - 1);
    return last;
}

static inline int sk_list_append(PyObject *list, PyObject *item) {
    if (!PyList_CheckExact(list) || PyList_GET_SIZE(list) >= ((PyListObject *)list)->allocated)
        return PyList_Append(list, item);
    Py_ssize_t size = PyList_GET_SIZE(list);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, sk_ref(item));
    return 0;
}

/* Tuples. */

static inline void sk_copy(PyObject *to, Py_ssize_t at, PyObject *from, Py_ssize_t start, Py_ssize_t stop) {
    while (start < stop) PyTuple_SET_ITEM(to, at++, sk_ref(PyTuple_GET_ITEM(from, start++)));
}

/* Sets of moves. These read the digits of an integer, and so make none on the way. */

#if defined(_MSC_VER)
#include <intrin.h>
static inline int sk_lowest_bit(digit bits) {
    unsigned long place;
    _BitScanForward(&place, bits);
    return (int)place;
}
#else
#define sk_lowest_bit __builtin_ctz
#endif

static inline int sk_ones(uint64_t sum) {
    sum -= sum >> 1 & 0x5555555555555555;
    sum = (sum & 0x3333333333333333) + (sum >> 2 & 0x3333333333333333);
    return ((sum + (sum >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

static inline Py_ssize_t sk_digits(PyLongObject *number) {
    Py_ssize_t size = CPY_LONG_SIZE_SIGNED(number);
    return size < 0 ? -size : size;
}

static inline Py_ssize_t sk_large_ones(PyLongObject *bits) {
    Py_ssize_t count = 0;
    for (Py_ssize_t place = sk_digits(bits); place--;)
        if (CPY_LONG_DIGIT(bits, place)) count += sk_ones(CPY_LONG_DIGIT(bits, place));
    return count;
}

/* `int.bit_count`. */
static inline CPyTagged sk_bit_count(CPyTagged set) {
    if (set & 1) return sk_large_ones((PyLongObject *)CPyTagged_LongAsObject(set)) << 1;
    return sk_ones((Py_ssize_t)set < 0 ? -set : set) << 1;
}

/* `_nth_bit` in helpers.py. */
static inline CPyTagged sk_nth_bit(CPyTagged set, CPyTagged skipped) {
    if (!(set & 1)) {
        for (; skipped; skipped -= 2) set &= set - 1;
        return (sk_ones(~set & (set - 1)) - 1) << 1;
    }
    PyLongObject *bits = (PyLongObject *)CPyTagged_LongAsObject(set);
    for (Py_ssize_t place = 0; place < sk_digits(bits); place++)
        for (digit rest = CPY_LONG_DIGIT(bits, place); rest; rest &= rest - 1, skipped -= 2)
            if (!skipped) return (place * PyLong_SHIFT + sk_lowest_bit(rest)) << 1;
    return 0;
}

/* Whether an integer plainly cannot be a machine one. */
static inline bool sk_is_large(PyObject *number) {
    return (Py_ssize_t)CPY_LONG_SIZE_SIGNED((PyLongObject *)number) > 64 / PyLong_SHIFT + 1;
}

static bool sk_large_equal(CPyTagged first, CPyTagged second) {
    if (!(first & second & 1)) return false;
    PyLongObject *one = (PyLongObject *)CPyTagged_LongAsObject(first), *other = (PyLongObject *)CPyTagged_LongAsObject(second);
    if (one == other) return true;
    if (CPY_LONG_SIZE_SIGNED(one) != CPY_LONG_SIZE_SIGNED(other)) return false;
    return !memcmp(&CPY_LONG_DIGIT(one, 0), &CPY_LONG_DIGIT(other, 0), sk_digits(one) * sizeof(digit));
}

/* `_select` in helpers.py. Moves are in no cycle with their lists, so the collector need not know of these. */
static PyObject *sk_select(PyObject *items, PyObject *set) {
    PyLongObject *bits = (PyLongObject *)set;
    Py_ssize_t count = sk_large_ones(bits), at = 0;
    PyObject *chosen = PyTuple_New(count);
    for (Py_ssize_t place = 0; chosen && at < count; place++) {
        for (digit rest = CPY_LONG_DIGIT(bits, place); rest; rest &= rest - 1) {
            Py_ssize_t number = place * PyLong_SHIFT + sk_lowest_bit(rest);
            if (number >= PyList_GET_SIZE(items)) {
                Py_DECREF(chosen);
                return PyList_GetItem(items, number); /* Raises. */
            }
            PyTuple_SET_ITEM(chosen, at++, sk_ref(PyList_GET_ITEM(items, number)));
        }
    }
    if (chosen && count) PyObject_GC_UnTrack(chosen);
    return chosen;
}

/* `_spread` in helpers.py. */
static inline CPyTagged sk_spread(CPyTagged set) {
    uint64_t mixed = set;
    if (set & 1) {
        PyLongObject *bits = (PyLongObject *)CPyTagged_LongAsObject(set);
        mixed = 0;
        for (Py_ssize_t place = 0; place < (Py_ssize_t)CPY_LONG_SIZE_SIGNED(bits); place++)
            mixed = mixed * 1000003 + CPY_LONG_DIGIT(bits, place);
    }
    return (CPyTagged)(mixed * 0x9e3779b97f4a7c15 >> 54) << 1;
}

/* `_scatter` and `_alike` in helpers.py. */

static uint64_t sk_mix_items(uint64_t mixed, PyObject *items);
static bool sk_items_alike(PyObject *first, PyObject *second);

static inline uint64_t sk_mix(uint64_t mixed, PyObject *thing) {
    if (PyTuple_CheckExact(thing)) return sk_mix_items(mixed, thing);
    return (mixed ^ mixed >> 29 ^ (uintptr_t)thing) * 0x9e3779b97f4a7c15;
}

static uint64_t sk_mix_items(uint64_t mixed, PyObject *items) {
    for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(items); at++) mixed = sk_mix(mixed, PyTuple_GET_ITEM(items, at));
    return mixed + 1;
}

static inline CPyTagged sk_scatter(CPyTagged before, PyObject *thing) {
    return (CPyTagged)(sk_mix(before, thing) * 0x9e3779b97f4a7c15 >> 54) << 1;
}

static inline bool sk_alike(PyObject *first, PyObject *second) {
    return first == second || (PyTuple_CheckExact(first) && PyTuple_CheckExact(second) && sk_items_alike(first, second));
}

static bool sk_items_alike(PyObject *first, PyObject *second) {
    Py_ssize_t size = PyTuple_GET_SIZE(first), at = 0;
    if (size != PyTuple_GET_SIZE(second)) return false;
    while (at < size && sk_alike(PyTuple_GET_ITEM(first, at), PyTuple_GET_ITEM(second, at))) at++;
    return at == size;
}

/* Joining a large set with an empty one makes nothing new, and what it shares with a small one is small. */

static inline CPyTagged sk_or(CPyTagged first, CPyTagged second) {
    if (!((first | second) & 1)) return first | second;
    if (first && second) return CPyTagged_Or(first, second);
    CPyTagged_INCREF(first | second);
    return first | second;
}

/* `_joined` in helpers.py. A large set that nothing else holds takes the new moves in place, if it is long enough. */
static inline CPyTagged sk_joined(CPyTagged own, CPyTagged more) {
    if (!(own & more & 1)) return sk_or(own, more);
    PyLongObject *to = (PyLongObject *)CPyTagged_LongAsObject(own), *from = (PyLongObject *)CPyTagged_LongAsObject(more);
    Py_ssize_t size = CPY_LONG_SIZE_SIGNED(from);
    if (Py_REFCNT(to) > 1 || size < 0 || size > (Py_ssize_t)CPY_LONG_SIZE_SIGNED(to)) return CPyTagged_Or(own, more);
    while (size--) CPY_LONG_DIGIT(to, size) |= CPY_LONG_DIGIT(from, size);
    Py_INCREF(to);
    return own;
}

static inline CPyTagged sk_and(CPyTagged first, CPyTagged second) {
    if (!((first | second) & 1)) return first & second;
    CPyTagged small = first & 1 ? second : first, large = first & 1 ? first : second;
    if (small & 1 || (Py_ssize_t)small < 0) return CPyTagged_And(first, second);
    return small & (CPyTagged)PyLong_AsUnsignedLongLongMask(CPyTagged_LongAsObject(large)) << 1;
}

/* `_word_below` in helpers.py. */
static inline CPyTagged sk_word_below(PyObject *block, CPyTagged at, CPyTagged count) {
    const unsigned char *bytes = (const unsigned char *)PyBytes_AS_STRING(block) + (at >> 1);
    uint64_t word = 0;
    for (int place = 7; place >= 0; place--) word = word << 8 | bytes[place];
    return (CPyTagged)(word % (count >> 1)) << 1;
}

/* Arrays: `_put` and `_add_one` in helpers.py. */

static inline float *sk_floats(PyObject *buffer, CPyTagged at, Py_ssize_t count) {
    if (at & 1 || (Py_ssize_t)at < 0 || ((Py_ssize_t)(at >> 1) + count) * 4 > PyByteArray_GET_SIZE(buffer)) {
        PyErr_SetString(PyExc_IndexError, "array assignment index out of range");
        return NULL;
    }
    return (float *)PyByteArray_AS_STRING(buffer) + (at >> 1);
}

static bool sk_put(PyObject *buffer, CPyTagged at, PyObject *numbers) {
    float *to = sk_floats(buffer, at, PyTuple_GET_SIZE(numbers));
    for (Py_ssize_t place = 0; to && place < PyTuple_GET_SIZE(numbers); place++) {
        PyObject *number = PyTuple_GET_ITEM(numbers, place);
        double value = number == Py_False ? 0 : PyLong_Check(number) ? PyLong_AsDouble(number) : PyFloat_AsDouble(number);
        if (value == -1 && PyErr_Occurred()) return false;
        to[place] = (float)value;
    }
    return to != NULL;
}

static inline bool sk_add_one(PyObject *buffer, CPyTagged at) {
    float *to = sk_floats(buffer, at, 1);
    if (to) *to += 1;
    return to != NULL;
}

/* Equality. Entries and zones compare by identity, and texts differ if their hashes do. */

static inline int sk_is_small(PyObject *object) {
    return PyLong_CheckExact(object) && (size_t)CPY_LONG_SIZE_SIGNED((PyLongObject *)object) <= 1;
}

static inline CPyTagged sk_small(PyObject *object) {
    PyLongObject *number = (PyLongObject *)object;
    return CPY_LONG_SIZE_SIGNED(number) ? (CPyTagged)CPY_LONG_DIGIT(number, 0) << 1 : 0;
}

static inline int sk_by_identity(PyObject *object) {
    return Py_TYPE(object)->tp_richcompare == PyBaseObject_Type.tp_richcompare;
}

/* The hash that a text has kept, if it compares as texts do; otherwise -1. */
static inline Py_hash_t sk_text_hash(PyObject *object) {
    return Py_TYPE(object)->tp_richcompare == PyUnicode_Type.tp_richcompare ? ((PyASCIIObject *)object)->hash : -1;
}

static inline int sk_equal(PyObject *first, PyObject *second) {
    if (first == second) return 1;
    if (sk_by_identity(first) && sk_by_identity(second)) return 0;
    if (sk_is_small(first) && sk_is_small(second)) return sk_small(first) == sk_small(second);
    if (sk_text_hash(first) != -1 && sk_text_hash(second) != -1 && sk_text_hash(first) != sk_text_hash(second)) return 0;
    return PyObject_RichCompareBool(first, second, Py_EQ);
}

/* The lowest place of `item` among `size` items: `size` if it has none, and -1 after an error. */
static inline Py_ssize_t sk_find(PyObject **items, Py_ssize_t size, PyObject *item) {
    Py_ssize_t at = 0;
    int same = 0;
    if (sk_by_identity(item)) while (at < size && items[at] != item) at++;
    else while (at < size && !(same = sk_equal(items[at], item))) at++;
    return same < 0 ? -1 : at;
}

static int sk_contains(PyObject *items, PyObject *item) {
    if (!PyTuple_CheckExact(items)) return PySequence_Contains(items, item);
    Py_ssize_t at = sk_find(((PyTupleObject *)items)->ob_item, PyTuple_GET_SIZE(items), item);
    return at < 0 ? -1 : at < PyTuple_GET_SIZE(items);
}

static CPyTagged sk_count(PyObject *items, PyObject *item) {
    Py_ssize_t count = 0;
    for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(items); at++) {
        int same = sk_equal(PyTuple_GET_ITEM(items, at), item);
        if (same < 0) return CPY_INT_TAG;
        count += same;
    }
    return count << 1;
}

static CPyTagged sk_index(PyObject *items, PyObject *item) {
    Py_ssize_t size = PyTuple_GET_SIZE(items), at = sk_find(((PyTupleObject *)items)->ob_item, size, item);
    if (at == size) PyErr_SetString(PyExc_ValueError, "tuple.index(x): x not in tuple");
    return at < 0 || at == size ? CPY_INT_TAG : (CPyTagged)at << 1;
}

static int sk_list_remove(PyObject *list, PyObject *item) {
    for (Py_ssize_t at = 0; at < PyList_GET_SIZE(list); at++) {
        PyObject *other = sk_ref(PyList_GET_ITEM(list, at));
        int same = sk_equal(other, item);
        Py_DECREF(other);
        if (same) return same < 0 ? -1 : PyList_SetSlice(list, at, at + 1, NULL);
    }
    return CPyList_Remove(list, item); /* Raises. */
}

static int sk_disjoint(PyObject *set, PyObject *items) {
    for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(items); at++) {
        int found = PySet_Contains(set, PyTuple_GET_ITEM(items, at));
        if (found) return found < 0 ? -1 : 0;
    }
    return 1;
}

/* Piles: `_cut` and `_lay` in helpers.py. A pile that nothing else holds is resized where it is. */

static bool sk_resize(PyObject *piles, Py_ssize_t place, Py_ssize_t size) {
    PyObject **pile = &PyList_GET_ITEM(piles, place);
    if (_PyTuple_Resize(pile, size) == 0) return true;
    *pile = PyTuple_New(0);
    return false;
}

static bool sk_cut(PyObject *piles, CPyTagged index, CPyTagged first, CPyTagged how_many) {
    Py_ssize_t place = index >> 1, at = first >> 1, count = how_many >> 1;
    PyObject *pile = PyList_GET_ITEM(piles, place);
    Py_ssize_t size = PyTuple_GET_SIZE(pile);
    if (Py_REFCNT(pile) == 1 && PyTuple_CheckExact(pile) && (count == 1 || at + count == size)) {
        PyObject **cards = &PyTuple_GET_ITEM(pile, 0), *gone = cards[at];
        memmove(cards + at, cards + at + 1, (size - at - 1) * sizeof *cards);
        cards[size - 1] = gone;
#if PY_VERSION_HEX < 0x030E0000 /* Later tuples keep their hash. */
        if (count < size) {
            Py_SET_SIZE(pile, size - count);
            for (; count; count--) Py_DECREF(cards[size - count]);
            return true;
        }
#endif
        return sk_resize(piles, place, size - count);
    }
    PyObject *rest = PyTuple_New(size - count);
    if (!rest) return false;
    sk_copy(rest, 0, pile, 0, at);
    sk_copy(rest, at, pile, at + count, size);
    return sk_list_set(piles, index, rest);
}

static bool sk_lay(PyObject *piles, CPyTagged index, PyObject *card) {
    Py_ssize_t place = index >> 1;
    PyObject *pile = PyList_GET_ITEM(piles, place);
    Py_ssize_t size = PyTuple_GET_SIZE(pile);
    if (size && Py_REFCNT(pile) == 1 && PyTuple_CheckExact(pile)) {
        if (!sk_resize(piles, place, size + 1)) return false;
    } else {
        PyObject *more = PyTuple_New(size + 1);
        if (!more) return false;
        sk_copy(more, 0, pile, 0, size);
        sk_list_set(piles, index, more);
    }
    PyTuple_SET_ITEM(PyList_GET_ITEM(piles, place), size, sk_ref(card));
    return true;
}

/* `max` and `min` of a list. */

static PyObject *sk_extreme(PyObject *list, int better) {
    if (!PyList_GET_SIZE(list)) {
        PyErr_SetString(PyExc_ValueError, "an empty sequence has no max() or min()");
        return NULL;
    }
    PyObject *best = sk_ref(PyList_GET_ITEM(list, 0));
    for (Py_ssize_t at = 1; best && at < PyList_GET_SIZE(list); at++) {
        PyObject *other = sk_ref(PyList_GET_ITEM(list, at));
        int wins = PyObject_RichCompareBool(other, best, better);
        if (wins) Py_SETREF(best, wins < 0 ? NULL : sk_ref(other));
        Py_DECREF(other);
    }
    return best;
}

#define sk_max(list) sk_extreme(list, Py_GT)
#define sk_min(list) sk_extreme(list, Py_LT)

/* Truth, types and small numbers. */

static inline int sk_is_true(PyObject *object) {
    if (object == Py_True) return 1;
    if (object == Py_False || object == Py_None) return 0;
    return PyTuple_CheckExact(object) ? PyTuple_GET_SIZE(object) > 0 : PyObject_IsTrue(object);
}

static inline int sk_is_a(PyTypeObject *type, PyTypeObject *base) {
    if (type == base) return 1;
    for (Py_ssize_t at = PyTuple_GET_SIZE(type->tp_mro) - 1; at > 0; at--)
        if (PyTuple_GET_ITEM(type->tp_mro, at) == (PyObject *)base) return 1;
    return 0;
}

static inline PyObject *sk_box(CPyTagged number) {
    static PyObject *small[256];
    if (number & ~(CPyTagged)510) return CPyTagged_StealAsObject(number);
    if (!small[number >> 1]) small[number >> 1] = CPyTagged_StealAsObject(number);
    return sk_ref(small[number >> 1]);
}

static inline PyObject *sk_add_in_place(PyObject *first, PyObject *second) {
    if (sk_is_small(first) && sk_is_small(second)) return sk_box(sk_small(first) + sk_small(second));
    if (PyTuple_CheckExact(first) && PyTuple_CheckExact(second)) return PyTuple_Type.tp_as_sequence->sq_concat(first, second);
    return PyNumber_InPlaceAdd(first, second);
}

/* Arguments that users may give are of any type, and so are compared as objects. */
static inline PyObject *sk_compare(PyObject *first, PyObject *second, int how) {
    if (sk_is_small(first) && sk_is_small(second)) Py_RETURN_RICHCOMPARE(sk_small(first), sk_small(second), how);
    if (first == second && PyUnicode_CheckExact(first)) Py_RETURN_RICHCOMPARE(0, 0, how);
    return PyObject_RichCompare(first, second, how);
}

static inline PyObject *sk_subtract_in_place(PyObject *first, PyObject *second) {
    if (sk_is_small(first) && sk_is_small(second)) return sk_box(sk_small(first) - sk_small(second));
    return PyNumber_InPlaceSubtract(first, second);
}

#define CPyTagged_FromObject(number) (sk_is_large(number) ? (CPyTagged)sk_ref(number) | 1 : CPyTagged_FromObject(number))
#define CPyTagged_BorrowFromObject(number) (sk_is_large(number) ? (CPyTagged)(number) | 1 : CPyTagged_BorrowFromObject(number))
#define CPyTagged_IsEq_ sk_large_equal
#define PyNumber_InPlaceAdd sk_add_in_place
#define PyNumber_InPlaceSubtract sk_subtract_in_place
#define PyObject_RichCompare sk_compare
#define CPyTagged_Or sk_or
#define CPyTagged_And sk_and
#define CPyList_Remove sk_list_remove
#define CPyList_GetItem sk_list_item
#define CPyList_SetItem sk_list_set
#define CPyList_PopLast sk_list_pop
#define PyList_Append sk_list_append
#define PySequence_Contains sk_contains
#define PyObject_IsTrue sk_is_true
#define CPyTagged_StealAsObject sk_box
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, base) sk_is_a(Py_TYPE(object), (PyTypeObject *)(base))
