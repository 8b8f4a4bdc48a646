/* The solver's game, built from the tree and the boards that Python gives. */
#include "solver_bindings.h"

enum { DEEPEST = 1000, MOST_NODES = 1 << 28 };

static bool out_of_memory(void) { return PyErr_NoMemory(); }

static int add_node(Betting *betting)
{
    if (betting->node_count == betting->room) {
        const int room = 2 * betting->room + 64;
        Node *nodes =
            room < MOST_NODES ? realloc(betting->nodes, (size_t)room * sizeof(Node)) : NULL;
        if (!nodes)
            return out_of_memory(), -1;
        betting->nodes = nodes, betting->room = room;
    }
    return betting->node_count++;
}

/* Reads a `Branch`, and all that follows it. */
static bool read_tree(Game *game, PyObject *given, int street, int depth)
{
    Node node = {0};
    Payoffs *first = &node.payoffs[0], *second = &node.payoffs[1];
    PyObject *children;
    int kind;
    if (!PyTuple_Check(given) || depth > DEEPEST)
        return refuse("expected a branch");
    if (!PyArg_ParseTuple(given, "iO!((fff)(fff))", &kind, &PyTuple_Type, &children, &first->win,
                          &first->tie, &first->loss, &second->win, &second->tie, &second->loss))
        return false;
    const Py_ssize_t count = PyTuple_Size(children);
    const bool is_choice =
        (kind == FIRST_PLAYER || kind == SECOND_PLAYER) && count && count <= MOST_MOVES;
    const bool is_ending = (kind == FOLD || (kind == SHOWDOWN && street == RIVER)) && !count;
    if (!is_choice && !is_ending && !(kind == DEAL && street < RIVER && count == 1))
        return refuse("expected a choice, a deal or an ending");

    Betting *betting = &game->betting[street];
    const int at = add_node(betting);
    if (at < 0)
        return false;
    node.kind = (Kind)kind;
    if (is_choice) {
        node.moves = (int)count, node.first_row = betting->rows[kind];
        betting->rows[kind] += node.moves;
    } else if (kind == DEAL) {
        node.next = betting[1].node_count;
        betting->deals++;
    }
    for (Py_ssize_t child = 0; child < count; child++)
        if (!read_tree(game, PyTuple_GetItem(children, child), street + (kind == DEAL), depth + 1))
            return false;
    node.end = betting->node_count;
    betting->largest_tree = Py_MAX(betting->largest_tree, node.end - at);
    betting->nodes[at] = node;
    return true;
}

/* Reads a `Runout`, and all that may follow it. */
static bool read_board(Game *game, PyObject *given, Board *board, const Board *before,
                       const Ranking *ranking)
{
    unsigned long long cards;
    uint8_t suits[4];
    PyObject *children;
    if (!PyTuple_Check(given))
        return refuse("expected a runout");
    if (!PyArg_ParseTuple(given, "Kf(bbbb)O!", &cards, &board->copies, suits, suits + 1, suits + 2,
                          suits + 3, &PyTuple_Type, &children))
        return false;
    board->cards = cards, board->street = count_bits(cards) - 3;
    const Py_ssize_t count = PyTuple_Size(children);
    const bool follows =
        board == &game->root || (board->street == before->street + 1 && !(before->cards & ~cards));
    if (cards & ~WHOLE_DECK || board->street < 0 || board->street > RIVER || !follows ||
        count > (board->street < RIVER ? DECK_SIZE : 0) ||
        (suits[0] | suits[1] | suits[2] | suits[3]) > 3)
        return refuse("expected a board with one more card");
    /* A later river has no cards to stand for, so there the suits need not be kept alike. */
    const bool are_alike = memcmp(suits, "\0\1\2\3", 4) != 0;
    board->has_alike_suits = are_alike && (count || board == &game->root);
    board->children = calloc((size_t)count + 1, sizeof(Board));
    if (!board->children || !list_hands(board, before, ranking, suits))
        return out_of_memory();
    for (int player = 0; player < 2; player++) {
        board->starts[player] = game->cells;
        game->cells += (size_t)game->betting[board->street].rows[player] *
                       (size_t)padded(board->counts[player]);
    }
    while (board->child_count < count) {
        const int child = board->child_count++;
        if (!read_board(game, PyTuple_GetItem(children, child), &board->children[child], board,
                        ranking))
            return false;
    }
    return true;
}

