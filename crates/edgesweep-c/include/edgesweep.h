// edgesweep: exact 2D collision with no heap. docs/c.md is the manual.
// cbindgen writes this file from crates/edgesweep-c. Do not edit it.
//
// - Every number is an int32_t: whole units, or the raw value of any 32-bit fixed-point type.
// - A call returns an es_status, and stores its result only if that is ES_OK.
// - A call that lists things takes a buffer, its capacity, and a place for their count. If they do not
//   all fit, it stores those that do, counts them all, and returns ES_CAPACITY. After any other
//   error the count is as it was, and the buffer may have been written to.
// - A pointer is null, or points to as many items as its count says. What a call writes to overlaps
//   none of its other arguments. The library has no state, and keeps no pointer but those of an
//   es_outline and an es_broad_phase.
// - Leave `reserved` fields zero and `opaque` ones alone. A later option will come with a new flag.
//   A name that ends in `_` is the header's own.

#ifndef EDGESWEEP_H
#define EDGESWEEP_H

// Which release of the header this is. It goes up when something is added.
#define ES_VERSION 1

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// In place of an edge's number, where there is none.
#define ES_NO_EDGE 4294967295

// The end of a motion, as `es_time_to_fixed` gives it.
#define ES_TIME_END (1 << 30)

// A flag of an obstacle or a tile: it never blocks, and only `es_each_sensor` finds it.
#define ES_SENSOR (1 << 0)

// A flag of a tile: its whole cell is a box.
#define ES_SOLID (1 << 1)

// A flag of a map: all around it is solid, on layer 1, with the id after the last cell's.
#define ES_SOLID_OUTSIDE (1 << 2)

// A flag of the rules: the body falls through one-way platforms.
#define ES_DROP_THROUGH (1 << 3)

// A flag of the rules: a ceiling takes all of a jump, so that a sloped one causes no drift.
#define ES_STOP_AT_CEILINGS (1 << 4)

// A flag of the rules: a body whose fall two walls stop is on a floor.
#define ES_STAND_IN_WEDGES (1 << 5)

// A flag of the rules: the body bounces, by their `restitution` and `friction`.
#define ES_BOUNCE (1 << 6)

// The most legs that a slide has.
#define ES_MAX_LEGS 32

// The query that is asking a callback for obstacles. It lasts until the callback returns.
typedef struct es_visitor es_visitor;

// `ES_OK`, or why a call failed. A code keeps its number in every release.
typedef int32_t es_status;

// A direction of any length up to 2^62 on each axis, such as a normal. Its signs can be read at no
// cost, and `es_direction_with_length` makes a vector of it.
typedef struct es_direction {
    int64_t x;
    int64_t y;
} es_direction;

// A motion, an offset or a velocity.
typedef struct es_vector {
    int32_t x;
    int32_t y;
} es_vector;

// How far into a motion something happens: a fraction from 0 to 1 that has not been divided.
typedef struct es_time {
    uint64_t opaque[4];
} es_time;

// A position.
typedef struct es_point {
    int32_t x;
    int32_t y;
} es_point;

// An axis-aligned box. Its width or height may be zero.
typedef struct es_aabb {
    struct es_point min;
    struct es_point max;
} es_aabb;

// A polygon or a polyline that has been checked and measured. Only an init call or the baker makes
// one. It borrows its vertices and its index, which must not change. It can be copied, and its
// fields read but not written.
typedef struct es_outline {
    // After the offset.
    struct es_aabb bounds;
    uint8_t opaque[4];
    // How far it has been moved from its vertices.
    struct es_vector offset;
    // Without a repeated closing vertex.
    const struct es_point *vertices;
    size_t vertex_count;
    const void *opaque_boxes;
    size_t opaque_box_count;
    uint32_t opaque_seal;
} es_outline;

// One of the `ES_KIND_` constants. Zero is none, so a shape that was left blank is refused.
typedef uint32_t es_kind;

// Any shape, with its boundary. `ES_POINT` to `ES_REGION` are its initialisers. Its kind says which
// fields count. It has no union, since C++17 could not initialise one.
typedef struct es_shape {
    es_kind kind;
    struct es_point a;
    struct es_point b;
    int32_t radius;
    const struct es_outline *outlines;
    size_t outline_count;
} es_shape;

// The straight line between two points, which may coincide.
typedef struct es_segment {
    struct es_point start;
    struct es_point end;
} es_segment;

// `ES_SEGMENTS_DISJOINT`, `ES_SEGMENTS_CROSS`, `ES_SEGMENTS_TOUCH` or `ES_SEGMENTS_OVERLAP`.
typedef uint32_t es_meeting;

// What two segments have in common.
typedef struct es_intersection {
    es_meeting meeting;
    // A point is at both ends, and a crossing is rounded to nearest. A stretch's ends are in order of
    // x, then y.
    struct es_segment shared;
} es_intersection;

// One of the `ES_METHOD_` constants. All give the same answers.
typedef uint32_t es_method;

