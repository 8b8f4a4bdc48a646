/* Single hands, from Python. */
#include "bindings.h"

#include <string.h>

/* The 52 cards are made once, so a card is known by its address, with no call into Python. */
enum { ADDRESS_BITS = 10, ADDRESS_SLOTS = 1 << ADDRESS_BITS };
static PyObject *addresses[ADDRESS_SLOTS];
static uint8_t numbers[ADDRESS_SLOTS];

static PyObject *deck, *read_any;

enum { LONGEST_TEXT = 3 * MOST_CARDS };

typedef struct {
    uint64_t word, suits, repeats;
    Py_ssize_t size;
} Hand;

static inline size_t slot_for(PyObject *card)
{
    size_t slot = (uint64_t)(uintptr_t)card * UINT64_C(0x9E3779B97F4A7C15) >> (64 - ADDRESS_BITS);
    while (addresses[slot] && addresses[slot] != card)
        slot = (slot + 1) % ADDRESS_SLOTS;
    return slot;
}

PyObject *py_bind(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *cards, *reader;
    if (!PyArg_ParseTuple(arguments, "O!O", &PyTuple_Type, &cards, &reader))
        return NULL;
    if (PyTuple_Size(cards) != DECK_SIZE)
        return refuse("expected the 52 cards");
    PyObject *old_deck = deck, *old_reader = read_any;
    deck = Py_NewRef(cards);
    read_any = Py_NewRef(reader);
    memset(addresses, 0, sizeof addresses);
    for (int number = 0; number < DECK_SIZE; number++) {
        const size_t slot = slot_for(PyTuple_GetItem(deck, number));
        addresses[slot] = PyTuple_GetItem(deck, number);
        numbers[slot] = (uint8_t)number;
    }
    Py_XDECREF(old_deck);
    Py_XDECREF(old_reader);
    return Py_NewRef(Py_None);
}

static inline void add_card(Hand *hand, long number)
{
    hand->repeats |= hand->suits & CARD_SUITS[number];
    hand->suits |= CARD_SUITS[number];
    hand->word += CARD_WORDS[number];
    hand->size++;
}

/* Adds the cards of a text such as "As Kd" or "AsKd", and lists them too unless `listed` is NULL.
   Returns false for other text. */
static inline bool add_text(Hand *hand, PyObject *text, int *listed)
{
    Py_ssize_t length;
    const unsigned char *at = (const unsigned char *)PyUnicode_AsUTF8AndSize(text, &length);
    if (!at) {
        PyErr_Clear();
        return false;
    }
    if (length > LONGEST_TEXT)
        return false;
    /* The text ends in a NUL, so there is always a second character to look at. */
    for (const unsigned char *end = at + length; at < end; at += 2 + (at[2] == ' ')) {
        const int rank = RANK_LETTERS[at[0]], suit = SUIT_LETTERS[at[1]];
        if (!rank || !suit)
            return false;
        const int number = SUITS * (rank - 1) + suit - 1;
        add_card(hand, number);
        if (listed)
            *listed++ = number;
    }
    return true;
}

static inline bool add_item(Hand *hand, PyObject *item)
{
    const size_t slot = slot_for(item);
    if (addresses[slot]) {
        add_card(hand, numbers[slot]);
        return true;
    }
    if (PyLong_CheckExact(item)) {
        int overflow;
        const long number = PyLong_AsLongAndOverflow(item, &overflow);
        if (number < 0 || number >= DECK_SIZE)
            return false;
        add_card(hand, number);
        return true;
    }
    const Py_ssize_t before = hand->size;
    return PyUnicode_CheckExact(item) && add_text(hand, item, NULL) && hand->size == before + 1;
}

/* Reads the plain ways to write a sound hand. It runs no Python code, so no list can change. */
static inline bool read_hand(Hand *hand, PyObject *cards)
{
    *hand = (Hand){.word = EMPTY_WORD};
    const bool is_list = PyList_CheckExact(cards);
#ifdef Py_GIL_DISABLED
    if (is_list) { /* Without the GIL another thread can change it, so read a copy. */
        PyObject *copy = PyList_AsTuple(cards);
        const bool is_sound = copy && read_hand(hand, copy);
        Py_XDECREF(copy);
        PyErr_Clear();
        return is_sound;
    }
#endif
    if (is_list || PyTuple_CheckExact(cards)) {
        const Py_ssize_t size = Py_SIZE(cards);
        if (size > MOST_CARDS)
            return false;
        for (Py_ssize_t at = 0; at < size; at++)
            if (!add_item(hand, is_list ? PyList_GetItem(cards, at) : PyTuple_GetItem(cards, at)))
                return false;
    } else if (!PyUnicode_CheckExact(cards) || !add_text(hand, cards, NULL)) {
        return false;
    }
    return !hand->repeats && hand->size >= 5 && hand->size <= MOST_CARDS;
}

