// Whole cards: their faces, and the paragraphs on each.
#include "grammar/english/writer.h"

enum { MAX_REVERSE_FACES = 9 }; // Printed identities have up to 3. More are described on the front.

// ---- Faces

static const Term *resolved(const Term *term) {
    term = term_expanded(term);
    return term->variable && term->variable->value ? resolved(term->variable->value) : term;
}

// `this is flipped`
static bool is_own_flipping(const Term *term) {
    return term->kind == TERM_IS && term_is_word(term->left, QUERIES, QUERY_THIS) &&
           term_is_word(term->right->list, QUERIES, QUERY_IS_FLIPPED) && !term->right->list->next;
}

static void find_own_flipping(const Term *term, void *found) {
    *(int *)found |= term->kind == TERM_WHILE && is_own_flipping(term->condition);
}

static void count_reverse_faces(const Term *term, void *most) {
    int count = term_is_word(term, EFFECTS, EFFECT_FLIP) || is_own_flipping(term);
    if (term_is_word(term, EFFECTS, EFFECT_SET_REVERSE)) {
        const Term *sides = resolved(term->arguments[0]);
        count = sides->kind == TERM_CONSTANT ? sides->value : MAX_REVERSE_FACES + 1;
    }
    if (count > *(int *)most)
        *(int *)most = count;
}

int card_face_count(const CardTree *card) {
    int reverses = 0;
    if (card->printed.type == IDENTITY || card->uses.queries[QUERY_IS_FLIPPED])
        term_walk(card->abilities,
                  card->printed.type == IDENTITY ? count_reverse_faces : find_own_flipping,
                  &reverses);
    return reverses > MAX_REVERSE_FACES ? 1 : 1 + reverses;
}

typedef enum { FAILS, HOLDS, DEPENDS } Verdict;

// What becomes of a condition once it is known which face of the card is up.
static Verdict on_face(const CardTree *card, const Term *condition, int face) {
    const Term *term = term_expanded(condition);
    if (term->kind == TERM_NOT) {
        Verdict inner = on_face(card, term->left, face);
        return inner == DEPENDS ? DEPENDS : (Verdict)(inner == FAILS);
    }
    if (is_own_flipping(term))
        return face > 0;
    if (card->printed.type != IDENTITY || term->kind != TERM_BINARY ||
        !term_is_word(resolved(term->left), QUERIES, QUERY_SIDE_UP))
        return DEPENDS;
    const Term *player = resolved(resolved(term->left)->arguments[0]);
    const Term *bound = resolved(term->right);
    if (player->value != card->printed.side || bound->kind != TERM_CONSTANT)
        return DEPENDS;
    switch (term->symbol) {
    case SYMBOL_EQUAL: return face == bound->value;
    case SYMBOL_GREATER: return face > bound->value;
    default: return DEPENDS;
    }
}

void english_for_face_name(const CardTree *card, int face, Text *out) {
    if (card_face_count(card) == 2)
        text_add(out, "Flip side");
    else
        text_format(out, "Side %d", face);
}

// ---- Paragraphs

typedef struct {
    const Program *program;
    const CardTree *card;
    int face;
    ParagraphVisitor *visit;
    void *context;
    bool marks_subtypes;
    Reminders *reminders;
} Face;

// Destroys the text.
static void visit_lines(const Face *face, ParagraphKind kind, Text *text) {
    for (const char *line = text_string(text); *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        face->visit(kind, line, length, face->context);
        line += length;
    }
    text_destroy(text);
}

static void add_draft(const Face *face, ParagraphKind kind, Text *draft) {
    Text text = {0};
    finish_sentences(draft, &text);
    visit_lines(face, kind, &text);
}

static void add_paragraph(const Face *face, ParagraphKind kind, const char *words) {
    Text draft = {0};
    text_add(&draft, words);
    add_draft(face, kind, &draft);
}

static void find_draft(const Term *term, void *found) {
    *(bool *)found |= term->kind == TERM_DRAFT;
}

