// Each format is a row of labelled parts. Those that are known to make up the picture are copied
// and all others left out, so nothing is decoded, no quality is lost, and a new kind of metadata is
// dropped too. The copy of a damaged image ends where the damage starts.
#include "toolkit/files/images.h"

#include "interp/support/memory.h"
#include "interp/support/spelling.h"

#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t length;
} Bytes;

static bool has_at(Bytes image, size_t at, const char *label, size_t length) {
    return at <= image.length && length <= image.length - at &&
           memcmp(image.bytes + at, label, length) == 0;
}

// What lies past the end reads as 0.
static size_t number_at(Bytes image, size_t at, size_t width, bool big_endian) {
    size_t number = 0;
    for (size_t i = 0; i < width; i++) {
        size_t place = at + (big_endian ? i : width - 1 - i);
        number = number << 8 | (place < image.length ? image.bytes[place] : 0);
    }
    return number;
}

static void copy(Bytes image, size_t from, size_t to, Text *out) {
    text_add_bytes(out, image.bytes + from, (to < image.length ? to : image.length) - from);
}

static bool is_among(Bytes image, size_t at, const char *labels) {
    return list_has_word(labels, (const char *)image.bytes + at, 4, strncmp);
}

// ---- PNG and WebP

static void strip_png(Bytes image, Text *out) {
    enum { SIGNATURE = 8, FRAME = 12 }; // A chunk has a length, a label and a checksum.
    static const char KEPT[] =
        "IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT acTL fcTL fdAT";
    copy(image, 0, SIGNATURE, out);
    for (size_t at = SIGNATURE, end; at + FRAME <= image.length; at = end) {
        end = at + FRAME + number_at(image, at, 4, true);
        if (is_among(image, at + 4, KEPT))
            copy(image, at, end, out);
        if (has_at(image, at + 4, "IEND", 4))
            return;
    }
}

static void strip_webp(Bytes image, Text *out) {
    enum { HEADER = 12, FRAME = 8, HAS_EXIF = 0x08, HAS_XMP = 0x04 };
    copy(image, 0, HEADER, out);
    for (size_t at = HEADER, end; at + FRAME <= image.length; at = end) {
        size_t size = number_at(image, at + 4, 4, false);
        size_t flags = out->length + FRAME;
        end = at + FRAME + size + size % 2;
        if (is_among(image, at, "VP8X VP8L ALPH ANIM ANMF ICCP") || has_at(image, at, "VP8 ", 4))
            copy(image, at, end, out);
        if (has_at(image, at, "VP8X", 4) && flags < out->length)
            out->bytes[flags] &= (char)~(HAS_EXIF | HAS_XMP);
    }
    for (size_t i = 0; i < 4; i++)
        out->bytes[4 + i] = (char)((out->length - FRAME) >> 8 * i);
}

// ---- JPEG

enum { MARKER = 0xFF, SCAN = 0xDA, IMAGE_END = 0xD9, FIRST_APPLICATION = 0xE0 };

// A phone stores a picture on its side and says in its Exif data which way is up. That alone stays.
static void keep_orientation(Bytes exif, Text *out) {
    enum { ORIENTATION = 0x112, ENTRY = 12, UPRIGHT = 1, LAST_WAY = 8 };
    static const char BEFORE[] = "\xFF\xE1\0\x22"
                                 "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    bool big_endian = has_at(exif, 0, "MM", 2);
    size_t table = number_at(exif, 4, 4, big_endian);
    for (size_t i = 0; i < number_at(exif, table, 2, big_endian); i++) {
        size_t entry = table + 2 + i * ENTRY;
        size_t way = number_at(exif, entry + 8, 2, big_endian);
        if (number_at(exif, entry, 2, big_endian) != ORIENTATION || way <= UPRIGHT ||
            way > LAST_WAY)
            continue;
        text_add_bytes(out, BEFORE, sizeof BEFORE - 1);
        text_add_bytes(out, (const char[7]){(char)way}, 7);
        return;
    }
}

// Within a scan, 0xFF is followed by 0 or by a restart marker.
static size_t end_of_scan(Bytes image, size_t at) {
    while (at + 1 < image.length && (image.bytes[at] != MARKER || image.bytes[at + 1] == 0 ||
                                     (image.bytes[at + 1] & 0xF8) == 0xD0))
        at++;
    return at + 1 < image.length ? at : image.length;
}

// What follows the end, such as a phone's second picture or a video, goes too.
static void strip_jpeg(Bytes image, Text *out) {
    copy(image, 0, 2, out);
    for (size_t at = 2, end; number_at(image, at, 1, true) == MARKER; at = end) {
        size_t kind = number_at(image, at + 1, 1, true);
        size_t data = at + 4;
        end = kind == MARKER ? at + 1
                             : at + 2 + (kind == IMAGE_END ? 0 : number_at(image, at + 2, 2, true));
        end = kind == SCAN ? end_of_scan(image, end) : end;
        if (kind < FIRST_APPLICATION || has_at(image, data, "JFIF", 5) ||
            has_at(image, data, "ICC_PROFILE", 12) || has_at(image, data, "Adobe\0", 6))
            copy(image, at, end, out);
        else if (has_at(image, data, "Exif\0", 6))
            keep_orientation((Bytes){image.bytes + data + 6, image.length - data - 6}, out);
        if (kind == IMAGE_END)
            return;
    }
}

// ---- GIF

static size_t palette_size(size_t flags) {
    return flags & 0x80 ? (size_t)3 << ((flags & 7) + 1) : 0;
}

static size_t end_of_blocks(Bytes image, size_t at) {
    for (size_t size; (size = number_at(image, at, 1, true));)
        at += 1 + size;
    return at + 1;
}

static void strip_gif(Bytes image, Text *out) {
    enum { HEADER = 13, DESCRIPTOR = 10, TIMING = 0xF9 };
    size_t at = HEADER + palette_size(number_at(image, 10, 1, true));
    copy(image, 0, at, out);
    for (size_t end; has_at(image, at, ",", 1) || has_at(image, at, "!", 1); at = end) {
        bool frame = image.bytes[at] == ',';
        size_t head = frame ? DESCRIPTOR + palette_size(number_at(image, at + 9, 1, true)) + 1 : 2;
        end = end_of_blocks(image, at + head);
        if (frame || number_at(image, at + 1, 1, true) == TIMING ||
            has_at(image, at + 3, "NETSCAPE2.0", 11)) // Which says how often it loops.
            copy(image, at, end, out);
    }
    text_add(out, ";");
}

const char *image_strip(Text *image) {
    static const struct {
        size_t offset;
        const char *magic, *extension;
        void (*strip)(Bytes image, Text *out);
    } KINDS[] = {{0, "\x89PNG", "png", strip_png},
                 {0, "\xFF\xD8\xFF", "jpg", strip_jpeg},
                 {0, "GIF8", "gif", strip_gif},
                 {8, "WEBP", "webp", strip_webp}};
    Bytes bytes = {(const uint8_t *)image->bytes, image->length};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (!has_at(bytes, KINDS[i].offset, KINDS[i].magic, strlen(KINDS[i].magic)))
            continue;
        Text stripped = {0};
        KINDS[i].strip(bytes, &stripped);
        text_destroy(image);
        *image = stripped;
        return KINDS[i].extension;
    }
    return NULL;
}
