//! Macros that say where a function goes and how it is compiled, so that no other layer needs a `cfg`.

/// Defines a function that is never inlined, and that the `iwram` feature turns into ARM code in
/// IWRAM for 32-bit integers alone: there is no room for a copy of each width.
///
/// ARM code inlines only `#[inline(always)]` callees. Any other is a slow call back into ROM.
macro_rules! hot {
    ($(#[$doc:meta])* $vis:vis fn $name:ident<$($life:lifetime,)? R: Raw>
        ($($input:ident: $type:ty),* $(,)?) $(-> $output:ty)? $body:block
    ) => {
        $(#[$doc])*
        #[cfg_attr(not(iwram), inline(never))]
        #[cfg_attr(iwram, inline(always))]
        $vis fn $name<$($life,)? R: Raw>($($input: $type),*) $(-> $output)? {
            #[cfg(iwram)]
            {
                #[inline(never)]
                #[allow(unsafe_code)]
                #[unsafe(link_section = ".iwram")]
                #[instruction_set(arm::a32)]
                fn in_iwram<$($life,)? R: Raw>($($input: $type),*) $(-> $output)? $body
                #[inline(never)]
                fn in_rom<$($life,)? R: Raw>($($input: $type),*) $(-> $output)? $body
                if R::IN_IWRAM { in_iwram::<R>($($input),*) } else { in_rom::<R>($($input),*) }
            }
            #[cfg(not(iwram))]
            $body
        }
    };
}
pub(crate) use hot;

/// Compiles a function as ARM code on cores whose Thumb state has no long multiply.
macro_rules! arm_state {
    ($function:item) => {
        #[cfg_attr(switches_state, instruction_set(arm::a32))]
        $function
    };
}
pub(crate) use arm_state;

/// Inlines a function in a build for speed, and shares one copy of it in a build for size.
macro_rules! inline_for_speed {
    ($function:item) => {
        #[cfg_attr(small, inline(never))]
        #[cfg_attr(not(small), inline(always))]
        $function
    };
}
pub(crate) use inline_for_speed;

/// Keeps a slow path out of line in a build for speed. In a build for size it is the only path.
macro_rules! slow_path {
    ($function:item) => {
        #[cfg_attr(small, inline(always))]
        #[cfg_attr(not(small), inline(never))]
        $function
    };
}
pub(crate) use slow_path;

/// Leaves its statements out of any build that has no `arm7` assembly.
macro_rules! in_assembly {
    ($statements:expr) => {
        #[cfg(iwram)]
        #[allow(unsafe_code)]
        let () = $statements;
    };
}
pub(crate) use in_assembly;

/// Leaves an item that only the `arm7` assembly needs out of any other build.
macro_rules! assembly_glue {
    ($item:item) => {
        #[cfg(iwram)]
        #[allow(unsafe_code)]
        $item
    };
}
pub(crate) use assembly_glue;
