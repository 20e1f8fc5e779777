//! The static exports of ES modules.
