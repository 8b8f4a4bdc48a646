/* Arrays of hands, from Python. */
#include "bindings.h"

#include "ranking/batch.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

/* The memory is left untouched, so the cost of its first use is shared among the threads. */
PyObject *py_allocate(PyObject *Py_UNUSED(module), PyObject *size)
{
    const Py_ssize_t bytes = PyLong_AsSsize_t(size);
    if (bytes < 0)
        return PyErr_Occurred() ? NULL : refuse("expected a size");
    PyObject *room = PyByteArray_FromStringAndSize(NULL, 0);
    if (room && PyByteArray_Resize(room, bytes) < 0)
        Py_CLEAR(room);
#ifdef MADV_HUGEPAGE
    /* Otherwise a page fault for each 4 KB takes nearly as long as the ranking itself. */
    enum { PAGE = 4096, WORTH_HUGE_PAGES = 1 << 22 };
    if (room && bytes >= WORTH_HUGE_PAGES) {
        char *start = PyByteArray_AsString(room);
        madvise(start + (0 - (uintptr_t)start) % PAGE, (size_t)bytes - PAGE, MADV_HUGEPAGE);
    }
#endif
    return room;
}

static PyObject *rank_buffer(const Py_buffer *cards, bool swapped, const Py_buffer *out)
{
    const Py_ssize_t size = cards->itemsize;
    if (cards->ndim != 2 || !cards->strides || cards->shape[1] < 5 || cards->shape[1] > 7 ||
        (size != 1 && size != 2 && size != 4 && size != 8))
        return refuse("expected rows of 5 to 7 integers");
    if (out->len / 2 != cards->shape[0] || (out->len && (uintptr_t)out->buf % 2))
        return refuse("expected room for one uint16 a row");

    const Rows rows = {
        .start = cards->buf,
        .count = (size_t)cards->shape[0],
        .width = (int)cards->shape[1],
        .item_size = (int)size,
        .row_stride = cards->strides[0],
        .item_stride = cards->strides[1],
        .swapped = swapped,
    };
    PyThreadState *state = PyEval_SaveThread();
    const size_t ranked = rank_rows(&rows, out->buf);
    PyEval_RestoreThread(state);
    return ranked < rows.count ? PyLong_FromSize_t(ranked) : Py_NewRef(Py_None);
}

PyObject *py_rank_rows(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *rows, *result = NULL;
    int swapped;
    Py_buffer cards, out;
    if (!PyArg_ParseTuple(arguments, "Opw*", &rows, &swapped, &out))
        return NULL;
    if (PyObject_GetBuffer(rows, &cards, PyBUF_RECORDS_RO) == 0) {
        result = rank_buffer(&cards, swapped, &out);
        PyBuffer_Release(&cards);
    }
    PyBuffer_Release(&out);
    return result;
}
