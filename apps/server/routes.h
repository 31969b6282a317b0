// What is done with a request, once HTTP is out of the way.
#pragma once

#include "apps/server/hall.h"

typedef struct {
    const char *path;
    size_t max_body;
    void (*answer)(Hall *hall, const char *token, const cJSON *message, Reply *reply);
} Route;

const Route *find_route(const char *path); // Or NULL.
