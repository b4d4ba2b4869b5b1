// A band that was bought, as changes to a scenario and as words.
#include "base/text.h"
#include "study/points/lineup.h"

#include <math.h>
#include <string.h>

// How many figures from this one on are the same. A leader stands alone.
static int run_from(const Shop *shop, const Lineup *lineup, int first) {
    int end = first + 1;
    while ((first || !shop->has_leader) && end < lineup->size &&
           !memcmp(&lineup->figures[first], &lineup->figures[end], sizeof(Purchase)))
        end++;
    return end - first;
}

static void add_trait_fields(Arena *arena, Texts *fields, const Shop *shop,
                             const Purchase *figure) {
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++) {
        const uint8_t *slots = figure->slots + trait->first_slot;
        const Setting *setting = trait->setting;
        const char *text = trait->values[*slots].text;
        if (trait->kind == HIRED) {
            add_text(arena, fields, text);
        } else if (setting->list_of && (*slots || !shop->army.hire_count)) {
            Texts names = {0};
            for (int i = 0; i < trait->slots && slots[i]; i++)
                add_text(arena, &names, trait->values[slots[i]].text);
            add_text(arena, fields,
                     arena_format(arena, "%s: [%s]", setting->key, join_texts(arena, names, ", ")));
        } else if (text && !(setting->fallback && !strcmp(setting->fallback, text))) {
            add_text(arena, fields, arena_format(arena, "%s: %s", setting->key, text));
        }
    }
}

// A cost in the game's own points. A list may have been made to another scale.
static double in_game_points(const PriceList *list, double cost) {
    return list->budgets[0] > 0 ? cost * list->catalogue->shops[0].game_budget /
                                      fmax(list->budgets[0], list->budgets[1])
                                : cost;
}

static const char *name_for(Arena *arena, const Shop *shop, const Lineup *lineup, int index,
                            Texts *taken) {
    const char *stem = shop->army.hire_count ? shop->army.hires[lineup->figures[index].slots[0]].key
                       : shop->has_leader && !index ? "leader"
                                                    : "figure",
               *name = stem;
    for (int number = 2; find_name(name, taken->at, taken->count) >= 0; number++)
        name = arena_format(arena, "%s_%d", stem, number);
    add_text(arena, taken, name);
    return name;
}

// A pattern's first figure keeps its name and its other settings. More such take just what a figure
// must have, so that two are not put in one place.
static const char *take_pattern(Arena *arena, Texts *fields, const Shop *seat, int index) {
    const Node *pattern = seat->patterns[index < seat->size ? index : seat->size - 1];
    bool is_first =
        pattern && index < seat->size && (!index || seat->patterns[index - 1] != pattern);
    FOR_EACH_CHILD (field, pattern)
        if (is_kept_setting(seat, field) && (is_first || field->setting->required))
            add_text(arena, fields,
                     arena_format(arena, "%s: %s", field->key, value_text(arena, field)));
    return is_first ? pattern->key : arena_format(arena, "extra figure %d", index + 1);
}

const char *lineup_yaml(Arena *arena, const PriceList *list, const Lineup *lineup, int side) {
    const Shop *shop = &list->catalogue->shops[lineup->shop], *seat = &list->catalogue->shops[side];
    Texts entries = {0}, taken = {0};
    for (int i = 0, count; i < lineup->size; i += count) {
        Texts fields = {0};
        count = seat->keeps_names ? 1 : run_from(shop, lineup, i);
        if (count > 1)
            add_text(arena, &fields, arena_format(arena, "count: %d", count));
        add_trait_fields(arena, &fields, shop, &lineup->figures[i]);
        if (shop->army.hire_count && !list->is_printed) {
            double cost = in_game_points(list, figure_cost(list, shop, &lineup->figures[i], false));
            int most = field_of(shop->band.setting->fields, shop->army.cost_key)->high;
            add_text(arena, &fields,
                     arena_format(arena, "%s: %.0f", shop->army.cost_key,
                                  fmin(most, fmax(0, floor(cost + 1e-9)))));
        }
        const char *name = seat->keeps_names ? take_pattern(arena, &fields, seat, i)
                                             : name_for(arena, shop, lineup, i, &taken);
        bool is_plain = !seat->keeps_names && !shop->army.hire_count;
        add_text(arena, &entries,
                 arena_format(arena, "%s: {%s}", is_plain ? name : name_text(arena, name),
                              join_texts(arena, fields, ", ")));
    }
    return arena_format(arena, "{%s}", join_texts(arena, entries, ", "));
}

static bool is_left_out(const Shop *seat, const Lineup *lineup, const char *name) {
    for (int i = 0; i < seat->size; i++)
        if (seat->patterns[i] && same_name(seat->patterns[i]->key, name))
            return i >= lineup->size;
    return node_entry(seat->band.figures, name);
}

