//! What `calls.c` defines.

use workloads::Raw;

/// A result, as a few numbers.
#[derive(Default, PartialEq)]
#[repr(C)]
pub struct Answer(pub [i32; 5]);

unsafe extern "C" {
    pub safe fn c_set_body(
        is_second: bool,
        kind: u32,
        circle: &[i32; 3],
        aabb: &[Raw; 2],
        octagon: &'static [Raw; 8],
    );
    pub safe fn c_set_segments(ends: &[Raw; 4]);
    pub safe fn c_set_motion(motion: &Raw);
    pub safe fn c_set_mover(aabb: &[Raw; 2]);
    /// The entries are as many as the cells, and last for good.
    pub fn c_set_level(entries: *const u8, columns: usize, rows: usize, has_floors: bool);

    pub safe fn c_call_segments();
    pub safe fn c_call_hit_polygons();
    pub safe fn c_call_push_boxes();
    pub safe fn c_call_push_circles();
    pub safe fn c_call_push_polygons();
    pub safe fn c_call_ray_box();
    pub safe fn c_call_ray_polygon();
    pub safe fn c_call_cast_circle();
    pub safe fn c_call_cast_polygons();
    pub safe fn c_call_nearest();
    pub safe fn c_call_hit();
    pub safe fn c_call_push();
    pub safe fn c_call_cast();
    pub safe fn c_call_distance();
    pub safe fn c_call_slide();
    pub safe fn c_call_ray_level();

    pub safe fn c_status() -> i32;
    pub safe fn c_read_yes() -> Answer;
    pub safe fn c_read_push() -> Answer;
    pub safe fn c_read_closest() -> Answer;
    pub safe fn c_read_hit() -> Answer;
    pub safe fn c_read_slide() -> Answer;
}
