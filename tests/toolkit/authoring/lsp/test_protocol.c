// The language server's side of the protocol: its life, positions, sets of files and bad messages.
#include "tests/toolkit/authoring/lsp/client.h"
#include "toolkit/files/files.h"

#include <unistd.h>

#define CLEAN "\"diagnostics\":[]"
#define USES_TIP "operation \"Tip Jar\" { faction: nbn, cost: 0; play { tip } }\n"
#define SHUT_DOWN "{\"id\": \"last\", \"method\": \"shutdown\"}"

static void expect_last(Text *script, const char *part) {
    Text said = converse(script);
    assert_contains(last_message(&said), part);
    text_destroy(&said);
}

static void expect_on_opening(const char *text, const char *part) {
    Text script = script_create();
    open_document(&script, UNSAVED, text);
    expect_last(&script, part);
}

TEST(requests_are_served_only_between_initialize_and_shutdown) {
    Text script = {0};
    ask(&script, "hover", UNSAVED, 0, 0);
    expect_last(&script, "-32002");
    script = script_create();
    expect_last(&script, "\"hoverProvider\":true");
    script = script_create();
    say(&script, SHUT_DOWN);
    ask(&script, "hover", UNSAVED, 0, 0);
    expect_last(&script, "-32600");
}

TEST(a_mistake_has_its_place_code_and_hint) {
    static const char WRONG[] = "asset \"Café 🜁\" { faction: nbm, cost: 0, trash_cost: 1 }";
    expect_on_opening(WRONG, RANGE(0, 27, 30) ",\"severity\":1");
    expect_on_opening(WRONG, "hint: did you mean `nbn`?\",\"code\":\"");
    expect_on_opening("// é\r\n\r\nasset \"A\" { faction: nbm }\r\n", RANGE(2, 21, 24));
    expect_on_opening("asset \"A\" { faction: nbn, cost: 0, trash_cost: 1; draft(\"Soon.\") }",
                      "\"severity\":2");
}

TEST(a_position_counts_utf16_units) {
    Text script = script_create();
    open_document(&script, UNSAVED, "\r\nasset \"🜁🜁🜁🜁é\" { cost: 0 }");
    ask(&script, "hover", UNSAVED, 1, 20);
    expect_last(&script, RANGE(1, 20, 24));
}

TEST(a_mended_or_closed_file_is_cleared) {
    static const char *const ENDINGS[] = {
        "{\"method\": \"textDocument/didChange\", \"params\": {\"textDocument\": {\"uri\": "
        "\"" UNSAVED "\"}, \"contentChanges\": [{" RANGE(0, 0, 6) ", \"text\": \"counter\"}]}}",
        "{\"method\": \"textDocument/didClose\", \"params\": {\"textDocument\": {\"uri\": "
        "\"" UNSAVED "\"}}}"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        Text script = script_create();
        open_document(&script, UNSAVED, "countr heat");
        say(&script, ENDINGS[i]);
        Text said = converse(&script);
        assert_contains(text_string(&said), "\"severity\":1");
        assert_contains(last_message(&said), CLEAN);
        text_destroy(&said);
    }
}

TEST(formatting_replaces_the_whole_text_unless_it_is_broken) {
    Text reply = ask_at_cursor("formatting", "‸counter   héat");
    assert_contains(reply.bytes, "\"result\":[]");
    text_destroy(&reply);
    reply = ask_at_cursor("formatting", "‸counter   heat // é");
    assert_contains(reply.bytes, RANGE(0, 0, 19) ",\"newText\":\"counter heat // é\\n\"");
    text_destroy(&reply);
}

TEST(bad_messages_are_refused_and_the_next_is_served) {
    static const char *const BAD[][2] = {
        {"{\"id\": 1, \"meth", "-32700"},
        {"", "-32700"},
        {"[1, 2]", "-32600"},
        {"{\"id\": {}, \"method\": 5}", "-32600"},
        {"{\"id\": 1, \"method\": \"fly\"}", "-32601"},
        {"{\"id\": 1, \"method\": \"textDocument/hover\", \"params\": [null]}", "-32602"},
        {"{\"method\": \"textDocument/didOpen\", \"params\": {\"textDocument\": {\"uri\": \"\"}}}",
         CLEAN},
        {"{\"method\": \"textDocument/didOpen\", \"params\": {\"textDocument\": {\"uri\": \"a\", "
         "\"text\": \"//\\u0000\\ud800\\nx\"}}}",
         RANGE(1, 0, 1)},
    };
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Text script = script_create();
        say(&script, BAD[i][0]);
        say(&script, SHUT_DOWN);
        Text said = converse(&script);
        assert_contains(text_string(&said), BAD[i][1]);
        assert_contains(last_message(&said), "\"id\":\"last\",\"result\":null");
        text_destroy(&said);
    }
}

