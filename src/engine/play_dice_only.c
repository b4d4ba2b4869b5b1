#include "engine/floor.h"
#include "lanes/seeds.h"

unsigned PER_ISA(play_dice_only)(uint32_t trials, double draws_a_trial) {
    Seeds seeds = {0};
    SeedLanes lanes;
    Dice dice = {0};
    LaneArray sum = {0};
    double owed = 0;
    for (uint32_t trial = 0; trial < trials; trial += LANE_COUNT) {
        if (trial % SEEDS_AT_ONCE == 0)
            make_seeds(&seeds, 1, trial);
        for (uint32_t lane = 0; lane < LANE_COUNT; lane++)
            hand_seed(&lanes, lane, &seeds, trial % SEEDS_AT_ONCE + lane);
        seed_generator(&dice.stream, ALL_LANES, &lanes, 0);
        owed += draws_a_trial;
        int draws = (int)owed;
        owed -= draws;
        while (draws--) {
            Handful handful = shake(&dice, ALL_LANES);
            for (int i = 0; i < HANDFUL; i++)
                sum.all += next_die(&handful, ALL_LANES);
        }
    }
    return sum.at[0];
}
