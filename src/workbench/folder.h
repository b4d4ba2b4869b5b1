// The folder that the server was started in, which is the only one that it may touch.
#pragma once

#include "workbench/request.h"

#define SCENARIO_ENDINGS ".yaml .yml .json"

// Whether a path is relative and has no part that starts with a full stop: no way up, and nothing
// hidden.
bool is_plain_path(const char *path);
// Whether it is also an ordinary file within the folder, once links are followed.
bool is_own_file(const char *path);
// Whether it is that, or is free and in a folder within the folder.
bool is_own_place(const char *path);
// Makes a folder directly in the folder unless it is there. False if it cannot, or it leads out.
bool make_own_folder(const char *name);
// Whether a name ends in one of these, such as ".yaml .yml", in any letter case.
bool has_ending(const char *name, const char *endings);

// A file's bytes and a NUL, which the caller frees. NULL, with errno, if it cannot be read or is
// larger than a request may be.
char *read_whole(const char *path, size_t *size);
// Writes a file whole or not at all, and keeps the permissions of one that it replaces. False, with
// errno, on failure.
bool write_whole(const char *path, const char *bytes, size_t size);

// A new, private folder within the folder, which the caller removes with all its files. NULL, with
// errno, on failure.
char *make_scratch(void);
void remove_scratch(char **scratch);
#define SCRATCH __attribute__((cleanup(remove_scratch)))

// A scenario from {"text", "path"}: YAML as if it were that file. With no "text" it is the file at
// "path", or else the stock scenario of that name. `review` is as for daybreak_scenario_review.
DaybreakScenario *load_own_scenario(const json_t *source, char **review, DaybreakError *error);
// Fills in a DaybreakError with a message that it takes over. Returns false.
bool refuse_input(DaybreakError *error, char *message);
