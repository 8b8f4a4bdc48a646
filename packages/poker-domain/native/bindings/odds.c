/* Spots from Python, and tallies back to it. The work between runs without the GIL. */
#include "bindings.h"

#include "odds/odds.h"

enum { MOST_OPTIONS = 1 << 20 };

static const uint64_t JOKERS = (UINT64_C(1) << LARGEST_DECK) - (UINT64_C(1) << DECK_SIZE);

static void release(Spot *spot)
{
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        PyMem_Free(spot->holdings[seat].options);
        PyMem_Free(spot->holdings[seat].group_starts);
    }
}

static bool read_group(PyObject *group, Holding *holding, uint64_t deck)
{
    PyObject *cards, *weight;
    for (Py_ssize_t at = 0; PyDict_Next(group, &at, &cards, &weight);) {
        if (!PyLong_CheckExact(cards) || !PyFloat_CheckExact(weight))
            return refuse("expected a weight for each mask");
        const Option option = {PyLong_AsUnsignedLongLongMask(cards), PyFloat_AsDouble(weight)};
        if (option.cards & ~deck || count_bits(option.cards) != holding->missing ||
            !(option.weight > 0 && option.weight <= 1))
            return refuse("expected options that fill the hand from the deck");
        holding->options[holding->option_count++] = option;
    }
    return true;
}

static bool read_holding(PyObject *given, Holding *holding, const Spot *spot)
{
    unsigned long long known;
    PyObject *groups;
    if (!PyTuple_Check(given))
        return refuse("expected a holding");
    if (!PyArg_ParseTuple(given, "KO!", &known, &PyTuple_Type, &groups))
        return false;
    holding->known = known;
    holding->missing = spot->hand_size - count_bits(known);
    holding->group_count = (size_t)PyTuple_Size(groups);

    size_t options = 0;
    for (size_t at = 0; at < holding->group_count; at++) {
        PyObject *group = PyTuple_GetItem(groups, (Py_ssize_t)at);
        const size_t size = PyDict_Check(group) ? (size_t)PyDict_Size(group) : 0;
        if (!size || (options += size) > MOST_OPTIONS)
            return refuse("expected groups of options");
        holding->largest_group = size > holding->largest_group ? size : holding->largest_group;
    }
    holding->options = PyMem_Calloc(options, sizeof(Option));
    holding->group_starts = PyMem_Calloc(holding->group_count + 1, sizeof(size_t));
    if (!holding->options || !holding->group_starts)
        return PyErr_NoMemory();
    for (size_t at = 0; at < holding->group_count; at++) {
        if (!read_group(PyTuple_GetItem(groups, (Py_ssize_t)at), holding, spot->deck))
            return false;
        holding->group_starts[at + 1] = holding->option_count;
    }
    return true;
}

static bool has_sound_rules(Spot *spot, int high, int low)
{
    if (spot->hand_size < 2 || spot->hand_size > MOST_CARDS)
        return false;
    if (spot->board_size != BOARD_SIZE && (spot->board_size != 0 || spot->two_from_hand))
        return false;
    if (spot->must_discard && (!spot->board_size || spot->two_from_hand))
        return false;
    const int kept = spot->must_discard ? 2 : spot->hand_size;
    const int size = spot->two_from_hand ? 5 : kept + spot->board_size;
    spot->high = ranking_at(high, size);
    spot->low = ranking_at(low, size);
    if (!spot->high || (!spot->low && low != NO_RANKING))
        return false;
    if (spot->wild || spot->must_discard)
        return spot->high->wild_by_flush && size != 6 && !spot->low && !spot->by_hand;
    if (spot->two_from_hand && (!spot->high->by_triple || (spot->low && !spot->low->by_triple)))
        return false;
    /* Python sends other spots to the rule book: see `tables_can_finish`. */
    return !spot->board_size || (spot->high->by_flush && spot->hand_size < MOST_CARDS &&
                                 (spot->two_from_hand || !spot->low));
}

/* Returns how many cards are to be dealt, or -1 with an error set. Release the spot either way. */
static int read_spot(PyObject *given, Spot *spot)
{
    int high, low, two_from_hand, by_hand, must_discard;
    unsigned long long board, deck, wild;
    PyObject *holdings, *rules;
    if (!PyArg_ParseTuple(given, "iipiiKKO!OKpp", &high, &low, &two_from_hand, &spot->hand_size,
                          &spot->board_size, &board, &deck, &PyTuple_Type, &holdings, &rules, &wild,
                          &must_discard, &by_hand))
        return -1;
    spot->two_from_hand = two_from_hand;
    spot->by_hand = by_hand;
    spot->must_discard = must_discard;
    spot->wild = wild;
    spot->board = board;
    spot->deck = deck;
    const Py_ssize_t seats = PyTuple_Size(holdings);
    bool is_sound = has_sound_rules(spot, high, low) && seats >= 1 && seats <= MOST_PLAYERS &&
                    count_bits(board) <= spot->board_size && !(board & deck) &&
                    (!by_hand || (seats > 1 && spot->hand_size == 2));

    int missing = is_sound ? spot->board_size - count_bits(board) : 0;
    uint64_t seen = board | deck;
    for (; is_sound && spot->seats < seats; spot->seats++) {
        Holding *holding = &spot->holdings[spot->seats];
        if (!read_holding(PyTuple_GetItem(holdings, spot->seats), holding, spot))
            return -1;
        is_sound = holding->missing >= 0 && !(holding->known & seen);
        seen |= holding->known;
        missing += holding->missing;
    }
    if (is_sound && !(seen & ~(WHOLE_DECK | (wild & JOKERS))) && missing <= count_bits(deck))
        return missing;
    refuse("expected a spot that one deck can finish");
    return -1;
}