// `ES_OUTSIDE`, `ES_BOUNDARY` or `ES_INSIDE`.
typedef uint32_t es_location;

// Where two things are nearest to each other. The points are rounded to nearest.
typedef struct es_closest {
    // Rounded away from zero, so it is zero only if they share a point.
    int32_t distance;
    // The point of the call's first shape.
    struct es_point on_a;
    // The point of its second, or of the level.
    struct es_point on_b;
} es_closest;

// A disc. Its radius may be zero.
typedef struct es_circle {
    struct es_point center;
    int32_t radius;
} es_circle;

// An edge of each of two shapes. Edge `i` runs from vertex `i` to the next, and a region's edges
// are numbered on from ring to ring.
typedef struct es_edge_pair {
    uint32_t a;
    uint32_t b;
} es_edge_pair;

// One place where two shapes overlap.
typedef struct es_manifold {
    // From `b` towards `a`: the way that `a` must move.
    struct es_direction normal;
    // How far it must move to end the overlap here, rounded up.
    int32_t depth;
    // 1 or 2.
    uint32_t point_count;
    // Where they meet. With one point, both are that.
    struct es_point points[2];
    // The edges at the first point, or `ES_NO_EDGE`.
    struct es_edge_pair edges;
} es_manifold;

// `ES_MISS`, `ES_HIT` or `ES_OVERLAPPING`.
typedef uint32_t es_outcome;

// How a cast ends. Only a hit sets the fields after `id`.
typedef struct es_hit {
    es_outcome outcome;
    // The obstacle's. It is zero for a miss, and against one shape.
    uint32_t id;
    // An edge of `b` that holds the point. It is `ES_NO_EDGE` for a point, a round shape or a level.
    uint32_t edge;
    uint32_t reserved;
    // Where they meet, within 1, or 2 for a round shape.
    struct es_point point;
    // A motion to make instead, which is clear. `es_cast_ray` gives zero.
    struct es_vector stop;
    // From the surface towards what moves.
    struct es_direction normal;
    struct es_time time;
} es_hit;

// The edges for a sweep: those of a polyline, a polygon or a region, or else loose segments, each of
// which is numbered by its place.
typedef struct es_edge_set {
    // Null for loose segments.
    const struct es_shape *shape;
    const struct es_segment *segments;
    size_t segment_count;
} es_edge_set;

// Room for one edge while a sweep runs.
typedef struct es_sweep_slot {
    uint32_t opaque[5];
} es_sweep_slot;

// One end of an `es_stretch`.
typedef struct es_stretch_end {
    // How far along the segment it is.
    struct es_time time;
    // A point within 2 of it that the shape covers.
    struct es_point point;
    // An edge that holds it, or `ES_NO_EDGE` for an end of the segment that is in the interior.
    uint32_t edge;
    // False only if there is no such point, as in a sliver.
    bool has_point;
} es_stretch_end;

// A longest part of a segment that a shape covers. Where the segment only touches, both ends are there.
typedef struct es_stretch {
    struct es_stretch_end start;
    struct es_stretch_end end;
} es_stretch;

// A shape in a body's way. All but the shape may be zero.
typedef struct es_obstacle {
    // Where it is now.
    struct es_shape shape;
    // The caller's own. It comes back in each hit.
    uint32_t id;
    // For a one-way platform, the side from which it blocks.
    struct es_vector one_way;
    // Which of 32 layers it is on, a bit each. Zero stands for 1.
    uint32_t layers;
    // `ES_SENSOR`.
    uint32_t flags;
    // How far it has come this frame. It then carries, pushes and crushes a body that slides.
    struct es_vector motion;
    uint32_t reserved;
} es_obstacle;

// What one kind of tile puts in its cell. All zero is nothing.
typedef struct es_tile {
    // In a cell whose least corner is at the origin.
    const struct es_shape *shapes;
    size_t shape_count;
    // As an obstacle's.
    struct es_vector one_way;
    // As an obstacle's.
    uint32_t layers;
    // `ES_SOLID`, `ES_SENSOR`.
    uint32_t flags;
    uint32_t reserved[2];
} es_tile;

// A grid of tiles, read in place. Entries in RAM may change between calls.
typedef struct es_tile_map {
    // The rows, from the least y on. Each entry is a place in `tiles`, and any place past the
    // last is empty. All of its bits count, so it can hold no flip or palette. A map is quickest if
    // tile 0 is the empty one.
    const void *entries;
    // 1 for `uint8_t`, or 2 for `uint16_t`.
    uint32_t entry_size;
    // From 1 to 65,535.
    uint32_t columns;
    // Up to 65,535.
    uint32_t rows;
    // The least corner of the first cell.
    struct es_point origin;
    struct es_vector cell_size;
    // A cell's id is this plus its place among the entries.
    uint32_t first_id;
    const struct es_tile *tiles;
    size_t tile_count;
    // If shapes overhang their cells, the box around those of all tiles. Otherwise zero, or a cell.
    struct es_aabb reach;
    // `ES_SOLID_OUTSIDE`.
    uint32_t flags;
    uint32_t reserved[3];
} es_tile_map;

