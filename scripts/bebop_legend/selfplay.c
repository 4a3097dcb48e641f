/* Self-play and temporal-difference learning. __main__.py compiles this and calls the functions that are not static. */

#include "game.h"
#include "features.h"
#include "network.h"

enum { MOST_CHOICES = 160, MOST_STEPS = 320, REPLAY = 1 << 17, BATCH = 256, INSTA_HEXES = 3 };
enum { ROWS = sizeof(Network) / sizeof(Row) };
static const float LAMBDA = 0.85f;

/* `state` is the position as the choice leaves it, before any draw or roll. */
typedef struct { int kind, piece, spot; Values values; float merit; } Choice;
enum { CLAIMING, BOOKING, ROLLING, TAKING };

static Pass pass;

/* A seat's lead over a soft maximum of the others, which orders positions by its chance of winning. */
static float merit(const State *s, Values values, int seat) {
    float bookings = 0, odds = 0;
    if (s->board->players == 2) return 2 * values.of[seat];
    EACH(other, s->board->players) bookings += s->left[other] + size(s->open[other]);
    float spread = 2 + 2.2f * sqrtf(bookings / s->board->players);
    EACH(other, s->board->players) if (other != seat) odds += expf(values.of[other] / spread);
    return values.of[seat] - spread * logf(odds);
}

static Values fresh_value(const Network *net, const State *s) {
    static Survey v;
    survey(s, &v);
    return evaluate(net, s, &v, &pass, 0);
}

static int is_repeat(const int8_t *hand, int place) {
    return hand[place] == NONE || (place > 0 && hand[place] == hand[0]) || (place > 1 && hand[place] == hand[1]);
}

/* The network's value, but an Insta-Book is booked first. */
static Values value(const Network *net, const State *s, const Survey *v) {
    if (s->phase != INSTA) return evaluate(net, s, v, &pass, 1);
    Values best = {0};
    float most = -1e9f;
    EACH(place, HAND) if (!is_repeat(s->hands[s->active], place)) {
        State after = *s;
        book(&after, place, s->latest);
        Values values = fresh_value(net, &after);
        if (merit(s, values, s->active) > most) most = merit(s, best = values, s->active);
    }
    return best;
}

static int by_merit(const void *a, const void *b) {
    return (((Choice *)a)->merit < ((Choice *)b)->merit) - (((Choice *)a)->merit > ((Choice *)b)->merit);
}

static Choice rated(const State *s, int kind, int piece, int spot, Values values) {
    return (Choice){kind, piece, spot, values, merit(s, values, s->active)};
}

/* `second` is the hex for a Double Claim's other seat. */
static Choice claiming(const Network *net, const State *s, const Survey *v, int tile, int spot, int second) {
    State after = *s;
    claim(&after, tile, spot);
    if (tile == INSTA_BOOK) keep_dice(&after);
    if (after_reroll(&after) == SECOND_CLAIM && second != NONE && after.supply[s->active][BASIC]) claim(&after, BASIC, second);
    return rated(s, CLAIMING, tile, spot, value(net, &after, v));
}

static int claims(const Network *net, const State *s, const Survey *v, Choice *found) {
    static const int CHEAPEST_FIRST[] = {BASIC, VIP, BACKSTAGE_PASS, BOOT, DOUBLE_CLAIM, INSTA_BOOK};
    const int8_t *supply = s->supply[s->active];
    int count = 0, plain = 0;
    while (!supply[CHEAPEST_FIRST[plain]]) plain++;
    plain = CHEAPEST_FIRST[plain];
    EACH_HEX(spot, s->empty) found[count++] = claiming(net, s, v, plain, spot, NONE);
    qsort(found, count, sizeof *found, by_merit);
    int hexes = count;
    EACH(tile, TILES) if (supply[tile]) {
        int tries = tile == plain ? 0 : min(hexes, tile == INSTA_BOOK ? INSTA_HEXES : 1);
        EACH(i, tries) found[count++] = claiming(net, s, v, tile, found[i].spot, hexes > 1 ? found[1].spot : NONE);
        EACH_HEX(spot, power(s, s->active, tile)) found[count++] = claiming(net, s, v, tile, spot, NONE);
    }
    return count;
}

/* The active player's choices in a position as it sees it. `faces` gets the values of each reroll's results. */
static int choices(const Network *net, const State *s, Choice *found, Values faces[HAND][FEATURES]) {
    Survey v;
    State after;
    const int8_t *hand = s->hands[s->active];
    int count = 0;
    survey(s, &v);
    if ((s->phase == TURN || s->phase == SECOND_CLAIM) && can_claim(s, s->active)) count = claims(net, s, &v, found);
    if (s->phase == TURN || s->phase == INSTA) {
        EACH_HEX(spot, s->phase == TURN ? s->open[s->active] : ONLY(s->latest)) EACH(place, HAND) if (!is_repeat(hand, place)) {
            after = *s, book(&after, place, spot);
            found[count++] = rated(s, BOOKING, place, spot, fresh_value(net, &after));
        }
    }
    if (s->phase == TAKE) for (int die = NONE; die < DICE; die++) if (die == NONE ? in_bag(s) : s->queue[die]) {
        after = *s, take(&after, die);
        found[count++] = rated(s, TAKING, die, 0, value(net, &after, &v));
    }
    if (s->phase == REROLL) {
        after = *s, keep_dice(&after);
        found[count++] = rated(s, ROLLING, NONE, 0, value(net, &after, &v));
        EACH(place, HAND) if (!is_repeat(hand, place)) {
            Values mean = {0};
            EACH(face, FEATURES) {
                State rolled = after;
                int die = rolled.hands[s->active][place] = hand[place] / FEATURES * FEATURES + face;
                faces[place][face] = die == hand[place] ? found[0].values : value(net, &rolled, &v);
                EACH(seat, SEATS) mean.of[seat] += faces[place][face].of[seat] / FEATURES;
            }
            found[count++] = rated(s, ROLLING, place, 0, mean);
        }
    }
    return count;
}

