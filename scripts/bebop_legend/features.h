/* The network's inputs. They mirror bots/legend/survey.py and features.py, and __main__.py checks that they agree. */

enum { TOKEN, DIE, TILE, KINDS };
enum { MOST_SLOTS = 12, MOST_VALUES = 64, MOST_POINTS = 8, MOST_FAMILIES = 24, MOST_LINKS = 48 };

/* A row of small numbers about the table, and one about each seat. */
typedef struct { uint8_t table[MOST_SLOTS], seats[SEATS][MOST_SLOTS]; } Item;
static const int TABLE_SLOTS[KINDS + 1] = {6, 7, 2, 3}, SEAT_SLOTS[KINDS + 1] = {8, 8, 7, 3};
enum { CONTEXT = KINDS };

typedef struct { Hexes dice, reach; int colour, size; } Family;
typedef struct { Hexes hexes; int colour, seat, swing; } Link;

typedef struct {
    Hexes zone, access[COLOURS];
    int waiting, leads[FEATURES][SEATS], counts[FEATURES][SEATS], link_count[FEATURES];
    Link links[FEATURES][MOST_LINKS];
} Audience;

typedef struct {
    Hexes zone, paying[FEATURES][MOST_POINTS + 1];
    Family holder, challenger;
    int holds[FEATURES][SEATS], challenges[FEATURES][SEATS];
} Crowd;

/* What follows from the dice on the board alone. */
typedef struct {
    uint64_t id;
    Audience stages[STAGES];
    Crowd colours[COLOURS];
    int tokens_left[FEATURES], banners_led[FEATURES][SEATS], tokens_led[FEATURES][SEATS];
} Survey;

/* The hands and tiles. */
typedef struct {
    Hexes claimable[SEATS];
    int8_t held[SEATS][DICE];
    int faces[SEATS][FEATURES], colours[SEATS]; /* A bit for each colour. */
    Item context;
} Hands;

static inline int clip(int value, int most) { return max(-most, min(most, value)) + most; }

static inline int lead_of(const int *counts, int seat, int players) {
    int most = 0;
    EACH(other, players) if (other != seat) most = max(most, counts[other]);
    return counts[seat] - most;
}

/* 0 to 6 for a lead of -3 to 3, and 7 if nobody has any. */
static void standings(const State *s, Hexes dice, int feature, int *out) {
    int counts[SEATS], most = showing(s, dice, feature, counts);
    EACH(seat, s->board->players) out[seat] = most ? clip(lead_of(counts, seat, s->board->players), 3) : 7;
}
static const int CLOSENESS[8] = {0, 0, 1, 2, 3, 4, 4, 2};

static int survey_colour(const State *s, int colour, Hexes free, Crowd *crowd, Family *families) {
    int count = 0;
    memset(crowd, 0, sizeof *crowd);
    for (Hexes rest = s->colours[colour]; rest; rest ^= families[count++].dice) {
        Hexes dice = connected(s->board, rest & -rest, rest), reach = 0;
        EACH_HEX(spot, dice) reach |= s->board->beside[spot];
        families[count] = (Family){dice, reach & free, colour, size(dice)};
        crowd->zone |= reach & free;
    }
    EACH(i, count) if (families[i].dice == s->banners[colour]) crowd->holder = families[i];
    EACH(i, count) if (families[i].dice != s->banners[colour]) {
        int rank = 2 * families[i].size + !!families[i].reach;
        if (rank > 2 * crowd->challenger.size + !!crowd->challenger.reach) crowd->challenger = families[i];
    }
    EACH_HEX(spot, crowd->zone) {
        Hexes joined = 0;
        EACH(i, count) if (families[i].reach & ONLY(spot)) joined |= families[i].dice;
        EACH(f, FEATURES) crowd->paying[f][min(MOST_POINTS, size(joined & s->faces[f]) + 1)] |= ONLY(spot);
    }
    EACH(f, FEATURES) {
        standings(s, crowd->holder.dice, f, crowd->holds[f]);
        standings(s, crowd->challenger.dice, f, crowd->challenges[f]);
    }
    return count;
}

