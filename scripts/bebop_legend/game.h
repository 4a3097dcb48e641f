/* Bebop's rules at the standard edition's sizes, for self-play only. Python deals each game. */

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define EACH(i, n) for (int i = 0; i < (n); i++)
#define EACH_HEX(spot, set) for (Hexes left = (set), spot; left && (spot = first(left), 1); left &= left - 1)
#define ONLY(spot) ((Hexes)1 << (spot))

typedef unsigned __int128 Hexes;

enum { SEATS = 4, COLOURS = 5, FEATURES = 3, DICE = 15, HAND = 3, STAGES = 20, HEXES = 128, TRACK = 10 };
enum { BASIC, VIP, BACKSTAGE_PASS, INSTA_BOOK, DOUBLE_CLAIM, BOOT, TILES };
enum { TURN, REROLL, TAKE, INSTA, SECOND_CLAIM, OVER };
enum { NONE = -1 };

typedef struct {
    Hexes beside[HEXES], stage_beside[STAGES], needs[STAGES], spaces[STAGES], normal, vip;
    int players, stages, dice, track[TRACK];
} Board;

typedef struct {
    Hexes colours[COLOURS], faces[FEATURES], banners[COLOURS], fans[SEATS], open[SEATS];
    Hexes booked, empty, empty_vip, empty_backstage, safe_from_the_boot;
    const Board *board;
    int16_t scores[SEATS];
    int8_t active, phase, latest, viewer; /* The viewer is NONE unless the other hand is behind a screen. */
    int8_t hands[SEATS][HAND], glimpsed[SEATS][HAND]; /* NONE for an empty place, or a die never seen. */
    int8_t supply[SEATS][TILES], left[SEATS], tokens[SEATS][FEATURES], markers[FEATURES];
    int8_t stage_tokens[STAGES]; /* A bit for each feature. */
    int8_t queue[DICE], bag[COLOURS], tiles[HEXES];
} State;

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int size(Hexes set) { return __builtin_popcountll(set) + __builtin_popcountll(set >> 64); }
static inline int first(Hexes set) {
    return (uint64_t)set ? __builtin_ctzll(set) : 64 + __builtin_ctzll(set >> 64);
}

static uint64_t random_state = 1;
static inline uint64_t scrambled(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}
static double uniform(void) { return ((scrambled(random_state += 0x9e3779b97f4a7c15) >> 11) + .5) * 0x1p-53; }
static int below(int count) { return uniform() * count; }

static Hexes connected(const Board *board, Hexes start, Hexes within) {
    for (Hexes edge = start; edge;) {
        Hexes found = board->beside[first(edge)] & within & ~start;
        edge = (edge & (edge - 1)) | found;
        start |= found;
    }
    return start;
}

/* Counts each seat's dice of that feature, and returns the largest count. */
static int showing(const State *s, Hexes dice, int feature, int counts[SEATS]) {
    int most = 0;
    EACH(seat, s->board->players) most = max(most, counts[seat] = size(dice & s->faces[feature] & s->fans[seat]));
    return most;
}

static int can_claim(const State *s, int seat) { return s->left[seat] && size(s->open[seat]) < 3; }

/* Where that tile may go, other than on an empty normal hex. */
static Hexes power(const State *s, int seat, int tile) {
    Hexes rivals = 0;
    if (!s->supply[seat][tile]) return 0;
    if (tile != BOOT) return tile == VIP ? s->empty_vip : tile == BACKSTAGE_PASS ? s->empty_backstage : 0;
    EACH(other, s->board->players) rivals |= s->open[other];
    return rivals & ~s->open[seat] & ~s->safe_from_the_boot;
}

static void end_turn(State *s) {
    int players = s->board->players, counts[SEATS];
    s->phase = TURN;
    EACH(step, players) {
        s->active = (s->active + 1) % players;
        if (s->left[s->active] || s->open[s->active]) return;
    }
    s->phase = OVER;
    EACH(colour, COLOURS) EACH(feature, FEATURES) {
        int most = showing(s, s->banners[colour], feature, counts);
        EACH(seat, players) if (most && counts[seat] == most) s->scores[seat] += s->tokens[seat][feature];
    }
}

