// The numbers of Star Power, and the setting that holds them.
#pragma once

#include "scenario/setting.h"

typedef struct {
    int helps_on, lost_on;
} StarPowerTable;

// For a game's `tables`.
#define STAR_POWER_SETTING                                                                         \
    {                                                                                              \
        "star_power", SETTING_GROUP,                                                               \
            .fields = FIELDS(                                                                      \
                {"helps_on", SETTING_INTEGER,                                                      \
                 "A die at or under this makes the harm one step less.", 0, 6, .fallback = "3"},   \
                {"lost_on", SETTING_INTEGER, "A die at or over this is lost. 7 is never.", 1, 7,   \
                 .fallback = "6"})                                                                 \
    }

static inline StarPowerTable read_star_power(const Node *tables) {
    return (StarPowerTable){number_at(tables, "star_power.helps_on"),
                            number_at(tables, "star_power.lost_on")};
}
