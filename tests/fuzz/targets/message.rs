#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| sheaf_tests::fuzzing::message(text));
