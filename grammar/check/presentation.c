// What authors write for people rather than for the engine: manifests, art, flavour, their own
// wording, drafts and waivers.
#include "grammar/check/declarations.h"

enum { MAX_PROSE = 2000 }; // In bytes. The wordiest printed card has under 700.

static const char *check_text(Checker *checker, const Node *node, const char *example) {
    if (node->kind != NODE_STRING || !node->text[strspn(node->text, " ")])
        report(checker, node->span, "wrong-type", "expected some text in quotes\nfor example, `%s`",
               example);
    else if (strlen(node->text) > MAX_PROSE)
        report(checker, node->span, "out-of-range", "this text is too long\nit can have %d bytes",
               MAX_PROSE);
    else
        return node->text;
    return NULL;
}

// ---- The manifest

const SetTree *find_set(const Checker *checker, const CardTree *card) {
    const char *folder = without_bundle(card->span.source->set);
    const Item *manifest = find_item(checker, card->span, NAME_MANIFEST, folder);
    return manifest ? manifest->meaning : NULL;
}

static void check_codes(Checker *checker, SetTree *set, const Node *range) {
    const Node *first = range->kind == NODE_LIST ? range->list : NULL;
    const Node *last = first ? first->next : NULL;
    if (last && !last->next && first->kind == NODE_NUMBER && last->kind == NODE_NUMBER &&
        strlen(first->text) == strlen(last->text) && strcmp(first->text, last->text) <= 0) {
        set->codes[0] = first->text;
        set->codes[1] = last->text;
    } else {
        report(checker, range->span, "wrong-type",
               "expected the first and the last code of the set\nfor example, `codes: [90001, "
               "90020]`");
    }
}

static void check_manifest_field(Checker *checker, SetTree *set, const Node *field) {
    bool author = is_name(field->left, "author");
    bool codes = is_name(field->left, "codes");
    const char **value = author ? &set->author : codes ? set->codes : &set->version;
    if (!author && !codes && !is_name(field->left, "version"))
        report(checker, field->left->span, "wrong-stat",
               "a set has no such field\nit can have `author`, `version`, `codes`");
    else if (*value)
        report(checker, field->left->span, "repeated", "`%s` is given twice\nkeep one",
               field->left->text);
    else if (codes)
        check_codes(checker, set, field->right);
    else
        *value = check_text(checker, field->right, author ? "author: \"Ada\"" : "version: \"1.0\"");
}

static void check_manifest_line(Checker *checker, SetTree *set, const Node *line) {
    if (line->kind == NODE_FIELDS) {
        FOR_EACH (field, line->list)
            check_manifest_field(checker, set, field);
    } else if (line->kind != NODE_ERROR) {
        report(checker, line->span, "syntax",
               "a manifest holds only `author`, `version` and `codes`\nput cards and declarations "
               "after its "
               "`}`, or in files of their own");
    }
}

// set [folder | "folder"] "Name" [{ author: "...", version: "..." }]
void check_manifest(Checker *checker, const Node *node) {
    const Node *name = node->list->next;
    SetTree *set = ARENA_NEW(checker->arena, SetTree);
    *set = (SetTree){without_bundle(node->span.source->set), .span = node->span};
    if (name && name->next && (is_bare_name(name) || name->kind == NODE_STRING)) {
        set->folder = name->text;
        name = name->next;
    }
    if (!name || name->kind != NODE_STRING || name->next) {
        report(checker, node->span, "syntax",
               "this is not how a set is declared\nwrite `set \"My Set\" { author: \"Ada\", "
               "version: \"1.0\" }`");
        return;
    }
    set->name = check_text(checker, name, "set \"My Set\"");
    FOR_EACH (line, node->body ? node->body->list : NULL)
        check_manifest_line(checker, set, line);
    declare_name(checker, (Item){node, .class = NAME_MANIFEST, set->folder, set->span, set},
                 "manifest", "of this folder");
}

// ---- Cards

// One text, or a list of them to stand on lines of their own.
static const char *check_paragraphs(Checker *checker, const Node *node, const char *example) {
    if (node->kind != NODE_LIST || !node->list)
        return check_text(checker, node, example);
    Text joined = {0};
    FOR_EACH (item, node->list) {
        const char *paragraph = check_text(checker, item, example);
        text_format(&joined, "%s%s", paragraph ? paragraph : "", item->next ? "\n" : "");
    }
    const char *text = arena_string(checker->arena, text_string(&joined), joined.length);
    text_destroy(&joined);
    return text;
}

void check_presentation(Checker *checker, Presentation *shown, int field, const Node *value) {
    if (field == SHOWN_ART) {
        shown->art = check_text(checker, value, "art: \"art/my_card.png\"");
        shown->art_span = value->span;
    } else if (field == SHOWN_ARTIST) {
        shown->artist = check_text(checker, value, "artist: \"Ada\"");
    } else if (field == SHOWN_FLAVOUR) {
        shown->flavour = check_paragraphs(checker, value, "flavour: \"Open late.\"");
    } else {
        shown->wording =
            check_paragraphs(checker, value, "wording: [\"One paragraph.\", \"Another.\"]");
        shown->wording_span = value->span;
    }
}

static void check_draft(Checker *checker, CardTree *card, const Node *use) {
    static const char EXAMPLE[] = "draft(\"What the card will do.\")";
    const Node *clause = use->left->list;
    const char *text =
        check_text(checker, clause && !clause->next && !use->body ? clause : use, EXAMPLE);
    ARENA_APPEND(checker->arena, card->drafts, card->draft_count, (DraftClause){text, use->span});
    card->printed.flags |= DEFINITION_DRAFT;
    if (text && source_is_asked_about(use->span.source))
        warn(checker->diagnostics, use->span, "draft", "this clause has no rules yet",
             "people can play it by hand at a table; the computer cannot until this is written as "
             "rules");
}

Term *check_draft_statement(Checker *checker, const Node *use) {
    CardTree *card = checker->card;
    check_draft(checker, card, use);
    card->drafts[card->draft_count - 1].nested = true;
    return card->drafts[card->draft_count - 1].text
               ? TERM(checker, use->span, TERM_DRAFT, .value = card->draft_count - 1)
               : TERM(checker, use->span, TERM_ERROR);
}

static void check_waiver(Checker *checker, CardTree *card, const Node *use) {
    static const char EXAMPLE[] = "waive(number, \"Why it differs from the printed card.\")";
    const Node *kind = use->left->list;
    if (!is_bare_name(kind) || !kind->next || kind->next->next || use->body) {
        report(checker, use->span, "wrong-arguments",
               "a waiver needs a kind of difference and a reason\nfor example, `%s`", EXAMPLE);
        return;
    }
    TextWaiver waiver = {kind->text, check_text(checker, kind->next, EXAMPLE), use->span};
    ARENA_APPEND(checker->arena, card->waivers, card->waiver_count, waiver);
}

void check_annotations(Checker *checker, CardTree *card) {
    FOR_EACH (line, card->node->body->list) {
        if (!is_annotation(line))
            continue;
        if (same_text(line->left->text, "draft"))
            check_draft(checker, card, line);
        else
            check_waiver(checker, card, line);
    }
}
