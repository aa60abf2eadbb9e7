//! Holds a decoded body to the rules that were learnt from its provider.

mod format;
mod test;
