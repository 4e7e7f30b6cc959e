/* Short ways to an item of a small dict, and to a field of an object whose class the compiler does not know.
   They only read, and leave every doubtful case to the interpreter. Included after fast_paths.h. */

#include <structmember.h>

/* Dicts. Their layout is CPython's own affair, so it is read only in the releases where it has been tried. */

enum { SK_UNSURE = -1, SK_ABSENT, SK_FOUND };

#if PY_VERSION_HEX < 0x030E0000

#ifndef Py_BUILD_CORE
#define Py_BUILD_CORE
#endif
#undef _PyGC_FINALIZED
#include <internal/pycore_dict.h>

/* The hash of a key, if it takes no call to tell; otherwise -1. */
static inline Py_hash_t sk_ready_hash(PyObject *key) {
    hashfunc hash = Py_TYPE(key)->tp_hash;
    if (hash == PyBaseObject_Type.tp_hash) return (size_t)key >> 4 | (size_t)key << (8 * SIZEOF_VOID_P - 4);
    if (hash == PyUnicode_Type.tp_hash) return ((PyASCIIObject *)key)->hash;
    return sk_is_small(key) ? (Py_hash_t)sk_small(key) >> 1 : -1;
}

static int sk_probe(PyObject *dict, PyObject *key, PyObject **value) {
    if (!PyDict_CheckExact(dict)) return SK_UNSURE;
    PyDictKeysObject *keys = ((PyDictObject *)dict)->ma_keys;
    Py_hash_t hash = sk_ready_hash(key);
    if (hash == -1 || keys->dk_log2_size > 7 || keys->dk_kind == DICT_KEYS_SPLIT) return SK_UNSURE;
    size_t mask = ((size_t)1 << keys->dk_log2_size) - 1, at = hash & mask;
    for (size_t rest = hash;; rest >>= 5, at = (at * 5 + rest + 1) & mask) {
        int8_t place = ((int8_t *)keys->dk_indices)[at];
        if (place == DKIX_EMPTY) return SK_ABSENT;
        if (place < 0) continue;
        if (keys->dk_kind == DICT_KEYS_GENERAL) {
            PyDictKeyEntry *entry = DK_ENTRIES(keys) + place;
            if (entry->me_key == key) return *value = entry->me_value, SK_FOUND;
            if (entry->me_hash == hash) return SK_UNSURE;
        } else {
            PyDictUnicodeEntry *entry = DK_UNICODE_ENTRIES(keys) + place;
            if (entry->me_key == key) return *value = entry->me_value, SK_FOUND;
            if (((PyASCIIObject *)entry->me_key)->hash == hash) return SK_UNSURE;
        }
    }
}

#else
#define sk_probe(dict, key, value) (*(value) = NULL, SK_UNSURE)
#endif

static PyObject *sk_dict_item(PyObject *dict, PyObject *key) {
    PyObject *value;
    return sk_probe(dict, key, &value) == SK_FOUND ? sk_ref(value) : CPyDict_GetItem(dict, key);
}

static PyObject *sk_dict_get(PyObject *dict, PyObject *key, PyObject *otherwise) {
    PyObject *value;
    int found = sk_probe(dict, key, &value);
    return found == SK_UNSURE ? CPyDict_Get(dict, key, otherwise) : sk_ref(found ? value : otherwise);
}

static int sk_dict_contains(PyObject *dict, PyObject *key) {
    PyObject *value;
    int found = sk_probe(dict, key, &value);
    return found == SK_UNSURE ? PyDict_Contains(dict, key) : found;
}

/* Fields. A class gets a new version whenever it changes, so what was learnt of a version stays true. */

typedef struct {
    unsigned int version;
    PyObject *name;
    Py_ssize_t slot;      /* Where an interpreted class keeps the field, or 0. */
    PyGetSetDef *getter;  /* How a native class gives it, or NULL. */
} sk_field;

static void sk_learn_field(sk_field *field, PyTypeObject *type, PyObject *name) {
    PyObject *found = _PyType_Lookup(type, name);
    Py_XSETREF(field->name, sk_ref(name));
    field->version = type->tp_version_tag, field->slot = 0, field->getter = NULL;
    if (!found || !field->version) return;
    if (Py_IS_TYPE(found, &PyMemberDescr_Type) && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
        PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
        if (member->type == T_OBJECT_EX && !member->flags) field->slot = member->offset;
    } else if (Py_IS_TYPE(found, &PyGetSetDescr_Type) && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
        PyGetSetDef *getter = ((PyGetSetDescrObject *)found)->d_getset;
        if (getter->get) field->getter = getter;
    }
}

static PyObject *sk_attribute(PyObject *object, PyObject *name) {
    static sk_field known[512];
    PyTypeObject *type = Py_TYPE(object);
    if (type->tp_getattro == PyObject_GenericGetAttr && PyUnicode_CheckExact(name)) {
        sk_field *field = known + (((size_t)name >> 4 ^ type->tp_version_tag) & 511);
        if (field->name != name || field->version != type->tp_version_tag) sk_learn_field(field, type, name);
        if (field->getter) return field->getter->get(object, field->getter->closure);
        PyObject *value = field->slot ? *(PyObject **)((char *)object + field->slot) : NULL;
        if (value) return sk_ref(value);
    }
    return PyObject_GetAttr(object, name);
}

#define CPyDict_GetItem sk_dict_item
#define CPyDict_Get sk_dict_get
#define CPyDict_GetWithNone(dict, key) sk_dict_get(dict, key, Py_None)
#define PyDict_Contains sk_dict_contains
#undef CPyObject_GetAttr
#define CPyObject_GetAttr sk_attribute
