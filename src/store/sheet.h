// A CSV file as a spreadsheet program saves it, read into rows of cells through libcsv.
#pragma once

#include "scenario/problems.h"

enum { MAX_COLUMNS = 64, MAX_ROWS = 5000 }; // that are not empty

typedef struct Row {
    int number;                     // as the spreadsheet shows it
    const char *cells[MAX_COLUMNS]; // trimmed, and NULL where empty
    struct Row *next;
} Row;

// The rows that are not empty, from the first that `is_header` accepts. That also tells which
// character separates cells. NULL, with a mistake, if the file cannot be read, and without one if
// it has no header. `encoding` may be NULL.
Row *read_sheet(const char *path, const char *encoding, bool (*is_header)(const Row *row),
                Problems *problems);
// A cell's place for messages, as in "bands.csv, row 3, column E". `heading` may be NULL.
Origin cell_origin(Arena *arena, const char *path, int row, int column, const char *heading);
// So many bytes of text without the white space around them, or NULL if that leaves nothing.
const char *trimmed(Arena *arena, const char *text, size_t size);
