// The effects that the compiler adds on its own: checkpoints, uses and lingering abilities.
#include "engine/abilities/host.h"
#include "engine/procedures/edits/edits.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { ABILITY, DURATION, AMOUNT, CAPTURED, UNTIL = CAPTURED + MAX_CAPTURED }; // LINGER's values.

bool possible_always(const Deed *deed) {
    (void)deed;
    return true;
}

static bool breach_is_imminent(const Game *game) {
    for (int i = 0; i < game->proposal_count; i++)
        if (game->proposals[i].event == EVENT_BREACH && game->proposals[i].marks & IMMINENT)
            return true;
    return false;
}

// A paid ability has been used once its cost is paid (9.1.6a).
static void note_paid(Table *table, Resolution *resolution) {
    if (resolution->used)
        return;
    resolution->used = true;
    Occurrence use = use_of(table, &resolution->instance);
    if (object_live(table->game, resolution->instance.source))
        use.detail &= (uint8_t)~THIRD_SWITCH; // It was paid for another way (1.19.4b).
    raise_event(table, use);
}

void effect_checkpoint(const Deed *deed) {
    if (deed->host->resolution &&
        ability_of(deed->table, deed->host->instance)->flags & ABILITY_HAS_COST)
        note_paid(deed->table, deed->host->resolution); // The first follows its cost.
    if (deed->game->lingering_count && !breach_is_imminent(deed->game))
        lingering_expire(deed->table, FOR_THE_COMING_BREACH); // It never came.
    checkpoint(deed->table);
}

void effect_result(const Deed *deed) {
    deed->game->result = deed->arguments[0];
}

void effect_mark_used(const Deed *deed) {
    history_mark_used(deed->table, deed->host->instance);
}

static bool changes_strength(const Ability *ability) {
    return ability->kind == ABILITY_STATIC &&
           (ability->hooks | ability->own_hooks) & HOOK(STATIC_STRENGTH);
}

// With no run, a change of strength for the run lasts for the encounter (3.4.4a, 3.9.5c). With no
// encounter, one for the encounter lasts only if a card prolongs it (9.9.9a).
static Duration duration_now(const Deed *deed, const Ability *ability, Duration duration) {
    Game *game = deed->game;
    if (!changes_strength(ability))
        return duration;
    if (duration == FOR_THIS_RUN && game->run.phase == IW_NO_RUN)
        return FOR_THIS_ENCOUNTER;
    if (duration != FOR_THIS_ENCOUNTER || game->encounter_count || !source_card(deed))
        return duration;
    bool may_come_to_be = game->run.phase != IW_NO_RUN &&
                          heard(deed->table, ABILITY_TRIGGER, HOOK(EVENT_STRENGTH_INCREASES), NULL);
    return may_come_to_be || card_static(deed->table, STATIC_PROLONG, source_card(deed)) > 0
               ? PROLONGED
               : duration;
}

// For an ability that will end others to share with them.
static uint16_t unused_mark(const Game *game) {
    uint16_t mark = 1;
    for (int i = 0; i < game->lingering_count; i++)
        if (game->lingering[i].until == mark)
            mark++, i = -1;
    return mark;
}

static void raise_increases(Table *table, const Instance *boost) {
    for (ZoneSet zones = BIT(ZONE_ICE) | BIT(ZONE_RIG); zones; zones &= zones - 1) {
        FOR_EACH_CARD (card, table->game, __builtin_ctz(zones)) {
            Occurrence about = about_card(STATIC_STRENGTH, card->owner, card);
            bool reached =
                ability_of(table, boost)->hooks || same_object(boost->source, about.card);
            if (reached && evaluate_guard(table, boost, &about))
                raise_event(table, about_card(EVENT_STRENGTH_INCREASES, card->owner, card));
        }
    }
}

void effect_linger(const Deed *deed) {
    const Value *arguments = deed->arguments;
    const IwPool *pool = deed->table->pool;
    if (arguments[ABILITY] < 0 || arguments[ABILITY] >= pool->ability_count ||
        pool->abilities[arguments[ABILITY]].kind >= ABILITY_PAID || arguments[DURATION] < 0 ||
        arguments[DURATION] >= DURATION_COUNT)
        return;
    const Ability *ability = &pool->abilities[arguments[ABILITY]];
    Duration duration = duration_now(deed, ability, (Duration)arguments[DURATION]);
    Instance instance = {deed->host->instance->source,
                         {arguments[CAPTURED], arguments[CAPTURED + 1]},
                         (AbilityId)arguments[ABILITY]};
    if (changes_strength(ability) && ability->operation == CHANGES_BY && arguments[AMOUNT] > 0 &&
        (deed->game->heard[ABILITY_TRIGGER] | deed->game->recalled) &
            HOOK(EVENT_STRENGTH_INCREASES))
        raise_increases(deed->table, &instance);
    if (duration <= FOR_THIS_GAME && !period_is_in_progress(deed->game, (Period)duration))
        return; // 9.10.4, 9.6.13d
    uint16_t until =
        ability->flags & ABILITY_ENDS_OTHERS ? unused_mark(deed->game) : (uint16_t)arguments[UNTIL];
    Lingering *added =
        lingering_add(deed->table, &instance, clamp_amount(arguments[AMOUNT]), duration, until);
    deed->game->result = added ? added->until : 0;
    if (added && ability->kind == ABILITY_STATIC && ability->hooks & HOOK(STATIC_COPIES))
        graft_subroutines(deed->table, added);
    else if (added && ability->kind == ABILITY_REPLACEMENT &&
             deed->host->occurrence->marks & IMMINENT &&
             ability_of(deed->table, deed->host->instance)->kind == ABILITY_INTERRUPT)
        replace_at_once(deed->table, added, deed->host->occurrence);
}

void effect_by_hand(const Deed *deed) {
    resolve_draft(deed->table, deed->actor, deed->host->instance->source,
                  (StringId)deed->arguments[0]);
}
