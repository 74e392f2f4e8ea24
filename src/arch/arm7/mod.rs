//! Assembly for the Game Boy Advance's IWRAM. The layers above describe their types to it through
//! the two traits.

mod edges;
mod segments;

pub(crate) use edges::{ChainLayout, gather, next_run};
pub(crate) use segments::{SegmentTest, meet, meet_nearby};
