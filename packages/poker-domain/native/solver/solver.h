/* The hold'em solver's game, and a pass over it. poker_domain/solver/engine.py explains the words.

   A pass works out what one player's hands are worth. On the way down the tree it carries the
   opponent's reach, and on the way up the player's own values. Each is a row of floats, with one
   for each hand. */
#ifndef SOLVER_H
#define SOLVER_H

#include "ranking/ranking.h"
#include "table.h"

enum { STREETS = 3, RIVER = STREETS - 1, MOST_HANDS = 1326, MOST_MOVES = 16 };
/* The cards of the next street are cut into this many parts, however many threads share them. */
enum { PARTS = 24 };

/* The first two kinds are the players, who have a choice to make. */
typedef enum { FIRST_PLAYER, SECOND_PLAYER, DEAL, FOLD, SHOWDOWN } Kind;

typedef struct {
    float win, tie, loss;
} Payoffs;

/* A street's nodes are in preorder, so a node's first child follows it, and each further child is
   at the `end` of the one before. */
typedef struct {
    Kind kind;
    int moves, end;
    int first_row; /* Of a choice: how many rows come before its own in its player's table. */
    int next;      /* Of a deal: the node on the next street at which play goes on. */
    Payoffs payoffs[2];
} Node;

/* The betting of one street, which is the same whatever the cards: a tree for each line. */
typedef struct {
    Node *nodes;
    int node_count, room, rows[2], deals, largest_tree;
} Betting;

typedef struct {
    uint8_t high, low; /* Its cards. */
    uint16_t strength; /* 0 before the river. */
    uint16_t before;   /* Its place on the board before this one. */
    uint16_t same;     /* The place of the opponent's hand of these cards, or else of their end. */
    uint16_t alike;    /* The place of the first hand that differs only by suits that are alike. */
} Hand;

typedef struct Board {
    uint64_t cards;
    int street;
    float copies; /* It stands for this many boards: those of other suits, or those not sampled. */
    bool has_alike_suits, has_locks;
    int counts[2];
    Hand *hands[2];   /* Those that it does not block, the weakest first, and then an end mark. */
    size_t starts[2]; /* Of each player's table. */
    int child_count;
    struct Board *children;
} Board;

/* A strategy that is held fixed. A hand that is left free has negative chances. */
typedef struct {
    const Board *board;
    const Node *node;
    float *chances; /* Laid out as the node's cells in a table. */
} Lock;

typedef struct {
    Betting betting[STREETS];
    Board root;
    int counts[2];
    uint16_t place_in_range[2][DECK_SIZE][DECK_SIZE]; /* By a hand's high and low card. */
    size_t cells;                                     /* In the regrets, and in the averages. */
    bool is_wide;
    int lock_count;
    Lock *locks;
} Game;

typedef enum { UPDATE, FOLLOW_AVERAGE, BEST_REPLY } Mode;

typedef struct {
    const Game *game;
    Table regrets, averages;
    Mode mode;
    int player;
    float regret_discount, average_step;
} Pass;

/* Room for one thread to go through the nodes from `first` to `end`, on one board. */
typedef struct {
    const Board *board;
    const Node *nodes;
    int first, end, stride;
    float *rows;   /* One for each node. */
    float **reach; /* For each node, the row that holds the opponent's reach. */
    float *dealt;  /* A row for each deal, summed over the next street's cards. */
    float *scratch;
} Street;

/* Rows are filled up to whole blocks, with room for the end mark. */
static inline int padded(int hands) { return (hands + BLOCK) / BLOCK * BLOCK; }

static inline float *row_of(const Street *street, int node)
{
    return street->rows + (size_t)(node - street->first) * (size_t)street->stride;
}

static inline int place_in_range(const Game *game, int player, Hand hand)
{
    return game->place_in_range[player][hand.high][hand.low];
}

/* cfr.c */
void descend(const Pass *pass, Street *street);
void ascend(const Pass *pass, Street *street);
void write_average_strategy(const Pass *pass, Street *street, float *chances);

/* showdown.c */
void value_endings(const Pass *pass, Street *street);

/* streets.c. Those that return false have run out of memory. */
bool open_street(const Game *game, Street *street, int index, int nodes, int parts);
void close_street(Street *street);
void begin_pass(const Pass *pass, Street *street, const float *reach);
bool deal_parts(const Pass *pass, Street *street, int first_part, int end_part);
void end_pass(const Pass *pass, Street *street, float *values);

/* boards.c. `alike_suits` gives, for each suit, the lowest that is like it. */
bool list_hands(Board *board, const Board *before, const Ranking *ranking,
                const uint8_t alike_suits[4]);
void free_board(Board *board);

#endif