// Must call `es_show` with every obstacle that meets `window`, or has done as it moved this frame. More
// do no harm. One query may ask several times, even from inside `es_show`, and must be shown the same.
// It may make other calls. It must return: no `longjmp`, and no exception.
typedef void (*es_visit)(void *context, const struct es_aabb *window, const struct es_visitor *visitor);

// The union of some maps, a list of obstacles and what a callback shows. Any of them may be zero. To
// add a callback to a `const` level, or to ignore some of its layers, change a copy.
typedef struct es_level {
    const struct es_tile_map *maps;
    size_t map_count;
    const struct es_obstacle *obstacles;
    size_t obstacle_count;
    es_visit visit;
    // It is passed to `visit`.
    void *context;
    // An obstacle that is on no other layer is left out.
    uint32_t ignored_layers;
    // There are none yet.
    uint32_t flags;
    uint32_t reserved[4];
} es_level;

// An obstacle that a ray passes through.
typedef struct es_pierced {
    struct es_time time;
    // Where the ray enters it, within 1.
    struct es_point point;
    uint32_t id;
    uint32_t reserved;
} es_pierced;

// Where a level is nearest to a shape. Only a hit sets the fields after `id`.
typedef struct es_nearest {
    es_outcome outcome;
    // The obstacle's, unless it is a miss.
    uint32_t id;
    // From the level towards the shape, or zero if they touch.
    struct es_direction normal;
    struct es_closest closest;
    uint32_t reserved;
} es_nearest;

// A share from 0 to 1. All zero is none.
typedef struct es_fraction {
    int32_t numerator;
    uint32_t denominator;
} es_fraction;

// How a body slides. Start from all zero, which suits a view from above: every surface is a wall.
typedef struct es_slide_rules {
    // Makes a floor of each surface that faces this way and climbs at most `rise` in `run`.
    struct es_vector up;
    uint16_t rise;
    uint16_t run;
    // Unless the body is moving up, it ends on any floor that is within this of it.
    struct es_vector snap;
    // A body on a floor steps onto a ledge that is within this of it.
    struct es_vector step;
    // The body slips round a corner that it clips by up to this.
    int32_t slip;
    // What a bounce gives back of the velocity into a surface.
    struct es_fraction restitution;
    // What a bounce takes of the velocity along it.
    struct es_fraction friction;
    // `ES_DROP_THROUGH`, `ES_STOP_AT_CEILINGS`, `ES_STAND_IN_WEDGES`, `ES_BOUNCE`.
    uint32_t flags;
    uint32_t reserved[7];
} es_slide_rules;

// `ES_NO_SURFACE`, `ES_FLOOR`, `ES_WALL` or `ES_CEILING`.
typedef uint32_t es_surface;

// A surface that a sliding body ran into. With `ES_NO_SURFACE` the other fields are not set.
typedef struct es_surface_hit {
    es_surface surface;
    // The obstacle's.
    uint32_t id;
    // From the obstacle towards the body.
    struct es_direction normal;
} es_surface_hit;

// Where a slide takes a body, and what it meets.
typedef struct es_slide {
    // How far to move the body.
    struct es_vector offset;
    // What the surfaces left of the motion: the velocity to go on with.
    struct es_vector velocity;
    // The last floor that it ran into: whether it is on the ground, and on what.
    struct es_surface_hit floor;
    // The last wall.
    struct es_surface_hit wall;
    // The last ceiling.
    struct es_surface_hit ceiling;
    // It was in overlap, and was pushed out before it moved.
    bool was_pushed_out;
    // It is in overlap with no way out nearby, and made no move of its own.
    bool is_stuck;
    // It is stuck because a moving obstacle left it no room.
    bool is_crushed;
    // It met the most surfaces that one motion may, with some motion left. It is clear all the same.
    bool reached_limit;
    uint32_t leg_count;
    // The straight legs of its path, for `es_each_sensor`.
    struct es_vector legs[ES_MAX_LEGS];
    uint32_t reserved[4];
} es_slide;

// One obstacle that a body struck, or that struck it.
typedef struct es_impact {
    struct es_surface_hit hit;
    // Where they met, within 2.
    struct es_point point;
    // How fast they closed along the normal, rounded up.
    int32_t speed;
    // It is one of those between which the body is crushed.
    bool is_crushing;
    uint32_t reserved[2];
} es_impact;

// Room for one box of a broad phase.
typedef struct es_broad_phase_slot {
    uint32_t opaque[8];
    size_t opaque_sizes[4];
} es_broad_phase_slot;

// Moving boxes, kept sorted so that a frame of small moves costs O(n). Its fields can be read.
typedef struct es_broad_phase {
    struct es_broad_phase_slot *slots;
    size_t capacity;
    // How many boxes it holds.
    size_t count;
} es_broad_phase;

