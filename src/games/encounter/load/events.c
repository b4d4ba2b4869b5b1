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
    for (int i = 0; i < FIGHT_HAPPENINGS; i++)
        add_name(&names->happenings,
                 arena_format(names->arena, "%s %s", names->sides[i % 2],
                              i < STARTS_IN_COVER ? "acts first" : "starts in cover"));
}
