// A command while it is being answered, and what `run` and the studies do alike around their
// trials: the ranks agree, the leader begins the file, and the clock says when to save and stop.
#pragma once

#include "api/answer.h"
#include "api/long_job_options.h"
#include "api/question.h"

// All but the first five members are for the program, and may be left zeroed.
typedef struct {
    const char *command;
    const DaybreakScenario *const *scenarios;
    const char *const *options;
    DaybreakWatcher *watcher;
    void *watcher_context;

    Team *team;
    int usual_threads, most_threads;
    bool names_file; // with no "output" it writes a fresh name in results/
    // As they were typed, for the command that repeats it: the scenarios' names, and each --set.
    const char *const *arguments, *const *changes;

    const StoredLedger *merged; // the whole counts of a study, from its shards
} Request;

struct DaybreakWork {
    const Request *request;
    Question question;
    int scenario_count;
    Given given;
    DaybreakAnswer *answer;  // whose arena the work uses
    DaybreakOptions options; // 0 trials means that none were given

    // For a long job.
    LongJobOptions job;
    json_t *recipe;
    bool is_resumed;               // the leader found a file to go on from
    double began, next_checkpoint; // by seconds_now
    // The estimates so far, or NULL.
    DaybreakAnswer *(*so_far)(const DaybreakWork *work);
    const void *state; // for that
};

// NULL on failure, and on any rank but the first. If only its file could not be written, there is
// both an answer and an error. `error` must be clear.
DaybreakAnswer *ask(const Request *request, DaybreakError *error);
// The same for daybreak_merge. It takes only the request's options and `names_file`.
DaybreakAnswer *merge_files(const char *const *paths, const Request *request, DaybreakError *error);
// For a public call: drops an answer that came with an error, and passes the error on.
DaybreakAnswer *hand_over(DaybreakAnswer *answer, DaybreakError *own, DaybreakError *error);
void release_error(void *error);

// Reads --seed, --threads and --isa into the work's options.
bool read_players(DaybreakWork *work, DaybreakError *error);
// Reads all the options of a long job. The leader begins `output` if there is to be a file; a fresh
// one is named after the scenario and `ending`.
bool job_begin(DaybreakWork *work, Output *output, const char *ending, DaybreakError *error);
// Once the leader has read the earlier file, gives the other ranks its choice of trials.
bool job_agree(DaybreakWork *work, DaybreakError *error);
// Whether a resumed job takes its trials and precision from the file.
bool is_effort_left_out(const DaybreakWork *work);
bool checkpoint_is_due(const DaybreakWork *work);
// Call it after each checkpoint, with the time at which that began.
void plan_checkpoint(DaybreakWork *work, double began);
// These add to the notes of an answer that has a file.
void note_how_to_resume(DaybreakAnswer *answer, const char *command);
void note_nothing_to_do(DaybreakAnswer *answer);
