#include "store/sheet.h"

#include "base/text.h"
#include "scenario/bounds.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Origin cell_origin(Arena *arena, const char *path, int row, int column, const char *heading) {
    char letters[8] = "", *start = letters + sizeof letters - 1;
    for (int rest = column + 1; rest; rest = (rest - 1) / 26)
        *--start = (char)('A' + (rest - 1) % 26);
    return (Origin){
        arena_format(arena, "%s, row %d, column %s%s", path, row, start,
                     heading ? arena_format(arena, " (%s)", printable(arena, heading, 40)) : "")};
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

const char *trimmed(Arena *arena, const char *text, size_t size) {
    static const char hard_space[] = "\u00A0";
    for (const char *end = text + size; text < end;) {
        if (is_blank(*text))
            text++;
        else if (is_blank(end[-1]))
            end--;
        else if (end - text >= 2 && !memcmp(text, hard_space, 2))
            text += 2;
        else if (end - text >= 2 && !memcmp(end - 2, hard_space, 2))
            end -= 2;
        else
            return arena_format(arena, "%.*s", (int)(end - text), text);
    }
    return NULL;
}

#ifdef DAYBREAK_CSV
#include <csv.h>

static const char *decode(char *bytes, size_t size, const char *path, const char *encoding,
                          Problems *problems) {
    bool is_marked = size >= 2 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2));
    encoding = encoding ? encoding : is_marked ? "UTF-16" : "UTF-8";
    size_t room = 4 * size;
    char *text = arena_alloc(problems->arena, room + 1), *end = text;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        mistake(problems, (Origin){path}, "there is no encoding '%s'. Try windows-1252.", encoding);
        return NULL;
    }
    iconv(converter, &bytes, &size, &end, &room);
    iconv_close(converter);
    if (!size && text + strlen(text) == end)
        return strncmp(text, "\uFEFF", 3) ? text : text + 3;
    int line = 1;
    for (const char *at = text; *at; at++)
        line += *at == '\n';
    mistake(problems, (Origin){path},
            "line %d is not %s text. Save the sheet as 'CSV UTF-8', or name its encoding, as in "
            "--encoding windows-1252.",
            line, encoding);
    return NULL;
}

static const char *read_text(const char *path, const char *encoding, Problems *problems) {
    char *bytes = allocated(malloc(MAX_FILE_BYTES + 1));
    RELEASE_AT_END(free, bytes);
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, MAX_FILE_BYTES + 1, file) : 0;
    int cause = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    Origin at = {path};
    if (cause)
        mistake(problems, at, "cannot read it: %s.", strerror(cause));
    else if (size >= 4 && (!memcmp(bytes, "PK\3\4", 4) || !memcmp(bytes, "\xD0\xCF\x11\xE0", 4)))
        mistake(problems, at, "this is a workbook. Save its sheet of bands as 'CSV UTF-8'.");
    else if (size > MAX_FILE_BYTES)
        mistake(problems, at, "this is larger than a sheet may be (%d MiB).", MAX_FILE_BYTES >> 20);
    else
        return decode(bytes, size, path, encoding, problems);
    return NULL;
}

typedef struct {
    Arena *arena;
    bool (*is_header)(const Row *row);
    Row *header, *last, row; // `row` is the one being read
    int column, rows;
    bool has_cells, follows_return;
    struct {
        const char *message;
        int row, column;
    } fault;
} Reader;

static void note_fault(Reader *reader, const char *message) {
    if (reader->fault.message)
        return;
    reader->fault.message = message;
    reader->fault.row = reader->row.number;
    reader->fault.column = reader->column;
}

static void end_cell(void *bytes, size_t size, void *context) {
    Reader *reader = context;
    const char *text = size && !reader->fault.message ? trimmed(reader->arena, bytes, size) : NULL;
    if (text && reader->column < MAX_COLUMNS)
        reader->row.cells[reader->column] = text;
    if (text && reader->header && reader->column >= MAX_COLUMNS)
        note_fault(reader,
                   arena_format(reader->arena, "a sheet has at most %d columns.", MAX_COLUMNS));
    else if (text && reader->header && size > MAX_TEXT_BYTES)
        note_fault(reader,
                   arena_format(reader->arena, "a cell has at most %d bytes.", MAX_TEXT_BYTES));
    reader->has_cells |= text != NULL;
    reader->column++;
}

static void keep_row(Reader *reader) {
    Row *row = arena_alloc(reader->arena, sizeof *row);
    *row = reader->row;
    *(reader->header ? &reader->last->next : &reader->header) = row;
    reader->last = row;
}

static void end_row(int ending, void *context) {
    Reader *reader = context;
    bool is_rest_of_crlf = ending == '\n' && reader->follows_return && !reader->column;
    reader->follows_return = ending == '\r';
    reader->column = 0;
    if (reader->has_cells && ++reader->rows > MAX_ROWS)
        note_fault(reader, arena_format(reader->arena, "a sheet has at most %d rows.", MAX_ROWS));
    else if (reader->has_cells && (reader->header || reader->is_header(&reader->row)))
        keep_row(reader);
    reader->row = (Row){reader->row.number + !is_rest_of_crlf};
    reader->has_cells = false;
}

static void release_parser(void *parser) {
    csv_free(parser);
}

static void parse(Reader *reader, const char *text, char separator) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    RELEASE_AT_END(release_parser, &parser);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 1 << 16);
    size_t size = strlen(text);
    if (csv_parse(&parser, text, size, end_cell, end_row, reader) == size &&
        !csv_fini(&parser, end_cell, end_row, reader))
        return;
    if (csv_error(&parser) != CSV_EPARSE)
        out_of_memory();
    note_fault(reader,
               "a quote is out of place. A cell with quotes is written \"John \"\"Ace\"\" Doe\".");
}

Row *read_sheet(const char *path, const char *encoding, bool (*is_header)(const Row *row),
                Problems *problems) {
    const char *text = read_text(path, encoding, problems);
    for (const char *separator = ",;\t|"; text && *separator; separator++) {
        Reader reader = {problems->arena, is_header, .row.number = 1};
        parse(&reader, text, *separator);
        if (!reader.header)
            continue;
        if (!reader.fault.message)
            return reader.header;
        mistake(problems,
                cell_origin(problems->arena, path, reader.fault.row, reader.fault.column, NULL),
                "%s", reader.fault.message);
        break;
    }
    return NULL;
}
#else
Row *read_sheet(const char *path, const char *encoding, bool (*is_header)(const Row *row),
                Problems *problems) {
    (void)encoding, (void)is_header;
    mistake(problems, (Origin){path},
            "this Daybreak was built without libcsv, so it cannot read spreadsheets. Install that "
            "(libcsv-dev on Debian) and build again.");
    return NULL;
}
#endif
