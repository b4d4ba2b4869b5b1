#include "cli/long_job.h"

#include "base/text.h"
#include "cli/ranks.h"
#include "cli/recipe.h"
#include "engine/digest.h"
#include "engine/repeat.h"
#include "store/h5.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Unless the user sets the interval, saving takes at most a tenth of the time.
enum { CHECKPOINT_SECONDS = 60, PLAY_FOR_EACH_SAVE = 9 };

static uint64_t topic_of(const LongJob *job, const DaybreakOptions *options) {
    char *text = allocated(json_dumps(recipe_of_command(options), JSON_COMPACT));
    const int64_t more[] = {(int64_t)job->options.shard.index, (int64_t)job->options.shard.count,
                            (int64_t)options->round_microseconds};
    uint64_t topic = hash_numbers(hash_text(text), more, COUNT_OF(more));
    free(text);
    return topic;
}

static bool begin_file(LongJob *job, Output *output, const char *name, DaybreakError *error) {
    Shard shard = job->options.shard;
    if (!shared.output) {
        char ending[32];
        snprintf(ending, sizeof ending, "shard-%" PRIu64 ".h5", shard.index);
        return output_begin_fresh(output, name, shard.count ? ending : "h5", error);
    }
    bool exists = !access(shared.output, F_OK);
    job->is_resumed = job->options.resume && exists;
    if (!output_begin(output, shared.output, shared.force || job->is_resumed, error))
        return exists && !job->options.resume && !is_running_recipe() &&
               h5_is_hdf5(shared.output) &&
               fail(error, error->status, "To go on from it, add --resume.");
    if (job->options.resume)
        output_tidy(output);
    return true;
}

bool long_job_begin(LongJob *job, DaybreakOptions *options, Output *output, const char *name,
                    DaybreakError *error) {
    read_run_options(options, error);
    if (!read_long_job_options(&job->options, error))
        return false;
    options->team = ranks_team();
    if (job->options.checkpoint_every > 0)
        options->round_microseconds = smaller(
            options->round_microseconds, 1000 + (uint64_t)(job->options.checkpoint_every * 1e6));
    if (options->team && !team_meet(options->team, &(Note){topic_of(job, options)}, error))
        return false;
    job->progress = progress_begin(job->options.time_limit);
    daybreak_options_set_progress(options, progress_update, &job->progress);
    plan_checkpoint(job, seconds_now());
    return !is_leader(options->team) || begin_file(job, output, name, error);
}

bool long_job_agree(DaybreakOptions *options, DaybreakError *error) {
    if (!team_meet(options->team, &(Note){hash_text("agree")}, error))
        return false;
    team_tell(options->team, &options->first_trial, sizeof options->first_trial);
    team_tell(options->team, &options->trials, sizeof options->trials);
    team_tell(options->team, &options->precision, sizeof options->precision);
    return true;
}

bool is_effort_left_out(void) {
    return !shared.trials && !shared.precision;
}

bool checkpoint_is_due(const LongJob *job) {
    return seconds_now() >= job->next_checkpoint;
}

void plan_checkpoint(LongJob *job, double began) {
    double now = seconds_now();
    job->next_checkpoint =
        now + (job->options.checkpoint_every > 0
                   ? job->options.checkpoint_every
                   : fmax(CHECKPOINT_SECONDS, PLAY_FOR_EACH_SAVE * (now - began)));
}

void tell_how_to_resume(const char *command, const char *path) {
    Arena arena = {0};
    fprintf(stderr, "Stopped early, so the result is partial. To go on:\n  %s\n",
            resume_command(&arena, command, path));
    arena_free(&arena);
}

void tell_nothing_to_do(const char *path) {
    Arena arena = {0};
    fprintf(stderr, "'%s' already has all that was asked for, so there is nothing to do.\n",
            printable(&arena, path, 4096));
    arena_free(&arena);
}
