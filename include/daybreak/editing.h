// For a program in which people edit scenarios: what to build its forms from, and where each
// mistake is.
#ifndef DAYBREAK_EDITING_H
#define DAYBREAK_EDITING_H

#include "daybreak.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// A stock scenario's file, with its comments. It lasts as long as the program.
const char *daybreak_stock_scenario(const char *name, DaybreakError *error);

// A game's settings as a tree, in JSON, which the caller frees.
//   "settings"  the root. Each has "key", "range" in words, and a "type" of "group", "named",
//               "integer", "boolean", "chance", "choice", "name" or "text". Where they apply it has
//               "help", "low", "high", "default", "choices", "refers_to", "list_of", "repeats",
//               "required" and "fields". A "named" map has one field, which each entry is like. The
//               "role" of a part of an effect is "moment", "verb" or "condition"
//   "facts"     what an effect may ask, each with "name", "about", and for a family the map that
//               it "refers_to" or the "most" that its number may be
//   "bands"     the paths of the two sides' figures, in which * is the first or the second entry
char *daybreak_form(const char *game, DaybreakError *error);

// Reads YAML as if it were the file at `path`, which need not exist. Unless `folder` is NULL, it
// may extend only stock scenarios and ordinary files within that folder.
//
// Unless `review` is NULL or memory runs out, *review gets JSON, which the caller frees, even if
// there are mistakes. It has the "game" and those "settings" that are sound, both null if it cannot
// be read so far, and "problems". Each of those has a "kind" of "mistake" or "warning", its
// "message", "file", "line" and "column" (from 1, or 0), and the "path" of keys to its setting.
DaybreakScenario *daybreak_scenario_review(const char *yaml, const char *path, const char *folder,
                                           char **review, DaybreakError *error);

// Whether a path that exists is `folder` or lies within it, once all links are followed.
bool daybreak_is_in_folder(const char *folder, const char *path);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
