/* The network of bots/legend/network.py, in floats, with its gradient. */

enum { WIDTH = 32, MOST_ITEMS = 64, CACHED = 1024 };
typedef float Row __attribute__((vector_size(WIDTH * sizeof(float)), aligned(32)));

/* `any` is added for every seat's values, and `own` only for those of the seat that is being valued. */
typedef struct { Row table[MOST_SLOTS][MOST_VALUES], any[MOST_SLOTS][MOST_VALUES], own[MOST_SLOTS][MOST_VALUES]; } Layer;
typedef struct { Layer items[KINDS], context[KINDS]; Row top[KINDS][WIDTH], direct[KINDS], bias, out; } Network;
typedef struct { float of[SEATS]; } Values;

static const float TOP_SCALE = 0.25f;

#define INLINE static inline __attribute__((always_inline))
INLINE void add(Row *to, const Row *row, float times) { EACH(i, WIDTH) ((float *)to)[i] += times * ((float *)row)[i]; }
INLINE void add_active(Row *restrict to, const Row *restrict row) { EACH(i, WIDTH) ((float *)to)[i] += fmaxf(((float *)row)[i], 0); }
INLINE float dot(const Row *a, const Row *b) {
    float sum = 0;
    EACH(i, WIDTH) sum += ((float *)a)[i] * ((float *)b)[i];
    return sum;
}

typedef float Part __attribute__((vector_size(32)));
#define PARTS(row) ((Part *)(row))
#define EACH_PART _Pragma("GCC unroll 8") EACH(p, WIDTH / 8)

/* Sets `sums` to `start` plus the item's rows, by seat. `shape` says how many slots the item has. */
INLINE void embed(const Layer *layer, int shape, const Item *item, int players, const Row *start, Row *sums) {
    Part shared[WIDTH / 8] = {0}, own[WIDTH / 8];
    EACH(slot, TABLE_SLOTS[shape]) EACH_PART shared[p] += PARTS(&layer->table[slot][item->table[slot]])[p];
    EACH(seat, players) EACH(slot, SEAT_SLOTS[shape]) EACH_PART shared[p] += PARTS(&layer->any[slot][item->seats[seat][slot]])[p];
    EACH(seat, players) {
        EACH_PART own[p] = start ? shared[p] + PARTS(&start[seat])[p] : shared[p];
        EACH(slot, SEAT_SLOTS[shape]) EACH_PART own[p] += PARTS(&layer->own[slot][item->seats[seat][slot]])[p];
        EACH_PART PARTS(&sums[seat])[p] = own[p];
    }
}

INLINE void embed_backwards(Layer *layer, int shape, const Item *item, int players, const Row *slopes) {
    Part shared[WIDTH / 8] = {0};
    EACH(seat, players) EACH_PART shared[p] += PARTS(&slopes[seat])[p];
    EACH(slot, TABLE_SLOTS[shape]) EACH_PART PARTS(&layer->table[slot][item->table[slot]])[p] += shared[p];
    EACH(seat, players) EACH(slot, SEAT_SLOTS[shape]) EACH_PART {
        PARTS(&layer->any[slot][item->seats[seat][slot]])[p] += shared[p];
        PARTS(&layer->own[slot][item->seats[seat][slot]])[p] += PARTS(&slopes[seat])[p];
    }
}

/* One evaluation's workings, which the gradient needs. */
typedef struct {
    int count, kinds[MOST_ITEMS];
    Item items[MOST_ITEMS];
    Row sums[MOST_ITEMS][SEATS], context[KINDS][SEATS], pooled[KINDS][SEATS], top[SEATS];
    Hands hands;
} Pass;

INLINE void add_item(const Network *net, Pass *pass, int kind, int players, Row *pooled) {
    int i = pass->count++;
    pass->kinds[i] = kind;
    embed(&net->items[kind], kind, &pass->items[i], players, pass->context[kind], pass->sums[i]);
    EACH(seat, players) add_active(&pooled[seat], &pass->sums[i][seat]);
}

INLINE uint64_t hashed(uint64_t key, Hexes bits) {
    Hexes product = (Hexes)(key ^ (uint64_t)bits ^ 0x9e3779b97f4a7c15) * ((uint64_t)(bits >> 64) ^ 0xbf58476d1ce4e5b9);
    return product ^ product >> 64;
}

static uint64_t hash_of(uint64_t key, const void *bytes, size_t length) {
    for (size_t at = 0; at < length; at += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, length - at < 8 ? length - at : 8);
        key = hashed(key, word);
    }
    return key;
}