static void survey_stage(const State *s, int stage, Hexes free, const Family *families, int count, Audience *a) {
    Hexes beside = s->board->stage_beside[stage], listeners = 0;
    int players = s->board->players;
    a->waiting = size(s->board->needs[stage] & free), a->zone = 0;
    EACH(colour, COLOURS) a->access[colour] = beside & free;
    EACH(i, count) if (families[i].dice & beside) {
        listeners |= families[i].dice, a->access[families[i].colour] |= families[i].reach;
    }
    EACH(colour, COLOURS) a->zone |= a->access[colour];
    EACH(f, FEATURES) if (s->stage_tokens[stage] >> f & 1) {
        showing(s, listeners, f, a->counts[f]);
        standings(s, listeners, f, a->leads[f]);
        a->link_count[f] = 0;
        EACH(i, count) {
            Hexes hexes = families[i].reach & a->access[families[i].colour];
            int counts[SEATS];
            if (!hexes || families[i].dice & beside || !(families[i].dice & s->faces[f])) continue;
            showing(s, listeners | families[i].dice, f, counts);
            EACH(seat, players) {
                int swing = lead_of(counts, seat, players) - lead_of(a->counts[f], seat, players);
                if (swing > 0) a->links[f][a->link_count[f]++] = (Link){hexes, families[i].colour, seat, min(3, swing)};
            }
        }
    }
}

static void survey(const State *s, Survey *v) {
    static uint64_t surveys;
    const Board *board = s->board;
    Family families[COLOURS * MOST_FAMILIES];
    Hexes free = board->normal | board->vip;
    int count = 0;
    EACH(stage, board->stages) if (!s->stage_tokens[stage]) free |= board->spaces[stage];
    free &= ~s->booked;
    v->id = ++surveys;
    EACH(f, FEATURES) {
        v->tokens_left[f] = 0;
        EACH(seat, SEATS) v->banners_led[f][seat] = v->tokens_led[f][seat] = 0;
    }
    EACH(colour, COLOURS) {
        count += survey_colour(s, colour, free, &v->colours[colour], families + count);
        EACH(f, FEATURES) EACH(seat, board->players) {
            int standing = v->colours[colour].holds[f][seat];
            v->banners_led[f][seat] += standing >= 3 && standing < 7;
        }
    }
    EACH(stage, board->stages) if (s->stage_tokens[stage]) {
        survey_stage(s, stage, free, families, count, &v->stages[stage]);
        EACH(f, FEATURES) if (s->stage_tokens[stage] >> f & 1) {
            v->tokens_left[f]++;
            EACH(seat, board->players) {
                int standing = v->stages[stage].leads[f][seat];
                v->tokens_led[f][seat] += standing >= 4 && standing < 7;
            }
        }
    }
}

static void read_hands(const State *s, Hands *h) {
    int players = s->board->players, bookings = 0;
    memset(h, 0, sizeof *h);
    EACH(seat, players) {
        int dice = 0, open = size(s->open[seat]), left = s->left[seat];
        int place = (seat - s->active + players) % players;
        if (left) h->claimable[seat] = s->empty | power(s, seat, VIP) | power(s, seat, BACKSTAGE_PASS) | power(s, seat, BOOT);
        EACH(i, HAND) if (s->hands[seat][i] != NONE) {
            int die = s->hands[seat][i];
            dice++, h->held[seat][die]++;
            h->faces[seat][die % FEATURES] |= 1 << die / FEATURES, h->colours[seat] |= 1 << die / FEATURES;
        }
        /* A turn that is as good as over counts from the next seat. */
        int ending = s->phase == TAKE || (s->phase == REROLL && after_reroll(s) == TURN);
        uint8_t *row = h->context.seats[seat];
        row[0] = place ? place - ending : s->phase == TURN ? 0 : !ending ? 4 : s->phase == TAKE ? 5 : 6;
        row[1] = min(open, 3) * 6 + min(left, 5);
        row[2] = min(dice, 3) * 4 + 2 * (s->viewer != NONE && seat != s->viewer) + !!left;
        bookings += open + left;
    }
    h->context.table[0] = min(16, (bookings + players - 1) / players);
    h->context.table[1] = min(8, max(0, size(s->board->normal & ~s->booked) - bookings));
    h->context.table[2] = players - 2;
}

