/* Taking a pass from one street to the next, over every card that may come.

   All the lines that reach a board are played on it together, so that showdown.c can fill its
   lanes. */
#include "solver.h"

#include <stdlib.h>
#include <string.h>

/* The river's lines are taken in groups of about so many nodes, whose rows stay in the cache. */
enum { RIVER_GROUP = 192, CACHE_LINE = 64 };

bool open_street(const Game *game, Street *street, int index, int nodes, int parts)
{
    const Betting *betting = &game->betting[index];
    const int stride = padded(game->counts[game->counts[1] > game->counts[0]]);
    const size_t scratch = 2 * LANES + 1;
    const size_t dealt = (size_t)parts * (size_t)betting->deals,
                 rows = (size_t)nodes + dealt + scratch;
    const size_t pointers = (size_t)nodes * sizeof(float *);
    char *room = malloc(pointers + CACHE_LINE + rows * (size_t)stride * sizeof(float));
    *street = (Street){.nodes = betting->nodes, .stride = stride, .reach = (float **)room};
    if (!room)
        return false;
    street->scratch = (float *)(room + pointers + (0 - (uintptr_t)(room + pointers)) % CACHE_LINE);
    street->dealt = street->scratch + scratch * (size_t)stride;
    street->rows = street->dealt + dealt * (size_t)stride;
    return true;
}

void close_street(Street *street) { free(street->reach); }

static size_t dealt_size(const Pass *pass, const Street *street)
{
    return (size_t)pass->game->betting[street->board->street].deals * (size_t)street->stride;
}

static int next_deal(const Street *street, int at)
{
    while (at < street->end && street->nodes[at].kind != DEAL)
        at++;
    return at;
}

/* Gives hands that are alike the mean of their values. That adds in the boards which were not
   played, and keeps rounding from ever telling such hands apart. */
static void share_among_alike(const Pass *pass, const Street *street, float *values)
{
    const Hand *hands = street->board->hands[pass->player];
    const int count = street->board->counts[pass->player];
    float *sums = street->scratch, *sizes = sums + count;
    memset(sums, 0, 2 * (size_t)count * sizeof(float));
    for (int at = 0; at < count; at++)
        sums[hands[at].alike] += values[at], sizes[hands[at].alike]++;
    for (int at = 0; at < count; at++)
        values[at] = sums[hands[at].alike] / sizes[hands[at].alike];
}

/* The way up, once the later streets are summed in `dealt`. */
static void finish_street(const Pass *pass, Street *street)
{
    value_endings(pass, street);
    const float *dealt = street->dealt;
    for (int at = street->first; at < street->end; at++) {
        if (street->nodes[at].kind == DEAL) {
            memcpy(row_of(street, at), dealt, (size_t)street->stride * sizeof(float));
            dealt += street->stride;
        }
        if (street->board->has_alike_suits && !street->nodes[at].moves)
            share_among_alike(pass, street, row_of(street, at));
    }
    ascend(pass, street);
}

static void play_board(const Pass *pass, const Street *before, Street *street, float *sums);

static void play_street(const Pass *pass, Street *street)
{
    descend(pass, street);
    memset(street->dealt, 0, dealt_size(pass, street) * sizeof(float));
    for (int child = 0; child < street->board->child_count; child++) {
        street[1].board = &street->board->children[child];
        play_board(pass, street, street + 1, street->dealt);
    }
    finish_street(pass, street);
}

static void carry_reach(const Pass *pass, const float *before, Street *street, int root)
{
    const Hand *hands = street->board->hands[!pass->player];
    const int count = street->board->counts[!pass->player];
    float *reach = row_of(street, root);
    memset(reach + padded(count) - BLOCK, 0, BLOCK * sizeof(float));
    for (int at = 0; at < count; at++)
        reach[at] = before[hands[at].before];
    street->reach[root - street->first] = reach;
}

static void carry_values(const Pass *pass, const Street *street, int root, float *sums)
{
    const Board *board = street->board;
    const Hand *hands = board->hands[pass->player];
    const float *values = row_of(street, root);
    /* The card could have been any but those of the earlier board and of the two hands. */
    const float chance = board->copies / (float)(DECK_SIZE - (count_bits(board->cards) - 1) - 4);
    for (int at = 0, count = board->counts[pass->player]; at < count; at++)
        sums[hands[at].before] += chance * values[at];
}

/* Plays on `street`'s board each line that ends in a deal on the street before. */
static void play_board(const Pass *pass, const Street *before, Street *street, float *sums)
{
    for (int deal = next_deal(before, before->first); deal < before->end;) {
        street->first = street->end = before->nodes[deal].next;
        do {
            carry_reach(pass, before->reach[deal - before->first], street, street->end);
            street->end = street->nodes[street->end].end;
            deal = next_deal(before, deal + 1);
        } while (deal < before->end &&
                 (street->board->street < RIVER || street->end - street->first < RIVER_GROUP));
        play_street(pass, street);
        for (int root = street->first; root < street->end; root = street->nodes[root].end) {
            carry_values(pass, street, root, sums);
            sums += before->stride;
        }
    }
}

void begin_pass(const Pass *pass, Street *street, const float *reach)
{
    const int other = !pass->player;
    float *row = row_of(street, street->first);
    memset(row, 0, (size_t)street->stride * sizeof(float));
    for (int at = 0; at < street->board->counts[other]; at++)
        row[at] = reach[place_in_range(pass->game, other, street->board->hands[other][at])];
    street->reach[0] = row;
    descend(pass, street);
}

/* Each part has sums of its own, so threads can take parts at the same time. */
bool deal_parts(const Pass *pass, Street *street, int first_part, int end_part)
{
    Street later[STREETS] = {{0}};
    bool has_room = true;
    const int next = street->board->street + 1, cards = street->board->child_count;
    for (int index = next; index < STREETS; index++) {
        const Betting *betting = &pass->game->betting[index];
        const int nodes =
            index == RIVER ? RIVER_GROUP + betting->largest_tree : betting->node_count;
        has_room &= open_street(pass->game, &later[index], index, nodes, 1);
    }
    for (int part = first_part; has_room && part < end_part; part++) {
        float *sums = street->dealt + (size_t)part * dealt_size(pass, street);
        memset(sums, 0, dealt_size(pass, street) * sizeof(float));
        for (int child = part * cards / PARTS; child < (part + 1) * cards / PARTS; child++) {
            later[next].board = &street->board->children[child];
            play_board(pass, street, &later[next], sums);
        }
    }
    for (int index = next; index < STREETS; index++)
        close_street(&later[index]);
    return has_room;
}

void end_pass(const Pass *pass, Street *street, float *values)
{
    const size_t size = dealt_size(pass, street);
    for (size_t part = 1; part < PARTS; part++)
        for (size_t at = 0; at < size; at++)
            street->dealt[at] += street->dealt[part * size + at];
    finish_street(pass, street);
    const Hand *hands = street->board->hands[pass->player];
    for (int at = 0; at < street->board->counts[pass->player]; at++)
        values[place_in_range(pass->game, pass->player, hands[at])] = street->rows[at];
}
