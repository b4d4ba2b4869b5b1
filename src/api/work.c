#include "api/work.h"

#include "api/recipe.h"
#include "base/error.h"
#include "base/text.h"
#include "engine/digest.h"
#include "engine/repeat.h"
#include "engine/threads.h"
#include "scenario/values.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Unless the user sets the interval, saving takes at most a tenth of the time.
enum { CHECKPOINT_SECONDS = 60, PLAY_FOR_EACH_SAVE = 9 };

bool read_players(DaybreakWork *work, DaybreakError *error) {
    const Given *given = &work->given;
    const Request *request = work->request;
    uint64_t threads = (uint64_t)request->usual_threads;
    read_count("--seed", given_text(given, "seed"), 0, INT64_MAX, &work->options.players.seed,
               error);
    read_count("--threads", given_text(given, "threads"), 1, MAX_THREADS, &threads, error);
    if (is_given(given, "isa"))
        daybreak_options_set_isa(&work->options, given_text(given, "isa"), error);
    threads = threads ? threads : (uint64_t)default_threads();
    work->options.players.threads =
        (int)(request->most_threads ? smaller(threads, (uint64_t)request->most_threads) : threads);
    return !error->status;
}

static bool read_job(DaybreakWork *work, DaybreakError *error) {
    const Given *given = &work->given;
    DaybreakOptions *options = &work->options;
    read_players(work, error);
    read_count("--trials", given_text(given, "trials"), 1, MAX_TRIALS, &options->trials, error);
    read_count("--first-trial", given_text(given, "first-trial"), 0, MAX_TRIALS - 1,
               &options->first_trial, error);
    read_share("--precision", given_text(given, "precision"), &options->precision, error);
    return read_long_job_options(given, &work->job, error);
}

static uint64_t topic_of(const DaybreakWork *work) {
    char *text = allocated(json_dumps(work->recipe, JSON_COMPACT));
    const int64_t more[] = {(int64_t)work->job.shard.index, (int64_t)work->job.shard.count,
                            (int64_t)work->options.round_microseconds};
    uint64_t topic = hash_numbers(hash_text(text), more, COUNT_OF(more));
    free(text);
    return topic;
}

// "dog-soldiers-sweep.h5", or "dog-soldiers.shard-3.h5".
static bool begin_fresh_file(DaybreakWork *work, Output *output, const char *ending,
                             DaybreakError *error) {
    Arena *arena = &work->answer->arena;
    const char *name = work->request->scenarios[0]->name, *slash = strrchr(name, '/');
    const char *base = slash ? slash + 1 : name, *dot = strrchr(base, '.');
    Shard shard = work->job.shard;
    return output_begin_fresh(
        output,
        arena_format(arena, "%.*s%s.h5", dot && dot > base ? (int)(dot - base) : 200, base, ending),
        shard.count ? arena_format(arena, "shard-%" PRIu64 ".h5", shard.index) : "h5", error);
}

static bool begin_file(DaybreakWork *work, Output *output, const char *path, DaybreakError *error) {
    bool exists = !access(path, F_OK);
    work->is_resumed = work->job.resume && exists;
    if (!output_begin(output, path, is_given(&work->given, "force") || work->is_resumed, error))
        return exists && !work->job.resume && !work->request->merged && h5_is_hdf5(path) &&
               fail(error, error->status, "To go on from it, add --resume.");
    if (work->job.resume)
        output_tidy(output);
    return true;
}

static bool report_progress(void *context, uint64_t done, uint64_t expected) {
    const DaybreakWork *work = context;
    const Request *request = work->request;
    return (!request->watcher ||
            request->watcher(request->watcher_context, done, expected, work)) &&
           !(work->job.time_limit > 0 && seconds_now() - work->began >= work->job.time_limit);
}

bool job_begin(DaybreakWork *work, Output *output, const char *ending, DaybreakError *error) {
    DaybreakOptions *options = &work->options;
    if (!read_job(work, error))
        return false;
    options->team = work->request->team;
    if (work->job.checkpoint_every > 0)
        options->round_microseconds = smaller(options->round_microseconds,
                                              1000 + (uint64_t)(work->job.checkpoint_every * 1e6));
    // A run that is played alone has no use for its scenario's text, which takes time to write.
    make_recipe(work, work->question.study || options->team);
    if (options->team && !team_meet(options->team, &(Note){topic_of(work)}, error))
        return false;
    daybreak_options_set_progress(options, report_progress, work);
    plan_checkpoint(work, work->began = seconds_now());
    const char *path = given_text(&work->given, "output");
    if (!is_leader(options->team) || !(path || work->request->names_file))
        return true;
    return path ? begin_file(work, output, path, error)
                : begin_fresh_file(work, output, ending, error);
}

bool job_agree(DaybreakWork *work, DaybreakError *error) {
    DaybreakOptions *options = &work->options;
    if (!team_meet(options->team, &(Note){hash_text("agree")}, error))
        return false;
    team_tell(options->team, &options->first_trial, sizeof options->first_trial);
    team_tell(options->team, &options->trials, sizeof options->trials);
    team_tell(options->team, &options->precision, sizeof options->precision);
    return true;
}

bool is_effort_left_out(const DaybreakWork *work) {
    return !is_given(&work->given, "trials") && !is_given(&work->given, "precision");
}

bool checkpoint_is_due(const DaybreakWork *work) {
    return seconds_now() >= work->next_checkpoint;
}

void plan_checkpoint(DaybreakWork *work, double began) {
    double now = seconds_now();
    work->next_checkpoint =
        now + (work->job.checkpoint_every > 0
                   ? work->job.checkpoint_every
                   : fmax(CHECKPOINT_SECONDS, PLAY_FOR_EACH_SAVE * (now - began)));
}

void note_how_to_resume(DaybreakAnswer *answer, const char *command) {
    Arena *arena = &answer->arena;
    add_text(arena, &answer->notes,
             arena_format(arena, "Stopped early, so the result is partial. To go on:\n  %s",
                          resume_command(arena, command, answer->file)));
}

void note_nothing_to_do(DaybreakAnswer *answer) {
    Arena *arena = &answer->arena;
    add_text(arena, &answer->notes,
             arena_format(arena,
                          "'%s' already has all that was asked for, so there is nothing to do.",
                          printable(arena, answer->file, 4096)));
}
