// Images and archives travel inside JSON, as data URLs.
#pragma once

#include "interp/text.h"

void add_data_url(const Text *bytes, const char *media_type, Text *url);
void add_image_url(const Text *image, const char *extension, Text *url);

// Of a kind that cannot hold a script. It can be NULL.
bool is_image_url(const char *url);
void read_image_url(const char *url, Text *image); // One that is.
