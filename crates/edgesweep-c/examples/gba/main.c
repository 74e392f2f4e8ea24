// Walk and jump to the yellow post. The level is in ROM, as the baker wrote it. y grows down.

#include "hill.h"
#include "screen.h"

enum { RUN = 3 * PIXEL / 2, JUMP = -4 * PIXEL, GRAVITY = PIXEL / 4 };

// `boards/run play` stops at the second line.
static void finish(const char *message, bool has_won) {
    log_line(message);
    log_line(has_won ? "exit 0" : "exit 1");
    for (;;) next_frame();
}

static void must(es_status status) {
    if (status != ES_OK) finish(es_status_name(status), false);
}

int main(void) {
    const es_level *level = &baked_hill_level;
    es_shape hero = ES_AABB(-4 * PIXEL, -16 * PIXEL, 4 * PIXEL, 0);
    es_slide slide = {0};
    show_map(baked_hill_ground);
    show_sprite(GOAL, baked_hill_goal.a);
    must(es_verify_level(level));
    must(es_translate(&hero, (es_vector){baked_hill_start.x, baked_hill_start.y}));

    for (;;) {
        const uint16_t keys = next_frame();
        show_sprite(HERO, hero.a);

        // Slopes up to 1 in 1 are floors, and a hero who is on one follows it down.
        const bool is_grounded = slide.floor.surface == ES_FLOOR;
        const es_slide_rules rules = {
            .up = {0, -1},
            .rise = 1,
            .run = 1,
            .snap = {0, is_grounded ? 2 * PIXEL : 0},
            .flags = keys & KEY_DOWN ? ES_DROP_THROUGH : 0,
        };
        const es_vector velocity = {
            keys & KEY_RIGHT ? RUN : keys & KEY_LEFT ? -RUN : 0,
            is_grounded && keys & KEY_A ? JUMP : slide.velocity.y + GRAVITY,
        };
        must(es_move_and_slide(level, &hero, velocity, &rules, &slide));

        uint32_t sensor;
        size_t count;
        must(es_each_sensor(level, &hero, slide.legs, slide.leg_count, &sensor, 1, &count));
        if (count == 1 && sensor == BAKED_HILL_GOAL_ID) finish("reached the goal", true);

        bool is_buried;
        must(es_translate(&hero, slide.offset));
        must(es_has_overlap(level, &hero, &is_buried));
        if (is_buried) finish("the hero is in a wall", false);
    }
}
