#include "scenario/yaml_plain.h"

#include "scenario/bounds.h"

#include <string.h>

enum { LONGEST_WORDS = 200 }; // bytes; YAML has a limit of its own on keys

typedef struct {
    Arena *arena;
    const char *start, *at, *end, *option;
    int nodes, bytes;
} Reader;

static bool is_letter_or_digit(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

static inline bool skip(Reader *reader, const char *text) {
    size_t length = strlen(text);
    bool is_there =
        (size_t)(reader->end - reader->at) >= length && !memcmp(reader->at, text, length);
    reader->at += is_there ? length : 0;
    return is_there;
}

static Origin origin_of(const Reader *reader) {
    return (Origin){reader->option, 0, (int)(reader->at - reader->start) + 1};
}

// They start with a letter or a digit, perhaps after a minus. So does each that follows a space.
static const char *read_words(Reader *reader) {
    const char *first = reader->at, *at = first + (first < reader->end && *first == '-');
    while (at < reader->end && is_letter_or_digit(*at)) {
        while (at < reader->end &&
               (is_letter_or_digit(*at) || *at == '_' || *at == '-' || *at == '.'))
            at++;
        reader->at = at;
        if (at == reader->end || *at++ != ' ')
            break;
    }
    size_t length = (size_t)(reader->at - first);
    reader->nodes++;
    reader->bytes += (int)length;
    return length && length <= LONGEST_WORDS ? arena_copy_part(reader->arena, first, length) : NULL;
}

static Node *read_value(Reader *reader, int depth);

static Node *read_entry(Reader *reader, const Node *map, int depth) {
    Origin key_at = origin_of(reader);
    const char *key = read_words(reader);
    Node *entry =
        key && !node_entry(map, key) && skip(reader, ": ") ? read_value(reader, depth) : NULL;
    if (entry) {
        entry->key = key;
        entry->key_at = key_at;
    }
    return entry;
}

// From after the opening bracket.
static bool read_children(Reader *reader, Node *parent, int depth) {
    bool is_map = parent->kind == NODE_MAP;
    Node **end = &parent->first;
    reader->nodes++;
    for (int count = 0; !(is_map ? skip(reader, "}") : skip(reader, "]")); count++) {
        if (count == MAX_ENTRIES || depth == MAX_NESTING || (count && !skip(reader, ", ")))
            return false;
        *end = is_map ? read_entry(reader, parent, depth + 1) : read_value(reader, depth + 1);
        if (!*end)
            return false;
        end = &(*end)->next;
    }
    return true;
}

static Node *read_value(Reader *reader, int depth) {
    Node *node = node_new(reader->arena, NODE_TEXT, NULL, origin_of(reader));
    node->replaces = skip(reader, "!replace {");
    node->kind = node->replaces || skip(reader, "{") ? NODE_MAP
                 : skip(reader, "[")                 ? NODE_LIST
                                                     : NODE_TEXT;
    if (node->kind != NODE_TEXT)
        return read_children(reader, node, depth) ? node : NULL;
    node->text = read_words(reader);
    if (node->text && (*node->text | 0x20) == 'n' && !strcasecmp(node->text, "null"))
        node->kind = NODE_NULL;
    return node->text ? node : NULL;
}

Node *read_plain_yaml(const char *text, size_t size, const char *option, Problems *problems) {
    if (size > MAX_TEXT_BYTES)
        return NULL;
    Reader reader = {problems->arena,     text, text, text + size, option, problems->nodes_read,
                     problems->bytes_read};
    Node *value = read_value(&reader, 0);
    if (!value || reader.at != reader.end || reader.nodes > MAX_NODES ||
        reader.bytes > MAX_FILE_BYTES)
        return NULL;
    problems->nodes_read = reader.nodes;
    problems->bytes_read = reader.bytes;
    return value;
}
