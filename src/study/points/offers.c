#include "study/points/offers.h"

#include <math.h>
#include <string.h>

bool make_offers(const BandSearch *search, int wanted, bool plays_own_band, Offers *offers) {
    Find *finds[MAX_OFFERS];
    const Lineup *lineups[MAX_OFFERS + 1] = {0};
    int count = varied_finds(search, finds, wanted),
        columns = search->enemies.is_field ? 1 : search->enemies.count;
    size_t row = sizeof(Tally) * (size_t)columns;
    *offers = (Offers){count, search->market->side,
                       .tallies = arena_alloc(search->arena, row * (MAX_OFFERS + 1))};
    for (int i = 0; i < count; i++)
        lineups[i] = &finds[i]->lineup;
    Tally *tallies = arena_alloc(search->arena, row * (MAX_OFFERS + 1));
    Interval scores[MAX_OFFERS + 1];
    if (!confirm_bands(search, lineups, count + plays_own_band, tallies, scores))
        return false;
    for (int i = 0; i < count + plays_own_band; i++) {
        int place = i < count ? 0 : count;
        for (int other = 0; i < count && other < count; other++) {
            double own = fmax(-1, scores[i].value), others = fmax(-1, scores[other].value);
            place += others > own || (others == own && other < i);
        }
        if (i < count)
            offers->lineups[place] = *lineups[i];
        offers->scores[place] = scores[i];
        memcpy(offers->tallies + place * columns, tallies + i * columns, row);
    }
    return true;
}

// Only what the side could have bought, and only where it had a choice.
static void add_purchases(Study *study, const PriceList *list, const Offers *offers, Axis axis) {
    const Catalogue *catalogue = list->catalogue;
    const Shop *shop = &catalogue->shops[offers->side];
    int *columns = arena_alloc(&study->arena, sizeof(int) * (size_t)catalogue->item_count);
    Texts names = {0};
    Market market = market_of(list, offers->side, NULL);
    for (int i = 0; i < shop->trait_count; i++)
        for (int place = 0; market.on_sale[i].count > 1 && place < market.on_sale[i].count;
             place++) {
            const Value *value = &shop->traits[i].values[market.on_sale[i].values[place]];
            if (!value->item)
                continue;
            add_text(&study->arena, &names, catalogue->items[value->item].name);
            columns[value->item] = names.count;
        }
    if (!names.count)
        return;
    Array *counts = add_array(study, "/purchases/count", "How many of it the band has", OF_COUNTS,
                              (Axis[]){axis, {"item", names.count, names.at}}, 2);
    for (int offer = 0; offer < offers->count; offer++) {
        int items[MAX_LINEUP_ITEMS];
        for (int i = lineup_items(catalogue, &offers->lineups[offer], items); i--;)
            if (columns[items[i]])
                counts->counts[offer * names.count + columns[items[i]] - 1]++;
    }
}

void store_offers(Study *study, const PriceList *list, const Offers *offers) {
    Arena *arena = &study->arena;
    if (!offers->count)
        return;
    Axis axis = {"band", offers->count, .first = 1};
    IntervalArrays scores =
        add_intervals(study, "/offers", "mean", "Its score, on fresh dice", &axis, 1);
    Array *points = add_array(study, "/offers/points", "What it costs", OF_REALS, &axis, 1);
    Array *lines = add_array(study, "/offers/lines",
                             "Its figures, a kind to a line: how many | cost of each | what it is",
                             OF_TEXTS, &axis, 1);
    Array *figures = add_array(study, "/offers/figures", "The same, as YAML", OF_TEXTS, &axis, 1);
    for (int i = 0; i < offers->count; i++) {
        set_interval(scores, i, offers->scores[i]);
        points->reals[i] = bill_for(list, &offers->lineups[i]).cost;
        lines->texts[i] = lineup_lines(arena, list, &offers->lineups[i]);
        figures->texts[i] = lineup_yaml(arena, list, &offers->lineups[i], offers->side);
    }
    add_facts(study, "{ss}", "side", list->catalogue->shops[offers->side].band.owner->key);
    add_purchases(study, list, offers, axis);
}
