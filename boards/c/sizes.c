// The programs of footprint/src/bin, in C. Each function is linked alone, as the entry point, so it
// has inputs that the compiler cannot see, and its figure holds no start-up code.

#include "edgesweep.h"

typedef struct {
    es_point points[2];
    es_segment segments[2];
    es_aabb boxes[2];
    es_circle circles[2];
    es_outline polygons[2];
    es_shape shapes[2];
    es_point vertices[2][32];
    es_vector motion;
    es_level level;
    es_slide_rules rules;

    bool yes;
    es_intersection intersection;
    es_vector push;
    es_closest closest;
    es_hit hit;
    es_slide slide;
} stage;

// As in Rust, a query is called from two places.
#define TWICE(call) \
    { enum { A, B }; it->yes &= call == ES_OK; } \
    { enum { B, A }; it->yes &= call == ES_OK; } (void)0

void c_segment(stage *it) { es_intersects_segments(&it->segments[0], &it->segments[1], &it->yes); }

void c_crossing(stage *it) { es_segment_intersection(&it->segments[0], &it->segments[1], &it->intersection); }

void c_hit_polygons(stage *it) {
    if (es_polygon_init(&it->polygons[0], it->vertices[0], 32) == ES_OK &&
        es_polygon_init(&it->polygons[1], it->vertices[1], 32) == ES_OK &&
        es_outline_translate(&it->polygons[1], it->motion) == ES_OK) {
        TWICE(es_intersects_polygons(&it->polygons[A], &it->polygons[B], &it->yes));
    }
}

void c_nearest(stage *it) { TWICE(es_closest_points_point_polygon(it->points[A], &it->polygons[B], &it->closest)); }

void c_push_boxes(stage *it) { TWICE(es_push_out_aabbs(&it->boxes[A], &it->boxes[B], &it->push)); }

void c_push_circles(stage *it) { TWICE(es_push_out_circles(&it->circles[A], &it->circles[B], &it->push)); }

void c_push_polygons(stage *it) { TWICE(es_push_out_polygons(&it->polygons[A], &it->polygons[B], &it->push)); }

void c_ray_box(stage *it) { TWICE(es_first_touch_point_aabb(it->points[A], it->motion, &it->boxes[B], &it->hit)); }

void c_ray_polygon(stage *it) {
    TWICE(es_first_touch_point_polygon(it->points[A], it->motion, &it->polygons[B], &it->hit));
}

void c_cast_circle(stage *it) {
    TWICE(es_first_overlap_circle_polygon(&it->circles[A], it->motion, &it->polygons[B], &it->hit));
}

void c_cast_polygons(stage *it) {
    TWICE(es_first_overlap_polygons(&it->polygons[A], it->motion, &it->polygons[B], &it->hit));
}

void c_slide(stage *it) {
    TWICE(es_move_and_slide_blocks(&it->level, &it->boxes[A], it->motion, &it->rules, &it->slide));
}

void c_shapes(stage *it) { TWICE(es_intersects(&it->shapes[A], &it->shapes[B], &it->yes)); }
