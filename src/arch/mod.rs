//! Every `cfg`, multiply, division and line of assembly that depends on the CPU.

#[cfg(iwram)]
pub(crate) mod arm7;
mod cpu;
mod divide;
mod multiply;
mod placement;

pub(crate) use cpu::*;
pub(crate) use divide::*;
pub(crate) use multiply::*;
pub(crate) use placement::*;
