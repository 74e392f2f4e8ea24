// Version 1 of the header: its constants, layouts and calls. Every later header must compile this, on
// a 32-bit target and on a 64-bit one. Add to it, and change nothing.

#include "edgesweep.h"

#define HOLDS(name, condition) extern char name##_has_changed[(condition) ? 1 : -1]
#define ON_THIS_TARGET(narrow, wide) (sizeof(void *) == 4 ? narrow : wide)

#define VALUE(name, value) HOLDS(name##_value, name == value)
#define STRUCT(type, narrow, wide) HOLDS(type, sizeof(type) == ON_THIS_TARGET(narrow, wide))
// A pointer of another type draws a warning, which fails the check.
#define FIELD(type, field, field_type, narrow, wide) \
    HOLDS(type##_##field, offsetof(type, field) == ON_THIS_TARGET(narrow, wide) && \
                          sizeof(&((type *)0)->field == (field_type *)0))
#define ARRAY(type, field, item_type, narrow, wide) \
    HOLDS(type##_##field, offsetof(type, field) == ON_THIS_TARGET(narrow, wide) && \
                          sizeof(((type *)0)->field == (item_type *)0))
#define CALL(name, ...) es_status (*const v1_##name)(__VA_ARGS__) = name

HOLDS(version, ES_VERSION >= 1);
VALUE(ES_NO_EDGE, 4294967295);
VALUE(ES_TIME_END, 1073741824);
VALUE(ES_SENSOR, 1);
VALUE(ES_SOLID, 2);
VALUE(ES_SOLID_OUTSIDE, 4);
VALUE(ES_DROP_THROUGH, 8);
VALUE(ES_STOP_AT_CEILINGS, 16);
VALUE(ES_STAND_IN_WEDGES, 32);
VALUE(ES_BOUNCE, 64);
VALUE(ES_MAX_LEGS, 32);
VALUE(ES_OK, 0);
VALUE(ES_NULL_POINTER, 1);
VALUE(ES_BAD_KIND, 2);
VALUE(ES_BAD_LENGTH, 3);
VALUE(ES_UNKNOWN_FLAG, 4);
VALUE(ES_CAPACITY, 5);
VALUE(ES_OUT_OF_RANGE, 6);
VALUE(ES_TOO_FEW_VERTICES, 7);
VALUE(ES_TOO_MANY_VERTICES, 8);
VALUE(ES_COLLINEAR, 9);
VALUE(ES_CORRUPT_OUTLINE, 10);
VALUE(ES_NEGATIVE_RADIUS, 11);
VALUE(ES_NEGATIVE_LENGTH, 12);
VALUE(ES_ZERO_DIRECTION, 13);
VALUE(ES_ZERO_DENOMINATOR, 14);
VALUE(ES_NOT_SOLID, 15);
VALUE(ES_EMPTY_CELL, 16);
VALUE(ES_TILE_OVERHANGS, 17);
VALUE(ES_STALE_HANDLE, 18);
VALUE(ES_BUSY_VISITOR, 19);
VALUE(ES_OTHER, 20);
VALUE(ES_KIND_POINT, 1);
VALUE(ES_KIND_SEGMENT, 2);
VALUE(ES_KIND_AABB, 3);
VALUE(ES_KIND_CIRCLE, 4);
VALUE(ES_KIND_CAPSULE, 5);
VALUE(ES_KIND_POLYLINE, 6);
VALUE(ES_KIND_POLYGON, 7);
VALUE(ES_KIND_REGION, 8);
VALUE(ES_SEGMENTS_DISJOINT, 0);
VALUE(ES_SEGMENTS_CROSS, 1);
VALUE(ES_SEGMENTS_TOUCH, 2);
VALUE(ES_SEGMENTS_OVERLAP, 3);
VALUE(ES_METHOD_SIGNED_AREA, 0);
VALUE(ES_METHOD_PROJECTION, 1);
VALUE(ES_METHOD_LINE_EQUATION, 2);
VALUE(ES_OUTSIDE, 0);
VALUE(ES_BOUNDARY, 1);
VALUE(ES_INSIDE, 2);
VALUE(ES_MISS, 0);
VALUE(ES_HIT, 1);
VALUE(ES_OVERLAPPING, 2);
VALUE(ES_NO_SURFACE, 0);
VALUE(ES_FLOOR, 1);
VALUE(ES_WALL, 2);
VALUE(ES_CEILING, 3);

