//! Claims about an API that fail to compile when they are false.

/// The type has these public fields, constants and functions, with exactly these signatures.
macro_rules! has {
    ($Type:ty {}) => {};
    ($Type:ty { pub $field:ident: $Field:ty; $($rest:tt)* }) => {
        let _: fn(&mut $Type) -> *mut $Field = |it| &raw mut it.$field;
        has!($Type { $($rest)* });
    };
    ($Type:ty { const $name:ident: $Value:ty; $($rest:tt)* }) => {
        let _: [$Value; 1] = const { [<$Type>::$name] };
        has!($Type { $($rest)* });
    };
    ($Type:ty { fn $name:ident $(<$T:ty>)? ($($In:ty),*) $(-> $Out:ty)?; $($rest:tt)* }) => {
        let _: fn($($In),*) $(-> $Out)? = <$Type>::$name $(::<$T>)?;
        has!($Type { $($rest)* });
    };
    ($Type:ty { const fn $name:ident $(<$T:ty>)? ($($In:ty),*) $(-> $Out:ty)?; $($rest:tt)* }) => {
        const {
            if false {
                let _ = core::mem::ManuallyDrop::new(
                    <$Type>::$name $(::<$T>)? ($($crate::items::any::<$In>()),*)
                );
            }
        }
        has!($Type { fn $name $(<$T>)? ($($In),*) $(-> $Out)?; $($rest)* });
    };
}

/// The type has these traits, for all values of the parameters in brackets.
macro_rules! implements {
    ([$($parameters:tt)*] $Type:ty: $($traits:tt)+) => {
        const _: () = {
            fn check<$($parameters)*>(it: $Type) -> impl $($traits)+ {
                it
            }
        };
    };
}

/// The type has each of these traits whenever its parameter `T` does, as `derive` arranges.
macro_rules! inherits {
    ([$($parameters:tt)*] $Type:ty: $Trait:path) => {
        implements!([$($parameters)* T: $Trait] $Type: $Trait);
    };
    ($parameters:tt $Type:ty: $($Trait:path),+) => {
        $(inherits!($parameters $Type: $Trait);)+
    };
}