// Names one box until that is removed. All zero names none.
typedef struct es_handle {
    // Below the capacity, and no other box's: a place in the caller's own array of bodies.
    uint32_t index;
    uint32_t generation;
} es_handle;

// Two boxes that meet.
typedef struct es_handle_pair {
    struct es_handle a;
    struct es_handle b;
} es_handle_pair;

// The call succeeded.
#define ES_OK 0

// A pointer is null, and is not that of an empty list.
#define ES_NULL_POINTER 1

// A shape's kind, a method or a rule is unknown or is not one that the call takes.
#define ES_BAD_KIND 2

// A count or a size in bytes cannot be right.
#define ES_BAD_LENGTH 3

// A flag is not one that this release knows in that place.
#define ES_UNKNOWN_FLAG 4

// A list of results does not fit its buffer, or a broad phase is full.
#define ES_CAPACITY 5

// A shape, a move or a result would leave the range of `int32_t`, or a value its own range.
#define ES_OUT_OF_RANGE 6

// A polygon needs three vertices, a polyline two, and a region a ring.
#define ES_TOO_FEW_VERTICES 7

// An outline or a region has more than 1,048,576 vertices.
#define ES_TOO_MANY_VERTICES 8

// All of a polygon's vertices lie on one line.
#define ES_COLLINEAR 9

// An `es_outline` is not as an init call or the baker left it.
#define ES_CORRUPT_OUTLINE 10

// A radius is below zero.
#define ES_NEGATIVE_RADIUS 11

// A distance is below zero, or a box's `min` is beyond its `max`.
#define ES_NEGATIVE_LENGTH 12

// A direction is zero.
#define ES_ZERO_DIRECTION 13

// A fraction is over zero.
#define ES_ZERO_DENOMINATOR 14

// The call needs a shape with an interior.
#define ES_NOT_SOLID 15

// A map's cells have no area.
#define ES_EMPTY_CELL 16

// A tile's shape is not within its cell and the map's `reach`.
#define ES_TILE_OVERHANGS 17

// The handle's box has been removed.
#define ES_STALE_HANDLE 18

// `es_show` was given the visitor of an outer call of the callback, which is still being shown another.
#define ES_BUSY_VISITOR 19

// A failure that has no code of its own. No call of this release gives it.
#define ES_OTHER 20

// The point `a`.
#define ES_KIND_POINT 1

// The segment from `a` to `b`.
#define ES_KIND_SEGMENT 2

// The box from its least corner `a` to its greatest, `b`.
#define ES_KIND_AABB 3

// All within `radius` of `a`.
#define ES_KIND_CIRCLE 4

// All within `radius` of the segment from `a` to `b`.
#define ES_KIND_CAPSULE 5

// The edges of one outline, moved by `a`. Of a polygon, that is the boundary alone.
#define ES_KIND_POLYLINE 6

// One polygon, moved by `a`.
#define ES_KIND_POLYGON 7

// All that an odd number of the polygons enclose, moved by `a`: holes, islands and separate parts.
#define ES_KIND_REGION 8

// The segments share no point.
#define ES_SEGMENTS_DISJOINT 0

// They share one point, which is an end of neither.
#define ES_SEGMENTS_CROSS 1

// They share one point, which is an end.
#define ES_SEGMENTS_TOUCH 2

// They share a stretch of one line.
#define ES_SEGMENTS_OVERLAP 3

// Compares the signs of four areas. It is the fastest, and what every other call uses.
#define ES_METHOD_SIGNED_AREA 0

// Projects each segment on the other's normal.
#define ES_METHOD_PROJECTION 1

// Solves the two lines' equations.
#define ES_METHOD_LINE_EQUATION 2

// The point is not in the shape.
#define ES_OUTSIDE 0

// It is exactly on the boundary.
#define ES_BOUNDARY 1

// It is in the interior.
#define ES_INSIDE 2

// There is nothing in the way, or within the distance.
#define ES_MISS 0

// A surface was found.
#define ES_HIT 1

// The ray or the shape is in the other shape, or the level, before it moves.
#define ES_OVERLAPPING 2

// The body ran into none of that kind.
#define ES_NO_SURFACE 0

// It faces up, within the limit on slopes.
#define ES_FLOOR 1

// It is neither a floor nor a ceiling.
#define ES_WALL 2

// It faces down, within the limit on slopes.
#define ES_CEILING 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The name of a status, such as "ES_OUT_OF_RANGE", or "unknown". It is never null.
const char *es_status_name(es_status status);

// The nearest vector of the given length.
es_status es_direction_with_length(const struct es_direction *direction,
                                   int32_t length,
                                   struct es_vector *result);

// The nearest number from 0 to `ES_TIME_END`.
es_status es_time_to_fixed(const struct es_time *time, int32_t *result);

// -1, 0 or 1, as `a` is before, at or after `b`. It is exact.
es_status es_time_compare(const struct es_time *a, const struct es_time *b, int32_t *result);

