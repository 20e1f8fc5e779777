//! Grows wasm memory in proportion to its size.
//!
//! The standard allocator asks for 64 KiB at a time. Once the memory is large, V8 may collect garbage at each request,
//! so time would grow faster than the input.

#![cfg(target_arch = "wasm32")]
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::hint::black_box;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const PAGE_BYTES: usize = 64 * 1024;
/// An eighth of the memory is set aside. Pages that are never written cost nothing.
const SPARE_BYTES_PER_PAGE: usize = PAGE_BYTES / 8;

#[global_allocator]
static HEAP: Heap = Heap { known_pages: AtomicUsize::new(0) };

struct Heap {
    known_pages: AtomicUsize,
}

impl Heap {
    /// `System` never gives memory back, so a block that is taken and freed serves the next requests.
    #[cold]
    fn set_spare_aside(&self) {
        if let Ok(spare) = Layout::array::<u8>(memory_size(0) * SPARE_BYTES_PER_PAGE) {
            // SAFETY: memory has at least one page, so the size is not zero; the block is freed as it was taken.
            unsafe {
                let block = black_box(System.alloc(spare));
                if !block.is_null() {
                    System.dealloc(block, spare);
                }
            }
        }
        self.known_pages.store(memory_size(0), Relaxed);
    }
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if memory_size(0) != self.known_pages.load(Relaxed) {
            self.set_spare_aside();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        unsafe { System.realloc(block, layout, new_size) }
    }
}
