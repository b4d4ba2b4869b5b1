// What the page can ask for. server.c has the address of each, and docs/workbench.md the limits.
#pragma once

#include "workbench/request.h"

typedef Reply Route(const Request *request);

// catalogue.c
Route get_catalogue, get_form, get_starter, post_review;
// files.c
Route get_files, get_file, put_file, get_drafts, put_draft, delete_draft;
// upload.c
Route post_import;
// job_routes.c
Route get_jobs, post_job, get_job, post_stop, delete_job, get_download;
