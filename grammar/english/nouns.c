// Noun phrases: descriptions of cards and servers.
#include "grammar/english/nouns.h"

#include <ctype.h>

// "Code Gate" becomes "code gate", and "AP" stays as it is.
void say_subtype(Writer *writer, int subtype) {
    const char *name = writer->program->subtypes.items[subtype].english;
    for (const char *at = name; *at; at++) {
        if (writer->marks_subtypes && (at == name || at[-1] == ' '))
            say(writer, SUBTYPE_MARK);
        bool initial = isupper((unsigned char)at[0]) && at[1] && !isupper((unsigned char)at[1]) &&
                       at[1] != ' ';
        text_add_char(writer->out, initial ? tolower((unsigned char)*at) : *at);
    }
}

bool is_uncountable(const Term *head) {
    return head && head->kind == TERM_TYPE && (head->value == ICE || head->value == HARDWARE);
}

// In general it is "ice", and not "pieces of ice".
bool is_mass_noun(const Writer *writer, const Term *description, const Term *head, Form form) {
    return is_uncountable(head) && form == PLURAL && writer->in_general &&
           !description->one_or_more;
}

static bool is_subtyping(const Term *trait);

// Subtypes go inside "piece of": "piece of bioroid ice".
static void say_type(Writer *writer, const Term *description, const Term *head, Form form) {
    if (is_uncountable(head) && !is_mass_noun(writer, description, head, form))
        say(writer, form == PLURAL ? "pieces of " : "piece of ");
    FOR_EACH (trait, is_uncountable(head) ? description->list : NULL) {
        if (!is_subtyping(trait))
            continue;
        say_modifier(writer, trait);
        say(writer, " ");
    }
    say(writer, CARD_TYPE_WORDS[head->value]);
    if (!is_uncountable(head) && form == PLURAL)
        say_plural_ending(writer);
}

bool is_place(const Term *trait) {
    return trait->kind == TERM_IN || trait->kind == TERM_AT || trait->kind == TERM_ON ||
           trait->kind == TERM_AMONG;
}

bool is_negated_kind(const Term *trait) {
    return trait->kind == TERM_NOT &&
           (trait->left->kind == TERM_SUBTYPE || trait->left->kind == TERM_TYPE);
}

// Several `non` are better said after the noun: "that is not a decoder or killer".
bool lists_exceptions(const Term *description) {
    int count = 0;
    FOR_EACH (trait, description->list)
        count += is_negated_kind(trait);
    return count > 1;
}

bool is_copy(const Term *trait) {
    return trait->kind == TERM_COPY || trait->kind == TERM_TITLE;
}

// "Non-" can only be put on a word, so these are "that is not a copy of it".
bool is_negated_phrase(const Term *trait) {
    return trait->kind == TERM_NOT &&
           (is_copy(trait->left) || trait->left->kind == TERM_DESCRIPTION);
}

static bool follows_noun(const Word *adjective) {
    return adjective->flags & FOLLOWS_NOUN || starts_with(adjective->english, "in ");
}

bool is_modifier(const Term *trait) {
    if (trait->kind == TERM_ONE_OF) { // "Companion or connection".
        bool all = true;
        FOR_EACH (alternative, trait->list)
            all &= sole_trait(alternative) && is_modifier(alternative->list) &&
                   alternative->list->kind != TERM_OWNER;
        return all;
    }
    if (trait->kind == TERM_OF_KIND)
        return trait->left->kind == TERM_CONSTANT;
    return (trait->kind == TERM_WORD && !follows_noun(trait->word)) || trait->kind == TERM_OWNER ||
           trait->kind == TERM_SUBTYPE ||
           (trait->kind == TERM_NOT && !is_place(trait->left) && !is_negated_phrase(trait));
}

static bool is_subtyping(const Term *trait) {
    return trait->kind == TERM_ONE_OF ? sole_trait(trait->list) && is_subtyping(trait->list->list)
                                      : trait->kind == TERM_SUBTYPE;
}

bool is_definite(const Term *description) {
    const Term *head = head_of(description);
    return head && head->kind == TERM_EXACTLY;
}

const char *owner_of(const Writer *writer, const Term *description) {
    if (is_definite(description) || description->zones & ~ZONES_INSTALLED)
        return NULL;
    FOR_EACH (trait, description->list) {
        if (trait->kind == TERM_OWNER && trait->value == (int)writer->you)
            return "your ";
        if (trait->kind == TERM_OWNER && writer->doing &&
            trait->value == (int)writer->doing->actor && writer->doing->word->flags & MOVES &&
            (!writer->optional || writer->understood == writer->doing->actor))
            return "their ";
    }
    return NULL;
}

static bool is_yours(const Writer *writer, const Term *description) {
    return owner_of(writer, description) && *owner_of(writer, description) == 'y';
}

