// The games' settings as a JSON Schema (draft 7), with which editors complete and check scenarios.
#pragma once

#include <jansson.h>

// It takes only the usual spelling of keys and values, though the program takes others too. The
// caller owns it.
json_t *scenario_schema(void);
