#include "apps/server/data_urls.h"

#include "interp/memory.h"

#include <stdint.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

void add_data_url(const Text *bytes, const char *media_type, Text *url) {
    text_format(url, "data:%s;base64,", media_type);
    for (size_t at = 0; at < bytes->length; at += 3) {
        size_t left = bytes->length - at;
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (i < left ? (uint8_t)bytes->bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            text_add_char(url, i <= left ? DIGITS[group >> (18 - 6 * i) & 63] : '=');
    }
}

void add_image_url(const Text *image, const char *extension, Text *url) {
    Text type = {0};
    text_format(&type, "image/%s",
                same_text(extension, "jpg")   ? "jpeg"
                : same_text(extension, "svg") ? "svg+xml"
                                              : extension);
    add_data_url(image, type.bytes, url);
    text_destroy(&type);
}

bool is_image_url(const char *url) {
    static const char *const STARTS[] = {"data:image/png;base64,", "data:image/jpeg;base64,",
                                         "data:image/webp;base64,", "data:image/gif;base64,"};
    for (int i = 0; url && i < COUNT_OF(STARTS); i++) {
        const char *digits = url + (starts_with(url, STARTS[i]) ? strlen(STARTS[i]) : 0);
        if (digits != url && !digits[strspn(digits, DIGITS)])
            return true;
    }
    return false;
}

void read_image_url(const char *url, Text *image) {
    uint32_t bits = 0;
    int count = 0;
    for (const char *at = strchr(url, ',') + 1; *at && *at != '='; at++) {
        bits = bits << 6 | (uint32_t)(strchr(DIGITS, *at) - DIGITS);
        count += 6;
        if (count >= 8)
            text_add_char(image, (uint8_t)(bits >> (count -= 8)));
    }
}