STRUCT(es_direction, 16, 16);
FIELD(es_direction, x, int64_t, 0, 0);
FIELD(es_direction, y, int64_t, 8, 8);

STRUCT(es_vector, 8, 8);
FIELD(es_vector, x, int32_t, 0, 0);
FIELD(es_vector, y, int32_t, 4, 4);

STRUCT(es_time, 32, 32);
ARRAY(es_time, opaque, uint64_t, 0, 0);

STRUCT(es_point, 8, 8);
FIELD(es_point, x, int32_t, 0, 0);
FIELD(es_point, y, int32_t, 4, 4);

STRUCT(es_aabb, 16, 16);
FIELD(es_aabb, min, es_point, 0, 0);
FIELD(es_aabb, max, es_point, 8, 8);

STRUCT(es_outline, 48, 72);
FIELD(es_outline, bounds, es_aabb, 0, 0);
ARRAY(es_outline, opaque, uint8_t, 16, 16);
FIELD(es_outline, offset, es_vector, 20, 20);
FIELD(es_outline, vertices, const es_point *, 28, 32);
FIELD(es_outline, vertex_count, size_t, 32, 40);
FIELD(es_outline, opaque_boxes, const void *, 36, 48);
FIELD(es_outline, opaque_box_count, size_t, 40, 56);
FIELD(es_outline, opaque_seal, uint32_t, 44, 64);

STRUCT(es_shape, 32, 40);
FIELD(es_shape, kind, uint32_t, 0, 0);
FIELD(es_shape, a, es_point, 4, 4);
FIELD(es_shape, b, es_point, 12, 12);
FIELD(es_shape, radius, int32_t, 20, 20);
FIELD(es_shape, outlines, const es_outline *, 24, 24);
FIELD(es_shape, outline_count, size_t, 28, 32);

STRUCT(es_segment, 16, 16);
FIELD(es_segment, start, es_point, 0, 0);
FIELD(es_segment, end, es_point, 8, 8);

STRUCT(es_intersection, 20, 20);
FIELD(es_intersection, meeting, uint32_t, 0, 0);
FIELD(es_intersection, shared, es_segment, 4, 4);

STRUCT(es_closest, 20, 20);
FIELD(es_closest, distance, int32_t, 0, 0);
FIELD(es_closest, on_a, es_point, 4, 4);
FIELD(es_closest, on_b, es_point, 12, 12);

STRUCT(es_circle, 12, 12);
FIELD(es_circle, center, es_point, 0, 0);
FIELD(es_circle, radius, int32_t, 8, 8);

STRUCT(es_edge_pair, 8, 8);
FIELD(es_edge_pair, a, uint32_t, 0, 0);
FIELD(es_edge_pair, b, uint32_t, 4, 4);

STRUCT(es_manifold, 48, 48);
FIELD(es_manifold, normal, es_direction, 0, 0);
FIELD(es_manifold, depth, int32_t, 16, 16);
FIELD(es_manifold, point_count, uint32_t, 20, 20);
ARRAY(es_manifold, points, es_point, 24, 24);
FIELD(es_manifold, edges, es_edge_pair, 40, 40);

STRUCT(es_hit, 80, 80);
FIELD(es_hit, outcome, uint32_t, 0, 0);
FIELD(es_hit, id, uint32_t, 4, 4);
FIELD(es_hit, edge, uint32_t, 8, 8);
FIELD(es_hit, point, es_point, 16, 16);
FIELD(es_hit, stop, es_vector, 24, 24);
FIELD(es_hit, normal, es_direction, 32, 32);
FIELD(es_hit, time, es_time, 48, 48);

STRUCT(es_edge_set, 12, 24);
FIELD(es_edge_set, shape, const es_shape *, 0, 0);
FIELD(es_edge_set, segments, const es_segment *, 4, 8);
FIELD(es_edge_set, segment_count, size_t, 8, 16);

