// Noun phrases: cards, servers, and descriptions and choices of them.
#include "grammar/english/writer.h"

#include <ctype.h>

// "Code Gate" becomes "code gate", and "AP" stays as it is.
void say_subtype(Writer *writer, int subtype) {
    for (const char *at = writer->program->subtypes.items[subtype].english; *at; at++) {
        bool initial = isupper((unsigned char)at[0]) && at[1] && !isupper((unsigned char)at[1]) &&
                       at[1] != ' ';
        text_format(writer->out, "%c", initial ? tolower((unsigned char)*at) : *at);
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
    return trait->kind == TERM_WORD || trait->kind == TERM_OWNER || trait->kind == TERM_SUBTYPE ||
           trait->kind == TERM_NOT;
}

// The trait that the phrase is built around: a type, a choice of types, or the last subtype.
static const Term *head_of(const Term *description) {
    const Term *head = NULL;
    FOR_EACH (trait, description->list) {
        if (trait->kind == TERM_EXACTLY)
            return trait;
        bool stronger = !head || head->kind == TERM_SUBTYPE;
        if (trait->kind == TERM_ONE_OF && is_modifier(trait) &&
            (trait != description->list || trait->next))
            continue;
        if (stronger && (trait->kind == TERM_TYPE || trait->kind == TERM_ONE_OF ||
                         trait->kind == TERM_SUBTYPE || trait->kind == TERM_COPY))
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
        say(writer, trait->zones == BIT(ZONE_ICE) ? " protecting " : " in the root of ");
        say_description(writer, trait->right, INDEFINITE);
    } else {
        say(writer, trait->kind == TERM_ON ? " hosted on " : " from among ");
        say_value(writer, trait->left);
        writer->mention->end = 0; // "It" would now be the card described.
    }
}

static void say_copy(Writer *writer, const Term *trait, Form form) {
    const Term *definition = trait->right->variable ? trait->right->variable->value : trait->right;
    const Term *original = definition->arguments[0];
    say(writer, form == PLURAL ? "copies of " : "copy of ");
    writer->mention->end = 0;
    say_value(writer, original);
    writer->mention->end = 0;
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

static void say_head(Writer *writer, const Term *description, const Term *head, Form form) {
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

// The event of a question to history that is about `it`, which a relative clause leaves out.
static const Term *find_gap(const Term *condition, const Variable *it) {
    const Term *term = condition->kind == TERM_NOT ? condition->left : condition;
    const Term *event =
        term->kind == TERM_ANY && term->left->kind == TERM_HISTORY ? term->left->list : NULL;
    const Term *object = event && !event->next ? event->arguments[0] : NULL;
    const Term *trait = object && object->kind == TERM_DESCRIPTION ? object->list : NULL;
    bool about_it =
        trait && !trait->next && trait->kind == TERM_EXACTLY && trait->left->variable == it;
    return about_it && event->word->actor != BY_NOBODY ? event : NULL;
}

static bool is_it(const Term *term, const Variable *it) {
    return term && term->kind == TERM_VARIABLE && term->variable == it;
}

// Whether the condition is that there are such cards at the server described, and no more.
static bool is_about_contents(const Term *condition, const Variable *server) {
    if (condition->kind == TERM_BINARY && condition->symbol == SYMBOL_AND)
        return is_about_contents(condition->left, server) &&
               is_about_contents(condition->right, server);
    bool about = false;
    FOR_EACH (trait, condition->kind == TERM_ANY ? condition->left->list : NULL) {
        const Term *at = trait->kind == TERM_AT ? trait->right->list : NULL;
        about |= at && !at->next && at->kind == TERM_EXACTLY && is_it(at->left, server);
    }
    return about;
}

static void say_contents(Writer *writer, const Term *condition) {
    if (condition->kind == TERM_BINARY) {
        say_contents(writer, condition->left);
        say(writer, " and ");
        say_contents(writer, condition->right);
        return;
    }
    say_phrase(writer, condition->left, INDEFINITE, NULL);
    FOR_EACH (trait, condition->left->list)
        if (trait->kind == TERM_AT)
            say(writer, trait->zones == BIT(ZONE_ICE) ? " protecting it" : " in its root");
}

// The clause is put as a sentence, and then its opening pronoun is made a relative one.
static void say_where(Writer *writer, const Term *where, bool plural) {
    if (!plural && is_about_contents(where->condition, where->variable)) {
        say(writer, " with ");
        say_contents(writer, where->condition);
        return;
    }
    Text clause = {0};
    Writer inner = *writer;
    inner.gap = find_gap(where->condition, where->variable);
    inner.out = &clause;
    writer->mention->end = 0;
    say(&inner, " ");
    say_condition(&inner, where->condition, false);
    const char *said = clause.bytes;
    if (inner.gap)
        text_format(writer->out, " that%s", said);
    else if (strncmp(said, " its ", strlen(" its ")) == 0)
        text_format(writer->out, " whose%s", said + strlen(" its"));
    else if (!plural && strncmp(said, " it ", strlen(" it ")) == 0)
        text_format(writer->out, " that%s", said + strlen(" it"));
    else
        text_format(writer->out, "%s%s", plural ? ", each such that" : " if", said);
    writer->mention->end = 0;
    text_destroy(&clause);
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
            say(writer, " that is also ");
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

// "1 of those cards" says all there is to "1 card from among those cards".
static const Term *whole_group(const Term *description) {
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
        writer->mention->end = 0;
        say_value(writer, description->list->left->left);
        return;
    }
    bool definite = head && head->kind == TERM_EXACTLY;
    if (definite && head->left->type == TYPE_CARDS && form != PLURAL)
        say(writer, form == SINGULAR ? "of " : form == EACH ? "each of " : "one of ");
    if (definite)
        say_value(writer, head->left);
    else if (description->type == TYPE_CARD_FILTER)
        writer->mention->end = 0;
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
        adjectival &= trait->kind == TERM_WORD || is_place(trait);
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

// "barrier subroutines", or "subroutines on this ice".
static void say_subroutines(Writer *writer, const Term *ice, Form form) {
    const Term *only =
        ice->list && !ice->list->next && ice->list->kind == TERM_SUBTYPE ? ice->list : NULL;
    if (only) {
        say_subtype(writer, only->value);
        say(writer, " ");
    }
    say(writer, form == PLURAL ? "subroutines" : "subroutine");
    if (only || !ice->list)
        return;
    say(writer, " on ");
    say_description(writer, ice, INDEFINITE);
}

// For `(hq.count - 1) cards in hq`, the 1.
static const Term *spared_by(const Term *selection) {
    const Term *count =
        selection->value == EXACTLY && !selection->at_random ? selection->left : NULL;
    if (!count || count->kind != TERM_BINARY || count->symbol != SYMBOL_SUBTRACT ||
        count->right->kind != TERM_CONSTANT || count->left->kind != TERM_SUM || count->left->right)
        return NULL;
    const Term *counted = count->left->left->list;
    const Term *chosen = selection->right->list;
    bool same = counted && chosen && !counted->next && !chosen->next && counted->kind == TERM_IN &&
                chosen->kind == TERM_IN && counted->zones == chosen->zones;
    return same ? count->right : NULL;
}

void say_selection(Writer *writer, const Term *selection, const char *preposition) {
    static const char *const QUANTITIES[] = {
        [EXACTLY] = "", [UP_TO] = "up to ", [ANY_NUMBER] = "any number of ", [ALL] = "all "};
    const Term *count = selection->left;
    bool known = count && (count->kind == TERM_CONSTANT || term_is_word(count, QUERIES, QUERY_X));
    const Term *spared = spared_by(selection);
    if (spared) {
        text_format(writer->out, "all but %d ", spared->value);
        say_phrase(writer, selection->right, spared->value == 1 ? SINGULAR : PLURAL, preposition);
        return;
    }
    Form form = selects_one(selection) ? SINGULAR : PLURAL;
    say(writer, QUANTITIES[selection->value]);
    if (known) {
        say_number(writer, count);
        say(writer, " ");
    } else if (count) {
        say(writer, "as many ");
    }
    if (selection->at_random)
        say(writer, "random ");
    if (selection->type == TYPE_SUBROUTINES) {
        say_subroutines(writer, selection->right, form);
    } else if (known && !selection->at_random && whole_group(selection->right)) {
        say(writer, "of ");
        say_value(writer, whole_group(selection->right));
        writer->mention->end = 0;
    } else {
        say_phrase(writer, selection->right, form, preposition);
    }
    if (!count || known)
        return;
    say(writer, " as ");
    say_number(writer, count);
}

// ---- Values

static bool was_just_named(const Writer *writer, const Variable *variable, const char *barriers) {
    const Mention *last = writer->mention;
    return last->end && last->end <= writer->out->length && last->variable == variable &&
           !strpbrk(writer->out->bytes + last->end, barriers);
}

// "It" will do when nothing else has been named since, in the same sentence.
void say_this(Writer *writer) {
    if (was_just_named(writer, NULL, ".:\n"))
        say(writer, "it");
    else
        text_format(writer->out, "this %s",
                    writer->this_type ? writer->this_type
                                      : CARD_TYPE_WORDS[writer->card->printed.type]);
    *writer->mention = (Mention){writer->out->length};
}

// One member of a range: "each agenda that you scored this turn".
static void say_each(Writer *writer, const Term *range) {
    Writer inner = *writer;
    inner.each = NULL;
    const Term *object = range->kind == TERM_HISTORY ? range->list->arguments[0] : range;
    if (object)
        say_description(&inner, object, EACH);
    else
        text_format(writer->out, "each %s",
                    range->list->word->noun ? strchr(range->list->word->noun, ' ') + 1 : "card");
    if (range->kind != TERM_HISTORY)
        return;
    say(writer, " that ");
    inner.gap = range->list;
    say_events(&inner, range->list, (Mood){PAST});
    say_period(writer, range);
}

static void say_named_cards(Writer *writer, const Variable *variable) {
    const Term *effect = variable->origin;
    bool one = variable->type == TYPE_CARD;
    if (effect->word->noun) {
        text_format(writer->out, "the card%s %s", one ? "" : "s", effect->word->noun);
        return;
    }
    const Term *chosen =
        effect->arguments[0]->kind == TERM_SELECTION ? effect->arguments[0]->right : NULL;
    const Term *head = chosen ? head_of(chosen) : NULL;
    say(writer, one ? "that " : "those ");
    if (head && (head->kind == TERM_TYPE || head->kind == TERM_SUBTYPE))
        say_head(writer, chosen, head, one ? SINGULAR : PLURAL);
    else
        say(writer, one ? "card" : "cards");
}

// "The card that you installed", or the name that the author gave it.
static void say_unmistakably(Writer *writer, const Variable *variable) {
    if (variable->name) {
        text_format(writer->out, "“%s”", variable->name);
    } else if (variable->event->next || variable->event->word->actor == BY_NOBODY) {
        say(writer, "the card that set this off");
    } else {
        Term bare = {TERM_WORD, .word = variable->event->word, .value = variable->event->value,
                     .actor = variable->event->actor};
        Writer inner = *writer;
        inner.gap = &bare;
        say(writer, "the card that ");
        say_events(&inner, &bare, (Mood){PAST});
    }
}

static void say_variable(Writer *writer, const Variable *variable) {
    if (variable == writer->each)
        say_each(writer, writer->each_of);
    else if (variable->fixed_at_creation)
        say_value(writer, variable->value);
    else if (variable->origin && variable->origin->variable)
        say_variable(writer, variable->origin->variable);
    else if (variable->ambiguous && variable->type != TYPE_SERVER && !writer->before_body)
        say_unmistakably(writer, variable);
    else if (!variable->origin)
        say(writer, variable->type == TYPE_SERVER ? "that server" : "it");
    else if (term_is_effect(variable->origin))
        say_named_cards(writer, variable);
    else
        say(writer, variable->type == TYPE_NUMBER   ? "that number"
                    : variable->type == TYPE_SERVER ? "that server"
                                                    : "that card");
}

static void say_constant(Writer *writer, const Term *constant) {
    switch (constant->type) {
    case TYPE_PLAYER: say_player(writer, (Side)constant->value); break;
    case TYPE_PILE: say_zones(writer, constant->zones); break;
    case TYPE_SERVER: say_zones(writer, (ZoneSet)BIT(central_zone((Server)constant->value))); break;
    case TYPE_COUNTER_KIND:
        say(writer, writer->program->counters.items[constant->value].english);
        break;
    case TYPE_SUBTYPE: say_subtype(writer, constant->value); break;
    default: say(writer, DAMAGE_WORDS[constant->value]); break;
    }
}

static void find_host_type(const Term *term, void *type) {
    const Term *head =
        term_is_word(term, STATICS, STATIC_INSTALL_ON) ? head_of(term->arguments[0]) : NULL;
    if (head && head->kind == TERM_TYPE)
        *(const char **)type = CARD_TYPE_WORDS[head->value];
}

static void say_host(Writer *writer) {
    const char *type = "card";
    term_walk(writer->card->abilities, find_host_type, &type);
    text_format(writer->out, "the host %s", type);
}

void say_property(Writer *writer, const Term *call) {
    size_t start = writer->out->length;
    say_template(writer, call->word->english, call, (Mood){PRESENT});
    Text said = {0};
    text_add(&said, text_string(writer->out) + start);
    const char *owner = strstr(text_string(&said), " of it");
    if (owner && same_text(owner, " of it") && strncmp(said.bytes, "the ", strlen("the ")) == 0) {
        text_truncate(writer->out, start);
        text_format(writer->out, "its%.*s", (int)(owner - said.bytes - strlen("the")),
                    said.bytes + strlen("the"));
        if (writer->mention->end > start)
            writer->mention->end = start;
    }
    text_destroy(&said);
}

// Once it has been "that card", it is "it" until another is named.
static void say_named_card(Writer *writer, const Variable *variable) {
    if (was_just_named(writer, variable, "\n") && variable != writer->each)
        say(writer, "it");
    else
        say_variable(writer, variable);
    *writer->mention = (Mention){writer->out->length, variable};
}

void say_value(Writer *writer, const Term *value) {
    if (value->kind == TERM_VARIABLE && value->type == TYPE_CARD && !value->remainder) {
        say_named_card(writer, value->variable);
        return;
    }
    bool of_this =
        value->kind == TERM_WORD && term_is_word(value->arguments[0], QUERIES, QUERY_THIS);
    if (value->type == TYPE_CARD && !term_is_word(value, QUERIES, QUERY_THIS))
        writer->mention->end = 0;
    if (value->kind == TERM_VARIABLE && value->remainder)
        say(writer, "the rest");
    else if (value->kind == TERM_VARIABLE)
        say_variable(writer, value->variable);
    else if (value->type == TYPE_NUMBER)
        say_number(writer, value);
    else if (value->kind == TERM_CONSTANT)
        say_constant(writer, value);
    else if (value->kind == TERM_SELECTION)
        say_selection(writer, value, " in ");
    else if (of_this && value->value == QUERY_SERVER)
        say(writer, "this server");
    else if (of_this && value->value == QUERY_HOST)
        say_host(writer);
    else if (value->word->english)
        say_property(writer, value);
    else
        say_value(writer, value->body);
}