// `on this` and `where it.counters(advancement) > 0` are adjectives, as in the rules (1.18.4).
const char *adjective_for(const Term *trait) {
    if (trait->kind == TERM_ON)
        return term_is_word(trait->left, QUERIES, QUERY_THIS) ? "hosted " : NULL;
    const Term *bound = trait->kind == TERM_WHERE && is_brief(trait) ? trait->condition : NULL;
    if (!bound || bound->right->value || bound->left->value != QUERY_COUNTERS ||
        term_expanded(bound->left->arguments[1])->value != COUNTER_ADVANCEMENT)
        return NULL;
    return bound->symbol == SYMBOL_GREATER ? "advanced "
           : bound->symbol == SYMBOL_EQUAL ? "unadvanced "
                                           : NULL;
}

const Term *head_of(const Term *description) {
    const Term *head = NULL;
    FOR_EACH (trait, description->list) {
        if (trait->kind == TERM_EXACTLY)
            return trait;
        bool stronger = !head || head->kind == TERM_SUBTYPE;
        if (trait->kind == TERM_ONE_OF && is_modifier(trait) &&
            (trait != description->list || trait->next))
            continue;
        if (stronger &&
            (trait->kind == TERM_TYPE || trait->kind == TERM_ONE_OF ||
             (trait->kind == TERM_SUBTYPE && !description->says_card) || is_copy(trait)))
            head = trait;
    }
    return head;
}

static bool has_place(const Term *description) {
    bool placed = false;
    FOR_EACH (trait, description->list)
        placed |= is_place(trait);
    return placed;
}

// `a or b or c` is parsed as `(a or b) or c`, and reads as "a, b or c".
static void say_listed(Writer *writer, const Term *alternatives, Form form, const char *last) {
    FOR_EACH (alternative, alternatives) {
        const Term *only = alternative->list && !alternative->list->next ? alternative->list : NULL;
        if (only && only->kind == TERM_ONE_OF && alternative == alternatives)
            say_listed(writer, only->list, form, ", ");
        else
            say_description(writer, alternative, form);
        if (alternative->next)
            say(writer, last);
        if (form == SINGULAR && has_place(alternative))
            form = INDEFINITE; // Or the next would seem to be another place.
    }
}

static void say_alternatives(Writer *writer, const Term *alternatives, Form form) {
    const char *last = form == EACH || (writer->inclusive && form == PLURAL) ? " and " : " or ";
    const Term *second = alternatives->next;

    // In "virtual resource or link", the link would seem to be virtual too.
    if (form == SINGULAR && alternatives->list && is_modifier(alternatives->list) &&
        alternatives->list->next && sole_trait(second) && !second->next) {
        say_description(writer, second, form);
        say(writer, last);
        say_description(writer, alternatives, form);
    } else {
        say_listed(writer, alternatives, form, last);
    }
}

void say_place(Writer *writer, const Term *trait, const char *preposition) {
    if (trait->kind == TERM_IN) {
        say(writer, trait->zones == BIT(ZONE_OUTSIDE) ? " from " : preposition);
        say_zones(writer, trait->zones);
    } else if (trait->kind == TERM_AT) {
        say(writer, trait->zones == BIT(ZONE_ICE)    ? " protecting "
                    : trait->zones == BIT(ZONE_ROOT) ? " in the root of "
                                                     : " in the root of or protecting ");
        say_description(writer, trait->right, INDEFINITE);
    } else if (trait->right) {
        say(writer, " hosted on ");
        forget_it(writer);
        say_description(writer, trait->right, INDEFINITE);
    } else {
        say(writer, trait->kind == TERM_ON ? " hosted on " : " from among ");
        forget_it(writer); // "It" would now be the card described.
        say_value(writer, trait->left);
    }
}

void say_copy(Writer *writer, const Term *trait, Form form) {
    say(writer, form == PLURAL ? "copies of " : "copy of ");
    forget_it(writer);
    if (trait->kind == TERM_TITLE) {
        say(writer, trait->card->title);
        return;
    }
    const Term *definition = trait->right->variable ? trait->right->variable->value : trait->right;
    const Term *original = definition->arguments[0];
    if (term_is_word(original, QUERIES, QUERY_THIS) && !writer->this_type)
        say(writer, writer->card->title); // "This card" is one copy alone.
    else
        say_value(writer, original);
}