// Takes the figures that a band leaves out from a map or list that names them.
static void forget_figures(Arena *arena, Texts *changes, const Mention *mention, const Shop *seat,
                           const Lineup *lineup) {
    const Node *node = mention->node;
    Texts kept = {0};
    FOR_EACH_CHILD (child, node) {
        const char *name = child->key ? child->key : child->text;
        if (!is_left_out(seat, lineup, name))
            add_text(arena, &kept, name_text(arena, name));
        else if (child->key)
            add_text(arena, changes,
                     change_text(arena, path_below(arena, mention->path, name), "null"));
    }
    if (node->kind == NODE_LIST && kept.count < node_count(node))
        add_text(arena, changes,
                 change_text(arena, mention->path,
                             arena_format(arena, "[%s]", join_texts(arena, kept, ", "))));
}

void add_lineup_changes(Arena *arena, Texts *changes, const PriceList *list, const Lineup *lineup,
                        int side) {
    const Shop *seat = &list->catalogue->shops[side];
    const Band *band = &seat->band;
    const char *const replaced[] = {"size", seat->army.ready_key};
    for (int i = 0; band->owner != band->figures && i < COUNT_OF(replaced); i++)
        if (replaced[i] && node_at(band->owner, replaced[i]))
            add_text(arena, changes,
                     change_text(arena, path_below(arena, band->owner_path, replaced[i]), "null"));
    add_text(
        arena, changes,
        change_text(arena, band->path,
                    arena_format(arena, "!replace %s", lineup_yaml(arena, list, lineup, side))));
    for (int i = 0; i < seat->mention_count; i++)
        forget_figures(arena, changes, &seat->mentions[i], seat, lineup);
}

void add_limit_change(Arena *arena, Texts *changes, const PriceList *list,
                      const DaybreakScenario *scenario, double points) {
    const char *path = list->catalogue->shops[0].army.points_path;
    const Node *limit = path ? node_at(scenario->settings, path) : NULL;
    double needed = floor(in_game_points(list, points) + 1e-9);
    if (limit && needed > limit->number)
        add_text(arena, changes,
                 arena_format(arena, "%s=%.0f", path, fmin(needed, limit->setting->high)));
}

const char *figure_words(Arena *arena, const Shop *shop, const Purchase *figure, bool is_leader) {
    Texts words = {0};
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++)
        for (int slot = trait->first_slot; slot < trait->first_slot + trait->slots; slot++) {
            const Value *value = &trait->values[figure->slots[slot]];
            bool goes_unsaid =
                trait->setting && !trait->setting->required && figure->slots[slot] == trait->usual;
            if (value->words && !goes_unsaid)
                add_text(arena, &words, value->words);
        }
    return arena_format(arena, "%s%s", is_leader && shop->has_leader ? "leader: " : "",
                        join_texts(arena, words, ", "));
}

const char *lineup_lines(Arena *arena, const PriceList *list, const Lineup *lineup) {
    const Shop *shop = &list->catalogue->shops[lineup->shop];
    Texts lines = {0};
    double rest = bill_for(list, lineup).cost;
    for (int i = 0, count; i < lineup->size; i += count) {
        count = run_from(shop, lineup, i);
        double cost = figure_cost(list, shop, &lineup->figures[i], !i);
        rest -= count * cost;
        add_text(arena, &lines,
                 arena_format(arena, "%d | %g | %s", count, cost,
                              figure_words(arena, shop, &lineup->figures[i], !i)));
    }
    if (fabs(rest) > 1e-5)
        add_text(arena, &lines,
                 arena_format(arena, "1 | %g | for the band's size and handicap", rest));
    return join_texts(arena, lines, "\n");
}

const char *limits_words(Arena *arena, const PriceList *list, int side) {
    const Catalogue *catalogue = list->catalogue;
    const Shop *shop = &catalogue->shops[side];
    int least = shop->size_items ? 0 : shop->least_size, most = shop->most_size;
    for (int size = 1; shop->size_items && size <= largest_band(shop); size++)
        if (!isnan(list->costs[shop->size_items + size - 1])) {
            least = least ? least : size;
            most = size;
        }
    Texts phrases = {0};
    add_text(arena, &phrases,
             least < most ? arena_format(arena, "%d to %d figures", least, most)
                          : arena_format(arena, "%d figure%s", most, most > 1 ? "s" : ""));
    for (int i = 0; i < shop->army.limit_count; i++)
        add_text(arena, &phrases, shop->army.limits[i].words);
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++) {
        int on_sale = 0;
        for (const Value *value = trait->values; value < trait->values + trait->value_count;
             value++) {
            if (!value->item || isnan(list->costs[value->item]))
                continue;
            on_sale++;
            if (trait == shop->star)
                add_text(arena, &phrases,
                         shop->star_needs_gun ? "only an armed leader may be a Star"
                                              : "only the leader may be a Star");
            else if (list->most[value->item])
                add_text(arena, &phrases,
                         arena_format(arena, "at most %d with %s", list->most[value->item],
                                      value->words));
        }
        if (trait->slots > 1 && on_sale > trait->slots)
            add_text(
                arena, &phrases,
                arena_format(arena, "at most %d %s a figure", trait->slots, trait->setting->key));
    }
    return join_texts(arena, phrases, "; ");
}
