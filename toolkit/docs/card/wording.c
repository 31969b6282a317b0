// An author's own wording takes the place of the generated text. As in that, a line that starts
// "Flip side:" or "Side 2:" begins a reverse face.
#include "toolkit/docs/card/rules_text.h"

// The face that the line begins, or 0.
static int face_begun(const CardTree *card, const char *line) {
    int begun = 0;
    for (int face = card_face_count(card) - 1; face && !begun; face--) {
        Text name = {0};
        english_for_face_name(card, face, &name);
        if (compare_ignoring_case(line, name.bytes, name.length) == 0 && line[name.length] == ':')
            begun = face;
        text_destroy(&name);
    }
    return begun;
}

// Whatever its capitals and its full stop.
static bool repeats(const char *line, const DraftClause *draft) {
    size_t length = strlen(draft->text);
    length -= draft->text[length - 1] == '.';
    for (const char *at = line; *at && *at != '\n'; at++)
        if (compare_ignoring_case(at, draft->text, length) == 0)
            return true;
    return false;
}

static bool repeats_a_draft(const char *line, const CardTree *card) {
    for (int i = 0; i < card->draft_count; i++)
        if (repeats(line, &card->drafts[i]))
            return true;
    return false;
}

static void add_drafts_left_out(RulesText *rules, const CardTree *card) {
    for (int i = 0; i < card->draft_count; i++) {
        const char *line = card->presentation.wording;
        while (*line && !repeats(line, &card->drafts[i]))
            line = next_line(line);
        if (!*line)
            rules_add_written_line(rules, card->drafts[i].text, true);
    }
}

// Returns false if the author has not worded this face.
static bool add_own_wording(RulesText *rules, const CardTree *card, int face) {
    bool worded = face == 0;
    int current = 0;
    for (const char *line = card->presentation.wording; *line; line = next_line(line)) {
        if (face_begun(card, line)) {
            current = face_begun(card, line);
            line = strchr(line, ':') + 1;
            line += strspn(line, " ");
        }
        worded |= current == face;
        if (current == face && *line && *line != '\n')
            rules_add_written_line(rules, line, repeats_a_draft(line, card));
    }
    if (face == 0)
        add_drafts_left_out(rules, card);
    return worded;
}

void rules_add_face(RulesText *rules, const Program *program, const CardTree *card, int face) {
    if (!card->presentation.wording || !add_own_wording(rules, card, face))
        rules_add_generated(rules, program, card, face);
}