void say_modifier(Writer *writer, const Term *trait) {
    switch (trait->kind) {
    case TERM_WORD: say(writer, trait->word->english); break;
    case TERM_OWNER: say(writer, trait->value == CORP ? "Corp" : "Runner"); break;
    case TERM_SUBTYPE: say_subtype(writer, trait->value); break;
    case TERM_TYPE: say(writer, CARD_TYPE_WORDS[trait->value]); break;
    case TERM_DESCRIPTION: say_description(writer, trait, SINGULAR); break;
    case TERM_ONE_OF: say_alternatives(writer, trait->list, SINGULAR); break;
    case TERM_IN: say_zones(writer, trait->zones); break;
    case TERM_OF_KIND:
    case TERM_EXACTLY: say_value(writer, trait->left); break;
    case TERM_TITLE:
    case TERM_COPY: say_copy(writer, trait, SINGULAR); break;
    case TERM_AT:
    case TERM_ON:
    case TERM_AMONG:
        say(writer, "card");
        say_place(writer, trait, " in ");
        break;
    default:
        say(writer, trait->left->kind == TERM_EXACTLY ? "other" : "non-");
        if (trait->left->kind != TERM_EXACTLY)
            say_modifier(writer, trait->left);
        break;
    }
}

void say_head(Writer *writer, const Term *description, const Term *head, Form form) {
    if (!head) {
        say(writer, description->type == TYPE_CARD_FILTER ? "card" : "server");
    } else if (head->kind == TERM_SUBTYPE) {
        say_subtype(writer, head->value);
    } else {
        if (head->kind == TERM_TYPE)
            say_type(writer, description, head, form);
        else if (is_copy(head))
            say_copy(writer, head, form);
        else
            say_alternatives(writer, head->list, form == PLURAL ? PLURAL : SINGULAR);
        return;
    }
    if (form == PLURAL)
        say_plural_ending(writer);
}

bool is_advanceable(const Term *trait) {
    return term_is_word(trait, QUERIES, QUERY_IS_ADVANCEABLE);
}

// Whether the phrase at `start` comes after its owner.
static bool follows_owner(const Writer *writer, size_t start) {
    const char *end = writer->out->bytes + start;
    return (start >= strlen("your ") && starts_with(end - strlen("your "), "your ")) ||
           (start >= strlen("their ") && starts_with(end - strlen("their "), "their "));
}

// "Other" goes before the rest.
static void say_modifiers(Writer *writer, const Term *description, const Term *head, size_t start,
                          bool other) {
    bool definite = head && head->kind == TERM_EXACTLY;
    FOR_EACH (trait, description->list) {
        if (trait == head || !is_modifier(trait) || (is_advanceable(trait) && !definite) ||
            (is_subtyping(trait) && is_uncountable(head)) ||
            (is_negated_kind(trait) && lists_exceptions(description)) ||
            (trait->kind == TERM_OWNER && follows_owner(writer, start)) ||
            other != (trait->kind == TERM_NOT && trait->left->kind == TERM_EXACTLY))
            continue;
        say(writer, definite ? " as " : "");
        size_t word = writer->out->length;
        say_modifier(writer, trait);
        say(writer, definite ? " card" : " ");
        if (definite)
            insert_article(writer, word);
    }
}

const Term *whole_group(const Term *description) {
    const Term *only = sole_trait(description);
    if (only && only->kind == TERM_EXACTLY && only->left->type == TYPE_CARDS)
        return only->left;
    const Term *among = NULL;
    const Term *type = NULL;
    FOR_EACH (trait, description->list) {
        if (trait->kind != TERM_AMONG && trait->kind != TERM_TYPE)
            return NULL;
        *(trait->kind == TERM_AMONG ? &among : &type) = trait;
    }
    if (!among || among->left->type != TYPE_CARDS)
        return NULL;
    const Term *origin = among->left->variable ? among->left->variable->origin : NULL;
    const Term *chosen = origin ? origin->arguments[0] : NULL;
    const Term *head = chosen && chosen->kind == TERM_SELECTION ? head_of(chosen->right) : NULL;
    return !type || (head && head->kind == TERM_TYPE && head->value == type->value) ? among->left
                                                                                    : NULL;
}

// Returns false if it is not just `non this` or the like.
static bool say_all_others(Writer *writer, const Term *description, Form form) {
    static const char *const CARDS[] = {
        [INDEFINITE] = "a card", [EACH] = "each card", [SINGULAR] = "card", [PLURAL] = "cards"};
    const Term *trait = sole_trait(description);
    if (description->type != TYPE_CARD_FILTER || !trait || trait->kind != TERM_NOT ||
        trait->left->kind != TERM_EXACTLY)
        return false;
    text_format(writer->out, "%s other than ", CARDS[form]);
    forget_it(writer);
    say_value(writer, trait->left->left);
    return true;
}

