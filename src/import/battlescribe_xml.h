// An XML file as a plain tree in the arena.
#pragma once

#include "scenario/problems.h"

enum { MAX_XML_BYTES = 4 << 20, MAX_XML_DEPTH = 64 };

// Texts are on one line, with plain spaces and quotes and none at the ends. One that is absent is
// "".
typedef struct Element {
    const char *tag, *text;
    const char *id, *name, *type, *type_name, *target_id, *field, *value;
    bool is_hidden, is_primary;
    Origin at;
    struct Element *parent, *first, *next;
} Element;

// NULL, with a mistake, if the file is not sound XML within the limits. It may have no DOCTYPE, so
// it can define no entities and name no other file.
Element *read_xml(const char *path, Problems *problems);
// The first element in a child with this tag, as a <profile> in <profiles>. `parent` may be NULL.
const Element *first_of(const Element *parent, const char *list_tag);

#define FOR_EACH_OF(item, parent, list_tag)                                                        \
    for (const Element *item = first_of(parent, list_tag); (item); (item) = (item)->next)
