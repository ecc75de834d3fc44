//! What the fuzz targets in `fuzz/` call.
