// Starting, watching and stopping jobs, and downloading their answers.
#include "workbench/folder.h"
#include "workbench/jobs.h"
#include "workbench/routes.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// A new job's reply waits a little, since it will often have a first estimate by then.
#define FIRST_WAIT_SECONDS 0.08
#define WAIT_SECONDS 1.0

typedef Reply JobRoute(const Request *request, Job *job);

static int number_in(const Request *request, const char *name) {
    return (int)strtol(query(request, name), NULL, 10);
}

static Reply with_job(const Request *request, JobRoute *route) {
    Job *job = job_find(request->workbench->jobs, number_in(request, "id"));
    if (!job) // not an error to a browser, since a watcher often meets a job that was replaced
        return (Reply){MHD_HTTP_NO_CONTENT, reply_bytes("text/plain", NULL, 0).response};
    Reply reply = route(request, job);
    job_let_go(job);
    return reply;
}

static Reply watch(const Request *request, Job *job) {
    double seconds = *query(request, "wait") ? WAIT_SECONDS : 0;
    return reply_json_text(job_watch(job, number_in(request, "seen"), seconds));
}

static Reply stop(const Request *request, Job *job) {
    (void)request;
    job_stop(job);
    return reply_json(json_object());
}

static Reply forget(const Request *request, Job *job) {
    (void)request;
    job_forget(job);
    return reply_json(json_object());
}

// HDF5 writes only to files, so it goes through one that is gone before it is sent.
static Reply download_file(const DaybreakAnswer *answer) {
    SCRATCH char *scratch = make_scratch();
    if (!scratch)
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "Cannot write in the working folder: %m.");
    OWNED char *path = formatted("%s/result.h5", scratch);
    DaybreakError error = {0};
    if (!daybreak_answer_save(answer, path, false, &error))
        return reply_error(&error);
    struct stat status;
    int file = stat(path, &status) ? -1 : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "Cannot read the result: %m.");
    struct MHD_Response *response =
        must_have(MHD_create_response_from_fd64((uint64_t)status.st_size, file));
    MHD_add_response_header(response, "Content-Type", "application/x-hdf5");
    return (Reply){MHD_HTTP_OK, response};
}

static Reply download(const Request *request, Job *job) {
    const DaybreakAnswer *answer = job_answer(job);
    if (!answer)
        return refusal(MHD_HTTP_CONFLICT, "There is no answer yet.");
    if (!strcmp(query(request, "form"), "h5"))
        return download_file(answer);
    DaybreakError error = {0};
    char *text = daybreak_answer_render(answer, query(request, "form"), NULL, &error);
    return text ? reply_bytes("text/plain; charset=utf-8", text, strlen(text))
                : reply_error(&error);
}

Reply get_jobs(const Request *request) {
    return reply_json_text(jobs_list(request->workbench->jobs));
}

Reply post_job(const Request *request) {
    DaybreakError error = {0};
    Job *job = job_start(request->workbench->jobs, request->json, &error);
    if (!job) { // an answer like any other: a scenario that is being edited is often unsound
        Reply reply = reply_error(&error);
        return (Reply){MHD_HTTP_OK, reply.response};
    }
    Reply reply = reply_json_text(job_watch(job, 0, FIRST_WAIT_SECONDS));
    job_let_go(job);
    return reply;
}

Reply get_job(const Request *request) {
    return with_job(request, watch);
}

Reply post_stop(const Request *request) {
    return with_job(request, stop);
}

Reply delete_job(const Request *request) {
    return with_job(request, forget);
}

Reply get_download(const Request *request) {
    return with_job(request, download);
}
