//! The host's side of the meter, which is `js/engine/meter.ts`. Numbers cross as doubles, which hold any count of ticks.

use renox_artifact_preflight::Host;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Starts a slice of ticks. The build adds a call of this wherever a slice can run out.
    #[wasm_bindgen(js_namespace = host)]
    pub fn refuel();

    /// It has the fields of a `EarlierAttempts` too.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Meter;
    #[wasm_bindgen(method, js_name = ticks)]
    fn read(this: &Meter) -> f64;
    #[wasm_bindgen(method, js_name = charge)]
    fn add(this: &Meter, ticks: f64);
    #[wasm_bindgen(method, js_name = watch)]
    fn set_step(this: &Meter, step: Option<u32>, until: f64);
    #[wasm_bindgen(method, js_name = limitMemory)]
    fn set_memory_limit(this: &Meter, bytes: f64);
}

impl Host for Meter {
    fn ticks(&self) -> u64 {
        self.read() as u64
    }

    fn charge(&self, ticks: u64) {
        self.add(ticks as f64);
    }

    fn watch(&self, step: u32, until: u64) {
        self.set_step(Some(step), until as f64);
    }

    fn stop_watching(&self) {
        self.set_step(None, f64::INFINITY);
    }

    fn limit_memory(&self, bytes: u64) {
        self.set_memory_limit(bytes as f64);
    }
}
