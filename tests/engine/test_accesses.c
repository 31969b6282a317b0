// An access is one look at one copy, and is private or public on its own.
#include "tests/support/scene.h"

SCENE_TEST(the_copy_that_is_trashed_is_the_one_accessed, "",
           "given { rig: 'Conduit' with 2 virus counters, runner.credits: 9\n"
           "rd: ['Esca' as a, 'Hedge Fund', 'Esca' as b] }\n"
           "runner use 'Conduit'\n continue to access\n runner pass\n runner trash b\n"
           "runner decline\n continue to action\n expect a is in rd and b is in archives") {
    assert_shown(table, RUNNER, "zones.rd.count", "2");
    assert_shown(table, RUNNER, "zones.rd.cards.*.title", "'Esca' 'Hedge Fund'");
    assert_shown(table, RUNNER, "last_run.accesses.*.ordinal", "1 2 3");
    assert_shown(table, RUNNER, "last_run.accesses.*.place", "1 2 3");
    assert_shown(table, RUNNER, "last_run.accesses.*.moved_to", "null null 'archives'");
    assert_shown(table, CORP, "last_run.accesses.*.title", "'Esca' null 'Esca'");
    assert_shown(table, NOBODY, "last_run.accesses.*.public", "true false true");
    assert_shown(table, CORP, "zones.rd.cards.*.handle", "'rd.1'");
    assert_int_equal(mentions(table, CORP, "", "Hedge Fund"), 0);
}

#define TWO_IN_ARCHIVES                                                                 \
    "given { archives: [faceup 'Offworld Office' as up, 'Offworld Office' as down] }\n" \
    "runner run archives\n"

SCENE_TEST(one_steal_takes_one_card_from_archives, "",
           TWO_IN_ARCHIVES "runner access down\n runner pass") {
    assert_shown(table, CORP, "zones.archives.count", "1");
    assert_shown(table, CORP, "zones.stolen.count", "1");
}

SCENE_TEST(each_copy_in_archives_is_stolen_once, "", TWO_IN_ARCHIVES "continue to action") {
    assert_shown(table, CORP, "zones.archives.count", "0");
    assert_shown(table, CORP, "runner.points", "4");
    assert_shown(table, CORP, "last_run.accesses.*.pile", "'archives' 'archives'");
    assert_shown(table, CORP, "last_run.accesses.*.moved_to", "'stolen' 'stolen'");
}

#define TWO_URTICAS_WITH(more)                                    \
    "given { " more "\n grip: ['Jailbreak', 2 * 'Sure Gamble']\n" \
    "rd: ['Urtica Cipher' as a, 'Urtica Cipher' as b] }\n"        \
    "runner play 'Jailbreak'\n runner run rd\n continue to access\n"
#define TWO_URTICAS TWO_URTICAS_WITH("")
#define UNHARMED "continue to action\n expect grip.count == 3\n"

SCENE_TEST(a_first_private_access_is_a_placeholder, "", TWO_URTICAS) {
    assert_shown(table, RUNNER, "run.accesses.*.title", "'Urtica Cipher'");
    assert_shown(table, CORP, "run.accesses",
                 "[{'ordinal':1,'server':'rd','pile':'rd','place':1,'title':null,'public':false,"
                 "'open':true,'moved_to':null}]");
    assert_int_equal(mentions(table, CORP, "", "Urtica"), 0);
}

SCENE_TEST(trashing_one_copy_does_not_show_the_next, "",
           TWO_URTICAS "runner trash a\n continue to access") {
    assert_shown(table, RUNNER, "run.accesses.*.title", "'Urtica Cipher' 'Urtica Cipher'");
    assert_shown(table, CORP, "run.accesses.*.title", "'Urtica Cipher' null");
    assert_int_equal(mentions(table, CORP, "log", "Urtica"), 1);
}

SCENE_TEST(the_first_copy_trashed_is_named_alone_after_the_run, "",
           TWO_URTICAS "runner trash a\n" UNHARMED "expect b is in rd") {
    assert_shown(table, RUNNER, "last_run.accesses.*.title", "'Urtica Cipher' 'Urtica Cipher'");
    assert_shown(table, CORP, "last_run.accesses.*.title", "'Urtica Cipher' null");
    assert_shown(table, CORP, "zones.rd.cards", "[]");
    assert_int_equal(mentions(table, CORP, "log", "Urtica"), 1);
    assert_int_equal(mentions(table, RUNNER, "log", "accesses Urtica Cipher"), 2);
}

// The question holds the run open after the last access.
SCENE_TEST(
    trashing_the_second_copy_does_not_show_the_first,
    "resource 'Pause' { faction: shaper, cost: 0\n on runner.trash(asset) { may gain(1 credit) } }",
    TWO_URTICAS_WITH("rig: 'Pause'") "runner pass\n runner trash b") {
    assert_shown(table, RUNNER, "run.accesses.*.title", "'Urtica Cipher' 'Urtica Cipher'");
    assert_shown(table, CORP, "run.accesses.*.title", "null 'Urtica Cipher'");
}

SCENE_TEST(the_second_copy_trashed_is_named_alone_after_the_run, "",
           TWO_URTICAS "runner pass\n runner trash b\n" UNHARMED "expect a is in rd") {
    assert_shown(table, CORP, "last_run.accesses.*.title", "null 'Urtica Cipher'");
    assert_shown(table, CORP, "zones.rd.cards", "[]");
    assert_int_equal(mentions(table, CORP, "log", "Urtica"), 1);
}

