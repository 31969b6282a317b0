// What the language server offers, explains and leads to, mostly in files that are half typed.
#include "grammar/syntax/tokens.h"
#include "tests/toolkit/authoring/lsp/client.h"

#define ASSET "asset \"Kiosk\" {\n  faction: nbn, cost: 1, trash_cost: 2\n  "
#define BODY ASSET "on turn_begins {\n    "
#define STEP "test \"t\" {\n  given { rig: \"Leech\" as worm }\n  "

// Each list has a `,` after every label.
static void expect_offers(const char *marked, const char *offered, const char *withheld) {
    Text reply = ask_at_cursor("completion", marked);
    for (int wanted = 0; wanted < 2; wanted++) {
        for (const char *at = wanted ? offered : withheld; *at; at = strchr(at, ',') + 1) {
            Text label = {0};
            text_format(&label, "\"label\":\"%.*s\"", (int)strcspn(at, ","), at);
            if ((strstr(reply.bytes, label.bytes) != NULL) != wanted)
                fail_msg("%s should%s be offered in:\n%s", label.bytes, wanted ? "" : " not",
                         marked);
            text_destroy(&label);
        }
    }
    text_destroy(&reply);
}

static void expect_reply(const char *feature, const char *marked, const char *part) {
    Text reply = ask_at_cursor(feature, marked);
    assert_contains(reply.bytes, part);
    text_destroy(&reply);
}

TEST(the_top_level_offers_what_starts_an_item) {
    expect_offers("‸", "asset,ice,test,define,unique,", "gain,cost,");
    expect_offers("unique a‸", "asset,", "test,");
    expect_offers("define f(n: ‸", "number,credits,", "asset,");
}

TEST(a_card_is_offered_the_fields_that_it_lacks) {
    expect_offers("ice \"Wall\" {\n  cost: 1\n  ‸\n  faction: nbn\n}", "strength,subtypes,sub,on,",
                  "cost,faction,advancement,play,gain,");
    expect_offers("agenda \"Plan\" {\n  points: 1, ‸", "advancement,faction,", "points,cost,on,");
    expect_offers("ice \"Wall\" { faction: ‸ }", "jinteki,", "anarch,barrier,");
    expect_offers("subtype moat\nice \"Wall\" { subtypes: [barrier, m‸", "moat,sentry,", "nbn,");
    expect_offers("set \"S\" { author: \"A\", ‸", "version,", "author,cost,");
    expect_reply("completion", "ice \"Wall\" { stre‸ }",
                 RANGE(0, 13, 17) ",\"newText\":\"strength: \"");
}

TEST(a_heading_is_offered_events_costs_and_qualifiers) {
    expect_offers(ASSET "on ‸", "turn_begins,access,first,", "gain,cost,");
    expect_offers(ASSET "on rez(this) or corp.tu‸\n}", "turn_begins,", "credits,gain,first,");
    expect_offers(ASSET "before ‸", "damage,", "turn_begins,");
    expect_offers(ASSET "on access(this) ‸", "while,except,if,", "gain,turn_begins,");
    expect_offers(ASSET "ability 1 credit during ‸", "run,encounter,access,", "turn,gain,");
    expect_offers(ASSET "waive(‸", "title,faction,", "this,");
    expect_offers(ASSET "ability 1 click, ‸", "trash,spend,", "search,");
}

TEST(a_body_is_offered_effects_and_their_arguments) {
    expect_offers(BODY "‸", "gain,draw,may,if,sabotage,", "turn_begins,cost,hand_size,tagged,");
    expect_offers(BODY "may ‸", "gain,pay,", "turn_begins,");
    expect_offers(BODY "gain(2 ‸", "credits,clicks,", "cards,net,gain,");
    expect_offers("counter heat\n" BODY "place(1 ‸)", "heat,power,", "net,gain,");
    expect_offers(BODY "damage(1 ‸", "net,meat,", "credits,");
    expect_offers(BODY "trash(1 ‸", "installed,program,virus,", "gain,");
    expect_offers(BODY "install(1 card in ‸", "hq,archives,", "program,");
    expect_offers(BODY "install(1 card in hq, ‸", "ignoring_costs,discount,", "gain,");
    expect_offers(BODY "if ‸", "tagged,running,count,", "gain,");
    expect_offers(BODY "for this turn { ‸", "hand_size,on,", "gain,");
    expect_offers(BODY "// ‸", "", "gain,");
}

TEST(a_dot_is_followed_by_what_fits_its_receiver) {
    expect_offers(BODY "if runner.‸", "credits,tags,", "strength,gain,count,won,");
    expect_offers(BODY "if this.‸", "counters,strength,server,", "tags,");
    expect_offers(BODY "if grip.‸", "count,", "tags,strength,");
    expect_offers(BODY "runner.‸", "lose,draw,", "tags,if,");
}

TEST(names_are_offered_while_they_are_in_scope) {
    expect_offers(BODY "let wall = 1 installed ice\n    trash(‸", "wall,", "");
    expect_offers(BODY "let wall = 1 installed ice\n  }\n  on turn_ends { trash(‸", "this,",
                  "wall,");
    expect_offers("define pay_out(prize: credits) {\n  gain(‸", "prize,", "");
}

TEST(an_unclosed_card_hides_neither_itself_nor_what_follows) {
    expect_offers(BODY "‸\n\ndefine tip { gain(1 credit) }\n", "tip,", "");
    expect_offers(ASSET "\n\ntest \"t\" {\n  corp rez ‸", "Kiosk,", "");
}

