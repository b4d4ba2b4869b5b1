#include "base/text.h"
#include "scenario/bounds.h"
#include "scenario/yaml_error.h"
#include "scenario/yaml_plain.h"
#include "scenario/yaml_text.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *text, *file;
    size_t size;
    bool is_option, failed;
    Problems *problems;
    Arena *arena;
    int anchor_count;
    struct {
        const char *name;
        const Node *node;
    } anchors[MAX_ENTRIES];
} Reader;

static Origin origin_of(const Reader *reader, yaml_mark_t mark) {
    return (Origin){reader->file, reader->is_option ? 0 : (int)mark.line + 1, (int)mark.column + 1};
}

static Node *give_up(Reader *reader, Origin at, const char *why) {
    mistake(reader->problems, at, "%s", why);
    reader->failed = true;
    return NULL;
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (!reader->failed && !yaml_parser_parse(&reader->parser, &reader->event)) {
        SyntaxError error = syntax_error(reader->arena, &reader->parser, reader->text, reader->size,
                                         !reader->is_option);
        give_up(reader, origin_of(reader, error.at), error.message);
    }
    return !reader->failed;
}

// Counts one more node, whose texts have this many bytes.
static bool within_limits(Reader *reader, Origin at, int depth, size_t bytes) {
    static const char counting[] = "counting aliases, changes and the files that it extends";
    Problems *problems = reader->problems;
    if (depth > MAX_NESTING)
        give_up(reader, at,
                arena_format(reader->arena, "this is nested more than %d deep.", MAX_NESTING));
    else if (++problems->nodes_read > MAX_NODES)
        give_up(reader, at,
                arena_format(reader->arena, "the scenario has more than %d values, %s.", MAX_NODES,
                             counting));
    else if ((problems->bytes_read += (int)bytes) > MAX_FILE_BYTES)
        give_up(reader, at,
                arena_format(reader->arena, "the scenario has more than %d MiB of text, %s.",
                             MAX_FILE_BYTES >> 20, counting));
    return !reader->failed;
}

static size_t length_of(const char *text) {
    return text ? strlen(text) : 0;
}

static Node *expand(Reader *reader, const Node *anchored, Origin at, int depth) {
    if (!within_limits(reader, at, depth, length_of(anchored->key) + length_of(anchored->text)))
        return NULL;
    Node *node = arena_alloc(reader->arena, sizeof *node);
    *node = *anchored;
    node->first = node->next = NULL;
    FOR_EACH_CHILD (child, anchored) {
        Node *copy = expand(reader, child, at, depth + 1);
        if (!copy)
            return NULL;
        node_append(node, copy);
    }
    return node;
}

static Node *read_alias(Reader *reader, Origin at, int depth) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    for (int i = reader->anchor_count - 1; i >= 0; i--)
        if (!strcmp(reader->anchors[i].name, name))
            return expand(reader, reader->anchors[i].node, at, depth);
    return give_up(reader, at,
                   arena_format(reader->arena, "no anchor &%.64s is complete before this.", name));
}

static Node *read_scalar(Reader *reader, Origin at) {
    const char *text = (const char *)reader->event.data.scalar.value;
    size_t length = reader->event.data.scalar.length;
    if (length > MAX_TEXT_BYTES)
        return give_up(
            reader, at,
            arena_format(reader->arena, "this text is longer than %d bytes.", MAX_TEXT_BYTES));
    if (strlen(text) != length)
        return give_up(reader, at, "this text has a NUL character. Remove it.");
    const char *tag = (const char *)reader->event.data.scalar.tag;
    bool is_null = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                   !(tag && !strcmp(tag, YAML_STR_TAG)) &&
                   (!*text || !strcmp(text, "~") || !strcasecmp(text, "null"));
    while (length && (text[length - 1] == ' ' || text[length - 1] == '\n'))
        length--;
    size_t indent = length ? strspn(text, " ") : 0;
    Node *node = node_new(reader->arena, is_null ? NODE_NULL : NODE_TEXT, NULL, at);
    node->text = arena_copy_part(reader->arena, text + indent, length - indent);
    return node;
}