static void claim(State *s, int tile, int spot) {
    Hexes here = ONLY(spot);
    EACH(owner, s->board->players) if (s->open[owner] & here) {
        s->open[owner] ^= here;
        s->supply[owner][s->tiles[spot]]++, s->left[owner]++;
    }
    s->empty &= ~here, s->empty_vip &= ~here, s->empty_backstage &= ~here;
    if (tile == VIP || tile == BACKSTAGE_PASS || tile == BOOT) s->safe_from_the_boot |= here;
    s->supply[s->active][tile]--, s->left[s->active]--;
    s->open[s->active] |= here;
    s->tiles[spot] = tile, s->latest = spot, s->phase = REROLL;
}

/* The phase that follows the reroll. */
static int after_reroll(const State *s) {
    int tile = s->tiles[s->latest];
    return tile == INSTA_BOOK ? INSTA : tile == DOUBLE_CLAIM && can_claim(s, s->active) ? SECOND_CLAIM : TURN;
}

static void keep_dice(State *s) {
    if ((s->phase = after_reroll(s)) == TURN) end_turn(s);
}

static void perform(State *s, int stage) {
    const Board *board = s->board;
    Hexes listeners = 0;
    EACH(c, COLOURS) listeners |= connected(board, s->colours[c] & board->stage_beside[stage], s->colours[c]);
    EACH(feature, FEATURES) if (s->stage_tokens[stage] >> feature & 1) {
        int counts[SEATS], most = showing(s, listeners, feature, counts), leaders = 0;
        if (!most) continue;
        EACH(seat, board->players) leaders += counts[seat] == most;
        EACH(seat, board->players) if (counts[seat] == most) {
            s->scores[seat] += board->track[s->markers[feature]] / leaders;
            s->tokens[seat][feature] += leaders == 1 || seat == s->active;
        }
        s->markers[feature] = min(s->markers[feature] + 1, TRACK - 1);
    }
    s->stage_tokens[stage] = 0;
    s->empty_backstage |= board->spaces[stage];
}

/* Plays the stages that are set off, in the order that pays the active player most. */
static void perform_due(State *s) {
    State before = *s;
    int best = NONE;
    EACH(stage, s->board->stages) if (before.stage_tokens[stage] && !(s->board->needs[stage] & ~s->booked)) {
        State trial = before;
        perform(&trial, stage);
        perform_due(&trial);
        if (trial.scores[s->active] > best) best = trial.scores[s->active], *s = trial;
    }
}

static void book(State *s, int place, int spot) {
    int seat = s->active, colour = s->hands[seat][place] / FEATURES, face = s->hands[seat][place] % FEATURES;
    Hexes here = ONLY(spot), family = connected(s->board, here, s->colours[colour]);
    s->hands[seat][place] = s->glimpsed[seat][place] = NONE;
    s->open[seat] ^= here;
    s->booked |= here, s->fans[seat] |= here, s->colours[colour] |= here, s->faces[face] |= here;
    if (family != here) {
        s->scores[seat] += size(family & s->faces[face]);
        if (size(family) >= size(s->banners[colour])) s->banners[colour] = family;
    }
    perform_due(s);
    s->phase = TAKE;
    if (!s->left[seat]) end_turn(s);
}

static int in_bag(const State *s) { return s->bag[0] + s->bag[1] + s->bag[2] + s->bag[3] + s->bag[4]; }

static int draw(State *s) {
    int colour = 0;
    for (int place = below(in_bag(s)); place >= s->bag[colour];) place -= s->bag[colour++];
    s->bag[colour]--;
    return colour * FEATURES + below(FEATURES);
}

static int free_place(const State *s, int seat) {
    return s->hands[seat][0] == NONE ? 0 : s->hands[seat][1] == NONE ? 1 : 2;
}

/* Takes that die of the queue, or NONE for one from the bag. Nothing is drawn until `refill`. */
static void take(State *s, int die) {
    int place = free_place(s, s->active);
    if (die != NONE) s->queue[die]--, s->hands[s->active][place] = s->glimpsed[s->active][place] = die;
    end_turn(s);
}

static void refill(State *s, int seat, int taken) {
    if (taken == NONE) s->hands[seat][free_place(s, seat)] = draw(s);
    else if (in_bag(s)) s->queue[draw(s)]++;
}

/* With two players, the other hand is only what was glimpsed. */
static State seen_by(State s, int seat) {
    if (s.board->players == 2) s.viewer = seat, memcpy(s.hands[1 - seat], s.glimpsed[1 - seat], HAND);
    return s;
}
