// Files travel inside JSON, as data URLs. A URL that is read can be NULL.
#pragma once

#include "interp/support/text.h"

void add_data_url(const Text *bytes, const char *media_type, Text *url);
bool read_data_url(const char *url, Text *bytes);

void add_image_type(const char *extension, Text *media_type);
void add_image_url(const Text *image, const char *extension, Text *url);

// Gives the image without its metadata, and its extension; or NULL if it is none that art can be.
const char *read_image_url(const char *url, Text *image);
void add_stripped_image_url(const char *url, Text *stripped); // Nothing, for what is no image.