// What holds while a face is up is simply printed on that face.
static void add_abilities(const Face *face, const Term *abilities) {
    const CardTree *card = face->card;
    Verdict verdict = abilities->kind == TERM_WHILE && card_face_count(card) > 1
                          ? on_face(card, abilities->condition, face->face)
                          : DEPENDS;
    Text draft = {0};
    Writer writer = writer_for(face->program, card, card->printed.side, &draft, &(Discourse){0});
    writer.lists_modes = true;
    writer.marks_subtypes = face->marks_subtypes;
    writer.reminders = face->reminders;
    writer.reminders->draft = &draft;
    if (verdict != FAILS)
        say_abilities(&writer, verdict == HOLDS ? abilities->body : abilities, ".\n");
    Text text = {0};
    finish_paragraphs(&writer, &text);
    writer.reminders->draft = NULL;
    bool drafted = false;
    if (card->draft_count)
        term_walk(abilities, find_draft, &drafted);
    visit_lines(face, drafted ? PARAGRAPH_DRAFT : PARAGRAPH_RULES, &text);
}

// Says those from `next` on that come before this place, and returns the one after them.
static int add_drafts(const Face *face, int next, uint32_t before) {
    const CardTree *card = face->card;
    for (; !face->face && next < card->draft_count; next++) {
        if (!card->drafts[next].nested && card->drafts[next].span.start >= before)
            break;
        if (!card->drafts[next].nested)
            add_paragraph(face, PARAGRAPH_DRAFT, card->drafts[next].text);
    }
    return next;
}

// Draft clauses keep their places among the abilities of the front.
static void add_clauses(const Face *face) {
    int said = 0;
    FOR_EACH (abilities, face->card->abilities->list) {
        said = add_drafts(face, said, abilities->span.start);
        add_abilities(face, abilities);
    }
    add_drafts(face, said, UINT32_MAX);
}

static void note_counter_kind(const Term *term, void *mentioned) {
    if (names_counter_kind(term))
        ((bool *)mentioned)[term->value] = true;
}

static void add_reminder(const Face *face, NameClass class, int kind) {
    const char *reminder = declared_for(face->program, face->card, class, kind)->reminder;
    if (reminder)
        add_paragraph(face, PARAGRAPH_REMINDER, reminder);
}

static void add_reminders(const Face *face) {
    const Definition *printed = &face->card->printed;
    bool mentioned[MAX_DECLARATIONS] = {0};
    term_walk(face->card->abilities, note_counter_kind, mentioned);
    for (int kind = 0; kind < face->program->counters.count; kind++)
        if (mentioned[kind])
            add_reminder(face, NAME_COUNTER, kind);
    for (int i = 0; i < printed->subtype_count; i++)
        add_reminder(face, NAME_SUBTYPE, printed->subtypes[i]);
}

static void add_deckbuilding(const Face *face) {
    const Definition *printed = &face->card->printed;
    Text draft = {0};
    if (printed->flags & DEFINITION_STARTER)
        add_paragraph(face, PARAGRAPH_RULES, "for the starter decks only");
    if (printed->type != IDENTITY && printed->stats[STAT_LIMIT] != USUAL_LIMIT)
        text_format(&draft, "limit %d per deck", printed->stats[STAT_LIMIT]);
    add_draft(face, PARAGRAPH_RULES, &draft);
}

static void add_face(Face face) {
    Reminders reminders = {0};
    face.reminders = &reminders;
    add_clauses(&face);
    text_destroy(&reminders.given);
    if (face.face)
        return;
    add_reminders(&face);
    add_deckbuilding(&face);
}

void marked_english_for_face(const Program *program, const CardTree *card, int face,
                             ParagraphVisitor *visit, void *context) {
    add_face((Face){program, card, face, visit, context, .marks_subtypes = true});
}

void english_for_face(const Program *program, const CardTree *card, int face,
                      ParagraphVisitor *visit, void *context) {
    add_face((Face){program, card, face, visit, context});
}

static void add_line(ParagraphKind kind, const char *text, size_t length, void *lines) {
    (void)kind;
    text_add_bytes(lines, text, length);
    text_add(lines, "\n");
}

void english_for_card(const Program *program, const CardTree *card, Text *out) {
    size_t start = out->length;
    for (int face = 0, faces = card_face_count(card); face < faces; face++) {
        if (face) {
            english_for_face_name(card, face, out);
            text_add(out, ":\n");
        }
        english_for_face(program, card, face, add_line, out);
    }
    if (out->length > start)
        text_truncate(out, out->length - 1);
}
