//! Caps the memory of preflight.wasm, so that a file that would take more stops the instance and not its host.

#[path = "../preflight/src/limits.rs"]
#[allow(dead_code, reason = "one limit is for the linker")]
mod limits;

/// The stack and the static data, which an instance has before it grows.
const INITIAL_BYTES: u64 = 20 << 20;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The meter looks at the memory only now and then, and one allocation can be far larger than a step may have.
        let first_attempt = limits::MAX_PREFLIGHT_MEMORY_BYTES / 3 * 2;
        println!("cargo::rustc-link-arg=--max-memory={}", INITIAL_BYTES + first_attempt);
    }
}
