// From drafts to finished text: capitals, full stops, and the reminders of keywords.
#include "grammar/english/writer.h"

// An author's own words may end a sentence already, as in `!` or `.)`.
static bool ends_sentence(const char *start, const char *end) {
    static const char QUOTE[] = "”";
    while (end > start && strchr(")\"", end[-1]))
        end--;
    while (end - start > (int)strlen(QUOTE) && starts_with(end - strlen(QUOTE), QUOTE))
        end -= strlen(QUOTE);
    return end > start && strchr(".!?", end[-1]);
}

void finish_sentences(Text *draft, Text *out) {
    bool capital = true;
    for (const char *at = text_string(draft); *at;) {
        if (*at == '\n' && at[-1] != ':' && !ends_sentence(draft->bytes, at))
            text_add(out, ".");
        // The rest of a sentence is copied as it stands.
        size_t length = capital || *at == '\n' ? 1 : strcspn(at, "\n" CAPITAL);
        bool mark = *at == CAPITAL[0];
        const char *stop =
            length > 2 && starts_with(at + length - 2, NEXT_SENTENCE) ? at + length - 2 : NULL;
        if (stop && ends_sentence(at, stop)) // Inside its quotes.
            text_format(out, "%.*s ", (int)(stop - at), at);
        else if (!mark)
            text_add_bytes(out, at, length);
        if (!mark && capital)
            text_capitalise(out, out->length - 1);
        capital = mark || *at == '\n' || (capital && (*at == '(' || *at == SUBTYPE_MARK[0]));
        at += mark ? 1 : length;
    }
    if (draft->length && draft->bytes[draft->length - 1] != ':' &&
        !ends_sentence(draft->bytes, draft->bytes + draft->length))
        text_add(out, ".");
    text_destroy(draft);
}

// A reminder is a sentence of its own, which leans on nothing said before it.
static void add_reminder(const Writer *outer, const Term *use, Tense tense, Text *out) {
    Text draft = {0};
    Writer writer = writer_for(outer->program, outer->card, outer->you, &draft, &(Discourse){0});
    writer.this_type = outer->this_type;
    writer.ability = outer->ability;
    writer.trigger = outer->trigger;
    writer.marks_subtypes = outer->marks_subtypes;
    writer.reminders = outer->reminders;
    fill_template(&writer, use->word->reminder, use, (Mood){tense});
    say_legend(&writer, ", where ");
    finish_sentences(&draft, out);
}

void note_reminder(Writer *writer, const Term *use, Mood mood) {
    Reminders *reminders = writer->reminders;
    if (!reminders || !*use->word->reminder)
        return;
    Text reminder = {0};
    text_add(&reminder, " (");
    add_reminder(writer, use, mood.tense == INFINITIVE ? INFINITIVE : PRESENT, &reminder);
    text_add(&reminder, ")");
    if (!same_text(reminder.bytes, " ()") &&
        !strstr(text_string(&reminders->given), reminder.bytes)) {
        text_add(&reminders->given, reminder.bytes);
        APPEND(reminders->waiting, reminders->count,
               (Reminder){reminders->draft->length, reminder});
    } else {
        text_destroy(&reminder);
    }
}

// The end of the first sentence that reaches `from`, outside quotes and brackets.
static size_t end_of_sentence(const char *draft, size_t from) {
    int depth = 0;
    size_t at = 0;
    for (; draft[at]; at++) {
        const char *here = draft + at;
        if (at >= from && (*here == '\n' || (depth <= 0 && (starts_with(here, NEXT_SENTENCE) ||
                                                            starts_with(here, ".\n")))))
            break;
        depth +=
            (*here == '(' || starts_with(here, "“")) - (*here == ')' || starts_with(here, "”"));
    }
    return at;
}

void finish_paragraphs(Writer *writer, Text *out) {
    Reminders *reminders = writer->reminders;
    const char *draft = text_string(writer->out);
    Text whole = {0};
    size_t copied = 0;
    for (int i = 0; i < reminders->count; i++) {
        size_t end = end_of_sentence(draft, reminders->waiting[i].after);
        end = end < copied ? copied : end;
        text_add_bytes(&whole, draft + copied, end - copied);
        bool closed = whole.length && (whole.bytes[whole.length - 1] == ':' ||
                                       ends_sentence(whole.bytes, whole.bytes + whole.length));
        text_format(&whole, "%s%s", closed ? "" : ".", reminders->waiting[i].text.bytes);
        copied = end + starts_with(draft + end, ".\n");
        text_destroy(&reminders->waiting[i].text);
    }
    text_add(&whole, draft + copied);
    finish_sentences(&whole, out);
    text_destroy(writer->out);
    memory_free(reminders->waiting);
    reminders->waiting = NULL;
    reminders->count = 0;
}

void english_for_reminder(const Program *program, const CardTree *card, const KeywordTree *keyword,
                          Text *out) {
    Writer writer = writer_for(program, card, card->printed.side, NULL, NULL);
    writer.this_type = "card";
    Term use = {TERM_DEFINED, .actor = writer.you, .word = &keyword->word};
    add_reminder(&writer, &use, keyword->body->kind == NODE_BLOCK ? INFINITIVE : PRESENT, out);
}

void english_for_ability(const Program *program, const CardTree *card, const AbilityTree *ability,
                         Text *out) {
    Text draft = {0};
    Reminders reminders = {&draft};
    Writer writer = writer_for(program, card, ability->controller, &draft, &(Discourse){0});
    writer.reminders = &reminders;
    say_ability(&writer, ability);
    finish_paragraphs(&writer, out);
    text_destroy(&reminders.given);
}

void english_for_statement(const Program *program, const CardTree *card, const AbilityTree *ability,
                           Side reader, const Term *statement, Text *out) {
    Text draft = {0};
    Reminders reminders = {&draft};
    Writer writer = writer_for(program, card, reader, &draft, &(Discourse){0});
    writer.reminders = &reminders;
    enter_ability(&writer, ability);
    say_statement(&writer, statement, NEXT_SENTENCE);
    finish_paragraphs(&writer, out);
    text_destroy(&reminders.given);
}
