#include "stats/predictor.h"

#include <string.h>

enum { WEIGHTS = 1 << 17 }; // terms that share one only blur the guesses

Predictor new_predictor(Arena *arena) {
    return (Predictor){arena, arena_alloc(arena, sizeof(double) * WEIGHTS)};
}

Case *add_case(Predictor *predictor, const Term *terms, int count) {
    Case *added = arena_alloc(predictor->arena, sizeof(Case) + sizeof(Term) * (size_t)count);
    added->next = predictor->newest;
    added->count = count;
    memcpy(added->terms, terms, sizeof(Term) * (size_t)count);
    return predictor->newest = added;
}

double predict(const Predictor *predictor, const Term *terms, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += predictor->weights[terms[i].hash % WEIGHTS] * terms[i].size;
    return sum;
}

// Coordinate ascent on the dual problem. Each step is damped, since cases have many terms in
// common and whole steps would leave the weights fitted to the last few.
void learn(Predictor *predictor, int passes) {
    for (int pass = 0; pass < passes; pass++)
        for (Case *one = predictor->newest; one; one = one->next) {
            double spread = one->variance;
            for (int i = 0; i < one->count; i++)
                spread += one->terms[i].size * one->terms[i].size;
            double miss = one->value - predict(predictor, one->terms, one->count) -
                          one->multiplier * one->variance;
            double step = miss / spread / (pass + 1 < passes ? 2 : 16);
            one->multiplier += step;
            for (int i = 0; i < one->count; i++)
                predictor->weights[one->terms[i].hash % WEIGHTS] += step * one->terms[i].size;
        }
}