static void token_item(const State *s, const Survey *v, const Hands *h, int stage, int f, Item *item) {
    const Audience *a = &v->stages[stage];
    const Board *board = s->board;
    Hexes needs = board->needs[stage];
    int sooner = 0, queued = 0;
    EACH(other, board->stages) sooner += s->stage_tokens[other] >> f & 1 && v->stages[other].waiting < a->waiting;
    EACH(colour, COLOURS) queued += s->queue[colour * FEATURES + f];
    item->table[0] = min(a->waiting, 7) * 5 + min(size(needs & s->empty), 4);
    item->table[1] = min(board->track[s->markers[f]], 10);
    item->table[2] = min(board->track[min(s->markers[f] + sooner, TRACK - 1)], 10);
    item->table[3] = __builtin_popcount(s->stage_tokens[stage]) - 1;
    item->table[4] = min(size(a->zone & s->empty & ~needs), 5);
    item->table[5] = min(queued, 2);
    int links[SEATS][4] = {0};
    EACH(i, a->link_count[f]) {
        const Link *link = &a->links[f][i];
        int *best = links[link->seat], held = h->colours[link->seat] >> link->colour & 1;
        if (link->hexes & s->open[link->seat]) best[held] = max(best[held], link->swing);
        if (link->hexes & h->claimable[link->seat]) best[2 + held] = max(best[2 + held], link->swing);
    }
    EACH(seat, board->players) {
        Hexes open = s->open[seat], now = 0, rolled = 0;
        int close = CLOSENESS[a->leads[f][seat]], dice = 0, *best = links[seat];
        EACH(colour, COLOURS) {
            dice += h->held[seat][colour * FEATURES + f];
            if (h->faces[seat][f] >> colour & 1) now |= a->access[colour];
            if (h->colours[seat] >> colour & 1) rolled |= a->access[colour];
        }
        int ready = open & now ? 2 + min(2, min(dice, size(open & now))) : open & rolled ? 2 : !!(open & a->zone);
        Hexes claimable = h->claimable[seat];
        int hoped = claimable & now ? 3 : claimable & rolled ? 2 : !!(claimable & a->zone);
        uint8_t *row = item->seats[seat];
        row[0] = a->leads[f][seat] * 4 + min(a->waiting, 4) - 1;
        row[1] = min(size(open & needs), 3) * 5 + close;
        row[2] = ready * 5 + close;
        row[3] = hoped * 4 + min(dice, 3);
        row[4] = (best[1] ? 3 + best[1] : best[0]) * 5 + close;
        row[5] = best[3] * 4 + best[2];
        row[6] = v->banners_led[f][seat];
        row[7] = !!(claimable & a->zone & ~s->empty & ~board->normal) + 2 * !!(claimable & a->zone & ~s->empty & board->normal);
    }
}

static inline int best_points(const Hexes *paying, Hexes hexes) {
    int points = MOST_POINTS;
    while (points && !(paying[points] & hexes)) points--;
    return points;
}

static void die_item(const State *s, const Survey *v, const Hands *h, int colour, int f, Item *item) {
    const Crowd *c = &v->colours[colour];
    const int8_t *queue = s->queue + colour * FEATURES;
    int gap = max(0, min(4, c->holder.size - c->challenger.size));
    item->table[0] = min(c->holder.size, 10);
    item->table[1] = gap * 3 + (c->challenger.reach & c->holder.reach ? 2 : !!c->challenger.reach);
    item->table[2] = min(size(c->holder.dice & s->faces[f]), 6);
    item->table[3] = min(size(c->holder.reach & s->empty), 5);
    item->table[4] = (queue[f] ? 2 : queue[0] + queue[1] + queue[2] > 0) * 9 + best_points(c->paying[f], s->empty);
    item->table[5] = min(s->board->dice - size(s->colours[colour]), 9);
    item->table[6] = min(v->tokens_left[f], 7);
    EACH(seat, s->board->players) {
        const int8_t *held = h->held[seat] + colour * FEATURES;
        int others = held[0] + held[1] + held[2] - held[f], has = held[f] ? 2 : others > 0;
        uint8_t *row = item->seats[seat];
        row[0] = c->holds[f][seat] * 7 + min(s->tokens[seat][f], 6);
        row[1] = c->challenges[f][seat];
        row[2] = min(held[f], 2) * 3 + min(others, 2);
        row[3] = has * 9 + best_points(c->paying[f], s->open[seat]);
        row[4] = has * 9 + best_points(c->paying[f], h->claimable[seat]);
        row[5] = min(size(s->open[seat] & c->holder.reach), 2) * 5 + CLOSENESS[c->holds[f][seat]];
        row[6] = min(v->tokens_led[f][seat], 4);
        row[7] = min(size(s->open[seat] & c->zone), 2) * 2 + !!(s->open[seat] & c->challenger.reach);
    }
}

static void tile_item(const State *s, Item *item) {
    int bookings[SEATS];
    item->table[0] = min(size(s->empty_vip), 3);
    item->table[1] = min(size(s->empty_backstage), 8);
    EACH(seat, s->board->players) bookings[seat] = 2 * s->left[seat] + size(s->open[seat]);
    EACH(seat, s->board->players) {
        uint8_t *row = item->seats[seat];
        EACH(i, 5) row[i] = s->supply[seat][VIP + i] ? 1 + min(s->left[seat], 15) / 2 : 0;
        row[5] = min(size(s->open[seat] & ~s->safe_from_the_boot), 3);
        row[6] = clip(lead_of(bookings, seat, s->board->players), 4);
    }
}
