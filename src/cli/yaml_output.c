#include "cli/yaml_output.h"

#include "base/text.h"
#include "store/text_file.h"

const struct poptOption yaml_output_options[] = {
    {"output", 'o', POPT_ARG_STRING, &shared.output, 0, "the file to write (default: print it)",
     "FILE"},
    {"force", 0, POPT_ARG_NONE, &shared.force, 0, "replace that file if it exists", NULL},
    INCLUDE_OPTIONS(json_options),
    POPT_TABLEEND};

static void put_yaml(FILE *out, const void *yaml) {
    fputs(yaml, out);
}

bool put_scenario(const char *yaml, const char *notes, DaybreakError *error) {
    Output output = {0};
    if (!shared.output || (output_begin(&output, shared.output, shared.force, error) &&
                           write_text_file(&output, put_yaml, yaml, error))) {
        const char *path = shared.output ? printable(&output.arena, output.path, 4096) : NULL;
        fputs(notes, stderr);
        if (shared.json)
            print_json(json_pack("{ss? ss ss}", "file", path, "notes", notes, "yaml", yaml));
        else if (path)
            printf("Scenario file: %s\n", path);
        else
            fputs(yaml, stdout);
    }
    output_end(&output);
    return !error->status;
}
