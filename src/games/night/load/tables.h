// The numbers in the supplement's tables, which a scenario may change.
#pragma once

#include "games/night/load/model.h"
#include "scenario/setting.h"

extern const Setting night_table_settings[];

void validate_tables(const Node *given, Problems *problems);
void build_tables(const Node *given, Tables *tables);