TEST(a_test_is_offered_steps_moves_and_titles) {
    expect_offers(STEP "‸", "expect,runner,finish run,", "gain,");
    expect_offers(STEP "continue to ‸", "encounter,question,", "expect,");
    expect_offers(STEP "runner ‸", "play,take credit,jack out,", "gain,Leech,");
    expect_offers(STEP "runner use ‸", "Leech,worm,", "play,");
    expect_offers(STEP "runner run ‸", "hq,remote1,", "grip,Leech,");
    expect_offers(STEP "expect corp can ‸", "rez,see,", "gain,");
    expect_offers(STEP "expect corp.‸", "credits,won,", "Leech,");
    expect_offers("test \"t\" {\n  given { ‸", "grip,turn,clicks,", "expect,");
    expect_offers("test \"t\" {\n  given { rig: \"Leech\" with 2 ‸", "virus,credits,",
                  "tags,Leech,");
    expect_offers("test \"t\" {\n  given { hq.‸", "ice,root,", "grip,");
    expect_offers("test \"t\" {\n  given { grip: [\"Su‸", "Sure Gamble,", "rezzed,");
    expect_reply("completion", STEP "runner play \"Sure G‸\"",
                 RANGE(2, 15, 21) ",\"newText\":\"Sure Gamble\"}");
    expect_reply("completion", STEP "runner play ‸", "\"newText\":\"\\\"Sure Gamble\\\"\"");
}

TEST(hover_explains_a_word_as_it_is_used) {
    expect_reply("hover", BODY "ga‸in(", word_at(EFFECTS, EFFECT_GAIN_CREDITS)->help);
    expect_reply("hover", BODY "dr‸aw(1 card)", "(an effect)");
    expect_reply("hover", ASSET "on dr‸aw {", "(an event)");
    expect_reply("hover", "counter heat \"heat\" \"It <b>burns.\"\n" BODY "place(1 he‸at",
                 "It \\\\<b\\\\>burns.");
    expect_reply("hover", "ice \"Wall\" { stre‸ngth: 1 }", "(a stat)");
    expect_reply("hover", BODY "nonsen‸se", "\"result\":null");
}

TEST(hover_shows_a_cards_english) {
    static const char GAIN[] = "ain 7";
    expect_reply(
        "hover",
        "operation \"Ti‸p\" { faction: nbn, cost: 0; play { gain(7 credits) } }\nasset \"Half",
        GAIN);
    expect_reply("hover", "operation \"Tip\" { faction: nbn, cost: 0; pl‸ay { gain(7 credits) } }",
                 GAIN);
    expect_reply("hover", BODY "gain(7 credits) } }\ntest \"t\" { corp rez \"kio‸sk\"", GAIN);
    expect_reply("hover", "operation \"Ti‸p\" { faction: nbn, cost: 0; play { gain(7) } }",
                 "once its errors are mended");
}

TEST(every_keyword_of_the_scanner_has_help) {
    Text keywords = {0};
    KeywordScope scope;
    int count = 0;
    for (; keyword_at(count, &scope); count++)
        text_format(&keywords, "%s\n", keyword_at(count, &scope));
    Text script = script_create();
    open_document(&script, UNSAVED, keywords.bytes);
    for (int line = 0; line < count; line++)
        ask(&script, "hover", UNSAVED, line, 0);
    Text said = converse(&script);
    assert_null(strstr(said.bytes, "\"result\":null"));
    text_destroy(&said);
    text_destroy(&keywords);
}

TEST(definitions_are_found_in_the_same_file) {
    expect_reply("definition", BODY "ti‸p\n\ndefine tip { gain(1 credit) }", RANGE(5, 7, 10));
    expect_reply("definition", "counter heat\n" BODY "place(1 h‸eat counter)", RANGE(0, 8, 12));
    expect_reply("definition", BODY "let wall = 1 installed ice\n    trash(wa‸ll", RANGE(3, 8, 12));
    expect_reply("definition", "define f(n: number) = n‸ + 1", RANGE(0, 9, 10));
    expect_reply("definition", STEP "runner use wo‸rm", RANGE(1, 26, 30));
    expect_reply("definition", ASSET "}\n" STEP "corp rez \"Ki‸osk\"", RANGE(0, 6, 13));
    expect_reply("definition", BODY "ga‸in", "\"result\":null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_level_offers_what_starts_an_item),
        cmocka_unit_test(a_card_is_offered_the_fields_that_it_lacks),
        cmocka_unit_test(a_heading_is_offered_events_costs_and_qualifiers),
        cmocka_unit_test(a_body_is_offered_effects_and_their_arguments),
        cmocka_unit_test(a_dot_is_followed_by_what_fits_its_receiver),
        cmocka_unit_test(names_are_offered_while_they_are_in_scope),
        cmocka_unit_test(an_unclosed_card_hides_neither_itself_nor_what_follows),
        cmocka_unit_test(a_test_is_offered_steps_moves_and_titles),
        cmocka_unit_test(hover_explains_a_word_as_it_is_used),
        cmocka_unit_test(hover_shows_a_cards_english),
        cmocka_unit_test(every_keyword_of_the_scanner_has_help),
        cmocka_unit_test(definitions_are_found_in_the_same_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
