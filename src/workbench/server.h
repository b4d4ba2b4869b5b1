// The HTTP server: who may ask, how much, and which route answers.
#pragma once

#include "workbench/request.h"

// Listens on the loopback address, on any free port for 0. NULL, with errno, on failure.
struct MHD_Daemon *start_server(Workbench *workbench, int port);
