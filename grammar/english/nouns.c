// Noun phrases: descriptions of cards and servers.
#include "grammar/english/writer.h"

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

static bool is_uncountable(const Term *head) {
    return head && head->kind == TERM_TYPE && (head->value == ICE || head->value == HARDWARE);
}

// Subtypes go inside "piece of": "piece of bioroid ice".
static void say_type(Writer *writer, const Term *description, const Term *head, Form form) {
    if (is_uncountable(head))
        say(writer, form == PLURAL ? "pieces of " : "piece of ");
    FOR_EACH (trait, description->list) {
        if (trait->kind != TERM_SUBTYPE || !is_uncountable(head))
            continue;
        say_subtype(writer, trait->value);
        say(writer, " ");
    }
    say(writer, CARD_TYPE_WORDS[head->value]);
    if (!is_uncountable(head) && form == PLURAL)
        say_plural_ending(writer);
}

static bool is_modifier(const Term *trait) {
    if (trait->kind == TERM_ONE_OF) { // "Companion or connection".
        bool all = true;
        FOR_EACH (alternative, trait->list)
            all &= alternative->list && !alternative->list->next && is_modifier(alternative->list);
        return all;
    }
    if (trait->kind == TERM_OF_KIND)
        return trait->left->kind == TERM_CONSTANT;
    return (trait->kind == TERM_WORD && !(trait->word->flags & FOLLOWS_NOUN)) ||
           trait->kind == TERM_OWNER || trait->kind == TERM_SUBTYPE || trait->kind == TERM_NOT;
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
             (trait->kind == TERM_SUBTYPE && !description->says_card) || trait->kind == TERM_COPY))
            head = trait;
    }
    return head;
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
    }
}

static void say_alternatives(Writer *writer, const Term *alternatives, Form form) {
    say_listed(writer, alternatives, form, " or ");
}

static bool is_place(const Term *trait) {
    return trait->kind == TERM_IN || trait->kind == TERM_AT || trait->kind == TERM_ON ||
           trait->kind == TERM_AMONG;
}

static void say_place(Writer *writer, const Term *trait, const char *preposition) {
    if (trait->kind == TERM_IN) {
        say(writer, preposition);
        say_zones(writer, trait->zones);
    } else if (trait->kind == TERM_AT) {
        say(writer, trait->zones == BIT(ZONE_ICE)    ? " protecting "
                    : trait->zones == BIT(ZONE_ROOT) ? " in the root of "
                                                     : " in the root of or protecting ");
        say_description(writer, trait->right, INDEFINITE);
    } else if (trait->right) {
        say(writer, " hosted on ");
        say_description(writer, trait->right, INDEFINITE);
    } else {
        say(writer, trait->kind == TERM_ON ? " hosted on " : " from among ");
        say_value(writer, trait->left);
        writer->antecedent->end = 0; // "It" would now be the card described.
    }
}

static void say_copy(Writer *writer, const Term *trait, Form form) {
    const Term *definition = trait->right->variable ? trait->right->variable->value : trait->right;
    const Term *original = definition->arguments[0];
    say(writer, form == PLURAL ? "copies of " : "copy of ");
    writer->antecedent->end = 0;
    say_value(writer, original);
    writer->antecedent->end = 0;
}

static void say_modifier(Writer *writer, const Term *trait) {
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
        else if (head->kind == TERM_COPY)
            say_copy(writer, head, form);
        else
            say_alternatives(writer, head->list, form == PLURAL ? PLURAL : SINGULAR);
        return;
    }
    if (form == PLURAL)
        say_plural_ending(writer);
}

static bool is_advanceable(const Term *trait) {
    return term_is_word(trait, QUERIES, QUERY_IS_ADVANCEABLE);
}

