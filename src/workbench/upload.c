// Imports the spreadsheets or catalogues of a form with files.
#include "daybreak/material.h"
#include "workbench/folder.h"
#include "workbench/routes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_UPLOADS = 64, PART_BYTES = 64 << 10 };

typedef struct {
    const char *scratch;
    int count;
    char *paths[MAX_UPLOADS + 1];
} Uploads;

static enum MHD_Result keep_part(void *context, enum MHD_ValueKind kind, const char *key,
                                 const char *name, const char *type, const char *encoding,
                                 const char *part, uint64_t offset, size_t size) {
    (void)kind, (void)key, (void)type, (void)encoding;
    Uploads *uploads = context;
    if (!name || !is_plain_path(name) || strchr(name, '/'))
        return MHD_NO;
    OWNED char *path = formatted("%s/%s", uploads->scratch, name);
    bool is_new = !uploads->count || strcmp(path, uploads->paths[uploads->count - 1]) != 0;
    if (is_new && uploads->count == MAX_UPLOADS)
        return MHD_NO;
    if (is_new)
        uploads->paths[uploads->count++] = formatted("%s", path);
    FILE *file = fopen(path, is_new ? "wbxe" : "abe");
    if (!file)
        return MHD_NO;
    bool follows_on = (uint64_t)ftell(file) == offset; // unless two files have one name
    bool is_written = follows_on && fwrite(part, 1, size, file) == size;
    return !fclose(file) && is_written ? MHD_YES : MHD_NO;
}

static bool unpack(const Request *request, Uploads *uploads) {
    struct MHD_PostProcessor *form =
        MHD_create_post_processor(request->connection, PART_BYTES, keep_part, uploads);
    if (!form)
        return false;
    bool is_read = MHD_post_process(form, request->body, request->size) == MHD_YES;
    return MHD_destroy_post_processor(form) == MHD_YES && is_read;
}

// Leaves the files with the names that the user knows.
static char *without_scratch(char *text, const char *scratch) {
    size_t length = strlen(scratch);
    for (char *at = text; at && (at = strstr(at, scratch));) {
        const char *rest = at + length + (at[length] == '/');
        memmove(at, rest, strlen(rest) + 1);
    }
    return text;
}

static const char *query_or_null(const Request *request, const char *name) {
    return *query(request, name) ? query(request, name) : NULL;
}

static Reply import(const Request *request, const Uploads *uploads) {
    DaybreakError error = {0};
    DaybreakImportOptions options = {query_or_null(request, "game"),
                                     query_or_null(request, "extends"),
                                     query_or_null(request, "encoding")};
    if (options.extends) {
        json_t *source = json_pack("{so}", "path", any_string(options.extends));
        daybreak_scenario_free(load_own_scenario(source, NULL, &error));
        json_decref(source);
    }
    OWNED char *notes = NULL;
    OWNED char *yaml = error.status ? NULL
                                    : daybreak_import((const char *const *)uploads->paths, &options,
                                                      &notes, &error);
    without_scratch(error.message, uploads->scratch);
    return yaml ? reply_json(json_pack("{so so}", "text", any_string(yaml), "notes",
                                       any_string(without_scratch(notes, uploads->scratch))))
                : reply_error(&error);
}

Reply post_import(const Request *request) {
    SCRATCH char *scratch = make_scratch();
    if (!scratch)
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "Cannot write in the working folder: %m.");
    Uploads uploads = {scratch};
    Reply reply = unpack(request, &uploads)
                      ? import(request, &uploads)
                      : refusal(MHD_HTTP_BAD_REQUEST,
                                "Choose up to %d files, each with a name of its own.", MAX_UPLOADS);
    for (int i = 0; i < uploads.count; i++)
        free(uploads.paths[i]);
    return reply;
}
