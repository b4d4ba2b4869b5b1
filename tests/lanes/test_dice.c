// The dice and the sets, on one lane. Other widths are held to this one by their digests.
#undef LANES_TELLER
#include "lanes/picks.h"
#include "lanes/seeds.h"
#include "unit.h"

#include <gsl/gsl_cdf.h>

static Dice dice_of_trial(uint64_t seed, uint64_t trial) {
    Dice dice = {0};
    seed_all_alike(&dice, seed, trial);
    return dice;
}

static void seeding_gives_philoxs_published_answer(void **state) {
    (void)state;
    Dice dice = dice_of_trial(0, 0); // 6627e8d5 e169c58d bc57ac4c 9b00dbd8
    assert_int_equal(lanes_of(dice.stream.a), 0xe8d5);
    assert_int_equal(lanes_of(dice.stream.counter), 0xe169);
    assert_int_equal(lanes_of(dice.spring.counter), 0x9b00);
}

// The next draw is exactly `bits`.
static Dice about_to_draw(int bits) {
    return (Dice){.stream = {.a = words_of((Lanes)bits)}};
}

static void every_handful_has_as_many_draws(void **state) {
    (void)state;
    int draws[216] = {0};
    for (int bits = 0; bits <= UINT16_MAX; bits++) {
        Dice dice = about_to_draw(bits);
        Handful handful = shake(&dice, ALL_LANES);
        int faces = 0;
        for (int i = 0; i < HANDFUL; i++)
            faces = 6 * faces + next_die(&handful, ALL_LANES) - 1;
        draws[faces] += lanes_of(dice.stream.counter) == 1;
    }
    for (int faces = 0; faces < 216; faces++)
        assert_int_equal(draws[faces], 65536 / 216);
}

static void every_pick_has_as_many_draws(void **state) {
    (void)state;
    for (int size = 2; size <= 16; size++) {
        int draws[16] = {0};
        for (int bits = 0; bits <= UINT16_MAX; bits++) {
            Dice dice = about_to_draw(bits);
            Set picked = pick_at_random(&dice, ALL_LANES, (Set)(0xFFFF << (16 - size)), size);
            draws[index_of(picked)] += lanes_of(dice.stream.counter) == 1;
        }
        for (int member = 0; member < 16; member++)
            assert_int_equal(draws[member], member < 16 - size ? 0 : 65536 / size);
    }
}

static void a_lane_that_does_not_roll_does_not_move(void **state) {
    (void)state;
    Dice dice = dice_of_trial(1, 2), before = dice;
    roll_test(&dice, NO_LANES, 4);
    restart_dice(&dice, NO_LANES);
    pick_at_random(&dice, ALL_LANES, 8, 16);
    assert_memory_equal(&dice, &before, sizeof dice);
}

static void a_spare_die_picks_evenly(void **state) {
    (void)state;
    for (int size = 1; size <= 3; size++) {
        int picks[16] = {0};
        for (int bits = 0; bits <= UINT16_MAX; bits++) {
            Dice dice = about_to_draw(bits);
            Handful handful = shake(&dice, ALL_LANES);
            pass_two(&handful, ALL_LANES, 4);
            Set picked = pick_with(&dice, handful, ALL_LANES, (Set)(0x5400 << 2 * (3 - size)), 16);
            picks[index_of(picked)] += lanes_of(dice.stream.counter) == 1;
        }
        for (int i = 0; i < size; i++)
            assert_int_equal(picks[14 - 2 * i], 65536 / 216 * 216 / size);
    }
}

enum { CELLS = 6 * 6 * 6 * 6, TRIALS = 2000000 / SLOWDOWN };

// Whether every run of four dice is as likely as any other.
static bool look_independent(void roll_four(uint64_t trial, Lanes dice[4])) {
    int seen[CELLS] = {0};
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Lanes dice[4];
        roll_four(trial, dice);
        seen[((dice[0] * 6 + dice[1]) * 6 + dice[2]) * 6 + dice[3] - 259]++;
    }
    double chi_squared = 0, expected = (double)TRIALS / CELLS;
    for (int cell = 0; cell < CELLS; cell++)
        chi_squared += (seen[cell] - expected) * (seen[cell] - expected) / expected;
    return gsl_cdf_chisq_Q(chi_squared, CELLS - 1) > 1e-5;
}

// A trial's first two draws, the first after a restart, and the next trial's first.
static void roll_neighbours(uint64_t trial, Lanes rolled[4]) {
    Dice dice = dice_of_trial(1, 2 * trial), next = dice_of_trial(1, 2 * trial + 1);
    rolled[0] = roll_die(&dice, ALL_LANES);
    rolled[1] = roll_die(&dice, ALL_LANES);
    restart_dice(&dice, ALL_LANES);
    rolled[2] = roll_die(&dice, ALL_LANES);
    rolled[3] = roll_die(&next, ALL_LANES);
}

// The handful that comes with a restart, the two draws after it, and the next restart's.
static void roll_round_a_restart(uint64_t trial, Lanes rolled[4]) {
    Dice dice = dice_of_trial(1, trial);
    Handful handful = restart_and_shake(&dice, &dice.spring, ALL_LANES);
    rolled[0] = next_die(&handful, ALL_LANES);
    rolled[1] = roll_die(&dice, ALL_LANES);
    rolled[2] = roll_die(&dice, ALL_LANES);
    handful = restart_and_shake(&dice, &dice.spring, ALL_LANES);
    rolled[3] = next_die(&handful, ALL_LANES);
}

static void neighbouring_rolls_are_independent(void **state) {
    (void)state;
    assert_true(look_independent(roll_neighbours));
    assert_true(look_independent(roll_round_a_restart));
}

static void sets_and_columns(void **state) {
    (void)state;
    for (int bits = 0; bits <= UINT16_MAX; bits++)
        assert_int_equal(count_of((Set)bits), __builtin_popcount((unsigned)bits));
    Set reps[3] = {0};
    for (int member = 0; member < 16; member++) {
        assert_int_equal(index_of(bit_at((Lanes)member)), member);
        set_value(reps, bit_at((Lanes)member), member % 7);
    }
    assert_int_equal(value_of(reps, 1 << 12), 5);
    assert_int_equal(highest_in(reps, 0xFFFF), 1 << 6 | 1 << 13);
    assert_int_equal(highest_value(reps, 0x001E), 4);
    assert_int_equal(lowest_in(reps, 0x0F00), 1 << 8);
    assert_int_equal(those_at_least(reps, 5), 3 << 5 | 3 << 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeding_gives_philoxs_published_answer),
                                       cmocka_unit_test(every_handful_has_as_many_draws),
                                       cmocka_unit_test(every_pick_has_as_many_draws),
                                       cmocka_unit_test(a_spare_die_picks_evenly),
                                       cmocka_unit_test(a_lane_that_does_not_roll_does_not_move),
                                       cmocka_unit_test(neighbouring_rolls_are_independent),
                                       cmocka_unit_test(sets_and_columns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