// Checks a ring of either winding, convex or concave, in O(n). A last vertex that repeats the first is
// dropped. One that crosses itself is accepted: `es_self_intersection` finds that.
es_status es_polygon_init(struct es_outline *outline,
                          const struct es_point *vertices,
                          size_t vertex_count);

// Checks a path, in O(n). Open or closed, it has no interior.
es_status es_polyline_init(struct es_outline *outline,
                           const struct es_point *vertices,
                           size_t vertex_count,
                           bool is_closed);

// Builds an index in `boxes`, in O(n), so that a query near a few edges costs O(log n). It changes
// no answer. Half as many boxes as vertices is the most that it can use, and any fewer will do.
es_status es_outline_index(struct es_outline *outline, struct es_aabb *boxes, size_t capacity);

// Moves an outline, in O(1). Its vertices are not touched.
es_status es_outline_translate(struct es_outline *outline, struct es_vector offset);

// The smallest box around a shape.
es_status es_bounds(const struct es_shape *shape, struct es_aabb *result);

// Moves a shape, in O(1). An outline that it points to is not touched.
es_status es_translate(struct es_shape *shape, struct es_vector offset);

// Checks a shape, and in O(n) that each of its outlines agrees with its vertices. Other calls trust
// a baked outline's measures: if those are wrong, so are the answers.
es_status es_verify(const struct es_shape *shape);

// 1 if `point` is on the left of the segment's line with y up, -1 on the right, and 0 on it.
es_status es_segment_orientation(const struct es_segment *segment,
                                 struct es_point point,
                                 int32_t *result);

// `es_intersects`, linking only the code for segments.
es_status es_intersects_segments(const struct es_segment *a,
                                 const struct es_segment *b,
                                 bool *result);

// Whether two segments share exactly one point, which is an end of neither.
es_status es_segment_crosses(const struct es_segment *a, const struct es_segment *b, bool *result);

// What two segments have in common.
es_status es_segment_intersection(const struct es_segment *a,
                                  const struct es_segment *b,
                                  struct es_intersection *result);

// `es_segment_intersection`, decided by the given method. It links all three.
es_status es_segment_intersection_by(const struct es_segment *a,
                                     const struct es_segment *b,
                                     es_method method,
                                     struct es_intersection *result);

// Whether two shapes share a point. Touching counts, and so does lying wholly inside.
es_status es_intersects(const struct es_shape *a, const struct es_shape *b, bool *result);

// `es_intersects`, linking only the code for polygons.
es_status es_intersects_polygons(const struct es_outline *a,
                                 const struct es_outline *b,
                                 bool *result);

// Whether one shape reaches the other's interior. Touching does not count.
es_status es_overlaps(const struct es_shape *a, const struct es_shape *b, bool *result);

// Whether no point of `other` is outside `solid`. It may touch the boundary.
es_status es_covers(const struct es_shape *solid, const struct es_shape *other, bool *result);

// Where a point is, relative to a shape with an interior.
es_status es_locate(const struct es_shape *solid, struct es_point point, es_location *result);

// Whether some point of `a` is at most `distance` from some point of `b`. It is exact.
es_status es_within_distance(const struct es_shape *a,
                             const struct es_shape *b,
                             int32_t distance,
                             bool *result);

// The distance between two shapes, and the point of each that is nearest to the other.
es_status es_closest_points(const struct es_shape *a,
                            const struct es_shape *b,
                            struct es_closest *result);

// `es_closest_points`, linking only the code for a point and a polygon.
es_status es_closest_points_point_polygon(struct es_point a,
                                          const struct es_outline *b,
                                          struct es_closest *result);

// As `es_closest_points` for the boundary of `solid` and a point. The distance is negative inside.
es_status es_signed_distance(const struct es_shape *solid,
                             struct es_point point,
                             struct es_closest *result);

// The move after which `a` does not overlap `b`. It is zero only if they do not overlap now. For
// convex shapes it is at most 1.5 longer than the shortest.
es_status es_push_out(const struct es_shape *a, const struct es_shape *b, struct es_vector *result);

// `es_push_out`, linking only the code for boxes.
es_status es_push_out_aabbs(const struct es_aabb *a,
                            const struct es_aabb *b,
                            struct es_vector *result);

// `es_push_out`, linking only the code for circles.
es_status es_push_out_circles(const struct es_circle *a,
                              const struct es_circle *b,
                              struct es_vector *result);

// `es_push_out`, linking only the code for polygons.
es_status es_push_out_polygons(const struct es_outline *a,
                               const struct es_outline *b,
                               struct es_vector *result);

// Lists the places where two shapes overlap. Convex ones have one at most.
es_status es_manifolds(const struct es_shape *a,
                       const struct es_shape *b,
                       struct es_manifold *manifolds,
                       size_t capacity,
                       size_t *count);

// Moves `a` along `motion` until it touches `b`. Grazing is a hit. A point makes a ray.
es_status es_first_touch(const struct es_shape *a,
                         struct es_vector motion,
                         const struct es_shape *b,
                         struct es_hit *result);