/* Plays a choice that is `noise` points from the best, or so. It gives the position before any draw, and adds to
   `lost` what the noise and the roll cost each seat, which keeps them out of the targets. */
static State step(const Network *net, State *s, float noise, Values *lost) {
    Choice found[MOST_CHOICES];
    Values faces[HAND][FEATURES];
    int seat = s->active;
    State seen = seen_by(*s, seat);
    int count = choices(net, &seen, found, faces);
    Choice *best = found, *chosen = found;
    float most = -1e9f;
    EACH(i, count) {
        float drawn = found[i].merit - noise * log(-log(uniform()));
        if (drawn > most) most = drawn, chosen = &found[i];
        if (found[i].merit > best->merit) best = &found[i];
    }
    Values got = chosen->values;
    if (chosen->kind == CLAIMING) claim(s, chosen->piece, chosen->spot);
    if (chosen->kind == BOOKING) book(s, chosen->piece, chosen->spot);
    if (chosen->kind == TAKING) take(s, chosen->piece);
    if (chosen->kind == ROLLING) {
        if (chosen->piece != NONE) {
            int face = below(FEATURES);
            s->hands[seat][chosen->piece] = s->hands[seat][chosen->piece] / FEATURES * FEATURES + face;
            got = faces[chosen->piece][face];
        }
        keep_dice(s);
    }
    EACH(other, SEATS) lost->of[other] = best->values.of[other] - got.of[other];
    State before_the_draw = *s;
    if (chosen->kind == TAKING) refill(s, seat, chosen->piece);
    return before_the_draw;
}

static struct { State state; Values target; } replay[REPLAY];
static long stored;

static void self_play(const Network *net, State s, float noise) {
    static State states[MOST_STEPS];
    static Values lost[MOST_STEPS];
    int steps = 0, players = s.board->players;
    for (states[0] = s; s.phase != OVER; steps++) states[steps + 1] = step(net, &s, noise, &lost[steps]);
    EACH(viewer, players == 2 ? 2 : 1) {
        Values next = fresh_value(net, &s), target = next;
        for (int at = steps - 1; at >= 0; at--) {
            State seen = seen_by(states[at], viewer);
            EACH(seat, players) target.of[seat] = lost[at].of[seat] + next.of[seat] + LAMBDA * (target.of[seat] - next.of[seat]);
            next = fresh_value(net, &seen);
            replay[stored % REPLAY].state = seen, replay[stored++ % REPLAY].target = target;
        }
    }
}

/* One step of Adam on a batch from the replay buffer. It gives the mean squared error. */
static float learn(Network *net, float rate) {
    static Network gradient, mean, square;
    static char is_used[ROWS];
    static int steps;
    float loss = 0;
    EACH(sample, BATCH) {
        int at = below(stored < REPLAY ? stored : REPLAY), players = replay[at].state.board->players;
        Values errors = fresh_value(net, &replay[at].state);
        EACH(seat, players) errors.of[seat] -= replay[at].target.of[seat], loss += errors.of[seat] * errors.of[seat] / players;
        backwards(net, &gradient, &pass, players, errors);
    }
    steps++;
    rate *= sqrtf(1 - powf(0.999f, steps)) * fminf(1, steps / 50.f);
    EACH(row, ROWS) {
        float *g = (float *)((Row *)&gradient + row), *m = (float *)((Row *)&mean + row);
        float *v = (float *)((Row *)&square + row), *w = (float *)((Row *)net + row);
        if (!is_used[row] && !(is_used[row] = dot((Row *)g, (Row *)g) > 0)) continue;
        EACH(i, WIDTH) {
            m[i] += 0.1f * (g[i] - m[i]), v[i] += 0.001f * (g[i] * g[i] - v[i]);
            w[i] -= rate * (m[i] / (sqrtf(v[i]) + 0.3f) + 0.02f * w[i]), g[i] = 0;
        }
    }
    return loss / BATCH;
}

float train(Network *net, const State *opening, uint64_t seed, float noise, float rate, int batches) {
    float loss = 0;
    random_state = scrambled(seed);
    self_play(net, *opening, noise);
    EACH(batch, batches) loss += learn(net, rate) / batches;
    return loss;
}

/* Plays a game with one network in that seat and another elsewhere, and gives the scores. */
void duel(const Network *one, const Network *others, int seat, const State *opening, uint64_t seed, int *scores) {
    State s = *opening;
    Values lost;
    random_state = scrambled(seed);
    while (s.phase != OVER) step(s.active == seat ? one : others, &s, 0, &lost);
    EACH(i, SEATS) scores[i] = s.scores[i];
}

void forecast(const Network *net, const State *s, Values *values) { *values = fresh_value(net, s); }