static Node *read_node(Reader *reader, int depth);

static bool add_child(Reader *reader, Node *parent, Node *child) {
    if (node_count(parent) == MAX_ENTRIES)
        return give_up(reader, child->key_at,
                       arena_format(reader->arena, "more than %d entries here.", MAX_ENTRIES));
    node_append(parent, child);
    return true;
}

static Node *read_list(Reader *reader, Origin at, int depth) {
    Node *list = node_new(reader->arena, NODE_LIST, NULL, at);
    while (advance(reader) && reader->event.type != YAML_SEQUENCE_END_EVENT) {
        Node *item = read_node(reader, depth + 1);
        if (item)
            add_child(reader, list, item);
    }
    return list;
}

// YAML's `<<`: adds the entries of another map, or of several. One of the map's `own` entries takes
// the place of the entry that it overrides, since the order of figures matters.
static void inherit(Reader *reader, Node *map, Node *own, Node *from) {
    if (from->kind != NODE_MAP && from->kind != NODE_LIST)
        mistake(reader->problems, from->at, "'<<' takes an alias of a map, as in <<: *name.");
    for (Node *child = from->first, *next; child && !reader->failed; child = next) {
        next = child->next;
        if (from->kind == NODE_LIST) {
            inherit(reader, map, own, child);
        } else if (!node_entry(map, child->key)) {
            Node *override = node_take(own, child->key);
            add_child(reader, map, override ? override : child);
        }
    }
}

// The inherited entries go where the `<<` stood.
static void expand_merge_key(Reader *reader, Node *map, const Node *merge_key, int depth) {
    // Inheriting moves entries, so it works on a copy: the original may be an anchor.
    Node *from = expand(reader, merge_key, map->at, depth);
    if (!from)
        return;
    Node own = *map, inherited = {NODE_MAP};
    inherit(reader, &inherited, &own, from);
    map->first = NULL;
    for (Node *child = own.first, *next; child && !reader->failed; child = next) {
        next = child->next;
        if (child != merge_key)
            add_child(reader, map, child);
        while (child == merge_key && inherited.first && !reader->failed)
            add_child(reader, map, node_take(&inherited, inherited.first->key));
    }
}

static void report_no_value(Reader *reader, const Node *key) {
    const char *text = key->text;
    const char *fix = "Give one, or write null to remove it, or {} to keep its defaults.";
    if (*text && !text[strspn(text, "0123456789")])
        fix = "If this follows a decimal comma, write a point instead, as in 0.5.";
    else if (strchr(text, ':'))
        fix = "Put a space after the colon.";
    mistake(reader->problems, key->at, "'%s' has no value. %s", text, fix);
}

static Node *read_map(Reader *reader, Origin at, int depth) {
    Node *map = node_new(reader->arena, NODE_MAP, NULL, at), *inherited = NULL;
    while (advance(reader) && reader->event.type != YAML_MAPPING_END_EVENT) {
        Node *key = read_node(reader, depth + 1);
        if (key && !key->text)
            return give_up(reader, key->at, "a key must be a name, not a list or a map.");
        Node *value = key && advance(reader) ? read_node(reader, depth + 1) : NULL;
        if (!value)
            return NULL;
        value->key = key->text;
        value->key_at = key->at;
        const Node *earlier = !strcmp(key->text, "<<") ? inherited : node_entry(map, key->text);
        if (earlier)
            mistake(reader->problems, key->at, "'%s' is repeated: line %d has '%s'. Keep one.",
                    key->text, earlier->key_at.line, earlier->key);
        else if (!strcmp(key->text, "<<"))
            add_child(reader, map, inherited = value);
        else if (value->kind != NODE_NULL || *value->text)
            add_child(reader, map, value);
        else if (depth > 0 || reader->is_option) // a heading with nothing under it says nothing
            report_no_value(reader, key);
    }
    if (inherited && !reader->failed)
        expand_merge_key(reader, map, inherited, depth);
    return map;
}

static const char *tag_of(const yaml_event_t *event) {
    return (const char *)(event->type == YAML_SCALAR_EVENT ? event->data.scalar.tag
                          : event->type == YAML_MAPPING_START_EVENT
                              ? event->data.mapping_start.tag
                              : event->data.sequence_start.tag);
}

