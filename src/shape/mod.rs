//! The shapes: how they are made, checked, stored and indexed.

mod any;
mod batch;
mod chain;
mod circle;
mod corner;
mod descent;
mod index;
mod meetings;
mod near;
mod owned;
mod pair;
mod polygon;
mod polyline;
mod proxy;
mod scan;
mod statistics;
mod store;
mod vicinity;

pub use any::Shape;
pub use circle::Circle;
pub use owned::{PolygonBuf, PolylineBuf};
pub use pair::{EdgeIntersection, EdgePair};
pub use polygon::Polygon;
pub use polyline::Polyline;
pub use statistics::Winding;

pub(crate) use batch::{Batch, Edge};
pub(crate) use chain::Chain;
pub(crate) use descent::Descent;
pub(crate) use index::{FEW_EDGES, Node};
pub(crate) use meetings::Meetings;
pub(crate) use near::Near;
pub(crate) use proxy::{HasChain, Lower, Proxy, Scratch, Token};
pub(crate) use statistics::Role;
pub(crate) use vicinity::Vicinity;
