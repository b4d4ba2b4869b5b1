#include "scenario/yaml_error.h"

#include <string.h>

// The usual causes of a syntax error, which libyaml's own words do not name.
static const char *likely_cause(const yaml_parser_t *parser, const char *text, size_t size) {
    // The parser's buffer is UTF-8 whatever the file was, and a scanner stops at the culprit.
    if (parser->error == YAML_SCANNER_ERROR && *parser->buffer.pointer == '\t')
        return "This line has a tab: indent with spaces only.";
    // A bad space or quote often trips the parser only on the next line, so look at both.
    const char *from = text, *to = from, *end = from + size;
    size_t line_number = parser->problem_mark.line;
    for (size_t line = 0; line <= line_number && to < end; line++) {
        if (line < line_number)
            from = to;
        const char *newline = memchr(to, '\n', (size_t)(end - to));
        to = newline ? newline + 1 : end;
    }
    size_t length = (size_t)(to - from);
    if (memmem(from, length, "\u00A0", 2))
        return "This line or the one above has a non-breaking space: retype it with plain spaces.";
    if (memmem(from, length, "\u201C", 3) || memmem(from, length, "\u2018", 3))
        return "This line or the one above has a curly quote: use straight quotes, or none.";
    if (memmem(from, length, "```", 3))
        return "Remove the ``` lines, which are Markdown's.";
    return "Check the indentation, the brackets and the space after each colon.";
}

SyntaxError syntax_error(Arena *arena, const yaml_parser_t *parser, const char *text, size_t size,
                         bool has_lines) {
    if (parser->error == YAML_MEMORY_ERROR || parser->error == YAML_NO_ERROR)
        out_of_memory();
    if (parser->error == YAML_READER_ERROR) {
        yaml_mark_t mark = {0};
        for (size_t i = 0; i < parser->problem_offset && i < size; i++) {
            mark.line += text[i] == '\n';
            mark.column = text[i] == '\n' ? 0 : mark.column + 1;
        }
        return (SyntaxError){
            mark,
            arena_format(arena, "this is not UTF-8 text (%s). Save it as UTF-8.", parser->problem)};
    }
    const char *context = parser->context && has_lines
                              ? arena_format(arena, " %s from line %zu", parser->context,
                                             parser->context_mark.line + 1)
                              : "";
    return (SyntaxError){parser->problem_mark,
                         arena_format(arena, "not valid YAML: %s%s. %s", parser->problem, context,
                                      likely_cause(parser, text, size))};
}