STRUCT(es_sweep_slot, 20, 20);
ARRAY(es_sweep_slot, opaque, uint32_t, 0, 0);

STRUCT(es_stretch_end, 48, 48);
FIELD(es_stretch_end, time, es_time, 0, 0);
FIELD(es_stretch_end, point, es_point, 32, 32);
FIELD(es_stretch_end, edge, uint32_t, 40, 40);
FIELD(es_stretch_end, has_point, bool, 44, 44);

STRUCT(es_stretch, 96, 96);
FIELD(es_stretch, start, es_stretch_end, 0, 0);
FIELD(es_stretch, end, es_stretch_end, 48, 48);

STRUCT(es_obstacle, 64, 72);
FIELD(es_obstacle, shape, es_shape, 0, 0);
FIELD(es_obstacle, id, uint32_t, 32, 40);
FIELD(es_obstacle, one_way, es_vector, 36, 44);
FIELD(es_obstacle, layers, uint32_t, 44, 52);
FIELD(es_obstacle, flags, uint32_t, 48, 56);
FIELD(es_obstacle, motion, es_vector, 52, 60);

STRUCT(es_tile, 32, 40);
FIELD(es_tile, shapes, const es_shape *, 0, 0);
FIELD(es_tile, shape_count, size_t, 4, 8);
FIELD(es_tile, one_way, es_vector, 8, 16);
FIELD(es_tile, layers, uint32_t, 16, 24);
FIELD(es_tile, flags, uint32_t, 20, 28);

STRUCT(es_tile_map, 76, 88);
FIELD(es_tile_map, entries, const void *, 0, 0);
FIELD(es_tile_map, entry_size, uint32_t, 4, 8);
FIELD(es_tile_map, columns, uint32_t, 8, 12);
FIELD(es_tile_map, rows, uint32_t, 12, 16);
FIELD(es_tile_map, origin, es_point, 16, 20);
FIELD(es_tile_map, cell_size, es_vector, 24, 28);
FIELD(es_tile_map, first_id, uint32_t, 32, 36);
FIELD(es_tile_map, tiles, const es_tile *, 36, 40);
FIELD(es_tile_map, tile_count, size_t, 40, 48);
FIELD(es_tile_map, reach, es_aabb, 44, 56);
FIELD(es_tile_map, flags, uint32_t, 60, 72);

STRUCT(es_level, 48, 72);
FIELD(es_level, maps, const es_tile_map *, 0, 0);
FIELD(es_level, map_count, size_t, 4, 8);
FIELD(es_level, obstacles, const es_obstacle *, 8, 16);
FIELD(es_level, obstacle_count, size_t, 12, 24);
FIELD(es_level, visit, es_visit, 16, 32);
FIELD(es_level, context, void *, 20, 40);
FIELD(es_level, ignored_layers, uint32_t, 24, 48);
FIELD(es_level, flags, uint32_t, 28, 52);

STRUCT(es_pierced, 48, 48);
FIELD(es_pierced, time, es_time, 0, 0);
FIELD(es_pierced, point, es_point, 32, 32);
FIELD(es_pierced, id, uint32_t, 40, 40);

STRUCT(es_nearest, 48, 48);
FIELD(es_nearest, outcome, uint32_t, 0, 0);
FIELD(es_nearest, id, uint32_t, 4, 4);
FIELD(es_nearest, normal, es_direction, 8, 8);
FIELD(es_nearest, closest, es_closest, 24, 24);

STRUCT(es_fraction, 8, 8);
FIELD(es_fraction, numerator, int32_t, 0, 0);
FIELD(es_fraction, denominator, uint32_t, 4, 4);

STRUCT(es_slide_rules, 80, 80);
FIELD(es_slide_rules, up, es_vector, 0, 0);
FIELD(es_slide_rules, rise, uint16_t, 8, 8);
FIELD(es_slide_rules, run, uint16_t, 10, 10);
FIELD(es_slide_rules, snap, es_vector, 12, 12);
FIELD(es_slide_rules, step, es_vector, 20, 20);
FIELD(es_slide_rules, slip, int32_t, 28, 28);
FIELD(es_slide_rules, restitution, es_fraction, 32, 32);
FIELD(es_slide_rules, friction, es_fraction, 40, 40);
FIELD(es_slide_rules, flags, uint32_t, 48, 48);

