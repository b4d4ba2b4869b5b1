// Ridge regression that learns as a search goes, so that the search can guess at what it has not
// played. Its guesses only steer, and are never shown.
#pragma once

#include "base/arena.h"

#include <stdint.h>

// One thing that a case has, known by a hash. `size` is how much it might matter: the standard
// deviation of its effect before anything is seen.
typedef struct {
    uint32_t hash;
    float size;
} Term;

typedef struct Case {
    struct Case *next;
    double value, variance; // as observed. The owner may change these at any time
    double multiplier;
    int count;
    Term terms[];
} Case;

// It lives in its arena.
typedef struct {
    Arena *arena;
    double *weights;
    Case *newest;
} Predictor;

Predictor new_predictor(Arena *arena);
// Fill in its value and a variance above 0.
Case *add_case(Predictor *predictor, const Term *terms, int count);
// Goes over the cases so many times, starting from what it knew.
void learn(Predictor *predictor, int passes);
double predict(const Predictor *predictor, const Term *terms, int count);