// "The host resource", "the encountered barrier" and "this accessed asset" need no "if it is".
static bool say_narrowed(Writer *writer, const Term *description, const Term *head) {
    const Term *trait = head == description->list ? head->next : description->list;
    if (!trait || description->list->next->next)
        return false;
    bool host = term_is_word(head->left, QUERIES, QUERY_HOST);
    if ((host && trait->kind == TERM_TYPE) ||
        (trait->kind == TERM_SUBTYPE &&
         (host || term_is_word(head->left, QUERIES, QUERY_ENCOUNTERED)))) {
        say(writer, host ? "the host " : "the encountered ");
        say_modifier(writer, trait);
        forget_it(writer);
        return true;
    }
    if (!term_is_word(head->left, QUERIES, QUERY_THIS) ||
        !term_is_word(trait, QUERIES, QUERY_IS_ACCESSED))
        return false;
    say_this_as(writer, "accessed ");
    return true;
}

static void say_definite(Writer *writer, const Term *description, const Term *head, Form form,
                         const char *preposition) {
    if (say_narrowed(writer, description, head))
        return;
    if (head->left->type == TYPE_CARDS && form != PLURAL)
        say(writer, form == SINGULAR ? "of " : form == EACH ? "each of " : "one of ");
    say_value(writer, head->left);
    say_modifiers(writer, description, head, writer->out->length, true);
    say_modifiers(writer, description, head, writer->out->length, false);
    say_qualifications(writer, description, head, form, preposition);
}

static void say_indefinite(Writer *writer, const Term *description, const Term *head, Form form,
                           const char *preposition) {
    if (form == EACH)
        say(writer, "each ");
    if (description->one_or_more || (form == INDEFINITE && is_yours(writer, description))) {
        say(writer, description->one_or_more ? "1 or more " : "one of your ");
        form = PLURAL;
    }
    if (form == PLURAL && is_yours(writer, description) && !description->one_or_more &&
        !ends_in(writer, "your ") && (ends_in(writer, "among ") || ends_in(writer, "among the "))) {
        text_truncate(writer->out,
                      writer->out->length - (ends_in(writer, "the ") ? strlen("the ") : 0));
        say(writer, "your ");
    }
    size_t start = writer->out->length;
    say_modifiers(writer, description, head, start, true);
    FOR_EACH (trait, description->list)
        say(writer, adjective_for(trait) ? adjective_for(trait) : "");
    say_modifiers(writer, description, head, start, false);
    say_head(writer, description, head, form);
    if (form == INDEFINITE)
        insert_article(writer, start);
    say_qualifications(writer, description, head, form, preposition);
}

void say_phrase(Writer *writer, const Term *description, Form form, const char *preposition) {
    const Term *head = head_of(description);
    int mentions = writer->discourse->mentions;
    if (form == EACH && whole_group(description)) {
        say(writer, "each of ");
        say_value(writer, whole_group(description));
    } else if (is_definite(description)) {
        say_definite(writer, description, head, form, preposition);
        return;
    } else if (head && head->kind == TERM_ONE_OF && head == sole_trait(description)) {
        say_alternatives(writer, head->list, form);
        mentions = writer->discourse->mentions;
    } else if (!say_all_others(writer, description, form)) {
        say_indefinite(writer, description, head, form, preposition);
    }
    if (description->type == TYPE_CARD_FILTER)
        note_description(writer, description, form == PLURAL || description->one_or_more, mentions);
}

void say_description(Writer *writer, const Term *description, Form form) {
    say_phrase(writer, description, form, " in ");
}

void say_predicate(Writer *writer, const Term *description, bool negated) {
    const Term *only = sole_trait(description);
    if (only && only->kind == TERM_NOT && only->left->kind != TERM_EXACTLY) {
        Term trait = *only->left;
        trait.next = NULL;
        say_predicate(writer, &(Term){TERM_DESCRIPTION, description->type, .list = &trait},
                      !negated);
        return;
    }
    Discourse before = *writer->discourse; // What it is is no new card.
    bool adjectival = description->list && description->type == TYPE_CARD_FILTER;
    FOR_EACH (trait, description->list)
        adjectival &= trait->kind == TERM_WORD || is_place(trait) ||
                      (trait->kind == TERM_OF_KIND && !is_modifier(trait));
    if (adjectival && only && only->kind == TERM_OF_KIND && is_chosen_name(only->left)) {
        say(writer, negated ? " does not have " : " has ");
        say_modifier(writer, only);
        return;
    }
    say(writer, negated ? " is not" : " is");
    FOR_EACH (trait, adjectival ? description->list : NULL) {
        if (is_place(trait)) {
            say_place(writer, trait, " in ");
            continue;
        }
        say(writer, trait == description->list ? " " : " and ");
        say(writer, trait->kind == TERM_OF_KIND ? "of " : "");
        say_modifier(writer, trait);
    }
    if (adjectival)
        return;
    say(writer, " ");
    say_description(writer, description, INDEFINITE);
    if (writer->discourse->last.who == description) {
        writer->discourse->last = before.last;
        writer->discourse->described[false] = before.described[false];
    }
}