STRUCT(es_surface_hit, 24, 24);
FIELD(es_surface_hit, surface, uint32_t, 0, 0);
FIELD(es_surface_hit, id, uint32_t, 4, 4);
FIELD(es_surface_hit, normal, es_direction, 8, 8);

STRUCT(es_slide, 368, 368);
FIELD(es_slide, offset, es_vector, 0, 0);
FIELD(es_slide, velocity, es_vector, 8, 8);
FIELD(es_slide, floor, es_surface_hit, 16, 16);
FIELD(es_slide, wall, es_surface_hit, 40, 40);
FIELD(es_slide, ceiling, es_surface_hit, 64, 64);
FIELD(es_slide, was_pushed_out, bool, 88, 88);
FIELD(es_slide, is_stuck, bool, 89, 89);
FIELD(es_slide, is_crushed, bool, 90, 90);
FIELD(es_slide, reached_limit, bool, 91, 91);
FIELD(es_slide, leg_count, uint32_t, 92, 92);
ARRAY(es_slide, legs, es_vector, 96, 96);

STRUCT(es_impact, 48, 48);
FIELD(es_impact, hit, es_surface_hit, 0, 0);
FIELD(es_impact, point, es_point, 24, 24);
FIELD(es_impact, speed, int32_t, 32, 32);
FIELD(es_impact, is_crushing, bool, 36, 36);

STRUCT(es_broad_phase_slot, 48, 64);
ARRAY(es_broad_phase_slot, opaque, uint32_t, 0, 0);
ARRAY(es_broad_phase_slot, opaque_sizes, size_t, 32, 32);

STRUCT(es_broad_phase, 12, 24);
FIELD(es_broad_phase, slots, es_broad_phase_slot *, 0, 0);
FIELD(es_broad_phase, capacity, size_t, 4, 8);
FIELD(es_broad_phase, count, size_t, 8, 16);

STRUCT(es_handle, 8, 8);
FIELD(es_handle, index, uint32_t, 0, 0);
FIELD(es_handle, generation, uint32_t, 4, 4);

STRUCT(es_handle_pair, 16, 16);
FIELD(es_handle_pair, a, es_handle, 0, 0);
FIELD(es_handle_pair, b, es_handle, 8, 8);

