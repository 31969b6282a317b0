// Reads both versions of a card's text into clauses.
#include "grammar/english/english.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/printed/comparer.h"

typedef struct {
    const Comparer *comparer;
    Clauses *clauses;
} Reader;

static bool asks_anything(const Paragraph *paragraph) {
    for (int i = 0; i < paragraph->fact_count; i++)
        if (!paragraph->facts[i].implied)
            return true;
    return false;
}

static void add_clause(const Reader *reader, Clause clause, const Text *line) {
    const char *text = arena_string(&reader->clauses->arena, text_string(line), line->length);
    const char *title =
        clause.printed ? reader->comparer->printed->title : reader->comparer->card->title;
    const char *own = text + clause.heading;
    clause.paragraph = paragraph_read(reader->comparer->program, title, text);
    clause.subroutine = strstr(own, "[subroutine]") == own || strstr(own, "↳") == own;
    if (asks_anything(&clause.paragraph))
        APPEND(reader->clauses->items, reader->clauses->count, clause);
    else
        paragraph_destroy(&clause.paragraph);
}

static bool is_face_heading(const char *line) {
    return face_heading_length(line) && strchr("\n", line[face_heading_length(line)]);
}

static bool has_faces(const char *text) {
    while ((text = strchr(text, '\n')))
        if (is_face_heading(++text))
            return true;
    return false;
}

// The items of a list stay with what introduces them.
static size_t paragraph_length(const char *text) {
    size_t length = strcspn(text, "\n");
    while (strncmp(text + length, "\n•", strlen("\n•")) == 0)
        length += 1 + strcspn(text + length + 1, "\n");
    return length;
}

// The heading of a face is repeated before each of its paragraphs, as a condition on it.
static void add_clauses(const Reader *reader, Clause like, const char *text) {
    Text line = {0};
    text_add(&line, has_faces(text) ? "Front side:" : "");
    like.heading = (int)line.length;
    for (const char *at = text; *at; at += *at == '\n') {
        size_t length = paragraph_length(at);
        bool heading = is_face_heading(at);
        text_truncate(&line, heading ? 0 : (size_t)like.heading);
        for (; length; length--, at++)
            text_add_bytes(&line, *at == '\n' ? " " : at, 1);
        if (heading)
            like.heading = (int)line.length;
        else
            add_clause(reader, like, &line);
    }
    text_destroy(&line);
}

// The text of a card that has nothing but these abilities, and no subtypes or counters to explain.
static void add_abilities(const Reader *reader, const Term *abilities) {
    Program program = *reader->comparer->program;
    CardTree card = *reader->comparer->card;
    Term block = *card.abilities;
    Term only = *abilities;
    only.next = NULL;
    block.list = &only;
    card.abilities = &block;
    card.printed.subtype_count = 0;
    program.counters.count = 0;
    Text english = {0};
    english_for_card(&program, &card, &english);
    if (abilities->kind != TERM_WHILE &&
        card_face_count(&card) < card_face_count(reader->comparer->card)) {
        text_add(&english, "\nFlip side:\n"); // It is on every face.
        english_for_card(&program, &card, &english);
    }
    add_clauses(reader, (Clause){.span = abilities->span}, text_string(&english));
    text_destroy(&english);
}

// One at a time, so that a difference points at its own ability.
static void add_while(const Reader *reader, const Term *term) {
    FOR_EACH (ability, term->body->list) {
        Term only = *ability;
        Term body = *term->body;
        Term around = *term;
        only.next = NULL;
        body.list = &only;
        around.body = &body;
        around.span = term->body->list->next ? ability->span : term->span;
        add_abilities(reader, &around);
    }
}

Clauses clauses_create(const Comparer *comparer) {
    Clauses clauses = {0};
    Reader reader = {comparer, &clauses};
    add_clauses(&reader, (Clause){.span = comparer->card->span, .printed = true},
                comparer->printed->plain);
    FOR_EACH (abilities, comparer->card->abilities->list) {
        if (abilities->kind == TERM_WHILE)
            add_while(&reader, abilities);
        else
            add_abilities(&reader, abilities);
    }
    group_clauses(&clauses);
    return clauses;
}

void clauses_destroy(Clauses *clauses) {
    for (int i = 0; i < clauses->count; i++)
        paragraph_destroy(&clauses->items[i].paragraph);
    memory_free(clauses->items);
    arena_destroy(&clauses->arena);
}

Clause *nth_subroutine(const Clauses *clauses, bool printed, int n) {
    for (int i = 0; i < clauses->count; i++)
        if (clauses->items[i].subroutine && clauses->items[i].printed == printed && n-- == 0)
            return &clauses->items[i];
    return NULL;
}

int count_subroutines(const Clauses *clauses, bool printed) {
    int count = 0;
    while (nth_subroutine(clauses, printed, count))
        count++;
    return count;
}
