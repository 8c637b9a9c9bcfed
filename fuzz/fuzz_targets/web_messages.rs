//! What a browser's tab sends: a request in JSON, or the address of a page.

#![no_main]

use libfuzzer_sys::fuzz_target;
use web_ui::reread;

fuzz_target!(|text: &str| {
    for reread in [reread::request, reread::address] {
        if let Some(written) = reread(text) {
            assert_eq!(reread(&written).as_ref(), Some(&written), "{text:?}");
        }
    }
});
