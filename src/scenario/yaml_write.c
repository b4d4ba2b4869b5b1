#include "base/text.h"
#include "base/text_stream.h"
#include "scenario/setting.h"
#include "scenario/yaml_text.h"

#include <stdio.h>
#include <string.h>
#include <yaml.h>

// A tree's texts are sound UTF-8, so libyaml can fail only for want of memory.
static void emit(yaml_emitter_t *emitter, yaml_event_t *event, bool is_made) {
    if (!is_made || !yaml_emitter_emit(emitter, event))
        out_of_memory();
}

// YAML 1.1 has numbers such as 0x1F, 1_000, 1:30 and .inf, and dates such as 2024-01-01T10:00:00Z.
static bool looks_like_number_or_date(const char *text) {
    text += strspn(text, "+-.");
    return *text >= '0' && *text <= '9' && !text[strspn(text, "0123456789abcdefABCDEFxotTZ_:.+- ")];
}

static bool is_yaml_word(const char *text) {
    static const char *const words[] = {"null", "~",  "true", "false", "yes",   "no",    "on",
                                        "off",  "<<", "=",    ".inf",  "+.inf", "-.inf", ".nan"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if ((*text | 0x20) == (*words[i] | 0x20) && !strcasecmp(text, words[i]))
            return true;
    return false;
}

// Names that a YAML reader would take for something else are quoted.
static void write_text(yaml_emitter_t *emitter, const char *text, bool is_name) {
    bool quoted = is_name && (is_yaml_word(text) || looks_like_number_or_date(text));
    yaml_event_t event;
    emit(emitter, &event,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                      quoted ? YAML_SINGLE_QUOTED_SCALAR_STYLE
                                             : YAML_ANY_SCALAR_STYLE));
}

static bool fits_on_a_line(const Node *node) {
    FOR_EACH_CHILD (child, node)
        if (child->kind == NODE_MAP)
            return false;
    return node->kind == NODE_LIST || node_count(node) <= 6;
}

static void write_node(yaml_emitter_t *emitter, const Node *node, bool flow) {
    yaml_event_t event;
    // A stock map that was removed holds only defaults now, which would not remove it again.
    if (node->kind == NODE_NULL || node->removes_stock) {
        write_text(emitter, "null", false);
    } else if (node->kind == NODE_TEXT) {
        SettingType type = node->setting ? node->setting->type : SETTING_INTEGER;
        write_text(emitter, node->text, type == SETTING_NAME || type == SETTING_TEXT);
    } else if (node->kind == NODE_LIST) {
        emit(emitter, &event,
             yaml_sequence_start_event_initialize(&event, NULL, NULL, 1,
                                                  flow ? YAML_FLOW_SEQUENCE_STYLE
                                                       : YAML_BLOCK_SEQUENCE_STYLE));
        FOR_EACH_CHILD (item, node)
            write_node(emitter, item, fits_on_a_line(item));
        emit(emitter, &event, yaml_sequence_end_event_initialize(&event));
    } else {
        emit(emitter, &event,
             yaml_mapping_start_event_initialize(
                 &event, NULL, node->replaces ? (const yaml_char_t *)"!replace" : NULL,
                 !node->replaces, flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE));
        const Node *chains[] = {node->first, node->replaces ? NULL : node->removed};
        for (int i = 0; i < COUNT_OF(chains); i++)
            for (const Node *child = chains[i]; child; child = child->next) {
                write_text(emitter, child->key, true);
                write_node(emitter, child, fits_on_a_line(child));
            }
        emit(emitter, &event, yaml_mapping_end_event_initialize(&event));
    }
}

static void release_emitter(void *emitter) {
    yaml_emitter_delete(emitter);
}

char *write_yaml(const Node *root, bool one_line) {
    TextStream stream = {0};
    RELEASE_AT_END(text_stream_release, &stream);
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter))
        out_of_memory();
    RELEASE_AT_END(release_emitter, &emitter);
    yaml_emitter_set_output_file(&emitter, text_stream_open(&stream));
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    emit(&emitter, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(&emitter, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    write_node(&emitter, root, one_line);
    emit(&emitter, &event, yaml_document_end_event_initialize(&event, 1));
    emit(&emitter, &event, yaml_stream_end_event_initialize(&event));
    char *text = text_stream_take(&stream);
    if (one_line)
        text[strcspn(text, "\n")] = '\0';
    return text;
}
