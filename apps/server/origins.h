// Which requests come from our own pages, and not from some other site that the user has open.
#pragma once

#include <stdbool.h>

// `http://` or `https://`, a host, and perhaps a port and a path; nothing else.
bool is_public_url(const char *url);

// A name that is not ours may have been pointed at this machine by whoever owns it, and their page
// would then count as ours. An address in numbers cannot be. `public_url` and `origin` can be NULL.
bool host_is_ours(const char *host, const char *public_url);
bool origin_is_ours(const char *origin, const char *host, const char *public_url);
