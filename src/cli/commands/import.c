#include "cli/yaml_output.h"
#include "daybreak/material.h"

#include <stdlib.h>
#include <string.h>

static DaybreakImportOptions options;

static bool import(const char *const *arguments, DaybreakError *error) {
    DaybreakImportOptions asked = options;
    asked.changes = shared.changes;
    if (asked.extends &&
        !spares_arguments(shared.output, (const char *[]){asked.extends, NULL}, error))
        return false;
    // `extends` is read from the written file's folder, which may not be this one.
    bool is_elsewhere = asked.extends && shared.output && strchr(shared.output, '/');
    char *base = is_elsewhere ? realpath(asked.extends, NULL) : NULL, *notes = NULL;
    asked.extends = base ? base : asked.extends;
    char *yaml = daybreak_import(arguments, &asked, &notes, error);
    bool is_done = yaml && put_scenario(yaml, notes, error);
    free(base);
    free(notes);
    free(yaml);
    return is_done;
}

const Command import_command = {
    "import",
    19,
    "Turn a spreadsheet of bands, or BattleScribe catalogues, into a scenario file",
    "FILE...",
    1,
    64,
    "daybreak import bands.csv -o roster.yaml\n"
    "daybreak import game.gst faction.cat -o faction.yaml\n"
    "daybreak import crews.csv --game factions --extends my-weapons.yaml -o crews.yaml",
    (const struct poptOption[]){
        {"game", 0, POPT_ARG_STRING, &options.game, 0,
         "encounter, tabletop or factions (default: the one that the sheet fits best)", "GAME"},
        {"extends", 0, POPT_ARG_STRING, &options.extends, 0,
         "a scenario with your own weapons, classes or attributes", "FILE"},
        {"encoding", 0, POPT_ARG_STRING, &options.encoding, 0,
         "of a sheet that is not Unicode, such as windows-1252", "NAME"},
        INCLUDE_OPTIONS(change_options),
        INCLUDE_OPTIONS(yaml_output_options),
        POPT_TABLEEND},
    import,
};
