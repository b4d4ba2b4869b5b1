// How work is dealt among ranks, threads and restarts, without MPI.
#include "unit.h"
#undef fail // cmocka's

#include "cli/ranks.c" // NOLINT(bugprone-suspicious-include): as a build without MPI has it
#include "engine/jobs.h"

#include <omp.h>
#include <string.h>

static void shares_follow_speed_and_leave_no_gap(void **state) {
    (void)state;
    Note notes[] = {{.speed = 1000000}, {.speed = 4000000}, {.speed = 1}, {.speed = 5000000}};
    const uint64_t least[] = {99000, 395000, 1000, 495000}, most[] = {102000, 402000, 3000, 502000};
    uint64_t next = 0;
    for (int rank = 0; rank < COUNT_OF(notes); rank++) {
        Range share = team_share(&(Team){rank, COUNT_OF(notes), .notes = notes}, 1000000);
        assert_int_equal(share.first, next);
        assert_in_range(share.count, least[rank], most[rank]);
        next = range_end(share);
    }
    assert_int_equal(next, 1000000);
}

static void a_build_without_mpi_refuses_several_ranks(void **state) {
    (void)state;
    DaybreakError error = {0};
    setenv("OMPI_COMM_WORLD_RANK", "0", 1);
    setenv("OMPI_COMM_WORLD_SIZE", "1", 1);
    assert_true(join_ranks(&error));
    setenv("OMPI_COMM_WORLD_SIZE", "3", 1);
    assert_false(join_ranks(&error));
    assert_true(error.message && strstr(error.message, "3 ranks, but was built without MPI"));
    daybreak_error_clear(&error);
}

// Counts the trials, and adds up their numbers and the job's.
static void add_numbers(void *context, int job, Players players, uint64_t first_trial,
                        uint64_t trials, int64_t *counts) {
    (void)context, (void)players;
    counts[0] += (int64_t)trials;
    counts[1] += (int64_t)(trials * (2 * first_trial + trials - 1) / 2 + trials * (uint64_t)job);
}

static bool stop_at_once(void *context, uint64_t done, uint64_t expected) {
    (void)context;
    assert_true(done <= expected);
    return false;
}

static Runner runner_with(int threads) {
    Runner runner = {default_options()};
    runner.options.players.threads = threads;
    return runner;
}

static void each_trial_of_each_job_is_played_once(void **state) {
    (void)state;
    static const struct {
        int jobs;
        uint64_t trials;
    } shapes[] = {{10000, 3}, {1, 1000000}, {7, 12345}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        uint64_t trials = shapes[i].trials;
        Jobs jobs = {shapes[i].jobs, 2, 100, trials, 5000, true, .play = add_numbers};
        int64_t *counts = allocated(calloc(2 * (size_t)jobs.count, sizeof *counts));
        Ledger ledger = {0};
        // Each start plays one round, with other threads than the last.
        int starts = 0;
        for (bool is_whole = false; !is_whole; starts++) {
            Runner runner = runner_with(1 + starts % 4);
            runner.ledger = ledger;
            runner.options.progress = starts < 6 ? stop_at_once : NULL;
            is_whole = play_jobs(&runner, &jobs, counts, &(DaybreakError){0});
            assert_int_equal(runner.stopped, !is_whole);
            ledger = runner.ledger;
        }
        assert_int_equal(starts, 7);
        for (int job = 0; job < jobs.count; job++) {
            assert_int_equal(counts[2 * job], trials);
            assert_int_equal(counts[2 * job + 1], trials * (199 + trials) / 2 + trials * job);
        }
        ledger_free(&ledger);
        free(counts);
    }
}

static void count_nesting(void *context, int job, Players players, uint64_t first_trial,
                          uint64_t trials, int64_t *counts) {
    (void)context, (void)job, (void)first_trial, (void)trials;
    counts[0] += players.threads > 1;
    counts[1] += players.threads > 1 && omp_get_level() > 0;
}

static void threads_are_never_started_inside_a_parallel_region(void **state) {
    (void)state;
    Runner runner = runner_with(2);
    int64_t counts[2];
    Jobs jobs = {1, 2, 0, 100000, 5000, true, .play = count_nesting};
    assert_true(play_jobs(&runner, &jobs, counts, &(DaybreakError){0}));
    assert_true(counts[0] > 0 && counts[1] == 0);
    ledger_free(&runner.ledger);
}

static void the_library_resumes_a_partial_result(void **state) {
    (void)state;
    DaybreakScenario *scenario = daybreak_scenario_load("firefight", NULL, NULL);
    DaybreakOptions options = runner_with(1).options;
    options.trials = scenario->game->batch_trials / 2;
    DaybreakResult *whole = daybreak_run(scenario, &options, NULL);
    options.progress = stop_at_once;
    DaybreakResult *partial = daybreak_run(scenario, &options, NULL);
    options.progress = NULL;
    DaybreakResult *resumed = daybreak_resume(scenario, partial, &options, NULL);
    assert_true(daybreak_result_is_partial(partial) && !daybreak_result_is_partial(resumed));
    assert_int_equal(daybreak_result_digest(resumed), daybreak_result_digest(whole));
    options.players.seed++;
    assert_null(daybreak_resume(scenario, partial, &options, NULL));
    daybreak_result_free(whole);
    daybreak_result_free(partial);
    daybreak_result_free(resumed);
    daybreak_scenario_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shares_follow_speed_and_leave_no_gap),
        cmocka_unit_test(a_build_without_mpi_refuses_several_ranks),
        cmocka_unit_test(each_trial_of_each_job_is_played_once),
        cmocka_unit_test(threads_are_never_started_inside_a_parallel_region),
        cmocka_unit_test(the_library_resumes_a_partial_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