// `es_first_touch`, linking only the code for a ray and a box.
es_status es_first_touch_point_aabb(struct es_point a,
                                    struct es_vector motion,
                                    const struct es_aabb *b,
                                    struct es_hit *result);

// `es_first_touch`, linking only the code for a ray and a polygon.
es_status es_first_touch_point_polygon(struct es_point a,
                                       struct es_vector motion,
                                       const struct es_outline *b,
                                       struct es_hit *result);

// Moves `a` along `motion` until it would overlap `b`. Grazing, sliding along, leaving from contact and
// arriving exactly at the end all miss.
es_status es_first_overlap(const struct es_shape *a,
                           struct es_vector motion,
                           const struct es_shape *b,
                           struct es_hit *result);

// `es_first_overlap`, linking only the code for a circle and a polygon.
es_status es_first_overlap_circle_polygon(const struct es_circle *a,
                                          struct es_vector motion,
                                          const struct es_outline *b,
                                          struct es_hit *result);

// `es_first_overlap`, linking only the code for polygons.
es_status es_first_overlap_polygons(const struct es_outline *a,
                                    struct es_vector motion,
                                    const struct es_outline *b,
                                    struct es_hit *result);

// An edge of a polyline, a polygon or a region, where it is now. Past the last it is `ES_OUT_OF_RANGE`.
es_status es_edge(const struct es_shape *shape,
                  uint32_t number,
                  struct es_segment *result);

// The first two edges in which a polyline, a polygon or a region crosses, touches or retraces itself,
// or `ES_NO_EDGE` twice if it is simple. A region's rings may touch each other at points.
es_status es_self_intersection(const struct es_shape *shape,
                               struct es_edge_pair *result);

// Lists the pairs of edges that share a point, of two polylines, polygons or regions. It needs no room
// to work in, and uses their indexes.
es_status es_edge_intersections(const struct es_shape *a,
                                const struct es_shape *b,
                                struct es_edge_pair *pairs,
                                size_t capacity,
                                size_t *count);

// Lists the same pairs by sorting the edges along `direction`, or if that is zero along the better
// axis. A slot for each edge of both sets is always enough. Too few are an `ES_BAD_LENGTH`.
es_status es_sweep_intersections(const struct es_edge_set *a,
                                 const struct es_edge_set *b,
                                 struct es_vector direction,
                                 struct es_sweep_slot *slots,
                                 size_t slot_count,
                                 struct es_edge_pair *pairs,
                                 size_t capacity,
                                 size_t *count);

// As `es_sweep_intersections`, for the pairs within one set. An outline's neighbours do not count
// where they join.
es_status es_sweep_self_intersections(const struct es_edge_set *set,
                                      struct es_vector direction,
                                      struct es_sweep_slot *slots,
                                      size_t slot_count,
                                      struct es_edge_pair *pairs,
                                      size_t capacity,
                                      size_t *count);

// Lists the stretches of a segment that a polygon or a region covers, from the segment's start on.
es_status es_clip(const struct es_shape *shape,
                  const struct es_segment *segment,
                  struct es_stretch *stretches,
                  size_t capacity,
                  size_t *count);

// Shows an obstacle to the query that called an `es_visit`. It need last only for this call. A bad one
// fails that query too.
es_status es_show(const struct es_visitor *visitor,
                  const struct es_obstacle *obstacle);

// Checks all of a level's maps, tiles and obstacles, and each shape as `es_verify` does. A query checks
// only those that it comes to. The callback is not asked.
es_status es_verify_level(const struct es_level *level);

// The first place where a ray enters a level, crosses one of its lines, or runs between two obstacles
// that touch. Grazing misses, and so does leaving a surface.
es_status es_cast_ray(const struct es_level *level,
                      struct es_point origin,
                      struct es_vector motion,
                      struct es_hit *result);

// Whether a ray from one point gets to another. Either may be on a surface.
es_status es_has_line_of_sight(const struct es_level *level,
                               struct es_point from,
                               struct es_point to,
                               bool *result);

// Lists the obstacles that would stop a ray, in order, as if it went on through each.
es_status es_pierce(const struct es_level *level,
                    struct es_point origin,
                    struct es_vector motion,
                    struct es_pierced *pierced,
                    size_t capacity,
                    size_t *count);

// Moves a shape along `motion` until it would overlap a level.
es_status es_cast_shape(const struct es_level *level,
                        const struct es_shape *shape,
                        struct es_vector motion,
                        struct es_hit *result);

// Whether a shape overlaps a level. Touching does not count, nor do one-way obstacles.
es_status es_has_overlap(const struct es_level *level, const struct es_shape *shape, bool *result);

// Lists the id of each obstacle in which a shape overlaps a level. Each of a tile's shapes is one.
es_status es_each_overlap(const struct es_level *level,
                          const struct es_shape *shape,
                          uint32_t *ids,
                          size_t capacity,
                          size_t *count);

