//! SHA-256 digests.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};
use sha2::{Digest as _, Sha256};

/// A SHA-256. Displays and serialises as 64 lower-case hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Digest([u8; 32]);

impl Digest {
    /// The digest of `bytes`.
    pub fn of(bytes: &[u8]) -> Digest {
        Digest(HOST.get().and_then(|host| (host.whole)(bytes)).unwrap_or_else(|| Sha256::digest(bytes).into()))
    }

    /// A digest that the host has computed.
    #[doc(hidden)]
    pub fn from_host(bytes: [u8; 32]) -> Digest {
        Digest(bytes)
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

/// A text that is not 64 lower-case hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidDigest;

impl fmt::Display for InvalidDigest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a SHA-256 is written as 64 lower-case hex digits")
    }
}

impl std::error::Error for InvalidDigest {}

impl FromStr for Digest {
    type Err = InvalidDigest;

    fn from_str(text: &str) -> Result<Digest, InvalidDigest> {
        let mut bytes = [0; 32];
        for (byte, pair) in bytes.iter_mut().zip(text.as_bytes().chunks(2)) {
            *byte =
                str::from_utf8(pair).ok().and_then(|pair| u8::from_str_radix(pair, 16).ok()).ok_or(InvalidDigest)?;
        }
        Some(Digest(bytes)).filter(|digest| digest.is(text)).ok_or(InvalidDigest)
    }
}

/// The SHA-256 of the program around the wasm, which runs several times faster than wasm can.
#[doc(hidden)]
pub trait HostHash {
    fn update(&mut self, bytes: &[u8]);
    fn finish(&mut self) -> [u8; 32];
}

/// Each gives nothing where the host cannot hash, or calling out would not pay.
#[doc(hidden)]
pub struct HostHashing {
    pub whole: fn(&[u8]) -> Option<[u8; 32]>,
    pub in_parts: fn() -> Option<Box<dyn HostHash>>,
}

static HOST: OnceLock<HostHashing> = OnceLock::new();

#[doc(hidden)]
pub fn set_host_hashing(hashing: HostHashing) {
    HOST.get_or_init(|| hashing);
}

/// Hashes a file of a known size. Most arrive in one piece, which takes the host one call.
pub(crate) enum Hasher {
    Awaiting(u64),
    Own(Sha256),
    Host(Box<dyn HostHash>),
    Done(Digest),
}

impl Hasher {
    pub(crate) fn update(&mut self, bytes: &[u8]) {
        match self {
            Hasher::Awaiting(size) if *size == bytes.len() as u64 => *self = Hasher::Done(Digest::of(bytes)),
            Hasher::Awaiting(_) => {
                let host = HOST.get().and_then(|host| (host.in_parts)());
                *self = host.map_or_else(|| Hasher::Own(Sha256::new()), Hasher::Host);
                self.update(bytes);
            }
            Hasher::Own(hash) => hash.update(bytes),
            Hasher::Host(hash) => hash.update(bytes),
            Hasher::Done(_) => {}
        }
    }

    pub(crate) fn finish(self) -> Digest {
        match self {
            Hasher::Awaiting(_) => Digest::of(&[]),
            Hasher::Own(hash) => Digest(hash.finalize().into()),
            Hasher::Host(mut hash) => Digest(hash.finish()),
            Hasher::Done(digest) => digest,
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
