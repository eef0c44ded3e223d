//! The community's file formats.
