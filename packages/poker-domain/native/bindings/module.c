/* The module poker_domain.engine._native. engine/interface.py documents its functions. */
#include "bindings.h"

bool use_avx2;

static PyObject *py_use_avx2(PyObject *Py_UNUSED(module), PyObject *wanted)
{
    use_avx2 = wanted == Py_True && avx2_is_available();
    return PyBool_FromLong(use_avx2);
}

static PyMethodDef methods[] = {
    {"strength", py_strength, METH_O,
     "strength($module, cards, /)\n--\n\n"
     "Return the strength of the best five of 5 to 7 cards: 1 to 7462, higher is better."},
    {"bind", py_bind, METH_VARARGS, "Hand over the 52 cards, and the reader of any other input."},
    {"use_avx2", py_use_avx2, METH_O, "Turn AVX2 on or off, and return whether it is on."},
    {"plain_cards", py_plain_cards, METH_O, NULL},
    {"mask_of", py_mask_of, METH_O, NULL},
    {"best_five", (PyCFunction)(void (*)(void))py_best_five, METH_FASTCALL, NULL},
    {"rank", (PyCFunction)(void (*)(void))py_rank, METH_FASTCALL, NULL},
    {"allocate", py_allocate, METH_O, NULL},
    {"rank_rows", py_rank_rows, METH_VARARGS, NULL},
    {"group_by_ranks", py_group_by_ranks, METH_VARARGS, NULL},
    {"count", py_count, METH_VARARGS, NULL},
    {"walk", py_walk, METH_VARARGS, NULL},
    {"sample", py_sample, METH_VARARGS, NULL},
    {"sample_three_way", py_sample_three_way, METH_VARARGS, NULL},
    {"new_game", py_new_game, METH_VARARGS, NULL},
    {"begin_pass", py_begin_pass, METH_VARARGS, NULL},
    {"deal_parts", py_deal_parts, METH_VARARGS, NULL},
    {"end_pass", py_end_pass, METH_O, NULL},
    {"average_strategy", py_average_strategy, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "poker_domain.engine._native",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC PyInit__native(void)
{
    use_avx2 = avx2_is_available();
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddIntConstant(module, "SLOWNESS", 1) < 0 ||
                   PyModule_AddIntConstant(module, "HAS_WILD_TABLES", 1) < 0))
        Py_CLEAR(module);
#ifdef Py_GIL_DISABLED
    /* Calls share only what `bind` sets at import, and the switch that tests set for AVX2. */
    if (module && PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED) < 0)
        Py_CLEAR(module);
#endif
    return module;
}