/* Each seat's final score, less the mean. With `cached`, stages and colours that a move left alone are reused. */
static Values evaluate(const Network *net, const State *s, const Survey *v, Pass *pass, int cached) {
    static struct { uint64_t key; Row pooled[SEATS]; } cache[CACHED];
    int players = s->board->players, stages = s->board->stages;
    Values values = {0};
    float mean = 0;
    EACH(seat, players) values.of[seat] = s->scores[seat];
    if (s->phase != OVER) {
        Hands *h = &pass->hands;
        read_hands(s, h);
        pass->count = 0;
        memset(pass->pooled, 0, sizeof pass->pooled);
        EACH(kind, KINDS) embed(&net->context[kind], CONTEXT, &h->context, players, NULL, pass->context[kind]);
        uint64_t base = hash_of(scrambled(v->id), &h->context, sizeof h->context);
        uint64_t all_dice = hash_of(hash_of(base, s->hands, sizeof s->hands), s->queue, DICE);
        EACH(group, stages + COLOURS) {
            int colour = group - stages;
            if (colour < 0 && !s->stage_tokens[group]) continue;
            Hexes zone = colour < 0 ? v->stages[group].zone : v->colours[colour].zone;
            uint64_t key = colour < 0 ? all_dice : hash_of(base, s->queue + colour * FEATURES, FEATURES);
            key = hashed(hashed(key, group), s->empty & zone);
            EACH(seat, players) {
                key = hashed(hashed(key, s->open[seat] & zone), h->claimable[seat] & zone);
                if (colour >= 0) key = hash_of(key, h->held[seat] + colour * FEATURES, FEATURES);
            }
            Row *pooled = cache[key % CACHED].pooled;
            if (!cached || cache[key % CACHED].key != key) {
                cache[key % CACHED].key = key;
                memset(pooled, 0, players * sizeof(Row));
                EACH(f, FEATURES) {
                    if (colour >= 0) {
                        die_item(s, v, h, colour, f, &pass->items[pass->count]);
                        add_item(net, pass, DIE, players, pooled);
                    } else if (s->stage_tokens[group] >> f & 1) {
                        token_item(s, v, h, group, f, &pass->items[pass->count]);
                        add_item(net, pass, TOKEN, players, pooled);
                    }
                }
            }
            EACH(seat, players) add(&pass->pooled[colour < 0 ? TOKEN : DIE][seat], &pooled[seat], 1);
        }
        tile_item(s, &pass->items[pass->count]);
        add_item(net, pass, TILE, players, pass->pooled[TILE]);
        EACH(seat, players) {
            Part top[KINDS][WIDTH / 8] = {0};
            EACH(i, WIDTH) _Pragma("GCC unroll 3") EACH(kind, KINDS) EACH_PART top[kind][p] += pass->pooled[kind][seat][i] * PARTS(&net->top[kind][i])[p];
            EACH_PART PARTS(&pass->top[seat])[p] = PARTS(&net->bias)[p] + TOP_SCALE * (top[TOKEN][p] + top[DIE][p] + top[TILE][p]);
            EACH(i, WIDTH) pass->top[seat][i] = fmaxf(pass->top[seat][i], 0);
            EACH(kind, KINDS) values.of[seat] += dot(&pass->pooled[kind][seat], &net->direct[kind]);
            values.of[seat] += dot(&pass->top[seat], &net->out);
        }
    }
    EACH(seat, players) mean += values.of[seat] / players;
    EACH(seat, players) values.of[seat] -= mean;
    return values;
}

/* Adds the gradient of the squared errors, which add up to 0, after an evaluation that was not cached. */
static void backwards(const Network *net, Network *gradient, const Pass *pass, int players, Values errors) {
    Row pooled[KINDS][SEATS], context[KINDS][SEATS] = {0}, slopes[SEATS], top;
    EACH(seat, players) {
        float error = errors.of[seat];
        add(&gradient->out, &pass->top[seat], error);
        EACH(i, WIDTH) top[i] = pass->top[seat][i] > 0 ? error * net->out[i] : 0;
        add(&gradient->bias, &top, 1);
        EACH(kind, KINDS) {
            add(&gradient->direct[kind], &pass->pooled[kind][seat], error);
            EACH(i, WIDTH) {
                add(&gradient->top[kind][i], &top, TOP_SCALE * pass->pooled[kind][seat][i]);
                pooled[kind][seat][i] = error * net->direct[kind][i] + TOP_SCALE * dot(&top, &net->top[kind][i]);
            }
        }
    }
    EACH(item, pass->count) {
        int kind = pass->kinds[item];
        EACH(seat, players) EACH_PART {
            typedef int Mask __attribute__((vector_size(32)));
            Part slope = (Part)((Mask)PARTS(&pooled[kind][seat])[p] & (PARTS(&pass->sums[item][seat])[p] > 0));
            PARTS(&slopes[seat])[p] = slope, PARTS(&context[kind][seat])[p] += slope;
        }
        embed_backwards(&gradient->items[kind], kind, &pass->items[item], players, slopes);
    }
    EACH(kind, KINDS) embed_backwards(&gradient->context[kind], CONTEXT, &pass->hands.context, players, context[kind]);
}
