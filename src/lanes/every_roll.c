#include "lanes/every_roll.h"

#include "base/memory.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROLLS = 2048, MOST_WAITING = 2048, MOST_PLAYS = 1000000 };
static const double NEGLIGIBLE = 1e-16;

// The ways that have met at a MERGE, and the rolls of one of them, which lead there again.
typedef struct {
    uint64_t key;
    double chance;
    int loop_start, merges, length;
    uint8_t rolls[MOST_ROLLS];
} Meeting;

typedef struct {
    const Experiment *experiment;
    Meeting way; // being played: it has a meeting's rolls, and then those that are being tried
    uint8_t sides[MOST_ROLLS];
    RollsSoFar used;
    int first_tried, merges_passed, plays, waiting_count;
    bool is_too_large;
    jmp_buf stop;
    Meeting *waiting[MOST_WAITING]; // oldest first
    Meeting meetings[MOST_WAITING];
} Search;

static _Thread_local Search *search;

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

static uint64_t mix_bytes(uint64_t hash, const void *bytes, size_t size) {
    uint64_t word;
    for (; size >= sizeof word; size -= sizeof word, bytes = (const char *)bytes + sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = mix(hash, word);
    }
    word = 0;
    memcpy(&word, bytes, size);
    return mix(hash, word);
}

static _Noreturn void give_up(void) {
    search->is_too_large = true;
    longjmp(search->stop, 1);
}

int next_exact_roll(int sides) {
    int place = search->used.length++;
    if (place == MOST_ROLLS)
        give_up();
    if (place == search->way.length) {
        search->way.rolls[search->way.length++] = 1;
        search->sides[place] = (uint8_t)sides;
    }
    search->used.hash = mix(search->used.hash, search->way.rolls[place]);
    return search->way.rolls[place];
}

RollsSoFar rolls_so_far(void) {
    return search->used;
}

// Of the way being played: that of its meeting, and of each roll since.
static double chance_of_way(void) {
    double chance = search->way.chance;
    for (int i = search->first_tried; i < search->way.length; i++)
        chance /= search->sides[i];
    return chance;
}

void merge_ways(RollsSoFar start, const int *numbers, int count) {
    if (++search->merges_passed <= search->way.merges)
        return;
    uint64_t key = mix_bytes(start.hash, numbers, sizeof *numbers * (size_t)count);
    key = mix_bytes(key, search->experiment->state, search->experiment->state_size);
    int place = 0;
    while (place < search->waiting_count && search->waiting[place]->key != key)
        place++;
    if (place == MOST_WAITING)
        give_up();
    Meeting *meeting = search->waiting[place];
    if (place == search->waiting_count) {
        search->waiting_count++;
        meeting->key = key;
        meeting->chance = 0;
        meeting->loop_start = start.length;
        meeting->merges = search->merges_passed;
        meeting->length = search->way.length;
        memcpy(meeting->rolls, search->way.rolls, (size_t)meeting->length);
    }
    meeting->chance += chance_of_way();
    longjmp(search->stop, 1);
}

static void play_way(void) {
    search->used = (RollsSoFar){0};
    search->merges_passed = 0;
    search->is_too_large |= ++search->plays > MOST_PLAYS;
    if (setjmp(search->stop))
        return;
    search->experiment->play(search->experiment->context);
    search->experiment->count(search->experiment->context, chance_of_way());
}

// Goes through the rolls after a meeting like an odometer.
static void play_from_meeting(void) {
    Meeting *way = &search->way;
    search->first_tried = way->length;
    while (!search->is_too_large) {
        play_way();
        while (way->length > search->first_tried &&
               way->rolls[way->length - 1] == search->sides[way->length - 1])
            way->length--;
        if (way->length == search->first_tried)
            return;
        way->rolls[way->length - 1]++;
    }
}

// The innermost loop goes first, so that all its ways have met before the outer loop moves on.
static void take_next_meeting(void) {
    Meeting **waiting = search->waiting;
    int next = 0;
    for (int i = 1; i < search->waiting_count; i++)
        next = waiting[i]->loop_start > waiting[next]->loop_start ? i : next;
    Meeting *taken = waiting[next];
    search->way = *taken;
    for (search->waiting_count--; next < search->waiting_count; next++)
        waiting[next] = waiting[next + 1];
    waiting[next] = taken;
}

bool play_every_roll(const Experiment *experiment) {
    Search *memory = allocated(calloc(1, sizeof *memory));
    RELEASE_AT_END(free, memory);
    search = memory;
    search->experiment = experiment;
    for (int i = 0; i < MOST_WAITING; i++)
        search->waiting[i] = &search->meetings[i];
    search->way.chance = 1;
    play_from_meeting();
    while (search->waiting_count && !search->is_too_large) {
        take_next_meeting();
        if (search->way.chance > NEGLIGIBLE)
            play_from_meeting();
    }
    search = NULL;
    return !memory->is_too_large;
}
