// What branches, options or joined effects have in common is said once.
#include "grammar/english/writer.h"

// The one argument in which two effects differ, or UNSPECIFIED.
static int sole_difference(const Term *a, const Term *b) {
    if (!a || !b || !term_is_effect(a) || a->word != b->word || a->actor != b->actor || a->body ||
        b->body || a->unpreventable != b->unpreventable)
        return UNSPECIFIED;
    int found = UNSPECIFIED;
    int differences = 0;
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        if (terms_alike(a->arguments[i], b->arguments[i]))
            continue;
        found = i;
        differences++;
    }
    return differences == 1 ? found : UNSPECIFIED;
}

static bool is_fixed_amount(const Term *term) {
    return term && term->kind == TERM_AMOUNT && term->left && term->left->kind == TERM_CONSTANT &&
           !term->chosen;
}

static void say_discount(Writer *writer, const Term *discount) {
    say(writer, ", this costs ");
    say_amount(writer, discount, "less");
    say_legend(writer, ", where ");
}

// The effect's wording, as far as its amount.
static void say_other_amount(Writer *writer, const Term *effect) {
    const char *wording = effect->word->english;
    const char *amount = strstr(wording, "{amount");
    Text start = {0};
    text_format(&start, ", %.*s instead", (int)(strchr(amount, '}') + 1 - wording), wording);
    fill_template(writer, start.bytes, effect, (Mood){INFINITIVE});
    text_destroy(&start);
}

// "Place 3 counters on 1 card. If you are tagged, place 2 instead."
static bool say_with_variation(Writer *writer, const Term *condition, const Term *varied,
                               const Term *usual) {
    int index = sole_difference(varied, usual);
    if (index == UNSPECIFIED || writer->one_sentence || writer->before_else ||
        usual->actor != writer->you)
        return false;
    const Term *amount = varied->arguments[index];
    const Term *other = usual->arguments[index];
    bool cheaper = !other && same_text(usual->word->parameters[index].name, "discount");
    if (!cheaper && !(index == 0 && is_fixed_amount(amount) && is_fixed_amount(other) &&
                      strstr(usual->word->english, "{amount") && amount->value == other->value))
        return false;
    say_effect(writer, usual);
    say(writer, NEXT_SENTENCE "if ");
    say_condition(writer, condition, false);
    if (cheaper)
        say_discount(writer, amount);
    else
        say_other_amount(writer, varied);
    return true;
}

static bool offer_the_same_modes(const Term *a, const Term *b) {
    if (!a || !b || a->kind != TERM_CHOOSE || b->kind != TERM_CHOOSE || a->actor != b->actor ||
        a->condition || b->condition)
        return false;
    const Term *other = b->list;
    FOR_EACH (mode, a->list) {
        if (!other || !term_is_effect(sole_statement(mode) ? sole_statement(mode) : mode) ||
            !terms_alike(mode, other))
            return false;
        other = other->next;
    }
    return !other;
}

bool say_parallel_branches(Writer *writer, const Term *branching) {
    const Term *first = sole_statement(branching->body);
    const Term *second = sole_statement(branching->otherwise);
    if (!offer_the_same_modes(first, second))
        return say_with_variation(writer, branching->condition, first, second);
    say(writer, "resolve ");
    say_number_of_modes(writer, first);
    say(writer, " if ");
    say_condition(writer, branching->condition, false);
    say(writer, ", and otherwise ");
    say_number_of_modes(writer, second);
    say_modes(writer, first);
    return true;
}

// "Add 1 card to the top or bottom of R&D": the wordings differ in one plain word.
bool say_parallel_options(Writer *writer, const Term *either) {
    const Term *a = either->list;
    const Term *b = a->next;
    if (b->next || !term_is_effect(a) || !term_is_effect(b) || a->actor != b->actor || a->body ||
        b->body || a->word == b->word)
        return false;
    for (int i = 0; i < MAX_PARAMETERS; i++)
        if (!terms_alike(a->arguments[i], b->arguments[i]))
            return false;
    const char *own = a->word->english;
    const char *other = b->word->english;
    size_t word = 0;
    while (*own && strncmp(own + word, other + word, strcspn(own + word, " ") + 1) == 0 &&
           strchr(own + word, ' '))
        word += strcspn(own + word, " ") + 1;
    size_t end = word + strcspn(own + word, " ");
    if (!word || strchr("{[<", own[word]) ||
        !same_text(own + end, other + word + strcspn(other + word, " ")))
        return false;
    Text wording = {0};
    text_format(&wording, "%.*s or %s", (int)end, own, other + word);
    Word both = *a->word;
    Term effect = *a;
    both.english = wording.bytes;
    effect.word = &both;
    say_effect(writer, &effect);
    text_destroy(&wording);
    return true;
}

void open_with_rate(Writer *writer, const Term *things) {
    if (!things)
        return;
    say(writer, "for each ");
    say_counted(writer, things, SINGULAR);
    say(writer, ", ");
    writer->per = things;
}

void open_with_shared_rate(Writer *writer, const Term *effects) {
    const Term *things = NULL;
    FOR_EACH (effect, effects) {
        const Term *own = term_is_effect(effect) ? counted_by(writer, effect->arguments[0]) : NULL;
        if (!own || (things && !terms_alike(own, things)))
            return;
        things = own;
    }
    if (effects && effects->next && !writer->optional)
        open_with_rate(writer, things);
}
