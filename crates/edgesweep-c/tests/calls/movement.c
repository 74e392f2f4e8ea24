// Each rule of a slide, and each part of its result. y grows up.

#include "check.h"

#define BLOCK(min_x, min_y, max_x, max_y, id) ES_OBSTACLE(ES_AABB(min_x, min_y, max_x, max_y), id, 0, 0, 0, 0)
#define AMONG(...) (&(es_level)ES_LEVEL(NULL, 0, ((es_obstacle[]){__VA_ARGS__}), COUNT(((es_obstacle[]){__VA_ARGS__}))))
#define RULES(...) (&(es_slide_rules){__VA_ARGS__})
#define FLOORS .up = {0, 1}, .rise = 1, .run = 1

static const es_shape hero = ES_AABB(0, 0, 8, 16);

// All three calls must agree.
static es_slide slide(const es_level *level, es_vector motion, const es_slide_rules *rules) {
    es_slide slides[3];
    es_impact impacts[8];
    size_t count;
    memset(slides, 0, sizeof slides);
    OK(es_move_and_slide(level, &hero, motion, rules, &slides[0]));
    OK(es_move_and_slide_aabb(level, &(es_aabb){hero.a, hero.b}, motion, rules, &slides[1]));
    OK(es_move_and_slide_with(level, &hero, motion, rules, &slides[2], impacts, 8, &count));
    CHECK(memcmp(&slides[0], &slides[1], sizeof *slides) == 0 && memcmp(&slides[0], &slides[2], sizeof *slides) == 0);
    es_vector sum = {0, 0};
    for (uint32_t leg = 0; leg < slides->leg_count; leg++) sum = BY(sum.x + slides->legs[leg].x, sum.y + slides->legs[leg].y);
    CHECK(IS(sum, slides->offset.x, slides->offset.y));
    return slides[0];
}

static void surfaces(void) {
    const es_level *room = AMONG(BLOCK(-50, -9, 50, -2, 1), BLOCK(20, -50, 30, 50, 2), BLOCK(-50, 20, 50, 30, 3));
    es_slide it = slide(room, BY(30, -10), RULES(FLOORS));
    CHECK(IS(it.offset, 12, -2) && IS(it.velocity, 0, 0) && it.leg_count == 2);
    CHECK(it.floor.surface == ES_FLOOR && it.floor.id == 1 && it.floor.normal.y > 0);
    CHECK(it.wall.surface == ES_WALL && it.wall.id == 2 && it.ceiling.surface == ES_NO_SURFACE);
    CHECK(!it.was_pushed_out && !it.is_stuck && !it.is_crushed && !it.reached_limit);
    it = slide(room, BY(3, 9), RULES(FLOORS));
    CHECK(it.ceiling.surface == ES_CEILING && it.ceiling.id == 3 && IS(it.velocity, 3, 0));
    it = slide(room, BY(3, -9), RULES(0));
    CHECK(it.floor.surface == ES_NO_SURFACE && it.wall.id == 1);
    CHECK(IS(slide(room, BY(3, 0), RULES(FLOORS, .snap = {0, -3})).offset, 3, -2));
    it = slide(room, BY(24, 4), RULES(.flags = ES_BOUNCE, .restitution = {3, 4}, .friction = {1, 2}));
    CHECK(IS(it.velocity, -18, 2));

    const es_level *ramp = AMONG({.shape = ES_SEGMENT(-12, -12, 48, 18)});
    CHECK(slide(ramp, BY(0, -9), RULES(.up = {0, 1}, .rise = 1, .run = 2)).floor.surface == ES_FLOOR);
    CHECK(slide(ramp, BY(0, -9), RULES(.up = {0, 1}, .rise = 1, .run = 3)).floor.surface == ES_NO_SURFACE);
}