SCENE_TEST(a_card_that_leaves_ends_its_access_and_is_not_duplicated,
           "asset 'Homing' { faction: nbn, cost: 0, trash_cost: 0\n"
           "on access(this) while installed { add(this, to: hq) } }",
           "given { remote1: 'Homing' }\n runner run remote1\n"
           "expect runner cannot trash 'Homing'\n continue to action") {
    assert_shown(table, CORP, "last_run.accesses.*.moved_to", "'hq'");
    assert_shown(table, CORP, "servers.*.name", "'hq' 'rd' 'archives'");
    assert_shown(table, CORP, "zones.archives.count", "0");
    assert_shown(table, RUNNER, "zones.hq", "{'count':1,'cards':[],'at_least':{'Homing':1}}");
}

#define RUN_ON(server) "runner run " server "\n"

SCENE_TEST(an_ability_in_hq_does_not_name_its_card, "",
           "given { hq: 'Esca' }\n" RUN_ON("hq") "continue to action") {
    assert_shown(table, CORP, "runner.credits", "4");
    assert_shown(table, CORP, "last_run.accesses.*.title", "null");
    assert_int_equal(mentions(table, CORP, "log", "Esca"), 0);
    assert_int_equal(mentions(table, NOBODY, "", "Esca"), 0);
}

static void assert_stays_private(const char *server, const char *ability, const char *steps) {
    Text card = {0};
    Text play = {0};
    Scene scene;
    text_format(&card,
                "asset 'Shy' { faction: nbn, cost: 0, trash_cost: 9\n on access(this) anywhere "
                "during run { %s } }",
                ability);
    text_format(&play,
                "given { %s: 'Shy', grip: 'Leech' }\n runner run %s\n %s\n continue to action",
                server, server, steps);
    scene_open(&scene, card.bytes, play.bytes);
    IwTable *table = &scene.session.table;
    assert_int_not_equal(mentions(table, RUNNER, "log", "resolves Shy"), 0);
    if (mentions(table, CORP, "log", "Shy") || mentions(table, CORP, "last_run", "Shy") ||
        mentions(table, NOBODY, "", "Shy"))
        fail_msg("`%s` gives its card away in %s", ability, server);
    scene_close(&scene);
    text_destroy(&card);
    text_destroy(&play);
}

TEST(no_ability_names_a_privately_accessed_card) {
    static const char *const ABILITIES[][2] = {
        {"damage(1 net)", ""},
        {"end_run", ""},
        {"draw(1 card)", ""},
        {"add(this, to: hq)", ""},
        {"shuffle(this, into: rd)", ""},
        {"runner may runner.gain(1 credit)", "runner accept"},
        {"runner may runner.gain(1 credit)", "runner decline"},
        {"for this run { on run_ends { gain(1 credit) } }", ""},
        {"for this turn { on run_ends { gain(1 credit) } }\n shuffle(this, into: rd)", ""},
    };
    for (size_t i = 0; i < sizeof ABILITIES / sizeof *ABILITIES; i++) {
        assert_stays_private("hq", ABILITIES[i][0], ABILITIES[i][1]);
        assert_stays_private("rd", ABILITIES[i][0], ABILITIES[i][1]);
    }
}

SCENE_TEST(an_ability_that_asks_the_corp_names_its_card_to_them, "",
           "given { hq: 'Byte!' }\n" RUN_ON("hq") "continue to question") {
    assert_int_equal(mentions(table, CORP, "decision.prompt", "Byte!"), 1);
    assert_shown(table, RUNNER, "decision", "null");
    assert_int_equal(mentions(table, NOBODY, "", "Byte!"), 0);
}

SCENE_TEST(hq_can_be_open, "",
           "given { hq: 'Palisade', hq_access: open }\n" RUN_ON("hq") "continue to action") {
    assert_shown(table, CORP, "last_run.accesses.*.title", "'Palisade'");
    assert_int_equal(mentions(table, CORP, "log", "accesses Palisade"), 1);
}

SCENE_TEST(rd_is_private_even_then, "",
           "given { rd: 'Palisade', hq_access: open }\n" RUN_ON("rd") "continue to action") {
    assert_int_equal(mentions(table, CORP, "", "Palisade"), 0);
}

SCENE_TEST(an_installed_card_is_not_private, "",
           "given { remote1: 'Nico Campaign' }\n" RUN_ON("remote1") "continue to action") {
    assert_shown(table, CORP, "last_run.accesses.*.title", "'Nico Campaign'");
    assert_shown(table, CORP, "last_run.accesses.*.server", "'remote1'");
}

SCENE_TEST(a_stolen_card_is_public, "",
           "given { hq: 'Offworld Office' }\n" RUN_ON("hq") "continue to action") {
    assert_shown(table, NOBODY, "last_run.accesses.*.title", "'Offworld Office'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_copy_that_is_trashed_is_the_one_accessed),
        cmocka_unit_test(one_steal_takes_one_card_from_archives),
        cmocka_unit_test(each_copy_in_archives_is_stolen_once),
        cmocka_unit_test(a_first_private_access_is_a_placeholder),
        cmocka_unit_test(trashing_one_copy_does_not_show_the_next),
        cmocka_unit_test(the_first_copy_trashed_is_named_alone_after_the_run),
        cmocka_unit_test(trashing_the_second_copy_does_not_show_the_first),
        cmocka_unit_test(the_second_copy_trashed_is_named_alone_after_the_run),
        cmocka_unit_test(a_card_that_leaves_ends_its_access_and_is_not_duplicated),
        cmocka_unit_test(an_ability_in_hq_does_not_name_its_card),
        cmocka_unit_test(an_ability_that_asks_the_corp_names_its_card_to_them),
        cmocka_unit_test(no_ability_names_a_privately_accessed_card),
        cmocka_unit_test(hq_can_be_open),
        cmocka_unit_test(rd_is_private_even_then),
        cmocka_unit_test(an_installed_card_is_not_private),
        cmocka_unit_test(a_stolen_card_is_public),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