static inline PyObject *to_integer(uint16_t strength)
{
#ifdef Py_GIL_DISABLED
    return PyLong_FromLong(strength); /* Threads would race to fill a cache. */
#else
    static PyObject *integers[STRONGEST + 1]; /* So that returning a strength allocates nothing. */
    if (!integers[strength])
        integers[strength] = PyLong_FromLong(strength);
    return Py_XNewRef(integers[strength]);
#endif
}

static PyObject *tuple_of_cards(const int *cards, int count)
{
    PyObject *tuple = PyTuple_New(count);
    for (int at = 0; tuple && at < count; at++)
        PyTuple_SetItem(tuple, at, Py_NewRef(PyTuple_GetItem(deck, cards[at])));
    return tuple;
}

PyObject *py_plain_cards(PyObject *Py_UNUSED(module), PyObject *text)
{
    int cards[LONGEST_TEXT / 2];
    Hand hand = {0};
    if (!deck || !PyUnicode_CheckExact(text) || !add_text(&hand, text, cards))
        return Py_NewRef(Py_None);
    return tuple_of_cards(cards, (int)hand.size);
}

PyObject *py_mask_of(PyObject *Py_UNUSED(module), PyObject *cards)
{
    if (!PyTuple_Check(cards))
        return refuse("expected a tuple of cards");
    uint64_t mask = 0;
    for (Py_ssize_t at = 0; at < Py_SIZE(cards); at++) {
        const size_t slot = slot_for(PyTuple_GetItem(cards, at));
        if (!addresses[slot] || mask >> numbers[slot] & 1)
            return PyLong_FromLong(-1);
        mask |= UINT64_C(1) << numbers[slot];
    }
    return PyLong_FromUnsignedLongLong(mask);
}

PyObject *py_strength(PyObject *Py_UNUSED(module), PyObject *cards)
{
    Hand hand;
    for (PyObject *tidied = NULL, *given = cards;;) {
        const bool is_sound = read_hand(&hand, given);
        Py_XDECREF(tidied);
        if (is_sound)
            break;
        if (tidied || !read_any)
            return refuse("expected 5 to 7 different cards");
        /* Python reads all other input, and words the errors. */
        if (!(given = tidied = PyObject_CallFunctionObjArgs(read_any, cards, NULL)))
            return NULL;
    }
    const uint16_t strength =
        rank_word(&RANKINGS[USUAL_RANKING], (int)hand.size, hand.word, hand.suits);
    return to_integer(strength);
}

typedef struct {
    const Ranking *ranking;
    uint64_t hole, board;
    bool two_from_hand;
} Player;

/* Reads the arguments of `best_five` and `rank`. Returns false with an error set. */
static bool read_player(PyObject *const *arguments, Py_ssize_t count, Player *player)
{
    if (count != 4 || !PyLong_Check(arguments[0]) || !PyLong_Check(arguments[1]) ||
        !PyLong_Check(arguments[2]) || !PyLong_Check(arguments[3]))
        return refuse("expected a ranking, two masks and a flag");
    const uint64_t index = PyLong_AsUnsignedLongLongMask(arguments[0]);
    const uint64_t hole = PyLong_AsUnsignedLongLongMask(arguments[1]);
    const uint64_t board = PyLong_AsUnsignedLongLongMask(arguments[2]);
    const bool two_from_hand = PyLong_AsUnsignedLongLongMask(arguments[3]);
    const int own = count_bits(hole), shared = count_bits(board);
    const bool enough = two_from_hand ? own >= 2 && shared >= 3 : own + shared >= 5;
    if (!deck || index >= RANKING_COUNT || hole & board || (hole | board) > WHOLE_DECK || !enough ||
        own + shared > 12)
        return refuse("expected a ranking, and cards enough for a hand");
    *player = (Player){&RANKINGS[index], hole, board, two_from_hand};
    return true;
}

PyObject *py_best_five(PyObject *Py_UNUSED(module), PyObject *const *arguments, Py_ssize_t count)
{
    Player player;
    if (!read_player(arguments, count, &player))
        return NULL;
    uint64_t five;
    const int strength =
        best_five(player.ranking, player.hole, player.board, player.two_from_hand, &five);
    int cards[5], own[5], owned = 0;
    const int shown = strength ? 5 : 0;
    if (shown)
        arrange(player.ranking, strength, five, cards);
    for (int at = 0; at < shown; at++)
        if (player.hole >> cards[at] & 1)
            own[owned++] = cards[at];
    return Py_BuildValue("iiNN", strength, category_of(player.ranking, strength),
                         tuple_of_cards(cards, shown), tuple_of_cards(own, owned));
}

PyObject *py_rank(PyObject *Py_UNUSED(module), PyObject *const *arguments, Py_ssize_t count)
{
    Player player;
    if (!read_player(arguments, count, &player))
        return NULL;
    return PyLong_FromLong(
        best_strength(player.ranking, player.hole, player.board, player.two_from_hand));
}
