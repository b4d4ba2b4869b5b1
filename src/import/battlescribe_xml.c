#include "import/battlescribe_xml.h"

#include <string.h>

const Element *first_of(const Element *parent, const char *list_tag) {
    for (const Element *list = parent ? parent->first : NULL; list; list = list->next)
        if (!strcmp(list->tag, list_tag))
            return list->first;
    return NULL;
}

#ifndef DAYBREAK_XML

Element *read_xml(const char *path, Problems *problems) {
    mistake(problems, (Origin){path},
            "this Daybreak was built without libxml2, so it cannot read BattleScribe files. "
            "Install libxml2-dev, and build it again.");
    return NULL;
}

#else

#include <errno.h>
#include <libxml/parser.h>
#include <stdio.h>
#include <stdlib.h>

static const char *tidied(Arena *arena, const char *text) {
    static const struct {
        const char *typed;
        char plain;
    } replacements[] = {{"\u00A0", ' '}, {"‘", '\''}, {"’", '\''}, {"“", '"'},
                        {"”", '"'},      {"–", '-'},  {"—", '-'}};
    char *tidy = arena_alloc(arena, strlen(text) + 1), *end = tidy;
    while (*text) {
        char letter = *text;
        size_t length = 1;
        for (int i = 0; i < COUNT_OF(replacements) && (letter & 0x80); i++)
            if (!strncmp(text, replacements[i].typed, strlen(replacements[i].typed))) {
                letter = replacements[i].plain;
                length = strlen(replacements[i].typed);
            }
        text += length;
        if ((unsigned char)letter > ' ')
            *end++ = letter;
        else if (end > tidy && end[-1] != ' ')
            *end++ = ' ';
    }
    if (end > tidy && end[-1] == ' ')
        end[-1] = '\0';
    return tidy;
}

// With no entities, a value or a text is the first child of its attribute or element.
static const char *text_in(Arena *arena, const xmlNode *child) {
    bool is_text = child && (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE);
    return is_text && child->content ? tidied(arena, (const char *)child->content) : "";
}

static const char *attribute(Arena *arena, const xmlNode *node, const char *name) {
    const xmlAttr *found = xmlHasProp(node, (const xmlChar *)name);
    return found ? text_in(arena, found->children) : "";
}

static Element *copy_element(const xmlNode *node, const char *path, int depth, Problems *problems) {
    Arena *arena = problems->arena;
    Element *element = arena_alloc(arena, sizeof *element);
    *element = (Element){
        .tag = arena_copy(arena, (const char *)node->name),
        .text = text_in(arena, node->children),
        .id = attribute(arena, node, "id"),
        .name = attribute(arena, node, "name"),
        .type = attribute(arena, node, "type"),
        .type_name = attribute(arena, node, "typeName"),
        .target_id = attribute(arena, node, "targetId"),
        .field = attribute(arena, node, "field"),
        .value = attribute(arena, node, "value"),
        .is_hidden = !strcmp(attribute(arena, node, "hidden"), "true"),
        .is_primary = !strcmp(attribute(arena, node, "primary"), "true"),
        .at = {path, (int)xmlGetLineNo(node), 1},
    };
    if (depth > MAX_XML_DEPTH) {
        mistake(problems, element->at, "elements are nested more than %d deep.", MAX_XML_DEPTH);
        return NULL;
    }
    Element **end = &element->first;
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (child->type != XML_ELEMENT_NODE)
            continue;
        if (!(*end = copy_element(child, path, depth + 1, problems)))
            return NULL;
        (*end)->parent = element;
        end = &(*end)->next;
    }
    return element;
}

typedef struct {
    const char *path;
    Problems *problems;
    bool has_failed;
} Reading;

static void refuse(xmlParserCtxt *parser, int line, const char *reason) {
    Reading *reading = parser->_private;
    if (!reading->has_failed)
        mistake(reading->problems, (Origin){reading->path, line, 1}, "%s", reason);
    reading->has_failed = true;
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    xmlParserCtxt *parser = context;
    refuse(parser, parser->input->line,
           "a BattleScribe file has no DOCTYPE, and Daybreak reads none. Remove it.");
    xmlStopParser(parser);
}

static void refuse_as_unsound(xmlParserCtxt *parser, Arena *arena) {
    const xmlError *error = xmlCtxtGetLastError(parser);
    refuse(parser, error ? error->line : 1,
           arena_format(arena, "this is not sound XML (%s). Download or save it again.",
                        tidied(arena, error && error->message ? error->message : "it is empty")));
}

static void release_parser(void *parser) {
    xmlFreeParserCtxt(parser);
}

static void release_document(void *document) {
    xmlFreeDoc(document);
}

static Element *parse(const char *bytes, size_t size, const char *path, Problems *problems) {
    Reading reading = {path, problems};
    xmlParserCtxt *parser = allocated(xmlNewParserCtxt());
    RELEASE_AT_END(release_parser, parser);
    parser->_private = &reading;
    parser->sax->internalSubset = on_doctype;
    xmlDoc *document = xmlCtxtReadMemory(parser, bytes, (int)size, NULL, NULL,
                                         XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                                             XML_PARSE_NOCDATA | XML_PARSE_BIG_LINES);
    RELEASE_AT_END(release_document, document);
    const xmlNode *root = xmlDocGetRootElement(document);
    if (root && !reading.has_failed)
        return copy_element(root, path, 1, problems);
    refuse_as_unsound(parser, problems->arena);
    return NULL;
}

Element *read_xml(const char *path, Problems *problems) {
    Origin whole_file = {path};
    FILE *file = fopen(path, "rb");
    if (!file) {
        mistake(problems, whole_file, "cannot read it: %s.", strerror(errno));
        return NULL;
    }
    RELEASE_AT_END(release_file, file);
    char *bytes = allocated(malloc(MAX_XML_BYTES + 1));
    RELEASE_AT_END(free, bytes);
    size_t size = fread(bytes, 1, MAX_XML_BYTES + 1, file);
    if (ferror(file))
        mistake(problems, whole_file, "cannot read it: %s.", strerror(errno));
    else if (size > MAX_XML_BYTES)
        mistake(problems, whole_file, "it is larger than %d MB.", MAX_XML_BYTES >> 20);
    else if (size > 1 && !memcmp(bytes, "PK", 2))
        mistake(problems, whole_file, "it is a zip file. Unzip it, and import what is inside.");
    else
        return parse(bytes, size, path, problems);
    return NULL;
}

#endif
