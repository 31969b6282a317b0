// The protocol's ways to say where: URIs for files, and lines and UTF-16 units within them.
#pragma once

#include "grammar/diagnostics.h"

#include "interp/support/json.h"

// Returns false if the URI is not that of a local file.
bool path_from_uri(const char *uri, Text *path);
void uri_from_path(const char *path, Text *uri);

// A position past the end of its line, or of the text, is taken as that end.
uint32_t offset_at(const Text *text, const cJSON *position);
cJSON *range_of(Span span);
