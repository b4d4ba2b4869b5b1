#include "games/encounter/load/events.h"

#include "games/encounter/load/model.h"
#include "games/event_names.h"

void name_fight_causes(EventNames *names) {
    for (const char *const *cause =
             CHOICES("to an effect", "to gunfire", "in a charge, to gunfire", "in melee");
         *cause; cause++)
        add_name(&names->causes, *cause);
}

void name_encounter_events(const void *model, const Layout *layout, EventNames *names) {
    (void)layout;
    const Encounter *encounter = model;
    name_fight_causes(names);
    for (int i = 0; i < encounter->figure_count; i++)
        add_name(&names->figures, encounter->rules.names[i]);
    names->happenings.count = FIGHT_HAPPENINGS;
    const char **happenings = names->happenings.at;
    // That the second side acts first would only mirror this.
    happenings[ACTS_FIRST] = arena_format(names->arena, "%s acts first", names->sides[0]);
    for (int side = 0; side < 2; side++)
        happenings[STARTS_IN_COVER + side] =
            arena_format(names->arena, "%s starts in cover", names->sides[side]);
}
