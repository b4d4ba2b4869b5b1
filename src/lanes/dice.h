// Dice for lanes. Each lane has its own generator, which moves only when that lane rolls, so a
// trial is the same whichever trials it shares a vector with.
//
// The generator is sfc16, by Chris Doty-Humphrey: 64 bits of state and 16-bit arithmetic, which is
// what a lane holds. A draw becomes dice by repeated multiplication, and the few draws that would
// favour some faces are drawn again (Lemire's method), so the dice have no bias at all.
#pragma once

#include "lanes/sets.h"

// TELL adds a line to a replay. Only the narrating build evaluates its arguments.
#ifdef LANES_TELLER
#include "lanes/story.h"
#define TELL(when, ...) (any(when) ? story_tell(__VA_ARGS__) : (void)0)
#define SCRIPTED(when, roll, sides, is_die) (any(when) ? story_roll(roll, sides, is_die) : (roll))
#else
#define TELL(when, ...) ((void)(when))
#define SCRIPTED(when, roll, sides, is_die) ((void)(when), (roll))
#endif

typedef struct {
    Lanes a, b, c, counter;
} Generator;

// `spring` starts `stream` afresh at natural points of a game. Two variants of a scenario then
// meet the same luck again after each such point, however differently they rolled before it.
typedef struct {
    Generator stream, spring;
} Dice;

INLINE Lanes next_bits(Generator *g, Mask when) {
    Lanes a = g->a, b = g->b, c = g->c, bits = a + b + g->counter;
#ifdef LANES_TELLER
    story->draws += any(when);
#endif
    update(when, g->counter, (Lanes)(g->counter + 1));
    g->a = lanes_choose(when, b ^ (b >> 5), a);
    g->b = lanes_choose(when, c + (c << 3), b);
    g->c = lanes_choose(when, (c << 6 | c >> 10) + bits, c);
    return bits;
}

INLINE void restart_generator(Generator *generator, Generator *from, Mask when) {
    update(when, generator->a, next_bits(from, when));
    update(when, generator->b, next_bits(from, when));
    update(when, generator->c, next_bits(from, when));
    update(when, generator->counter, next_bits(from, when));
}

INLINE void restart_dice(Dice *dice, Mask when) {
    restart_generator(&dice->stream, &dice->spring, when);
}

// A draw that splits evenly into `ways`. `spare` is 65536 modulo `ways`.
INLINE Lanes fair_draw(Dice *dice, Mask when, Lanes ways, Lanes spare) {
    Lanes draw = next_bits(&dice->stream, when);
    for (;;) {
        when &= lanes_below((Lanes)(draw * ways), spare);
        if (__builtin_expect(!any(when), true))
            return draw;
        update(when, draw, next_bits(&dice->stream, when));
    }
}

// Up to three dice, from one draw.
enum { HANDFUL = 3 };
typedef struct {
    Lanes left;
} Handful;

INLINE Handful shake(Dice *dice, Mask when) {
    return (Handful){fair_draw(dice, when, times(LANES(1), 216), LANES(65536 % 216))};
}

// The handful's next die, 1 to 6. It means nothing outside `when`.
INLINE Lanes next_die(Handful *handful, Mask when) {
    Lanes die = lanes_multiply_high(handful->left, LANES(6)) + 1;
    handful->left = times(handful->left, 6);
    return SCRIPTED(when, die, 6, true);
}

INLINE Lanes roll_die(Dice *dice, Mask when) {
    Handful handful = shake(dice, when);
    return next_die(&handful, when);
}

// Die number `index` of a roll of any length. `when` must hold wherever it does for a later die.
INLINE Lanes die_in_turn(Dice *dice, Handful *handful, int index, Mask when) {
    if (index % HANDFUL == 0)
        *handful = shake(dice, when);
    return next_die(handful, when);
}

// Adds the handful's next die to a count of passes if it is at or under `target`.
INLINE Lanes add_pass(Lanes passed, Handful *handful, Mask when, Lanes target) {
    return lanes_choose(when & at_most(next_die(handful, when), target), passed + 1, passed);
}

// How many of the handful's next two dice pass.
INLINE Lanes pass_two(Handful *handful, Mask when, Lanes target) {
    return add_pass(add_pass(LANES(0), handful, when, target), handful, when, target);
}

INLINE Lanes roll_test(Dice *dice, Mask when, Lanes target) {
    Handful handful = shake(dice, when);
    return pass_two(&handful, when, target);
}

// How many of `count` dice, up to 15, show 1 to 3. Each needs just one bit.
INLINE Lanes roll_low_halves(Dice *dice, Mask when, Lanes count) {
    Lanes bits = next_bits(&dice->stream, when) & (bit_at(count) - 1);
#ifdef LANES_TELLER
    for (int i = 0; any(when) && i < count; i++)
        bits = (bits & ~(1 << i)) | story_low_half(bits >> i & 1) << i;
#endif
    return count_bits(bits);
}

// Holds with the given chance in a million. A certain answer takes no draw.
INLINE Mask roll_chance(Dice *dice, Mask when, int in_a_million) {
    if (in_a_million <= 0 || in_a_million >= 1000000)
        return when & whenever(in_a_million > 0);
    Lanes ways = LANES(1000), spare = LANES(65536 % 1000);
    Lanes coarse = lanes_multiply_high(fair_draw(dice, when, ways, spare), ways);
    Lanes fine = lanes_multiply_high(fair_draw(dice, when, ways, spare), ways);
    return when & (under(coarse, in_a_million / 1000) |
                   (is(coarse, in_a_million / 1000) & under(fine, in_a_million % 1000)));
}

// One member of a set of at most `most`, itself at most 16. A set of one takes no draw.
INLINE Set pick_at_random(Dice *dice, Mask when, Set among, int most) {
    static const ByteTable spares = {{0, 0, 1, 0, 1, 4, 2, 0, 7, 6, 9, 4, 3, 2, 1, 0}};
    when &= several(among);
    Lanes ways = count_of(among);
    Lanes draw = fair_draw(dice, when, ways, look_up(&spares, (ways - 1) & 15));
    Lanes place = SCRIPTED(when, lanes_multiply_high(draw, ways) + 1, ways, false);
#pragma GCC unroll 15
    for (int i = 1; i < 16; i++) {
        if (i >= most)
            break;
        among &= among + only(over(place, i), ~SET(0));
    }
    return first_of(among);
}
