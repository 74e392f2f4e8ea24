// Answers the queries that main.rs wrote, in the same form, from the levels as they are baked for C.
// It is both C99 and C++17.

#include <assert.h>
#include <stdio.h>

#include "../v1/farm.h"
#include "../v1/yard.h"
#include "city.h"
#include "names.h"

static void cast(const es_level *level, es_point start, es_vector motion) {
    es_hit hit;
    es_vector normal;
    assert(es_cast_ray(level, start, motion, &hit) == ES_OK);
    printf(" %u", (unsigned)hit.outcome);
    if (hit.outcome == ES_HIT) {
        assert(es_direction_with_length(&hit.normal, 1 << 16, &normal) == ES_OK);
        printf(" %d %d %d %d", hit.point.x, hit.point.y, normal.x, normal.y);
    }
    if (hit.outcome != ES_MISS) printf(" %u", (unsigned)hit.id);
}

static void move(const es_level *level, int kind, es_point start, es_vector motion) {
    static es_slide_rules from_above, with_floors;
    const es_shape box = ES_AABB(start.x, start.y, start.x + 1536, start.y + 2560);
    const es_shape ball = ES_CIRCLE(start.x, start.y, 1024);
    es_slide slide;
    const es_surface_hit *hits[] = {&slide.floor, &slide.wall, &slide.ceiling};
    with_floors.up.y = -256;
    with_floors.rise = with_floors.run = 1;
    assert(es_move_and_slide(level, kind % 2 ? &box : &ball, motion, kind > 2 ? &with_floors : &from_above,
                             &slide) == ES_OK);
    printf(" %d %d %d %d", slide.offset.x, slide.offset.y, slide.velocity.x, slide.velocity.y);
    printf(" %d %d", slide.was_pushed_out, slide.is_stuck);
    for (int i = 0; i < 3; i++) printf(" %d", hits[i]->surface != ES_NO_SURFACE);
    for (int i = 0; i < 3; i++) {
        if (hits[i]->surface != ES_NO_SURFACE) printf(" %u", (unsigned)hits[i]->id);
    }
}

static void check_constants(void) {
    es_point home;
    assert(baked_farm_from_degrees(85390000, 473895000, &home));
    assert(home.x == baked_farm_home.x && home.y == baked_farm_home.y);
    assert(!baked_farm_from_degrees(INT32_MIN, INT32_MIN, &home));
    assert(baked_yard_spawn.x == 8 * 256 && BAKED_YARD_DOOR_ID == 4 && baked_yard_ground->columns == 12);
    assert(baked_city_player_start.x == 375 * 256 && baked_names_int.x == 8);
    assert(es_verify(&baked_farm_field) == ES_OK && es_verify(&baked_yard_pond) == ES_OK);
}

int main(void) {
    const es_level *levels[] = {&baked_city_level, &baked_yard_level, &baked_farm_level};
    int level, kind;
    es_point start;
    es_vector motion;
    check_constants();
    while (scanf("%d %d %d %d %d %d:%*[^\n]", &level, &kind, &start.x, &start.y, &motion.x, &motion.y) == 6) {
        printf("%d %d %d %d %d %d:", level, kind, start.x, start.y, motion.x, motion.y);
        if (kind == 0) {
            cast(levels[level], start, motion);
        } else {
            move(levels[level], kind, start, motion);
        }
        printf("\n");
    }
    return 0;
}