// A level's nearest surface, if that is at most `distance` from a shape.
es_status es_nearest_surface(const struct es_level *level,
                             const struct es_shape *shape,
                             int32_t distance,
                             struct es_nearest *result);

// Lists the id of each sensor that a shape overlaps anywhere on a path, at any speed. The path is a
// slide's legs, one motion, or none for a shape that stays put.
es_status es_each_sensor(const struct es_level *level,
                         const struct es_shape *shape,
                         const struct es_vector *legs,
                         size_t leg_count,
                         uint32_t *ids,
                         size_t capacity,
                         size_t *count);

// Works out how a shape with an interior moves by `motion` through a level, sliding along what it
// meets. A body that starts clear ends clear at any speed. The caller then moves it by the offset.
es_status es_move_and_slide(const struct es_level *level,
                            const struct es_shape *body,
                            struct es_vector motion,
                            const struct es_slide_rules *rules,
                            struct es_slide *result);

// `es_move_and_slide`, linking only the code for a body that is a box.
es_status es_move_and_slide_aabb(const struct es_level *level,
                                 const struct es_aabb *body,
                                 struct es_vector motion,
                                 const struct es_slide_rules *rules,
                                 struct es_slide *result);

// `es_move_and_slide`, linking only the code for a box among boxes that are still. Any other obstacle that
// it comes to, and a rule to step, slip or bounce, is an `ES_BAD_KIND`.
es_status es_move_and_slide_blocks(const struct es_level *level,
                                   const struct es_aabb *body,
                                   struct es_vector motion,
                                   const struct es_slide_rules *rules,
                                   struct es_slide *result);

// As `es_move_and_slide`, and lists every obstacle that the body strikes, such as both blocks over its
// head. `result` is set even if they do not all fit.
es_status es_move_and_slide_with(const struct es_level *level,
                                 const struct es_shape *body,
                                 struct es_vector motion,
                                 const struct es_slide_rules *rules,
                                 struct es_slide *result,
                                 struct es_impact *impacts,
                                 size_t capacity,
                                 size_t *count);

// Makes an empty broad phase, which borrows `slots`.
es_status es_broad_phase_init(struct es_broad_phase *broad,
                              struct es_broad_phase_slot *slots,
                              size_t capacity);

// Adds a box, in O(n). It makes a pair with another only if each is on a layer in the other's `mask`.
// As everywhere, no `layers` stands for 1.
es_status es_broad_phase_insert(struct es_broad_phase *broad,
                                const struct es_aabb *bounds,
                                uint32_t layers,
                                uint32_t mask,
                                struct es_handle *result);

// Moves or resizes a box.
es_status es_broad_phase_update(struct es_broad_phase *broad,
                                struct es_handle handle,
                                const struct es_aabb *bounds);

// Changes a box's layers and mask.
es_status es_broad_phase_set_layers(struct es_broad_phase *broad,
                                    struct es_handle handle,
                                    uint32_t layers,
                                    uint32_t mask);

// Takes a box out, in O(n).
es_status es_broad_phase_remove(struct es_broad_phase *broad, struct es_handle handle);

// Lists each pair of boxes that share a point and whose layers match.
es_status es_broad_phase_pairs(const struct es_broad_phase *broad,
                               struct es_handle_pair *pairs,
                               size_t capacity,
                               size_t *count);

// Lists the boxes that share a point with `window` and are on a layer in `mask`.
es_status es_broad_phase_query(const struct es_broad_phase *broad,
                               const struct es_aabb *window,
                               uint32_t mask,
                               struct es_handle *handles,
                               size_t capacity,
                               size_t *count);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

// Initialisers of an es_shape. They are constant if their arguments are.
#define ES_POINT(x, y) {ES_KIND_POINT, {x, y}, {0, 0}, 0, NULL, 0}
#define ES_SEGMENT(x0, y0, x1, y1) {ES_KIND_SEGMENT, {x0, y0}, {x1, y1}, 0, NULL, 0}
#define ES_AABB(min_x, min_y, max_x, max_y) {ES_KIND_AABB, {min_x, min_y}, {max_x, max_y}, 0, NULL, 0}
#define ES_CIRCLE(x, y, radius) {ES_KIND_CIRCLE, {x, y}, {0, 0}, radius, NULL, 0}
#define ES_CAPSULE(x0, y0, x1, y1, radius) {ES_KIND_CAPSULE, {x0, y0}, {x1, y1}, radius, NULL, 0}
#define ES_POLYLINE(outline) {ES_KIND_POLYLINE, {0, 0}, {0, 0}, 0, outline, 1}
#define ES_POLYGON(outline) {ES_KIND_POLYGON, {0, 0}, {0, 0}, 0, outline, 1}
#define ES_REGION(rings, ring_count) {ES_KIND_REGION, {0, 0}, {0, 0}, 0, rings, ring_count}

// Initialisers of a level and its parts. Write an obstacle's shape in place, with a macro above.
#define ES_OBSTACLE(shape, id, one_way_x, one_way_y, layers, flags) \
    {shape, id, {one_way_x, one_way_y}, layers, flags, {0, 0}, 0}