static void say_qualifications(Writer *writer, const Term *description, const Term *head, Form form,
                               const char *preposition) {
    FOR_EACH (trait, description->list) {
        if (is_place(trait)) {
            if (preposition)
                say_place(writer, trait, preposition);
        } else if (trait->kind == TERM_WHERE) {
            say_where(writer, trait, form == PLURAL);
        } else if (trait != head && !is_modifier(trait)) {
            say(writer, trait->kind == TERM_WORD      ? " "
                        : trait->kind == TERM_OF_KIND ? " with "
                                                      : " that is also ");
            say_modifier(writer, trait);
        }
    }
    FOR_EACH (trait, head && head->kind == TERM_EXACTLY ? NULL : description->list)
        if (is_advanceable(trait))
            say(writer, writer->you == CORP ? " that you can advance" : " that can be advanced");
}

// "Other" goes before the rest.
static void say_modifiers(Writer *writer, const Term *description, const Term *head, bool other) {
    bool definite = head && head->kind == TERM_EXACTLY;
    FOR_EACH (trait, description->list) {
        if (trait == head || !is_modifier(trait) || (is_advanceable(trait) && !definite) ||
            (trait->kind == TERM_SUBTYPE && is_uncountable(head)) ||
            other != (trait->kind == TERM_NOT && trait->left->kind == TERM_EXACTLY))
            continue;
        say(writer, definite ? " as " : "");
        size_t start = writer->out->length;
        say_modifier(writer, trait);
        say(writer, definite ? " card" : " ");
        if (definite)
            insert_article(writer, start);
    }
}

const Term *whole_group(const Term *description) {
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

void say_phrase(Writer *writer, const Term *description, Form form, const char *preposition) {
    const Term *head = head_of(description);
    if (form == EACH && whole_group(description)) {
        say(writer, "each of ");
        say_value(writer, whole_group(description));
        return;
    }
    if (head && head->kind == TERM_ONE_OF && head == description->list && !head->next) {
        say_alternatives(writer, head->list, form);
        return;
    }
    if (description->type == TYPE_CARD_FILTER && description->list && !description->list->next &&
        description->list->kind == TERM_NOT && description->list->left->kind == TERM_EXACTLY) {
        say(writer, form == PLURAL     ? "cards"
                    : form == EACH     ? "each card"
                    : form == SINGULAR ? "card"
                                       : "a card");
        say(writer, " other than ");
        writer->antecedent->end = 0;
        say_value(writer, description->list->left->left);
        return;
    }
    bool definite = head && head->kind == TERM_EXACTLY;
    if (definite && head->left->type == TYPE_CARDS && form != PLURAL)
        say(writer, form == SINGULAR ? "of " : form == EACH ? "each of " : "one of ");
    if (definite)
        say_value(writer, head->left);
    else if (description->type == TYPE_CARD_FILTER)
        writer->antecedent->end = 0;
    if (!definite && form == EACH)
        say(writer, "each ");
    if (description->one_or_more) {
        say(writer, "1 or more ");
        form = PLURAL;
    }
    size_t start = writer->out->length;
    say_modifiers(writer, description, head, true);
    say_modifiers(writer, description, head, false);
    if (!definite)
        say_head(writer, description, head, form);
    if (!definite && form == INDEFINITE)
        insert_article(writer, start);
    say_qualifications(writer, description, head, form, preposition);
}

void say_description(Writer *writer, const Term *description, Form form) {
    say_phrase(writer, description, form, " in ");
}

void say_predicate(Writer *writer, const Term *description) {
    bool adjectival = description->list && description->type == TYPE_CARD_FILTER;
    FOR_EACH (trait, description->list)
        adjectival &= (trait->kind == TERM_WORD && is_modifier(trait)) || is_place(trait);
    if (!adjectival)
        say_description(writer, description, INDEFINITE);
    for (const Term *trait = adjectival ? description->list : NULL; trait; trait = trait->next) {
        if (is_place(trait)) {
            text_truncate(writer->out,
                          writer->out->length - (trait == description->list)); // Its own space.
            say_place(writer, trait, " in ");
            continue;
        }
        say(writer, trait == description->list ? "" : " and ");
        say_modifier(writer, trait);
    }
}
