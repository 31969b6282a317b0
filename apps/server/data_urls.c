#include "apps/server/data_urls.h"

#include "interp/support/memory.h"
#include "toolkit/files/images.h"

#include <nettle/base64.h>

static const char ENCODING[] = ";base64,";

void add_data_url(const Text *bytes, const char *media_type, Text *url) {
    size_t length = BASE64_ENCODE_RAW_LENGTH(bytes->length);
    char *digits = memory_take(length);
    base64_encode_raw(digits, bytes->length, (const uint8_t *)bytes->bytes);
    text_format(url, "data:%s%s", media_type, ENCODING);
    text_add_bytes(url, digits, length);
    memory_free(digits);
}

bool read_data_url(const char *url, Text *bytes) {
    const char *digits = url && starts_with(url, "data:") ? strstr(url, ENCODING) : NULL;
    if (!digits)
        return false;
    digits += strlen(ENCODING);
    size_t length = BASE64_DECODE_LENGTH(strlen(digits));
    uint8_t *decoded = memory_take(length);
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    bool whole = base64_decode_update(&decoder, &length, decoded, strlen(digits), digits) &&
                 base64_decode_final(&decoder);
    if (whole)
        text_add_bytes(bytes, decoded, length);
    memory_free(decoded);
    return whole;
}

void add_image_type(const char *extension, Text *media_type) {
    text_format(media_type, "image/%s", same_text(extension, "jpg") ? "jpeg" : extension);
}

void add_image_url(const Text *image, const char *extension, Text *url) {
    Text type = {0};
    add_image_type(extension, &type);
    add_data_url(image, type.bytes, url);
    text_destroy(&type);
}

const char *read_image_url(const char *url, Text *image) {
    return read_data_url(url, image) ? image_strip(image) : NULL;
}

void add_stripped_image_url(const char *url, Text *stripped) {
    Text image = {0};
    const char *extension = read_image_url(url, &image);
    if (extension)
        add_image_url(&image, extension, stripped);
    text_destroy(&image);
}
