#include "study/match_up.h"

#include "base/text.h"
#include "scenario/bounds.h"

#include <Random123/philox.h>

enum { RARE_ONE_IN = 10, PROBES = 50 };

typedef struct {
    Arena *arena; // or NULL
    philox4x32_key_t key;
    philox4x32_ctr_t counter;
    double *amounts; // of this side, or NULL
    Texts changes, parts;
} Drawing;

static int below(Drawing *drawing, int limit) {
    drawing->counter.v[0]++;
    return (int)((uint64_t)philox4x32(drawing->counter, drawing->key).v[0] * (uint64_t)limit >> 32);
}

static int between(int low, int value, int high) {
    return value < low ? low : value > high ? high : value;
}

static void buy(Drawing *drawing, int item, int amount) {
    if (drawing->amounts)
        drawing->amounts[item] += amount;
}

static void buy_value(Drawing *drawing, const Trait *trait, int index) {
    buy(drawing, trait->first_item + index, trait->kind != ONE_OF || index != trait->usual);
    if (drawing->arena)
        add_text(drawing->arena, &drawing->parts, trait->values.at[index]);
}

static void draw_list(Drawing *drawing, const Trait *trait, const Node *pattern) {
    int count = trait->values.count;
    if (trait->kind == ANY_OF) {
        for (int i = 0; i < count; i++)
            if (!below(drawing, count + 1))
                buy_value(drawing, trait, i);
        return;
    }
    // Some must have none, or a figure's cost could not be told from that of its first weapon.
    int own = pattern ? node_count(node_at(pattern, trait->path)) : 1;
    int roll = below(drawing, 8),
        wanted = between(0, !roll ? 0 : own + (roll == 1), trait->setting->list_of);
    for (int i = 0; i < count; i++)
        if (below(drawing, count - i) < wanted) {
            buy_value(drawing, trait, i);
            wanted--;
        }
}

// Returns its value as YAML, if there is an arena.
static const char *draw_trait(Drawing *drawing, const Trait *trait, const Node *pattern) {
    const Setting *setting = trait->setting;
    Arena *arena = drawing->arena;
    drawing->parts = (Texts){0};
    if (trait->kind == BY_SWITCH) {
        bool has = !below(drawing, RARE_ONE_IN);
        buy(drawing, trait->first_item, has);
        return has ? "true" : "false";
    }
    if (trait->kind == BY_LEVEL || trait->kind == BY_STEP) {
        // Numbers beyond the scenario's own are rare, or the extremes would decide most match-ups.
        int own = number_of(pattern, trait),
            number = between(setting->low, own + below(drawing, 3) - 1, setting->high);
        if ((number < trait->least || number > trait->most) && below(drawing, RARE_ONE_IN) > 1)
            number = own;
        if (trait->kind == BY_STEP)
            buy(drawing, trait->first_item, number - trait->usual);
        else
            buy(drawing, trait->first_item + number - setting->low, number != trait->usual);
        return arena ? arena_format(arena, "%d", number) : NULL;
    }
    if (trait->kind == ONE_OF)
        buy_value(drawing, trait, below(drawing, trait->values.count));
    else
        draw_list(drawing, trait, pattern);
    return arena ? arena_format(arena, trait->kind == ONE_OF ? "%s" : "[%s]",
                                join_texts(arena, drawing->parts, ", "))
                 : NULL;
}

static void set(Drawing *drawing, const char *above, const char *key, const char *value) {
    if (drawing->arena)
        add_text(
            drawing->arena, &drawing->changes,
            change_text(drawing->arena, arena_format(drawing->arena, "%s.%s", above, key), value));
}