const char *(*const v1_es_status_name)(int32_t) = es_status_name;
void (*const v1_es_visit)(void *, const es_aabb *, const es_visitor *) = (es_visit)0;
CALL(es_direction_with_length, const es_direction *, int32_t, es_vector *);
CALL(es_time_to_fixed, const es_time *, int32_t *);
CALL(es_time_compare, const es_time *, const es_time *, int32_t *);
CALL(es_polygon_init, es_outline *, const es_point *, size_t);
CALL(es_polyline_init, es_outline *, const es_point *, size_t, bool);
CALL(es_outline_index, es_outline *, es_aabb *, size_t);
CALL(es_outline_translate, es_outline *, es_vector);
CALL(es_bounds, const es_shape *, es_aabb *);
CALL(es_translate, es_shape *, es_vector);
CALL(es_verify, const es_shape *);
CALL(es_segment_orientation, const es_segment *, es_point, int32_t *);
CALL(es_intersects_segments, const es_segment *, const es_segment *, bool *);
CALL(es_segment_crosses, const es_segment *, const es_segment *, bool *);
CALL(es_segment_intersection, const es_segment *, const es_segment *, es_intersection *);
CALL(es_segment_intersection_by, const es_segment *, const es_segment *, uint32_t, es_intersection *);
CALL(es_intersects, const es_shape *, const es_shape *, bool *);
CALL(es_intersects_polygons, const es_outline *, const es_outline *, bool *);
CALL(es_overlaps, const es_shape *, const es_shape *, bool *);
CALL(es_covers, const es_shape *, const es_shape *, bool *);
CALL(es_locate, const es_shape *, es_point, uint32_t *);
CALL(es_within_distance, const es_shape *, const es_shape *, int32_t, bool *);
CALL(es_closest_points, const es_shape *, const es_shape *, es_closest *);
CALL(es_closest_points_point_polygon, es_point, const es_outline *, es_closest *);
CALL(es_signed_distance, const es_shape *, es_point, es_closest *);
CALL(es_push_out, const es_shape *, const es_shape *, es_vector *);
CALL(es_push_out_aabbs, const es_aabb *, const es_aabb *, es_vector *);
CALL(es_push_out_circles, const es_circle *, const es_circle *, es_vector *);
CALL(es_push_out_polygons, const es_outline *, const es_outline *, es_vector *);
CALL(es_manifolds, const es_shape *, const es_shape *, es_manifold *, size_t, size_t *);
CALL(es_first_touch, const es_shape *, es_vector, const es_shape *, es_hit *);
CALL(es_first_touch_point_aabb, es_point, es_vector, const es_aabb *, es_hit *);
CALL(es_first_touch_point_polygon, es_point, es_vector, const es_outline *, es_hit *);
CALL(es_first_overlap, const es_shape *, es_vector, const es_shape *, es_hit *);
CALL(es_first_overlap_circle_polygon, const es_circle *, es_vector, const es_outline *, es_hit *);
CALL(es_first_overlap_polygons, const es_outline *, es_vector, const es_outline *, es_hit *);
CALL(es_edge, const es_shape *, uint32_t, es_segment *);
CALL(es_self_intersection, const es_shape *, es_edge_pair *);
CALL(es_edge_intersections, const es_shape *, const es_shape *, es_edge_pair *, size_t, size_t *);
CALL(es_sweep_intersections, const es_edge_set *, const es_edge_set *, es_vector, es_sweep_slot *, size_t, es_edge_pair *, size_t, size_t *);
CALL(es_sweep_self_intersections, const es_edge_set *, es_vector, es_sweep_slot *, size_t, es_edge_pair *, size_t, size_t *);
CALL(es_clip, const es_shape *, const es_segment *, es_stretch *, size_t, size_t *);
CALL(es_show, const es_visitor *, const es_obstacle *);
CALL(es_verify_level, const es_level *);
CALL(es_cast_ray, const es_level *, es_point, es_vector, es_hit *);
CALL(es_has_line_of_sight, const es_level *, es_point, es_point, bool *);
CALL(es_pierce, const es_level *, es_point, es_vector, es_pierced *, size_t, size_t *);
CALL(es_cast_shape, const es_level *, const es_shape *, es_vector, es_hit *);
CALL(es_has_overlap, const es_level *, const es_shape *, bool *);
CALL(es_each_overlap, const es_level *, const es_shape *, uint32_t *, size_t, size_t *);
CALL(es_nearest_surface, const es_level *, const es_shape *, int32_t, es_nearest *);
CALL(es_each_sensor, const es_level *, const es_shape *, const es_vector *, size_t, uint32_t *, size_t, size_t *);
CALL(es_move_and_slide, const es_level *, const es_shape *, es_vector, const es_slide_rules *, es_slide *);
CALL(es_move_and_slide_aabb, const es_level *, const es_aabb *, es_vector, const es_slide_rules *, es_slide *);
CALL(es_move_and_slide_blocks, const es_level *, const es_aabb *, es_vector, const es_slide_rules *, es_slide *);
CALL(es_move_and_slide_with, const es_level *, const es_shape *, es_vector, const es_slide_rules *, es_slide *, es_impact *, size_t, size_t *);
CALL(es_broad_phase_init, es_broad_phase *, es_broad_phase_slot *, size_t);
CALL(es_broad_phase_insert, es_broad_phase *, const es_aabb *, uint32_t, uint32_t, es_handle *);
CALL(es_broad_phase_update, es_broad_phase *, es_handle, const es_aabb *);
CALL(es_broad_phase_set_layers, es_broad_phase *, es_handle, uint32_t, uint32_t);
CALL(es_broad_phase_remove, es_broad_phase *, es_handle);
CALL(es_broad_phase_pairs, const es_broad_phase *, es_handle_pair *, size_t, size_t *);
CALL(es_broad_phase_query, const es_broad_phase *, const es_aabb *, uint32_t, es_handle *, size_t, size_t *);
