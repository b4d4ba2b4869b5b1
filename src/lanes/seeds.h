// Starts each trial's generators from Philox4x32-10 of the seed and the trial number.
#pragma once

#include "lanes/dice.h"
#include "lanes/philox.h"

// A game that never restarts its dice says so first. It has no spring to seed, so two trials share
// one block of Philox.
#ifdef DICE_NEVER_RESTART
enum { SEED_WORDS = 2 };
#else
enum { SEED_WORDS = 4 };
#endif

enum { TRIALS_A_BLOCK = 4 / SEED_WORDS, BLOCKS_AT_ONCE = LANE_COUNT == 1 ? 1 : 64 };

// The seeds of a batch of trials. Blocks are made many at once, which vectorises, then handed out
// lane by lane, and then taken as vectors.
typedef struct {
    uint64_t seed, next_block;
    uint32_t words[4 * BLOCKS_AT_ONCE];
    union {
        uint32_t at[LANE_COUNT / PARTS];
#if LANE_COUNT == 1
        uint32_t all;
#else
        uint32_t all __attribute__((vector_size(2 * sizeof(Part))));
#endif
    } handed[SEED_WORDS][PARTS];
    size_t used; // words
    // Where trials are not consecutive: those still to be seeded, counted from `first_trial`.
    const uint32_t *picks, *end_of_picks;
    uint64_t first_trial;
} Seeds;

static __attribute__((noinline, unused)) void make_picked_seeds(Seeds *seeds,
                                                                philox4x32_key_t key) {
    for (size_t at = 0; at < 4 * (size_t)BLOCKS_AT_ONCE && seeds->picks < seeds->end_of_picks;) {
        uint64_t trial = seeds->first_trial + *seeds->picks++, block = trial / TRIALS_A_BLOCK;
        philox4x32_ctr_t words = block_of(block, key);
        for (size_t j = 0; j < SEED_WORDS; j++)
            seeds->words[at++] = words.v[trial % TRIALS_A_BLOCK * SEED_WORDS + j];
    }
}

static __attribute__((noinline, unused)) void make_seeds(Seeds *seeds) {
    philox4x32_key_t key = {{(uint32_t)seeds->seed, (uint32_t)(seeds->seed >> 32)}};
    if (seeds->picks) {
        make_picked_seeds(seeds, key);
        return;
    }
    for (size_t i = 0; i < BLOCKS_AT_ONCE; i += BLOCKS_A_CALL)
        make_blocks(seeds->words + 4 * i, seeds->next_block + i, key);
    seeds->next_block += BLOCKS_AT_ONCE;
}

INLINE void start_seeds(Seeds *seeds, uint64_t seed, uint64_t first_trial) {
    *seeds = (Seeds){seed, first_trial / TRIALS_A_BLOCK};
    make_seeds(seeds);
    seeds->used = first_trial % TRIALS_A_BLOCK * SEED_WORDS;
}

INLINE void start_picked_seeds(Seeds *seeds, uint64_t seed, uint64_t first_trial,
                               const uint32_t *picks, uint32_t count) {
    *seeds =
        (Seeds){seed, .picks = picks, .end_of_picks = picks + count, .first_trial = first_trial};
    make_seeds(seeds);
}

// Gives these lanes the next trials' seeds.
INLINE void hand_seeds(Seeds *seeds, Mask when) {
    size_t used = seeds->used;
    if (LANE_COUNT > 1 && !any(~when) &&
        used + SEED_WORDS * (size_t)LANE_COUNT <= 4 * (size_t)BLOCKS_AT_ONCE) {
        // The same as below, in a form that vectorises.
        const uint32_t *words = seeds->words + used;
        for (int i = 0; i < LANE_COUNT / PARTS; i++)
            for (int j = 0; j < PARTS * SEED_WORDS; j++)
                seeds->handed[j % SEED_WORDS][j / SEED_WORDS].at[i] =
                    words[i * PARTS * SEED_WORDS + j];
        seeds->used += SEED_WORDS * (size_t)LANE_COUNT;
        return;
    }
    FOR_EACH_LANE (lane, when) {
        if (__builtin_expect(used == 4 * (size_t)BLOCKS_AT_ONCE, false)) {
            make_seeds(seeds);
            used = 0;
        }
        for (int j = 0; j < SEED_WORDS; j++)
            seeds->handed[j][lane % PARTS].at[lane / PARTS] = seeds->words[used++];
    }
    seeds->used = used;
}

INLINE Words half_of_seed(const Seeds *seeds, int half) {
    Words words;
    FOR_EACH_PART (p) {
        __auto_type shifted = seeds->handed[half / 2][p].all >> (half % 2 * 16);
#if LANE_COUNT == 1
        words.part[p] = (Part)shifted;
#else
        words.part[p] = __builtin_convertvector(shifted, Part);
#endif
    }
    return words;
}

INLINE Generator generator_from(const Seeds *seeds, int first) {
    return (Generator){half_of_seed(seeds, first), half_of_seed(seeds, first + 1),
                       half_of_seed(seeds, first + 2), half_of_seed(seeds, first + 3)};
}

// Starts these lanes' dice from the seeds that they were handed.
INLINE void seed_dice(Dice *dice, Mask when, const Seeds *seeds) {
    update_generator(&dice->stream, when, generator_from(seeds, 0));
#ifndef DICE_NEVER_RESTART
    update_generator(&dice->spring, when, generator_from(seeds, 4));
#endif
}

// Gives every lane the dice of one trial.
INLINE void seed_all_alike(Dice *dice, uint64_t seed, uint64_t trial) {
    Seeds seeds;
    start_seeds(&seeds, seed, trial);
    for (int j = 0; j < SEED_WORDS; j++)
        for (int lane = 0; lane < LANE_COUNT; lane++)
            seeds.handed[j][lane % PARTS].at[lane / PARTS] = seeds.words[seeds.used + (size_t)j];
    seed_dice(dice, ALL_LANES, &seeds);
}