static bool read_range(Game *game, PyObject *masks, int player, Hand *hands)
{
    if (PyTuple_Size(masks) > MOST_HANDS)
        return refuse("expected a range");
    game->counts[player] = (int)PyTuple_Size(masks);
    for (int at = 0; at < game->counts[player]; at++) {
        const uint64_t cards = PyLong_AsUnsignedLongLongMask(PyTuple_GetItem(masks, at));
        if (cards & ~WHOLE_DECK || count_bits(cards) != 2)
            return refuse("expected a hand of two cards");
        hands[at] = (Hand){.high = (uint8_t)lowest_bit(cards & (cards - 1)),
                           .low = (uint8_t)lowest_bit(cards)};
        game->place_in_range[player][hands[at].high][hands[at].low] = (uint16_t)at;
    }
    return true;
}

bool follow_path(Game *game, const char *path, Py_ssize_t length, Board **board, int *at)
{
    *board = &game->root, *at = 0;
    for (Py_ssize_t step = 0; step < length; step++) {
        const Node *nodes = game->betting[(*board)->street].nodes, node = nodes[*at];
        const int child = (uint8_t)path[step];
        if (child >= (node.kind == DEAL ? (*board)->child_count : node.moves))
            return refuse("expected a path in the tree");
        if (node.kind == DEAL) {
            *board = &(*board)->children[child], *at = node.next;
            continue;
        }
        ++*at;
        for (int move = 0; move < child; move++)
            *at = nodes[*at].end;
    }
    return true;
}

static bool read_lock(Game *game, PyObject *given, Lock *lock)
{
    const char *path, *chances;
    Py_ssize_t length, size;
    Board *board;
    int at;
    if (!PyTuple_Check(given))
        return refuse("expected a lock");
    if (!PyArg_ParseTuple(given, "y#y#", &path, &length, &chances, &size) ||
        !follow_path(game, path, length, &board, &at))
        return false;
    const Node *node = &game->betting[board->street].nodes[at];
    if (!node->moves ||
        (size_t)size != (size_t)(node->moves * game->counts[node->kind]) * sizeof(float))
        return refuse("expected a chance for each move and hand");
    const int player = (int)node->kind, hands = board->counts[player];
    *lock = (Lock){board, node, calloc((size_t)(node->moves * padded(hands)), sizeof(float))};
    if (!lock->chances)
        return out_of_memory();
    for (int move = 0; move < node->moves; move++)
        for (int hand = 0; hand < hands; hand++) {
            const int place = move * game->counts[player] +
                              place_in_range(game, player, board->hands[player][hand]);
            memcpy(lock->chances + cell_of(node->moves, move, (size_t)hand),
                   chances + place * sizeof(float), sizeof(float));
        }
    return board->has_locks = true;
}

static bool read_game(Game *game, PyObject *arguments)
{
    int ranking, street, is_wide;
    PyObject *first, *second, *tree, *boards, *locks;
    if (!PyArg_ParseTuple(arguments, "iO!O!iOOO!p", &ranking, &PyTuple_Type, &first, &PyTuple_Type,
                          &second, &street, &tree, &boards, &PyTuple_Type, &locks, &is_wide))
        return false;
    if (!ranking_at(ranking, 7) || street < 0 || street > RIVER)
        return refuse("expected a ranking and a street");
    game->is_wide = is_wide;
    Hand hands[2][MOST_HANDS];
    if (!read_range(game, first, 0, hands[0]) || !read_range(game, second, 1, hands[1]) ||
        !read_tree(game, tree, street, 0))
        return false;
    const Board ranges = {.counts = {game->counts[0], game->counts[1]},
                          .hands = {hands[0], hands[1]}};
    if (!read_board(game, boards, &game->root, &ranges, ranking_at(ranking, 7)))
        return false;
    if (game->root.street != street)
        return refuse("expected the board of the tree's first street");
    if (!(game->locks = calloc((size_t)PyTuple_Size(locks) + 1, sizeof(Lock))))
        return out_of_memory();
    for (; game->lock_count < PyTuple_Size(locks); game->lock_count++)
        if (!read_lock(game, PyTuple_GetItem(locks, game->lock_count),
                       &game->locks[game->lock_count]))
            return false;
    return true;
}

static void free_game(PyObject *capsule)
{
    Game *game = PyCapsule_GetPointer(capsule, GAME);
    for (int street = 0; street < STREETS; street++)
        free(game->betting[street].nodes);
    for (int at = 0; at < game->lock_count; at++)
        free(game->locks[at].chances);
    free_board(&game->root);
    free(game->locks);
    free(game);
}

PyObject *py_new_game(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    Game *game = calloc(1, sizeof(Game));
    PyObject *capsule = game ? PyCapsule_New(game, GAME, free_game) : PyErr_NoMemory();
    if (!capsule)
        free(game);
    else if (!read_game(game, arguments))
        Py_CLEAR(capsule);
    return capsule;
}
