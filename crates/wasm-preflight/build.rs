//! Caps the memory of preflight.wasm, so that a file that would take more stops the instance and not its host.

#[path = "../preflight/src/limits.rs"]
#[allow(dead_code, reason = "two limits are for the linker")]
mod limits;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The meter looks at the memory only now and then, and one allocation can be far larger than a step may have.
        let first_attempt = limits::MAX_PREFLIGHT_MEMORY_BYTES / 3 * 2;
        // What earlier calls have left must not take room from this one, or its report would depend on them.
        println!("cargo::rustc-link-arg=--max-memory={}", limits::MAX_KEPT_PREFLIGHT_BYTES + first_attempt);
    }
}
