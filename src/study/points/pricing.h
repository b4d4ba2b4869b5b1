// The play behind `price`: match-ups to fit a list to, attacks on it, and its test on fresh ones.
#pragma once

#include "study/points/offers.h"
#include "study/points/price_fit.h"

// Fill in all before `picks`.
typedef struct {
    Arena *arena;
    Referee *referee;
    const Catalogue *catalogue;
    int wanted;      // random match-ups to fit to. A twentieth as many of each sort test the list
    int rounds;      // of attack
    uint64_t trials; // of each
    double points;   // that an average figure is to cost, or 0 for what the army list has it cost
    double budget;   // that the list is for, or 0 for bands like the scenario's
    Picks picks;
    FittedList fitted;
    Evidence evidence;
    Lineup *hints[2]; // for each side, the best of each kind that attacks have found
    int hint_counts[2];
    int random_played;
    Tally all;         // of the random ones
    double *attacks;   // the score of the strongest band that each round found
    MatchUp *held_out; // those of any points, and then those of equal points
    int held_out_counts[2];
    Offers strongest;
} Pricing;

// These are false if the study must end.
// Fits a list, unless there is an obstacle.
bool make_price_list(Pricing *pricing);
// Makes a last attack for each side, and plays the match-ups that are held out.
bool test_price_list(Pricing *pricing);
// About how many trials those two play.
uint64_t pricing_effort(const Pricing *pricing);
