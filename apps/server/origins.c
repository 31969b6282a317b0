#include "apps/server/origins.h"

#include "interp/support/text.h"

#include <arpa/inet.h>
#include <strings.h>

// What follows the scheme, or NULL.
static const char *past_scheme(const char *url) {
    return starts_with(url, "http://")    ? url + strlen("http://")
           : starts_with(url, "https://") ? url + strlen("https://")
                                          : NULL;
}

bool is_public_url(const char *url) {
    const char *rest = past_scheme(url);
    return rest && *rest && *rest != '/' &&
           !rest[strspn(rest,
                        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_~%:/[]")];
}

// Up to the port or the path.
static size_t name_length(const char *host) {
    return *host == '[' && strchr(host, ']') ? strcspn(host, "]") + 1 : strcspn(host, ":/");
}

static bool same_start(const char *a, size_t a_length, const char *b, size_t b_length) {
    return a_length == b_length && strncasecmp(a, b, a_length) == 0;
}

static bool is_in_numbers(const char *name, size_t length) {
    bool bracketed = length > 2 && *name == '[';
    struct in6_addr address;
    Text digits = {0};
    text_add_bytes(&digits, name + bracketed, length - (bracketed ? 2 : 0));
    bool valid = inet_pton(bracketed ? AF_INET6 : AF_INET, text_string(&digits), &address) == 1;
    text_destroy(&digits);
    return valid;
}

bool host_is_ours(const char *host, const char *public_url) {
    size_t length = name_length(host);
    const char *public_host = public_url ? past_scheme(public_url) : "localhost";
    return same_start(host, length, "localhost", strlen("localhost")) ||
           is_in_numbers(host, length) ||
           same_start(host, length, public_host, name_length(public_host));
}

// A browser leaves out the usual port.
static size_t origin_length(const char *url) {
    size_t length = (size_t)(past_scheme(url) - url) + strcspn(past_scheme(url), "/");
    const char *usual = starts_with(url, "https") ? ":443" : ":80";
    return starts_with(url + length - strlen(usual), usual) ? length - strlen(usual) : length;
}

// Only browsers send one, and only they can be made to send a request against their user's will.
bool origin_is_ours(const char *origin, const char *host, const char *public_url) {
    return !origin ||
           (starts_with(origin, "http://") && strcasecmp(past_scheme(origin), host) == 0) ||
           (public_url &&
            same_start(origin, strlen(origin), public_url, origin_length(public_url)));
}
