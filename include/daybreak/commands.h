// Whatever the command line can play or work out: runs, studies, replays, exact odds and merges.
//
// A command takes the options of `daybreak COMMAND --help`, as a NULL-terminated list of texts
// without the dashes: "trials=1e5", "vary=squad.cooper.rep=3..6", or "matrix" for a flag. NULL is
// an empty list. Nothing is written to disk unless "output=FILE" is among them, and with that come
// checkpoints, "resume" and "shard". Any number of threads may ask at once.
#ifndef DAYBREAK_COMMANDS_H
#define DAYBREAK_COMMANDS_H

#include "answers.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// The commands as a JSON list, which the caller frees. Each has "name", "summary",
// "most_scenarios", "examples" (a line each), "is_long_job" (it can be watched and has a file)
// and "options". An option has "name", "help", "placeholder", and a "kind" of "flag", "value",
// "list" (it may be repeated) or "optional" (its value may be left out).
char *daybreak_commands(void);

// A command that is under way.
typedef struct DaybreakWork DaybreakWork;

// Called a few times a second, on the thread that asked. `expected` is the best guess of the final
// count of trials. Returning false stops the work, and the answer is then partial.
typedef bool DaybreakWatcher(void *context, uint64_t done, uint64_t expected,
                             const DaybreakWork *work);

// `scenarios` is NULL-terminated, and `watcher` may be NULL. A study that is stopped before it has
// anything to show, or is one shard of several, gives an answer of the kind "checkpoint".
DaybreakAnswer *daybreak_ask(const char *command, const DaybreakScenario *const *scenarios,
                             const char *const *options, DaybreakWatcher *watcher, void *context,
                             DaybreakError *error);

// For a watcher: the estimates so far, as a new, partial answer. NULL if there are none yet. Only
// `run`, `compare` and `sweep` have any before they end.
DaybreakAnswer *daybreak_so_far(const DaybreakWork *work);

// Joins the shards of a run or a study. `paths` is NULL-terminated. The options are "output",
// "force" and "drop-trials".
DaybreakAnswer *daybreak_merge(const char *const *paths, const char *const *options,
                               DaybreakError *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
