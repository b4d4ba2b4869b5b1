#include "engine/floor.h"

#define DICE_NEVER_RESTART
#include "lanes/seeds.h"

unsigned PER_ISA(play_dice_only)(uint32_t trials, double draws_a_trial) {
    Seeds seeds;
    start_seeds(&seeds, 1, 0);
    Dice dice = {0};
    LaneArray sum = {0};
    double owed = 0;
    for (uint32_t trial = 0; trial < trials; trial += LANE_COUNT) {
        hand_seeds(&seeds, ALL_LANES);
        seed_dice(&dice, ALL_LANES, &seeds);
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
