//! SHA-256 digests.

use std::fmt;

use serde::{Serialize, Serializer};
use sha2::{Digest as _, Sha256};

/// A SHA-256. Displays and serialises as 64 lower-case hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(pub(crate) [u8; 32]);

impl Digest {
    /// The digest of `bytes`.
    pub fn of(bytes: &[u8]) -> Digest {
        let mut hasher = Hasher::new(bytes.len() as u64);
        hasher.update(bytes);
        hasher.finish()
    }

    /// The 32 bytes.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    pub(crate) fn hex(&self) -> [u8; 64] {
        let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'a' - 10 };
        let mut hex = [0; 64];
        for (pair, byte) in hex.as_chunks_mut::<2>().0.iter_mut().zip(self.0) {
            *pair = [digit(byte >> 4), digit(byte & 15)];
        }
        hex
    }

    /// Whether `text` is this digest in lower-case hex.
    pub(crate) fn is(&self, text: &str) -> bool {
        self.hex() == text.as_bytes()
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.hex()).unwrap_or_default())
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub(crate) enum Hasher {
    Own(Sha256),
    /// The host's SHA-256 runs several times faster than wasm can.
    #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
    Host(crate::wasm::HostHash),
}

impl Hasher {
    /// A hasher for about `size` bytes.
    pub(crate) fn new(size: u64) -> Hasher {
        #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
        if let Some(hash) = crate::wasm::HostHash::for_size(size) {
            return Hasher::Host(hash);
        }
        let _ = size;
        Hasher::Own(Sha256::new())
    }

    pub(crate) fn update(&mut self, bytes: &[u8]) {
        match self {
            Hasher::Own(hash) => hash.update(bytes),
            #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
            Hasher::Host(hash) => hash.update(bytes),
        }
    }

    pub(crate) fn finish(self) -> Digest {
        match self {
            Hasher::Own(hash) => Digest(hash.finalize().into()),
            #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
            Hasher::Host(hash) => hash.finish(),
        }
    }
}

/// The digest of each file. Natively, large inputs are shared among the cores.
pub(crate) fn digest_all(files: &[&[u8]]) -> Vec<Digest> {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(digests) = digest_in_parallel(files) {
        return digests;
    }
    files.iter().map(|bytes| Digest::of(bytes)).collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn digest_in_parallel(files: &[&[u8]]) -> Option<Vec<Digest>> {
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicUsize, Ordering};

    /// Below this, starting a thread costs more than it saves.
    const BYTES_PER_THREAD: usize = 512 * 1024;
    const MAX_THREADS: usize = 8;

    let worthwhile = files.iter().map(|bytes| bytes.len()).sum::<usize>() / BYTES_PER_THREAD;
    if worthwhile < 2 {
        return None;
    }
    let threads = std::thread::available_parallelism().ok()?.get().min(worthwhile).min(MAX_THREADS);
    let digests: Vec<OnceLock<Digest>> = files.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for (bytes, digest) in claims.map_while(|index| files.get(index).zip(digests.get(index))) {
            digest.get_or_init(|| Digest::of(bytes));
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start leaves its share to the others.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    digests.into_iter().map(OnceLock::into_inner).collect()
}
