#include "games/night/load/events.h"

#include "base/text.h"
#include "games/event_names.h"

#define SAY(text) in_own_words(names->arena, &model->names.nouns, text)

static void name_causes(const NightModel *model, EventNames *names) {
    const char *attacks[ATTACKS] = {"to gunfire",     "in melee",  "to flame",
                                    SAY("to petrol"), "to silver", "to an effect"};
    static const char *const deaths[DEATH_CAUSES] = {"in melee", "in melee", "to fire", NULL,
                                                     "to an effect"};
    for (int i = 0; i < ATTACKS; i++)
        add_name(&names->causes, attacks[i]);
    for (int cause = 0; cause < DEATH_CAUSES; cause++)
        for (int place = 0; place < model->house.places; place++)
            add_name(&names->causes, deaths[cause]
                                         ? arena_format(names->arena, "%s in the %s", deaths[cause],
                                                        model->names.spoken_places[place])
                                         : NULL);
}

void name_night_events(const void *loaded, const Layout *layout, EventNames *names) {
    (void)layout;
    const NightModel *model = loaded;
    Arena *arena = names->arena;
    names->sides[SQUAD] = SAY("the squad");
    names->sides[PACK] = SAY("the pack");
    names->members[SQUAD][0] = SAY("squaddie");
    names->members[SQUAD][1] = SAY("squaddies");
    names->members[PACK][0] = SAY("werewolf");
    names->members[PACK][1] = SAY("werewolves");
    name_causes(model, names);
    names->step = SAY("hour");
    for (int hour = 0; hour < names->steps.count; hour++) {
        const char *name = spoken(arena, model->names.hours[hour]);
        names->steps.at[hour] =
            same_name(names->step, "hour") ? arena_format(arena, "the %s hour", name) : name;
    }
    names->happenings.count = ENGINE_STARTS + 1;
    const char **happenings = names->happenings.at;
    for (int i = 0; i < model->items.count; i++)
        happenings[ITEM_FOUND + i] =
            arena_format(arena, "the %s is found", spoken(arena, model->names.item_labels[i]));
    for (int i = 0; i < model->squad.count; i++) {
        add_name(&names->figures, model->names.squad[i]);
        happenings[MAN_TURNS + i] =
            arena_format(arena, SAY("%s turns into a werewolf"), model->names.squad[i]);
    }
    happenings[ENGINE_STARTS] = SAY("the Land Rover starts");
}
