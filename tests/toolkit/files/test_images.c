// Stripping art of its metadata. tests/apps/server/art.test.js shows that real images still decode.
#include "tests/support/testing.h"
#include "toolkit/files/images.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_strips(const char *image, size_t length, const char *extension,
                          const char *clean, size_t clean_length) {
    Text bytes = {0};
    text_add_bytes(&bytes, image, length);
    assert_string_equal(image_strip(&bytes), extension);
    assert_int_equal(bytes.length, clean_length);
    assert_memory_equal(bytes.bytes, clean, clean_length);
    // One that is cut short anywhere is read no further than it goes, and still loses its secret.
    for (size_t cut = 0; cut < length; cut++) {
        Text part = {memcpy(memory_take(cut), image, cut), cut, cut};
        bool is_image = image_strip(&part);
        for (size_t at = 0; is_image && at + 3 <= part.length; at++)
            assert_memory_not_equal(part.bytes + at, "GPS", 3);
        text_destroy(&part);
    }
    text_destroy(&bytes);
}

#define PNG_START "\x89PNG\r\n\x1A\n\0\0\0\1IHDRhsum1"
#define PNG_PIXELS "\0\0\0\2IDATppsum2"
#define PNG_END "\0\0\0\0IENDsum3"

TEST(a_png_keeps_only_the_chunks_of_its_picture) {
    assert_strips(BYTES(PNG_START "\0\0\0\3eXIfGPSsum4\0\0\0\3prIvGPSsum5" PNG_PIXELS
                                  "\0\0\0\3tEXtGPSsum6" PNG_END "GPS"),
                  "png", BYTES(PNG_START PNG_PIXELS PNG_END));
}

#define JPEG_START "\xFF\xD8\xFF\xE0\0\x07JFIF\0"
#define JPEG_SCAN "\xFF\xDA\0\3sp\xFF\0p\xFF\xD0p"
#define JPEG_END "\xFF\xD9"

TEST(a_jpeg_loses_its_segments_between_scans_and_after_its_end) {
    assert_strips(BYTES(JPEG_START "\xFF\xE1\0\5GPS\xFF\xFF\xED\0\5GPS" JPEG_SCAN
                                   "\xFF\xFE\0\5GPS" JPEG_SCAN JPEG_END "\xFF\xD8GPS"),
                  "jpg", BYTES(JPEG_START JPEG_SCAN JPEG_SCAN JPEG_END));
}

TEST(a_photograph_stays_the_right_way_up) {
    assert_strips(BYTES(JPEG_START "\xFF\xE1\0\x2A"
                                   "Exif\0\0II*\0\x08\0\0\0\2\0"
                                   "\x25\x88\4\0\1\0\0\0GPS!"
                                   "\x12\1\3\0\1\0\0\0\6\0\0\0" JPEG_SCAN JPEG_END),
                  "jpg",
                  BYTES(JPEG_START "\xFF\xE1\0\x22"
                                   "Exif\0\0MM\0*\0\0\0\x08\0\1"
                                   "\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0" JPEG_SCAN JPEG_END));
}

TEST(a_webp_says_that_it_has_no_more_metadata) {
    assert_strips(BYTES("RIFF\x32\0\0\0WEBPVP8X\2\0\0\0\x1Cx"
                        "EXIF\3\0\0\0GPS\0VP8 \2\0\0\0ppXMP \4\0\0\0GPS!"),
                  "webp", BYTES("RIFF\x18\0\0\0WEBPVP8X\2\0\0\0\x10xVP8 \2\0\0\0pp"));
}

#define GIF_START "GIF89a\1\0\1\0\x80\0\0rgbrgb"
#define GIF_FRAME "!\xF9\4time\0,\0\0\0\0\1\0\1\0\0\2\2pp\0"

TEST(a_gif_keeps_its_frames_and_their_timing) {
    assert_strips(
        BYTES(GIF_START "!\xFE\3GPS\0" GIF_FRAME "!\xFF\x0BXMP DataXMP\3GPS\0" GIF_FRAME ";GPS"),
        "gif", BYTES(GIF_START GIF_FRAME GIF_FRAME ";"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_keeps_only_the_chunks_of_its_picture),
        cmocka_unit_test(a_jpeg_loses_its_segments_between_scans_and_after_its_end),
        cmocka_unit_test(a_photograph_stays_the_right_way_up),
        cmocka_unit_test(a_webp_says_that_it_has_no_more_metadata),
        cmocka_unit_test(a_gif_keeps_its_frames_and_their_timing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