// A pattern's first figure keeps its name and all that is not priced. Others take just what a
// figure must have, so that a band gains no second leader.
static void draw_figure(Drawing *drawing, const Roster *roster, const Node *pattern, int extra) {
    Arena *arena = drawing->arena;
    const char *path =
        !arena ? NULL
               : path_below(arena, roster->band.path,
                            extra ? arena_format(arena, "extra figure %d", extra) : pattern->key);
    buy(drawing, roster->figure_item, 1);
    FOR_EACH_CHILD (field, arena ? pattern : NULL)
        if (extra && field->setting->required)
            set(drawing, path, field->key, value_text(arena, field));
        else if (!extra && same_name(field->key, "count"))
            set(drawing, path, field->key, "1");
    for (const Trait *trait = roster->traits; trait < roster->traits + roster->trait_count; trait++)
        set(drawing, path, trait->path, draw_trait(drawing, trait, pattern));
}

// Takes the figures that a band leaves out from a map or list that names them.
static void forget_figures(Drawing *drawing, const Mention *mention, const Roster *roster,
                           const bool *is_left_out) {
    Arena *arena = drawing->arena;
    const Node *node = mention->node;
    Texts kept = {0};
    FOR_EACH_CHILD (child, node) {
        const char *name = child->key ? child->key : child->text;
        int figure = node_index(roster->band.figures, name);
        if (figure < 0 || !is_left_out[figure])
            add_text(arena, &kept, name_text(arena, name));
        else if (child->key)
            set(drawing, mention->path, path_below(arena, "", name), "null");
    }
    if (node->kind == NODE_LIST && kept.count < node_count(node))
        add_text(arena, &drawing->changes,
                 change_text(arena, mention->path,
                             arena_format(arena, "[%s]", join_texts(arena, kept, ", "))));
}

static void draw_band(Drawing *drawing, const Roster *roster) {
    const Band *band = &roster->band;
    int own = roster->size, least = between(1, own - 2, own);
    int size = least + below(drawing, between(least, least + 3, band->setting->high) - least + 1);
    if (band->owner != band->figures && node_at(band->owner, "size"))
        set(drawing, band->owner_path, "size", "null");
    const Node *named = NULL;
    bool is_left_out[MAX_ENTRIES] = {0};
    for (int i = 0, wanted = size; i < own || wanted; i++) {
        const Node *pattern = roster->patterns[i < own ? i : own - 1];
        if (i >= own || below(drawing, own - i) < wanted) {
            draw_figure(drawing, roster, pattern, pattern == named || !pattern ? i + 1 : 0);
            named = pattern;
            wanted--;
        }
        bool is_last_copy = i + 1 == own || (i + 1 < own && roster->patterns[i + 1] != pattern);
        if (is_last_copy && pattern && pattern != named && drawing->arena) {
            set(drawing, band->path, path_below(drawing->arena, "", pattern->key), "null");
            is_left_out[node_index(band->figures, pattern->key)] = true;
        }
    }
    for (int i = 0; drawing->arena && i < roster->mention_count; i++)
        forget_figures(drawing, &roster->mentions[i], roster, is_left_out);
}

const char *const *draw_match_up(Arena *arena, const Catalogue *catalogue, uint64_t seed,
                                 uint32_t number, double *const amounts[2]) {
    // No trial's counter has its last word full, so these are not any trial's dice.
    Drawing drawing = {
        arena, {{(uint32_t)seed, (uint32_t)(seed >> 32)}}, {{0, number, 0, UINT32_MAX}}};
    for (int side = 0; side < 2; side++) {
        drawing.amounts = amounts ? amounts[side] : NULL;
        if (catalogue->rosters[side].size)
            draw_band(&drawing, &catalogue->rosters[side]);
    }
    return drawing.changes.at;
}

static bool can_draw(const Catalogue *one_side, const DaybreakScenario *scenario) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    for (uint32_t number = 0; number < PROBES; number++)
        if (is_sound(scenario, draw_match_up(&arena, one_side, 0, number, NULL), NULL))
            return true;
    return false;
}

void keep_drawable_sides(Catalogue *catalogue, const DaybreakScenario *scenario) {
    for (int side = 0; side < 2; side++) {
        Catalogue one_side = *catalogue;
        one_side.rosters[!side].size = 0;
        if (!can_draw(&one_side, scenario))
            catalogue->rosters[side].size = 0;
    }
}
