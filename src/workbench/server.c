#include "workbench/server.h"

#include "report/web_files.h"
#include "workbench/routes.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

extern const WebFile workbench_files[]; // the build lists them

enum { MAX_CONNECTIONS = 64, IDLE_SECONDS = 60, MAX_HEADER_BYTES = 64 << 10 };

static const struct {
    const char *method, *name;
    Route *answer;
    bool takes_json;
} routes[] = {
    {"GET", "api/catalogue", get_catalogue}, {"GET", "api/form", get_form},
    {"GET", "api/starter", get_starter},     {"POST", "api/review", post_review, true},
    {"GET", "api/files", get_files},         {"GET", "api/file", get_file},
    {"PUT", "api/file", put_file},           {"GET", "api/drafts", get_drafts},
    {"PUT", "api/draft", put_draft, true},   {"DELETE", "api/draft", delete_draft},
    {"POST", "api/import", post_import},     {"GET", "api/jobs", get_jobs},
    {"POST", "api/job", post_job, true},     {"GET", "api/job", get_job},
    {"DELETE", "api/job", delete_job},       {"POST", "api/stop", post_stop},
    {"GET", "api/download", get_download},   {0},
};

// Any port will do, since a tunnel may change it. Another name could be a stranger's that leads
// here.
static bool is_loopback_host(const char *host) {
    static const char *const names[] = {"127.0.0.1", "localhost", "[::1]", NULL};
    for (const char *const *name = names; host && *name; name++) {
        if (strncasecmp(host, *name, strlen(*name)) != 0)
            continue;
        const char *port = host + strlen(*name);
        return !*port || (*port == ':' && !port[1 + strspn(port + 1, "0123456789")]);
    }
    return false;
}

// Whether the address starts "/TOKEN". The time that it takes says nothing of the token.
static bool has_token(const char *url, const char *token) {
    size_t length = strlen(token);
    if (*url++ != '/' || strlen(url) < length)
        return false;
    unsigned char difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= (unsigned char)(url[i] ^ token[i]);
    return !difference && (!url[length] || url[length] == '/');
}

// A refusal, or else no response. It is decided before any of the body is read.
static Reply guard(const Request *request, const char *url) {
    const char *host = header(request, "Host"), *origin = header(request, "Origin"),
               *length = header(request, "Content-Length");
    if (!is_loopback_host(host))
        return refusal(MHD_HTTP_FORBIDDEN, "The workbench answers only at 127.0.0.1 or localhost.");
    if (origin && (strncmp(origin, "http://", 7) != 0 || strcasecmp(origin + 7, host) != 0))
        return refusal(MHD_HTTP_FORBIDDEN, "The workbench answers only its own page.");
    if (!has_token(url, request->workbench->token))
        return refusal(MHD_HTTP_FORBIDDEN, "Open the whole address that 'daybreak serve' printed. "
                                           "It is a new one each time.");
    if (header(request, "Transfer-Encoding"))
        return refusal(MHD_HTTP_LENGTH_REQUIRED, "A request must give its Content-Length.");
    if (length && strtoull(length, NULL, 10) > MAX_BODY_BYTES)
        return refusal(MHD_HTTP_CONTENT_TOO_LARGE, "The workbench takes at most %d MiB at a time.",
                       MAX_BODY_BYTES >> 20);
    return (Reply){0};
}

static const char *type_of(const char *name) {
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < sizeof types / sizeof *types; i++)
        if (!strcmp(ending, types[i][0]))
            return types[i][1];
    return "text/javascript; charset=utf-8";
}

static Reply reply_asset(const char *name) {
    static const char reports[] = "report/web/";
    const char *text = strncmp(name, reports, strlen(reports))
                           ? web_file_text(workbench_files, name)
                           : web_file_text(report_files, name + strlen(reports));
    if (!text)
        return refusal(MHD_HTTP_NOT_FOUND, "There is no such page.");
    struct MHD_Response *response = must_have(
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_PERSISTENT));
    MHD_add_response_header(response, "Content-Type", type_of(name));
    // The token, and so the address, is new each time the server starts.
    MHD_add_response_header(response, "Cache-Control", "private, max-age=86400, immutable");
    return (Reply){MHD_HTTP_OK, response};
}

static Reply answer(Request *request, const char *method, const char *url) {
    const char *name = url + 1 + strlen(request->workbench->token); // guard has checked it
    if (!*name++) {
        Reply reply = refusal(MHD_HTTP_TEMPORARY_REDIRECT, "The address ends in a slash.");
        OWNED char *address = formatted("%s/", url);
        MHD_add_response_header(reply.response, "Location", address);
        return reply;
    }
    for (int i = 0; routes[i].name; i++) {
        if (strcmp(routes[i].name, name) != 0 || strcmp(routes[i].method, method) != 0)
            continue;
        if (routes[i].takes_json)
            request->json = json_loadb(request->body, request->size, 0, NULL);
        if (routes[i].takes_json && !json_is_object(request->json))
            return refusal(MHD_HTTP_BAD_REQUEST,
                           "This takes a JSON object, whose texts are Unicode with no NUL.");
        return routes[i].answer(request);
    }
    return strcmp(method, "GET") ? refusal(MHD_HTTP_METHOD_NOT_ALLOWED, "That cannot be done here.")
                                 : reply_asset(*name ? name : "workbench/web/index.html");
}

static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply reply) {
    if (!MHD_get_response_header(reply.response, "Cache-Control"))
        MHD_add_response_header(reply.response, "Cache-Control", "no-store");
    MHD_add_response_header(reply.response, "Content-Security-Policy",
                            "default-src 'self'; base-uri 'none'; form-action 'none'; "
                            "frame-ancestors 'none'; object-src 'none'");
    MHD_add_response_header(reply.response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(reply.response, "Referrer-Policy", "same-origin");
    enum MHD_Result result = MHD_queue_response(connection, reply.status, reply.response);
    MHD_destroy_response(reply.response);
    return result;
}

typedef struct {
    char *bytes;
    size_t size;
} Body;

// Called when the headers have come, with each part of the body, and once more at its end.
static enum MHD_Result handle(void *workbench, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *part,
                              size_t *part_size, void **state) {
    (void)version;
    Request request = {workbench, connection};
    Body *body = *state;
    if (!body) {
        Reply refused = guard(&request, url);
        if (refused.response)
            return send_reply(connection, refused);
        *state = must_have(calloc(1, sizeof *body));
        return MHD_YES;
    }
    if (*part_size) {
        body->bytes = must_have(realloc(body->bytes, body->size + *part_size));
        memcpy(body->bytes + body->size, part, *part_size);
        body->size += *part_size;
        *part_size = 0;
        return MHD_YES;
    }
    request.body = body->bytes ? body->bytes : "";
    request.size = body->size;
    Reply reply = answer(&request, method, url);
    json_decref(request.json);
    return send_reply(connection, reply);
}

static void forget_body(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode why) {
    (void)context, (void)connection, (void)why;
    Body *body = *state;
    if (body)
        free(body->bytes);
    free(body);
}

struct MHD_Daemon *start_server(Workbench *workbench, int port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, (uint16_t)port,
        NULL, NULL, handle, workbench, MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)MAX_HEADER_BYTES, MHD_OPTION_NOTIFY_COMPLETED,
        forget_body, NULL, MHD_OPTION_END);
}
