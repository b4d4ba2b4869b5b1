#include "games/every_outcome.h"

#include "base/memory.h"
#include "lanes/every_roll.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROLLS = 64 }; // in one step

// The way that is being tried. Its rolls count up as an odometer's wheels do.
typedef struct {
    int faces[MOST_ROLLS], sides[MOST_ROLLS];
    int length, used;
    DiceOrder order;
    bool is_too_long;
} Rolls;

static _Thread_local Rolls rolls;

int next_tried_roll(int sides) {
    if (rolls.used == MOST_ROLLS) {
        rolls.is_too_long = true;
        return sides;
    }
    if (rolls.used == rolls.length) { // in any order, only rising faces are tried
        bool rises = rolls.order == ANY_ORDER && rolls.length;
        rolls.faces[rolls.length] = rises ? rolls.faces[rolls.length - 1] : 1;
        rolls.sides[rolls.length++] = sides;
    }
    return rolls.faces[rolls.used++];
}

// In any order, the way stands for every order of its faces.
static double chance_of_rolls(void) {
    double chance = 1;
    for (int i = 0, alike = 0; i < rolls.length; i++) {
        alike = i && rolls.faces[i] == rolls.faces[i - 1] ? alike + 1 : 1;
        chance *= (rolls.order == ANY_ORDER ? (i + 1.0) / alike : 1) / rolls.sides[i];
    }
    return chance;
}

// False once every way has been tried.
static bool go_to_next_way(void) {
    while (rolls.length && rolls.faces[rolls.length - 1] == rolls.sides[rolls.length - 1])
        rolls.length--;
    if (rolls.length)
        rolls.faces[rolls.length - 1]++;
    rolls.used = 0;
    return rolls.length;
}

// The words are mixed apart from each other, which lets the compiler use vectors.
static uint64_t hash_of(const char *state, size_t size) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i += sizeof hash) {
        uint64_t word;
        memcpy(&word, state + i, sizeof word);
        hash += (word ^ word >> 29) * (2 * i + 1);
    }
    return hash;
}

// Counts the state that lies just past the last one.
static void merge_newest(Outcomes *outcomes, double chance) {
    const char *state = outcome_state(outcomes, outcomes->count);
    uint64_t hash = hash_of(state, outcomes->size);
    int i = outcomes->count - 1;
    while (i >= 0 && (outcomes->hashes[i] != hash ||
                      memcmp(outcome_state(outcomes, i), state, outcomes->size) != 0))
        i--;
    if (i < 0) {
        i = outcomes->count++;
        outcomes->hashes[i] = hash;
        outcomes->chances[i] = 0;
    }
    outcomes->chances[i] += chance;
    outcomes->is_too_large |= outcomes->count == MOST_STATES;
}

// The three lists are one block, of which only what is used is ever touched.
static Outcomes no_outcomes(size_t size) {
    Outcomes outcomes = {size};
    outcomes.states = allocated(malloc(MOST_STATES * (size + sizeof(double) + sizeof(uint64_t))));
    outcomes.chances = (double *)(outcomes.states + MOST_STATES * size);
    outcomes.hashes = (uint64_t *)(outcomes.chances + MOST_STATES);
    return outcomes;
}

Outcomes certain_outcome(const void *state, size_t size) {
    Outcomes outcomes = no_outcomes(size);
    memcpy(outcomes.states, state, size);
    merge_newest(&outcomes, 1);
    return outcomes;
}

void free_outcomes(void *outcomes) {
    free(((Outcomes *)outcomes)->states);
}

void take_step(Outcomes *outcomes, RuleStep *step, DiceOrder order, const void *context) {
    if (outcomes->is_too_large)
        return;
    Outcomes next = no_outcomes(outcomes->size);
    next.ways_tried = outcomes->ways_tried;
    for (int i = 0; i < outcomes->count && !next.is_too_large; i++) {
        rolls = (Rolls){.order = order};
        do {
            void *state = next.states + (size_t)next.count * next.size;
            step(memcpy(state, outcome_state(outcomes, i), next.size), context);
            merge_newest(&next, outcomes->chances[i] * chance_of_rolls());
            next.is_too_large |= rolls.is_too_long || ++next.ways_tried > MOST_WAYS_TRIED;
        } while (!next.is_too_large && go_to_next_way());
    }
    free_outcomes(outcomes);
    *outcomes = next;
}
