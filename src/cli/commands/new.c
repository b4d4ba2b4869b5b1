#include "cli/yaml_output.h"
#include "daybreak/material.h"

static bool start_scenario(const char *const *arguments, DaybreakError *error) {
    const char *yaml = daybreak_starter(arguments[0], error);
    return yaml && put_scenario(yaml, "", error);
}

const Command new_command = {
    "new",
    18,
    "Write a commented starter file for a scenario of your own",
    "GAME",
    1,
    1,
    "daybreak new encounter -o ambush.yaml\n"
    "daybreak new night",
    yaml_output_options,
    start_scenario,
};
