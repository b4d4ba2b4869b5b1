// Ways to start a scenario of one's own: a starter file, a spreadsheet or a catalogue.
#ifndef DAYBREAK_MATERIAL_H
#define DAYBREAK_MATERIAL_H

#include "daybreak.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// A game's commented starter file, which lasts as long as the program.
const char *daybreak_starter(const char *game, DaybreakError *error);

// Any of these may be NULL.
typedef struct {
    const char *game;     // the default is the one that the columns and values fit best
    const char *extends;  // a scenario with the user's own weapons, classes or attributes
    const char *encoding; // of a spreadsheet, by iconv's name, if it is not UTF-8 or UTF-16
    const char *const *changes;
} DaybreakImportOptions;

// Turns CSV files of bands, or BattleScribe catalogues, into YAML. `paths` is NULL-terminated.
// `*notes` gets lines on what was read and what was left out. The caller frees both texts.
char *daybreak_import(const char *const *paths, const DaybreakImportOptions *options, char **notes,
                      DaybreakError *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