static void forgiveness(void) {
    const es_level *kerb = AMONG(BLOCK(-50, -9, 50, 0, 1), BLOCK(9, 0, 50, 2, 2));
    CHECK(IS(slide(kerb, BY(3, -1), RULES(FLOORS)).offset, 1, 0));
    CHECK(IS(slide(kerb, BY(3, -1), RULES(FLOORS, .step = {0, 2})).offset, 3, 2));

    const es_level *jamb = AMONG(BLOCK(6, 18, 30, 28, 1));
    CHECK(IS(slide(jamb, BY(0, 5), RULES(0)).offset, 0, 2));
    CHECK(IS(slide(jamb, BY(0, 5), RULES(.slip = 3)).offset, -2, 5));

    const es_level *roof = AMONG({.shape = ES_SEGMENT(-40, 40, 48, -4)});
    CHECK(slide(roof, BY(0, 20), RULES(FLOORS)).offset.x < 0);
    CHECK(slide(roof, BY(0, 20), RULES(FLOORS, .flags = ES_STOP_AT_CEILINGS)).offset.x == 0);

    const es_level *wedge = AMONG({.shape = ES_SEGMENT(4, -16, -8, 32)}, {.shape = ES_SEGMENT(4, -16, 16, 32)});
    CHECK(slide(wedge, BY(0, -3), RULES(FLOORS)).floor.surface == ES_NO_SURFACE);
    CHECK(slide(wedge, BY(0, -3), RULES(FLOORS, .flags = ES_STAND_IN_WEDGES)).floor.surface == ES_FLOOR);

    const es_level *deck = AMONG({.shape = ES_AABB(-9, -4, 20, -1), .one_way = {0, 1}});
    CHECK(slide(deck, BY(0, -9), RULES(FLOORS)).offset.y == -1);
    CHECK(slide(deck, BY(0, -9), RULES(FLOORS, .flags = ES_DROP_THROUGH)).offset.y == -9);
}

static void overlaps_and_moving_obstacles(void) {
    es_slide it = slide(AMONG(BLOCK(7, -50, 30, 50, 1)), BY(0, 0), RULES(0));
    CHECK(it.was_pushed_out && !it.is_stuck && IS(it.offset, -1, 0));
    it = slide(AMONG(BLOCK(-900, -900, 900, 900, 1)), BY(1, 0), RULES(0));
    CHECK(it.is_stuck && !it.is_crushed);

    // It has passed right over the body, and ends far from it.
    const es_obstacle ram = {.shape = ES_AABB(90, -9, 100, 30), .id = 4, .motion = {110, 0}};
    CHECK(IS(slide(AMONG(ram), BY(0, 0), RULES(0)).offset, 100, 0));
    const es_level *press = AMONG(ram, BLOCK(103, -900, 900, 900, 5));
    es_impact impacts[8];
    size_t count, crushers = 0;
    OK(es_move_and_slide_with(press, &hero, BY(0, 0), RULES(0), &it, impacts, 8, &count));
    while (count--) crushers |= (size_t)impacts[count].is_crushing << impacts[count].hit.id;
    CHECK(it.is_stuck && it.is_crushed && crushers == (1 << 4 | 1 << 5));
}

static void impacts(void) {
    const es_level *pair = AMONG(BLOCK(-15, 20, 1, 36, 1), BLOCK(1, 20, 17, 36, 2));
    es_impact struck[2];
    es_slide it;
    size_t count;
    OK(es_move_and_slide_with(pair, &hero, BY(0, 6), RULES(FLOORS), &it, struck, 2, &count));
    CHECK(count == 2 && struck[0].hit.id == 1 && struck[1].hit.id == 2 && struck[1].hit.surface == ES_CEILING);
    CHECK(struck[1].point.y == 20 && struck[1].speed == 6 && !struck[1].is_crushing);
    it.offset.y = 0;
    GIVES(ES_CAPACITY, es_move_and_slide_with(pair, &hero, BY(0, 6), RULES(FLOORS), &it, NULL, 0, &count));
    CHECK(count == 2 && it.offset.y == 4);
}