TEST(bad_headers_are_refused_and_the_next_message_is_served) {
    Text script = script_create();
    text_add(&script, "Content-Type: none\r\n\r\n{}Content-Length: -4\r\n\r\n");
    text_format(&script, "Content-Length: %d\r\n\r\n%*s", MAX_MESSAGE_BYTES + 1,
                MAX_MESSAGE_BYTES + 1, "");
    say(&script, SHUT_DOWN);
    text_add(&script, "Content-Length: 99999999999999999999999\r\n\r\n{");
    Text said = converse(&script);
    assert_contains(text_string(&said), "no Content-Length");
    assert_contains(text_string(&said), "limit of 32 MiB");
    assert_contains(last_message(&said), "\"id\":\"last\"");
    text_destroy(&said);
}

TEST(a_position_out_of_range_is_taken_as_the_nearest) {
    Text script = script_create();
    open_document(&script, UNSAVED, "counter heat");
    ask(&script, "completion", UNSAVED, -1, -1);
    ask(&script, "hover", UNSAVED, INT32_MAX, INT32_MAX);
    expect_last(&script, RANGE(0, 8, 12));
}

// ---- Files

static char folder[] = "/tmp/icewright-lsp-XXXXXX";
static const char *const FILES[][2] = {
    {"né set/set.card", "set \"Tips\"\n"},
    {"né set/words.card", "\ndefine tip { gain(1 credit) }\n"},
};

static Text uri_of(const char *name) {
    Text uri = {0};
    text_format(&uri, "file://%s/n%%C3%%A9%%20set/%s", folder, name);
    return uri;
}

static int make_set(void **state) {
    Text error = {0};
    bool made = mkdtemp(folder) && chdir(folder) == 0 && make_folder("né set/cards", &error);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        made = made && write_file(FILES[i][0], &(Text){(char *)FILES[i][1], strlen(FILES[i][1])},
                                  REPLACE_OUTPUT, &error);
    *state = NULL;
    return !made;
}

static int remove_set(void **state) {
    *state = NULL;
    return remove(FILES[0][0]) | remove(FILES[1][0]) | remove("né set/cards") | remove("né set") |
           remove(folder);
}

TEST(an_unsaved_file_knows_the_rest_of_its_set) {
    Text card = uri_of("cards/new.card");
    Text words = uri_of("words.card");
    Text script = script_create();
    open_document(&script, card.bytes, USES_TIP);
    ask(&script, "definition", card.bytes, 0, 53);
    Text said = converse(&script);
    assert_contains(text_string(&said), CLEAN);
    assert_contains(last_message(&said), words.bytes);
    assert_contains(last_message(&said), RANGE(1, 7, 10));

    script = script_create();
    open_document(&script, card.bytes, USES_TIP);
    open_document(&script, words.bytes, "define gratuity { gain(1 credit) }");
    expect_last(&script, RANGE(0, 52, 55) ",\"severity\":1");
    text_destroy(&said);
    text_destroy(&card);
    text_destroy(&words);
}

TEST(an_edit_that_is_stale_already_is_not_checked) {
    Text script = script_create();
    open_document(&script, UNSAVED, "asset \"Early\" { faction: nbm }");
    open_document(&script, UNSAVED, "asset \"Late\" { faction: jinteky }");
    Text said = converse_in_a_burst(&script);
    assert_null(strstr(said.bytes, "nbm"));
    assert_contains(said.bytes, "jinteky");
    text_destroy(&said);
}

TEST(an_editor_that_can_is_asked_to_watch_the_cards) {
    for (int can = 0; can < 2; can++) {
        Text script = {0};
        say(&script,
            can ? "{\"id\": 0, \"method\": \"initialize\", \"params\": {\"capabilities\": "
                  "{\"workspace\": {\"didChangeWatchedFiles\": {\"dynamicRegistration\": true}}}}}"
                : "{\"id\": 0, \"method\": \"initialize\", \"params\": {}}");
        say(&script, "{\"method\": \"initialized\", \"params\": {}}");
        Text said = converse(&script);
        assert_int_equal(strstr(said.bytes, "**/*.card") != NULL, can);
        text_destroy(&said);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_that_is_stale_already_is_not_checked),
        cmocka_unit_test(an_editor_that_can_is_asked_to_watch_the_cards),
        cmocka_unit_test(requests_are_served_only_between_initialize_and_shutdown),
        cmocka_unit_test(a_mistake_has_its_place_code_and_hint),
        cmocka_unit_test(a_position_counts_utf16_units),
        cmocka_unit_test(a_mended_or_closed_file_is_cleared),
        cmocka_unit_test(formatting_replaces_the_whole_text_unless_it_is_broken),
        cmocka_unit_test(bad_messages_are_refused_and_the_next_is_served),
        cmocka_unit_test(bad_headers_are_refused_and_the_next_message_is_served),
        cmocka_unit_test(a_position_out_of_range_is_taken_as_the_nearest),
        cmocka_unit_test(an_unsaved_file_knows_the_rest_of_its_set),
    };
    return cmocka_run_group_tests(tests, make_set, remove_set);
}
