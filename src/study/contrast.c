#include "study/contrast.h"

#include "engine/search.h"

#include <stdlib.h>

enum {
    FEWEST_WATCHED = 5000, // of a group that has so many
    WATCHED_ONE_IN = 50,   // of all the trials, for each group, if that is more
    PILOT_ONE_IN = 16,     // of all the trials, to see how large the groups are
};

typedef struct {
    const Signs *signs;
    const Conditions *conditions;
    uint64_t strides[GROUPS]; // a trial is watched if this divides its number
} Watching;

static size_t size_of(const Signs *signs) {
    return sizeof(Contrast) + sizeof(int64_t) * GROUPS * (size_t)signs->count;
}

static int group_of(const Watching *watching, const int16_t *row) {
    return meets_conditions(row, watching->conditions) ? THESE : THE_REST;
}

static bool watches_all(const Watching *watching) {
    return watching->strides[THESE] == 1 && watching->strides[THE_REST] == 1;
}

static void add_row(Sums *sums, const Layout *layout, const int16_t *row) {
    for (int i = 0; i < layout->outcome_count; i++)
        add_sums(sums++, (Sums){1, row[0] == i, row[0] == i, 0, 1});
    for (int i = 0; i < layout->metric_count; i++) {
        int64_t value = row[1 + i];
        add_sums(sums++, (Sums){1, value, value * value, layout->metrics[i].least,
                                layout->metrics[i].most});
    }
}

// One part of the job.
typedef struct {
    const Watching *watching;
    Contrast *contrast;
    uint64_t *picks, count; // the trials to watch
} Part;

static bool sort_trial(void *context, uint64_t trial, const int16_t *row) {
    Part *part = context;
    int group = group_of(part->watching, row);
    add_row(part->contrast->measures[group], &part->watching->signs->scenario->layout, row);
    if (trial % part->watching->strides[group] == 0)
        part->picks[part->count++] = trial;
    return true;
}

static void watch_picks(const Part *part, uint64_t seed, Range picks) {
    const Watching *watching = part->watching;
    const Signs *signs = watching->signs;
    const Layout *layout = &signs->scenario->layout;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Contrast *own = arena_alloc(&arena, size_of(signs));
    int64_t *cells = arena_alloc(&arena, sizeof *cells * (size_t)layout->cell_count);
    bool *shown = arena_alloc(&arena, sizeof *shown * (size_t)signs->count);
    for (uint64_t i = picks.first; i < range_end(picks); i++) {
        int16_t row[1 + MAX_METRICS];
        watch_trial(signs, seed, part->picks[i], cells, row, shown);
        int group = group_of(watching, row);
        if (watches_all(watching))
            add_row(own->measures[group], layout, row);
        own->watched[group]++;
        for (int sign = 0; sign < signs->count; sign++)
            own->shown[sign * GROUPS + group] += shown[sign];
    }
#pragma omp critical(daybreak_contrast)
    for (size_t i = 0; i < size_of(signs) / sizeof(int64_t); i++)
        ((int64_t *)part->contrast)[i] += ((const int64_t *)own)[i];
}

// A thread cannot unwind out of a parallel region, so it only says whether it had the memory.
static bool try_watching(const Part *part, uint64_t seed, Range picks) {
    CATCH_OUT_OF_MEMORY(NULL, false);
    watch_picks(part, seed, picks);
    return true;
}

static void play_job(void *context, int job, Players players, uint64_t first, uint64_t trials,
                     int64_t *counts) {
    (void)job;
    uint64_t *picks = allocated(malloc(sizeof *picks * (trials + 1)));
    RELEASE_AT_END(free, picks);
    Part part = {context, (Contrast *)counts, picks};
    if (watches_all(part.watching))
        for (; part.count < trials; part.count++)
            picks[part.count] = first + part.count;
    else
        scan_trials(part.watching->signs->scenario, players, (Range){first, trials}, trials,
                    sort_trial, &part);
    bool had_memory = true;
    int threads = (int)smaller((uint64_t)players.threads, part.count + 1);
#pragma omp parallel for num_threads(threads) reduction(&& : had_memory)
    for (int i = 0; i < threads; i++)
        had_memory = had_memory && try_watching(&part, players.seed,
                                                shard_of((Range){0, part.count},
                                                         (Shard){(uint64_t)i, (uint64_t)threads}));
    if (!had_memory)
        out_of_memory();
}

typedef struct {
    const Watching *watching;
    int64_t *sizes;
} Pilot;

static bool count_trial(void *context, uint64_t trial, const int16_t *row) {
    (void)trial;
    const Pilot *pilot = context;
    pilot->sizes[group_of(pilot->watching, row)]++;
    return true;
}

static void play_pilot(void *context, int job, Players players, uint64_t first, uint64_t trials,
                       int64_t *counts) {
    (void)job;
    Pilot pilot = {context};
    pilot.sizes = counts;
    scan_trials(pilot.watching->signs->scenario, players, (Range){first, trials}, trials,
                count_trial, &pilot);
}

bool play_contrast(Arena *arena, Runner *runner, const Signs *signs, const Conditions *conditions,
                   uint64_t trials, Contrast **contrast, DaybreakError *error) {
    *contrast = arena_alloc(arena, size_of(signs));
    Watching watching = {signs, conditions};
    uint64_t wanted =
        trials / WATCHED_ONE_IN > FEWEST_WATCHED ? trials / WATCHED_ONE_IN : FEWEST_WATCHED;
    Jobs jobs = {1,
                 GROUPS,
                 runner->options.first_trial,
                 trials > GROUPS * wanted ? trials / PILOT_ONE_IN : 0,
                 signs->scenario->batch_trials,
                 .trials_to_come = trials,
                 play_pilot,
                 &watching};
    int64_t sizes[GROUPS];
    if (!play_jobs(runner, &jobs, sizes, error))
        return false;
    for (int group = 0; group < GROUPS; group++) {
        uint64_t stride = (uint64_t)sizes[group] * PILOT_ONE_IN / wanted;
        watching.strides[group] = stride ? stride : 1;
    }
    jobs.width = (int)(size_of(signs) / sizeof(int64_t));
    jobs.trials = trials;
    jobs.trials_to_come = 0;
    jobs.batch_trials = jobs.batch_trials / 8 + 1;
    jobs.play = play_job;
    return play_jobs(runner, &jobs, (int64_t *)*contrast, error);
}

int64_t times_shown(const Contrast *contrast, int sign, int group) {
    return contrast->shown[sign * GROUPS + group];
}

int64_t chances_of(const Contrast *contrast, const Signs *signs, int sign, int group) {
    int among = signs->at[sign].among;
    return among == EVERY_TRIAL ? contrast->watched[group] : times_shown(contrast, among, group);
}
