//! The extractor of `tfcase add`: no bug report panics or hangs it.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = tfcase::internal::extract_all(text);
});