static void bad_rules(void) {
    const es_level empty = {0};
    es_slide it;
    GIVES(ES_NOT_SOLID, es_move_and_slide(&empty, SHAPE(ES_POINT(0, 0)), BY(1, 1), RULES(0), &it));
    GIVES(ES_OUT_OF_RANGE, es_move_and_slide(&empty, &hero, BY(INT32_MAX, 0), RULES(0), &it));
    GIVES(ES_NEGATIVE_LENGTH, es_move_and_slide(&empty, &hero, BY(1, 1), RULES(.slip = -1), &it));
    GIVES(ES_ZERO_DENOMINATOR, es_move_and_slide(&empty, &hero, BY(1, 1), RULES(.flags = ES_BOUNCE, .restitution = {1, 0}), &it));
    GIVES(ES_OUT_OF_RANGE, es_move_and_slide(&empty, &hero, BY(1, 1), RULES(.flags = ES_BOUNCE, .restitution = {3, 2}), &it));
    // A share that is left blank is none.
    OK(es_move_and_slide(&empty, &hero, BY(1, 1), RULES(.flags = ES_BOUNCE, .restitution = {1, 2}), &it));
}

// Among boxes it gives the general call's answers, and it refuses all else.
static void blocks(void) {
    static const es_shape shapes[] = {ES_AABB(0, 9, 16, 16), ES_CIRCLE(8, 8, 4)};
    static const es_tile tiles[] = {
        {0},
        {.flags = ES_SOLID},
        {.shapes = &shapes[0], .shape_count = 1, .one_way = {0, 1}},
        {.shapes = &shapes[1], .shape_count = 1},
    };
    uint8_t entries[8 * 8];
    const es_tile_map map = ES_TILE_MAP(entries, 8, 8, -64, -64, 16, 16, tiles, 4, 0, 0, 0, 0, 9, ES_SOLID_OUTSIDE);
    const es_level level = ES_LEVEL(&map, 1, &(es_obstacle)BLOCK(11, -30, 14, 30, 1), 1);
    const es_aabb body = {hero.a, hero.b};
    es_slide it;
    int hits = 0;
    for (int round = 0; round < 500; round++) {
        for (size_t i = 0; i < COUNT(entries); i++) entries[i] = (uint8_t)(between(0, 2) ? 0 : between(1, 2));
        const es_vector motion = {between(-70, 70), between(-70, 70)};
        const es_slide_rules *rules = round % 2 ? RULES(0) : RULES(FLOORS, .snap = {0, -3});
        es_slide wanted;
        memset(&it, 0, sizeof it), memset(&wanted, 0, sizeof wanted);
        OK(es_move_and_slide(&level, &hero, motion, rules, &wanted));
        OK(es_move_and_slide_blocks(&level, &body, motion, rules, &it));
        CHECK(memcmp(&it, &wanted, sizeof it) == 0);
        hits += it.wall.surface == ES_WALL;
    }
    CHECK(hits > 100);

    memset(entries, 3, sizeof entries);
    const es_level *refused[] = {
        &level,
        AMONG({.shape = ES_SEGMENT(9, 0, 12, 9)}),
        AMONG({.shape = ES_AABB(9, 0, 12, 9), .motion = {1, 0}}),
    };
    const es_slide_rules others[] = {{.step = {0, 1}}, {.slip = 1}, {.flags = ES_BOUNCE}};
    for (int i = 0; i < 3; i++) {
        GIVES(ES_BAD_KIND, es_move_and_slide_blocks(refused[i], &body, BY(5, 0), RULES(0), &it));
        GIVES(ES_BAD_KIND, es_move_and_slide_blocks(&(es_level){0}, &body, BY(5, 0), &others[i], &it));
    }
}

void test_movement(void) {
    blocks();
    surfaces();
    forgiveness();
    overlaps_and_moving_obstacles();
    impacts();
    bad_rules();
}
