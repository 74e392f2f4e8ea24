//! The parts of the solver that only some moves use.

use super::OutOfRange;
use super::body::Body;
use super::cast::{Contact, RoundCast};
use super::impact::{Visitor, Witness};
use super::rules::SlideRules;
use super::solver::{Course, Solver};
use crate::kernel::Vector;
use crate::number::{Raw, Scalar};

/// They are pointers so that a program without them links none of their code.
pub(super) struct Options<'a, R: Raw, B> {
    pub witness: Option<&'a dyn Witness<R, B>>,
    pub round: Option<&'a dyn RoundCast<R>>,
    pub platforms: Option<PlatformsFn<R, B>>,
    pub bounce: Option<BounceFn<R, B>>,
    pub forgive: Option<ForgiveFn<R, B>>,
}

type PlatformsFn<R, B> = fn(&mut Solver<'_, '_, R, B>, bool) -> Result<(), OutOfRange>;
type BounceFn<R, B> = fn(&mut Solver<'_, '_, R, B>, Vector<R>) -> Result<Vector<R>, OutOfRange>;
pub(super) type ForgiveFn<R, B> =
    fn(&mut Solver<'_, '_, R, B>, &mut Course<'_, R>, &Contact<R>) -> Result<bool, OutOfRange>;

impl<'a, R: Raw, B: Body<R>> Options<'a, R, B> {
    #[inline(always)]
    pub fn new<S: Scalar<AsRaw = R>>(
        rules: &SlideRules<S>,
        visitor: Option<&'a Visitor<'_, S>>,
        may_move: bool,
    ) -> Self {
        let mut options =
            Self { witness: None, round: None, platforms: None, bounce: None, forgive: None };
        if may_move {
            options.platforms = Some(|solver, is_in| solver.follow_platforms::<true>(is_in));
        } else if rules.choices.carrier.is_some() {
            options.platforms = Some(|solver, is_in| solver.follow_platforms::<false>(is_in));
        }
        if let Some(visitor) = visitor {
            options.witness = Some(visitor);
        }
        if rules.choices.bounce.is_some() {
            options.bounce = Some(|solver, motion| solver.bounce(motion));
        }
        if rules.lengths.step != Vector::ZERO || rules.lengths.slip != S::ZERO {
            options.forgive = Some(|solver, course, contact| solver.forgive(course, contact));
        }
        options
    }
}