// Whether the node that starts here has the tag !replace. YAML's own tags say nothing new.
static bool read_tag(Reader *reader, Origin at, int depth) {
    static const char *const standard[] = {
        YAML_NULL_TAG,  YAML_BOOL_TAG, YAML_STR_TAG, YAML_INT_TAG,
        YAML_FLOAT_TAG, YAML_SEQ_TAG,  YAML_MAP_TAG, "tag:yaml.org,2002:merge"};
    const char *tag = tag_of(&reader->event);
    if (!tag || find_name(tag, standard, COUNT_OF(standard)) >= 0)
        return false;
    if (!same_name(tag, "!replace"))
        mistake(reader->problems, at,
                "'%s' is no tag of Daybreak's, whose only tag is !replace. Put text that starts "
                "with '!' in quotes.",
                printable(reader->arena, tag, 80));
    else if (depth == 0 && !reader->is_option)
        mistake(reader->problems, at, "!replace goes after a key, as in 'squad: !replace {...}'.");
    else
        return true;
    return false;
}

static Node *read_node(Reader *reader, int depth) {
    const yaml_event_t *event = &reader->event;
    Origin at = origin_of(reader, event->start_mark);
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(reader, at, depth);
    bool is_scalar = event->type == YAML_SCALAR_EVENT;
    if (!within_limits(reader, at, depth, is_scalar ? event->data.scalar.length : 0))
        return NULL;
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    const char *anchor =
        arena_copy(reader->arena, (const char *)(is_scalar ? event->data.scalar.anchor
                                                 : is_map  ? event->data.mapping_start.anchor
                                                           : event->data.sequence_start.anchor));
    bool replaces = read_tag(reader, at, depth);
    Node *node = is_scalar ? read_scalar(reader, at)
                 : is_map  ? read_map(reader, at, depth)
                           : read_list(reader, at, depth);
    if (!node || reader->failed)
        return NULL;
    node->replaces = replaces && is_map; // anything else replaces anyway
    if (anchor && reader->anchor_count == MAX_ENTRIES)
        return give_up(reader, at,
                       arena_format(reader->arena, "more than %d anchors.", MAX_ENTRIES));
    if (anchor) {
        reader->anchors[reader->anchor_count].name = anchor;
        reader->anchors[reader->anchor_count++].node = node;
    }
    return node;
}

// Empty documents, as a stray "---" makes, are passed over.
static Node *read_documents(Reader *reader) {
    Node *root = NULL;
    while (advance(reader) && reader->event.type != YAML_STREAM_END_EVENT) {
        if (reader->event.type != YAML_DOCUMENT_START_EVENT || !advance(reader))
            continue;
        Node *node = read_node(reader, 0);
        if (!node || (node->kind == NODE_NULL && !*node->text))
            continue;
        if (root)
            return give_up(reader, node->at, "a second document starts here. Keep one a file.");
        root = node;
    }
    if (!root && !reader->failed)
        give_up(reader, origin_of(reader, (yaml_mark_t){0}),
                reader->is_option ? "there is no value after the '='."
                                  : "the file is empty. The shortest scenario is 'game: night'.");
    return reader->failed ? NULL : root;
}

static void release_reader(void *reader) {
    yaml_event_delete(&((Reader *)reader)->event);
    yaml_parser_delete(&((Reader *)reader)->parser);
}

Node *read_yaml(const char *text, size_t size, const char *file, bool is_option,
                Problems *problems) {
    file = arena_copy(problems->arena, file);
    Node *plain = is_option ? read_plain_yaml(text, size, file, problems) : NULL;
    if (plain)
        return plain;
    Reader reader = {.text = text,
                     .size = size,
                     .file = file,
                     .is_option = is_option,
                     .problems = problems,
                     .arena = problems->arena};
    if (!yaml_parser_initialize(&reader.parser))
        out_of_memory();
    RELEASE_AT_END(release_reader, &reader);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, size);
    return read_documents(&reader);
}
