#include "study/matrix.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const DaybreakScenario *host, *guest;
    Texts changes;
} Seating;

static void replace(Seating *seating, const char *path, const Node *value) {
    Arena *arena = seating->arena;
    add_text(arena, &seating->changes, change_text(arena, path, "null"));
    if (value && value->author != BY_SUGGESTION)
        add_text(arena, &seating->changes, change_text(arena, path, value_text(arena, value)));
}

// A band brings the weapons and classes that it names and the host lacks.
static void bring_definitions(Seating *seating, const Node *node) {
    Arena *arena = seating->arena;
    FOR_EACH_CHILD (child, node)
        bring_definitions(seating, child);
    if (!node || node->kind != NODE_TEXT || node->setting->type != SETTING_NAME || node->number < 0)
        return;
    const char *map = node->setting->refers_to;
    if (node_entry(node_at(seating->host->settings, map), node->text))
        return;
    const Node *entry = node_nth(node_at(seating->guest->settings, map), node->number);
    add_text(arena, &seating->changes,
             arena_format(arena, "%s={%s: %s}", map, name_text(arena, entry->key),
                          value_text(arena, entry)));
    bring_definitions(seating, entry);
}

// Where bands change seats, cover, tactic and the like stay with the seat.
static bool is_part_of_band(const Setting *field, const Band *band) {
    return !band->is_seated || field->type == SETTING_NAME || same_name(field->key, band->key) ||
           same_name(field->key, "size");
}

static DialValue seat_band(Arena *arena, const DaybreakScenario *host, int seat,
                           const DaybreakScenario *guest, int side) {
    Seating seating = {arena, host, guest};
    Band place = band_of(arena, host, seat), band = band_of(arena, guest, side);
    const Setting *fields[MAX_FIELDS];
    int count = band.owner != band.figures ? setting_fields(band.owner->setting, fields) : 0;
    for (int i = 0; i < count; i++)
        if (is_part_of_band(fields[i], &band))
            replace(&seating, path_below(arena, place.owner_path, fields[i]->key),
                    node_at(band.owner, fields[i]->key));
    if (band.owner == band.figures)
        replace(&seating, place.path, band.figures);
    bring_definitions(&seating, band.owner);
    return (DialValue){band.is_seated ? band.owner->key : printable(arena, guest->name, 200),
                       seating.changes};
}

static bool has_label(const Dial *dial, const char *label) {
    for (int i = 0; i < dial->count; i++)
        if (!strcmp(dial->values[i].label, label))
            return true;
    return false;
}

bool add_band_dials(Arena *arena, const DaybreakScenario *const *scenarios, int count, Dials *dials,
                    DaybreakError *error) {
    const Game *game = scenarios[0]->game;
    for (int i = 0; i < count; i++)
        if (scenarios[i]->game != game)
            return fail(error, DAYBREAK_BAD_INPUT,
                        "--matrix needs scenarios of one game, and '%s' plays %s.",
                        printable(arena, scenarios[i]->name, 200), scenarios[i]->game->name);
    bool swaps = !strcmp(game->bands[0], game->bands[1]);
    for (int seat = 0; seat < 2; seat++) {
        Dial *dial = &dials->at[dials->count++];
        *dial = (Dial){seat ? "second" : "first"};
        for (int i = 0; i < 2 * count; i++) {
            if (!swaps && i % 2 != seat)
                continue;
            DialValue value = seat_band(arena, scenarios[0], seat, scenarios[i / 2], i % 2);
            const char *label = value.label;
            for (int number = 2; has_label(dial, value.label); number++)
                value.label = arena_format(arena, "%s (%d)", label, number);
            dial->values = with_room(arena, dial->values, dial->count, sizeof value);
            dial->values[dial->count++] = value;
        }
    }
    return true;
}
