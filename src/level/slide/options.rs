//! The parts of the solver that only some moves use.

use core::any::Any;
use core::fmt;
use core::panic::RefUnwindSafe;

use super::OutOfRange;
use super::body::{Body, ConvexBody};
use super::cast::{Contact, RoundCast};
use super::impact::{Visitor, Witness};
use super::needs::{Needs, Outlines};
use super::rules::SlideRules;
use super::solver::{Course, Solver};
use crate::kernel::Vector;
use crate::number::{Raw, Scalar};

/// They are pointers so that a program without them links none of their code.
pub(super) struct Options<'a, R: Raw, B> {
    pub witness: Option<&'a dyn Witness<R, B>>,
    pub round: Option<&'a dyn RoundCast<R>>,
    pub outlines: Option<&'a Outlines<R>>,
    pub platforms: Option<PlatformsFn<R, B>>,
    pub bounce: Option<BounceFn<R, B>>,
    pub forgive: Option<ForgiveFn<R, B>>,
}

type PlatformsFn<R, B> = fn(&mut Solver<'_, '_, R, B>, bool) -> Result<(), OutOfRange>;
type BounceFn<R, B> = fn(&mut Solver<'_, '_, R, B>, Vector<R>) -> Result<Vector<R>, OutOfRange>;
pub(super) type ForgiveFn<R, B> =
    fn(&mut Solver<'_, '_, R, B>, &mut Course<'_, R>, &Contact<R>) -> Result<bool, OutOfRange>;

/// A convex body's part of the solver, which a rule brings with it. So it is linked only if the program
/// makes such a rule. Its type is erased, since that of `SlideRules` does not say that it holds scalars.
#[derive(Clone, Copy)]
pub(crate) struct Code(&'static (dyn Any + Sync + RefUnwindSafe));

impl<'a, R: Raw, B: Body<R>> Options<'a, R, B> {
    const BOUNCE: BounceFn<R, B> = |solver, motion| solver.bounce(motion);
    const FORGIVE: ForgiveFn<R, B> = |solver, course, contact| solver.forgive(course, contact);

    /// For an outline, whose code the rules do not bring.
    #[inline(always)]
    pub fn of_outline<S: Scalar<AsRaw = R>>(
        rules: &SlideRules<S>,
        visitor: Option<&'a Visitor<'_, S>>,
        needs: Needs<R>,
    ) -> Self {
        Self {
            bounce: rules.choices.bounce_code.and(Some(Self::BOUNCE)),
            forgive: rules.choices.forgive_code.and(Some(Self::FORGIVE)),
            ..Self::new(rules, visitor, needs)
        }
    }

    #[inline(always)]
    fn new<S: Scalar<AsRaw = R>>(
        rules: &SlideRules<S>,
        visitor: Option<&'a Visitor<'_, S>>,
        Needs { has_movers, outlines, .. }: Needs<R>,
    ) -> Self {
        let platforms: Option<PlatformsFn<R, B>> = match rules.choices.carrier {
            _ if has_movers => Some(|solver, is_in| solver.follow_platforms::<true>(is_in)),
            Some(_) => Some(|solver, is_in| solver.follow_platforms::<false>(is_in)),
            None => None,
        };
        let witness = visitor.map(|it| it as &dyn Witness<R, B>);
        Self { witness, round: None, outlines, platforms, bounce: None, forgive: None }
    }
}

impl<'a, R: Raw> Options<'a, R, ConvexBody<R>> {
    #[inline(always)]
    pub fn of_convex<S: Scalar<AsRaw = R>>(
        rules: &SlideRules<S>,
        visitor: Option<&'a Visitor<'_, S>>,
        needs: Needs<R>,
    ) -> Self {
        let bounce = rules.choices.bounce_code.and_then(Code::get);
        let forgive = rules.choices.forgive_code.and_then(Code::get);
        Self { bounce, forgive, ..Self::new(rules, visitor, needs) }
    }
}

impl Code {
    pub const fn bounce<R: Raw>() -> Self {
        Self(const { &Options::<R, ConvexBody<R>>::BOUNCE })
    }

    pub const fn forgive<R: Raw>() -> Self {
        Self(const { &Options::<R, ConvexBody<R>>::FORGIVE })
    }

    #[inline(never)]
    fn get<F: Copy + 'static>(self) -> Option<F> {
        <dyn Any>::downcast_ref(self.0).copied()
    }
}

/// It follows from the rest of the rules.
impl PartialEq for Code {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
