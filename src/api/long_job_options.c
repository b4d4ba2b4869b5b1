#include "api/long_job_options.h"

#include "base/error.h"
#include "base/text.h"
#include "scenario/values.h"

#include <stdlib.h>
#include <string.h>

// Moves past up to nine digits and then `end`.
static bool take_number(const char **text, char end, uint64_t *number) {
    size_t digits = strspn(*text, "0123456789");
    if (!digits || digits > 9 || (*text)[digits] != end)
        return false;
    *number = strtoull(*text, NULL, 10);
    *text += digits + 1;
    return true;
}

// Slurm's H:MM:SS and D-H:MM:SS. Its other forms are left out, since Slurm reads a bare number as
// minutes, and people read 1:30 both ways.
static bool parse_clock(const char *text, double *seconds) {
    uint64_t days = 0, hours, minutes, rest;
    take_number(&text, '-', &days);
    if (!take_number(&text, ':', &hours) || !take_number(&text, ':', &minutes) ||
        !take_number(&text, '\0', &rest))
        return false;
    *seconds = (double)(((days * 24 + hours) * 60 + minutes) * 60 + rest);
    return true;
}

static bool parse_with_unit(const char *text, double *seconds) {
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"", 1}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}};
    char *unit;
    double amount = strtod(text, &unit);
    for (int i = 0; i < COUNT_OF(units); i++)
        if (!strcmp(unit, units[i].name)) {
            *seconds = amount * units[i].seconds;
            return true;
        }
    return false;
}

static bool read_time(const char *option, const char *text, double *seconds, DaybreakError *error) {
    return !text ||
           ((parse_clock(text, seconds) || parse_with_unit(text, seconds)) && *seconds > 0 &&
            *seconds < 1e9) ||
           refuse_value(option, text, "a time such as 90s, 20m, 2h or 1:30:00", error);
}

static bool array_number(const char *name, uint64_t *number) {
    const char *text = getenv(name);
    return text && take_number(&text, '\0', number);
}

static bool read_slurm_shard(Shard *shard, DaybreakError *error) {
    uint64_t task, least, most, step = 1;
    if (!array_number("SLURM_ARRAY_TASK_ID", &task) ||
        !array_number("SLURM_ARRAY_TASK_COUNT", &shard->count))
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "--shard slurm works only in a job array, which sets SLURM_ARRAY_TASK_ID and "
            "SLURM_ARRAY_TASK_COUNT. Submit with 'sbatch --array=0-9', or give --shard I/N.");
    array_number("SLURM_ARRAY_TASK_STEP", &step);
    if (!array_number("SLURM_ARRAY_TASK_MIN", &least))
        least = 0;
    if (!array_number("SLURM_ARRAY_TASK_MAX", &most))
        most = least + (shard->count - 1) * step;
    if (!step || !shard->count || shard->count > MAX_SHARDS || task < least || task > most ||
        (most - least) / step + 1 != shard->count)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--shard slurm needs an array without gaps, such as --array=0-9. To repeat a "
                    "few of N shards, give --shard \"$SLURM_ARRAY_TASK_ID/N\".");
    shard->index = (task - least) / step;
    return true;
}

static bool read_shard_option(const char *text, Shard *shard, DaybreakError *error) {
    if (!text)
        return true;
    if (same_name(text, "slurm"))
        return read_slurm_shard(shard, error);
    const char *rest = text;
    return (take_number(&rest, '/', &shard->index) && take_number(&rest, '\0', &shard->count) &&
            shard->index < shard->count && shard->count <= MAX_SHARDS) ||
           refuse_value("--shard", text,
                        "I/N with I from 0 to N-1 and N up to a million, such as 0/8, or 'slurm'",
                        error);
}

bool read_long_job_options(const Given *given, LongJobOptions *options, DaybreakError *error) {
    *options = (LongJobOptions){.resume = is_given(given, "resume")};
    read_shard_option(given_text(given, "shard"), &options->shard, error);
    read_time("--time-limit", given_text(given, "time-limit"), &options->time_limit, error);
    read_time("--checkpoint-every", given_text(given, "checkpoint-every"),
              &options->checkpoint_every, error);
    if (options->resume && !is_given(given, "output"))
        fail(error, DAYBREAK_BAD_INPUT, "--resume needs the file to go on from. Name it with -o.");
    if (is_given(given, "shard") && is_given(given, "precision"))
        fail(error, DAYBREAK_BAD_INPUT,
             "--shard cannot be used with --precision, since no shard sees the whole count. Give "
             "--trials, or run under mpirun or srun.");
    return !error->status;
}
