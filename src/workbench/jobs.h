// The work that is under way or has lately ended. Each job has a thread of its own, and none waits
// its turn. Any thread may call these.
#pragma once

#include "workbench/order.h"

enum { MAX_STUDIES_AT_ONCE = 4, MAX_LIVE_AT_ONCE = 8, MAX_JOBS_KEPT = 64 };

typedef struct Job Job;

// `threads` is the most that a job uses unless it says, or 0 for every core.
Jobs *jobs_new(int threads);
// Stops them all, waits for the studies to save what they have, and starts no more.
void jobs_close(Jobs *jobs);
void jobs_free(Jobs *jobs);
// [{"state", "order"}] for the jobs without a slot, as JSON text, which the caller frees.
char *jobs_list(Jobs *jobs);

// These two give a job that stays until job_let_go, or else NULL.
Job *job_start(Jobs *jobs, const json_t *order, DaybreakError *error);
Job *job_find(Jobs *jobs, int id);
void job_let_go(Job *job);

// Waits up to `seconds` for a revision after `seen`. Gives {"state", "page", "json"} as JSON text,
// which the caller frees. The last two are forms of the answer so far, or null if it has not
// changed.
char *job_watch(Job *job, int seen, double seconds);
void job_stop(Job *job);
// Stops it, and takes it off the list.
void job_forget(Job *job);
// NULL until it has ended well.
const DaybreakAnswer *job_answer(Job *job);
