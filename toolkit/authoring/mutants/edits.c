#include "toolkit/authoring/mutants/edits.h"

#include "interp/support/memory.h"

const char *const MUTATION_NAMES[MUTATION_COUNT] = {"number", "qualifier", "effect"};

static Text filled_in(const char *pattern, const Node *const *parts) {
    Text text = {0};
    text_add(&text, "");
    for (const char *at = pattern; *at; at++) {
        if (*at == '$' && parts)
            text_add_span(&text, node_extent(*parts++));
        else
            text_add_bytes(&text, at, 1);
    }
    return text;
}

static void add(Mutator *mutator, Mutation kind, Span span, Text replacement, Text description) {
    APPEND(mutator->mutants->items, mutator->mutants->count,
           (Mutant){kind, mutator->card, mutator->keyword, span, replacement.bytes,
                    description.bytes});
}

void edit_rewrite(Mutator *mutator, Mutation kind, Span span, const char *pattern,
                  const Node *const *parts) {
    Text replacement = filled_in(pattern, parts);
    Source written = {.text = replacement.bytes};
    Text description = {0};
    text_add(&description, "with `");
    text_add_excerpt(&description, (Span){&written, 0, (uint32_t)replacement.length});
    text_add(&description, "` in place of `");
    text_add_excerpt(&description, span);
    text_add(&description, "`");
    add(mutator, kind, span, replacement, description);
}

void edit_without(Mutator *mutator, Mutation kind, Span span, Span lost, const char *pattern,
                  const Node *const *parts) {
    Text description = {0};
    text_add(&description, "without `");
    text_add_excerpt(&description, lost);
    if (mutator->within.source) {
        text_add(&description, "` in `");
        text_add_excerpt(&description, mutator->within);
    }
    mutator->within = (Span){0};
    text_add(&description, "`");
    add(mutator, kind, span, filled_in(pattern, parts), description);
}

void edit_ignore_then(Mutator *mutator, const Node *then) {
    Text description = {0};
    text_add(&description, "if what follows `then` happens even when `");
    text_add_excerpt(&description, node_extent(then->right));
    text_add(&description, "` does nothing");
    add(mutator, QUALIFIER_DROPPED, node_extent(then),
        filled_in("{ $; $ }", PARTS(then->right, then->body)), description);
}

void edit_delete_item(Mutator *mutator, Mutation kind, const Node *first, const Node *item) {
    Span lost = node_extent(item);
    Span span = lost;
    if (item->next) {
        span.end = node_extent(item->next).start;
    } else {
        while (first->next != item)
            first = first->next;
        span = span_between(lost, node_extent(first).end, lost.end);
    }
    edit_without(mutator, kind, span, lost, "", NULL);
}

void mutants_destroy(Mutants *mutants) {
    for (int i = 0; i < mutants->count; i++) {
        memory_free(mutants->items[i].replacement);
        memory_free(mutants->items[i].description);
    }
    memory_free(mutants->items);
    *mutants = (Mutants){0};
}

Source mutant_source(const Mutant *mutant, Text *text) {
    Source source = *mutant->span.source;
    text_add_bytes(text, source.text, mutant->span.start);
    text_add(text, mutant->replacement);
    text_add_bytes(text, source.text + mutant->span.end, source.length - mutant->span.end);
    source.text = text_string(text);
    source.length = text->length;
    return source;
}
