// Random draws for lanes. Each lane has its own generator, which moves only when that lane draws,
// so a trial is the same whichever trials it shares a vector with.
//
// The generator is sfc16, by Chris Doty-Humphrey: 64 bits of state, and 16-bit arithmetic that
// suits vectors. The few draws that would favour some results are drawn again (Lemire's method).
#pragma once

#include "lanes/telling.h"
#include "lanes/words.h"

typedef struct {
    Words a, b, c, counter;
} Generator;

// `spring` starts `stream` afresh at natural points of a game. Two variants of a scenario then
// meet the same luck again after each such point, however differently they rolled before it.
typedef struct {
    Generator stream, spring;
} Dice;

INLINE void update_generator(Generator *g, Mask when, Generator next) {
    g->a = words_choose(when, next.a, g->a);
    g->b = words_choose(when, next.b, g->b);
    g->c = words_choose(when, next.c, g->c);
    g->counter = words_choose(when, next.counter, g->counter);
}

// Moves on in every lane.
INLINE Words step_generator(Generator *g) {
    Words bits;
    FOR_EACH_PART (p) {
        Part b = g->b.part[p], c = g->c.part[p];
        bits.part[p] = g->a.part[p] + b + g->counter.part[p];
        g->counter.part[p] += 1;
        g->a.part[p] = b ^ (b >> 5);
        g->b.part[p] = c + (c << 3);
        g->c.part[p] = (c << 6 | c >> 10) + bits.part[p];
    }
    return bits;
}

INLINE void draw_several(Generator *g, Mask when, Words *draws, int count) {
    COUNT_DRAWS(when, count);
    Generator next = *g;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        draws[i] = step_generator(&next);
    update_generator(g, when, next);
}

INLINE Words next_bits(Generator *g, Mask when) {
    Words bits;
    draw_several(g, when, &bits, 1);
    return bits;
}

INLINE void restart_generator(Generator *generator, Generator *from, Mask when) {
    Words fresh[4];
    draw_several(from, when, fresh, 4);
    update_generator(generator, when, (Generator){fresh[0], fresh[1], fresh[2], fresh[3]});
}

INLINE void restart_dice(Dice *dice, Mask when) {
    restart_generator(&dice->stream, &dice->spring, when);
}

// Draws again until each splits evenly into `ways`. `spare` is 65536 modulo `ways`.
INLINE void make_fair(Dice *dice, Mask when, Words *draws, int count, Words ways, Words spare) {
    Words least = product_low(draws[0], ways);
#pragma GCC unroll 4
    for (int i = 1; i < count; i++)
        least = words_min(least, product_low(draws[i], ways));
    if (__builtin_expect(!any(when & words_below(least, spare)), true))
        return;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        for (Mask unfair = when; any(unfair &= words_below(product_low(draws[i], ways), spare));)
            draws[i] = words_choose(unfair, next_bits(&dice->stream, unfair), draws[i]);
}

INLINE Words fair_draw(Dice *dice, Mask when, Words ways, Words spare) {
    Words draw = next_bits(&dice->stream, when);
    make_fair(dice, when, &draw, 1, ways, spare);
    return draw;
}
