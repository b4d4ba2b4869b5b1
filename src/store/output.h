// A file that appears whole or not at all: written under a temporary name, then renamed. It
// follows symbolic links, and keeps the permissions of a file that it replaces.
#pragma once

#include "base/arena.h"
#include "daybreak/daybreak.h"

typedef struct {
    Arena arena;
    const char *path;             // final once committed
    const char *temporary;        // write here; NULL once committed
    const char *stem, *extension; // to number a fresh name with, or NULL
    bool replace;
} Output;

// Creates the temporary file, so a path that cannot be written fails before any work is done.
bool output_begin(Output *output, const char *path, bool replace, DaybreakError *error);
// The same for a name that is not taken: results/NAME.EXT, results/NAME-2.EXT and so on. `name` may
// be a path, whose folder and extension are dropped.
bool output_begin_fresh(Output *output, const char *name, const char *extension,
                        DaybreakError *error);
// Flushes the file to disk and gives it its name. If only the renaming fails, the file is kept and
// the message says where.
bool output_commit(Output *output, DaybreakError *error);
// Fills the temporary file with a copy of another.
bool output_copy(Output *output, const char *from, DaybreakError *error);
// After a commit, starts a newer version of the same file.
bool output_again(Output *output, DaybreakError *error);
// Removes the temporary files that killed processes left for the same name.
void output_tidy(Output *output);
// Removes the temporary file unless it was committed. Safe on a zeroed Output.
void output_end(Output *output);
// The same, for RELEASE_AT_END.
void release_output(void *output);
