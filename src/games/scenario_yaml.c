// A scenario's settings as YAML, which every answer records. Most of it is stock data that a change
// leaves alone, so the text under each top key is written once, and kept by the loaded scenario.
#include "base/text_stream.h"
#include "games/scenario.h"
#include "scenario/yaml_text.h"

#include <stdatomic.h>
#include <stdlib.h>

// Writes a map with just these entries.
static void put_entries(FILE *out, Node *first, Node *removed) {
    char *yaml = write_yaml(&(Node){NODE_MAP, .first = first, .removed = removed}, false);
    fputs(yaml, out);
    free(yaml);
}

static const char *kept_text(DaybreakScenario *loaded, int index, Node entry) {
    char *_Atomic *kept = &loaded->yaml_under[index];
    if (!atomic_load(kept)) {
        char *yaml = write_yaml(&(Node){NODE_MAP, .first = &entry}, false), *none = NULL;
        if (!atomic_compare_exchange_strong(kept, &none, yaml))
            free(yaml); // another thread was first
    }
    return atomic_load(kept);
}

// The place of the loaded scenario's entry that this one shares its children with, or -1.
static int shared_with(const DaybreakScenario *loaded, const Node *entry) {
    int index = 0;
    FOR_EACH_CHILD (own, entry->first ? loaded->settings : NULL) {
        if (own->first == entry->first)
            return index;
        index++;
    }
    return -1;
}

char *daybreak_scenario_yaml(const DaybreakScenario *scenario) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    DaybreakScenario *loaded =
        scenario->original ? scenario->original : (DaybreakScenario *)scenario;
    TextStream stream = {0};
    RELEASE_AT_END(text_stream_release, &stream);
    FILE *out = text_stream_open(&stream);
    FOR_EACH_CHILD (entry, scenario->settings) {
        Node alone = *entry;
        alone.next = NULL;
        int index = shared_with(loaded, entry);
        if (index >= 0)
            fputs(kept_text(loaded, index, alone), out);
        else
            put_entries(out, &alone, NULL);
    }
    if (scenario->settings->removed)
        put_entries(out, NULL, scenario->settings->removed);
    return text_stream_take(&stream);
}
