// Edits to a result file through HDF5, so that it stays sound HDF5 and only our checks can object.
#pragma once

#include <stddef.h>
#include <stdint.h>

// A fuzzer's input, read as choices. Past its end every choice is 0.
typedef struct {
    const uint8_t *data;
    size_t size;
} Choices;

// From 0 to one less than `count`.
size_t choose(Choices *choices, size_t count);

// Makes a few edits to attributes, the JSON within them, shapes, types and values.
void edit_file(const char *path, Choices *choices);
// Makes the digest and the ledger's checksum fit what the file now holds.
void sign_file(const char *path);
