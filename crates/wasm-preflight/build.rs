//! Caps the memory of preflight.wasm, so that a file that would take more stops the instance and not its host.

#[path = "../preflight/src/limits.rs"]
#[allow(dead_code, reason = "one limit is for the linker")]
mod limits;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=--max-memory={}", limits::MAX_PREFLIGHT_MEMORY_BYTES);
    }
}
