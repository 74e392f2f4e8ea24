// The C side of `boards/run bench c`. The firmware sets a scene, measures one `call_` function, and
// compares what a `read_` function gives with Rust's answer.

#include "edgesweep.h"

enum { PIXEL = 1 << 16, TILE = 8 * PIXEL };

typedef struct {
    es_point point;
    es_segment segment;
    es_aabb box;
    es_circle circle;
    es_outline octagon;
    es_shape shape;
} body;

static body a, b;
static es_vector motion;
static es_tile_map map;
static es_level level;
static es_slide_rules rules;

static es_status status;
static bool yes;
static es_vector push;
static es_closest closest;
static es_hit hit;
static es_slide slide;

// A typed call gets an outline that has been moved, and a tagged one a shape that has.
void c_set_body(bool is_second, es_kind kind, const es_circle *circle, const es_aabb *box,
                const es_point octagon[8]) {
    static es_outline models[2];
    body *it = is_second ? &b : &a;
    es_outline *model = &models[is_second];
    es_point at = circle->center;
    es_polygon_init(model, octagon, 8);
    *it = (body){.point = at, .box = *box, .circle = *circle, .octagon = *model};
    es_outline_translate(&it->octagon, (es_vector){at.x, at.y});
    it->shape = (es_shape){kind, kind == ES_KIND_AABB ? box->min : at, box->max, circle->radius, model, 1};
}

void c_set_segments(const es_segment segments[2]) {
    a.segment = segments[0];
    b.segment = segments[1];
}

void c_set_motion(const es_vector *it) { motion = *it; }

void c_set_mover(const es_aabb *box) {
    a.box = *box;
    a.point = box->min;
}

// The tiles and the rules are those of src/levels.rs.
void c_set_level(const uint8_t *entries, uint32_t columns, uint32_t rows, bool has_floors) {
    static const es_point corners[2][3] = {
        {{0, TILE}, {TILE, 0}, {TILE, TILE}},
        {{0, 0}, {TILE, TILE}, {0, TILE}},
    };
    static const es_outline outlines[] = {
        ES_BAKED_POLYGON(corners[0], 3, NULL, 0, 0, 1, 0, 0, TILE, TILE),
        ES_BAKED_POLYGON(corners[1], 3, NULL, 0, 0, 1, 0, 0, TILE, TILE),
    };
    static const es_shape slopes[] = {ES_POLYGON(&outlines[0]), ES_POLYGON(&outlines[1])};
    static const es_tile tiles[] = {
        {0},
        {.flags = ES_SOLID},
        {.shapes = &slopes[0], .shape_count = 1},
        {.shapes = &slopes[1], .shape_count = 1},
    };
    map = (es_tile_map)ES_TILE_MAP(entries, columns, rows, 0, 0, TILE, TILE, tiles, 4, 0, 0, 0, 0, 0, 0);
    level = (es_level)ES_LEVEL(&map, 1, NULL, 0);
    rules = (es_slide_rules){0};
    if (has_floors) {
        rules = (es_slide_rules){.up = {0, -PIXEL}, .rise = 1, .run = 1, .snap = {0, 2 * PIXEL}};
    }
}

#define CALL(name, call) \
    void c_call_##name(void) { status = call; }

CALL(segments, es_intersects_segments(&a.segment, &b.segment, &yes))
CALL(hit_polygons, es_intersects_polygons(&a.octagon, &b.octagon, &yes))
CALL(push_boxes, es_push_out_aabbs(&a.box, &b.box, &push))
CALL(push_circles, es_push_out_circles(&a.circle, &b.circle, &push))
CALL(push_polygons, es_push_out_polygons(&a.octagon, &b.octagon, &push))
CALL(ray_box, es_first_touch_point_aabb(a.point, motion, &b.box, &hit))
CALL(ray_polygon, es_first_touch_point_polygon(a.point, motion, &b.octagon, &hit))
CALL(cast_circle, es_first_overlap_circle_polygon(&a.circle, motion, &b.octagon, &hit))
CALL(cast_polygons, es_first_overlap_polygons(&a.octagon, motion, &b.octagon, &hit))
CALL(nearest, es_closest_points_point_polygon(a.point, &b.octagon, &closest))
CALL(hit, es_intersects(&a.shape, &b.shape, &yes))
CALL(push, es_push_out(&a.shape, &b.shape, &push))
CALL(cast, es_first_touch(&a.shape, motion, &b.shape, &hit))
CALL(distance, es_closest_points(&a.shape, &b.shape, &closest))
CALL(slide, es_move_and_slide_aabb(&level, &a.box, motion, &rules, &slide))
CALL(ray_level, es_cast_ray(&level, a.point, motion, &hit))

typedef struct {
    int32_t numbers[5];
} answer;

es_status c_status(void) { return status; }

answer c_read_yes(void) { return (answer){{yes}}; }

answer c_read_push(void) { return (answer){{push.x, push.y}}; }

answer c_read_closest(void) {
    return (answer){{closest.distance, closest.on_a.x, closest.on_a.y, closest.on_b.x, closest.on_b.y}};
}

answer c_read_hit(void) {
    es_vector normal = {0, 0};
    if (hit.outcome != ES_HIT) return (answer){{0}};
    es_direction_with_length(&hit.normal, PIXEL, &normal);
    return (answer){{hit.point.x, hit.point.y, normal.x, normal.y, hit.stop.x ^ hit.stop.y ^ (int32_t)hit.id}};
}

answer c_read_slide(void) {
    bool is_on_a_floor = slide.floor.surface == ES_FLOOR;
    return (answer){{slide.offset.x, slide.offset.y, slide.velocity.x, slide.velocity.y, is_on_a_floor}};
}
