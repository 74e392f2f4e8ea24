// Maps, obstacles and the queries on a level. y grows down.

#include "check.h"

enum { WATER = 1 << 1 };

static const es_point corners[] = {{0, 16}, {16, 0}, {16, 16}};
static es_outline slope;
static const es_shape ramp[] = {ES_POLYGON(&slope)};
static const es_shape tree[] = {ES_AABB(7, 4, 9, 16), ES_CIRCLE(8, 0, 5)};
static const es_tile tiles[] = {
    {0},
    {.flags = ES_SOLID},
    {.shapes = ramp, .shape_count = 1},
    {.flags = ES_SOLID, .one_way = {0, -1}},
    {.flags = ES_SOLID, .layers = WATER},
    {.flags = ES_SOLID | ES_SENSOR},
    {.shapes = tree, .shape_count = 2},
};

static es_hit ray(const es_level *level, es_point origin, es_vector motion) {
    es_hit hit = {.outcome = 9};
    OK(es_cast_ray(level, origin, motion, &hit));
    return hit;
}

static void queries(void) {
    static const uint8_t entries[] = {0, 5, 0, 4, 0,
                                      1, 1, 1, 1, 1};
    static const es_tile_map map = ES_TILE_MAP(entries, 5, 2, 0, 0, 16, 16, tiles, 6, 0, 0, 0, 0, 100, 0);
    static const es_obstacle post = ES_OBSTACLE(ES_CIRCLE(40, 8, 3), 7, 0, 0, 0, 0);
    es_level level = ES_LEVEL(&map, 1, &post, 1);
    OK(es_verify_level(&level));

    es_hit hit = ray(&level, AT(20, 8), BY(0, 32));
    CHECK(hit.outcome == ES_HIT && hit.id == 106 && IS(hit.point, 20, 16) && IS(hit.stop, 0, 0));
    CHECK(to_fixed(&hit.time) == ES_TIME_END / 4 && IS(with_length(&hit.normal, 1), 0, -1) && hit.edge == ES_NO_EDGE);
    hit = ray(&level, AT(70, 20), BY(1, 1));
    CHECK(hit.outcome == ES_OVERLAPPING && hit.id == 109);
    CHECK(ray(&level, AT(20, 16), BY(0, -9)).outcome == ES_MISS);

    OK(es_cast_shape(&level, SHAPE(ES_AABB(20, 10, 24, 14)), BY(-6, 3), &hit));
    CHECK(hit.outcome == ES_HIT && IS(hit.stop, -4, 2) && IS(with_length(&hit.normal, 1), 0, -1));

    es_pierced pierced[2];
    size_t count;
    OK(es_pierce(&level, AT(0, 8), BY(96, 0), pierced, 2, &count));
    CHECK(count == 2 && pierced[0].id == 7 && IS(pierced[0].point, 37, 8));
    CHECK(pierced[1].id == 103 && to_fixed(&pierced[1].time) == ES_TIME_END / 2);
    GIVES(ES_CAPACITY, es_pierce(&level, AT(0, 8), BY(96, 0), pierced, 1, &count));
    CHECK(count == 2);

    bool yes;
    uint32_t ids[2];
    OK(es_has_overlap(&level, SHAPE(ES_AABB(12, 0, 20, 16)), &yes));
    CHECK(!yes);
    OK(es_has_overlap(&level, SHAPE(ES_POINT(16, 20)), &yes));
    CHECK(yes);
    OK(es_each_overlap(&level, SHAPE(ES_AABB(12, 0, 20, 17)), ids, 2, &count));
    CHECK(count == 2 && ids[0] == 105 && ids[1] == 106);
    GIVES(ES_CAPACITY, es_each_overlap(&level, SHAPE(ES_AABB(12, 0, 70, 17)), ids, 2, &count));
    CHECK(count == 7);

    es_nearest ground;
    OK(es_nearest_surface(&level, SHAPE(ES_POINT(17, 6)), 12, &ground));
    CHECK(ground.outcome == ES_HIT && ground.id == 106 && ground.closest.distance == 10);
    CHECK(IS(ground.closest.on_a, 17, 6) && IS(ground.closest.on_b, 17, 16) && ground.normal.y < 0);
    OK(es_nearest_surface(&level, SHAPE(ES_POINT(17, 6)), 9, &ground));
    CHECK(ground.outcome == ES_MISS);
    GIVES(ES_NEGATIVE_LENGTH, es_nearest_surface(&level, SHAPE(ES_POINT(17, 6)), -1, &ground));

    const es_vector legs[] = {{0, -20}, {18, 0}, {0, 20}};
    for (size_t leg_count = 0; leg_count <= 3; leg_count++) {
        OK(es_each_sensor(&level, SHAPE(ES_AABB(0, 2, 4, 6)), legs, leg_count, ids, 2, &count));
        CHECK(leg_count < 3 ? count == 0 : count == 1 && ids[0] == 101);
    }

    for (level.ignored_layers = 0; level.ignored_layers < 4; level.ignored_layers++) {
        OK(es_has_line_of_sight(&level, AT(45, 8), AT(79, 8), &yes));
        CHECK(yes == (level.ignored_layers & WATER) >> 1);
        OK(es_has_line_of_sight(&level, AT(0, 8), AT(45, 8), &yes));
        CHECK(yes == (level.ignored_layers & 1));
    }
}

