// Effects that put cards into play, or move them within it.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"

Terms terms_of(Effect effect, const Deed *deed) {
    const Value *arguments = deed->arguments;
    if (effect == EFFECT_PLAY)
        return (Terms){.by_ability = true, .optional = !deed->as_cost, .then_remove = arguments[1]};
    Terms terms = {.discount = (int16_t)amount_at(deed, 1),
                   .by_ability = true,
                   .optional = !deed->as_cost,
                   .then_rez = effect == EFFECT_INSTALL_AND_REZ};
    if (arguments[2])
        terms.waiver = terms.then_rez ? WAIVE_CREDITS : WAIVE_ALL;
    if (effect == EFFECT_INSTALL) {
        terms.inward_of = as_object(arguments[3]);
        terms.servers = (uint8_t)arguments[4];
    }
    return terms;
}

static void install(Effect effect, const Deed *deed) {
    Terms terms = terms_of(effect, deed);
    if (deed_is_possible(effect, deed))
        begin_install(deed->table, card_at(deed, 0), &terms);
    else
        lingering_expire(deed->table, FOR_THE_COMING_INSTALL);
}

void effect_install(const Deed *deed) {
    install(EFFECT_INSTALL, deed);
}

void effect_install_and_rez(const Deed *deed) {
    install(EFFECT_INSTALL_AND_REZ, deed);
}

void effect_rez(const Deed *deed) {
    Terms terms = terms_of(EFFECT_REZ, deed);
    if (deed_is_possible(EFFECT_REZ, deed))
        begin_rez(deed->table, card_at(deed, 0), &terms);
}

void effect_play(const Deed *deed) {
    Terms terms = terms_of(EFFECT_PLAY, deed);
    if (deed_is_possible(EFFECT_PLAY, deed))
        begin_play(deed->table, card_at(deed, 0), &terms);
}

void effect_swap(const Deed *deed) {
    if (group_size(deed->game, deed->arguments[0]) != 2)
        return;
    Card *first = group_card(deed->game, deed->arguments[0], 0);
    Card *second = group_card(deed->game, deed->arguments[0], 1);
    if (first && second && can_swap_ice(first, second))
        swap_ice(deed->table, deed->actor, first, second);
}

void effect_swap_with(const Deed *deed) {
    if (deed_is_possible(EFFECT_SWAP_WITH, deed))
        swap_ice(deed->table, deed->actor, card_at(deed, 0), card_at(deed, 1));
}

void effect_move(const Deed *deed) {
    if (deed->arguments[1] && deed_is_possible(EFFECT_MOVE, deed))
        move_upgrade(deed->table, card_at(deed, 0), (Server)deed->arguments[1]);
}
