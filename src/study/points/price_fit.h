// From the results of match-ups to a list of whole numbers that can be printed.
#pragma once

#include "study/bouts.h"
#include "study/points/lineup.h"

typedef struct {
    Lineup sides[2]; // of size 0 for a side that stays as it is
    Tally tally;
} MatchUp;

// A band that an attack found, and how it fared against a field.
typedef struct {
    Lineup lineup;
    double logit;        // of its score
    const double *field; // how much of each item the average enemy had
} Exploit;

// All that a list is fitted to.
typedef struct {
    MatchUp *match_ups; // the first are `ordinary`: they were drawn without regard to points
    int count, ordinary;
    Exploit *exploits;
    int exploit_count;
} Evidence;

typedef struct {
    PriceList list;
    Interval *worth; // of each item by the fit alone, in points
    double points_per_logit;
    const char *obstacle; // why there are no prices, or NULL
} FittedList;

// Fits the log-odds of the score to the difference in what the sides have, such that each exploit
// comes to cost nearly what it was worth. The average figure of the ordinary match-ups costs
// `points`, or with 0 what the army list has it cost.
FittedList fit_price_list(Arena *arena, const Catalogue *catalogue, const Evidence *evidence,
                          double points);
// The cost of the average figure in some match-ups.
double average_figure(const PriceList *list, const MatchUp *match_ups, int count);