static void maps(void) {
    uint16_t entries[] = {0, 1, 999, 6};
    es_tile_map map = ES_TILE_MAP(entries, 4, 1, 0, 0, 16, 16, tiles, COUNT(tiles), 0, 0, 0, 0, 0, 0);
    es_level level = ES_LEVEL(&map, 1, NULL, 0);
    es_hit hit;
    CHECK(ray(&level, AT(1, 8), BY(46, 0)).id == 1);
    entries[1] = 0;
    CHECK(ray(&level, AT(1, 8), BY(46, 0)).outcome == ES_MISS);

    GIVES(ES_TILE_OVERHANGS, es_verify_level(&level));
    GIVES(ES_TILE_OVERHANGS, es_cast_ray(&level, AT(1, 8), BY(60, 0), &hit));
    map.reach = (es_aabb){{0, -5}, {16, 16}};
    OK(es_verify_level(&level));
    CHECK(IS(ray(&level, AT(0, -3), BY(99, 0)).point, 52, -3));

    map.flags = ES_SOLID_OUTSIDE;
    hit = ray(&level, AT(9, 8), BY(-99, 0));
    CHECK(hit.id == 4 && IS(hit.point, 0, 8));
    level.ignored_layers = 1;
    CHECK(ray(&level, AT(9, 8), BY(-99, 0)).outcome == ES_MISS);

    // Tile 0 need not be the empty one.
    map.tiles++, map.tile_count--, level.ignored_layers = 0;
    CHECK(ray(&level, AT(9, 8), BY(1, 0)).outcome == ES_OVERLAPPING);

    CHECK(ray(&(es_level){0}, AT(0, 0), BY(9, 9)).outcome == ES_MISS);
}

enum { COLUMNS = 9, ROWS = 7 };

typedef struct {
    es_obstacle items[2 * COLUMNS * ROWS];
    size_t count;
} obstacles;

static void show_all(void *context, const es_aabb *window, const es_visitor *visitor) {
    const obstacles *list = context;
    CHECK(window->min.x <= window->max.x && window->min.y <= window->max.y);
    for (size_t i = 0; i < list->count; i++) OK(es_show(visitor, &list->items[i]));
}

static void place(obstacles *list, const es_tile *tile, es_point corner, es_vector size, uint32_t id) {
    es_obstacle obstacle = ES_OBSTACLE(ES_AABB(0, 0, size.x, size.y), id, tile->one_way.x, tile->one_way.y,
                                       tile->layers, tile->flags & ES_SENSOR);
    for (size_t i = 0; i < (tile->flags & ES_SOLID ? 1 : tile->shape_count); i++) {
        if (tile->shapes) obstacle.shape = tile->shapes[i];
        OK(es_translate(&obstacle.shape, BY(corner.x, corner.y)));
        list->items[list->count++] = obstacle;
    }
}

