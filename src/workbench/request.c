#include "workbench/request.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void *must_have(void *memory) {
    if (memory)
        return memory;
    fputs("Out of memory.\n", stderr);
    _exit(DAYBREAK_FAILED);
}

static char *formatted_list(const char *format, va_list arguments) {
    char *text;
    return must_have(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = formatted_list(format, arguments);
    va_end(arguments);
    return text;
}

void free_text(char **text) {
    free(*text);
}

json_t *any_string(const char *text) {
    json_t *string = json_string(text);
    if (string)
        return string;
    OWNED char *plain = formatted("%s", text);
    for (char *at = plain; *at; at++)
        if (*at & 0x80)
            *at = '?';
    return json_string(plain);
}

const char *query(const Request *request, const char *name) {
    const char *value =
        MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
    return value ? value : "";
}

const char *member_text(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

const char *header(const Request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

Reply reply_bytes(const char *type, char *bytes, size_t size) {
    struct MHD_Response *response =
        must_have(MHD_create_response_from_buffer(size, bytes, MHD_RESPMEM_MUST_FREE));
    MHD_add_response_header(response, "Content-Type", type);
    return (Reply){MHD_HTTP_OK, response};
}

Reply reply_json_text(char *text) {
    return reply_bytes("application/json", text, strlen(must_have(text)));
}

Reply reply_json(json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return reply_json_text(text);
}

Reply refusal(unsigned status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    OWNED char *message = formatted_list(format, arguments);
    va_end(arguments);
    return (Reply){status, reply_json(json_pack("{so}", "error", any_string(message))).response};
}

Reply reply_error(DaybreakError *error) {
    Reply reply = refusal(error->status == DAYBREAK_BAD_INPUT ? MHD_HTTP_BAD_REQUEST
                                                              : MHD_HTTP_INTERNAL_SERVER_ERROR,
                          "%s", error->message ? error->message : "It failed.");
    daybreak_error_clear(error);
    return reply;
}
