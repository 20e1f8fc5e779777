//! The keys of an object with a fixed shape.

use crate::base::Contract;

/// A key, with the first contract that has it.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub name: &'static str,
    pub since: Contract,
}

/// Binds a slot for each key of an object that may have no others:
/// `fields!(let { name, kind = "type", events since V1_8 } = slot)`. With `slot?`, the object itself may be absent.
///
/// Under an earlier contract, a later key is unknown and its slot is absent.
macro_rules! fields {
    (let { $($keys:tt)* } = $slot:ident?) => { fields!(@bind $slot.optional_fields; $($keys)*) };
    (let { $($keys:tt)* } = $slot:ident) => { fields!(@bind $slot.fields; $($keys)*) };
    (@bind $slot:ident.$read:ident; $($binding:ident $(= $name:literal)? $(since $since:ident)?),* $(,)?) => {
        let [$($binding),*] = $slot.$read([$($crate::model::decode::Key {
            name: fields!(@first $($name,)? stringify!($binding)),
            since: fields!(@first $($crate::base::Contract::$since,)? $crate::base::Contract::V1_5_2),
        }),*]);
    };
    (@first $first:expr $(, $otherwise:expr)?) => { $first };
}
