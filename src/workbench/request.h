// A request that has passed the guards, and the replies to it. The workbench is a program of its
// own, and a client of the library's public headers alone. It ends if it runs out of memory.
#pragma once

#include "daybreak/daybreak.h"

#include <jansson.h>
#include <microhttpd.h>

typedef struct Jobs Jobs;

enum { TOKEN_BYTES = 16, MAX_BODY_BYTES = 16 << 20 };

// Its folder is the current one.
typedef struct {
    char token[2 * TOKEN_BYTES + 1];
    const char *first_scenario; // or NULL
    Jobs *jobs;
} Workbench;

typedef struct {
    const Workbench *workbench;
    struct MHD_Connection *connection;
    const char *body;
    size_t size;
    json_t *json; // the body, for a route that takes JSON
} Request;

typedef struct {
    unsigned status;
    struct MHD_Response *response;
} Reply;

void *must_have(void *memory) __attribute__((returns_nonnull));
// A new text, which the caller frees.
char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));
void free_text(char **text);
// For a variable whose text is freed at the end of its block.
#define OWNED __attribute__((cleanup(free_text)))
// A JSON string. Bytes outside ASCII become '?' if the text is not UTF-8.
json_t *any_string(const char *text);

// A part of the query, or a member of a JSON object. "" if it is missing.
const char *query(const Request *request, const char *name);
const char *member_text(const json_t *object, const char *name);
// NULL if it is missing.
const char *header(const Request *request, const char *name);

// These take over what they are given.
Reply reply_bytes(const char *type, char *bytes, size_t size);
Reply reply_json_text(char *text);
Reply reply_json(json_t *json);
// {"error": MESSAGE}
Reply refusal(unsigned status, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The same for a call of the library that failed. It clears the error.
Reply reply_error(DaybreakError *error);
