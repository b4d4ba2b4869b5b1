// The user's files, and the drafts that keep unsaved work.
#include "daybreak/editing.h"
#include "workbench/folder.h"
#include "workbench/routes.h"

#include <dirent.h>
#include <errno.h>
#include <glob.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define READ_ENDINGS SCENARIO_ENDINGS " .csv .tsv .txt .cat .gst"
#define LISTED_ENDINGS ".yaml .yml .csv .tsv .cat .gst .h5"
#define DRAFTS ".daybreak-drafts"

enum { MAX_LISTED = 1000, MAX_LOOKED_AT = 20000, MAX_DEPTH = 4, MAX_DRAFTS = 100, MAX_ID = 32 };

typedef struct {
    json_t *files;
    int looked_at;
    bool is_cut_short;
} Listing;

// Lists one folder's files, and adds its folders to `below`. It follows no link to a folder.
static void list_folder(Listing *listing, const char *prefix, json_t *below) {
    DIR *folder = opendir(*prefix ? prefix : ".");
    if (!folder)
        return;
    for (const struct dirent *entry; !listing->is_cut_short && (entry = readdir(folder));) {
        listing->is_cut_short =
            ++listing->looked_at > MAX_LOOKED_AT || json_array_size(listing->files) == MAX_LISTED;
        OWNED char *path = formatted("%s%s", prefix, entry->d_name);
        struct stat status;
        if (listing->is_cut_short || !is_plain_path(path) || lstat(path, &status))
            continue;
        if (S_ISDIR(status.st_mode))
            json_array_append_new(below, json_sprintf("%s/", path));
        else if (has_ending(path, LISTED_ENDINGS) && is_own_file(path))
            json_array_append_new(listing->files, json_pack("{ss sI}", "path", path, "changed",
                                                            (json_int_t)status.st_mtime));
    }
    closedir(folder);
}

Reply get_files(const Request *request) {
    (void)request;
    Listing listing = {json_array()};
    json_t *level = json_pack("[s]", "");
    for (int depth = 0; depth < MAX_DEPTH; depth++) {
        json_t *below = json_array();
        for (size_t i = 0; i < json_array_size(level) && !listing.is_cut_short; i++)
            list_folder(&listing, json_string_value(json_array_get(level, i)), below);
        json_decref(level);
        level = below;
    }
    json_decref(level);
    return reply_json(
        json_pack("{so sb}", "files", listing.files, "is_cut_short", listing.is_cut_short));
}

// An ETag, which the caller frees: the FNV-1a hash of the bytes.
static char *version_of(const char *bytes, size_t size) {
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3;
    return formatted("\"%016" PRIx64 "\"", hash);
}

static Reply with_version(Reply reply, const char *bytes, size_t size) {
    OWNED char *version = version_of(bytes, size);
    MHD_add_response_header(reply.response, "ETag", version);
    return reply;
}

Reply get_file(const Request *request) {
    const char *path = query(request, "path");
    if (!is_own_file(path) || !has_ending(path, READ_ENDINGS))
        return refusal(MHD_HTTP_NOT_FOUND,
                       "'%.200s' is not a scenario, sheet or catalogue in the working folder.",
                       path);
    size_t size;
    char *bytes = read_whole(path, &size);
    if (!bytes)
        return refusal(MHD_HTTP_BAD_REQUEST, "Cannot read '%.200s': %m.", path);
    return with_version(reply_bytes("application/octet-stream", bytes, size), bytes, size);
}

// If-Match gives the version that may be replaced. Without it no file is.
static Reply save_unless_changed(const Request *request, const char *path) {
    const char *expected = header(request, "If-Match");
    size_t size;
    OWNED char *old = read_whole(path, &size);
    OWNED char *version = old ? version_of(old, size) : NULL;
    if (old && (!expected || strcmp(expected, version) != 0))
        return with_version(refusal(MHD_HTTP_PRECONDITION_FAILED,
                                    expected ? "'%.200s' has changed since it was opened."
                                             : "There is already a file '%.200s'.",
                                    path),
                            old, size);
    bool is_writable = old ? !access(path, W_OK) : errno == ENOENT;
    if (!is_writable || !write_whole(path, request->body, request->size))
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "Cannot write '%.200s': %m.", path);
    return with_version(reply_json(json_object()), request->body, request->size);
}

Reply put_file(const Request *request) {
    static pthread_mutex_t saving = PTHREAD_MUTEX_INITIALIZER;
    const char *path = query(request, "path");
    if (!has_ending(path, SCENARIO_ENDINGS))
        return refusal(MHD_HTTP_BAD_REQUEST, "A scenario's name ends in .yaml.");
    if (!is_own_place(path))
        return refusal(MHD_HTTP_BAD_REQUEST,
                       "'%.200s' is not in the working folder, or in a folder that is there.",
                       path);
    pthread_mutex_lock(&saving);
    Reply reply = save_unless_changed(request, path);
    pthread_mutex_unlock(&saving);
    return reply;
}

static bool is_draft_file(const char *path) {
    struct stat status;
    return daybreak_is_in_folder(".", path) && !lstat(path, &status) && S_ISREG(status.st_mode);
}

// The caller calls globfree.
static glob_t find_drafts(void) {
    glob_t found = {0};
    if (daybreak_is_in_folder(".", DRAFTS))
        glob(DRAFTS "/*.json", 0, NULL, &found);
    return found;
}

Reply get_drafts(const Request *request) {
    (void)request;
    json_t *drafts = json_array();
    glob_t found = find_drafts();
    for (size_t i = 0; i < found.gl_pathc && i < MAX_DRAFTS; i++)
        if (is_draft_file(found.gl_pathv[i]))
            json_array_append_new(drafts, json_load_file(found.gl_pathv[i], 0, NULL));
    globfree(&found);
    return reply_json(drafts);
}

// Which the caller frees. NULL unless the id is a few letters and digits.
static char *draft_path(const Request *request) {
    const char *id = query(request, "id");
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789");
    return length && length <= MAX_ID && !id[length] ? formatted(DRAFTS "/%s.json", id) : NULL;
}

Reply put_draft(const Request *request) {
    OWNED char *path = draft_path(request);
    if (!path || (!access(path, F_OK) && !is_draft_file(path)))
        return refusal(MHD_HTTP_BAD_REQUEST, "That cannot be a draft's id.");
    glob_t found = find_drafts();
    bool is_full = found.gl_pathc >= MAX_DRAFTS && !is_draft_file(path);
    globfree(&found);
    if (is_full)
        return refusal(MHD_HTTP_INSUFFICIENT_STORAGE,
                       "The folder has %d unsaved drafts. Save or discard some.", MAX_DRAFTS);
    if (!make_own_folder(DRAFTS) || !write_whole(path, request->body, request->size))
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "Cannot keep a draft in '" DRAFTS "': %m.");
    return reply_json(json_object());
}

Reply delete_draft(const Request *request) {
    OWNED char *path = draft_path(request);
    if (path && is_draft_file(path) && !unlink(path))
        rmdir(DRAFTS); // if that was the last
    return reply_json(json_object());
}