static bool append(PyObject *list, double value)
{
    PyObject *number = PyFloat_FromDouble(value);
    const bool is_added = number && PyList_Append(list, number) == 0;
    Py_XDECREF(number);
    return is_added;
}

static bool append_sums(PyObject *list, const SeatTally *sums)
{
    return append(list, sums->wins) && append(list, sums->ties) && append(list, sums->units) &&
           append(list, sums->squares);
}

/* Lays the tally out flat, in the order that engine/interface.py gives. */
static PyObject *list_tally(const Tally *tally, int seats)
{
    PyObject *list = PyList_New(0);
    bool is_whole = list && append(list, tally->total) && append(list, tally->attempts) &&
                    append(list, tally->related_pairs);
    for (int seat = 0; is_whole && seat < seats; seat++)
        is_whole = append_sums(list, &tally->seats[seat]);
    for (int category = 0; is_whole && seats == 1 && category < CATEGORIES; category++)
        is_whole = append(list, tally->categories[category]);
    for (int at = 0; is_whole && tally->hands && at < TWO_CARD_HANDS; at++)
        is_whole = append_sums(list, &tally->hands[at].won) && append(list, tally->hands[at].total);
    if (!is_whole)
        Py_CLEAR(list);
    return list;
}

typedef struct {
    enum { COUNT, WALK, SAMPLE } method;
    unsigned long long start, stop, seed, deals, attempts;
    const uint8_t *draws;
    Py_ssize_t draw_count;
} Request;

static bool can_serve(const Request *request, const Spot *spot, int missing)
{
    double seatings = 1;
    size_t options = 0;
    for (int seat = 0; seat < spot->seats; seat++) {
        seatings *= (double)spot->holdings[seat].largest_group;
        options += spot->holdings[seat].option_count;
    }
    if (request->method == COUNT)
        return spot->board_size && !spot->wild && !spot->must_discard && seatings >= 1 &&
               seatings <= MOST_SEATINGS;
    if (request->method == SAMPLE)
        return true;
    for (Py_ssize_t at = 0; at < request->draw_count; at++)
        if (request->draws[at] >= count_bits(spot->deck) - at)
            return false;
    return !options && request->draw_count == missing;
}

static PyObject *serve(PyObject *given, const Request *request)
{
    Spot spot = {0};
    Tally tally = {0};
    PyObject *result = NULL;
    const int missing = read_spot(given, &spot);
    if (missing >= 0 && !can_serve(request, &spot, missing)) {
        refuse("this method cannot finish this spot");
    } else if (missing >= 0 && spot.by_hand &&
               !(tally.hands = PyMem_Calloc(TWO_CARD_HANDS, sizeof *tally.hands))) {
        PyErr_NoMemory();
    } else if (missing >= 0) {
        PyThreadState *state = PyEval_SaveThread();
        bool done;
        if (request->method == COUNT)
            done = count(&spot, request->start, request->stop, &tally);
        else if (request->method == WALK)
            done = walk(&spot, request->draws, request->deals, &tally);
        else
            done = sample(&spot, request->seed, request->deals, request->attempts, &tally);
        PyEval_RestoreThread(state);
        result = done ? list_tally(&tally, spot.seats) : PyErr_NoMemory();
    }
    PyMem_Free(tally.hands);
    release(&spot);
    return result;
}

PyObject *py_count(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *spot;
    Request request = {.method = COUNT};
    if (!PyArg_ParseTuple(arguments, "O!KK", &PyTuple_Type, &spot, &request.start, &request.stop))
        return NULL;
    return serve(spot, &request);
}

PyObject *py_walk(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *spot;
    Request request = {.method = WALK};
    if (!PyArg_ParseTuple(arguments, "O!y#K", &PyTuple_Type, &spot, &request.draws,
                          &request.draw_count, &request.deals))
        return NULL;
    return serve(spot, &request);
}

PyObject *py_sample(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *spot;
    Request request = {.method = SAMPLE};
    if (!PyArg_ParseTuple(arguments, "O!KKK", &PyTuple_Type, &spot, &request.seed, &request.deals,
                          &request.attempts))
        return NULL;
    return serve(spot, &request);
}