#define ES_TILE(shapes, shape_count, one_way_x, one_way_y, layers, flags) \
    {shapes, shape_count, {one_way_x, one_way_y}, layers, flags, {0, 0}}
#define ES_TILE_MAP(entries, columns, rows, origin_x, origin_y, cell_width, cell_height, tiles, \
                    tile_count, reach_min_x, reach_min_y, reach_max_x, reach_max_y, first_id, flags) \
    {entries, sizeof *(entries), columns, rows, {origin_x, origin_y}, {cell_width, cell_height}, \
     first_id, tiles, tile_count, {{reach_min_x, reach_min_y}, {reach_max_x, reach_max_y}}, flags, \
     {0, 0, 0}}
#define ES_LEVEL(maps, map_count, obstacles, obstacle_count) \
    {maps, map_count, obstacles, obstacle_count, NULL, NULL, 0, 0, {0, 0, 0, 0}}

// C99 has no static assertion. A declaration can be repeated, which a typedef cannot.
#define ES_ASSERT_(name, condition) extern char es_assert_##name[(condition) ? 1 : -1]

// What edgesweep-bake writes. Its source starts with the first, which fails to compile unless this
// header reads that version of the format.
#define ES_BAKED_FORMAT(version) ES_ASSERT_(this_header_reads_the_baked_format, (version) == 1)
#define ES_BAKED_POLYGON(vertices, vertex_count, boxes, box_count, is_clockwise, is_convex, \
                         min_x, min_y, max_x, max_y) \
    ES_BAKED_(vertices, vertex_count, 3, boxes, box_count, 1, (is_clockwise) ? 2 : 1, \
              (is_convex) ? 0 : 1, (is_convex) ? 0xE3u : 0xE2u, min_x, min_y, max_x, max_y)
#define ES_BAKED_POLYLINE(vertices, vertex_count, boxes, box_count, min_x, min_y, max_x, max_y) \
    ES_BAKED_(vertices, vertex_count, 2, boxes, box_count, 0, 0, 2, 0xE1u, min_x, min_y, max_x, max_y)
// An outline whose counts cannot be right gets no seal, and every call refuses it.
#define ES_BAKED_(vertices, count, fewest, boxes, box_count, is_closed, winding, interior, seal, \
                  min_x, min_y, max_x, max_y) \
    {{{min_x, min_y}, {max_x, max_y}}, {2, is_closed, winding, interior}, {0, 0}, vertices, count, \
     (box_count) != 0 ? (const void *)(boxes) : (const void *)(vertices), box_count, \
     (count) >= (fewest) && (count) <= 1048576 && (min_x) <= (max_x) && (min_y) <= (max_y) && \
     ((box_count) == 0 || (box_count) == ((count) + 2) / 4 * 2 - 1) ? (seal) : 0u}

// Every struct keeps its size in every release: so many bytes with 32-bit pointers, and with 64-bit.
#define ES_SIZE_(type, narrow, wide) \
    ES_ASSERT_(size_of_##type, sizeof(type) == (sizeof(void *) == 4 ? narrow : wide))
ES_SIZE_(es_aabb, 16, 16);
ES_SIZE_(es_broad_phase, 12, 24);
ES_SIZE_(es_broad_phase_slot, 48, 64);
ES_SIZE_(es_circle, 12, 12);
ES_SIZE_(es_closest, 20, 20);
ES_SIZE_(es_direction, 16, 16);
ES_SIZE_(es_edge_pair, 8, 8);
ES_SIZE_(es_edge_set, 12, 24);
ES_SIZE_(es_fraction, 8, 8);
ES_SIZE_(es_handle, 8, 8);
ES_SIZE_(es_handle_pair, 16, 16);
ES_SIZE_(es_hit, 80, 80);
ES_SIZE_(es_impact, 48, 48);
ES_SIZE_(es_intersection, 20, 20);
ES_SIZE_(es_level, 48, 72);
ES_SIZE_(es_manifold, 48, 48);
ES_SIZE_(es_nearest, 48, 48);
ES_SIZE_(es_obstacle, 64, 72);
ES_SIZE_(es_outline, 48, 72);
ES_SIZE_(es_pierced, 48, 48);
ES_SIZE_(es_point, 8, 8);
ES_SIZE_(es_segment, 16, 16);
ES_SIZE_(es_shape, 32, 40);
ES_SIZE_(es_slide, 368, 368);
ES_SIZE_(es_slide_rules, 80, 80);
ES_SIZE_(es_stretch, 96, 96);
ES_SIZE_(es_stretch_end, 48, 48);
ES_SIZE_(es_surface_hit, 24, 24);
ES_SIZE_(es_sweep_slot, 20, 20);
ES_SIZE_(es_tile, 32, 40);
ES_SIZE_(es_tile_map, 76, 88);
ES_SIZE_(es_time, 32, 32);
ES_SIZE_(es_vector, 8, 8);

#endif // EDGESWEEP_H
