// Each public call, with each of its allocations failing in turn. The sanitized build also shows
// that nothing leaks.
#include "unit.h"

#include <daybreak/commands.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

static _Thread_local long countdown; // to the allocation that fails, while above 0
static size_t smallest_to_fail;
static long sparseness = SLOWDOWN; // the gaps between those that fail, in thousandths

// OpenMP's runtime ends the process when it has no memory, as daybreak.h says.
UNCHECKED static bool must_fail(size_t size, void *caller) {
    Dl_info info;
    if (countdown <= 0 || size < smallest_to_fail || --countdown)
        return false;
    countdown = dladdr(caller, &info) && strstr(info.dli_fname, "omp.so");
    errno = countdown ? errno : ENOMEM;
    return !countdown;
}

// These take the place of the allocator, for the libraries too. The first names are the
// sanitizer's.
#define REPLACE(name, parameters, arguments, size)                                                 \
    __attribute__((weak)) void *__interceptor_##name parameters;                                   \
    void *__libc_##name parameters;                                                                \
    __attribute__((visibility("default"))) UNCHECKED void *name parameters {                       \
        if (must_fail(size, __builtin_return_address(0)))                                          \
            return NULL;                                                                           \
        return (__interceptor_##name ? __interceptor_##name : __libc_##name)arguments;             \
    }
REPLACE(malloc, (size_t size), (size), size)
REPLACE(calloc, (size_t count, size_t size), (count, size), count *size)
REPLACE(realloc, (void *old, size_t size), (old, size), size)

static const char *const SCENARIO_FILE = "no-memory.yaml", *const FILE_NAME = "no-memory.h5";
static const char *const CHANGES[] = {"sides.army.figures.recruit.attributes=[tough]", NULL};
static DaybreakScenario *scenario;
static DaybreakOptions *options;
static DaybreakResult *result;

// Each returns a number that stands for what the call made, or 0 if it failed.
typedef uint64_t Call(DaybreakError *error);

static uint64_t length_of(char *text) {
    uint64_t length = text ? strlen(text) : 0;
    free(text);
    return length;
}

// What follows the call under test must not fail.
static uint64_t size_of(DaybreakScenario *made) {
    long left = countdown;
    countdown = 0;
    uint64_t size = made ? length_of(daybreak_scenario_yaml(made)) : 0;
    daybreak_scenario_free(made);
    countdown = left;
    return size;
}

static uint64_t digest_from(DaybreakResult *made) {
    uint64_t digest = made ? daybreak_result_digest(made) : 0;
    daybreak_result_free(made);
    return digest;
}

static uint64_t load(DaybreakError *error) {
    return size_of(daybreak_scenario_load(SCENARIO_FILE, CHANGES, error));
}

static uint64_t set(DaybreakError *error) {
    return size_of(daybreak_scenario_set(scenario, CHANGES, error));
}

static uint64_t yaml(DaybreakError *error) {
    (void)error;
    return length_of(daybreak_scenario_yaml(scenario));
}

static uint64_t replay(DaybreakError *error) {
    (void)error;
    return length_of(daybreak_replay(scenario, 1, 2));
}

static uint64_t resume(DaybreakError *error) {
    return digest_from(daybreak_resume(scenario, result, options, error));
}

static uint64_t save(DaybreakError *error) {
    return daybreak_result_save(result, FILE_NAME, true, error);
}

static uint64_t reopen(DaybreakError *error) {
    return digest_from(daybreak_result_open(FILE_NAME, error));
}

static const char *const *asked; // a command, and then its options
static DaybreakAnswer *answer;

static uint64_t render(DaybreakError *error) {
    uint64_t json = length_of(daybreak_answer_render(answer, "json", NULL, error));
    uint64_t html = json ? length_of(daybreak_answer_render(answer, "html", NULL, error)) : 0;
    return html ? json + html : 0;
}

static uint64_t study(DaybreakError *error) {
    daybreak_answer_free(answer);
    answer = daybreak_ask(*asked, (const DaybreakScenario *[]){scenario, NULL}, asked + 1, NULL,
                          NULL, error);
    long left = countdown;
    countdown = 0;
    uint64_t size = answer ? render(NULL) : 0;
    countdown = left;
    return size;
}

// The call either fails and says why, or does without and gives just what it would have.
static void fail_each_allocation(Call *call, bool has_error) {
    uint64_t expected = call(NULL);
    int failures = 0;
    for (long nth = 1, left = 0; !left; nth += 1 + nth * sparseness / 1000) {
        DaybreakError error = {0};
        countdown = nth;
        uint64_t made = call(&error);
        left = countdown;
        countdown = 0;
        failures += !made;
        assert_true(!made || made == expected);
        if (!made && has_error)
            assert_string_equal(error.message, "Out of memory.");
        assert_int_equal(error.status, !made && has_error ? DAYBREAK_FAILED : DAYBREAK_OK);
        daybreak_error_clear(&error);
    }
    assert_true(expected && failures);
}

static void scenarios_and_runs(void **state) {
    (void)state;
    FILE *file = fopen(SCENARIO_FILE, "w");
    assert_true(file && fputs("extends: firefight", file) >= 0 && !fclose(file));
    fail_each_allocation(load, true);
    assert_int_equal(unlink(SCENARIO_FILE), 0);
    fail_each_allocation(set, true);
    fail_each_allocation(yaml, false);
    fail_each_allocation(replay, false);
    fail_each_allocation(resume, true);
}

// Their calls make many allocations, so only some fail. The second thread's never do.
static void studies(void **state) {
    (void)state;
    static const char *const all[][5] = {
        {"compare", "change=sides.army.cover=false", "trials=9", "threads=1"},
        {"sweep", "matrix", "trials=9", "threads=2"},
        {"rank", "only=weapons", "trials=9", "threads=1"},
        {"tune", "vary=sides.army.tactic", "even", "trials=9"},
        {"why", "outcome=gang", "trials=9", "threads=2"},
        {"advise", "side=gang", "trials=9", "threads=1"},
        {"price", "match-ups=250", "trials=9", "threads=1"}};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        asked = all[i];
        sparseness = SLOWDOWN > 1 || !strcmp(*asked, "price") ? 500 : 50;
        fail_each_allocation(study, true);
        fail_each_allocation(render, true);
    }
    sparseness = SLOWDOWN;
    daybreak_answer_free(answer);
}

// HDF5 does not check all of its small allocations.
static void files(void **state) {
    (void)state;
    smallest_to_fail = 16384;
    fail_each_allocation(save, true);
    fail_each_allocation(reopen, true);
    assert_int_equal(unlink(FILE_NAME), 0);
}

int main(void) {
    setenv("OMP_TOOL", "disabled", 1); // what that loads would look like a leak of our malloc's
    scenario = daybreak_scenario_load("firefight", NULL, NULL);
    options = daybreak_options_new();
    daybreak_options_set_trials(options, 10);
    result = daybreak_run(scenario, options, NULL);
    daybreak_options_set_trials(options, 5000);
    daybreak_options_set_threads(options, 2);
    const struct CMUnitTest tests[] = {cmocka_unit_test(scenarios_and_runs),
                                       cmocka_unit_test(studies), cmocka_unit_test(files)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    daybreak_result_free(result);
    daybreak_options_free(options);
    daybreak_scenario_free(scenario);
    return failures;
}