// Ids are left out: where two cells tie, each source may name either.
static void compare(const es_level levels[4], es_point at, es_vector motion, int outcomes[3]) {
    const es_shape body = ES_AABB(at.x, at.y, at.x + 5, at.y + 7);
    struct {
        int32_t outcomes[3], times[2], distance;
        size_t overlaps, sensors;
    } answers[4];
    memset(answers, 0, sizeof answers);
    for (int i = 0; i < 4; i++) {
        es_hit hits[2] = {ray(&levels[i], at, motion)};
        es_nearest nearest;
        uint32_t ids[2 * COLUMNS * ROWS];
        OK(es_cast_shape(&levels[i], &body, motion, &hits[1]));
        OK(es_nearest_surface(&levels[i], &body, 20, &nearest));
        OK(es_each_overlap(&levels[i], &body, ids, COUNT(ids), &answers[i].overlaps));
        OK(es_each_sensor(&levels[i], &body, &motion, 1, ids, COUNT(ids), &answers[i].sensors));
        for (int k = 0; k < 2; k++) {
            answers[i].outcomes[k] = (int32_t)hits[k].outcome;
            answers[i].times[k] = hits[k].outcome == ES_HIT ? to_fixed(&hits[k].time) : 0;
        }
        answers[i].outcomes[2] = (int32_t)nearest.outcome;
        answers[i].distance = nearest.outcome == ES_HIT ? nearest.closest.distance : 0;
        CHECK(memcmp(&answers[i], &answers[0], sizeof *answers) == 0);
    }
    outcomes[answers[0].outcomes[0]]++;
}

// The kinds of map take different paths: cells of a power of two or not, with shapes and overhang or not.
static void a_map_is_its_shapes_placed_one_by_one(void) {
    int outcomes[3] = {0};
    for (int round = 0; round < 24; round++) {
        const es_point origin = {between(-99, 99), between(-99, 99)};
        const es_vector size = round % 2 ? BY(16, 32) : BY(17, 20);
        const int32_t last_tile = round % 3 == 0 ? 1 : round % 3 + 4, reach = last_tile == 6 ? -5 : 0;
        uint8_t narrow[COLUMNS * ROWS];
        uint16_t wide[COLUMNS * ROWS];
        obstacles list = {.count = 0};
        for (int32_t cell = 0; cell < COLUMNS * ROWS; cell++) {
            wide[cell] = narrow[cell] = (uint8_t)(between(0, 2) ? 0 : between(1, last_tile));
            es_point corner = {origin.x + cell % COLUMNS * size.x, origin.y + cell / COLUMNS * size.y};
            place(&list, &tiles[narrow[cell]], corner, size, (uint32_t)cell);
        }
        const es_tile_map both[] = {
            ES_TILE_MAP(narrow, COLUMNS, ROWS, origin.x, origin.y, size.x, size.y, tiles, 7, 0, reach, 0, 0, 0, 0),
            ES_TILE_MAP(wide, COLUMNS, ROWS, origin.x, origin.y, size.x, size.y, tiles, 7, 0, reach, 0, 0, 0, 0),
        };
        es_level levels[] = {
            ES_LEVEL(NULL, 0, list.items, list.count),
            ES_LEVEL(&both[0], 1, NULL, 0),
            ES_LEVEL(&both[1], 1, NULL, 0),
            {.visit = show_all, .context = &list},
        };
        for (int i = 0; i < 4; i++) levels[i].ignored_layers = round % 4 < 2 ? 0 : WATER;
        for (int i = 0; i < 60; i++) {
            es_point at = {origin.x + between(-20, 170), origin.y + between(-20, 200)};
            compare(levels, at, BY(between(-60, 60), between(-60, 60)), outcomes);
        }
    }
    CHECK(outcomes[ES_MISS] > 100 && outcomes[ES_HIT] > 100 && outcomes[ES_OVERLAPPING] > 100);
}

void test_levels(void) {
    OK(es_polygon_init(&slope, corners, 3));
    queries();
    maps();
    a_map_is_its_shapes_placed_one_by_one();
}
