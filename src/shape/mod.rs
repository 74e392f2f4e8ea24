//! The shapes: how they are made, checked, stored and indexed.

mod any;
mod baked;
mod batch;
mod capsule;
mod chain;
mod circle;
mod corner;
mod descent;
mod edge_list;
mod index;
mod lower;
mod meetings;
mod near;
mod owned;
mod pair;
mod polygon;
mod polyline;
mod proxy;
mod region;
mod rings;
mod scan;
mod statistics;
mod store;
mod vicinity;

pub use any::Shape;
pub use capsule::Capsule;
pub use circle::Circle;
pub use owned::{PolygonBuf, PolylineBuf};
pub use pair::{EdgeIntersection, EdgePair};
pub use polygon::Polygon;
pub use polyline::Polyline;
pub use region::{Region, RegionBuf};
pub use statistics::Winding;

pub(crate) use batch::{Batch, Edge};
pub(crate) use chain::Chain;
pub(crate) use corner::Corner;
pub(crate) use descent::Descent;
pub(crate) use edge_list::{EdgeList, EdgeLookup, NumberedEdges};
pub(crate) use index::{FEW_EDGES, Node};
pub(crate) use lower::{HasEdges, HasRings, Lower, Token};
pub(crate) use meetings::Meetings;
pub(crate) use near::Near;
pub(crate) use proxy::{Proxy, Scratch};

pub(crate) use rings::{Ring, Rings};
pub(crate) use statistics::Role;
pub(crate) use vicinity::Vicinity;
