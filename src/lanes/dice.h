// Dice for lanes. A fair draw becomes dice by repeated multiplication, so they have no bias.
#pragma once

#include "lanes/generator.h"
#include "lanes/sets.h"

// A number from 0 to one less than `ways`, which must fit in a lane.
INLINE Lanes roll_under(Dice *dice, Mask when, int ways) {
    return scaled_to(fair_draw(dice, when, word_factor(ways), word_factor(65536 % ways)), ways);
}

// Up to three dice, from one draw.
enum { HANDFUL = 3 };
typedef Words Handful;

// Shaking several at once is cheaper than one by one, even if some go unused.
INLINE void shake_several(Dice *dice, Mask when, Handful *handfuls, int count) {
    draw_several(&dice->stream, when, handfuls, count);
    make_fair(dice, when, handfuls, count, word_factor(216), word_factor(65536 % 216));
}

INLINE Handful shake(Dice *dice, Mask when) {
    Handful handful;
    shake_several(dice, when, &handful, 1);
    return handful;
}

// Restarts the stream, whose new counter serves as a handful too: its other words hide that one.
INLINE Handful restart_and_shake(Dice *dice, Generator *from, Mask when) {
    restart_generator(&dice->stream, from, when);
    Handful handful = dice->stream.counter;
    make_fair(dice, when, &handful, 1, word_factor(216), word_factor(65536 % 216));
    return handful;
}

// The handful's next die, 1 to 6. It means nothing outside `when`.
INLINE Lanes next_die(Handful *handful, Mask when) {
    Lanes die = scaled_to(*handful, 6) + 1;
    *handful = product_low(*handful, word_factor(6));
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

// A roll of `left` dice in each lane, and at most `bound` in any. Its first handful comes shaken.
typedef struct {
    Dice *dice;
    Handful handful;
    Lanes left;
    int bound;
} Roll;

INLINE void next_handful(Roll *roll) {
    roll->left -= HANDFUL;
    roll->bound -= HANDFUL;
    if (__builtin_expect(roll->bound > 0, false))
        roll->handful = shake(roll->dice, over(roll->left, 0));
}

// Each time round, the handful has a die for the lanes where `over(roll.left, i)`.
#define FOR_EACH_DIE(i, roll)                                                                      \
    for (; (roll).bound > 0; next_handful(&(roll)))                                                \
    _Pragma("GCC unroll 3") for (int i = 0; i < HANDFUL; i++)

// Adds the handful's next die to a count of passes if it is at or under `target`.
INLINE Lanes add_pass(Lanes passed, Handful *handful, Mask when, Lanes target) {
    return plus_one(when & at_most(next_die(handful, when), target), passed);
}

// How many of the handful's next two dice pass.
INLINE Lanes pass_two(Handful *handful, Mask when, Lanes target) {
    return add_pass(add_pass(LANES(0), handful, when, target), handful, when, target);
}

INLINE Lanes roll_test(Dice *dice, Mask when, Lanes target) {
    Handful handful = shake(dice, when);
    return pass_two(&handful, when, target);
}

// Two rolls of up to eight dice, of which all that matters is whether each shows 1 to 3.
typedef struct {
    Lanes first, second; // a bit a die
} Halves;

INLINE Halves shake_halves(Dice *dice, Mask when) {
    Words first = next_bits(&dice->stream, when), second = first;
    FOR_EACH_PART (p) {
        first.part[p] &= 0xFF;
        second.part[p] >>= 8;
    }
    return (Halves){lanes_of(first), lanes_of(second)};
}

// How many of `count` dice show 1 to 3. It means nothing outside `when`.
INLINE Lanes count_low_halves(Lanes bits, Mask when, Lanes count) {
    bits &= bit_at(count & 15) - 1;
#ifdef LANES_TELLER
    for (int i = 0; any(when) && i < count; i++)
        bits = (bits & ~(1 << i)) | story_low_half(bits >> i & 1) << i;
#endif
    (void)when;
    return count_bits(bits);
}

#if LANE_BITS == 16
// Holds with the given chance in a million. A certain answer takes no draw.
INLINE Mask roll_chance(Dice *dice, Mask when, int in_a_million) {
    if (in_a_million <= 0 || in_a_million >= 1000000)
        return when & whenever(in_a_million > 0);
    Lanes coarse = roll_under(dice, when, 1000), fine = roll_under(dice, when, 1000);
    return when & (under(coarse, in_a_million / 1000) |
                   (is(coarse, in_a_million / 1000) & under(fine, in_a_million % 1000)));
}
#endif
