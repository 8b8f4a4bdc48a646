/* Gathering a range's hands by their ranks, which a count needs first. */
#include "bindings.h"

/* Replaces each rank's four bits with how many of them are set. */
static uint64_t rank_counts(uint64_t cards)
{
    const uint64_t halves = cards - (cards >> 1 & UINT64_C(0x5555555555555));
    return (halves & UINT64_C(0x3333333333333)) + (halves >> 2 & UINT64_C(0x3333333333333));
}

/* Returns, borrowed, the group that takes the next option with these ranks; NULL on an error. */
static PyObject *group_for(uint64_t ranks, Py_ssize_t most, PyObject *filling, PyObject *groups)
{
    PyObject *key = PyLong_FromUnsignedLongLong(ranks);
    if (!key)
        return NULL;
    PyObject *group = PyDict_GetItem(filling, key);
    if (!group || PyDict_Size(group) >= most) {
        PyObject *fresh = PyDict_New();
        const bool is_kept =
            fresh && PyList_Append(groups, fresh) == 0 && PyDict_SetItem(filling, key, fresh) == 0;
        Py_XDECREF(fresh);
        group = is_kept ? fresh : NULL;
    }
    Py_DECREF(key);
    return group;
}

static bool gather(PyObject *options, Py_ssize_t most, PyObject *filling, PyObject *groups)
{
    PyObject *cards, *weight;
    for (Py_ssize_t at = 0; PyDict_Next(options, &at, &cards, &weight);) {
        if (!PyLong_CheckExact(cards))
            return refuse("expected a weight for each mask");
        const uint64_t ranks = rank_counts(PyLong_AsUnsignedLongLongMask(cards));
        PyObject *group = group_for(ranks, most, filling, groups);
        if (!group || PyDict_SetItem(group, cards, weight) < 0)
            return false;
    }
    return true;
}

PyObject *py_group_by_ranks(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *options;
    Py_ssize_t most;
    if (!PyArg_ParseTuple(arguments, "O!n", &PyDict_Type, &options, &most))
        return NULL;
    PyObject *filling = PyDict_New(), *groups = PyList_New(0);
    const bool is_done = filling && groups && gather(options, most, filling, groups);
    PyObject *result = is_done ? PyList_AsTuple(groups) : NULL;
    Py_XDECREF(filling);
    Py_XDECREF(groups);
    return result;
}
