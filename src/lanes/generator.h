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

// A part at a time, which leaves registers for the draws.
INLINE void draw_several(Generator *g, Mask when, Words *draws, int count) {
    COUNT_DRAWS(when, count);
    FOR_EACH_PART (p) {
        Part a = g->a.part[p], b = g->b.part[p], c = g->c.part[p], counter = g->counter.part[p];
#pragma GCC unroll 4
        for (int i = 0; i < count; i++) {
            Part bits = draws[i].part[p] = a + b + counter;
            counter += 1;
            a = b ^ (b >> 5);
            b = c + (c << 3);
            c = (c << 6 | c >> 10) + bits;
        }
        g->a.part[p] = part_choose(when, p, a, g->a.part[p]);
        g->b.part[p] = part_choose(when, p, b, g->b.part[p]);
        g->c.part[p] = part_choose(when, p, c, g->c.part[p]);
        g->counter.part[p] = part_choose(when, p, counter, g->counter.part[p]);
    }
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
