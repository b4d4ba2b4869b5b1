#include "games/factions/load/events.h"

#include "games/event_names.h"

void name_factions_events(const void *model, const Layout *layout, EventNames *names) {
    (void)model;
    const Axis *models = find_table(layout, "/casualties/fates")->axes,
               *weapons = find_table(layout, "/weapons/kills")->axes;
    for (int side = 0; side < 2; side++) {
        names->members[side][0] = "model";
        names->members[side][1] = "models";
    }
    for (int i = 0; i < models->size; i++)
        add_name(&names->figures, models->labels[i]);
    for (int i = 0; i < weapons->size; i++)
        add_name(&names->causes, arena_format(names->arena, "to %s", weapons->labels[i]));
    for (const char *const *what = CHOICES("is the Attacker", "finds a chem", "has a model flee");
         *what; what++)
        for (int side = 0; side < 2; side++)
            add_name(&names->happenings,
                     arena_format(names->arena, "%s %s", names->sides[side], *what));
    names->happenings.at[IS_THE_ATTACKER + 1] = NULL; // it would only mirror the first side's
}
