#include "study/index.h"

static struct IndexSlot *slot_for(const Index *index, uint64_t hash) {
    size_t at = hash & (index->room - 1);
    while (index->slots[at].item && index->slots[at].hash != hash)
        at = (at + 1) & (index->room - 1);
    return &index->slots[at];
}

void *find_in_index(const Index *index, uint64_t hash) {
    return index->room ? slot_for(index, hash)->item : NULL;
}

void add_to_index(Index *index, uint64_t hash, void *item) {
    if (2 * ++index->count > index->room) {
        Index old = *index;
        index->room = old.room ? 2 * old.room : 256;
        index->slots = arena_alloc(index->arena, sizeof *index->slots * index->room);
        for (size_t i = 0; i < old.room; i++)
            if (old.slots[i].item)
                *slot_for(index, old.slots[i].hash) = old.slots[i];
    }
    *slot_for(index, hash) = (struct IndexSlot){hash, item};
}
